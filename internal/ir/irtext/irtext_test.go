package irtext_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

func tour(t testing.TB) []byte {
	t.Helper()
	text, err := os.ReadFile("testdata/tour.ir")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func reprint(t *testing.T, text []byte) []byte {
	t.Helper()
	m, err := irtext.Parse("t.ir", text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	printed, err := irtext.Print(m)
	if err != nil {
		t.Fatal(err)
	}
	return printed
}

func TestEveryConstructRoundTrips(t *testing.T) {
	want := tour(t)
	if got := reprint(t, want); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNamesAndOrderAreNormalized(t *testing.T) {
	got := reprint(t, []byte(`
; The entry needs no label, and a phi can list its blocks in any order.
func @f(%c: i1, i32) -> i8 {
	$unused = slot size=1 align=1
	branch %c -> yes, no
yes:
	jump -> join
no:
	jump -> join

join:
	%x = phi i8 [no: 255, yes: i8 0x10] ; the same as -1 and 16
	return %x
}`))
	want := "b3:\n\t%2 = phi i8 [b1: 16, b2: -1]\n\treturn %2\n}\n"
	if !strings.HasSuffix(string(got), want) || strings.Contains(string(got), "slot") {
		t.Errorf("got\n%s\nwant no slot, and at the end\n%s", got, want)
	}
}

func TestErrorsHavePositions(t *testing.T) {
	for _, test := range []struct{ body, want string }{
		{"frob", `2:1: expected an opcode, found "frob"`},
		{"%x = const i32", "2:6: const is no instruction"},
		{"%x = add i32 %a, %b", "2:18: %b is not defined"},
		{"%a = add i32 1, 2", "2:1: %a is defined twice"},
		{"%x = add i32 %a", "2:1: add takes 2 operands, not 1"},
		{"%x = add i8 1, 256", "2:16: 256 is no constant of type i8"},
		{"%x = add i64 %a, 1", "2:1: add cannot take [i32 i64] and give i64"},
		{"%x = add i32 1, 2 fast", `2:19: expected a flag or the end of the line, found "fast"`},
		{"store global 0, 1", "2:17: the constant 1 needs a type"},
		{"store global 0, %a align=3", `2:26: align cannot be "3"`},
		{"fence order=loose", `2:13: order cannot be "loose"`},
		{"call @g()", "2:6: @g is not declared"},
		{"call generic 8()", `2:1: an indirect call needs "as" and a signature`},
		{`call @"g()`, "2:6: malformed string"},
		{"jump -> away", "2:9: there is no block away"},
		{"jump -> b\nb:\n%x = phi i32 [b: 1]", "4:15: no further edge comes from block b"},
	} {
		_, err := irtext.Parse("t.ir", []byte("func @f(%a: i32) {\n"+test.body+"\nreturn\n}"))
		if err == nil || err.Error() != "t.ir:"+test.want {
			t.Errorf("%s: got %v, want %s", test.body, err, test.want)
		}
	}
}

func TestVerifyMarksTheDefect(t *testing.T) {
	m, err := irtext.Parse("t.ir", []byte("func @f(%a: i32) -> i32 {\n%x = abs i32 %a\nreturn %x\n}"))
	if err != nil {
		t.Fatal(err)
	}
	f := m.Symbols[0].Func.Body
	f.Delete(f.Blocks[ir.Entry].Insts[0])
	f.Blocks[ir.Entry].Insts = f.Blocks[ir.Entry].Insts[1:]
	if err := irtext.Verify(f); err == nil || !strings.Contains(err.Error(), "return %missing.none ; <-- return has an operand 0") {
		t.Errorf("got %v", err)
	}
}

// Whatever a small edit makes of a module, it is either refused at a position or printed stably.
func TestMutatedText(t *testing.T) {
	words := strings.SplitAfter(strings.ReplaceAll(string(tour(t)), "\n", " \n "), " ")
	r := rand.New(rand.NewPCG(1, 1))
	for range 4000 {
		mutated := slices.Clone(words)
		switch word := &mutated[r.IntN(len(words))]; r.IntN(3) {
		case 0:
			*word = words[r.IntN(len(words))]
		case 1:
			*word = (*word)[:r.IntN(len(*word)+1)]
		default:
			*word += string(rune(r.IntN(128)))
		}
		checkRefusedOrStable(t, []byte(strings.Join(mutated, "")))
	}
}

func FuzzParse(f *testing.F) {
	f.Add(tour(f))
	f.Add([]byte("func @f(%a: i32) -> i32 {\njump -> b\nb:\n%x = abs i32 %a\nreturn %x\n}"))
	f.Fuzz(func(t *testing.T, text []byte) {
		testenv.LimitAllocation(t, len(text))
		checkRefusedOrStable(t, text)
	})
}

func checkRefusedOrStable(t *testing.T, text []byte) {
	var d *diag.Diagnostic
	if _, err := irtext.Parse("t.ir", text); err == nil {
		if once := reprint(t, text); !slices.Equal(reprint(t, once), once) {
			t.Fatalf("printing again changes\n%s", once)
		}
	} else if !errors.As(err, &d) || d.Line == 0 {
		t.Fatalf("%v has no position, in\n%s", err, text)
	}
}
