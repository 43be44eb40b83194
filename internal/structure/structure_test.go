package structure_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/structure"
)

func TestShapingKeepsResultsAndPromises(t *testing.T) {
	var shape structure.Shape
	irtest.CheckPass(t, 150, irtest.Options{}, func(f *ir.Func) {
		shape.Run(f)
		if want := len(f.Dominators().Order); len(shape.Order) != want {
			t.Fatalf("the order has %d blocks of %d", len(shape.Order), want)
		}
		for i, b := range shape.Order {
			if err := brokenPromise(f, &shape, i); err != nil {
				t.Fatalf("block %d: %v\n%s", b, err, irtext.AppendFunc(nil, f))
			}
		}
	})
}

func brokenPromise(f *ir.Func, shape *structure.Shape, position int) error {
	b, loops := shape.Order[position], f.Loops()
	block := &f.Blocks[b]
	isOutside := func(other ir.Block) bool { return !loops.Contains(b, other) }
	switch isHeader := loops.Header(b) == b; {
	case slices.ContainsFunc(block.Insts, func(v ir.Value) bool { return f.Op(v) == ir.OpSwitch || f.Op(v) == ir.OpCheck }):
		return errors.New("a switch or a check is left")
	case len(block.Succs) == 2 && block.Succs[0].Block == block.Succs[1].Block:
		return errors.New("two edges join the same blocks")
	case isHeader && len(block.Preds) != 2:
		return errors.New("the loop is not normalized")
	case isHeader && slices.ContainsFunc(shape.Order[position:][:len(loops.Body(b))], isOutside):
		return errors.New("the loop is not contiguous")
	}
	for _, e := range block.Succs {
		if slices.Index(shape.Order, e.Block) <= position && loops.Header(b) != e.Block {
			return errors.New("an edge leads backward, and not to the header of the innermost loop")
		}
	}
	return nil
}

// parse reads the body of a kernel, in which a semicolon ends a line too.
func parse(t *testing.T, body string) *ir.Func {
	t.Helper()
	text := "func @k(%p: global, %n: i32, %g: generic) kernel {;entry:; %id = special thread.x;" +
		"%each = icmp ult %id, %n; %all = icmp ult %n, 9;" + body + "; return;}"
	m, err := irtext.Parse("test.ir", []byte(strings.ReplaceAll(text, ";", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	f := m.Symbols[0].Func.Body
	f.Sweep()
	return f
}

func analyse(f *ir.Func) (*structure.Shape, *structure.Divergence) {
	shape, divergence := new(structure.Shape), new(structure.Divergence)
	shape.Run(f)
	divergence.Compute(f, shape, func(ir.SymbolID) bool { return false })
	return shape, divergence
}

func diamond(condition string) string {
	return "branch " + condition + " -> a, b; a:; jump -> c; b:; jump -> c; c:; %x = phi i32 [a: 1, b: 2];"
}

func loop(body, limit string) string {
	return "jump -> loop; loop:; %x = phi i32 [entry: 0, latch: %next];" + body + "; jump -> latch; latch:; %next = add i32 %x, 1;" +
		"%more = icmp ult %next, " + limit + "; branch %more -> loop, done; done:;"
}

// Each body stores one value, which is the one in question.
func TestDivergence(t *testing.T) {
	const store = "store %p, %x"
	for _, test := range []struct {
		name, body string
		diverges   bool
	}{
		{"parameter", "%x = add i32 %n, 1;" + store, false},
		{"thread", "%x = add i32 %id, 1;" + store, true},
		{"block", "%x = special block.x;" + store, false},
		{"global load", "%x = load i32 %p;" + store, false},
		{"load that may be private", "%x = load i32 %g;" + store, true},
		{"atomic", "%x = atomic i32 %p, 1 op=add align=4 order=relaxed;" + store, true},
		{"ballot", "%x = ballot i64 %each;" + store, false},
		{"broadcast", "%x = shuffle i32 %id, %n #0;" + store, false},
		{"shuffle", "%x = shuffle i32 %id, %id #0;" + store, true},
		{"uniform join", diamond("%all") + store, false},
		{"divergent join", diamond("%each") + store, true},
		{"uniform join within a divergent branch", "branch %each -> in, out; in:;" + diamond("%all") + store + "; jump -> out; out:", false},
		{"after a uniform loop", loop("", "%n") + store, false},
		{"within a divergent loop", loop(store, "%id"), false},
		{"after a divergent loop", loop("", "%id") + store, true},
		{"after a loop with a divergent branch", loop("branch %each -> a, b; a:; jump -> b; b:", "%n") + store, false},
		{"after a loop with a divergent check", loop("check %each", "%n") + store, false},
		{"join with a uniform way out of a divergent loop", "branch %all -> near, loop; loop:; branch %all -> near, latch;" +
			"latch:; branch %each -> loop, far; near:; %x = phi i32 [entry: 1, loop: 2];" + store + "; jump -> far; far:", true},
		{"after a uniform break that only some reach", loop("branch %each -> a, b; a:; branch %all -> done, b; b:", "%n") + store, true},
	} {
		f := parse(t, test.body)
		_, divergence := analyse(f)
		in := &f.Insts[slices.IndexFunc(f.Insts, func(in ir.Inst) bool { return in.Op == ir.OpStore })]
		if got := divergence.IsDivergent(in.Args[1], in.Block); got != test.diverges {
			t.Errorf("%s: got %v", test.name, got)
		}
	}
}

// The analysis gives up on following these one at a time, and must then err on the safe side.
func TestDivergenceTravelsAlongAChainOfPhis(t *testing.T) {
	const length = 20
	phis := "%v0 = phi i32 [entry: 0, latch: %id]"
	for i := range length {
		phis += fmt.Sprintf("; %%v%d = phi i32 [entry: 0, latch: %%v%d]", i+1, i)
	}
	f := parse(t, loop(fmt.Sprintf("%s; store %%p, %%v%d", phis, length), "%n"))
	_, divergence := analyse(f)
	in := &f.Insts[slices.IndexFunc(f.Insts, func(in ir.Inst) bool { return in.Op == ir.OpStore })]
	if !divergence.IsDivergent(in.Args[1], in.Block) {
		t.Error("the end of the chain is taken to be uniform")
	}
}

func TestFaultsComeLastAndNobodyWaitsForThem(t *testing.T) {
	f := parse(t, loop("check %each", "%n")+"check %each")
	shape, divergence := analyse(f)
	if faults := len(shape.Order) - shape.Failing; faults != 2 {
		t.Errorf("%d blocks fail, not 2", faults)
	}
	for i, b := range shape.Order {
		if shape.IsEscape(b) != (i >= shape.Failing) || divergence.IsAwaited(b) {
			t.Errorf("block %d: is an escape: %v, is awaited: %v", b, shape.IsEscape(b), divergence.IsAwaited(b))
		}
		if header := f.Loops().Header(b); header != cfg.None && divergence.IsDivergentLoop(header) {
			t.Error("a check makes its loop divergent")
		}
	}
}

func TestLargeSwitchBecomesAShallowTree(t *testing.T) {
	const cases, deepest = 256, 12
	var values, labels string
	for i := range cases {
		values, labels = fmt.Sprint(values, ", ", 3*i), fmt.Sprint(labels, ", b", i%2)
	}
	f := parse(t, "switch %n"+values+" -> end"+labels+"; b0:; jump -> end; b1:; jump -> end; end:")
	shape, _ := analyse(f)
	for _, b := range shape.Order {
		depth := 0
		for ; b != ir.Entry; b = f.Dominators().Parent(b) {
			depth++
		}
		if depth > deepest {
			t.Fatalf("a case takes %d branches", depth)
		}
	}
}
