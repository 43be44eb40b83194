package device

import "testing"

func TestRuns(t *testing.T) {
	for _, test := range []struct {
		gpu, code string
		want      bool
	}{
		{"sm_90", "sm_50", true},
		{"sm_90", "sm_100", false},
		{"sm_90", "sm_90a", true},
		{"sm_100", "sm_90a", false},
		{"sm_103", "sm_100f", true},
		{"sm_100", "sm_103f", false},
		{"sm_120", "sm_100f", false},
		{"sm_90", "gfx942", false},
		{"gfx942", "sm_50", false},
		{"gfx942:sramecc+:xnack-", "gfx942", true},
		{"gfx942:sramecc+:xnack-", "gfx942:xnack-", true},
		{"gfx942:sramecc+:xnack-", "gfx942:xnack+", false},
		{"gfx1100", "gfx1030", false},
	} {
		if got := Runs(test.gpu, test.code); got != test.want {
			t.Errorf("Runs(%s, %s) = %t", test.gpu, test.code, got)
		}
	}
}

func TestNearest(t *testing.T) {
	targets := []string{"sm_50", "sm_120", "sm_120f", "sm_86", "sm_90", "sm_90a"}
	for wanted, want := range map[string]string{
		"sm_90": "sm_90", "sm_90a": "sm_90a", "sm_88": "sm_86", "sm_110": "sm_90", "sm_129": "sm_120", "sm_35": "",
		"gfx942:xnack-": "gfx942:xnack-", "gfx9999": "",
	} {
		if got, ok := Nearest(wanted, targets); got != want || ok != (want != "") {
			t.Errorf("Nearest(%s) = %q, %t; want %q", wanted, got, ok, want)
		}
	}
}
