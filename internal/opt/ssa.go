// SSA construction, for promoting memory to values and for repairing a value that has gained more
// definitions.
//
// It needs a function with any graph, and the definitions and uses of some variables. It guarantees
// that each use gets the definition that reaches it, or an undefined value. The algorithm is that of
// Cytron et al., with the dominance frontiers of Cooper, Harvey and Kennedy, and pruned: a variable
// gets no phi outside the blocks dominated by a definition that precedes all of its uses.

package opt

import (
	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// An ssaBuilder turns variables into values. After reset, tell it what each block does with define
// and use, in any order of blocks but one block at a time; then call finish, and sweep.
type ssaBuilder struct {
	f          *ir.Func
	dominators *cfg.Dominators
	variables  []ssaVariable

	// By block: the phis made for it, the values that stand for variables on entry to it, and the
	// assignments in it.
	phis, entries, assignments scratch.Lists[ir.Block, ssaBinding]
	definers                   scratch.Lists[variable, ir.Block] // by variable
	frontiers                  scratch.Lists[ir.Block, ir.Block] // by block

	marks   []frontierMark // by block
	work    []ir.Block
	shadows []shadow
	buffer  []ir.Value
}

// A variable indexes ssaBuilder.variables.
type variable int32

type ssaVariable struct {
	typ     ir.Type
	isLive  bool     // on entry to some block
	value   ir.Value // the current one
	knownIn ir.Block // the block that has told of value
	home    ir.Block // it is dead outside the blocks that this one strictly dominates
}

type ssaBinding struct {
	variable variable
	value    ir.Value
}

// A frontierMark holds the last variable, plus one, for which something was done in a block.
type frontierMark struct{ placed, queued variable }

// A shadow is an earlier value of a variable, which a block has hidden from those that it dominates.
type shadow struct {
	ssaBinding
	block ir.Block
}

// reset starts on a function. Its graph must not change until finish.
func (s *ssaBuilder) reset(f *ir.Func) {
	s.f, s.variables = f, s.variables[:0]
	s.phis.Reset()
	s.entries.Reset()
	s.assignments.Reset()
	s.definers.Reset()
	s.frontiers.Reset()
}

func (s *ssaBuilder) newVariable(t ir.Type) variable {
	s.variables = append(s.variables, ssaVariable{typ: t, knownIn: cfg.None, home: cfg.None})
	return variable(len(s.variables) - 1)
}

func (s *ssaBuilder) typeOf(x variable) ir.Type { return s.variables[x].typ }

// define assigns a value to x at the current point of block b.
func (s *ssaBuilder) define(x variable, b ir.Block, v ir.Value) {
	s.variables[x].value, s.variables[x].knownIn = v, b
	s.assignments.Add(b, ssaBinding{x, v})
	if last, ok := s.definers.Last(x); !ok || last != b {
		s.definers.Add(x, b)
	}
}

// use returns the value of x at the current point of block b. That may be a placeholder, which has
// a type but no opcode until finish replaces it.
func (s *ssaBuilder) use(x variable, b ir.Block) ir.Value {
	info := &s.variables[x]
	switch {
	case info.knownIn == b:
		return info.value
	case b == ir.Entry:
		return s.f.Undef(info.typ)
	}
	info.value, info.knownIn, info.isLive = s.f.Add(ir.Inst{Type: info.typ, Block: b}), b, true
	s.entries.Add(b, ssaBinding{x, info.value})
	return info.value
}

// finish adds the phis and replaces the placeholders. Some of the phis may be unused.
func (s *ssaBuilder) finish() {
	if s.entries.IsEmpty() {
		return
	}
	s.dominators = s.f.Dominators()
	s.findHomes()
	s.findFrontiers()
	s.marks = scratch.Zeroed(s.marks, len(s.f.Blocks))
	for x := range variable(len(s.variables)) {
		if s.variables[x].isLive {
			s.placePhis(x)
		}
	}
	s.rename()
	for _, b := range s.dominators.Order {
		s.insertPhis(b)
	}
}

func (s *ssaBuilder) findHomes() {
	for _, b := range s.dominators.Preorder {
		for entry := range s.entries.All(b) {
			if info := &s.variables[entry.variable]; info.home == cfg.None || !s.dominators.Dominates(info.home, b) {
				info.home = ir.Entry
			}
		}
		for assignment := range s.assignments.All(b) {
			if info := &s.variables[assignment.variable]; info.home == cfg.None {
				info.home = b
			}
		}
	}
}

func (s *ssaBuilder) findFrontiers() {
	d := s.dominators
	for _, join := range d.Order {
		for _, e := range s.f.Blocks[join].Preds {
			for b := e.Block; d.Reachable(b) && b != d.Parent(join); b = d.Parent(b) {
				if last, ok := s.frontiers.Last(b); ok && last == join {
					break
				}
				s.frontiers.Add(b, join)
			}
		}
	}
}

// placePhis gives x a phi in the iterated frontier of the blocks that define it.
func (s *ssaBuilder) placePhis(x variable) {
	info, mark := &s.variables[x], x+1
	enqueue := func(b ir.Block) {
		if s.marks[b].queued != mark && b != info.home {
			s.marks[b].queued = mark
			s.work = append(s.work, b)
		}
	}
	for b := range s.definers.All(x) {
		enqueue(b)
	}
	for len(s.work) > 0 {
		b := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		for join := range s.frontiers.All(b) {
			if s.marks[join].placed != mark && s.strictlyDominates(info.home, join) {
				s.marks[join].placed = mark
				s.phis.Add(join, ssaBinding{x, s.newPhi(info.typ, join)})
				enqueue(join)
			}
		}
	}
}

func (s *ssaBuilder) strictlyDominates(a, b ir.Block) bool {
	return a != b && a != cfg.None && s.dominators.Dominates(a, b)
}

func (s *ssaBuilder) newPhi(t ir.Type, b ir.Block) ir.Value {
	f := s.f
	s.buffer = scratch.Filled(s.buffer, len(f.Blocks[b].Preds), f.Undef(t))
	phi := f.Add(ir.Inst{Op: ir.OpPhi, Type: t, Block: b})
	f.SetArgs(phi, s.buffer)
	return phi
}

// rename walks the dominator tree with the current value of every variable.
func (s *ssaBuilder) rename() {
	f := s.f
	for x := range s.variables {
		s.variables[x].value = f.Undef(s.variables[x].typ)
	}
	for b := range ir.Block(len(f.Blocks)) {
		if !s.dominators.Reachable(b) {
			s.replaceEntries(b)
		}
	}
	s.shadows = s.shadows[:0]
	for _, b := range s.dominators.Preorder {
		s.unwindTo(b)
		s.assignAll(&s.phis, b)
		s.replaceEntries(b)
		s.assignAll(&s.assignments, b)
		for _, e := range f.Blocks[b].Succs {
			for phi := range s.phis.All(e.Block) {
				f.Args(phi.value)[e.Index] = s.variables[phi.variable].value
			}
		}
	}
}

// unwindTo undoes the assignments of the blocks that do not dominate b.
func (s *ssaBuilder) unwindTo(b ir.Block) {
	for n := len(s.shadows); n > 0 && !s.dominators.Dominates(s.shadows[n-1].block, b); n-- {
		hidden := s.shadows[n-1]
		s.variables[hidden.variable].value, s.shadows = hidden.value, s.shadows[:n-1]
	}
}

func (s *ssaBuilder) assignAll(bindings *scratch.Lists[ir.Block, ssaBinding], b ir.Block) {
	for next := range bindings.All(b) {
		info := &s.variables[next.variable]
		s.shadows = append(s.shadows, shadow{ssaBinding{next.variable, info.value}, b})
		info.value = next.value
	}
}

func (s *ssaBuilder) replaceEntries(b ir.Block) {
	for entry := range s.entries.All(b) {
		s.f.Replace(entry.value, s.variables[entry.variable].value)
	}
}

// insertPhis puts the phis of b at its start, apart from those that choose among one value.
func (s *ssaBuilder) insertPhis(b ir.Block) {
	if _, ok := s.phis.Last(b); !ok {
		return
	}
	f := s.f
	s.buffer = f.Detach(b, s.buffer)
	for phi := range s.phis.All(b) {
		if only := s.onlyOperand(phi.value); only != ir.NoValue && s.strictlyDominates(f.Insts[only].Block, b) {
			f.Replace(phi.value, only)
		} else {
			f.Append(b, phi.value)
		}
	}
	for _, v := range s.buffer {
		f.Append(b, v)
	}
}

// onlyOperand returns the one defined value, other than itself, that a phi takes, or NoValue.
func (s *ssaBuilder) onlyOperand(phi ir.Value) ir.Value {
	undefined := s.f.Undef(s.f.Type(phi))
	only := undefined
	for _, arg := range s.f.ResolveArgs(phi) {
		switch {
		case arg == phi || arg == only || arg == undefined:
		case only == undefined:
			only = arg
		default:
			return ir.NoValue
		}
	}
	return only
}
