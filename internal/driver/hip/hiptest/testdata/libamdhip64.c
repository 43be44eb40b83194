// A mock of AMD's HIP runtime. hip_runtime_api.h gives each function its real prototype and each
// type its real layout, so a mistake in the Go bindings shows here.
//
// It has a gfx942 and a gfx1100. Memory, modules and streams belong to the device that was current
// when they were made, and every thread starts with device 0. It cannot run machine code: the kernel
// named echo is the C function below, and any other does nothing. Work is done as it is queued.

#define _GNU_SOURCE
#include <elf.h>
#include <hip/hip_runtime_api.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if HIP_VERSION_MAJOR >= 6
#include <hip/hip_deprecated.h>
#else
typedef hipDeviceProp_t hipDeviceProp_tR0000;
#endif
#if HIP_VERSION < 50300000
#define hipLimitStackSize 0
#endif

enum { GPUS = 2, STATIC_SHARED = 100, MAX_SHARED = 64 << 10, MAX_THREADS = 256, PAGE = 4096 };

struct ihipModule_t { int device; const char *image; size_t size; };
struct ihipModuleSymbol_t { int device, is_echo; };
struct ihipStream_t { int device; };
struct ihipEvent_t { int launches; };
struct allocation { int device; _Alignas(16) char bytes[]; };

static __thread int current;
static size_t stack[GPUS] = {1024, 1024};
static struct ihipModuleSymbol_t functions[GPUS][2] = {{{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}};
static atomic_int launches, live;

// mock_live counts the allocations, pinnings, modules, streams and events that there are.
int mock_live(void) { return live; }

#define REQUIRE(condition, error) if (!(condition)) return hipError##error
#define OWN(object) REQUIRE(!(object) || (object)->device == current, ContextIsDestroyed)

static void *create(size_t size) {
  live++;
  return calloc(1, size);
}

static hipError_t destroy(void *object) {
  live--;
  free(object);
  return hipSuccess;
}

// ---- Errors and devices

const char *hipGetErrorString(hipError_t error) { return "the mock refuses"; }

const char *hipGetErrorName(hipError_t error) {
#define NAME(code) case code: return #code
  switch (error) {
    NAME(hipErrorOutOfMemory);
    NAME(hipErrorInvalidValue);
    NAME(hipErrorNoBinaryForGpu);
    default: return "hipErrorUnknown";
  }
}

hipError_t hipInit(unsigned flags) { return flags ? hipErrorInvalidValue : hipSuccess; }
hipError_t hipGetDeviceCount(int *count) { *count = GPUS; return hipSuccess; }
hipError_t hipGetDevice(int *device) { *device = current; return hipSuccess; }

hipError_t hipSetDevice(int device) {
  REQUIRE(device >= 0 && device < GPUS, InvalidDevice);
  current = device;
  return hipSuccess;
}

hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000 *p, int device) {
  _Static_assert(sizeof *p == 792, "the size of the Go struct");
  memset(p, 0xDB, sizeof *p);
  snprintf(p->name, sizeof p->name, "Mock Radeon %d", device);
  strcpy(p->gcnArchName, device ? "gfx1100" : "gfx942:sramecc+:xnack-");
  p->totalGlobalMem = (size_t)192 << 30;
  p->sharedMemPerBlock = MAX_SHARED;
  p->warpSize = device ? 32 : 64;
  p->maxThreadsPerBlock = 1024;
  p->multiProcessorCount = 304;
  return hipSuccess;
}

hipError_t hipDeviceSetLimit(enum hipLimit_t limit, size_t value) {
  REQUIRE(limit == hipLimitStackSize, UnsupportedLimit);
  stack[current] = value;
  return hipSuccess;
}

// ---- Memory

hipError_t hipMalloc(void **pointer, size_t size) {
  REQUIRE(size <= 1 << 30, OutOfMemory);
  struct allocation *a = create(sizeof *a + size);
  a->device = current;
  *pointer = memset(a->bytes, 0xDB, size);
  return hipSuccess;
}

hipError_t hipFree(void *pointer) {
  struct allocation *a = (struct allocation *)pointer - 1;
  OWN(a);
  return destroy(a);
}

hipError_t hipHostRegister(void *start, size_t size, unsigned flags) {
  REQUIRE(size > 0 && ((uintptr_t)start | size) % PAGE == 0 && flags == hipHostRegisterPortable, InvalidValue);
  live++;
  return hipSuccess;
}

hipError_t hipHostUnregister(void *start) { live--; return hipSuccess; }

static hipError_t copy(void *dst, const void *src, size_t size, hipStream_t stream) {
  OWN(stream);
  memcpy(dst, src, size);
  return hipSuccess;
}

#if HIP_VERSION >= 60400000
#define SOURCE const void *
#else
#define SOURCE void *
#endif

hipError_t hipMemcpyHtoD(hipDeviceptr_t dst, SOURCE src, size_t size) { return copy(dst, src, size, NULL); }
hipError_t hipMemcpyDtoH(void *dst, hipDeviceptr_t src, size_t size) { return copy(dst, src, size, NULL); }
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t dst, SOURCE src, size_t size, hipStream_t s) { return copy(dst, src, size, s); }
hipError_t hipMemcpyDtoHAsync(void *dst, hipDeviceptr_t src, size_t size, hipStream_t s) { return copy(dst, src, size, s); }
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t size, hipStream_t s) { return copy(dst, src, size, s); }

hipError_t hipMemsetD8Async(hipDeviceptr_t dst, unsigned char value, size_t size, hipStream_t stream) {
  OWN(stream);
  memset(dst, value, size);
  return hipSuccess;
}

// ---- Streams and events

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
  REQUIRE(flags == hipStreamDefault, InvalidValue);
  *stream = create(sizeof **stream);
  (*stream)->device = current;
  return hipSuccess;
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
  REQUIRE(flags == hipEventDefault, InvalidValue);
  *event = create(sizeof **event);
  return hipSuccess;
}

// Every other query finds the work unfinished.
hipError_t hipStreamQuery(hipStream_t stream) {
  static __thread int queries;
  return queries++ % 2 ? hipSuccess : hipErrorNotReady;
}

hipError_t hipStreamDestroy(hipStream_t stream) { return destroy(stream); }
hipError_t hipStreamSynchronize(hipStream_t stream) { OWN(stream); return hipSuccess; }
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) { OWN(stream); return hipSuccess; }
hipError_t hipEventDestroy(hipEvent_t event) { return destroy(event); }
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) { event->launches = launches; return hipSuccess; }
hipError_t hipEventSynchronize(hipEvent_t event) { return hipSuccess; }

// Each launch takes half a millisecond.
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t end) {
  *milliseconds = 0.5f * (end->launches - start->launches);
  return hipSuccess;
}

// ---- Modules and launches

static int mentions(hipModule_t module, const char *text) { return !!memmem(module->image, module->size, text, strlen(text)); }

// Like the real runtime, a module goes on reading its image. That runtime would accept pointers to
// shared memory, and then ignore what a launch passes for them.
hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
  const Elf64_Ehdr *header = image;
  struct ihipModule_t loaded = {current, image, header->e_shoff + header->e_shnum * header->e_shentsize};
  REQUIRE(mentions(&loaded, current ? "amdhsa--gfx1100" : "amdhsa--gfx942"), NoBinaryForGpu);
  REQUIRE(!mentions(&loaded, "dynamic_shared_pointer"), InvalidValue);
  *module = memcpy(create(sizeof loaded), &loaded, sizeof loaded);
  return hipSuccess;
}

hipError_t hipModuleUnload(hipModule_t module) { OWN(module); return destroy(module); }

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
  OWN(module);
  REQUIRE(mentions(module, name), NotFound);
  *function = &functions[current][strcmp(name, "echo") == 0];
  return hipSuccess;
}

hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute, hipFunction_t function) {
  OWN(function);
  switch (attribute) {
    case HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: *value = MAX_THREADS; return hipSuccess;
    case HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: *value = STATIC_SHARED; return hipSuccess;
    default: return hipErrorInvalidValue;
  }
}

// echo(out, a, b) stores the launch's sizes, the stack limit, the device and its two 32-bit arguments.
hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                 unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared,
                                 hipStream_t stream, void **params, void **extra) {
  OWN(function);
  OWN(stream);
  REQUIRE(!extra && STATIC_SHARED + shared <= MAX_SHARED, InvalidValue);
  launches++;
  if (function->is_echo) {
    uint32_t seen[] = {grid_x, grid_y, grid_z, block_x, block_y, block_z, shared, stack[current], current,
                       *(uint32_t *)params[1], *(uint32_t *)params[2]};
    memcpy(*(void **)params[0], seen, sizeof seen);
  }
  return hipSuccess;
}
