// Package refused holds what a kernel cannot do. A comment gives a pattern for each error on its line.
package refused

import (
	_ "embed"
	"flag"
	"fmt"
	"os"
	"reflect"
	"sort"
	"strings"
	"sync"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/front/golang/testdata/refused/other"
)

type Runtime struct{ Out []int }

func (k Runtime) Run(gpu.Thread) {
	m := map[int]int{} // want `cannot use a map \(in refused.Runtime.Run\)`
	m[1] = 2           // want `map`
	for range m {      // want `map`
	}
	c := make(chan int) // want `channel`
	c <- 1              // want `channel`
	k.Out[0] = <-c      // want `channel`
	go outer(k.Out)     // want `goroutine`
	outer(k.Out)
	_ = reflect.TypeOf(k)  // want `reflection`
	fmt.Println(k.Out[0])  // want `fmt.Println would need heap allocation`
	println(1)             // want `Thread.Printf`
	os.Exit(1)             // want `os.Exit cannot run on a GPU`
	new(sync.Mutex).Lock() // want `sync.Mutex.Lock cannot run on a GPU`
	deferring()
}

func outer(s []int) { func() { inner(s) }() }

func inner(s []int) {
	copy(s, make([]int, len(s))) // want `heap allocation.* \(in refused.Runtime.Run → refused.outer → refused.outer.func1 → refused.inner\)`
	copy(s, append(s, 1))        // want `append`
}

func deferring() {
	defer outer(nil) // want `defer`
	_ = recover()    // want `recover`
}

type node struct{ next *node }

type Lifetimes struct{ N int }

func (k Lifetimes) Run(gpu.Thread) {
	var head *node
	last := func() int { return 0 }
	var kept [4]*int
	for i := range k.N { // want `the variable i would need heap allocation, since it outlives the iteration`
		head = &node{head}                            // want `this value would need heap allocation`
		last = compose(last, func() int { return i }) // want `this closure would need heap allocation`
	}
	for i := 0; i < 4; i++ { // want `the variable i would need heap allocation`
		kept[i] = &i
	}
	each(k.N, func() { head = push(head) })
	_, _ = last(), chain(k.N)
	var huge [1 << 20]byte // want `too large`
	huge[k.N]++
}

func compose(f, g func() int) func() int { // want `variable f` `variable g`
	return func() int { return f() + g() } // want `this closure would need heap allocation`
}

func each(n int, f func()) {
	for range n {
		f()
	}
}

func push(head *node) *node { return &node{head} } // want `outlives the iteration`

func chain(n int) *node {
	if n == 0 {
		return nil
	}
	return &node{chain(n - 1)} // want `outlives a recursive call`
}

type level int

func (level) String() string { return "" }

type Text struct{ B []byte }

func (k Text) Run(t gpu.Thread) {
	s := string(k.B)               // want `converting \[\]uint8 to string`
	s += "!"                       // want `joining strings`
	s = strings.Repeat(s, len(s))  // want `at (strings|internal/bytealg)/.*\.go:\d+ \(in refused.Text.Run → strings.Repeat`
	t.Printf(s)                    // want `format must be a constant`
	t.Printf("%v", k.B)            // want `but not \[\]uint8`
	t.Printf("%d %v", level(1), 2) // a number is no call of String
	t.Printf("%v", level(1))       // want `String method`
}

type Unsafe struct{ Address uintptr }

func (k Unsafe) Run(t gpu.Thread) {
	*(*int)(unsafe.Pointer(k.Address)) = 1 // want `uintptr`
	_ = *(*[]int)(unsafe.Pointer(&k))      // want `points to a reference`
	gpu.Shuffle(t, &k, 0)                  // want `cannot shuffle`
	gpu.Shared[*int](t)                    // want `shared memory cannot hold`
	gpu.Shared[int](t)
	gpu.Shared[int](t) // want `also called at .*refused.go:\d+`
}

type Host struct {
	F     func()
	S     fmt.Stringer
	Sizes []int `gpu:"const"`    // want `only numbers and booleans can be constant`
	N     int   `gpu:"constant"` // want `unknown tag`
}

func (k Host) Run(gpu.Thread) {
	k.F()            // want `only known to the host`
	_ = k.S.String() // want `only known to the host`
}

type Wide struct{ Table [2000]float32 } // want `more than the 4080 bytes`

func (Wide) Run(gpu.Thread) {}

var (
	assigned, filled, lent, sorted, tested = 1, [4]int{}, 2, []int{2, 1}, 3
	viaSlice, viaResult, printed           = [2]int{}, []int{1}, []int{1}
	fromHost                               = os.Getpid() // want `os.Getpid cannot run on a GPU \(in .* → the initializer of fromHost\)`
	written                                [2]int

	//go:embed refused.go
	embedded string
)

func results() []int { return viaResult }

func host() {
	assigned++
	for i := range filled {
		filled[i] = i
	}
	flag.IntVar(&lent, "n", 2, "")
	sort.Slice(sorted, func(i, j int) bool { return i < j })
	func(s []int) { s[0] = 1 }(viaSlice[:])
	results()[0] = 2
	other.Exported = 1
	fmt.Println(printed, len(printed), printed[0])
}

type Variables struct{ Out []int }

func (k Variables) Run(gpu.Thread) {
	k.Out[0] = assigned       // want `assigned is assigned at .*refused.go:\d+`
	k.Out[0] = filled[1]      // want `filled is assigned`
	k.Out[0] = lent           // want `lent is assigned at .*refused.go`
	k.Out[0] = sorted[0]      // want `sorted is sorted`
	k.Out[0] = tested         // want `tested is assigned at .*refused_test.go`
	k.Out[0] = viaSlice[0]    // want `viaSlice is assigned`
	k.Out[0] = viaResult[0]   // want `viaResult is assigned`
	k.Out[0] = other.Exported // want `Exported is assigned`
	k.Out[0] = len(embedded)  // want `outside Go`
	k.Out[0] = len(os.Args)   // want `belongs to the host`
	k.Out[0] = fromHost + printed[0] + other.Count()
	written[k.Out[0]] = 1 // want `written is assigned`
}

var ring = func() *node { n := &node{}; n.next = n; return n }() // want `leads back`

type Cycle struct{ Out []bool }

func (k Cycle) Run(gpu.Thread) { k.Out[0] = ring.next.next == ring }

// part would be refused as a kernel, but it only serves another.
type part struct{ work func() }

func (p part) Run(gpu.Thread) { p.work() }

type Whole struct{}

func (Whole) Run(t gpu.Thread) { part{func() {}}.Run(t) }

var unlucky = []int{1}[len(printed)]

type Unlucky struct{ Out []int } // want `cannot compute .*refused.go:\d+: panic: runtime error: index out of range`

func (k Unlucky) Run(gpu.Thread) { k.Out[0] = unlucky }

// A job only holds a kernel, and is no error unless it is launched.
type job struct{ gpu.Kernel }

type launchedJob struct{ gpu.Kernel } // want `only known to the host`

var _, launched gpu.Kernel = job{}, launchedJob{}

type asserted[T any] struct{}

func (asserted[T]) Run(gpu.Thread) { go func() {}() } // want `goroutine`

var _ gpu.Kernel = asserted[int]{}
