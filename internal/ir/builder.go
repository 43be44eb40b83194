package ir

// A Builder appends instructions to a block. It folds those whose operands are all constants.
type Builder struct {
	F     *Func
	Block Block
	Pos   Pos // given to each new instruction
}

// Emit appends an instruction that is not Variadic, or returns its constant value.
func (b *Builder) Emit(in Inst) Value {
	f := b.F
	if f.mayFold(&in) {
		if folded := f.fold(&in); folded != NoValue {
			return folded
		}
	}
	v := f.Add(in)
	f.Insts[v].Pos = b.Pos
	f.Append(b.Block, v)
	return v
}

// EmitList appends a Variadic instruction.
func (b *Builder) EmitList(in Inst, args ...Value) Value {
	v := b.Emit(in)
	b.F.SetArgs(v, args)
	return v
}

// Unary applies an opcode whose result has its operand's type.
func (b *Builder) Unary(op Op, x Value) Value { return b.Convert(op, b.F.Type(x), x) }

// Binary applies an opcode whose result has its first operand's type.
func (b *Builder) Binary(op Op, x, y Value) Value {
	return b.Emit(Inst{Op: op, Type: b.F.Type(x), Args: [3]Value{x, y}})
}

// Ternary applies an opcode whose result has its first operand's type.
func (b *Builder) Ternary(op Op, x, y, z Value) Value {
	return b.Emit(Inst{Op: op, Type: b.F.Type(x), Args: [3]Value{x, y, z}})
}

// WithConst is Binary with an integer constant as the second operand.
func (b *Builder) WithConst(op Op, x Value, c int64) Value {
	if c == 0 && (op == OpShl || op == OpLShr || op == OpAShr || op == OpAdd) {
		return x
	}
	return b.Binary(op, x, b.F.Int(b.F.Type(x), c))
}

// Not flips every bit of an integer.
func (b *Builder) Not(x Value) Value { return b.WithConst(OpXor, x, -1) }

// Neg negates an integer.
func (b *Builder) Neg(x Value) Value { return b.Binary(OpSub, b.F.Const(b.F.Type(x), 0), x) }

// Convert applies an opcode with one operand and a result of type t.
func (b *Builder) Convert(op Op, t Type, x Value) Value {
	return b.Emit(Inst{Op: op, Type: t, Args: [3]Value{x}})
}

// Resize truncates an integer to type t, or extends it with extend, OpZExt or OpSExt.
func (b *Builder) Resize(extend Op, t Type, x Value) Value {
	switch from := b.F.Type(x); {
	case from == t:
		return x
	case from > t:
		return b.Convert(OpTrunc, t, x)
	}
	return b.Convert(extend, t, x)
}

// Bitcast gives the bits of x another type of the same width.
func (b *Builder) Bitcast(t Type, x Value) Value {
	switch from := b.F.Type(x); {
	case from == t:
		return x
	case from.IsPointer() && t.IsPointer():
		x = b.Bits(x)
	}
	return b.Convert(OpBitcast, t, x)
}

// Bits returns x as an integer of its width.
func (b *Builder) Bits(x Value) Value { return b.Bitcast(b.F.Type(x).AsInt(), x) }

// Compare compares two integers, pointers or floating-point numbers.
func (b *Builder) Compare(cond Cond, x, y Value) Value {
	op := OpICmp
	if b.F.Type(x).IsFloat() {
		op = OpFCmp
	}
	return b.Emit(Inst{Op: op, Type: I1, Args: [3]Value{x, y}, Imm: uint64(cond)})
}

// CompareConst compares an integer with a constant.
func (b *Builder) CompareConst(cond Cond, x Value, c int64) Value {
	return b.Compare(cond, x, b.F.Int(b.F.Type(x), c))
}

// Select returns x if cond is true, else y.
func (b *Builder) Select(cond, x, y Value) Value {
	switch {
	case x == y || b.F.IsConst(cond, 1):
		return x
	case b.F.IsConst(cond, 0):
		return y
	}
	return b.Emit(Inst{Op: OpSelect, Type: b.F.Type(x), Args: [3]Value{cond, x, y}})
}

// Lane returns half i of an F16x2.
func (b *Builder) Lane(pair Value, i int) Value {
	return b.Emit(Inst{Op: OpLane, Type: F16, Args: [3]Value{pair}, Imm: uint64(i)})
}

// Pack makes an F16x2.
func (b *Builder) Pack(low, high Value) Value {
	return b.Emit(Inst{Op: OpPack, Type: F16x2, Args: [3]Value{low, high}})
}

// Extract returns result i of a tuple, which has type t.
func (b *Builder) Extract(t Type, tuple Value, i int) Value {
	return b.Emit(Inst{Op: OpExtract, Type: t, Args: [3]Value{tuple}, Imm: uint64(i)})
}

// Offset advances a pointer by a constant number of bytes.
func (b *Builder) Offset(pointer Value, bytes int64) Value {
	if bytes == 0 {
		return pointer
	}
	return b.Binary(OpPtrAdd, pointer, b.F.Int(b.F.Type(pointer).AsInt(), bytes))
}

// Load reads a value of type t.
func (b *Builder) Load(t Type, address Value, access Access, flags Flags) Value {
	return b.Emit(Inst{Op: OpLoad, Type: t, Flags: flags, Args: [3]Value{address}, Imm: uint64(access)})
}

// Store writes a value.
func (b *Builder) Store(address, x Value, access Access, flags Flags) {
	b.Emit(Inst{Op: OpStore, Flags: flags, Args: [3]Value{address, x}, Imm: uint64(access)})
}

// Phi appends a phi. Operands for predecessors that are still to come are added with Func.AppendArg.
func (b *Builder) Phi(t Type, args ...Value) Value {
	return b.EmitList(Inst{Op: OpPhi, Type: t}, args...)
}

// Jump ends the block with a jump.
func (b *Builder) Jump(to Block) {
	b.Emit(Inst{Op: OpJump})
	b.F.AddEdge(b.Block, to)
}

// Branch ends the block with a conditional branch.
func (b *Builder) Branch(cond Value, ifTrue, ifFalse Block) {
	b.Emit(Inst{Op: OpBranch, Args: [3]Value{cond}})
	b.F.AddEdge(b.Block, ifTrue)
	b.F.AddEdge(b.Block, ifFalse)
}

// While builds a loop over some variables, which it updates in place: while test holds, step gives
// their next values. The block must have no successors yet; building goes on in a new one.
func (b *Builder) While(variables []Value, test func() Value, step func() []Value) {
	header, body, done := b.F.NewBlock(), b.F.NewBlock(), b.F.NewBlock()
	b.Jump(header)
	b.Block = header
	for i, initial := range variables {
		variables[i] = b.Phi(b.F.Type(initial), initial)
	}
	b.Branch(test(), body, done)
	b.Block = body
	for i, next := range step() {
		b.F.AppendArg(variables[i], next)
	}
	b.Jump(header)
	b.Block = done
}

// Cases builds code that takes the first case whose test holds, or else the last, and returns what each body
// gave. Building goes on in a new block, whose predecessors are the cases in order.
func Cases[Results ~[]Value](b *Builder, count int, test func(i int) Value, body func(i int) Results) []Results {
	join, results := b.F.NewBlock(), make([]Results, count)
	for i := range results {
		otherwise := join
		if i < count-1 {
			then := b.F.NewBlock()
			otherwise = b.F.NewBlock()
			b.Branch(test(i), then, otherwise)
			b.Block = then
		}
		results[i] = body(i)
		b.Jump(join)
		b.Block = otherwise
	}
	return results
}

// CopyToStack copies a parameter, and returns the copy's address as type t.
func (b *Builder) CopyToStack(from Value, param *Param, t Type) Value {
	align := max(param.Align, 1)
	slot := b.F.NewSlot(param.Size, align)
	size := b.F.Int(I32, int64(param.Size))
	b.Emit(Inst{Op: OpMemCopy, Args: [3]Value{slot, from, size}, Imm: uint64(Aligned(align))})
	if b.F.Type(slot) == t {
		return slot
	}
	return b.Convert(OpSpaceCast, t, slot)
}

// Halves returns the two I32 in a value of 64 bits.
func (b *Builder) Halves(x Value) (low, high Value) {
	x = b.Bits(x)
	return b.Convert(OpTrunc, I32, x), b.Convert(OpTrunc, I32, b.WithConst(OpLShr, x, 32))
}

// Joined makes an I64 from its halves.
func (b *Builder) Joined(low, high Value) Value {
	return b.Emit(Inst{Op: OpPack, Type: I64, Args: [3]Value{low, high}})
}
