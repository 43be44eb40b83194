// 8192 threads: loads of bytes, and atomics.
kernel void run(global const uchar *in, global uint *out) {
	local uint bins[256];
	uint me = get_local_id(0);
	bins[me] = 0;
	barrier(CLK_LOCAL_MEM_FENCE);
	for (uint i = get_global_id(0); i < 524288; i += 8192) atomic_inc(&bins[in[i]]);
	barrier(CLK_LOCAL_MEM_FENCE);
	atomic_add(&out[me], bins[me]);
}
