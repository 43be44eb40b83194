package arguments

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/element"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// parseScalar lays out fields as C lays out a struct.
func parseScalar(text string) (Argument, error) {
	var data []byte
	align := 1
	for _, field := range splitFields(text) {
		name, values, _ := strings.Cut(field, ":")
		t, err := element.ParseType(name)
		if err != nil {
			return Argument{}, err
		}
		packed, err := parseValues(t, values)
		if err != nil {
			return Argument{}, err
		}
		data = append(pad(data, t.Size), packed...)
		align = max(align, t.Size)
	}
	data = pad(data, align)
	return Argument{Arg: launch.Arg{Kind: launch.Scalar, Size: len(data), Data: data}}, nil
}

// splitFields cuts at each + that a type follows. The others are signs, as in 1e+6.
func splitFields(text string) []string {
	var fields []string
	for piece := range strings.SplitSeq(text, "+") {
		if len(fields) == 0 || strings.Contains(piece, ":") {
			fields = append(fields, piece)
		} else {
			fields[len(fields)-1] += "+" + piece
		}
	}
	return fields
}

func pad(data []byte, align int) []byte {
	for len(data)%align != 0 {
		data = append(data, 0)
	}
	return data
}

func parseValues(t element.Type, text string) ([]byte, error) {
	var data []byte
	for word := range strings.SplitSeq(text, ",") {
		bits, err := t.Parse(strings.TrimSpace(word))
		if err != nil {
			return nil, err
		}
		data = t.Append(data, bits)
	}
	return data, nil
}

// fill makes size bytes by repeating a list of values, or by counting up from "N..".
func fill(t element.Type, size int, text string) ([]byte, error) {
	if first, ok := strings.CutSuffix(text, ".."); ok {
		return count(t, size, first)
	}
	pattern, err := parseValues(t, text)
	if err != nil {
		return nil, err
	}
	if size%len(pattern) != 0 {
		return nil, fmt.Errorf("repeating %d values does not make %d", len(pattern)/t.Size, size/t.Size)
	}
	return bytes.Repeat(pattern, size/len(pattern)), nil
}

func count(t element.Type, size int, first string) ([]byte, error) {
	start, err := t.Parse(first)
	if err != nil {
		return nil, err
	}
	data := make([]byte, 0, size)
	for i := range size / t.Size {
		bits := start + uint64(i)
		if t.Class == element.Float {
			bits = t.FromFloat(t.Float(start) + float64(i))
		}
		data = t.Append(data, bits)
	}
	return data, nil
}
