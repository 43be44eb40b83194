package variant

import (
	"encoding/binary"
	"math"
	"reflect"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/stored"
)

// The parameters of the sample kernel.
const (
	dstData = iota
	dstLen
	dstCap
	srcData
	srcLen
	step
)

// sample returns a kernel that stores its constant field step, plus the capacity of a slice.
func sample() *stored.Kernel {
	k := &stored.Kernel{Module: stored.NewModule("sample.go"), Params: []stored.Param{
		{Role: stored.SliceData, Written: true}, {Role: stored.SliceLen}, {Role: stored.SliceCap},
		{Role: stored.BufferData}, {Role: stored.BufferLen},
		{Role: stored.Int, Size: 8, Constant: true},
	}}
	pointer := ir.Pointer(ir.Global, 64)
	entry := &ir.Function{Attrs: ir.Kernel, Body: new(ir.Func)}
	for _, t := range []ir.Type{pointer, ir.I64, ir.I64, pointer, ir.I64, ir.I64, pointer} {
		entry.Params = append(entry.Params, ir.Scalar(t))
	}
	k.Module.Symbols = []ir.Symbol{{Name: "sample", Type: pointer, Func: entry}}
	f := entry.Body
	f.Reset(k.Module, k.Entry)
	b := ir.Builder{F: f}
	b.Store(f.Params[dstData], b.Binary(ir.OpAdd, f.Params[step], f.Params[dstCap]), ir.Aligned(8), 0)
	b.EmitList(ir.Inst{Op: ir.OpReturn})
	f.Sweep()
	return k
}

func observe(blocks int, args ...int64) Facts {
	launch := driver.Launch{Grid: driver.Dim{blocks, 1, 1}, Block: driver.Dim{128, 4, 1}}
	for _, arg := range args {
		launch.Args = append(launch.Args, driver.Arg{Bytes: binary.LittleEndian.AppendUint64(nil, uint64(arg))})
	}
	var facts Facts
	facts.Observe(sample(), &launch)
	return facts
}

func TestFactsAtTheirLimits(t *testing.T) {
	const most = math.MaxInt32
	if facts := observe(1<<24-1, -1, most, most, -1, 0, most); facts.LargeGrid || facts.Wide != 0 {
		t.Errorf("just within the limits, got %+v", facts)
	}
	if facts := observe(1<<24, 0, 0, 0, 0, most+1, -1); !facts.LargeGrid || facts.Wide != 1<<srcLen|1<<step {
		t.Errorf("just beyond the limits, got %+v", facts)
	}
	facts := observe(1<<21, 0, 0, 0, 0, 0, -1)
	want := Facts{Wide: math.MaxUint64, LargeBlock: true, LargeGrid: true}
	if coarse := facts.Coarse(driver.Dim{1 << 21, 1, 1}); !coarse.Equal(&want) {
		t.Errorf("the coarse facts are %+v, want %+v", coarse, want)
	}
}

func TestUsualVariant(t *testing.T) {
	k := sample()
	entry := Module(k, observe(9, 0, 5, 5, 0, 5, 42)).Symbols[k.Entry].Func
	if entry.RequiredBlock != [3]int{128, 4, 1} || entry.MaxGrid != [3]int{1<<24 - 1, MaxGridYZ, MaxGridYZ} {
		t.Errorf("the block is %v, and the grid at most %v", entry.RequiredBlock, entry.MaxGrid)
	}
	dst, src, length := entry.Params[dstData], entry.Params[srcData], entry.Params[srcLen]
	if dst.Attrs != ir.NoAlias || src.Attrs != ir.NoAlias|ir.ReadOnly || src.PointeeAlign != Align || length.Max != math.MaxInt32 {
		t.Errorf("the parameters are %+v", entry.Params)
	}
	f := entry.Body
	if err := f.Verify(); err != nil {
		t.Fatal(err)
	}
	if sum := f.Args(f.Blocks[0].Insts[0]); !f.IsConst(sum[0], 42) || sum[1] != f.Params[dstLen] {
		t.Errorf("the sum is of %+v and %+v, want 42 and the length", f.Insts[sum[0]], f.Insts[sum[1]])
	}
	if !reflect.DeepEqual(k, sample()) {
		t.Error("the stored kernel has changed")
	}
}

func TestGeneralVariantPromisesNothing(t *testing.T) {
	k := sample()
	entry := Module(k, Facts{Wide: math.MaxUint64, LargeGrid: true, Unaligned: true, Overlapping: true}).Symbols[k.Entry].Func
	if !reflect.DeepEqual(entry.Params, k.Module.Symbols[k.Entry].Func.Params) || entry.MaxGrid[0] != math.MaxInt32 {
		t.Errorf("got %+v", entry)
	}
	if f := entry.Body; f.Uses[f.Params[step]] != 1 {
		t.Error("the constant field is not read")
	}
}
