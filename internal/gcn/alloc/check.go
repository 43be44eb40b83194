package alloc

// The checker runs the allocated program on names in place of numbers, as regalloc2's does. A name stands
// for one register's worth of what an instruction or a phi produced. It finds, by dataflow, the name that
// each location holds on every path, and demands that each operand find its own. It works out the names
// from the function, so it trusts neither the cells nor their liveness.

import (
	"fmt"
	"maps"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// A name is a part of a Value, or else a constant or a physical register. The zero name is undefined.
type name struct {
	part
	reg  isa.Reg
	bits uint32
}

type contents map[location]name

type checker struct {
	*Allocator
	copies  map[part]name // what Joins and Splits take
	entries []contents    // by position; nil until a path reaches it
	fault   error
}

func (a *Allocator) check() error {
	k := checker{Allocator: a, copies: map[part]name{}, entries: make([]contents, len(a.blocks))}
	k.nameCopies()
	k.entries[0] = contents{}
	isStale := make([]bool, len(a.blocks))
	isStale[0] = true
	// Locations only lose their names, so a fault that shows on the way is one at the end too.
	for again := true; again && k.fault == nil; {
		again = false
		for p := range a.blocks {
			if !isStale[p] {
				continue
			}
			isStale[p] = false
			state := k.runBlock(p)
			for i, succ := range a.f.Blocks[a.blocks[p].id].Succs {
				if q := a.position[succ]; k.meet(q, k.runEdge(&a.blocks[p], i, maps.Clone(state))) {
					isStale[q], again = true, true
				}
			}
		}
	}
	return k.fault
}

func (k *checker) nameCopies() {
	for _, b := range k.blocks {
		for _, id := range k.f.Blocks[b.id].Insts {
			in := &k.f.Insts[id]
			if in.Kind != mir.Join && in.Kind != mir.Split || !k.owns(k.f.List(in.Defs)[0].Value) {
				continue
			}
			var names []name
			for use := range k.f.Sources(in) {
				for i := range max(int(use.Size), 1) {
					names = append(names, k.nameOf(use, i))
				}
			}
			for def := range k.f.Results(in) {
				for i := range max(int32(def.Size), 1) {
					k.copies[part{def.Value, i}], names = names[0], names[1:]
				}
			}
		}
	}
}

func (k *checker) nameOf(o mir.Operand, i int) name {
	switch {
	case !o.Present():
		return name{}
	case o.IsConstant():
		return name{reg: isa.Literal, bits: constantBits(o, i)}
	case o.Value == mir.NoValue:
		return name{reg: o.Reg + isa.Reg(i), bits: 1}
	default:
		return k.resolve(part{o.Value, int32(o.Offset() + i)})
	}
}

func (k *checker) resolve(p part) name {
	if n, ok := k.copies[p]; ok {
		return n
	}
	return name{part: p}
}

func (k *checker) failf(format string, args ...any) {
	if k.fault == nil {
		k.fault = fmt.Errorf(format, args...)
	}
}

func (k *checker) meet(p int32, state contents) (changed bool) {
	if k.entries[p] == nil {
		k.entries[p] = state
		return true
	}
	before := len(k.entries[p])
	maps.DeleteFunc(k.entries[p], func(l location, n name) bool { return state[l] != n })
	return len(k.entries[p]) != before
}

func (k *checker) runBlock(p int) contents {
	b, state := &k.blocks[p], maps.Clone(k.entries[p])
	for s := b.first + 1; s < b.last; s++ {
		k.runMoves(k.steps[s].moves, state)
		if k.f.Insts[k.steps[s].inst].Kind.IsTerminator() {
			k.runEarlyEdges(b, state)
			k.runStep(s, state)
			return state
		}
		if k.steps[s].kind != copying {
			k.runStep(s, state)
		}
		if k.isEntry(s) {
			k.runMoves(k.afterEntry, state)
		}
	}
	k.runEarlyEdges(b, state)
	return state
}

func (k *checker) runEarlyEdges(b *block, state contents) {
	for _, e := range b.edges {
		if e.isEarly {
			k.runMoves(e.moves, state)
		}
	}
}

func (k *checker) runMoves(moves span, state contents) {
	for _, m := range k.movesOf(moves) {
		switch {
		case m.isSwap:
			state[m.to], state[m.from] = state[m.from], state[m.to]
		case m.from == outside:
			state[m.to] = k.nameOf(m.source, 0)
		default:
			state[m.to] = state[m.from]
		}
	}
	delete(state, carrier)
}

func (k *checker) runEdge(b *block, i int, state contents) contents {
	if !b.edges[i].isEarly {
		k.runMoves(b.edges[i].moves, state)
	}
	to, phis := k.successor(b, i), contents{}
	for _, id := range k.f.Blocks[to.id].Insts {
		in := &k.f.Insts[id]
		if in.Kind != mir.Phi || !k.owns(k.f.List(in.Defs)[0].Value) {
			continue
		}
		def, use := k.f.List(in.Defs)[0], k.f.List(in.Uses)[b.predIndex[i]]
		for j := range int(def.Size) {
			p := part{def.Value, int32(j)}
			at, want := k.birthplace(k.cellOf(p)), k.nameOf(use, j)
			if at == nowhere {
				continue
			}
			if want != (name{}) && state[at] != want {
				k.failf("%s: location %d lacks its value on the edge from b%d", k.f.Format(in), at, b.id)
			}
			phis[at] = name{part: p}
		}
	}
	maps.Copy(state, phis)
	return state
}

func (k *checker) runStep(s int32, state contents) {
	in := &k.f.Insts[k.steps[s].inst]
	var read, written regSet
	if k.steps[s].kind == assembly {
		for _, r := range k.clobbersOf(s) {
			written.insert(r)
			delete(state, r)
		}
	}
	refs := k.refsOf(s)
	for _, r := range refs {
		if r.is(result) {
			continue
		}
		k.checkPlace(in, r)
		read.add(r.at, int(r.size))
		for i := range int32(r.size) {
			if want := k.resolve(part{r.value, int32(r.offset) + i}); want != (name{}) && state[r.at+location(i)] != want {
				k.failf("%s: register %d does not hold value %d", k.f.Format(in), r.at+location(i), r.value)
			}
		}
	}
	k.destroy(s, state)
	for _, r := range refs {
		if !r.is(result) {
			continue
		}
		k.checkPlace(in, r)
		if size := int(r.size); !r.is(pinned) && (written.meets(r.at, size) || r.is(early) && read.meets(r.at, size)) {
			k.failf("%s: value %d overlaps another operand", k.f.Format(in), r.value)
		}
		written.add(r.at, int(r.size))
		for i := range int32(r.size) {
			state[r.at+location(i)] = name{part: part{r.value, i}}
		}
	}
}

// destroy forgets what a call or a tied source leaves undefined.
func (k *checker) destroy(s int32, state contents) {
	if k.steps[s].kind == call {
		kept := k.kept()
		maps.DeleteFunc(state, func(l location, _ name) bool { return l == carrier || l.isRegister() && !kept.has(l) })
	}
	if source, def := k.tiedRefs(s); def != nil {
		if def.at != source.at {
			k.failf("%s: the result is not tied to its source", k.f.Format(&k.f.Insts[k.steps[s].inst]))
		}
		for i := range location(source.size) {
			delete(state, source.at+i)
		}
	}
}

func (k *checker) checkPlace(in *mir.Inst, r ref) {
	size, want := int(r.size), vcc
	if in.Kind != mir.Machine && r.operand != noOperand {
		want = location(k.f.Operands[r.operand].At - k.bank.Base())
	}
	reserved := k.reserved()
	switch {
	case r.is(pinned) && r.at != want:
		k.failf("%s: value %d is not in its fixed register", k.f.Format(in), r.value)
	case !r.is(pinned) && (!k.isAligned(r.at, size) || reserved.meets(r.at, size)):
		k.failf("%s: value %d is misaligned or in a reserved register", k.f.Format(in), r.value)
	}
}
