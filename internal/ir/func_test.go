package ir_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
)

func newBuilder() *ir.Builder {
	f := &ir.Func{}
	f.Reset(&ir.Module{}, ir.NoSymbol)
	return &ir.Builder{F: f}
}

// parse returns the first function of a module.
func parse(t *testing.T, text string) *ir.Func {
	t.Helper()
	m, err := irtext.Parse("t.ir", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m.Symbols[0].Func.Body
}

func TestLeavesAreInterned(t *testing.T) {
	f := newBuilder().F
	seen := map[ir.Value]bool{}
	for range 2 {
		for x := range int64(1000) {
			seen[f.Int(ir.I8, x)], seen[f.Int(ir.I64, x<<32)], seen[f.Undef(ir.I8)] = true, true, true
		}
	}
	if want := 256 + 1000 + 1; len(seen) != want {
		t.Errorf("%d leaves became %d values", want, len(seen))
	}
}

func TestOperandListsGrowApart(t *testing.T) {
	b := newBuilder()
	phis, want := []ir.Value{b.Phi(ir.I32), b.Phi(ir.I32, 7)}, [][]ir.Value{nil, {7}}
	for x := range ir.Value(50) {
		b.F.AppendArg(phis[x%2], x)
		want[x%2] = append(want[x%2], x)
	}
	for i, phi := range phis {
		if got := b.F.Args(phi); !slices.Equal(got, want[i]) {
			t.Errorf("got %v, want %v", got, want[i])
		}
	}
}

func TestSweep(t *testing.T) {
	f := parse(t, `func @f(%p: global, %c: i1) {
entry:
	%a = load i32 %p
	%b = load i32 %p
	%last = load i32 %p
	%kept = load i32 %p volatile
	jump -> loop
loop:
	%dead = phi i32 [entry: %a, loop: %next]
	%next = add i32 %dead, 1
	storetuple %p, %a, %b count=2 element=4
	branch %c -> loop, done
done:
	return
}`)
	loads := f.Blocks[ir.Entry].Insts
	last := loads[2]
	f.Replace(loads[0], loads[1])
	f.Replace(loads[1], last)
	f.Sweep()
	want := "%2 = load i32 %0\n\t%3 = load i32 %0 volatile\n\tjump -> b1\nb1:\n\tstoretuple %0, %2, %2 count"
	if got := string(irtext.AppendFunc(nil, f)); !strings.Contains(got, "b0:\n\t"+want) || f.Uses[last] != 2 {
		t.Errorf("got %d uses in\n%s", f.Uses[last], got)
	}
}

func TestSubnormalsAreNotFoldedWhereTheyMayBeFlushed(t *testing.T) {
	for attribute, folds := range map[string]bool{"": true, "flushf32": false} {
		f := parse(t, "func @f() "+attribute+" {\nreturn\n}")
		product := func(x, y float64) ir.Value {
			return f.Fold(&ir.Inst{Op: ir.OpFMul, Type: ir.F32, Args: [3]ir.Value{f.Float(ir.F32, x), f.Float(ir.F32, y)}})
		}
		operand, result := product(1e-40, 1e20), product(1e-20, 1e-20)
		if (operand != ir.NoValue) != folds || (result != ir.NoValue) != folds || product(2, 3) != f.Float(ir.F32, 6) {
			t.Errorf("folding is wrong with the attributes %q", attribute)
		}
	}
}

// Each edit leaves a valid function that computes what it did, which it cannot if a phi loses
// track of its edges.
func TestEdgeEditing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	edits := []func(*ir.Func, ir.Block, int){
		func(f *ir.Func, b ir.Block, i int) { f.SplitEdge(b, i) },
		redirectToItself,
		func(f *ir.Func, b ir.Block, _ int) { splitOffTerminator(f, b) },
		func(f *ir.Func, b ir.Block, _ int) { removeAndRestore(f, b) },
	}
	irtest.CheckPass(t, 40, irtest.Options{}, func(f *ir.Func) {
		for range 50 {
			if b := ir.Block(r.IntN(len(f.Blocks))); len(f.Blocks[b].Succs) > 0 {
				edits[r.IntN(len(edits))](f, b, r.IntN(len(f.Blocks[b].Succs)))
			}
		}
		f.Sweep()
	})
}

// remember returns the target of an edge, and a function that gives its phis that edge's operands again.
func remember(f *ir.Func, b ir.Block, i int) (ir.Block, func()) {
	e := f.Blocks[b].Succs[i]
	var operands []ir.Value
	for _, phi := range f.Phis(e.Block) {
		operands = append(operands, f.Args(phi)[e.Index])
	}
	return e.Block, func() {
		for i, phi := range f.Phis(e.Block) {
			f.AppendArg(phi, operands[i])
		}
	}
}

func redirectToItself(f *ir.Func, b ir.Block, i int) {
	target, restore := remember(f, b, i)
	f.Redirect(b, i, target)
	restore()
}

func removeAndRestore(f *ir.Func, b ir.Block) {
	target, restore := remember(f, b, 0)
	f.RemoveEdge(b, 0)
	f.AddEdge(b, target)
	restore()
	f.SwapSuccs(b, 0, len(f.Blocks[b].Succs)-1)
}

func splitOffTerminator(f *ir.Func, b ir.Block) {
	tail, insts := f.NewBlock(), f.Blocks[b].Insts
	f.Append(tail, f.Terminator(b))
	f.Blocks[b].Insts = insts[:len(insts)-1]
	f.MoveSuccs(b, tail)
	(&ir.Builder{F: f, Block: b}).Jump(tail)
}

func TestRemoveUnreachable(t *testing.T) {
	f := parse(t, `func @f(%c: i1) -> i32 {
entry:
	jump -> loop
lost:
	branch %c -> lost, loop
loop:
	%x = phi i32 [entry: 1, lost: 2, loop: 3]
	branch %c -> loop, done
done:
	return %x
}`)
	f.RemoveUnreachable()
	got := string(irtext.AppendFunc(nil, f))
	if err := f.Verify(); err != nil || !strings.Contains(got, "phi i32 [b0: 1, b1: 3]") || len(f.Loops().Body(2)) != 1 {
		t.Errorf("got %v and\n%s", err, got)
	}
}
