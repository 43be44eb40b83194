package hazard

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa/isatest"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
)

// The emulator's testdata/strictness.txt has examples of the rules themselves.

func TestRulesAreWithinTheTrackersReach(t *testing.T) {
	for _, rule := range Rules() {
		if rule.First > rule.Last || rule.Cause == 0 || rule.Victim == 0 || len(rule.Gaps) == 0 && rule.Cancel == 0 {
			t.Errorf("%s: the rule can never apply, or never be met", rule.Name)
		}
		for _, gap := range slices.Concat(rule.Gaps, rule.PrimerGaps) {
			if bits.OnesCount(uint(gap.Of)) != 1 || gap.Count == 0 && !rule.Lags || gap.Of != WaitState && gap.Count > maxGap {
				t.Errorf("%s: the gap %v is not a short run of one class", rule.Name, gap)
			}
		}
	}
}

func TestATargetsRulesFitAWord(t *testing.T) {
	for _, target := range isatest.Targets() {
		if own := slices.DeleteFunc(slices.Clone(Rules()), func(r Rule) bool { return !r.Applies(target) }); len(own) > 64 {
			t.Errorf("%s has %d rules", target, len(own))
		}
	}
}

// A code generator can ask, and mend the hazard, and ask again.
func TestAViolationChangesNothing(t *testing.T) {
	target := chip.Named("gfx900").Target()
	var tracker Tracker
	issue := func(text string) *Violation {
		in, _, err := syntax.Parse(target, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		step := NewStep(target, &in)
		return tracker.Issue(&step)
	}
	const cause, victim = "v_readfirstlane_b32 s3, v0", "global_load_dword v1, v0, s[2:3]"
	issue(cause)
	for nops := range 5 {
		if v := issue(victim); v == nil || v.Since != nops || v.Reg != 3 || !strings.Contains(v.Rule.Name, "vector memory") {
			t.Fatalf("after %d nops: %+v", nops, v)
		}
		issue("s_nop 0")
	}
	if v := issue(victim); v != nil {
		t.Errorf("after enough nops: %+v", v)
	}
	issue(cause)
	if tracker.Reset(); issue(victim) != nil {
		t.Error("a hazard outlasts Reset")
	}
}
