package asm

import (
	"errors"
	"testing"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/isa/isatest"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

const fuzzedKernel = `
k:	v_add_f32_dpp v0, -|v1|, v2 quad_perm:[0,1,2,3] row_mask:0xf
	global_load_dword v[0], v[2:3], off offset:-8
	s_waitcnt vmcnt(0) & lgkmcnt(1)
	s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 4)
	.file 1 "k.cl"
	.loc 1 2 3
	.fill 2, 4, 7
	.rodata
	.zero 64
	.amdhsa_kernel k
	.amdhsa_next_free_vgpr 4
	.amdhsa_next_free_sgpr max(8, 2)
	.end_amdhsa_kernel
	.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .args:
      - {.offset: 0, .size: 8, .value_kind: global_buffer}
amdhsa.version: [1, 2]
...
	.end_amdgpu_metadata
`

func FuzzAssemble(f *testing.F) {
	usual := maxFilled
	maxFilled = 1 << 20
	f.Cleanup(func() { maxFilled = usual })
	targets := isatest.Targets()
	f.Add(uint8(0), []byte(".space 111111112, 7"))
	for i := range targets {
		f.Add(uint8(i), []byte(fuzzedKernel))
		f.Add(uint8(i), readDirectives(f))
	}
	f.Add(uint8(0), []byte(".amdgpu_hsa_kernel k\nk: .amd_kernel_code_t\nuser_sgpr_count = 2\n.end_amd_kernel_code_t\ns_endpgm"))
	f.Fuzz(func(t *testing.T, choice uint8, text []byte) {
		testenv.LimitAllocation(t, len(text))
		target := targets[int(choice)%len(targets)]
		DeclaredTarget(text)
		DeclaresWave64(text)
		file, err := Assemble(target, "f.s", text)
		if err != nil {
			if d, ok := errors.AsType[*diag.Diagnostic](err); !ok || d.Line == 0 {
				t.Errorf("%v has no position", err)
			}
			return
		}
		_, _ = file.Relocatable()
		_, _ = file.Loadable()
	})
}
