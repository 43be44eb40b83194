package emu

// This file does what the runtimes of AMD's GPUs all do with the arguments of a launch.

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/object"
)

const (
	// LDSPointerSize is the size of a pointer to shared memory on AMD's GPUs.
	LDSPointerSize = 4

	ldsArgAlign = 16 // at least, as in ROCm's runtime
)

// AppendWords appends numbers of 32 bits.
func AppendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, uint32(word))
	}
	return data
}

// Dimensions returns OpenCL's work_dim.
func Dimensions(l driver.Launch) int {
	used := l.Dimensions
	for axis := range l.Grid {
		if l.Grid[axis]*l.Block[axis] > 1 || axis == 0 {
			used = max(used, axis+1)
		}
	}
	return used
}

// A Layout is a signature with the places of its parameters.
type Layout struct {
	driver.Signature
	places []object.Arg
}

// LayoutOf returns the layout of a kernel. If it is undescribed, each argument is aligned to its size.
func LayoutOf(signature driver.Signature, metadata *object.Kernel, args []driver.Arg) Layout {
	if !signature.Undescribed {
		return Layout{signature, slices.DeleteFunc(slices.Clone(metadata.Args), object.Arg.IsHidden)}
	}
	l, offset := Layout{Signature: signature}, 0
	for _, arg := range args {
		param := driver.Param{Size: len(arg.Bytes)}
		if param.Size == 0 {
			param = driver.Param{Kind: driver.ParamShared, Size: LDSPointerSize}
		}
		offset = arith.RoundUp(offset, 1<<bits.Len(uint(param.Size-1)))
		l.Params = append(l.Params, param)
		l.places = append(l.places, object.Arg{Offset: uint32(offset), Size: uint32(param.Size)})
		offset += param.Size
	}
	return l
}

// End returns the offset after the last parameter.
func (l Layout) End() (end int) {
	for _, place := range l.places {
		end = max(end, int(place.Offset)+int(place.Size))
	}
	return end
}

// Check is Limits.Check, for a GPU that counts threads in 32 bits.
func (l Layout) Check(limits Limits, launch driver.Launch, staticShared int) error {
	if err := limits.Check(l.Signature, launch, staticShared); err != nil {
		return err
	}
	for axis := range launch.Grid {
		if threads := uint64(launch.Grid[axis]) * uint64(launch.Block[axis]); threads > math.MaxUint32 {
			return fmt.Errorf("cannot launch %s: %d threads along one axis do not fit in 32 bits", l.Name, threads)
		}
	}
	return nil
}

// Bind stores the arguments in data. It places what they want of shared memory after the kernel's own,
// and returns the size of it all.
func (l Layout) Bind(data []byte, launch driver.Launch, staticShared, maxShared int) (shared int, err error) {
	shared = staticShared + launch.Shared
	for i, param := range l.Params {
		value := launch.Args[i].Bytes
		if param.Kind == driver.ParamShared {
			shared = arith.RoundUp(shared, max(ldsArgAlign, int(l.places[i].PointeeAlign)))
			value = AppendWords(nil, shared)
			shared += launch.Args[i].Shared
		}
		copy(data[l.places[i].Offset:], value)
	}
	if shared > maxShared {
		return 0, fmt.Errorf("cannot launch %s: once aligned, its %d bytes of shared memory do not fit in %d", l.Name, shared, maxShared)
	}
	return shared, nil
}
