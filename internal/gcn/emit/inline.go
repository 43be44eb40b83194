package emit

// This file brings in the user's own assembly. Its instructions join the rest, and get waits and
// distances like any others, but are never shortened or moved. A piece that branches, or otherwise
// counts its own instructions, is sealed instead: nothing is put inside it, all accesses end before
// it and after it, and no hazard is open as it begins.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/asm"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
)

func isSealed(in *mir.Inst) bool { return in.Kind == mir.Assembly && in.Glued }

func (e *Emitter) inlineAssembly(call mir.Inst) {
	text, err := e.substitute(e.f.Assemblies[call.Imm].Text, slices.Concat(e.f.List(call.Defs), e.f.List(call.Uses)))
	var insts []isa.Inst
	if err == nil {
		insts, err = e.assemble(text)
	}
	if err != nil {
		e.f.Source.Failf(call.Pos, "inline assembly: %v", err)
	}
	sealed := slices.ContainsFunc(insts, func(in isa.Inst) bool {
		return in.Op.Row().Has(isa.Branch) || in.Op == isa.SGetpcB64 || in.Op == isa.SClause || in.Op == isa.SDelayAlu
	})
	if sealed {
		e.await(allCounters)
	}
	for _, in := range insts {
		added := e.add(in)
		added.Kind, added.Glued = mir.Assembly, sealed
	}
	if sealed {
		e.add(isa.Inst{Op: isa.SNop}) // parts it from another piece
		e.await(allCounters)
	}
}

// substitute replaces $N, ${N} and ${N:modifier} with the operands, and $$ with a dollar sign.
func (e *Emitter) substitute(template string, operands []mir.Operand) (text []byte, err error) {
	for {
		before, rest, found := strings.Cut(template, "$")
		if text = append(text, before...); !found {
			return text, nil
		}
		var name string
		switch name, template = cutPlaceholder(rest); name {
		case "$":
			text = append(text, '$')
		case ":uid": // each piece is assembled by itself, so any number makes its labels unique
			text = append(text, '0')
		default:
			number, modifier, _ := strings.Cut(name, ":")
			i, err := strconv.ParseUint(number, 10, 16)
			if err != nil || int(i) >= len(operands) || !operands[i].Present() || modifier != "" && modifier != "r" && modifier != "c" {
				return nil, fmt.Errorf("there is no operand %q", "$"+name)
			}
			text = e.appendOperand(text, operands[i])
		}
	}
}

// cutPlaceholder splits what follows a dollar sign.
func cutPlaceholder(text string) (name, rest string) {
	switch {
	case strings.HasPrefix(text, "$"):
		return "$", text[1:]
	case strings.HasPrefix(text, "{"):
		name, rest, _ = strings.Cut(text[1:], "}")
		return name, rest
	}
	rest = strings.TrimLeft(text, "0123456789")
	return text[:len(text)-len(rest)], rest
}

func (e *Emitter) appendOperand(text []byte, o mir.Operand) []byte {
	switch {
	case !o.Reg.IsConstant():
		return syntax.AppendRegister(e.t, text, o.Operand)
	case o.Size > 1:
		return strconv.AppendInt(text, int64(o.Reg.Value(isa.I64, o.Literal)), 10)
	}
	return strconv.AppendInt(text, int64(int32(o.Reg.Value(isa.B32, o.Literal))), 10)
}

func (e *Emitter) assemble(text []byte) (insts []isa.Inst, err error) {
	file, err := asm.Assemble(e.t, "", append(text, '\n'))
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return nil, fmt.Errorf("line %d: %s", d.Line, d.Message)
	} else if err != nil {
		return nil, err
	}
	for _, section := range file.Sections {
		if section.Name != ".text" && section.Size() > 0 || len(section.Relocations) > 0 {
			return nil, errors.New("it can neither fill another section nor refer to a symbol outside it")
		}
		for code := section.Data; len(code) > 0; {
			in, size, err := isa.Decode(e.t, code)
			if err != nil {
				return nil, err
			}
			insts, code = append(insts, in), code[size:]
		}
	}
	return insts, nil
}
