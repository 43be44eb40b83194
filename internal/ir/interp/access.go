package interp

import "github.com/heddle-gpu/heddle/internal/ir"

type direction string

const (
	reading direction = "read"
	writing direction = "write"
)

// memory returns the bytes that an access through a pointer touches, or faults.
func (t *thread) memory(pointer ir.Value, access ir.Access, size uint64, dir direction) []byte {
	typ := t.f.Type(pointer)
	address := (t.get(pointer) + uint64(access.Offset())) & typ.Mask()
	memory, r := t.find(typ.Space(), address, size)
	var problem string
	switch {
	case r == nil:
		problem = "out of bounds"
	case address%uint64(access.Align()) != 0:
		problem = "misaligned"
	case dir == writing && (r.readOnly || typ.Space() == ir.Constant):
		problem = "read-only"
	default:
		return memory
	}
	t.faultf("cannot %s %d bytes at %s address %#x: %s", dir, size, typ.Space(), address, problem)
	return nil
}

func (t *thread) find(space ir.Space, address, size uint64) ([]byte, *region) {
	start := window(space)
	if space == ir.Generic && address >= globalSize {
		start = address &^ (windowSize - 1)
		address -= start
	}
	switch start {
	case 0:
		return t.device.global.find(address, size)
	case sharedWindow:
		return t.shared.find(address, size)
	case privateWindow:
		return t.stack.find(address, size)
	}
	return nil, nil
}

// access executes an Addressed operation.
func (t *thread) access(in *ir.Inst, args []ir.Value) {
	dir := reading
	if in.Op.Is(ir.Writes) {
		dir = writing
	}
	memory := t.memory(args[0], in.Access(), uint64(t.f.AccessSize(t.current)), dir)
	switch in.Op {
	case ir.OpLoad:
		t.set(decode(memory))
	case ir.OpLoadTuple:
		count, size := in.Access().Elements()
		elements := make([]uint64, count)
		for i := range elements {
			elements[i] = decode(memory[i*size:][:size])
		}
		t.setAll(elements)
	case ir.OpStore, ir.OpStoreTuple:
		for i, v := range args[1:] {
			size := t.f.Type(v).Size()
			if t.writers != nil && in.Access().Ordering() == ir.Plain {
				t.noteStore(memory[i*size:][:size], t.get(v))
			}
			encode(memory[i*size:][:size], t.get(v))
		}
	case ir.OpAtomic:
		old := decode(memory)
		encode(memory, t.combine(in, old, t.get(args[1])))
		t.set(old)
	case ir.OpCmpXchg:
		old := decode(memory)
		if old == t.get(args[1]) {
			encode(memory, t.get(args[2]))
		}
		t.set(old)
	}
}

// noteStore faults if a value is about to replace another thread's, in a race.
func (t *thread) noteStore(memory []byte, value uint64) {
	for i := range memory {
		switch first := t.writers[&memory[i]]; {
		case first == nil:
			t.writers[&memory[i]] = t
		case first != t && memory[i] != byte(value>>(8*i)):
			t.faultf("two threads race to store different values")
		}
	}
}

// combine has the builder fold an atomic operation, so that its meaning is written only there.
func (t *thread) combine(in *ir.Inst, old, operand uint64) uint64 {
	f := &t.scratch
	f.Reset(t.Module, ir.NoSymbol)
	b := ir.Builder{F: f}
	result, _ := f.ConstBits(b.Combine(in.Access().AtomicOp(), f.Const(in.Type, old), f.Const(in.Type, operand)))
	return result
}

// bulk executes OpMemCopy, OpMemMove and OpMemSet.
func (t *thread) bulk(in *ir.Inst, args []ir.Value) {
	size := t.get(args[2])
	if size == 0 {
		return
	}
	to := t.memory(args[0], in.Access(), size, writing)
	if in.Op == ir.OpMemSet {
		fill(to, byte(t.get(args[1])))
		return
	}
	from := t.memory(args[1], in.Access(), size, reading)
	generic := func(v ir.Value) uint64 { return t.get(v) + window(t.f.Type(v).Space()) }
	a, b := generic(args[0]), generic(args[1])
	if distance := max(a, b) - min(a, b); in.Op == ir.OpMemCopy && 0 < distance && distance < size {
		t.faultf("the two sides of a copy overlap")
	}
	copy(to, from)
}

func fill(memory []byte, x byte) {
	for i := range memory {
		memory[i] = x
	}
}
