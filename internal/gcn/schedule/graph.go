package schedule

// The dependence graph has a node for each instruction that can move, or for each run of glued ones.
// Liveness is estimated from the order of the blocks alone, since it only guides choices.

import (
	"math"
	"sort"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type graph struct {
	blocks   []block // in the order of the code
	position []int32 // in blocks, by mir.Block
	nodes    []node
	insts    []mir.InstID
	preds    []nodeID
	operands []mir.Value
	values   []value // by mir.Value
	loops    []int32 // the headers of those around the block being read, outermost first
	effects
}

type block struct {
	id                    mir.Block
	head                  int    // how many instructions at its start stay there
	first, end            nodeID // its nodes, and their part of Scheduler.order
	position              int32
	loopEnd               int32 // of a header, the position of the last block that leads back to it; or else -1
	exit, peak            pressure
	loop                  int32 // the position of the innermost header around it, or noLoop
	hasLoads              bool
	loadsLDS, loadsMemory bool // some of those do
}

const noLoop int32 = -1

type nodeID int32

const noNode nodeID = -1

type span struct{ start, end int32 }

type node struct {
	insts, preds span
	uses         span     // of operands, each Value once
	results      pressure // the registers of those that are used
	// change is what it adds to the pressure, in the order that measure last saw.
	change  pressure
	mark    int32 // a stamp
	pending int32 // a count or a time, which belongs to the sweep that is running
	latency isa.Latency
	// depth weighs the loads on the longest chain that leads to it in its block.
	depth  uint8
	traits trait
}

type trait uint16

const (
	isLoad      trait = 1 << iota // it takes long, and changes nothing
	isOrdered                     // it has an effect, or observes one
	isCopy                        // it will mostly vanish
	isVectorALU                   // it runs on the vector unit
	writesMask                    // or some other scalar, from the vector unit
	readsMask
	needsVCC // for one of those
	isPacked
	isLanewise // it is vector arithmetic in which no lane sees another
	feedsPhi
	feedsEnd // what stays at the end of some block
	isMerge  // a load that fills the other half of what another has loaded
	isUpdate // it feeds a phi, and reads a value that the phi could replace
)

func (n *node) is(traits trait) bool { return n.traits&traits != 0 }

type value struct {
	size     pressure
	def      nodeID // or noNode, if its definition does not move
	lastUser nodeID // in the block that measure last saw; or noNode if it outlasts that
	born     int32  // the position of its block
	// dies is twice the position of the last block that it is live in, plus one if it outlasts that one's nodes.
	dies     int32
	mark     int32 // a stamp
	users    int32
	feedsPhi bool
	isShared bool // it has several users
}

func (g *graph) predsOf(n nodeID) []nodeID {
	return g.preds[g.nodes[n].preds.start:g.nodes[n].preds.end]
}

func (g *graph) usesOf(n nodeID) []mir.Value {
	return g.operands[g.nodes[n].uses.start:g.nodes[n].uses.end]
}

func (v *value) outlasts(b *block) bool { return v.dies > 2*b.position }

func (s *Scheduler) build() {
	insts := len(s.f.Insts)
	s.nodes, s.insts, s.loops = scratch.Emptied(s.nodes, insts), scratch.Emptied(s.insts, insts), s.loops[:0]
	s.preds, s.operands = scratch.Emptied(s.preds, 2*insts), scratch.Emptied(s.operands, 2*insts)
	s.values = scratch.Zeroed(s.values, len(s.f.Values))
	s.hasWalls = false
	s.findBlocks()
	for i := range s.blocks {
		b := &s.blocks[i]
		for len(s.loops) > 0 && s.blocks[s.loops[len(s.loops)-1]].loopEnd < b.position {
			s.loops = s.loops[:len(s.loops)-1]
		}
		if b.loopEnd >= 0 {
			s.loops = append(s.loops, b.position)
		}
		if b.loop = noLoop; len(s.loops) > 0 {
			b.loop = s.loops[len(s.loops)-1]
		}
		s.readBlock(b)
	}
	s.sumValues()
	s.order, s.after = scratch.Sized(s.order, len(s.nodes)), scratch.Sized(s.after, len(s.nodes))
	for n := range s.order {
		s.order[n] = nodeID(n)
	}
}

func (s *Scheduler) findBlocks() {
	f := s.f
	s.blocks, s.position = scratch.Emptied(s.blocks, len(f.Blocks)), scratch.Filled(s.position, len(f.Blocks), -1)
	for id := mir.Block(0); id != cfg.None; id = f.Blocks[id].Next {
		s.position[id] = int32(len(s.blocks))
		s.blocks = append(s.blocks, block{id: id, position: s.position[id], loopEnd: -1})
		for _, succ := range f.Blocks[id].Succs {
			if header := s.position[succ]; header >= 0 {
				s.blocks[header].loopEnd = s.position[id]
			}
		}
	}
}

// sumValues finds the pressure at the end of each block, and that of each node's results.
func (s *Scheduler) sumValues() {
	for i := range s.values {
		v := &s.values[i]
		if v.users == 0 {
			continue
		}
		if v.isShared = v.users > 1; v.def != noNode {
			s.nodes[v.def].results = s.nodes[v.def].results.plus(v.size)
			if v.feedsPhi {
				s.nodes[v.def].traits |= feedsPhi
			}
		}
		if end := (v.dies + 1) / 2; end > v.born {
			s.blocks[v.born].exit = s.blocks[v.born].exit.plus(v.size)
			if int(end) < len(s.blocks) {
				s.blocks[end].exit = s.blocks[end].exit.minus(v.size)
			}
		}
	}
	for i := 1; i < len(s.blocks); i++ {
		s.blocks[i].exit = s.blocks[i].exit.plus(s.blocks[i-1].exit)
	}
}

func (s *Scheduler) readBlock(b *block) {
	f, insts := s.f, s.f.Blocks[b.id].Insts
	for ; f.Insts[insts[b.head]].Kind == mir.Phi || f.Insts[insts[b.head]].Kind == mir.Entry; b.head++ {
		s.readHead(b, &f.Insts[insts[b.head]])
	}
	b.first = nodeID(len(s.nodes))
	s.startEffects(b.first)
	// The terminator stays last, with all that is glued to it.
	tail := len(insts) - 1
	for tail > b.head && f.Insts[insts[tail]].Glued {
		tail--
	}
	for i := b.head; i < tail; {
		end := i + 1
		for end < tail && f.Insts[insts[end]].Glued {
			end++
		}
		s.addNode(b, insts[i:end])
		i = end
	}
	b.end = nodeID(len(s.nodes))
	for _, id := range insts[tail:] {
		for o := range f.Sources(&f.Insts[id]) {
			s.noteUse(o.Value, 2*b.position+1)
			if def := s.values[o.Value].def; o.Value != mir.NoValue && def != noNode {
				s.nodes[def].traits |= feedsEnd
			}
		}
		for o := range f.Results(&f.Insts[id]) {
			s.define(o.Value, b, noNode)
		}
	}
}

func (s *Scheduler) readHead(b *block, in *mir.Inst) {
	for _, def := range s.f.List(in.Defs) {
		s.define(def.Value, b, noNode)
	}
	for i, use := range s.f.List(in.Uses) {
		if v := &s.values[use.Value]; use.Value != mir.NoValue {
			v.dies = max(v.dies, 2*s.position[s.f.Blocks[b.id].Preds[i]]+1)
			v.users, v.feedsPhi = v.users+1, true
		}
	}
}

func (s *Scheduler) define(id mir.Value, b *block, n nodeID) {
	v, info := &s.values[id], s.f.Values[id]
	v.def, v.born, v.size = n, b.position, pressure{scalars: int32(info.Size)}
	if info.Bank == mir.Vector {
		v.size = pressure{vectors: int32(info.Size)}
	}
}

// noteUse keeps a value alive until a moment, and to the end of the loops that it was defined outside.
func (s *Scheduler) noteUse(id mir.Value, until int32) {
	v := &s.values[id]
	if id == mir.NoValue {
		return
	}
	if v.users++; until <= v.dies {
		return
	}
	v.dies = until
	if n := len(s.loops); n > 0 && s.loops[n-1] > v.born {
		outermost := s.loops[sort.Search(n, func(i int) bool { return s.loops[i] > v.born })]
		v.dies = max(until, 2*s.blocks[outermost].loopEnd+1)
	}
}

func (s *Scheduler) addNode(b *block, insts []mir.InstID) {
	n := nodeID(len(s.nodes))
	s.nodes = append(s.nodes, node{})
	node, stamp := &s.nodes[n], s.newStamp()
	node.insts.start, node.preds.start, node.uses.start = int32(len(s.insts)), int32(len(s.preds)), int32(len(s.operands))
	for _, id := range insts {
		in := &s.f.Insts[id]
		s.insts = append(s.insts, id)
		var isPure bool
		if in.Kind == mir.Machine {
			isPure = s.readSlots(b, n, in, stamp)
		} else {
			s.readLists(b, n, in, stamp)
		}
		if s.dependOn(n, s.wall); !isPure {
			s.orderEffects(n, in)
		}
	}
	if len(insts) > 1 {
		node.traits &^= isLoad | isCopy
	}
	if node.is(isLoad) {
		b.loadsLDS, b.loadsMemory = b.loadsLDS || node.latency == isa.LatencyLDS, b.loadsMemory || node.latency == isa.LatencyVectorMemory
		b.hasLoads, node.depth = true, node.depth+min(depthOf(node.latency), math.MaxUint8-node.depth)
	}
	node.insts.end, node.preds.end, node.uses.end = int32(len(s.insts)), int32(len(s.preds)), int32(len(s.operands))
}

// readSlots reports whether the instruction is arithmetic on Values and constants alone.
func (s *Scheduler) readSlots(b *block, n nodeID, in *mir.Inst, stamp int32) (isPure bool) {
	node, row := &s.nodes[n], in.Op.Row()
	node.latency = max(node.latency, row.Latency)
	if isa.LatencyVector <= row.Latency && row.Latency <= isa.LatencyMatrix {
		node.traits |= isVectorALU
		if row.Operands[isa.Src2].Class == isa.ClassMask || in.ReadsVCC {
			node.traits |= readsMask
		}
		if in.ReadsVCC || row.Family == isa.FamilyDivScale || in.Form == isa.Native && row.Has(isa.HasLong) && usesMask(row) {
			node.traits |= needsVCC
		}
		if row.Has(isa.Packed) {
			node.traits |= isPacked
		}
	}
	isPure = isArithmetic(row)
	last := isa.NumSlots - 1
	if isPure && !in.Tied && !in.ReadsVCC {
		last = isa.Src2
	}
	for slot := isa.Src0; slot <= last; slot++ {
		if v := in.Values[slot]; v != mir.NoValue {
			s.use(b, v, stamp)
		} else if arg := in.Args[slot]; arg.Present() && !arg.Reg.IsConstant() {
			isPure = false
		}
	}
	for slot := range isa.Src0 {
		v := in.Values[slot]
		if v == mir.NoValue {
			isPure = isPure && !in.Args[slot].Present()
			continue
		}
		isIgnored := slot == isa.Dst2 && row.Latency == isa.LatencyQuarter // the carry of a wide product
		if s.define(v, b, n); node.is(isVectorALU) && s.values[v].size.scalars != 0 && !isIgnored {
			node.traits |= writesMask
		}
	}
	if isPure && node.is(isVectorALU) && in.Form <= isa.Long && !row.Has(isa.CrossLane) {
		node.traits |= isLanewise
	}
	return isPure
}

func usesMask(row *isa.Row) bool {
	return row.Operands[isa.Dst].Class == isa.ClassMask || row.Operands[isa.Dst2].Class == isa.ClassMask ||
		row.Operands[isa.Src2].Class == isa.ClassMask
}

func (s *Scheduler) readLists(b *block, n nodeID, in *mir.Inst, stamp int32) {
	if in.Kind == mir.Join || in.Kind == mir.Split {
		s.nodes[n].traits |= isCopy
	}
	for _, o := range s.f.List(in.Uses) {
		if o.Value != mir.NoValue {
			s.use(b, o.Value, stamp)
		}
	}
	for _, o := range s.f.List(in.Defs) {
		s.define(o.Value, b, n)
	}
}

// use notes that the last node reads a value.
func (s *Scheduler) use(b *block, id mir.Value, stamp int32) {
	v := &s.values[id]
	if v.mark == stamp || v.def == nodeID(len(s.nodes)-1) {
		return
	}
	v.mark = stamp
	s.operands = append(s.operands, id)
	s.noteUse(id, 2*b.position)
	if v.def >= b.first {
		last := &s.nodes[len(s.nodes)-1]
		s.preds, last.depth = append(s.preds, v.def), max(last.depth, s.nodes[v.def].depth)
	}
}
