//go:build unix || windows

package shadow

import (
	"testing"
	"unsafe"
)

func TestRangesAreFoundUntilLongRetired(t *testing.T) {
	const size = 100
	var table Table[int]
	owners, ranges := make([]int, maxRetired+1), make([][]byte, maxRetired+1)
	for i := range ranges {
		var err error
		if ranges[i], err = table.Reserve(size, &owners[i]); err != nil {
			t.Fatal(err)
		}
	}
	for _, r := range ranges {
		table.Retire(r)
	}
	for i, r := range ranges {
		for _, want := range []int{0, size} {
			owner, offset := table.Find(unsafe.Add(unsafe.Pointer(unsafe.SliceData(r)), want))
			if i == 0 && owner != nil || i > 0 && (owner != &owners[i] || offset != want) {
				t.Fatalf("byte %d of range %d is found at offset %d of %p", want, i, offset, owner)
			}
		}
	}
	if owner, _ := table.Find(unsafe.Pointer(&owners[0])); owner != nil {
		t.Error("ordinary memory has an owner")
	}
}
