// CUB's counterparts of package algo, for nvcc to make a shared library of. Each waits for its work, and
// returns "" or what went wrong. CUDA's runtime uses the same primary context as Heddle, so they share buffers.

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

#define ALGORITHM(name) extern "C" const char *cub_##name(int device, unsigned *dst, const unsigned *src, int n)

// run keeps the working memory from call to call, as a user of CUB would.
template <class Call> static const char *run(int device, Call call) {
	static void *room;
	static size_t held;
	size_t needed = 0;
	cudaError_t error = cudaSetDevice(device);
	if (!error) error = call(nullptr, needed);
	if (!error && needed > held) {
		cudaFree(room);
		error = cudaMalloc(&room, held = needed);
	}
	if (!error) error = call(room, needed);
	if (!error) error = cudaDeviceSynchronize();
	return error ? cudaGetErrorString(error) : "";
}

ALGORITHM(reduce) {
	return run(device, [=](void *room, size_t &size) { return cub::DeviceReduce::Sum(room, size, src, dst, n); });
}

ALGORITHM(scan) {
	return run(device, [=](void *room, size_t &size) { return cub::DeviceScan::InclusiveSum(room, size, src, dst, n); });
}

ALGORITHM(sort) {
	return run(device, [=](void *room, size_t &size) { return cub::DeviceRadixSort::SortKeys(room, size, src, dst, n); });
}
