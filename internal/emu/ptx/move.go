package ptx

import "github.com/heddle-gpu/heddle/internal/ptx/syntax"

func decodeMov(d *decoder) {
	t, n := d.takeType(pred|scalars|b128), d.vectorLength()
	operands := d.operands(2)
	to, from := &operands[0], &operands[1]
	switch {
	case n == 1 && d.partCount(from) > 1:
		d.pack(to, from, t)
	case n == 1 && d.partCount(to) > 1:
		d.unpack(to, from, t)
	case n == 1 && t != syntax.B128 && to.Kind != syntax.Vector && from.Kind != syntax.Vector:
		d.simple(copyLanes, t, t)
	default:
		sources := d.elements(from, t, n, false)
		for i, source := range sources { // the two sides may share registers
			sources[i] = d.compute(copyLanes, source)
		}
		for i, dst := range d.elements(to, t, n, true) {
			d.emit(copyLanes, dst, sources[i])
		}
	}
}

// partCount returns how many elements an operand has, in braces or as a vector register.
func (d *decoder) partCount(o *syntax.Operand) int {
	if o.Kind == syntax.Vector {
		return len(o.Elems)
	}
	if o.Kind == syntax.Name {
		if s := d.scope.find(o.Name); s != nil && s.parts != nil {
			return s.variable.Vector
		}
	}
	return 1
}

// parts decodes the vector side of a move that packs or unpacks, and returns the elements' type.
func (d *decoder) parts(o *syntax.Operand, whole syntax.Type, written bool) ([]operand, integer) {
	count := d.partCount(o)
	if !(bitTypes | b128).has(whole) || count != 2 && count != 4 || count > whole.Size() {
		d.failAt(o.Pos, "a .%s cannot be made of %d parts", whole, count)
	}
	t := bitsOfSize(whole.Size() / count)
	return d.elements(o, t, count, written), integerOf(t)
}

func (d *decoder) pack(to, from *syntax.Operand, t syntax.Type) {
	parts, n := d.parts(from, t, false)
	words := d.elements(to, t, 1, true)
	perWord := len(parts) / len(words)
	for i, word := range words {
		own := parts[i*perWord:][:perWord]
		packed := own[perWord-1]
		for k := perWord - 2; k >= 0; k-- {
			packed = d.compute(n.prependLanes, packed, own[k])
		}
		d.emit(copyLanes, word, packed)
	}
}

// prependLanes shifts a up to make room for b.
func (n integer) prependLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = a[i]<<(n.bits&63) | b[i]&n.mask
	}
}

func (d *decoder) unpack(to, from *syntax.Operand, t syntax.Type) {
	words := d.elements(from, t, 1, false)
	parts, n := d.parts(to, t, true)
	perWord := len(parts) / len(words)
	for i, part := range parts {
		shift := d.literal(uint64(i % perWord * n.bits))
		d.emit(integerOf(syntax.B64).logicalShiftLanes, part, words[i/perWord], shift)
	}
}
