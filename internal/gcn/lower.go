package gcn

// Lowering of the operations that need control flow of their own: calls through a pointer, and on
// Southern Islands generic accesses and most shuffles.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isel"
	"github.com/heddle-gpu/heddle/internal/ir"
)

type lowerer struct {
	ir.Builder
	target   chip.Target
	extracts map[ir.Value][]ir.Value
}

func (l *lowerer) run(f *ir.Func, target chip.Target) {
	l.F, l.target, l.extracts = f, target, nil
	if target.Has(chip.Flat) && len(f.Signatures) == 0 {
		return
	}
	count := len(f.Blocks)
	for b := range ir.Block(count) {
		if slices.ContainsFunc(f.Blocks[b].Insts, l.needsLowering) {
			l.lowerBlock(b)
		}
	}
	if len(f.Blocks) > count {
		f.Sweep()
	}
}

func (l *lowerer) needsLowering(v ir.Value) bool {
	switch in := &l.F.Insts[v]; {
	case in.Op == ir.OpCall:
		return l.F.Op(l.F.Args(v)[0]) != ir.OpSymbol
	case l.target.Has(chip.Flat):
		return false
	case in.Op == ir.OpShuffle:
		return !isel.ShufflesAtOnce(l.F, in)
	default:
		return in.Op.Is(ir.Addressed) && l.F.Type(l.F.Resolve(l.F.Args(v)[0])).Space() == ir.Generic
	}
}

func (l *lowerer) lowerBlock(b ir.Block) {
	f, exits := l.F, l.F.NewBlock()
	f.MoveSuccs(b, exits)
	l.Block = b
	for _, v := range f.Detach(b, nil) {
		if !l.needsLowering(v) {
			f.Append(l.Block, v)
			continue
		}
		f.ResolveArgs(v)
		switch l.Pos = f.Insts[v].Pos; f.Op(v) {
		case ir.OpCall:
			l.callEach(v)
		case ir.OpShuffle:
			l.readEveryLane(v)
		default:
			l.accessByTag(v)
		}
	}
	f.MoveSuccs(exits, l.Block)
}

// resultsOf returns the values that an instruction gives: itself, its extracts, or none.
func (l *lowerer) resultsOf(v ir.Value) []ir.Value {
	switch l.F.Type(v) {
	case ir.Void:
		return nil
	case ir.Tuple:
		if l.extracts == nil {
			l.extracts = map[ir.Value][]ir.Value{}
			for user := range l.F.Uses {
				if in := &l.F.Insts[user]; in.Op == ir.OpExtract && l.F.Uses[user] > 0 {
					l.extracts[in.Args[0]] = append(l.extracts[in.Args[0]], ir.Value(user))
				}
			}
		}
		return l.extracts[v]
	}
	return []ir.Value{v}
}

// repeat builds an instruction again with another first operand, and returns its results.
func (l *lowerer) repeat(v, first ir.Value) (results []ir.Value) {
	var again ir.Value
	if in := l.F.Insts[v]; in.Op.Is(ir.Variadic) {
		again = l.EmitList(ir.Inst{Op: in.Op, Type: in.Type, Flags: in.Flags, Imm: in.Imm}, append([]ir.Value{first}, l.F.Args(v)[1:]...)...)
	} else {
		in.Args[0] = first
		again = l.Emit(in)
	}
	for _, result := range l.resultsOf(v) {
		if result == v {
			return []ir.Value{again}
		}
		results = append(results, l.Extract(l.F.Type(result), again, int(l.F.Insts[result].Imm)))
	}
	return results
}

// merge replaces the results of v with phis of what each predecessor gives. A nil list is undefined.
func (l *lowerer) merge(v ir.Value, given ...[]ir.Value) {
	results := l.resultsOf(v)
	for i, result := range results {
		phi := l.Phi(l.F.Type(result))
		for _, list := range given {
			if list == nil {
				l.F.AppendArg(phi, l.F.Undef(l.F.Type(result)))
			} else {
				l.F.AppendArg(phi, list[i])
			}
		}
		l.F.Replace(result, phi)
	}
	if !slices.Contains(results, v) {
		l.F.Delete(v)
	}
}

func (l *lowerer) readLane(x, lane ir.Value) ir.Value {
	return l.Emit(ir.Inst{Op: ir.OpShuffle, Type: ir.I32, Args: [3]ir.Value{x, lane}, Imm: uint64(ir.ShuffleIndex)})
}

// callEach calls the first running lane's callee with all lanes that share it, until none are left.
func (l *lowerer) callEach(v ir.Value) {
	f, callee := l.F, l.F.Args(v)[0]
	header, call, latch, exit := f.NewBlock(), f.NewBlock(), f.NewBlock(), f.NewBlock()
	l.Jump(header)
	l.Block = header
	low, high := l.Halves(l.Emit(ir.Inst{Op: ir.OpBallot, Type: ir.I64, Args: [3]ir.Value{f.Bool(true)}}))
	isInHigh, firstInHigh := l.CompareConst(ir.Equal, low, 0), l.WithConst(ir.OpAdd, l.Unary(ir.OpTrailingZeros, high), 32)
	first := l.Select(isInHigh, firstInHigh, l.Unary(ir.OpTrailingZeros, low))
	low, high = l.Halves(callee)
	chosen := l.Joined(l.readLane(low, first), l.readLane(high, first))
	isChosen := l.Compare(ir.Equal, l.Bits(callee), chosen)
	l.Branch(isChosen, call, latch)
	l.Block = call
	results := l.repeat(v, l.Bitcast(f.Type(callee), chosen))
	l.Jump(latch)
	l.Block = latch
	l.merge(v, nil, results)
	l.Branch(isChosen, exit, header)
	l.Block = exit
}

// readEveryLane shuffles by offering each lane's value to all in turn.
func (l *lowerer) readEveryLane(v ir.Value) {
	f, in, lanes := l.F, l.F.Insts[v], int64(l.target.Wave)
	source := in.Args[1]
	if mode := ir.ShuffleMode(in.Imm); mode != ir.ShuffleIndex {
		step := [...]ir.Op{ir.ShuffleXor: ir.OpXor, ir.ShuffleUp: ir.OpSub, ir.ShuffleDown: ir.OpAdd}[mode]
		source = l.Binary(step, l.Emit(ir.Inst{Op: ir.OpSpecial, Type: ir.I32, Imm: uint64(ir.Lane)}), source)
	}
	state := []ir.Value{f.Int(ir.I32, 0), in.Args[0]}
	l.While(state, func() ir.Value { return l.CompareConst(ir.NotEqual, state[0], lanes) }, func() []ir.Value {
		offered := l.readLane(in.Args[0], state[0])
		return []ir.Value{l.WithConst(ir.OpAdd, state[0], 1), l.Select(l.Compare(ir.Equal, source, state[0]), offered, state[1])}
	})
	f.Replace(v, state[1])
}

// accessByTag branches on the upper word of a generic pointer.
func (l *lowerer) accessByTag(v ir.Value) {
	f, pointer, end := l.F, l.F.Args(v)[0], l.F.NewBlock()
	low, tag := l.Halves(pointer)
	var given [][]ir.Value
	for _, small := range [...]struct {
		space ir.Space
		tag   int64
	}{{ir.Shared, isel.SharedTag}, {ir.Local, isel.LocalTag}} {
		access, next := f.NewBlock(), f.NewBlock()
		// A base just below its object has borrowed from the tag.
		l.Branch(l.CompareConst(ir.Less|ir.Unsigned, l.WithConst(ir.OpSub, tag, small.tag-1), 2), access, next)
		l.Block = access
		given = append(given, l.accessAt(v, l.Bitcast(ir.Pointer(small.space, 32), low)))
		l.Jump(end)
		l.Block = next
	}
	given = append(given, l.accessAt(v, l.Convert(ir.OpSpaceCast, f.Module.Pointers[ir.Global], pointer)))
	l.Jump(end)
	l.Block = end
	l.merge(v, given...)
}

func (l *lowerer) accessAt(v, pointer ir.Value) []ir.Value {
	if op := l.F.Op(v); l.F.Type(pointer).Space() == ir.Local && (op == ir.OpAtomic || op == ir.OpCmpXchg) {
		l.Emit(ir.Inst{Op: ir.OpTrap}) // as flat instructions do on later chips
		return nil
	}
	return l.repeat(v, pointer)
}
