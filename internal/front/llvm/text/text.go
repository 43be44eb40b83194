// Package text reads LLVM's textual IR. There is no syntax tree: the parser works on the bytes and
// feeds package lower.
//
// Open reads the declarations, and only steps over bodies, initializers and metadata. A position is
// an offset in the text.
package text

import (
	"slices"
	"strings"
	"sync"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A module is what all parsers of one unit share. Once Open returns, it is only read.
type module struct {
	*unit.Unit
	src        string
	namedTypes map[string]*lower.Type
	typeOrder  []*lower.Type // of the first mentions of namedTypes
	globals    []*global
	groups     map[string][]unit.Attribute
	metadata   unit.Numbers // the offset of each node
	indexed    bool         // every global and every node of metadata is known
	longest    int          // bytes in the longest body

	inliningGroups map[string]ir.Attrs // the attribute groups that have alwaysinline or noinline

	instructionIndex keywordIndex[instructionRow]
	flagIndex        keywordIndex[flagSet]

	lineStarts func() []int32
	sources    sourceTable
}

// A parser reads one part of a module at a time.
type parser struct {
	scanner
	*module
	b        lower.Builder
	meanings unit.Meanings
	depth    int         // of nested types and constants
	pointee  *lower.Type // of the latest type, if that is a typed pointer

	function
	recollection
	earlyUses []nodeUse
}

// Open reads the outline of a module.
func Open(u *unit.Unit) {
	m := &module{
		Unit: u, src: strings.TrimPrefix(u.Data, diag.ByteOrderMark),
		namedTypes: map[string]*lower.Type{}, groups: map[string][]unit.Attribute{}, inliningGroups: map[string]ir.Attrs{},
	}
	u.Form, m.lineStarts = m, sync.OnceValue(m.findLines)
	if reason := diag.NotText(m.src); reason != "" {
		u.Failf(u.Base, "%s", reason)
	}
	m.instructionIndex.build(instructions[:])
	m.flagIndex.build(flagWords[:])
	r := moduleReader{parser: m.newParser()}
	r.read()
}

func (m *module) findLines() []int32 {
	starts, offset := []int32{0}, 0
	for line := range strings.Lines(m.src) {
		if offset += len(line); strings.HasSuffix(line, "\n") {
			starts = append(starts, int32(offset))
		}
	}
	return starts
}

// Locate returns the line and the column of a position.
func (m *module) Locate(pos ir.Pos) (line, col int) {
	starts, offset := m.lineStarts(), int32(pos-m.Base)
	line, _ = slices.BinarySearch(starts, offset+1)
	return line, int(offset-starts[line-1]) + 1
}

// Within has nothing to add to a line and a column.
func (*module) Within(ir.Pos) string { return "" }

func (m *module) newParser() *parser {
	p := &parser{scanner: scanner{text: m.src, base: m.Base, errorf: m.Module.Errorf}, module: m}
	p.meanings = unit.Meanings{Unit: m.Unit, Nodes: p}
	return p
}

// NewReader returns a parser for one worker.
func (m *module) NewReader() unit.Reader {
	p := m.newParser()
	p.b.Types = m.Types.Fork()
	return p
}
