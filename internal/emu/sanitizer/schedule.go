package sanitizer

// This file runs the blocks of a launch in turn, and finds out when they can never end.
//
// One block is resident at a time, unless it seems to wait for later ones. Runs are deterministic, so a state that
// comes again is a deadlock. Brent's algorithm finds that, on fingerprints of the warps and of memory.

import (
	"errors"
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
)

const (
	roundsPerSample = 8
	// stallRounds is how long blocks spin before others join them, if their state does not repeat.
	stallRounds = 1024
)

var (
	errReported = errors.New("the launch cannot go on")
	errTooLong  = errors.New("the trial takes too long")
)

// A block is an emu.Monitor. It serves one block of the grid after another.
type block struct {
	*run
	emulated *emu.Block
	blockState
}

type blockState struct {
	number  int64
	members []warp
	shared  map[uint64]*shadow
	recent  [emu.Private]*shadow // by space

	// The instruction that has been issued.
	current *warp
	site    siteID
	op      emu.Operation

	arrived      [emu.Barriers]*clock
	exited       *clock
	meeting, met meeting // the present one, and the last

	fault   side
	message string // of the fault
}

func (b *block) begin(number int64) {
	for _, s := range b.shared {
		b.records -= len(s.history.records)
	}
	started := b.emulated.Begin(number)
	b.warp, b.warps = started[0].(emu.Observable), len(started)
	b.lanes, b.lockstep = b.warp.Shape()
	members := b.members
	if members == nil {
		members = make([]warp, b.warps)
		for i := range members {
			members[i].threads = make([]thread, b.lanes)
			if !b.lockstep { // in lockstep, code can switch on lanes that have no thread
				members[i].threads = members[i].threads[:min(b.lanes, b.request.Block.Volume()-i*b.lanes)]
			}
		}
	}
	for i := range members {
		inGrid := uint32(number)*uint32(b.warps) + uint32(i)
		members[i] = warp{Observable: started[i].(emu.Observable), number: inGrid, threads: members[i].threads}
		for lane := range members[i].threads {
			t := &members[i].threads[lane]
			*t = thread{undefined: t.undefined[:0]}
		}
	}
	b.blockState = blockState{number: number, members: members, shared: map[uint64]*shadow{}}
}

type scheduler struct {
	*run
	newBlock       func(emu.Monitor) *emu.Block
	next, blocks   int64
	resident, idle []*block
	progress
}

// progress describes the time since a block began or ended.
type progress struct {
	quiet, spins int // rounds, and those in which a warp yielded
	samples      int
	// The fingerprints at the last sample whose number is a power of two. Memory's waits until the warps' has come again.
	ofWarps, ofMemory uint64
}

// schedule is an emu.Supervisor.
func (r *run) schedule(newBlock func(emu.Monitor) *emu.Block) error {
	s := scheduler{run: r, newBlock: newBlock, blocks: int64(r.request.Grid.Volume())}
	for len(s.resident) > 0 || s.admit() {
		spinning, err := s.round()
		if err != nil {
			return err
		}
		if s.quiet++; spinning {
			s.spins++
		}
		switch {
		case s.quiet%roundsPerSample == 0 && s.repeats():
			if !s.admit() {
				return s.reportSpinning()
			}
		case spinning && s.spins%stallRounds == 0:
			s.admit()
		}
	}
	return nil
}

// admit doubles the resident blocks, and reports whether there was any to add.
func (s *scheduler) admit() bool {
	count := min(int64(max(len(s.resident), 1)), int64(emu.MaxResidentBlocks-len(s.resident)), s.blocks-s.next)
	for range count {
		var b *block
		if last := len(s.idle) - 1; last >= 0 {
			b, s.idle = s.idle[last], s.idle[:last]
		} else {
			b = &block{run: s.run}
			b.emulated = s.newBlock(b)
		}
		b.begin(s.next)
		s.next, s.resident, s.progress = s.next+1, append(s.resident, b), progress{}
	}
	return count > 0
}

func (s *scheduler) round() (spinning bool, err error) {
	for _, b := range s.resident {
		yielded, err := b.emulated.Round()
		if err != nil {
			return false, b.classify(err)
		}
		spinning = spinning || yielded
	}
	s.resident = slices.DeleteFunc(s.resident, func(b *block) bool {
		if b.emulated.Done() {
			s.idle, s.progress = append(s.idle, b), progress{}
		}
		return b.emulated.Done()
	})
	switch s.rounds++; {
	case s.trial != nil && s.rounds > s.trial.maxRounds:
		return false, errTooLong
	case s.records > MaxRecords:
		return false, fmt.Errorf("%w: the sanitizer remembers at most %d accesses in one launch", driver.ErrOutOfMemory, MaxRecords)
	}
	return spinning, nil
}

// repeats takes a sample of the state, and reports whether it has been the same before.
func (s *scheduler) repeats() bool {
	var h maphash.Hash
	h.SetSeed(s.seed)
	for _, b := range s.resident {
		for i := range b.members {
			if maphash.WriteComparable(&h, b.emulated.State(i)); b.emulated.State(i) != emu.Exited {
				b.members[i].Fingerprint(&h)
			}
		}
	}
	s.samples++
	switch ofWarps := h.Sum64(); {
	case ofWarps == s.ofWarps && s.ofMemory == 0:
		s.ofMemory = s.digestMemory()
	case ofWarps == s.ofWarps && s.ofMemory == s.digestMemory():
		return true
	case s.samples&(s.samples-1) == 0:
		s.ofWarps, s.ofMemory = ofWarps, 0
	}
	return false
}

// digestMemory is never zero.
func (s *scheduler) digestMemory() uint64 {
	sum := s.digestGlobals(func(data []byte) []byte { return data })
	for _, b := range s.resident {
		for _, shared := range b.shared {
			sum += maphash.Comparable(s.seed, [...]uint64{uint64(b.number), shared.Base, maphash.Bytes(s.seed, shared.Data)})
		}
	}
	return sum | 1
}

func (s *scheduler) reportSpinning() error {
	message := "a loop can never end, since no thread will change what it reads"
	if s.next < s.blocks {
		message += fmt.Sprintf(", and no more than %d blocks run at a time", emu.MaxResidentBlocks)
	}
	sides := stuck(nil, s.resident, emu.Yielded, loops)
	s.add(Deadlock, message, stuck(sides, s.resident, emu.Blocked, waits)...)
	return errReported
}

// stuck appends a thread for each place at which warps in some state have stopped.
func stuck(sides []side, blocks []*block, state emu.State, doing action) []side {
	const maxSides = 8
	for _, b := range blocks {
		for i := range b.members {
			if b.emulated.State(i) != state || len(sides) == maxSides {
				continue
			}
			site, lane := b.members[i].Position()
			if id := b.siteID(site); !slices.ContainsFunc(sides, func(s side) bool { return s.site == id }) {
				sides = append(sides, side{id, b.members[i].number, uint8(lane), doing})
			}
		}
	}
	return sides
}
