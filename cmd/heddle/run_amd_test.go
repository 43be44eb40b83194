package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

func TestLLCsObjectsRun(t *testing.T) {
	const source = `define amdgpu_kernel void @fill(i8 %step, ptr addrspace(1) %out) {
		%id = call i32 @llvm.amdgcn.workitem.id.x()
		%wide = zext i8 %step to i32
		%value = mul i32 %id, %wide
		%place = getelementptr i32, ptr addrspace(1) %out, i32 %id
		store i32 %value, ptr addrspace(1) %place
		ret void
	}`
	for chip, triple := range map[string]string{"tahiti": "amdgcn-mesa-mesa3d", "gfx1100": "amdgcn-amd-amdhsa"} {
		code := filepath.Join(t.TempDir(), "fill.o")
		testenv.Run(t, source, "llc-22", "-mtriple="+triple, "-mcpu="+chip, "-filetype=obj", "-o", code)
		run := func(device string) outcome {
			return invoke(t.Context(), "", "run", "-device", device, "-stats", "-threads", "3", code, "u8:5", "out:i32x3")
		}
		if chip != "tahiti" {
			if got := run("emu:" + chip); !strings.Contains(got.err, "link it with ld.lld") {
				t.Errorf("an object that is not linked gives %+v", got)
			}
			runTool(t, "ld.lld-22", "-shared", code, "-o", code)
		}
		if got := run("emu:" + chip); !strings.HasPrefix(got.out, "args[1]: 0 5 10\n") || !strings.Contains(got.out, "warp cycles") {
			t.Errorf("%s: got %+v", chip, got)
		}
		if got := run("emu:sm_90"); got.status != exitFailure || !strings.Contains(got.err, "takes PTX") {
			t.Errorf("%s on emu:sm_90: got %+v", chip, got)
		}
	}
}
