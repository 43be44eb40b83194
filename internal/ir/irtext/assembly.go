package irtext

import "github.com/heddle-gpu/heddle/internal/ir"

// assembly prints the text of an OpAsm, and the lists of its outputs, inputs and clobbers.
func (p *bodyPrinter) assembly(a *ir.Assembly, args []ir.Value) {
	p.printf(" %q [", a.Text)
	for i, output := range a.Outputs {
		p.comma(i)
		p.printf("%q %s", output.Code, output.Type)
	}
	p.printf("] [")
	for i, arg := range args {
		p.comma(i)
		if i < len(a.Inputs) {
			p.printf("%q ", a.Inputs[i].Code)
		}
		p.printf("%s", p.operand(arg, ir.Void))
	}
	p.printf("] [")
	for i, clobber := range a.Clobbers {
		p.comma(i)
		p.printf("%q", clobber)
	}
	p.printf("]")
}

// assembly parses what the printer's method of that name prints. The inputs get their types when
// the instruction gets its operands.
func (b *bodyParser) assembly(operand func()) ir.Assembly {
	a := ir.Assembly{Text: b.quoted()}
	b.bracketed("[", "]", func() {
		a.Outputs = append(a.Outputs, ir.Constraint{Code: b.quoted(), Type: b.scalarType()})
	})
	b.bracketed("[", "]", func() {
		a.Inputs = append(a.Inputs, ir.Constraint{Code: b.quoted()})
		operand()
	})
	b.bracketed("[", "]", func() { a.Clobbers = append(a.Clobbers, b.quoted()) })
	return a
}
