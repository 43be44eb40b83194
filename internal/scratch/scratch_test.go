package scratch_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/internal/scratch"
)

func TestResizing(t *testing.T) {
	for _, test := range []struct {
		name   string
		resize func([]int) []int
		want   []int
		reuses bool
	}{
		{"Zeroed", func(s []int) []int { return scratch.Zeroed(s, 3) }, []int{0, 0, 0}, true},
		{"Zeroed beyond the capacity", func(s []int) []int { return scratch.Zeroed(s, 5) }, []int{0, 0, 0, 0, 0}, false},
		{"Filled", func(s []int) []int { return scratch.Filled(s, 3, 7) }, []int{7, 7, 7}, true},
		{"Filled beyond the capacity", func(s []int) []int { return scratch.Filled(s, 5, 7) }, []int{7, 7, 7, 7, 7}, false},
		{"Extended to less", func(s []int) []int { return scratch.Extended(s, 1) }, []int{1, 2}, true},
		{"Extended over old elements", func(s []int) []int { return scratch.Extended(s, 4) }, []int{1, 2, 0, 0}, true},
		{"Extended beyond the capacity", func(s []int) []int { return scratch.Extended(s, 5) }, []int{1, 2, 0, 0, 0}, false},
	} {
		storage := []int{1, 2, 3, 4}
		if got := test.resize(storage[:2]); !slices.Equal(got, test.want) || (&got[0] == &storage[0]) != test.reuses {
			t.Errorf("%s gives %v, in the old storage: %t", test.name, got, &got[0] == &storage[0])
		}
	}
}

func TestSlabKeepsSlicesApart(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var slab scratch.Slab[int]
	for range 5 {
		slab.Reset()
		var got, want [40][]int
		i := 0
		for x := range 5000 {
			if r.IntN(6) == 0 {
				i = r.IntN(len(got))
			}
			if r.IntN(100) == 0 {
				got[i], want[i] = got[i][:len(got[i])/2], want[i][:len(want[i])/2]
			}
			got[i], want[i] = slab.Append(got[i], x), append(want[i], x)
		}
		if !slices.EqualFunc(got[:], want[:], slices.Equal) {
			t.Fatal("one slice overwrote another")
		}
	}
}

func TestLists(t *testing.T) {
	var lists scratch.Lists[int32, string]
	lists.Add(1, "stale")
	lists.Reset()
	if _, ok := lists.Last(1); ok || !lists.IsEmpty() {
		t.Error("an item survived Reset")
	}
	lists.Add(2, "a")
	lists.Add(0, "b")
	lists.Add(2, "c")
	for key, want := range [][]string{{"b"}, nil, {"a", "c"}, nil} {
		if got := slices.Collect(lists.All(int32(key))); !slices.Equal(got, want) {
			t.Errorf("list %d is %q, not %q", key, got, want)
		}
	}
	if last, ok := lists.Last(2); !ok || last != "c" {
		t.Errorf("the last item is %q", last)
	}
}
