// 8192 threads: an insertion sort of a private array.
#define N 15

kernel void run(global const uint *in, global uint *out) {
	uint window[N];
	for (int i = 0; i < N; i++) {
		uint word = in[get_global_id(0) + i];
		int j = i;
		for (; j > 0 && window[j - 1] > word; j--) window[j] = window[j - 1];
		window[j] = word;
	}
	out[get_global_id(0)] = window[N / 2];
}
