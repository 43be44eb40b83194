package isel

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/legal"
)

const (
	tupleBytes    = 16
	tupleElements = 8
)

var (
	onlyI32   = []ir.Type{ir.I32}
	onlyI64   = []ir.Type{ir.I64}
	onlyF16   = []ir.Type{ir.F16}
	onlyF32   = []ir.Type{ir.F32}
	onlyF64   = []ir.Type{ir.F64}
	wordInts  = []ir.Type{ir.I32, ir.I64}
	wideFloat = []ir.Type{ir.F32, ir.F64}
)

// describeLegality says what selection has instructions for.
func (m *Module) describeLegality() {
	t, all := &m.Legal, ir.Types()
	t.Target, t.TupleBytes, t.TupleElements = m.Target.Name, tupleBytes, tupleElements
	t.SetDefaults()
	for space := range t.EnoughAlign {
		t.EnoughAlign[space] = wordBytes
	}
	if m.Target.Has(chip.Flat) && !m.Mesa { // the HSA runtime turns on unaligned access
		t.EnoughAlign[ir.Global], t.EnoughAlign[ir.Shared] = 1, 1
	}
	t.Set(legal.Legal, all, ir.OpAsm)
	t.Set(legal.Legal, []ir.Type{ir.I8, ir.I16, ir.I32, ir.I64}, ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor)
	t.Set(legal.Legal, wordInts, ir.OpShl, ir.OpLShr, ir.OpAShr)
	t.Set(legal.Legal, onlyI64, ir.OpMulWideU, ir.OpMulWideS)
	t.Set(legal.Legal, onlyI32, ir.OpMulHiU, ir.OpMulHiS, ir.OpUMin, ir.OpUMax, ir.OpSMin, ir.OpSMax, ir.OpAbs, ir.OpFunnelLeft,
		ir.OpFunnelRight, ir.OpLeadingZeros, ir.OpTrailingZeros, ir.OpPopCount, ir.OpByteSwap, ir.OpBitReverse)
	m.describeFloats()
	t.HasAtomic = m.hasFloatAtomic
	for op := range ir.AtomicOp(ir.NumAtomicOps) {
		for _, typ := range wordInts {
			if atomics[op][typ-ir.I32].global.On(chip.GFX900) {
				t.Atomics[op][typ] = legal.Legal
			}
		}
	}
}

func (m *Module) describeFloats() {
	t := &m.Legal
	for op := range ir.Op(len(floatOps)) {
		for typ := ir.F16; typ <= ir.F16x2; typ++ {
			if floatOps[op].of(typ).On(m.Target.Set) {
				t.Ops[op][typ] = legal.Legal
			}
		}
	}
	t.Set(legal.Legal, []ir.Type{ir.F16, ir.F32, ir.F64, ir.F16x2}, ir.OpFNeg, ir.OpFAbs, ir.OpCopySign)
	t.Set(legal.Legal, wideFloat, ir.OpFDiv, ir.OpSqrt, ir.OpFCmp, ir.OpFClass)
	t.Set(legal.Legal, onlyF32, ir.OpExp2, ir.OpLog2, ir.OpRsqrt, ir.OpSin, ir.OpCos)
	if m.Target.Generation > chip.GFX6 {
		t.Set(legal.Legal, onlyF16, ir.OpFCmp, ir.OpFClass)
	}
	t.SetConversions(legal.Expand, onlyF16, onlyF64, ir.OpFExt)
	t.SetConversions(legal.Expand, onlyF64, onlyF16, ir.OpFTrunc)
	t.SetConversions(legal.Expand, wordInts, onlyF16, ir.OpUToF, ir.OpSToF)
	t.SetConversions(legal.Expand, []ir.Type{ir.I8, ir.I16}, []ir.Type{ir.BF16}, ir.OpUToF, ir.OpSToF)
	t.SetConversions(legal.Widen, onlyI64, onlyF32, ir.OpUToF, ir.OpSToF)
	t.SetConversions(legal.Expand, onlyI64, onlyF64, ir.OpUToF, ir.OpSToF)
	t.SetConversions(legal.WidenSource, onlyF16, wordInts, ir.OpFToU, ir.OpFToS)
	t.SetConversions(legal.Expand, wideFloat, onlyI64, ir.OpFToU, ir.OpFToS)
}
