package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/corpus"
)

// ballastVariable makes the test's binary a tool that takes so many MiB.
const ballastVariable = "BENCH_TEST_BALLAST"

func TestMain(m *testing.M) {
	serveAsTimerIfAsked()
	var size int
	if _, err := fmt.Sscan(os.Getenv(ballastVariable), &size); err == nil {
		fmt.Print(len(ballast(size)))
		return
	}
	m.Run()
}

func ballast(mebibytes int) []byte { return slices.Repeat([]byte{1}, mebibytes<<20) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

// testBench needs no heddle binary unless its path is empty.
func testBench(t *testing.T, binary string) *bench {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the command is for Linux")
	}
	b, err := newBench(t.Context(), &options{heddle: binary, every: 1, jobs: 2})
	check(t, err)
	t.Cleanup(b.close)
	return b
}

func TestPeakIsTheToolsOwn(t *testing.T) {
	b := testBench(t, "unused")
	ours := ballast(256)
	o, err := b.time("env", ballastVariable+"=64", os.Args[0])
	check(t, err)
	if peak := o.Peak >> 10; peak < 64 || peak >= 256 || o.CPU == 0 || o.Output != fmt.Sprint(64<<20) {
		t.Errorf("got %+v", o)
	}
	runtime.KeepAlive(ours)
	_, err = b.time("sh", "-c", "echo broken; exit 1")
	wantError(t, err, "sh: broken")
}

func TestOutputIsMadeOnceForEachContent(t *testing.T) {
	b := testBench(t, "unused")
	calls := b.newFile("")
	copier := []string{"sh", "-c", `echo >>"$0"; cp "$3" "$2"; echo copied`, calls}
	for _, content := range []string{"one", "two", "one"} {
		input, err := b.writeFile("", []byte(content))
		check(t, err)
		path, printed, err := b.output(job{copier, input, ".copy"})
		check(t, err)
		if got, _ := os.ReadFile(path); string(got) != content || printed != "copied\n" {
			t.Errorf("%s became %q, and the tool printed %q", content, got, printed)
		}
	}
	if lines, _ := os.ReadFile(calls); len(lines) != 2 {
		t.Errorf("the tool ran %d times, want 2", len(lines))
	}
}

const (
	fillKernel = `define spir_kernel void @fill(ptr addrspace(1) %p) {
  store i32 7, ptr addrspace(1) %p
  ret void
}`
	fillCases = `{"cases": [{"kernel": "fill", "global_size": [1],
		"args": [{"kind": "buffer", "size": 4, "expect": {"type": "int", "lanes": 1, "data": "0%d000000"}}]}]}`
)

func TestConformance(t *testing.T) {
	b := testBench(t, "")
	t.Setenv("HEDDLE_CORPUS", t.TempDir())
	folder := filepath.Join(corpus.Root(), "tiny", "amdhsa")
	check(t, os.MkdirAll(folder, 0o777))
	for file, expected := range map[string]int{"right.ll": 7, "hard.hard": 7, "wrong.ll": 8} {
		m := corpus.Module(filepath.Join(folder, file))
		check(t, os.WriteFile(string(m), []byte(fillKernel), 0o666))
		check(t, os.WriteFile(m.With(corpus.Cases), fmt.Appendf(nil, fillCases, expected), 0o666))
	}
	b.onlySets, b.onlyTargets = []string{"tiny"}, []string{"gfx942"}
	want := func(row, failure string) {
		t.Helper()
		got, err := checkConformance(b)
		if wantError(t, err, failure); !strings.HasSuffix(got.String(), row+"\n") {
			t.Errorf("got\n%swant %s", got, row)
		}
	}
	want("| gfx942 | tiny | 3 | 2 |", "tiny for gfx942: wrong: ")
	b.skip = regexp.MustCompile("wrong")
	want("| gfx942 | tiny | 2 | 2 |", "")

	b.heddle = b.newFile("")
	check(t, os.WriteFile(b.heddle, []byte("#!/bin/sh\necho 1 passed, 0 failed\n"), 0o777))
	want("| gfx942 | tiny | 2 | 2 |", "hard passes with a wrong expected value")
}

func TestRaceCells(t *testing.T) {
	const ms = time.Millisecond
	laps := []lap{
		{ours: timing{3 * ms, 2 * ms, 100}, theirs: timing{40 * ms, 10 * ms, 400}},
		{ours: timing{7 * ms, 2 * ms, 200}, theirs: timing{100 * ms, 10 * ms, 800}},
	}
	if got, want := fmt.Sprint(raceCells(laps)), "[20.0 5.0 14.0 0.25]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSizeCountsASwitchOnce(t *testing.T) {
	b := testBench(t, "unused")
	path, err := b.writeFile(corpus.IR, shape{write: inKernel((*irWriter).cases)}.module(dialects[corpus.NVPTX], 10))
	check(t, err)
	const frame, switchAndPhi, perCase = 6, 2, 3
	got, err := sizeOf(corpus.Module(path))
	if want := (moduleSize{1, frame + switchAndPhi + 10*perCase}); got != want || err != nil {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

func compile(t *testing.T, target string, source []byte, report func(heddle.Report)) []byte {
	t.Helper()
	parsed, err := heddle.ParseTarget(target)
	check(t, err)
	code, err := heddle.Compile(t.Context(), "test.ll", source, heddle.Options{Target: parsed, Verify: true, Report: report})
	check(t, err)
	return code
}

func TestShapesCompileAndGrow(t *testing.T) {
	for _, s := range shapes {
		for flavour, d := range dialects {
			small, large := compile(t, flavour.Chip(), s.module(d, 1), nil), compile(t, flavour.Chip(), s.module(d, 100), nil)
			if len(large) < len(small)+100 {
				t.Errorf("%s for %s: %d bytes at 1, and %d at 100", s.name, flavour, len(small), len(large))
			}
		}
	}
}

func TestAMDCostIsWhatTheCompilerReports(t *testing.T) {
	for target, triple := range map[string]string{"gfx942": "amdgcn-amd-amdhsa", "tahiti": "amdgcn-mesa-mesa3d"} {
		d := dialects[corpus.AMDHSA]
		d.triple = triple
		var want cost
		code := compile(t, target, shape{write: inKernel((*irWriter).stores)}.module(d, 500), func(r heddle.Report) {
			want = cost{r.CodeSize, r.VGPRs, r.Scratch}
		})
		if got, err := amdCost("code", code); got != want || want.scratch == 0 || err != nil {
			t.Errorf("%s: got %+v and %v, want %+v", target, got, err, want)
		}
	}
}
