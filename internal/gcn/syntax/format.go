package syntax

// The formats of typed buffer accesses. Before RDNA a format is a layout of data and a kind of number;
// since, it is an index among the combinations that exist.

import (
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

const (
	defaultFormat = 1 // 8-bit unorm, in either scheme
	dataBits      = 4
	lastFormat    = 127
)

var (
	dataFormats = []string{"INVALID", "8", "16", "8_8", "32", "16_16", "10_11_11", "11_11_10", "10_10_10_2", "2_10_10_10",
		"8_8_8_8", "32_32", "16_16_16_16", "32_32_32", "32_32_32_32", "RESERVED_15"}
	numberFormats = []string{"UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "RESERVED_6", "FLOAT"}
)

const dataPrefix, numberPrefix, unifiedPrefix = "BUF_DATA_FORMAT_", "BUF_NUM_FORMAT_", "BUF_FMT_"

// combines reports whether RDNA has a layout of data with a kind of number.
func combines(generation chip.Generation, data, number string) bool {
	integer := number == "UINT" || number == "SINT"
	switch {
	case data == "INVALID" || strings.HasPrefix(data, "RESERVED") || strings.HasPrefix(number, "RESERVED"):
		return false
	case strings.HasPrefix(data, "32"):
		return integer || number == "FLOAT"
	case strings.Contains(data, "11"):
		return generation == chip.GFX10 || number == "FLOAT"
	case data == "10_10_10_2" && generation > chip.GFX10 && strings.HasSuffix(number, "SCALED"):
		return false
	default:
		return number != "FLOAT" || strings.HasPrefix(data, "16")
	}
}

// unifiedFormats lists RDNA's formats, as 32_32_FLOAT.
func unifiedFormats(generation chip.Generation) []string {
	names := []string{"INVALID"}
	for _, data := range dataFormats {
		for _, number := range numberFormats {
			if combines(generation, data, number) {
				names = append(names, data+"_"+number)
			}
		}
	}
	return names
}

func (p *printer) bufferFormat() {
	format := int(p.in.Imm2)
	data, number := dataFormats[format%(1<<dataBits)], numberFormats[format>>dataBits%len(numberFormats)]
	switch unified := unifiedFormats(p.t.Generation); {
	case format == defaultFormat:
	case p.t.Generation < chip.GFX10 && number != "RESERVED_6":
		p.put(" format:[", dataPrefix, data, ",", numberPrefix, number, "]")
	case p.t.Generation >= chip.GFX10 && format < len(unified):
		p.put(" format:[", unifiedPrefix, unified[format], "]")
	default:
		p.put(" format:")
		p.decimal(int64(format))
	}
}

// bufferFormat reads what follows "format:".
func (p *Parser) bufferFormat() {
	p.hasFormat = true
	at := p.At
	if !p.Accept('[') {
		p.written.Imm2 = uint8(p.Number(0, lastFormat))
		return
	}
	data, number, unified := dataFormats[defaultFormat], numberFormats[0], ""
	for more := true; more; more = p.Accept(',') {
		word := string(p.Word())
		if name, found := strings.CutPrefix(word, dataPrefix); found {
			data = name
		} else if name, found := strings.CutPrefix(word, numberPrefix); found {
			number = name
		} else {
			unified, data = strings.TrimPrefix(word, unifiedPrefix), ""
		}
	}
	p.Expect(']')
	format := slices.Index(dataFormats, data) | slices.Index(numberFormats, number)<<dataBits
	if p.Target.Generation >= chip.GFX10 {
		format = slices.Index(unifiedFormats(p.Target.Generation), choose(data == "", unified, data+"_"+number))
	}
	if format < 0 {
		p.Errorf(at, "%s has no such format", p.Target.Name)
	}
	p.written.Imm2 = uint8(format)
}

// oldFormat reads a format that stands before the last operand, as "dfmt:4, nfmt:7," or "format:22,".
// It reports whether the line has no more operands.
func (p *Parser) oldFormat() (last bool) {
	for p.byteAt(p.wordEnd(p.At)) == ':' {
		if !p.hasFormat {
			p.written.Imm2, p.hasFormat = defaultFormat, true
		}
		keys := []string{"format", "dfmt", "nfmt"}
		if p.Target.Generation >= chip.GFX10 {
			keys = keys[:1]
		}
		key, format := keys[p.choice(keys)], &p.written.Imm2
		switch p.Expect(':'); key {
		case "dfmt":
			*format = *format>>dataBits<<dataBits | uint8(p.Number(0, int64(len(dataFormats)-1)))
		case "nfmt":
			*format = *format%(1<<dataBits) | uint8(p.Number(0, int64(len(numberFormats)-1)))<<dataBits
		default:
			p.bufferFormat()
		}
		p.Accept(',')
	}
	return p.Peek() == '\n'
}
