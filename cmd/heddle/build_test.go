package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const (
	saxpy      = "../../examples/saxpy.ll"
	saxpyCases = "../../examples/saxpy.json"
)

func TestExample(t *testing.T) {
	wantOutput(t, "args[3]: 12 24 36 48\n", "run", "-threads", "4", saxpy, "i32:4", "f32:2", "in:f32:1,2,3,4", "inout:f32:10,20,30,40")
	wantOutput(t, "2 passed, 0 failed\n", "test", saxpy, saxpyCases)
}

func TestBuildThenTest(t *testing.T) {
	out := filepath.Join(t.TempDir(), "named-like-source.ll")
	for _, flags := range []string{"", "-O0", "-S -j 1 -verify"} {
		wantOutput(t, "", append([]string{"build", "-target", "sm_80", saxpy, "-o", out}, strings.Fields(flags)...)...)
		wantOutput(t, "2 passed, 0 failed\n", "test", out, saxpyCases)
	}
}

func TestBuildFilters(t *testing.T) {
	source := "\ufeff" + strings.ReplaceAll(readFile(t, saxpy), "\n", "\r\n")
	ptx := invoke(t.Context(), source, "build", "-target", "sm_90a", "-")
	if ptx.status != exitOK || !strings.Contains(ptx.out, ".target sm_90a") {
		t.Errorf("got %+v", ptx)
	}
	ir := invoke(t.Context(), source, "build", "-target", "sm_90a", "-emit-ir", "-o", "/dev/stdout", "-")
	if ir.status != exitOK || !strings.Contains(ir.out, "saxpy") || strings.Contains(ir.out, ".entry") {
		t.Errorf("got %+v", ir)
	}
}

func TestFailedBuildLeavesOutputAlone(t *testing.T) {
	folder := t.TempDir()
	out := filepath.Join(folder, "out.ptx")
	check(t, os.WriteFile(out, []byte("old"), 0o600))
	got := invoke(t.Context(), "\nnonsense", "build", "-target", "sm_90", "-o", out, "-")
	if got.status != exitFailure || !strings.HasPrefix(got.err, "<stdin>:2:1: ") {
		t.Errorf("got %+v", got)
	}
	files, err := os.ReadDir(folder)
	check(t, err)
	if len(files) != 1 || readFile(t, out) != "old" {
		t.Errorf("the folder has %v, and the output %q", files, readFile(t, out))
	}
}

func TestBuildKeepsLinksAndModes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege on Windows")
	}
	folder := t.TempDir()
	file, link := filepath.Join(folder, "file"), filepath.Join(folder, "link")
	check(t, os.WriteFile(file, nil, 0o600))
	check(t, os.Symlink(file, link))
	for target, out := range map[string]string{"sm_70": link, "sm_80": file} {
		before, err := os.Lstat(out)
		check(t, err)
		wantOutput(t, "", "build", "-target", target, "-o", out, saxpy)
		after, err := os.Lstat(out)
		check(t, err)
		if after.Mode() != before.Mode() || !strings.Contains(readFile(t, file), target) {
			t.Errorf("%s went from %v to %v, and holds %q", out, before.Mode(), after.Mode(), readFile(t, file))
		}
	}
}

func TestBuildRefuses(t *testing.T) {
	wantFailure(t, exitUsage, "needs a target", "build", saxpy)
	wantFailure(t, exitUsage, "sm_9", "build", "-target", "sm_9", saxpy)
	wantFailure(t, exitUsage, "one input, not 2", "build", "-target", "sm_90", saxpy, saxpy)
	wantFailure(t, exitUsage, "would overwrite the input", "build", "-target", "sm_90", "-o", kernels, kernels)
	wantFailure(t, exitFailure, "looks like PTX", "build", "-target", "sm_90", kernels)
	wantFailure(t, exitFailure, "absent/out.ptx: ", "build", "-target", "sm_90", "-o", "absent/out.ptx", saxpy)
}

func TestUnknownPassIsBadUsage(t *testing.T) {
	wantFailure(t, exitUsage, `there is no optional pass "hoisting"`, "build", "-target", "sm_90", "-skip-from", "hoisting", "absent.ll")
}
