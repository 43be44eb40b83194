// libclc 22 has no images, so one becomes a buffer of RGBA pixels behind a header.

typedef struct { int w, h, pitch, pad; float4 px[]; } heddle_image;
#define image2d_t global heddle_image *
#define sampler_t int
#define read_only
#define write_only
#define __read_only
#define __write_only
HEDDLE_FN float4 read_imagef(const image2d_t m, int s, int2 p) {
  int2 q = (s & 14) == CLK_ADDRESS_NONE ? p : clamp(p, (int2)0, (int2)(m->w - 1, m->h - 1));
  float4 v = m->px[q.y * m->pitch + q.x];
  return (s & 14) == CLK_ADDRESS_CLAMP && (q.x != p.x || q.y != p.y) ? (float4)0 : v;
}
HEDDLE_FN float4 read_imagef(const image2d_t m, int s, float2 p) {
  if (!(s & CLK_FILTER_LINEAR)) return read_imagef(m, s, convert_int2(floor(p)));
  float2 f = floor(p - 0.5f), t = p - 0.5f - f;
  int2 q = convert_int2(f);
  return mix(mix(read_imagef(m, s, q), read_imagef(m, s, q + (int2)(1, 0)), t.x),
             mix(read_imagef(m, s, q + (int2)(0, 1)), read_imagef(m, s, q + 1), t.x), t.y);
}
HEDDLE_FN uint4 read_imageui(const image2d_t m, int s, int2 p) { return as_uint4(read_imagef(m, s, p)); }
HEDDLE_FN void write_imagef(image2d_t m, int2 p, float4 v) { m->px[p.y * m->pitch + p.x] = v; }
HEDDLE_FN void write_imageui(image2d_t m, int2 p, uint4 v) { write_imagef(m, p, as_float4(v)); }
