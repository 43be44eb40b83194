package isa

import (
	"cmp"
	"slices"
)

// A Violation is a rule that a bundle breaks.
type Violation uint8

// The violations.
const (
	Legal Violation = iota
	WrongSlot
	NotRepeated
	NoSuchModifier
	MissingLiteral
	ConstantPorts
	TransConstants
	TwoPredicates
	TwoLDSAccesses
	TwoParams
	EarlyAddress
	ReadPorts
	SameDestination // reported only if nothing else is wrong: llc does it, and counts on the trans slot to win
)

var violations = [...]string{
	Legal:           "legal",
	WrongSlot:       "an instruction is in a slot that cannot hold it",
	NotRepeated:     "an operation is missing from one of the slots that it needs",
	SameDestination: "two instructions write the same register",
	NoSuchModifier:  "an instruction has a modifier that it cannot take",
	MissingLiteral:  "a source names a literal that the bundle lacks",
	ConstantPorts:   "it reads more than two pairs of channels from the constant cache",
	TransConstants:  "the trans slot reads more than two constants",
	TwoPredicates:   "it sets the predicate twice, or also kills",
	TwoLDSAccesses:  "more than one instruction uses local memory or its queues",
	TwoParams:       "it reads two parameters",
	EarlyAddress:    "it both sets and uses the address register",
	ReadPorts:       "its bank swizzles are reserved, or need a read port twice or in the wrong cycle",
}

func (v Violation) String() string { return violations[v] }

// Check says whether a bundle is legal with the bank swizzles that it has.
func (c *Chip) Check(b *Bundle) Violation { return c.check(b, false) }

// Fit is Check, but looks for bank swizzles that make the bundle legal. It sets them if it finds any, and
// otherwise changes nothing.
func (c *Chip) Fit(b *Bundle) Violation { return c.check(b, true) }

func (c *Chip) check(b *Bundle, search bool) Violation {
	var use Usage
	for slot := range b.Slots {
		a, swizzles := &b.Slots[slot], uint8(vectorSwizzles)
		if a.Op == None {
			continue
		}
		if !search {
			swizzles &= 1 << a.BankSwizzle // the field has room for values that mean nothing
		}
		if v := cmp.Or(c.checkSlot(b, slot), use.add(a, slot, swizzles)); v != Legal {
			return v
		}
	}
	trans := &b.Slots[Trans]
	if vector := &b.Slots[trans.Chan]; trans.WritesGPR() && vector.WritesGPR() && vector.Dst == trans.Dst && vector.Rel == trans.Rel {
		return SameDestination
	}
	for slot, swizzle := range use.Swizzles {
		b.Slots[slot].BankSwizzle = swizzle
	}
	return Legal
}

func (c *Chip) checkSlot(b *Bundle, slot int) Violation {
	a := &b.Slots[slot]
	placement := c.Placement(a.Op)
	switch {
	case !a.encodable():
		return NoSuchModifier
	case slices.ContainsFunc(a.Sources(), func(s Source) bool { return s.Sel == Literal && uint8(s.Chan) >= b.NumLiterals }):
		return MissingLiteral
	case slot == Trans:
		// Only a taken vector slot sends an instruction that could go there to the trans slot.
		if placement != TransSlot && (placement != AnySlot || b.Slots[a.Chan].Op == None) {
			return WrongSlot
		}
	case int(a.Chan) != slot, placement < AnySlot, placement == TransSlot, placement == FirstSlot && a.Chan != X:
		return WrongSlot
	case placement == ThreeSlots && !b.repeats(a, 3), placement == FourSlots && !b.repeats(a, 4):
		return NotRepeated
	}
	return Legal
}

// encodable reports whether the instruction's format has room for its modifiers.
func (a *ALU) encodable() bool {
	format := a.Op.Format()
	if format == FormatOp2 {
		return a.Op.Is(SetsPredicate) || !a.UpdateMask && !a.UpdatePredicate
	}
	src := &a.Src
	if src[0].Abs || src[1].Abs || src[2].Abs || a.Scale != Unscaled || a.UpdateMask || a.UpdatePredicate {
		return false
	}
	if format == FormatOp3 {
		return !a.Masked
	}
	return !src[0].Neg && !src[1].Neg && !src[2].Neg && !a.Clamp
}

// repeats reports whether the first n slots hold a's operation, with its sources unless that is a reduction.
func (b *Bundle) repeats(a *ALU, n int) bool {
	for i := range n {
		other := &b.Slots[i]
		if other.Op != a.Op {
			return false
		}
		for j, s := range a.Sources() {
			if s != other.Src[j] && !a.Op.Is(Reduction) {
				return false
			}
		}
	}
	return true
}
