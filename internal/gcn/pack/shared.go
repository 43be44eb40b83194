package pack

// An LDS instruction can have two offsets. The second of two loads moves up to the first, past anything that does not
// write the LDS. The first of two stores moves down to the second, past anything that does not touch it.

import (
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// reach bounds the instructions between two partners, since the move holds a register for that long.
const reach = 16

// A twin is an access of some bytes, with its forms whose offsets count that size and 64 times that.
type twin struct {
	size      int32
	near, far isa.Op
}

func twinOf(op isa.Op) twin {
	switch op {
	case isa.DSLoadB32:
		return twin{4, isa.DSLoad2addrB32, isa.DSLoad2addrStride64B32}
	case isa.DSLoadB64:
		return twin{8, isa.DSLoad2addrB64, isa.DSLoad2addrStride64B64}
	case isa.DSStoreB32:
		return twin{4, isa.DSStore2addrB32, isa.DSStore2addrStride64B32}
	case isa.DSStoreB64:
		return twin{8, isa.DSStore2addrB64, isa.DSStore2addrStride64B64}
	}
	return twin{}
}

func (p *Packer) pairAccesses() {
	const none = -1
	store := none
	p.loads = p.loads[:0]
	for i := range p.old {
		in := p.inst(i)
		if n := len(p.loads); n > 0 && i-p.loads[n-1] > reach {
			p.loads = p.loads[:0]
		}
		if store == none && len(p.loads) == 0 && twinOf(in.Op).size == 0 {
			continue
		}
		if row := in.Op.Row(); in.Kind <= mir.Split && row.Latency < isa.LatencyScalarMemory && !row.Has(isa.SideEffects) && !isWall(in) {
			continue
		}
		switch isFree := in.Kind == mir.Machine && in.Flags&ir.Volatile == 0 && in.Access.Ordering() == ir.Plain && !in.Has(isa.LDS); {
		case isFree && (in.Space == ir.Global || in.Space == ir.Constant):
		case isFree && in.Space == ir.Shared && in.Op.Row().Flags&(isa.Load|isa.Store|isa.Atomic|isa.SideEffects) == isa.Load:
			store = none
			p.offerLoad(i)
		case isFree && twinOf(in.Op).size != 0:
			if p.loads = p.loads[:0]; store != none && p.pair(store, i) {
				store = none
			} else {
				store = i
			}
		default:
			p.loads, store = p.loads[:0], none
		}
	}
}

func (p *Packer) offerLoad(second int) {
	if twinOf(p.inst(second).Op).size == 0 {
		return
	}
	for i := len(p.loads) - 1; i >= 0 && second-p.loads[i] <= reach; i-- {
		if p.pair(p.loads[i], second) {
			p.loads = slices.Delete(p.loads, i, i+1)
			return
		}
	}
	p.loads = append(p.loads, second)
}

// pair joins the accesses at two indices, if it can.
func (p *Packer) pair(first, second int) bool {
	x, y := p.inst(first), p.inst(second)
	forms := twinOf(x.Op)
	if x.Op != y.Op || !isSame(x.Operand(isa.Addr), y.Operand(isa.Addr)) || x.Imm == y.Imm || second-first > reach ||
		min(x.Access.Align(), y.Access.Align()) < int(forms.size) {
		return false
	}
	const farStride = 64
	op, unit := forms.near, forms.size
	if max(x.Imm, y.Imm)/unit > math.MaxUint8 {
		op, unit = forms.far, farStride*unit
	}
	if (x.Imm|y.Imm)%unit != 0 || max(x.Imm, y.Imm)/unit > math.MaxUint8 {
		return false
	}
	both := *x
	both.Op, both.Imm, both.Imm2, both.Flags = op, x.Imm/unit, uint8(y.Imm/unit), x.Flags&y.Flags
	if x.Access.AliasClass() != y.Access.AliasClass() {
		both.Access = both.Access.WithAliasClass(0)
	}
	if op.Row().Has(isa.Store) {
		both.SetOperand(isa.Data2, y.Operand(isa.Data))
		*y = both
		p.drop(first)
	} else {
		*x = both
		p.combine(first, second, x.Values[isa.Dst], y.Values[isa.Dst])
	}
	return true
}
