package gcn

import (
	"debug/elf"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
)

// instructionAlign is the size of the words that instructions are made of.
const instructionAlign = 4

type module struct {
	device *device
	name   string
	source *object.File
	target chip.Target

	image    *emu.Region
	segments []segment // of the image
	kernels  []driver.Kernel
	programs []*program // one for each width of wave that the kernels have
	closed   atomic.Bool
}

// A segment is a part of global memory that is all writable or all not.
type segment struct {
	emu.Region
	writable, executable bool
}

func (m *module) load() (err error) {
	if m.source.ABI == object.HSA && m.source.Segments == nil {
		return errors.New("the object is relocatable, and a driver loads only code objects: link it with ld.lld -shared")
	}
	m.source.Place()
	if m.image, err = m.device.AllocRegion("the code object", int(m.source.ImageSize())); err != nil {
		return err
	}
	if err := m.source.Image(m.image.Data, m.image.Base); err != nil {
		return err
	}
	for _, s := range m.source.Segments {
		m.addSegment(s)
	}
	return m.findKernels()
}

func (m *module) addSegment(from object.Segment) {
	s := segment{writable: from.Flags&elf.PF_W != 0, executable: from.Flags&elf.PF_X != 0}
	s.Region = emu.Region{Name: "the module's constants", Base: m.image.Base + from.Address, Data: m.image.Data[from.Address:][:from.Size]}
	if s.writable {
		s.Name = "the module's variables"
	} else if s.executable {
		s.Name = "the module's code"
	}
	m.segments = append(m.segments, s)
}

// segmentAt returns the last segment that starts at or before an address of the image, or the first.
func (m *module) segmentAt(address uint64) *segment {
	found := &m.segments[0]
	for i := range m.segments {
		if s := &m.segments[i]; s.Base <= address && s.Base >= found.Base {
			found = s
		}
	}
	return found
}

func (m *module) Kernels() []driver.Kernel { return m.kernels }

func (m *module) Close() error {
	if m.closed.Swap(true) || m.image == nil {
		return nil
	}
	return m.device.Free(driver.Pointer(m.image.Base))
}

// describe names an address in the code after the function that holds it.
func (m *module) describe(address uint64) string {
	offset := address - m.image.Base
	var nearest *object.Symbol
	for _, symbol := range m.source.Symbols {
		inCode := symbol.Section != nil && symbol.Section.Flags&elf.SHF_EXECINSTR != 0 && symbol.Name != ""
		if inCode && symbol.Address() <= offset && (nearest == nil || symbol.Address() > nearest.Address()) {
			nearest = symbol
		}
	}
	if nearest == nil {
		return fmt.Sprintf("%#x", offset)
	}
	return fmt.Sprintf("%s+%#x", nearest.Name, offset-nearest.Address())
}

// A program is a module's code as waves of one width see it. It is safe for concurrent use.
type program struct {
	*module
	target chip.Target
	base   uint64                        // of the first executable segment
	slots  []atomic.Pointer[instruction] // for each word from there to the end of the last

	mu      sync.Mutex
	decoded []*instruction // by id
}

func (m *module) program(lanes uint8) *program {
	for _, p := range m.programs {
		if p.target.Wave == lanes {
			return p
		}
	}
	p := &program{module: m, target: m.target, base: m.image.Base + uint64(len(m.image.Data))}
	p.target.Wave = lanes
	var end uint64
	for _, s := range m.segments {
		if s.executable {
			p.base, end = min(p.base, s.Base), max(end, s.Base+uint64(len(s.Data)))
		}
	}
	p.slots = make([]atomic.Pointer[instruction], (max(end, p.base)-p.base)/instructionAlign)
	m.programs = append(m.programs, p)
	return p
}

// fetch returns the instruction at an address, or nil if there is no code there.
func (p *program) fetch(address uint64) *instruction {
	slot := (address - p.base) / instructionAlign
	if slot >= uint64(len(p.slots)) || address%instructionAlign != 0 {
		return nil
	}
	if in := p.slots[slot].Load(); in != nil {
		return in
	}
	return p.decodeInto(&p.slots[slot], address)
}

func (p *program) decodeInto(slot *atomic.Pointer[instruction], address uint64) *instruction {
	s := p.segmentAt(address)
	if !s.executable || s.Check(address, instructionAlign) != nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if slot.Load() == nil {
		in := p.decode(s.Data[address-s.Base:], address)
		in.id = len(p.decoded)
		p.decoded = append(p.decoded, in)
		slot.Store(in)
	}
	return slot.Load()
}
