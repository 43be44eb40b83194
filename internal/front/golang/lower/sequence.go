package lower

// Arrays, slices and strings.

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func (f *function) sequenceOperation(v ssa.Value) value {
	switch v := v.(type) {
	case *ssa.IndexAddr:
		return value{f.elementAddress(f.sequence(v.X), v.Index, layout.Elem(v.Type()))}
	case *ssa.Index:
		return f.index(v)
	case *ssa.Slice:
		return f.slice(v)
	case *ssa.SliceToArrayPointer:
		x, n := f.get(v.X), f.int(int(layout.Elem(v.Type()).Underlying().(*types.Array).Len()))
		const format = "cannot convert slice with length %d to array or pointer to array with length %d"
		f.check(f.Compare(ir.LessEqual|ir.Unsigned, n, x[lenPart]), format, x[lenPart], n)
		return x[:1]
	case *ssa.MakeSlice:
		return f.makeSlice(v)
	case *ssa.Range:
		return f.startRange(v)
	case *ssa.Next:
		if v.IsString {
			return f.nextRune(v)
		}
		return f.zero(v.Type()) // the start of the range has been refused
	}
	return f.unsupported()
}

// sequence returns a slice, a string or a pointer to an array as the three parts of a slice.
func (f *function) sequence(v ssa.Value) value {
	if _, isPointer := v.Type().Underlying().(*types.Pointer); isPointer {
		return f.wholeArray(f.dereference(v), layout.Elem(v.Type()))
	}
	x := f.get(v)
	return value{x[dataPart], x[lenPart], x[len(x)-1]}
}

func (b *builder) wholeArray(address ir.Value, t types.Type) value {
	n := b.int(int(t.Underlying().(*types.Array).Len()))
	return value{address, n, n}
}

func (f *function) elementAddress(sequence value, index ssa.Value, elem types.Type) ir.Value {
	i := f.word(index)
	f.checkBound(ir.Less, i, index, sequence[lenPart], bound{"index out of range [%d] with length %d", "index out of range [%d]"})
	return f.advance(sequence[dataPart], i, elem)
}

func (f *function) index(v *ssa.Index) value {
	t, x := v.X.Type(), f.get(v.X)
	var sequence value
	switch position, isConstant := v.Index.(*ssa.Const); {
	case layout.Is(t, types.IsString):
		sequence = x
	case f.isLarge(t):
		sequence = f.wholeArray(x[0], t)
	case isConstant && position.Uint64() < uint64(t.Underlying().(*types.Array).Len()):
		return f.element(x, t, int(position.Int64()))
	case f.copies[v.X] != ir.NoValue:
		sequence = f.wholeArray(f.copies[v.X], t)
	default:
		sequence = f.wholeArray(f.spill(x, t), t)
	}
	return f.view(f.elementAddress(sequence, v.Index, v.Type()), v.Type())
}

// slice checks the bounds from right to left, each against the one after it, as Go does.
func (f *function) slice(v *ssa.Slice) value {
	x, limit := f.sequence(v.X), "length"
	if _, isSlice := v.X.Type().Underlying().(*types.Slice); isSlice {
		limit = "capacity"
	}
	wording := func(both, negative string) bound {
		const outOfRange = "slice bounds out of range "
		return bound{outOfRange + both, outOfRange + negative}
	}
	highWording, lowWording := wording("[:%d] with "+limit+" %d", "[:%d]"), wording("[%d:%d]", "[%d:]")
	low, high, capacity := f.int(0), x[lenPart], x[capPart]
	if v.Max != nil {
		capacity = f.word(v.Max)
		f.checkBound(ir.LessEqual, capacity, v.Max, x[capPart], wording("[::%d] with "+limit+" %d", "[::%d]"))
		highWording, lowWording = wording("[:%d:%d]", "[:%d:]"), wording("[%d:%d:]", "[%d::]")
	}
	if alloc, ok := v.X.(*ssa.Alloc); ok && alloc.Comment == "makeslice" {
		high = f.word(v.High)
		f.checkMake(high, capacity)
	} else if v.High != nil {
		high = f.word(v.High)
		f.checkBound(ir.LessEqual, high, v.High, capacity, highWording)
	}
	if v.Low != nil {
		low = f.word(v.Low)
		f.checkBound(ir.LessEqual, low, v.Low, high, lowWording)
	}
	result := value{f.advance(x[dataPart], low, layout.Elem(v.Type())), f.Binary(ir.OpSub, high, low), f.Binary(ir.OpSub, capacity, low)}
	return result[:len(f.shapeOf(v.Type()).parts)]
}

func (f *function) checkMake(length, capacity ir.Value) {
	f.check(f.isNatural(length), "makeslice: len out of range")
	f.check(f.Compare(ir.LessEqual, length, capacity), "makeslice: cap out of range")
}

func (b *builder) isNatural(x ir.Value) ir.Value {
	t := b.F.Type(x)
	return b.Compare(ir.Less|ir.Unsigned, x, b.F.Const(t, t.SignBit()))
}

func (f *function) makeSlice(v *ssa.MakeSlice) value {
	if !f.early {
		return f.refuse("make would need heap allocation, since the capacity is not a constant")
	}
	length, capacity := f.word(v.Len), f.word(v.Cap)
	f.checkMake(length, capacity)
	return value{f.allocate(layout.Elem(v.Type()), capacity), length, capacity}
}

// startRange gives the string and the address of the position in it.
func (f *function) startRange(v *ssa.Range) value {
	if !layout.Is(v.X.Type(), types.IsString) {
		f.Errorf(f.act, v, "a kernel cannot use a map")
		return nil
	}
	return append(slices.Clone(f.get(v.X)), f.spill(value{f.int(0)}, types.Typ[types.Int]))
}

func (f *function) nextRune(v *ssa.Next) value {
	const okPart, runePart, nextPart = 0, 1, 2
	state, position := f.get(v.Iter), types.Typ[types.Int]
	text, address := state[:lenPart+1], state[lenPart+1]
	i := f.view(address, position)
	step := f.support("NextRune", text, i)
	f.store(address, step[nextPart:], position)
	result := value{step[okPart], i[0], step[runePart]}
	for part, t := range f.partTypes(v.Type()) {
		if t != f.F.Type(result[part]) { // the loop does not ask for it, so it has no type
			result[part] = f.F.Undef(t)
		}
	}
	return result
}

func (f *function) convertString(v *ssa.Convert, x value) value {
	isBytes := func(t types.Type) bool {
		slice, ok := t.Underlying().(*types.Slice)
		return ok && layout.Size(slice.Elem()) == 1
	}
	switch {
	case isBytes(v.Type()) && isConstant(v.X):
		o := f.act.Object(v)
		result := f.wholeArray(f.storage(o), o.Type)
		f.bulk(ir.OpMemCopy, result[dataPart], x[dataPart], x[lenPart], o.Type)
		return result
	case isBytes(v.Type()) && !slices.ContainsFunc(*v.Referrers(), func(user ssa.Instruction) bool { return !onlyReads(user) }):
		return f.sequence(v.X)
	case isBytes(v.X.Type()) && isComparedAtOnce(v):
		return x[:capPart]
	}
	return f.refuse("converting %s to %s would need heap allocation", typeName(v.X.Type()), typeName(v.Type()))
}

// isComparedAtOnce reports whether a string is done with before the bytes that it is made of can change.
func isComparedAtOnce(v *ssa.Convert) bool {
	users, block := *v.Referrers(), v.Block().Instrs
	for _, next := range block[slices.Index(block, ssa.Instruction(v))+1:] {
		switch next := next.(type) {
		case *ssa.BinOp:
			if slices.Contains(users, ssa.Instruction(next)) {
				return len(users) == 1 && layout.Is(next.Type(), types.IsBoolean)
			}
		case *ssa.Store, *ssa.Call:
			return false
		}
	}
	return false
}

// copySlice copies count elements.
func (b *builder) copySlice(to, from, count ir.Value, elem types.Type) {
	b.bulk(ir.OpMemMove, to, from, b.bytes(count, elem), elem)
}

// doAppend serves initializers, and the library's functions that only ever shorten a slice.
func (f *function) doAppend(call *ssa.Call) value {
	if shortens := f.IsLibrary(f.act.Fn) && flow.Name(f.act.Fn) == "slices.Delete"; !f.early && !shortens {
		return f.refuse("append may need heap allocation")
	}
	x, added, elem := f.get(call.Call.Args[0]), f.get(call.Call.Args[1]), layout.Elem(call.Type())
	length := f.Binary(ir.OpAdd, x[lenPart], added[lenPart])
	result := value{x[dataPart], length, x[capPart]}
	if f.early {
		result = f.either(f.Compare(ir.LessEqual, length, x[capPart]), func() value { return result }, func() value {
			capacity := f.Binary(ir.OpSMax, length, f.WithConst(ir.OpMul, x[capPart], 2))
			grown := f.allocate(elem, capacity)
			f.copySlice(grown, x[dataPart], x[lenPart], elem)
			return value{grown, length, capacity}
		})
	}
	f.copySlice(f.advance(result[dataPart], x[lenPart], elem), added[dataPart], added[lenPart], elem)
	return result
}
