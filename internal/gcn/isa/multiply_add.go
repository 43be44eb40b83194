package isa

// ShortForms are the opcodes that do a multiply-add in fewer bytes. One that does not exist is NoOp.
type ShortForms struct {
	Accumulate    Op // the addend is the result
	LiteralAddend Op
	LiteralFactor Op
}

// ShortForms returns those of a multiply-add, and none for any other opcode. A chip may lack any of them.
func (op Op) ShortForms() ShortForms {
	switch op {
	case VFmaF16:
		return ShortForms{VFmacF16, VFmaakF16, VFmamkF16}
	case VFmaF32:
		return ShortForms{VFmacF32, VFmaakF32, VFmamkF32}
	case VFmaF64:
		return ShortForms{Accumulate: VFmacF64}
	case VMadF32:
		return ShortForms{VMacF32, VMadakF32, VMadmkF32}
	}
	return ShortForms{}
}
