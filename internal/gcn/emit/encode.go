package emit

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

const dword = 4

// An encoder holds the code of a function whose branches have no distances yet. Places are offsets in it.
type encoder struct {
	code     []byte
	starts   []int // of each block
	branches []branch
	cuts     []int // where islands can go
	pc       int   // what the last s_getpc_b64 gives
	named    namedRegisters
}

type branch struct{ at, target int }

// A fixup is a literal that is half of the distance to a symbol, or to its entry in the global offset table.
type fixup struct {
	at     int
	kind   object.RelocationType
	symbol ir.SymbolID
	addend int64
	isCall bool
}

func (e *Emitter) encode() (result Function) {
	c := &e.encoder
	code, starts := scratch.Emptied(c.code, 2*dword*len(e.f.Insts)), scratch.Emptied(c.starts, len(e.blocks))
	*c = encoder{code: code, starts: starts, branches: c.branches[:0], cuts: c.cuts[:0]}
	nextCut := e.islandSpacing()
	e.lines.Reset(e.f.Source.Module)
	for _, b := range e.blocks {
		c.starts = append(c.starts, len(c.code))
		for _, id := range b.insts {
			in := e.inst(id)
			if len(c.code) >= nextCut && !in.Glued {
				c.cuts, nextCut = append(c.cuts, len(c.code)), len(c.code)+e.islandSpacing()
			}
			e.lines.Note(len(c.code), in.Pos)
			e.encodeInst(in, &result)
			c.named.add(&in.Inst)
		}
		if b.target != nowhere {
			c.branches = append(c.branches, branch{len(c.code) - dword, int(b.target)})
		}
	}
	for i := range c.branches {
		c.branches[i].target = c.starts[c.branches[i].target]
	}
	if result.lines = e.lines.Take(); e.ShortReach || !c.resolveBranches() {
		if c.addIslands(e.t, &result); !c.resolveBranches() {
			e.f.Source.Failf(0, "the function is too large: too many of its branches span more than 128 KiB")
		}
	}
	result.code = slices.Clone(c.code)
	return result
}

func (e *Emitter) encodeInst(in *mir.Inst, result *Function) {
	c := &e.encoder
	var err error
	if in.Op.Format(e.t.Set) == isa.MIMG {
		isa.Scatter(e.t, &in.Inst)
	}
	if c.code, err = isa.EncodeLegal(e.t, &in.Inst, c.code); err == nil && e.Check {
		err = isa.Check(e.t, &in.Inst)
	}
	if err != nil {
		e.f.Source.Failf(in.Pos, "internal error: cannot encode %s: %v", syntax.Print(e.t, &in.Inst, nil), err)
	}
	switch {
	case in.Op == isa.SGetpcB64:
		c.pc = len(c.code)
	case in.Kind != mir.Address && in.Kind != mir.Call:
	case in.Op == isa.SSwappcB64:
		result.callsIndirectly = result.callsIndirectly || in.Symbol == ir.NoSymbol
	default:
		at, low, kind := len(c.code)-dword, object.Rel32Lo, object.Rel32Hi
		if mir.IsInOffsetTable(&e.f.Source.Module.Symbols[in.Symbol]) {
			low, kind = object.GOTPCRel32Lo, object.GOTPCRel32Hi
		}
		if in.Op == isa.SAddU32 {
			kind, result.References = low, append(result.References, in.Symbol)
		}
		addend := int64(int32(in.Literal)) + int64(at-c.pc)
		result.fixups = append(result.fixups, fixup{at, kind, in.Symbol, addend, in.Kind == mir.Call})
		clear(c.code[at:])
	}
}

// resolveBranches fills in the distances, and reports whether they all fit.
func (c *encoder) resolveBranches() bool {
	for _, b := range c.branches {
		distance := (b.target-b.at)/dword - 1
		if distance < math.MinInt16 || distance > math.MaxInt16 {
			return false
		}
		binary.LittleEndian.PutUint16(c.code[b.at:], uint16(distance))
	}
	return true
}
