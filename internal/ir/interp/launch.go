package interp

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
)

type kernel struct {
	module *module
	body   *ir.Func
}

func (k *kernel) Signature() driver.Signature {
	info := k.body.Info()
	s := driver.Signature{Name: k.body.Symbol().Name}
	if info.RequiredBlock != [3]int{} {
		s.RequiredBlock = atLeastOne(info.RequiredBlock)
	}
	if info.MaxBlock != [3]int{} {
		s.MaxBlockThreads = atLeastOne(info.MaxBlock).Volume()
	}
	for i := range info.Params {
		p := &info.Params[i]
		s.Params = append(s.Params, driver.Param{Name: fmt.Sprint("param", i), Kind: paramKind(p), Size: p.Size, Align: p.Align})
	}
	return s
}

func paramKind(p *ir.Param) driver.ParamKind {
	if t := p.Type(); t.IsPointer() && p.Attrs&(ir.ByValue|ir.Aggregate) == 0 {
		switch t.Space() {
		case ir.Global:
			return driver.ParamGlobal
		case ir.Constant:
			return driver.ParamConstant
		case ir.Shared:
			return driver.ParamShared
		}
	}
	return driver.ParamBytes
}

func atLeastOne(d driver.Dim) driver.Dim { return driver.Dim{max(d[0], 1), max(d[1], 1), max(d[2], 1)} }

// exceeds reports whether an extent passes a limit along some axis. A limit of zero is none.
func exceeds(extent, limit driver.Dim) bool {
	for axis := range extent {
		if limit[axis] != 0 && extent[axis] > limit[axis] {
			return true
		}
	}
	return false
}

// A run is one launch of a kernel.
type run struct {
	*module
	driver.Launch
	kernel  *ir.Func
	shared  arena    // of the block that is running
	dynamic uint64   // the address of dynamic shared memory
	locals  []uint64 // by argument: the address of its shared memory
	steps   uint64
	counts  [ir.NumOps]uint64
	scratch ir.Func // for folding

	// writers has the thread that first stored to each byte since a barrier, if the device refuses races.
	writers map[*byte]*thread
}

func (k *kernel) Launch(ctx context.Context, launch driver.Launch) (_ driver.Stats, err error) {
	k.module.device.mu.Lock()
	defer k.module.device.mu.Unlock()
	defer diag.Catch(&err)
	if err := k.check(launch); err != nil {
		return driver.Stats{}, err
	}
	r := &run{module: k.module, Launch: launch, kernel: k.body}
	if r.device.RefusesRaces {
		r.writers = map[*byte]*thread{}
	}
	r.layOutShared()
	for block := range launch.Grid.Volume() {
		if err := r.runBlock(ctx, launch.Grid.Point(block)); err != nil {
			return driver.Stats{}, err
		}
	}
	stats := driver.Stats{ThreadInstructions: r.steps, ByOpcode: map[string]uint64{}}
	for op, count := range r.counts {
		if count > 0 {
			stats.ByOpcode[ir.Op(op).String()] = count
		}
	}
	return stats, nil
}

func (k *kernel) check(launch driver.Launch) error {
	s := k.Signature()
	limit := cmp.Or(s.MaxBlockThreads, maxBlockThreads)
	switch grid, block := launch.Grid, launch.Block; {
	case k.module.closed:
		return fmt.Errorf("the module of kernel %s is closed", s.Name)
	case grid != atLeastOne(grid) || block != atLeastOne(block):
		return fmt.Errorf("a grid of %v blocks of %v threads is empty", grid, block)
	case slices.Max(block[:]) > limit || block.Volume() > limit || block != cmp.Or(s.RequiredBlock, block):
		return fmt.Errorf("kernel %s cannot run in blocks of %v threads", s.Name, block)
	case exceeds(grid, k.body.Info().MaxGrid):
		return fmt.Errorf("kernel %s cannot run in a grid of %v blocks", s.Name, grid)
	case len(launch.Args) != len(s.Params):
		return fmt.Errorf("kernel %s takes %d arguments, not %d", s.Name, len(s.Params), len(launch.Args))
	}
	for i, p := range s.Params {
		if size := len(launch.Args[i].Bytes); p.Kind != driver.ParamShared && size < p.Size {
			return fmt.Errorf("argument %d of kernel %s takes %d bytes, not %d", i, s.Name, p.Size, size)
		}
		if most := k.body.Info().Params[i].Max; most != 0 && decode(launch.Args[i].Bytes[:p.Size]) > most {
			return fmt.Errorf("argument %d of kernel %s must not exceed %d", i, s.Name, most)
		}
	}
	return nil
}

func (r *run) layOutShared() {
	for _, variable := range r.module.shared {
		r.shared = append(r.shared, &region{base: variable.base, data: slices.Clone(variable.data)})
	}
	add := func(size int) uint64 {
		added := r.shared.add(size, r.module.dynamic, windowSize)
		if added == nil {
			r.kernel.Failf(0, "there is no room for %d bytes of shared memory", size)
		}
		return added.base
	}
	r.dynamic = add(r.Shared)
	for _, arg := range r.Args {
		r.locals = append(r.locals, add(arg.Shared))
	}
}

// runBlock gives the threads of a block turns, so that one can wait for another in a loop. A barrier
// opens when every thread has reached one or ended.
func (r *run) runBlock(ctx context.Context, block driver.Dim) error {
	for _, variable := range r.shared {
		fill(variable.data, byte(r.device.undefined()))
	}
	var threads []*thread
	for number := range r.Block.Volume() {
		threads = append(threads, r.newThread(block, number))
	}
	for running := slices.Clone(threads); len(running) > 0; {
		if err := ctx.Err(); err != nil {
			return err
		}
		if r.device.Contrary {
			slices.Reverse(running)
		}
		running = slices.DeleteFunc(running, func(t *thread) bool {
			t.state = t.takeTurn()
			return t.state != runnable
		})
		if len(running) == 0 {
			running = release(threads)
			clear(r.writers)
		}
	}
	return nil
}

// release returns the threads that can go on, now that all are waiting or have ended.
func release(threads []*thread) []*thread {
	if released := exchange(threads); len(released) > 0 {
		return released
	}
	waiting := slices.DeleteFunc(slices.Clone(threads), func(t *thread) bool { return t.state == ended })
	for _, t := range waiting {
		if t.state == atExchange {
			t.faultf("some lanes of a warp wait for others, which wait at a barrier")
		}
	}
	return waiting
}

func (r *run) newThread(block driver.Dim, number int) *thread {
	t, index := &thread{run: r}, r.Block.Point(number)
	for axis := range ir.Special(len(block)) {
		t.specials[ir.ThreadX+axis] = uint64(index[axis])
		t.specials[ir.BlockX+axis] = uint64(block[axis])
		t.specials[ir.BlockSizeX+axis] = uint64(r.Block[axis])
		t.specials[ir.GridSizeX+axis] = uint64(r.Grid[axis])
	}
	warpSize := uint64(r.device.warpSize())
	t.specials[ir.Lane], t.specials[ir.WarpSize] = uint64(number)%warpSize, warpSize
	if r.device.Contrary {
		t.stack.add(0, 1, windowSize)
	}
	t.push(r.kernel)
	var parts []uint64
	for i, arg := range r.Args {
		switch param := &r.kernel.Info().Params[i]; {
		case param.Attrs&ir.ByValue != 0:
			parts = append(parts, t.ownCopy(param, arg.Bytes))
		case paramKind(param) == driver.ParamShared:
			parts = append(parts, r.locals[i])
		default:
			for _, part := range param.Parts {
				parts = append(parts, decode(arg.Bytes[part.Offset:])&part.Type.Mask())
			}
		}
	}
	t.setParams(parts)
	return t
}
