package ptx

import (
	"cmp"
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

func (e *Emitter) terminator(v ir.Value, in *ir.Inst) {
	switch in.Op {
	case ir.OpJump:
		e.follow(e.f.Blocks[in.Block].Succs[0], true)
	case ir.OpBranch:
		e.branch(in.Block, in.Args[0])
	case ir.OpSwitch:
		e.switchOn(v, in.Block)
	case ir.OpReturn:
		e.send(&e.f.Info().Result, e.f.Args(v), resultPrefix, 0)
		e.emit(isa.Ret, isa.Untyped)
	default: // without an end here, the assembler would see an edge to whatever follows
		e.emit(isa.Exit, isa.Untyped)
	}
}

func (e *Emitter) jump(to operand) { e.modify(".uni").emit(isa.Bra, isa.Untyped, to) }

// follow takes an edge. If it is the last code of the block, it may fall through.
func (e *Emitter) follow(edge ir.Edge, isLast bool) {
	e.copyPhis(edge)
	if !isLast || edge.Block != e.next {
		e.jump(label(edge.Block))
	}
}

// closeLoopsPositively makes each loop go on while its comparison holds. Only those does ptxas unroll.
func closeLoopsPositively(f *ir.Func) {
	loops := f.Loops()
	for _, b := range loops.Order {
		succs, end := f.Blocks[b].Succs, &f.Insts[f.Terminator(b)]
		if end.Op != ir.OpBranch || succs[1].Block != loops.Header(b) || f.Uses[end.Args[0]] != 1 {
			continue
		}
		if test := &f.Insts[end.Args[0]]; test.Op == ir.OpICmp {
			test.Imm = uint64(test.Cond().Inverted(test.Op))
			f.SwapSuccs(b, 0, 1)
		}
	}
}

// branch takes one edge with a predicated branch and goes on into the other, negating the condition
// if that lets the second fall through.
func (e *Emitter) branch(b ir.Block, cond ir.Value) {
	succs := e.f.Blocks[b].Succs
	taken, other, ifTaken, ifOther := succs[0], succs[1], value(cond), negated(cond)
	if taken.Block == e.next {
		taken, other, ifTaken, ifOther = other, taken, ifOther, ifTaken
	}
	switch {
	case !e.needsCopies(taken) || taken.Block != other.Block && e.canCopyEarly(b, taken):
		e.copyPhis(taken)
		e.when(ifTaken).emit(isa.Bra, isa.Untyped, label(taken.Block))
		e.follow(other, true)
	case !e.needsCopies(other):
		e.when(ifOther).emit(isa.Bra, isa.Untyped, label(other.Block))
		e.follow(taken, false)
	default:
		skip := e.newLabel()
		e.when(ifOther).emit(isa.Bra, isa.Untyped, skip)
		e.follow(taken, false)
		e.place(skip)
		e.follow(other, true)
	}
}

// check traps, or calls the handler, unless a condition holds.
func (e *Emitter) check(v ir.Value) {
	args := e.f.Args(v)
	if len(args) == 1 {
		e.when(negated(args[0])).emit(isa.Trap, isa.Untyped)
		return
	}
	passed := e.newLabel()
	e.when(value(args[0])).emit(isa.Bra, isa.Untyped, passed)
	e.call(v, args[1:], &e.ir.Symbols[e.f.Insts[args[1]].Symbol()].Func.Signature)
	e.emit(isa.Exit, isa.Untyped)
	e.place(passed)
}

type switchCase struct {
	value int64
	to    operand
	edge  ir.Edge
}

// A search finds the case of a switch.
type search struct {
	*Emitter
	selector   ir.Value
	otherwise  operand
	exhaustive bool // the selector always matches a case
}

func (e *Emitter) switchOn(v ir.Value, b ir.Block) {
	f, args := e.f, e.f.Args(v)
	e.cases = e.cases[:0]
	for i, edge := range f.Blocks[b].Succs {
		to, constant := label(edge.Block), &f.Insts[args[i]]
		if e.needsCopies(edge) {
			to = e.newLabel()
		}
		e.cases = append(e.cases, switchCase{constant.Type.Signed(constant.Imm), to, edge})
	}
	slices.SortFunc(e.cases[1:], func(a, b switchCase) int { return cmp.Compare(a.value, b.value) })
	otherwise := e.cases[0]
	exhaustive := f.Op(f.Blocks[otherwise.edge.Block].Insts[0]) == ir.OpUnreachable
	s := search{e, args[0], otherwise.to, exhaustive}
	s.among(e.cases[1:])
	for _, c := range e.cases {
		if c.to != label(c.edge.Block) {
			e.place(c.to)
			e.follow(c.edge, false)
		}
	}
}

// among searches sorted cases: by a table where they are dense, else by halving, then one by one.
func (s *search) among(cases []switchCase) {
	const fewestInTable, entriesPerCase, mostInChain = 4, 4, 3
	n := len(cases)
	switch {
	case n >= fewestInTable && uint64(cases[n-1].value-cases[0].value) < uint64(entriesPerCase*n):
		s.table(cases)
	case n > mostInChain:
		upper := s.newLabel()
		s.branchIf(ir.GreaterEqual, value(s.selector), cases[n/2].value, upper)
		s.among(cases[:n/2])
		s.place(upper)
		s.among(cases[n/2:])
	default:
		last := s.otherwise
		if s.exhaustive && n > 0 {
			cases, last = cases[:n-1], cases[n-1].to
		}
		for _, c := range cases {
			s.branchIf(ir.Equal, value(s.selector), c.value, c.to)
		}
		s.jump(last)
	}
}

func (s *search) branchIf(cond ir.Cond, x operand, y int64, to operand) {
	holds := reg(s.newRegister(predicates))
	s.compareInts(holds, cond, s.f.Type(s.selector), x, immediate(y))
	s.when(holds).emit(isa.Bra, isa.Untyped, to)
}

func (s *search) table(cases []switchCase) {
	t, first, index := s.f.Type(s.selector), cases[0].value, s.register(s.selector)
	if first != 0 {
		index = s.newRegister(classOf(t))
		s.emit(isa.Sub, signedType(t), reg(index), value(s.selector), immediate(first))
	}
	if !s.exhaustive {
		s.branchIf(ir.Greater|ir.Unsigned, reg(index), cases[len(cases)-1].value-first, s.otherwise)
	}
	index = s.inClass(words, index)
	table := s.newLabel()
	s.place(table)
	s.out = append(s.out, "\t.branchtargets "...)
	for next := first; len(cases) > 0; next++ {
		to := s.otherwise
		if cases[0].value == next {
			to, cases = cases[0].to, cases[1:]
		}
		if next != first {
			s.out = append(s.out, ", "...)
		}
		s.appendOperand(&to, isa.Label, isa.Untyped)
	}
	s.out = append(s.out, ";\n"...)
	s.emit(isa.BrxIdx, isa.Untyped, reg(index), table)
}
