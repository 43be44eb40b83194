
#define HEDDLE_FN static inline __attribute__((overloadable, always_inline))
#if defined __NVPTX__
HEDDLE_FN size_t get_global_offset(uint d) { return 0; }
#elif defined __AMDGCN__
#define HEDDLE_PACKET(T, i) ((constant T *)__builtin_amdgcn_dispatch_ptr())[i]
#define HEDDLE_HIDDEN(T, i) ((constant T *)__builtin_amdgcn_implicitarg_ptr())[i]
HEDDLE_FN uint get_work_dim(void) { return HEDDLE_PACKET(ushort, 1) & 3; }
HEDDLE_FN size_t get_local_size(uint d) { return d < 3 ? HEDDLE_PACKET(ushort, 2 + d) : 1; }
HEDDLE_FN size_t get_global_size(uint d) { return d < 3 ? HEDDLE_PACKET(uint, 3 + d) : 1; }
HEDDLE_FN size_t get_num_groups(uint d) { return (uint)get_global_size(d) / (uint)get_local_size(d); }
#ifdef HEDDLE_amdhsa
HEDDLE_FN size_t get_global_offset(uint d) { return d < 3 ? HEDDLE_HIDDEN(ulong, 5 + d) : 0; }
#endif
#endif
#ifndef HEDDLE_r600
HEDDLE_FN size_t get_global_id(uint d) {
  return get_group_id(d) * get_local_size(d) + get_local_id(d) + get_global_offset(d);
}
#endif
