package r600

// The source lines of an object.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// positionOf returns that of the bundle's access to shared memory or its barrier, which is what can go wrong in it.
// If it has neither, any will do.
func (p *program) positionOf(b *bundle) (pos ir.Pos) {
	for _, in := range p.members(b) {
		if pos == 0 || in.op.Format() == isa.FormatLDS || in.op.Is(isa.Synchronizes) {
			pos = in.pos
		}
	}
	return pos
}

// lineTrackers follow the three parts of a function's code, which are written side by side.
type lineTrackers struct {
	flow, fetches, alu ir.LineTracker
	wanted             bool
}

func (t *lineTrackers) reset(m *ir.Module) {
	t.wanted = m.Source != nil
	t.flow.Reset(m)
	t.fetches.Reset(m)
	t.alu.Reset(m)
}

// noteBundle takes the offsets of the next control-flow instruction and of the bundle.
func (t *lineTrackers) noteBundle(b *bundle, pos ir.Pos, flow, alu int) {
	if t.alu.Note(alu, pos); b.isFirst {
		t.flow.Note(flow, pos)
	}
}

// take returns the lines of the whole function, given the offsets of the parts.
func (t *lineTrackers) take(fetches, alu int) (lines []object.Line) {
	add := func(part *ir.LineTracker, start, end int) {
		for _, mark := range part.Take() {
			if offset := start + mark.Offset; end < 0 || offset < end {
				lines = append(lines, object.Line{Offset: uint64(offset), File: mark.File, Line: mark.Line, Col: mark.Col})
			}
		}
	}
	add(&t.flow, 0, fetches)
	add(&t.fetches, fetches, alu)
	add(&t.alu, alu, -1)
	return lines
}
