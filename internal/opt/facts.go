package opt

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// facts holds what is known about integers at one point of a walk down the dominator tree: an
// interval for each, and bounds on differences. What is learnt after a mark can be taken back.
type facts struct {
	f      *ir.Func
	ranges []interval // by value
	undo   []savedRange
	bounds []bound
	latest []int32 // by value: its most recent entry in bounds, plus one
}

type savedRange struct {
	v   ir.Value
	was interval
}

// A bound says that x <= y + slack, as true numbers.
type bound struct {
	x, y     ir.Value
	slack    int64
	previous int32 // of the same x, plus one
}

type factMark struct{ ranges, bounds int }

const (
	maxSlack          = 1 << 32
	maxBoundsSearched = 6 // for each value
	maxBoundChain     = 2
)

func (k *facts) reset(f *ir.Func) {
	k.f, k.undo, k.bounds = f, k.undo[:0], k.bounds[:0]
	k.ranges, k.latest = scratch.Sized(k.ranges, len(f.Insts)), scratch.Zeroed(k.latest, len(f.Insts))
	for v := range ir.Value(len(f.Insts)) {
		if f.Type(v).IsInt() {
			k.ranges[v] = leafRange(f, v)
		}
	}
}

// leafRange returns what an integer can be, without looking at any instruction's operands.
func leafRange(f *ir.Func, v ir.Value) interval {
	switch in := &f.Insts[v]; in.Op {
	case ir.OpConst:
		return exactly(in.Type.Signed(in.Imm))
	case ir.OpParam:
		if most := f.ParamOf(v).Max; most != 0 && most < in.Type.SignBit() {
			return interval{0, int64(most)}
		}
	}
	return anyOf(f.Type(v))
}

func (k *facts) mark() factMark { return factMark{len(k.undo), len(k.bounds)} }

func (k *facts) restore(m factMark) {
	for i := len(k.undo) - 1; i >= m.ranges; i-- {
		k.ranges[k.undo[i].v] = k.undo[i].was
	}
	for i := len(k.bounds) - 1; i >= m.bounds; i-- {
		k.latest[k.bounds[i].x] = k.bounds[i].previous
	}
	k.undo, k.bounds = k.undo[:m.ranges], k.bounds[:m.bounds]
}

// confine narrows a value's interval. A contradiction means dead code, where nothing need be learnt.
func (k *facts) confine(v ir.Value, to interval) {
	narrower := k.ranges[v].meet(to)
	if narrower.isEmpty() || narrower == k.ranges[v] || k.f.Op(v) == ir.OpUndef {
		return
	}
	k.undo = append(k.undo, savedRange{v, k.ranges[v]})
	k.ranges[v] = narrower
	if in := &k.f.Insts[v]; in.Op == ir.OpSExt || in.Op == ir.OpZExt && narrower.within(anyOf(k.f.Type(in.Args[0]))) {
		k.confine(in.Args[0], narrower)
	}
}

// offsetOf takes an added constant off a value, if the addition cannot wrap.
func (k *facts) offsetOf(v ir.Value) (base ir.Value, offset int64) {
	if in := &k.f.Insts[v]; in.Op == ir.OpAdd && k.f.Op(in.Args[1]) == ir.OpConst {
		c := k.ranges[in.Args[1]]
		if sum, ok := exact(ir.OpAdd, k.ranges[in.Args[0]], c); ok && sum.within(anyOf(in.Type)) && c.within(interval{-maxSlack, maxSlack}) {
			return in.Args[0], c.lo
		}
	}
	return v, 0
}

// order learns that x <= y + slack.
func (k *facts) order(x, y ir.Value, slack int64) {
	if most, ok := exactSum(k.ranges[y].hi, slack); ok {
		k.confine(x, interval{math.MinInt64, most})
	}
	if least, ok := exactDifference(k.ranges[x].lo, slack); ok {
		k.confine(y, interval{least, math.MaxInt64})
	}
	x, xOffset := k.offsetOf(x)
	y, yOffset := k.offsetOf(y)
	isLeaf := func(v ir.Value) bool { return k.f.Op(v) == ir.OpConst || k.f.Op(v) == ir.OpUndef }
	if !isLeaf(x) && !isLeaf(y) {
		k.bounds = append(k.bounds, bound{x, y, slack + yOffset - xOffset, k.latest[x]})
		k.latest[x] = int32(len(k.bounds))
	}
}

// eachBound visits the most recent bounds on x, until visit returns true, and reports whether it did.
func (k *facts) eachBound(x ir.Value, visit func(b bound) bool) bool {
	for i, left := k.latest[x], maxBoundsSearched; i != 0 && left > 0; i, left = k.bounds[i-1].previous, left-1 {
		if visit(k.bounds[i-1]) {
			return true
		}
	}
	return false
}

// isOrdered reports whether x <= y + slack is known.
func (k *facts) isOrdered(x, y ir.Value, slack int64) bool {
	if least, ok := exactSum(k.ranges[y].lo, slack); ok && k.ranges[x].hi <= least {
		return true
	}
	x, xOffset := k.offsetOf(x)
	y, yOffset := k.offsetOf(y)
	return k.isChained(x, y, slack+yOffset-xOffset, maxBoundChain)
}

func (k *facts) isChained(x, y ir.Value, slack int64, links int) bool {
	if x == y {
		return slack >= 0 && k.f.Op(x) != ir.OpUndef
	}
	return links > 0 && k.eachBound(x, func(b bound) bool { return k.isChained(b.y, y, slack-b.slack, links-1) })
}

// comparison returns an integer comparison as it is if it has the given truth, with Greater swapped
// away.
func (k *facts) comparison(in *ir.Inst, truth bool) (cond ir.Cond, x, y ir.Value) {
	cond, x, y = in.Cond(), in.Args[0], in.Args[1]
	if !truth {
		cond = cond.Inverted(ir.OpICmp)
	}
	if cond&ir.NotEqual == ir.Greater {
		return cond.Swapped(), y, x
	}
	return cond, x, y
}

func slackOf(cond ir.Cond) int64 {
	if cond&ir.Equal != 0 {
		return 0
	}
	return -1
}

const maxConditionDepth = 8

// assume learns that a condition has the given truth.
func (k *facts) assume(v ir.Value, truth bool, depth int) {
	in := &k.f.Insts[v]
	k.confine(v, exactly(ir.I1.Signed(boolBit(truth))))
	switch {
	case depth == maxConditionDepth:
	case in.Op == ir.OpAnd && truth || in.Op == ir.OpOr && !truth:
		k.assume(in.Args[0], truth, depth+1)
		k.assume(in.Args[1], truth, depth+1)
	case in.Op == ir.OpXor && k.f.IsConst(in.Args[1], 1):
		k.assume(in.Args[0], !truth, depth+1)
	case in.Op == ir.OpICmp && k.f.Type(in.Args[0]).IsInt():
		k.assumeComparison(k.comparison(in, truth))
	}
}

func boolBit(x bool) uint64 {
	if x {
		return 1
	}
	return 0
}

func (k *facts) assumeComparison(cond ir.Cond, x, y ir.Value) {
	switch outcomes := cond & ir.Ordered; {
	case outcomes == ir.Equal:
		k.order(x, y, 0)
		k.order(y, x, 0)
	case outcomes == ir.NotEqual:
		if k.isOrdered(x, y, 0) {
			k.order(x, y, -1)
		} else if k.isOrdered(y, x, 0) {
			k.order(y, x, -1)
		}
	case outcomes == ir.Never || outcomes == ir.Ordered:
	case cond&ir.Unsigned == 0:
		k.order(x, y, slackOf(cond))
	case k.ranges[y].lo >= 0:
		k.confine(x, interval{0, math.MaxInt64})
		k.order(x, y, slackOf(cond))
	}
}

// proves reports whether a condition is known to have the given truth.
func (k *facts) proves(v ir.Value, truth bool, depth int) bool {
	switch in := &k.f.Insts[v]; {
	case k.ranges[v] == exactly(ir.I1.Signed(boolBit(truth))):
		return true
	case depth == maxConditionDepth:
	case in.Op == ir.OpAnd && truth || in.Op == ir.OpOr && !truth:
		return k.proves(in.Args[0], truth, depth+1) && k.proves(in.Args[1], truth, depth+1)
	case in.Op == ir.OpAnd || in.Op == ir.OpOr:
		return k.proves(in.Args[0], truth, depth+1) || k.proves(in.Args[1], truth, depth+1)
	case in.Op == ir.OpICmp && k.f.Type(in.Args[0]).IsInt():
		return k.provesComparison(k.comparison(in, truth))
	}
	return false
}

func (k *facts) provesComparison(cond ir.Cond, x, y ir.Value) bool {
	switch cond & ir.Ordered {
	case ir.Equal:
		return k.isOrdered(x, y, 0) && k.isOrdered(y, x, 0)
	case ir.NotEqual:
		return k.isOrdered(x, y, -1) || k.isOrdered(y, x, -1)
	case ir.Less, ir.LessEqual:
		return (cond&ir.Unsigned == 0 || k.ranges[x].lo >= 0) && k.isOrdered(x, y, slackOf(cond))
	}
	return false
}
