// Package hiptest builds a mock of AMD's HIP runtime for tests. testdata/libamdhip64.c says what
// the mock checks and which kernels it knows.
package hiptest

import (
	_ "embed" // for the mock's source
	"path/filepath"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

//go:embed testdata/libamdhip64.c
var source string

// Build compiles the mock against HIP's real headers, and returns the path of libamdhip64.so.7.
func Build(t testing.TB) string {
	t.Helper()
	include := filepath.Dir(filepath.Dir(testenv.HIPFile(t, "include/hip/hip_runtime_api.h")))
	return testenv.SharedLibrary(t, "libamdhip64.so.7", source, "-D__HIP_PLATFORM_AMD__", "-isystem", include)
}
