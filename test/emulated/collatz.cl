// 8192 threads: a loop that each leaves at another time.
kernel void run(global const uint *in, global uint *out) {
	uint i = get_global_id(0), steps = 0;
	for (uint n = in[i] % 50000 + 1; n != 1; steps++) n = n & 1 ? 3 * n + 1 : n / 2;
	out[i] = steps;
}
