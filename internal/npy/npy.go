// Package npy reads and writes NumPy's .npy files, for arrays of plain numbers.
//
// It stands in for github.com/sbinet/npyio, whose initializers would add a third of a millisecond
// to every build, and which has no float16.
package npy

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/element"
)

// An Array is little-endian elements in row-major order.
type Array struct {
	Type  element.Type
	Shape []int
	Data  []byte
}

const (
	magic     = "\x93NUMPY"
	dataAlign = 64
)

// Size returns how many bytes an array of a type and a shape has, and false if that is over limit.
func Size(t element.Type, shape []int, limit int) (int, bool) {
	size := t.Size
	for _, extent := range shape {
		if extent > 0 && size > limit/extent {
			return 0, false
		}
		size *= extent
	}
	return size, size <= limit
}

// Encode returns the contents of a version 1.0 file.
func Encode(array Array) []byte {
	var shape strings.Builder
	for _, extent := range array.Shape {
		fmt.Fprintf(&shape, "%d,", extent)
	}
	header := fmt.Sprintf("{'descr': '<%c%d', 'fortran_order': False, 'shape': (%s), }", array.Type.Class, array.Type.Size, &shape)
	file := []byte(magic + "\x01\x00")
	unpadded := len(file) + 2 + len(header) + len("\n")
	header += strings.Repeat(" ", -unpadded&(dataAlign-1)) + "\n"
	file = binary.LittleEndian.AppendUint16(file, uint16(len(header)))
	return slices.Concat(file, []byte(header), array.Data)
}

// Decode reads the contents of a file, which the array's data then shares. Booleans become u8.
func Decode(file []byte) (Array, error) {
	header, data, err := split(file)
	if err != nil {
		return Array{}, err
	}
	descr := field(header, "descr")
	array := Array{Data: data}
	if array.Type, err = parseDescr(descr); err != nil {
		return Array{}, err
	}
	if array.Shape, err = parseShape(field(header, "shape")); err != nil {
		return Array{}, err
	}
	if size, ok := Size(array.Type, array.Shape, math.MaxInt); !ok || size != len(data) {
		return Array{}, fmt.Errorf("%d bytes of data do not make an %s array of shape %v", len(data), array.Type, array.Shape)
	}
	if field(header, "fortran_order") == "True" && len(array.Shape) > 1 {
		return Array{}, errors.New("the array is in Fortran order; save numpy.ascontiguousarray of it")
	}
	if descr[0] == '>' {
		for number := range slices.Chunk(data, array.Type.Size) {
			slices.Reverse(number)
		}
	}
	return array, nil
}

func split(file []byte) (header string, data []byte, err error) {
	rest, ok := bytes.CutPrefix(file, []byte(magic))
	if !ok {
		return "", nil, errors.New("not a NumPy .npy file")
	}
	const versionSize = 2
	length := element.Type{Class: element.Unsigned, Size: 4}
	if bytes.HasPrefix(rest, []byte{1}) {
		length.Size = 2
	}
	start := versionSize + length.Size
	if len(rest) < start || length.At(rest[versionSize:], 0) > uint64(len(rest)-start) {
		return "", nil, errors.New("the file ends inside its header")
	}
	end := start + int(length.At(rest[versionSize:], 0))
	return string(rest[start:end]), rest[end:], nil
}

// field returns the value of a key in the header, which is a Python dictionary: a tuple with its
// parentheses, or else the text up to the next comma, without quotes.
func field(header, key string) string {
	_, value, _ := strings.Cut(header, "'"+key+"':")
	value = strings.TrimSpace(value)
	if strings.HasPrefix(value, "(") {
		return value[:strings.Index(value, ")")+1]
	}
	value, _, _ = strings.Cut(value, ",")
	return strings.Trim(value, "' }\n")
}

func parseDescr(descr string) (element.Type, error) {
	if len(descr) < 2 || !strings.ContainsAny(descr[:1], "<>|=") {
		return element.Type{}, errors.New("the array does not hold plain numbers")
	}
	if descr == "|b1" {
		descr = "|u1"
	}
	size, _ := strconv.Atoi(descr[2:]) // 0 makes no type
	t, err := element.ParseType(element.Type{Class: element.Class(descr[1]), Size: size}.String())
	if err != nil {
		return t, fmt.Errorf("the array's type is %s; want integers or floats of up to 64 bits", descr)
	}
	return t, nil
}

func parseShape(tuple string) ([]int, error) {
	if tuple == "" {
		return nil, errors.New("the header has no shape")
	}
	var shape []int
	for _, word := range strings.FieldsFunc(tuple, func(r rune) bool { return strings.ContainsRune("(, )", r) }) {
		extent, err := strconv.Atoi(word)
		if err != nil || extent < 0 {
			return nil, fmt.Errorf("the shape %s is malformed", tuple)
		}
		shape = append(shape, extent)
	}
	return shape, nil
}
