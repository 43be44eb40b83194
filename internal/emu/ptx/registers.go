package ptx

import "github.com/heddle-gpu/heddle/internal/ptx/syntax"

// Compilers declare thousands of registers, and a vector for each would not fit in the host's
// cache. Most are written and last read with no label in between, so those share a few
// temporaries. The others get a slot of their own.

// A register is the part of a symbol that says where a register lives.
type register struct {
	typ   syntax.Type
	parts []*symbol // the elements of a vector, or the halves of a .b128; these have the slots

	mentioned   bool
	first, last int // the instructions that mention it
	placed      bool
	slot        operand
}

func newRegister(name string, v *syntax.Variable) *symbol {
	s := &symbol{name: name, kind: registerSymbol, variable: v, register: register{typ: v.Type}}
	count, part := v.Vector, v.Type
	if v.Type == syntax.B128 {
		count, part = 2*count, syntax.B64
	}
	if count > 1 {
		for range count {
			s.parts = append(s.parts, &symbol{name: name, kind: registerSymbol, register: register{typ: part}})
		}
	}
	return s
}

// noteMentions extends the lifetimes of the registers in some operands to instruction n.
func noteMentions(in *scope, operands []syntax.Operand, n int) {
	for i := range operands {
		noteMention(in, operands[i].Name, n)
		noteMentions(in, operands[i].Elems, n)
	}
}

func noteMention(in *scope, name string, n int) {
	if name == "" {
		return
	}
	if s := in.find(name); s != nil && s.variable != nil {
		if !s.mentioned {
			s.mentioned, s.first = true, n
		}
		s.last = n
	}
}

// An allocator hands out the slots of one function's frame.
type allocator struct {
	free     []operand
	scratch  []operand // temporaries of the current instruction
	expiring []*symbol // registers that it mentions last
}

// newSlot returns a register that nothing else uses.
func (d *decoder) newSlot() operand {
	d.function.registers++
	return operand{registerBank, uint32(d.function.registers - 1)}
}

func (d *decoder) takeTemporary() operand {
	if n := len(d.free); n > 0 {
		slot := d.free[n-1]
		d.free = d.free[:n-1]
		return slot
	}
	d.function.temporaries++
	return operand{temporaryBank, uint32(d.function.temporaries - 1)}
}

// temporary returns a register that lasts until the end of the instruction.
func (d *decoder) temporary() operand {
	slot := d.takeTemporary()
	d.scratch = append(d.scratch, slot)
	return slot
}

// slotOf returns where a register lives, and decides that at its first mention.
func (d *decoder) slotOf(s *symbol, written bool) operand {
	if !s.placed {
		s.placed = true
		if written && d.shortLived(s) {
			s.slot = d.takeTemporary()
		} else {
			s.slot = d.newSlot()
		}
	}
	if s.slot.bank == temporaryBank && s.last == d.index && s.mentioned {
		s.mentioned = false
		d.expiring = append(d.expiring, s)
	}
	return s.slot
}

// shortLived reports whether every lane that reads a register must just have run the current
// instruction, which is the first to write it.
func (d *decoder) shortLived(s *symbol) bool {
	return s.mentioned && d.source.Guard == "" && d.listing[s.first].stretch == d.listing[s.last].stretch &&
		mentions(d.source.Operands, s.name) == 1
}

func mentions(operands []syntax.Operand, name string) int {
	count := 0
	for i := range operands {
		count += int(bit(operands[i].Name == name)) + mentions(operands[i].Elems, name)
	}
	return count
}

// releaseTemporaries ends an instruction.
func (d *decoder) releaseTemporaries() {
	d.free = append(d.free, d.scratch...)
	for _, s := range d.expiring {
		d.free = append(d.free, s.slot)
	}
	d.scratch, d.expiring = d.scratch[:0], d.expiring[:0]
}
