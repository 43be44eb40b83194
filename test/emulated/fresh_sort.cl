// 8192 threads: a bitonic sort of each block's words.
kernel void run(global const uint *in, global uint *out) {
	local uint keys[256];
	uint me = get_local_id(0);
	keys[me] = in[get_global_id(0)];
	for (uint size = 2; size <= 256; size *= 2)
		for (uint distance = size / 2; distance > 0; distance /= 2) {
			barrier(CLK_LOCAL_MEM_FENCE);
			uint other = me ^ distance;
			if (other > me) {
				uint a = keys[me], b = keys[other];
				if ((a > b) == !(me & size)) keys[me] = b, keys[other] = a;
			}
		}
	barrier(CLK_LOCAL_MEM_FENCE);
	out[get_global_id(0)] = keys[me];
}
