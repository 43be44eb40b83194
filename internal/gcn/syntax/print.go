package syntax

import (
	"math"
	"slices"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// Print appends an instruction's text. A branch shows its distance in dwords.
func Print(t chip.Target, in *isa.Inst, text []byte) []byte { return PrintWith(t, in, "", text) }

// PrintWith is Print with an expression, unless that is empty, in the place of the branch's distance
// or the literal.
func PrintWith(t chip.Target, in *isa.Inst, expression string, text []byte) []byte {
	p := printer{t: t, text: text, expression: expression}
	if in.Form != isa.Dual {
		p.instruction(in)
		return p.text
	}
	x, y := in.Halves()
	for i, half := range [...]*isa.Inst{&x, &y} {
		if i > 0 {
			p.put(" :: ")
		}
		p.in = half
		p.put(dualSpelling(t.Set, half.Op))
		p.operands(slices.DeleteFunc(places(t, half, nil), func(slot isa.Slot) bool { return half.Spec(slot).Class == isa.ClassMask }))
	}
	return p.text
}

type printer struct {
	t          chip.Target
	in         *isa.Inst
	text       []byte
	expression string
}

func (p *printer) put(texts ...string) {
	for _, text := range texts {
		p.text = append(p.text, text...)
	}
}

func (p *printer) decimal(value int64) { p.text = strconv.AppendInt(p.text, value, 10) }

func (p *printer) hex(value int64) {
	if value < 0 {
		p.put("-")
		value = -value
	}
	p.text = strconv.AppendInt(append(p.text, "0x"...), value, 16)
}

func (p *printer) instruction(in *isa.Inst) {
	p.in = in
	if spelling := in.Op.Spelling(p.t.Set); in.Form == isa.Scaled {
		p.put(scaledPrefix, spelling[len(matrixPrefix):])
	} else {
		p.put(spelling, suffix(p.t, in))
	}
	var list [maxOperands]isa.Slot
	if in.Op.Row().Imm != isa.ImmOptional || in.Imm != 0 {
		p.operands(places(p.t, in, list[:0]))
	}
	p.modifiers()
}

func (p *printer) operands(places []isa.Slot) {
	in, separator := p.in, " "
	for _, place := range places {
		p.put(separator)
		separator = ", "
		switch {
		case place == placeImm:
			p.immediate()
			if in.Op == isa.Exp {
				separator = " "
			}
		case place == placeImm2:
			p.decimal(int64(in.Imm2))
		case place == placeOffset && !in.Args[isa.SOffset].Present():
			p.hex(int64(in.Imm) / offsetScale(p.t))
		case place == placeOffset:
			p.operand(isa.SOffset)
		case place == placeShared:
			p.operand(sharedSlot(in.Op.Row()))
		case place == isa.Addr && in.Scattered > 0:
			p.address()
		case in.Has(isa.Compressed): // each source is written for both of its channels
			p.operand(isa.Src0 + (place-isa.Src0)/2)
		default:
			p.operand(place)
		}
	}
}

func (p *printer) address() {
	separator := "["
	for i := range int(p.in.Scattered) {
		p.put(separator)
		p.text, separator = AppendRegister(p.t, p.text, p.in.Address(p.t, i)), ", "
	}
	p.put("]")
}

// operand writes an operand within its modifiers, leaving out those that go in lists.
func (p *printer) operand(slot isa.Slot) {
	arg := p.in.Args[slot]
	if p.in.Op.Format(p.t.Set) == isa.VOP3P && !p.in.Op.Row().Has(isa.Mixed) {
		arg.Mods = 0
	}
	var before, after string
	if arg.Mods&isa.Abs != 0 {
		before, after = "|", "|"
	}
	switch {
	case arg.Mods&isa.Sext != 0:
		before, after = "sext(", ")"
	case arg.Mods&isa.Neg != 0 && arg.Reg.IsConstant() && before == "":
		before, after = "neg(", ")"
	case arg.Mods&isa.Neg != 0:
		before = "-" + before
	}
	p.put(before)
	p.bareOperand(slot, arg)
	p.put(after)
}

var parameters = [...]string{"p10", "p20", "p0"}

func (p *printer) bareOperand(slot isa.Slot, arg isa.Operand) {
	switch spec := p.in.Spec(slot); {
	case !arg.Present() && p.in.Op.Format(p.t.Set) == isa.SMEM:
		p.put("null")
	case !arg.Present():
		p.put("off")
	case spec.Class == isa.ClassParameter:
		p.put(parameters[arg.Reg-isa.Zero])
	case arg.Reg == isa.Literal:
		p.literal(spec.Class, constantType(p.in, slot))
	case arg.Reg.IsInline():
		p.inline(arg.Reg, spec.Type)
	default:
		p.text = AppendRegister(p.t, p.text, arg)
		p.half(slot, arg)
	}
}

// half writes .l or .h.
func (p *printer) half(slot isa.Slot, arg isa.Operand) {
	switch {
	case !arg.Reg.IsVGPR() || !isa.IsHalf(p.t, p.in, slot):
	case !namesHalves(p.t, p.in):
	case arg.Mods&isa.High != 0:
		p.put(".h")
	default:
		p.put(".l")
	}
}

func (p *printer) literal(class isa.Class, typ isa.Type) {
	_, looksInline := inlineInteger(p.t, typ, int64(p.in.Literal))
	switch {
	case p.expression != "":
		p.put(p.expression)
	case looksInline && class != isa.ClassLiteral, !fits(int64(p.in.Literal), min(constantBits(typ), 32)):
		p.put("lit(")
		p.hex(int64(p.in.Literal))
		p.put(")")
	default:
		p.hex(int64(p.in.Literal))
	}
}

func (p *printer) inline(reg isa.Reg, typ isa.Type) {
	switch value := math.Float64frombits(reg.Value(isa.F64, 0)); {
	case reg < isa.Half:
		p.decimal(int64(reg.Value(isa.I64, 0)))
	case reg != isa.Inverse2Pi:
		p.text = strconv.AppendFloat(p.text, value, 'f', 1, 64)
	case typ.Element().Bits() == 64:
		p.text = strconv.AppendFloat(p.text, value, 'f', -1, 64)
	default:
		p.text = strconv.AppendFloat(p.text, value, 'f', -1, 32)
	}
}
