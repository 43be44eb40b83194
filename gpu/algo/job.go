package algo

import (
	"cmp"
	"fmt"

	"github.com/heddle-gpu/heddle/gpu"
)

// Data is where an algorithm finds its elements, or leaves them: on the host or on the device.
type Data[T any] interface{ []T | gpu.Buffer[T] }

func bufferOf[T any, D Data[T]](data D) gpu.Buffer[T] {
	if slice, ok := any(data).([]T); ok {
		return gpu.HostBuffer(slice)
	}
	return any(data).(gpu.Buffer[T])
}

func checkLengths(dst, src int) error {
	if dst != src {
		return fmt.Errorf("algo: the destination has %d elements and the source %d: the lengths must be equal", dst, src)
	}
	return nil
}

// Every kernel runs in blocks of one size, whatever the size of a warp.
const (
	blockThreads = 256
	maxWarps     = blockThreads / 32
)

func gridOf(blocks int) gpu.Grid {
	return gpu.Grid{Blocks: gpu.Dim{X: blocks}, Threads: gpu.Dim{X: blockThreads}}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// A partition shares the elements out among blocks: each takes so many tiles in a row.
type partition struct{ blocks, tiles int }

// maxBlocks fills the largest GPUs, and is few enough for one value from each to fit in a tile.
const maxBlocks = tileLength

func partitionOf(n, tileLength int) partition {
	tiles := max(1, ceilDiv(n, tileLength*maxBlocks))
	return partition{ceilDiv(n, tiles*tileLength), tiles}
}

// A job is a series of steps on a device, with the buffers that they need meanwhile. After a step
// fails it skips the rest.
type job struct {
	dev   *gpu.Device
	err   error
	frees []func() error
}

func (j *job) launch(blocks int, k gpu.Kernel) {
	if j.err == nil {
		j.err = j.dev.Run(gridOf(blocks), k)
	}
}

// finish frees the temporary buffers, and returns the first error.
func (j *job) finish() error {
	for _, free := range j.frees {
		j.err = cmp.Or(j.err, free())
	}
	return j.err
}

// temporary returns a buffer that lasts until the job finishes.
func temporary[T any](j *job, n int) (b gpu.Buffer[T]) {
	if j.err == nil {
		b, j.err = gpu.Alloc[T](j.dev, n)
		j.frees = append(j.frees, b.Free)
	}
	return b
}

func transfer[T any](j *job, dst, src gpu.Buffer[T]) {
	if j.err == nil && dst != src {
		j.err = dst.CopyFrom(src)
	}
}

// resident returns b if it is on a device, or else a copy that is, to spare each launch the upload.
func resident[T any](j *job, b gpu.Buffer[T]) gpu.Buffer[T] {
	if b.Pointer() != 0 {
		return b
	}
	uploaded := temporary[T](j, b.Len())
	transfer(j, uploaded, b)
	return uploaded
}
