package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

func TestLLCsR600ObjectRunsAndDisassembles(t *testing.T) {
	const source = `@table = internal addrspace(4) constant [3 x i32] [i32 2, i32 3, i32 5]
	define amdgpu_kernel void @scale(i8 %factor, ptr addrspace(1) %out) {
		%id = call i32 @llvm.r600.read.tidig.x()
		%entry = getelementptr i32, ptr addrspace(4) @table, i32 %id
		%prime = load i32, ptr addrspace(4) %entry
		%wide = zext i8 %factor to i32
		%value = mul i32 %prime, %wide
		%place = getelementptr i32, ptr addrspace(1) %out, i32 %id
		store i32 %value, ptr addrspace(1) %place
		ret void
	}`
	code := filepath.Join(t.TempDir(), "scale.o")
	testenv.Run(t, source, "llc-22", "-mtriple=r600", "-mcpu=cayman", "-filetype=obj", "-o", code)

	t.Setenv("HEDDLE_DEVICE", "")
	wantOutput(t, "args[1]: 20 30 50\n", "run", "-threads", "3", code, "u8:10", "out:i32x3")
	wantFailure(t, exitFailure, "cayman cannot run on cedar", "run", "-device", "emu:cedar", "-threads", "3", code, "u8:10", "out:i32x3")
	wantFailure(t, exitFailure, "offset 4 in a buffer of 4 bytes", "run", "-threads", "3", code, "u8:10", "out:i32x1")
	got := invoke(t.Context(), "", "dis", code)
	if !strings.Contains(got.out, "scale: ; kernel") || !strings.Contains(got.out, "STORE_DWORD") {
		t.Errorf("dis gives %+v", got)
	}
	wantFailure(t, exitFailure, "the object is for cayman, not cedar", "dis", "-target", "cedar", code)
}

func TestISAOfR600(t *testing.T) {
	wantOutput(t, "vxx  op2/trans  MULLO_INT  predicable,commutative\n", "isa", "-target", "cypress", "mullo_int")
	wantOutput(t, "vxx  op2/xyzw  MULLO_INT  predicable,commutative\n", "isa", "-target", "cayman", "MULLO_INT")
	wantFailure(t, exitFailure, "no instruction matches", "isa", "-target", "cedar", "-flag", "needs-fma")
}
