package r600

// Values during selection, and the building of instructions from them. A negation, an absolute value or an
// inversion only marks its value, and becomes an instruction if a user cannot absorb it.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// A value is a word, as an ALU instruction can read it. True is all ones. The bits above a narrow value are unknown,
// unless a mark says otherwise. The zero value is none.
type value struct {
	bits    uint32 // as the kind says
	kind    kind
	channel isa.Chan // of a constant, or of what is fixed
	marks   marks
}

// A kind says what the bits of a value are.
type kind uint8

const (
	none          kind = iota
	registerKind       // a reg
	numberKind         // the word itself; packing finds those that are inline
	referenceKind      // an index into the program's references
	cachedKind         // an isa.Constant
	fixedKind          // any other isa.Sel, which is what packing turns all into
)

type marks uint16

const (
	asNegative marks = 1 << iota
	asAbsolute       // which applies first
	asInverse
	asIndexed // by the address register
	zeroExtended
	unspecified

	signMarks = asNegative | asAbsolute
	modifiers = signMarks | asInverse
)

// A pair is the words of an IR value, the low one first. For a tuple, low.bits says where its words are.
type pair struct{ low, high value }

var undefined = value{kind: numberKind, marks: unspecified}

func number(bits uint32) value { return value{bits: bits, kind: numberKind} }

func constant(x int64) value { return value{bits: uint32(x), kind: numberKind, marks: zeroExtended} }

func float(x float32) value { return number(math.Float32bits(x)) }

func fixed(sel isa.Sel, channel isa.Chan) value {
	return value{bits: uint32(sel), kind: fixedKind, channel: channel}
}

func (r reg) value() value { return value{bits: uint32(r), kind: registerKind} }

// reg returns the register that the value is in, if it is in one.
func (v value) reg() reg {
	if v.kind != registerKind {
		return noReg
	}
	return reg(v.bits)
}

func (v value) sel() isa.Sel { return isa.Sel(v.bits) }

func (v value) has(m marks) bool { return v.marks&m != 0 }

func (v value) with(m marks) value { return value{v.bits, v.kind, v.channel, v.marks | m} }

func (v value) without(m marks) value { return value{v.bits, v.kind, v.channel, v.marks &^ m} }

// extendedIf says whether the bits above a narrow value are zeros.
func (v value) extendedIf(holds bool) value {
	if holds {
		return v.with(zeroExtended)
	}
	return v.without(zeroExtended)
}

func (v value) isPlain() bool { return !v.has(modifiers) }

func (v value) isUndef() bool { return v.has(unspecified) }

func (v value) isNumber() bool { return v.kind == numberKind }

func (v value) isLiteral() bool { return v.kind == numberKind || v.kind == referenceKind }

func (v value) isQueue() bool { return v.kind == fixedKind && v.sel().IsQueue() }

func (v value) is(x int64) bool { return v.isNumber() && v.bits == uint32(x) }

func (v value) isFloatOne() bool { return v.isNumber() && v.bits == math.Float32bits(1) }

func (s *selector) inverted(v value) value {
	if v.has(signMarks) {
		v = s.plain(v)
	}
	if v = v.without(zeroExtended); v.isNumber() {
		v.bits = ^v.bits
	} else {
		v.marks ^= asInverse
	}
	return v
}

func (s *selector) negated(v value) value {
	if v = s.signable(v); v.isNumber() {
		v.bits ^= signBit
	} else {
		v.marks ^= asNegative
	}
	return v
}

func (s *selector) absolute(v value) value {
	if v = s.signable(v); v.isNumber() {
		v.bits &^= signBit
		return v
	}
	return v.without(asNegative).with(asAbsolute)
}

func (s *selector) signable(v value) value {
	if v.has(asInverse) {
		return s.plain(v)
	}
	return v
}

// plain computes a value's modifiers. It uses integer instructions, which flush nothing.
func (s *selector) plain(v value) value {
	switch bare := v.without(modifiers); {
	case v.isPlain():
		return v
	case v.has(asInverse):
		return s.alu(isa.Not, bare)
	case !v.has(asNegative):
		return s.alu(isa.And, bare, constant(signBit-1))
	case !v.has(asAbsolute):
		return s.alu(isa.Xor, bare, constant(signBit))
	default:
		return s.alu(isa.Or, bare, constant(signBit))
	}
}

// suit changes the sources of an operation to what it can read.
func (s *selector) suit(op isa.Op, sources []value) {
	cached := 0
	for i := range sources {
		v := &sources[i]
		switch {
		case v.isPlain():
		case v.has(asInverse) || !op.Is(isa.FloatSources):
			*v = s.plain(*v)
		case v.has(asAbsolute) && op.Format() == isa.FormatOp3:
			*v = s.plain(v.without(asNegative)).with(v.marks & asNegative)
		}
		if v.kind != cachedKind {
			continue
		}
		if cached++; cached > 2 { // the constant cache has two ports, and a clause two locks
			*v = s.alu(isa.Mov, v.without(signMarks)).with(v.marks)
		}
	}
}

// effect appends an instruction without a result. It may change the list of sources.
func (s *selector) effect(op isa.Op, sources ...value) *inst {
	s.suit(op, sources)
	s.insts = append(s.insts, inst{})
	in := s.last()
	in.op, in.pos = op, s.pos
	for i := range min(len(sources), len(in.src)) {
		in.src[i], in.reads[i] = sources[i], sources[i].reg()
	}
	return in
}

// alu is like effect, but the instruction writes a new register.
func (s *selector) alu(op isa.Op, sources ...value) value { return s.result(s.effect(op, sources...)) }

func (s *selector) result(in *inst) value {
	in.writes[0] = s.newReg(anyChannel)
	return in.writes[0].value()
}

func (s *selector) last() *inst { return &s.insts[len(s.insts)-1] }

func (s *selector) copy(to reg, from value) { s.effect(isa.Copy, from).writes[0] = to }

func (s *selector) inRegister(v value) reg {
	if v = s.plain(v); v.reg() == noReg {
		v = s.alu(isa.Mov, v)
	}
	return v.reg()
}

// grouped copies values to the channels of a new GPR, and leaves out those that are undefined or missing.
func (s *selector) grouped(values ...value) (g group) {
	var plain [channels]value
	mask := uint8(0)
	for channel, v := range values {
		if !v.isUndef() {
			plain[channel], mask = s.plain(v), mask|1<<channel
		}
	}
	g = s.newGroup(mask)
	for channel, r := range g {
		if r != noReg {
			s.copy(r, plain[channel])
		}
	}
	return g
}

// use returns the low word of an IR value.
func (s *selector) use(v ir.Value) value { return s.known(v).low }

func (s *selector) words(v ir.Value) pair { return *s.known(v) }

func (s *selector) known(v ir.Value) *pair {
	words := &s.values[v]
	if words.low.kind == none {
		s.fillLeaf(v)
	}
	return words
}

func (s *selector) fillLeaf(v ir.Value) {
	switch in, words := &s.f.Insts[v], &s.values[v]; {
	case in.Op == ir.OpConst && in.Type == ir.I1:
		words.low = constant(-int64(in.Imm))
	case in.Op == ir.OpConst:
		*words = pair{constant(int64(in.Imm)), constant(int64(in.Imm >> wordBits))}
	case in.Op == ir.OpSlot:
		*words = pair{constant(int64(s.addresses[in.Imm])), constant(0)}
	case in.Op == ir.OpSymbol:
		*words = pair{s.addressOf(in.Symbol()), constant(0)}
	default:
		*words = pair{undefined, undefined}
	}
}

// refer returns the value of a reference.
func (s *selector) refer(to reference) value {
	index, isKnown := s.referenceIndex[to]
	if !isKnown {
		index, s.references = uint32(len(s.references)), append(s.references, to)
		s.referenceIndex[to] = index
	}
	return value{bits: index, kind: referenceKind}
}

// plus adds a number to a word.
func (s *selector) plus(v value, addend int64) value {
	switch {
	case int32(addend) == 0:
		return v
	case v.isNumber():
		return number(v.bits + uint32(addend))
	case v.kind == referenceKind && v.isPlain():
		base := s.references[v.bits]
		return s.refer(reference{base.variable, base.offset + uint32(addend)})
	}
	return s.alu(isa.AddInt, v, constant(addend))
}

// shifted shifts a word by a constant.
func (s *selector) shifted(op isa.Op, v value, count int) value {
	switch {
	case count == 0:
		return v
	case !v.isNumber():
		return s.alu(op, v, constant(int64(count)))
	case op == isa.LShl:
		return number(v.bits << count)
	case op == isa.LShr:
		return constant(int64(v.bits >> count))
	}
	return number(uint32(int32(v.bits) >> count))
}

// extended clears the bits above a narrow value.
func (s *selector) extended(v value, bits int) value {
	switch mask := int64(1)<<bits - 1; {
	case v.isNumber():
		return constant(int64(v.bits) & mask)
	case !v.has(zeroExtended) && bits < wordBits:
		return s.alu(isa.And, v, constant(mask)).with(zeroExtended)
	}
	return v
}

// inserted replaces the bits of a word that a mask selects.
func (s *selector) inserted(mask, bits, word value) value {
	if mask.isNumber() && bits.isNumber() && word.isNumber() {
		return number(mask.bits&bits.bits | ^mask.bits&word.bits)
	}
	return s.alu(isa.BitInsert, mask, bits, word)
}
