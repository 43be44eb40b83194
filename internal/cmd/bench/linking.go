package main

// What it costs to take a function from a library.

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

// sineKernel takes a triple and the name of a function.
const sineKernel = `target triple = %q
declare float @%[2]s(float)
define spir_kernel void @k(ptr addrspace(1) %%p) {
  %%x = load float, ptr addrspace(1) %%p
  %%y = call float @%[2]s(float %%x)
  store float %%y, ptr addrspace(1) %%p
  ret void
}
`

// measureLinking times a kernel that takes the sine from a library, against one that calls an intrinsic and links nothing.
func measureLinking(b *bench) (*table, error) {
	const repeats, clcSine = 21, "_Z3sinf"
	libdevice, err := findLibdevice()
	if err != nil {
		return nil, err
	}
	t := newTable("Target", "Library", "Added, ms")
	for _, library := range []struct {
		target, name, sine string
		files              []string
	}{
		{"sm_90", "libdevice", "__nv_sinf", []string{libdevice}},
		{"sm_90", "libclc", clcSine, []string{"/usr/lib/clc/nvptx64--nvidiacl.bc", libdevice}},
		{"gfx942", "ocml", "__ocml_sin_f32", []string{"/usr/lib/x86_64-linux-gnu/amdgcn/bitcode/ocml.bc"}},
		{"gfx1100", "libclc", clcSine, []string{"/usr/lib/clc/amdgcn-amd-amdhsa.bc"}},
		{"tahiti", "libclc", clcSine, []string{"/usr/lib/clc/tahiti-amdgcn-mesa-mesa3d.bc"}},
		{"cypress", "libclc", clcSine, []string{"/usr/lib/clc/cypress-r600--.bc"}},
	} {
		triple := corpus.FlavourOf(library.target).Triple()
		caller, err := b.writeFile(corpus.IR, fmt.Appendf(nil, sineKernel, triple, library.sine))
		if err != nil {
			return t, err
		}
		plain, err := b.writeFile(corpus.IR, fmt.Appendf(nil, sineKernel, triple, "llvm.fabs.f32"))
		if err != nil {
			return t, err
		}
		e := b.heddleJob(corpus.Module(caller), library.target).against(plain)
		for _, file := range library.files {
			e.work.command = slices.Concat(e.work.command, []string{"-link", file})
		}
		took, err := b.timeEntry(e, repeats, b.timeJob)
		if err != nil {
			return t, err
		}
		t.add(library.target, library.name, tenths(milliseconds(took.net())))
	}
	return t, nil
}

// findLibdevice looks in the toolkit that ptxas belongs to.
func findLibdevice() (string, error) {
	ptxas, err := exec.LookPath("ptxas")
	if err == nil {
		ptxas, err = filepath.EvalSymlinks(ptxas)
	}
	return filepath.Join(ptxas, "../../nvvm/libdevice/libdevice.10.bc"), err
}
