package llvm_test

import (
	"fmt"
	"math/big"
	"strings"
)

// sameWidth returns some shape with as many bits as s has.
func (p *program) sameWidth(s shape) shape {
	total := s.bits * s.count()
	if p.forFolder {
		return shape{bits: total} // LLVM 22 folds some casts between vectors of odd integers wrongly
	}
	lanes := 1 + p.IntN(min(total, 24))
	for total%lanes != 0 {
		lanes--
	}
	return shape{total / lanes, either(lanes == 1, p.IntN(2), lanes)}
}

func (p *program) bitcast(s shape) {
	x, to := p.operand(s), p.sameWidth(s)
	p.recut(x, to, "bitcast %v to %v", x, to)
}

// memory writes a value in one shape and reads it in another.
func (p *program) memory(s shape) {
	x, to := p.operand(s), p.sameWidth(s)
	volatile, align := pick(p, "", "volatile"), pick(p, 1, 4, 16)
	slot := p.let("alloca %v, align %d", s, align)
	p.emit("store %s %v, ptr %s, align %d", volatile, x, slot, align)
	p.recut(x, to, "load %s %v, ptr %s, align %d", volatile, to, slot, align)
}

func (p *program) index(n int) (value, int) {
	i := p.IntN(n)
	return p.given(shape{bits: pick(p, 7, 8, 32, 64, 100)}, func(int) *big.Int { return number(i) }), i
}

func (p *program) elements(s shape) {
	s.lanes = s.count()
	x, element := p.operand(s), p.operand(shape{bits: s.bits})
	index, at := p.index(s.lanes)
	p.result(element.shape, fmt.Sprintf("extractelement %v, %v", x, index), func(int) *big.Int { return x.holds[at] })
	p.result(s, fmt.Sprintf("insertelement %v, %v, %v", x, element, index), func(i int) *big.Int {
		return either(i == at, element.holds[0], x.holds[i])
	})
}

func (p *program) shuffle(s shape) {
	s.lanes = s.count()
	x, y := p.operand(s), p.operand(s)
	mask := newValue(shape{32, 1 + p.IntN(8)}, func(int) *big.Int { return number(p.IntN(2 * s.lanes)) })
	mask.text = p.literal(mask)
	p.result(mask.withBits(s.bits), fmt.Sprintf("shufflevector %v, %v, %v", x, y, mask), func(i int) *big.Int {
		at := int(mask.holds[i].Int64())
		return either(at < s.lanes, x, y).holds[at%s.lanes]
	})
	p.result(s, p.overloaded("vector.reverse", x.String()), func(i int) *big.Int { return x.holds[s.lanes-1-i] })
}

// pointers computes addresses that are never used as such.
func (p *program) pointers(s shape) {
	x, index, to := p.operand(s), p.operand(s.withBits(p.shape().bits)), s.withBits(p.shape().bits)
	pointer, size := s.like("ptr"), 1+p.IntN(40)
	base := p.let("inttoptr %v to %s", x, pointer)
	moved := p.let("getelementptr [%d x i8], %s %s, %v, i8 -3", size, pointer, base, index)
	moved = p.through(pointer, moved)
	p.result(to, fmt.Sprintf("ptrtoint %s %s to %v", pointer, moved, to), func(i int) *big.Int {
		offset := new(big.Int).Mul(index.signed(i), number(size))
		return wrapped(offset.Add(offset, x.holds[i]).Sub(offset, number(3)), 64)
	})
}

// through returns a copy of a value that has been through a call, memory or a phi.
func (p *program) through(t, x string) string {
	switch p.IntN(3) {
	case 0:
		name, attribute := p.name(), pick(p, "noinline", "noinline", "alwaysinline")
		fmt.Fprintf(&p.functions, "define internal %[1]s @%[2]s(i8, %[1]s %%x) %[3]s {\nret %[1]s %%x\n}\n", t, name, attribute)
		return p.let("call %s @%s(i8 1, %s %s)", t, name, t, x)
	case 1:
		slot := p.let("alloca %s", t)
		p.emit("store %s %s %s, ptr %s", pick(p, "", "volatile"), t, x, slot)
		return p.let("load %s, ptr %s", t, slot)
	}
	selector := p.operand(shape{bits: 1 + p.shape().bits})
	other := wrapped(new(big.Int).Add(selector.holds[0], power(p.IntN(selector.bits))), selector.bits)
	right, wrong, join := p.name(), p.name(), p.name()
	p.emit("switch %v, label %%%s [%v %v, label %%%[2]s %[3]v %[5]v, label %%%[6]s]",
		selector, wrong, selector.shape, other, selector.holds[0], right)
	p.emit("%s: br label %%%s\n%s: br label %%%[2]s\n%[2]s:", wrong, join, right)
	return p.let("phi %s [zeroinitializer, %%%s], [%s, %%%s]", t, wrong, x, right)
}

func (p *program) passing(s shape) {
	x := p.operand(s)
	p.same(x, "freeze %v %s", s, p.through(s.String(), x.text))
}

// A leaf is a value within an aggregate.
type leaf struct {
	path string
	value
}

// aggregateType returns a type that holds the leaves that it appends.
func (p *program) aggregateType(path string, depth int, leaves *[]leaf) string {
	if depth > 0 && p.IntN(3) < depth {
		x := p.operand(p.shape())
		*leaves = append(*leaves, leaf{path, x})
		return x.shape.String()
	}
	if p.IntN(4) == 0 {
		s, n := p.shape(), p.IntN(3)
		for i := range n {
			*leaves = append(*leaves, leaf{fmt.Sprint(path, ", ", i), p.operand(s)})
		}
		return fmt.Sprintf("[%d x %v]", n, s)
	}
	fields := make([]string, p.IntN(4))
	for i := range fields {
		fields[i] = p.aggregateType(fmt.Sprint(path, ", ", i), depth+1, leaves)
	}
	return fmt.Sprintf(pick(p, "{%s}", "<{%s}>"), strings.Join(fields, ", "))
}

func (p *program) aggregate(shape) {
	var leaves []leaf
	t, whole := p.aggregateType("", 0, &leaves), "poison"
	for _, l := range leaves {
		whole = p.let("insertvalue %s %s, %v%s", t, whole, l.value, l.path)
	}
	whole = p.through(t, whole)
	slot := p.let("alloca %s", t)
	p.emit("store %s %s, ptr %s", t, whole, slot)
	for _, l := range leaves {
		p.same(l.value, "extractvalue %s %s%s", t, whole, l.path)
		address := p.let("getelementptr %s, ptr %s, i32 0%s", t, slot, strings.ReplaceAll(l.path, ", ", ", i32 "))
		p.same(l.value, "load %v, ptr %s, align 1", l.shape, address)
	}
}

// variable reads a value back from an initializer.
func (p *program) variable(s shape) {
	x, name := p.operand(s), p.name()
	t := fmt.Sprintf(pick(p, "{i8, %v}", "<{i8, %v}>"), s)
	constant := strings.Replace(t, "i8, "+s.String(), fmt.Sprintf("i8 -1, %v %s", s, p.literal(x)), 1)
	fmt.Fprintf(&p.functions, "@%s = %s %s %s\n", name, pick(p, "global", "internal constant"), t, constant)
	p.same(x, "load %v, ptr getelementptr (%s, ptr @%s, i32 0, i32 1), align 1", s, t, name)
}
