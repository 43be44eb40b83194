package schedule

// Besides its operands, an instruction can depend on memory and on registers that are not allocated. Each
// of those is a resource, whose writers stay in order and whose readers stay between them. SCC needs none,
// since whatever reads it is glued to its writer.

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

type resources uint8

const (
	globalMemory resources = 1 << iota
	sharedMemory
	localMemory
	namedRegisters // M0 and VCC
	numResources   = iota

	allMemory = globalMemory | sharedMemory | localMemory
)

var spaceResources = [ir.NumSpaces]resources{
	ir.Generic: allMemory, ir.Global: globalMemory, ir.Shared: sharedMemory, ir.Local: localMemory,
}

type effects struct {
	resources [numResources]resource
	// wall is the last node that nothing may cross, or noNode, and open the first after it.
	wall, open nodeID
	hasWalls   bool // in any block
}

type resource struct {
	writers []writer
	readers []nodeID // since the last writer
}

type writer struct {
	node       nodeID
	aliasClass int
}

func (e *effects) startEffects(first nodeID) {
	e.wall, e.open = noNode, first
	for i := range e.resources {
		r := &e.resources[i]
		r.writers, r.readers = r.writers[:0], r.readers[:0]
	}
}

func (s *Scheduler) dependOn(n, pred nodeID) {
	if pred != n && pred != noNode {
		s.preds = append(s.preds, pred)
	}
}

// orderEffects adds the edges that an instruction of the last node needs for other reasons than its Values.
func (s *Scheduler) orderEffects(n nodeID, in *mir.Inst) {
	read, written, isWall := s.effectsOf(in)
	node := &s.nodes[n]
	if in.Kind == mir.Machine && node.latency >= isa.LatencyScalarMemory && written == 0 {
		if node.traits |= isLoad; in.Tied {
			node.traits |= isMerge
		}
	}
	if isWall {
		for ; s.open <= n; s.open++ {
			s.dependOn(n, s.open)
		}
		s.wall, s.hasWalls, node.traits = n, true, node.traits|isOrdered
	}
	if read|written == 0 {
		return
	}
	node.traits |= isOrdered
	class := 0
	if in.Kind == mir.Machine && (read|written)&^spaceResources[in.Space] == 0 && !isStrict(in) {
		class = in.Access.AliasClass()
	}
	for i := range s.resources {
		switch r := &s.resources[i]; {
		case written>>i&1 != 0:
			s.addWriter(r, writer{n, class})
		case read>>i&1 != 0:
			s.addReader(r, n, class)
		}
	}
}

func (s *Scheduler) addWriter(r *resource, w writer) {
	if len(r.writers) > 0 {
		s.dependOn(w.node, r.writers[len(r.writers)-1].node)
	}
	for _, reader := range r.readers {
		s.dependOn(w.node, reader)
	}
	r.writers, r.readers = append(r.writers, w), r.readers[:0]
}

// addReader orders a node after the last writer that may touch the same memory.
func (s *Scheduler) addReader(r *resource, n nodeID, class int) {
	const mostSkipped = 16
	r.readers = append(r.readers, n)
	for i := len(r.writers) - 1; i >= 0; i-- {
		if w := r.writers[i]; class == 0 || w.aliasClass == 0 || w.aliasClass == class || len(r.writers)-i > mostSkipped {
			s.dependOn(n, w.node)
			return
		}
	}
}

// isArithmetic reports whether an instruction has no effect but through its operands and SCC.
func isArithmetic(row *isa.Row) bool {
	return row.Latency < isa.LatencyMatrix && !row.Has(isa.SideEffects|isa.Load|isa.Store|isa.Atomic|isa.Branch|isa.Terminator) &&
		row.Reads&isa.StateM0 == 0 && row.Writes&(isa.StateM0|isa.StateEXEC|isa.StateMode) == 0
}

// isStrict reports whether no other access may pass an instruction.
func isStrict(in *mir.Inst) bool {
	return in.Flags.Has(ir.Volatile) || in.Access.Ordering() != ir.Plain || in.Op.Row().Has(isa.SideEffects)
}

func (s *Scheduler) effectsOf(in *mir.Inst) (read, written resources, isWall bool) {
	switch in.Kind {
	case mir.Machine:
		return s.effectsOfMachine(in)
	case mir.Join:
		for _, o := range s.f.List(in.Uses) {
			if isNamed(o.Reg, o.Value) {
				read = namedRegisters
			}
		}
		return read, 0, false
	case mir.Fence, mir.Barrier:
		return 0, allMemory, false
	default:
		return 0, 0, in.Kind == mir.Call || in.Kind == mir.Assembly
	}
}

func isNamed(reg isa.Reg, v mir.Value) bool {
	return v == mir.NoValue && (reg == isa.M0 || reg == isa.VCC || reg == isa.VCCHi)
}

func (s *Scheduler) effectsOfMachine(in *mir.Inst) (read, written resources, isWall bool) {
	row := in.Op.Row()
	switch {
	case isStrict(in):
		written = allMemory
	case row.Has(isa.Store|isa.Atomic) || in.Has(isa.LDS):
		written = spaceResources[in.Space]
	case row.Has(isa.Load) && !in.Flags.Has(ir.Invariant):
		read = spaceResources[in.Space]
	}
	reads, writes := row.Reads, row.Writes
	if row.Latency >= isa.LatencyLDS {
		reads, writes = in.Implicit(s.f.Target)
	}
	if reads&isa.StateM0 != 0 {
		read |= namedRegisters
	}
	if writes&isa.StateM0 != 0 {
		written |= namedRegisters
	}
	isWall = writes&(isa.StateEXEC|isa.StateMode) != 0 || row.Has(isa.Branch|isa.Terminator)
	for slot, arg := range in.Args {
		switch isResult := isa.Slot(slot) < isa.Src0; {
		case in.Values[slot] != mir.NoValue || !arg.Present():
		case !isNamed(arg.Reg, mir.NoValue):
			isWall = isWall || isResult && arg.Reg != isa.Null
		case isResult:
			written |= namedRegisters
		default:
			read |= namedRegisters
		}
	}
	return read, written, isWall
}
