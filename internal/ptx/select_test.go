package ptx_test

import (
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/ptx/ptxtest"
)

// Comparisons are tried in branches and in selects.
func TestEveryOperationOnEveryClassOfTarget(t *testing.T) {
	const exhaustiveBits, samples = 8, 256
	operations := irtest.Operations()
	m := irtest.OperationModule(t, operations...)
	for _, target := range targetClasses {
		t.Run(target, func(t *testing.T) {
			t.Parallel()
			code := mustTranslate(t, m, target)
			device, module := load(t, target, code)
			for _, o := range operations {
				o.Check(t, device, module, o.Inputs(exhaustiveBits, samples))
			}
			t.Run("ptxas", func(t *testing.T) {
				if complaints := ptxtest.Check(t, code); complaints != "" {
					t.Error(complaints)
				}
			})
		})
	}
}

// The emulator rounds every approximation correctly, so on ordinary operands all three are exact.
func TestEachDivisionDivides(t *testing.T) {
	for _, flags := range []ir.Flags{0, ir.Loose | ir.Reciprocal, ir.Approximate} {
		o := irtest.Operation{Inst: ir.Inst{Op: ir.OpFDiv, Type: ir.F32, Flags: flags}, Operand: ir.F32}
		rows := o.Inputs(0, 256)
		for i := range rows {
			if divisor := ir.F32.FloatValue(rows[i][1]); flags == ir.Approximate && !(-0x1p126 < divisor && divisor < 0x1p126) {
				rows[i][1] = ir.F32.FloatBits(3) // div.approx gives zero beyond
			}
		}
		for _, target := range targetClasses {
			device, module := load(t, target, mustTranslate(t, irtest.OperationModule(t, o), target))
			o.Check(t, device, module, rows)
		}
	}
}

func TestFlushingFollowsTheFunction(t *testing.T) {
	subnormal, one := ir.F32.SignBit()|1, ir.F32.FloatBits(1)
	for _, test := range []struct {
		inst          ir.Inst
		kept, flushed uint64
	}{
		{ir.Inst{Op: ir.OpFMul, Type: ir.F32}, subnormal, ir.F32.SignBit()},
		{ir.Inst{Op: ir.OpMinNum, Type: ir.F32}, subnormal, ir.F32.SignBit()},
		{ir.Inst{Op: ir.OpFloor, Type: ir.F32}, ir.F32.FloatBits(-1), ir.F32.SignBit()},
		{ir.Inst{Op: ir.OpFExt, Type: ir.F64}, ir.F64.FloatBits(-0x1p-149), ir.F64.SignBit()},
		{ir.Inst{Op: ir.OpFNeg, Type: ir.F32}, 1, 1},
	} {
		o := irtest.Operation{Inst: test.inst, Operand: ir.F32}
		rows := slices.Repeat([][3]uint64{{subnormal, one}}, len(o.Inputs(0, 1)))
		for attr, want := range map[ir.Attrs]uint64{0: test.kept, ir.FlushF32: test.flushed} {
			m := irtest.OperationModule(t, o)
			m.Symbols[0].Func.Attrs |= attr
			device, module := load(t, "sm_80", mustTranslate(t, m, "sm_80"))
			got, err := o.Run(t.Context(), device, module, rows)
			check(t, err)
			if got[0] != want {
				t.Errorf("%s with attributes %d: got %#x, want %#x", o.Name(), attr, got[0], want)
			}
		}
	}
}
