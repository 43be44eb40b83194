package cases

import (
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/element"
)

// compare checks lists of numbers of the named type against an expectation.
func compare(t *testing.T, expect Expect, typeName, got, want string) (err error) {
	t.Helper()
	if expect.Type, err = element.ParseType(typeName); err != nil {
		t.Fatal(err)
	}
	pack := func(list string) (data []byte) {
		for word := range strings.FieldsSeq(list) {
			bits, err := expect.Type.Parse(word)
			if err != nil {
				t.Fatal(err)
			}
			data = expect.Type.Append(data, bits)
		}
		return data
	}
	expect.Data = pack(want)
	return expect.Compare(pack(got))
}

func TestCompare(t *testing.T) {
	exact, withinOne, twoULP := Expect{}, Expect{Tolerance: 1}, Expect{Tolerance: 2, ULP: true}
	for _, test := range []struct {
		expect              Expect
		typeName, got, want string
		matches             bool
	}{
		{exact, "ulong", "18446744073709551615", "18446744073709551614", false},
		{withinOne, "int", "-1 0", "0 -1", true},
		{withinOne, "int", "2", "0", false},
		{withinOne, "uchar", "255", "0", false},
		{withinOne, "long", "9223372036854775807", "-9223372036854775808", false},
		{exact, "float", "nan 0 inf", "nan -0 inf", true},
		{exact, "double", "1e-320", "0", false},
		{withinOne, "float", "nan", "1", false},
		{withinOne, "float", "1", "nan", false},
		{withinOne, "half", "2.5", "1.5", true},
		{withinOne, "half", "2.502", "1.5", false},
		{twoULP, "float", "0x1.000004p0 -0x1p-149", "1 0x1p-149", true},
		{twoULP, "float", "0x1.000006p0", "1", false},
		{twoULP, "float", "-1", "1", false},
		{twoULP, "half", "2052", "2048", true},
		{twoULP, "half", "2054", "2048", false},
		{twoULP, "half", "65504", "inf", false},
		{Expect{Lanes: 3}, "short", "1 2 3 9 4 5 6 9", "1 2 3 0 4 5 6 0", true},
		{Expect{Lanes: 4}, "short", "1 2 3 9", "1 2 3 0", false},
		{Expect{FiniteOnly: true}, "float", "1 2 3", "nan -inf 3", true},
		{Expect{FiniteOnly: true}, "float", "nan", "1", false},
		{Expect{FiniteOnly: true}, "uint", "0", "0x7f800000", false},
	} {
		if err := compare(t, test.expect, test.typeName, test.got, test.want); (err == nil) != test.matches {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}

func TestMismatchMessage(t *testing.T) {
	const want = "args[2]: 1 of 2 f32 values differ by more than 3 ulp: [1] is 2.5 (0x40200000), want 2 (0x40000000)"
	if err := compare(t, Expect{Arg: 2, Tolerance: 3, ULP: true}, "float", "1 2.5", "1 2"); err == nil || err.Error() != want {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}
