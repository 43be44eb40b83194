package emit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/hazard"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// TestIslands follows each branch of a large function, whose blocks begin by saying their numbers.
func TestIslands(t *testing.T) {
	const blocks, filler = 60, 1000
	target, random := must(chip.Parse("gfx1030")), rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	var goals []int32
	for b := range blocks {
		goal := 1 + random.IntN(blocks)
		if goal == b+1 {
			goal = blocks - b
		}
		goals = append(goals, int32(goal))
		fmt.Fprintf(&text, "s_movk_i32 s0, %d\n%s", b, strings.Repeat("v_bfi_b32 v0, v1, v2, v3\n", filler))
		fmt.Fprintf(&text, "address f\nbranch scc1 %d %d\n", goal, b+1)
	}
	fmt.Fprintf(&text, "s_movk_i32 s0, %d\nexit\n", blocks)
	f := must(finish(target, text.String()))
	insts, offsets := decodeAll(target, f.code)
	follow := func(i int) int {
		for insts[i].Op == isa.SBranch {
			i = targetOf(insts, offsets, i)
		}
		return i
	}
	var got []int32
	steps := 1
	for i := 0; insts[i].Op != isa.SEndpgm; i, steps = follow(i+1), steps+1 {
		if insts[i].Op == isa.SCbranchScc1 {
			got = append(got, insts[follow(targetOf(insts, offsets, i))].Imm)
		}
	}
	if want := blocks*(filler+5) + 2; !slices.Equal(got, goals) || steps != want || len(insts) == want {
		t.Errorf("the branches lead to %v, want %v; falling through takes %d of %d instructions, want %d", got, goals, steps, len(insts), want)
	}
	for _, fixup := range f.fixups {
		if i := slices.Index(offsets, fixup.at-dword); i < 0 || !insts[i].HasLiteral() {
			t.Fatalf("the fixup at %d is not on a literal", fixup.at)
		}
	}
}

var hazardous = []string{
	"v_readfirstlane_b32 s%d, v%d", "v_rcp_f32 v%d, v%d", "v_xor_b32 v%d, s%d, v0", "v_not_b32 v%d, v%d", "s_not_b32 s%d, s%d",
	"v_readlane_b32 s%d, v1, s%d", "global_load_dword v%d, v%d, s[0:1]", "s_load_dword s%d, s[2:3], %d",
	"v_mov_b32_dpp v%d, v%d row_shr:1", "global_store_dwordx4 v%d, v[0:3], s[2:3] offset:%d",
}

// nest returns loops within loops, with random instructions at both ends of each.
func nest(random *rand.Rand, depth int) string {
	var text strings.Builder
	for b := range 2*depth + 1 {
		for range 1 + random.IntN(2) {
			fmt.Fprintf(&text, hazardous[random.IntN(len(hazardous))]+"\n", random.IntN(4), random.IntN(4))
		}
		if b <= depth {
			fmt.Fprintf(&text, "jump %d\n", b+1)
		} else {
			fmt.Fprintf(&text, "branch scc1 %d %d\n", 2*depth+1-b, b+1)
		}
	}
	return text.String() + "exit\n"
}

// TestHazardsInLoops walks random paths with the tracker that the emulator uses.
func TestHazardsInLoops(t *testing.T) {
	for _, name := range []string{"gfx900", "gfx942", "gfx1100", "gfx1200"} {
		target, random := must(chip.Parse(name)), rand.New(rand.NewPCG(3, 4))
		for depth := range 40 {
			text := nest(random, depth)
			insts, offsets := decodeAll(target, must(finish(target, text)).code)
			steps := make([]hazard.Step, len(insts))
			for i := range insts {
				steps[i] = hazard.NewStep(target, &insts[i])
			}
			var tracker hazard.Tracker
			for i, count := 0, 0; insts[i].Op != isa.SEndpgm && count < 5000; count++ {
				if violation := tracker.Issue(&steps[i]); violation != nil {
					t.Fatalf("%s, at %d: %s\n%s", name, i, violation.Rule.Name, list(target, text))
				}
				if i++; insts[i-1].Op == isa.SCbranchScc1 && random.IntN(4) == 0 {
					i = targetOf(insts, offsets, i-1)
				}
			}
		}
	}
}
