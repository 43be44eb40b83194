package alloc

import (
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/mirtest"
)

// allocateAndFind finishes a kernel, allocates it, and returns its instructions with the given operation.
func allocateAndFind(t *testing.T, b *mirtest.Builder, op isa.Op) (found []*mir.Inst) {
	t.Helper()
	b.Close(mir.Exit)
	if err := allocateAndCompare(&Allocator{Check: true}, b.F); err != nil {
		t.Fatal(err)
	}
	for i := range b.F.Insts {
		if in := &b.F.Insts[i]; in.Op == op {
			found = append(found, in)
		}
	}
	return found
}

func TestPointerAdvancesInPlace(t *testing.T) {
	b, thread := mirtest.Kernel("gfx1100")
	start, pointer := b.Join(thread, b.Compute(isa.VNotB32, thread)), b.Vector(2)
	header := b.Open(b.Close(mir.Jump))
	b.Pseudo(mir.Phi, []mir.Operand{pointer}, []mir.Operand{start, {}})
	b.Store(pointer, pointer.Part(0, 1))
	b.SetBackEdge(header, b.Join(b.Compute(isa.VNotB32, pointer.Part(0, 1)), b.Compute(isa.VNotB32, pointer.Part(1, 1))))
	b.Open(b.Close(mir.Branch))
	if moves := allocateAndFind(t, b, isa.VMovB32); len(moves) != 0 || b.F.VGPRs != 2 {
		t.Errorf("got %d VGPRs, want 2 and no moves:\n%s", b.F.VGPRs, b.F)
	}
}

func TestExchangeSwapsWithoutSplittingTheEdge(t *testing.T) {
	b, thread := mirtest.Kernel("gfx942")
	other, x, y := b.Compute(isa.VNotB32, thread), b.Vector(1), b.Vector(1)
	header := b.Open(b.Close(mir.Jump))
	b.Pseudo(mir.Phi, []mir.Operand{x}, []mir.Operand{thread, {}})
	b.Pseudo(mir.Phi, []mir.Operand{y}, []mir.Operand{other, {}})
	b.Compute(isa.VCmpLtI32, x, y)
	b.SetBackEdge(header, y, x)
	b.Open(b.Close(mir.Branch))
	if swaps := allocateAndFind(t, b, isa.VSwapB32); len(swaps) != 1 || len(b.F.Blocks) != 3 {
		t.Errorf("want one swap and three blocks:\n%s", b.F)
	}
}

func TestHintsAllowShortForms(t *testing.T) {
	b, thread := mirtest.Kernel("gfx1100")
	factor, addend := b.Compute(isa.VNotB32, thread), b.Compute(isa.VBfrevB32, thread)
	sum := b.Compute(isa.VFmaF32, factor, factor, addend)
	b.Compute(isa.VCndmaskB32, thread, sum, b.Compute(isa.VCmpLtI32, thread, sum))
	if fma := allocateAndFind(t, b, isa.VFmaF32)[0]; fma.Args[isa.Dst] != fma.Args[isa.Src2] {
		t.Errorf("the addend is not in the result's register:\n%s", b.F)
	}
	if !b.F.UsesVCC || b.F.SGPRs != 0 {
		t.Errorf("the mask is not in VCC:\n%s", b.F)
	}
}

func TestLoadsKeepTheirAddressesForReplay(t *testing.T) {
	for target, wantOverlap := range map[string]bool{"gfx942:xnack+": false, "gfx942:xnack-": true} {
		b, thread := mirtest.Kernel(target)
		first, second := b.Compute(isa.VCvtF64I32, thread), b.Compute(isa.VCvtF64U32, thread)
		b.Compute(isa.VAddF32, b.Load(first), b.Load(second))
		loads, overlaps := allocateAndFind(t, b, isa.GlobalLoadB32), false
		for _, x := range loads {
			overlaps = overlaps || slices.ContainsFunc(loads, func(y *mir.Inst) bool { return x.Args[isa.Dst].Overlaps(y.Args[isa.Addr]) })
		}
		if overlaps != wantOverlap {
			t.Errorf("%s: a result overlaps an address: %t\n%s", target, overlaps, b.F)
		}
	}
}

// crowd adds n values that are all live at once.
func crowd(b *mirtest.Builder, n int, define func() mir.Operand) {
	var values []mir.Operand
	for range n {
		values = append(values, define())
	}
	sum := values[0]
	for _, v := range values {
		sum = b.Compute(isa.VAddF32, sum, v)
	}
}

func TestWhereVectorsSpill(t *testing.T) {
	const values = 300
	for _, test := range []struct {
		name, target             string
		isConstant               bool
		wantsAGPRs, wantsScratch bool
	}{
		{"to AGPRs", "gfx942", false, true, false},
		{"to scratch", "gfx1100", false, false, true},
		{"nowhere", "gfx1100", true, false, false},
	} {
		b, thread := mirtest.Kernel(test.target)
		b.F.MaxThreads = 256
		crowd(b, values, func() mir.Operand {
			if test.isConstant {
				return b.Join(mir.Physical(isa.Half, 1))
			}
			return b.Compute(isa.VNotB32, thread)
		})
		allocateAndFind(t, b, isa.NoOp)
		if f := b.F; f.AGPRs > 0 != test.wantsAGPRs || f.Size > 0 != test.wantsScratch || f.SpilledVGPRs > values-isa.NumVGPRs+8 {
			t.Errorf("%s: %d spills take %d AGPRs and %d bytes", test.name, f.SpilledVGPRs, f.AGPRs, f.Size)
		}
	}
}

func TestWideTuplesSpillWhole(t *testing.T) {
	b, thread := mirtest.Kernel("gfx1100")
	b.F.MaxThreads = 256
	var tuples []mir.Operand
	for range 80 {
		part := func() mir.Operand { return b.Compute(isa.VNotB32, thread) }
		tuples = append(tuples, b.Join(part(), part(), part(), part()))
	}
	for _, tuple := range tuples {
		b.Add(mirtest.Instruction(isa.ScratchStoreB128, isa.Native, mir.Operand{}, mir.Operand{}, tuple))
	}
	if words := allocateAndFind(t, b, isa.ScratchStoreB32); len(words) > 0 || b.F.SpilledVGPRs == 0 {
		t.Errorf("%d of %d registers are spilled by the word", len(words), b.F.SpilledVGPRs)
	}
}

func TestReloadStaysOutOfALoop(t *testing.T) {
	b, thread := mirtest.Kernel("gfx942")
	b.F.HasCalls = true
	b.Pseudo(mir.Call, nil, nil)
	header := b.Open(b.Close(mir.Jump))
	b.Compute(isa.VNotB32, thread)
	b.SetBackEdge(header)
	b.Open(b.Close(mir.Branch))
	if reloads := allocateAndFind(t, b, isa.ScratchLoadB32); len(reloads) != 1 || len(b.F.Blocks[header].Insts) != 2 {
		t.Errorf("want one reload, before the loop:\n%s", b.F)
	}
}
