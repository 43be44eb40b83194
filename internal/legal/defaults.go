package legal

import "github.com/heddle-gpu/heddle/internal/ir"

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

// SetDefaults describes a machine of 32-bit words that moves, compares and converts values, and has
// no arithmetic. A target goes on to say what else it has, and what of this it lacks.
func (t *Table) SetDefaults() {
	all := ir.Types()
	t.setFallbacks(all)
	t.setDefaultConversions(all)
	t.Set(Legal, all,
		ir.OpPhi, ir.OpExtract, ir.OpFreeze, ir.OpSelect, ir.OpPack, ir.OpLane, ir.OpPtrAdd, ir.OpSpaceCast,
		ir.OpLoad, ir.OpLoadTuple, ir.OpStore, ir.OpStoreTuple, ir.OpFence, ir.OpCmpXchg,
		ir.OpSpecial, ir.OpBarrier, ir.OpShuffle, ir.OpBallot, ir.OpCall, ir.OpIntrinsic, ir.OpIntrinsicEffect,
		ir.OpCheck, ir.OpTrap, ir.OpDebugLabel, ir.OpDebugPos,
		ir.OpJump, ir.OpBranch, ir.OpSwitch, ir.OpReturn, ir.OpExit, ir.OpUnreachable, ir.OpICmp)
	t.Set(Expand, boolType, ir.OpSelect)
	t.Set(Widen, narrowInts, ir.OpSwitch, ir.OpICmp)
	t.Set(Legal, boolType, ir.OpAnd, ir.OpOr, ir.OpXor)
	for _, typ := range all {
		t.MissingConds[typ] = 1<<ir.Never | 1<<(ir.Ordered|ir.Unordered)
		if !typ.IsFloat() {
			t.MissingConds[typ] |= 1<<ir.Ordered | 1<<ir.Unsigned
		}
		fallback := Expand
		if typ.Bits() < wordBits {
			fallback, t.Ops[ir.OpCmpXchg][typ] = Widen, Widen
		}
		for op := range t.Atomics {
			t.Atomics[op][typ] = fallback
		}
	}
}

func (t *Table) setFallbacks(all []ir.Type) {
	for op := range ir.Op(ir.NumOps) {
		switch op.Info().Shape {
		case ir.ShapeInt:
			t.Set(Widen, narrowInts, op)
			t.Set(Expand, wordInts, op)
		case ir.ShapeFloat:
			t.Set(Widen, shortFloats, op)
			t.Set(Expand, wordFloats, op)
			t.Ops[op][ir.F16x2] = Split
		}
	}
	t.Set(Widen, shortFloats, ir.OpFCmp)
	t.Set(Expand, shortFloats, ir.OpFNeg, ir.OpFAbs, ir.OpCopySign, ir.OpFMulAdd)
	t.Set(Expand, allFloats, ir.OpFClass)
	t.Set(Expand, all, ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet, ir.OpMulWideU, ir.OpMulWideS, ir.OpIndexU, ir.OpIndexS)
}

func (t *Table) setDefaultConversions(all []ir.Type) {
	t.SetConversions(Legal, all, all, ir.OpBitcast, ir.OpZExt, ir.OpSExt, ir.OpTrunc)
	t.SetConversions(Expand, boolType, allInts, ir.OpZExt, ir.OpSExt)
	t.SetConversions(Expand, allInts, boolType, ir.OpTrunc)

	t.SetConversions(Legal, ieeeFloats, ieeeFloats, ir.OpFExt, ir.OpFTrunc)
	t.SetConversions(Expand, bfloatType, wordFloats, ir.OpFExt)
	t.SetConversions(Expand, wordFloats, bfloatType, ir.OpFTrunc)

	t.SetConversions(Legal, wordInts, ieeeFloats, ir.OpUToF, ir.OpSToF)
	t.SetConversions(Widen, wordInts, bfloatType, ir.OpUToF, ir.OpSToF)
	t.SetConversions(WidenSource, shortInts, allFloats, ir.OpUToF, ir.OpSToF)
	t.SetConversions(Expand, boolType, allFloats, ir.OpUToF, ir.OpSToF)

	t.SetConversions(Legal, ieeeFloats, wordInts, ir.OpFToU, ir.OpFToS)
	t.SetConversions(Widen, ieeeFloats, narrowInts, ir.OpFToU, ir.OpFToS)
	t.SetConversions(WidenSource, bfloatType, allInts, ir.OpFToU, ir.OpFToS)
}
