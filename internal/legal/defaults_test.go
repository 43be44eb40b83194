package legal_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/legal"
)

// wordTable adds to the defaults what the expansions into words are made of.
func wordTable() *legal.Table {
	table, onlyI64 := &legal.Table{Target: "the test"}, []ir.Type{ir.I64}
	table.SetDefaults()
	table.Set(legal.Legal, ir.Types(), conversions...) // only for isLeftOver
	table.Set(legal.Legal, wordInts, ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpShl, ir.OpLShr, ir.OpAShr)
	table.Set(legal.Legal, onlyI64, ir.OpMulWideU, ir.OpMulWideS)
	table.Set(legal.Legal, []ir.Type{ir.I32},
		ir.OpMulHiU, ir.OpMulHiS, ir.OpLeadingZeros, ir.OpTrailingZeros, ir.OpPopCount, ir.OpByteSwap, ir.OpBitReverse)
	table.Set(legal.Legal, wordFloats, ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFMA, ir.OpFCmp)
	table.SetConversions(legal.Expand, []ir.Type{ir.F16}, []ir.Type{ir.F64}, ir.OpFExt)
	table.SetConversions(legal.Expand, wordInts, []ir.Type{ir.F16}, ir.OpUToF, ir.OpSToF)
	table.SetConversions(legal.Expand, onlyI64, []ir.Type{ir.F64}, ir.OpUToF, ir.OpSToF)
	table.SetConversions(legal.Expand, wordFloats, onlyI64, ir.OpFToU, ir.OpFToS)
	return table
}

func TestExpansionsIntoWords(t *testing.T) {
	t.Parallel()
	roundings := []ir.Op{ir.OpFloor, ir.OpCeil, ir.OpRoundZero, ir.OpRoundEven}
	checkOperations(t, wordTable(), slices.DeleteFunc(irtest.Operations(), func(o irtest.Operation) bool {
		switch o.Op.Info().Shape {
		case ir.ShapeInt:
			return !slices.Contains(wordInts, o.Type)
		case ir.ShapeFloat:
			return o.Type != ir.F64 || !slices.Contains(roundings, o.Op)
		}
		return isTest(o)
	}), 0)
}

func TestIndexingIsExpanded(t *testing.T) {
	for _, op := range []ir.Op{ir.OpIndexU, ir.OpIndexS} {
		checkBody(t, wordTable(), fmt.Sprintf("%%x = load i32 %%p align=4; %%negative = or i32 %%x, -256; %%base = load i64 %%p align=8; "+
			"%%sum = %s i64 %%base, %%negative, %%x; %%few = and i32 %%x, 7; %%at = %[1]s global %%p, %%few, i32 8; store %%at, %%sum align=8", op))
	}
}
