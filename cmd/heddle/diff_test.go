package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const saxpySource = "../../examples/saxpy.ll"

// rivalCode writes the unoptimized PTX of saxpy to a file, after an edit.
func rivalCode(t *testing.T, old, replacement string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rival.ptx")
	code := invoke(t.Context(), "", "build", "-O0", "-target", "sm_80", saxpySource).out
	check(t, os.WriteFile(path, []byte(strings.Replace(code, old, replacement, 1)), 0o600))
	return path
}

func TestDiffOfEqualCodes(t *testing.T) {
	code := rivalCode(t, "", "")
	wantOutput(t, "1 same, 0 differ, 0 not run\n", "diff", "-target", "sm_80", saxpySource, code)
	got := invoke(t.Context(), "", "diff", "-v", "-O0", "-target", "sm_80", saxpySource, code)
	if !regexp.MustCompile(`^same    saxpy: .*; [1-9]\d* instructions against [1-9]\d*\n`).MatchString(got.out) {
		t.Errorf("got %+v", got)
	}
}

func TestDiffFindsAWrongInstruction(t *testing.T) {
	got := invoke(t.Context(), "", "diff", "-target", "sm_80", saxpySource, rivalCode(t, "%tid.x", "%tid.y"))
	if got.status != exitFailure || !strings.HasPrefix(got.out, "DIFFER  saxpy: args[3][") ||
		!strings.HasSuffix(got.out, "\n0 same, 1 differ, 0 not run\n") {
		t.Errorf("got %+v", got)
	}
}

func TestDiffRefusesBadInput(t *testing.T) {
	wantFailure(t, exitUsage, "takes two files", "diff", "-target", "sm_80", saxpySource)
	wantFailure(t, exitUsage, "needs a target", "diff", saxpySource, kernels)
	wantFailure(t, exitUsage, "unknown target", "diff", "-target", "sm_1", saxpySource, kernels)
	wantFailure(t, exitUsage, "must be positive", "diff", "-target", "sm_80", "-timeout", "0", saxpySource, kernels)
	wantFailure(t, exitFailure, "kernels.ptx:1:1: this looks like PTX", "diff", "-target", "sm_80", kernels, saxpySource)
	wantFailure(t, exitFailure, "missing.ptx: ", "diff", "-target", "sm_80", saxpySource, "missing.ptx")
	wantFailure(t, exitFailure, "rival.ptx:", "diff", "-target", "sm_80", saxpySource, rivalCode(t, "ret;", "leave;"))
}
