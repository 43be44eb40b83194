; The directives and expressions that llc's output for the corpus does not reach.
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 5
	.set first, 4
	.set first, first + 2 * (3 | 4) >> 1 // a second definition uses the first
size = 16
	.text
	.globl kernel
	.p2align 8
	.type kernel,@function
kernel: s_load_dwordx2 s[first-1:first], s[4:5], size /* a label, then
	an instruction */
1:	s_add_u32 s0, s0, 1-later
	s_cbranch_scc1 1b
	s_branch 1f
	s_getpc_b64 s[0:1]
.Lpost:
	s_add_u32 s0, s0, (.Lfar-.Lpost)&4294967295
	s_addc_u32 s1, s1, (.Lfar-.Lpost)>>32
1:	s_add_u32 s0, s0, table@rel32@lo+4
	s_addc_u32 s1, s1, outside@gotpcrel32@hi+12
	s_mov_b32 s0, table@abs32@lo
	v_mov_b32 v0, size
	.set size, 100
	v_mov_b32 v0, size
	.p2align 6
.Lfar:
	s_endpgm
	.size kernel, .-kernel

	.rodata
	.p2align 6
	.amdhsa_kernel kernel
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_kernarg_preload_length 2
		; these wait for the end of the file
		.amdhsa_next_free_vgpr max(totalnumvgprs(agprs, vgprs), 1, 0)
		.amdhsa_next_free_sgpr max(40+extrasgprs(1, 0, 1), 1, 0)-extrasgprs(1, 0, 1)
		.amdhsa_accum_offset alignto(vgprs, 4)
	.end_amdhsa_kernel
	.set vgprs, or(9, agprs)
	.set agprs, 33
	.set later, 3 < 4

	.data
	.weak table
	.hidden table
table:	.quad kernel+8, .Lfar, outside
	.long kernel-., -1, 010, 0b11, !0, ~5 % 4
	.short 0xffff
	.byte -128, 1 && 2
	.asciz "a\tb\101\x42\"", "c"
	.uleb128 300
	.sleb128 -200
	.balign 8, 0xee
	.fill 3, 2, 0x1234
	.space 2, 7
	.section .bss,"aw",@nobits
"odd name":
	.zero 40
	.local counter
	.comm counter, 8, 4
	.section .rodata.cst8,"aM",@progbits,8
	.quad 1
