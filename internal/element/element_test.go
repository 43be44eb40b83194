package element

import (
	"math"
	"testing"
)

func TestParseAndFormat(t *testing.T) {
	for _, test := range []struct {
		typeName, text string
		bits           uint64
		printed        string
	}{
		{"char", "-128", 0x80, "-128"},
		{"i16", "-0x10", 0xfff0, "-16"},
		{"i32", "010", 10, "10"},
		{"long", "-1", 1<<64 - 1, "-1"},
		{"u64", "0xffffffffffffffff", 1<<64 - 1, "18446744073709551615"},
		{"half", "-1.5", 0xbe00, "-1.5"},
		{"f16", "1.00048829", 0x3c01, "1.0009766"}, // a tie in f32
		{"f16", "inf", 0x7c00, "+Inf"},
		{"f32", "0.1", 0x3dcccccd, "0.1"},
		{"float", "0x1p-149", 1, "1e-45"},
		{"f64", "-0", 1 << 63, "-0"},
	} {
		typ, err := ParseType(test.typeName)
		if err != nil {
			t.Fatal(err)
		}
		bits, err := typ.Parse(test.text)
		stored := typ.At(typ.Append(make([]byte, typ.Size), bits), 1)
		if err != nil || bits != test.bits || typ.Format(stored) != test.printed {
			t.Errorf("%s %s: got %#x, printed as %s, and error %v", typ, test.text, bits, typ.Format(stored), err)
		}
	}
}

func TestHalfIsRoundedOnce(t *testing.T) {
	const tiny = 0x1p-40
	for value, want := range map[float64]uint64{
		1 + 0x1p-11:           0x3c00,
		1 + 0x1p-11 + tiny:    0x3c01,
		-1 - 3*0x1p-11 + tiny: 0xbc01,
		0x1p-25 * (1 + tiny):  0x0001,
		65520 * (1 - tiny):    0x7bff,
		1e300:                 0x7c00,
		-1e-300:               0x8000,
		math.Inf(-1):          0xfc00,
	} {
		if got := (Type{Float, 2}).FromFloat(value); got != want {
			t.Errorf("%x became %#x, want %#x", value, got, want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for _, test := range []struct {
		typ        Type
		text, want string
	}{
		{Type{Signed, 1}, "128", "128 does not fit in i8"},
		{Type{Unsigned, 4}, "-1", `"-1" is not a number of type u32`},
		{Type{Signed, 4}, "1.5", `"1.5" is not a number of type i32`},
		{Type{Float, 2}, "70000", "70000 does not fit in f16"},
		{Type{Float, 4}, "1e39", "1e39 does not fit in f32"},
	} {
		if _, err := test.typ.Parse(test.text); err == nil || err.Error() != test.want {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}
