package gcn

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

func TestSinglesAgreeWithWidenedArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	edges := []uint32{0, 1, 0x7FFFFF, 1 << 23, 0x3F800000, 0x3F800001, 0x33800000, 0x7F7FFFFF, singleInfinity, singleInfinity | 1<<22}
	sample := func() uint64 {
		near := 0x3F800000 + random.Uint32()&0x1FFF801 // with few bits, so that sums fall on ties
		return uint64([...]uint32{edges[random.IntN(len(edges))], near, random.Uint32()}[random.IntN(3)] ^ random.Uint32()&singleSign)
	}
	meanings := newMeanings()
	for _, op := range []isa.Op{isa.VAddF32, isa.VSubF32, isa.VMulF32, isa.VFmaF32, isa.VCmpLtF32, isa.VCmpGeF32} {
		in := &instruction{Inst: isa.Inst{Op: op}, row: op.Row()}
		m, x := meanings.meaningOf(in), &alu{step: &step{in: in, typ: isa.F32, format: softfloat.Single}, rounding: softfloat.NearestEven}
		for range 100_000 {
			raw, wide, got, want := []uint64{sample(), sample(), sample()}, make([]uint64, maxSources), make([]uint64, 1), make([]uint64, 1)
			widenLanes(isa.F32, false, wide, raw)
			m.single(x, got, raw[0:1], raw[1:2], raw[2:3])
			if m.float(x, want, wide[0:1], wide[1:2], wide[2:3]); in.row.Family != isa.FamilyCmp {
				narrowLanes(isa.F32, false, x.rounding, want)
			}
			if areNaN := math.IsNaN(float64(toSingle(got[0]))) && math.IsNaN(float64(toSingle(want[0]))); got[0] != want[0] && !areNaN {
				t.Fatalf("%v of %#x is %#x, not %#x", op, raw, got[0], want[0])
			}
		}
	}
}
