package isel

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A unit is a kind of memory instruction.
type unit uint8

const (
	globalUnit unit = iota
	flatUnit
	scratchUnit
	bufferUnit
	sharedUnit
	numUnits
)

// An address is the operands that locate an access.
type address struct {
	unit         unit
	vector, base value
	offset       int32
}

// The last word of a buffer resource for plain global memory: untyped words.
const resourceFormat = 0xf000

// addressOf returns the operands for size bytes at a pointer plus an offset.
func (s *Selector) addressOf(pointer ir.Value, offset int64, size int) address {
	p := s.use(pointer)
	switch s.f.Type(pointer).Space() {
	case ir.Shared:
		reach := int64(1<<16 - size)
		if s.target.Has(chip.LDSLimit) && !s.isNonNegative(pointer) { // it checks the base alone
			return s.anchoredAddress(s.low(p), offset, reach)
		}
		base, rest := s.offsetWord(s.low(p), offset, reach)
		return address{unit: sharedUnit, vector: s.inVector(base), offset: rest}
	case ir.Local:
		return s.scratchAddress(s.low(p), offset, s.isNonNegative(pointer))
	case ir.Generic: // the base alone decides the space
		return address{unit: flatUnit, vector: s.inVector(s.offsetPair(p, offset))}
	}
	return s.globalAddress(pointer, p, offset)
}

// An anchor is a pointer plus an offset that the current block accesses in the LDS, so the sum is not negative.
type anchor struct {
	pointer, sum value
	offset       int64
}

// anchoredAddress adds the whole offset to a pointer, unless that has been done for a lower one.
func (s *Selector) anchoredAddress(p value, offset, reach int64) address {
	a := &s.anchors[int(p.id)%len(s.anchors)]
	if a.pointer != p || offset < a.offset || offset-a.offset > reach {
		sum, _ := s.offsetWord(p, offset, 0)
		*a = anchor{p, s.inVector(sum), offset}
	}
	return address{unit: sharedUnit, vector: a.sum, offset: int32(offset - a.offset)}
}

// isNonNegative reports whether an address in a small space is known not to lie below zero.
func (s *Selector) isNonNegative(pointer ir.Value) bool {
	const reach, largest = 4, 1 << 28
	for range reach {
		in := &s.f.Insts[pointer]
		if in.Op != ir.OpPtrAdd {
			return in.Op == ir.OpSlot || in.Op == ir.OpSymbol
		}
		if s.f.PossibleOnes(in.Args[1]) >= largest {
			return false
		}
		pointer = in.Args[0]
	}
	return false
}

// sharedAlignment returns the alignment that the layout of the LDS gives to an access.
func (s *Selector) sharedAlignment(pointer ir.Value, offset int64) int {
	const reach = 4
	ones := uint64(offset) | tupleBytes
	for range reach {
		switch in := &s.f.Insts[pointer]; in.Op {
		case ir.OpSymbol:
			return 1 << bits.TrailingZeros64(ones|uint64(s.shared[in.Symbol()]))
		case ir.OpPtrAdd:
			pointer, ones = in.Args[0], ones|s.f.PossibleOnes(in.Args[1])
		}
	}
	return 1
}

// offsetWord returns a base and an offset up to reach that add up to p plus offset.
func (s *Selector) offsetWord(p value, offset, reach int64) (base value, rest int32) {
	if p.isConstant() {
		p, offset = word(0), offset+int64(p.bits)
	}
	if offset >= 0 && offset <= reach {
		return p, int32(offset)
	}
	return s.derive(p, offset, func() value { return s.word(ir.OpAdd, p, word(offset)) }), 0
}

func (s *Selector) offsetPair(p value, offset int64) value {
	if offset == 0 {
		return p
	}
	return s.derive(p, offset, func() value { return s.addPairs(p, constant(uint64(offset), 2)) })
}

// offsetWithin returns a base and an offset in a range that add up to p plus offset.
func (s *Selector) offsetWithin(p value, offset, least, limit int64) (base value, rest int32) {
	if least <= offset && offset < limit {
		return p, int32(offset)
	}
	within := offset & (limit - 1) // so that neighbours share the base
	return s.offsetPair(p, offset-within), int32(within)
}

func (s *Selector) scratchAddress(p value, offset int64, isNonNegative bool) address {
	reach := mir.OffsetLimit(s.target) - tupleBytes
	if !isNonNegative && s.target.Generation < chip.GFX12 {
		reach = 0
	}
	base, rest := s.offsetWord(p, offset, reach)
	switch {
	case !s.target.Has(chip.Flat):
		if base.is(0) {
			return address{unit: bufferUnit, base: physical(mir.ScratchResource, 4), offset: rest}
		}
		return address{unit: bufferUnit, vector: s.inVector(base), base: physical(mir.ScratchResource, 4), offset: rest}
	case base.isVector():
		return address{unit: scratchUnit, vector: base, offset: rest}
	case base.is(0) && s.target.Set >= chip.GFX942:
		return address{unit: scratchUnit, offset: rest}
	}
	return address{unit: scratchUnit, base: s.inScalar(base), offset: rest}
}

// globalAddress keeps in scalar registers what all lanes share.
func (s *Selector) globalAddress(pointer ir.Value, p value, offset int64) address {
	limit, isBuffer := mir.OffsetLimit(s.target), !s.target.Has(chip.Flat)
	var index value
	if sum := s.def(pointer); p.isVector() && sum.Op == ir.OpPtrAdd {
		if base, bytes := s.use(sum.Args[0]), s.use(sum.Args[1]); !base.isVector() && (isBuffer || s.high(bytes).is(0)) {
			p, index = base, bytes
		}
		if p.isVector() {
			p = s.stepped(pointer, p)
		} else if isBuffer && !s.high(index).is(0) {
			index = s.stepped(pointer, index)
		}
	}
	if isBuffer {
		p, rest := s.offsetWithin(p, offset, 0, limit)
		if p.isVector() {
			p, index = constant(0, 2), p
		}
		return s.bufferAddress(p, index, rest)
	}
	p, rest := s.offsetWithin(p, offset, -limit, limit)
	if p.isVector() {
		return address{unit: globalUnit, vector: p, offset: rest}
	}
	if !index.Present() {
		index = constant(0, 2)
	}
	return address{unit: globalUnit, vector: s.inVector(s.low(index)), base: s.inScalar(p), offset: rest}
}

func (s *Selector) bufferAddress(base, index value, offset int32) address {
	how, records := toResource, word(-1)
	if index.Present() {
		how, records, index = toAddressResource, value{}, s.inVector(index) // such an access has no range
	}
	derive := s.derive
	if (s.isGiven(base) || base.isConstant()) && s.f.Loops().Depth(s.block) > 0 {
		derive = s.deriveEarly
	}
	resource := derive(base, how, func() value { return s.join(mir.Scalar, base, records, word(resourceFormat)) })
	return address{unit: bufferUnit, vector: index, base: resource, offset: offset}
}

// memory builds an access. Its result, if it has one, is left to the caller.
func (s *Selector) memory(op isa.Op, a address, kind accessKind, data ...value) *mir.Inst {
	in := s.emit(mir.Machine)
	in.Op, in.Imm = op, a.offset
	in.SetOperand(isa.Addr, a.vector.operand())
	in.SetOperand(isa.Base, a.base.operand())
	for i, v := range data {
		in.SetOperand(isa.Data+isa.Slot(i), v.operand())
	}
	if a.unit == bufferUnit {
		in.SetOperand(isa.SOffset, mir.Physical(isa.Zero, 1))
		in.Set(isa.OffEn, a.vector.Size&1)
		in.Set(isa.Addr64, a.vector.Size/2)
	}
	in.Space, in.Flags, in.Access = kind.space, kind.flags, kind.access
	return in
}

// Tags are the upper words of generic pointers to shared and private memory, on a chip without
// flat instructions. No global address has them.
const (
	SharedTag = -1 << 16
	LocalTag  = -2 << 16
)

// aperture returns the upper word of a generic pointer into a small space.
func (s *Selector) aperture(space ir.Space) value {
	reg, tag := isa.SharedBase, int64(SharedTag)
	if space == ir.Local {
		reg, tag = isa.PrivateBase, LocalTag
	}
	if !s.target.Has(chip.Flat) {
		return word(tag)
	}
	return s.high(s.derive(physical(reg, 2), toScalarBank, func() value { return s.scalar(isa.SMovB64, physical(reg, 2)) }))
}

// spaceCast relies on every pointer of two words being a generic address. In LLVM's IR for AMD, the
// null pointer of a small space has all bits set.
func (s *Selector) spaceCast(in *ir.Inst) value {
	from, p := s.f.Type(in.Args[0]), s.use(in.Args[0])
	if from.Bits() == in.Type.Bits() {
		return p
	}
	result, null, newNull := s.low(p), constant(0, 2), word(-1)
	if from.Bits() == wordBits {
		if space := from.Space(); space != ir.Shared && space != ir.Local {
			s.failf("32-bit pointers to %s memory are not supported for %s", space, s.target.Name)
		}
		result, null, newNull = s.pair(p, s.aperture(from.Space())), newNull, null
	}
	if s.f.Module.Arch == "" || s.isNonNegative(in.Args[0]) {
		return result
	}
	isNull := s.compare(ir.Equal, p, null)
	if p.isVector() {
		return s.choose(isNull, newNull, result)
	}
	s.onMasks(isa.SAndB32, isNull, s.exec())
	return s.selectBySCC(newNull, result)
}

// leaf returns a value that belongs to no block.
func (s *Selector) leaf(in *ir.Inst) value {
	var offset value
	switch {
	case in.Type == ir.I1:
		return s.maskOf(in.Op == ir.OpConst && in.Imm != 0)
	case in.Op == ir.OpConst:
		return constant(in.Imm, wordsOf(in.Type))
	case in.Op == ir.OpUndef:
		return constant(0, wordsOf(in.Type))
	case in.Op == ir.OpSlot:
		offset = s.slotAddress(int(in.Imm))
	case s.f.Module.Symbols[in.Symbol()].IsShared():
		offset = word(int64(s.shared[in.Symbol()]))
	default:
		return s.symbolAddress(in.Symbol())
	}
	if in.Type.Bits() == wordBits {
		return offset
	}
	if in.Op == ir.OpSlot {
		return s.pair(offset, s.aperture(ir.Local))
	}
	return s.pair(offset, s.aperture(ir.Shared))
}

// slotAddress rounds up the address of a slot that needs more alignment than the stack has.
func (s *Selector) slotAddress(i int) value {
	if align := s.f.Slots[i].Align; align > mir.StackAlign && !s.out.IsKernel() {
		rough := s.frameAddress(s.slots[i] + align - 1)
		return s.derive(rough, toAligned, func() value { return s.word(ir.OpAnd, rough, word(int64(-align))) })
	}
	return s.frameAddress(s.slots[i])
}

func (s *Selector) frameAddress(offset int) value {
	if s.out.IsKernel() {
		return word(int64(offset))
	}
	stack := physical(mir.StackPointer, 1)
	return s.derive(stack, int64(offset), func() value { return s.scalar(isa.SAddI32, stack, word(int64(offset))) })
}

func (s *Selector) symbolAddress(id ir.SymbolID) value {
	return s.derive(value{}, int64(id), func() value {
		result, in := s.out.NewValue(mir.Scalar, 2), s.emit(mir.Address)
		in.Symbol, in.Defs = id, s.out.NewList(result)
		if mir.IsInOffsetTable(&s.f.Module.Symbols[id]) {
			return s.scalarWords(register(result), 0, 2, neverWritten)
		}
		return register(result)
	})
}
