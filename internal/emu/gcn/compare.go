package gcn

import "github.com/heddle-gpu/heddle/internal/gcn/isa"

func (m *meanings) addComparisons() {
	holds := func(_ *alu, result, _, _ uint64) bool { return result != 0 }
	m.define(meaning{integer: compareIntegers, float: compareFloats, condition: holds}, isa.FamilyCmp, isa.FamilyCmpk)
	m.define(meaning{float: binary(isInClass), traits: rawSources}, isa.FamilyCmpClass)
	for want, family := range [...]isa.Family{isa.FamilyBitcmp0, isa.FamilyBitcmp1} {
		test := binary(func(x *alu, a, b uint64) uint64 { return bit(a>>x.position(b)&1 == uint64(want)) })
		m.define(meaning{integer: test, condition: holds}, family)
	}
}

// outcomes returns whether the comparison is true, as 0 or 1, in each case.
func (x *alu) outcomes() (less, equal, greater, unordered uint64) {
	cond := x.in.row.Cond
	return bit(cond&isa.Less != 0), bit(cond&isa.Equal != 0), bit(cond&isa.Greater != 0), bit(cond&isa.Unordered != 0)
}

func compareIntegers(x *alu, d, a, b, _ []uint64) {
	less, equal, greater, _ := x.outcomes()
	bias := bit(x.typ.Signed()) << 63
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		p, q := a[i]^bias, b[i]^bias
		d[i] = bit(p < q)&less | bit(p == q)&equal | bit(p > q)&greater
	}
}

func compareFloats(x *alu, d, a, b, _ []uint64) {
	less, equal, greater, unordered := x.outcomes()
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		p, q := toFloat(a[i]), toFloat(b[i])
		d[i] = bit(p < q)&less | bit(p == q)&equal | bit(p > q)&greater | bit(isNaN(p) || isNaN(q))&unordered
	}
}

// The bits of v_cmp_class's mask. The negative classes mirror the positive ones, below them.
const (
	classSignaling = iota
	classQuiet
	classNegativeZero = iota + 3
	classZero
	classDenormal
	classNormal
	classInfinite
)

func isInClass(x *alu, a, mask uint64) uint64 {
	f := x.format
	class := classNormal
	switch magnitude := a & f.NaN(); {
	case magnitude > infinityOf(f):
		return mask >> pick(isSignaling(widen(f, a)), classSignaling, classQuiet) & 1
	case magnitude == infinityOf(f):
		class = classInfinite
	case magnitude == 0:
		class = classZero
	case magnitude <= fractionMask(f):
		class = classDenormal
	}
	if a&f.SignBit() != 0 {
		class = classNegativeZero - (class - classZero)
	}
	return mask >> class & 1
}
