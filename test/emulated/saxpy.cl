// 131072 threads: little but starting warps, and global memory.
kernel void run(global const float *in, global float *out) {
	uint i = get_global_id(0);
	out[i] = 2.5f * in[i] + in[i + 131072];
}
