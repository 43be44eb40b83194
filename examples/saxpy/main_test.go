package main

import (
	"strings"
	"testing"
)

func TestRunsOnTheEmulator(t *testing.T) {
	var out strings.Builder
	if err := run(&out, "emu:sm_90", true); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{".target sm_90", "fma.rn.f32", "ran it on emu:sm_90: y = [1 3 5 7] ... 1999999\n"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the output lacks %q:\n%s", want, &out)
		}
	}
}
