package arith

import "testing"

func TestRoundUpGivesTheLeastMultiple(t *testing.T) {
	for unit := range 26 {
		for n := range 100 {
			step := max(unit, 1)
			if got := RoundUp(n, unit); got%step != 0 || got < n || got-step >= n {
				t.Errorf("RoundUp(%d, %d) is %d", n, unit, got)
			}
		}
	}
}

func TestCeilDivCountsTheUnitsOfRoundUp(t *testing.T) {
	for unit := 1; unit < 26; unit++ {
		for n := range 100 {
			if got := CeilDiv(n, unit); got*unit != RoundUp(n, unit) {
				t.Errorf("CeilDiv(%d, %d) is %d", n, unit, got)
			}
		}
	}
}
