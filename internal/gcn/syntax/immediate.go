package syntax

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A part is a bit field of an immediate, written as name(value).
type part struct {
	name       string
	low, width int
	values     []string // their names, if they have any
}

var dependencies = []string{"NO_DEP", "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4", "TRANS32_DEP_1", "TRANS32_DEP_2",
	"TRANS32_DEP_3", "FMA_ACCUM_CYCLE_1", "SALU_CYCLE_1", "SALU_CYCLE_2", "SALU_CYCLE_3"}

var delayParts = []part{
	{"instid0", 0, 4, dependencies},
	{"instskip", 4, 3, []string{"SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"}},
	{"instid1", 7, 4, dependencies},
}

var depCtrParts = []part{
	{"depctr_hold_cnt", 7, 1, nil},
	{"depctr_sa_sdst", 0, 1, nil},
	{"depctr_va_vdst", 12, 4, nil},
	{"depctr_va_sdst", 9, 3, nil},
	{"depctr_va_ssrc", 8, 1, nil},
	{"depctr_va_vcc", 1, 1, nil},
	{"depctr_vm_vsrc", 2, 3, nil},
}

func (f *part) mask() int32 { return (1<<f.width - 1) << f.low }

func (f *part) of(imm int32) int32 { return imm & f.mask() >> f.low }

func allParts(parts []part) (mask int32) {
	for i := range parts {
		mask |= parts[i].mask()
	}
	return mask
}

var (
	waitNames  = []string{"vmcnt", "expcnt", "lgkmcnt"}
	indexModes = []string{"SRC0", "SRC1", "SRC2", "DST"}
)

func waitCounts(w *isa.Waitcnt) [3]*uint8 { return [...]*uint8{&w.VM, &w.Exp, &w.LGKM} }

const (
	channels      = "xyzw"
	registerWidth = 32
)

func (p *printer) immediate() {
	imm, set := p.in.Imm, p.t.Set
	switch p.in.Op.Row().Imm {
	case isa.ImmBranch:
		if p.put(p.expression); p.expression == "" {
			p.decimal(int64(uint16(imm)))
		}
	case isa.ImmSigned:
		p.hex(int64(uint16(imm)))
	case isa.ImmUnsigned, isa.ImmPrefetch:
		p.hex(int64(imm))
	case isa.ImmWaitcnt:
		p.waitcnt()
	case isa.ImmHWReg:
		p.hardwareRegister()
	case isa.ImmMessage:
		if message := messages.text(set, imm); message != "" {
			p.put("sendmsg(", message, ")")
		} else {
			p.hex(int64(imm))
		}
	case isa.ImmDepCtr:
		p.parts(depCtrParts, allParts(depCtrParts), " ")
	case isa.ImmDelay:
		p.parts(delayParts, 0, " | ")
	case isa.ImmIndexMode:
		p.indexMode()
	case isa.ImmAttribute:
		p.put("attr", strconv.Itoa(int(imm)/len(channels)), ".", channels[int(imm)%len(channels):][:1])
	case isa.ImmTarget:
		if p.put(exportTargets.text(set, imm)); exportTargets.text(set, imm) == "" {
			p.decimal(int64(imm))
		}
	default:
		p.decimal(int64(imm))
	}
}

func (p *printer) waitcnt() {
	wait, none := isa.SplitWaitcnt(p.t.Generation, p.in.Imm), isa.NoWait(p.t.Generation)
	if wait.Join(p.t.Generation) != p.in.Imm {
		p.hex(int64(p.in.Imm))
		return
	}
	separator := ""
	for i, count := range waitCounts(&wait) {
		if *count != *waitCounts(&none)[i] || wait == none {
			p.put(separator, waitNames[i], "(", strconv.Itoa(int(*count)), ")")
			separator = " "
		}
	}
}

func (p *printer) hardwareRegister() {
	r := isa.SplitHWReg(p.in.Imm)
	name := hardwareRegisters.text(p.t.Set, int32(r.ID))
	p.put("hwreg(", choose(name != "", name, strconv.Itoa(int(r.ID))))
	if r.Offset != 0 || r.Width != registerWidth {
		p.put(", ", strconv.Itoa(int(r.Offset)), ", ", strconv.Itoa(int(r.Width)))
	}
	p.put(")")
}

// parts writes those that differ from the usual value, or a number if they cannot say it all.
func (p *printer) parts(parts []part, usual int32, separator string) {
	imm := p.in.Imm
	var written []string
	complete := imm&^allParts(parts) == 0
	for _, f := range parts {
		switch value := int(f.of(imm)); {
		case f.of(imm) == f.of(usual):
		case f.values == nil:
			written = append(written, f.name+"("+strconv.Itoa(value)+")")
		case value < len(f.values):
			written = append(written, f.name+"("+f.values[value]+")")
		default:
			complete = false
		}
	}
	if complete && written != nil {
		p.put(strings.Join(written, separator))
	} else {
		p.hex(int64(imm))
	}
}

func (p *printer) indexMode() {
	if p.in.Imm>>len(indexModes) != 0 {
		p.hex(int64(p.in.Imm))
		return
	}
	var modes []string
	for i, mode := range indexModes {
		if p.in.Imm>>i&1 != 0 {
			modes = append(modes, mode)
		}
	}
	p.put("gpr_idx(", strings.Join(modes, ","), ")")
}

// immediate reads the operand that goes to Imm.
func (p *Parser) immediate() {
	in := &p.written
	p.slotAt[isa.NumSlots] = int32(p.At - p.start)
	isCall := p.byteAt(p.wordEnd(p.At)) == '(' && p.Peek() != '('
	switch kind := in.Op.Row().Imm; {
	case kind == isa.ImmBranch:
		in.Imm = p.branchTarget()
	case kind == isa.ImmWaitcnt && isCall:
		in.Imm = p.waitcnt()
	case kind == isa.ImmDelay && isCall:
		in.Imm = p.parts(delayParts, 0)
	case kind == isa.ImmDepCtr && isCall:
		in.Imm = p.parts(depCtrParts, allParts(depCtrParts))
	case kind == isa.ImmHWReg && p.acceptCall("hwreg"):
		in.Imm = p.hardwareRegister()
	case kind == isa.ImmMessage && p.acceptCall("sendmsg"):
		in.Imm = p.message()
	case kind == isa.ImmIndexMode && p.acceptCall("gpr_idx"):
		for !p.Accept(')') {
			in.Imm |= 1 << p.choice(indexModes)
			p.Accept(',')
		}
	case kind == isa.ImmAttribute:
		in.Imm = p.attribute()
	case kind == isa.ImmTarget:
		in.Imm = p.nameOrNumber(math.MaxUint8, exportTargets)
	case kind == isa.ImmPrefetch:
		in.Imm = int32(p.Number(math.MinInt32, math.MaxInt32))
	case kind == isa.ImmSigned:
		in.Imm = int32(int16(p.Number(math.MinInt16, math.MaxUint16)))
	case in.Op == isa.SVersion:
		for more := true; more; more = p.Accept('|') {
			in.Imm |= p.nameOrNumber(math.MaxUint16, versions)
		}
	default:
		in.Imm = int32(uint16(p.Number(math.MinInt16, math.MaxUint16)))
	}
}

func (p *Parser) branchTarget() int32 {
	at, target := p.Mark(), p.Expression()
	if target.Late || !target.IsNumber() {
		p.Late = at
		return 0
	}
	return int32(int16(p.Within(target, at, math.MinInt16, math.MaxUint16)))
}

// moreParts consumes what separates two parts, and reports whether another follows.
func (p *Parser) moreParts() bool {
	return p.Accept('&') || p.Accept(',') || p.Accept('|') || p.Peek() != '\n'
}

func (p *Parser) waitcnt() int32 {
	wait, none := isa.NoWait(p.Target.Generation), isa.NoWait(p.Target.Generation)
	for more := true; more; more = p.moreParts() {
		i := p.choice([]string{"vmcnt", "expcnt", "lgkmcnt", "vmcnt_sat", "expcnt_sat", "lgkmcnt_sat"})
		most := int64(*waitCounts(&none)[i%len(waitNames)])
		limit := most
		if i >= len(waitNames) { // these saturate
			limit = math.MaxInt64
		}
		p.Expect('(')
		*waitCounts(&wait)[i%len(waitNames)] = uint8(min(p.Number(0, limit), most))
		p.Expect(')')
	}
	return wait.Join(p.Target.Generation)
}

func (p *Parser) parts(parts []part, imm int32) int32 {
	var buffer [8]string
	names := buffer[:len(parts)]
	for i := range parts {
		names[i] = parts[i].name
	}
	for more := true; more; more = p.moreParts() {
		f := &parts[p.choice(names)]
		var value int32
		if p.Expect('('); f.values != nil {
			value = int32(p.choice(f.values))
		} else {
			value = int32(p.Number(0, int64(f.of(-1))))
		}
		p.Expect(')')
		imm = imm&^f.mask() | value<<f.low
	}
	return imm
}

func (p *Parser) hardwareRegister() int32 {
	largest := isa.SplitHWReg(-1)
	r := isa.HWReg{ID: uint8(p.nameOrNumber(int64(largest.ID), hardwareRegisters)), Width: registerWidth}
	if p.Accept(',') {
		r.Offset = uint8(p.Number(0, int64(largest.Offset)))
		p.Expect(',')
		r.Width = uint8(p.Number(1, int64(largest.Width)))
	}
	p.Expect(')')
	return r.Join()
}

// message reads what follows "sendmsg(". From RDNA 3 on, the message takes the bits of the operation too.
func (p *Parser) message() int32 {
	id, operation, stream := part{width: 4}, part{low: 4, width: 3}, part{low: 8, width: 2}
	if p.Target.Generation >= chip.GFX11 {
		id, operation, stream = part{width: 8}, part{}, part{}
	}
	imm := p.nameOrNumber(int64(id.of(-1)), messages, messagesWithOperations)
	if p.Accept(',') {
		imm |= p.nameOrNumber(int64(operation.of(-1)), messageOperations) << operation.low
	}
	if p.Accept(',') {
		imm |= int32(p.Number(0, int64(stream.of(-1)))) << stream.low
	}
	p.Expect(')')
	return imm
}

func (p *Parser) attribute() int32 {
	rest, isAttribute := bytes.CutPrefix(p.PeekWord(), []byte("attr"))
	digits, letter, _ := bytes.Cut(rest, []byte("."))
	number, err := strconv.ParseUint(string(digits), 10, 8)
	channel := strings.Index(channels, string(letter))
	if !isAttribute || err != nil || len(letter) != 1 || channel < 0 {
		p.Unexpected("an attribute, such as attr0.x")
	}
	p.Word()
	return int32(int(number)*len(channels) + channel)
}
