package ir

import (
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A Func is the body of a function. A worker keeps one and reuses its storage for each function.
type Func struct {
	Module *Module
	ID     SymbolID
	Insts  []Inst      // indexed by Value
	Blocks []BlockData // indexed by Block
	// Params holds the OpParam of each part of each parameter.
	Params     []Value
	Slots      []Slot
	Signatures []*Signature // of its calls
	Assemblies []Assembly   // of its OpAsm instructions
	// WarpSize is that of the target, once there is one. It outlasts Reset and CopyFrom.
	WarpSize int
	// Uses counts each value's users, as of the last Sweep.
	Uses []int32

	owners   []owner // of each of Params
	operands []Value // of Variadic instructions
	leaves   leafTable
	lists    scratch.Slab[Value]
	edges    scratch.Slab[Edge]
	flow     flow
	work     []Value

	spareOperands []Value // for Compact
}

// A Slot is a piece of a function's stack frame.
type Slot struct{ Size, Align int }

// Reset starts the body of a module's function: an empty entry block and the parameters.
func (f *Func) Reset(m *Module, id SymbolID) {
	f.clear(m, id)
	f.leaves.reset()
	f.Insts = append(f.Insts, Inst{}) // NoValue
	f.NewBlock()
	if id == NoSymbol {
		return
	}
	for i, param := range f.Info().Params {
		for j, part := range param.Parts {
			f.owners = append(f.owners, owner{int32(i), int32(j)})
			f.Params = append(f.Params, f.Add(Inst{Op: OpParam, Type: part.Type, Imm: uint64(len(f.Params))}))
		}
	}
}

// AppendParam gives the function, and its signature, a last parameter of type t.
func (f *Func) AppendParam(t Type) Value {
	info := f.Info()
	v := f.Add(Inst{Op: OpParam, Type: t, Imm: uint64(len(f.Params))})
	f.Params, f.owners = append(f.Params, v), append(f.owners, owner{param: int32(len(info.Params))})
	info.Params = append(info.Params, Scalar(t))
	return v
}

// NoSymbol is the ID of a Func that only serves to evaluate constants.
const NoSymbol SymbolID = -1

func (f *Func) clear(m *Module, id SymbolID) {
	f.Module, f.ID = m, id
	f.Insts, f.Blocks, f.Params, f.Uses = f.Insts[:0], f.Blocks[:0], f.Params[:0], f.Uses[:0]
	f.Slots, f.Signatures, f.operands = f.Slots[:0], f.Signatures[:0], f.operands[:0]
	f.owners, f.Assemblies = f.owners[:0], f.Assemblies[:0]
	f.lists.Reset()
	f.edges.Reset()
	f.flow.invalidate()
}

// Forget drops what f holds of its module, and keeps its storage for the next Reset.
func (f *Func) Forget() {
	f.Module = nil
	clear(f.Signatures[:cap(f.Signatures)])
}

// Reserve makes room for the given numbers of instructions and blocks. Room that is never used
// costs next to nothing, and growing costs a copy, so it grows by leaps.
func (f *Func) Reserve(insts, blocks int) {
	const leap = 4
	if insts > cap(f.Insts) {
		f.Insts = append(make([]Inst, 0, max(insts, leap*cap(f.Insts))), f.Insts...)
	}
	if blocks > cap(f.Blocks) {
		f.Blocks = append(make([]BlockData, 0, max(blocks, leap*cap(f.Blocks))), f.Blocks...)
	}
}

// ReserveMore is Reserve for numbers beyond those that the function has.
func (f *Func) ReserveMore(insts, blocks int) { f.Reserve(len(f.Insts)+insts, len(f.Blocks)+blocks) }

// CopyFrom makes f a copy of other, with the same numbering.
func (f *Func) CopyFrom(other *Func) {
	f.clear(other.Module, other.ID)
	f.Insts = append(f.Insts, other.Insts...)
	f.Params = append(f.Params, other.Params...)
	f.owners = append(f.owners, other.owners...)
	f.Slots = append(f.Slots, other.Slots...)
	f.Signatures = append(f.Signatures, other.Signatures...)
	f.Assemblies = append(f.Assemblies, other.Assemblies...)
	f.Uses = append(f.Uses, other.Uses...)
	f.operands = append(f.operands, other.operands...)
	f.leaves.copyFrom(&other.leaves)
	f.Reserve(0, len(other.Blocks))
	for _, from := range other.Blocks {
		f.Blocks = append(f.Blocks, BlockData{f.lists.Clone(from.Insts), f.edges.Clone(from.Preds), f.edges.Clone(from.Succs)})
	}
}

// Symbol returns the function's symbol.
func (f *Func) Symbol() *Symbol { return &f.Module.Symbols[f.ID] }

// Info returns the function's signature and attributes.
func (f *Func) Info() *Function { return f.Symbol().Func }

// An owner says which part of which parameter an OpParam is.
type owner struct{ param, part int32 }

// ParamIndex returns the number of the parameter that an OpParam is part of.
func (f *Func) ParamIndex(v Value) int { return int(f.owners[f.Insts[v].Imm].param) }

// ParamOf returns the parameter that an OpParam is part of.
func (f *Func) ParamOf(v Value) *Param { return &f.Info().Params[f.ParamIndex(v)] }

// PartOf returns the part that an OpParam is.
func (f *Func) PartOf(v Value) Part { return f.ParamOf(v).Parts[f.owners[f.Insts[v].Imm].part] }

// Has reports whether the function has the attribute.
func (f *Func) Has(attr Attrs) bool { return f.ID != NoSymbol && f.Info().Attrs&attr != 0 }

// Failf aborts the compilation with a diagnostic at pos, or else at the function.
func (f *Func) Failf(pos Pos, format string, args ...any) {
	if pos == 0 {
		pos = f.Symbol().Pos
	}
	diag.Abort(f.Module.Errorf(pos, format, args...))
}

// Add creates an instruction that is in no block yet.
func (f *Func) Add(in Inst) Value {
	f.Insts = append(f.Insts, in)
	return Value(len(f.Insts) - 1)
}

// Op returns the opcode of v.
func (f *Func) Op(v Value) Op { return f.Insts[v].Op }

// Type returns the type of v.
func (f *Func) Type(v Value) Type { return f.Insts[v].Type }

// ConstBits returns the bits of v if it is a constant.
func (f *Func) ConstBits(v Value) (bits uint64, ok bool) {
	in := &f.Insts[v]
	return in.Imm, in.Op == OpConst
}

// IsConst reports whether v is the constant x, cut to its width.
func (f *Func) IsConst(v Value, x int64) bool {
	in := &f.Insts[v]
	return in.Op == OpConst && in.Imm == uint64(x)&in.Type.Mask()
}

// How the Args of a Variadic instruction locate its operands in Func.operands.
const (
	listStart = iota
	listLen
	listCap
)

// Args returns the operands of v. They can be changed in place until an instruction is added.
func (f *Func) Args(v Value) []Value {
	in := &f.Insts[v]
	info := &opInfos[in.Op]
	if info.Flags&Variadic != 0 {
		return f.operands[in.Args[listStart]:][:in.Args[listLen]]
	}
	return in.Args[:info.Arity]
}

// SetArgs gives a Variadic instruction a copy of args as its operands.
func (f *Func) SetArgs(v Value, args []Value) {
	n := Value(len(args))
	f.Insts[v].Args = [3]Value{listStart: Value(len(f.operands)), listLen: n, listCap: n}
	f.operands = append(f.operands, args...)
}

// AppendArg adds an operand to a Variadic instruction.
func (f *Func) AppendArg(v, arg Value) {
	list := &f.Insts[v].Args
	if n := list[listLen]; n == list[listCap] {
		f.SetArgs(v, f.Args(v))
		list[listCap] = 2*n + 1
		f.operands = scratch.Extended(f.operands, int(list[listStart]+list[listCap]))
	}
	f.operands[list[listStart]+list[listLen]] = arg
	list[listLen]++
}

// RemoveArg deletes operand i of a Variadic instruction, and moves the last into its place.
func (f *Func) RemoveArg(v Value, i int) {
	args := f.Args(v)
	args[i] = args[len(args)-1]
	f.Insts[v].Args[listLen]--
}

// Replace deletes the instruction old, and makes its users use another value. They keep naming old
// until the next Sweep, so a pass that looks at operands meanwhile must Resolve them.
func (f *Func) Replace(old, with Value) {
	in := &f.Insts[old]
	in.Op, in.Args = OpForward, [3]Value{with}
}

// Delete removes an instruction that has no users. Its block lists it until the next Sweep.
func (f *Func) Delete(v Value) { f.Insts[v].Op = OpNone }

// Resolve returns the value that stands for v after all replacements.
func (f *Func) Resolve(v Value) Value {
	if f.Insts[v].Op != OpForward {
		return v
	}
	return f.follow(v)
}

func (f *Func) follow(v Value) Value {
	end := v
	for f.Insts[end].Op == OpForward {
		end = f.Insts[end].Args[0]
	}
	for v != end {
		link := &f.Insts[v].Args[0]
		v, *link = *link, end
	}
	return end
}

// ResolveArgs resolves the operands of v in place, and returns them as Args does.
func (f *Func) ResolveArgs(v Value) []Value {
	args := f.Args(v)
	for _, arg := range args {
		if f.Insts[arg].Op == OpForward {
			return f.resolveAll(args) // a call within the loop would cost the others their registers
		}
	}
	return args
}

func (f *Func) resolveAll(args []Value) []Value {
	for i, arg := range args {
		args[i] = f.Resolve(arg)
	}
	return args
}

// NewSlot adds a stack slot and returns its address.
func (f *Func) NewSlot(size, align int) Value {
	f.Slots = append(f.Slots, Slot{size, align})
	return f.Leaf(OpSlot, f.Module.Pointers[Local], uint64(len(f.Slots)-1))
}

// ConstantBase takes a few constant offsets, and casts to generic, off an address.
func (f *Func) ConstantBase(address Value) (base Value, offset int64) {
	const reach = 6
	for range reach {
		switch in := &f.Insts[address]; {
		case in.Op == OpSpaceCast && in.Type.Space() == Generic:
			address = in.Args[0]
		case in.Op == OpPtrAdd && f.Op(in.Args[1]) == OpConst:
			address, offset = in.Args[0], offset+in.Type.Signed(f.Insts[in.Args[1]].Imm)
		}
	}
	return address, offset
}

// AccessType returns the type of the value, or of the first value, that an Addressed operation
// other than OpLoadTuple moves.
func (f *Func) AccessType(v Value) Type {
	if in := &f.Insts[v]; in.Type != Void {
		return in.Type
	}
	return f.Type(f.Args(v)[1])
}

// AccessSize returns how many bytes an Addressed operation touches.
func (f *Func) AccessSize(v Value) int {
	if in := &f.Insts[v]; in.Op == OpLoadTuple || in.Op == OpStoreTuple {
		count, size := in.Access().Elements()
		return count * size
	}
	return f.AccessType(v).Size()
}
