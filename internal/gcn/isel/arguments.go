package isel

// A kernel's arguments are loaded in few wide loads. That is done at its start, where one wait serves them all,
// unless they would take so many registers that the chip holds fewer waves.

import (
	"math/bits"
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type kernelArguments struct {
	arguments   mir.Arguments
	homes       []ir.Block // by parameter: where it is loaded; empty if that is always the entry
	loadedWords []value
	wanted      []int // by word: how many from there on the block in hand needs as one value
}

// mostLate bounds the parameters of a kernel that loads them late, which costs a search for each block.
const mostLate = 256

// planArguments gives each of many parameters the last block outside loops that dominates its uses.
func (s *Selector) planArguments() {
	f, words := s.f, wordsFor(s.arguments.End)
	isCrowded := 2*words > chip.ScalarBudget(s.target, s.target.WavesPerSIMD)
	if s.out.UsesImplicit {
		words = (s.arguments.Implicit + nearImplicitBytes) / wordBytes
	}
	s.loadedWords, s.wanted = scratch.Zeroed(s.loadedWords, words), scratch.Zeroed(s.wanted, words)
	if !isCrowded || len(f.Params) > mostLate {
		return
	}
	s.homes = scratch.Filled(s.homes, len(f.Params), cfg.None)
	for _, b := range s.shape.Order {
		for _, v := range f.Blocks[b].Insts {
			for i, arg := range f.Args(v) {
				switch {
				case f.Op(arg) != ir.OpParam:
				case f.Op(v) == ir.OpPhi:
					s.needArgument(arg, f.Blocks[b].Preds[i].Block)
				default:
					s.needArgument(arg, b)
				}
			}
		}
	}
}

func (s *Selector) needArgument(param ir.Value, b ir.Block) {
	const longestClimb = 32
	dominators, home := s.f.Dominators(), &s.homes[slices.Index(s.f.Params, param)]
	if *home == cfg.None {
		*home = b
	}
	for climbed := 0; *home != ir.Entry && (!dominators.Dominates(*home, b) || s.f.Loops().Depth(*home) > 0); climbed++ {
		if *home = dominators.Parent(*home); climbed == longestClimb {
			*home = ir.Entry
		}
	}
}

// loadArguments loads the parameters whose home is a block.
func (s *Selector) loadArguments(b ir.Block) {
	f := s.f
	isDue := func(i int) bool { return f.Uses[f.Params[i]] > 0 && (len(s.homes) == 0 || s.homes[i] == b) }
	offsetOf := func(v ir.Value) int { return s.arguments.Offsets[f.ParamIndex(v)] + f.PartOf(v).Offset }
	clear(s.wanted)
	for i, v := range f.Params {
		if isDue(i) && f.ParamOf(v).Attrs&ir.ByValue == 0 {
			s.wantWords(offsetOf(v), f.Type(v).Size())
		}
	}
	for i := 0; i < bits.Len8(s.implicitWords) && b == ir.Entry; i++ {
		s.wanted[s.arguments.Implicit/wordBytes+i] = int(s.implicitWords >> i & 1)
	}
	for first := 0; first < len(s.wanted); {
		first += s.loadArgumentRun(first)
	}
	for i, v := range f.Params {
		switch {
		case !isDue(i):
		case f.ParamOf(v).Attrs&ir.ByValue != 0:
			s.define(v, s.offsetPair(s.given[mir.ArgumentPointer], int64(offsetOf(v))))
		default:
			s.define(v, s.loaded(f.Type(v), s.argumentAt(offsetOf(v), f.Type(v).Size())))
		}
	}
}

// wantWords asks for some bytes, as a pair if they are one.
func (s *Selector) wantWords(at, size int) {
	if size > wordBytes && at%size == 0 {
		s.wanted[at/wordBytes] = 2
		return
	}
	for i := at / wordBytes; i <= (at+size-1)/wordBytes; i++ {
		s.wanted[i] = 1
	}
}

// loadArgumentRun makes the longest load from a word on that is at least half used, and returns its length.
func (s *Selector) loadArgumentRun(first int) int {
	const longest = 16
	sizes := s.wanted[first:]
	if sizes[0] == 0 {
		return 1
	}
	count := 1
	for next, used, covered := 1, 0, 0; next <= min(len(sizes), longest); next++ {
		if sizes[next-1] == 2 && next%2 == 0 { // the pair would not be aligned in the registers
			break
		}
		if used += sizes[next-1]; bits.OnesCount(uint(next)) == 1 && sizes[next-1] != 2 && used > covered && 2*used >= next {
			count, covered = next, used
		}
	}
	var pieces [longest]value
	var storage [longest]int
	pieceSizes := storage[:0]
	for i := 0; i < count; i += max(1, sizes[i]) {
		pieceSizes = append(pieceSizes, max(1, sizes[i]))
	}
	at, words := first, s.scalarWords(s.given[mir.ArgumentPointer], int64(first*wordBytes), count, neverWritten)
	for _, piece := range s.split(pieces[:0], words, pieceSizes...) {
		for i := range int(piece.Size) {
			s.loadedWords[at], at = s.part(piece, i, 1), at+1
		}
	}
	return count
}

func (s *Selector) argumentAt(offset, size int) value {
	if size > wordBytes {
		return s.pair(s.argumentAt(offset, wordBytes), s.argumentAt(offset+wordBytes, wordBytes))
	}
	words, within := s.loadedWords[offset/wordBytes:], offset%wordBytes
	if within+size > wordBytes {
		return s.funnel(words[1], words[0], word(int64(8*within)))
	}
	return s.shiftedBytes(words[0], within)
}
