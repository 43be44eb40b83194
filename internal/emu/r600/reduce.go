package r600

import (
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// reduce runs an operation that takes the four vector slots together.
func (w *wave) reduce(slots []instruction, lanes mask) {
	var values [4]sources
	for i := range values {
		w.operands(&slots[i], lanes, &values[i])
	}
	for lane := range lanesOf(lanes) {
		var a, b Vec4
		for i := range values {
			a[i], b[i] = values[i][0][lane], values[i][1][lane]
		}
		for i, result := range w.reduceLane(lane, slots, a, b) {
			w.file[slots[i].result][lane] = result
		}
	}
}

func (w *wave) reduceLane(lane int, slots []instruction, a, b Vec4) Vec4 {
	var all uint32
	switch op := slots[0].Op; op {
	case isa.Dot4, isa.Dot4IEEE:
		multiply := mulIEEE
		if op == isa.Dot4 {
			multiply = mul
		}
		all = multiply(a[0], b[0], 0)
		for i := 1; i < len(a); i++ {
			all = add(all, multiply(a[i], b[i], 0), 0)
		}
	case isa.Max4:
		all = maxLegacy(maxLegacy(a[0], a[1], 0), maxLegacy(a[2], a[3], 0), 0)
	case isa.Cube:
		x, y, z := a[2], a[3], a[0]
		if a[1] != z || b != (Vec4{y, x, z, z}) {
			w.fail(lane, "the sources of CUBE must be zzxy and yxzz of one direction")
		}
		face := emu.FaceOf(toDouble(x), toDouble(y), toDouble(z))
		return Floats(float32(face.T), float32(face.S), 2*float32(face.Major), float32(face.Number))
	default:
		return w.interpolate(slots, a)
	}
	return Vec4{all, all, all, all}
}

// interpolate gives two channels of a parameter. The slots read the weights j, i, j and i, which a pixel has in
// the order i, j. The results are in the slots of their channels.
func (w *wave) interpolate(slots []instruction, weights Vec4) Vec4 {
	results := undefined
	first := pick(slots[0].Op == isa.InterpXY, isa.X, isa.Z)
	p := w.plane(slots[0].Src[1])
	for pair, channel := range [...]isa.Chan{first, first + 1} {
		j, i := weights[2*pair], weights[2*pair+1]
		results[channel] = mulAddIEEE(j, p.P20[channel], mulAddIEEE(i, p.P10[channel], p.P0[channel]))
	}
	return results
}

func (w *wave) plane(s isa.Source) *Attribute {
	number := int(s.Sel - isa.Param)
	if number >= len(w.Params) {
		w.fail(0, "parameter %d is not bound", number)
	}
	return &w.Params[number]
}

// param returns the part of a parameter that an instruction loads.
func (w *wave) param(in *instruction, s isa.Source) uint32 {
	switch p := w.plane(s); in.Op {
	case isa.InterpLoadP10:
		return p.P10[s.Chan]
	case isa.InterpLoadP20:
		return p.P20[s.Chan]
	default:
		return p.P0[s.Chan]
	}
}
