package mir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
)

// Verify checks the structure of the function, and that the Values that it still names are in SSA
// form. It is for tests and debugging, and allocates freely.
func (f *Func) Verify() error {
	v := verifier{f: f, order: f.Order(nil), defs: make([]site, len(f.Values))}
	var graph cfg.Graph
	f.Graph(&graph)
	v.dominators.Compute(&graph)
	for _, b := range v.order {
		if err := v.edges(b); err != nil {
			return fmt.Errorf("b%d: %w", b, err)
		}
	}
	for _, check := range []func(site, *Inst) error{v.position, v.results, v.sources, v.shape} {
		for _, b := range v.order {
			for i, id := range f.Blocks[b].Insts {
				if err := check(site{b, i, true}, &f.Insts[id]); err != nil {
					return fmt.Errorf("b%d: %s: %w", b, f.Format(&f.Insts[id]), err)
				}
			}
		}
	}
	return nil
}

type verifier struct {
	f          *Func
	order      []Block
	dominators cfg.Dominators
	defs       []site // by Value
	seen       map[Block]bool
}

// A site is the place of an instruction.
type site struct {
	block  Block
	index  int
	exists bool
}

var successors = [len(kindNames)]int{Jump: 1, Branch: 2, Fork: 2}

func (v *verifier) edges(b Block) error {
	f, block := v.f, &v.f.Blocks[b]
	if b == 0 {
		v.seen = map[Block]bool{}
	}
	v.seen[b] = true
	switch {
	case len(block.Insts) == 0:
		return errors.New("the block is empty")
	case !v.dominators.Reachable(b) || (b == 0) != (len(block.Preds) == 0):
		return errors.New("the entry must reach every block, and no edge the entry")
	case b != 0 && !v.seen[v.dominators.Parent(b)]:
		return errors.New("the block comes before its dominator")
	case len(block.Succs) != successors[f.Terminator(b).Kind]:
		return errors.New("the successors do not suit the terminator")
	case len(block.Succs) == 2 && block.Succs[0] == block.Succs[1]:
		return errors.New("two edges join the same blocks")
	}
	for _, succ := range block.Succs {
		if !slices.Contains(f.Blocks[succ].Preds, b) {
			return fmt.Errorf("b%d does not list it as a predecessor", succ)
		}
	}
	for _, pred := range block.Preds {
		if !slices.Contains(f.Blocks[pred].Succs, b) {
			return fmt.Errorf("b%d does not list it as a successor", pred)
		}
	}
	return nil
}

func (v *verifier) position(at site, in *Inst) error {
	insts := v.f.Blocks[at.block].Insts
	switch {
	case in.Kind.IsTerminator() != (at.index == len(insts)-1):
		return errors.New("a block has one terminator, at its end")
	case in.Kind == Phi && at.index > 0 && v.f.Insts[insts[at.index-1]].Kind != Phi:
		return errors.New("phis come first")
	case in.Kind == Phi && int(in.Uses.Len) != len(v.f.Blocks[at.block].Preds):
		return errors.New("a phi has a use for each predecessor")
	case in.Kind == Entry && (at.block != 0 || at.index != 0):
		return errors.New("the entry comes first")
	default:
		return nil
	}
}

func (v *verifier) results(at site, in *Inst) error {
	for o := range v.f.Results(in) {
		if o.Value == NoValue {
			continue
		}
		if whole := v.f.Whole(o.Value); o.Reg != whole.Reg || o.Size != whole.Size {
			return errors.New("a result must cover its value")
		}
		if v.defs[o.Value].exists {
			return fmt.Errorf("value %d is defined twice", o.Value)
		}
		v.defs[o.Value] = at
	}
	return nil
}

func (v *verifier) sources(at site, in *Inst) error {
	i := 0
	for o := range v.f.Sources(in) {
		use := at
		if in.Kind == Phi {
			use.block = v.f.Blocks[at.block].Preds[i]
			use.index = len(v.f.Blocks[use.block].Insts)
		}
		if i++; o.Value == NoValue {
			continue
		}
		def, info := v.defs[o.Value], v.f.Values[o.Value]
		switch {
		case int(o.Reg)-o.Offset() != int(info.Bank.Base()) || o.Offset()+int(o.Size) > int(info.Size):
			return fmt.Errorf("the operand lies outside value %d", o.Value)
		case !def.exists, !v.dominators.Dominates(def.block, use.block), def.block == use.block && def.index >= use.index:
			return fmt.Errorf("no definition of value %d dominates this use", o.Value)
		}
	}
	return nil
}

// shape checks the sizes and banks of the instructions that only copy.
func (v *verifier) shape(_ site, in *Inst) error {
	defs, uses := v.f.List(in.Defs), v.f.List(in.Uses)
	switch in.Kind {
	case Phi:
		for _, o := range uses {
			if o.Present() && (o.Value == NoValue || o.Reg != defs[0].Reg || o.Size != defs[0].Size) {
				return errors.New("a phi takes values of its own bank and size")
			}
		}
	case Join, Split:
		if totalSize(defs) != totalSize(uses) {
			return errors.New("the results and the uses differ in size")
		}
		for _, o := range uses {
			if o.Reg.IsVector() && !defs[0].Reg.IsVector() {
				return errors.New("a scalar cannot be copied from a vector")
			}
		}
	}
	return nil
}

func totalSize(operands []Operand) (size int) {
	for _, o := range operands {
		size += max(int(o.Size), 1)
	}
	return size
}
