package gcn

// This file does the runtime's part of a launch: it fills the memory that a kernel's user SGPRs
// point to, and divides the LDS.

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/object"
)

const (
	ldsPointerSize = 4
	ldsArgAlign    = 16 // at least, as in ROCm's runtime

	mesaImplicitAlign = 4
	mesaImplicitSize  = 16
)

func alignUp(n, align int) int { return (n + align - 1) / align * align }

// dimensions returns OpenCL's work_dim.
func (l *launch) dimensions() int {
	used := l.Dimensions
	for axis := range l.Grid {
		if l.Grid[axis]*l.Block[axis] > 1 || axis == 0 {
			used = max(used, axis+1)
		}
	}
	return used
}

// inferParams describes the parameters of a kernel that does not, by the arguments that it is given.
func inferParams(args []driver.Arg) (params []driver.Param, layout []object.Arg) {
	offset := 0
	for _, arg := range args {
		param := driver.Param{Size: len(arg.Bytes)}
		if param.Size == 0 {
			param = driver.Param{Kind: driver.ParamShared, Size: ldsPointerSize}
		}
		offset = alignUp(offset, 1<<bits.Len(uint(param.Size-1)))
		params = append(params, param)
		layout = append(layout, object.Arg{Offset: uint32(offset), Size: uint32(param.Size)})
		offset += param.Size
	}
	return params, layout
}

// bindArguments checks the launch, and returns the kernel's argument segment.
func (l *launch) bindArguments() ([]byte, error) {
	signature := l.signature
	var layout []object.Arg
	if signature.Undescribed {
		signature.Params, layout = inferParams(l.Args)
	} else {
		layout = slices.DeleteFunc(slices.Clone(l.metadata.Args), object.Arg.IsHidden)
	}
	if err := l.check(signature); err != nil {
		return nil, err
	}
	end := 0
	for _, arg := range layout {
		end = max(end, int(arg.Offset+arg.Size))
	}
	implicit := alignUp(end, mesaImplicitAlign)
	if rest := alignUp(l.argsSize, mesaImplicitAlign) - implicit; signature.Undescribed && rest != 0 && rest != mesaImplicitSize {
		return nil, fmt.Errorf("cannot launch %s: its arguments take %d bytes with any implicit ones, "+
			"but these take %d when each is aligned to its size", signature.Name, l.argsSize, end)
	}
	data := emu.NewBytes(alignUp(l.argsSize, mesaImplicitAlign))
	emu.FillJunk(data)
	if err := l.bindExplicit(data, signature.Params, layout); err != nil {
		return nil, err
	}
	if l.source.ABI == object.HSA {
		l.bindHidden(data)
	} else {
		copy(data[implicit:], appendWords(nil, l.dimensions(), l.Offset[0], l.Offset[1], l.Offset[2]))
	}
	return data, nil
}

func (l *launch) check(signature driver.Signature) error {
	if err := l.device.limits().Check(signature, l.Launch, l.ldsSize); err != nil {
		return err
	}
	for axis := range l.Grid {
		if threads := uint64(l.Grid[axis]) * uint64(l.Block[axis]); threads > math.MaxUint32 {
			return fmt.Errorf("cannot launch %s: %d threads along one axis do not fit in 32 bits", signature.Name, threads)
		}
	}
	return nil
}

// bindExplicit also places what the arguments want of the LDS, after the kernel's own.
func (l *launch) bindExplicit(data []byte, params []driver.Param, layout []object.Arg) error {
	l.lds = l.ldsSize + l.Shared
	for i, param := range params {
		value := l.Args[i].Bytes
		if param.Kind == driver.ParamShared {
			l.lds = alignUp(l.lds, max(ldsArgAlign, int(layout[i].PointeeAlign)))
			value = appendWords(nil, l.lds)
			l.lds += l.Args[i].Shared
		}
		copy(data[layout[i].Offset:], value)
	}
	if l.lds > l.target.LDS {
		return fmt.Errorf("cannot launch %s: once aligned, its %d bytes of shared memory do not fit in %d", l.signature.Name, l.lds, l.target.LDS)
	}
	return nil
}

func (l *launch) bindHidden(data []byte) {
	for _, arg := range l.metadata.Args {
		if arg.IsHidden() {
			value := l.hiddenValue(strings.TrimPrefix(arg.Kind, object.ArgHidden))
			copy(data[arg.Offset:][:arg.Size], le.AppendUint64(nil, value))
		}
	}
}

// hiddenValue returns zero for the services that there is no host for, such as printf and the heap.
func (l *launch) hiddenValue(kind string) uint64 {
	axis := 0
	for i, suffix := range []string{"_x", "_y", "_z"} {
		if stem, ok := strings.CutSuffix(kind, suffix); ok {
			kind, axis = stem, i
		}
	}
	switch kind {
	case "block_count":
		return uint64(l.Grid[axis])
	case "group_size":
		return uint64(l.Block[axis])
	case "global_offset":
		return uint64(l.Offset[axis])
	case "grid_dims":
		return uint64(l.dimensions())
	case "dynamic_lds_size":
		return uint64(l.lds - l.ldsSize)
	case "private_base":
		return privateAperture >> 32
	case "shared_base":
		return sharedAperture >> 32
	case "queue_ptr":
		return queueAddress
	}
	return 0
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = le.AppendUint32(data, uint32(word))
	}
	return data
}

// dispatchPacket returns HSA's hsa_kernel_dispatch_packet_t.
func (l *launch) dispatchPacket() []byte {
	const kernelDispatch, size = 2, 64
	data := emu.NewBytes(size)
	packet := data[:0]
	for _, half := range []int{kernelDispatch, l.dimensions(), l.Block[0], l.Block[1], l.Block[2], 0} {
		packet = le.AppendUint16(packet, uint16(half))
	}
	for axis := range l.Grid {
		packet = appendWords(packet, l.Grid[axis]*l.Block[axis])
	}
	packet = appendWords(packet, l.scratchSize(), l.lds)
	le.AppendUint64(le.AppendUint64(packet, l.address), argumentsAddress)
	return data
}

// queue returns amd_queue_t, of which kernels read only the apertures.
func queue() []byte {
	const apertures, size = 64, 256
	data := emu.NewBytes(size)
	copy(data[apertures:], appendWords(nil, sharedAperture>>32, privateAperture>>32))
	return data
}
