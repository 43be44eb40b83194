package pack

// A packed source is the two registers of an aligned pair in either order, or one register twice. Copying words into a
// pair would cost what packing saves, so two operations are joined only if all their operands are neighbours already,
// or are still free to become so. The second moves up to the first. This is a form of superword-level parallelism.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// window bounds the operations that wait for a partner.
const window = 8

type floatPacker struct {
	seating
	time    int32   // counts instructions
	born    []int32 // by Value: the time of its definition, or zero if no operation that waits is older
	waiting []operation
}

// An operation is a sum, a product or a fused one.
type operation struct {
	packed  isa.Op
	sources [3]mir.Operand
	result  mir.Value
	index   int // in its block
	time    int32
}

func (p *Packer) hasFloats() bool {
	count := 0
	for i := 0; i < len(p.old) && count < 2; i++ {
		if packedForm(p.inst(i).Op) != isa.NoOp {
			count++
		}
	}
	return count == 2
}

func (p *Packer) packFloats() {
	if !p.hasFloats() {
		return
	}
	if p.waiting = p.waiting[:0]; len(p.words) == 0 {
		p.startSeating(p.f)
		p.born = scratch.Zeroed(p.born, len(p.f.Values))
	}
	for i := range p.old {
		in := p.inst(i)
		p.time++
		if packed := packedForm(in.Op); packed != isa.NoOp && isPlain(in) {
			p.born[in.Values[isa.Dst]] = p.time
			p.offer(operation{packed, sourcesOf(in), in.Values[isa.Dst], i, p.time})
		} else if len(p.waiting) > 0 {
			p.pass(in, p.time)
		}
	}
}

// pass takes in an instruction that stands between operations.
func (p *Packer) pass(in *mir.Inst, time int32) {
	switch {
	case isWall(in):
		p.waiting = p.waiting[:0]
	case in.Kind == mir.Machine:
		p.born[in.Values[isa.Dst]], p.born[in.Values[isa.Dst2]] = time, time
	default:
		for _, def := range p.f.List(in.Defs) {
			p.born[def.Value] = time
		}
	}
}

// packedForm returns the instruction that does the work of op twice, or NoOp.
func packedForm(op isa.Op) isa.Op {
	switch op {
	case isa.VAddF32, isa.VSubF32, isa.VSubrevF32:
		return isa.VPkAddF32
	case isa.VMulF32:
		return isa.VPkMulF32
	case isa.VFmaF32:
		return isa.VPkFmaF32
	}
	return isa.NoOp
}

// isPlain reports whether an instruction uses nothing that the packed ones lack.
func isPlain(in *mir.Inst) bool {
	mods := in.Args[isa.Src0].Mods | in.Args[isa.Src1].Mods | in.Args[isa.Src2].Mods
	return !in.Glued && in.Form <= isa.Long && mods&^isa.Neg == 0 && !in.HasLiteral() && !in.Has(isa.Clamp) && !in.Has(isa.OMod)
}

func sourcesOf(in *mir.Inst) [3]mir.Operand {
	sources := [...]mir.Operand{in.Operand(isa.Src0), in.Operand(isa.Src1), in.Operand(isa.Src2)}
	switch in.Op {
	case isa.VSubF32:
		sources[1].Mods ^= isa.Neg
	case isa.VSubrevF32:
		sources[0].Mods ^= isa.Neg
	}
	return sources
}

// offer joins an operation to the nearest that suits it, or leaves it to wait.
func (p *Packer) offer(second operation) {
	var ready int32
	for _, source := range second.sources {
		if source.Value != mir.NoValue {
			ready = max(ready, p.born[source.Value])
		}
	}
	for i := len(p.waiting) - 1; i >= 0 && p.waiting[i].time > ready; i-- {
		if first := &p.waiting[i]; first.packed == second.packed && p.match(first, &second) {
			p.join(first, &second)
			p.waiting = slices.Delete(p.waiting, i, i+1)
			return
		}
	}
	if len(p.waiting) == window {
		p.waiting = slices.Delete(p.waiting, 0, 1)
	}
	p.waiting = append(p.waiting, second)
}

// match seats the operands of two operations side by side if it can, for which it may commute the second.
func (p *Packer) match(first, second *operation) bool {
	for range 2 {
		if p.seatOperands(first, second) {
			return true
		}
		second.sources[0], second.sources[1] = second.sources[1], second.sources[0]
	}
	return false
}

func (p *Packer) seatOperands(first, second *operation) bool {
	p.begin()
	fits, scalars := true, 0
	for i := 0; i < len(first.sources) && fits; i++ {
		x, y := first.sources[i], second.sources[i]
		if x.Present() && !x.Reg.IsVector() && !x.IsConstant() {
			scalars++
		}
		fits = scalars <= 1 && (isSame(x, y) || p.seatTogether(x, y))
	}
	if fits = fits && p.seatTogether(p.f.Whole(first.result), p.f.Whole(second.result)); !fits {
		p.undo()
	}
	return fits
}

func isSame(x, y mir.Operand) bool { return x.Value == y.Value && x.Reg == y.Reg }

// join builds the packed instruction in the place of the first operation.
func (p *Packer) join(first, second *operation) {
	start, low, high := mir.InstID(len(p.f.Insts)), first, second
	if p.isUpper(first.result) {
		low, high = second, first
	}
	packed := mir.Inst{Inst: isa.Inst{Op: first.packed}, Pos: p.inst(first.index).Pos}
	for i, source := range low.sources {
		if source.Present() {
			packed.SetOperand(isa.Src0+isa.Slot(i), p.source(source, high.sources[i], &packed))
		}
	}
	*p.inst(first.index) = packed
	both := p.combine(first.index, second.index, low.result, high.result)
	p.words[low.result].pair, p.words[high.result].pair, p.born[second.result] = both, both, first.time
	p.fates[first.index].firstJoin, p.fates[first.index].endOfJoins = start, mir.InstID(len(p.f.Insts))
}

// source returns the operand that gives x to the lower half of a packed instruction, and y to the upper.
func (p *Packer) source(x, y mir.Operand, user *mir.Inst) mir.Operand {
	mods := x.Mods | y.Mods*isa.NegHi // each is Neg or nothing
	if isSame(x, y) {
		x.Mods = mods
		return x
	}
	if x.Mods, y.Mods = 0, 0; p.isUpper(x.Value) {
		x, y, mods = y, x, mods|isa.High
	} else {
		mods |= isa.HighHi
	}
	var pair mir.Operand
	if packed := p.words[x.Value].pair; packed != mir.NoValue && packed == p.words[y.Value].pair {
		pair = p.f.Whole(packed)
	} else {
		pair = p.f.NewValue(p.f.Values[x.Value].Bank, 2)
		p.f.Add(&mir.Inst{Kind: mir.Join, Pos: user.Pos, Uses: p.f.NewList(x, y), Defs: p.f.NewList(pair)})
	}
	pair.Mods = mods
	return pair
}
