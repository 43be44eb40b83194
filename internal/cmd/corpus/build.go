package main

// From a unit to a module's files, through clang, opt and llc.

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

var (
	// libclc 22's work-item functions read the wrong slots of the arguments on both amdgcn triples,
	// and on nvptx its get_global_id lacks get_global_offset.
	//
	//go:embed prelude/work_item.h
	workItemPrelude string
	//go:embed prelude/nvptx.h
	nvptxPrelude string
)

// A stage says how far LLVM takes a unit.
type stage int

const (
	optimized   stage = iota
	unoptimized       // what clang hands to the passes at -O2
	debug             // -O0
)

// libclc names the libraries of builtins. For nvptx the generic one goes first: the other's maths calls NVIDIA's libdevice.
var libclc = map[corpus.Flavour][]string{
	corpus.NVPTX:  {"nvptx64--", "nvptx64--nvidiacl"},
	corpus.AMDHSA: {"amdgcn-amd-amdhsa"},
	corpus.Mesa:   {"tahiti-amdgcn-mesa-mesa3d"},
	corpus.R600:   {"cypress-r600--"},
}

// A refusal says why a unit cannot be part of a flavour. Any other error is no verdict on the unit.
type refusal string

func (r refusal) Error() string { return string(r) }

// build writes a unit's files, unless that was done before. The module comes last, so it is never without the others.
func build(ctx context.Context, u unit, flavour corpus.Flavour, folder string) error {
	base := filepath.Join(folder, u.name)
	if exists(base+corpus.IR) || exists(base+corpus.Dropped) {
		return nil
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	err := writeFiles(ctx, u, flavour, base)
	if reason, ok := errors.AsType[refusal](err); ok {
		return writeFile(base+corpus.Dropped, string(reason)+"\n")
	}
	return err
}

func writeFiles(ctx context.Context, u unit, flavour corpus.Flavour, base string) error {
	if u.skip != nil {
		return refusal("header: " + u.skip.Error())
	}
	ir, err := makeIR(ctx, u, flavour)
	if err != nil {
		return err
	}
	if u.isTest {
		if err := writeFile(base+corpus.Cases, casesFile(u, flavour)); err != nil {
			return err
		}
	}
	if err := writeFile(base+corpus.Hard, ir); err != nil {
		return err
	}
	llc := []string{"llc-22", "-O2", "-mcpu=" + flavour.Chip()}
	if flavour == corpus.R600 { // llc can hang on the object though it writes the assembly, which nothing reads
		_, err = filter(ctx, ir, append(llc, "-filetype=obj")...)
	} else {
		var assembly string
		if assembly, err = filter(ctx, ir, llc...); err == nil {
			err = writeFile(base+corpus.Assembly, assembly)
		}
	}
	if err != nil {
		return err
	}
	return os.Rename(base+corpus.Hard, base+corpus.IR)
}

var (
	kernelName     = regexp.MustCompile(`\ndefine [^@]*_kernel void @(\w+)`)
	declaration    = regexp.MustCompile(`\ndeclare [^@]*@([\w.]+)`)
	callOfBody     = regexp.MustCompile(`(call void @__clang_ocl_kern_imp_.*\)) #\d+`)
	wrappingHelper = regexp.MustCompile(`(?s)\ndefine [^@]*@_Z\d+(?:mul_hi|mad_hi|mad_sat).*?\n}`)
	chipAttribute  = regexp.MustCompile(` "target-(cpu|features)"="[^"]*"`)
)

// makeIR returns a unit as IR that needs no library.
func makeIR(ctx context.Context, u unit, flavour corpus.Flavour) (string, error) {
	prelude := workItemPrelude
	if flavour == corpus.NVPTX {
		prelude += nvptxPrelude
	}
	ir, err := filter(ctx, prelude+u.source, clangCommand(u, flavour)...)
	if err != nil {
		return "", err
	}
	kernels := groups(kernelName, ir)
	if len(kernels) == 0 {
		return "", refusal("clang: no kernels")
	}
	ir = mendClang(ir)
	if u.stage == optimized {
		ir, err = filter(ctx, ir, "opt-22", "-S", "-mcpu="+flavour.Chip(), "-passes=internalize,globaldce,default<O2>",
			"-internalize-public-api-list="+strings.Join(kernels, ","))
		if err != nil {
			return "", err
		}
	}
	if missing := undefinedFunctions(ir); len(missing) > 0 {
		return "", refusal("link: undefined " + strings.Join(missing, " "))
	}
	if flavour == corpus.Mesa { // one test's inline assembly has a shift that Southern Islands spells otherwise
		ir = strings.ReplaceAll(ir, "v_lshlrev_b64 $0, 44, 1", "v_lshl_b64 $0, 1, 44")
	}
	// These would override llc's -mcpu. Without them, one module serves many chips.
	return chipAttribute.ReplaceAllString(ir, ""), nil
}

func clangCommand(u unit, flavour corpus.Flavour) []string {
	command := []string{
		"clang-22", "-x", "cl", "-cl-std=CL1.2", "-target", flavour.Triple(), "-nogpulib", "-DHEDDLE_" + string(flavour),
		"-w", "-Wno-incompatible-pointer-types", "-fno-crash-diagnostics",
	}
	if flavour == corpus.NVPTX {
		command = append(command, "-march="+flavour.Chip(), "--cuda-feature=+ptx78", "-Xclang", "-cl-ext=+cl_khr_fp16")
	} else {
		command = append(command, "-mcpu="+flavour.Chip())
	}
	if u.stage == debug {
		command = append(command, "-O0")
	} else {
		command = append(command, "-O2", "-Xclang", "-disable-llvm-passes")
	}
	for _, library := range libclc[flavour] {
		command = append(command, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", "/usr/lib/clc/"+library+".bc")
	}
	return slices.Concat(command, u.flags, []string{"-S", "-emit-llvm", "-o-", "-"})
}

// mendClang undoes two faults of clang and libclc 22.
func mendClang(ir string) string {
	// A kernel is split into a stub and a body, and on nvptx the body is noinline.
	ir = callOfBody.ReplaceAllString(ir, "$1 alwaysinline")
	// These functions mark sums and products as nsw that do overflow.
	return wrappingHelper.ReplaceAllStringFunc(ir, func(function string) string { return strings.ReplaceAll(function, " nsw ", " ") })
}

func undefinedFunctions(ir string) []string {
	names := slices.DeleteFunc(groups(declaration, ir), func(name string) bool { return strings.HasPrefix(name, "llvm.") })
	slices.Sort(names)
	return names
}

// groups returns the first group of each match.
func groups(pattern *regexp.Regexp, text string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// On some modules for R600, llc never ends or takes all the memory there is.
const (
	memoryLimit = 3 << 30 // bytes
	cpuLimit    = 30      // seconds
)

var complaint = regexp.MustCompile(`(?:error|ERROR): (.{0,300})`)

// filter passes text through one of LLVM's tools. If that fails, the error is a refusal with its first complaint.
func filter(ctx context.Context, text string, argv ...string) (string, error) {
	if _, err := exec.LookPath(argv[0]); err != nil {
		return "", err
	}
	limits := []string{"--core=0", fmt.Sprint("--as=", memoryLimit), fmt.Sprint("--cpu=", cpuLimit)}
	cmd := exec.CommandContext(ctx, "prlimit", append(limits, argv...)...)
	var log bytes.Buffer
	cmd.Stdin, cmd.Stderr, cmd.Env = strings.NewReader(text), &log, append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	output, err := cmd.Output()
	exit, hasFailed := errors.AsType[*exec.ExitError](err)
	if !hasFailed || ctx.Err() != nil || wasInterrupted(exit) {
		return string(output), err
	}
	reason := exit.String()
	if found := complaint.FindSubmatch(log.Bytes()); found != nil {
		reason = string(found[1])
	}
	return "", refusal(strings.TrimSuffix(argv[0], "-22") + ": " + reason)
}

func wasInterrupted(exit *exec.ExitError) bool {
	status, _ := exit.Sys().(syscall.WaitStatus)
	return status.Signal() == syscall.SIGINT || status.Signal() == syscall.SIGTERM
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func writeFile(path, text string) error { return os.WriteFile(path, []byte(text), 0o666) }
