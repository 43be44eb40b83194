// Package element describes the numbers that a kernel's buffers hold, as the host reads, writes,
// parses and prints them.
package element

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/x448/float16"
)

// A Class says how an element's bits are read.
type Class byte

// The classes. Each is the letter that starts its types' names.
const (
	Signed   Class = 'i'
	Unsigned Class = 'u'
	Float    Class = 'f'
)

// A Type is a little-endian number type. An element travels as its bits, zero-extended to a uint64.
type Type struct {
	Class Class
	Size  int // in bytes
}

var types = [...]struct {
	Type
	openCL string
}{
	{Type{Signed, 1}, "char"},
	{Type{Signed, 2}, "short"},
	{Type{Signed, 4}, "int"},
	{Type{Signed, 8}, "long"},
	{Type{Unsigned, 1}, "uchar"},
	{Type{Unsigned, 2}, "ushort"},
	{Type{Unsigned, 4}, "uint"},
	{Type{Unsigned, 8}, "ulong"},
	{Type{Float, 2}, "half"},
	{Type{Float, 4}, "float"},
	{Type{Float, 8}, "double"},
}

// ParseType returns the type with a short name such as f32, or an OpenCL name such as float.
func ParseType(name string) (Type, error) {
	var known []string
	for _, row := range types {
		if name == row.openCL || name == row.String() {
			return row.Type, nil
		}
		known = append(known, row.String()+" ("+row.openCL+")")
	}
	return Type{}, fmt.Errorf("unknown type %q; the types are %s", name, strings.Join(known, ", "))
}

// String returns the type's short name.
func (t Type) String() string {
	return string(t.Class) + strconv.Itoa(t.Bits())
}

// Bits returns the type's width.
func (t Type) Bits() int { return 8 * t.Size }

// At returns the element of data at an index.
func (t Type) At(data []byte, index int) uint64 {
	var wide [8]byte
	copy(wide[:], data[index*t.Size:][:t.Size])
	return binary.LittleEndian.Uint64(wide[:])
}

// Append adds an element to data, dropping the bits that the type lacks.
func (t Type) Append(data []byte, bits uint64) []byte {
	var wide [8]byte
	binary.LittleEndian.PutUint64(wide[:], bits)
	return append(data, wide[:t.Size]...)
}

// Int returns the value of a signed element.
func (t Type) Int(bits uint64) int64 {
	unused := 64 - t.Bits()
	return int64(bits<<unused) >> unused
}

// Float returns the value of a floating-point element.
func (t Type) Float(bits uint64) float64 {
	switch t.Bits() {
	case 16:
		return float64(float16.Frombits(uint16(bits)).Float32())
	case 32:
		return float64(math.Float32frombits(uint32(bits)))
	default:
		return math.Float64frombits(bits)
	}
}

// FromFloat rounds a value to a floating-point element.
func (t Type) FromFloat(value float64) uint64 {
	switch t.Bits() {
	case 16:
		return uint64(float16.Fromfloat32(roundToOdd(value)).Bits())
	case 32:
		return uint64(math.Float32bits(float32(value)))
	default:
		return math.Float64bits(value)
	}
}

// roundToOdd keeps in the last bit that a value was inexact, so that rounding the result to a narrower
// type gives what rounding the value would.
func roundToOdd(value float64) float32 {
	nearest := float32(value)
	bits := math.Float32bits(nearest)
	if float64(nearest) == value || math.IsNaN(value) {
		return nearest
	}
	if math.Abs(float64(nearest)) > math.Abs(value) {
		bits--
	}
	return math.Float32frombits(bits | 1)
}

// Format prints an element so that Parse reads it back.
func (t Type) Format(bits uint64) string {
	switch t.Class {
	case Signed:
		return strconv.FormatInt(t.Int(bits), 10)
	case Unsigned:
		return strconv.FormatUint(bits, 10)
	default:
		return strconv.FormatFloat(t.Float(bits), 'g', -1, max(t.Bits(), 32))
	}
}

// Parse reads a number in decimal, or in hexadecimal after 0x.
func (t Type) Parse(text string) (uint64, error) {
	bits, err := t.parse(text)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s does not fit in %s", text, t)
	case err != nil:
		return 0, fmt.Errorf("%q is not a number of type %s", text, t)
	}
	return bits, nil
}

func (t Type) parse(text string) (uint64, error) {
	base := 10 // a leading zero does not mean octal
	if strings.ContainsAny(text, "xX") {
		base = 0
	}
	switch t.Class {
	case Signed:
		value, err := strconv.ParseInt(text, base, t.Bits())
		return uint64(value) & (1<<t.Bits() - 1), err
	case Unsigned:
		return strconv.ParseUint(text, base, t.Bits())
	default:
		width := 64 // for f16 too, which would be rounded twice by way of f32
		if t.Bits() == 32 {
			width = 32
		}
		value, err := strconv.ParseFloat(text, width)
		bits := t.FromFloat(value)
		if math.IsInf(t.Float(bits), 0) && !math.IsInf(value, 0) {
			err = strconv.ErrRange
		}
		return bits, err
	}
}
