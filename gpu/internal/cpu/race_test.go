//go:build race

package cpu

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
)

// neighbours passes values around a block, and lacks the given one of its two barriers.
func neighbours(lacking int) func(*Thread) {
	return func(t *Thread) {
		slots := shared[[4]int](t)
		for range 2 {
			slots[t.number]++
			if lacking != 1 {
				t.Sync()
			}
			seen := slots[(t.number+1)%len(slots)]
			t.Ballot(seen > 0) // which orders no memory
			if lacking != 2 {
				t.Sync()
			}
		}
	}
}

func TestRaceDetector(t *testing.T) {
	var total int
	tests := map[string]struct {
		blocks, threads int
		kernel          func(*Thread)
		races           bool
	}{
		"both barriers":     {3, 4, neighbours(0), false},
		"no first barrier":  {1, 4, neighbours(1), true},
		"no second barrier": {1, 4, neighbours(2), true},
		"between threads":   {1, 2, func(*Thread) { total++ }, true},
		"between blocks":    {2, 1, func(*Thread) { total++ }, true},
	}
	const variable = "HEDDLE_RACE_CASE"
	if test, isChild := tests[os.Getenv(variable)]; isChild {
		if err := run(test.blocks, test.threads, test.kernel); err != nil {
			t.Fatal(err)
		}
		return
	}
	for name, test := range tests {
		child := exec.Command(os.Args[0], "-test.run=^TestRaceDetector$")
		child.Env = append(os.Environ(), variable+"="+name, "GORACE=atexit_sleep_ms=0")
		output, err := child.CombinedOutput()
		if found := bytes.Contains(output, []byte("DATA RACE")); found != test.races || (err != nil) != found {
			t.Errorf("%s: found a race: %v, want %v\n%s", name, found, test.races, output)
		}
	}
}
