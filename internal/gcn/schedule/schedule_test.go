package schedule

import (
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/alloc"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/mirtest"
)

func TestRandomProgramsKeepTheirMeaning(t *testing.T) {
	var f mir.Func
	var s Scheduler
	const seeds = 240
	changed := 0
	for seed := range uint64(seeds) {
		target := chip.Named([]string{"tahiti", "gfx942", "gfx1100"}[seed%3]).Target()
		shape := mirtest.Shape{Statements: 100, Live: []int{8, 100}[seed%2], IsKernel: true, HasCalls: seed%5 == 0}
		mirtest.Generate(&f, target, shape, seed)
		want, _ := mirtest.Run(&f, seed)
		before := slices.Clone(f.Blocks[0].Insts)
		s.Run(&f)
		if err := f.Verify(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if got, _ := mirtest.Run(&f, seed); got != want {
			t.Fatalf("seed %d: the meaning changed", seed)
		}
		if !slices.Equal(before, f.Blocks[0].Insts) {
			changed++
		}
	}
	if changed < seeds/4 {
		t.Errorf("only %d of %d entry blocks were reordered", changed, seeds)
	}
}

func scheduled(b *mirtest.Builder) []isa.Op {
	b.Close(mir.Exit)
	new(Scheduler).Run(b.F)
	return mirtest.Ops(b.F)
}

func TestLoadsClimbAsFarAsMemoryAllows(t *testing.T) {
	const load, store, not = isa.GlobalLoadB32, isa.GlobalStoreB32, isa.VNotB32
	b, thread := mirtest.Kernel("gfx942")
	address := b.Join(thread, thread)
	x := b.Compute(not, b.Load(address))
	b.Store(address, b.Compute(not, b.Load(address)))
	b.Store(address, x)
	b.Compute(not, b.Load(address))
	if got, want := scheduled(b), []isa.Op{load, load, not, not, store, store, load, not}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestChainsOfLoadsOverlap(t *testing.T) {
	const load, store, not = isa.GlobalLoadB32, isa.GlobalStoreB32, isa.VNotB32
	b, thread := mirtest.Kernel("gfx900")
	follow := func(x mir.Operand) mir.Operand { return b.Load(b.Join(b.Compute(not, x), thread)) }
	address := b.Join(thread, thread)
	x, y := follow(b.Load(address)), follow(b.Load(address))
	b.Store(address, x)
	b.Store(address, y)
	if got, want := scheduled(b), []isa.Op{load, load, not, load, not, load, store, store}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSumsWaitForALaterBlock(t *testing.T) {
	const load, store, add = isa.GlobalLoadB32, isa.GlobalStoreB32, isa.VAddF32
	b, sum := mirtest.Kernel("gfx942")
	address := b.Join(sum, sum)
	for range 4 {
		sum = b.Compute(add, sum, b.Load(address))
		b.Open(b.Close(mir.Jump))
	}
	b.Store(address, sum)
	if got, want := scheduled(b), []isa.Op{load, load, load, load, add, add, add, add, store}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPressureFallsToTheBestOccupancy(t *testing.T) {
	b, thread := mirtest.Kernel("gfx942")
	var loaded []mir.Operand
	address := b.Join(thread, thread)
	for range 200 {
		loaded = append(loaded, b.Load(address))
	}
	for _, x := range loaded {
		thread = b.Compute(isa.VAddF32, thread, x)
	}
	ops := scheduled(b)
	new(alloc.Allocator).Vectors(b.F)
	if waves, _ := chip.Occupancy(b.F.Target, b.F.VGPRs, 0, 0, 0, 0); waves != b.F.Target.WavesPerSIMD {
		t.Errorf("%d VGPRs allow only %d waves", b.F.VGPRs, waves)
	}
	if ahead := slices.Index(ops, isa.VAddF32); ahead < 4 {
		t.Errorf("only %d loads come before the first use", ahead)
	}
}

func TestWorkFillsTheWaitForAMask(t *testing.T) {
	b, thread := mirtest.Kernel("gfx942")
	chosen := b.Compute(isa.VCndmaskB32, thread, thread, b.Compute(isa.VCmpLtI32, thread, thread))
	b.Compute(isa.VFmaF32, chosen, b.Compute(isa.VNotB32, thread), b.Compute(isa.VBfrevB32, thread))
	want := []isa.Op{isa.VCmpLtI32, isa.VNotB32, isa.VBfrevB32, isa.VCndmaskB32, isa.VFmaF32}
	if got := scheduled(b); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUpdateFollowsTheUsesOfItsPhi(t *testing.T) {
	b, thread := mirtest.Kernel("gfx900")
	counter := b.Vector(1)
	header := b.Open(b.Close(mir.Jump))
	b.Pseudo(mir.Phi, []mir.Operand{counter}, []mir.Operand{thread, {}})
	b.SetBackEdge(header, b.Compute(isa.VNotB32, counter))
	b.Compute(isa.VCmpLtI32, counter, thread)
	b.Open(b.Close(mir.Branch))
	if got, want := scheduled(b), []isa.Op{isa.VCmpLtI32, isa.VNotB32}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
