package main

// Input other than optimized text from clang: other front ends, unoptimized IR, bitcode and libraries.

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

var inputTargets = []string{"sm_90", "gfx942"}

func measureInputs(b *bench) (*table, error) {
	groups, err := b.producers(func(c compilation) error {
		_, _, err := b.output(llcJob(c.module, c.target))
		return err
	})
	if err != nil {
		return nil, err
	}
	unoptimized, err := b.groups([]string{"unoptimized", "O0"}, inputTargets)
	if err != nil {
		return nil, err
	}
	return tabulate(append(groups, unoptimized...), append([]string{"Modules"}, raceColumns...), func(g group) ([]any, error) {
		laps, err := b.race(g)
		if err != nil {
			return nil, err
		}
		return append([]any{len(laps)}, raceCells(laps)...), nil
	})
}

// measureProducers leaves out the debug builds, which Heddle optimizes and llc does not,
// and the modules for which llc makes no code that ptxas or the linker accepts.
func measureProducers(b *bench) (*table, error) {
	groups, err := b.producers(func(c compilation) error {
		if strings.HasPrefix(c.module.Name(), "debug") {
			return errors.New("it is a debug build")
		}
		code, err := b.llcCode(c.module, c.target)
		if err == nil {
			_, err = b.cost(code, c.target)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return tabulate(groups, qualityColumns, b.qualityRow)
}

// producers returns the modules of test/producers that need no library and meet no objection,
// each for its own target, in one group for each vendor.
func (b *bench) producers(objection func(compilation) error) ([]group, error) {
	const input = "Triton, Rust and Zig"
	nvidia, amd := group{target: "NVIDIA", input: input}, group{target: "AMD", input: input}
	paths, _ := filepath.Glob(filepath.Join(b.project, "test/producers/*/*.ll"))
	for _, path := range everyNth(paths, b.every) {
		c, err := b.readProducer(path)
		if err != nil {
			return nil, err
		}
		if c.target == "" || !b.wants(c.module.Name()) {
			continue
		}
		switch err := objection(c); {
		case err != nil:
			b.detailf("%s is left out: %.100s", path, err)
		case isNVIDIA(c.target):
			nvidia.members = append(nvidia.members, c)
		default:
			amd.members = append(amd.members, c)
		}
	}
	groups := slices.DeleteFunc([]group{nvidia, amd}, func(g group) bool { return g.members == nil })
	if len(groups) == 0 {
		return nil, errors.New("no module of test/producers is left")
	}
	return groups, nil
}

var firstTarget = regexp.MustCompile(`^; targets: (\S+)`)

// readProducer gives no target for a library, or a module that needs one. The folder's README describes the comments.
func (b *bench) readProducer(path string) (c compilation, err error) {
	source, err := os.ReadFile(path)
	found := firstTarget.FindSubmatch(source)
	if found == nil || bytes.Contains(source, []byte("\n; link: ")) {
		return c, err
	}
	c = compilation{corpus.Module(path), string(found[1])}
	if isNVIDIA(c.target) && !bytes.Contains(source, []byte("\ntarget triple")) { // Triton leaves it to the command line
		c.module = corpus.Module(b.newFile("-" + filepath.Base(path)))
		err = os.WriteFile(string(c.module), fmt.Appendf(nil, "target triple = %q\n%s", corpus.NVPTX.Triple(), source), 0o666)
	}
	return c, err
}

func measureBitcode(b *bench) (*table, error) {
	groups, err := b.groups([]string{"apps"}, inputTargets)
	if err != nil {
		return nil, err
	}
	return tabulate(groups, []string{"Text, ms", "Bitcode, ms", "Bitcode over text"}, func(g group) ([]any, error) {
		var text, bitcode timing
		for _, c := range g.members {
			fromText, fromBitcode, err := b.timeBothForms(c)
			if err != nil {
				return nil, err
			}
			text, bitcode = text.plus(fromText), bitcode.plus(fromBitcode)
		}
		return []any{whole(milliseconds(text.net())), whole(milliseconds(bitcode.net())), hundredths(ratio(bitcode.net(), text.net()))}, nil
	})
}

func (b *bench) timeBothForms(c compilation) (text, bitcode timing, err error) {
	const repeats = 3
	empty, err := b.emptyLike(c.module)
	if err != nil {
		return text, bitcode, err
	}
	path, _, err := b.output(job{[]string{"llvm-as-22"}, string(c.module), ".bc"})
	if err == nil {
		text, err = b.timeEntry(b.heddleJob(c.module, c.target).against(empty), repeats, b.timeJob)
	}
	if err == nil {
		bitcode, err = b.timeEntry(b.heddleJob(corpus.Module(path), c.target).against(empty), repeats, b.timeJob)
	}
	return text, bitcode, err
}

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
