// 32768 threads: Black and Scholes's formula. To Oclgrind a logarithm is one instruction, and to a GPU dozens.
static float normal(float x) {
	float k = 1 / (1 + 0.2316419f * fabs(x));
	float series = k * (0.31938153f + k * (-0.356563782f + k * (1.781477937f + k * (-1.821255978f + k * 1.330274429f))));
	float tail = 0.39894228f * exp(-0.5f * x * x) * series;
	return x > 0 ? 1 - tail : tail;
}

kernel void run(global const float *in, global float *out) {
	uint i = get_global_id(0);
	float spot = 40 * in[3 * i], strike = 40 * in[3 * i + 1], years = in[3 * i + 2];
	float spread = 0.25f * sqrt(years), d = (log(spot / strike) + 0.06f * years) / spread;
	out[i] = spot * normal(d) - strike * exp(-0.03f * years) * normal(d - spread);
}
