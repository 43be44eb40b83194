package main

import (
	"math"

	"github.com/heddle-gpu/heddle/gpu"

	"heddle.test/gokernels/work"
)

// A workload is a kernel, its twin of the same name, and inputs for both.
type workload struct {
	name      string
	build     func(*inputs) launch
	tolerance float64 // relative, for results above 1
	outliers  float64 // the share of the results that may differ by more
}

type launch struct {
	grid     gpu.Grid
	kernel   gpu.Kernel
	twinArgs []any
}

var workloads = []workload{
	{"saxpy", saxpy, 1e-6, 0},
	{"sum", sum, 1e-3, 0},
	{"transpose", transpose, 0, 0},
	{"sgemm", sgemm, 1e-3, 0},
	{"stencil", stencil, 1e-5, 0},
	{"histogram", histogram, 0, 0},
	{"nbody", nbody, 1e-2, 1e-3},
	{"blackscholes", blackScholes, 1e-3, 0},
	{"spmv", spmv, 1e-4, 0},
	{"mandelbrot", mandelbrot, 0, 0.01}, // rounding moves pixels on the boundary
	{"softmax", softmax, 1e-6, 0},
	{"sha256", sha256, 0, 0},
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func line(blocks, threads int) gpu.Grid {
	return gpu.Grid{Blocks: gpu.Dim{X: blocks}, Threads: gpu.Dim{X: threads}}
}

func tiles(rows, cols, side, x, y int) gpu.Grid {
	return gpu.Grid{Blocks: gpu.Dim{X: ceilDiv(cols, side), Y: ceilDiv(rows, side)}, Threads: gpu.Dim{X: x, Y: y}}
}

func saxpy(in *inputs) launch {
	const a float32 = 2.7
	n := in.size(5003, 1<<16, 1<<25)
	x, y := uniform[float32](in, n, -1, 1), output(in, uniform[float32](in, n, -1, 1))
	return launch{gpu.Over(n), work.Saxpy{A: a, X: x.DeviceSlice(), Y: y.DeviceSlice()}, []any{int32(n), a, x, y}}
}

func sum(in *inputs) launch {
	n := in.size(5003, 1<<18, 1<<26)
	x, total := uniform[float32](in, n, 1, 2), zeroOutput[float32](in, 1)
	kernel := work.Sum[float32]{X: x.DeviceSlice(), Total: total.DeviceSlice()}
	return launch{line(in.size(3, 8, 2048), work.Threads), kernel, []any{int32(n), x, total}}
}

func transpose(in *inputs) launch {
	rows, cols := in.size(70, 256, 4096), in.size(45, 256, 8192)
	src, dst := uniform[float32](in, rows*cols, -1, 1), zeroOutput[float32](in, rows*cols)
	kernel := work.Transpose{Dst: matrix(cols, rows, dst), Src: matrix(rows, cols, src)}
	return launch{tiles(rows, cols, work.Tile, work.Tile, work.TileRows), kernel, []any{int32(rows), int32(cols), dst, src}}
}

func sgemm(in *inputs) launch {
	m, n, k := in.size(70, 128, 4096), in.size(50, 128, 4096), in.size(19, 256, 2048)
	a, b, c := uniform[float32](in, m*k, -1, 1), uniform[float32](in, k*n, -1, 1), zeroOutput[float32](in, m*n)
	kernel := work.Sgemm{C: matrix(m, n, c), A: matrix(m, k, a), B: matrix(k, n, b)}
	return launch{tiles(m, n, work.GemmTile, work.GemmSide, work.GemmSide), kernel, []any{int32(m), int32(n), int32(k), c, a, b}}
}

func stencil(in *inputs) launch {
	const alpha float32 = 0.2
	w, h := in.size(53, 256, 8192), in.size(37, 256, 4096)
	src, dst := uniform[float32](in, w*h, 0, 1), zeroOutput[float32](in, w*h)
	kernel := work.Stencil{W: w, H: h, Alpha: alpha, Dst: dst, Src: src}
	return launch{gpu.Over(w, h), kernel, []any{int32(w), int32(h), alpha, dst, src}}
}

func histogram(in *inputs) launch {
	n := in.size(20001, 1<<18, 1<<27)
	data, bins := uniform[byte](in, n, 0, 256), zeroOutput[uint32](in, 256)
	kernel := work.Histogram{Data: data.DeviceSlice(), Bins: bins.DeviceSlice()}
	return launch{line(in.size(4, 8, 2048), work.Threads), kernel, []any{int32(n), data, bins}}
}

func nbody(in *inputs) launch {
	const softening float32 = 0.01
	n := in.size(150, 1024, 1<<16)
	bodies, acc := uniform[float32](in, 4*n, 1, 3), zeroOutput[float32](in, 3*n)
	kernel := work.NBody{Softening: softening, Bodies: grouped[work.Body](in, bodies, n), Acc: grouped[work.Vec3](in, acc, n)}
	return launch{line(ceilDiv(n, work.BodyTile), work.BodyTile), kernel, []any{int32(n), softening, bodies, acc}}
}

func blackScholes(in *inputs) launch {
	const rate, vol float32 = 0.03, 0.25
	n := in.size(2001, 1<<14, 1<<24)
	spot, strike, years := uniform[float32](in, n, 5, 100), uniform[float32](in, n, 5, 100), uniform[float32](in, n, 0.1, 10)
	call, put := zeroOutput[float32](in, n), zeroOutput[float32](in, n)
	kernel := work.BlackScholes{
		Rate: rate, Vol: vol,
		Spot: spot.DeviceSlice(), Strike: strike.DeviceSlice(), Years: years.DeviceSlice(),
		Call: call.DeviceSlice(), Put: put.DeviceSlice(),
	}
	return launch{gpu.Over(n), kernel, []any{int32(n), rate, vol, spot, strike, years, call, put}}
}

func spmv(in *inputs) launch {
	rows, cols := in.size(101, 2048, 1<<19), in.size(300, 2048, 1<<19)
	starts := make([]int32, rows+1)
	for r := range rows {
		starts[r+1] = starts[r] + int32(r*r%150)
	}
	entries := int(starts[rows])
	start, col, val := input(in, starts), uniform[int32](in, entries, 0, float64(cols)), uniform[float32](in, entries, -1, 1)
	x, y := uniform[float32](in, cols, -1, 1), zeroOutput[float32](in, rows)
	kernel := work.SpMV{
		A: work.CSR{Start: start.DeviceSlice(), Col: col.DeviceSlice(), Val: val.DeviceSlice()},
		X: x.DeviceSlice(), Y: y.DeviceSlice(),
	}
	return launch{line(in.size(3, 16, 4096), work.Threads), kernel, []any{int32(rows), start, col, val, x, y}}
}

func mandelbrot(in *inputs) launch {
	const x0, y0 float32 = -1.875, -0.9375
	w, h, limit := in.size(75, 150, 4800), in.size(60, 120, 3840), in.size(48, 256, 512)
	step, iters := 1.875/float32(h), zeroOutput[int32](in, w*h)
	kernel := work.Mandelbrot{W: w, H: h, Limit: limit, X0: x0, Y0: y0, Step: step, Iters: iters.DeviceSlice()}
	return launch{gpu.Over(w, h), kernel, []any{int32(w), int32(h), int32(limit), x0, y0, step, iters}}
}

func softmax(in *inputs) launch {
	rows, cols := in.size(4, 16, 8192), in.size(777, 4096, 4096)
	src, dst := uniform[float32](in, rows*cols, 90, 110), zeroOutput[float32](in, rows*cols)
	kernel := work.Softmax{Dst: matrix(rows, cols, dst), Src: matrix(rows, cols, src)}
	return launch{line(rows, work.Threads), kernel, []any{int32(cols), dst, src}}
}

func sha256(in *inputs) launch {
	n := in.size(150, 2048, 1<<22)
	msgs, sums := uniform[uint32](in, 16*n, 0, math.MaxUint32), zeroOutput[uint32](in, 8*n)
	kernel := work.SHA256{Msgs: grouped[[16]uint32](in, msgs, n), Sums: grouped[[8]uint32](in, sums, n)}
	return launch{gpu.Over(n), kernel, []any{int32(n), msgs, sums}}
}
