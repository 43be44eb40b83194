package isel

// A few values never change during a launch: its sizes, and the resources for a kernel's buffers. They are built
// once, in the entry block, where one wait serves all the loads.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// mostEarly bounds those values, since they hold their registers from the start.
const mostEarly = 10

type earlyValues struct {
	early []memo
	// The values from firstGiven up to endOfGiven are what a kernel is given, or loads from its arguments at once.
	// The phis of all blocks come before them.
	firstGiven, endOfGiven mir.Value
}

// isGiven reports whether the entry block of a kernel has a value from the start.
func (s *Selector) isGiven(v value) bool { return s.firstGiven <= v.id && v.id < s.endOfGiven }

// deriveEarly is like derive, for a value that isGiven. What build makes must depend on nothing else.
func (s *Selector) deriveEarly(from value, how int64, build func() value) value {
	for _, m := range s.early {
		if m.from == from && m.how == how {
			return m.result
		}
	}
	if len(s.early) == mostEarly {
		return s.derive(from, how, build)
	}
	current, known := s.current, len(s.out.Blocks[0].Insts)
	s.current = 0
	result := build()
	if s.current, s.early = current, append(s.early, memo{from: from, how: how, result: result}); current != 0 {
		s.passTerminator(s.out.Blocks[0].Insts, known)
	}
	return result
}

// passTerminator moves the instructions from an index on before the terminator there, and what that is glued to.
func (s *Selector) passTerminator(insts []mir.InstID, added int) {
	first := added - 1
	for s.out.Insts[insts[first]].Glued {
		first--
	}
	slices.Reverse(insts[first:added])
	slices.Reverse(insts[added:])
	slices.Reverse(insts[first:])
}

// launchWords loads some words of the dispatch packet or of the implicit arguments.
func (s *Selector) launchWords(p value, offset int64, count int) value {
	const longest, reach = 4, 1 << 10 // beyond which the address would take instructions of its own
	build := func() value { return s.scalarWords(p, offset, count, neverWritten) }
	if !s.isGiven(p) || count > longest || offset < 0 || offset >= reach || offset%wordBytes != 0 {
		return build()
	}
	if first := int(offset / wordBytes); p == s.given[mir.ArgumentPointer] && first+count <= len(s.loadedWords) {
		if words := s.loadedWords[first:][:count]; !slices.ContainsFunc(words, func(v value) bool { return !s.isGiven(v) }) {
			if count == 1 {
				return words[0]
			}
			return s.join(mir.Scalar, words...)
		}
	}
	return s.deriveEarly(p, toWords+offset+int64(count-1), build)
}
