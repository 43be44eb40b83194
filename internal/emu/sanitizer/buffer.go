package sanitizer

// This file follows which bytes of a device's buffers are undefined, from one launch to the next.

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/driver"
)

const wordSize = 4

// A byteSet has a bit for each byte of a word.
type byteSet = uint8

const wholeWord byteSet = 1<<wordSize - 1

// words yields the words that some bytes lie in, and which of their bytes those are.
func words(offset, size int) func(yield func(int, byteSet) bool) {
	return func(yield func(int, byteSet) bool) {
		for at, end := offset, offset+size; at < end; {
			n := min(wordSize-at%wordSize, end-at)
			if !yield(at/wordSize, (1<<n-1)<<(at%wordSize)) {
				return
			}
			at += n
		}
	}
}

func wordsIn(size int) int { return arith.CeilDiv(size, wordSize) }

// undefinedBytes has a set for each word of some memory.
type undefinedBytes []byteSet

func allUndefined(size int) undefinedBytes { return bytes.Repeat([]byteSet{wholeWord}, wordsIn(size)) }

func (u undefinedBytes) set(offset, size int, defined bool) {
	for word, set := range words(offset, size) {
		if u[word] |= set; defined {
			u[word] &^= set
		}
	}
}

type buffer struct {
	base      driver.Pointer
	size      int
	undefined undefinedBytes // nil once one copy has filled the buffer
}

// search returns the index of the buffer that starts at an address, or else of the next.
func (d *device) search(p driver.Pointer) (index int, found bool) {
	return slices.BinarySearchFunc(d.buffers, p, func(b *buffer, p driver.Pointer) int { return cmp.Compare(b.base, p) })
}

func (d *device) Alloc(size int) (driver.Pointer, error) {
	d.lock()
	defer d.unlock()
	p, err := d.Device.Alloc(size)
	if err == nil {
		i, _ := d.search(p)
		d.buffers = slices.Insert(d.buffers, i, &buffer{p, size, allUndefined(size)})
	}
	return p, err
}

func (d *device) Free(p driver.Pointer) error {
	d.lock()
	defer d.unlock()
	if i, found := d.search(p); found {
		d.buffers = slices.Delete(d.buffers, i, i+1)
	}
	return d.Device.Free(p)
}

func (d *device) Write(dst driver.Pointer, src []byte) error {
	d.lock()
	defer d.unlock()
	if err := d.Device.Write(dst, src); err != nil {
		return err
	}
	next, _ := d.search(dst + 1)
	if next == 0 {
		return nil
	}
	switch b := d.buffers[next-1]; {
	case b.undefined == nil, dst-b.base >= driver.Pointer(b.size): // as a module's variable is
	case len(src) == b.size:
		b.undefined = nil
	default:
		b.undefined.set(int(dst-b.base), len(src), true)
	}
	return nil
}

// Read waits for a launch, whose trials it must not see.
func (d *device) Read(dst []byte, src driver.Pointer) error {
	d.lock()
	defer d.unlock()
	return d.Device.Read(dst, src)
}
