package isel

// Accesses through a buffer resource, and copies to shared memory.

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// bufferReach bounds the offset that every chip can hold in a buffer instruction.
const bufferReach = 1 << 12

// A bufferPlace is the operands that locate a buffer access.
type bufferPlace struct {
	address
	scalarOffset        value
	hasIndex, hasOffset bool
}

func (s *Selector) varyingDescriptors() (varying map[ir.Value][]int) {
	c := &s.invocation
	for _, b := range s.shape.Order {
		for _, v := range s.f.Blocks[b].Insts {
			if row := s.intrinsicOf(v); row == nil || !strings.ContainsRune(row.args, roleResource) || !c.invoke(s.f, v, row) {
				continue
			}
			index := 0
			for i, parts := range c.parts {
				for _, part := range parts {
					if (c.args[i] == roleResource || c.args[i] == roleOffset) && s.divergence.IsDivergent(part, b) {
						if varying == nil {
							varying = map[ir.Value][]int{}
						}
						varying[v] = append(varying[v], index)
					}
					index++
				}
			}
		}
	}
	return varying
}

// withoutOffset parts a word or a pointer from a constant that was added to it.
func (s *Selector) withoutOffset(v ir.Value) (base ir.Value, offset int64) {
	if in := s.def(v); in.Op == ir.OpAdd || in.Op == ir.OpPtrAdd || in.Op == ir.OpOr && in.Flags.Has(ir.Disjoint) {
		if bits, ok := s.f.ConstBits(in.Args[1]); ok {
			return in.Args[0], s.f.Type(in.Args[1]).Signed(bits)
		}
	}
	return v, 0
}

// placeInBuffer reads a call's resource, and the index and the two offsets that end at its roleOffset.
func (s *Selector) placeInBuffer(c *invocation, foldsOffset bool) (place bufferPlace, ok bool) {
	resource, last := c.parts[strings.IndexByte(c.args, roleResource)], strings.IndexByte(c.args, roleOffset)
	place.unit, place.scalarOffset, place.hasIndex = bufferUnit, word(0), strings.Contains(c.args, "ww")
	if last < 0 {
		last = 2
	} else {
		place.scalarOffset = s.notVector(s.argument(c, last))
	}
	offset := s.argument(c, last-1)
	switch base, constant := s.withoutOffset(c.parts[last-1][0]); {
	case !foldsOffset:
	case offset.isConstant():
		offset, place.offset = word(int64(offset.bits&^(bufferReach-1))), int32(offset.bits%bufferReach)
	case 0 < constant && constant < bufferReach:
		offset, place.offset = s.use(base), int32(constant)
	}
	switch place.hasOffset = !offset.is(0); {
	case place.hasIndex && place.hasOffset:
		place.vector = s.join(mir.Vector, s.argument(c, last-2), offset)
	case place.hasIndex:
		place.vector = s.inVector(s.argument(c, last-2))
	case place.hasOffset:
		place.vector = s.inVector(offset)
	}
	switch isNew := s.target.Generation >= chip.GFX12; {
	case isNew && place.scalarOffset.is(0):
		place.scalarOffset = physical(isa.Null, 1)
	case !isNew && s.isInline(isa.U32, place.scalarOffset):
		place.scalarOffset = register(s.immediate(place.scalarOffset))
	default:
		place.scalarOffset = s.inScalar(place.scalarOffset)
	}
	place.base = s.gathered(mir.Scalar, resource)
	return place, int(place.base.Size)*wordBytes == tupleBytes
}

// bufferAccess builds an access with the cache policy that ends a call, and the format before that if it is typed.
func (s *Selector) bufferAccess(c *invocation, op isa.Op, place bufferPlace, data ...value) *mir.Inst {
	in := s.memory(op, place.address, accessKind{space: ir.Global}, data...)
	in.SetOperand(isa.SOffset, place.scalarOffset.operand())
	in.Set(isa.Addr64, 0)
	in.Set(isa.IdxEn, flag(place.hasIndex))
	in.Set(isa.OffEn, flag(place.hasOffset))
	if op.Format(s.target.Set) == isa.MTBUF {
		in.Imm2 = uint8(s.number(c, len(c.parts)-2))
	}
	s.setPolicy(in, c)
	return in
}

func flag(holds bool) uint8 {
	if holds {
		return 1
	}
	return 0
}

// setPolicy reads the cache policy that ends a call. As in LLVM, bits that the chip lacks are dropped.
func (s *Selector) setPolicy(in *mir.Inst, c *invocation) {
	const dlcBit, scopeShift, sc1Bit, volatileBit, hintMask, scopeMask = 2, 3, 4, 31, 7, 3
	policy := s.number(c, len(c.parts)-1)
	if policy>>volatileBit&1 != 0 {
		in.Flags |= ir.Volatile
	}
	if in.Op.Row().Has(isa.Atomic) { // for which the lowest bit asks for the old value
		policy &^= 1
	}
	if s.target.Has(chip.TemporalHints) {
		in.Set(isa.TH, uint8(policy&hintMask))
		in.Set(isa.Scope, uint8(policy>>scopeShift&scopeMask))
		return
	}
	in.Set(isa.GLC, uint8(policy))
	in.Set(isa.SLC, uint8(policy>>1))
	in.Set(isa.DLC, uint8(policy>>dlcBit)&flag(s.target.Generation >= chip.GFX10 && !in.Op.Row().Has(isa.Atomic)))
	in.Set(isa.SC1, uint8(policy>>sc1Bit)&flag(s.target.Has(chip.UnifiedRegisters)))
}

// halfFormats gives the formatted accesses of 16-bit channels. Those for more channels follow each.
var halfFormats = [...]struct{ whole, half isa.Op }{
	{isa.BufferLoadFormatX, isa.BufferLoadD16FormatX}, {isa.BufferStoreFormatX, isa.BufferStoreD16FormatX},
	{isa.TbufferLoadFormatX, isa.TbufferLoadD16FormatX}, {isa.TbufferStoreFormatX, isa.TbufferStoreD16FormatX},
}

// sizedAccess returns the member of an instruction's family that moves count elements of a type, or isa.NoOp.
func (s *Selector) sizedAccess(op isa.Op, count int, t ir.Type) isa.Op {
	const channels = 4
	for _, format := range halfFormats {
		switch {
		case format.whole != op:
		case count > channels || t.Size() != wordBytes && t.Size() != halfBytes:
			return isa.NoOp
		case t.Size() == halfBytes:
			return format.half + isa.Op(count-1)
		default:
			return op + isa.Op(count-1)
		}
	}
	table, triple := &loads, isa.BufferLoadB96
	if op.Row().Has(isa.Store) {
		table, triple = &stores, isa.BufferStoreB96
	}
	switch size := count * t.Size(); {
	case size == 3*wordBytes:
		return triple
	case size <= tupleBytes && size&(size-1) == 0:
		return table[bufferUnit][log2(size)]
	}
	return isa.NoOp
}

func bufferLoad(s *Selector, c *invocation) value {
	parts := c.result.Parts
	place, ok := s.placeInBuffer(c, true)
	if !ok || len(parts) == 0 {
		return value{}
	}
	op := s.sizedAccess(c.op, len(parts), parts[0].Type)
	if !s.has(op) {
		return value{}
	}
	result := s.loadInto(s.bufferAccess(c, op, place), wordsFor(c.resultSize()))
	s.checkLast(c)
	return result
}

// constantBufferLoad uses the vector unit, which serves whether or not the lanes share the offset.
func constantBufferLoad(s *Selector, c *invocation) value {
	var pieces []value
	size := c.resultSize()
	place, ok := s.placeInBuffer(c, false)
	for at := 0; at < size && ok && size <= longestTuple*wordBytes; at += tupleBytes {
		piece := min(size-at, tupleBytes)
		op := s.sizedAccess(c.op, piece, ir.I8)
		if place.offset = int32(at); !s.has(op) {
			return value{}
		}
		pieces = append(pieces, s.loadInto(s.bufferAccess(c, op, place), wordsFor(piece)))
	}
	if pieces == nil {
		return value{}
	}
	return s.join(mir.Vector, pieces...)
}

func bufferStore(s *Selector, c *invocation) value {
	op := s.sizedAccess(c.op, len(c.parts[0]), s.f.Type(c.parts[0][0]))
	place, ok := s.placeInBuffer(c, true)
	if !ok || !s.has(op) {
		return value{}
	}
	s.bufferAccess(c, op, place, s.gathered(mir.Vector, c.parts[0]))
	s.checkLast(c)
	return nothing
}

// typedAtomic returns the member of a buffer atomic's family for some data, or isa.NoOp.
func (s *Selector) typedAtomic(op isa.Op, data []ir.Value) isa.Op {
	switch t, size := s.f.Type(data[0]), sizeOf(s.f, data); {
	case op == isa.BufferAtomicAddF32 && t == ir.F16 && size == wordBytes:
		return isa.BufferAtomicPkAddF16
	case op == isa.BufferAtomicAddF32 && t == ir.BF16 && size == wordBytes:
		return isa.BufferAtomicPkAddBf16
	case len(data) > 1 || size < wordBytes:
		return isa.NoOp
	case op.Row().Type.Bits() == t.Bits():
		return op
	case op == isa.BufferAtomicAddF32:
		return isa.BufferAtomicAddF64
	case op == exchanges[0].buffer:
		return exchanges[1].buffer
	}
	for i := range atomics {
		if atomics[i][0].buffer == op {
			return atomics[i][1].buffer
		}
	}
	return isa.NoOp
}

func bufferAtomic(s *Selector, c *invocation) value {
	op := s.typedAtomic(s.opFor(c), c.parts[0])
	place, ok := s.placeInBuffer(c, true)
	data := s.atomicData(c)
	if !ok || !s.has(op) || data.Size != op.Row().Operands[isa.Data].Size {
		return value{}
	}
	return s.finishAtomic(c, s.bufferAccess(c, op, place, data))
}

// atomicData returns a call's operand, and after it what it is compared with, if anything.
func (s *Selector) atomicData(c *invocation) value {
	if c.args[1] == roleSource {
		return s.join(mir.Vector, s.argument(c, 0), s.argument(c, 1))
	}
	return s.gathered(mir.Vector, c.parts[0])
}

// finishAtomic asks for the old value, if anything uses it.
func (s *Selector) finishAtomic(c *invocation, in *mir.Inst) value {
	words := wordsFor(sizeOf(s.f, c.parts[0]))
	if c.isSplit = s.f.Uses[c.v] == 0; c.isSplit {
		s.checkLast(c)
		return nothing
	}
	old := s.returnOld(in, words)
	s.checkLast(c)
	if len(c.parts[0]) > 1 && int(old.Size) != words {
		return value{}
	}
	return old
}

// sharedCopies gives CDNA 3's instructions by the bytes that a lane copies. Other chips use a load with a flag.
var sharedCopies = [tupleBytes + 1]isa.Op{
	1: isa.GlobalLoadLdsU8, 2: isa.GlobalLoadLdsU16, 4: isa.GlobalLoadLdsB32, 12: isa.GlobalLoadLdsB96, 16: isa.GlobalLoadLdsB128,
}

// copySize returns the bytes that each lane copies to shared memory, or zero if the chip cannot do that.
func (s *Selector) copySize(c *invocation) int {
	size := s.number(c, 2)
	if size > tupleBytes || sharedCopies[size] == isa.NoOp || size > wordBytes && !s.has(sharedCopies[size]) ||
		s.f.Type(c.parts[1][0]).Space() != ir.Shared {
		return 0
	}
	return int(size)
}

func copyToShared(s *Selector, c *invocation) value {
	size, from := s.copySize(c), c.parts[0][0]
	if size == 0 || s.f.Type(from).Space() != ir.Global {
		return value{}
	}
	a, op := s.addressOf(from, 0, size), sharedCopies[size]
	a.offset = int32(s.number(c, 3)) // which is added to both addresses
	s.setM0(s.notVector(s.argument(c, 1)))
	if !s.has(op) {
		op = loads[globalUnit][log2(size)]
	}
	in := s.memory(op, a, accessKind{space: ir.Generic})
	in.Set(isa.LDS, flag(op != sharedCopies[size]))
	s.setPolicy(in, c)
	s.checkLast(c)
	return nothing
}

func copyBufferToShared(s *Selector, c *invocation) value {
	size := s.copySize(c)
	place, ok := s.placeInBuffer(c, false)
	if !ok || size == 0 {
		return value{}
	}
	place.offset = int32(s.number(c, len(c.parts)-2))
	s.setM0(s.notVector(s.argument(c, 1)))
	in := s.bufferAccess(c, s.sizedAccess(isa.BufferLoadB32, size, ir.I8), place)
	in.Space = ir.Generic
	in.Set(isa.LDS, 1)
	s.checkLast(c)
	s.unboundShared()
	return nothing
}
