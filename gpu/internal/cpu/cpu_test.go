package cpu

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
)

func run(blocks, threads int, kernel func(*Thread)) error {
	inTurn := func(t *Thread) {
		for ; t != nil; t = t.Next() {
			kernel(t)
		}
	}
	l := Launch{Grid: driver.Dim{blocks, 1, 1}, Block: driver.Dim{threads, 1, 1}, NewKernel: func() func(*Thread) { return inTurn }}
	return l.Run(context.Background())
}

// shared is gpu.Shared.
func shared[T any](t *Thread) *T {
	var site [1]uintptr
	runtime.Callers(2, site[:])
	return (*T)(t.Shared(reflect.TypeFor[T](), site[0]))
}

func TestFirstPanicInTheGridIsReported(t *testing.T) {
	err := run(50, 70, func(t *Thread) {
		block, _, _ := t.Block()
		if block == 7 && t.number == 40 {
			t.Sync() // so that it is not the first in time
		}
		if block >= 7 && t.number >= 40 {
			panic(errors.New("too far"))
		}
	})
	p, ok := errors.AsType[*Panic](err)
	if !ok || p.Message != "too far" || p.Block[0] != 7 || p.Thread[0] != 40 {
		t.Errorf("got %+v", err)
	}
}

func TestSharedHasOneCallSite(t *testing.T) {
	inlined := func(t *Thread) *int { return shared[int](t) }
	err := run(3, 40, func(t *Thread) {
		first := inlined(t)
		if inlined(t) != first {
			panic("one site gives two variables")
		}
	})
	if err != nil {
		t.Error(err)
	}
	err = run(3, 40, func(t *Thread) {
		inlined(t)
		shared[int](t)
	})
	if err == nil || !strings.Contains(err.Error(), "gpu.Shared[int] is also called at") {
		t.Errorf("got error %v for two sites", err)
	}
}

func TestDeadlockUnwindsItsThreads(t *testing.T) {
	var unwound [WarpSize]bool
	err := run(1, WarpSize, func(t *Thread) {
		defer func() { unwound[t.Lane()] = true }()
		if t.Lane() == 3 {
			t.Ballot(true)
		}
		t.Sync()
	})
	if err == nil || !strings.Contains(err.Error(), "thread [0 0 0] waits in Sync, and thread [3 0 0] of its warp in Ballot") {
		t.Errorf("got error %v", err)
	}
	for lane, done := range unwound {
		if !done {
			t.Errorf("lane %d is still waiting", lane)
		}
	}
}

// The first thread to pause or to panic interrupts a sprint, wherever it stands in its block.
func TestEveryThreadRunsOnce(t *testing.T) {
	const blocks, threads = 5, 70
	for _, interruption := range []func(*Thread){(*Thread).Sync, func(t *Thread) { t.Ballot(true) }, func(*Thread) { panic("stop") }} {
		for _, first := range []int{0, 1, WarpSize - 1, WarpSize, threads - 1, threads} {
			var runs [blocks * threads]int
			_ = run(blocks, threads, func(t *Thread) {
				i, _, _ := t.Global()
				if runs[i]++; t.number >= first && (t.number-first)%3 == 0 && i/threads != 2 {
					interruption(t)
				}
			})
			if i := slices.IndexFunc(runs[:], func(n int) bool { return n != 1 }); i >= 0 {
				t.Errorf("interrupted from thread %d on, thread %d ran %d times", first, i, runs[i])
			}
		}
	}
}

func TestEveryBlockRunsOnceAndCanWaitForTheOneBefore(t *testing.T) {
	for _, blocks := range []int{1, 63, 64, 65, 257} {
		runs := make([]atomic.Int32, blocks)
		err := run(blocks, 1, func(t *Thread) {
			block, _, _ := t.Block()
			for block > 0 && runs[block-1].Load() == 0 {
				runtime.Gosched()
			}
			runs[block].Add(1)
		})
		for block := range runs {
			if n := runs[block].Load(); n != 1 || err != nil {
				t.Fatalf("block %d of %d ran %d times: %v", block, blocks, n, err)
			}
		}
	}
}
