package alloc

import (
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// numberCells gives cells to the Values that the steps name, in the order of the code.
func (a *Allocator) numberCells() {
	values := len(a.f.Values) // few have more than one cell, and many share theirs
	a.tuples, a.cells = scratch.Emptied(a.tuples, values), append(scratch.Emptied(a.cells, values), cellInfo{})
	a.isMisaligned, a.widest = false, 0
	for i := range a.refs {
		r := &a.refs[i]
		first := a.values[r.value].cell
		if first == noCell {
			first = a.number(r.value)
		}
		if r.cell = first + cell(r.offset); r.size > 1 && !a.isAligned(location(r.offset), int(r.size)) {
			a.isMisaligned = true
		}
	}
	for i := range a.links {
		l := &a.links[i]
		if l.toCell = a.cellOf(l.to); l.from.value != mir.NoValue {
			l.fromCell = a.cellOf(l.from)
		}
	}
}

func (a *Allocator) cellOf(p part) cell {
	if first := a.values[p.value].cell; first != noCell {
		return first + cell(p.offset)
	}
	return a.number(p.value) + cell(p.offset)
}

// number gives a Value its cells, and returns the first.
func (a *Allocator) number(value mir.Value) cell {
	v := &a.values[value]
	if v.within.value != mir.NoValue {
		v.cell = a.cellOf(v.within)
		return v.cell
	}
	first, index, size := cell(len(a.cells)), int32(len(a.tuples)), int32(a.f.Values[value].Size)
	v.cell, a.widest = first, max(a.widest, size)
	a.tuples = append(a.tuples, tuple{})
	t := &a.tuples[index]
	t.first, t.size, t.web, t.next, t.base = first, size, index, none, nowhere
	for range size {
		a.cells = append(a.cells, cellInfo{})
		info := &a.cells[len(a.cells)-1]
		info.tuple, info.nextUse, info.planned = index, none, nowhere
	}
	return first
}
