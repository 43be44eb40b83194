// Package emu holds what the emulators of all targets share: checked memory, the checks on a
// launch, the spreading of blocks over cores, the scheduling of a block's warps, and barriers.
// An executor for one instruction set supplies the warps.
package emu

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// Junk fills undefined registers and memory. It is a large negative number whether it is read as
// an integer or as a float, so that using it shows.
const Junk uint64 = 0xDBDBDBDBDBDBDBDB

// FillJunk makes data undefined.
func FillJunk(data []byte) {
	if len(data) == 0 {
		return
	}
	data[0] = byte(Junk & 0xFF)
	for filled := 1; filled < len(data); filled *= 2 {
		copy(data[filled:], data[:filled])
	}
}

// NewBytes returns zeroed storage that starts and ends on a boundary of 64-bit words, so that the
// host's atomic operations reach every byte of it.
func NewBytes(size int) []byte {
	words := make([]uint64, size/8+1)
	return unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), size)
}

// CheckHost returns an error if this machine cannot run an emulator.
func CheckHost() error {
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		return errors.New("the emulator needs a little-endian host")
	}
	return nil
}

// A Region is a buffer or a variable, at its address.
type Region struct {
	Name string // for messages
	Base uint64
	Data []byte
}

// Check returns an error unless size bytes at address lie within the region.
func (r *Region) Check(address, size uint64) error {
	return CheckBounds(r.Name, len(r.Data), address-r.Base, size)
}

// CheckBounds returns an error unless size bytes at an offset lie within an object of some length.
func CheckBounds(name string, length int, offset, size uint64) error {
	if offset <= uint64(length) && size <= uint64(length)-offset {
		return nil
	}
	return fmt.Errorf("out of bounds: offset %d in %s of %d bytes", int64(offset), name, length)
}

// ErrUnmapped is the fault of an access that is near no allocation.
var ErrUnmapped = errors.New("out of bounds: nothing is allocated there")

const (
	// Capacity is how many bytes of global memory an emulated device has.
	Capacity int64 = 8 << 30

	// Allocation n starts at n<<allocationShift. The gaps are wider than any 32-bit index can
	// jump, and addresses are never reused, so a stray access cannot land in another buffer.
	allocationShift = 36

	// MaxLimit keeps the largest allocation clear of the next.
	MaxLimit int64 = 1 << (allocationShift - 1)

	// GlobalBase is the lowest address of global memory. Executors may use those below.
	GlobalBase = 1 << allocationShift
)

// Memory is a device's global memory, and provides the methods of driver.Device that concern it.
// The zero value is empty and ready, and it is safe for concurrent use.
type Memory struct {
	// AddressBits, unless it is zero, is how many bits an address may have. When those run out,
	// the addresses that have been free the longest are used again.
	AddressBits int

	Limit int64 // in bytes, at most MaxLimit; zero stands for Capacity

	mu          sync.Mutex
	allocations []*atomic.Pointer[Region] // holding nil once freed
	freed       []int                     // indices into allocations, if addresses can run out
	used        int64
	closed      bool
}

// Alloc returns size bytes of junk.
func (m *Memory) Alloc(size int) (driver.Pointer, error) {
	region, err := m.AllocRegion("a buffer", size)
	if err != nil {
		return 0, err
	}
	FillJunk(region.Data)
	return driver.Pointer(region.Base), nil
}

// AllocRegion returns size zeroed bytes, which messages call by the given name.
func (m *Memory) AllocRegion(name string, size int) (*Region, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch free := cmp.Or(m.Limit, Capacity) - m.used; {
	case m.closed:
		return nil, errors.New("the device is closed")
	case size < 0 || int64(size) > free:
		return nil, fmt.Errorf("%w: cannot allocate %d bytes: the device has %d free", driver.ErrOutOfMemory, size, free)
	}
	index, err := m.takeAddress()
	if err != nil {
		return nil, err
	}
	region := &Region{Name: name, Base: uint64(index+1) << allocationShift, Data: NewBytes(size)}
	m.allocations[index].Store(region)
	m.used += int64(size)
	return region, nil
}

// takeAddress returns the index of an empty allocation.
func (m *Memory) takeAddress() (index int, err error) {
	switch {
	case m.AddressBits == 0 || len(m.allocations)+1 < 1<<(m.AddressBits-allocationShift):
		m.allocations = append(m.allocations, new(atomic.Pointer[Region]))
		return len(m.allocations) - 1, nil
	case len(m.freed) == 0:
		return 0, fmt.Errorf("the device cannot have more than %d allocations", len(m.allocations))
	}
	index, m.freed = m.freed[0], m.freed[1:]
	return index, nil
}

// Free releases what Alloc returned.
func (m *Memory) Free(p driver.Pointer) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	region, err := View{m.allocations}.Find(uint64(p), 0)
	if err != nil || region.Base != uint64(p) {
		return fmt.Errorf("cannot free %#x: it is not a live allocation", uint64(p))
	}
	index := int(p>>allocationShift - 1)
	m.allocations[index].Store(nil)
	if m.AddressBits != 0 {
		m.freed = append(m.freed, index)
	}
	m.used -= int64(len(region.Data))
	return nil
}

// Write copies from the host to the device.
func (m *Memory) Write(dst driver.Pointer, src []byte) error {
	return Finder(m.View().Find).Write(dst, src)
}

// Read copies from the device to the host.
func (m *Memory) Read(dst []byte, src driver.Pointer) error {
	return Finder(m.View().Find).Read(dst, src)
}

// Bytes returns the storage of size bytes at p.
func (m *Memory) Bytes(p driver.Pointer, size int) ([]byte, error) {
	return Finder(m.View().Find).bytes(p, size)
}

// A Finder returns the allocation that holds size bytes at address. It gives the host's copies to any kind of memory.
type Finder func(address, size uint64) (*Region, error)

// Write copies from the host to the device.
func (find Finder) Write(dst driver.Pointer, src []byte) error {
	data, err := find.bytes(dst, len(src))
	copy(data, src)
	return err
}

// Read copies from the device to the host.
func (find Finder) Read(dst []byte, src driver.Pointer) error {
	data, err := find.bytes(src, len(dst))
	copy(dst, data)
	return err
}

func (find Finder) bytes(p driver.Pointer, size int) ([]byte, error) {
	region, err := find(uint64(p), uint64(size))
	if err != nil {
		return nil, fmt.Errorf("copy of %d bytes at %#x: %w", size, uint64(p), err)
	}
	return region.Data[uint64(p)-region.Base:][:size], nil
}

// Close frees everything.
func (m *Memory) Close() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, allocation := range m.allocations {
		allocation.Store(nil)
	}
	m.closed = true
	return nil
}

// A View finds, without locking, the allocations that had been made when it was taken.
type View struct {
	allocations []*atomic.Pointer[Region]
}

// View returns a view of the present allocations.
func (m *Memory) View() View {
	m.mu.Lock()
	defer m.mu.Unlock()
	return View{m.allocations}
}

// Find returns the allocation that holds size bytes at address.
func (v View) Find(address, size uint64) (*Region, error) {
	index := nearest(address, allocationShift) - 1
	if index >= uint64(len(v.allocations)) {
		return nil, ErrUnmapped
	}
	region := v.allocations[index].Load()
	if region == nil {
		return nil, errors.New("use after free")
	}
	return region, region.Check(address, size)
}

// nearest returns the slot that an address belongs to, when slot n starts at n<<shift. An address
// just below a slot counts as part of it, so that a negative index is reported as one.
func nearest(address uint64, shift uint) uint64 {
	return (address + 1<<(shift-2)) >> shift
}

// Segments is a small address space, such as shared memory, in which the variables lie far apart
// so that overrunning one does not reach the next.
type Segments struct {
	Shift   uint // segment n starts at n<<Shift, and fills at most half of the way to the next
	Regions []Region
}

// Set places data in segment n and returns its address.
func (s *Segments) Set(n int, name string, data []byte) uint64 {
	if missing := n + 1 - len(s.Regions); missing > 0 {
		s.Regions = append(s.Regions, make([]Region, missing)...)
	}
	s.Regions[n] = Region{Name: name, Base: uint64(n) << s.Shift, Data: data}
	return s.Regions[n].Base
}

// Find returns the segment that holds size bytes at address.
func (s *Segments) Find(address, size uint64) (*Region, error) {
	index := nearest(address, s.Shift)
	if index >= uint64(len(s.Regions)) || s.Regions[index].Name == "" {
		return nil, ErrUnmapped
	}
	return &s.Regions[index], s.Regions[index].Check(address, size)
}
