package ptx

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
)

type kernel struct {
	module   *module
	function *function
}

// A launch is what all blocks of one run share.
type launch struct {
	driver.Launch
	*kernel
	global emu.View
	params emu.Segments

	output printer

	shared                      []sharedSegment
	staticShared, dynamicShared int // in bytes
}

type sharedSegment struct {
	index, size int
	name        string
}

func (k *kernel) Signature() driver.Signature { return k.function.source.Signature() }

func (k *kernel) Launch(ctx context.Context, request driver.Launch) (driver.Stats, error) {
	if k.module.closed.Load() {
		return driver.Stats{}, errors.New("the module is closed")
	}
	l := &launch{Launch: request, kernel: k, global: k.module.device.View()}
	l.addSharedVariables()
	signature := k.Signature()
	if err := k.module.device.limits().Check(signature, request, l.staticShared); err != nil {
		return driver.Stats{}, err
	}
	l.bindArguments(signature.Params)
	var executors []*executor
	err := emu.Run(ctx, request, func() emu.Executor {
		e := newExecutor(l)
		executors = append(executors, e)
		return e
	})
	if err = cmp.Or(err, l.output.flush(request.Output)); err != nil {
		return driver.Stats{}, err
	}
	return k.module.stats(executors), nil
}

// addSharedVariables makes room for the shared variables of every function that the kernel can reach.
func (l *launch) addSharedVariables() {
	seen := map[*symbol]bool{}
	work := slices.Concat(l.function.uses, l.module.addressTaken)
	for i := 0; i < len(work); i++ {
		s := work[i]
		switch {
		case seen[s]:
		case s.function != nil:
			work = append(work, s.function.uses...)
		case !s.variable.Extern:
			l.shared = append(l.shared, sharedSegment{int(s.address >> segmentShift), s.variable.Size, s.name})
			l.staticShared += s.variable.Size
		}
		seen[s] = true
	}
}

// bindArguments fills parameter memory. Each pointer to shared memory gets a segment of its own.
func (l *launch) bindArguments(params []driver.Param) {
	l.params.Shift = paramShift
	l.shared = append(l.shared, sharedSegment{dynamicSegment, l.Shared, "dynamic shared memory"})
	l.dynamicShared = l.Shared
	segment := l.module.sharedCount
	for i, param := range params {
		value := l.Args[i].Bytes
		if param.Kind == driver.ParamShared {
			value = binary.LittleEndian.AppendUint64(nil, uint64(segment)<<segmentShift)
			l.shared = append(l.shared, sharedSegment{segment, l.Args[i].Shared, "the shared memory of " + param.Name})
			l.dynamicShared += l.Args[i].Shared
			segment++
		}
		data := emu.NewBytes(param.Size)
		copy(data, value)
		l.params.Set(i, param.Name, data)
	}
}

// An executor holds the storage for one block at a time.
type executor struct {
	*launch
	block   *emu.Block
	monitor emu.Monitor
	stored  [72]byte     // room for what the monitor is shown
	memory  emu.Segments // shared
	warps   []emu.Warp
	counts  []blockCount // by block id
	fence   atomic.Uint32
	cluster clusterBarrier

	spareFrames []*frame
	matrices    []float64 // the operands of the product in hand
}

// A blockCount says how many warps and threads have run a block of code.
type blockCount struct {
	warps, threads uint64
}

func newExecutor(l *launch) *executor {
	e := &executor{launch: l, memory: emu.Segments{Shift: segmentShift}, counts: make([]blockCount, len(l.module.blocks))}
	for _, s := range l.shared {
		e.memory.Set(s.index, s.name, emu.NewBytes(s.size))
	}
	for first := 0; first < l.Block.Volume(); first += warpSize {
		e.warps = append(e.warps, newWarp(e, len(e.warps)))
	}
	return e
}

func (e *executor) Start(block *emu.Block) []emu.Warp {
	e.block, e.monitor, e.cluster = block, block.Monitor, clusterBarrier{}
	for _, s := range e.shared {
		emu.FillJunk(e.memory.Regions[s.index].Data)
	}
	for _, w := range e.warps {
		w.(*warp).started = false
	}
	return e.warps
}

func (m *module) stats(executors []*executor) driver.Stats {
	stats := driver.Stats{ByOpcode: map[string]uint64{}}
	for id, b := range m.blocks {
		var total blockCount
		for _, e := range executors {
			total.warps += e.counts[id].warps
			total.threads += e.counts[id].threads
		}
		if total.warps == 0 {
			continue
		}
		stats.WarpInstructions += total.warps * uint64(len(b.code))
		stats.ThreadInstructions += total.threads * uint64(len(b.code))
		for i := range b.code {
			mnemonic, _, _ := strings.Cut(b.code[i].opcode, ".")
			stats.ByOpcode[mnemonic] += total.threads
		}
	}
	return stats
}
