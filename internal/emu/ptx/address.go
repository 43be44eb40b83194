package ptx

import (
	"errors"
	"fmt"
	"math"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// Global addresses are generic addresses. Each other state space has 32-bit addresses, which
// appear among the generic ones in a window that is numbered after the space.
const (
	windowSize = 1 << 32

	functionWindow = emu.GlobalBase / 2
	functionStride = 16

	segmentShift   = 19 // spaces out shared and constant variables
	paramShift     = 16 // spaces out a kernel's parameters
	dynamicSegment = 0  // of shared memory
	maxSegments    = windowSize >> segmentShift

	// localBase is where a thread's stack starts. It is above all parameters, so an address in the
	// parameter space shows whether it is a kernel's or, on the stack, a call's.
	localBase = 1 << 30
)

func window(space syntax.Space) uint64 { return uint64(space) * windowSize }

// isBuffer reports whether an address in a space is that of global memory. A constant pointer
// that a kernel receives is one.
func isBuffer(space syntax.Space, address uint64) bool {
	return space == syntax.Global || space == syntax.Const && address >= emu.GlobalBase
}

func toGeneric(space syntax.Space, address uint64) uint64 {
	if isBuffer(space, address) {
		return address
	}
	return address + window(space)
}

func fromGeneric(space syntax.Space, address uint64) uint64 {
	if isBuffer(space, address) {
		return address
	}
	return address - window(space)
}

// spaceOf returns the state space of a generic address.
func spaceOf(address uint64) syntax.Space {
	if n := address / windowSize; n >= uint64(syntax.Const) && n <= uint64(syntax.Param) {
		return syntax.Space(n)
	}
	return syntax.Global
}

var spaces = []named[syntax.Space]{
	{"global", syntax.Global},
	{"shared", syntax.Shared},
	{"param", syntax.Param},
	{"local", syntax.Local},
	{"const", syntax.Const},
	{"shared::cta", syntax.Shared},
	{"shared::cluster", syntax.Shared},
	{"param::entry", syntax.Param},
	{"param::func", syntax.Param},
}

func decodeCvta(d *decoder) {
	convert := toGeneric
	if d.flag("to") {
		convert = fromGeneric
	}
	space, t := choose(d, spaces), d.takeType(u64)
	op := laneOp(copyLanes)
	if space != syntax.Global {
		op = perLane(func(a, _, _ uint64) uint64 { return convert(space, a) })
	}
	d.simple(op, t, t)
}

func decodeIsspacep(d *decoder) {
	space := choose(d, spaces)
	d.simple(perLane(func(a, _, _ uint64) uint64 {
		actual := spaceOf(a)
		return bit(actual == space || actual == syntax.Param && space == syntax.Global) // as the manual has it
	}), syntax.Pred, syntax.U64)
}

// An access is the decoded memory operand of a load, a store or an atomic.
type access struct {
	space      syntax.Space
	base       operand
	offset     uint64
	addressing uint64 // the bits of an address that count
	size       uint64
	kind       accessKind
	uniform    bool // all lanes access the same bytes
	order      ordering
	stored     []operand // the elements of a plain store
	stray      error     // what is wrong with it, if that is known before it runs
}

type accessKind uint8

const (
	reading accessKind = iota
	writing
	updating // atomically
)

// access decodes an address in brackets.
func (d *decoder) access(o *syntax.Operand, space syntax.Space, size int, kind accessKind) access {
	if o.Kind != syntax.Address && o.Kind != syntax.Indexed || o.Elems != nil {
		d.failAt(o.Pos, "expected an address in brackets")
	}
	a := access{space: space, offset: o.Value, addressing: math.MaxUint64, size: uint64(size), kind: kind}
	if o.Name == "" {
		return a
	}
	s := d.resolve(d.scope, o.Pos, o.Name)
	switch {
	case s.kind == staticSymbol, s.kind == frameSymbol:
		d.accessVariable(&a, o, s)
	case s.kind != registerSymbol, o.Kind == syntax.Indexed, s.typ.Size() < 4, s.parts != nil:
		d.failAt(o.Pos, "%s is not an address", s.name)
	default:
		a.base, a.addressing = d.slotOf(s, false), integerOf(s.typ).mask
	}
	return a
}

func (d *decoder) accessVariable(a *access, o *syntax.Operand, s *symbol) {
	v := s.variable
	if o.Kind == syntax.Indexed {
		a.offset *= uint64(v.Type.Size() * v.Vector)
	}
	home := v.Space
	if s.kind == frameSymbol {
		home = syntax.Local
	}
	switch {
	case a.space != syntax.Generic && a.space != v.Space && a.space != home:
		d.failAt(o.Pos, "%s is in .%s memory, not .%s", s.name, v.Space, a.space)
	case s.readOnly && a.kind != reading && a.space == syntax.Param:
		a.stray = fmt.Errorf("%s is read-only", s.name)
	case s.kind == frameSymbol:
		a.stray = emu.CheckBounds(s.name, v.Size, a.offset, a.size)
	}
	base, displacement := d.addressOf(o.Pos, s)
	a.space, a.base, a.offset = home, base, a.offset+displacement
	a.uniform = s.kind == staticSymbol
}

// locate checks the access in each lane of m, and leaves its place in w.pointers.
func (w *warp) locate(a *access, m mask) {
	bases, offset, addressing, size := w.at(a.base), a.offset, a.addressing, a.size
	if a.stray != nil {
		w.faultAccess(a, m.first(), (bases[m.first()]+offset)&addressing, a.stray)
	}
	// Lanes tend to use the same buffer, so the last one is tried first.
	var start, limit uint64 // an access is within it if address-start < limit
	var data unsafe.Pointer
	stackStart, mayBeLocal := a.stackStart()
	for i := range m.lanes {
		address := (bases[i] + offset) & addressing
		if address&(size-1) != 0 {
			w.faultAccess(a, i, address, errors.New("misaligned"))
		}
		if address-start >= limit {
			stack, at := w.stacks[i], address-stackStart
			if mayBeLocal && at < maxStack && at+size <= uint64(len(stack)) {
				w.pointers[i] = unsafe.Pointer(&stack[at])
				continue
			}
			start, limit, data = w.find(a, i, address)
		}
		w.pointers[i] = unsafe.Add(data, address-start)
	}
	if w.monitor != nil {
		w.show(a, m)
	}
}

// stackStart returns the address at which the access sees a thread's stack, if it can.
func (a *access) stackStart() (uint64, bool) {
	if a.space == syntax.Generic {
		return toGeneric(syntax.Local, localBase), a.kind != updating
	}
	return localBase, a.space == syntax.Local || a.space == syntax.Param
}

// find returns the variable or buffer in which an access lies, unless that is the stack: its
// start, how far from there an access of this size may begin, and its storage.
func (w *warp) find(a *access, lane int, address uint64) (start, limit uint64, data unsafe.Pointer) {
	space, own := a.space, address
	if space == syntax.Generic {
		space = spaceOf(address)
		own = fromGeneric(space, address)
	}
	region, err := w.region(a, space, lane, own)
	switch {
	case a.kind == updating && space == syntax.Local:
		err = errors.New("local memory has no atomics")
	case err == nil && a.kind != reading && (space == syntax.Const || space == syntax.Param):
		err = errors.New("the memory is read-only")
	}
	if err != nil {
		w.faultAccess(a, lane, address, err)
	}
	return region.Base + (address - own), uint64(len(region.Data)) - a.size + 1, unsafe.Pointer(&region.Data[0])
}

func (w *warp) region(a *access, space syntax.Space, lane int, address uint64) (*emu.Region, error) {
	switch size := a.size; {
	case isBuffer(space, address):
		return w.global.Find(address, size)
	case space == syntax.Shared:
		return w.memory.Find(address, size)
	case space == syntax.Const:
		return w.module.constants.Find(address, size)
	case space == syntax.Param && (address < localBase || a.space == syntax.Generic):
		return w.params.Find(address, size)
	}
	// An access that is within the stack does not come this far.
	return nil, emu.CheckBounds("the thread's stack", len(w.stacks[lane]), address-localBase, a.size)
}

func (w *warp) faultAccess(a *access, lane int, address uint64, problem error) {
	w.fault(lane, "%d bytes at %s address %#x: %v", a.size, a.space, address, problem)
}

// bytesAt returns the size bytes at an address, of which one lane makes an access of a kind.
func (w *warp) bytesAt(space syntax.Space, kind accessKind, lane int, address, size, align uint64) []byte {
	a := access{space: space, size: size, kind: kind}
	if address&(align-1) != 0 {
		w.faultAccess(&a, lane, address, errors.New("misaligned"))
	}
	if size == 0 {
		return nil
	}
	if w.monitor != nil {
		w.issue(effects[kind], ordering{})
		w.touch(&a, lane, address, nil)
	}
	if start, mayBeLocal := a.stackStart(); mayBeLocal && address-start < maxStack && address-start+size <= uint64(len(w.stacks[lane])) {
		return w.stacks[lane][address-start:][:size]
	}
	start, _, data := w.find(&a, lane, address)
	return unsafe.Slice((*byte)(unsafe.Add(data, address-start)), size)
}

// addressIn returns the address that an access has in a lane.
func (w *warp) addressIn(a *access, lane int) uint64 {
	return (w.at(a.base)[lane] + a.offset) & a.addressing
}

// requireShared faults unless a generic access is to shared memory.
func (w *warp) requireShared(a *access, m mask) {
	for i := range m.lanes {
		if address := w.addressIn(a, i); a.space == syntax.Generic && spaceOf(address) != syntax.Shared {
			w.fault(i, "%#x is not an address in shared memory", address)
		}
	}
}
