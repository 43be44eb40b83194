package isel

// The scalar cache does not see stores, so it can serve a load only while global memory is as the launch found it.
// That ends at the first write or, since another wave may be further on, where waves first meet at a barrier or a fence.
// Meetings reveal nothing, though, if every path goes through all of them before it writes.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// A moment orders the instructions of a function: by the position of the block, and then by the index in it.
type moment int64

const never moment = math.MaxInt64

func momentOf(position, index int) moment { return moment(position)<<wordBits + moment(index) }

type writes struct {
	firstWrite, firstMeeting moment
	lastMeeting              ir.Block
	meetingsReveal           bool
}

// firstChange returns the moment from which global memory may read differently.
func (w *writes) firstChange() moment {
	if w.meetingsReveal {
		return min(w.firstWrite, w.firstMeeting)
	}
	return w.firstWrite
}

func (s *Selector) noteWrite(b ir.Block) {
	s.firstWrite = min(s.firstWrite, s.earliest(b))
	s.meetingsReveal = s.meetingsReveal || !s.followsMeetings(b)
}

// noteUnknown takes in what may both write and meet.
func (s *Selector) noteUnknown(b ir.Block) {
	s.noteWrite(b)
	s.meetingsReveal = true
}

func (s *Selector) noteMeeting(b ir.Block) {
	s.meetingsReveal = s.meetingsReveal || s.firstWrite != never || s.f.Loops().Depth(b) > 0 || !s.followsMeetings(b)
	s.firstMeeting, s.lastMeeting = min(s.firstMeeting, s.earliest(b)), b
}

func (s *Selector) followsMeetings(b ir.Block) bool {
	return s.lastMeeting == ir.Entry || s.f.Dominators().Dominates(s.lastMeeting, b)
}

// earliest returns the first moment that can come after the instruction in hand, which is in block b.
func (s *Selector) earliest(b ir.Block) moment {
	if loops := s.f.Loops(); loops.Depth(b) > 0 {
		return momentOf(s.divergence.Position(outermost(loops, b)), 0)
	}
	return s.now
}
