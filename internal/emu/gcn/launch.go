package gcn

import (
	"context"
	"errors"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
)

// The addresses that are not allocated from global memory. What the runtime supplies lies below
// it, as does the scratch ring; the flat apertures lie above.
const (
	runtimeShift     = 28
	argumentsAddress = 1 << runtimeShift
	packetAddress    = 2 << runtimeShift
	queueAddress     = 3 << runtimeShift

	scratchRing = emu.GlobalBase / 4 // and up to twice that

	sharedAperture  = 1 << addressBits
	privateAperture = 2 << addressBits
	apertureSize    = 1 << 32
)

// A launch is what all blocks of one run share.
type launch struct {
	driver.Launch
	*kernel
	global  emu.View
	runtime emu.Segments
	lds     int      // bytes for each block
	user    []uint32 // the user SGPRs
}

func (k *kernel) Launch(ctx context.Context, request driver.Launch) (driver.Stats, error) {
	l, err := k.prepare(request)
	if err != nil {
		return driver.Stats{}, err
	}
	var executors []*executor
	err = emu.Run(ctx, request, func() emu.Executor {
		e := newExecutor(l)
		executors = append(executors, e)
		return e
	})
	if err != nil {
		return driver.Stats{}, err
	}
	return k.stats(executors), nil
}

func (k *kernel) prepare(request driver.Launch) (*launch, error) {
	if k.closed.Load() {
		return nil, errors.New("the module is closed")
	}
	l := &launch{Launch: request, kernel: k, global: k.device.View(), runtime: emu.Segments{Shift: runtimeShift}}
	arguments, err := l.bindArguments()
	if err != nil {
		return nil, err
	}
	l.runtime.Set(argumentsAddress>>runtimeShift, "the kernel's arguments", arguments)
	l.runtime.Set(packetAddress>>runtimeShift, "the dispatch packet", l.dispatchPacket())
	l.runtime.Set(queueAddress>>runtimeShift, "the queue", queue())
	return l, l.checkInitialSGPRs()
}

// An executor holds the storage for one block at a time.
type executor struct {
	*launch
	block    *emu.Block
	monitor  emu.Monitor
	stored   [4 * dword]byte // room for what the monitor is shown
	waves    []emu.Warp
	shared   []byte // the LDS
	alu      alu
	transfer transfer

	variants         map[variant]*instruction
	arrivals         int // at the barrier
	unfinishedStores int // how many the waves left at the last barrier

	counts               []count // by instruction id
	cycles, memoryCycles uint64
}

// A count says how many waves and threads have run an instruction.
type count struct {
	waves, threads uint64
}

func newExecutor(l *launch) *executor {
	e := &executor{launch: l, shared: emu.NewBytes(l.lds), variants: map[variant]*instruction{}}
	for first := 0; first < l.Block.Volume(); first += int(l.target.Wave) {
		e.waves = append(e.waves, newWave(e, len(e.waves)))
	}
	return e
}

func (e *executor) Start(block *emu.Block) []emu.Warp {
	e.block, e.monitor = block, block.Monitor
	emu.FillJunk(e.shared)
	e.arrivals, e.unfinishedStores = 0, 0
	for _, w := range e.waves {
		w.(*wave).start()
	}
	return e.waves
}

func (p *program) stats(executors []*executor) driver.Stats {
	p.mu.Lock()
	defer p.mu.Unlock()
	stats := driver.Stats{ByOpcode: map[string]uint64{}}
	for _, e := range executors {
		stats.Cycles += e.cycles
		stats.MemoryCycles += e.memoryCycles
		for id, c := range e.counts {
			if c.waves == 0 {
				continue
			}
			stats.WarpInstructions += c.waves
			for _, mnemonic := range p.decoded[id].mnemonics() {
				stats.ThreadInstructions += c.threads
				stats.ByOpcode[mnemonic] += c.threads
			}
		}
	}
	return stats
}
