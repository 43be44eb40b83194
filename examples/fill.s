; Each thread of one block stores its index:  heddle as -o fill.hsaco examples/fill.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.text
	.globl fill
	.p2align 8
	.type fill,@function
fill:
	s_load_dwordx2 s[0:1], s[0:1], 0
	v_lshlrev_b32 v1, 2, v0
	s_waitcnt lgkmcnt(0)
	global_store_dword v1, v0, s[0:1]
	s_endpgm
	.size fill, .-fill

	.rodata
	.amdhsa_kernel fill
		.amdhsa_kernarg_size 8
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_next_free_vgpr 2
		.amdhsa_next_free_sgpr 3
		.amdhsa_accum_offset 4
	.end_amdhsa_kernel

	.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx942
amdhsa.kernels:
  - .name: fill
    .symbol: fill.kd
    .args:
      - {.offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 1024
    .wavefront_size: 64
    .sgpr_count: 9
    .vgpr_count: 2
	.end_amdgpu_metadata
