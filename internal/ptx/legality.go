package ptx

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/legal"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// The widest access that every target has.
const (
	tupleBytes    = 16
	tupleElements = 4
)

var (
	boolType    = []ir.Type{ir.I1}
	shortInts   = []ir.Type{ir.I8, ir.I16}
	narrowInts  = []ir.Type{ir.I1, ir.I8, ir.I16}
	wordInts    = []ir.Type{ir.I32, ir.I64}
	allInts     = []ir.Type{ir.I1, ir.I8, ir.I16, ir.I32, ir.I64}
	bfloatType  = []ir.Type{ir.BF16}
	shortFloats = []ir.Type{ir.F16, ir.BF16}
	wordFloats  = []ir.Type{ir.F32, ir.F64}
	ieeeFloats  = []ir.Type{ir.F16, ir.F32, ir.F64}
	allFloats   = []ir.Type{ir.F16, ir.BF16, ir.F32, ir.F64}
)

// describeLegality fills in the legalizer's table: first what to do where there is no instruction,
// and then, as Legal, whatever the selection table has an instruction for.
func (m *Module) describeLegality() {
	t, all := &m.legal, ir.Types()
	t.Target, t.TupleBytes, t.TupleElements = m.target.Name, tupleBytes, tupleElements
	describeFallbacks(t)
	m.describeConversions()
	m.describeAtomics()
	t.Set(legal.Legal, all,
		ir.OpPhi, ir.OpExtract, ir.OpFreeze, ir.OpSelect, ir.OpPack, ir.OpLane, ir.OpPtrAdd, ir.OpSpaceCast,
		ir.OpLoad, ir.OpLoadTuple, ir.OpStore, ir.OpStoreTuple, ir.OpFence, ir.OpAlloca, ir.OpStackSave, ir.OpStackRestore,
		ir.OpSpecial, ir.OpBarrier, ir.OpShuffle, ir.OpBallot, ir.OpCall, ir.OpIntrinsic, ir.OpIntrinsicEffect,
		ir.OpCheck, ir.OpTrap, ir.OpDebugLabel, ir.OpDebugPos,
		ir.OpJump, ir.OpBranch, ir.OpSwitch, ir.OpReturn, ir.OpExit, ir.OpUnreachable, ir.OpICmp)
	t.Set(legal.Legal, append(all[ir.Tuple+1:], ir.I64), ir.OpIndexU, ir.OpIndexS)
	t.Set(legal.Expand, boolType, ir.OpSelect)
	t.Set(legal.Widen, narrowInts, ir.OpSwitch, ir.OpICmp)
	t.Set(legal.Legal, boolType, ir.OpAnd, ir.OpOr, ir.OpXor)
	t.Set(legal.Legal, shortInts, ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpMulAdd, ir.OpAnd, ir.OpOr, ir.OpXor)
	for op := range selections {
		for _, typ := range all[ir.I32 : ir.F16x2+1] {
			if instruction, suffix, ok := selections[op].choose(typ); ok && m.target.Has(instruction, suffix) {
				t.Ops[op][typ] = legal.Legal
			}
		}
	}
	t.Ops[ir.OpMulWideU][ir.I32], t.Ops[ir.OpMulWideS][ir.I32] = legal.Expand, legal.Expand
	t.Ops[ir.OpMulWideU][ir.I64], t.Ops[ir.OpMulWideS][ir.I64] = legal.Legal, legal.Legal
	for _, typ := range all {
		t.MissingConds[typ] = 1<<ir.Never | 1<<(ir.Ordered|ir.Unordered)
		if !typ.IsFloat() {
			t.MissingConds[typ] |= 1<<ir.Ordered | 1<<ir.Unsigned
		}
	}
}

func describeFallbacks(t *legal.Table) {
	for op := range ir.Op(ir.NumOps) {
		switch op.Info().Shape {
		case ir.ShapeInt:
			t.Set(legal.Widen, narrowInts, op)
			t.Set(legal.Expand, wordInts, op)
		case ir.ShapeFloat:
			t.Set(legal.Widen, shortFloats, op)
			t.Set(legal.Expand, wordFloats, op)
			t.Ops[op][ir.F16x2] = legal.Split
		}
	}
	t.Set(legal.Widen, shortFloats, ir.OpFCmp)
	t.Set(legal.Expand, shortFloats, ir.OpFNeg, ir.OpFAbs, ir.OpCopySign, ir.OpFMulAdd)
	t.Set(legal.Expand, allFloats, ir.OpFClass)
	t.Set(legal.Expand, ir.Types(), ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet, ir.OpMulWideU, ir.OpMulWideS)
}

func (m *Module) describeConversions() {
	t, all := &m.legal, ir.Types()
	t.SetConversions(legal.Legal, all, all, ir.OpBitcast, ir.OpZExt, ir.OpSExt, ir.OpTrunc)
	t.SetConversions(legal.Expand, boolType, allInts, ir.OpZExt, ir.OpSExt)
	t.SetConversions(legal.Expand, allInts, boolType, ir.OpTrunc)

	t.SetConversions(legal.Legal, ieeeFloats, ieeeFloats, ir.OpFExt, ir.OpFTrunc)
	t.SetConversions(legal.Expand, bfloatType, wordFloats, ir.OpFExt)
	t.SetConversions(legal.Expand, wordFloats, bfloatType, ir.OpFTrunc)
	if m.target.Has(isa.CvtToBFloat, isa.F32) {
		t.SetConversions(legal.Legal, wordFloats[:1], bfloatType, ir.OpFTrunc)
	}

	t.SetConversions(legal.Legal, wordInts, ieeeFloats, ir.OpUToF, ir.OpSToF)
	t.SetConversions(legal.Widen, wordInts, bfloatType, ir.OpUToF, ir.OpSToF)
	t.SetConversions(legal.WidenSource, shortInts, allFloats, ir.OpUToF, ir.OpSToF)
	t.SetConversions(legal.Expand, boolType, allFloats, ir.OpUToF, ir.OpSToF)

	t.SetConversions(legal.Legal, ieeeFloats, wordInts, ir.OpFToU, ir.OpFToS)
	t.SetConversions(legal.Widen, ieeeFloats, narrowInts, ir.OpFToU, ir.OpFToS)
	t.SetConversions(legal.WidenSource, bfloatType, allInts, ir.OpFToU, ir.OpFToS)
}

func (m *Module) describeAtomics() {
	t, all := &m.legal, ir.Types()
	for _, typ := range all {
		fallback := legal.Expand
		t.Ops[ir.OpCmpXchg][typ] = legal.Legal
		if typ.Bits() < 32 {
			fallback, t.Ops[ir.OpCmpXchg][typ] = legal.Widen, legal.Widen
		}
		for op := range ir.AtomicOp(ir.NumAtomicOps) {
			t.Atomics[op][typ] = fallback
			if instruction, suffix, _ := chooseAtomic(op, typ); suffix != isa.Untyped && m.target.Has(instruction, suffix) {
				t.Atomics[op][typ] = legal.Legal
			}
		}
	}
}
