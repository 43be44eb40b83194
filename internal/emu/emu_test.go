package emu

import (
	"errors"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/driver"
)

func checkError(t *testing.T, what string, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", what, err, want)
	}
}

func TestMemory(t *testing.T) {
	var m Memory
	p, err := m.Alloc(4)
	checkError(t, "alloc", err, "")
	checkError(t, "write", m.Write(p+1, []byte("ab")), "")
	got := make([]byte, 4)
	checkError(t, "read", m.Read(got, p), "")
	if string(got) != "\xdbab\xdb" {
		t.Errorf("read %q", got)
	}
	checkError(t, "read past the end", m.Read(got, p+1), "offset 1 in a buffer of 4 bytes")
	checkError(t, "read from null", m.Read(got, 0), "nothing is allocated")
	checkError(t, "free the middle", m.Free(p+1), "not a live allocation")
	checkError(t, "free", m.Free(p), "")
	checkError(t, "free again", m.Free(p), "not a live allocation")
	checkError(t, "write when freed", m.Write(p, got), "use after free")
	_, err = m.Alloc(-1)
	checkError(t, "alloc less than nothing", err, "cannot allocate")
	checkError(t, "close", m.Close(), "")
	_, err = m.Alloc(1)
	checkError(t, "alloc when closed", err, "closed")
}

func TestNeighbouringAtomics(t *testing.T) {
	const increments = 5000
	data := NewBytes(6)
	var group sync.WaitGroup
	for worker := range 6 {
		group.Go(func() {
			for range increments {
				AtomicUpdate(unsafe.Pointer(&data[worker%3*2]), 2, func(old uint64) uint64 { return old + 1 })
			}
		})
	}
	group.Wait()
	for i := 0; i < len(data); i += 2 {
		if got := AtomicLoad(unsafe.Pointer(&data[i]), 2); got != 2*increments {
			t.Errorf("the counter at %d is %d", i, got)
		}
	}
}

func TestLimits(t *testing.T) {
	limits := Limits{Grid: driver.Dim{9, 9, 9}, Block: driver.Dim{8, 8, 2}, BlockThreads: 16, Shared: 100}
	tests := []struct {
		change func(*driver.Signature, *driver.Launch)
		want   string
	}{
		{func(*driver.Signature, *driver.Launch) {}, ""},
		{func(_ *driver.Signature, l *driver.Launch) { l.Grid[1] = 0 }, "the grid is (1,0,1)"},
		{func(_ *driver.Signature, l *driver.Launch) { l.Block[2] = 3 }, "the block is (8,1,3)"},
		{func(_ *driver.Signature, l *driver.Launch) { l.Block[1] = 3 }, "24 threads, and the limit is 16"},
		{func(k *driver.Signature, _ *driver.Launch) { k.MaxBlockThreads = 4 }, "the limit is 4"},
		{func(k *driver.Signature, _ *driver.Launch) { k.RequiredBlock = driver.Dim{4, 2, 1} }, "requires (4,2,1)"},
		{func(_ *driver.Signature, l *driver.Launch) { l.Args = nil }, "takes 2 arguments, not 0"},
		{func(_ *driver.Signature, l *driver.Launch) { l.Args[0].Bytes = nil }, "takes 4 bytes, not 0"},
		{func(_ *driver.Signature, l *driver.Launch) { l.Args[1] = l.Args[0] }, "a size of shared memory"},
		{func(_ *driver.Signature, l *driver.Launch) { l.Shared = 1 }, "do not fit"},
	}
	for _, test := range tests {
		kernel := driver.Signature{Params: []driver.Param{{Size: 4}, {Kind: driver.ParamShared, Size: 8}}}
		launch := driver.Launch{Grid: driver.Dim{1, 1, 1}, Block: driver.Dim{8, 1, 1}}
		launch.Args = []driver.Arg{{Bytes: make([]byte, 4)}, {Shared: 60}}
		test.change(&kernel, &launch)
		checkError(t, "launch", limits.Check(kernel, launch, 40), test.want)
	}
}

// A scripted is an executor whose blocks are one warp that runs a function.
type scripted struct {
	block *Block
	step  func(*Block) (State, error)
}

func (s *scripted) Start(b *Block) []Warp {
	s.block = b
	return []Warp{s}
}

func (s *scripted) Run() (State, error) { return s.step(s.block) }
func (s *scripted) Release(Tally)       {}
func (s *scripted) Deadlock() error     { return errors.New("deadlock") }

func runScript(t *testing.T, blocks int, step func(*Block) (State, error)) error {
	launch := driver.Launch{Grid: driver.Dim{blocks, 1, 1}, Block: driver.Dim{1, 1, 1}}
	return Run(t.Context(), launch, func() Executor { return &scripted{step: step} })
}

func TestTheFirstBlocksFaultIsReported(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	err := runScript(t, 2, func(b *Block) (State, error) {
		for b.Index[0] == 0 && b.grid.finished.Load() == 0 { // so that it faults last
			runtime.Gosched()
		}
		return Exited, errors.New(b.Describe(0))
	})
	checkError(t, "run", err, "block (0,0,0)")
}

func TestBlocksCanWaitForLaterOnes(t *testing.T) {
	last := runtime.GOMAXPROCS(0) + 2
	var lastHasRun atomic.Bool
	err := runScript(t, last+1, func(b *Block) (State, error) {
		if b.Index[0] == last {
			lastHasRun.Store(true)
		}
		if lastHasRun.Load() {
			return Exited, nil
		}
		return Yielded, nil
	})
	checkError(t, "run", err, "")
}
