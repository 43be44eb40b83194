package ptx

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/emu"
)

// A warp's live lanes are divided among paths. The path that is furthest behind runs one block at
// a time, and paths that come to the same place merge.
//
// That alone would let a lane spin for ever on a lock whose holder is ahead of it. So going round
// a loop uses up patience, quickly if the loop polls memory, and a path that has run out yields:
// it runs again only after all other paths and warps have had their turn.
const (
	fullPatience = 1 << 20
	pollingCost  = fullPatience / 8
	watchedCost  = fullPatience / 4096 // a monitor looks for endless loops between turns
)

// A path is a set of lanes that are about to run the same block in the same frame.
type path struct {
	lanes   mask
	frame   *frame
	block   *block
	rank    int
	yielded bool
}

// behind reports whether p should run before q. A callee is behind its caller.
func (p *path) behind(q *path) bool {
	switch {
	case p.yielded != q.yielded:
		return q.yielded
	case p.frame.depth != q.frame.depth:
		return p.frame.depth > q.frame.depth
	}
	return p.rank < q.rank
}

type warp struct {
	*executor
	banks [bankCount][]vector

	running path         // its lanes are those that nothing has diverted yet
	current *instruction // the last one that had an effect
	ready   []path
	parked  []parking

	index    int
	started  bool
	live     mask
	patience int
	polled   bool   // whether a lane has looked for another thread's store in this turn of a loop
	clock    uint64 // instructions run

	stacks    [warpSize][]byte         // local memory
	pointers  [warpSize]unsafe.Pointer // where the current instruction's accesses lie
	offered   vector                   // the values that parked lanes bring to a collective
	fragments []vector                 // likewise, to a matrix instruction
	copies    [warpSize]copyQueue
}

func newWarp(e *executor, index int) *warp {
	w := &warp{executor: e, index: index}
	w.banks[constantBank] = e.module.literals
	w.banks[specialBank] = make([]vector, len(e.module.specials))
	w.refreshSpecials(perLaunch)
	return w
}

func (w *warp) at(o operand) *vector { return &w.banks[o.bank%bankCount][o.index] }

// start puts the warp at the kernel's entry. Doing that only when it first runs lets warps that
// never wait for each other use the same frame, while it is in the host's cache.
func (w *warp) start() {
	threads := min(w.Block.Volume()-w.index*warpSize, warpSize)
	w.started, w.live, w.patience = true, allLanes>>(warpSize-threads), fullPatience
	w.ready, w.parked = w.ready[:0], w.parked[:0]
	for i := range w.stacks {
		w.stacks[i] = w.stacks[i][:0]
		w.copies[i] = copyQueue{pending: w.copies[i].pending[:0]}
	}
	w.refreshSpecials(perBlock)
	w.enter(w.function, w.live, nil)
}

// Run implements emu.Warp.
func (w *warp) Run() (state emu.State, err error) {
	defer diag.Catch(&err)
	if !w.started {
		w.start()
	}
	for len(w.ready) > 0 {
		if w.block.Stopped() {
			return state, emu.ErrStopped
		}
		if !w.pick() {
			return emu.Yielded, nil
		}
		w.runBlock()
	}
	if w.live != 0 {
		return emu.Blocked, nil
	}
	return emu.Exited, nil
}

// pick makes a ready path the running one, unless they have all yielded.
func (w *warp) pick() bool {
	best := 0
	for i := 1; i < len(w.ready); i++ {
		if w.ready[i].behind(&w.ready[best]) {
			best = i
		}
	}
	if w.ready[best].yielded {
		for i := range w.ready {
			w.ready[i].yielded = false
		}
		return false
	}
	last := len(w.ready) - 1
	w.switchTo(w.ready[best])
	w.ready[best] = w.ready[last]
	w.ready = w.ready[:last]
	return true
}

func (w *warp) switchTo(p path) {
	w.running = p
	w.banks[registerBank], w.banks[temporaryBank] = p.frame.registers, p.frame.temporaries
}

func (w *warp) runBlock() {
	b, active := w.running.block, w.running.lanes
	count := &w.counts[b.id]
	count.warps++
	count.threads += uint64(active.count())
	w.clock += uint64(len(b.code))
	if b.readsClock {
		w.refreshSpecials(perRead)
	}
	for i := range b.code {
		in, m := &b.code[i], active
		if in.guarded {
			if m &= w.at(in.guard).truths() ^ in.guardFlip; m == 0 {
				continue
			}
		}
		for j := range in.steps {
			s := &in.steps[j]
			s.op(m, w.at(s.d), w.at(s.a), w.at(s.b), w.at(s.c))
		}
		if in.effect != nil {
			w.current = in
			in.effect(w, m)
		}
	}
	if w.running.lanes != 0 {
		w.branch(w.running.lanes, b.next)
	}
	if len(w.parked) > 0 {
		w.wake()
	}
}

// branch sends some of the running lanes to a block.
func (w *warp) branch(m mask, to *block) {
	w.running.lanes &^= m
	w.follow(m, w.running.frame, w.running.block, to)
}

// follow makes lanes ready at the far end of an edge.
func (w *warp) follow(m mask, f *frame, from, to *block) {
	p := path{lanes: m, frame: f, block: to, rank: to.rank}
	if to.rank <= from.rank {
		p.rank, p.yielded = to.repeatRank, w.losePatience()
	}
	w.schedule(p)
}

// losePatience accounts for a turn of a loop, and reports whether it is time to yield.
func (w *warp) losePatience() bool {
	w.patience -= pick(w.monitor == nil, 1, watchedCost)
	if w.polled {
		w.patience -= pollingCost
		w.polled = false
	}
	if w.patience > 0 {
		return false
	}
	w.patience = fullPatience
	return true
}

func (w *warp) schedule(p path) {
	for i := range w.ready {
		if q := &w.ready[i]; q.block == p.block && q.frame == p.frame && q.rank == p.rank {
			q.lanes |= p.lanes
			q.yielded = q.yielded || p.yielded
			return
		}
	}
	w.ready = append(w.ready, p)
}

// A parking is a path that waits for other lanes at the last instruction of its block.
type parking struct {
	path
	collective *collective // what it waits to do; nil at a barrier
	members    mask        // whom a collective waits for

	barrier *barrier
	arrival emu.Arrival
}

func (p *parking) instruction() *instruction { return &p.block.code[len(p.block.code)-1] }

// park makes some of the running lanes wait.
func (w *warp) park(m mask, p parking) {
	w.running.lanes &^= m
	p.path = path{lanes: m, frame: w.running.frame, block: w.running.block}
	w.parked = append(w.parked, p)
}

// unpark lets the lanes of m go on, once finish has given each of their paths its results.
func (w *warp) unpark(m mask, finish func(*parking)) {
	for i := range w.parked {
		if p := &w.parked[i]; p.lanes&m != 0 {
			w.switchTo(p.path)
			w.current = p.instruction()
			finish(p)
			w.branch(p.lanes, p.block.next)
		}
	}
	w.parked = slices.DeleteFunc(w.parked, func(p parking) bool { return p.lanes&m != 0 })
}

// wake completes whatever the parked lanes no longer have to wait for.
func (w *warp) wake() {
	for w.completeCollective() {
	}
	if len(w.ready) == 0 {
		w.arriveAtBarrier()
	}
}

// Deadlock implements emu.Warp.
func (w *warp) Deadlock() error {
	p := &w.parked[0]
	what := fmt.Sprintf("deadlock: not all threads can reach barrier %d", p.arrival.Barrier)
	if p.collective != nil {
		what = fmt.Sprintf("deadlock: lanes %#08x can never join", p.members&w.live&^w.team(p))
	}
	return w.errorAt(p.instruction(), p.lanes.first(), what)
}

func (w *warp) errorAt(in *instruction, lane int, message string) error {
	if w.monitor != nil {
		w.monitor.Blame(w.index, lane, in.site(), message)
	}
	inCode := in.pos.Errorf(w.module.file, "%s: %s (%s)", in.opcode, message, w.block.Describe(w.index*warpSize+lane))
	return inCode.From(w.module.lines.SourceOf(in.pos))
}

// fault ends the launch with an error in one lane of the current instruction.
func (w *warp) fault(lane int, format string, args ...any) {
	diag.Abort(w.errorAt(w.current, lane, fmt.Sprintf(format, args...)))
}
