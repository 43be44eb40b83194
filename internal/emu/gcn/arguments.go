package gcn

// This file does the runtime's part of a launch: it fills the memory that a kernel's user SGPRs
// point to, and divides the LDS.

import (
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/object"
)

const (
	mesaImplicitAlign = 4
	mesaImplicitSize  = 16
)

// bindArguments checks the launch, and returns the kernel's argument segment.
func (l *launch) bindArguments() ([]byte, error) {
	layout := emu.LayoutOf(l.signature, l.metadata, l.Args)
	if err := layout.Check(l.device.limits(), l.Launch, l.ldsSize); err != nil {
		return nil, err
	}
	end := layout.End()
	implicit := arith.RoundUp(end, mesaImplicitAlign)
	if rest := arith.RoundUp(l.argsSize, mesaImplicitAlign) - implicit; layout.Undescribed && rest != 0 && rest != mesaImplicitSize {
		return nil, fmt.Errorf("cannot launch %s: its arguments take %d bytes with any implicit ones, "+
			"but these take %d when each is aligned to its size", layout.Name, l.argsSize, end)
	}
	data := emu.NewBytes(arith.RoundUp(l.argsSize, mesaImplicitAlign))
	emu.FillJunk(data)
	var err error
	if l.lds, err = layout.Bind(data, l.Launch, l.ldsSize, l.target.LDS); err != nil {
		return nil, err
	}
	if l.source.ABI == object.HSA {
		l.bindHidden(data)
	} else {
		copy(data[implicit:], emu.AppendWords(nil, emu.Dimensions(l.Launch), l.Offset[0], l.Offset[1], l.Offset[2]))
	}
	return data, nil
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
		return uint64(emu.Dimensions(l.Launch))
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

// dispatchPacket returns HSA's hsa_kernel_dispatch_packet_t.
func (l *launch) dispatchPacket() []byte {
	const kernelDispatch, size = 2, 64
	data := emu.NewBytes(size)
	packet := data[:0]
	for _, half := range []int{kernelDispatch, emu.Dimensions(l.Launch), l.Block[0], l.Block[1], l.Block[2], 0} {
		packet = le.AppendUint16(packet, uint16(half))
	}
	for axis := range l.Grid {
		packet = emu.AppendWords(packet, l.Grid[axis]*l.Block[axis])
	}
	packet = emu.AppendWords(packet, l.scratchSize(), l.lds)
	le.AppendUint64(le.AppendUint64(packet, l.address), argumentsAddress)
	return data
}

// queue returns amd_queue_t, of which kernels read only the apertures.
func queue() []byte {
	const apertures, size = 64, 256
	data := emu.NewBytes(size)
	copy(data[apertures:], emu.AppendWords(nil, sharedAperture>>32, privateAperture>>32))
	return data
}
