// Package shadow gives device memory a range of host addresses. Go can slice such a range and pass
// it around like any other, and the launcher can tell whose it is, but touching it faults.
package shadow

import (
	"cmp"
	"slices"
	"sync"
	"unsafe"
)

// A range that is no longer needed stays reserved for a while, so that a late use is recognized.
const (
	maxRetired      = 1 << 12
	maxRetiredBytes = 1 << 40
)

// A Table holds ranges and their owners. The zero value is empty, and it is safe for concurrent use.
type Table[Owner any] struct {
	mutex        sync.RWMutex
	ranges       []owned[Owner] // by address
	retired      [][]byte       // oldest first
	retiredBytes int64
}

type owned[Owner any] struct {
	bytes []byte
	owner *Owner
}

func start(bytes []byte) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(bytes))) }

// Reserve returns a new range of at least size bytes.
func (t *Table[Owner]) Reserve(size int, owner *Owner) ([]byte, error) {
	bytes, err := reserve(size + 1) // the end must be an address of the range too
	if err != nil {
		return nil, err
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.ranges = slices.Insert(t.ranges, t.after(start(bytes)), owned[Owner]{bytes, owner})
	return bytes, nil
}

// after returns how many ranges start at or below an address.
func (t *Table[Owner]) after(address uintptr) int {
	i, _ := slices.BinarySearchFunc(t.ranges, address+1, func(r owned[Owner], address uintptr) int {
		return cmp.Compare(start(r.bytes), address)
	})
	return i
}

// Find returns the owner of the range that p points into, or nil, and how far into it that is.
func (t *Table[Owner]) Find(p unsafe.Pointer) (owner *Owner, offset int) {
	t.mutex.RLock()
	defer t.mutex.RUnlock()
	if i := t.after(uintptr(p)); i > 0 {
		r := t.ranges[i-1]
		if offset := uintptr(p) - start(r.bytes); offset < uintptr(len(r.bytes)) {
			return r.owner, int(offset)
		}
	}
	return nil, 0
}

// Retire says that a range from Reserve is no longer needed.
func (t *Table[Owner]) Retire(bytes []byte) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.retired = append(t.retired, bytes)
	t.retiredBytes += int64(len(bytes))
	for len(t.retired) > maxRetired || t.retiredBytes > maxRetiredBytes {
		oldest := t.retired[0]
		t.retired = t.retired[1:]
		t.retiredBytes -= int64(len(oldest))
		i := t.after(start(oldest))
		t.ranges = slices.Delete(t.ranges, i-1, i)
		release(oldest)
	}
}
