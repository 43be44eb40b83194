package r600

// The layout of a function's private and shared memory.

import (
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/kernarg"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A region is private memory with addresses of its own. Its words are one channel of consecutive GPRs, or
// channel X of consecutive scratch elements, since neither kind can be indexed by channel.
type region struct {
	first, words int
	channel      isa.Chan
	inScratch    bool
}

type frame struct {
	regions        []region // by slot
	addresses      []int    // by slot, within its region
	pool           region
	variables      map[ir.SymbolID]int
	sharedBytes    int
	referenceIndex map[reference]uint32 // in the program's list
}

// layOutMemory gives the slots and the shared variables that are used their addresses.
func (s *selector) layOutMemory(rowLimit int) {
	const dynamicAlign = 16
	f := s.f
	s.regions, s.pool, s.sharedBytes = scratch.Zeroed(s.regions, len(f.Slots)), region{}, 0
	if s.lowered.exchanges {
		s.sharedBytes = wordBytes * arith.RoundUp(kernarg.MaxThreads(f.Info(), isa.MaxGroupThreads), s.chip.WaveSize)
	}
	s.addresses = scratch.Filled(s.addresses, len(f.Slots), -1)
	s.variables, s.referenceIndex = map[ir.SymbolID]int{}, map[reference]uint32{}
	usesDynamic := false
	for v, uses := range f.Uses {
		switch in := &f.Insts[v]; {
		case uses == 0:
		case in.Op == ir.OpSlot && s.addresses[in.Imm] < 0:
			s.placeSlot(int(in.Imm), rowLimit)
		case in.Op == ir.OpSymbol && in.Type.Space() == ir.Shared:
			usesDynamic = !s.placeShared(in.Symbol()) || usesDynamic
		}
	}
	if s.placeRegion(&s.pool, rowLimit); usesDynamic {
		s.sharedBytes = arith.RoundUp(s.sharedBytes, dynamicAlign)
	}
	if s.sharedBytes > isa.MaxLDSBytes {
		f.Failf(0, "%s needs %d bytes of shared memory, and %s has %d", f.Symbol().Name, s.sharedBytes, s.chip.Name, isa.MaxLDSBytes)
	}
}

func (s *selector) placeSlot(number, rowLimit int) {
	slot := s.f.Slots[number]
	words := arith.CeilDiv(max(slot.Size, 1), wordBytes)
	if !s.lowered.isPooled[number] {
		s.addresses[number], s.regions[number].words = 0, words
		s.placeRegion(&s.regions[number], rowLimit)
		return
	}
	// No slot has the address of a null pointer.
	s.addresses[number] = arith.RoundUp(max(s.pool.words*wordBytes, 1), max(slot.Align, wordBytes))
	s.pool.words = s.addresses[number]/wordBytes + words
}

// placeRegion takes the emptiest channel, if the array then ends within the limit.
func (s *selector) placeRegion(r *region, rowLimit int) {
	for channel := range isa.Chan(channels) {
		if s.arrayRows[channel] <= s.arrayRows[r.channel] {
			r.channel = channel
		}
	}
	rows := &s.arrayRows[r.channel]
	if r.inScratch = s.firstArrayRow+*rows+r.words > rowLimit; r.inScratch {
		r.first = s.scratchElements
		s.scratchElements += r.words
	} else {
		r.first = s.firstArrayRow + *rows
		*rows += r.words
	}
}

// placeShared reports whether a variable is static. The others start where those end.
func (s *selector) placeShared(id ir.SymbolID) (isStatic bool) {
	symbol := &s.f.Module.Symbols[id]
	if _, isPlaced := s.variables[id]; !isPlaced && symbol.Linkage != ir.Imported {
		s.variables[id] = arith.RoundUp(s.sharedBytes, max(symbol.Var.Align, 1))
		s.sharedBytes = s.variables[id] + symbol.Var.Size
	}
	return symbol.Linkage != ir.Imported
}

func (s *selector) regionOf(access ir.Value) *region {
	if home := s.lowered.homeOf(access); home >= firstSlot && !s.lowered.isPooled[home-firstSlot] {
		return &s.regions[home-firstSlot]
	}
	return &s.pool
}

// addressOf returns the address of a symbol.
func (s *selector) addressOf(id ir.SymbolID) value {
	symbol := &s.f.Module.Symbols[id]
	if symbol.IsShared() {
		if address, isStatic := s.variables[id]; isStatic {
			return constant(int64(address))
		}
		return constant(int64(s.sharedBytes))
	}
	if reason := whyNoData(symbol); reason != "" {
		s.failf("%s does not support this: %s", s.chip.Name, reason)
	}
	return s.refer(reference{id, dataTag})
}
