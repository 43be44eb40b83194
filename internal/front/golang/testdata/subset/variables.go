package subset

import (
	"errors"
	"math"
	"slices"
)

func variableCases() []Case {
	return []Case{of[tables](), of[linkedData](), of[behaviourInVariables](), of[lentVariables]()}
}

var (
	errNegative = errors.New("negative")

	unset       [3]int
	root        = math.Sqrt(scale)
	scale       = 2.0
	primes      = []int16{2, 3, 5, 7, 11}
	laterPrimes = primes[2:]
	low, high   = bounds(primes)
	squares     = func() (all []uint32) {
		for i := range uint32(300) {
			all = append(all, i*i)
		}
		return all
	}()
	triangle = pascal(6)
	names    = [...]record{{Name: "zero"}, {Name: "one", Tag: 1}, {Name: "", Bits: [2]bool{true, true}}}
)

func bounds(sorted []int16) (int16, int16) { return sorted[0], sorted[len(sorted)-1] }

func pascal(n int) [][]int {
	rows := make([][]int, n)
	for i := range rows {
		rows[i] = make([]int, i+1)
		rows[i][0], rows[i][i] = 1, 1
		for j := 1; j < i; j++ {
			rows[i][j] = rows[i-1][j-1] + rows[i-1][j]
		}
	}
	return rows
}

type tables struct{}

func (tables) eval(a, b int) [7]int {
	sum := 0
	for _, name := range names {
		sum += len(name.Name) + int(name.Tag)
	}
	row := pick(a, triangle...)
	return [...]int{unset[a&1], int(root * 1e9), int(pick(a, laterPrimes...)), int(high - low), int(squares[b&255]), pick(b, row...), sum}
}

var list = &node{3, &node{1, &node{2, &node{value: 7}}}}

type linkedData struct{}

func (linkedData) eval(a, _ int) [2]int {
	n := list
	for range a & 3 {
		n = n.next
	}
	if n == list && &primes[2] == &laterPrimes[0] {
		return [...]int{n.value, 1}
	}
	return [...]int{n.value, 0}
}

func adder(n int) func(int) int { return func(x int) int { return x + n } }

var (
	operations = []func(int) int{negate, adder(5), adder(7), func(n int) int { return n * n }}
	figures    = [...]shape{circle{2}, rectangle{3, 4}, &circle{5}, tile{2, false, 3}, framed{circle{1}}}
)

type behaviourInVariables struct{}

func (behaviourInVariables) eval(a, b int) int {
	return pick(a, operations...)(pick(b, figures[:]...).area())
}

// Only through an interface does the initializer of late reach early.
var (
	early  = adder(4)(1)
	source = shape(readsEarly{})
	late   = source.area() + early*0
	unit   = circle{1}
)

type readsEarly struct{}

func (readsEarly) area() int { return early }

type lentVariables struct{}

func (lentVariables) eval(a, b int) [3]int {
	first := pick(a, func(s []int16) int16 { return s[0] }, slices.Max[[]int16])
	return [...]int{late, int(first(primes)), pick[shape](b, &unit, source).area()}
}
