package syntax

import (
	"bytes"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A special is a register or a source with a name of its own. A pair has halves that end in _lo and _hi.
type special struct {
	name string
	reg  isa.Reg
	kind specialKind
	only chip.Generation // zero if the name is good on all
}

type specialKind uint8

const (
	single specialKind = iota
	pair
	anySize
	source // of any size, and its name can start with src_
)

var specials = [...]special{
	{"vcc", isa.VCC, pair, 0},
	{"exec", isa.EXEC, pair, 0},
	{"null", isa.Null, anySize, 0},
	{"m0", isa.M0, single, 0},
	{"flat_scratch", isa.FlatScratchLo, pair, chip.GFX9},
	{"xnack_mask", isa.XNACKMaskLo, pair, chip.GFX9},
	{"tba", isa.TBA, pair, chip.GFX6},
	{"tma", isa.TMA, pair, chip.GFX6},
	{"shared_base", isa.SharedBase, source, 0},
	{"shared_limit", isa.SharedLimit, source, 0},
	{"private_base", isa.PrivateBase, source, 0},
	{"private_limit", isa.PrivateLimit, source, 0},
	{"pops_exiting_wave_id", isa.ExitingWaveID, source, 0},
	{"vccz", isa.VCCZ, source, 0},
	{"execz", isa.EXECZ, source, 0},
	{"scc", isa.SCC, source, 0},
	{"lds_direct", isa.LDSDirect, source, 0},
}

var halfSuffixes = [...]string{"_lo", "_hi"}

func (s *special) on(t chip.Target) bool { return s.only == 0 || s.only == t.Generation }

// AppendRegister appends the name of a register or a tuple, without its modifiers.
func AppendRegister(t chip.Target, text []byte, o isa.Operand) []byte {
	for i := range specials {
		switch s := &specials[i]; {
		case !s.on(t):
		case s.kind == pair && o.Size == 1 && o.Reg&^1 == s.reg:
			return append(append(text, s.name...), halfSuffixes[o.Reg%2]...)
		case o.Reg == s.reg && s.kind == source:
			return append(append(text, "src_"...), s.name...)
		case o.Reg == s.reg:
			return append(text, s.name...)
		}
	}
	prefix, first := "s", isa.S0
	switch {
	case o.Reg.IsAGPR():
		prefix, first = "a", isa.A0
	case o.Reg.IsVGPR():
		prefix, first = "v", isa.V0
	case o.Reg >= isa.TTMP0:
		prefix, first = "ttmp", isa.TTMP0
	}
	number := int64(o.Reg - first)
	if text = append(text, prefix...); o.Size == 1 {
		return strconv.AppendInt(text, number, 10)
	}
	text = strconv.AppendInt(append(text, '['), number, 10)
	return append(strconv.AppendInt(append(text, ':'), number+int64(o.Size)-1, 10), ']')
}

// file returns the register file that a word starts with, and the length of its prefix.
func (p *Parser) file() (first isa.Reg, count, length int) {
	switch p.byteAt(p.At) {
	case 'v':
		return isa.V0, isa.NumVGPRs, 1
	case 's':
		return isa.S0, p.Target.SGPRs, 1
	case 'a':
		if bytes.HasPrefix(p.Text[p.At:], []byte("acc")) {
			return isa.A0, isa.NumVGPRs, len("acc")
		}
		return isa.A0, isa.NumVGPRs, 1
	case 't':
		if !bytes.HasPrefix(p.Text[p.At:], []byte("ttmp")) {
			return 0, 0, 0
		}
		if p.Target.Generation == chip.GFX6 {
			return isa.TTMP0, int(isa.TBA - isa.TTMP0), len("ttmp")
		}
		return isa.TTMP0, int(isa.M0 - isa.TTMP0), len("ttmp")
	default:
		return 0, 0, 0
	}
}

// register reads a register, if one comes next. One that can have any size gets none.
func (p *Parser) register(o *isa.Operand) bool {
	first, count, length := p.file()
	start, at := p.At, p.At+length
	var low, high int
	switch c := p.byteAt(at); {
	case length == 0:
		return p.specialRegister(o)
	case c == '[':
		p.Seek(at + 1)
		low = int(p.Number(0, isa.NumVGPRs))
		if high = low; p.Accept(':') {
			high = int(p.Number(int64(low), int64(low)+maxTuple-1))
		}
		if at = p.At + 1; p.Peek() != ']' {
			p.Unexpected("']'")
		}
	case isDigit(c):
		for ; isDigit(p.byteAt(at)); at++ {
			low = min(10*low+int(p.Text[at]-'0'), count)
		}
		high = low
	default:
		return p.specialRegister(o)
	}
	switch end := p.wordEnd(at); {
	case end == at:
	case first == isa.V0 && (string(p.Text[at:end]) == ".l" || string(p.Text[at:end]) == ".h"):
		if !p.Target.Has(chip.Halves) {
			p.Errorf(start, "%s cannot name half a register", p.Target.Name)
		}
		if p.Text[at+1] == 'h' {
			o.Mods |= isa.High
		}
		at = end
	default:
		p.Seek(start)
		return false
	}
	if high >= count {
		p.Errorf(start, "%s has no register %s", p.Target.Name, p.Text[start:at])
	}
	o.Reg, o.Size = first+isa.Reg(low), uint8(high-low+1)
	p.Seek(at)
	return true
}

const maxTuple = 32

func (p *Parser) specialRegister(o *isa.Operand) bool {
	if c := p.Peek(); c < 'a' || c > 'z' {
		return false
	}
	word, prefixed := bytes.CutPrefix(p.PeekWord(), []byte("src_"))
	for i := range specials {
		s := &specials[i]
		rest, found := bytes.CutPrefix(word, []byte(s.name))
		switch {
		case !found || prefixed && s.kind != source:
			continue
		case len(rest) == 0:
			o.Reg, o.Size = s.reg, [...]uint8{single: 1, pair: 2, anySize: 0, source: 0}[s.kind]
		case s.kind == pair && string(rest) == halfSuffixes[0]:
			o.Reg, o.Size = s.reg, 1
		case s.kind == pair && string(rest) == halfSuffixes[1]:
			o.Reg, o.Size = s.reg+1, 1
		default:
			continue
		}
		if !s.on(p.Target) {
			p.Errorf(p.At, "%s has no register %s", p.Target.Name, word)
		}
		p.Word()
		return true
	}
	return false
}
