// Package cudatest builds a mock of NVIDIA's driver library for tests. testdata/libcuda.c says
// what the mock checks and which kernels it knows.
package cudatest

import (
	_ "embed" // for the mock's source
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

//go:embed testdata/libcuda.c
var source string

// Build compiles the mock against the real cuda.h, and returns the path of libcuda.so.1.
// Every build has its own state, even within one process.
func Build(t testing.TB) string {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the mock driver is for Linux")
	}
	library := filepath.Join(t.TempDir(), "libcuda.so.1")
	cc := exec.Command(testenv.Tool(t, "cc"), "-shared", "-fPIC", "-Wall", "-Werror", "-Wl,-soname,libcuda.so.1",
		"-I", testenv.CUDAInclude(t), "-o", library, "-x", "c", "-")
	cc.Stdin = strings.NewReader(source)
	if output, err := cc.CombinedOutput(); err != nil {
		t.Fatalf("compiling the mock driver: %v\n%s", err, output)
	}
	return library
}
