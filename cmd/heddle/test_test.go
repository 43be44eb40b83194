package main

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
)

const kernelCases = "testdata/kernels.json"

func TestFailedCasesAreExplained(t *testing.T) {
	want := outcome{status: exitFailure, out: `FAIL cases[1] an offset: global_offset is [4 0 0], but a launch on an NVIDIA GPU has no offset
FAIL cases[2] a partial block: global_size [3 1 1] is not a multiple of the block size [2 1 1]
FAIL cases[3] zeros that nothing wrote: args[0]: 1 of 1 u8 values differ: [0] is 205 (0xcd), want 0 (0x00)
FAIL cases[4] absent: there is no kernel "absent"; the module has reverse, block_size, idle, spin
3 passed, 4 failed
`}
	if got := invoke(t.Context(), "", "test", kernels, kernelCases); got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestFilesFromWindows(t *testing.T) {
	marked := "\ufeff" + strings.ReplaceAll(readFile(t, kernelCases), "\n", "\r\n")
	wide, err := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(marked)))
	check(t, err)
	for _, text := range []string{marked, string(wide)} {
		if got := invoke(t.Context(), text, "test", kernels, "-"); !strings.HasSuffix(got.out, "\n3 passed, 4 failed\n") {
			t.Errorf("got %+v", got)
		}
	}
}

func TestBadFiles(t *testing.T) {
	wantFailure(t, exitFailure, "absent.ptx: ", "test", "absent.ptx", kernelCases)
	wantFailure(t, exitFailure, kernels+":1:1: malformed JSON", "test", kernels, kernels)
	if got := invoke(t.Context(), "/* PTX */ .version x", "test", "-", kernelCases); !strings.HasPrefix(got.err, "<stdin>:1:20: ") {
		t.Errorf("got %+v", got)
	}
}

func TestDeviceChoice(t *testing.T) {
	const noCases = `{"cases": []}`
	t.Setenv("HEDDLE_DEVICE", "emu:sm_86")
	for line, want := range map[string]string{"": "on emu:sm_86", "-device emu:sm_89": "on emu:sm_89"} {
		got := invoke(t.Context(), noCases, strings.Fields("test -v "+kernels+" - "+line)...)
		if got.status != exitOK || !strings.HasPrefix(got.out, want) || !strings.HasSuffix(got.out, "\n0 passed, 0 failed\n") {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
	for _, name := range []string{"gpu", "cuda:first", "emu:pentium"} {
		wantFailure(t, exitUsage, "bad device", "test", "-device", name, kernels, kernelCases)
	}
	wantFailure(t, exitFailure, "cuda:99", "test", "-device", "cuda:99", kernels, kernelCases)
}
