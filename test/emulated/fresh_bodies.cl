// 4096 threads: the pull of 96 bodies, in vectors.
kernel void run(global const float4 *in, global float *out) {
	float4 own = in[get_global_id(0)];
	float3 pull = 0;
	for (uint i = 0; i < 96; i++) {
		float3 d = in[i].xyz - own.xyz;
		float inverse = rsqrt(d.x * d.x + d.y * d.y + d.z * d.z + 0.01f);
		pull += d * (in[i].w * inverse * inverse * inverse);
	}
	out[get_global_id(0)] = fabs(pull.x) + fabs(pull.y) + fabs(pull.z);
}
