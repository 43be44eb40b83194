package syntax

// The patterns that move values between lanes: those of DPP and of ds_swizzle_b32.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A control is a kind of DPP. Its number, if it takes one, lies between low and high.
type control struct {
	name      string
	first     int32 // the value for low
	low, high int32
}

const lastLane = isa.DPPRowLanes - 1

var controls = [...]control{
	{"row_shl", isa.DPPRowShl + 1, 1, lastLane},
	{"row_shr", isa.DPPRowShr + 1, 1, lastLane},
	{"row_ror", isa.DPPRowRor + 1, 1, lastLane},
	{"wave_shl", isa.DPPWaveShl, 1, 1},
	{"wave_rol", isa.DPPWaveRol, 1, 1},
	{"wave_shr", isa.DPPWaveShr, 1, 1},
	{"wave_ror", isa.DPPWaveRor, 1, 1},
	{"row_mirror", isa.DPPRowMirror, 0, 0},
	{"row_half_mirror", isa.DPPRowHalfMirror, 0, 0},
	{"row_bcast", isa.DPPRowBcast15, 15, 15},
	{"row_bcast", isa.DPPRowBcast31, 31, 31},
	{"row_share", isa.DPPRowShare, 0, lastLane},
	{"row_xmask", isa.DPPRowXmask, 0, lastLane},
}

func (c *control) spelling(t chip.Target) string {
	return choose(c.first == isa.DPPRowShare && t.Generation == chip.GFX9, "row_newbcast", c.name)
}

// The lanes in a group, and the bits that choose one.
const (
	quadLanes, quadBits   = 4, 2
	octetLanes, octetBits = 8, 3
)

func (p *printer) permutation() {
	switch in := p.in; {
	case in.Form == isa.DPP8 || in.Form == isa.LongDPP8:
		p.put(" dpp8:")
		p.list(uint32(in.Imm), octetLanes, octetBits)
	case !in.Form.IsPermuted():
	case in.Imm < isa.DPPRowShl:
		p.put(" quad_perm:")
		p.list(uint32(in.Imm), quadLanes, quadBits)
	default:
		for _, c := range controls {
			if number := in.Imm - c.first + c.low; c.low <= number && number <= c.high {
				if p.put(" ", c.spelling(p.t)); c.high != 0 {
					p.put(":")
					p.decimal(int64(number))
				}
			}
		}
	}
}

// control reads the rest of a control of DPP, if word starts one.
func (p *Parser) control(word []byte) bool {
	switch string(word) {
	case "dpp8":
		p.Expect(':')
		p.permutation, p.written.Imm = isa.DPP8, int32(p.list(octetLanes, octetBits))
		return true
	case "quad_perm":
		p.Expect(':')
		p.permutation, p.written.Imm = isa.DPP, int32(p.list(quadLanes, quadBits))
		return true
	}
	at, number := 0, int32(0)
	for i := range controls {
		c := &controls[i]
		if c.spelling(p.Target) != string(word) {
			continue
		}
		if at == 0 && c.high != 0 {
			p.Expect(':')
			at, number = p.Mark(), int32(p.Number(0, 2*isa.DPPRowLanes))
		}
		if c.low <= number && number <= c.high {
			p.permutation, p.written.Imm = isa.DPP, c.first+number-c.low
			return true
		}
	}
	if at != 0 {
		p.Errorf(at, "%s cannot be %d", word, number)
	}
	return false
}

// A swizzle either has one of these modes, or masks the bits of a lane's number with and, or and xor.
const (
	swizzleQuad   = 0x8000
	swizzleRotate = 0xc000
	swizzleFFT    = 0xe000

	swizzleBits  = 5
	swizzleLanes = 1 << swizzleBits
	swizzleAll   = swizzleLanes - 1
)

func swizzleMasks(and, or, xor int32) int32 { return and | or<<swizzleBits | xor<<(2*swizzleBits) }

// swizzle reads what follows "swizzle(".
func (p *Parser) swizzle() (pattern int32) {
	argument := func(low, high int32) int32 {
		p.Expect(',')
		return int32(p.Number(int64(low), int64(high)))
	}
	group := func(low, high int32) int32 {
		at, size := p.Mark(), argument(low, high)
		if bits.OnesCount32(uint32(size)) != 1 {
			p.Errorf(at, "the size of a group must be a power of two")
		}
		return size
	}
	modes := []string{"QUAD_PERM", "BITMASK_PERM", "BROADCAST", "SWAP", "REVERSE", "ROTATE", "FFT"}
	if p.Target.Generation == chip.GFX6 {
		modes = modes[:len(modes)-2]
	}
	switch modes[p.choice(modes)] {
	case "QUAD_PERM":
		pattern = swizzleQuad
		for lane := range quadLanes {
			pattern |= argument(0, quadLanes-1) << (lane * quadBits)
		}
	case "BITMASK_PERM":
		p.Expect(',')
		pattern = p.swizzleString()
	case "BROADCAST":
		size := group(2, swizzleLanes)
		pattern = swizzleMasks(swizzleLanes-size, argument(0, size-1), 0)
	case "SWAP":
		pattern = swizzleMasks(swizzleAll, 0, group(1, swizzleLanes/2))
	case "REVERSE":
		pattern = swizzleMasks(swizzleAll, 0, group(2, swizzleLanes)-1)
	case "ROTATE":
		direction := argument(0, 1)
		pattern = swizzleRotate | swizzleMasks(0, argument(0, swizzleAll), direction)
	default:
		pattern = swizzleFFT | argument(0, swizzleAll)
	}
	p.Expect(')')
	return pattern
}

// swizzleString reads a letter for each bit of the lane's number: 0, 1, p to preserve it or i to invert it.
func (p *Parser) swizzleString() (pattern int32) {
	at, letters := p.Mark(), p.Quoted()
	for _, letter := range letters {
		switch pattern <<= 1; letter {
		case '0':
		case '1':
			pattern |= swizzleMasks(0, 1, 0)
		case 'p':
			pattern |= swizzleMasks(1, 0, 0)
		case 'i':
			pattern |= swizzleMasks(1, 0, 1)
		default:
			letters = nil
		}
	}
	if len(letters) != swizzleBits {
		p.Errorf(at, "expected five of the letters 0, 1, p and i")
	}
	return pattern
}
