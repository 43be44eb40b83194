// On nvptx libclc 22 lacks 64-bit atomics, and its native_* use intrinsics that llc cannot lower.

#define HEDDLE_NATIVE(f, e) HEDDLE_FN float f(float x) { return e; } \
  HEDDLE_FN float2 f(float2 x) { return (float2)(f(x.x), f(x.y)); } \
  HEDDLE_FN float3 f(float3 x) { return (float3)(f(x.xy), f(x.z)); } \
  HEDDLE_FN float4 f(float4 x) { return (float4)(f(x.lo), f(x.hi)); }
HEDDLE_NATIVE(native_sin, __nvvm_sin_approx_f(x))
HEDDLE_NATIVE(native_cos, __nvvm_cos_approx_f(x))
HEDDLE_NATIVE(native_exp, __nvvm_ex2_approx_f(x * M_LOG2E_F))
HEDDLE_NATIVE(native_exp10, __nvvm_ex2_approx_f(x * 3.3219281f))
HEDDLE_NATIVE(native_log2, __nvvm_lg2_approx_f(x))
HEDDLE_NATIVE(native_log, __nvvm_lg2_approx_f(x) * M_LN2_F)
HEDDLE_NATIVE(native_log10, __nvvm_lg2_approx_f(x) * 0.30103f)
#define native_powr(x, y) native_exp2(native_log2(x) * (y))
#define atom_inc(p) atom_add(p, 1)
#define atom_dec(p) atom_sub(p, 1)
#define atom_xchg(p, v) __atomic_exchange_n(p, v, 0)
#define atom_cmpxchg __sync_val_compare_and_swap
#define atom_add(p, v) __atomic_fetch_add(p, v, 0)
#define atom_sub(p, v) __atomic_fetch_sub(p, v, 0)
#define atom_and(p, v) __atomic_fetch_and(p, v, 0)
#define atom_or(p, v) __atomic_fetch_or(p, v, 0)
#define atom_xor(p, v) __atomic_fetch_xor(p, v, 0)
#define atom_min(p, v) __atomic_fetch_min(p, v, 0)
#define atom_max(p, v) __atomic_fetch_max(p, v, 0)
