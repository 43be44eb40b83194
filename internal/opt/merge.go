package opt

// Merge joins neighbouring loads, and neighbouring stores, of a block into tuple accesses.
//
// Accesses with one base and one size gather in a group for as long as they could all be moved
// together: loads up to the first, stores down to the last. Groups are bounded in number and size,
// so the cost is linear. Loads are done before stores, since one moving up and the other moving down
// could otherwise cross unchecked. It needs a swept function and leaves one.

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

const (
	maxGroups       = 16
	maxGroupMembers = 64
	maxCrossed      = 64 // stores that a load is checked against
)

type merger struct {
	aliasOracle
	target *Target

	op      ir.Op // OpLoad or OpStore: what is being merged
	groups  []group
	stores  []ir.Value // since the oldest open group of loads began
	merged  []mergedAccess
	old     []ir.Value
	changed bool
}

type group struct {
	base        ir.Value
	size        int
	members     []member
	firstStore  int // the length of merger.stores when the group began
	isInvariant bool
	isMixed     bool  // its members have different alias classes
	last        int32 // the greatest offset
}

type member struct {
	access   ir.Value
	position int32 // in the block
	offset   int32
}

// A mergedAccess is a tuple access that is to stand at a position in the block.
type mergedAccess struct {
	position int32
	tuple    ir.Value
	extracts int // for a load: how many of the values after it extract from it
}

func (m *merger) run(f *ir.Func, target *Target) {
	m.reset(f)
	m.target, m.changed = target, false
	for b := range ir.Block(len(f.Blocks)) {
		loads, stores := 0, 0
		for _, v := range f.Blocks[b].Insts {
			if op := f.Op(v); op == ir.OpLoad {
				loads++
			} else if op == ir.OpStore {
				stores++
			}
		}
		if loads > 1 {
			m.mergeBlock(b, ir.OpLoad)
		}
		if stores > 1 {
			m.mergeBlock(b, ir.OpStore)
		}
	}
	if m.changed {
		f.Sweep()
	}
}

func (m *merger) mergeBlock(b ir.Block, op ir.Op) {
	m.op, m.merged, m.stores = op, m.merged[:0], m.stores[:0]
	for position, v := range m.f.Blocks[b].Insts {
		in := &m.f.Insts[v]
		switch {
		case in.Op.Is(ir.Addressed) && !in.IsOrdered():
			m.visit(v, int32(position))
		case in.Op.Is(ir.Reads | ir.Writes | ir.MayFault):
			m.closeIf(func(*group) bool { return true })
		}
	}
	m.closeIf(func(*group) bool { return true })
	if len(m.merged) > 0 {
		m.place(b)
	}
}

func (m *merger) visit(v ir.Value, position int32) {
	f := m.f
	in := f.Insts[v]
	if m.op == ir.OpStore {
		m.closeIf(func(g *group) bool { return m.blocks(v, g) })
	} else if in.Op.Is(ir.Writes) {
		m.stores = append(m.stores, v)
	}
	if in.Op != m.op {
		return
	}
	base, size, isInvariant := f.Resolve(in.Args[0]), f.AccessSize(v), in.Flags&ir.Invariant != 0
	index := slices.IndexFunc(m.groups, func(g group) bool { return g.base == base && g.size == size })
	if index >= 0 {
		if g := &m.groups[index]; len(g.members) == maxGroupMembers || g.isInvariant != isInvariant || !m.canRise(v, g) {
			m.close(index)
			index = -1
		}
	}
	if index < 0 {
		index = m.open(group{base: base, size: size, firstStore: len(m.stores), isInvariant: isInvariant})
	}
	g, offset := &m.groups[index], int32(in.Access().Offset())
	g.members, g.last = append(g.members, member{v, position, offset}), max(g.last, offset)
	g.isMixed = g.isMixed || f.Insts[g.members[0].access].Access().AliasClass() != in.Access().AliasClass()
}

// blocks reports whether an access keeps the stores of a group from moving down past it.
func (m *merger) blocks(access ir.Value, g *group) bool {
	if isNeighbour := m.f.Resolve(m.f.Args(access)[0]) == g.base; !isNeighbour && !g.isMixed {
		return m.mayOverlap(access, g.members[0].access)
	} else if isNeighbour && m.f.Insts[access].Access().Offset() >= int64(g.last)+int64(g.size) {
		return false
	}
	return slices.ContainsFunc(g.members, func(store member) bool { return m.mayOverlap(access, store.access) })
}

// canRise reports whether a load can move up to the start of a group.
func (m *merger) canRise(load ir.Value, g *group) bool {
	crossed := m.stores[g.firstStore:]
	return len(crossed) <= maxCrossed && !slices.ContainsFunc(crossed, func(store ir.Value) bool { return m.mayOverlap(load, store) })
}

// open adds a group, and returns its index. It keeps the storage of members that the slot had.
func (m *merger) open(g group) int {
	if len(m.groups) == maxGroups {
		m.close(0)
	}
	n := len(m.groups)
	m.groups = slices.Grow(m.groups, 1)[:n+1]
	g.members = m.groups[n].members[:0]
	m.groups[n] = g
	return n
}

func (m *merger) closeIf(should func(*group) bool) {
	for i := len(m.groups) - 1; i >= 0; i-- {
		if should(&m.groups[i]) {
			m.close(i)
		}
	}
}

func (m *merger) close(index int) {
	g, last := m.groups[index], len(m.groups)-1
	copy(m.groups[index:], m.groups[index+1:])
	m.groups[last] = g
	m.groups = m.groups[:last]
	if len(g.members) > 1 {
		m.mergeGroup(&g)
	}
}

// mergeGroup covers a group's members, by rising offset, with the widest aligned tuples.
func (m *merger) mergeGroup(g *group) {
	slices.SortStableFunc(g.members, func(a, b member) int { return cmp.Compare(a.offset, b.offset) })
	anchor := ir.Aligned(alignmentOf(m.f, g.base))
	for _, other := range g.members {
		if access := m.f.Insts[other.access].Access(); access.Align() > anchor.Align() {
			anchor = access
		}
	}
	for rest := g.members; len(rest) > 1; {
		align := anchor.Advanced(int(rest[0].offset) - int(anchor.Offset())).Align()
		count := min(m.target.Legal.TupleElements, m.target.Legal.Widest(m.f.Type(g.base).Space(), align)/g.size)
		taken := 0
		for ; count > 1; count /= 2 {
			if taken = m.covering(rest, count, g.size); taken > 0 {
				m.build(rest[:taken], count, g, align)
				break
			}
		}
		rest = rest[max(taken, 1):]
	}
}

// covering returns how many of the first members make up a tuple of count elements, or 0. A load may
// leave gaps between its first and last element: those bytes are in the same object.
func (m *merger) covering(members []member, count, size int) int {
	taken, filled := 0, uint(0)
	for _, next := range members {
		distance := int(next.offset) - int(members[0].offset)
		if distance >= count*size || distance%size != 0 {
			break
		}
		taken, filled = taken+1, filled|1<<(distance/size)
	}
	if bits.Len(filled) < count || m.op == ir.OpStore && bits.OnesCount(filled) < count {
		return 0
	}
	return taken
}

func (m *merger) build(members []member, count int, g *group, align int) {
	f := m.f
	tuple := f.Insts[members[0].access]
	access, position := tuple.Access().WithAlign(align).WithElements(count, g.size), members[0].position
	for _, other := range members[1:] {
		if f.Insts[other.access].Access().AliasClass() != access.AliasClass() {
			access = access.WithAliasClass(0)
		}
		if (other.position < position) == (m.op == ir.OpLoad) {
			position = other.position
		}
	}
	tuple.Imm = uint64(access)
	if m.op == ir.OpStore {
		tuple.Op = ir.OpStoreTuple
		m.old = append(m.old[:0], g.base)
		for _, store := range members {
			m.old = append(m.old, f.Insts[store.access].Args[1])
			f.Delete(store.access)
		}
		v := f.Add(tuple)
		f.SetArgs(v, m.old)
		m.merged = append(m.merged, mergedAccess{position, v, 0})
		return
	}
	tuple.Op, tuple.Type = ir.OpLoadTuple, ir.Tuple
	v := f.Add(tuple)
	for _, load := range members {
		element := uint64(int(load.offset-members[0].offset) / g.size)
		extract := ir.Inst{Op: ir.OpExtract, Type: f.Type(load.access), Args: [3]ir.Value{v}, Imm: element, Pos: tuple.Pos}
		f.Replace(load.access, f.Add(extract))
	}
	m.merged = append(m.merged, mergedAccess{position, v, len(members)})
}

// place puts the tuples into the block.
func (m *merger) place(b ir.Block) {
	f, merged := m.f, m.merged
	slices.SortFunc(merged, func(a, b mergedAccess) int { return cmp.Compare(a.position, b.position) })
	m.old = f.Detach(b, m.old)
	for position, v := range m.old {
		if len(merged) > 0 && int(merged[0].position) == position {
			for i := range merged[0].extracts + 1 {
				f.Append(b, merged[0].tuple+ir.Value(i))
			}
			merged = merged[1:]
		} else if f.Op(v) > ir.OpForward {
			f.Append(b, v)
		}
	}
	m.changed = true
}
