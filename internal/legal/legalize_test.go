package legal_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/legal"
)

// checkOperations tests those of the operations that the table makes the legalizer rewrite.
func checkOperations(t *testing.T, table *legal.Table, operations []irtest.Operation, exhaustive int) {
	t.Helper()
	const samples = 512
	before := irtest.OperationModule(t, operations...)
	after := legalized(t, before, table)
	device, module := load(t, after)
	for i, o := range operations {
		rows := o.Inputs(exhaustive, samples)
		if o.Op == ir.OpFRem { // takes thousands of steps
			rows = rows[:samples/4]
		}
		if len(after.Symbols[i].Func.Body.Insts) != len(before.Symbols[i].Func.Body.Insts) {
			o.Check(t, device, module, rows)
		}
	}
}

func isTest(o irtest.Operation) bool { return o.Op.Info().Shape == ir.ShapeTest }

func TestArithmeticAndConversions(t *testing.T) {
	t.Parallel()
	checkOperations(t, poorTable(), slices.DeleteFunc(irtest.Operations(), isTest), ir.I16.Bits())
}

func TestMissingConditions(t *testing.T) {
	t.Parallel()
	tests := slices.DeleteFunc(irtest.Operations(), func(o irtest.Operation) bool { return !isTest(o) })
	for name, table := range map[string]*legal.Table{
		"greater": greaterTable(),
		"less":    keepConds(poorTable(), []ir.Cond{ir.Equal, ir.Less, ir.Less | ir.Unsigned}, []ir.Cond{ir.Equal, ir.Less}),
		"inverses": keepConds(richTable(),
			[]ir.Cond{ir.NotEqual, ir.LessEqual, ir.LessEqual | ir.Unsigned},
			[]ir.Cond{ir.NotEqual | ir.Unordered, ir.LessEqual | ir.Unordered}),
	} {
		t.Run(name, func(t *testing.T) { checkOperations(t, table, tests, ir.I8.Bits()) })
	}
}

// Rounding twice goes wrong only next to a tie, where random operands seldom fall.
func TestNarrowResultsAreRoundedOnce(t *testing.T) {
	f64, bf16 := ir.F64.FloatBits, ir.BF16.FloatBits
	const tie = 1 + 1.0/256 // between 1 and the next bfloat
	for _, test := range []struct {
		op       ir.Op
		from     ir.Type
		operands [3]uint64
	}{
		{ir.OpFTrunc, ir.F64, [3]uint64{f64(tie) + 1}},
		{ir.OpFTrunc, ir.F64, [3]uint64{f64(-tie-1.0/128) - 1}},
		{ir.OpUToF, ir.I64, [3]uint64{1<<63 | 1<<55 | 1}},
		{ir.OpSToF, ir.I64, [3]uint64{^uint64(1<<62 | 1<<54)}},
		{ir.OpUToF, ir.I32, [3]uint64{1<<31 | 1<<23 | 1}},
		{ir.OpFMA, ir.BF16, [3]uint64{bf16(17), bf16(17), bf16(0x1p-100)}},
		{ir.OpFMA, ir.BF16, [3]uint64{bf16(17), bf16(19), bf16(-0x1p-100)}},
	} {
		o := irtest.Operation{Inst: ir.Inst{Op: test.op, Type: ir.BF16}, Operand: test.from}
		device, module := load(t, legalized(t, irtest.OperationModule(t, o), poorTable()))
		o.Check(t, device, module, slices.Repeat([][3]uint64{test.operands}, len(o.Inputs(0, 1))))
	}
}

func TestWideFunnelShiftsByConstants(t *testing.T) {
	table := richTable()
	table.Set(legal.Expand, []ir.Type{ir.I64}, ir.OpFunnelLeft, ir.OpFunnelRight)
	var body strings.Builder
	body.WriteString("%x = load i64 %p align=8; %y = load i64 %p offset=8 align=8")
	for count := range 130 {
		for i, op := range []ir.Op{ir.OpFunnelLeft, ir.OpFunnelRight} {
			fmt.Fprintf(&body, "; %%v%[1]d = %[2]s i64 %%x, %%y, %[3]d; store %%p, %%v%[1]d offset=%[1]d align=8", 16*count+8*i, op, count)
		}
	}
	checkBody(t, table, body.String())
}

func TestRandomPrograms(t *testing.T) {
	t.Parallel()
	irtest.CheckPass(t, 40, irtest.Options{}, pass(t, greaterTable()))
}

func TestCustomResultIsLegalizedInTurn(t *testing.T) {
	table := greaterTable()
	table.Ops[ir.OpAbs][ir.I32] = legal.Custom
	table.Custom = func(b *ir.Builder, v ir.Value) ir.Value {
		x := b.F.Args(v)[0]
		return b.Select(b.CompareConst(ir.Less, x, 0), b.Neg(x), x)
	}
	isOther := func(o irtest.Operation) bool { return o.Op != ir.OpAbs }
	checkOperations(t, table, slices.DeleteFunc(irtest.Operations(), isOther), ir.I8.Bits())
}

func TestLegalFunctionIsLeftAlone(t *testing.T) {
	f := parse(t, kernel("%x = load i8 %p; %y = add i8 %x, 1; store %p, %y")).Symbols[0].Func.Body
	var legalizer legal.Legalizer
	if legalizer.Run(f, richTable()) || !legalizer.Run(f, poorTable()) || legalizer.Run(f, poorTable()) {
		t.Error("only the first run with the poor table should change the function")
	}
}

func TestUnsupportedInstructionsAreNamed(t *testing.T) {
	table := keepConds(poorTable(), []ir.Cond{ir.Equal}, nil)
	table.Ops[ir.OpSin][ir.F64] = legal.Expand
	table.Ops[ir.OpUDiv][ir.I64] = legal.Unsupported
	table.Ops[ir.OpFClass][ir.F16] = legal.Widen
	table.Ops[ir.OpFence][ir.Void] = legal.Expand
	table.Ops[ir.OpPopCount][ir.I32] = legal.Custom
	table.Custom = func(*ir.Builder, ir.Value) ir.Value { return ir.NoValue }
	table.Atomics[ir.AtomicXor][ir.I64] = legal.Unsupported
	for line, want := range map[string]string{
		"%x = sin f64 undef":                     "sin on f64",
		"%x = udiv i64 undef, 3":                 "udiv on i64",
		"%x = popcount i32 undef":                "popcount on i32",
		"%x = fclass f16 undef #16":              "fclass on f16",
		"%x = icmp lt i32 undef, 1":              "icmp on i32",
		"%x = atomic i64 %p, 1 op=xor align=8":   "atomic xor on i64",
		"%x = load i32 %p align=2 order=acquire": "an atomic access of 4 bytes, aligned to 2,",
		"fence order=seqcst":                     "fence",
	} {
		f := parse(t, kernel(line)).Symbols[0].Func.Body
		err := func() (err error) {
			defer diag.Catch(&err)
			new(legal.Legalizer).Run(f, table)
			return nil
		}()
		if want = "test.ir:4:1: " + want + " is not supported for the test"; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
