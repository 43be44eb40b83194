// Wide and odd integers, checked arithmetic, small floats, and the builtins for bits and atomics.
#include "prelude.h"

typedef unsigned __int128 u128;

template <class T> OUTLINE T churn(T x, T y, int n) { return (x * y + (x >> n)) / (y | 1) ^ x % T(y >> 2 | 4) ^ T(y << n); }

template <class T> DEVICE void putAll(Output &out, T x) {
  out.put(u64(x));
  if constexpr (sizeof(T) > 8) out.put(u64(x >> 64));
}

template <class T> DEVICE void integers(u64 seed, Output &out) {
  T x = T(u128(seed) * seed), y = T(u128(~seed) << 9), result;
  putAll(out, churn(x, y, seed & 3));
  out.put(__builtin_mul_overflow(x, y, &result));
  putAll(out, result);
  out.put(__builtin_sub_overflow(y, x, &result));
  out.put(__builtin_popcountg(x) + 256 * __builtin_clzg(x, 99) + 65536 * __builtin_ctzg(y, 99));
}

template <class T> DEVICE void atomics(T *p, T x, Output &out) {
  __atomic_store_n(p, x, __ATOMIC_RELEASE);
  out.put(__atomic_fetch_add(p, 100, __ATOMIC_RELAXED));
  out.put(__atomic_fetch_sub(p, x >> 1, __ATOMIC_ACQUIRE));
  out.put(__atomic_fetch_nand(p, 0x5a, __ATOMIC_ACQ_REL));
  out.put(__atomic_xor_fetch(p, x, __ATOMIC_SEQ_CST));
  out.put(__atomic_fetch_min(p, T(-3), __ATOMIC_RELAXED));
  out.put(__atomic_fetch_max(p, 7, __ATOMIC_RELAXED));
  out.put(__atomic_exchange_n(p, x, __ATOMIC_SEQ_CST));
  T expected = 0;
  out.put(__atomic_compare_exchange_n(p, &expected, 1, false, __ATOMIC_SEQ_CST, __ATOMIC_ACQUIRE));
  out.put(__atomic_compare_exchange_n(p, &expected, 2, false, __ATOMIC_RELEASE, __ATOMIC_RELAXED));
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  out.put(__atomic_load_n(p, __ATOMIC_ACQUIRE));
}

DEVICE signed char bytes[8];
DEVICE i64 total;
DEVICE double real;

// The results are exact, so fast maths cannot change them.
template <class T> OUTLINE T polynomial(T x) { return __builtin_elementwise_abs(x * x - T(3) * x) / T(4); }

DEVICE void run(u64 seed, Output &out) {
  integers<unsigned _BitInt(11)>(seed, out);
  integers<unsigned _BitInt(37)>(seed, out);
  integers<unsigned _BitInt(100)>(seed, out);
  integers<u128>(seed, out);
  putAll(out, -__int128(seed) * 1000003 / (i64(seed) >> 40) % (__int128(1) << 70));
  out.put(__builtin_rotateleft64(seed, seed) ^ __builtin_bitreverse16(seed) ^ __builtin_bswap32(seed));
  out.put(__builtin_elementwise_add_sat(short(seed), short(seed >> 16)));

  SHARED unsigned short halves[4];
  SHARED int word;
  atomics<signed char>(bytes + seed % 8, seed, out);
  atomics<unsigned short>(halves + seed % 4, seed, out);
  atomics<int>(&word, seed >> 36, out);
  atomics<i64>(&total, seed >> 2, out);
  __atomic_fetch_add(&real, seed & 1023, __ATOMIC_RELAXED);
  __atomic_fetch_max(&real, 12.0, __ATOMIC_RELAXED);
  out.put(real);

  out.put(4 * polynomial<float>(seed & 255));
  out.put(4 * polynomial<double>(seed & 65535));
  out.put(__builtin_llround(double(seed & 255) / 2) + __builtin_isnormal(float(seed)));
}
