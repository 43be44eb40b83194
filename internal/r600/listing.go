package r600

// The source lines of a listing.

import (
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// sourceLines returns the marks of the function that has just been emitted. Their offsets count the lines of
// its listing, which has the steps in their order, each clause under its instruction.
func (e *emitter) sourceLines(m *ir.Module) []ir.LineMark {
	var slots, fetches []ir.Pos
	var clauseSizes []int
	var writes []*inst
	for _, s := range e.steps {
		if s.isBundle {
			b := &e.bundles[s.index]
			if b.isFirst {
				clauseSizes = append(clauseSizes, 0)
			}
			for _, in := range e.members(b) {
				slots = append(slots, in.pos)
				clauseSizes[len(clauseSizes)-1]++
			}
		} else if in := &e.insts[s.index]; in.op.Format().IsFetch() {
			fetches = append(fetches, in.pos)
		} else if !in.isControl() {
			writes = append(writes, in)
		}
	}
	var lines ir.LineTracker
	lines.Reset(m)
	line := 0
	for _, cf := range e.flow {
		var clause []ir.Pos
		switch format := cf.Op.Format(); {
		case format == isa.FormatALUClause:
			clause, slots, clauseSizes = slots[:clauseSizes[0]], slots[clauseSizes[0]:], clauseSizes[1:]
		case format == isa.FormatFetchClause:
			clause, fetches = fetches[:cf.Count], fetches[cf.Count:]
		case len(writes) > 0 && writes[0].op == cf.Op:
			lines.Note(line, writes[0].pos)
			writes = writes[1:]
		}
		for i, pos := range clause {
			lines.Note(line+i+min(i, 1), pos) // the first stands for the clause's own line too
		}
		line += 1 + len(clause)
	}
	return lines.Take()
}

// A fileNumbers numbers source files from 1.
type fileNumbers map[string]int

// writeLocated writes a function's listing with a .loc wherever the place in the source changes.
func (files fileNumbers) writeLocated(text *strings.Builder, listing string, marks []ir.LineMark) {
	n := 0
	for line := range strings.Lines(listing) {
		for ; len(marks) > 0 && marks[0].Offset <= n; marks = marks[1:] {
			mark := &marks[0]
			if files[mark.File] == 0 {
				files[mark.File] = len(files) + 1
				fmt.Fprintf(text, "\t.file %d %q\n", len(files), mark.File)
			}
			fmt.Fprintf(text, "\t.loc %d %d %d\n", files[mark.File], mark.Line, mark.Col)
		}
		text.WriteString(line)
		n++
	}
}
