package ptx

// How the lanes of a warp hold a matrix.
//
// A matrix is cut into tiles of eight rows, and four lanes share each row of a tile. For B, read
// columns for rows. mma prescribes that layout. wmma leaves its own open, and has the same here.

import (
	"fmt"
	"math"
	"strings"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

const (
	tileRows    = 8
	lanesPerRow = warpSize / tileRows
)

// An elementType is the type of a matrix's elements.
type elementType struct {
	bits   int
	format softfloat.Format // of a float
	signed bool             // of an integer
	unused uint64           // the bits that a product ignores
}

var elementTypes = []named[elementType]{
	{"f16", elementType{bits: 16, format: softfloat.Half}},
	{"bf16", elementType{bits: 16, format: softfloat.Brain}},
	{"tf32", elementType{bits: 32, format: softfloat.Single, unused: 1<<13 - 1}},
	{"f32", elementType{bits: 32, format: softfloat.Single}},
	{"f64", elementType{bits: 64, format: softfloat.Double}},
	{"e4m3", elementType{bits: 8, format: softfloat.E4M3}},
	{"e5m2", elementType{bits: 8, format: softfloat.E5M2}},
	{"s32", elementType{bits: 32, signed: true}},
	{"s8", elementType{bits: 8, signed: true}},
	{"u8", elementType{bits: 8}},
	{"s4", elementType{bits: 4, signed: true}},
	{"u4", elementType{bits: 4}},
	{"b1", elementType{bits: 1}},
}

func (t elementType) isFloat() bool    { return t.format != softfloat.Format{} }
func (t elementType) perRegister() int { return max(1, 32/t.bits) }
func (t elementType) mask() uint64     { return math.MaxUint64 >> (64 - t.bits) }

// value decodes an element. A double holds every integer sum exactly.
func (t elementType) value(bits uint64) float64 {
	if t.isFloat() {
		return t.format.Decode(bits &^ t.unused)
	}
	return float64(int64(newInteger(t.bits, t.signed).extend(bits)))
}

// A matrixShape says that A has m rows and k columns, and B has k rows and n columns.
type matrixShape struct{ m, n, k int }

func (d *decoder) takeShape(names string) (s matrixShape) {
	_, _ = fmt.Sscanf(d.choice(strings.Fields(names)...), "m%dn%dk%d", &s.m, &s.n, &s.k) // each name has this form
	return s
}

// A fragment is one of the matrices of a product, as a warp holds it.
type fragment struct {
	element       elementType
	rows, columns int
	// place returns where element i of a lane lies in the matrix.
	place    func(lane, i int) (row, column int)
	distinct int // how many elements a lane has; any further ones repeat them
}

func (f *fragment) registers() int { return max(1, f.distinct/f.element.perRegister()) }

// tiled lays out a matrix of which a lane holds runs of neighbours in a row. The tiles go down first.
func tiled(element elementType, rows, columns, run int) fragment {
	down := rows / tileRows
	return fragment{element, rows, columns, func(lane, i int) (row, column int) {
		tile := i / run
		return tile%down*tileRows + lane/lanesPerRow, (tile/down*lanesPerRow+lane%lanesPerRow)*run + i%run
	}, rows * columns / warpSize}
}

func (f fragment) transposed() fragment {
	place := f.place
	f.rows, f.columns = f.columns, f.rows
	f.place = func(lane, i int) (row, column int) {
		column, row = place(lane, i)
		return row, column
	}
	return f
}

func (s matrixShape) a(t elementType) fragment { return tiled(t, s.m, s.k, t.perRegister()) }
func (s matrixShape) b(t elementType) fragment {
	return tiled(t, s.n, s.k, t.perRegister()).transposed()
}
func (s matrixShape) c(t elementType) fragment { return tiled(t, s.m, s.n, 2) }

// In Volta's m8n8k4 on halves, each of four products belongs to four low lanes and four high ones.
// Their matrices are stacked here: those of A and C downwards, and those of B too.
const (
	quadProducts = 4
	quadSide     = 8
	quadDepth    = 4
)

// quadOf returns a lane's product, its place among its four lanes, and the first row or column of its half.
func quadOf(lane int) (product, own, half int) {
	return lane / 4 % quadProducts, lane % 4, lane / 16 * 4
}

func quadA(t elementType, byRow bool) fragment {
	return fragment{t, quadProducts * quadSide, quadDepth, func(lane, i int) (row, column int) {
		product, own, half := quadOf(lane)
		if byRow {
			return product*quadSide + half + own, i
		}
		return product*quadSide + half + i, own
	}, quadDepth}
}

func quadB(t elementType, byRow bool) fragment {
	return fragment{t, quadProducts * quadDepth, quadSide, func(lane, i int) (row, column int) {
		product, own, half := quadOf(lane)
		if byRow {
			return product*quadDepth + own, half + i
		}
		return product*quadDepth + i, half + own
	}, quadDepth}
}

func quadC(t elementType) fragment {
	return fragment{t, quadProducts * quadSide, quadSide, func(lane, i int) (row, column int) {
		product, own, half := quadOf(lane)
		if t.bits == 16 {
			return product*quadSide + half + own, i
		}
		return product*quadSide + half + own&1 + i&2, i&4 + own&2 + i&1
	}, quadSide}
}

// fragmentRegisters decodes the n registers in braces that hold a lane's part of a matrix.
func (d *decoder) fragmentRegisters(o *syntax.Operand, element elementType, n int, written bool) []operand {
	t := syntax.B32
	if element.bits == 64 {
		t = syntax.F64
	} else if element.bits == 32 && element.isFloat() {
		t = syntax.F32
	}
	return d.elements(o, t, n, written)
}

// bitsOf returns element i of a lane from its registers.
func (f *fragment) bitsOf(registers []vector, lane, i int) uint64 {
	n := f.element.perRegister()
	return registers[i/n][lane] >> (i % n * f.element.bits) & f.element.mask()
}

// gather appends the matrix, row by row, that a warp's registers hold.
func (f *fragment) gather(matrix []float64, registers []vector) []float64 {
	start := len(matrix)
	matrix = append(matrix, make([]float64, f.rows*f.columns)...)
	for lane := range warpSize {
		for i := range f.distinct {
			row, column := f.place(lane, i)
			matrix[start+row*f.columns+column] = f.element.value(f.bitsOf(registers, lane, i))
		}
	}
	return matrix
}

// scatter fills the registers of some lanes with the elements that a function gives.
func (f *fragment) scatter(w *warp, m mask, registers []operand, element func(lane, row, column int) uint64) {
	n := f.element.perRegister()
	for lane := range m.lanes {
		for r, register := range registers {
			var word uint64
			for i := range n {
				row, column := f.place(lane, (r*n+i)%f.distinct)
				word |= element(lane, row, column) & f.element.mask() << (i * f.element.bits)
			}
			w.at(register)[lane] = word
		}
	}
}
