package isa

// Nearly all code is ALU instructions, so they are packed by constant shifts, and not by a coder.

// Where the fields of an ALU instruction start.
const (
	source0At, source1At, indexModeAt, predicateAt, lastAt = 0, 13, 26, 29, 31
	swizzleAt, dstAt, dstRelAt, dstChanAt, clampAt         = 50, 53, 60, 61, 63

	// These are for FormatOp2,
	abs0At, abs1At, updateMaskAt, updatePredicateAt, writesAt, scaleAt, op2At = 32, 33, 34, 35, 36, 37, 39
	// and these for the others. The opcode of FormatLDS takes the place of Dst.
	source2At, op3At, ldsAt = 32, 45, 53

	// These count from the start of a source.
	relAt, chanAt, negAt = 9, 10, 12
)

// ldsEscape is the opcode of FormatOp3 that stands for all of FormatLDS.
const ldsEscape = 0x11

// ldsOffsetBits says where the bits of LDSOffset lie: in the places of Neg, Clamp and others.
var ldsOffsetBits = [...]uint{59, 44, 60, 63, 12, 25}

func put[T ~uint8 | ~uint16 | ~uint32](value T, at, bits uint) uint64 {
	return uint64(value) & (1<<bits - 1) << at
}

func putFlag(flag bool, at uint) (bit uint64) {
	if flag {
		bit = 1
	}
	return bit << at
}

func get(word uint64, at, bits uint) uint64 { return word >> at & (1<<bits - 1) }

func isSet(word uint64, at uint) bool { return get(word, at, 1) != 0 }

func (s *Source) encode() uint64 {
	return uint64(s.Sel)&(1<<relAt-1) | putFlag(s.Rel, relAt) | uint64(s.Chan&W)<<chanAt | putFlag(s.Neg, negAt)
}

func decodeSource(word uint64) Source {
	return Source{Sel: Sel(get(word, 0, relAt)), Rel: isSet(word, relAt), Chan: Chan(get(word, chanAt, 2)), Neg: isSet(word, negAt)}
}

// AppendALU encodes an instruction, which says whether it is the last of its bundle.
func AppendALU(code []byte, a *ALU, isLast bool) []byte {
	word := a.Src[0].encode()<<source0At | a.Src[1].encode()<<source1At | put(a.IndexMode, indexModeAt, 3)
	word |= put(a.Predicate, predicateAt, 2) | putFlag(isLast, lastAt) | put(a.BankSwizzle, swizzleAt, 3) | put(a.Chan, dstChanAt, 2)
	destination := put(a.Dst, dstAt, 7) | putFlag(a.Rel, dstRelAt) | putFlag(a.Clamp, clampAt)
	switch a.Op.Format() {
	case FormatLDS:
		word |= a.Src[2].encode()<<source2At | ldsEscape<<op3At | put(a.Op-opLDS, ldsAt, 6)
		for i := range ldsOffsetBits {
			word |= put(a.LDSOffset>>i, ldsOffsetBits[i], 1)
		}
	case FormatOp3:
		word |= destination | a.Src[2].encode()<<source2At | put(a.Op-op3, op3At, 5)
	default:
		word |= destination | putFlag(a.Src[0].Abs, abs0At) | putFlag(a.Src[1].Abs, abs1At) | putFlag(!a.Masked, writesAt)
		word |= putFlag(a.UpdateMask, updateMaskAt) | putFlag(a.UpdatePredicate, updatePredicateAt)
		word |= put(a.Scale, scaleAt, 2) | put(a.Op-op2, op2At, 8)
	}
	return le.AppendUint64(code, word)
}

func decodeALU(word uint64) ALU {
	const firstOp3 = 4
	a := ALU{
		Src:       [3]Source{decodeSource(word >> source0At), decodeSource(word >> source1At), decodeSource(word >> source2At)},
		IndexMode: uint8(get(word, indexModeAt, 3)), Predicate: Predicate(get(word, predicateAt, 2)),
		BankSwizzle: BankSwizzle(get(word, swizzleAt, 3)), Chan: Chan(get(word, dstChanAt, 2)),
	}
	opcode := bitsOf(word, op3At, 5)
	if opcode == ldsEscape {
		a.Op, a.Src[0].Neg, a.Src[1].Neg, a.Src[2].Neg = opLDS+bitsOf(word, ldsAt, 6), false, false, false
		for i, at := range ldsOffsetBits {
			a.LDSOffset |= uint8(get(word, at, 1)) << i
		}
		return a
	}
	a.Op, a.Dst, a.Rel, a.Clamp = op3+opcode, Sel(get(word, dstAt, 7)), isSet(word, dstRelAt), isSet(word, clampAt)
	if opcode < firstOp3 {
		a.Op, a.Src[2], a.Src[0].Abs, a.Src[1].Abs = op2+bitsOf(word, op2At, 8), Source{}, isSet(word, abs0At), isSet(word, abs1At)
		a.UpdateMask, a.UpdatePredicate = isSet(word, updateMaskAt), isSet(word, updatePredicateAt)
		a.Masked, a.Scale = !isSet(word, writesAt), Scale(get(word, scaleAt, 2))
	}
	return a
}

// AppendLiterals encodes the literals that follow the instructions of a bundle. They come in pairs.
func AppendLiterals(code []byte, literals *[MaxLiterals]uint32, count int) []byte {
	for _, literal := range literals[:(count+1)&^1] {
		code = le.AppendUint32(code, literal)
	}
	return code
}

// AppendBundle encodes a bundle, with the literals that it uses.
func AppendBundle(code []byte, b *Bundle) []byte {
	left, literals := b.count()
	for i := range b.Slots {
		if a := &b.Slots[i]; a.Op != None {
			left--
			code = AppendALU(code, a, left == 0)
		}
	}
	return AppendLiterals(code, &b.Literals, literals)
}
