package llvm_test

import (
	"fmt"
	"strings"
	"testing"
)

// The reader remembers phrases, up to the next name. Comments that hold sigils leave it none to remember.
func TestRememberedPhrasesKeepTheirMeanings(t *testing.T) {
	const declarations = "@g = addrspace(3) global [999 x i32] undef\n@g1 = addrspace(3) global i32 undef\n"
	var body strings.Builder
	for round := range 600 { // with more phrases than the reader keeps
		text := `
			%N.a = load VOLATILE <LANES x i8>, ptr %in, align ALIGN
			store volatile <LANES x i8> %N.a, ptr %out, align ALIGN
			%N.b = load volatile i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @g, i32 LANES)
			%N.c = load volatile i32, ptr addrspace(3) @g1
			%N.d = icmp CONDITION i32 %N.b, %N.c
			%N.e = getelementptr [N x i8], ptr %out, i1 %N.d
			store volatile i32 N, ptr %N.e, align ALIGN`
		body.WriteString(strings.NewReplacer(
			"%N", fmt.Sprintf("%%v%d", round), "[N", fmt.Sprint("[", round%300), "N,", fmt.Sprint(round, ","),
			"VOLATILE", [...]string{"", "volatile"}[round%2], "CONDITION", [...]string{"ult", "slt", "ule"}[round%3],
			"LANES", fmt.Sprint(1+round%5), "ALIGN", fmt.Sprint(1<<(round%4)),
		).Replace(text))
	}
	code := func(body string) string {
		code, err := compile(t, triple+declarations+kernel(body), optionsFor(t, "sm_90"))
		check(t, err)
		return string(code)
	}
	if code(body.String()) != code(strings.ReplaceAll(body.String(), " ", " /*%@*/ ")) {
		t.Error("the code differs")
	}
}
