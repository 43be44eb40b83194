// 8192 threads: integer arithmetic.
kernel void run(global const uint *in, global uint *out) {
	uint i = get_global_id(0), a = in[i], b = i;
	for (uint round = 0; round < 100; round++) {
		a += b;
		b = rotate(b, 13u) ^ a;
		a = a * 0x9E3779B9u + round;
		a ^= a >> 15;
	}
	out[i] = a;
}
