package interp_test

import (
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir/interp"
)

func TestRacesAreRefusedOnRequest(t *testing.T) {
	const byTurns = "%first = icmp eq %i, 0; branch %first -> early, wait; early:; store @tile, %i; jump -> wait; " +
		"wait:; barrier; branch %first -> end, late; late:; store @tile, %i; jump -> end; end:"
	for name, test := range map[string]struct {
		body   string
		isRace bool
	}{
		"threads of a block":          {"store @tile, %i", true},
		"after the same value":        {"store %out, i32 0; store %out, %i", true},
		"two blocks":                  {"store %out, %block", false},
		"the same value":              {"store %out, i32 7", false},
		"with a barrier between them": {byTurns, false},
	} {
		text := "var @tile shared size=4 align=4\nfunc @k(%out: global) kernel {\nentry:\n%i = special thread.x\n%block = special block.y\n" +
			strings.ReplaceAll(test.body, "; ", "\n") + "\nreturn\n}"
		if _, err := run(t.Context(), new(interp.Device), text, 2); err != nil {
			t.Errorf("%s, unasked: %v", name, err)
		}
		_, err := run(t.Context(), &interp.Device{RefusesRaces: true}, text, 2)
		if (err != nil) != test.isRace || err != nil && !strings.Contains(err.Error(), "race") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
