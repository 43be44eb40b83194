package isa

import "github.com/heddle-gpu/heddle/internal/gcn/chip"

// The values of the src0 field that announce another dword.
const (
	markDPP8      = 233
	markDPP8Fetch = 234 // with FetchInactive
	markSDWA      = 249
	markDPP       = 250
)

// segments lists the formats that share FLAT's encoding, by the value of its segment field.
var segments = [...]Format{Flat, Scratch, Global, NoFormat}

// identify finds the operation and the form of the instruction being decoded.
func (c *coder) identify() bool {
	for _, encoding := range decodingOrder[c.t.Set] {
		c.layout = layoutsOf[c.t.Set][encoding]
		if c.words[0]&c.layout.mask == c.layout.match {
			c.identifyWithin(encoding)
			return c.in.Op != NoOp && HasForm(c.t, c.in.Op, c.in.Form) && (c.in.Form != Dual || c.in.Second != NoOp)
		}
	}
	return false
}

func (c *coder) identifyWithin(encoding Format) {
	in, set := c.in, c.t.Set
	opcode := int(c.get(fieldOp) | c.get(fieldOpHigh)<<c.layout.fields[fieldOp].width)
	switch encoding {
	case encodingVOPD:
		in.Op, in.Second, in.Form = byDualNumber(set, c.get(fieldOp)), byDualNumber(set, c.get(fieldOp2)), Dual
	case encodingVSAMPLE:
		in.Op = byNumber(set, MIMG, opcode)
	case Flat:
		in.Op = byNumber(set, segments[c.get(fieldSegment)], opcode)
	case VOP1, VOP2, VOPC:
		in.Op, in.Form = byNumber(set, encoding, opcode), c.markedForm()
	case VOP3:
		c.identifyLong(opcode)
	case VOP3P:
		c.identifyPacked(opcode)
	default:
		in.Op = byNumber(set, encoding, opcode)
	}
	if in.Op.Format(set) == MIMG && imageEncoding(c.t, in.Op) != encoding {
		in.Op = NoOp
	}
}

func (c *coder) markedForm() Form {
	switch c.get(fieldSrc0) {
	case markSDWA:
		return SDWA
	case markDPP:
		return DPP
	case markDPP8, markDPP8Fetch:
		return DPP8
	default:
		return Native
	}
}

func (c *coder) identifyLong(opcode int) {
	in := c.in
	in.Op = byNumber(c.t.Set, VOP3, opcode)
	if c.t.Has(chip.LongDPP) {
		in.Form = c.markedForm()
	}
	if in.Op != NoOp {
		return
	}
	for _, format := range [...]Format{VINTRP, VOP1, VOP2, VOPC} {
		if in.Op = byNumber(c.t.Set, format, opcode-longBase(c.t.Generation, format)); in.Op != NoOp {
			break
		}
	}
	in.Form = [...]Form{Native: Long, SDWA: NumForms, DPP: LongDPP, DPP8: LongDPP8}[in.Form]
}

func (c *coder) identifyPacked(opcode int) {
	in := c.in
	if in.Op = byNumber(c.t.Set, VOP3P, opcode); in.Op == NoOp {
		in.Op = byNumber(c.t.Set, MAI, opcode)
		return
	}
	in.Form = c.markedForm()
	if in.Op != VMfmaLdScaleB32 || c.words[c.layout.dwords]&c.layout.mask != c.layout.match {
		return
	}
	c.start = c.layout.dwords
	if next := byNumber(c.t.Set, MAI, int(c.get(fieldOp))); next.Row().Family == FamilyMfmaF8f6f4 {
		in.Op, in.Form = next, Scaled
	}
}
