package main

import (
	"strings"
	"testing"
)

func TestEveryListedPTXEmulatorRunsTheExample(t *testing.T) {
	list := invoke(t.Context(), "", "devices")
	if list.status != exitOK || !strings.Contains(list.out, "emu:sm_90 ") || !strings.Contains(list.out, "emu:gfx942 ") {
		t.Fatalf("got %+v", list)
	}
	for line := range strings.Lines(list.out) {
		if name := strings.Fields(line)[0]; strings.HasPrefix(name, "emu:sm_") {
			wantOutput(t, "2 passed, 0 failed\n", "test", "-device", name, saxpy, saxpyCases)
		}
	}
}
