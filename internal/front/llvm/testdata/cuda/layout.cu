// Packed structs, bit fields, unions, vectors, arrays on the stack and variable arguments.
#include "prelude.h"

struct __attribute__((packed)) Packed {
  char a;
  i64 b;
  short c;
  double d;
  const int *e;
};
struct Fields {
  int a : 3;
  u32 b : 17;
  bool c : 1;
  i64 d : 41;
};
struct __attribute__((packed)) Straddling {
  u64 a : 7, b : 63, c : 34;
};
struct alignas(32) Large {
  int values[21];
};
struct Empty {};
typedef float float3 __attribute__((ext_vector_type(3)));
typedef char char16 __attribute__((ext_vector_type(16)));
typedef bool bool11 __attribute__((ext_vector_type(11)));

DEVICE const int nine = 9;
DEVICE Packed stored = {1, -2, 3, 4.5, &nine};

OUTLINE Packed changed(Packed p, Empty, signed char by) {
  p.b += p.a * by;
  p.d *= p.c;
  return p;
}
OUTLINE Fields filled(u64 x) { return {int(x), u32(x >> 3), bool(x & 64), i64(x >> 9)}; }
OUTLINE void shuffle(Straddling &s) { s = {s.c, s.b * 3, s.a}; }
OUTLINE Large rotated(Large l, int by) {
  __builtin_memmove(l.values + by, l.values, (21 - by) * sizeof(int));
  return l;
}
OUTLINE float3 scaled(float3 v, char16 c) { return v.zxy * float(c[5]); }
OUTLINE bool11 inverted(bool11 b) { return ~b; }

OUTLINE u64 triangle(int n) {
  u64 total = 0;
  for (int round = 1; round < 3; round++) {
    int *row = (int *)__builtin_alloca(n * round * sizeof(int));
    for (int i = 0; i < n * round; i++) row[i] = i ? row[i / 2] + i : round;
    total += row[n * round - 1];
  }
  return total;
}

OUTLINE u64 sum(const char *kinds, ...) {
  __builtin_va_list list, copy;
  __builtin_va_start(list, kinds);
  __builtin_va_copy(copy, list);
  u64 total = 0;
  for (; *kinds; kinds++) {
    total *= 31;
    switch (*kinds) {
    case 'i': total += __builtin_va_arg(list, int); break;
    case 'l': total += __builtin_va_arg(list, i64); break;
    case 'd': total += i64(__builtin_va_arg(list, double)); break;
    case 'p': total += *__builtin_va_arg(list, const int *); break;
    case 'f': total += __builtin_va_arg(list, Fields).d; break;
    case 'a': total += __builtin_va_arg(copy, int); break;
    }
  }
  __builtin_va_end(list);
  __builtin_va_end(copy);
  return total;
}

DEVICE void run(u64 seed, Output &out) {
  Packed p = changed(stored, {}, seed);
  out.put(p.b + i64(p.d) + *p.e);
  Fields f = filled(seed);
  out.put(f.a + f.b + f.c + f.d);
  Straddling s = {seed, seed, seed >> 20};
  shuffle(s);
  out.put(s.a ^ s.b ^ s.c);
  Large l = {};
  for (int i = 0; i < 21; i++) l.values[i] = seed >> i;
  out.put(rotated(l, seed % 5 + 1).values[13] + i64(l.values[13]));
  float3 v = scaled(float3{1, 2, float(seed & 255)}, char16(seed & 63));
  out.put(v.x + 2 * v.y + 4 * v.z);
  bool11 bits = inverted(__builtin_bit_cast(bool11, short(seed)));
  for (int i = 0; i < 11; i++) out.put(bits[i]);
  out.put(triangle(seed % 9 + 2));
  out.put(sum(""));
  out.put(sum("ildipfa", char(seed & 127), seed, 2.5f, -1, &nine, f));
}
