package corpus

import "testing"

func TestFlavourOf(t *testing.T) {
	for want, targets := range map[Flavour][]string{
		NVPTX:  {"sm_50", "sm_120a"},
		AMDHSA: {"gfx900", "gfx942:xnack-", "gfx1201"},
		Mesa:   {"gfx600", "gfx601", "gfx602", "pitcairn", "verde", "oland"},
		R600:   {"cedar", "cayman"},
	} {
		for _, target := range append(targets, want.Chip()) {
			if got := FlavourOf(target); got != want {
				t.Errorf("%s takes %s, want %s", target, got, want)
			}
		}
	}
}
