package isel

import (
	"fmt"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// firstTied is where, in either bank, the operands go that must share a register.
const firstTied = 8

// namedRegisters reads a name such as v32, s[4:5] or vcc.
func (s *Selector) namedRegisters(name string) (first isa.Reg, count int) {
	switch name {
	case "vcc":
		return isa.VCC, int(s.target.MaskSize())
	case "m0":
		return isa.M0, 1
	}
	var bank rune
	var low, high int
	if _, err := fmt.Sscanf(name, "%c[%d:%d]", &bank, &low, &high); err != nil {
		if low, err = strconv.Atoi(name[min(1, len(name)):]); err != nil {
			bank = 0
		}
		high = low
	}
	switch {
	case low < 0 || high < low:
	case bank == 'v' && high < isa.NumVGPRs:
		return isa.V0 + isa.Reg(low), high - low + 1
	case bank == 's' && high < s.target.SGPRs:
		return isa.S0 + isa.Reg(low), high - low + 1
	}
	s.failf("inline assembly cannot name the register %q on %s", name, s.target.Name)
	return 0, 0
}

// constrained returns a description of the operand that a constraint asks for, without its Value.
func (s *Selector) constrained(c ir.Constraint) mir.Operand {
	size := wordsOf(c.Type)
	switch code := c.Code; {
	case code == "v" || code == "r":
		return mir.Physical(isa.V0, size)
	case code == "s":
		return mir.Physical(isa.S0, size)
	case len(code) > 2 && code[0] == '{':
		at, _ := s.namedRegisters(code[1 : len(code)-1])
		o := mir.Physical(bankOf(physical(at, size)).Base(), size)
		o.Fixed, o.At = true, at
		return o
	}
	s.failf("the constraint %q of inline assembly is not supported for %s", c.Code, s.target.Name)
	return mir.Operand{}
}

func (s *Selector) assembly(v ir.Value, in *ir.Inst) value {
	source, first := &s.f.Assemblies[in.Imm], len(s.elements)
	outputs, nextTied := make([]mir.Operand, len(source.Outputs)), isa.Reg(firstTied)
	for i, c := range source.Outputs {
		outputs[i] = s.constrained(c)
		outputs[i].Value = s.out.NewValue(bankOf(register(outputs[i])), int(outputs[i].Size)).Value
		s.elements = append(s.elements, register(outputs[i]))
	}
	for i, c := range source.Inputs {
		given := s.stored(s.f.Args(v)[i])
		var o mir.Operand
		if tied, err := strconv.Atoi(c.Code); err == nil {
			if output := &outputs[tied]; !output.Fixed {
				output.Fixed, output.At, nextTied = true, output.Reg+nextTied, nextTied+2
			}
			o = outputs[tied]
		} else if given.isConstant() && (c.Code == "i" || c.Code == "n") {
			s.fixed = append(s.fixed, s.immediate(s.low(given)))
			continue
		} else {
			o = s.constrained(c)
		}
		o.Value = s.whole(bankOf(register(o)), given).Value
		s.fixed = append(s.fixed, o)
	}
	assembly := mir.InlineAssembly{Text: source.Text}
	for _, name := range source.Clobbers {
		if name != "memory" && name != "cc" && name != "scc" {
			reg, count := s.namedRegisters(name)
			for i := range isa.Reg(count) {
				assembly.Clobbers = append(assembly.Clobbers, reg+i)
			}
		}
	}
	uses, inst := s.takeFixed(), s.emit(mir.Assembly)
	inst.Imm, inst.Uses, inst.Defs = int32(len(s.out.Assemblies)), uses, s.out.NewList(outputs...)
	s.out.Assemblies = append(s.out.Assemblies, assembly)
	s.unboundShared()
	return s.resultOf(in.Type, first)
}
