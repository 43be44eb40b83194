package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/heddle-gpu/heddle/gpu"
)

// hipPrelude makes HIP of the twins. A wave always runs together, so its shuffles take no mask.
const hipPrelude = `#include <hip/hip_runtime.h>
#define __shfl_xor_sync(mask, value, distance) __shfl_xor(value, distance)
`

// compileHIP gives the twins to clang as hipcc would, with HIP's headers and ROCm's libraries. As the Go
// kernels do, they get whole waves and the chip's own atomic addition of floats.
func compileHIP(source string, on gpu.Properties) (code string, err error) {
	libraries, err := deviceLibraries(on)
	if err != nil {
		return "", err
	}
	chip, _, _ := strings.Cut(on.Target, ":")
	args := []string{
		"-x", "hip", "--rocm-path=/usr", "--offload-arch=" + chip, "--offload-device-only", "--no-gpu-bundle-output",
		"-O3", "-munsafe-fp-atomics", "-w", "-nogpulib",
		fmt.Sprint("-D__AMDGCN_WAVEFRONT_SIZE=", on.WarpSize), // which older headers expect of the compiler
	}
	for _, library := range libraries {
		args = append(args, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", library)
	}
	clang := exec.Command("clang-22", append(args, "-o", "-", "-")...)
	clang.Stdin = strings.NewReader(hipPrelude + strings.Replace(source, "WARP = 32", fmt.Sprint("WARP = ", on.WarpSize), 1))
	clang.Stderr = os.Stderr
	output, err := clang.Output()
	if err != nil {
		return "", fmt.Errorf("clang: %w", err)
	}
	return string(output), nil
}

// deviceLibraries lists ROCm's bitcode for a device. Debian's is older than the chips, and clang refuses
// to choose from it, so each chip gets that of the last of its kind.
func deviceLibraries(on gpu.Properties) ([]string, error) {
	found, _ := filepath.Glob("/usr/lib/*/amdgcn/bitcode")
	if len(found) == 0 {
		return nil, errors.New("ROCm's device libraries are not installed")
	}
	names := []string{"oclc_wavefrontsize64_on", "oclc_isa_version_940"}
	if on.WarpSize == 32 {
		names = []string{"oclc_wavefrontsize64_off", "oclc_isa_version_1036"}
	}
	names = append([]string{
		"hip", "ocml", "ockl", "oclc_abi_version_500",
		"oclc_daz_opt_off", "oclc_unsafe_math_off", "oclc_finite_only_off", "oclc_correctly_rounded_sqrt_on",
	}, names...)
	for i, name := range names {
		names[i] = filepath.Join(found[0], name+".bc")
	}
	return names, nil
}
