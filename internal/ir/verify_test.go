package ir_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
)

func TestVerifyRejectsInstructions(t *testing.T) {
	const misfit = "cannot take"
	for _, test := range []struct{ body, want string }{
		{"%x = add f32 %f, %f", misfit},
		{"%x = fadd f64 %f, %f", misfit},
		{"%x = icmp eq %f, %f", misfit},
		{"%x = fcmp eq %h, %h", misfit},
		{"%x = zext i32 %i", misfit},
		{"%x = trunc i64 %i", misfit},
		{"%x = fext f64 %h", misfit},
		{"%x = ftrunc bf16 f16 1", misfit},
		{"%x = mulwideu i32 %i, %i", misfit},
		{"%x = bitcast shared %p", misfit},
		{"%x = bitcast i64 %f", misfit},
		{"%x = spacecast global %p", misfit},
		{"%x = select i32 %i, %i, %i", misfit},
		{"%x = ptradd global %p, %i", misfit},
		{"%x = load i1 %p", misfit},
		{"%x = load i32 %i", misfit},
		{"store %p, true", misfit},
		{"storetuple %p, %i, %f count=3 element=4", misfit},
		{"storetuple %p, %i, %p count=2 element=4", misfit},
		{"%x = atomic f32 %p, %f op=add", misfit},
		{"%x = cmpxchg i32 %p, %i, %f", misfit},
		{"memset %p, %i, %i", misfit},
		{"memcopy %p, %p, %f", misfit},
		{"%x = extract i32 %i #0", misfit},
		{"%t = loadtuple tuple %p count=2 element=4\n%x = extract i32 %t #2", misfit},
		{"%t = loadtuple tuple %p count=2 element=4\n%x = extract i64 %t #0", misfit},
		{"%t = call tuple @g(%i)\n%x = extract i32 %t #1", misfit},
		{"%t = call tuple @g(%i)\n%x = freeze tuple %t", "cannot take a tuple"},
		{"%t = call tuple @g(%f)", misfit},
		{"%x = intrinsic i32 @g(%i)", misfit},
		{"check %i", misfit},
		{"return %i\nb:", misfit},
		{"%x = lane f16 %h #2", "invalid immediate"},
		{"%x = alloca local %i #3", "invalid immediate"},
		{"memcopy %p, %p, %i offset=4", "invalid immediate"},
		{"switch %i, 1, 1 -> b, b, b\nb:", "the same case twice"},
		{"switch %i, %i -> b, b\nb:", "no constant"},
		{"branch true -> b\nb:", "needs 2 successors, not 1"},
		{"unreachable", "in the middle of its block"},
		{"barrier\nb:", "is no terminator"},
		{"jump -> a\na:\nb:", "an empty block has edges"},
		{"a:\njump -> a\nb:", "the entry block has predecessors"},
		{"%x = phi i32 []", "is in the entry block"},
		{"a:\njump -> b\nb:\nbarrier\n%x = phi i32 [a: 1]", "follows an instruction that is no phi"},
		{"%x = abs i32 %x", "can run before"},
		{"branch true -> a, b\na:\n%x = abs i32 %i\njump -> b\nb:\nstore %p, %x", "can run before"},
		{"a:\njump -> b\nb:\n%x = phi i32 [a: %x]", "can run before"},
	} {
		text := "func @g(i32) -> {i32 at 0, f32 at 4} imported\nfunc @f(%i: i32, %f: f32, %h: f16x2, %p: global) {\n"
		if _, err := irtext.Parse("t.ir", []byte(text+test.body+"\nreturn\n}")); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.body, err, test.want)
		}
	}
}

const diamond = `func @f(%c: i1, %a: i32) -> i32 {
entry:
	%sum = add i32 %a, 1
	branch %c -> side, join
side:
	jump -> join
join:
	%x = phi i32 [entry: %a, side: %sum]
	return %x
}`

func TestVerifyRejectsCarelessEdits(t *testing.T) {
	const side, join ir.Block = 1, 2
	for want, spoil := range map[string]func(f *ir.Func, sum ir.Value){
		"does not lead back":             func(f *ir.Func, _ ir.Value) { slices.Reverse(f.Blocks[join].Preds) },
		"needs 1 successors, not 2":      func(f *ir.Func, _ ir.Value) { f.AddEdge(side, join) },
		"1 operands for 2 predecessors":  func(f *ir.Func, _ ir.Value) { f.RemoveArg(f.Phis(join)[0], 0) },
		"believes that it is in block 1": func(f *ir.Func, sum ir.Value) { f.Insts[sum].Block = side },
		"is listed twice":                func(f *ir.Func, sum ir.Value) { f.Append(ir.Entry, sum) },
		"cannot be in a block":           func(f *ir.Func, sum ir.Value) { f.Replace(sum, f.Params[1]) },
		"missing, deleted":               func(f *ir.Func, sum ir.Value) { f.Args(sum)[0] = ir.NoValue },
		"stale use count":                func(f *ir.Func, sum ir.Value) { f.Args(sum)[1] = f.Params[1] },
		"malformed const":                func(f *ir.Func, sum ir.Value) { f.Insts[f.Args(sum)[1]].Imm++ },
		"malformed slot":                 func(f *ir.Func, sum ir.Value) { f.Args(sum)[1] = f.Leaf(ir.OpSlot, ir.I32, 0) },
	} {
		f := parse(t, diamond)
		f.Sweep()
		spoil(f, f.Blocks[ir.Entry].Insts[0])
		if err := f.Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestVerifyKeepsUses(t *testing.T) {
	f := parse(t, diamond)
	f.Sweep()
	want := slices.Clone(f.Uses)
	if err := f.Verify(); err != nil || !slices.Equal(f.Uses, want) {
		t.Errorf("got %v and the uses %v, want %v", err, f.Uses, want)
	}
}
