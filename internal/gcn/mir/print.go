package mir

import (
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

var kindNames = [...]string{
	Machine: "machine", Phi: "phi", Join: "join", Split: "split", Entry: "entry",
	Address: "address", Fence: "fence", Barrier: "barrier", Assembly: "assembly", Call: "call",
	Jump: "jump", Branch: "branch", Fork: "fork", Exit: "exit", Return: "return",
}

func (k Kind) String() string { return kindNames[k] }

// String lists the function for people to read. Values are %s1 and %v2, by their bank.
func (f *Func) String() string {
	var text strings.Builder
	for _, b := range f.Order(nil) {
		block := &f.Blocks[b]
		fmt.Fprintf(&text, "b%d:%s\n", b, blockList(" from", block.Preds))
		for _, id := range block.Insts {
			in := &f.Insts[id]
			text.WriteString("\t" + f.Format(in))
			if in.Kind.IsTerminator() {
				text.WriteString(blockList("", block.Succs))
			}
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func blockList(prefix string, blocks []Block) string {
	if len(blocks) == 0 {
		return ""
	}
	for _, b := range blocks {
		prefix += fmt.Sprintf(" b%d", b)
	}
	return prefix
}

// Format returns one instruction as String lists it.
func (f *Func) Format(in *Inst) string {
	var words []string
	for o := range f.Results(in) {
		words = append(words, f.formatOperand(o))
	}
	if len(words) > 0 {
		words = append(words, "=")
	}
	if in.Kind == Machine || in.Kind == Branch {
		words = append(words, in.Op.String())
	} else {
		words = append(words, in.Kind.String())
	}
	for o := range f.Sources(in) {
		words = append(words, f.formatOperand(o))
	}
	if in.Imm != 0 {
		words = append(words, fmt.Sprintf("imm:%d", in.Imm))
	}
	if in.Glued {
		words = append(words, "glued")
	}
	if in.Tied {
		words = append(words, "tied")
	}
	return strings.Join(words, " ")
}

func (f *Func) formatOperand(o Operand) string {
	var text string
	switch {
	case !o.Present():
		return "undefined"
	case o.IsConstant():
		text = fmt.Sprintf("%#x", o.Reg.Value(isa.B32, o.Literal))
	case o.Value == NoValue:
		text = formatRegisters(o.Reg, int(o.Size))
	default:
		info := f.Values[o.Value]
		text = fmt.Sprintf("%%%c%d", "sv"[info.Bank], o.Value)
		if o.Size != info.Size {
			text += formatRange(o.Offset(), int(o.Size))
		}
	}
	if o.Fixed {
		text += "@" + formatRegisters(o.At, int(o.Size))
	}
	if o.Mods&isa.Abs != 0 {
		text = "|" + text + "|"
	}
	if o.Mods&isa.Neg != 0 {
		text = "-" + text
	}
	return text
}

func formatRegisters(r isa.Reg, size int) string {
	switch {
	case r.IsAGPR():
		return "a" + formatRange(int(r-isa.A0), size)
	case r.IsVGPR():
		return "v" + formatRange(int(r-isa.V0), size)
	case r == isa.VCC:
		return "vcc"
	case r == isa.EXEC:
		return "exec"
	case r == isa.M0:
		return "m0"
	case r == isa.Null:
		return "null"
	default:
		return "s" + formatRange(int(r), size)
	}
}

func formatRange(first, size int) string {
	if size == 1 {
		return fmt.Sprintf("[%d]", first)
	}
	return fmt.Sprintf("[%d:%d]", first, first+size-1)
}
