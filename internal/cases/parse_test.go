package cases

import (
	"reflect"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/element"
	"github.com/heddle-gpu/heddle/internal/launch"
)

const sample = `{"finite_only": true, "cases": [
{"kernel": "k", "global_size": [8, 2], "local_size": null, "global_offset": [0, 0], "args": [
{"kind": "scalar", "size": 2, "data": "0aFF"},
{"kind": "local", "size": 64},
{"kind": "buffer", "size": 4,
"expect": {"type": "half", "lanes": 2, "data": "01020304", "tolerance": 2.0, "ulp": true}}]}]}`

func TestParse(t *testing.T) {
	half := element.Type{Class: element.Float, Size: 2}
	want := []Case{{
		Name: "k", Kernel: "k", Dimensions: 2, Threads: driver.Dim{8, 2, 1},
		Args: []launch.Arg{
			{Kind: launch.Scalar, Size: 2, Data: []byte{10, 255}},
			{Kind: launch.Local, Size: 64},
			{Kind: launch.Buffer, Size: 4, Output: true},
		},
		Expects: []Expect{{Arg: 2, Type: half, Lanes: 2, Data: []byte{1, 2, 3, 4}, Tolerance: 2, ULP: true, FiniteOnly: true}},
	}}
	if got, err := Parse("c.json", []byte(sample)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestParseErrors(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{sample, "", "1:1: unexpected end of the JSON document"},
		{sample, "{}", `1:1: the file has no "cases"`},
		{sample, "[]", "1:1: the document: want an object, found array"},
		{"]}]}", "]}]} x", "6:96: unexpected text after the JSON document"},
		{`64}`, `64,}`, "4:30: malformed JSON: invalid character '}'"},
		{`64`, `"64"`, "4:30: cases.args.size: want an integer, found string"},
		{`"expect"`, `"expected"`, `6:1: unknown field "expected"`},
		{`[8, 2]`, `[8, 0]`, "2:32: cases[0].global_size: a size is between 1 and"},
		{`"global_size": [8, 2], `, ``, "2:1: cases[0].global_size: a size has 1 to 3 dimensions, not 0"},
		{`null`, `[1, 1, 1, 1]`, "2:54: cases[0].local_size: a size has 1 to 3 dimensions, not 4"},
		{`"local"`, `"shared"`, `4:10: cases[0].args[1].kind: want scalar, buffer or local, not "shared"`},
		{`"local"`, `"scalar"`, `4:1: cases[0].args[1]: a scalar needs "data"`},
		{`64`, `-1`, "4:27: cases[0].args[1].size: want a positive number of bytes"},
		{`0aFF`, `0x0a`, `3:39: cases[0].args[0].data: 'x' is not a hexadecimal digit`},
		{`01020304`, `0102`, "6:48: cases[0].args[2].expect.data: 4 hexadecimal digits for a size of 4 bytes"},
		{`"half"`, `"real"`, `6:20: cases[0].args[2].expect.type: unknown type "real"`},
		{`"half"`, `"long"`, "6:20: cases[0].args[2].expect.type: 4 bytes are not a whole number of long values"},
		{`"buffer"`, `"local"`, "6:11: cases[0].args[2].expect: only a buffer can have expected values"},
	} {
		_, err := Parse("c.json", []byte(strings.Replace(sample, test.old, test.new, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), "c.json:"+test.want) {
			t.Errorf("got  %v\nwant c.json:%s", err, test.want)
		}
	}
}
