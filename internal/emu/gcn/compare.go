package gcn

import "github.com/heddle-gpu/heddle/internal/gcn/isa"

func (m *meanings) addComparisons() {
	holds := func(_ *alu, result, _, _ uint64) bool { return result != 0 }
	m.define(meaning{integer: compareIntegers, float: compareFloats, single: compareSingles, condition: holds}, isa.FamilyCmp, isa.FamilyCmpk)
	m.define(meaning{float: binary(isInClass), traits: rawSources}, isa.FamilyCmpClass)
	for want, family := range [...]isa.Family{isa.FamilyBitcmp0, isa.FamilyBitcmp1} {
		test := binary(func(x *alu, a, b uint64) uint64 { return bit(a>>x.position(b)&1 == uint64(want)) })
		m.define(meaning{integer: test, condition: holds}, family)
	}
}

// outcomes holds whether a comparison is true, as 0 or 1, at 2(a≥b) + (a≤b).
type outcomes [4]uint64

func (x *alu) outcomes() outcomes {
	cond := x.in.row.Cond
	return outcomes{bit(cond&isa.Unordered != 0), bit(cond&isa.Less != 0), bit(cond&isa.Greater != 0), bit(cond&isa.Equal != 0)}
}

func (o *outcomes) of(atLeast, atMost bool) uint64 { return o[(2*bit(atLeast)+bit(atMost))%4] }

func compareIntegers(x *alu, d, a, b, _ []uint64) {
	o, bias := x.outcomes(), bit(x.typ.Signed())<<63
	each2(d, a, b, func(a, b uint64) uint64 { return o.of(a^bias >= b^bias, a^bias <= b^bias) })
}

func compareFloats(x *alu, d, a, b, _ []uint64) {
	o := x.outcomes()
	each2(d, a, b, func(a, b uint64) uint64 { return o.of(toFloat(a) >= toFloat(b), toFloat(a) <= toFloat(b)) })
}

func compareSingles(x *alu, d, a, b, _ []uint64) {
	o := x.outcomes()
	each2(d, a, b, func(a, b uint64) uint64 { return o.of(toSingle(a) >= toSingle(b), toSingle(a) <= toSingle(b)) })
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
