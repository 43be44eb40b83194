// Package isel selects AMD instructions for legal IR.
//
// It goes through the instructions once, in order. Each gets the best code for its operands and for
// what defines those, and whatever that leaves unused is removed at the end. An operation runs in the
// scalar unit if all its operands are there, so only phis need to know what diverges.
package isel

import (
	"errors"
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
	"github.com/heddle-gpu/heddle/internal/structure"
)

// A Selector holds one worker's storage.
type Selector struct {
	module *Module
	target chip.Target
	f      *ir.Func
	out    *mir.Func

	shape      structure.Shape
	divergence structure.Divergence
	survey
	inputs
	earlyValues
	recentAccesses

	values   []selected  // by IR value
	elements []value     // of tuples, whose bits give their first index here
	joined   [][2]value  // by machine value: the halves that it was made of
	origins  []origin    // by machine value
	raised   []origin    // likewise, of the second byte of one whose first is zero
	blocks   []mir.Block // by IR block
	slots    []int       // their offsets in the frame
	shared   map[ir.SymbolID]int
	starts   [128]start
	memos    [128]memo
	words    []value // a list in the making
	isUsed   []bool

	invocation    invocation
	gatherings    [256]gathering
	hasGatherings bool
	done          mir.Block // where the function's returns meet
	failed        mir.Block // where its faults end

	block      ir.Block
	current    mir.Block
	blockStart int // how many instructions there were before it
	now        moment
	pos        ir.Pos
	isGlued    bool
}

type selected struct {
	value
	// carried is a copy in vector registers, for after a loop that lanes leave at different times.
	carried value
	// phi is the machine's phi or, for a DPP intrinsic that gives every lane a value, its move.
	phi mir.InstID
	// lower is, of a phi or a load of 16 bits, the value whose register has this one in its upper half.
	lower ir.Value
	upper ir.Value // of such a load, the reverse
	// extension says, of a narrow load, whether OpZExt or OpSExt has filled the rest of its word.
	extension ir.Op
	// isWhole says, of a pair, that something needs its upper word.
	isWhole bool
}

// Analyze structures a legal function. If the lanes can disagree on operands that an instruction needs in
// scalar registers, it returns their indices by instruction, and the function is not ready for Select.
func (s *Selector) Analyze(m *Module, f *ir.Func) (varying map[ir.Value][]int) {
	s.module, s.target, s.f = m, m.Target, f
	s.shape.Run(f)
	s.divergence.Compute(f, &s.shape, s.isUniform)
	if !m.hasDescriptors {
		return nil
	}
	return s.varyingDescriptors()
}

// Select translates the function that was analyzed last into out.
func (s *Selector) Select(out *mir.Func) {
	f := s.f
	s.out = out
	out.Reset(s.target, f)
	s.values = scratch.Zeroed(s.values, len(f.Insts))
	s.elements, s.joined, s.origins, s.isGlued = s.elements[:0], s.joined[:0], s.origins[:0], false
	s.raised, s.earlyValues = s.raised[:0], earlyValues{early: s.early[:0]}
	clear(s.memos[:])
	clear(s.starts[:])
	if s.hasGatherings {
		s.gatherings, s.hasGatherings = [len(s.gatherings)]gathering{}, false
	}
	s.surveyFunction()
	s.createBlocks()
	for position, b := range s.shape.Order {
		s.block, s.current, s.blockStart, s.recentAccesses = b, s.blocks[b], len(out.Insts), recentAccesses{}
		if b == ir.Entry {
			s.enter()
		} else if slices.Contains(s.homes, b) {
			s.loadArguments(b)
		}
		for i, v := range f.Blocks[b].Insts {
			s.pos, s.now = f.Insts[v].Pos, momentOf(position, i)
			result := s.selectInst(v, &f.Insts[v])
			if s.hasPermutations && result.isVector() {
				s.absorbPermutation(&f.Insts[v], result)
			}
			s.define(v, result)
		}
	}
	s.finish()
	s.removeUnused()
}

// Forget drops what the selector holds of its module.
func (s *Selector) Forget() { s.module, s.invocation.result = nil, nil }

func (s *Selector) selectInst(v ir.Value, in *ir.Inst) value {
	switch shape := in.Op.Info().Shape; {
	case shape == ir.ShapeInt && in.Type == ir.I1:
		return s.logic(in)
	case shape == ir.ShapeInt && in.Type == ir.I64:
		return s.wideInteger(v, in)
	case shape == ir.ShapeInt:
		return s.integer(in)
	case shape == ir.ShapeFloat:
		return s.float(in)
	case shape == ir.ShapeTest:
		return s.comparison(in)
	case shape == ir.ShapeConvert:
		return s.conversion(v, in)
	case in.Op.Is(ir.Addressed):
		return s.access(v, in)
	case in.Op.Is(ir.Terminator):
		s.terminator(v, in)
		return value{}
	}
	switch in.Op {
	case ir.OpPhi:
		return s.phi(v, in)
	case ir.OpExtract:
		return s.extract(in)
	case ir.OpFreeze:
		return s.use(in.Args[0])
	case ir.OpSelect:
		return s.choice(in)
	case ir.OpPtrAdd:
		return s.pointerSum(in)
	case ir.OpCall:
		return s.call(v)
	case ir.OpAsm:
		return s.assembly(v, in)
	case ir.OpIntrinsic, ir.OpIntrinsicEffect:
		return s.intrinsic(v, in)
	}
	return s.waveOperation(in)
}

func (s *Selector) define(v ir.Value, result value) {
	entry := &s.values[v]
	entry.value = result
	switch t := s.f.Type(v); {
	case !s.divergence.IsCarried(v):
	case t == ir.Tuple:
		first := len(s.elements)
		for i := range int(result.id) {
			s.elements = append(s.elements, s.carriedCopy(s.elements[int(result.bits)+i]))
		}
		entry.carried = s.tuple(first)
	case t == ir.I1:
		entry.carried = s.carriedCopy(s.wordFor(result))
	default:
		entry.carried = s.carriedCopy(result)
	}
}

func (s *Selector) carriedCopy(v value) value {
	if v.isConstant() {
		return v
	}
	isScalar := func(half value) bool { return !half.isVector() && !half.isConstant() }
	if v.isVector() && v.Size == 2 && (isScalar(s.low(v)) || isScalar(s.high(v))) {
		s.joined[v.id] = [2]value{}
	}
	return s.inVector(v)
}

// use returns an IR value as the current block sees it.
func (s *Selector) use(v ir.Value) value {
	in, entry := &s.f.Insts[v], &s.values[v]
	switch {
	case in.Op.Is(ir.Leaf) && in.Op != ir.OpParam:
		return s.leaf(in)
	case !entry.carried.Present() || !s.divergence.HasLeftLoop(v, s.block):
		return entry.value
	case in.Type == ir.I1:
		return s.wordToMask(entry.carried)
	}
	return entry.carried
}

var opaque ir.Inst

// def returns the instruction that defines v, if its operands can be used in its place here.
func (s *Selector) def(v ir.Value) *ir.Inst {
	if s.divergence.HasLeftLoop(v, s.block) {
		return &opaque
	}
	return &s.f.Insts[v]
}

// sole is like def, for an instruction that folding would do away with.
func (s *Selector) sole(v ir.Value) *ir.Inst {
	if in := &s.f.Insts[v]; in.Block == s.block && s.f.Uses[v] == 1 {
		return in
	}
	return &opaque
}

// stored returns a value as memory and calls have it, where an I1 is a number.
func (s *Selector) stored(v ir.Value) value {
	if s.f.Type(v) == ir.I1 {
		return s.maskToWord(s.use(v))
	}
	return s.use(v)
}

// loaded is the inverse of stored.
func (s *Selector) loaded(t ir.Type, v value) value {
	if t == ir.I1 {
		return s.wordToMask(s.word(ir.OpAnd, v, word(1)))
	}
	return v
}

// tuple returns the value that stands for the elements from first on. Its id counts them.
func (s *Selector) tuple(first int) value {
	return value{bits: uint64(first), id: mir.Value(len(s.elements) - first), Operand: isa.Operand{Size: 1}}
}

func (s *Selector) failf(format string, args ...any) { s.f.Failf(s.pos, format, args...) }

// abort passes on an error from reading another function.
func (s *Selector) abort(err error) {
	if d := (*diag.Diagnostic)(nil); errors.As(err, &d) {
		diag.Abort(d)
	}
	s.f.Failf(0, "%v", err)
}

// outermost returns the header of the outermost loop around a block, or the block itself.
func outermost(loops *cfg.Loops, b ir.Block) ir.Block {
	if header := structure.LeftLoop(loops, b, ir.Entry); header != cfg.None {
		return header
	}
	return b
}
