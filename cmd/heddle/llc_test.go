package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

// runTool returns what an outside tool prints.
func runTool(t *testing.T, name string, args ...string) string {
	t.Helper()
	return string(testenv.Run(t, "", name, args...))
}

// llcObject compiles a file for AMD, directly or by way of assembly and llvm-mc.
func llcObject(t *testing.T, source, chip string, viaAssembly bool, flags ...string) string {
	t.Helper()
	object := filepath.Join(t.TempDir(), "out.o")
	args := append([]string{"llc", source, "-mtriple=amdgcn-amd-amdhsa", "-mcpu", chip}, flags...)
	if !viaAssembly {
		wantOutput(t, "", append(args, "-filetype=obj", "-o", object)...)
		return object
	}
	wantOutput(t, "", append(args, "-o", object+".s")...)
	runTool(t, "llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu="+chip, "-filetype=obj", object+".s", "-o", object)
	return object
}

func linkObjects(t *testing.T, objects ...string) string {
	t.Helper()
	linked := filepath.Join(t.TempDir(), "linked.hsaco")
	runTool(t, "ld.lld-22", append(objects, "-shared", "-o", linked)...)
	return linked
}

func TestLLCNamesItsOutput(t *testing.T) {
	const source = "define amdgpu_kernel void @k() { ret void }"
	t.Chdir(t.TempDir())
	target := []string{"llc", "--mtriple", "amdgcn-amd-amdhsa", "-mcpu=gfx942"}
	for line, want := range map[string]string{"a.ll": "a.s", "b.x.bc -filetype obj": "b.x.o", "c.txt": "c.txt.s", "d.ll -o=e": "e"} {
		args := strings.Fields(line)
		check(t, os.WriteFile(args[0], []byte(source), 0o600))
		wantOutput(t, "", append(target, args...)...)
		if isObject := strings.HasPrefix(readFile(t, want), "\x7fELF"); isObject != strings.HasSuffix(want, ".o") {
			t.Errorf("%s: is %s an object? %v", line, want, isObject)
		}
	}
	wantOutput(t, "", append(target, "d.ll", "-filetype=null")...)
	if files, _ := filepath.Glob("*"); len(files) != 8 {
		t.Errorf("the files are %v", files)
	}
	if got := invoke(t.Context(), source, target...); got != (outcome{exitOK, readFile(t, "a.s"), ""}) {
		t.Errorf("standard input gives %+v", got)
	}
	wantFailure(t, exitUsage, "would overwrite the input", append(target, "a.ll", "-o", "a.ll")...)
	wantFailure(t, exitUsage, "the flag -run-pass=x is not supported", "llc", "-run-pass=x")
}

func TestLLCObjectsLinkWithEachOther(t *testing.T) {
	for i, chip := range []string{"gfx900", "gfx942", "gfx1030", "gfx1100", "gfx1200"} {
		version := "-amdhsa-code-object-version=" + "65456"[i:i+1]
		caller := llcObject(t, "testdata/llc/caller.ll", chip, i%2 == 0, version)
		linked := linkObjects(t, caller, llcObject(t, "testdata/llc/callee.ll", chip, i%3 == 0, version))
		run := []string{"run", "-device", "emu:" + chip, linked, "-threads", "4", "-kernel"}
		wantOutput(t, "args[0]: 5200 5214 5228 5242 4\n", append(run, "first", "out:i32x5")...)
		wantOutput(t, "args[0]: 42\n", append(run, "second", "out:i32x1")...)
	}
}

func TestLinkerMayLeaveAVariableToTheLoader(t *testing.T) {
	user := filepath.Join(t.TempDir(), "user.ll")
	check(t, os.WriteFile(user, []byte(`@v = external addrspace(1) global i32
	define amdgpu_kernel void @k(ptr addrspace(1) %out) {
		%x = load i32, ptr addrspace(1) @v
		store i32 %x, ptr addrspace(1) %out
		ret void
	}`), 0o600))
	owner := user + ".owner.ll"
	check(t, os.WriteFile(owner, []byte("@v = addrspace(1) global i32 7"), 0o600))
	for i, chip := range []string{"gfx900", "gfx1200"} {
		object, run := llcObject(t, user, chip, i == 0), []string{"run", "-device", "emu:" + chip, "-threads", "1"}
		wantFailure(t, exitFailure, "undefined symbol v", append(run, linkObjects(t, object), "out:i32x1")...)
		wantOutput(t, "args[0]: 7\n", append(run, linkObjects(t, object, llcObject(t, owner, chip, false)), "out:i32x1")...)
	}
}

func TestLinkerRefusesCallsThatWouldGoWrong(t *testing.T) {
	folder := t.TempDir()
	foreign, sharing := filepath.Join(folder, "foreign.o"), filepath.Join(folder, "sharing.ll")
	runTool(t, "llc-22", "-mcpu=gfx942", "-filetype=obj", "testdata/llc/callee.ll", "-o", foreign)
	text := strings.Replace(readFile(t, "testdata/llc/callee.ll"), "ptr addrspace(1) @calls", "ptr addrspace(3) @own", 1)
	check(t, os.WriteFile(sharing, []byte(text+"@own = internal addrspace(3) global i32 undef\n"), 0o600))
	caller := llcObject(t, "testdata/llc/caller.ll", "gfx942", false)
	for _, callee := range []string{foreign, llcObject(t, sharing, "gfx942", false)} {
		link := exec.CommandContext(t.Context(), testenv.Tool(t, "ld.lld-22"), "-shared", caller, callee, "-o", os.DevNull)
		if out, err := link.CombinedOutput(); err == nil || !strings.Contains(string(out), "symbol: scale.heddle_callable") {
			t.Errorf("got %v: %s", err, out)
		}
	}
}

func TestLLCWavesOf64LanesOnRDNA(t *testing.T) {
	source := filepath.Join(t.TempDir(), "ballot.ll")
	check(t, os.WriteFile(source, []byte(`define amdgpu_kernel void @k(ptr addrspace(1) %out) {
		%id = call i32 @llvm.amdgcn.workitem.id.x()
		%isHigh = icmp uge i32 %id, 62
		%lanes = call i64 @llvm.amdgcn.ballot.i64(i1 %isHigh)
		store i64 %lanes, ptr addrspace(1) %out
		ret void
	}
	declare i64 @llvm.amdgcn.ballot.i64(i1)`), 0o600))
	linked := linkObjects(t, llcObject(t, source, "gfx1100", false, "-mattr=+wavefrontsize64"))
	wantOutput(t, "args[0]: 13835058055282163712\n", "run", "-device", "emu:gfx1100", linked, "-threads", "64", "-block", "64", "out:u64x1")
}
