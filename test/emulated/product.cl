// 9216 threads: a product of matrices, through shared memory and barriers.
#define N 96
#define TILE 16

kernel void run(global const float *in, global float *out) {
	local float a[TILE][TILE], b[TILE][TILE];
	uint x = get_local_id(0) % TILE, y = get_local_id(0) / TILE, block = get_group_id(0);
	uint row = block / (N / TILE) * TILE + y, column = block % (N / TILE) * TILE + x;
	float sum = 0;
	for (uint start = 0; start < N; start += TILE) {
		a[y][x] = in[row * N + start + x];
		b[y][x] = in[N * N + (start + y) * N + column];
		barrier(CLK_LOCAL_MEM_FENCE);
		for (uint k = 0; k < TILE; k++) sum += a[y][k] * b[k][x];
		barrier(CLK_LOCAL_MEM_FENCE);
	}
	out[row * N + column] = sum;
}
