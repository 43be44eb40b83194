package opt

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A slotCell is a byte of a promoted slot, or the end of one. A copy joins the cells of its two sides
// into classes, by union-find, so that both are cut alike and their pieces get the same types.
type slotCell struct {
	parent int32 // the cell itself, if it stands for its class

	// For the class:
	isCut bool    // an access begins or ends here
	hint  ir.Type // the narrowest that is moved from here

	piece variable // the one that begins here, if any does
}

func (p *promoter) cell(at slotPlace) int32 { return p.slots[at.slot].firstCell + at.offset }

// class returns the cell that stands for the class of another, halving the path to it.
func (p *promoter) class(cell int32) int32 {
	for p.cells[cell].parent != cell {
		above := p.cells[p.cells[cell].parent].parent
		p.cells[cell].parent, cell = above, above
	}
	return cell
}

func (p *promoter) classOf(at slotPlace) *slotCell { return &p.cells[p.class(p.cell(at))] }

// cutPieces divides the promoted slots into variables, so that every access covers whole ones.
func (p *promoter) cutPieces() {
	p.makeCells()
	for _, a := range p.accesses {
		if p.promotes(a.at) && p.promotes(a.source) {
			for i := range int32(a.size) {
				p.cells[p.class(p.cell(a.at)+i)].parent = p.class(p.cell(a.source) + i)
			}
		}
	}
	for _, a := range p.accesses {
		if !p.promotes(a.at) {
			continue
		}
		first := p.classOf(a.at)
		first.isCut, p.classOf(a.at.plus(a.size)).isCut = true, true
		if a.typ != ir.Void && (first.hint == ir.Void || a.size < first.hint.Size()) {
			first.hint = a.typ
		}
	}
	for i, slot := range p.f.Slots {
		if start := (slotPlace{inSlot: true, slot: int32(i)}); p.promotes(start) {
			p.cutSlot(start, slot.Size)
		}
	}
}

func (p *promoter) makeCells() {
	count := 0
	for i, slot := range p.f.Slots {
		if !p.slots[i].pinned {
			p.slots[i].firstCell = int32(count)
			count += slot.Size + 1
		}
	}
	p.cells = scratch.Sized(p.cells, count)
	for i := range p.cells {
		p.cells[i] = slotCell{parent: int32(i)}
	}
}

func (p *promoter) cutSlot(start slotPlace, size int) {
	from := 0
	for to := 1; to <= size; to++ {
		if p.classOf(start.plus(to)).isCut {
			p.cutRun(start.plus(from), to-from)
			from = to
		}
	}
}

// cutRun makes the pieces between two cuts: one, if a value of that size is moved from there, or else
// integers that fit a register.
func (p *promoter) cutRun(at slotPlace, size int) {
	hint := p.classOf(at).hint
	for left := size; left > 0; {
		t := hint
		if hint.Size() != size {
			t = min(ir.I32, intOfSize(1<<(bits.Len(uint(left))-1)))
		}
		p.cells[p.cell(at)].piece = p.ssa.newVariable(t)
		at, left = at.plus(t.Size()), left-t.Size()
	}
}

// intOfSize returns the narrowest integer type of at least the given bytes, or I64.
func intOfSize(bytes int) ir.Type { return ir.Int(8 * min(bytes, ir.I64.Size())) }

// pieceAt returns the piece that begins at a place, and its type.
func (p *promoter) pieceAt(at slotPlace) (variable, ir.Type) {
	piece := p.cells[p.cell(at)].piece
	return piece, p.ssa.typeOf(piece)
}
