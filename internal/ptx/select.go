package ptx

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A selection gives the instructions for an opcode.
type selection struct {
	reading      reading
	op           isa.Op // for integers, or for F32 and F64
	half, bfloat isa.Op // Mov if there is none
	modifier     string
}

// A reading says how an instruction takes the bits of its operands.
type reading uint8

const (
	unselected reading = iota
	asBits
	asSigned
	asUnsigned
	asFloat
)

func (r reading) typeOf(t ir.Type) isa.Type {
	switch r {
	case asBits:
		return bitsType(t)
	case asSigned:
		return signedType(t)
	case asUnsigned:
		return unsignedType(t)
	}
	return floatType(t)
}

var selections = [ir.NumOps]selection{
	ir.OpAdd:          {reading: asSigned, op: isa.Add},
	ir.OpSub:          {reading: asSigned, op: isa.Sub},
	ir.OpMul:          {reading: asSigned, op: isa.MulLo},
	ir.OpMulHiU:       {reading: asUnsigned, op: isa.MulHi},
	ir.OpMulHiS:       {reading: asSigned, op: isa.MulHi},
	ir.OpMulWideU:     {reading: asUnsigned, op: isa.MulWide},
	ir.OpMulWideS:     {reading: asSigned, op: isa.MulWide},
	ir.OpMulAdd:       {reading: asSigned, op: isa.MadLo},
	ir.OpUDiv:         {reading: asUnsigned, op: isa.Div},
	ir.OpSDiv:         {reading: asSigned, op: isa.Div},
	ir.OpURem:         {reading: asUnsigned, op: isa.Rem},
	ir.OpSRem:         {reading: asSigned, op: isa.Rem},
	ir.OpAnd:          {reading: asBits, op: isa.And},
	ir.OpOr:           {reading: asBits, op: isa.Or},
	ir.OpXor:          {reading: asBits, op: isa.Xor},
	ir.OpShl:          {reading: asBits, op: isa.Shl},
	ir.OpLShr:         {reading: asUnsigned, op: isa.Shr},
	ir.OpAShr:         {reading: asSigned, op: isa.Shr},
	ir.OpFunnelLeft:   {reading: asBits, op: isa.ShfLeft},
	ir.OpFunnelRight:  {reading: asBits, op: isa.ShfRight},
	ir.OpUMin:         {reading: asUnsigned, op: isa.Min},
	ir.OpUMax:         {reading: asUnsigned, op: isa.Max},
	ir.OpSMin:         {reading: asSigned, op: isa.Min},
	ir.OpSMax:         {reading: asSigned, op: isa.Max},
	ir.OpAbs:          {reading: asSigned, op: isa.Abs},
	ir.OpLeadingZeros: {reading: asBits, op: isa.Clz},
	ir.OpPopCount:     {reading: asBits, op: isa.Popc},
	ir.OpByteSwap:     {reading: asBits, op: isa.Prmt},
	ir.OpBitReverse:   {reading: asBits, op: isa.Brev},

	ir.OpFAdd:      {asFloat, isa.AddF, isa.AddH, isa.AddB, ""},
	ir.OpFSub:      {asFloat, isa.SubF, isa.SubH, isa.SubB, ""},
	ir.OpFMul:      {asFloat, isa.MulF, isa.MulH, isa.MulB, ""},
	ir.OpFMA:       {asFloat, isa.FmaF, isa.FmaH, isa.FmaB, ""},
	ir.OpFMulAdd:   {asFloat, isa.FmaF, isa.FmaH, isa.FmaB, ""},
	ir.OpFCmp:      {asFloat, isa.SetpF, isa.SetpH, isa.SetpB, ""},
	ir.OpMinNum:    {asFloat, isa.MinF, isa.MinH, isa.MinH, ""},
	ir.OpMaxNum:    {asFloat, isa.MaxF, isa.MaxH, isa.MaxH, ""},
	ir.OpFNeg:      {reading: asFloat, op: isa.NegF, half: isa.NegH},
	ir.OpFAbs:      {reading: asFloat, op: isa.AbsF, half: isa.AbsH},
	ir.OpMinimum:   {reading: asFloat, op: isa.MinNaN},
	ir.OpMaximum:   {reading: asFloat, op: isa.MaxNaN},
	ir.OpFDiv:      {reading: asFloat, op: isa.DivF},
	ir.OpSqrt:      {reading: asFloat, op: isa.Sqrt},
	ir.OpCopySign:  {reading: asFloat, op: isa.Copysign},
	ir.OpExp2:      {reading: asFloat, op: isa.Ex2},
	ir.OpLog2:      {reading: asFloat, op: isa.Lg2},
	ir.OpRsqrt:     {reading: asFloat, op: isa.RsqrtApprox},
	ir.OpSin:       {reading: asFloat, op: isa.Sin},
	ir.OpCos:       {reading: asFloat, op: isa.Cos},
	ir.OpFloor:     {reading: asFloat, op: isa.CvtIntegral, half: isa.CvtIntegral, modifier: ".rmi"},
	ir.OpCeil:      {reading: asFloat, op: isa.CvtIntegral, half: isa.CvtIntegral, modifier: ".rpi"},
	ir.OpRoundZero: {reading: asFloat, op: isa.CvtIntegral, half: isa.CvtIntegral, modifier: ".rzi"},
	ir.OpRoundEven: {reading: asFloat, op: isa.CvtIntegral, half: isa.CvtIntegral, modifier: ".rni"},
}

var predicateOps = [...]isa.Op{isa.And: isa.AndPred, isa.Or: isa.OrPred, isa.Xor: isa.XorPred}

// choose returns the instruction for operands of type t, if the opcode has one for such types.
func (s *selection) choose(t ir.Type) (op isa.Op, suffix isa.Type, ok bool) {
	if s.reading == unselected || t.IsFloat() != (s.reading == asFloat) {
		return op, suffix, false
	}
	switch op = s.op; t {
	case ir.F16, ir.F16x2:
		op = s.half
	case ir.BF16:
		op = s.bfloat
	}
	return op, s.reading.typeOf(t), op != isa.Mov
}

// emitLike prints an instruction whose operands are those of v, in order.
func (e *Emitter) emitLike(op isa.Op, t isa.Type, v ir.Value, in *ir.Inst) {
	operands := [...]operand{value(v), value(in.Args[0]), value(in.Args[1]), value(in.Args[2])}
	e.emit(op, t, operands[:1+in.Op.Info().Arity]...)
}

func (e *Emitter) integer(v ir.Value, in *ir.Inst) {
	const swapBytes = 0x0123 // for prmt
	f, x, y := e.f, in.Args[0], in.Args[1]
	op, t, _ := selections[in.Op].choose(f.Type(x))
	switch {
	case op == isa.Xor && f.IsConst(y, -1):
		e.emit(isa.Not, t, value(v), value(x))
	case t == isa.Pred:
		e.emitLike(predicateOps[op], t, v, in)
	case op == isa.Sub && f.IsConst(x, 0):
		e.emit(isa.Neg, t, value(v), value(y))
	case (op == isa.Shl || op == isa.Shr) && in.Type == ir.I64:
		e.emit(op, t, value(v), value(x), e.asWord(y))
	case op == isa.ShfLeft || op == isa.ShfRight:
		e.emit(op, t, value(v), value(y), value(x), value(in.Args[2]))
	case op == isa.Prmt:
		e.emit(op, t, value(v), value(x), immediate(0), immediate(swapBytes))
	case (op == isa.Clz || op == isa.Popc) && in.Type == ir.I64:
		count := e.newRegister(words)
		e.emit(op, t, reg(count), value(x))
		e.move(e.register(v), reg(count))
	default:
		e.emitLike(op, t, v, in)
	}
}

func (e *Emitter) index(v ir.Value, in *ir.Inst) {
	op, t := isa.MadWide, isa.S32
	if in.Type.Bits() == 32 {
		op = isa.MadLo
	} else if in.Op == ir.OpIndexU {
		t = isa.U32
	}
	base, x, y := in.Args[0], value(in.Args[1]), value(in.Args[2])
	if op == isa.MadWide && e.isWorthSplitting(v, base) {
		product := reg(e.newRegister(longs))
		e.emit(isa.MulWide, t, product, x, y)
		e.emit(isa.Add, isa.S64, value(v), value(base), product)
		return
	}
	e.emit(op, t, value(v), x, y, value(base))
}

// busyBase is the number of addresses from which their base is worth a register.
const busyBase = 3

// isWorthSplitting reports whether an address is better off as mul.wide and add. Of those ptxas makes one
// instruction, which needs the base and the scale in registers; of mad.wide it makes two that do not. It
// regroups a chain of mad.wide into far worse code.
func (e *Emitter) isWorthSplitting(address, base ir.Value) bool {
	return e.offspring[address] > 0 || isIndex(e.f.Op(base)) || e.offspring[base] == busyBase
}

func isIndex(op ir.Op) bool { return op == ir.OpIndexU || op == ir.OpIndexS }

func (e *Emitter) countOffspring() {
	e.offspring = scratch.Zeroed(e.offspring, len(e.f.Insts))
	for v, uses := range e.f.Uses {
		if in := &e.f.Insts[v]; uses > 0 && (in.Op == ir.OpPtrAdd || isIndex(in.Op)) {
			e.offspring[in.Args[0]] = min(e.offspring[in.Args[0]]+1, busyBase)
		}
	}
}

// selectType lets ptxas see a choice between floats, which it can fold into a comparison.
func selectType(t ir.Type) isa.Type {
	if t == ir.F32 {
		return isa.F32
	}
	return bitsType(t)
}

// asWord returns the low 32 bits of an I64.
func (e *Emitter) asWord(v ir.Value) operand {
	if c, ok := e.f.ConstBits(v); ok {
		return immediate(int64(uint32(c)))
	}
	return reg(e.inClass(words, e.register(v)))
}

// pairType returns what an instruction of type F16x2 works on.
func pairType(in *ir.Inst) isa.Type {
	if in.Imm == ofBFloats {
		return isa.BF16x2
	}
	return isa.F16x2
}

// chooseFloat returns the instruction for arithmetic. Before sm_90, fma adds and multiplies bfloats.
func chooseFloat(target *isa.Target, in *ir.Inst) (op isa.Op, t isa.Type, ok bool) {
	if op, t, ok = selections[in.Op].choose(in.Type); in.Type == ir.F16x2 && in.Imm == ofBFloats {
		op, _, ok = selections[in.Op].choose(ir.BF16)
		t = isa.BF16x2
	}
	if (op == isa.AddB || op == isa.SubB || op == isa.MulB) && !target.Has(op, t) {
		op = isa.FmaB
	}
	return op, t, ok
}

func (e *Emitter) fusedBFloats(v ir.Value, in *ir.Inst, t isa.Type) {
	constant := func(x float64) operand {
		r, bits := e.newRegister(classOf(in.Type)), ir.BF16.FloatBits(x)
		e.move(r, immediate(int64((bits<<16|bits)&in.Type.Mask())))
		return reg(r)
	}
	a, b, c := value(in.Args[0]), value(in.Args[1]), value(in.Args[2])
	switch in.Op {
	case ir.OpFAdd:
		b, c = constant(1), b
	case ir.OpFSub:
		a, b, c = b, constant(-1), a
	case ir.OpFMul:
		c = constant(math.Copysign(0, -1))
	}
	e.modify(".rn").emit(isa.FmaB, t, value(v), a, b, c)
}

func (e *Emitter) float(v ir.Value, in *ir.Inst) {
	selected := &selections[in.Op]
	op, t, _ := chooseFloat(e.target, in)
	switch op {
	case isa.FmaB:
		e.fusedBFloats(v, in, t)
		return
	case isa.DivF:
		e.divide(v, in, t)
		return
	case isa.Copysign:
		e.emit(op, t, value(v), value(in.Args[1]), value(in.Args[0]))
		return
	case isa.CvtIntegral:
		e.modify(selected.modifier).rounding(op, t, in.Flags).modify(t.Suffix()).emitLike(op, t, v, in)
		return
	case isa.Sqrt:
		if t == isa.F32 && in.Flags&ir.Approximate != 0 {
			op = isa.SqrtApprox
		}
	case isa.Lg2, isa.Sin, isa.Cos: // their error is small only in absolute terms
		if in.Flags&ir.Approximate == 0 {
			e.failf("a logarithm, sine or cosine is not supported without the afn flag; call a maths library instead")
		}
	}
	e.rounding(op, t, in.Flags).emitLike(op, t, v, in)
}

// divide picks the cheapest division that the flags allow.
func (e *Emitter) divide(v ir.Value, in *ir.Inst, t isa.Type) {
	op, reciprocal := isa.DivF, isa.Rcp
	switch {
	case t != isa.F32:
	case in.Flags.Has(ir.Approximate):
		op, reciprocal = isa.DivApprox, isa.RcpApprox
	case in.Flags.Has(ir.Loose | ir.Reciprocal):
		op, reciprocal = isa.DivFull, isa.RcpApprox
	}
	if x, ok := e.f.ConstBits(in.Args[0]); ok && x == in.Type.FloatBits(1) {
		e.rounding(reciprocal, t, in.Flags).emit(reciprocal, t, value(v), value(in.Args[1]))
	} else {
		e.rounding(op, t, in.Flags).emitLike(op, t, v, in)
	}
}

// rounding adds the modifiers for rounding and flushing that a row takes. The assembler fuses what
// has no rounding mode, so only an instruction that may be contracted goes without.
func (e *Emitter) rounding(op isa.Op, t isa.Type, flags ir.Flags) *Emitter {
	row := op.Row()
	if row.Flags&isa.Rounds != 0 && (row.Flags&isa.Fusable == 0 || flags&ir.Contract == 0) {
		e.modify(".rn")
	}
	return e.flushing(row.Flags&isa.Flushes != 0 && t == isa.F32)
}

func (e *Emitter) flushing(applies bool) *Emitter {
	if applies && e.f.Has(ir.FlushF32) {
		e.modify(".ftz")
	}
	return e
}

var conditionSuffixes = [ir.NumConds]string{
	ir.Equal: ".eq", ir.NotEqual: ".ne", ir.Less: ".lt", ir.LessEqual: ".le", ir.Greater: ".gt", ir.GreaterEqual: ".ge",
	ir.Ordered: ".num", ir.Unordered: ".nan",
	ir.Unordered | ir.Equal: ".equ", ir.Unordered | ir.NotEqual: ".neu",
	ir.Unordered | ir.Less: ".ltu", ir.Unordered | ir.LessEqual: ".leu",
	ir.Unordered | ir.Greater: ".gtu", ir.Unordered | ir.GreaterEqual: ".geu",
}

func (e *Emitter) compare(v ir.Value, in *ir.Inst) {
	operands := e.f.Type(in.Args[0])
	if in.Op == ir.OpICmp {
		e.compareInts(value(v), in.Cond(), operands, value(in.Args[0]), value(in.Args[1]))
		return
	}
	op, t, _ := selections[in.Op].choose(operands)
	e.modify(conditionSuffixes[in.Cond()]).rounding(op, t, 0).emitLike(op, t, v, in)
}

func (e *Emitter) compareInts(result operand, cond ir.Cond, operands ir.Type, x, y operand) {
	t := signedType(operands)
	if cond&ir.Unsigned != 0 {
		t = unsignedType(operands)
	}
	e.modify(conditionSuffixes[cond&ir.Ordered]).emit(isa.Setp, t, result, x, y)
}
