package opt

// Sink moves each pure instruction down to the last block that dominates all its uses, short of
// entering a loop. Paths that do not need the value then skip it, and it holds a register for less
// long. This is the "schedule late" half of Click's global code motion.
//
// It needs a swept function and leaves one.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// maxClimb bounds a walk up the dominator tree. A value whose uses are further apart stays put.
const maxClimb = 32

type sinker struct {
	f          *ir.Func
	dominators *cfg.Dominators
	loops      *cfg.Loops
	needed     []ir.Block // for each value, one more than a block that dominates its uses so far
	arrivals   []ir.Value // for each block, the first of the values that sink to it
	next       []ir.Value
	old        []ir.Value
}

func (s *sinker) run(f *ir.Func) {
	s.f, s.dominators, s.loops = f, f.Dominators(), f.Loops()
	order := s.dominators.Order
	if len(order) == 1 {
		return
	}
	s.needed, s.next = scratch.Zeroed(s.needed, len(f.Insts)), scratch.Sized(s.next, len(f.Insts))
	s.arrivals = scratch.Zeroed(s.arrivals, len(f.Blocks))
	for _, b := range slices.Backward(order) {
		for _, edge := range f.Blocks[b].Succs {
			for _, phi := range f.Phis(edge.Block) {
				s.use(f.Args(phi)[edge.Index], b)
			}
		}
		for _, v := range slices.Backward(f.Blocks[b].Insts) {
			s.visit(v, b)
		}
	}
	for _, b := range order {
		s.refill(b)
	}
}

func (s *sinker) visit(v ir.Value, b ir.Block) {
	in := &s.f.Insts[v]
	if in.Op == ir.OpPhi {
		return
	}
	if in.Op.Is(ir.Pure) {
		if in.Block = s.outsideLoops(s.needed[v]-1, b); in.Block != b {
			s.next[v], s.arrivals[in.Block] = s.arrivals[in.Block], v
		}
	}
	for _, arg := range s.f.Args(v) {
		s.use(arg, in.Block)
	}
}

func (s *sinker) use(v ir.Value, b ir.Block) {
	common, home := s.needed[v]-1, s.f.Insts[v].Block
	if common == cfg.None {
		common = b
	}
	for climbed := 0; common != home && !s.dominators.Dominates(common, b); climbed++ {
		if common = s.dominators.Parent(common); climbed == maxClimb {
			common = home
		}
	}
	s.needed[v] = common + 1
}

// outsideLoops climbs from a block toward home until it is in no loop that home is not in.
func (s *sinker) outsideLoops(b, home ir.Block) ir.Block {
	for range maxClimb {
		header := s.loops.Header(b)
		if header == cfg.None || s.loops.Contains(header, home) {
			return b
		}
		b = s.dominators.Parent(header)
	}
	return home
}

// refill drops what has left a block, and puts what has arrived after its phis.
func (s *sinker) refill(b ir.Block) {
	f, data := s.f, &s.f.Blocks[b]
	data.Insts = slices.DeleteFunc(data.Insts, func(v ir.Value) bool { return f.Insts[v].Block != b })
	if s.arrivals[b] == ir.NoValue {
		return
	}
	phis := len(f.Phis(b))
	s.old = f.Detach(b, s.old)
	data.Insts = data.Insts[:phis]
	for v := s.arrivals[b]; v != ir.NoValue; v = s.next[v] {
		f.Append(b, v)
	}
	for _, v := range s.old[phis:] {
		f.Append(b, v)
	}
}
