package r600

// Fitting an instruction into a bundle, and the bundle into its clause.

import (
	"iter"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

const allChannels = 1<<channels - 1

type bundle struct {
	slots    [isa.NumSlots]int32 // the positions of the instructions
	clause   int32
	literals literals
	swizzles [isa.NumSlots]isa.BankSwizzle
	taken    uint8 // a bit for each slot
	isFirst  bool  // in its clause, so that it cannot read PV and PS
}

// members yields the slots that are taken, with their instructions. One that is repeated comes for each of its slots.
func (p *program) members(b *bundle) iter.Seq2[int, *inst] {
	return func(yield func(int, *inst) bool) {
		for left := b.taken; left != 0; left &= left - 1 {
			if slot := bits.TrailingZeros8(left); !yield(slot, &p.insts[b.slots[slot]]) {
				return
			}
		}
	}
}

// literals are those of a bundle.
type literals struct {
	words      [isa.MaxLiterals]uint32
	count      uint8
	references uint8 // a bit for each word that is the index of a reference
}

// pairs returns how much of a clause they take.
func (l *literals) pairs() int { return int(l.count+1) / 2 }

// add returns where an instruction finds a number or a reference, unless there is no room for it.
func (l *literals) add(v value, canNegate bool) (_ value, ok bool) {
	isReference := uint8(1)
	if v.isNumber() {
		if sel, isInline := isa.Inline(v.bits); isInline {
			return fixed(sel, isa.X), true
		}
		if sel, _ := isa.Inline(v.bits ^ signBit); canNegate && (sel == isa.One || sel == isa.Half) {
			return fixed(sel, isa.X).with(asNegative), true
		}
		isReference = 0
	}
	i := uint8(0)
	for i < l.count && (l.words[i] != v.bits || l.references>>i&1 != isReference) {
		i++
	}
	if i == isa.MaxLiterals {
		return v, false
	}
	l.words[i], l.references, l.count = v.bits, l.references|isReference<<i, max(l.count, i+1)
	return fixed(isa.Literal, isa.Chan(i)).with(v.marks), true
}

type clause struct {
	words int
	locks [2]isa.Lock
}

// lock returns the selector of a constant in the clause, if it has or can get the constant's line.
func (c *clause) lock(constant isa.Sel) (sel isa.Sel, ok bool) {
	buffer, index, _ := constant.Constant()
	line := index / isa.KCacheLine
	for i := range c.locks {
		l := &c.locks[i]
		if l.Lines == 0 {
			*l = isa.Lock{Buffer: uint8(buffer), Line: uint8(line &^ 1), Lines: 1}
		}
		if int(l.Buffer) == buffer && int(l.Line) == line&^1 {
			l.Lines = max(l.Lines, uint8(line&1)+1)
			return isa.KCache(i, index%isa.KCacheSize), true
		}
	}
	return 0, false
}

// lockAll locks the constants of some instructions, and reports whether it could.
func (c *clause) lockAll(insts []inst) bool {
	for i := range insts {
		for _, v := range &insts[i].src {
			if v.kind != cachedKind {
				continue
			}
			if _, ok := c.lock(v.sel()); !ok {
				return false
			}
		}
	}
	return true
}

// window is how many of the last bundles of a phase can still take an instruction.
const window = 24

type bundler struct {
	chip    *isa.Chip
	bundles []bundle
	clauses []clause
	usages  []isa.Usage // a window for each of the two open phases
}

func (b *bundler) reset(chip *isa.Chip, size int) {
	b.chip, b.bundles, b.clauses, b.usages = chip, scratch.Emptied(b.bundles, size), b.clauses[:0], scratch.Sized(b.usages, 2*window)
}

func (b *bundler) usage(at moment) *isa.Usage {
	return &b.usages[2*(uint32(at.index())%window)+uint32(at.phase())%2]
}

// addBundle appends an empty bundle to the list of a phase.
func (b *bundler) addBundle(list *[]int32, phase int) (*bundle, moment) {
	b.bundles = append(b.bundles, bundle{})
	added, count := &b.bundles[len(b.bundles)-1], len(*list)
	if count == 0 {
		b.startClause(added)
	} else {
		added.clause = b.bundles[(*list)[count-1]].clause
	}
	*list = append(*list, int32(len(b.bundles)-1))
	at := momentOf(phase, count)
	b.usage(at).Reset()
	return added, at
}

func (b *bundler) startClause(first *bundle) {
	if !first.isFirst {
		first.clause, first.isFirst, b.clauses = int32(len(b.clauses)), true, scratch.Append(b.clauses, clause{})
	}
}

// A candidate is an instruction that is looking for a bundle.
type candidate struct {
	*inst
	position  int32
	placement isa.Placement
	channels  uint8  // that its result may have
	followers []inst // which must find room in the same clause
}

// offer chooses a slot of a bundle, and reports whether the instruction has gone there.
func (p *packer) offer(c *candidate, b *bundle, at moment) bool {
	allowed, repeats := c.channels, uint8(0)
	switch c.placement {
	case isa.FirstSlot:
		allowed = 1 << isa.X
	case isa.ThreeSlots:
		repeats = allChannels &^ (1 << isa.W)
	case isa.FourSlots:
		repeats = allChannels
	}
	switch free := allowed &^ b.taken; {
	case b.taken&repeats != 0:
	case free != 0 && c.placement != isa.TransSlot:
		channel := p.emptiest(free)
		return p.fit(c, b, at, int(channel), channel, repeats|1<<channel)
	case b.taken>>isa.Trans == 0 && (c.placement == isa.TransSlot || c.placement == isa.AnySlot):
		return p.fit(c, b, at, isa.Trans, p.emptiest(allowed), 1<<isa.Trans)
	}
	return false
}

// fit puts an instruction in a slot, and in the rest of a mask of slots, if the bundle and its clause stay legal.
func (p *packer) fit(c *candidate, b *bundle, at moment, slot int, channel isa.Chan, mask uint8) bool {
	const mostWords = channels + 2 // of one instruction, with its copies and literals
	var sources [3]value
	var a isa.ALU
	a.Op, a.Rel = c.op, c.traits&indexesArray != 0
	literals, clause := b.literals, p.clauses[b.clause]
	for i := range a.Sources() {
		v, ok := c.src[i], true
		switch v.kind {
		case registerKind:
			v = p.reading(c.reads[i], at, c.predicate, b.isFirst).with(v.marks)
		case numberKind, referenceKind:
			v, ok = literals.add(v, c.op.Is(isa.FloatSources))
		case cachedKind:
			var sel isa.Sel
			sel, ok = clause.lock(v.sel())
			v = fixed(sel, v.channel).with(v.marks)
		}
		if !ok {
			return false
		}
		sources[i], a.Src[i].Sel, a.Src[i].Chan, a.Src[i].Rel = v, v.sel(), v.channel, v.has(asIndexed)
	}
	clause.words += bits.OnesCount8(mask) + literals.pairs() - b.literals.pairs()
	if clause.words+mostWords*len(c.followers) > isa.MaxClauseWords || len(c.followers) > 0 && !clause.lockAll(c.followers) {
		return false
	}
	usage := p.usage(at)
	if usage.Add(&a, slot) != isa.Legal {
		return false
	}
	b.swizzles, b.literals, b.taken, p.clauses[b.clause] = usage.Swizzles, literals, b.taken|mask, clause
	for ; mask != 0; mask &= mask - 1 {
		b.slots[bits.TrailingZeros8(mask)] = c.position
	}
	p.placed(c.inst, &sources, at, slot, channel)
	return true
}

// reading returns where a bundle finds a register. What the one before it has computed needs no read port.
func (p *packer) reading(r reg, at moment, predicate isa.Predicate, isFirst bool) value {
	switch t := &p.timings[r]; {
	case t.written != at-1 || isFirst || t.predicate != isa.Always && t.predicate != predicate:
		p.settle(r) // if it is undefined
		return fixed(isa.Virtual+isa.Sel(r), p.registers[r].channel)
	case t.slot == isa.Trans:
		return fixed(isa.PS, isa.X)
	default:
		return fixed(isa.PV, isa.Chan(t.slot))
	}
}

// placed gives an instruction the sources that it has in its bundle. Its reads become those that need a GPR.
func (p *packer) placed(in *inst, sources *[3]value, at moment, slot int, channel isa.Chan) {
	if in.mayBeOrdered() {
		p.keepOrder(in, at)
	}
	in.channel = channel
	for i, r := range &in.reads {
		if in.src[i] = sources[i]; r == noReg {
			continue
		}
		fromGPR := sources[i].sel() >= isa.Virtual
		if p.noteRead(r, at, fromGPR); !fromGPR {
			in.reads[i] = noReg
		}
	}
	if r := in.writes[0]; r != noReg {
		p.registers[r].channel = channel
		p.noteWrite(r, at, slot, in.predicate)
	}
}
