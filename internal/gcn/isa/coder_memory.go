package isa

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// The low bits that a field leaves out of a number.
const (
	pairShift  = 1
	quadShift  = 2
	dwordShift = 2
)

const (
	noBase        = uint32(EXECHi) // in the base field of a global or scratch access, before RDNA
	untypedFormat = 1              // what RDNA 4's buffer instructions hold in the format field
)

func (c *coder) memory() {
	switch c.format {
	case SMEM:
		c.scalarMemory()
	case DS:
		c.dataShare()
	case MUBUF, MTBUF:
		c.buffer()
	case MIMG:
		c.image()
	case EXP:
		c.export()
	case LDSDIR:
		c.part(LDSDIR, 0)
		c.opcode(0)
		c.vector(fieldDst, Dst, V0)
		if c.row.Imm == ImmAttribute {
			c.attribute()
		}
	default:
		c.flat()
	}
}

func (c *coder) imm2(f field) { c.in.Imm2 = uint8(c.move(f, uint32(c.in.Imm2))) }

func (c *coder) scalarMemory() {
	c.part(SMEM, 0)
	c.opcode(0)
	c.source(fieldData, Dst)
	c.source(fieldData, Data)
	if c.row.Imm != ImmNone {
		c.imm2(fieldData)
	}
	c.tuple(fieldBase, Base, pairShift)
	if c.row.Operands[SOffset].Class == ClassNone {
		return
	}
	signed := c.row.Operands[Base].Type != B128 // an offset into a buffer cannot be negative
	if c.t.Generation >= chip.GFX10 {
		c.optionalScalar(fieldOffset, SOffset, c.number(Null))
		c.immediate(fieldImm, true, 0)
	} else {
		c.offsetOrRegister()
	}
	if !signed && c.in.Imm < 0 {
		c.refuse(immProblem())
	}
}

// offsetOrRegister moves the offset of a scalar access before RDNA, where one field holds either a number
// or a register. gfx9 can have both, and there OffEn asks for that even though the number is zero.
func (c *coder) offsetOrRegister() {
	in := c.in
	register := in.Args[SOffset].Present()
	both := c.flag(fieldOffsetEnable, register && (in.Imm != 0 || in.Has(OffEn)))
	switch {
	case !c.flag(fieldImmEnable, !register || both):
		c.source(fieldImm, SOffset)
	case c.t.Generation == chip.GFX6:
		c.immediate(fieldImm, false, dwordShift)
	default:
		c.immediate(fieldImm, true, 0)
	}
	if both {
		c.source(fieldOffset, SOffset)
		c.placed |= 1 << OffEn
	}
	if both && c.decoding && in.Imm == 0 {
		in.Set(OffEn, 1)
	}
}

// optionalScalar moves an operand whose field holds absent when there is none.
func (c *coder) optionalScalar(f field, slot Slot, absent uint32) {
	if c.decoding && c.get(f) != absent || c.in.Args[slot].Present() {
		c.source(f, slot)
	} else {
		c.constant(f, absent)
	}
}

// data moves the registers that are loaded and stored.
func (c *coder) data(dst field) {
	file := c.accumulators(fieldAcc, Dst, Data)
	c.vector(dst, Dst, file)
	c.vector(fieldData, Data, file)
	c.vector(fieldData2, Data2, file)
}

func (c *coder) dataShare() {
	c.part(DS, 0)
	c.opcode(0)
	c.data(fieldDst)
	c.vector(fieldAddr, Addr, V0)
	switch {
	case c.row.Has(TwoOffsets):
		c.immediate(fieldImm1, false, 0)
		c.imm2(fieldImm2)
	case c.in.Op != DSNop:
		c.immediate(fieldImm, false, 0)
	}
}

func (c *coder) buffer() {
	c.part(c.format, 0)
	c.opcode(0)
	if c.row.Operands[Base].Class == ClassNone {
		return
	}
	c.data(fieldData)
	c.vector(fieldAddr, Addr, V0)
	c.tuple(fieldBase, Base, quadShift)
	c.source(fieldOffset, SOffset)
	if c.immediate(fieldImm, c.t.Generation >= chip.GFX12, 0); c.in.Imm < 0 {
		c.refuse(immProblem())
	}
	if c.format == MTBUF {
		c.imm2(fieldImm2)
	} else if c.has(fieldImm2) {
		c.constant(fieldImm2, untypedFormat)
	}
}

func (c *coder) flat() {
	c.part(Flat, 0)
	c.opcode(0)
	c.constant(fieldSegment, uint32(slices.Index(segments[:], c.format)))
	c.data(fieldDst)
	absent := c.number(Null)
	if !c.t.Has(chip.NullRegister) {
		absent = noBase
	}
	switch {
	case c.format == Scratch:
		c.scratchAddress(absent)
	case c.row.Operands[Base].Class != ClassNone:
		c.optionalScalar(fieldBase, Base, absent)
		c.vector(fieldAddr, Addr, V0)
	case c.t.Has(chip.NullRegister):
		c.constant(fieldBase, absent)
		fallthrough
	default:
		c.vector(fieldAddr, Addr, V0)
	}
	if c.row.Has(Load | Store) {
		c.immediate(fieldImm, true, 0)
	}
	if c.format == Flat && c.in.Imm < 0 && c.t.Generation < chip.GFX12 {
		c.refuse(immProblem())
	}
}

// scratchAddress moves Addr and Base. Where no bit says whether there is an Addr, there is one when
// the base field holds absent; RDNA 2 says that there is neither with the older value for that.
func (c *coder) scratchAddress(absent uint32) {
	hasAddr, hasBase := c.in.Args[Addr].Present(), c.in.Args[Base].Present()
	switch {
	case c.has(fieldAddrEnable):
		hasAddr = c.flag(fieldAddrEnable, hasAddr)
	case c.decoding:
		if hasAddr = c.get(fieldBase) == absent; !hasAddr && c.get(fieldBase) == noBase {
			return
		}
	case !hasAddr && !hasBase && absent != noBase:
		absent = noBase
	case hasAddr == hasBase:
		c.refuse(Problem{Slot: Addr, Reason: "this chip takes either an address or a base"})
	}
	c.optionalScalar(fieldBase, Base, absent)
	if hasAddr {
		c.vector(fieldAddr, Addr, V0)
	}
}

// imageEncoding tells RDNA 4's two image encodings apart.
func imageEncoding(t chip.Target, op Op) Format {
	if t.Generation >= chip.GFX12 && op.Row().Has(Sampled|Gather) {
		return encodingVSAMPLE
	}
	return MIMG
}

func (c *coder) image() {
	in := c.in
	if c.row.Counters != CounterBVH {
		c.part(imageEncoding(c.t, in.Op), 0)
	} else {
		c.part(MIMG, 1<<DMask|1<<Unorm|1<<R128)
		for _, m := range [...]Mod{DMask, Unorm, R128} { // a ray needs all their bits set
			c.write(c.layout.mods[m], nibbleMask)
		}
	}
	c.opcode(0)
	c.data(fieldData)
	c.vector(fieldAddr, Addr, V0)
	c.tuple(fieldBase, Base, quadShift)
	c.tuple(fieldSampler, Sampler, quadShift)

	// The further addresses take a byte each, in the third dword and on. RDNA 4 keeps the first there too.
	const perDword = 4
	first := span{low: 2 * 32, width: 8}
	following := int(c.move(fieldScattered, 0))
	if c.has(fieldScattered) && !c.decoding {
		following = arith.CeilDiv(max(int(in.Scattered), 1)-1, perDword)
		c.constant(fieldScattered, uint32(following))
	}
	c.dwords += following
	if c.t.Generation >= chip.GFX12 {
		first.low += first.width
	}
	if parts := AddressParts(c.t, in); c.decoding && parts > 1 && (following > 0 || c.t.Generation >= chip.GFX12) {
		in.Scattered = uint8(parts)
	}
	for i := range max(in.Scattered, 1) - 1 {
		s := span{first.low + i*first.width, first.width}
		if c.has(fieldAddr4) && i == perDword-1 {
			s = c.layout.fields[fieldAddr4]
		}
		c.write(s, uint32(in.Extra[i]))
		in.Extra[i] = uint8(c.read(s))
	}
}

func (c *coder) export() {
	c.part(EXP, 0)
	c.immediate(fieldImm, false, 0)
	// A compressed export has two sources, and each enables two channels.
	count, channels := 4, 1
	if c.in.Has(Compressed) {
		count, channels = 2, 2
	}
	for i, f := range []field{fieldSrc0, fieldSrc1, fieldSrc2, fieldSrc3}[:count] {
		slot, enable := Src0+Slot(i), uint32(1<<channels-1)<<(i*channels)
		if c.decoding && c.get(fieldEnable)&enable != 0 || c.in.Args[slot].Present() {
			c.constant(fieldEnable, enable)
			c.vector(f, slot, V0)
		}
	}
}
