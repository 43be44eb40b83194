package r600

// Coalescing. Selection gives each phi a variable, which its predecessors copy to and a loop's header copies
// from, and copies each operand that must be in a certain channel. Here the two sides of a copy become
// one register unless they hold different values at one time (Boissinot's test, on spans of the list).

import (
	"cmp"
	"slices"
	"sort"

	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A holding is a span in which a register holds the value that another was first given.
type holding struct {
	span
	value reg
}

// A web is a set of registers that have become one.
type web struct {
	value reg   // that the register is a copy of, or noReg
	list  int32 // of its holdings, or zero
}

type coalescer struct {
	*program
	lives    *lifetimes
	parents  []reg // by register; the one that stands for its web is its own
	webs     []web
	lists    [][]holding // each is in order, and its spans are apart
	copies   []weightedCopy
	holdings scratch.Slab[holding]
}

type weightedCopy struct{ position, depth int32 }

// run removes copies, and what was deleted before. If keepsPlaces is set, a register that must be in a certain
// place stays apart, so that its life stays short.
func (c *coalescer) run(p *program, lives *lifetimes, keepsPlaces bool) {
	c.program, c.lives, c.webs, c.copies = p, lives, scratch.Zeroed(c.webs, len(p.registers)), c.copies[:0]
	c.parents, c.lists = scratch.Sized(c.parents, len(p.registers)), append(scratch.Emptied(c.lists, len(p.registers)), nil)
	for r := range c.parents {
		c.parents[r] = reg(r)
	}
	c.holdings.Reset()
	lives.measure(p)
	c.findCopies()
	slices.SortStableFunc(c.copies, func(a, b weightedCopy) int { return cmp.Compare(b.depth, a.depth) })
	for _, candidate := range c.copies {
		in := &p.insts[candidate.position]
		to, from := c.find(in.writes[0]), c.find(in.reads[0])
		if isFree := p.registers[to].channel == anyChannel && p.registers[from].channel == anyChannel; to != from && (isFree || !keepsPlaces) {
			c.tryJoin(to, from)
		}
	}
	c.rename()
}

func (c *coalescer) findCopies() {
	depth := int32(0)
	for i := range c.insts {
		in := &c.insts[i]
		to, from := in.writes[0], in.reads[0]
		switch {
		case in.op == isa.Loop:
			depth++
		case in.op == isa.EndLoop:
			depth--
		case in.traits&leavesBlock != 0:
			c.hold(to, holding{span{writeTime(i), writeTime(int(in.place))}, cmp.Or(c.valueOf(from), -reg(i))})
		case in.traits&entersBlock != 0:
			c.hold(from, holding{span{readTime(int(in.place)), readTime(i)}, to})
		case in.op == isa.Copy:
			c.webs[to].value = c.valueOf(from)
		}
		if in.op == isa.Copy && from != noReg {
			c.copies = append(c.copies, weightedCopy{int32(i), depth})
		}
	}
	for _, m := range c.merges {
		if life := (span{readTime(int(m.start)), c.lives.spans[m.variable].end}); life.start <= life.end {
			c.hold(m.variable, holding{life, m.variable})
		}
	}
}

func (c *coalescer) valueOf(r reg) reg { return cmp.Or(c.webs[r].value, r) }

func (c *coalescer) hold(r reg, h holding) {
	w := &c.webs[r]
	if w.list == 0 {
		w.list, c.lists = int32(len(c.lists)), append(c.lists, nil)
	}
	c.lists[w.list] = c.holdings.Append(c.lists[w.list], h)
}

func (c *coalescer) holdingsOf(r reg) []holding {
	if c.webs[r].list == 0 && c.lives.spans[r].start != 0 {
		c.hold(r, holding{c.lives.spans[r], c.valueOf(r)})
	}
	return c.lists[c.webs[r].list]
}

func (c *coalescer) find(r reg) reg {
	for c.parents[r] != r {
		c.parents[r] = c.parents[c.parents[r]]
		r = c.parents[r]
	}
	return r
}

// overlapping returns the bounds of the holdings that share some time with a span.
func overlapping(list []holding, s span) (first, end int) {
	first = sort.Search(len(list), func(i int) bool { return list[i].end >= s.start })
	rest := list[first:]
	return first, first + sort.Search(len(rest), func(i int) bool { return rest[i].start > s.end })
}

func (c *coalescer) interfere(x, y reg) bool {
	short, long := c.holdingsOf(x), c.holdingsOf(y)
	if len(short) > len(long) {
		short, long = long, short
	}
	return slices.ContainsFunc(short, func(h holding) bool {
		first, end := overlapping(long, h.span)
		return slices.ContainsFunc(long[first:end], func(other holding) bool { return other.value != h.value })
	})
}

func (c *coalescer) tryJoin(x, y reg) {
	a, b := c.registers[x], c.registers[y]
	switch {
	case a.channel != b.channel && a.channel != anyChannel && b.channel != anyChannel:
	case a.group != 0 && b.group != 0:
		c.tryJoinGroups(a.group, b.group)
	case !c.interfere(x, y):
		c.join(x, y)
	}
}

func (c *coalescer) tryJoinGroups(first, second int32) {
	if c.holdsInputs(second) {
		if first, second = second, first; c.holdsInputs(second) {
			return
		}
	}
	kept, gone := &c.groups[first], c.groups[second]
	for channel, r := range gone {
		if r != noReg && kept[channel] != noReg && c.interfere(kept[channel], r) {
			return
		}
	}
	for channel, r := range gone {
		if r == noReg {
			continue
		}
		if c.registers[r].group = first; kept[channel] == noReg {
			kept[channel] = r
		} else {
			c.join(kept[channel], r)
		}
	}
}

func (c *coalescer) holdsInputs(g int32) bool { return c.registers[c.groups[g][isa.X]].isInput }

// join makes one web of two. An input stands for its web, and otherwise the register of the larger does.
func (c *coalescer) join(x, y reg) {
	if len(c.holdingsOf(x)) < len(c.holdingsOf(y)) {
		x, y = y, x
	}
	number := c.webs[x].list
	list := c.lists[number]
	for _, h := range c.holdingsOf(y) {
		first, end := overlapping(list, h.span)
		if first < end {
			h.start, h.end = min(h.start, list[first].start), max(h.end, list[end-1].end)
		} else {
			list = c.holdings.Append(list, h)[:len(list)]
		}
		list = slices.Replace(list, first, end, h)
	}
	if c.registers[y].isInput {
		x, y = y, x
	}
	c.lists[number], c.webs[x].list, c.parents[y] = list, number, x
	kept, gone := &c.registers[x], c.registers[y]
	kept.channel, kept.group = min(kept.channel, gone.channel), max(kept.group, gone.group)
	if kept.group != 0 {
		c.groups[kept.group][kept.channel] = x
	}
}

func (c *coalescer) rename() {
	names, kept := c.parents, 0
	for r, parent := range names {
		names[r] = c.find(parent)
	}
	for i := range c.insts {
		in := &c.insts[i]
		reads, writes := c.operands(in)
		for j, r := range reads {
			reads[j] = names[r]
		}
		for j, r := range writes {
			writes[j] = names[r]
		}
		if in.op == isa.None || in.op == isa.Copy && in.reads[0] == in.writes[0] {
			continue
		}
		if in.op == isa.EndIf && c.insts[kept-1].op == isa.Otherwise { // it held nothing but copies
			kept--
		}
		if in.op == isa.Copy {
			in.op = isa.Mov
		}
		if kept < i {
			c.insts[kept] = *in
		}
		kept++
	}
	c.insts = c.insts[:kept]
}
