package testenv

// The files of CUDA, HIP and ROCm.

import (
	"path/filepath"
	"strings"
	"testing"
)

// findFile returns the first file that has some name under one of the folders, which may be patterns.
func findFile(t testing.TB, name string, folders ...string) string {
	t.Helper()
	for _, folder := range folders {
		if found, _ := filepath.Glob(filepath.Join(folder, name)); len(found) > 0 {
			return found[0]
		}
	}
	Missing(t, "there is no "+name+" under "+strings.Join(folders, " or "))
	return ""
}

func cudaRoot(t testing.TB) string {
	t.Helper()
	ptxas, err := filepath.EvalSymlinks(Tool(t, "ptxas"))
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Dir(filepath.Dir(ptxas))
}

// CUDAInclude returns the folder that holds cuda.h, in the toolkit that ptxas belongs to.
func CUDAInclude(t testing.TB) string {
	t.Helper()
	root := cudaRoot(t)
	return filepath.Dir(findFile(t, "include/cuda.h", root, filepath.Join(root, "targets/*")))
}

// Libdevice returns the path of NVIDIA's maths library, in the same toolkit.
func Libdevice(t testing.TB) string {
	t.Helper()
	return findFile(t, "nvvm/libdevice/libdevice.10.bc", cudaRoot(t))
}

// HIPFile returns the path of a file of HIP's, such as include/hip/hip_runtime_api.h.
func HIPFile(t testing.TB, name string) string {
	t.Helper()
	return findFile(t, name, "/opt/rocm", "/opt/hip", "/usr")
}

// ROCmLibrary returns the path of one of ROCm's device libraries, such as ocml.
func ROCmLibrary(t testing.TB, name string) string {
	t.Helper()
	return findFile(t, "amdgcn/bitcode/"+name+".bc", "/opt/rocm", "/usr/lib/x86_64-linux-gnu")
}
