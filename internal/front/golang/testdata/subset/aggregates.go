package subset

func aggregateCases() []Case {
	return []Case{
		of[largeValues](), of[largeSwap](), of[rangeCopies](), of[equality](), of[slicing](), of[copying](),
		of[arrayConversions](), of[pointers](), of[stackList](), of[embedding](), of[emptyTypes](), of[localMake](),
	}
}

type matrix [6][6]int32

func identity(scale int32) (m matrix) {
	for i := range m {
		m[i][i] = scale
	}
	return m
}

func (m matrix) times(n matrix) (product matrix, trace int32) {
	for i := range m {
		for j := range n {
			for k := range n {
				product[i][j] += m[i][k] * n[k][j]
			}
		}
		trace += product[i][i]
	}
	return product, trace
}

// spoil changes the caller's matrix, but not its own copy.
func spoil(m matrix, original *matrix) int32 {
	original[0][0] = -1
	return m[0][0]
}

type largeValues struct{}

func (largeValues) eval(a, b int) [3]int32 {
	m, trace := identity(int32(a)), int32(0)
	m[uint(b)%6][1] = 7
	for range b & 3 {
		m, trace = m.times(m)
	}
	return [...]int32{trace, identity(2)[uint(a)%6][uint(b)%6], spoil(m, &m)}
}

type largeSwap struct{}

func (largeSwap) eval(a, b int) matrix {
	x, y := identity(1), identity(2)
	for i := range a & 7 {
		if x, y = y, x; i == b {
			y = identity(int32(i))
		}
	}
	if x == y {
		return matrix{}
	}
	return x
}

type rangeCopies struct{}

func (rangeCopies) eval(a, b int) (sums [3]int) {
	small, large := [3]int{a, b, 1}, [40]int{a, b, 39: 2}
	for i, v := range small {
		small[2] += i + 1
		sums[0] += v
	}
	for i, v := range large {
		large[39] += i
		sums[1] += v
	}
	for _, v := range &large {
		large[39]++
		sums[2] += v
	}
	return sums
}

type record struct {
	Tag  int8
	_    int32
	X    float64
	Name string
	Bits [2]bool
}

type equality struct{}

func (equality) eval(a, b int) [5]bool {
	build := func(n int) record {
		return record{Tag: int8(n & 1), X: odd(n / 2), Name: pick(n/4, "a", "b"), Bits: [2]bool{n > 5}}
	}
	x, y := build(a), build(b)
	var empty, none []int = []int{}, nil
	return [...]bool{x == y, [9]record{3: x} != [9]record{3: y}, pick(a, &x, &y) == &x, pick(a, empty, none) == nil, none[:0] == nil}
}

type slicing struct{}

func (slicing) eval(a, b int) [6]int {
	array := [8]int{0, 1, 2, 3, 4, 5, 6, 7}
	s := array[a&3 : 5 : 6+b&1]
	rows := [][]int{s[1:], s[:cap(s)], array[8:]}
	rows[1][0] = 50
	return [...]int{len(s), cap(s), len(rows[b&1]), rows[b&1][0], cap(rows[2]), array[a&3]}
}

type copying struct{}

func (copying) eval(a, b int) (r [12]int16) {
	for i := range r {
		r[i] = int16(i + 1)
	}
	r[11] = int16(copy(r[a&7:], r[b&7:9]))
	clear(r[b&3:][:a&1])
	return r
}

type arrayConversions struct{}

func (arrayConversions) eval(a, b int) (r [24]byte) {
	for i := range r {
		r[i] = byte(i)
	}
	*(*[20]byte)(r[a&3:]) = [20]byte(r[b&3:])
	(*[2]byte)(r[a&7:])[1] = 99
	return r
}

type pointers struct{}

func (pointers) eval(a, b int) [3]int {
	x, y := a, b
	p := &x
	if a > b {
		p = &y
	}
	q, z := &p, new(int)
	**q += 10
	*q = z
	*p = *new(a + 1)
	return [...]int{x, y, *z}
}

type node struct {
	value int
	next  *node
}

type stackList struct{}

func (stackList) eval(a, b int) (sum int) {
	var nodes [5]node
	var head *node
	for i := range a & 3 {
		nodes[i], head = node{b + i, head}, &nodes[i]
	}
	for n := (&node{1, head}); n != nil; n = n.next {
		sum = sum*7 + n.value
	}
	return sum
}

type counter struct{ n int }

func (c *counter) add(n int) { c.n += n }
func (c counter) get() int   { return c.n }

type embedding struct{}

func (embedding) eval(a, b int) [2]int {
	type outer struct {
		pad byte
		counter
	}
	direct := outer{counter: counter{a}}
	indirect := struct{ *outer }{&direct}
	indirect.add(b)
	return [...]int{direct.get(), (*outer).get(&direct)}
}

type emptyTypes struct{}

func (emptyTypes) eval(a, _ int) int {
	var none [0]int
	var many [100]struct{}
	n := len(many[a&63:]) + len(none[:])
	for range many {
		n++
	}
	if many == [100]struct{}{} {
		n++
	}
	return n
}

type localMake struct{}

func (localMake) eval(a, b int) (sum int) {
	for round := range 3 {
		s := make([]int, a&7+1, 8) // zero again each time
		s[0] += b + round
		sum += s[0] + len(s)
	}
	return sum
}
