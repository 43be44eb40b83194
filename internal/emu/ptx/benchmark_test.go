package ptx

import (
	"math"
	"slices"
	"testing"
)

func BenchmarkKernels(b *testing.B) {
	const blocks, threads = 64, 256
	kernels := []struct{ name, body string }{
		{"saxpy", `
			ld.global.v2.f32 {%r0, %r1}, [%out]; fma.rn.f32 %r1, %r0, 0.5, %r1; st.global.f32 [%out+4], %r1;`},
		{"hash", `
			mov.u32 %r0, %t; mov.u32 %r1, %b; mov.u32 %r2, 64;
		LOOP: add.u32 %r0, %r0, %r1; shf.l.wrap.b32 %r3, %r1, %r1, 13; xor.b32 %r1, %r3, %r0;
			mad.lo.u32 %r0, %r0, 0x9E3779B9, %r2; shr.u32 %r4, %r0, 15; xor.b32 %r0, %r0, %r4;
			sub.u32 %r2, %r2, 1; setp.ne.u32 %p0, %r2, 0; @%p0 bra LOOP;
			st.global.u32 [%out+4], %r0;`},
		{"tile", `
			.shared .f32 tile[320];
			mov.u32 %r1, tile; mad.lo.u32 %r1, %t, 4, %r1; ld.global.f32 %r0, [%out];
			st.shared.f32 [%r1], %r0; st.shared.f32 [%r1+256], %r0; bar.sync 0; mov.u32 %r2, 32;
		LOOP: ld.shared.f32 %r3, [%r1]; ld.shared.f32 %r4, [%r1+4]; fma.rn.f32 %r0, %r3, %r4, %r0;
			add.u32 %r1, %r1, 8; sub.u32 %r2, %r2, 1; setp.ne.u32 %p0, %r2, 0; @%p0 bra LOOP;
			st.global.f32 [%out+4], %r0;`},
		{"collatz", `
			add.u32 %r0, %t, 2;
		LOOP: and.b32 %r1, %r0, 1; setp.eq.u32 %p0, %r1, 0; @%p0 bra EVEN;
			mad.lo.u32 %r0, %r0, 3, 1;
		EVEN: shr.u32 %r0, %r0, 1; setp.ne.u32 %p0, %r0, 1; @%p0 bra LOOP;`},
	}
	for _, k := range kernels {
		b.Run(k.name, func(b *testing.B) {
			dev := openDevice(b)
			data := slices.Repeat([]uint64{uint64(math.Float32bits(1.1))}, blocks*threads)
			kernel, request := loadKernel(b, dev, program("", k.body)), shape(blocks, threads, pointerArg(upload(b, dev, data)))
			var instructions uint64
			for b.Loop() {
				instructions += must(kernel.Launch(b.Context(), request))(b).ThreadInstructions
			}
			b.ReportMetric(float64(instructions)/1e6/b.Elapsed().Seconds(), "Minstr/s")
		})
	}
}
