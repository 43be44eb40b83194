// 16384 threads: a filter over an image, whose edges repeat.
#define SIDE 128

constant float weights[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};

kernel void run(global const float *in, global float *out) {
	int x = get_global_id(0) % SIDE, y = get_global_id(0) / SIDE;
	float sum = 0;
	for (int j = -2; j <= 2; j++)
		for (int i = -2; i <= 2; i++)
			sum += weights[j + 2] * weights[i + 2] * in[clamp(y + j, 0, SIDE - 1) * SIDE + clamp(x + i, 0, SIDE - 1)];
	out[y * SIDE + x] = sum;
}
