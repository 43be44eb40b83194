// Package algo maps, reduces, scans and sorts on a GPU, and makes random numbers there.
//
// An operation is a type with a method, such as [Sum] or one of your own:
//
//	type square struct{}
//
//	func (square) Apply(x float32) float32 { return x * x }
//
//	norm, err := algo.MapReduce(dev, x, square{}, algo.Sum[float32]{})
//
// The method is compiled into the algorithm's kernels, so it must keep to the subset of Go that
// kernels may use, and a package that calls these functions needs go generate like any other with
// kernels. An operation's fields are passed as a kernel's are.
//
// Every function takes host slices and buffers alike, of any length, and waits for its work. Data in
// a [gpu.Buffer] never leaves the device. Elements must hold no pointer. If an operation panics,
// the error is a [*gpu.PanicError], and what the destination holds is unspecified.
//
// No block waits for another, and the order in which elements are combined depends only on their
// number and the warp's size. So even a floating-point result is the same on every run. The price is
// that a scan, and each pass of a sort, reads its input twice. Scan and Sort allocate their
// working memory at each call.
//
// The kernels are tested on the cpu device and the emulator. They have never been run or timed on a GPU.
package algo
