package emit

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/kernarg"
	"github.com/heddle-gpu/heddle/internal/object"
)

// The bytes of the arguments that each runtime adds.
const (
	hsaImplicitSize    = 256
	oldestImplicitSize = 56
	mesaImplicitSize   = 16
)

const firstService, serviceSize = 80, 8

// hiddenArguments are those that describe a launch on amdhsa, and the runtime's services, which are its pointers.
var hiddenArguments = [...]object.Arg{
	{Kind: "hidden_block_count_x", Offset: 0, Size: 4},
	{Kind: "hidden_block_count_y", Offset: 4, Size: 4},
	{Kind: "hidden_block_count_z", Offset: 8, Size: 4},
	{Kind: "hidden_group_size_x", Offset: 12, Size: 2},
	{Kind: "hidden_group_size_y", Offset: 14, Size: 2},
	{Kind: "hidden_group_size_z", Offset: 16, Size: 2},
	{Kind: "hidden_remainder_x", Offset: 18, Size: 2},
	{Kind: "hidden_remainder_y", Offset: 20, Size: 2},
	{Kind: "hidden_remainder_z", Offset: 22, Size: 2},
	{Kind: "hidden_global_offset_x", Offset: 40, Size: 8},
	{Kind: "hidden_global_offset_y", Offset: 48, Size: 8},
	{Kind: "hidden_global_offset_z", Offset: 56, Size: 8},
	{Kind: "hidden_grid_dims", Offset: 64, Size: 2},
	{Kind: "hidden_hostcall_buffer", Offset: 80, Size: 8},
	{Kind: "hidden_multigrid_sync_arg", Offset: 88, Size: 8},
	{Kind: "hidden_heap_v1", Offset: 96, Size: 8},
	{Kind: "hidden_dynamic_lds_size", Offset: 120, Size: 4},
	{Kind: "hidden_queue_ptr", Offset: mir.QueueAt, Size: 8},
}

// oldestHiddenArguments are those of code object version 4.
var oldestHiddenArguments = [...]object.Arg{
	{Kind: "hidden_global_offset_x", Offset: 0, Size: 8},
	{Kind: "hidden_global_offset_y", Offset: 8, Size: 8},
	{Kind: "hidden_global_offset_z", Offset: 16, Size: 8},
}

func (k *kernel) describe(mesa bool) {
	m := &k.metadata
	*m = object.Kernel{
		Name: k.Name, Symbol: k.Name + object.DescriptorSuffix,
		GroupSegmentSize: uint32(k.LDS), PrivateSegmentSize: uint32(k.Scratch), DynamicStack: k.DynamicStack && !k.isOldest,
		SGPRs: uint32(k.SGPRs), VGPRs: uint32(k.vgprs), SpilledSGPRs: uint32(k.SpilledSGPRs), SpilledVGPRs: uint32(k.SpilledVGPRs),
		MaxWorkgroupSize: uint32(k.function.maxThreads), WaveSize: uint32(k.t.Wave),
	}
	if mesa {
		m.Symbol = k.Name
	}
	if k.t.Has(chip.Accumulators) {
		m.AGPRs = new(uint32(k.AGPRs))
	}
	if k.t.Generation >= chip.GFX10 {
		m.WorkgroupProcessorMode = new(uint32(1))
	}
	kernarg.Describe(m, k.info)
	k.describeImplicit(mesa)
}

func (k *kernel) describeImplicit(mesa bool) {
	m, layout := &k.metadata, mir.LayOutArguments(&k.info.Signature, mesa, nil)
	switch {
	case !k.function.usesImplicit:
	case mesa:
		m.KernargSize = uint32(layout.Implicit + mesaImplicitSize)
	default:
		size, hidden := hsaImplicitSize, hiddenArguments[:]
		if k.isOldest {
			size, hidden = oldestImplicitSize, oldestHiddenArguments[:]
		}
		m.KernargSize, m.KernargAlign = uint32(layout.Implicit+size), max(m.KernargAlign, 2*dword)
		m.Args = append(make([]object.Arg, 0, len(m.Args)+len(hidden)), m.Args...)
		for _, arg := range hidden {
			if arg.Offset >= firstService && arg.Size == serviceSize && !k.services.Has(int64(arg.Offset)) {
				continue
			}
			arg.Offset += uint32(layout.Implicit)
			m.Args = append(m.Args, arg)
		}
	}
}
