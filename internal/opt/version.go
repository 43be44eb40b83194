package opt

// Loop versioning takes checks out of inner loops. An index that is linear in a rising counter is in
// bounds on every turn if it is on the first and the last. The loop is copied: a guard sends the
// thread to the version without those checks if it can, and else to the one that fails exactly where
// the source says.

import (
	"cmp"
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
)

const (
	maxVersionedSize = 400
	maxLinearDepth   = 5
)

// A hoistableCheck passes on every turn if its condition is invariant and true, or else if it holds
// with the counter at its first value and at limit + slack.
type hoistableCheck struct {
	check, counter, limit ir.Value
	slack                 int64
	header                ir.Block
	guard                 ir.Value // a check, which only keeps its condition alive until the loop is copied
}

// considerHoisting notes a check that could be made before its loop. Whether the counter rises is
// only known once the walk has seen the whole loop.
func (r *ranger) considerHoisting(check, cond ir.Value) {
	f := r.f
	header := r.forest.Header(f.Insts[check].Block)
	if header == cfg.None {
		return
	}
	l, ok := loopAt(f, r.forest, header)
	c := hoistableCheck{check: check, header: header}
	if in := &f.Insts[cond]; !ok || !l.isInvariant(f, cond) && (in.Op != ir.OpICmp || !r.findCounter(&l, in, &c)) {
		return
	}
	r.candidates = append(r.candidates, c)
}

func (r *ranger) findCounter(l *loop, test *ir.Inst, c *hoistableCheck) bool {
	f := r.f
	cond, index, length := r.comparison(test, true)
	if cond&^ir.Equal != ir.Less|ir.Unsigned || !f.Type(index).IsInt() || !l.isInvariant(f, length) || r.definedRange(length).lo < 0 {
		return false
	}
	if c.counter = counterIn(f, l, index, maxLinearDepth); c.counter == ir.NoValue {
		return false
	}
	found := r.eachBound(c.counter, func(b bound) bool {
		c.limit, c.slack = b.y, b.slack
		return l.isInvariant(f, b.y)
	})
	if !found { // a constant bound leaves no entry, only a range
		c.limit, c.slack = ir.NoValue, r.ranges[c.counter].hi
	}
	last, ok := exactly(c.slack), true
	if found {
		last, ok = exact(ir.OpAdd, r.definedRange(c.limit), last)
	}
	span := last.union(r.definedRange(f.Args(c.counter)[l.entry]))
	if !ok || !span.within(anyOf(f.Type(index))) {
		return false
	}
	_, ok = r.linearRange(l, index, c.counter, span, maxLinearDepth)
	return ok
}

// definedRange returns what an invariant can be wherever it is defined.
func (r *ranger) definedRange(v ir.Value) interval {
	if r.f.Op(v).Is(ir.Leaf) {
		return leafRange(r.f, v)
	}
	return r.notes[v].defined
}

// counterIn returns a counter of the loop that v is computed from, or NoValue.
func counterIn(f *ir.Func, l *loop, v ir.Value, reach int) ir.Value {
	if _, _, ok := l.stepOf(f, v); ok {
		return v
	}
	if in := &f.Insts[v]; reach > 0 && in.Op.Info().Shape == ir.ShapeInt && !l.isInvariant(f, v) {
		for _, arg := range f.Args(v) {
			if counter := counterIn(f, l, arg, reach-1); counter != ir.NoValue {
				return counter
			}
		}
	}
	return ir.NoValue
}

// isLinearStep reports whether an instruction is linear in whichever of its operands vary.
func isLinearStep(f *ir.Func, l *loop, in *ir.Inst) bool {
	switch in.Op {
	case ir.OpAdd, ir.OpSub:
		return true
	case ir.OpMul:
		return l.isInvariant(f, in.Args[0]) || l.isInvariant(f, in.Args[1])
	}
	return in.Op == ir.OpShl && f.Op(in.Args[1]) == ir.OpConst
}

// linearRange returns the values of v as a counter runs over a span, if v is linear and never wraps.
func (r *ranger) linearRange(l *loop, v, counter ir.Value, span interval, reach int) (interval, bool) {
	switch in := &r.f.Insts[v]; {
	case v == counter:
		return span, true
	case l.isInvariant(r.f, v):
		return r.definedRange(v), true
	case reach > 0 && isLinearStep(r.f, l, in):
		x, xOK := r.linearRange(l, in.Args[0], counter, span, reach-1)
		y, yOK := r.linearRange(l, in.Args[1], counter, span, reach-1)
		if xOK && yOK {
			z, ok := exact(in.Op, x, y)
			return z, ok && z.within(anyOf(in.Type))
		}
	}
	return span, false
}

// substituted builds what v would be if a counter had another value.
func substituted(b *ir.Builder, l *loop, v, counter, with ir.Value) ir.Value {
	if v == counter {
		return with
	}
	if l.isInvariant(b.F, v) {
		return v
	}
	in := b.F.Insts[v]
	in.Flags = 0
	for i, arg := range in.Args[:in.Op.Info().Arity] {
		in.Args[i] = substituted(b, l, arg, counter, with)
	}
	return b.Emit(in)
}

// buildGuards computes, before each loop, whether its noted checks will pass. It drops the rest.
func (r *ranger) buildGuards() {
	f, kept := r.f, r.candidates[:0]
	slices.SortStableFunc(r.candidates, func(a, b hoistableCheck) int { return cmp.Compare(a.header, b.header) })
	judged, suits := cfg.None, false
	for _, c := range r.candidates {
		l, _ := loopAt(f, r.forest, c.header)
		if c.header != judged {
			judged, suits = c.header, suitsVersioning(f, &l)
		}
		if !suits || c.counter != ir.NoValue && !r.rises(&l, c.counter) {
			continue
		}
		beforeTerminator(f, l.entering(f).Block, func(b *ir.Builder) {
			c.guard = b.EmitList(ir.Inst{Op: ir.OpCheck}, c.condition(b, &l))
		})
		kept = append(kept, c)
	}
	r.candidates = kept
}

func (c *hoistableCheck) condition(b *ir.Builder, l *loop) ir.Value {
	f, cond := b.F, b.F.Args(c.check)[0]
	if c.counter == ir.NoValue {
		return cond
	}
	first, last := f.Args(c.counter)[l.entry], f.Int(f.Type(c.counter), c.slack)
	if c.limit != ir.NoValue {
		last = b.Binary(ir.OpAdd, c.limit, last)
	}
	return b.Binary(ir.OpAnd, substituted(b, l, cond, c.counter, first), substituted(b, l, cond, c.counter, last))
}

// suitsVersioning rules out loops whose threads must stay together, since the guard may part them.
func suitsVersioning(f *ir.Func, l *loop) bool {
	if !l.isInnermost() {
		return false
	}
	size, flags := measure(f, l.body, maxVersionedSize)
	return size <= maxVersionedSize && flags&ir.Convergent == 0
}

func (r *ranger) rises(l *loop, counter ir.Value) bool {
	step, next, _ := l.stepOf(r.f, counter)
	return r.f.Insts[next].Flags&ir.NoSignedWrap != 0 && r.definedRange(step).lo >= 0
}

// versionLoops copies the loops that have guards. The copy keeps the checks, and the original loses
// them. It needs resolved operands, and leaves the function swept if there were any.
func versionLoops(f *ir.Func, d *duplicator, forest *cfg.Loops, checks []hoistableCheck) {
	d.reset(f)
	for len(checks) > 0 {
		l, _ := loopAt(f, forest, checks[0].header)
		count := 1
		for count < len(checks) && checks[count].header == l.header {
			count++
		}
		d.claim(l.body)
		versionLoop(f, d, &l, checks[:count])
		checks = checks[count:]
	}
	d.repair()
}

func versionLoop(f *ir.Func, d *duplicator, l *loop, checks []hoistableCheck) {
	before, guard := l.entering(f).Block, f.Bool(true)
	beforeTerminator(f, before, func(b *ir.Builder) {
		for _, c := range checks {
			guard = b.Binary(ir.OpAnd, guard, f.Args(c.guard)[0])
			f.Delete(c.guard)
		}
	})
	exit := &f.Insts[f.Terminator(before)]
	exit.Op, exit.Args = ir.OpBranch, [3]ir.Value{guard}
	f.AddEdge(before, l.header)
	for _, phi := range f.Phis(l.header) {
		f.AppendArg(phi, f.Args(phi)[l.entry])
	}
	latch := &f.Insts[f.Terminator(l.latch(f))]
	asked, original := latch.Imm, f.Terminator(l.latch(f))
	latch.Imm = ir.NoUnroll // the copy is not worth more code
	d.divert(l.body, ir.Edge{Block: before, Index: 1}, true)
	f.Insts[original].Imm = asked
	passes := f.Bool(true)
	for _, c := range checks {
		f.Args(c.check)[0] = passes
	}
}
