package heddle_test

import (
	"os"
	"testing"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/corpus"
)

// BenchmarkCorpus compiles the corpus's application modules on one core.
func BenchmarkCorpus(b *testing.B) {
	for _, name := range []string{"sm_90", "gfx942", "gfx1100", "cypress"} {
		b.Run(name, func(b *testing.B) { compileCorpus(b, name) })
	}
}

func compileCorpus(b *testing.B, name string) {
	b.Helper()
	files, err := corpus.Modules("apps", corpus.FlavourOf(name), corpus.IR)
	if err != nil {
		b.Skip(err)
	}
	sources, size := make([][]byte, len(files)), 0
	for i, file := range files {
		if sources[i], err = os.ReadFile(string(file)); err != nil {
			b.Fatal(err)
		}
		size += len(sources[i])
	}
	target, err := heddle.ParseTarget(name)
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		for i, source := range sources {
			if _, err := heddle.Compile(b.Context(), string(files[i]), source, heddle.Options{Target: target, Workers: 1}); err != nil {
				b.Fatal(err)
			}
		}
	}
}
