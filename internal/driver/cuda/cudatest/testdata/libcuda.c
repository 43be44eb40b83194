// A mock of NVIDIA's driver library. cuda.h gives each function its real symbol and prototype,
// and each constant its real value, so a mistake in the Go bindings shows here.
//
// It has an sm_75 and an sm_129. Like the real driver it wants a context current on the calling
// thread, checks copies and launches, and refuses all work after a fault. It cannot run PTX:
// a kernel is one of the C functions below, chosen by name, and any other does nothing. Work is
// done as it is queued, except that a copy to pinned memory arrives only when it is waited for.

#include <cuda.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  GPUS = 2,
  STATIC_SHARED = 100, // what every kernel but the probe has
  DEFAULT_SHARED = 48 << 10,
  MAX_SHARED = 96 << 10,
  MAX_STACK = 8 << 10,
  MAX_THREADS = 512,
  ALLOCATIONS = 1024,
  PINNINGS = 16,
  PAGE = 4096,
};

struct CUctx_st {
  int users, major, minor;
  unsigned reserved_shared;
  size_t stack;
};

struct launch {
  unsigned grid[3], block[3], shared;
  void **params;
};

struct CUfunc_st {
  const char *name;
  void (*run)(const struct launch *);
  int static_shared, max_dynamic_shared;
};

struct CUstream_st {
  void *late_dst, *late_data; // the copy to pinned memory that has yet to arrive
  size_t late_size;
};

struct CUevent_st {
  CUstream stream;
  int launches; // that there had been when it was recorded
};

static struct CUctx_st contexts[GPUS] = {{0, 7, 5, 0, 1024}, {0, 12, 9, 1024, 1024}};
static __thread CUcontext current;
static struct { CUdeviceptr start; size_t size; } allocations[ALLOCATIONS];
static CUresult fault;
static struct { char *start; size_t size; } pinnings[PINNINGS];
static struct CUstream_st default_stream;
static int started, polls_left, launches, live;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void unlock(int *unused) { pthread_mutex_unlock(&mutex); }

// mock_live counts the allocations, pinnings, modules, streams and events that there are.
int mock_live(void) { return live; }

#define REQUIRE(condition, error) if (!(condition)) return CUDA_ERROR_##error
#define LOCK() __attribute__((cleanup(unlock))) int locked = pthread_mutex_lock(&mutex)
#define ENTER() LOCK(); REQUIRE(current, INVALID_CONTEXT); if (fault) return fault
#define PARAM(type, index) (*(type *)launch->params[index])

// ---- Kernels

static void saxpy(const struct launch *launch) {
  for (unsigned i = 0; i < launch->grid[0] * launch->block[0] && i < PARAM(unsigned, 0); i++)
    PARAM(float *, 3)[i] += PARAM(float, 1) * PARAM(float *, 2)[i];
}

// echo(out, a, b) stores the launch's sizes, the stack limit and its two 64-bit arguments.
static void echo(const struct launch *launch) {
  uint64_t seen[] = {launch->grid[0], launch->grid[1], launch->grid[2],
                     launch->block[0], launch->block[1], launch->block[2],
                     launch->shared, current->stack, PARAM(uint64_t, 1), PARAM(uint64_t, 2)};
  memcpy(PARAM(void *, 0), seen, sizeof seen);
}

static void probe(const struct launch *launch) { *PARAM(uint32_t *, 0) = current->reserved_shared; }
static void crash(const struct launch *launch) { fault = CUDA_ERROR_ILLEGAL_ADDRESS; }
static void spin(const struct launch *launch) { polls_left = INT32_MAX; }

static void idle(const struct launch *launch) {}

static struct CUfunc_st other_function = {"", idle, STATIC_SHARED};
static struct CUfunc_st functions[] = {
    {"saxpy", saxpy, STATIC_SHARED},
    {"echo", echo, STATIC_SHARED},
    {"crash", crash, STATIC_SHARED},
    {"spin", spin, STATIC_SHARED},
    {"heddle_shared_start", probe, 0},
};

// ---- Errors

CUresult cuGetErrorName(CUresult error, const char **name) {
#define NAME(code) case code: *name = #code; return CUDA_SUCCESS
  switch (error) {
    NAME(CUDA_ERROR_INVALID_VALUE);
    NAME(CUDA_ERROR_INVALID_CONTEXT);
    NAME(CUDA_ERROR_INVALID_PTX);
    NAME(CUDA_ERROR_OUT_OF_MEMORY);
    NAME(CUDA_ERROR_ILLEGAL_ADDRESS);
    default: return CUDA_ERROR_INVALID_VALUE;
  }
}

CUresult cuGetErrorString(CUresult error, const char **text) {
  *text = "the mock refuses";
  return CUDA_SUCCESS;
}

// ---- Devices and contexts

CUresult cuInit(unsigned flags) {
  REQUIRE(flags == 0, INVALID_VALUE);
  started = 1;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count) {
  REQUIRE(started, NOT_INITIALIZED);
  *count = GPUS;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  REQUIRE(ordinal >= 0 && ordinal < GPUS, INVALID_DEVICE);
  *device = ordinal;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
  snprintf(name, size, "Mock GPU %d", device);
  return CUDA_SUCCESS;
}

CUresult cuDeviceTotalMem(size_t *bytes, CUdevice device) {
  *bytes = (size_t)80 << 30;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device) {
  switch (attribute) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: *value = contexts[device].major; break;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: *value = contexts[device].minor; break;
    case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: *value = 40; break;
    case CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: *value = 5000000; break;
    case CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: *value = 256; break;
    case CU_DEVICE_ATTRIBUTE_WARP_SIZE: *value = 32; break;
    case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: *value = 1024; break;
    case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: *value = MAX_SHARED; break;
    default: return CUDA_ERROR_INVALID_VALUE;
  }
  return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  *context = &contexts[device];
  contexts[device].users++;
  return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
  REQUIRE(contexts[device].users-- > 0, INVALID_CONTEXT);
  return CUDA_SUCCESS;
}

// The stack of contexts is one deep, so that a context left on a thread shows.
CUresult cuCtxPushCurrent(CUcontext context) {
  REQUIRE(!current && context->users > 0, INVALID_CONTEXT);
  current = context;
  return CUDA_SUCCESS;
}

CUresult cuCtxPopCurrent(CUcontext *context) {
  REQUIRE(current, INVALID_CONTEXT);
  *context = current;
  current = NULL;
  return CUDA_SUCCESS;
}

CUresult cuCtxSetLimit(CUlimit limit, size_t value) {
  ENTER();
  REQUIRE(limit == CU_LIMIT_STACK_SIZE, INVALID_VALUE);
  REQUIRE(value <= MAX_STACK, OUT_OF_MEMORY);
  current->stack = value;
  return CUDA_SUCCESS;
}

// ---- Memory

static int find_allocation(CUdeviceptr start, size_t size) {
  for (int i = 0; i < ALLOCATIONS; i++)
    if (start >= allocations[i].start && start + size <= allocations[i].start + allocations[i].size)
      return i;
  return -1;
}

CUresult cuMemAlloc(CUdeviceptr *pointer, size_t size) {
  ENTER();
  int unused = find_allocation(0, 0);
  REQUIRE(size > 0, INVALID_VALUE);
  REQUIRE(size <= 1 << 30 && unused >= 0, OUT_OF_MEMORY);
  allocations[unused].start = *pointer = (CUdeviceptr)malloc(size);
  allocations[unused].size = size;
  memset((void *)*pointer, 0xDB, size);
  live++;
  return CUDA_SUCCESS;
}

CUresult cuMemFree(CUdeviceptr pointer) {
  ENTER();
  int i = find_allocation(pointer, 1);
  REQUIRE(i >= 0 && allocations[i].start == pointer, INVALID_VALUE);
  free((void *)pointer);
  live--;
  allocations[i].start = allocations[i].size = 0;
  return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoD(CUdeviceptr dst, const void *src, size_t size) {
  ENTER();
  REQUIRE(find_allocation(dst, size) >= 0, INVALID_VALUE);
  memcpy((void *)dst, src, size);
  return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoH(void *dst, CUdeviceptr src, size_t size) {
  ENTER();
  REQUIRE(find_allocation(src, size) >= 0, INVALID_VALUE);
  memcpy(dst, (void *)src, size);
  return CUDA_SUCCESS;
}

static int find_pinning(const char *start) {
  for (int i = 0; i < PINNINGS; i++)
    if (start == pinnings[i].start || (start > pinnings[i].start && start < pinnings[i].start + pinnings[i].size))
      return i;
  return -1;
}

CUresult cuMemHostRegister(void *start, size_t size, unsigned flags) {
  ENTER();
  int unused = find_pinning(NULL);
  REQUIRE(size > 0 && ((uintptr_t)start | size) % PAGE == 0 && flags == CU_MEMHOSTREGISTER_PORTABLE, INVALID_VALUE);
  REQUIRE(unused >= 0, OUT_OF_MEMORY);
  pinnings[unused].start = start;
  pinnings[unused].size = size;
  live++;
  return CUDA_SUCCESS;
}

CUresult cuMemHostUnregister(void *start) {
  ENTER();
  int i = find_pinning(start);
  REQUIRE(i >= 0 && pinnings[i].start == start, INVALID_VALUE);
  memset(&pinnings[i], 0, sizeof pinnings[i]);
  live--;
  return CUDA_SUCCESS;
}

// ---- Streams and events

// catch_up completes the stream's work.
static CUstream catch_up(CUstream stream) {
  if (!stream) stream = &default_stream;
  if (stream->late_data) memcpy(stream->late_dst, stream->late_data, stream->late_size);
  free(stream->late_data);
  stream->late_data = NULL;
  return stream;
}

CUresult cuStreamCreate(CUstream *stream, unsigned flags) {
  ENTER();
  REQUIRE(flags == CU_STREAM_DEFAULT, INVALID_VALUE);
  *stream = calloc(1, sizeof **stream);
  live++;
  return CUDA_SUCCESS;
}

// A stream's storage stays, since its events may outlive it.
CUresult cuStreamDestroy(CUstream stream) {
  ENTER();
  REQUIRE(stream, INVALID_VALUE);
  catch_up(stream);
  live--;
  return CUDA_SUCCESS;
}

CUresult cuStreamSynchronize(CUstream stream) {
  ENTER();
  catch_up(stream);
  return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoDAsync(CUdeviceptr dst, const void *src, size_t size, CUstream stream) {
  ENTER();
  REQUIRE(find_allocation(dst, size) >= 0, INVALID_VALUE);
  catch_up(stream);
  memcpy((void *)dst, src, size);
  return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoHAsync(void *dst, CUdeviceptr src, size_t size, CUstream stream) {
  ENTER();
  REQUIRE(find_allocation(src, size) >= 0, INVALID_VALUE);
  stream = catch_up(stream);
  if (find_pinning(dst) >= 0) {
    stream->late_dst = dst;
    stream->late_size = size;
    dst = stream->late_data = malloc(size);
  }
  memcpy(dst, (void *)src, size);
  return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoDAsync(CUdeviceptr dst, CUdeviceptr src, size_t size, CUstream stream) {
  ENTER();
  REQUIRE(find_allocation(dst, size) >= 0 && find_allocation(src, size) >= 0, INVALID_VALUE);
  REQUIRE(dst + size <= src || src + size <= dst, INVALID_VALUE);
  memcpy((void *)dst, (void *)src, size);
  return CUDA_SUCCESS;
}

CUresult cuMemsetD8Async(CUdeviceptr dst, unsigned char value, size_t size, CUstream stream) {
  ENTER();
  REQUIRE(find_allocation(dst, size) >= 0, INVALID_VALUE);
  memset((void *)dst, value, size);
  return CUDA_SUCCESS;
}

CUresult cuEventCreate(CUevent *event, unsigned flags) {
  ENTER();
  REQUIRE(flags == CU_EVENT_DEFAULT, INVALID_VALUE);
  *event = calloc(1, sizeof **event);
  live++;
  return CUDA_SUCCESS;
}

CUresult cuEventDestroy(CUevent event) {
  ENTER();
  free(event);
  live--;
  return CUDA_SUCCESS;
}

CUresult cuEventRecord(CUevent event, CUstream stream) {
  ENTER();
  *event = (struct CUevent_st){stream, launches};
  return CUDA_SUCCESS;
}

CUresult cuEventSynchronize(CUevent event) {
  ENTER();
  catch_up(event->stream);
  return CUDA_SUCCESS;
}

CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
  ENTER();
  REQUIRE(flags == CU_EVENT_WAIT_DEFAULT, INVALID_VALUE);
  catch_up(event->stream);
  return CUDA_SUCCESS;
}

// cuda.h renames this to a twin that older drivers lack. Each launch takes half a millisecond.
#undef cuEventElapsedTime
CUresult cuEventElapsedTime(float *milliseconds, CUevent start, CUevent end) {
  ENTER();
  *milliseconds = 0.5f * (end->launches - start->launches);
  return CUDA_SUCCESS;
}

// ---- Modules and launches

// A module is a copy of its text. Text that has the word "nonsense" does not compile.
CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, CUjit_option *options, void **values) {
  ENTER();
  char *log = NULL;
  size_t log_size = 0;
  for (unsigned i = 0; i < count; i++) {
    if (options[i] == CU_JIT_ERROR_LOG_BUFFER) log = values[i];
    if (options[i] == CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES) log_size = (size_t)values[i];
  }
  if (strstr(image, "nonsense")) {
    snprintf(log, log_size, "ptxas: unknown instruction in %zu bytes of text\n", strlen(image));
    return CUDA_ERROR_INVALID_PTX;
  }
  *module = (CUmodule)strdup(image);
  live++;
  return CUDA_SUCCESS;
}

CUresult cuModuleUnload(CUmodule module) {
  ENTER();
  free(module);
  live--;
  return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
  ENTER();
  REQUIRE(strstr((char *)module, name), NOT_FOUND);
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    *function = &functions[i];
    if (strcmp(functions[i].name, name) == 0) return CUDA_SUCCESS;
  }
  *function = &other_function;
  return CUDA_SUCCESS;
}

CUresult cuFuncGetAttribute(int *value, CUfunction_attribute attribute, CUfunction function) {
  ENTER();
  switch (attribute) {
    case CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: *value = MAX_THREADS; break;
    case CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: *value = function->static_shared; break;
    default: return CUDA_ERROR_INVALID_VALUE;
  }
  return CUDA_SUCCESS;
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value) {
  ENTER();
  REQUIRE(attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, INVALID_VALUE);
  REQUIRE(function->static_shared + value <= MAX_SHARED, INVALID_VALUE);
  function->max_dynamic_shared = value;
  return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                        unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared,
                        CUstream stream, void **params, void **extra) {
  ENTER();
  REQUIRE(!extra, INVALID_VALUE);
  REQUIRE(function->static_shared + shared <= DEFAULT_SHARED || shared <= function->max_dynamic_shared, INVALID_VALUE);
  struct launch launch = {{grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, shared, params};
  polls_left = 3;
  launches++;
  function->run(&launch);
  return CUDA_SUCCESS;
}

CUresult cuStreamQuery(CUstream stream) {
  ENTER();
  REQUIRE(polls_left-- <= 0, NOT_READY);
  return CUDA_SUCCESS;
}
