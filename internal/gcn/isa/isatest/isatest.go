// Package isatest makes random legal instructions, for tests.
package isatest

import (
	"iter"
	"math/rand/v2"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// Targets returns a chip of each instruction set, at each width of wave that it has.
func Targets() (targets []chip.Target) {
	for set := range chip.NumSets {
		t := set.Chip().Target()
		if targets = append(targets, t); t.Wave == 32 {
			t.Wave = 64
			targets = append(targets, t)
		}
	}
	return targets
}

// Plain returns a legal instruction with the given operation and form, which the chip must have.
// It has random registers, and no modifiers that it can do without.
func Plain(random *rand.Rand, t chip.Target, op isa.Op, form isa.Form) (in isa.Inst, ok bool) {
	const attempts = 2000
	for range attempts {
		if in = (generator{random, t}).plain(op, form); isa.Check(t, &in) == nil {
			return in, true
		}
	}
	return in, false
}

// Random makes random changes to what Plain returns, and keeps those that isa.Check allows.
func Random(random *rand.Rand, t chip.Target, op isa.Op, form isa.Form) (in isa.Inst, ok bool) {
	const changes = 24
	g := generator{random, t}
	in, ok = Plain(random, t, op, form)
	for range changes {
		changed := in
		if g.change(&changed); ok && isa.Check(t, &changed) == nil {
			in = changed
		}
	}
	if !in.HasLiteral() {
		in.Literal = 0
	}
	return in, ok
}

// Samples yields a plain and a random instruction for each operation and form of each of the Targets.
func Samples(seed uint64) iter.Seq2[chip.Target, *isa.Inst] {
	return func(yield func(chip.Target, *isa.Inst) bool) {
		random := rand.New(rand.NewPCG(seed, 0))
		for _, t := range Targets() {
			for op := range isa.NumOps {
				for form := range isa.NumForms {
					if !isa.HasForm(t, op, form) {
						continue
					}
					plain, hasPlain := Plain(random, t, op, form)
					varied, hasVaried := Random(random, t, op, form)
					if hasPlain && !yield(t, &plain) || hasVaried && !yield(t, &varied) {
						return
					}
				}
			}
		}
	}
}

type generator struct {
	*rand.Rand
	t chip.Target
}

func (g generator) plain(op isa.Op, form isa.Form) isa.Inst {
	in, row := isa.New(op, form), op.Row()
	switch {
	case form == isa.Dual:
		for in.Second = op; in.Second == op || !isa.HasForm(g.t, in.Second, isa.Dual); {
			in.Second = isa.Op(g.IntN(int(isa.NumOps)))
		}
		if g.IntN(2) == 0 {
			in.Op, in.Second = in.Second, in.Op
		}
	case form == isa.DPP && g.IntN(2) == 0:
		in.Imm = isa.DPPRowShare
	case row.Has(isa.NeedsGDS):
		in.Set(isa.GDS, 1)
	case op == isa.BufferStoreLdsB32:
		in.Set(isa.LDS, 1)
	case op.Format(g.t.Set) == isa.MIMG && row.Counters != isa.CounterBVH:
		in.Set(isa.DMask, uint8(1+2*g.IntN(2)))
		if op == isa.ImageMsaaLoad {
			in.Set(isa.Dim, uint8(g.Uint32()))
		}
	}
	for slot := range isa.NumSlots {
		if !isa.IsOptional(g.t, &in, slot) || g.IntN(2) == 0 {
			in.Args[slot].Reg, in.Args[slot].Size = g.plainRegister(in.Spec(slot).Class), 1
		}
	}
	g.resize(&in)
	return in
}

func (g generator) plainRegister(class isa.Class) isa.Reg {
	const quad, scalars, vectors = 4, 20, 24 // the quads leave room for the longest tuples
	switch {
	case class == isa.ClassMask:
		return isa.VCC
	case class == isa.ClassLiteral:
		return isa.Literal
	case class == isa.ClassParameter:
		return isa.Zero
	case class == isa.ClassScalar && g.IntN(2) == 0:
		return isa.Zero
	case class == isa.ClassSGPR && g.IntN(scalars) == 0:
		return isa.Null
	case class == isa.ClassSGPR || class == isa.ClassScalar:
		return isa.Reg(quad * g.IntN(scalars))
	case class == isa.ClassAGPR || class != isa.ClassVGPR && g.t.Has(chip.Accumulators) && g.IntN(2) == 0:
		return isa.A0 + isa.Reg(quad*g.IntN(vectors))
	case g.t.Has(chip.DualIssue):
		return isa.V0 + isa.Reg(g.IntN(quad*vectors))
	default:
		return isa.V0 + isa.Reg(quad*g.IntN(vectors))
	}
}

// resize makes the operands agree with the modifiers.
func (g generator) resize(in *isa.Inst) {
	format := in.Op.Format(g.t.Set)
	if in.Scattered > 0 || format == isa.MIMG && g.t.Generation >= chip.GFX12 {
		in.Scattered, in.Extra = 0, [len(in.Extra)]uint8{}
		if parts := isa.AddressParts(g.t, in); format == isa.MIMG && parts > 1 {
			in.Scattered = uint8(parts)
			for i := range parts - 1 {
				in.Extra[i] = uint8(g.Uint32())
			}
		}
	}
	if in.Op.Row().Has(isa.Atomic) && (format == isa.SMEM || format == isa.MUBUF || format == isa.MIMG) {
		in.Args[isa.Dst].Reg = in.Args[isa.Data].Reg
	}
	for slot := range isa.NumSlots {
		arg := &in.Args[slot]
		if arg.Present() || !isa.IsOptional(g.t, in, slot) {
			arg.Size = 0
			arg.Size = isa.OperandSize(g.t, in, slot)
		}
		if !arg.Present() {
			arg.Reg = 0
		}
	}
}

func (g generator) change(in *isa.Inst) {
	const operandMods, literalBits, registers = 6, 32, 3 * isa.NumVGPRs
	slot := isa.Slot(g.IntN(int(isa.Src5)))
	switch arg := &in.Args[slot]; g.IntN(8) {
	case 0:
		arg.Reg = isa.Reg(g.IntN(registers))
	case 1:
		arg.Reg = isa.Reg(g.IntN(isa.NumVGPRs))
	case 2:
		if !in.HasLiteral() || in.Literal == 0 {
			arg.Reg, in.Literal = isa.Literal, g.Uint32()>>max(g.IntN(literalBits+literalBits/2)-literalBits/2, 0)
		}
	case 3:
		arg.Mods ^= 1 << g.IntN(operandMods)
	case 4:
		in.Imm = int32(g.Uint32()) >> g.IntN(literalBits)
		if g.IntN(2) == 0 {
			in.Imm, in.Imm2, in.Scattered = in.Imm&^3, uint8(g.IntN(2)*g.IntN(isa.NumVGPRs)), uint8(g.IntN(2))
		}
	default:
		g.changeModifier(in)
	}
	for slot := range isa.NumSlots { // an operand that a modifier has just called for
		if arg := &in.Args[slot]; !arg.Present() && !isa.IsOptional(g.t, in, slot) {
			arg.Reg = g.plainRegister(in.Spec(slot).Class)
		}
	}
	g.resize(in)
}

// changeModifier changes the first of a few random modifiers that is not refused outright.
func (g generator) changeModifier(in *isa.Inst) {
	const tries = 8
	for range tries {
		changed := *in
		changed.Set(isa.Mod(g.IntN(int(isa.NumMods))), uint8(g.Uint32()>>1)>>g.IntN(8))
		if problem, _ := isa.Check(g.t, &changed).(isa.Problem); changed != *in && !problem.OfMod { //nolint:errorlint // Check does not wrap
			*in = changed
			return
		}
	}
}
