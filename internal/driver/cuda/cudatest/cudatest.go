// Package cudatest builds a mock of NVIDIA's driver library for tests. testdata/libcuda.c says
// what the mock checks and which kernels it knows.
package cudatest

import (
	_ "embed" // for the mock's source
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

//go:embed testdata/libcuda.c
var source string

// Build compiles the mock against the real cuda.h, and returns the path of libcuda.so.1.
func Build(t testing.TB) string {
	t.Helper()
	return testenv.SharedLibrary(t, "libcuda.so.1", source, "-I", testenv.CUDAInclude(t))
}
