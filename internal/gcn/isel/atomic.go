package isel

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

type atomicOps struct{ global, flat, buffer, shared, sharedReturning isa.Op }

// atomics is indexed by the operation, and by the number of words less one.
var atomics = [ir.NumAtomicOps][2]atomicOps{
	ir.AtomicExchange: {
		{isa.GlobalAtomicSwapB32, isa.FlatAtomicSwapB32, isa.BufferAtomicSwapB32, isa.NoOp, isa.DSStorexchgRtnB32},
		{isa.GlobalAtomicSwapB64, isa.FlatAtomicSwapB64, isa.BufferAtomicSwapB64, isa.NoOp, isa.DSStorexchgRtnB64},
	},
	ir.AtomicAdd: {
		{isa.GlobalAtomicAddU32, isa.FlatAtomicAddU32, isa.BufferAtomicAddU32, isa.DSAddU32, isa.DSAddRtnU32},
		{isa.GlobalAtomicAddU64, isa.FlatAtomicAddU64, isa.BufferAtomicAddU64, isa.DSAddU64, isa.DSAddRtnU64},
	},
	ir.AtomicSub: {
		{isa.GlobalAtomicSubU32, isa.FlatAtomicSubU32, isa.BufferAtomicSubU32, isa.DSSubU32, isa.DSSubRtnU32},
		{isa.GlobalAtomicSubU64, isa.FlatAtomicSubU64, isa.BufferAtomicSubU64, isa.DSSubU64, isa.DSSubRtnU64},
	},
	ir.AtomicAnd: {
		{isa.GlobalAtomicAndB32, isa.FlatAtomicAndB32, isa.BufferAtomicAndB32, isa.DSAndB32, isa.DSAndRtnB32},
		{isa.GlobalAtomicAndB64, isa.FlatAtomicAndB64, isa.BufferAtomicAndB64, isa.DSAndB64, isa.DSAndRtnB64},
	},
	ir.AtomicOr: {
		{isa.GlobalAtomicOrB32, isa.FlatAtomicOrB32, isa.BufferAtomicOrB32, isa.DSOrB32, isa.DSOrRtnB32},
		{isa.GlobalAtomicOrB64, isa.FlatAtomicOrB64, isa.BufferAtomicOrB64, isa.DSOrB64, isa.DSOrRtnB64},
	},
	ir.AtomicXor: {
		{isa.GlobalAtomicXorB32, isa.FlatAtomicXorB32, isa.BufferAtomicXorB32, isa.DSXorB32, isa.DSXorRtnB32},
		{isa.GlobalAtomicXorB64, isa.FlatAtomicXorB64, isa.BufferAtomicXorB64, isa.DSXorB64, isa.DSXorRtnB64},
	},
	ir.AtomicSMin: {
		{isa.GlobalAtomicMinI32, isa.FlatAtomicMinI32, isa.BufferAtomicMinI32, isa.DSMinI32, isa.DSMinRtnI32},
		{isa.GlobalAtomicMinI64, isa.FlatAtomicMinI64, isa.BufferAtomicMinI64, isa.DSMinI64, isa.DSMinRtnI64},
	},
	ir.AtomicSMax: {
		{isa.GlobalAtomicMaxI32, isa.FlatAtomicMaxI32, isa.BufferAtomicMaxI32, isa.DSMaxI32, isa.DSMaxRtnI32},
		{isa.GlobalAtomicMaxI64, isa.FlatAtomicMaxI64, isa.BufferAtomicMaxI64, isa.DSMaxI64, isa.DSMaxRtnI64},
	},
	ir.AtomicUMin: {
		{isa.GlobalAtomicMinU32, isa.FlatAtomicMinU32, isa.BufferAtomicMinU32, isa.DSMinU32, isa.DSMinRtnU32},
		{isa.GlobalAtomicMinU64, isa.FlatAtomicMinU64, isa.BufferAtomicMinU64, isa.DSMinU64, isa.DSMinRtnU64},
	},
	ir.AtomicUMax: {
		{isa.GlobalAtomicMaxU32, isa.FlatAtomicMaxU32, isa.BufferAtomicMaxU32, isa.DSMaxU32, isa.DSMaxRtnU32},
		{isa.GlobalAtomicMaxU64, isa.FlatAtomicMaxU64, isa.BufferAtomicMaxU64, isa.DSMaxU64, isa.DSMaxRtnU64},
	},
	ir.AtomicIncrement: {
		{isa.GlobalAtomicIncU32, isa.FlatAtomicIncU32, isa.BufferAtomicIncU32, isa.DSIncU32, isa.DSIncRtnU32},
		{isa.GlobalAtomicIncU64, isa.FlatAtomicIncU64, isa.BufferAtomicIncU64, isa.DSIncU64, isa.DSIncRtnU64},
	},
	ir.AtomicDecrement: {
		{isa.GlobalAtomicDecU32, isa.FlatAtomicDecU32, isa.BufferAtomicDecU32, isa.DSDecU32, isa.DSDecRtnU32},
		{isa.GlobalAtomicDecU64, isa.FlatAtomicDecU64, isa.BufferAtomicDecU64, isa.DSDecU64, isa.DSDecRtnU64},
	},
}

// floatAtomics is indexed by the operation, from AtomicFAdd on, and by the type: F32, F64 or F16x2.
var floatAtomics = [ir.NumAtomicOps - int(ir.AtomicFAdd)][3]atomicOps{
	{
		{isa.GlobalAtomicAddF32, isa.FlatAtomicAddF32, isa.NoOp, isa.DSAddF32, isa.DSAddRtnF32},
		{isa.GlobalAtomicAddF64, isa.FlatAtomicAddF64, isa.NoOp, isa.DSAddF64, isa.DSAddRtnF64},
		{isa.GlobalAtomicPkAddF16, isa.FlatAtomicPkAddF16, isa.NoOp, isa.DSPkAddF16, isa.DSPkAddRtnF16},
	},
	ir.AtomicMinNum - ir.AtomicFAdd: {
		{isa.GlobalAtomicMinF32, isa.FlatAtomicMinF32, isa.NoOp, isa.DSMinF32, isa.DSMinRtnF32},
		{isa.GlobalAtomicMinF64, isa.FlatAtomicMinF64, isa.NoOp, isa.DSMinF64, isa.DSMinRtnF64},
	},
	ir.AtomicMaxNum - ir.AtomicFAdd: {
		{isa.GlobalAtomicMaxF32, isa.FlatAtomicMaxF32, isa.NoOp, isa.DSMaxF32, isa.DSMaxRtnF32},
		{isa.GlobalAtomicMaxF64, isa.FlatAtomicMaxF64, isa.NoOp, isa.DSMaxF64, isa.DSMaxRtnF64},
	},
}

var bfloatSums = atomicOps{isa.GlobalAtomicPkAddBf16, isa.FlatAtomicPkAddBf16, isa.NoOp, isa.DSPkAddBf16, isa.DSPkAddRtnBf16}

// floatAtomicsFor returns the instructions for an OpAtomic on floating-point values, or nil.
func floatAtomicsFor(in *ir.Inst) *atomicOps {
	switch op := in.Access().AtomicOp(); {
	case op == ir.AtomicAddBFloats:
		return &bfloatSums
	case op.IsFloat() && ir.F32 <= in.Type && in.Type <= ir.F16x2:
		return &floatAtomics[op-ir.AtomicFAdd][in.Type-ir.F32]
	}
	return nil
}

// hasFloatAtomic reports whether one instruction will do, by LLVM's rules. Outside the LDS those fail on the
// host's memory, before CDNA 3 and RDNA 4 on any that is fine-grained, and the older sums flush subnormal numbers.
func (m *Module) hasFloatAtomic(f *ir.Func, in *ir.Inst) bool {
	access, set, ops := in.Access(), m.Target.Set, floatAtomicsFor(in)
	if ops == nil {
		return false
	}
	op, promises := ops.global, access.Promises()
	switch f.Type(in.Args[0]).Space() {
	case ir.Shared:
		return ops.shared.On(set)
	case ir.Generic:
		op = ops.flat
	}
	isNear := access.Scope() != ir.SystemScope || promises&ir.NotRemote != 0
	reaches := promises&ir.CoarseGrained != 0 || isNear && (m.Target.Has(chip.ScopeBits) || m.Target.Has(chip.TemporalHints))
	flushes := op == isa.GlobalAtomicAddF32 && set < chip.GFX942
	return op.On(set) && set != chip.GFX908 && reaches && (!flushes || promises&ir.MayFlush != 0 || f.Has(ir.FlushF32))
}

var exchanges = [2]atomicOps{
	{isa.GlobalAtomicCmpswapB32, isa.FlatAtomicCmpswapB32, isa.BufferAtomicCmpswapB32, isa.DSCmpstRtnB32, isa.DSCmpstoreRtnB32},
	{isa.GlobalAtomicCmpswapB64, isa.FlatAtomicCmpswapB64, isa.BufferAtomicCmpswapB64, isa.DSCmpstRtnB64, isa.DSCmpstoreRtnB64},
}

func (s *Selector) atomic(v ir.Value, in *ir.Inst, kind accessKind) value {
	words, returns := wordsOf(in.Type), s.f.Uses[v] > 0 || kind.access.Ordering().Acquires()
	a, operand := s.addressOf(in.Args[0], kind.access.Offset(), words*wordBytes), s.use(in.Args[1])
	ops := &atomics[kind.access.AtomicOp()][words-1]
	if in.Op == ir.OpCmpXchg {
		ops = &exchanges[words-1]
	} else if floats := floatAtomicsFor(in); floats != nil {
		ops = floats
	}
	if a.unit == sharedUnit {
		return s.sharedAtomic(in, ops, a, kind, returns)
	}
	var data value
	if in.Op == ir.OpCmpXchg {
		data = s.join(mir.Vector, s.use(in.Args[2]), operand)
	} else {
		data = s.inVector(operand)
	}
	access := s.memory([...]isa.Op{globalUnit: ops.global, flatUnit: ops.flat, bufferUnit: ops.buffer}[a.unit], a, kind, data)
	if !returns {
		return value{}
	}
	return s.returnOld(access, words)
}

// returnOld asks an atomic outside the LDS for the words that it found.
func (s *Selector) returnOld(access *mir.Inst, words int) value {
	if s.target.Has(chip.TemporalHints) {
		access.Set(isa.TH, access.Get(isa.TH)|1)
	} else {
		access.Set(isa.GLC, 1)
	}
	format := access.Op.Format(s.target.Set)
	access.Tied = format == isa.MUBUF || format == isa.MIMG
	return s.part(s.loadInto(access, int(isa.OperandSize(s.target, &access.Inst, isa.Dst))), 0, words)
}

func (s *Selector) sharedAtomic(in *ir.Inst, ops *atomicOps, a address, kind accessKind, returns bool) value {
	operand := s.inVector(s.use(in.Args[1]))
	switch {
	case in.Op == ir.OpCmpXchg && s.has(ops.shared): // RDNA 3 turned the operands round
		s.memory(ops.shared, a, kind, operand, s.inVector(s.use(in.Args[2])))
	case in.Op == ir.OpCmpXchg:
		s.memory(ops.sharedReturning, a, kind, s.inVector(s.use(in.Args[2])), operand)
	case returns || ops.shared == isa.NoOp:
		s.memory(ops.sharedReturning, a, kind, operand)
	default:
		s.memory(ops.shared, a, kind, operand)
		return value{}
	}
	return s.loadInto(s.last(), int(operand.Size))
}
