package gcn

// This file reads, writes and samples images. It knows those that lie row after row and have one level:
// the tiled orders and the places of smaller levels are the driver's secret.

import (
	"math"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A bitRange is a field of a descriptor.
type bitRange struct{ first, width int }

func (w *wave) descriptorField(reg isa.Reg, r bitRange) uint64 {
	return field(w.scalar64(reg+isa.Reg(r.first/32)), uint8(r.first%32), uint8(r.width))
}

// The fields of an image resource, and of a sampler, that are in the same place in all generations.
var (
	imageBase      = bitRange{0, 40}
	imageSelectors = bitRange{96, 12}
	imageType      = bitRange{124, 4}
	imageDepth     = bitRange{128, 13}

	samplerWraps    = [...]bitRange{{0, 3}, {3, 3}, {6, 3}} // by axis
	samplerUnscaled = bitRange{15, 1}
	samplerBlends   = bitRange{84, 1}
	samplerBorder   = bitRange{126, 2}
)

// imageFields are the fields of an image resource that move between generations.
type imageFields struct {
	format, width, height, lastLevel, tiling, pitch bitRange
	linear                                          uint64 // the value of tiling
	rowAlign                                        uint64 // in bytes, where the pitch is not given
}

var imageLayouts = [...]imageFields{
	chip.GFX6:  {bitRange{52, 10}, bitRange{64, 14}, bitRange{78, 14}, bitRange{112, 4}, bitRange{116, 5}, bitRange{141, 14}, 8, 1},
	chip.GFX9:  {bitRange{52, 10}, bitRange{64, 14}, bitRange{78, 14}, bitRange{112, 4}, bitRange{116, 5}, bitRange{141, 16}, 0, 1},
	chip.GFX10: {bitRange{52, 9}, bitRange{62, 16}, bitRange{78, 16}, bitRange{112, 4}, bitRange{116, 5}, bitRange{128, 14}, 0, 256},
	chip.GFX11: {bitRange{52, 8}, bitRange{62, 14}, bitRange{78, 14}, bitRange{112, 4}, bitRange{116, 5}, bitRange{128, 14}, 0, 256},
	chip.GFX12: {bitRange{49, 8}, bitRange{62, 16}, bitRange{78, 16}, bitRange{111, 5}, bitRange{116, 5}, bitRange{128, 16}, 0, 128},
}

// The types of image.
const (
	image1D = 8 + iota
	image2D
	image3D
	imageCube
	image1DArray
	image2DArray
)

const channels = 4

// An image is a decoded resource.
type image struct {
	base, pitch uint64 // in bytes
	format      texelFormat
	selectors   uint64
	size        [3]int // the last of them counts the layers, if it has those
	axes        int
	isLayered   bool
}

func (w *wave) decodeImage(in *instruction) (im image) {
	const baseShift, layoutBits = 8, 6
	fields, generation := &imageLayouts[w.target.Generation], w.target.Generation
	get := func(r bitRange) uint64 { return w.descriptorField(in.Args[isa.Base].Reg, r) }
	kind, code := get(imageType), get(fields.format)
	if im.format = numberedFormat(generation, code); generation < chip.GFX10 {
		im.format = layoutFormat(field(code, 0, layoutBits), code>>layoutBits)
	}
	switch {
	case kind < image1D || kind > image2DArray || kind == imageCube:
		w.fault("the emulator does not support images of type %d", kind)
	case get(fields.tiling) != fields.linear || get(fields.lastLevel) != 0:
		w.fault("the emulator supports only linear images of one level")
	case !im.format.isValid():
		w.fault("the image's format is invalid")
	}
	im.base, im.selectors = get(imageBase)<<baseShift, get(imageSelectors)
	im.isLayered, im.axes = kind > imageCube, int(kind-image1D)%channels+1
	im.size = [3]int{int(get(fields.width)) + 1, int(get(fields.height)) + 1, 1}
	pitch := uint64(arith.RoundUp(im.size[0]*int(im.format.size()), int(fields.rowAlign)))
	if kind > image2D {
		im.size[2] = int(get(imageDepth)) + 1
	}
	if given := int(get(fields.pitch)) + 1; (generation < chip.GFX10 || kind <= image2D) && given > im.size[0] {
		pitch = uint64(given) * im.format.size()
	}
	im.pitch = pitch
	return im
}

// texel returns the bytes at some coordinates, or nil if they are outside.
func (im *image) texel(w *wave, lane int, at [3]int, writes bool) []byte {
	for axis, x := range at {
		if x < 0 || x >= im.size[axis] {
			return nil
		}
	}
	address := im.base + uint64(at[2]*im.size[1]+at[1])*im.pitch + uint64(at[0])*im.format.size()
	w.showOne(lane, address, im.format.size(), writes)
	return w.find(lane, address, im.format.size(), writes)
}

// An imageAccess is a decoded instruction.
type imageAccess struct {
	in       *instruction
	register softfloat.Format
	address  []isa.Reg
	skipped  int // the words before the coordinates, derivatives aside
}

func (m *meanings) buildImageAccess(in *instruction) effect {
	a := &imageAccess{in: in, register: pick(in.Has(isa.D16), softfloat.Half, softfloat.Single)}
	for i := range max(int(in.Scattered), 1) {
		for part, j := in.Address(in.target, i), isa.Reg(0); j < isa.Reg(part.Size); j++ {
			a.address = append(a.address, part.Reg+j)
		}
	}
	var each func(w *wave, im *image, lane int)
	switch name := in.Op.String() + "_"; {
	case in.Has(isa.A16) || in.row.Has(isa.HalfGradients) || strings.Contains(name, "_c_") || strings.Contains(name, "_o_"):
	case in.Op == isa.ImageLoad || in.Op == isa.ImageLoadMip:
		each = a.load
	case in.Op == isa.ImageStore || in.Op == isa.ImageStoreMip:
		each = a.store
	case in.Op == isa.ImageGetResinfo:
		each = a.describe
	case in.row.Family == isa.FamilySample || in.row.Family == isa.FamilyGather4:
		a.skipped, each = int(bit(strings.Contains(name, "_b_"))), a.sample
	case in.row.Has(isa.Atomic):
		each = a.atomic(m)
	}
	if each == nil {
		return nil
	}
	return func(w *wave) {
		if w.polled = true; w.exec() != 0 {
			im := w.decodeImage(in)
			for lane := range w.exec().all {
				each(w, &im, lane)
			}
		}
	}
}

// coordinates returns the words that locate a lane's texel, with any layer last.
func (a *imageAccess) coordinates(w *wave, im *image, lane int) (words [3]uint64) {
	first := a.skipped + 2*im.axes*int(bit(a.in.row.Has(isa.Gradients)))
	for axis := range im.axes + int(bit(im.isLayered)) {
		reg := a.address[0] + isa.Reg(first+axis) // before RDNA, only the resource says how many there are
		if first+axis < len(a.address) {
			reg = a.address[first+axis]
		} else if w.target.Generation >= chip.GFX10 {
			continue
		}
		if int(reg-isa.V0) >= w.vgprs {
			w.fault("%s is beyond the kernel's %d VGPRs", registerName(reg), w.vgprs)
		}
		words[pick(axis == im.axes, 2, axis)] = w.row(reg)[lane]
	}
	return words
}

func (a *imageAccess) texel(w *wave, im *image, lane int) []byte {
	words := a.coordinates(w, im, lane)
	return im.texel(w, lane, [3]int{int(words[0]), int(words[1]), int(words[2])}, a.in.row.Has(isa.Store))
}

// give writes the channels that the mask selects, or all four of a gather.
func (a *imageAccess) give(w *wave, lane int, values [channels]uint64) {
	next := 0
	for channel, value := range values {
		if a.in.Get(isa.DMask)>>channel&1 != 0 || a.in.row.Has(isa.Gather) {
			w.setItem(a.in.Args[isa.Dst], lane, next, a.register.Bits(), value)
			next++
		}
	}
}

func (im *image) channels(texel []byte, register softfloat.Format) (values [channels]uint64) {
	for channel := range values {
		values[channel] = im.format.selected(texel, selectorOf(im.selectors, channel), register)
	}
	return values
}

func (a *imageAccess) load(w *wave, im *image, lane int) {
	var values [channels]uint64
	if texel := a.texel(w, im, lane); texel != nil {
		values = im.channels(texel, a.register)
	}
	a.give(w, lane, values)
}

func (a *imageAccess) describe(w *wave, im *image, lane int) {
	a.give(w, lane, [channels]uint64{uint64(im.size[0]), uint64(im.size[1]), uint64(im.size[2]), 1})
}

func (a *imageAccess) store(w *wave, im *image, lane int) {
	texel, next := a.texel(w, im, lane), 0
	clear(texel)
	for channel := range laneSet(a.in.Get(isa.DMask)).all {
		if index := selectorOf(im.selectors, channel) - selectFirst; texel != nil && index >= 0 && index < len(im.format.widths) {
			im.format.put(texel, index, w.item(a.in.Args[isa.Data], lane, next, a.register.Bits()), a.register)
		}
		next++
	}
}

// imageAtomics gives, from image_atomic_swap on, the buffer instruction that does the same.
var imageAtomics = [...]isa.Op{
	isa.BufferAtomicSwapB32, isa.BufferAtomicCmpswapB32, isa.BufferAtomicAddU32, isa.BufferAtomicSubU32, isa.BufferAtomicMinI32,
	isa.BufferAtomicMinU32, isa.BufferAtomicMaxI32, isa.BufferAtomicMaxU32, isa.BufferAtomicAndB32, isa.BufferAtomicOrB32,
	isa.BufferAtomicXorB32, isa.BufferAtomicIncU32, isa.BufferAtomicDecU32,
}

func (a *imageAccess) atomic(m *meanings) func(*wave, *image, int) {
	index, data := int(a.in.Op-isa.ImageAtomicSwap), a.in.Args[isa.Data]
	if index >= len(imageAtomics) || data.Size != imageAtomics[index].Row().Operands[isa.Data].Size {
		return nil
	}
	row := imageAtomics[index].Row()
	return func(w *wave, im *image, lane int) {
		if im.format.size() != dword {
			w.fault("the image's texels are not words")
		}
		operands := w.laneValue(data, lane)
		old := updateAtomically(a.texel(w, im, lane), m.atomics[row.Family], atomicKind{typ: row.Type}, operands&math.MaxUint32, operands>>32)
		if dst := a.in.Args[isa.Dst]; dst.Present() {
			w.row(dst.Reg)[lane] = old
		}
	}
}

// The ways in which a sampler treats a coordinate outside the image. Each odd one but mirror mirrors once first.
const wrap, mirror, lastTexel, border = 0, 1, 2, 6

func wrapped(mode uint64, x, size int) int {
	switch {
	case mode == wrap:
		return emu.Repeated(x, size)
	case mode == mirror:
		return emu.Mirrored(x, size)
	case mode%2 == 1:
		x = max(x, -1-x)
	}
	return pick(mode >= border, x, max(0, min(x, size-1)))
}

// sample filters with exact weights, where hardware has eight bits for them.
func (a *imageAccess) sample(w *wave, im *image, lane int) {
	const farthest = 1 << 30
	get := func(r bitRange) uint64 { return w.descriptorField(a.in.Args[isa.Sampler].Reg, r) }
	blends, isScaled := get(samplerBlends) != 0 || a.in.row.Has(isa.Gather), get(samplerUnscaled) == 0 && !a.in.Has(isa.Unorm)
	var corners [3][2]int
	var weights [3]float64 // of the second corner
	for axis, word := range a.coordinates(w, im, lane) {
		x := widen(softfloat.Single, word)
		if x = pick(isNaN(x), 0, max(-farthest, min(x, farthest))); axis >= im.axes {
			corners[axis][0] = wrapped(lastTexel, int(math.RoundToEven(x)), im.size[axis])
			continue
		}
		if x *= float64(pick(isScaled, im.size[axis], 1)); blends {
			x -= 0.5
			weights[axis] = x - math.Floor(x)
		}
		for i := range corners[axis] {
			corners[axis][i] = wrapped(get(samplerWraps[axis]), int(math.Floor(x))+i, im.size[axis])
		}
	}
	fetch := func(corner int) [channels]uint64 {
		texel := im.texel(w, lane, [3]int{corners[0][corner&1], corners[1][corner>>1&1], corners[2][corner>>2]}, false)
		if texel == nil {
			return im.borderColor(get(samplerBorder), a.register)
		}
		return im.channels(texel, a.register)
	}
	switch channel, _ := laneSet(a.in.Get(isa.DMask)).span(); {
	case a.in.row.Has(isa.Gather):
		a.give(w, lane, [channels]uint64{fetch(2)[channel], fetch(3)[channel], fetch(1)[channel], fetch(0)[channel]})
	case blends && !im.format.isInteger():
		a.give(w, lane, a.blend(weights, fetch))
	default:
		a.give(w, lane, fetch(0))
	}
}

func (im *image) borderColor(kind uint64, register softfloat.Format) [channels]uint64 {
	const opaqueBlack, white = 1, 2
	one := im.format.selected(nil, selectOne, register)
	return [channels]uint64{one * bit(kind == white), one * bit(kind == white), one * bit(kind == white), one * bit(kind >= opaqueBlack)}
}

func (a *imageAccess) blend(weights [3]float64, fetch func(corner int) [channels]uint64) (values [channels]uint64) {
	var sums [channels]float64
	for corner := range 1 << len(weights) {
		weight := 1.0
		for axis, second := range weights {
			weight *= pick(corner>>axis&1 == 1, second, 1-second)
		}
		if weight == 0 {
			continue
		}
		for channel, value := range fetch(corner) {
			sums[channel] += weight * widen(a.register, value)
		}
	}
	for channel, sum := range sums {
		values[channel] = narrow(a.register, sum, softfloat.NearestEven)
	}
	return values
}
