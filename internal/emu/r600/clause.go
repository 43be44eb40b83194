package r600

import (
	"errors"
	"fmt"

	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// A wave keeps all that ALU instructions read in one file of vectors. Bundles put their results in the two
// halves of its start in turn, so PV and PS are the other half. The place of each LDS result is known when
// its clause is decoded, so the queues are the end of the file, where nothing moves.
const (
	firstResult = 0
	firstGPR    = firstResult + 2*isa.NumSlots
)

func gprPlace(number int, channel isa.Chan) int { return firstGPR + 4*number + int(channel) }

// firstQueued leaves room for R0 and R1, which are always set.
func (p *program) firstQueued() int { return gprPlace(max(p.GPRs, 2), isa.X) }

type bundle struct {
	instructions []instruction // in the order of their slots
	reduces      bool          // whether the first four are a reduction
	synchronizes bool
}

// An instruction is an ALU instruction that is ready to run.
type instruction struct {
	*isa.ALU
	slot     int
	operands []operand
	result   int    // its place in the file
	queued   [2]int // where its LDS results go
	writes   bool
	meaning  operation // nil if it needs more than the values of its lane
	loop     loop      // the same for many lanes, or nil
}

type operandKind uint8

const (
	inFile   operandKind = iota
	constant             // with its modifiers applied
	indirect             // the wave works it out from the source
)

type operand struct {
	kind     operandKind
	place    int
	constant *vector
}

// A clauseDecoder follows the state that lasts for one ALU clause.
type clauseDecoder struct {
	*program
	step *step

	previous           [isa.NumSlots]int // where PV and PS are, or -1
	queues             [2][]int          // of places
	pushed             int
	address, predicate bool // whether they have been set
}

func (p *program) decodeClause(s *step) error {
	if p.literals == nil {
		p.literals = map[uint32]*vector{}
	}
	d := clauseDecoder{program: p, step: s, previous: noResults}
	s.bundles = make([]bundle, len(s.Bundles))
	for i := range s.Bundles {
		if err := d.decodeBundle(&s.bundles[i], &s.Bundles[i], firstResult+i%2*isa.NumSlots); err != nil {
			return fmt.Errorf("%s: %w", &s.Bundles[i], err)
		}
	}
	p.queued = max(p.queued, d.pushed)
	if left := len(d.queues[0]) + len(d.queues[1]); left > 0 {
		return fmt.Errorf("the clause ends with %d results left in the LDS queues", left)
	}
	return nil
}

var noResults = [isa.NumSlots]int{-1, -1, -1, -1, -1}

func (d *clauseDecoder) decodeBundle(b *bundle, from *isa.Bundle, results int) error {
	if v := d.chip.Check(from); v != isa.Legal && (v != isa.SameDestination || d.strict()) {
		return fmt.Errorf("illegal bundle: %s", v)
	}
	for slot := range from.Slots {
		a := &from.Slots[slot]
		if a.Op == isa.None {
			continue
		}
		in := instruction{ALU: a, slot: slot, result: results + slot, writes: a.WritesGPR(), meaning: operations[a.Op], loop: loops[a.Op]}
		if err := d.decodeInstruction(&in, from); err != nil {
			return err
		}
		b.instructions = append(b.instructions, in)
		b.reduces, b.synchronizes = b.reduces || a.Op.Is(isa.Reduction), b.synchronizes || a.Op.Is(isa.Synchronizes)
	}
	d.previous = noResults
	for i := range b.instructions {
		d.finish(&b.instructions[i])
	}
	return nil
}

func (d *clauseDecoder) decodeInstruction(in *instruction, from *isa.Bundle) error {
	setsIndex := in.Op == isa.SetIndex0 || in.Op == isa.SetIndex1
	switch {
	case in.IndexMode != 0:
		return errors.New("only indexing by AR is supported")
	case (in.Rel || setsIndex) && !d.address:
		return errNoAddress
	case in.Predicate != isa.Always && !d.predicate:
		return errors.New("the clause has not set the predicate")
	case in.Op.Is(isa.Kills) && (d.Stage != object.StagePixel || !d.Kills):
		return errors.New("only a pixel shader that says so in its configuration can kill")
	case in.Op.Is(isa.AddsNextSlot) && (in.slot == int(isa.W) || from.Slots[in.slot+1].Op == isa.None):
		return errors.New("the next slot has no result to add")
	case in.writes && int(in.Dst) >= d.GPRs:
		return d.checkGPRs(int(in.Dst))
	}
	in.operands = make([]operand, len(in.Sources()))
	for i, s := range in.Sources() {
		var err error
		if in.operands[i], err = d.decodeOperand(s, from); err != nil {
			return err
		}
		if s.Sel.IsParam() != (i == paramSource(in.Op)) {
			return errors.New("an interpolation must read a parameter, and nothing else can")
		}
	}
	return nil
}

var errNoAddress = errors.New("the clause has not set AR")

func (d *clauseDecoder) decodeOperand(s isa.Source, from *isa.Bundle) (operand, error) {
	if value, ok := s.Sel.Inline(); ok {
		return d.constant(value, s), nil
	}
	var place int
	switch lock, index, isCached := s.Sel.KCache(); {
	case s.Rel && !d.address:
		return operand{}, errNoAddress
	case s.Sel == isa.Literal:
		return d.constant(from.Literals[s.Chan], s), nil
	case isCached && index >= int(d.step.locks[lock].Lines)*isa.KCacheLine:
		return operand{}, fmt.Errorf("the clause has not locked %s", s.Sel)
	case isCached, s.Rel && s.Sel.IsGPR(), s.Sel.IsParam(), isSpecial(s.Sel):
		return operand{kind: indirect}, nil
	case s.Sel.IsGPR():
		return operand{place: gprPlace(int(s.Sel), s.Chan)}, d.checkGPRs(int(s.Sel))
	case s.Sel == isa.PV:
		place = d.previous[s.Chan]
	case s.Sel == isa.PS:
		place = d.previous[isa.Trans]
	case s.Sel.IsQueue():
		queue := d.queues[(s.Sel-isa.QueueA)%2]
		if len(queue) == 0 {
			return operand{}, errors.New("the LDS queue is empty")
		}
		place = queue[0]
	default:
		return operand{}, fmt.Errorf("the source %s is not supported", s.Sel)
	}
	if place < 0 {
		return operand{}, fmt.Errorf("the previous bundle of the clause left nothing in %s", s)
	}
	return operand{place: place}, nil
}

func (p *program) constant(bits uint32, s isa.Source) operand {
	cleared, flipped := signChanges(&s)
	if bits = bits&^cleared ^ flipped; p.literals[bits] == nil {
		p.literals[bits] = new(vector).fill(bits)
	}
	return operand{kind: constant, constant: p.literals[bits]}
}

// finish notes what an instruction leaves for the following bundles.
func (d *clauseDecoder) finish(in *instruction) {
	if !in.Op.Is(isa.NoResult) {
		d.previous[in.slot] = in.result
	}
	d.address = d.address || in.Op == isa.MovAddress && !d.setsIndexDirectly(in)
	d.predicate = d.predicate || in.UpdatePredicate
	for q, returns := range [...]isa.Flags{isa.Returns, isa.ReturnsTwo} {
		for _, s := range in.Sources() {
			if s.Sel == isa.QueueAPop+isa.Sel(q) {
				d.queues[q] = d.queues[q][1:]
				break
			}
		}
		if in.Op.Is(returns) {
			in.queued[q] = d.firstQueued() + d.pushed
			d.queues[q], d.pushed = append(d.queues[q], in.queued[q]), d.pushed+1
		}
	}
}

// setsIndexDirectly reports whether a MovAddress is Cayman's way to set an index register.
func (p *program) setsIndexDirectly(in *instruction) bool {
	return p.chip.Has(isa.VLIW4) && (in.Dst == isa.ToIndex0 || in.Dst == isa.ToIndex1)
}

// paramSource returns which source of an operation is a parameter, or -1.
func paramSource(op isa.Op) int {
	switch op {
	case isa.InterpXY, isa.InterpZW:
		return 1
	case isa.InterpLoadP0, isa.InterpLoadP10, isa.InterpLoadP20:
		return 0
	}
	return -1
}
