package isa

import (
	"iter"
	"strings"
)

// A Form is a row with one type, and with each operand either a register or an immediate.
type Form struct {
	*Row
	Type Type
	// Flags are those of the row that hold for this type.
	Flags Flags
	// Signature has a letter for each operand: r for a register, p for a predicate, i for an
	// immediate, a for an address, l for a label, n for a name and v for a list.
	Signature string
}

// Forms lists every form of every row.
func Forms() iter.Seq[Form] {
	return func(yield func(Form) bool) {
		for op := range Op(NumOps) {
			row := op.Row()
			for t := range numTypes {
				if !row.Types.Has(t) {
					continue
				}
				for _, signature := range row.signatures(t) {
					if !yield(Form{row, t, row.flagsFor(t), signature}) {
						return
					}
				}
			}
		}
	}
}

func (row *Row) signatures(t Type) []string {
	signatures := []string{""}
	for _, operand := range row.Operands[:row.Operands.Len()] {
		letter := string(operands[operand].letter)
		if letter == "r" && operand.Bits(t) == 1 {
			letter = "p"
		}
		var longer []string
		for _, start := range signatures {
			longer = append(longer, start+letter)
			if operand.TakesImmediate() {
				longer = append(longer, start+"i")
			}
		}
		signatures = longer
	}
	return signatures
}

func (row *Row) flagsFor(t Type) Flags {
	switch {
	case strings.Contains(row.Modifiers, ".ftz"):
		return row.Flags | Flushes
	case t != F32:
		return row.Flags &^ Flushes
	}
	return row.Flags
}

// Groups lists all that follows the form's name, in the notation of Row.Modifiers. The group .rnd
// stands for any rounding mode.
func (f Form) Groups() (groups []string) {
	if f.Flags&Fusable != 0 {
		groups = append(groups, "{.rnd}")
	} else if f.Flags&Rounds != 0 {
		groups = append(groups, ".rnd")
	}
	groups = append(groups, strings.Fields(f.Modifiers)...)
	if f.Row.Flags&f.Flags&Flushes != 0 {
		groups = append(groups, "{.ftz}")
	}
	if f.Flags&Integral != 0 {
		groups = append(groups, f.Type.Suffix())
	}
	if f.Type != Untyped {
		groups = append(groups, f.Type.Suffix())
	}
	return groups
}

// Mnemonic spells the form's name, modifiers and type.
func (f Form) Mnemonic() string {
	text := f.Name
	for _, group := range f.Groups() {
		if group[0] != '{' && strings.Contains(group, "|") {
			group = "(" + group + ")"
		}
		text += group
	}
	return text
}
