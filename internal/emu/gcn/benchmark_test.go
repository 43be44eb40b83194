package gcn

import (
	"math"
	"slices"
	"testing"
)

func BenchmarkKernels(b *testing.B) {
	const blocks, threads = 64, 256
	const own = "v_lshl_add_u32 v2, s10, 8, v0; v_lshlrev_b32 v2, 3, v2;"
	kernels := []struct{ name, body string }{
		{"saxpy", own + `
			global_load_dwordx2 v[4:5], v2, s[8:9]; s_waitcnt vmcnt(0); v_fmac_f32 v5, 0.5, v4; global_store_dword v2, v5, s[8:9] offset:4`},
		{"hash", own + `
			v_mov_b32 v3, s10; s_mov_b32 s11, 64; s_mov_b32 s14, 0x9E3779B9
		loop: v_add_u32 v0, v0, v3; v_alignbit_b32 v4, v3, v3, 19; v_xor_b32 v3, v4, v0
			v_mul_lo_u32 v0, v0, s14; v_add_u32 v0, s11, v0; v_lshrrev_b32 v4, 15, v0; v_xor_b32 v0, v0, v4
			s_sub_u32 s11, s11, 1; s_cmp_lg_u32 s11, 0; s_cbranch_scc1 loop
			global_store_dword v2, v0, s[8:9] offset:4`},
		{"tile", own + `
			global_load_dword v3, v2, s[8:9]; WAIT; ds_write_b32 v1, v3; ds_write_b32 v1, v3 offset:256; WAIT; BARRIER; s_mov_b32 s11, 32
		loop: ds_read_b32 v4, v1; ds_read_b32 v5, v1 offset:4; v_add_u32 v1, 8, v1; s_waitcnt lgkmcnt(0); v_fmac_f32 v3, v4, v5
			s_sub_u32 s11, s11, 1; s_cmp_lg_u32 s11, 0; s_cbranch_scc1 loop
			global_store_dword v2, v3, s[8:9] offset:4`},
		{"collatz", collatz},
	}
	for _, name := range []string{"gfx942", "gfx1100"} {
		for _, kernel := range kernels {
			b.Run(name+"/"+kernel.name, func(b *testing.B) {
				target := parseTarget(b, name)
				dev, k := testKernel{target: target, body: portable(target, kernel.body), lds: 1280}.load(b)
				request := grid(blocks, threads, upload(b, dev, slices.Repeat([]uint32{math.Float32bits(1.1)}, 2*blocks*threads)))
				var instructions uint64
				for b.Loop() {
					instructions += must(k.Launch(b.Context(), request))(b).ThreadInstructions
				}
				b.ReportMetric(float64(instructions)/1e6/b.Elapsed().Seconds(), "Minstr/s")
			})
		}
	}
}
