package llvm_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

const cudaFlags = "--cuda-device-only --cuda-gpu-arch=sm_90 --cuda-feature=+ptx80 -nogpulib -nogpuinc"

// The programs in testdata/cuda must give the same numbers on the emulator as on the host.
func TestClangProgramsAgreeWithTheHost(t *testing.T) {
	const seed = 0x9e3779b97f4a7c15
	files, err := filepath.Glob("testdata/cuda/*.cu")
	check(t, err)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			common := []string{"-std=c++20", "-w", "-fno-rtti", "-fno-exceptions", "-S", "-emit-llvm", "-o", "-"}
			host := testenv.Run(t, "", "clang-22", append(common, fmt.Sprintf("-DSEED=%#x", uint64(seed)), "-x", "c++", file)...)
			want := toWords(testenv.Run(t, string(host), "lli-22", "-O0"))
			device := slices.Concat(common, strings.Fields(cudaFlags))
			for _, flags := range []string{"-O0 -g", "-O1", "-O3 -g -ffast-math -fgpu-flush-denormals-to-zero"} {
				source := string(testenv.Run(t, "", "clang-22", slices.Concat(device, strings.Fields(flags), []string{file})...))
				got := run(t, source, optionsFor(t, "sm_90"), toBytes(seed), len(want))
				if !slices.Equal(got, want) {
					t.Errorf("with %s:\n got %x\nwant %x", flags, got, want)
				}
				checkSameCode(t, source, toBitcode(t, source))
				assemble(t, source)
			}
		})
	}
}

// assemble checks that ptxas accepts the code for a module.
func assemble(t *testing.T, source string) {
	t.Helper()
	code, err := compile(t, source, optionsFor(t, "sm_90"))
	check(t, err)
	file := filepath.Join(t.TempDir(), "test.ptx")
	check(t, os.WriteFile(file, code, 0o600))
	testenv.Run(t, "", "ptxas", "-arch=sm_90", "-O0", "-o", os.DevNull, file)
}
