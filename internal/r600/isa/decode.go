package isa

import (
	"errors"
	"fmt"
)

// A Step is a control-flow instruction with its clause, if it has one.
type Step struct {
	CF
	Bundles []Bundle
	Fetches []Fetch
}

// Decode decodes a whole program. Its control-flow instructions are all that comes before the first clause.
// On an error it also returns the steps before the bad one.
func (c *Chip) Decode(code []byte) ([]Step, error) {
	var steps []Step
	clauseBytes := 0
	for end := len(code) / WordSize; len(steps) < end; {
		step, size, err := c.decodeStep(code, len(steps))
		if clauseBytes += size; err == nil && clauseBytes > len(code) {
			err = errors.New("clauses overlap")
		}
		if err != nil {
			return steps, fmt.Errorf("control-flow instruction %d: %w", len(steps), err)
		}
		if size > 0 {
			end = min(end, int(step.Address))
		}
		steps = append(steps, step)
	}
	return steps, nil
}

// decodeStep also returns the size of the clause in bytes.
func (c *Chip) decodeStep(code []byte, at int) (step Step, size int, err error) {
	if step.CF, err = c.DecodeCF(code[at*WordSize:]); err != nil {
		return step, 0, err
	}
	format, start := step.Op.Format(), int(step.Address)*WordSize
	switch format {
	case FormatALUClause:
		size = int(step.Count) * WordSize
	case FormatFetchClause:
		size = int(step.Count) * 2 * WordSize
	default:
		return step, 0, nil
	}
	if start+size > len(code) || int(step.Address) <= at {
		return step, 0, errors.New("its clause lies outside the program's clauses")
	}
	for clause := code[start : start+size]; len(clause) > 0 && err == nil; {
		if format == FormatALUClause {
			step.Bundles = append(step.Bundles, Bundle{})
			clause, err = c.DecodeBundle(&step.Bundles[len(step.Bundles)-1], clause)
		} else {
			var f Fetch
			f, err = c.DecodeFetch(clause)
			step.Fetches, clause = append(step.Fetches, f), clause[2*WordSize:]
		}
	}
	return step, size, err
}

// Encode undoes Decode. The steps say where their clauses go.
func Encode(steps []Step) []byte {
	var code, clause []byte
	for i := range steps {
		code = AppendCF(code, steps[i].CF)
	}
	for i := range steps {
		step := &steps[i]
		clause = clause[:0]
		for j := range step.Bundles {
			clause = AppendBundle(clause, &step.Bundles[j])
		}
		for _, f := range step.Fetches {
			clause = AppendFetch(clause, f)
		}
		if start := int(step.Address) * WordSize; len(clause) > 0 {
			code = append(code, make([]byte, max(0, start+len(clause)-len(code)))...)
			copy(code[start:], clause)
		}
	}
	return code
}

func bitsOf(word uint64, at, bits uint) Op { return Op(get(word, at, bits)) }

func (c *Chip) known(op Op, word uint64) error {
	switch {
	case rows[op].Name == "":
		return fmt.Errorf("unknown instruction %016x", word)
	case c.Placement(op) == Absent:
		return fmt.Errorf("%s has no %s", c.Name, op)
	}
	return nil
}

// DecodeCF decodes the first word of code.
func (c *Chip) DecodeCF(code []byte) (CF, error) {
	const clauseBit, clauseOpcodeAt, opcodeAt = 61, 58, 54
	word := le.Uint64(code)
	cf := CF{Op: opCF + bitsOf(word, opcodeAt, 7)}
	if bitsOf(word, clauseBit, 1) != 0 {
		cf.Op = opClause + bitsOf(word, clauseOpcodeAt, 4)
	}
	if err := c.known(cf.Op, word); err != nil {
		return cf, err
	}
	(&coder{word: word, decoding: true}).cf(&cf)
	if cf.Op.Format() == FormatRATWrite {
		return cf, c.known(cf.RATOp, word)
	}
	return cf, nil
}

// DecodeFetch decodes the first two words of code.
func (c *Chip) DecodeFetch(code []byte) (Fetch, error) {
	const memoryAt = 8
	word := le.Uint64(code)
	f := Fetch{Op: opFetch + bitsOf(word, 0, 5)}
	if f.Op == ReadScratch && bitsOf(word, memoryAt, 3) != 0 {
		f.Op = None
	}
	fetch(&coder{word: word, decoding: true}, &coder{word: le.Uint64(code[WordSize:]), decoding: true}, &f)
	return f, c.known(f.Op, word)
}

// DecodeBundle decodes the first bundle of a clause into an empty b, and returns the rest of the clause.
// The encoding does not name slots: an instruction takes that of its channel if it may and if that is free.
func (c *Chip) DecodeBundle(b *Bundle, clause []byte) (rest []byte, err error) {
	previous := -1
	for last := false; !last; clause = clause[WordSize:] {
		if len(clause) < WordSize {
			return nil, errors.New("the clause ends inside a bundle")
		}
		word := le.Uint64(clause)
		a := decodeALU(word)
		if err := c.known(a.Op, word); err != nil {
			return nil, err
		}
		last = isSet(word, lastAt)
		slot := int(a.Chan)
		if placement := c.Placement(a.Op); placement == TransSlot || placement == AnySlot && b.Slots[slot].Op != None {
			slot = Trans
		}
		if slot <= previous {
			return nil, fmt.Errorf("illegal bundle: the slot of %s is taken, or out of order", a.Op)
		}
		b.Slots[slot], previous = a, slot
	}
	_, literals := b.count()
	b.NumLiterals = uint8(literals)
	for i := range (literals + 1) &^ 1 {
		if len(clause) == 0 {
			return nil, errors.New("the clause ends before the literals of a bundle")
		}
		b.Literals[i], clause = le.Uint32(clause), clause[4:]
	}
	return clause, nil
}
