package subset

import (
	"errors"
	"fmt"
	"slices"
)

func panicCases() []Case {
	return []Case{
		of[badIndex](), of[badSlice](), of[badFullSlice](), of[badArithmetic](), of[badNil](), of[badAssertion](),
		of[badConversion](), of[explicit](), of[badIterator](), of[unchecked](),
	}
}

type badIndex struct{}

func (badIndex) eval(a, b int) int {
	array := [4]int{1, 2, 3, 4}
	switch a & 7 {
	case 0:
		return array[b]
	case 1:
		return array[:3][uint64(b)]
	case 2:
		return int("text"[int8(b)])
	case 3:
		_ = array[1:][b]
	case 4:
		return int(identity(1)[b][0])
	}
	return 0
}

type badSlice struct{}

func (badSlice) eval(a, b int) int {
	array := [6]int{}
	switch a & 7 {
	case 0:
		return len(array[:b])
	case 1:
		return len(array[:2][:b])
	case 2:
		return len(array[:2][b:])
	case 3:
		return len("text"[1:b])
	case 4:
		return len(array[uint(b):5])
	}
	return 0
}

type badFullSlice struct{}

func (badFullSlice) eval(a, b int) int {
	array := [6]int{}
	switch a & 3 {
	case 0:
		return cap(array[:1:b])
	case 1:
		return cap(array[1:][:b:3])
	case 2:
		return cap(array[1:][b:2:3])
	}
	return cap(array[1:][:0:b])
}

type badArithmetic struct{}

func (badArithmetic) eval(a, b int) int {
	if a&1 == 0 {
		return a << b
	}
	return a%b + int(uint8(a)/uint8(b))
}

type badNil struct{}

func (badNil) eval(a, b int) int {
	switch a & 7 {
	case 0:
		return pick(b, nil, &node{value: 1}).value
	case 1:
		return pick(b, nil, negate)(3)
	case 2:
		return pick[shape](b, nil, circle{1}).area()
	case 3:
		return len(pick(b, nil, &[3]int{})[:])
	case 4:
		_ = *pick(b, nil, &a)
	case 5:
		for i := range pick(b, nil, &[3]int{}) { // does not follow the pointer
			a += i
		}
	}
	return a
}

type badAssertion struct{}

func (badAssertion) eval(a, b int) int {
	v := pick[any](b, nil, 1, circle{2}, []int{3}, &growing{4})
	switch a & 3 {
	case 0:
		return v.(int)
	case 1:
		return v.(shape).area()
	case 2:
		return someShape(b, 1).(rectangle).width
	}
	if v == v {
		return 1
	}
	return 0
}

type badConversion struct{}

func (badConversion) eval(a, b int) int {
	if a&1 == 0 {
		return [3]int([]int{1, 2, 3, 4}[:b&3+1])[2]
	}
	return len(make([]int, b, 4))
}

type level int

func (l level) String() string { return pick(int(l), "low", "high") }

type explicit struct{}

func (explicit) eval(a, b int) int {
	switch uint(a) % 11 {
	case 0:
		panic("100% wrong")
	case 1:
		panic(b)
	case 2:
		panic(word(b))
	case 3:
		panic(fmt.Sprintf("%d, %x, %5.2f, %v, %q and %v", b, uint8(b), float32(b), b > 0, word(b), complex(1, odd(b))))
	case 4:
		panic(fmt.Errorf("bad %v", int16(b)))
	case 5:
		panic(errors.New("made here"))
	case 6:
		_, err := validate(b)
		panic(err)
	case 7:
		panic(level(b))
	case 8:
		panic(rectangle{b, 2})
	case 9:
		return slices.Max([]int{1}[:b&1])
	}
	return 0
}

type badIterator struct{}

func (badIterator) eval(a, _ int) (sum int) {
	for n := range func(yield func(int) bool) { yield(1); yield(2) } {
		if sum += n; a == n {
			break
		}
	}
	return sum
}

type unchecked struct{}

//heddle:nochecks
func (unchecked) eval(a, b int) int {
	s := []int{1, 2, 3, 4}
	if b == 3 {
		panic("an explicit panic stays")
	}
	return s[a&3] / (b&7 + 1)
}
