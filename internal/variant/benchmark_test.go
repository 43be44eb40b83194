package variant_test

import (
	"slices"
	"testing"
	"time"

	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/front/golang"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// BenchmarkWorkKernels takes each work kernel from its stored IR to code, as its first launch does.
func BenchmarkWorkKernels(b *testing.B) {
	packages, err := golang.Compile(b.Context(), source.Query{Patterns: []string{"../../test/gokernels/work/kernels.go"}})
	if err != nil {
		b.Fatal(err)
	}
	kernels, facts := packages[0].Kernels, variant.Usual(driver.Dim{256, 1, 1})
	for _, target := range []string{"sm_90", "gfx942", "gfx1100"} {
		b.Run(target, func(b *testing.B) {
			options, times := compile.Options{Workers: 1}, make([]time.Duration, len(kernels))
			if err := options.SetTarget(target); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				for i, k := range kernels {
					start := time.Now()
					if _, err := compile.Module(b.Context(), variant.Module(k.Kernel, facts), options); err != nil {
						b.Fatal(err)
					}
					times[i] += time.Since(start)
				}
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Microseconds())/float64(b.N), "µs/median")
			b.ReportMetric(float64(times[len(times)-1].Microseconds())/float64(b.N), "µs/slowest")
		})
	}
}
