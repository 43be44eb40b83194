package ptx

import (
	"cmp"
	"encoding/binary"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/emu"
)

var vectorLengths = []named[int]{{"v2", 2}, {"v4", 4}, {"v8", 8}}

func (d *decoder) vectorLength() int {
	n, _ := chooseOptional(d, vectorLengths)
	return max(n, 1)
}

// takeScope takes the scope of an ordered access. Only a monitor cares: every one is as strong here as .sys.
func (d *decoder) takeScope() emu.Scope { return scopeOf(d.option("cta", "cluster", "gpu", "sys")) }

// takeCacheHints takes the modifiers that only steer the hardware's caches. It returns how many
// operands they add.
func (d *decoder) takeCacheHints() int {
	d.option("ca", "cg", "cs", "lu", "cv", "wb", "wt")
	d.option("L1::evict_normal", "L1::evict_unchanged", "L1::evict_first", "L1::evict_last", "L1::no_allocate")
	d.option("L2::evict_normal", "L2::evict_first", "L2::evict_last")
	d.option("L2::64B", "L2::128B", "L2::256B")
	return int(bit(d.flag("L2::cache_hint")))
}

// A movement is a decoded load or store.
type movement struct {
	access
	values  []operand
	element integer
	strong  bool // other threads may be accessing the same memory
}

// movement decodes ld or st, given the places of its operands and the ordering that it can have.
func (d *decoder) movement(kind accessKind, addressAt, valueAt int, strongest string) *movement {
	space, _ := chooseOptional(d, spaces)
	t, n := d.takeType(storable), d.vectorLength()
	mv := &movement{element: integerOf(t)}
	var order ordering
	switch semantics := d.option("weak", "volatile", "relaxed", strongest); semantics {
	case "relaxed", strongest:
		d.flag("mmio")
		order = orderingOf(semantics, d.takeScope())
	case "volatile":
		order.scope = emu.DeviceScope
	}
	operands := d.operands(2 + d.takeCacheHints())
	mv.access = d.access(&operands[addressAt], space, t.Size()*n, kind)
	mv.values = d.elements(&operands[valueAt], t, n, kind == reading)
	if mv.order, mv.strong = order, order.scope != emu.NoScope; kind == writing {
		mv.stored = mv.values
	}
	return mv
}

func decodeLd(d *decoder) {
	d.flag("nc")
	d.effect = d.movement(reading, 1, 0, "acquire").load
}

func decodeSt(d *decoder) {
	d.effect = d.movement(writing, 0, 1, "release").store
}

func (mv *movement) load(w *warp, m mask) {
	w.polled = w.polled || mv.strong
	loading := m
	if mv.uniform && w.monitor == nil {
		loading = m & -m // the first lane reads for all
	}
	w.locate(&mv.access, loading)
	size := mv.element.bits / 8
	for n, value := range mv.values {
		d := w.at(value)
		gather(w, loading, d, n*size, size, mv.strong)
		if mv.element.sign != 0 {
			mv.element.extendLanes(loading, d, d, nil, nil)
		}
		if loading != m {
			d.fill(m, d[m.first()])
		}
	}
}

func (mv *movement) store(w *warp, m mask) {
	w.locate(&mv.access, m)
	size := mv.element.bits / 8
	for n, value := range mv.values {
		scatter(w, m, w.at(value), n*size, size, mv.strong)
	}
}

// gather reads size bytes at an offset from each lane's pointer.
func gather(w *warp, m mask, d *vector, offset, size int, strong bool) {
	switch {
	case strong:
		for i := range m.lanes {
			d[i] = emu.AtomicLoad(unsafe.Add(w.pointers[i], offset), size)
		}
	case size == 1:
		gatherAs[uint8](w, m, d, offset)
	case size == 2:
		gatherAs[uint16](w, m, d, offset)
	case size == 4:
		gatherAs[uint32](w, m, d, offset)
	default:
		gatherAs[uint64](w, m, d, offset)
	}
}

// scatter writes size bytes at an offset from each lane's pointer.
func scatter(w *warp, m mask, a *vector, offset, size int, strong bool) {
	switch {
	case strong:
		for i := range m.lanes {
			emu.AtomicUpdate(unsafe.Add(w.pointers[i], offset), size, func(uint64) uint64 { return a[i] })
		}
	case size == 1:
		scatterAs[uint8](w, m, a, offset)
	case size == 2:
		scatterAs[uint16](w, m, a, offset)
	case size == 4:
		scatterAs[uint32](w, m, a, offset)
	default:
		scatterAs[uint64](w, m, a, offset)
	}
}

type word interface {
	uint8 | uint16 | uint32 | uint64
}

func gatherAs[T word](w *warp, m mask, d *vector, offset int) {
	for i := range m.fastLanes {
		d[i] = uint64(*(*T)(unsafe.Add(w.pointers[i], offset)))
	}
}

func scatterAs[T word](w *warp, m mask, a *vector, offset int) {
	for i := range m.fastLanes {
		*(*T)(unsafe.Add(w.pointers[i], offset)) = T(a[i])
	}
}

func decodeFence(d *decoder) {
	operands, order := 0, ordering{}
	switch {
	case d.flag("proxy"): // all proxies see memory alike here
		if d.choice("alias", "async", "tensormap::generic") == "tensormap::generic" && d.choice("acquire", "release") == "acquire" {
			operands = 2
		}
		d.option("global", "shared::cta", "shared::cluster")
		d.takeScope()
	case d.mnemonic == "membar":
		order = orderingOf("sc", scopeOf(d.choice("cta", "gl", "sys")))
	default:
		d.flag("mbarrier_init")
		semantics := cmp.Or(d.option("sc", "acq_rel", "acquire", "release"), "acq_rel")
		order = orderingOf(semantics, scopeOf(d.choice("cta", "cluster", "gpu", "sys")))
	}
	d.operands(operands)
	acquires, releases := order.scopes()
	d.effect = func(w *warp, m mask) {
		w.fence.Add(1) // which orders the host's accesses
		if w.monitor != nil {
			w.monitor.Fence(w.index, uint64(m), acquires, releases)
		}
	}
}

func littleEndian(bytes []byte) uint64 {
	var word [8]byte
	copy(word[:], bytes)
	return binary.LittleEndian.Uint64(word[:])
}

func putLittleEndian(bytes []byte, value uint64) {
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], value)
	copy(bytes, word[:])
}
