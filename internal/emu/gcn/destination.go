package gcn

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A destination turns a result into a type's bits, and puts those into a register.
type destination struct {
	arg    isa.Operand
	typ    isa.Type
	isMask bool // whether each lane gives one bit

	clamp       bool
	scale       float64 // of the output modifier, or 0
	flush       flushing
	rounding    softfloat.Mode
	ownRounding bool // whether rounding overrides the mode

	// The result goes into width bits at shift. The others are kept, or are its sign above it, or zero.
	shift, width uint8
	keep, extend bool
}

func registerDestination(arg isa.Operand, typ isa.Type) destination {
	return destination{arg: arg, typ: typ, width: min(32*arg.Size, 64)}
}

// destination returns Dst as a type, with the modifiers that an instruction has if it is not packed.
func (in *instruction) destination(typ isa.Type) destination {
	const half = 16
	arg := in.Args[isa.Dst]
	d := registerDestination(arg, typ)
	d.isMask = in.row.Operands[isa.Dst].Class == isa.ClassMask
	d.clamp = in.Has(isa.Clamp)
	d.scale = [...]float64{0, 2, 4, 0.5}[in.Get(isa.OMod)]
	switch {
	case d.isMask:
		d.clamp = false
	case in.Form == isa.SDWA:
		d.shift, d.width = subDword(in.Get(isa.DstSel))
		d.keep, d.extend = in.Get(isa.DstUnused) == isa.UnusedPreserve, in.Get(isa.DstUnused) == isa.UnusedSext
		if d.width == 32 && typ.Bits() == half && in.keepsUpperHalf() {
			d.part(0, half)
		}
	case typ.Bits() != half:
	case arg.Mods&isa.High != 0:
		d.part(half, half)
	case in.keepsUpperHalf():
		d.part(0, half)
	}
	return d
}

// part makes the destination some bits of a register, whose others stay as they are.
func (d *destination) part(shift, width uint8) { d.shift, d.width, d.keep = shift, width, true }

// keepsUpperHalf reports whether a result of 16 bits leaves the rest of its register alone. On
// Vega and CDNA, only the instructions that came with op_sel do.
func (in *instruction) keepsUpperHalf() bool {
	switch {
	case !in.Args[isa.Dst].Reg.IsVector() || in.target.Generation == chip.GFX6:
		return false
	case in.target.Generation == chip.GFX9:
		return in.format() == isa.VOP3 && in.row.Has(isa.HasOpSel) || in.row.Has(isa.ReadsDst)
	}
	return true
}

// encode turns results into the bits of the type, in place. Integers may keep bits above it.
func (d *destination) encode(w *wave, values []uint64) {
	if !d.typ.Float() {
		if d.clamp {
			for i, value := range values {
				values[i] = saturate(int64(value), d.typ)
			}
		}
		return
	}
	rounding, flush := d.rounding, d.flush.applies(w.mode.flushesResults(d.typ))
	if !d.ownRounding {
		rounding = w.mode.rounding(d.typ)
	}
	// Before RDNA 4, the output modifier works only where neither IEEE nor denormals are on.
	scales := d.scale != 0 && (w.target.Generation >= chip.GFX12 || flush && w.mode&modeIEEE == 0)
	if scales || d.clamp || d.typ == isa.F16 && w.mode&modeFP16Overflow != 0 {
		for i, value := range values {
			values[i] = toBits(d.modify(w.mode, toFloat(value), scales, rounding))
		}
	}
	narrowLanes(d.typ, flush || scales, rounding, values)
}

func (d *destination) modify(m mode, x float64, scales bool, rounding softfloat.Mode) float64 {
	f := formatOf(d.typ)
	if d.typ == isa.F16 && m&modeFP16Overflow != 0 && isFinite(x) {
		x = max(-f.Max(), min(x, f.Max()))
	}
	if scales && !isNaN(x) {
		if x = f.Round(x, rounding) * d.scale; math.Abs(x) < smallestNormal(f) {
			x = 0
		}
	}
	switch {
	case !d.clamp:
		return x
	case !isNaN(x):
		return max(0, min(x, 1))
	case m&modeDX10Clamp != 0:
		return 0
	}
	return x
}

// integerRange returns the least and the greatest value of a type of at most 32 bits.
func integerRange(typ isa.Type) (least, greatest int64) {
	if typ.Signed() {
		return -1 << (typ.Bits() - 1), 1<<(typ.Bits()-1) - 1
	}
	return 0, 1<<typ.Bits() - 1
}

func saturate(value int64, typ isa.Type) uint64 {
	least, greatest := integerRange(typ)
	return uint64(max(least, min(value, greatest)))
}

// store writes the encoded results of some lanes, whose span starts at first.
func (d *destination) store(w *wave, values []uint64, lanes laneSet, first int) {
	switch {
	case d.isMask:
		w.setScalar(d.arg, uint64(toMask(values, first)&lanes))
	case !d.arg.Reg.IsVector():
		w.setScalar(d.arg, values[0]&lowBits(uint8(d.typ.Bits())))
	case d.width == 64:
		w.writeVector(d.arg.Reg, values, lanes)
		for i := range values {
			values[i] >>= 32
		}
		w.writeVector(d.arg.Reg+1, values, lanes)
	case d.width == 32 && d.typ.Bits() == 32:
		w.writeVector(d.arg.Reg, values, lanes)
	default:
		d.merge(values, w.row(d.arg.Reg)[first:])
		w.writeVector(d.arg.Reg, values, lanes)
	}
}

func toMask(values []uint64, first int) laneSet {
	var mask uint64
	i := len(values)
	for ; i%unrolled != 0; i-- {
		mask = mask<<1 | values[i-1]&1
	}
	for ; i >= unrolled; i -= unrolled {
		v := (*[unrolled]uint64)(values[i-unrolled:])
		mask = mask<<unrolled | (v[0]&1 + v[1]&1*2 + (v[2]&1+v[3]&1*2)*4)
	}
	return laneSet(mask << first)
}

// merge turns results into whole registers, given the old values of those.
func (d *destination) merge(values, old []uint64) {
	field := lowBits(min(d.width, uint8(d.typ.Bits())))
	var kept, sign uint64
	if d.keep {
		kept = ^(lowBits(d.width) << d.shift)
	}
	if d.extend {
		sign = 1 << (d.width - 1)
	}
	old = old[:len(values)]
	for i, value := range values {
		values[i] = old[i]&kept | ((value&field^sign)-sign)<<d.shift
	}
}

// writeVector puts the low 32 bits of each value into a register. The values are for the span of the lanes.
func (w *wave) writeVector(reg isa.Reg, values []uint64, lanes laneSet) {
	first, _ := lanes.span()
	row := w.row(reg)[first:][:len(values)]
	if lanes >>= first; lanes&(lanes+1) == 0 {
		i := 0
		for ; i <= len(values)-unrolled; i += unrolled {
			to, from := (*[unrolled]uint64)(row[i:]), (*[unrolled]uint64)(values[i:])
			to[0], to[1], to[2], to[3] = lowWord(from[0]), lowWord(from[1]), lowWord(from[2]), lowWord(from[3])
		}
		for ; i < len(values); i++ {
			row[i] = lowWord(values[i])
		}
		return
	}
	for i := range lanes.all {
		row[i] = lowWord(values[i])
	}
}

func lowWord(value uint64) uint64 { return uint64(uint32(value)) }
