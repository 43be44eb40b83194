// Package schedule orders the instructions of each block before registers are allocated.
//
// It needs the SSA form that selection gives. It keeps every dependence, and the cost for each
// instruction is bounded. It starts from the order of the source, which is seldom bad, and improves that
// in five sweeps, each a list scheduler with one aim:
//
//	updates.go   lets a phi die before its next value is born
//	pressure.go  where registers are short, computes values late and consumes them early
//	postpone.go  where they are plentiful, uses loaded values in the later block that needs the result
//	loads.go     issues loads early and together, as far as the registers of that occupancy allow
//	stalls.go    puts independent instructions between those that would wait for one another
package schedule

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A Scheduler holds one worker's storage. The zero value is ready to use.
type Scheduler struct {
	f *mir.Func
	graph

	// order lists the nodes, block by block, and after gives the pressure after each entry of it.
	order []nodeID
	after []pressure
	// limit is the pressure that hiding latency may cause.
	limit  pressure
	window window

	// stamp tells the marks of the current walk from older ones.
	stamp       int32
	fresh, work []nodeID
	tail        []mir.InstID
	succs       scratch.Lists[nodeID, nodeID]
}

// A pressure counts registers.
type pressure struct{ scalars, vectors int32 }

func (p pressure) plus(q pressure) pressure {
	return pressure{p.scalars + q.scalars, p.vectors + q.vectors}
}

func (p pressure) minus(q pressure) pressure {
	return pressure{p.scalars - q.scalars, p.vectors - q.vectors}
}

func (p pressure) atLeast(q pressure) pressure {
	return pressure{max(p.scalars, q.scalars), max(p.vectors, q.vectors)}
}

// allows reports whether a change keeps a pressure within the limit, or at least does not add to it.
func (p pressure) allows(now, change pressure) bool {
	return (change.vectors <= 0 || now.vectors+change.vectors <= p.vectors) &&
		(change.scalars <= 0 || now.scalars+change.scalars <= p.scalars)
}

// Run reorders the blocks of a function.
func (s *Scheduler) Run(f *mir.Func) {
	s.f, s.stamp = f, 0
	s.window.setTarget(f.Target)
	comfortable := pressure{s.scalarLimit(f.Target.WavesPerSIMD), int32(chip.VectorBudget(f.Target, f.Target.WavesPerSIMD))}
	s.limit = s.limitFor(s.lowerPressure(comfortable))
	if s.limit.vectors <= comfortable.vectors && s.postpone() {
		s.lowerPressure(comfortable)
	}
	for i := range s.blocks {
		b := &s.blocks[i]
		s.hoistLoads(b)
		s.write(b, s.fillStalls(b))
	}
}

// lowerPressure builds the graph, does the first two sweeps, and returns the vector registers that are then needed.
func (s *Scheduler) lowerPressure(comfortable pressure) (needed int32) {
	s.build()
	for i := range s.blocks {
		b := &s.blocks[i]
		s.delayUpdates(b)
		s.measure(b)
		s.relieve(b, comfortable)
		needed = max(needed, b.peak.vectors)
	}
	return needed
}

// limitFor grants some registers beyond the vectors that the function needs, but none that cost a wave.
func (s *Scheduler) limitFor(needed int32) pressure {
	const grant, leastMargin, registersPerGap = 48, 4, 12
	// The margin is for the gaps that aligned tuples leave, and for what allocation holds back. It is seldom all used.
	t, margin := s.f.Target, max(leastMargin, leastMargin/2+int(needed)/registersPerGap)
	waves, _ := chip.Occupancy(t, int(needed)+margin/2, 0, 0, s.f.LDS, s.f.MaxThreads)
	if !s.f.IsKernel() { // what its callers can hold is unknown, and often less
		waves -= waves / 4
	}
	waves = max(waves, s.f.LeastWaves())
	budget := mir.VGPRBudget(t, waves)
	return pressure{s.scalarLimit(waves), min(needed+max(grant, needed), int32(budget-margin))}
}

// scalarLimit leaves room for VCC, for gaps, and for the masks that linearization adds.
func (s *Scheduler) scalarLimit(waves int) int32 {
	const most, margin = 72, 12
	return int32(min(most, chip.ScalarBudget(s.f.Target, waves)-margin))
}

func (s *Scheduler) write(b *block, order []nodeID) {
	insts := s.f.Blocks[b.id].Insts[b.head:]
	for _, n := range order {
		node := &s.nodes[n]
		insts = insts[copy(insts, s.insts[node.insts.start:node.insts.end]):]
	}
}

func (s *Scheduler) newStamp() int32 {
	s.stamp++
	return s.stamp
}
