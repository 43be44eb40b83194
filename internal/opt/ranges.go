package opt

// Ranges finds what integers can be, from arithmetic, the launch's facts, branches and passed checks.
// It then decides comparisons and checks, makes signed operations unsigned, sets the no-wrap flags,
// and notes what fits 32 bits (narrow.go) and which checks a loop can make up front (version.go).
//
// The algorithm is abstract interpretation with widening, in a few walks of the dominator tree. Loop
// phis start from their first value and widen until a walk confirms them. A last walk tightens them
// to what that one saw, and acts. It needs a swept function with normalized loops.

import (
	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// maxRangeWalks bounds the walks. If the phis have not settled by then, they can be anything.
const maxRangeWalks = 6

type ranger struct {
	facts
	dominators *cfg.Dominators
	forest     *cfg.Loops
	scopes     []factScope
	notes      []rangeNote // by value
	visited    []bool      // by block, in this walk
	stage      rangeStage
	unsettled  bool
	decisions  []decision
	candidates []hoistableCheck
}

type rangeStage uint8

const (
	widening rangeStage = iota
	givenUp
	acting
)

type factScope struct {
	block ir.Block
	mark  factMark
}

type rangeNote struct {
	defined interval // where it is defined; for a phi, what the current walk takes it to be
	seen    interval // for a phi, what its edges have brought in this walk
	tight   interval // and in the one before
	// limit is a value that a phi is less than on every edge, if limitFails is clear.
	limit      ir.Value
	limitFails bool
	// operands holds both operands, as they are at the instruction.
	operands interval
}

// A decision says that operand i of an instruction is a constant there; or the instruction, if i < 0.
type decision struct {
	v     ir.Value
	i     int
	value int64
}

func (r *ranger) run(f *ir.Func) {
	r.reset(f)
	r.dominators, r.forest = f.Dominators(), f.Loops()
	r.notes = scratch.Filled(r.notes, len(f.Insts), rangeNote{defined: nothing, seen: nothing})
	r.decisions, r.candidates = r.decisions[:0], r.candidates[:0]
	r.stage, r.unsettled = widening, true
	for walks := 0; r.unsettled; walks++ {
		if walks == maxRangeWalks {
			r.stage = givenUp
		}
		r.walk()
	}
	r.stage = acting
	r.walk()
}

// apply makes the decisions. Until then the instructions are as the notes describe them.
func (r *ranger) apply() {
	f := r.f
	for _, d := range r.decisions {
		if d.i >= 0 {
			c := f.Int(ir.I1, d.value)
			f.Args(d.v)[d.i] = c
		} else if c := f.Int(f.Type(d.v), d.value); f.Op(d.v) != ir.OpForward {
			f.Replace(d.v, c)
		}
	}
}

func (r *ranger) walk() {
	f := r.f
	r.unsettled, r.visited, r.scopes = false, scratch.Zeroed(r.visited, len(f.Blocks)), r.scopes[:0]
	for i := range r.notes {
		r.notes[i].tight, r.notes[i].seen = r.notes[i].seen, nothing
	}
	for _, b := range r.dominators.Preorder {
		for len(r.scopes) > 0 && !r.dominators.Dominates(r.scopes[len(r.scopes)-1].block, b) {
			r.restore(r.scopes[len(r.scopes)-1].mark)
			r.scopes = r.scopes[:len(r.scopes)-1]
		}
		r.scopes = append(r.scopes, factScope{b, r.mark()})
		if preds := f.Blocks[b].Preds; len(preds) == 1 {
			r.assumeEdge(preds[0].Block, int(preds[0].Index))
		}
		r.enterPhis(b)
		for _, v := range f.Blocks[b].Insts {
			r.visit(v)
		}
		r.visited[b] = true
		for i := range f.Blocks[b].Succs {
			r.leave(b, i)
		}
	}
	r.restore(factMark{})
}

func (r *ranger) assumeEdge(from ir.Block, i int) {
	if exit := &r.f.Insts[r.f.Terminator(from)]; exit.Op == ir.OpBranch {
		r.assume(exit.Args[0], i == 0, 0)
	}
}

func (r *ranger) enterPhis(b ir.Block) {
	f, isComplete := r.f, true
	for _, pred := range f.Blocks[b].Preds {
		isComplete = isComplete && r.visited[pred.Block]
	}
	for _, phi := range f.Phis(b) {
		note, t := &r.notes[phi], f.Type(phi)
		switch {
		case !t.IsInt():
			continue
		case isComplete:
			note.defined = note.seen
		case r.stage == acting:
			note.defined = note.tight
		case r.stage == givenUp:
			note.defined = anyOf(t)
		default:
			note.defined = note.defined.union(note.seen)
		}
		if note.defined.isEmpty() {
			note.defined = anyOf(t)
		}
		if r.ranges[phi] = note.defined; r.stage == acting && note.limit != ir.NoValue && !note.limitFails {
			r.order(phi, note.limit, -1)
			note.defined = r.ranges[phi]
		}
	}
}

// leave carries what is known along an edge into the phis at its end.
func (r *ranger) leave(b ir.Block, i int) {
	f, edge := r.f, r.f.Blocks[b].Succs[i]
	phis := f.Phis(edge.Block)
	if len(phis) == 0 {
		return
	}
	mark := r.mark()
	r.assumeEdge(b, i)
	for _, phi := range phis {
		if !f.Type(phi).IsInt() {
			continue
		}
		note, arg := &r.notes[phi], f.Args(phi)[edge.Index]
		note.seen = note.seen.union(r.ranges[arg])
		if r.stage != acting {
			r.checkLimit(phi, arg, b)
		}
		if r.stage == widening && r.visited[edge.Block] && !r.ranges[arg].within(note.defined) {
			note.defined, r.unsettled = note.defined.widened(r.ranges[arg], f.Type(phi)), true
		}
	}
	r.restore(mark)
}

// checkLimit looks for, or confirms, a value that bounds a loop's counter. When the test is at the
// bottom, that is known only on the edges.
func (r *ranger) checkLimit(phi, arg ir.Value, from ir.Block) {
	note, header := &r.notes[phi], r.f.Insts[phi].Block
	switch exit := &r.f.Insts[r.f.Terminator(from)]; {
	case note.limit != ir.NoValue:
		if !r.visited[header] { // each walk judges afresh, and begins with the edge into the loop
			note.limitFails = false
		}
		note.limitFails = note.limitFails || !r.isOrdered(arg, note.limit, -1)
	case r.stage == widening && exit.Op == ir.OpBranch && r.f.Op(exit.Args[0]) == ir.OpICmp:
		l, ok := loopAt(r.f, r.forest, header)
		for _, side := range r.f.Insts[exit.Args[0]].Args[:2] {
			if ok && from == l.latch(r.f) && l.isInvariant(r.f, side) && r.f.Type(side) == r.f.Type(phi) && r.isOrdered(arg, side, -1) {
				note.limit, r.unsettled = side, true
			}
		}
	}
}

func (r *ranger) visit(v ir.Value) {
	f := r.f
	in := &f.Insts[v]
	if in.Op == ir.OpCheck || in.Op == ir.OpBranch || in.Op == ir.OpSelect {
		r.decide(v, in)
	}
	switch {
	case in.Op == ir.OpCheck:
		r.assume(f.Args(v)[0], true, 0)
	case in.Op == ir.OpPhi:
	case in.Type.IsInt():
		r.ranges[v] = r.resultOf(v, in)
		r.relate(v, in)
		r.notes[v].defined = r.ranges[v]
	}
	if r.stage == acting && in.Op.Is(ir.Foldable) {
		r.improve(v, in)
	}
}

// decide settles the condition that is an instruction's first operand.
func (r *ranger) decide(v ir.Value, in *ir.Inst) {
	switch cond := r.f.Args(v)[0]; {
	case r.stage != acting:
	case r.proves(cond, true, 0):
		r.decisions = append(r.decisions, decision{v, 0, 1})
	case in.Op == ir.OpCheck:
		r.considerHoisting(v, cond)
	case r.proves(cond, false, 0):
		r.decisions = append(r.decisions, decision{v, 0, 0})
	}
}

func (r *ranger) resultOf(v ir.Value, in *ir.Inst) interval {
	switch {
	case in.Op == ir.OpSpecial:
		least, most := r.f.SpecialRange(ir.Special(in.Imm))
		return interval{int64(least), int64(most)}
	case in.Op == ir.OpSelect:
		return r.selected(in, 1).union(r.selected(in, 2))
	case in.Type == ir.I1 && r.stage == acting && in.Op.Is(ir.Foldable):
		r.ranges[v] = anyOf(ir.I1)
		for _, truth := range [...]bool{false, true} {
			if r.proves(v, truth, 0) {
				return exactly(ir.I1.Signed(boolBit(truth)))
			}
		}
	case in.Op.Is(ir.Foldable) && in.Type != ir.I1 && r.f.Type(in.Args[0]).IsInt():
		return transfer(in, r.f.Type(in.Args[0]), r.ranges[in.Args[0]], r.ranges[in.Args[1]])
	}
	return anyOf(in.Type)
}

// selected returns what operand i of a select can be when it is chosen.
func (r *ranger) selected(in *ir.Inst, i int) interval {
	defer r.restore(r.mark())
	r.assume(in.Args[0], i == 1, 0)
	return r.ranges[in.Args[i]]
}

// relate learns how a result compares with its operands.
func (r *ranger) relate(v ir.Value, in *ir.Inst) {
	x, y := in.Args[0], in.Args[1]
	if in.Op.Info().Shape != ir.ShapeInt || in.Op.Info().Arity != 2 || in.Type == ir.I1 {
		return
	}
	switch left, right := r.ranges[x], r.ranges[y]; {
	case in.Op == ir.OpSMin:
		r.order(v, x, 0)
		r.order(v, y, 0)
	case right.lo > 0 && (in.Op == ir.OpURem || in.Op == ir.OpSRem):
		r.order(v, y, -1)
	case right.lo >= 0 && (in.Op == ir.OpAnd || in.Op == ir.OpUMin):
		r.order(v, y, 0)
	case left.lo >= 0 && right.lo >= 0 && in.Op == ir.OpSub:
		if r.order(v, x, -min(right.lo, 1)); r.isOrdered(y, x, 0) {
			r.confine(v, interval{int64(boolBit(r.isOrdered(y, x, -1))), left.hi})
		}
	}
}

// improve uses the ranges of an instruction's operands.
func (r *ranger) improve(v ir.Value, in *ir.Inst) {
	if result := r.ranges[v]; in.Type.IsInt() && result.lo == result.hi {
		r.decisions = append(r.decisions, decision{v, -1, result.lo})
	}
	note := &r.notes[v]
	if in.Op == ir.OpSelect || !r.f.Type(in.Args[0]).IsInt() {
		return
	}
	x, y := r.ranges[in.Args[0]], r.ranges[in.Args[0]]
	if in.Op.Info().Arity > 1 {
		y = r.ranges[in.Args[1]]
	}
	note.operands = x.union(y)
	isPositive := note.operands.lo >= 0
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		if z, ok := exact(in.Op, x, y); ok && z.within(anyOf(in.Type)) && (in.Op != ir.OpShl || y.hi < int64(in.Type.Bits())) {
			if in.Flags |= ir.NoSignedWrap; isPositive && z.lo >= 0 {
				in.Flags |= ir.NoUnsignedWrap
			}
		}
	case ir.OpSExt:
		if isPositive {
			in.Op, in.Flags = ir.OpZExt, ir.NonNegative
		}
	case ir.OpSDiv, ir.OpSRem, ir.OpAShr:
		if isPositive {
			in.Op = unsignedTwin(in.Op)
		}
	}
}

// unsignedTwin returns the opcode that does to unsigned numbers what op does to signed ones.
func unsignedTwin(op ir.Op) ir.Op {
	switch op {
	case ir.OpSDiv:
		return ir.OpUDiv
	case ir.OpSRem:
		return ir.OpURem
	case ir.OpAShr:
		return ir.OpLShr
	case ir.OpSMin:
		return ir.OpUMin
	case ir.OpSMax:
		return ir.OpUMax
	case ir.OpSToF:
		return ir.OpUToF
	}
	return op
}
