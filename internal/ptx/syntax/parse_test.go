package syntax

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

const header = ".version 8.0\n.target sm_90a, debug\n.address_size 64\n"

const sample = header + `
.file 1 "a \" b.cu", 17, 4 /* a comment
over two lines */
.extern .func (.param .b32 r) elsewhere(.param .b64 a) .noreturn;
.visible .global .attribute(.managed) .align 8 .u64 table[][2] = {{1, generic(table)+8}, {0xFF00(k)}};
.extern .shared .align 16 .b8 dynamic[];
.visible .entry k(
	.param .u64 .ptr.global.align 16 a,
	.param .u32 .ptr .shared b,
	.param .u64 .ptr .const c,
	.param .align 4 .b8 d[12]
) .reqntid 8, 4 .maxntid 16, 16 .minnctapersm 2
{
	.reg .b32 %r<4>, x;
	.loc 1 2 3, function_name $L__name, inlined_at 1 4 5
L0:	@!%p ld.global.L1::no_allocate.v2.f32 { %r0, _ }, [ %rd1 + -8 ];
	{ T: .callprototype (.param .b32 _) _ (.param .b64 _); call (r), %rd1, (a, 1), T; }
	B: .branchtargets L<1>;
	setp.lt.and.f32 p|q, 0f3F800000, -1.5, !r;
	.pragma "nounroll";
}
.section .debug_str { $L__name: .b8 95,0 }
` + "\x00"

func mustParse(t *testing.T, text string) *Module {
	t.Helper()
	m, err := Parse("a.ptx", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func checkEqual(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSignature(t *testing.T) {
	outline, err := ParseOutline("a.ptx", []byte(strings.Replace(sample, "setp", "new syntax #{ ?! }", 1)))
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []*Module{mustParse(t, sample), outline} {
		checkEqual(t, []any{m.Version, m.Target, m.AddressSize, len(m.Kernels())}, []any{Version{8, 0}, "sm_90a", 64, 1})
		checkEqual(t, m.Kernels()[0].Signature(), driver.Signature{
			Name: "k",
			Params: []driver.Param{
				{Name: "a", Kind: driver.ParamGlobal, Size: 8, Align: 8},
				{Name: "b", Kind: driver.ParamShared, Size: 4, Align: 4},
				{Name: "c", Kind: driver.ParamConstant, Size: 8, Align: 8},
				{Name: "d", Kind: driver.ParamBytes, Size: 12, Align: 4},
			},
			RequiredBlock:   driver.Dim{8, 4, 1},
			MaxBlockThreads: 256,
		})
	}
}

func TestInstruction(t *testing.T) {
	checkEqual(t, mustParse(t, sample).Kernels()[0].Body[3], &Instruction{
		Pos: Pos{19, 5}, Guard: "%p", GuardNegated: true, Opcode: "ld.global.L1::no_allocate.v2.f32",
		Operands: []Operand{
			{Pos: Pos{19, 43}, Kind: Vector, Elems: []Operand{{Pos: Pos{19, 45}, Name: "%r0"}, {Pos: Pos{19, 50}, Name: "_"}}},
			{Pos: Pos{19, 55}, Kind: Address, Name: "%rd1", Value: math.MaxUint64 - 7},
		},
	})
}

func TestInitialValue(t *testing.T) {
	table := mustParse(t, sample).Variables[0]
	checkEqual(t, []int{table.Size, int(table.Data[0])}, []int{32, 1})
	checkEqual(t, table.Relocations, []Relocation{
		{Pos: Pos{8, 71}, Offset: 8, Size: 8, Symbol: "table", Addend: 8, Generic: true},
		{Pos: Pos{8, 98}, Offset: 16, Size: 1, Symbol: "k", Shift: 8},
	})
}

func TestExpressions(t *testing.T) {
	for text, want := range map[string]uint64{
		"1 + 2 * 3 - 010":       math.MaxUint64,
		"0b101 | 0x1e+1":        31,
		"-8 >> 62":              math.MaxUint64,
		"(.u64)-8 >> 62":        3,
		"-1 < 0 && !(-1 < 0U)":  1,
		"-7 / 2 == -3 ? 5 : 6":  5,
		"(~0 ^ 1) % WARP_SZ":    30,
		"1.5e+1 / 2 - .5":       math.Float64bits(7),
		"-0f3F800000":           0xBF800000,
		"0d3FF0000000000000>=1": 1,
	} {
		m := mustParse(t, header+".entry k { op "+text+"; }")
		if got := m.Functions[0].Body[0].(*Instruction).Operands[0].Value; got != want {
			t.Errorf("%s: got %#x, want %#x", text, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"hello":                                        `4:1: expected a declaration, found "hello"`,
		"/* never closed":                              "4:1: unterminated comment",
		`.pragma "never closed`:                        "4:9: unterminated string",
		".global x;":                                   "4:9: expected a type",
		".global .align 3 .b8 x;":                      "4:9: an alignment must be",
		".global .b8 x[1] = {1, 2};":                   "4:24: too many values",
		".global .b8 x[1<<30][1<<30];":                 "4:13: x is too large",
		".global .b8 x[2][1<<30] = {{1}, {1}};":        "4:33: the initial value of x is too large",
		".global .b8 w = 1, x[2][1<<28] = {{1}, {1}};": "4:40: the initial value of x is too large",
		".entry k { t: .branchtargets L<60>, M<60>; }": "4:39: there cannot be so many labels",
		".entry k { a" + strings.Repeat(" .b", 500):    "4:12: an opcode can have at most",
		".global .b8 x = 1/0;":                         "4:18: division by zero",
		".global .f32 x = 0f123;":                      "4:18: malformed number",
		".entry k .reqntid 1,1,1,1 {}":                 "4:10: .reqntid takes",
		".entry k .novel {}":                           "4:10: unsupported directive .novel",
		".entry k { ret }":                             "4:16: expected an operand",
		".entry k { ret;":                              "4:16: expected a statement, found the end",
		".entry k " + strings.Repeat("{", 100000):      "4:210: nested too deeply",
	} {
		if _, err := Parse("a.ptx", []byte(header+text)); err == nil || !strings.HasPrefix(err.Error(), "a.ptx:"+want) {
			t.Errorf("%.40s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for i := 0; i < len(sample); i += 3 {
		f.Add(sample[:i])
		f.Add(sample[:i] + sample[i+1:])
	}
	f.Fuzz(func(t *testing.T, text string) {
		testenv.LimitAllocation(t, len(text))
		for _, outline := range []bool{false, true} {
			var d *diag.Diagnostic
			if _, err := parse("a.ptx", []byte(text), outline); err != nil && (!errors.As(err, &d) || d.Line == 0 || d.Col == 0) {
				t.Errorf("%v has no position", err)
			}
		}
	})
}
