package r600

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
)

const (
	// addressSpace leaves the top two bits of a pointer free, for a compiler to tag it with its space.
	addressSpace = 1 << 30

	pageSize = 16 << 10
	numPages = addressSpace / pageSize

	// guardPages lie before and after each allocation, and below them all, so that a stray access faults.
	guardPages = 1
	firstPage  = 64
)

// memory is global memory. Addresses are too few to spread allocations out as emu.Memory does, so a page
// table finds them. They are handed out in rotation, so a freed one stays free for as long as it can.
type memory struct {
	pages [numPages]atomic.Pointer[emu.Region]

	mu     sync.Mutex
	next   int // the page after the last allocation
	closed bool
}

func pagesFor(size int) int { return arith.CeilDiv(size, pageSize) + 2*guardPages }

func (m *memory) Alloc(size int) (driver.Pointer, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.closed {
		return 0, errors.New("the device is closed")
	}
	for _, from := range [...]int{max(m.next, firstPage), firstPage} {
		if start, ok := m.findRoom(from, size); ok {
			region := &emu.Region{Name: "a buffer", Base: uint64(start+guardPages) * pageSize, Data: emu.NewBytes(size)}
			emu.FillJunk(region.Data)
			m.assign(region, region)
			m.next = start + pagesFor(size)
			return driver.Pointer(region.Base), nil
		}
	}
	return 0, fmt.Errorf("%w: cannot allocate %d bytes: the device has no room that large", driver.ErrOutOfMemory, size)
}

func (m *memory) findRoom(start, size int) (int, bool) {
	if size < 0 || size > addressSpace {
		return 0, false
	}
	for page := start; page < numPages; page++ {
		if m.pages[page].Load() != nil {
			start = page + 1
		} else if page+1-start == pagesFor(size) {
			return start, true
		}
	}
	return 0, false
}

// assign sets the pages of a region.
func (m *memory) assign(region, to *emu.Region) {
	for i := range pagesFor(len(region.Data)) {
		m.pages[int(region.Base/pageSize)-guardPages+i].Store(to)
	}
}

func (m *memory) Free(p driver.Pointer) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	region := m.find(uint64(p))
	if region == nil || region.Base != uint64(p) {
		return fmt.Errorf("cannot free %#x: it is not a live allocation", uint64(p))
	}
	m.assign(region, nil)
	return nil
}

// find returns the allocation at or near an address, or nil.
func (m *memory) find(address uint64) *emu.Region {
	if address >= addressSpace {
		return nil
	}
	return m.pages[address/pageSize].Load()
}

// holder is an emu.Finder.
func (m *memory) holder(address, size uint64) (*emu.Region, error) {
	if region := m.find(address); region != nil {
		return region, region.Check(address, size)
	}
	return nil, emu.ErrUnmapped
}

func (m *memory) Write(dst driver.Pointer, src []byte) error {
	return emu.Finder(m.holder).Write(dst, src)
}

func (m *memory) Read(dst []byte, src driver.Pointer) error {
	return emu.Finder(m.holder).Read(dst, src)
}

func (m *memory) Close() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.pages {
		if m.pages[i].Load() != nil {
			m.pages[i].Store(nil)
		}
	}
	m.closed = true
	return nil
}

// locate returns the storage of a lane's access, which must be aligned to align and have its first size
// bytes in the region. The region's storage comes from emu.NewBytes, so it goes on to the end of a word.
func (w *wave) locate(lane int, region *emu.Region, address, size, align uint64) unsafe.Pointer {
	if region == nil {
		w.fail(lane, "at address %#x: %v", address, emu.ErrUnmapped)
	}
	offset, length := address-region.Base, uint64(len(region.Data))
	if offset >= length || size > length-offset {
		w.fail(lane, "at address %#x: %v", address, region.Check(address, size))
	}
	if address&(align-1) != 0 {
		w.fail(lane, "misaligned: address %#x is not aligned to %d", address, align)
	}
	return unsafe.Pointer(&region.Data[offset])
}

// Most accesses are of aligned words, all in one region. These three functions serve them in all lanes at once.

// holdsWords reports whether a region has count aligned words at each lane's address plus an offset.
func holdsWords(region *emu.Region, lanes mask, addresses *vector, offset, count uint32) bool {
	if region == nil {
		return false
	}
	var farthest, lowBits uint32
	offset -= uint32(region.Base)
	for lane := range lanesOf(lanes) {
		at := addresses[lane] + offset
		farthest, lowBits = max(farthest, at), lowBits|at
	}
	return lowBits%wordSize == 0 && uint64(farthest)+uint64(count)*wordSize <= uint64(len(region.Data))
}

func loadWords(into *vector, region *emu.Region, lanes mask, addresses *vector, offset uint32) {
	data, offset := unsafe.Pointer(unsafe.SliceData(region.Data)), offset-uint32(region.Base)
	for lane := range lanesOf(lanes) {
		into[lane] = *(*uint32)(unsafe.Add(data, addresses[lane]+offset))
	}
}

func storeWords(from *vector, region *emu.Region, lanes mask, addresses *vector, offset uint32) {
	data, offset := unsafe.Pointer(unsafe.SliceData(region.Data)), offset-uint32(region.Base)
	for lane := range lanesOf(lanes) {
		*(*uint32)(unsafe.Add(data, addresses[lane]+offset)) = from[lane]
	}
}

// loadFrom reads 1, 2 or 4 bytes, and extends them with zeros.
func loadFrom(p unsafe.Pointer, size uint64) uint32 {
	switch size {
	case 1:
		return uint32(*(*uint8)(p))
	case 2:
		return uint32(*(*uint16)(p))
	}
	return *(*uint32)(p)
}

func signExtend(value uint32, size uint64) uint32 {
	unused := 32 - 8*size
	return uint32(int32(value<<unused) >> unused)
}
