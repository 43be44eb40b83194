package isa

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

const maxDwords = 5

// A coder moves an instruction's parts into machine code or out of it. Each format is described once,
// as the fields that its operands sit in, and decoding says which way they move.
type coder struct {
	t        chip.Target
	in       *Inst
	row      *Row
	format   Format
	decoding bool

	words  [maxDwords]uint32
	dwords int     // the length so far
	layout *layout // of the part in hand
	start  int     // its first dword
	placed modSet  // the modifiers that some part has a field for
	misfit Problem // the first value that did not fit its field
}

// ErrTruncated says that machine code ends within an instruction.
var ErrTruncated = errors.New("the code ends within an instruction")

// Encode appends an instruction's machine code. If the instruction is illegal, the error is a Problem.
func Encode(t chip.Target, in *Inst, code []byte) ([]byte, error) {
	c := coder{t: t, in: in}
	if problem := c.encode(); problem.exists() {
		return code, problem
	}
	return c.appendTo(code), nil
}

func (c *coder) appendTo(code []byte) []byte {
	for _, word := range c.words[:c.dwords] {
		code = binary.LittleEndian.AppendUint32(code, word)
	}
	return code
}

func (c *coder) encode() Problem {
	if problem := check(c.t, c.in); problem.exists() {
		return problem
	}
	return c.fill()
}

// fill writes the words of an instruction.
func (c *coder) fill() Problem {
	if c.walk(); c.format == NoFormat {
		return absenceProblem()
	}
	if unplaced := c.in.mods() &^ c.placed; unplaced != 0 {
		return modProblem(unplaced.first(), "is not available here")
	}
	return c.misfit
}

// Decode reads the instruction at the start of code, and returns its size in bytes. It refuses
// what Check refuses, but ignores the bits that mean nothing to the instruction.
func Decode(t chip.Target, code []byte) (in Inst, size int, err error) {
	c := coder{t: t, in: &in, decoding: true}
	for i := range min(len(code)/4, maxDwords) {
		c.words[i] = binary.LittleEndian.Uint32(code[4*i:])
	}
	if len(code) >= 4 && !c.identify() {
		return Inst{}, 0, fmt.Errorf("%#08x starts no instruction of %s", c.words[0], t.Name)
	}
	if c.walk(); len(code) < 4*max(c.dwords, 1) {
		return Inst{}, 0, ErrTruncated
	}
	for slot := NumSlots - 1; slot < NumSlots; slot-- { // the size of Addr depends on Base
		if arg := &in.Args[slot]; arg.Present() {
			arg.Size = OperandSize(t, &in, slot)
		}
	}
	if err := Check(t, &in); err != nil {
		return Inst{}, 0, fmt.Errorf("illegal %s: %w", in.Op.Spelling(t.Set), err)
	}
	return in, 4 * c.dwords, nil
}

// walk visits every field of the instruction.
func (c *coder) walk() {
	c.row, c.format, c.dwords = c.in.Op.Row(), c.in.Op.Format(c.t.Set), 0
	switch {
	case c.format.ScalarALU():
		c.scalarALU()
	case c.format.VectorALU():
		c.vectorALU()
	case c.format != NoFormat:
		c.memory()
	}
	if c.in.HasLiteral() && c.dwords < maxDwords {
		if c.decoding {
			c.in.Literal = c.words[c.dwords]
		}
		c.words[c.dwords] = c.in.Literal
		c.dwords++
	}
}

// part starts the next part of the instruction, and moves its modifiers but those in skip.
func (c *coder) part(encoding Format, skip modSet) {
	c.layout, c.start = layoutsOf[c.t.Set][encoding], c.dwords
	c.dwords += c.layout.dwords
	if c.decoding {
		for m := range NumMods {
			if s := c.layout.mods[m]; s.width != 0 && !skip.has(m) {
				c.in.Set(m, uint8(c.read(s)))
			}
		}
		return
	}
	c.words[c.start] = c.layout.match
	for rest := c.in.mods() &^ skip; rest != 0; rest &= rest - 1 {
		m := rest.first()
		if s, value := c.layout.mods[m], uint32(c.in.Get(m)); value <= s.mask() {
			c.write(s, value)
			c.placed |= 1 << m
		}
	}
}

// opcode writes the opcode; identify has read it.
func (c *coder) opcode(base int) {
	opcode, width := uint32(base+c.in.Op.Opcode(c.t.Set)), c.layout.fields[fieldOp].width
	c.constant(fieldOp, opcode&(1<<width-1))
	c.constant(fieldOpHigh, opcode>>width)
}

func (c *coder) read(s span) uint32 {
	return c.words[c.start+int(s.low/32)] >> (s.low % 32) & s.mask()
}

func (c *coder) write(s span, value uint32) {
	c.words[c.start+int(s.low/32)] |= value & s.mask() << (s.low % 32)
}

func (c *coder) has(f field) bool { return c.layout.fields[f].width != 0 }

func (c *coder) get(f field) uint32 { return c.read(c.layout.fields[f]) }

// move is the step that all others are made of. Encoding, it writes value to the field and returns
// it. Decoding, it returns what the field holds.
func (c *coder) move(f field, value uint32) uint32 {
	s := c.layout.fields[f]
	if c.decoding {
		return c.read(s)
	}
	if value > s.mask() {
		c.refuse(Problem{Slot: NumSlots, Reason: "a value does not fit its field"})
	}
	c.write(s, value)
	return value
}

func (c *coder) refuse(problem Problem) {
	if !c.misfit.exists() {
		c.misfit = problem
	}
}

// constant writes a value that decoding has no use for.
func (c *coder) constant(f field, value uint32) { c.move(f, value) }

// flag moves a truth value.
func (c *coder) flag(f field, value bool) bool {
	var bit uint32
	if value {
		bit = 1
	}
	return c.move(f, bit) != 0
}

// immediate moves Imm, which the field holds in units of 1<<shift.
func (c *coder) immediate(f field, signed bool, shift int) {
	s := c.layout.fields[f]
	value := int32(c.move(f, uint32(c.in.Imm>>shift)&s.mask()))
	if signed {
		value = value << (32 - s.width) >> (32 - s.width)
	}
	if !c.decoding && value<<shift != c.in.Imm {
		c.refuse(immProblem())
		return
	}
	c.in.Imm = value << shift
}

// wants reports whether the instruction has an operand in a slot, optional ones aside.
func (c *coder) wants(slot Slot) bool {
	if c.decoding {
		return OperandSize(c.t, c.in, slot) != 0
	}
	return c.in.Args[slot].Present()
}

// found records a decoded operand. Decode corrects its size.
func (c *coder) found(slot Slot, reg Reg) {
	if c.decoding {
		c.in.Args[slot].Reg, c.in.Args[slot].Size = reg, 1
	}
}

// source moves an operand whose field can name a scalar register, and with enough bits a constant or a VGPR.
func (c *coder) source(f field, slot Slot) {
	c.tuple(f, slot, 0)
}

// vector moves an operand whose field names a register in the file that starts at first.
func (c *coder) vector(f field, slot Slot, first Reg) {
	switch {
	case !c.wants(slot):
	case c.decoding:
		c.found(slot, first+Reg(c.get(f)))
	default:
		c.move(f, uint32(c.in.Args[slot].Reg%NumVGPRs))
	}
}

// tuple moves a scalar operand whose field leaves out the low bits of its number.
func (c *coder) tuple(f field, slot Slot, shift int) {
	switch {
	case !c.wants(slot):
	case c.decoding:
		c.found(slot, c.register(c.get(f)<<shift))
	default:
		c.move(f, c.number(c.in.Args[slot].Reg)>>shift)
	}
}

// operandMods moves one modifier of several operands, which has a bit of the field for each.
func (c *coder) operandMods(f field, mod OperandMod, slots ...Slot) {
	for value := c.move(f, c.in.modBits(mod, slots...)); c.decoding && value != 0; value &= value - 1 {
		c.in.Args[slots[bits.TrailingZeros32(value)]].Mods |= mod
	}
}

// modBits returns a bit for each of some slots, which says whether its operand has a modifier.
func (in *Inst) modBits(mod OperandMod, slots ...Slot) (value uint32) {
	for i, slot := range slots {
		if in.Args[slot].Mods&mod != 0 {
			value |= 1 << i
		}
	}
	return value
}

// trapBaseSize is the number of registers in TBA and TMA, which precede ttmp0 on Southern Islands.
const trapBaseSize = 4

func (c *coder) number(r Reg) uint32 { return numberOf(c.t.Generation, r) }

// numberOf returns what a chip calls a register or constant in a source field.
func numberOf(generation chip.Generation, r Reg) uint32 {
	switch {
	case r >= A0:
		return uint32(r - NumVGPRs)
	case r < TTMP0 || r > Null:
		return uint32(r)
	case generation >= chip.GFX11 && r >= M0:
		return uint32(M0 + Null - r)
	case generation > chip.GFX6 || r >= M0:
		return uint32(r)
	case r >= TBA:
		return uint32(r - TBA + TTMP0)
	default:
		return uint32(r + trapBaseSize)
	}
}

// register is the inverse of number, but that it cannot tell an AGPR from a VGPR.
func (c *coder) register(number uint32) Reg {
	switch r := Reg(number); {
	case c.t.Generation > chip.GFX6 || r < TTMP0 || r >= M0:
		return Reg(c.number(r))
	case r < TTMP0+trapBaseSize:
		return r - TTMP0 + TBA
	default:
		return r - trapBaseSize
	}
}

func (c *coder) scalarALU() {
	c.part(c.format, 0)
	c.opcode(0)
	c.source(fieldDst, Dst)
	switch {
	case c.has(fieldImm):
		c.immediate(fieldImm, c.row.Imm == ImmSigned || c.row.Imm == ImmBranch, 0)
	case c.row.Imm == ImmMessage:
		c.immediate(fieldSrc0, false, 0)
	case c.row.Imm == ImmIndexMode:
		c.immediate(fieldSrc1, false, 0)
	}
	if c.format == SOPK {
		c.sources(fieldDst)
	} else {
		c.sources(fieldSrc0, fieldSrc1)
	}
}

// sources moves the sources of a scalar instruction. One that must be the literal takes no field.
func (c *coder) sources(fields ...field) {
	for slot := Src0; slot <= Src2; slot++ {
		switch c.row.Operands[slot].Class {
		case ClassNone:
		case ClassLiteral:
			c.found(slot, Literal)
		default:
			c.source(fields[0], slot)
			fields = fields[1:]
		}
	}
}
