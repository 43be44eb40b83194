package syntax

import (
	"math"
	"math/bits"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// bind builds Inst, in the given form, from the statement that has been read.
func (p *Parser) bind(form isa.Form) {
	in := &p.Inst
	*in = isa.New(p.written.Op, form)
	in.Imm, in.Imm2 = p.written.Imm, p.written.Imm2
	for rest := p.given; rest != 0; rest &= rest - 1 {
		m := isa.Mod(bits.TrailingZeros64(rest))
		in.Set(m, p.written.Get(m))
	}
	var list [maxOperands]isa.Slot
	for i, place := range p.match(places(p.Target, in, list[:0])) {
		p.place(place, &p.operands[i])
	}
	switch format := in.Op.Format(p.Target.Set); {
	case format == isa.MTBUF && !p.hasFormat:
		in.Imm2 = defaultFormat
	case format == isa.SMEM && p.hasOffset && p.Target.Generation == chip.GFX9:
		in.Set(isa.OffEn, uint8(truth(in.Imm == 0)))
	}
	p.bindLists()
}

// match returns a place for each operand that is written. VCC may be left out, and so may the 0 of s_endpgm.
func (p *Parser) match(places []isa.Slot) []isa.Slot {
	in, wanted := &p.Inst, len(places)
	if p.count < wanted {
		places = slices.DeleteFunc(places, func(place isa.Slot) bool {
			if place < isa.NumSlots && in.Spec(place).Class == isa.ClassMask {
				in.SetArg(p.Target, place, isa.VCC)
				return true
			}
			return in.Op.Row().Imm == isa.ImmOptional
		})
	}
	if p.count != len(places) {
		hint := ""
		if in.Op.Row().Has(isa.Atomic) && in.Op.Format(p.Target.Set).VectorMemory() {
			hint = "; an atomic has a destination only if it is asked to return the old value"
		}
		p.Errorf(p.start, "%s takes %d operands, not %d%s", in.Op.Spelling(p.Target.Set), wanted, p.count, hint)
	}
	return places
}

func (p *Parser) place(place isa.Slot, o *operand) {
	in := &p.Inst
	switch {
	case place == placeImm:
	case place == placeImm2:
		in.Imm2 = uint8(p.integerOperand(o, 0, math.MaxUint8))
	case place == placeOffset && o.kind != kindRegister:
		if p.hasOffset {
			p.Errorf(o.at, "expected a register, since an offset follows")
		}
		scale := offsetScale(p.Target)
		in.Imm = int32(p.integerOperand(o, math.MinInt32/scale, math.MaxInt32/scale) * scale)
	case (place == placeOffset || place == isa.SOffset) && o.Reg == isa.Null && in.Op.Format(p.Target.Set) == isa.SMEM &&
		p.Target.Has(chip.NullRegister):
	case place == placeOffset:
		p.fill(isa.SOffset, o)
	case place == placeShared:
		p.fill(sharedSlot(in.Op.Row()), o)
		if in.Op.Row().Has(isa.Atomic) {
			in.SetArg(p.Target, isa.Dst, o.Reg)
		}
		if !in.Args[isa.Dst].Present() {
			in.Args[isa.Dst] = isa.Operand{}
		}
	case in.Has(isa.Compressed):
		slot := isa.Src0 + (place-isa.Src0)/2
		if (place-isa.Src0)%2 == 0 {
			p.fill(slot, o)
		} else if o.Operand != in.Args[slot] {
			p.Errorf(o.at, "a compressed export repeats each source")
		}
	default:
		p.fill(place, o)
	}
}

// offsetScale returns the bytes in a unit of a scalar access's offset, as it is written.
func offsetScale(t chip.Target) int64 {
	if t.Generation == chip.GFX6 {
		return 4
	}
	return 1
}

func (p *Parser) integerOperand(o *operand, low, high int64) int64 {
	return p.Within(Value{Number: o.integer, Pending: o.kind != kindInteger}, o.at, low, high)
}

// fill puts an operand in a slot.
func (p *Parser) fill(slot isa.Slot, o *operand) {
	in := &p.Inst
	p.slotAt[slot] = int32(o.at - p.start)
	arg := &in.Args[slot]
	arg.Mods |= o.Mods
	switch {
	case o.kind == kindOff:
	case o.kind == kindList:
		p.scatter(o)
	case o.kind == kindRegister && o.Size != 0:
		arg.Reg, arg.Size = o.Reg, o.Size
	case o.kind == kindRegister:
		arg.Reg, arg.Size = o.Reg, max(isa.OperandSize(p.Target, in, slot), 1)
	default:
		reg, literal := p.constant(slot, o)
		if reg == isa.Literal {
			if in.HasLiteral() && (in.Literal != literal || p.Late != 0) {
				p.Errorf(o.at, "an instruction can have only one literal")
			}
			in.Literal = literal
		}
		arg.Reg, arg.Size = reg, max(isa.OperandSize(p.Target, in, slot), 1)
	}
}

func (p *Parser) constant(slot isa.Slot, o *operand) (reg isa.Reg, literal uint32) {
	typ, inline := constantType(&p.Inst, slot), !o.literal && p.Inst.Spec(slot).Class != isa.ClassLiteral
	var ok bool
	switch o.kind {
	case kindLate:
		return isa.Literal, 0
	case kindFloat:
		reg, literal, ok = floatConstant(p.Target, typ, o.float, inline)
	default:
		if reg, ok := inlineInteger(p.Target, typ, o.integer); ok && inline {
			return reg, 0
		}
		reg = isa.Literal
		literal, ok = integerLiteral(typ, o.integer)
		ok = ok && (o.literal || constantBits(typ) > 16 || fits(o.integer, 16))
		if inline && typ.Bits() == 16 && typ.Float() {
			literal &= math.MaxUint16
		}
	}
	if !ok {
		p.Errorf(o.at, "no constant of type %s can express this number", typ)
	}
	return reg, literal
}

func (p *Parser) scatter(o *operand) {
	in := &p.Inst
	in.Args[isa.Addr], in.Scattered = p.addresses[0], uint8(len(p.addresses))
	if len(p.addresses) != isa.AddressParts(p.Target, in) {
		p.Errorf(o.at, "this address has %d parts", isa.AddressParts(p.Target, in))
	}
	for i, part := range p.addresses[1:] {
		in.Extra[i] = uint8(part.Reg - isa.V0)
		if want := in.Address(p.Target, i+1); want != part {
			p.Errorf(o.at, "part %d of this address has %d registers", i+2, want.Size)
		}
	}
}

// bindLists hands out the entries of op_sel and its like.
func (p *Parser) bindLists() {
	for i := range p.lists {
		list := &p.lists[i]
		if !list.given {
			continue
		}
		var buffer [maxOperands]isa.Slot
		slots, mod := listSlots(p.Target, &p.Inst, buffer[:0]), operandLists[i].mod
		packed := p.Inst.Op.Format(p.Target.Set) == isa.VOP3P
		if list.bits>>len(slots) != 0 && !packed || !isa.IsLong(p.Target, &p.Inst) && p.Inst.Form != isa.Native {
			p.Errorf(p.start, "%s has an entry for an operand that is not there", operandLists[i].name)
		}
		for j, slot := range slots {
			if arg := &p.Inst.Args[slot]; list.bits>>j&1 != 0 {
				arg.Mods |= mod
			} else if mod == isa.HighHi {
				arg.Mods &^= mod
			}
		}
	}
}
