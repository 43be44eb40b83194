package pack

// Seats predict where allocation will put words without copying them: in the first tuple that they are taken
// from or put into, and with the phi that they feed. A wrong prediction costs a copy, and nothing worse.

import (
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A seat is a register of an imagined file, in which 2n and 2n+1 are a pair.
type seat int32

const noSeat seat = 0

type word struct {
	seat seat
	phi  mir.Value // whose seat it shares, or NoValue
	pair mir.Value // the packed result that it is half of, or NoValue
}

type seating struct {
	values []mir.ValueInfo
	words  []word // by Value
	next   seat
	taken  []*seat // since begin
}

func (s *seating) startSeating(f *mir.Func) {
	s.values, s.words, s.next = f.Values, scratch.Zeroed(s.words, len(f.Values)), 2
	for b := range f.Blocks {
		for _, id := range f.Blocks[b].Insts {
			if f.Insts[id].Kind != mir.Phi {
				break
			}
			s.notePhi(f.List(f.Insts[id].Defs)[0].Value, f.List(f.Insts[id].Uses))
		}
	}
	for b := range f.Blocks {
		for _, id := range f.Blocks[b].Insts {
			switch in := &f.Insts[id]; in.Kind {
			case mir.Join:
				if f.List(in.Defs)[0].Reg.IsVector() {
					s.seatRow(f.List(in.Uses), mir.Vector)
				}
			case mir.Split:
				s.seatRow(f.List(in.Defs), f.Values[f.List(in.Uses)[0].Value].Bank)
			}
		}
	}
}

func (s *seating) notePhi(phi mir.Value, uses []mir.Operand) {
	if s.words[phi].phi == mir.NoValue {
		s.words[phi].phi = phi
	}
	for _, use := range uses {
		if w := &s.words[use.Value]; w.phi == mir.NoValue {
			w.phi = s.words[phi].phi
		}
	}
}

// seatRow seats the words of a tuple, unless they have seats.
func (s *seating) seatRow(row []mir.Operand, bank mir.Bank) {
	if len(row) == 1 {
		return
	}
	for _, o := range row {
		if s.isWord(o) && s.values[o.Value].Bank == bank && *s.seatOf(o.Value) == noSeat {
			*s.seatOf(o.Value) = s.next
		}
		s.next += seat(max(o.Size, 1))
	}
	s.next += s.next % 2
}

func (s *seating) isWord(o mir.Operand) bool { return s.values[o.Value].Size == 1 }

func (s *seating) seatOf(v mir.Value) *seat {
	if phi := s.words[v].phi; phi != mir.NoValue {
		v = phi
	}
	return &s.words[v].seat
}

func (s *seating) isUpper(v mir.Value) bool { return *s.seatOf(v)%2 == 1 }

// seatTogether reports whether two words are a pair, or have been made one. Scalars must be one already.
func (s *seating) seatTogether(x, y mir.Operand) bool {
	if !s.isWord(x) || !s.isWord(y) || x.Reg != y.Reg {
		return false
	}
	low, high := s.seatOf(x.Value), s.seatOf(y.Value)
	if *low != noSeat || *high != noSeat || low == high || !x.Reg.IsVector() {
		return *low^1 == *high
	}
	*low, *high, s.next, s.taken = s.next, s.next+1, s.next+2, append(s.taken, low, high)
	return true
}

// begin starts a trial, whose seats undo gives back.
func (s *seating) begin() { s.taken = s.taken[:0] }

func (s *seating) undo() {
	for _, taken := range s.taken {
		*taken = noSeat
	}
}
