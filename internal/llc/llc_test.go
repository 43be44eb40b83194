package llc

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

func compileText(t *testing.T, line, source string) (string, error) {
	t.Helper()
	r, err := Parse(strings.Fields(line))
	if err != nil {
		return "", err
	}
	code, err := r.Compile(t.Context(), "in.ll", []byte(source))
	return string(code), err
}

func TestSpellings(t *testing.T) {
	response := filepath.Join(t.TempDir(), "flags")
	if err := os.WriteFile(response, []byte("'in put.ll'\r\n-mattr \"+a\" -O1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"O": "1", "mattr": "+a,-b", "nvptx-prec-sqrtf32": no, "asm-verbose": yes}
	for _, args := range [][]string{
		{"-O3", "-O1", "-mattr=+a,-b", "-nvptx-prec-sqrtf32=0", "-asm-verbose", "in put.ll"},
		{"in put.ll", "--O=1", "--mattr", "+a", "-mattr", "-b", "--nvptx-prec-sqrtf32=False", "--asm-verbose=1"},
		{"-O", "1", "-mattr=+a,-b", "-nvptx-prec-sqrtf32=false", "-asm-verbose", "--", "in put.ll"},
		{"-asm-verbose", "@" + response, "-mattr=-b", "-nvptx-prec-sqrtf32=0"},
	} {
		if r, err := Parse(args); err != nil || r.Input != "in put.ll" || !maps.Equal(r.values, want) {
			t.Errorf("%q gives %+v, %v", args, r, err)
		}
	}
	if err := os.WriteFile(response, []byte("@"+response), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Parse([]string{"@" + response}); err == nil {
		t.Error("a response file can name itself")
	}
}

func TestNames(t *testing.T) {
	for path, want := range map[string]bool{"llc": true, "/bin/llc-22": true, "LLC.EXE": true, "llc/heddle": false, "llcdoc": false} {
		if IsName(path) != want {
			t.Errorf("IsName(%q) is not %v", path, want)
		}
	}
}

func kernelWith(attributes string) string {
	return "define spir_kernel void @k() " + attributes + " { ret void }\n"
}

const (
	forPTX   = "-mtriple=nvptx64-nvidia-cuda "
	forAMD   = "-mtriple=amdgcn-amd-amdhsa "
	version4 = `!llvm.module.flags = !{!0}` + "\n" + `!0 = !{i32 1, !"amdhsa_code_object_version", i32 400}`
)

func TestTargets(t *testing.T) {
	forHopper := kernelWith(`"target-cpu"="sm_90" "target-features"="+ptx83,+sm_90"`)
	forRDNA := kernelWith(`"target-cpu"="gfx1100" "target-features"="+16-bit-insts,+wavefrontsize64,+future"`)
	for _, c := range []struct{ line, source, want string }{
		{"-march=nvptx64", kernelWith(""), ".target sm_50"},
		{forPTX, forHopper, ".version 8.3\n.target sm_90"},
		{forPTX + "-mcpu=sm_80", forHopper, ".version 7.0\n.target sm_80"},
		{forPTX + "-mattr=+ptx85,+ptx80", forHopper, ".version 8.5\n"},
		{forAMD, forRDNA, ".amdhsa_wavefront_size32 0"},
		{forAMD + "-mattr=+wavefrontsize32,-cumode", kernelWith(`"target-cpu"="gfx1100"`), ".amdhsa_wavefront_size32 1"},
		{forAMD + "-mcpu=gfx90a -mattr=-xnack,sramecc", kernelWith(""), `gfx90a:sramecc+:xnack-"`},
		{forAMD + "-mcpu=gfx1100 -mattr=+xnack", kernelWith(""), "gfx1100\"\n\t.amdhsa_code_object_version 6"},
		{forAMD + "-mcpu=gfx942 -amdhsa-code-object-version=5", kernelWith(""), "code_object_version 5"},
		{forAMD + "-mcpu=gfx942 -amdhsa-code-object-version=5", kernelWith("") + version4, "code_object_version 4"},
		{"-mtriple=amdgcn-mesa-mesa3d -mcpu=tahiti", `target triple = "amdgcn-amd-amdhsa"` + kernelWith(""), ".amd_kernel_code_t"},
		{forPTX + "-mcpu=sm_90", `target triple = "spir64"` + kernelWith(""), ".entry k"},
		{"-march=amdgcn -mcpu=gfx900", `target triple = "x86_64-amd-amdhsa"` + kernelWith(""), "amdhsa--gfx900"},
	} {
		if got, err := compileText(t, c.line, c.source); err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %v, want %q in\n%s", c.line, err, c.want, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for line, want := range map[string]string{
		"a.ll b.ll":                             "one input",
		"-O4":                                   "-O=4 is not supported: it can be 0, 1, 2, 3",
		"-mcpu":                                 "needs a value",
		"-stop-after=isel":                      "is not supported",
		"-emulated-tls":                         "-emulated-tls=true is not supported",
		"-amdgpu-kernarg-preload-count=4":       "is not supported",
		forAMD:                                  "give one with -mcpu",
		"-march=amdgcn -mcpu=gfx942":            "must name amdhsa or mesa3d",
		forAMD + "-mcpu=sm_90":                  "is for amdgcn",
		forAMD + "-mcpu=gfx942 -mattr=+tgsplit": "the feature +tgsplit is not supported",
		forAMD + "-mcpu=gfx942 -mattr=+wavefrontsize32":                 "is not supported on gfx942",
		forPTX + "-mcpu=sm_90 -mattr=+ptx60":                            "needs PTX 7.8, but 6.0 is asked for",
		forPTX + "-filetype=obj":                                        "PTX has no object files",
		forPTX + "-nvptx-short-ptr":                                     "p3:32:32",
		forPTX + "-nvptx-prec-divf32=3 -denormal-fp-math=preserve-sign": "which flushes",
	} {
		if _, err := compileText(t, line, kernelWith("")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestArithmeticFlagsDoAsWithLLC(t *testing.T) {
	const path = "testdata/arithmetic.ll"
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	arithmetic := regexp.MustCompile(`\w[\w.]*\.f32`)
	for _, flags := range []string{
		"", "-nvptx-prec-divf32=0", "-nvptx-prec-divf32=1", "-nvptx-prec-divf32=2", "-nvptx-prec-divf32=3", "-nvptx-prec-sqrtf32=0",
		"-nvptx-prec-sqrtf32", "-nvptx-fma-level=0", "-nvptx-fma-level=2", "-fp-contract=fast", "-fp-contract=off",
		"-denormal-fp-math=preserve-sign", "-denormal-fp-math-f32=positive-zero",
		"-denormal-fp-math=preserve-sign -denormal-fp-math-f32=ieee",
	} {
		line := forPTX + "-mcpu=sm_90 " + flags
		theirs := testenv.Run(t, source, "llc-22", strings.Fields(line)...)
		ours, err := compileText(t, line, string(source))
		got, want := arithmetic.FindAllString(ours, -1), arithmetic.FindAllString(string(theirs), -1)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %v\ngot  %v\nwant %v", flags, err, got, want)
		}
	}
}

func TestLLCHasTheFlags(t *testing.T) {
	help := testenv.Run(t, "", "llc-22", "--help-hidden")
	// Drivers that were written for earlier releases still pass these.
	retired := []string{"opaque-pointers", "enable-unsafe-fp-math", "enable-approx-func-fp-math", "treat-scalable-fixed-error-as-warning"}
	for _, f := range flags {
		if isKnown := regexp.MustCompile(`\s--?` + f.name + `[\s=\[]`).Match(help); isKnown == slices.Contains(retired, f.name) {
			t.Errorf("does llc have -%s? %v", f.name, isKnown)
		}
	}
}
