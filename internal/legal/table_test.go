package legal_test

import (
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/legal"
)

var (
	boolType    = []ir.Type{ir.I1}
	narrowInts  = []ir.Type{ir.I1, ir.I8, ir.I16}
	wordInts    = []ir.Type{ir.I32, ir.I64}
	shortFloats = []ir.Type{ir.F16, ir.BF16}
	wordFloats  = []ir.Type{ir.F32, ir.F64}
	bfloatType  = []ir.Type{ir.BF16}
	conversions = []ir.Op{ir.OpZExt, ir.OpSExt, ir.OpTrunc, ir.OpFExt, ir.OpFTrunc, ir.OpFToU, ir.OpFToS, ir.OpUToF, ir.OpSToF, ir.OpBitcast}
)

// richTable has everything, but only aligned.
func richTable() *legal.Table {
	table, all := &legal.Table{Target: "the test", TupleBytes: 16, TupleElements: 4}, ir.Types()
	for op := range ir.Op(ir.NumOps) {
		table.Set(legal.Legal, all, op)
	}
	table.SetConversions(legal.Legal, all, all, conversions...)
	for op := range table.Atomics {
		copy(table.Atomics[op][:], table.Ops[ir.OpAtomic][:])
	}
	return table
}

// poorTable lacks all that the legalizer can make.
func poorTable() *legal.Table {
	table, all := richTable(), ir.Types()
	for op := range ir.Op(ir.NumOps) {
		switch op.Info().Shape {
		case ir.ShapeInt:
			table.Set(legal.Widen, narrowInts, op)
		case ir.ShapeFloat:
			table.Set(legal.Widen, shortFloats, op)
			table.Ops[op][ir.F16x2] = legal.Split
		}
	}
	table.Set(legal.Legal, boolType, ir.OpAnd, ir.OpOr, ir.OpXor)
	table.Set(legal.Widen, narrowInts, ir.OpICmp, ir.OpSwitch)
	table.Set(legal.Widen, shortFloats, ir.OpFCmp)
	table.Set(legal.Expand, boolType, ir.OpSelect)
	table.Set(legal.Expand, wordInts,
		ir.OpMulAdd, ir.OpUAddSat, ir.OpUSubSat, ir.OpSAddSat, ir.OpSSubSat, ir.OpTrailingZeros, ir.OpFunnelLeft, ir.OpFunnelRight)
	table.Ops[ir.OpByteSwap][ir.I64] = legal.Expand
	table.Set(legal.Expand, wordFloats, ir.OpRoundAway, ir.OpMinimum, ir.OpMaximum, ir.OpFRem)
	table.Set(legal.Expand, all[ir.F16:ir.F16x2], ir.OpFNeg, ir.OpFAbs, ir.OpCopySign, ir.OpFMulAdd, ir.OpFClass)
	table.Set(legal.Expand, all, ir.OpMulWideU, ir.OpMulWideS, ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet)
	removeConversions(table)
	removeAtomics(table)
	return table
}

func removeConversions(table *legal.Table) {
	all := ir.Types()
	table.SetConversions(legal.Widen, all, narrowInts, ir.OpFToU, ir.OpFToS)
	table.SetConversions(legal.WidenSource, shortFloats, all, ir.OpFToU, ir.OpFToS)
	table.SetConversions(legal.Widen, wordInts, shortFloats, ir.OpUToF, ir.OpSToF)
	table.SetConversions(legal.WidenSource, narrowInts, all, ir.OpUToF, ir.OpSToF)
	table.SetConversions(legal.Expand, boolType, all, ir.OpZExt, ir.OpSExt, ir.OpUToF, ir.OpSToF)
	table.SetConversions(legal.Expand, all, boolType, ir.OpTrunc)
	table.SetConversions(legal.Expand, bfloatType, wordFloats, ir.OpFExt)
	table.SetConversions(legal.Expand, wordFloats, bfloatType, ir.OpFTrunc)
}

// removeAtomics leaves only the comparing exchange of whole words.
func removeAtomics(table *legal.Table) {
	for _, t := range ir.Types() {
		action := legal.Expand
		if t.Bits() < ir.I32.Bits() {
			action, table.Ops[ir.OpCmpXchg][t] = legal.Widen, legal.Widen
		}
		for op := range table.Atomics {
			table.Atomics[op][t] = action
		}
	}
}

// keepConds leaves a table only the given conditions.
func keepConds(table *legal.Table, ints, floats []ir.Cond) *legal.Table {
	for _, t := range ir.Types() {
		conds := ints
		if t.IsFloat() {
			conds = floats
		}
		table.MissingConds[t] = 1<<ir.NumConds - 1
		for _, cond := range conds {
			table.MissingConds[t] &^= 1 << cond
		}
	}
	return table
}

// greaterTable compares as R600 does.
func greaterTable() *legal.Table {
	return keepConds(poorTable(),
		[]ir.Cond{ir.Equal, ir.NotEqual, ir.Greater, ir.GreaterEqual, ir.Greater | ir.Unsigned, ir.GreaterEqual | ir.Unsigned},
		[]ir.Cond{ir.Equal, ir.NotEqual | ir.Unordered, ir.Greater, ir.GreaterEqual})
}

// pass returns the legalizer as a pass, which also checks that only what the table has is left.
func pass(t *testing.T, table *legal.Table) func(*ir.Func) {
	var legalizer legal.Legalizer
	return func(f *ir.Func) {
		legalizer.Run(f, table)
		for _, block := range f.Blocks {
			for _, v := range block.Insts {
				if in := &f.Insts[v]; isLeftOver(table, f, in) {
					t.Errorf("%s is left with %s %s", f.Symbol().Name, in.Op, in.Type)
				}
			}
		}
	}
}

func isLeftOver(table *legal.Table, f *ir.Func, in *ir.Inst) bool {
	switch {
	case in.Op == ir.OpAtomic:
		return table.Atomics[in.Access().AtomicOp()][in.Type] != legal.Legal
	case in.Op == ir.OpLoad:
		return in.Access().Align() < in.Type.Size() && table.EnoughAlign[ir.Global] == 0
	case in.Op.Info().Shape == ir.ShapeTest:
		operand := f.Type(in.Args[0])
		return !table.IsLegal(in.Op, operand) || in.Op != ir.OpFClass && table.MissingConds[operand]>>in.Cond()&1 != 0
	}
	return !table.IsLegal(in.Op, in.Type)
}

func legalized(t *testing.T, m *ir.Module, table *legal.Table) *ir.Module {
	t.Helper()
	m, err := irtest.Transform(m, pass(t, table))
	check(t, err)
	return m
}

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := irtext.Parse("test.ir", []byte(text))
	check(t, err)
	return m
}

func load(t *testing.T, m *ir.Module) (driver.Device, driver.Module) {
	t.Helper()
	device := new(interp.Device)
	module, err := device.LoadModule(m)
	check(t, err)
	return device, module
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
