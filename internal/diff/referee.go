package diff

import (
	"errors"
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
)

// newReferee returns the IR's interpreter as a code.
func newReferee(m *ir.Module, refusesRaces bool) Code {
	device := &interp.Device{External: approximate, RefusesRaces: refusesRaces}
	return Code{Device: device, Load: func() (driver.Module, error) { return device.LoadModule(m) }}
}

// withOtherChoices returns a module in which what was undefined is a small positive integer or the given float, and a
// multiply-add that may be fused is not. The interpreter takes a large negative number and fuses, so few results that depend
// on either stay the same.
func withOtherChoices(m *ir.Module, float float64) *ir.Module {
	return edited(m, func(f *ir.Func) {
		define(f, float)
		rewrite(f, unfused)
	})
}

// smallNumber stands for an undefined value.
const smallNumber = 3

func define(f *ir.Func, float float64) {
	for v := range ir.Value(len(f.Insts)) {
		switch t := f.Type(v); {
		case f.Op(v) != ir.OpUndef:
		case t.IsFloat():
			f.Replace(v, f.Float(t, float))
		default:
			f.Replace(v, f.Const(t, smallNumber))
		}
	}
}

func unfused(b *ir.Builder, in ir.Inst) ir.Value {
	if in.Op != ir.OpFMulAdd {
		return ir.NoValue
	}
	return b.Binary(ir.OpFAdd, b.Binary(ir.OpFMul, in.Args[0], in.Args[1]), in.Args[2])
}

// approximations lists the intrinsics of maths libraries that have opcodes for their meaning.
var approximations = [...]struct {
	prefix string
	op     ir.Op
}{
	{"llvm.nvvm.ex2.approx", ir.OpExp2}, {"llvm.nvvm.lg2.approx", ir.OpLog2},
	{"llvm.nvvm.sin.approx", ir.OpSin}, {"llvm.nvvm.cos.approx", ir.OpCos},
	{"llvm.nvvm.sqrt.approx", ir.OpSqrt}, {"llvm.nvvm.rsqrt.approx", ir.OpRsqrt},
	{"llvm.amdgcn.exp2", ir.OpExp2},
}

// meaningOf returns the opcode for a function that is outside the module, or OpNone.
func meaningOf(s *ir.Symbol) ir.Op {
	for _, known := range approximations {
		if strings.HasPrefix(s.Name, known.prefix) && len(s.Func.Params) == 1 && s.Func.Result.Type().IsFloat() {
			return known.op
		}
	}
	return ir.OpNone
}

func approximate(call interp.Call) ([]uint64, error) {
	in := ir.Inst{Op: meaningOf(call.Symbol), Type: call.Symbol.Func.Result.Type()}
	if in.Op == ir.OpNone {
		return nil, errors.ErrUnsupported
	}
	return []uint64{ir.Eval(&in, in.Type, call.Args[0], 0, 0)}, nil
}
