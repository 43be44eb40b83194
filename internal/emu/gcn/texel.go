package gcn

// This file has the buffer accesses that convert between a format in memory and four channels.

import (
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A numberFormat says what the bits of a channel mean.
type numberFormat uint8

const (
	numberUnorm numberFormat = iota
	numberSnorm
	numberUscaled
	numberSscaled
	numberUint
	numberSint
	_
	numberFloat
)

// Sets of number formats.
const (
	fixedFormats = 1<<(numberSint+1) - 1
	allFormats   = fixedFormats | 1<<numberFloat
	wordFormats  = 1<<numberUint | 1<<numberSint | 1<<numberFloat
)

// layouts lists the data formats in the order of their numbers, from 1. RDNA numbers each pair of a
// layout and a number format instead, in the same order, and RDNA 3 has fewer of the pairs.
var layouts = [...]struct {
	widths            []uint8 // from the lowest bits up
	onRDNA, fromRDNA3 uint8
}{
	{[]uint8{8}, fixedFormats, fixedFormats},
	{[]uint8{16}, allFormats, allFormats},
	{[]uint8{8, 8}, fixedFormats, fixedFormats},
	{[]uint8{32}, wordFormats, wordFormats},
	{[]uint8{16, 16}, allFormats, allFormats},
	{[]uint8{11, 11, 10}, allFormats, 1 << numberFloat},
	{[]uint8{10, 11, 11}, allFormats, 1 << numberFloat},
	{[]uint8{2, 10, 10, 10}, fixedFormats, fixedFormats &^ (1<<numberUscaled | 1<<numberSscaled)},
	{[]uint8{10, 10, 10, 2}, fixedFormats, fixedFormats},
	{[]uint8{8, 8, 8, 8}, fixedFormats, fixedFormats},
	{[]uint8{32, 32}, wordFormats, wordFormats},
	{[]uint8{16, 16, 16, 16}, allFormats, allFormats},
	{[]uint8{32, 32, 32}, wordFormats, wordFormats},
	{[]uint8{32, 32, 32, 32}, wordFormats, wordFormats},
}

// A texelFormat has no widths if its number is invalid.
type texelFormat struct {
	widths []uint8
	number numberFormat
}

// formatFor returns the format in a typed instruction, or else that in the resource.
func formatFor(in *instruction, r *resource) texelFormat {
	const layoutBits, numberBits = 4, 3
	typed, generation := in.format() == isa.MTBUF, in.target.Generation
	code := pick(typed, uint64(in.Imm2), r.format)
	switch {
	case generation >= chip.GFX10:
		return numberedFormat(generation, code)
	case typed:
		return layoutFormat(field(code, 0, layoutBits), code>>layoutBits)
	}
	return layoutFormat(code>>numberBits, field(code, 0, numberBits))
}

func layoutFormat(layout, number uint64) texelFormat {
	if layout == 0 || layout > uint64(len(layouts)) || number > uint64(numberFloat) {
		return texelFormat{}
	}
	return texelFormat{layouts[layout-1].widths, numberFormat(number)}
}

func (f texelFormat) isValid() bool {
	return f.widths != nil && (f.number != numberFloat || slices.Min(f.widths) >= 10)
}

func numberedFormat(generation chip.Generation, code uint64) texelFormat {
	for _, layout := range layouts[:] {
		for number := range laneSet(pick(generation == chip.GFX10, layout.onRDNA, layout.fromRDNA3)).all {
			if code--; code == 0 {
				return texelFormat{layout.widths, numberFormat(number)}
			}
		}
	}
	return texelFormat{}
}

func (f texelFormat) size() (bytes uint64) {
	for _, width := range f.widths {
		bytes += uint64(width)
	}
	return bytes / 8
}

func (f texelFormat) signed() bool { return f.number&1 != 0 && f.number != numberFloat }

func (f texelFormat) isInteger() bool { return f.number == numberUint || f.number == numberSint }

// channel returns the dword or less of a texel that holds a channel, and the channel's place in it.
func (f texelFormat) channel(texel []byte, index int) (word []byte, shift uint8) {
	for _, width := range f.widths[:index] {
		shift += width
	}
	word = texel[shift/32*dword:]
	return word[:min(len(word), dword)], shift % 32
}

// floatOf returns the format of a float channel. Those of 10 and 11 bits lack the sign.
func floatOf(width uint8) softfloat.Format {
	if width == 32 {
		return softfloat.Single
	}
	return softfloat.Format{ExponentBits: softfloat.Half.ExponentBits, FractionBits: min(int(width), 15) - softfloat.Half.ExponentBits}
}

// decode returns a channel as an integer, or in a register's float format.
func (f texelFormat) decode(bits uint64, width uint8, register softfloat.Format) uint64 {
	if f.signed() {
		bits = signExtend(bits, width)
	}
	value := float64(int64(bits))
	switch f.number {
	case numberUint, numberSint:
		return bits
	case numberFloat:
		value = widen(floatOf(width), bits)
	case numberUnorm, numberSnorm:
		value = max(value/float64(lowBits(width-uint8(bit(f.signed())))), -1)
	}
	return narrow(register, value, softfloat.NearestEven)
}

func (f texelFormat) encode(bits uint64, width uint8, register softfloat.Format) uint64 {
	greatest := int64(lowBits(width - uint8(bit(f.signed()))))
	clamp := func(n int64) uint64 { return uint64(max(pick(f.signed(), -greatest-1, 0), min(n, greatest))) }
	switch value := widen(register, bits); f.number {
	case numberUint:
		return clamp(int64(bits))
	case numberSint:
		return clamp(int64(signExtend(bits, uint8(register.Bits()))))
	case numberFloat:
		return narrow(floatOf(width), pick(width < 16 && math.Signbit(value), 0, value), softfloat.NearestEven)
	case numberUnorm, numberSnorm:
		return toNormalized(value, width, f.signed())
	default:
		return clamp(int64(toInteger(math.RoundToEven(value), isa.I32)))
	}
}

// formatted lists the families by the number of their channels, for whole registers and for halves.
var formatted = [...][4]isa.Family{
	{isa.FamilyLoadFormatX, isa.FamilyLoadFormatXy, isa.FamilyLoadFormatXyz, isa.FamilyLoadFormatXyzw},
	{isa.FamilyStoreFormatX, isa.FamilyStoreFormatXy, isa.FamilyStoreFormatXyz, isa.FamilyStoreFormatXyzw},
	{isa.FamilyLoadD16FormatX, isa.FamilyLoadD16FormatXy, isa.FamilyLoadD16FormatXyz, isa.FamilyLoadD16FormatXyzw},
	{isa.FamilyStoreD16FormatX, isa.FamilyStoreD16FormatXy, isa.FamilyStoreD16FormatXyz, isa.FamilyStoreD16FormatXyzw},
	{isa.FamilyLoadD16HiFormatX},
	{isa.FamilyStoreD16HiFormatX},
}

// A texelAccess moves channels between a texel and consecutive registers, or halves of them.
type texelAccess struct {
	in       *instruction
	channels int
	register softfloat.Format
	first    int // the half that holds the first channel
}

func findFormatted(family isa.Family) (a texelAccess, ok bool) {
	for row, families := range formatted[:] {
		if i := slices.Index(families[:], family); i >= 0 {
			return texelAccess{channels: i + 1, register: pick(row < 2, softfloat.Single, softfloat.Half), first: row / 4}, true
		}
	}
	return a, false
}

func isFormatted(family isa.Family) bool {
	_, ok := findFormatted(family)
	return ok
}

func buildFormatted(in *instruction) effect {
	if in.Has(isa.LDS) {
		return nil
	}
	a, _ := findFormatted(in.row.Family)
	a.in = in
	scalarOffset := in.uniform(isa.SOffset)
	return func(w *wave) {
		r := w.resource(in)
		f := formatFor(in, &r)
		if !f.isValid() {
			w.fault("the buffer's format is invalid")
		}
		t := &w.transfer
		t.lanes, t.clipped, t.region = w.exec(), false, nil
		w.addressBuffer(t, in, &r, scalarOffset.value(w), f.size())
		w.locate(t, f.size(), in.row.Has(isa.Store))
		w.followAccess(t, f.size(), in.row.Has(isa.Store))
		if w.monitor != nil {
			w.show(t, in.row.Has(isa.Store), isa.Operand{})
		}
		w.checkAlignment(t, f.size(), min(f.size(), dword))
		for lane := range t.lanes.all {
			texel := pick(uint64(len(t.places[lane])) == f.size(), t.places[lane], nil)
			if in.row.Has(isa.Store) {
				a.store(w, lane, f, texel)
			} else {
				a.load(w, lane, f, texel, r.channels)
			}
		}
	}
}

// place returns the register of a channel, and the channel's bits in it.
func (a *texelAccess) place(w *wave, slot isa.Slot, lane, channel int) (register *uint64, shift, width uint8) {
	position := (a.first + channel) * a.register.Bits()
	return &w.row(a.in.Args[slot].Reg + isa.Reg(position/32))[lane], uint8(position % 32), uint8(a.register.Bits())
}

// A resource has a selector for each channel: zero, one, or a channel in memory.
const selectorBits, selectOne, selectFirst = 3, 1, 4

func selectorOf(selectors uint64, channel int) int {
	return int(field(selectors, uint8(channel*selectorBits), selectorBits))
}

// selected returns what a selector picks from a texel, which may be nil.
func (f texelFormat) selected(texel []byte, selector int, register softfloat.Format) uint64 {
	const alpha = 3
	switch index := selector - selectFirst; {
	case selector == selectOne, index == alpha && len(f.widths) <= alpha:
		return pick(f.isInteger(), 1, register.Encode(1))
	case index >= 0 && index < len(f.widths) && texel != nil:
		word, shift := f.channel(texel, index)
		return f.decode(field(readBytes(word), shift, f.widths[index]), f.widths[index], register)
	}
	return 0
}

func (f texelFormat) put(texel []byte, index int, value uint64, register softfloat.Format) {
	word, shift := f.channel(texel, index)
	writeBytes(word, insertBits(readBytes(word), f.encode(value, f.widths[index], register), shift, f.widths[index]))
}

func (a *texelAccess) load(w *wave, lane int, f texelFormat, texel []byte, selectors uint64) {
	for channel := range a.channels {
		selector := pick(a.in.format() == isa.MTBUF, selectFirst+channel, selectorOf(selectors, channel))
		register, shift, width := a.place(w, isa.Dst, lane, channel)
		*register = insertBits(*register, f.selected(texel, selector, a.register), shift, width)
	}
}

// store writes zeros to the channels that the format has and the instruction lacks.
func (a *texelAccess) store(w *wave, lane int, f texelFormat, texel []byte) {
	clear(texel)
	for channel := range min(a.channels, len(f.widths), len(texel)*8) {
		register, from, bits := a.place(w, isa.Data, lane, channel)
		f.put(texel, channel, field(*register, from, bits), a.register)
	}
}
