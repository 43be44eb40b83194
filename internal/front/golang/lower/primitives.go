package lower

// The functions that the compiler knows by name.

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/ir"
)

type primitive struct {
	name   string
	lower  lowering
	effect flow.Effect
}

type lowering func(*function, primitiveCall) value

type primitiveCall struct {
	fn   *ssa.Function
	args []ssa.Value
}

func (c primitiveCall) result() types.Type { return c.fn.Signature.Results().At(0).Type() }

func effectOf(fn *ssa.Function) (flow.Effect, bool) {
	if p := findPrimitive(fn); p != nil {
		return p.effect, true
	}
	return flow.NoEffect, false
}

func findPrimitive(fn *ssa.Function) *primitive {
	object, ok := fn.Object().(*types.Func)
	if !ok || object.Pkg() == nil || fn.Synthetic != "" && fn.Syntax() == nil && object.Signature().Recv() != nil {
		return nil
	}
	name, table := strings.TrimPrefix(flow.Name(fn), object.Pkg().Name()+"."), []primitive(nil)
	switch object.Pkg().Path() {
	case source.GPU:
		table = []primitive{{name: "Thread.Printf", lower: (*function).printf}}
	case source.GPU + "/internal/intrinsic":
		table = threadPrimitives()
	case source.GPU + "/internal/native":
		table = slices.Concat(exactPrimitives(), nativePrimitives())
	case "math":
		table = slices.Concat(exactPrimitives(), mathPrimitives())
	case "math/bits":
		name, table = strings.TrimRight(name, "123468"), bitPrimitives()
	case "sync/atomic":
		name, table = withoutIntegerType(name), atomicPrimitives()
	case "runtime":
		table = []primitive{{name: "KeepAlive", lower: func(*function, primitiveCall) value { return nil }}}
	case source.SupportPath:
		table = []primitive{{name: "Unroll", lower: (*function).requestUnrolling}}
	}
	if i := slices.IndexFunc(table, func(p primitive) bool { return p.name == name }); i >= 0 {
		return &table[i]
	}
	return nil
}

func (f *function) requestUnrolling(call primitiveCall) value {
	f.unrolling[f.instr.Block()] = int(call.args[0].(*ssa.Const).Int64())
	return nil
}

// opcode applies an opcode to the arguments, and converts an integer result to the function's type.
func opcode(op ir.Op) lowering {
	return func(f *function, call primitiveCall) value {
		in := ir.Inst{Op: op, Type: f.scalar(call.args[0].Type())}
		for i, arg := range call.args {
			in.Args[i] = f.one(arg)
		}
		return value{f.Resize(ir.OpZExt, f.scalar(call.result()), f.Emit(in))}
	}
}

func reinterpret(f *function, call primitiveCall) value {
	return value{f.Bitcast(f.scalar(call.result()), f.one(call.args[0]))}
}

// exactPrimitives are in package math for float64, and in package native for float32.
func exactPrimitives() []primitive {
	return []primitive{
		{name: "Abs", lower: opcode(ir.OpFAbs)},
		{name: "Ceil", lower: opcode(ir.OpCeil)},
		{name: "Copysign", lower: opcode(ir.OpCopySign)},
		{name: "FMA", lower: opcode(ir.OpFMA)},
		{name: "Floor", lower: opcode(ir.OpFloor)},
		{name: "RoundToEven", lower: opcode(ir.OpRoundEven)},
		{name: "Sqrt", lower: opcode(ir.OpSqrt)},
		{name: "Trunc", lower: opcode(ir.OpRoundZero)},
	}
}

func mathPrimitives() []primitive {
	return []primitive{
		{name: "Float32bits", lower: reinterpret},
		{name: "Float32frombits", lower: reinterpret},
		{name: "Float64bits", lower: reinterpret},
		{name: "Float64frombits", lower: reinterpret},
	}
}

func nativePrimitives() []primitive {
	return []primitive{
		{name: "Cos", lower: approximate(ir.OpCos)},
		{name: "Exp2", lower: approximate(ir.OpExp2)},
		{name: "Log2", lower: approximate(ir.OpLog2)},
		{name: "MaxNum", lower: opcode(ir.OpMaxNum)},
		{name: "MinNum", lower: opcode(ir.OpMinNum)},
		{name: "Reciprocal", lower: reciprocal},
		{name: "Rsqrt", lower: opcode(ir.OpRsqrt)},
		{name: "Sin", lower: approximate(ir.OpSin)},
	}
}

func approximate(op ir.Op) lowering {
	return func(f *function, call primitiveCall) value {
		return value{f.Emit(ir.Inst{Op: op, Type: ir.F32, Flags: ir.Approximate, Args: [3]ir.Value{f.one(call.args[0])}})}
	}
}

func reciprocal(f *function, call primitiveCall) value {
	args := [3]ir.Value{f.F.Float(ir.F32, 1), f.one(call.args[0])}
	return value{f.Emit(ir.Inst{Op: ir.OpFDiv, Type: ir.F32, Flags: ir.Approximate, Args: args})}
}

// bitPrimitives each stand for every width.
func bitPrimitives() []primitive {
	return []primitive{
		{name: "LeadingZeros", lower: opcode(ir.OpLeadingZeros)},
		{name: "Len", lower: bitLength},
		{name: "Mul", lower: wideProduct},
		{name: "OnesCount", lower: opcode(ir.OpPopCount)},
		{name: "Reverse", lower: opcode(ir.OpBitReverse)},
		{name: "ReverseBytes", lower: opcode(ir.OpByteSwap)},
		{name: "RotateLeft", lower: rotateLeft},
		{name: "TrailingZeros", lower: opcode(ir.OpTrailingZeros)},
	}
}

func bitLength(f *function, call primitiveCall) value {
	return value{f.Binary(ir.OpSub, f.int(8*layout.Size(call.args[0].Type())), opcode(ir.OpLeadingZeros)(f, call)[0])}
}

func wideProduct(f *function, call primitiveCall) value {
	return slices.Concat(opcode(ir.OpMulHiU)(f, call), opcode(ir.OpMul)(f, call))
}

func rotateLeft(f *function, call primitiveCall) value {
	x := f.one(call.args[0])
	return value{f.Ternary(ir.OpFunnelLeft, x, x, f.Resize(ir.OpZExt, f.F.Type(x), f.one(call.args[1])))}
}
