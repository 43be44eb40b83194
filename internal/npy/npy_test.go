package npy

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
)

// sample returns one of the files in testdata, which NumPy wrote.
func sample(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name + ".npy")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestDecodeAndEncode(t *testing.T) {
	for name, want := range map[string]string{
		"matrix":     "f16 [2 3] 0000003c0040004200440045",
		"big_endian": "i32 [2] 01000000feffffff",
		"bool":       "u8 [2] 0100",
		"version2":   "f64 [] 0000000000000440",
	} {
		array, err := Decode(sample(t, name))
		if got := fmt.Sprintf("%s %v %x", array.Type, array.Shape, array.Data); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, want)
		}
		file := Encode(array)
		if again, err := Decode(file); err != nil || !reflect.DeepEqual(again, array) || (len(file)-len(array.Data))%dataAlign != 0 {
			t.Errorf("%s: encoded as %q, which decodes to %v, %v", name, file, again, err)
		}
	}
}

func TestUnsupportedArrays(t *testing.T) {
	for name, want := range map[string]string{
		"fortran": "Fortran order",
		"complex": "the array's type is <c8",
		"record":  "does not hold plain numbers",
	} {
		if _, err := Decode(sample(t, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestTruncatedFiles(t *testing.T) {
	file := sample(t, "matrix")
	for length := range file {
		if _, err := Decode(file[:length]); err == nil {
			t.Errorf("the first %d bytes decode", length)
		}
	}
}
