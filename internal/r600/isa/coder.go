package isa

import "encoding/binary"

// WordSize is the size in bytes of a control-flow or an ALU instruction. A fetch takes two words.
const WordSize = 8

// A coder walks over the fields of a word from its lowest bit up, and packs or unpacks them. So each
// layout is written once.
type coder struct {
	word     uint64
	at       uint8
	decoding bool
}

func field[T ~uint8 | ~uint16 | ~uint32](c *coder, p *T, bits uint8) {
	mask := uint64(1)<<bits - 1
	if c.decoding {
		*p = T(c.word >> (c.at & 63) & mask)
	} else {
		c.word |= uint64(*p) & mask << (c.at & 63)
	}
	c.at += bits
}

func (c *coder) flag(p *bool) {
	if c.decoding {
		*p = c.word>>(c.at&63)&1 != 0
	} else if *p {
		c.word |= 1 << (c.at & 63)
	}
	c.at++
}

// inverted codes a flag that is stored as its opposite.
func (c *coder) inverted(p *bool) {
	stored := !*p
	c.flag(&stored)
	*p = !stored
}

func (c *coder) signed(p *int8, bits uint8) {
	stored := uint8(*p)
	field(c, &stored, bits)
	*p = int8(stored<<(8-bits)) >> (8 - bits)
}

// count codes a number that is stored less one.
func (c *coder) count(p *uint8, bits uint8) {
	stored := *p - 1
	field(c, &stored, bits)
	*p = stored + 1
}

// opcode codes an operation that the decoder has already identified.
func (c *coder) opcode(op Op, bits uint8) { field(c, &op, bits) }

func (c *coder) skip(bits uint8) { c.at += bits }

func (c *coder) swizzle(s *Swizzle) {
	for i := range s {
		field(c, &s[i], 3)
	}
}

func (c *coder) cf(cf *CF) {
	switch cf.Op.Format() {
	case FormatALUClause, FormatExtension:
		c.clause(cf)
		c.flag(&cf.WholeQuad)
	case FormatControl, FormatFetchClause:
		c.control(cf)
		c.flag(&cf.WholeQuad)
	default:
		c.export(cf)
		c.flag(&cf.Mark)
	}
	c.inverted(&cf.Overlap)
}

func (c *coder) clause(cf *CF) {
	if cf.Op == ClauseExtension {
		c.skip(4)
		for i := range cf.LockIndex {
			field(c, &cf.LockIndex[i], 2)
		}
		c.skip(10)
	} else {
		field(c, &cf.Address, 22)
	}
	first, second := &cf.Locks[0], &cf.Locks[1]
	field(c, &first.Buffer, 4)
	field(c, &second.Buffer, 4)
	field(c, &first.Lines, 2)
	field(c, &second.Lines, 2)
	field(c, &first.Line, 8)
	field(c, &second.Line, 8)
	if cf.Op == ClauseExtension {
		c.skip(7)
	} else {
		c.count(&cf.Count, 7)
	}
	c.flag(&cf.AltConstants)
	c.opcode(cf.Op-opClause, 4)
}

func (c *coder) control(cf *CF) {
	field(c, &cf.Address, 24)
	c.skip(8)
	field(c, &cf.PopCount, 3)
	field(c, &cf.Constant, 5)
	field(c, &cf.Condition, 2)
	if cf.Op.Format() == FormatFetchClause {
		c.count(&cf.Count, 6)
	} else {
		field(c, &cf.Count, 6)
	}
	c.skip(4)
	c.cfOpcode(cf)
}

func (c *coder) cfOpcode(cf *CF) {
	c.flag(&cf.ValidPixels)
	c.flag(&cf.EndOfProgram)
	c.opcode(cf.Op-opCF, 8)
}

func (c *coder) export(cf *CF) {
	if cf.Op.Format() == FormatRATWrite {
		opcode := cf.RATOp - opRAT
		field(c, &cf.RAT, 4)
		field(c, &opcode, 6)
		c.skip(1)
		field(c, &cf.RATIndex, 2)
		cf.RATOp = opRAT + opcode
	} else {
		field(c, &cf.Array.Base, 13)
	}
	field(c, &cf.Type, 2)
	field(c, &cf.GPR, 7)
	c.flag(&cf.Rel)
	field(c, &cf.IndexGPR, 7)
	field(c, &cf.Array.ElementSize, 2)
	if cf.Op.Format() == FormatExporting {
		c.swizzle(&cf.Swizzle)
		c.skip(4)
	} else {
		field(c, &cf.Array.Last, 12)
		field(c, &cf.Channels, 4)
	}
	field(c, &cf.Array.Burst, 4)
	c.cfOpcode(cf)
}

// fetch codes the two words of a fetch.
func fetch(c, next *coder, f *Fetch) {
	c.opcode(f.Op-opFetch, 5)
	switch f.Op.Format() {
	case FormatVertex:
		c.vertex(next, f)
	case FormatMemory:
		c.memory(next, f)
	default:
		c.texture(next, f)
	}
}

func (c *coder) vertex(next *coder, f *Fetch) {
	field(c, &f.Type, 2)
	c.flag(&f.WholeQuad)
	field(c, &f.Resource, 8)
	c.fetchSource(f)
	field(c, &f.SrcSwizzle[0], 2)
	field(c, &f.MegaCount, 6)
	c.fetchDestination(f)
	c.fetchFormat(f)

	field(next, &f.Offset, 16)
	field(next, &f.EndianSwap, 2)
	next.flag(&f.NoStride)
	next.flag(&f.MegaFetch)
	next.flag(&f.AltConstants)
	field(next, &f.ResourceIndex, 2)
}

func (c *coder) memory(next *coder, f *Fetch) {
	field(c, &f.Array.ElementSize, 2)
	c.flag(&f.WholeQuad)
	c.skip(3) // which memory: 0 is scratch
	c.flag(&f.Uncached)
	c.flag(&f.Indexed)
	c.skip(3)
	c.fetchSource(f)
	field(c, &f.SrcSwizzle[0], 2)
	field(c, &f.Array.Burst, 4)
	c.skip(2)
	c.fetchDestination(f)
	c.fetchFormat(f)

	field(next, &f.Array.Base, 13)
	next.skip(3)
	field(next, &f.EndianSwap, 2)
	next.skip(2)
	field(next, &f.Array.Last, 12)
}

func (c *coder) texture(next *coder, f *Fetch) {
	field(c, &f.Modifier, 2)
	c.flag(&f.WholeQuad)
	field(c, &f.Resource, 8)
	c.fetchSource(f)
	c.flag(&f.AltConstants)
	field(c, &f.ResourceIndex, 2)
	field(c, &f.SamplerIndex, 2)
	c.skip(3)
	c.fetchDestination(f)
	c.signed(&f.Bias, 7)
	for i := range f.Normalized {
		c.flag(&f.Normalized[i])
	}

	for i := range f.Offsets {
		next.signed(&f.Offsets[i], 5)
	}
	field(next, &f.Sampler, 5)
	next.swizzle(&f.SrcSwizzle)
}

func (c *coder) fetchSource(f *Fetch) {
	field(c, &f.Src, 7)
	c.flag(&f.SrcRel)
}

func (c *coder) fetchDestination(f *Fetch) {
	field(c, &f.Dst, 7)
	c.flag(&f.DstRel)
	c.skip(1)
	c.swizzle(&f.DstSwizzle)
}

func (c *coder) fetchFormat(f *Fetch) {
	c.flag(&f.FormatFromSet)
	field(c, &f.Data, 6)
	field(c, &f.Number, 2)
	c.flag(&f.Signed)
	c.flag(&f.NoZero)
}

var le = binary.LittleEndian

// AppendCF encodes a control-flow instruction. Like the other encoders, it cuts each value to its field.
func AppendCF(code []byte, cf CF) []byte {
	var c coder
	c.cf(&cf)
	return le.AppendUint64(code, c.word)
}

// AppendFetch encodes a fetch.
func AppendFetch(code []byte, f Fetch) []byte {
	var first, second coder
	fetch(&first, &second, &f)
	return le.AppendUint64(le.AppendUint64(code, first.word), second.word)
}
