package asm

import (
	"bytes"
	"debug/elf"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/isa/isatest"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
	"github.com/heddle-gpu/heddle/internal/object"
)

func readDirectives(t testing.TB) []byte {
	text, err := os.ReadFile("testdata/directives.s")
	check(t, err)
	return text
}

func TestDirectivesAsLLVM(t *testing.T) {
	compareWithLLVM(t, parseTarget(t, "gfx90a"), "directives.s", readDirectives(t))
}

func TestExampleAsLLVM(t *testing.T) {
	for _, name := range []string{"gfx906", "gfx908", "gfx950", "gfx1036", "gfx1151", "gfx1201"} {
		target := parseTarget(t, name)
		text := runTool(t, nil, "llc-22", "-mtriple=amdgcn-amd-amdhsa", "-mcpu="+name, "-o", "-", "testdata/example.ll")
		compareWithLLVM(t, target, name, text)
	}
}

func TestLineEndingsDoNotMatter(t *testing.T) {
	target, text := parseTarget(t, "gfx90a"), readDirectives(t)
	text = append(text, "\t.amdgpu_metadata\n---\namdhsa.version:\n  - 1\n  - 2\n...\n\t.end_amdgpu_metadata"...)
	want, err := Assemble(target, "", text)
	check(t, err)
	got, err := Assemble(target, "", bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
	check(t, err)
	compare(t, "the file with CRLF", summarize(got), summarize(want))
}

func TestDiagnostics(t *testing.T) {
	const kernel = "k:\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n"
	for _, c := range []struct{ target, text, want string }{
		{"gfx900", "v_frob v0", "1:1: unknown instruction v_frob"},
		{"gfx600", "\n global_load_dword v0, v[0:1], off", "2:2: gfx600 does not have global_load_dword"},
		{"gfx900", "s_load_b32 s0, s[0:1], 0", "1:1: on gfx900, s_load_b32 is spelled s_load_dword"},
		{"gfx900", "v_add_f32 v0, v1", "1:1: v_add_f32 takes 3 operands, not 2"},
		{"gfx900", "v_add_f32 v0, s1, s2", "1:19: the instruction reads too many scalar registers"},
		{"gfx900", "v_fma_f32 v0, v1, v2, 1.5", "1:23: a literal cannot be used here"},
		{"gfx1030", "v_fma_f32 v0, 1.5, v2, 2.5", "1:24: an instruction can have only one literal"},
		{"gfx900", "v_mov_b32 v256, 0", "1:11: gfx900 has no register v256"},
		{"gfx900", "s_mov_b64 s[1:2], 0", "1:11: the scalar tuple is not aligned"},
		{"gfx942", "v_add_f64 v[1:2], 0, 0", "1:11: a vector tuple must start at an even register"},
		{"gfx900", "v_add_f64 v[0:1], v2, 0", "1:19: the operand has the wrong number of registers"},
		{"gfx900", "v_rcp_f64 v[0:1], 0.1", "1:19: no constant of type f64 can express this number"},
		{"gfx900", "global_load_dword v0, v[0:1], off offset:4096", "1:35: the offset or immediate is out of range"},
		{"gfx900", "global_load_dword v0, v[0:1], off dlc", "1:1: dlc is not available here"},
		{"gfx942", "global_load_dword v0, v[0:1], off glc", "1:35: glc is not a modifier on gfx942"},
		{"gfx900", "s_waitcnt lgkmcnt(16)", "1:19: 16 is not between 0 and 15"},
		{"gfx1100", "v_cmp_lt_f32_e32 vcc, v0, v1", "1:18: the operand has the wrong number of registers"},
		{"gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v2, v2", "1:1: one destination must be even"},
		{"gfx900", "s_branch nowhere", "1:10: nowhere is not defined"},
		{"gfx900", "s_branch far\n.zero 200000\nfar:", "1:10: the target is 200000 bytes away"},
		{"gfx900", "a:\na:", "2:1: a is already defined, on line 1"},
		{"gfx900", ".set a, b\n.set b, a\n.long a", "1:9: a is defined in terms of itself"},
		{"gfx900", ".byte 256", "1:7: 256 does not fit in 8 bits"},
		{"gfx900", ".long 1/0", "1:8: division by zero"},
		{"gfx900", ".long " + strings.Repeat("(", 1000), "1:208: the expression is nested too deeply"},
		{"gfx900", ".fill 1<<30, 8", "1:1: .text would be larger than"},
		{"gfx900", ".zero 4\n.data\n.zero 1<<30", "3:1: the sections together would be larger than"},
		{"gfx900", ".bss\ns_nop 0", "2:1: .bss can hold only zeros"},
		{"gfx900", ".macro m", "1:1: unknown directive .macro"},
		{"gfx900", `.amdgcn_target "amdgcn-amd-amdhsa--gfx942"`, "1:16: the file is for gfx942, but the target is gfx900"},
		{"gfx900:xnack+", `.amdgcn_target "amdgcn-amd-amdhsa--gfx900:xnack-"`, "1:16: the file is for gfx900:xnack-"},
		{"gfx900", kernel, "2:1: there is no .end_amdhsa_kernel"},
		{"gfx942", kernel + ".end_amdhsa_kernel", "2:1: the kernel needs .amdhsa_accum_offset"},
		{"gfx900", kernel + ".amdhsa_tg_split 1", "5:1: gfx900 does not have .amdhsa_tg_split"},
		{"gfx900", "s_nop 0\n" + kernel + ".end_amdhsa_kernel", "3:1: the kernel k must start at a multiple of 256 bytes"},
		{"gfx900", ".amdgpu_metadata\n---\na: 1\nb: [\n.end_amdgpu_metadata", "4:4: metadata: "},
	} {
		if _, err := Assemble(parseTarget(t, c.target), "f.s", []byte(c.text)); err == nil || !strings.HasPrefix(err.Error(), "f.s:"+c.want) {
			t.Errorf("%.60q:\ngot  %v\nwant f.s:%s", c.text, err, c.want)
		}
	}
}

func TestDamagedTextGetsAPosition(t *testing.T) {
	const noise = " ,:[]()|-.\"@0v9s\n\x00\xff"
	random := rand.New(rand.NewPCG(1, 2))
	for _, target := range isatest.Targets() {
		texts := [][]byte{bytes.Replace(readDirectives(t), []byte("gfx90a"), []byte(target.Name), 1)}
		for op := range isa.NumOps {
			if form := isa.Form(random.IntN(int(isa.NumForms)) * random.IntN(2)); isa.HasForm(target, op, form) {
				in, _ := isatest.Random(random, target, op, form)
				texts = append(texts, syntax.Print(target, &in, nil))
			}
		}
		for i := range 2 * len(texts) {
			text := bytes.Clone(texts[i/2*min(i%8, 1)])
			text[random.IntN(len(text))] = noise[random.IntN(len(noise))]
			text = text[:len(text)-random.IntN(2)*random.IntN(len(text))]
			_, err := Assemble(target, "f.s", text)
			if d, ok := errors.AsType[*diag.Diagnostic](err); err != nil && (!ok || d.Line == 0 || d.Col == 0) {
				t.Errorf("%q: %v", text, err)
			}
		}
	}
}

// Any bytes at all must come back from their listing, through either assembler.
func TestNoiseSurvivesDisassembly(t *testing.T) {
	for _, target := range isatest.Targets() {
		noise := make([]byte, 1<<14+3)
		_, _ = rand.NewChaCha8([32]byte{byte(target.Set), target.Wave}).Read(noise) // it cannot fail
		file := &object.File{ABI: object.Mesa}
		file.AddSection(".text", elf.SHT_PROGBITS, elf.SHF_ALLOC|elf.SHF_EXECINSTR, dword).Data = noise
		listing, err := Listing{Target: target, ShowCode: true}.Disassemble(file)
		check(t, err)
		ours, err := Assemble(target, target.Name, listing)
		check(t, err)
		if !bytes.Equal(ours.Section(".text").Data, noise) {
			t.Errorf("%s: the listing assembles to other bytes", target)
		}
		t.Run(target.Name, func(t *testing.T) {
			if theirs := llvmObject(t, target, object.Mesa, listing); theirs != nil {
				theirs.ABI, theirs.Version, theirs.Flags = file.ABI, 0, 0
				compare(t, "llvm-mc's object", summarize(theirs), summarize(file))
			}
		})
	}
}

func BenchmarkAssemble(b *testing.B) {
	target, random := parseTarget(b, "gfx1100"), rand.New(rand.NewPCG(1, 2))
	var text []byte
	for op := range isa.NumOps {
		if op.On(target.Set) {
			in, _ := isatest.Plain(random, target, op, isa.Native)
			text = append(syntax.Print(target, &in, text), '\n')
		}
	}
	for b.Loop() {
		_, err := Assemble(target, "", text)
		check(b, err)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*bytes.Count(text, []byte("\n"))), "ns/instruction")
}
