package ir

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/scratch"
)

// UndominatedUse returns an instruction in a reachable block that can run before one of its
// operands is defined, or NoValue. It leaves Uses meaningless.
func (f *Func) UndominatedUse() Value {
	dominators := f.Dominators()
	f.Uses = scratch.Zeroed(f.Uses, len(f.Insts))
	ends := f.Uses // by value: the place in Preorder where its scope ends, once it has begun
	for i, b := range dominators.Preorder {
		place, end := int32(i), int32(i+dominators.Size(b))
		for _, v := range f.Blocks[b].Insts {
			switch op := f.Op(v); {
			case op <= OpForward:
				continue
			case op == OpPhi:
				if !f.dominatesEdges(f.ResolveArgs(v), b) {
					return v
				}
			case !inScope(ends, f.Args(v), place) && !inScope(ends, f.admitLeaves(ends, f.ResolveArgs(v)), place):
				return v
			}
			ends[v] = end
		}
	}
	return NoValue
}

func inScope(ends []int32, args []Value, place int32) bool {
	for _, arg := range args {
		if ends[arg] <= place {
			return false
		}
	}
	return true
}

// admitLeaves gives the leaves among some operands a scope without end.
func (f *Func) admitLeaves(ends []int32, args []Value) []Value {
	for _, arg := range args {
		if f.Op(arg).Is(Leaf) {
			ends[arg] = math.MaxInt32
		}
	}
	return args
}

// dominatesEdges reports whether each operand of a phi in block b is defined by the end of its predecessor.
func (f *Func) dominatesEdges(args []Value, b Block) bool {
	dominators := f.Dominators()
	for i, arg := range args {
		def, pred := &f.Insts[arg], f.Blocks[b].Preds[i].Block
		if !def.Op.Is(Leaf) && dominators.Reachable(pred) && !dominators.Dominates(def.Block, pred) {
			return false
		}
	}
	return true
}
