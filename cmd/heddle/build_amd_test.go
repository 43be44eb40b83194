package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// squares writes a module for AMD, and returns its path.
func squares(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "squares.ll")
	check(t, os.WriteFile(path, []byte(`target triple = "amdgcn-amd-amdhsa"
		define amdgpu_kernel void @"two\20words"(ptr addrspace(1) %out) {
			%id = call i32 @llvm.amdgcn.workitem.id.x()
			%square = mul i32 %id, %id
			%place = getelementptr i32, ptr addrspace(1) %out, i32 %id
			store i32 %square, ptr addrspace(1) %place
			ret void
		}
		declare i32 @llvm.amdgcn.workitem.id.x()`), 0o600))
	return path
}

func TestBuildForAMD(t *testing.T) {
	source, folder := squares(t), t.TempDir()
	code, text, again := filepath.Join(folder, "k.hsaco"), filepath.Join(folder, "k.s"), filepath.Join(folder, "again.hsaco")
	wantOutput(t, "", "build", "-target", "gfx1100", "-o", code, source)
	wantOutput(t, "", "build", "-target", "gfx1100", "-S", "-o", text, source)
	wantOutput(t, "", "as", "-target", "gfx1100", "-o", again, text)
	t.Setenv("HEDDLE_DEVICE", "emu:gfx1100")
	for _, input := range []string{source, code, again} {
		wantOutput(t, "args[0]: 0 1 4 9\n", "run", "-threads", "4", input, "out:i32x4")
	}
}

func TestReport(t *testing.T) {
	source := squares(t)
	got := invoke(t.Context(), "", "build", "-target", "gfx942:xnack-", "-S", "-report", source)
	line := regexp.MustCompile(`^ +SGPRs .* function\n +\d+ +\d +0 +0s 0v +0 +0 +\d\d +8 +hardware +two words\n$`)
	if got.status != exitOK || !strings.Contains(got.out, "--gfx942:xnack-") || !line.MatchString(got.err) {
		t.Errorf("got %+v", got)
	}
	wantFailure(t, exitUsage, "-report is for AMD targets", "build", "-target", "sm_90", "-report", saxpy)
	wantFailure(t, exitUsage, "-report is not available for R600", "build", "-target", "cypress", "-report", saxpy)
	wantFailure(t, exitUsage, "-emit-ir stops before", "build", "-target", "gfx942", "-report", "-emit-ir", source)
}
