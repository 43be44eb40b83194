package arguments

import (
	"fmt"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"i16:-2":                   "scalar 2 feff",
		"u8:1,2,3,0xff":            "scalar 4 010203ff",
		"u8:1+f32:1e+0+u16:2":      "scalar 12 010000000000803f02000000",
		"local:48":                 "local 48 ",
		"local:f64x2x3":            "local 48 ",
		"in:u16:1, 2":              "buffer 4 01000200 [2]",
		"in:u8x4:7,8":              "buffer 4 07080708 [4]",
		"in:i8x2x2:-1..":           "buffer 4 ff000102 [2 2]",
		"in:f16x2:0.5..":           "buffer 4 0038003e [2]",
		"inout:u8:5":               "buffer 1 05 [1] out",
		"out:u16x2=r.npy":          "buffer 4 00000000 [2] out to r.npy",
		`in:C:\data\a=1.npy`:       `buffer 0  [] from C:\data\a=1.npy`,
		"inout:old.npy=new:er.npy": "buffer 0  [] from old.npy out to new:er.npy",
	} {
		if arg, err := Parse(text); err != nil || describe(arg) != want {
			t.Errorf("%s: got %q, %v; want %q", text, describe(arg), err, want)
		}
	}
}

func describe(arg Argument) string {
	text := fmt.Sprintf("%s %d %x", arg.Kind, arg.Size, arg.Data)
	if arg.Kind == "buffer" {
		text += fmt.Sprint(" ", arg.Shape)
	}
	if arg.LoadFrom != "" {
		text += " from " + arg.LoadFrom
	}
	if arg.Output {
		text += " out"
	}
	if arg.SaveTo != "" {
		text += " to " + arg.SaveTo
	}
	return text
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"4":                            "want a type or a kind first",
		"x.npy":                        "write in:x.npy",
		"real:1":                       `unknown type "real"`,
		"f32:":                         `"" is not a number`,
		"local:f32":                    "local memory needs a size",
		"out:f32":                      "a buffer needs a length",
		"in:f32:1..":                   "a buffer needs a length",
		"in:f32x0":                     "want a positive length",
		"in:f32x4:1,2,3":               "repeating 3 values does not make 4",
		"out:f32x4=y.txt":              "must be named *.npy",
		"out:u8x4294967296x4294967296": "2 GiB or more",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
