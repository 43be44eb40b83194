package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const fields = "testdata/fields"

func runGoArgs(line string) []string { return strings.Fields("run " + fields + " " + line) }

func TestGoCasesOnEveryKindOfDevice(t *testing.T) {
	want := outcome{status: exitFailure, out: "at 5 of 2\nFAIL cases[4] Poke: " + filepath.Join(fields, "main.go") +
		":54: kernel panic: runtime error: index out of range [5] with length 2 (block (0,0,0), thread (0,0,0))\n4 passed, 1 failed\n"}
	for _, device := range []string{"cpu", "emu:sm_90", "emu:gfx942", "emu:cypress"} {
		if got := invoke(t.Context(), "", "test", "-device", device, "-tags", "outside", fields, fields+"/cases.json"); got != want {
			t.Errorf("on %s:\ngot  %+v\nwant %+v", device, got, want)
		}
	}
}

func TestRunGo(t *testing.T) {
	wantOutput(t, "args[2]: 3 2 1\n", runGoArgs("-sanitize -kernel Reverse[uint8] -threads 3 local:3 local:3 inout:u8:1,2,3")...)
	if got := invoke(t.Context(), "", runGoArgs("-stats -device emu:gfx942 -kernel inTest -threads 1 in:u8:0")...); !strings.Contains(
		got.out, "warp cycles") {
		t.Errorf("got %+v", got)
	}
	for line, want := range map[string]string{
		"-kernel inTest -threads 2 in:u8:0":                                         "main_test.go:11: kernel panic: runtime error: index",
		"-sanitize -kernel Reverse[uint8] -grid 2 -block 1 local:1 local:1 in:u8:0": "data race",
	} {
		wantFailure(t, exitFailure, want, runGoArgs(line)...)
	}
}

func TestRunGoOnCPULeavesNoFiles(t *testing.T) {
	enterModule(t)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	for _, input := range []string{"second", "second/second.go"} {
		wantOutput(t, "args[0]: 3 6\n", "run", "-device", "cpu", "-threads", "2", input, "inout:f64:3,12")
	}
	for folder, want := range map[string]int{"second": 1, temporary: 0} {
		if files, err := os.ReadDir(folder); err != nil || len(files) != want {
			t.Errorf("%s has %v, and error %v", folder, files, err)
		}
	}
}

func TestRunGoRefuses(t *testing.T) {
	for line, want := range map[string]string{
		"-link a.bc":            "-link is for LLVM IR",
		"-shared 16":            "-shared is not for a Go kernel",
		"-device cpu -sanitize": "the sanitizer needs an emulator",
	} {
		wantFailure(t, exitUsage, want, runGoArgs("-threads 1 "+line)...)
	}
	for line, want := range map[string]string{
		"-kernel Reverse":                                        "name one of the kernels of testdata/fields: main.Reverse[",
		"-kernel Poke in:i64:0 in:u8:0":                          "args[0] is a buffer, but kernel Poke takes a scalar of 8 bytes for At int",
		"-kernel Reverse[main.span] local:4 local:4 in:u8:1,2,3": "args[2], for X []main.span: 3 bytes are not a whole number of elements",
		"-device cpu -kernel local i64:0 in:u8:0":                "type local is declared in a function",
	} {
		wantFailure(t, exitFailure, want, runGoArgs("-threads 1 "+line)...)
	}
	wantFailure(t, exitUsage, "it runs only Go kernels", runArgs("-device cpu -threads 1")...)
	wantFailure(t, exitUsage, "-tags is for a Go package", runArgs("-tags x -threads 1")...)
}
