package irtest

// Statements about the threads of a block together: uniform values, barriers and warp operations. Control flow
// that is steered by uniform values keeps the threads together, so barriers can be anywhere within it.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

func (b *body) uniformAmong(scope []ir.Value) []ir.Value {
	return slices.DeleteFunc(slices.Clone(scope), func(v ir.Value) bool { return !b.uniform[v] })
}

// uniformly runs build with only the uniform values in scope, so that those which it adds are uniform too.
func (b *body) uniformly(build func()) {
	all := b.scope
	b.scope = b.uniformAmong(all)
	known := len(b.scope)
	build()
	for _, v := range b.scope[known:] {
		b.uniform[v] = true
	}
	b.scope = append(all, b.scope[known:]...)
}

func (b *body) uniformVariable(t ir.Type) (v ir.Value) {
	b.uniformly(func() { v = b.variable(t) })
	return v
}

// steering returns a value for control flow to depend on.
func (b *body) steering(t ir.Type) ir.Value {
	if b.together || b.oneIn(5) {
		return b.uniformVariable(t)
	}
	return b.variable(t)
}

func (b *body) uniformArithmetic() (suits bool) {
	b.uniformly(func() { suits = choose(b.Rand, b.arithmetic, b.arithmetic, b.chain, b.floatChain)() })
	return suits
}

// exchange reads the shared memory of another thread, between barriers.
func (b *body) exchange() bool {
	if !b.together || !b.allows(ir.OpBarrier, ir.Void) {
		return false
	}
	threads := int64(b.Threads)
	other := b.WithConst(ir.OpURem, b.WithConst(ir.OpAdd, b.threadNumber(), b.Int64N(threads)), threads)
	area := b.element(b.F.Address(b.tile), ir.OpZExt, other, areaSize)
	b.Emit(ir.Inst{Op: ir.OpBarrier})
	b.observeWords(b.Offset(area, pointerAlign*b.Int64N(3)), 2*wordSize)
	b.Emit(ir.Inst{Op: ir.OpBarrier})
	return true
}

func (b *body) ballot(vote ir.Value) ir.Value {
	return b.Emit(ir.Inst{Op: ir.OpBallot, Type: ir.I64, Args: [3]ir.Value{vote}})
}

// warpOperation takes a ballot, or shuffles. It ignores what a lane gives that has ended or does not exist.
func (b *body) warpOperation() bool {
	if !b.together || b.WarpSize == 0 {
		return false
	}
	if b.oneIn(3) {
		b.add(b.ballot(b.operand(ir.I1)))
		return true
	}
	mode, lanes, lane := ir.ShuffleMode(b.IntN(4)), int64(b.WarpSize), b.special(ir.Lane)
	which := b.WithConst(ir.OpAnd, choose(b.Rand, b.constant, b.uniformVariable, b.variable)(ir.I32), lanes-1)
	source := which
	if mode != ir.ShuffleIndex {
		source = b.Binary([...]ir.Op{ir.ShuffleXor: ir.OpXor, ir.ShuffleUp: ir.OpSub, ir.ShuffleDown: ir.OpAdd}[mode], lane, which)
		source = b.Select(b.CompareConst(ir.Less|ir.Unsigned, source, lanes), source, lane)
	}
	isThere := b.Resize(ir.OpZExt, ir.I1, b.Binary(ir.OpLShr, b.ballot(b.F.Bool(true)), b.Resize(ir.OpZExt, ir.I64, source)))
	got := b.Emit(ir.Inst{Op: ir.OpShuffle, Type: ir.I32, Args: [3]ir.Value{b.operand(ir.I32), which}, Imm: uint64(mode)})
	b.add(b.Select(isThere, got, lane))
	return true
}

// quit ends a few threads, after work that the others' next barrier must wait for.
func (b *body) quit() bool {
	if !b.Ragged || b.oneIn(2) {
		return false
	}
	few := b.CompareConst(ir.Equal, b.WithConst(ir.OpURem, b.variable(ir.I32), 7), 3)
	b.leaveIf(few, func() {
		together := b.together
		if b.together = false; b.oneIn(2) {
			b.statements()
		}
		if b.together = together; b.own != ir.NoValue {
			b.storeChecksum()
			b.copyWords(b.shared, b.own, areaSize)
		}
		if b.own != ir.NoValue && b.oneIn(2) {
			b.EmitList(ir.Inst{Op: ir.OpReturn})
		} else {
			b.Emit(ir.Inst{Op: ir.OpExit})
		}
	})
	return true
}
