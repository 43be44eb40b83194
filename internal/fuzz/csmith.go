package fuzz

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

	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/launch"
)

//go:embed csmith.h
var csmithHeader string

// CsmithHeaders is where Debian puts the headers of csmith.
const CsmithHeaders = "/usr/include/csmith"

// Csmith returns the fuzzer that holds C programs, as clang leaves them at -O0 and at -O2, against the host.
// It needs the program csmith on the path, and the folder of that program's headers.
func Csmith(clang, headers string) Fuzzer {
	return Fuzzer{Batch: 1, Make: func(ctx context.Context, seeds []uint64, targets []string) (trials []Trial, _ error) {
		folder, err := os.MkdirTemp("", "heddle-csmith")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(folder)
		for _, seed := range seeds {
			more, err := (&cProgram{clang: clang, headers: headers, folder: folder, seed: seed}).trials(ctx, targets)
			if err != nil {
				return nil, fmt.Errorf("seed %d: %w", seed, err)
			}
			trials = append(trials, more...)
		}
		return trials, nil
	}}
}

type cProgram struct {
	clang, headers, folder string
	seed                   uint64
	source                 []byte
}

func (p *cProgram) trials(ctx context.Context, targets []string) (trials []Trial, _ error) {
	d := newDice(p.seed)
	target := choose(d, targets...)
	if err := p.generate(ctx, d.oneIn(3) || device.IsR600(target)); err != nil {
		return nil, err
	}
	want, err := p.runOnHost(ctx)
	if err != nil || len(want) == 0 {
		return nil, err
	}
	one := driver.Dim{1, 1, 1}
	request := launch.Request{Grid: one, Block: one, Args: []launch.Arg{{Kind: launch.Buffer, Size: len(want), Output: true}}}
	for _, level := range []string{"-O0", "-O2"} {
		form := choose(d, struct{ flag, extension string }{"-S", ".ll"}, struct{ flag, extension string }{"-c", ".bc"})
		data, err := p.compile(ctx, slices.Concat(clangTarget(target), []string{level, "-emit-llvm", form.flag, "-o", "-"})...)
		if err != nil && strings.Contains(err.Error(), "PLEASE submit a bug report") { // clang has crashed
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		t := Trial{
			Setting: d.setting(target), Name: fmt.Sprint("csmith", p.seed, level), Seed: p.seed,
			Sources: map[string][]byte{".c": p.source, form.extension: data}, Kernel: "run", Request: request, Want: [][]byte{want},
		}
		t.LLVM, t.Refusal = true, t.readLLVM(t.Name+form.extension, data)
		trials = append(trials, t)
	}
	return trials, nil
}

func clangTarget(target string) []string {
	switch {
	case device.IsNVIDIA(target):
		return []string{"--target=nvptx64-nvidia-cuda", "-march=" + target, "--cuda-feature=+ptx87", "-nogpulib"}
	case device.IsR600(target):
		return []string{"--target=r600", "-mcpu=" + target, "-nogpulib"}
	}
	return []string{"--target=amdgcn-amd-amdhsa", "-mcpu=" + target, "-nogpulib"}
}

func (p *cProgram) generate(ctx context.Context, onStack bool) error {
	flags := []string{"--seed", fmt.Sprint(p.seed), "--no-argc", "--no-packed-struct", "--max-funcs", "4"}
	if onStack {
		flags = append(flags, "--max-array-len-per-dim", "4")
	}
	out, err := output(ctx, p.folder, nil, "csmith", flags...)
	if err != nil {
		return err
	}
	text := regexp.MustCompile(`\b(0x[0-9A-F]+|\d+)(U?)L\b`).ReplaceAllString(string(out), "${1}${2}LL") // long is short on R600
	if text = strings.Replace(text, "int main (void)", mainFunction, 1); onStack {
		if text, err = moveGlobalsToStack(text); err != nil {
			return err
		}
	}
	p.source = []byte(strings.Replace(text, `#include "csmith.h"`, csmithHeader, 1))
	return nil
}

const mainFunction = "static int program(result_t *result)"

// moveGlobalsToStack makes the variables fields of a local struct, whose address every function gets. R600 has no
// global variables, and elsewhere it gives the passes on stack slots much to do.
func moveGlobalsToStack(text string) (string, error) {
	head, rest, _ := strings.Cut(text, "/* --- GLOBAL VARIABLES --- */")
	globals, rest, _ := strings.Cut(rest, "/* --- FORWARD DECLARATIONS --- */")
	functions, main, ok := strings.Cut(rest, mainFunction+"\n{")
	if !ok {
		return "", errors.New("the output of csmith has an unknown form")
	}
	var fields, macros, values strings.Builder
	for _, m := range regexp.MustCompile(`(?m)^static ([^=]*\b(g_\d+)[^=]*) = (.*);`).FindAllStringSubmatch(globals, -1) {
		declaration, name, value := m[1], m[2], m[3]
		fmt.Fprintf(&fields, "%s;\n", declaration)
		fmt.Fprintf(&macros, "#define %s (all->%[1]s)\n", name)
		fmt.Fprintf(&values, "%s,\n", value)
	}
	body := fmt.Sprintf("%s%s\n{\nstruct all state, *all = &state;\nstruct all initial = {\n%s};\n%s%s",
		functions, mainFunction, &values, "__builtin_memcpy(all, &initial, sizeof initial);", main)
	body = regexp.MustCompile(`\b(func_\d+)\(`).ReplaceAllString(body, "$1(all, ")
	body = regexp.MustCompile(`(?m)^(static [^(]*func_\d+)\(all`).ReplaceAllString(body, "$1(struct all *all")
	body = strings.NewReplacer("all, )", "all)", "all, void)", "all)").Replace(body)
	return fmt.Sprintf("%sstruct all {\n%s};\n%s%s", head, &fields, &macros, body), nil
}

// runOnHost returns the program's hash, or nothing if it runs for too long.
func (p *cProgram) runOnHost(ctx context.Context) ([]byte, error) {
	executable := filepath.Join(p.folder, "host")
	if _, err := p.compile(ctx, "-O0", "-o", executable); err != nil {
		return nil, err
	}
	return output(ctx, p.folder, nil, executable)
}

func (p *cProgram) compile(ctx context.Context, flags ...string) ([]byte, error) {
	flags = append(flags, "-w", "-ffreestanding", "-fsigned-char", "-fno-finite-loops", "-fno-strict-aliasing",
		"-Wno-error=incompatible-pointer-types", "-I", p.headers, "-x", "c", "-")
	return output(ctx, p.folder, p.source, p.clang, flags...)
}

// output runs a program in a folder, and returns what it prints.
func output(ctx context.Context, folder string, input []byte, name string, args ...string) ([]byte, error) {
	var problems bytes.Buffer
	command := exec.CommandContext(ctx, name, args...)
	command.Dir, command.Stdin, command.Stderr = folder, bytes.NewReader(input), &problems
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", name, err, &problems)
	}
	return out, nil
}
