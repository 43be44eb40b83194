package isel

import (
	"strings"
	"sync"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/kernarg"
	"github.com/heddle-gpu/heddle/internal/legal"
)

// A Module is what selection knows of a whole module. Many workers can share it.
type Module struct {
	Target chip.Target
	Mesa   bool // kernels get their arguments as Mesa passes them
	Legal  legal.Table

	source         *ir.Module
	intrinsics     []*intrinsic // by symbol
	hasDescriptors bool         // some of those take one
	largestBlock   int          // that can run a function other than a kernel
	// shared places the variables that functions other than kernels use, once placeShared has run.
	// That reads their bodies, so it is put off until some call turns out to survive inlining.
	placeShared func() error
	shared      map[ir.SymbolID]int
	sharedEnds  map[owner]int
}

// NewModule prepares for the selection of a module's functions. If it isWhole, only its own kernels run them.
func NewModule(source *ir.Module, target chip.Target, mesa, isWhole bool) *Module {
	m := &Module{Target: target, Mesa: mesa, source: source, intrinsics: make([]*intrinsic, len(source.Symbols))}
	m.describeLegality()
	hasShared := false
	for id := range source.Symbols {
		symbol := &source.Symbols[id]
		if row := findIntrinsic(symbol, target.Set); row != nil {
			m.intrinsics[id], m.hasDescriptors = row, m.hasDescriptors || strings.ContainsRune(row.args, roleResource)
		}
		if hasShared = hasShared || symbol.IsShared(); symbol.IsKernel() {
			m.largestBlock = max(m.largestBlock, kernarg.MaxThreads(symbol.Func, chip.MaxThreads))
		}
	}
	if !isWhole || m.largestBlock == 0 {
		m.largestBlock = chip.MaxThreads
	}
	if hasShared {
		m.placeShared = sync.OnceValue(m.placeSharedVariables)
	}
	return m
}

func (s *Selector) isUniform(id ir.SymbolID) bool {
	known := s.module.intrinsics[id]
	return known != nil && known.isUniform
}
