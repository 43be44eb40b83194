package mir_test

import (
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/mirtest"
)

// triangle returns a kernel with an if, whose instructions are numbered in the order of its listing.
func triangle() *mir.Func {
	b, thread := mirtest.Kernel("gfx942")
	top := b.Close(mir.Branch)
	b.Open(top)
	inverse := b.Compute(isa.VNotB32, thread)
	b.Open(top, b.Close(mir.Jump))
	chosen := b.Vector(1)
	b.Pseudo(mir.Phi, []mir.Operand{chosen}, []mir.Operand{thread, inverse})
	b.Join(chosen, mir.Physical(isa.Zero, 1))
	b.Close(mir.Exit)
	return b.F
}

func TestListing(t *testing.T) {
	const want = `b0:
	%v1@v[0] = entry
	s_cbranch_execz b1 b2
b1: from b0
	%v3 = v_not_b32 %v1
	jump b2
b2: from b0 b1
	%v4 = phi %v1 %v3
	%v5 = join %v4 0x0
	exit
`
	if got := triangle().String(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestVerify(t *testing.T) {
	const not, jump, phi, join = 2, 3, 4, 5
	if err := triangle().Verify(); err != nil {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(*mir.Func){
		"dominates":        func(f *mir.Func) { f.List(f.Insts[join].Uses)[0] = f.Insts[not].Operand(isa.Dst) },
		"defined twice":    func(f *mir.Func) { f.Insts[not].SetOperand(isa.Dst, f.List(f.Insts[phi].Defs)[0]) },
		"outside value":    func(f *mir.Func) { f.Insts[not].Args[isa.Src0].Reg++ },
		"each predecessor": func(f *mir.Func) { f.Insts[phi].Uses.Len-- },
		"differ in size":   func(f *mir.Func) { f.Insts[join].Uses.Len-- },
		"terminator":       func(f *mir.Func) { f.Insts[jump].Kind = mir.Exit },
		"phis come first":  func(f *mir.Func) { f.Blocks[2].Insts[0], f.Blocks[2].Insts[1] = join, phi },
	} {
		f := triangle()
		spoil(f)
		if err := f.Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}
