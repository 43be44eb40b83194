// Package variant specializes a stored Go kernel to what is known of a launch. Go's 64-bit indices
// and its checks are only cheap once the optimizer has such facts.
//
// Two things hold for every launch. A slice's capacity is its length, and a grid has at most
// MaxGridYZ blocks along Y and along Z.
package variant

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/stored"
)

// MaxGridYZ is the most blocks that a grid has along Y, and along Z.
const MaxGridYZ = math.MaxUint16

// Module returns the kernel's module under the given facts, and leaves the kernel as it is.
//
// The entry takes the kernel's parameters and the address of the record. If the kernel uses dynamic
// shared memory, it then takes the size of that as an I32, a multiple of SharedAlign.
func Module(k *stored.Kernel, facts Facts) *ir.Module {
	m := *k.Module
	m.Symbols = slices.Clone(m.Symbols)
	entry := *m.Symbols[k.Entry].Func
	m.Symbols[k.Entry].Func = &entry

	entry.Params = slices.Clone(entry.Params)
	entry.RequiredBlock = facts.Block
	entry.MaxGrid = [3]int{facts.smallGrid(), MaxGridYZ, MaxGridYZ}
	if facts.LargeGrid {
		entry.MaxGrid[0] = math.MaxInt32
	}
	if facts.LargeBlock {
		entry.MaxThreads, entry.MaxRegisters = largestBlock, blockRegisters/largestBlock
	} else if facts.Block[0] == 0 {
		entry.MaxThreads = smallBlock
	}
	for i := range k.Params {
		annotate(&entry.Params[i], &k.Params[i], &facts, i)
	}

	body := new(ir.Func)
	body.CopyFrom(entry.Body)
	body.Module, entry.Body = &m, body
	substitute(body, k, facts.Constants)
	if k.DynamicShared {
		clearDynamicShared(body)
	}
	body.Sweep()
	return withOwnBodies(&m)
}

// withOwnBodies makes the bodies that m shares with the stored module refer to m once loaded.
func withOwnBodies(m *ir.Module) *ir.Module {
	shared := m.Loader()
	m.NewLoader = func() ir.Loader { return adopter{shared, m} }
	return m
}

type adopter struct {
	bodies ir.Loader
	module *ir.Module
}

func (a adopter) Load(id ir.SymbolID, f *ir.Func) error {
	err := a.bodies.Load(id, f)
	f.Module = a.module
	return err
}

func annotate(p *ir.Param, source *stored.Param, facts *Facts, index int) {
	if isCount(source.Role) && facts.Wide&wideBit(index) == 0 {
		p.Max = math.MaxInt32
	}
	if source.Role != stored.SliceData && source.Role != stored.BufferData {
		return
	}
	if !facts.Unaligned {
		p.PointeeAlign = max(p.PointeeAlign, Align)
	}
	if !facts.Overlapping {
		p.Attrs |= ir.NoAlias
		if !source.Written {
			p.Attrs |= ir.ReadOnly
		}
	}
}

// substitute puts constants in place of their parameters, and lengths in place of capacities.
func substitute(f *ir.Func, k *stored.Kernel, constants []byte) {
	replacements := slices.Clone(f.Params)
	for i, param := range k.Params {
		switch {
		case param.Role == stored.SliceCap:
			replacements[i] = f.Params[i-1]
		case param.Constant && len(constants) > 0:
			var bits [8]byte
			copy(bits[:], constants[:param.Size])
			constants = constants[param.Size:]
			replacements[i] = f.Const(f.Type(f.Params[i]), binary.LittleEndian.Uint64(bits[:]))
		}
	}
	for _, block := range f.Blocks {
		for _, v := range block.Insts {
			args := f.Args(v)
			for i, arg := range args {
				if f.Op(arg) == ir.OpParam {
					args[i] = replacements[f.Insts[arg].Imm]
				}
			}
		}
	}
}
