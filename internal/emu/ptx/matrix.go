package ptx

// Matrix instructions. Each needs the whole warp.

import (
	"math"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

func (d *decoder) takeAligned() {
	d.choice("sync")
	d.choice("aligned")
}

// emitWholeWarp makes the lanes wait for each other. Each first runs arrive, if there is one, and
// leaves its sources in w.fragments.
func (d *decoder) emitWholeWarp(sources []operand, arrive, finish effect) {
	c := &collective{members: d.literal(uint64(allLanes)), finish: func(w *warp, m, team mask) {
		if team != allLanes {
			w.fault(m.first(), "all lanes of the warp must take part, but lanes %#08x do not run", uint32(^team))
		}
		finish(w, m)
	}}
	d.divert(func(w *warp, m mask) {
		if missing := len(sources) - len(w.fragments); missing > 0 {
			w.fragments = append(w.fragments, make([]vector, missing)...)
		}
		for i, source := range sources {
			copyLanes(m, &w.fragments[i], w.at(source), nil, nil)
		}
		if arrive != nil {
			arrive(w, m)
		}
		c.reach(w, m)
	})
}

// A product is a decoded mma or wmma.mma: D = A*B + C.
type product struct {
	a, b, c, d fragment
	stacked    int // the rows of A that go with one B
	firsts     [3]int
	results    []operand
	mode       softfloat.Mode
	saturates  bool
	differs    bool // single bits are combined by xor
}

var layouts = []named[bool]{{"row", true}, {"col", false}}

func decodeMma(d *decoder) {
	d.takeAligned()
	shape := d.takeShape("m8n8k4 m8n8k16 m8n8k32 m8n8k128 m16n8k4 m16n8k8 m16n8k16 m16n8k32 m16n8k64 m16n8k128 m16n8k256")
	byRow, types := inOrder(d, layouts), inOrder(d, elementTypes)
	if len(byRow) != 2 || len(types) != 4 {
		d.fail("unsupported instruction %s: expected two layouts and four types", d.source.Opcode)
	}
	if shape.k == quadDepth && types[1].bits == 16 && shape.m == quadSide {
		p := &product{d: quadC(types[0]), a: quadA(types[1], byRow[0]), b: quadB(types[2], byRow[1]), c: quadC(types[3])}
		d.product(p, quadSide, 1)
		return
	}
	if !byRow[0] || byRow[1] {
		d.fail("%s needs the layouts .row.col", d.source.Opcode)
	}
	d.product(&product{d: shape.c(types[0]), a: shape.a(types[1]), b: shape.b(types[2]), c: shape.c(types[3])}, shape.m, 1)
}

// halfRegisters is how many registers wmma takes for A or B in halves, whatever the shape.
const halfRegisters = 8

func decodeWmma(d *decoder) {
	action := d.choice("load", "store", "mma")
	d.choice("sync")
	d.flag("aligned") // implied before PTX 6.3
	shape := d.takeShape("m16n16k16 m32n8k16 m8n32k16 m16n16k8 m8n8k4 m8n8k32 m8n8k128")
	byRow, types := inOrder(d, layouts), inOrder(d, elementTypes)
	if action != "mma" && len(byRow) == 1 && len(types) == 1 {
		d.fragmentAccess(shape, types[0], byRow[0], action == "store")
		return
	}
	least := 1
	if half := lookup(elementTypes, "f16"); len(types) == 2 {
		types, least = []elementType{types[0], half, half, types[1]}, halfRegisters
	}
	if action != "mma" || len(byRow) != 2 || len(types) != 4 {
		d.fail("unsupported instruction %s: a layout or a type is missing", d.source.Opcode)
	}
	d.product(&product{d: shape.c(types[0]), a: shape.a(types[1]), b: shape.b(types[2]), c: shape.c(types[3])}, shape.m, least)
}

// checkFragment refuses a type of which a lane would hold part of a register.
func (d *decoder) checkFragment(f *fragment) {
	if f.distinct%f.element.perRegister() != 0 {
		d.fail("%s has no such shape for its types", d.source.Opcode)
	}
}

// product decodes the rest of a product. A and B each come in at least some registers.
func (d *decoder) product(p *product, stacked, least int) {
	p.stacked, p.saturates = stacked, !p.d.element.isFloat() && d.flag("satfinite")
	if p.a.element.bits == 1 {
		p.differs = d.choice("and", "xor") == "xor"
		d.choice("popc")
	}
	if p.a.element.bits == 64 {
		p.mode, _ = chooseOptional(d, roundingModes)
	}
	operands := d.operands(4)
	var sources []operand
	for i, f := range []*fragment{&p.a, &p.b, &p.c} {
		d.checkFragment(f)
		if f == &p.c {
			least = 1
		}
		p.firsts[i] = len(sources)
		sources = append(sources, d.fragmentRegisters(&operands[1+i], f.element, max(least, f.registers()), false)...)
	}
	d.checkFragment(&p.d)
	p.results = d.fragmentRegisters(&operands[0], p.d.element, p.d.registers(), true)
	d.emitWholeWarp(sources, nil, p.run)
}

func (p *product) run(w *warp, m mask) {
	all := w.matrices[:0]
	for i, f := range []*fragment{&p.a, &p.b, &p.c} {
		all = f.gather(all, w.fragments[p.firsts[i]:])
	}
	w.matrices = all
	depth, width := p.a.columns, p.b.columns
	a, b, c := all, all[p.a.rows*depth:], all[p.a.rows*depth+p.b.rows*width:]
	p.d.scatter(w, m, p.results, func(_, row, column int) uint64 {
		sum, ownB := c[row*width+column], b[row/p.stacked*depth*width+column:]
		for k, x := range a[row*depth:][:depth] {
			sum = p.accumulate(sum, x, ownB[k*width])
		}
		return p.encode(sum)
	})
}

// accumulate adds a term. Doubles are rounded at each step; narrower floats only at the end.
func (p *product) accumulate(sum, x, y float64) float64 {
	switch {
	case p.a.element.bits == 64:
		return softfloat.Double.FMA(x, y, sum, p.mode)
	case p.differs:
		return sum + math.Abs(x-y)
	}
	return sum + x*y // the product is exact, so it does not matter whether Go fuses it
}

func (p *product) encode(sum float64) uint64 {
	switch t := p.d.element; {
	case t.isFloat():
		return t.format.Encode(t.format.Round(sum, softfloat.NearestEven))
	case p.saturates:
		sum = min(max(sum, math.MinInt32), math.MaxInt32)
	}
	return uint64(int64(sum))
}

// A fragmentAccess is a decoded wmma.load or wmma.store.
type fragmentAccess struct {
	fragment
	access
	byRow  bool
	stride operand // in elements
}

func (d *decoder) fragmentAccess(shape matrixShape, element elementType, byRow, stores bool) {
	a, count := &fragmentAccess{byRow: byRow}, 1
	switch matrix := d.choice("a", "b", "c", "d"); {
	case stores != (matrix == "d"):
		d.fail("unsupported instruction %s: A, B and C are loaded, and D is stored", d.source.Opcode)
	case matrix == "a" || matrix == "b":
		if a.fragment = shape.a(element); matrix == "b" {
			a.fragment = shape.b(element)
		}
		if element.format == softfloat.Half {
			count = halfRegisters
		}
	default:
		a.fragment = shape.c(element)
	}
	d.checkFragment(&a.fragment)
	space, _ := chooseOptional(d, spaces)
	operands := d.operands(min(max(len(d.source.Operands), 2), 3))
	if a.stride = d.literal(pick(byRow, uint64(a.columns), uint64(a.rows))); len(operands) == 3 {
		a.stride = d.read(&operands[2], syntax.U32)
	}
	if stores {
		a.access = d.access(&operands[0], space, 1, writing)
		d.emitWholeWarp(d.fragmentRegisters(&operands[1], element, a.registers(), false), nil, a.store)
		return
	}
	a.access = d.access(&operands[1], space, 1, reading)
	results := d.fragmentRegisters(&operands[0], element, max(count, a.registers()), true)
	d.emitWholeWarp(nil, nil, func(w *warp, m mask) {
		a.scatter(w, m, results, func(lane, row, column int) uint64 {
			bytes, shift := a.element(w, lane, row, column)
			return littleEndian(bytes) >> shift
		})
	})
}

// element returns the bytes that hold an element, and the bit at which it begins.
func (a *fragmentAccess) element(w *warp, lane, row, column int) ([]byte, uint64) {
	const rowAlign = 16
	if !a.byRow {
		row, column = column, row
	}
	bits, stride := uint64(a.fragment.element.bits), uint64(uint32(w.at(a.stride)[lane]))
	start := w.addressIn(&a.access, lane) + uint64(row)*stride*bits/8
	if start%rowAlign != 0 {
		w.fault(lane, "a row or column of the matrix starts at %#x, which is not a multiple of %d", start, rowAlign)
	}
	offset := uint64(column) * bits
	return w.bytesAt(a.space, a.kind, lane, start+offset/8, max(1, bits/8), 1), offset % 8
}

func (a *fragmentAccess) store(w *warp, m mask) {
	for lane := range m.lanes {
		for i := range a.distinct {
			row, column := a.place(lane, i)
			bytes, _ := a.element(w, lane, row, column)
			putLittleEndian(bytes, a.bitsOf(w.fragments, lane, i))
		}
	}
}

// A tileAccess is a decoded ldmatrix or stmatrix, which moves tiles of 8 by 8 shorts, one in each
// register. Lane 8i+j gives the address of row j of tile i.
type tileAccess struct {
	access
	tile      fragment
	registers []operand
}

var tileCounts = []named[int]{{"x1", 1}, {"x2", 2}, {"x4", 4}}

func shortTile() fragment { return tiled(lookup(elementTypes, "f16"), tileRows, tileRows, 2) }

func (d *decoder) tileAccess(kind accessKind, addressAt, valueAt int) *tileAccess {
	const rowBytes = 16
	d.takeAligned()
	d.choice("m8n8")
	d.takeType(b16)
	a, count, space := &tileAccess{tile: shortTile()}, choose(d, tileCounts), syntax.Generic
	if d.flag("trans") {
		a.tile = a.tile.transposed()
	}
	if d.option("shared", "shared::cta") != "" {
		space = syntax.Shared
	}
	operands := d.operands(2)
	a.access = d.access(&operands[addressAt], space, rowBytes, kind)
	a.registers = d.elements(&operands[valueAt], syntax.B32, count, kind == reading)
	return a
}

func (a *tileAccess) locate(w *warp, m mask) {
	if m &= allLanes >> (warpSize - tileRows*len(a.registers)); m != 0 {
		w.requireShared(&a.access, m)
		w.locate(&a.access, m)
	}
}

func (w *warp) tileElement(tile, row, column int) *uint16 {
	return (*uint16)(unsafe.Add(w.pointers[tile*tileRows+row], 2*column))
}

func decodeLdmatrix(d *decoder) {
	a := d.tileAccess(reading, 1, 0)
	d.emitWholeWarp(nil, a.locate, func(w *warp, m mask) {
		for tile := range a.registers {
			a.tile.scatter(w, m, a.registers[tile:][:1], func(_, row, column int) uint64 { return uint64(*w.tileElement(tile, row, column)) })
		}
	})
}

func decodeStmatrix(d *decoder) {
	a := d.tileAccess(writing, 0, 1)
	d.emitWholeWarp(a.registers, a.locate, func(w *warp, m mask) {
		for lane := range m.lanes {
			for i := range 2 * len(a.registers) {
				row, column := a.tile.place(lane, i%2)
				*w.tileElement(i/2, row, column) = uint16(a.tile.bitsOf(w.fragments, lane, i))
			}
		}
	})
}

func decodeMovmatrix(d *decoder) {
	d.takeAligned()
	d.choice("m8n8")
	d.choice("trans")
	d.takeType(b16)
	tile := shortTile()
	result, sources := d.uniform(syntax.B32, 1)
	d.emitWholeWarp(sources, nil, func(w *warp, m mask) {
		tile.scatter(w, m, []operand{result}, func(_, row, column int) uint64 {
			return tile.bitsOf(w.fragments, column*lanesPerRow+row/2, row%2)
		})
	})
}
