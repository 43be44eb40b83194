package isel

// The IR splits a vector of halves into scalars. This file lets neighbours go on sharing a register:
// through phis, from loads, and where they are put together again.

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// uncast looks through changes of type.
func (s *Selector) uncast(v ir.Value) ir.Value {
	for s.f.Op(v) == ir.OpBitcast {
		v = s.f.Insts[v].Args[0]
	}
	return v
}

// areHalves reports whether two values of 16 bits are likely to be the halves of one register.
func (s *Selector) areHalves(low, high ir.Value) bool {
	low, high = s.uncast(low), s.uncast(high)
	switch first, second := &s.f.Insts[low], &s.f.Insts[high]; {
	case first.Op != second.Op:
	case first.Op == ir.OpLane || first.Op == ir.OpExtract:
		return first.Args[0] == second.Args[0] && first.Imm%2 == 0 && second.Imm == first.Imm+1
	case first.Op == ir.OpTrunc:
		shift := &s.f.Insts[second.Args[0]]
		return shift.Op == ir.OpLShr && shift.Args[0] == first.Args[0] && s.f.IsConst(shift.Args[1], halfBits)
	case first.Op == ir.OpLoad:
		s.pairLoads(low, high)
		return s.values[high].lower == low
	case first.Op == ir.OpPhi:
		return s.values[high].lower == low
	}
	return false
}

// sharesPhi reports whether a phi does best in the upper half of the one before it.
func (s *Selector) sharesPhi(low, high ir.Value) bool {
	if t := s.f.Type(high); low == ir.NoValue || t.Size() != halfBytes || t != s.f.Type(low) ||
		s.values[low].lower != ir.NoValue || !s.values[low].isVector() || !t.IsFloat() && !s.divergence.IsDivergent(high, s.f.Insts[high].Block) {
		return false
	}
	for i, arg := range s.f.Args(low) {
		if s.areHalves(arg, s.f.Args(high)[i]) {
			return true
		}
	}
	return false
}

// pairLoads lets the second of two neighbours in a vector be loaded into the register of the first.
func (s *Selector) pairLoads(low, high ir.Value) {
	low, high = s.uncast(low), s.uncast(high)
	first, second := &s.f.Insts[low], &s.f.Insts[high]
	isFree := func(v ir.Value) bool {
		return s.values[v].lower == ir.NoValue && s.values[v].upper == ir.NoValue && !s.divergence.IsCarried(v)
	}
	isShared := func(load *ir.Inst) bool { return s.f.Type(load.Args[0]).Space() == ir.Shared }
	if first.Op == ir.OpLoad && second.Op == ir.OpLoad && first.Type.Size() == halfBytes && second.Type.Size() == halfBytes &&
		low != high && first.Block == second.Block && isFree(low) && isFree(high) && isShared(first) && isShared(second) &&
		s.has(isa.DSLoadU16D16Hi) && !s.target.Has(chip.SRAMECC) { // with which it would clear the other half
		s.values[high].lower, s.values[low].upper = low, high
	}
}

// noteNeighbours pairs the loads that an instruction puts side by side.
func (s *Selector) noteNeighbours(v ir.Value, in *ir.Inst) {
	switch in.Op {
	case ir.OpOr:
		if low, high := s.concatenated(in, halfBytes); low != ir.NoValue {
			s.pairLoads(low, high)
		}
	case ir.OpPack:
		s.pairLoads(in.Args[0], in.Args[1])
	default:
		parts := s.f.Args(v)
		for _, param := range s.f.CallSignature(v).Params {
			for i := 1; i < len(param.Parts) && param.Parts[i].Type.Size() == halfBytes; i += 2 {
				s.pairLoads(parts[i-1], parts[i])
			}
			parts = parts[len(param.Parts):]
		}
	}
}

// loadHalf serves a load that pairLoads has chosen, unless it is a plain one of the lower half. The second
// of a pair gives both their final values.
func (s *Selector) loadHalf(v, pointer ir.Value, kind accessKind) value {
	own := &s.values[v]
	op, other := isa.DSLoadU16D16Hi, &s.values[own.lower]
	if own.upper != ir.NoValue {
		op, other = isa.DSLoadU16D16, &s.values[own.upper]
	}
	var old mir.Operand
	switch from := s.originOf(other.value); {
	case own.upper != ir.NoValue && from.at != halfBytes, other.Present() && !other.isVector():
		return value{}
	case own.upper != ir.NoValue:
		old = s.whole(mir.Vector, from.word)
	case other.Present():
		old = s.whole(mir.Vector, other.value)
	}
	in := s.memory(op, s.addressOf(pointer, kind.access.Offset(), halfBytes), kind)
	in.Merge(old)
	low := s.loadInto(in, 1)
	high := s.shiftedBytes(low, halfBytes)
	if own.upper != ir.NoValue {
		other.value, own.extension = high, ir.OpNone
		return low
	}
	if own.extension = ir.OpZExt; old.Present() {
		other.value, other.extension = low, ir.OpNone
	}
	return high
}

// placed returns the integer of size bytes that v is, once it is extended and moved up by some bytes.
func (s *Selector) placed(v ir.Value, size, bytes int) ir.Value {
	if in := &s.f.Insts[v]; bytes > 0 {
		if in.Op != ir.OpShl || !s.f.IsConst(in.Args[1], int64(8*bytes)) {
			return ir.NoValue
		}
		v = in.Args[0]
	}
	if in := &s.f.Insts[v]; in.Op == ir.OpZExt && s.f.Type(in.Args[0]).Bits() == 8*size {
		return in.Args[0]
	}
	return ir.NoValue
}

// concatenated returns the two values of size bytes that an OpOr puts side by side, or NoValue.
func (s *Selector) concatenated(or *ir.Inst, size int) (low, high ir.Value) {
	for i := 0; i < 2 && or.Op == ir.OpOr && or.Type.Size() >= 2*size; i++ {
		if low, high = s.placed(or.Args[i], size, 0), s.placed(or.Args[1-i], size, size); low != ir.NoValue && high != ir.NoValue {
			return low, high
		}
	}
	return ir.NoValue, ir.NoValue
}

// sourceOfBits returns the narrow integer that is the low bits of a pair which was put together from several, or NoValue.
func (s *Selector) sourceOfBits(v ir.Value, t ir.Type) ir.Value {
	const reach = 8
	at := 0
	for i := 0; i < reach && t.Size() < wordBytes && s.f.Type(v) == ir.I64 && 0 <= at && at+t.Bits() <= ir.I64.Bits(); i++ {
		switch in := s.def(v); {
		case in.Op == ir.OpZExt && at == 0 && s.f.Type(in.Args[0]) == t:
			return in.Args[0]
		case in.Op == ir.OpOr && s.f.PossibleOnes(in.Args[1])>>at&t.Mask() == 0:
			v = in.Args[0]
		case in.Op == ir.OpOr && s.f.PossibleOnes(in.Args[0])>>at&t.Mask() == 0:
			v = in.Args[1]
		case in.Op == ir.OpLShr && s.f.Op(in.Args[1]) == ir.OpConst:
			v, at = in.Args[0], at+int(s.shiftCount(in.Args[1], 2*wordBits).bits)
		case in.Op == ir.OpShl && s.f.Op(in.Args[1]) == ir.OpConst:
			v, at = in.Args[0], at-int(s.shiftCount(in.Args[1], 2*wordBits).bits)
		default:
			return ir.NoValue
		}
	}
	return ir.NoValue
}

// regathered serves an OpOr that makes a word of two halves or four bytes.
func (s *Selector) regathered(or *ir.Inst) value {
	if or.Type != ir.I32 || !s.has(isa.VPermB32) {
		return value{}
	}
	if low, high := s.concatenated(or, halfBytes); low != ir.NoValue {
		return s.pack(halfBytes, s.use(low), s.use(high))
	}
	var bytes [wordBytes]ir.Value
	for at := wordBytes - 1; at >= halfBytes; at-- {
		top := 0
		if bytes[at] = s.placed(or.Args[0], 1, at); bytes[at] == ir.NoValue {
			top, bytes[at] = 1, s.placed(or.Args[1], 1, at)
		}
		if or = &s.f.Insts[or.Args[1-top]]; bytes[at] == ir.NoValue || or.Op != ir.OpOr {
			return value{}
		}
	}
	if bytes[0], bytes[1] = s.concatenated(or, 1); bytes[0] == ir.NoValue {
		return value{}
	}
	return s.pack(halfBytes, s.pack(1, s.use(bytes[0]), s.use(bytes[1])), s.pack(1, s.use(bytes[2]), s.use(bytes[3])))
}

// inUpperHalf shifts a word up by 16 bits, which is how a BF16 becomes an F32.
func (s *Selector) inUpperHalf(v ir.Value) value {
	if in := s.def(v); in.Op == ir.OpZExt && s.f.Type(in.Args[0]) == ir.I16 {
		v = in.Args[0]
	}
	if from := s.originOf(s.use(v)); from.at == halfBytes {
		return s.word(ir.OpAnd, from.word, word(-1<<halfBits))
	}
	return s.word(ir.OpShl, s.use(v), word(halfBits))
}

// widenHalf converts an F16, from the upper half of a register if that is where it came from.
func (s *Selector) widenHalf(x value) value {
	from := s.originOf(x)
	switch from.word.Mods = x.Mods; {
	case from.at != halfBytes:
	case s.target.Has(chip.Halves):
		from.word.Mods |= isa.High
		return s.vector(isa.VCvtF32F16, from.word)
	case s.target.Has(chip.SDWA):
		result := s.machine(isa.VCvtF32F16, isa.SDWA, []value{from.word})
		s.last().Set(isa.DstSel, isa.SelDword)
		s.last().Set(isa.Src0Sel, isa.SelWord1)
		return result
	}
	return s.vector(isa.VCvtF32F16, x)
}

// upperStores is indexed by unit.
var upperStores = [numUnits]isa.Op{
	isa.GlobalStoreD16HiB16, isa.FlatStoreD16HiB16, isa.ScratchStoreD16HiB16, isa.BufferStoreD16HiB16, isa.DSStoreB16D16Hi,
}
