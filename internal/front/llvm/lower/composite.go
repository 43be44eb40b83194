package lower

import "github.com/heddle-gpu/heddle/internal/ir"

// constantIndex returns the value of an index that is a constant, read as unsigned.
func (b *Builder) constantIndex(index Value) (uint64, bool) {
	if len(index.Parts) != 1 {
		return 0, false
	}
	return b.F.ConstBits(index.Parts[0])
}

func (b *Builder) checkElementAccess(vector, index Value) {
	b.require(vector.Type.Kind == Vector, "the vector operand", vector.Type)
	b.require(index.Type.Kind == Int, "an index", index.Type)
}

// laneIndex returns a variable index as an I32. One that is out of range gives poison anyway.
func (b *Builder) laneIndex(index Value) ir.Value {
	return b.Resize(ir.OpZExt, ir.I32, index.Parts[0])
}

// ExtractElement lowers extractelement.
func (b *Builder) ExtractElement(vector, index Value) Value {
	b.checkElementAccess(vector, index)
	if i, ok := b.constantIndex(index); ok {
		if i >= uint64(vector.Type.Len) {
			return b.Undef(vector.Type.Elem)
		}
		return vector.Member(int(i))
	}
	// A tournament: each bit of the index halves the candidates.
	candidates := make([]Value, vector.Type.Len)
	for i := range candidates {
		candidates[i] = vector.Member(i)
	}
	for bit, at := int64(1), b.laneIndex(index); len(candidates) > 1; bit *= 2 {
		isOdd := b.CompareConst(ir.NotEqual, b.WithConst(ir.OpAnd, at, bit), 0)
		for i := 0; i < len(candidates); i += 2 {
			candidates[i/2] = b.choose(isOdd, candidates[min(i+1, len(candidates)-1)], candidates[i])
		}
		candidates = candidates[:(len(candidates)+1)/2]
	}
	// The optimizer drops this, but the interpreter can show that the result is poison.
	isWithin := b.CompareConst(ir.Less|ir.Unsigned, b.laneIndex(index), int64(vector.Type.Len))
	return b.choose(isWithin, candidates[0], b.Undef(vector.Type.Elem))
}

// InsertElement lowers insertelement.
func (b *Builder) InsertElement(vector, element, index Value) Value {
	b.checkElementAccess(vector, index)
	b.requireSame("the element", element.Type, vector.Type.Elem)
	i, ok := b.constantIndex(index)
	if !ok {
		at := b.laneIndex(index)
		return b.eachLane(vector.Type, func(lane int) Value {
			return b.choose(b.CompareConst(ir.Equal, at, int64(lane)), element, vector.Member(lane))
		})
	}
	v := b.clone(vector)
	if i < uint64(vector.Type.Len) {
		copy(v.Member(int(i)).Parts, element.Parts)
	}
	return v
}

func (b *Builder) clone(x Value) Value {
	v := b.New(x.Type)
	copy(v.Parts, x.Parts)
	return v
}

// Shuffle lowers shufflevector.
func (b *Builder) Shuffle(x, y, mask Value) Value {
	b.require(x.Type.Kind == Vector, "an operand of shufflevector", x.Type)
	b.requireSame("an operand", y.Type, x.Type)
	b.require(mask.Type.Kind == Vector && mask.Type.Elem.Equal(b.I32), "a shuffle mask", mask.Type)
	n := uint64(x.Type.Len)
	return b.eachLane(b.Vector(mask.Type.Len, x.Type.Elem), func(lane int) Value {
		i, ok := b.F.ConstBits(mask.Parts[lane])
		switch {
		case b.F.Op(mask.Parts[lane]) == ir.OpUndef:
			return b.Undef(x.Type.Elem)
		case !ok || i >= 2*n:
			b.Failf("element %d of the shuffle mask is not a constant below %d", lane, 2*n)
		case i >= n:
			return y.Member(int(i - n))
		}
		return x.Member(int(i))
	})
}

// ExtractValue lowers extractvalue.
func (b *Builder) ExtractValue(v Value, path []int) Value {
	for _, i := range path {
		if !v.Type.IsAggregate() || i >= v.Type.Members() {
			b.Failf("type %s has no member %d", v.Type, i)
		}
		v = v.Member(i)
	}
	return v
}

// InsertValue lowers insertvalue.
func (b *Builder) InsertValue(aggregate, member Value, path []int) Value {
	v := b.clone(aggregate)
	place := b.ExtractValue(v, path)
	b.requireSame("the member", member.Type, place.Type)
	copy(place.Parts, member.Parts)
	return v
}

// structOf returns an unnamed struct of values.
func (b *Builder) structOf(fields ...Value) Value {
	t := &Type{Kind: Struct}
	for _, field := range fields {
		t.Fields = append(t.Fields, field.Type)
	}
	v := b.New(t)
	for i, field := range fields {
		copy(v.Member(i).Parts, field.Parts)
	}
	return v
}
