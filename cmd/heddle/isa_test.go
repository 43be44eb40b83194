package main

import (
	"strings"
	"testing"
)

// listing returns the lines of heddle isa, with single spaces between the columns.
func listing(t *testing.T, args string) (lines []string) {
	t.Helper()
	got := invoke(t.Context(), "", strings.Fields("isa "+args)...)
	if got.status != exitOK {
		t.Fatalf("isa %s: got %+v", args, got)
	}
	for line := range strings.Lines(got.out) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

func TestISAFilters(t *testing.T) {
	for args, want := range map[string]string{
		"-operands rr sqrt.approx": "rr sm_50 sqrt.approx{.ftz}.f32 ftz,approximate",
		"-operands r,r,i mul.wide": "rri sm_50 mul.wide.u32 commutative | rri sm_50 mul.wide.s32 commutative",
		"-operands rrr add.f??": "rrr sm_50 add{.rnd}{.ftz}.f32 commutative,rounds,fusable,ftz | " +
			"rrr sm_50 add{.rnd}.f64 commutative,rounds,fusable | rrr sm_53 add{.rnd}.f16 commutative,rounds,fusable",
		"-flag branch,terminator bra ret":       "l sm_50 bra{.uni} branch,terminator",
		"-flag integral -flag ftz":              "rr sm_50 cvt(.rni|.rzi|.rmi|.rpi){.ftz}.f32.f32 ftz,integral",
		"-target sm_60 membar fence":            "sm_50 membar(.cta|.gl|.sys) side-effects",
		"-target sm_80 -operands rrr min.*bf16": "rrr sm_80 min.bf16 commutative",
	} {
		if got := strings.Join(listing(t, args), " | "); got != want {
			t.Errorf("isa %s:\ngot  %s\nwant %s", args, got, want)
		}
	}
}

func TestISAListsFlushingOnlyForSingles(t *testing.T) {
	for _, line := range listing(t, "-target sm_90 -flag ftz") {
		if !strings.Contains(line, "{.ftz}") || !strings.Contains(line, ".f32") {
			t.Errorf("got %s", line)
		}
	}
}

func TestISARefusesBadFilters(t *testing.T) {
	wantFailure(t, exitUsage, "unknown target", "isa", "-target", "sm_1")
	wantFailure(t, exitUsage, `unknown flag "fast"`, "isa", "-flag", "fast")
	wantFailure(t, exitFailure, "no instruction matches", "isa", "-target", "sm_50", "redux")
}
