package heddle_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/heddle-gpu/heddle"
)

// BenchmarkCorpus compiles the application modules under $HEDDLE_CORPUS on one core.
func BenchmarkCorpus(b *testing.B) {
	files, _ := filepath.Glob(filepath.Join(os.Getenv("HEDDLE_CORPUS"), "apps", "nvptx", "*.ll"))
	if len(files) == 0 {
		b.Skip("HEDDLE_CORPUS does not name a built corpus")
	}
	sources, size := make([][]byte, len(files)), 0
	for i, file := range files {
		var err error
		if sources[i], err = os.ReadFile(file); err != nil {
			b.Fatal(err)
		}
		size += len(sources[i])
	}
	target := sm90(b)
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		for i, source := range sources {
			if _, err := heddle.Compile(b.Context(), files[i], source, heddle.Options{Target: target, Workers: 1}); err != nil {
				b.Fatal(err)
			}
		}
	}
}
