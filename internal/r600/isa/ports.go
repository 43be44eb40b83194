package isa

import "math/bits"

// A bundle reads its sources in three cycles. In each, every channel can deliver one register.
const numCycles = 3

// cycles gives the cycle of each source under a bank swizzle: for the vector slots, and for the trans slot.
var cycles = [2][8][3]uint8{
	{Vec012: {0, 1, 2}, Vec021: {0, 2, 1}, Vec120: {1, 2, 0}, Vec102: {1, 0, 2}, Vec201: {2, 0, 1}, Vec210: {2, 1, 0}},
	{Trans210: {2, 1, 0}, Trans122: {1, 2, 2}, Trans212: {2, 1, 2}, Trans221: {2, 2, 1}},
}

// readIn inverts cycles: it gives the set of swizzles that read a source in a cycle.
var readIn = [2][3][numCycles]uint8{
	{
		{1<<Vec012 | 1<<Vec021, 1<<Vec120 | 1<<Vec102, 1<<Vec201 | 1<<Vec210},
		{1<<Vec102 | 1<<Vec201, 1<<Vec012 | 1<<Vec210, 1<<Vec021 | 1<<Vec120},
		{1<<Vec120 | 1<<Vec210, 1<<Vec021 | 1<<Vec201, 1<<Vec012 | 1<<Vec102},
	},
	{
		{0, 1 << Trans122, 1<<Trans210 | 1<<Trans212 | 1<<Trans221},
		{0, 1<<Trans210 | 1<<Trans212, 1<<Trans122 | 1<<Trans221},
		{1 << Trans210, 1 << Trans221, 1<<Trans122 | 1<<Trans212},
	},
}

// Sets of bank swizzles.
const (
	vectorSwizzles = 1<<(Vec210+1) - 1
	transSwizzles  = 1<<(Trans221+1) - 1
)

// A read is a source that needs a port.
type read struct {
	key     uint32 // of the register
	channel Chan
	source  uint8
}

// slotReads is what an instruction wants of the read ports.
type slotReads struct {
	reads   [3]read
	count   uint8
	slot    uint8
	allowed uint8 // the set of bank swizzles to try
}

// need adds a read. In a vector slot, a square reads its source once.
func (r *slotReads) need(added read) {
	if added.source == 1 && r.count == 1 && r.slot != Trans && r.reads[0] == (read{added.key, added.channel, 0}) {
		return
	}
	r.reads[r.count] = added
	r.count++
}

// unit is the index into cycles and readIn.
func (r *slotReads) unit() uint8 { return r.slot / Trans & 1 }

// restrict allows only the swizzles that read a source between two cycles.
func (r *slotReads) restrict(source int, first, last uint8) {
	for cycle, swizzles := range &readIn[r.unit()][source] {
		if uint8(cycle) < first || uint8(cycle) > last {
			r.allowed &^= swizzles
		}
	}
}

// ports holds the key of the register that each channel delivers in each cycle, or zero.
type ports [4][numCycles]uint32

// mayFit reports whether no channel has more registers to deliver than there are cycles.
func mayFit(slots []slotReads) bool {
	var p ports
	for i := range slots {
		for _, r := range slots[i].reads[:slots[i].count] {
			if !take(p[r.channel][:], r.key) {
				return false
			}
		}
	}
	return true
}

// take finds a key among some ports, or puts it in a free one.
func take(ports []uint32, key uint32) bool {
	for i, taken := range ports {
		if taken == 0 || taken == key {
			ports[i] = key
			return true
		}
	}
	return false
}

// assign finds a bank swizzle for each of some instructions by backtracking, and takes their ports. If it fails,
// nothing has changed.
func (p *ports) assign(slots []slotReads, swizzles *[NumSlots]BankSwizzle) bool {
	s := &slots[0]
	reads, cycles, readIn := s.reads[:s.count], &cycles[s.unit()], &readIn[s.unit()]
	left := s.allowed
	for _, r := range reads {
		port, reading := &p[r.channel], &readIn[r.source]
		left &^= barred(port[0], r.key, reading[0]) | barred(port[1], r.key, reading[1]) | barred(port[2], r.key, reading[2])
	}
	for left != 0 {
		swizzle := BankSwizzle(bits.TrailingZeros8(left) & 7)
		before, alike, fits := *p, left, true
		for _, r := range reads {
			cycle := cycles[swizzle][r.source]
			port := &p[r.channel][cycle]
			fits = fits && (*port == 0 || *port == r.key) // the trans slot can clash with itself
			*port, alike = r.key, alike&readIn[r.source][cycle]
		}
		if fits && (len(slots) == 1 || p.assign(slots[1:], swizzles)) {
			swizzles[s.slot] = swizzle
			return true
		}
		*p, left = before, left&^alike
	}
	return false
}

// barred returns the swizzles that would read a register through a port, if another has taken that.
func barred(port, key uint32, swizzles uint8) uint8 {
	barred := uint32(swizzles)
	if min(port, port^key) == 0 { // it is free, or has that register
		barred = 0
	}
	return uint8(barred)
}
