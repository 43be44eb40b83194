package opt

// Strength reduction gives its own counter to a value that is linear in a loop's counter and takes
// several instructions to compute, a multiplication among them. Arithmetic that wraps is still
// linear, so no flag is needed. It needs a swept function and leaves one.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// maxNewCounters bounds the counters that one loop gains: each takes two registers.
const maxNewCounters = 4

type reducer struct {
	f      *ir.Func
	loop   loop
	linear []linearity // by value
	roots  []ir.Value
	old    []ir.Value
	// replacements wait until the end, so that other roots can still be built from the old values.
	replacements [][2]ir.Value
}

// A linearity describes a value that is linear in a counter of its own loop.
type linearity struct {
	counter    ir.Value
	cost       uint8 // instructions that would go with it
	depth      uint8
	multiplies bool
	linearUses int32
}

func (r *reducer) run(f *ir.Func) {
	forest, prepared := f.Loops(), false
	r.f, r.replacements = f, r.replacements[:0]
	for _, header := range forest.Order {
		var ok bool
		if r.loop, ok = loopAt(f, forest, header); !ok || !r.loop.isInnermost() {
			continue
		}
		if !prepared {
			r.linear, prepared = scratch.Zeroed(r.linear, len(f.Insts)), true
		}
		if r.findRoots(); len(r.roots) <= maxNewCounters {
			for _, v := range r.roots {
				r.reduce(v)
			}
		}
	}
	for _, pair := range r.replacements {
		f.Replace(pair[0], pair[1])
	}
	if len(r.replacements) > 0 {
		f.Sweep()
	}
}

func (r *reducer) findRoots() {
	f, l := r.f, &r.loop
	r.roots = r.roots[:0]
	for _, b := range l.body {
		for _, v := range f.Blocks[b].Insts {
			if int(v) < len(r.linear) && f.Type(v) == ir.I32 && r.classify(v) {
				r.roots = append(r.roots, v)
			}
		}
	}
	kept := r.roots[:0]
	for _, v := range r.roots {
		if r.linear[v].linearUses < f.Uses[v] {
			kept = append(kept, v)
		}
	}
	r.roots = kept
}

// classify describes v, and reports whether it would be worth a counter.
func (r *reducer) classify(v ir.Value) bool {
	const leastCost = 3 // a multiply-add is one instruction, as the new counter's step is
	f, l := r.f, &r.loop
	in := &f.Insts[v]
	if _, _, ok := l.stepOf(f, v); ok {
		r.linear[v].counter = v
		return false
	}
	if !isLinearStep(f, l, in) {
		return false
	}
	result := linearity{cost: 1, multiplies: in.Op == ir.OpMul}
	for _, arg := range f.Args(v) {
		if l.isInvariant(f, arg) {
			continue
		}
		from := r.linear[arg]
		if from.counter == ir.NoValue || result.counter != ir.NoValue || from.depth == maxLinearDepth {
			return false
		}
		result.counter, result.depth = from.counter, from.depth+1
		if f.Uses[arg] == 1 {
			result.cost, result.multiplies = result.cost+from.cost, result.multiplies || from.multiplies
		}
	}
	for _, arg := range f.Args(v) {
		if !l.isInvariant(f, arg) {
			r.linear[arg].linearUses++
		}
	}
	r.linear[v] = result
	return result.counter != ir.NoValue && result.cost >= leastCost && result.multiplies
}

func (r *reducer) reduce(v ir.Value) {
	f, l, counter := r.f, &r.loop, r.linear[v].counter
	var first, step ir.Value
	beforeTerminator(f, l.entering(f).Block, func(b *ir.Builder) {
		first = substituted(b, l, v, counter, f.Args(counter)[l.entry])
		step = r.slope(b, v)
	})
	phi := f.Add(ir.Inst{Op: ir.OpPhi, Type: ir.I32, Pos: f.Insts[v].Pos})
	f.SetArgs(phi, []ir.Value{first, first})
	prepend(f, l.header, []ir.Value{phi}, &r.old)
	beforeTerminator(f, l.latch(f), func(b *ir.Builder) {
		next := b.Binary(ir.OpAdd, phi, step)
		f.Args(phi)[l.back] = next
	})
	r.replacements = append(r.replacements, [2]ir.Value{v, phi})
}

// slope builds what one turn adds to a linear value.
func (r *reducer) slope(b *ir.Builder, v ir.Value) ir.Value {
	f, l := r.f, &r.loop
	if step, _, ok := l.stepOf(f, v); ok {
		return step
	}
	in := f.Insts[v]
	varying, other := in.Args[0], in.Args[1]
	if l.isInvariant(f, varying) {
		varying, other = other, varying
	}
	switch slope := r.slope(b, varying); {
	case in.Op == ir.OpMul && f.IsConst(slope, 1):
		return other
	case in.Op == ir.OpMul || in.Op == ir.OpShl:
		return b.Binary(in.Op, slope, other)
	case in.Op == ir.OpSub && varying == in.Args[1]:
		return b.Neg(slope)
	default:
		return slope
	}
}
