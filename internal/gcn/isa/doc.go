// Package isa describes AMD's GPU instructions from Southern Islands to RDNA 4, and converts them
// between machine code and the Inst struct. Package syntax converts between that and text.
//
// An Op is one operation, whatever each generation calls or numbers it. Its Go name follows RDNA 3's
// spelling where there is one: GlobalLoadB32 is also global_load_dword, and VAddCoU32 is Southern
// Islands' v_add_i32. Its Row holds every fact about it. The rows are generated from
// instructions.txt, and the positions of bit fields from encodings.txt.
//
// An Inst is an Op with operands and modifiers, which sit in the same places whatever the
// encoding: the VCC that a short v_cndmask_b32 implies is its Src2, as in the long form.
//
//	in, size, err := isa.Decode(target, code)
//	in.Op.Row().Family, in.Args[isa.Src0].Reg, in.Has(isa.Clamp)
//	code, err = isa.Encode(target, &in, code)
//	text = syntax.Print(target, &in, text)
//
// Check decides whether an instruction is legal.
package isa

//go:generate go run ../../cmd/gcngen
