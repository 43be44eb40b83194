package object

import "iter"

// A KernelHeader comes before the code of a mesa3d kernel; LLVM calls it amd_kernel_code_t.
// The kernel's symbol has TypeKernel, points at the header, and counts it in its size.
type KernelHeader [256]byte

// Get returns a field.
func (h *KernelHeader) Get(f Field) uint64 { return f.get(h[:]) }

// Set stores the low bits of a value in a field.
func (h *KernelHeader) Set(f Field, value uint64) { f.set(h[:], value) }

// The fields that only a KernelHeader has, and that programs use. HeaderFields has the rest.
const (
	HeaderVersionMajor    Field = 0*atByte + 32
	HeaderVersionMinor    Field = 4*atByte + 32
	HeaderMachineKind     Field = 8*atByte + 16
	HeaderMachineMajor    Field = 10*atByte + 16
	HeaderMachineMinor    Field = 12*atByte + 16
	HeaderMachineStepping Field = 14*atByte + 16

	// These enable more user SGPRs, after those that a Descriptor has too.
	HeaderGroupCountX Field = inProperties + 7*atBit + 1
	HeaderGroupCountY Field = inProperties + 8*atBit + 1
	HeaderGroupCountZ Field = inProperties + 9*atBit + 1

	HeaderPrivateElement Field = inProperties + 17*atBit + 2 // the log of its size, less one
	HeaderPointers64     Field = inProperties + 19*atBit + 1
	HeaderDynamicStack   Field = inProperties + 20*atBit + 1
	HeaderXNACK          Field = inProperties + 22*atBit + 1

	HeaderPrivateSize    Field = 60*atByte + 32
	HeaderGroupSize      Field = 64*atByte + 32
	HeaderKernargSize    Field = 72*atByte + 64
	HeaderSGPRCount      Field = 84*atByte + 16
	HeaderVGPRCount      Field = 86*atByte + 16
	HeaderKernargAlign   Field = 100*atByte + 8 // this and the next three are logarithms
	HeaderGroupAlign     Field = 101*atByte + 8
	HeaderPrivateAlign   Field = 102*atByte + 8
	HeaderWaveSize       Field = 103*atByte + 8
	HeaderCallConvention Field = 104*atByte + 32
)

// NewKernelHeader returns the header that an empty .amd_kernel_code_t block gives for a wave64
// chip with the given version, as in 6.0.0 for gfx600.
func NewKernelHeader(major, minor, stepping int) KernelHeader {
	const log16, log64, none = 4, 6, 1<<32 - 1
	var h KernelHeader
	h.Set(HeaderVersionMajor, 1)
	h.Set(HeaderVersionMinor, 2)
	h.Set(HeaderMachineKind, 1)
	h.Set(HeaderMachineMajor, uint64(major))
	h.Set(HeaderMachineMinor, uint64(minor))
	h.Set(HeaderMachineStepping, uint64(stepping))
	h.Set(EntryOffset, uint64(len(h)))
	h.Set(HeaderKernargAlign, log16)
	h.Set(HeaderGroupAlign, log16)
	h.Set(HeaderPrivateAlign, log16)
	h.Set(HeaderWaveSize, log64)
	h.Set(HeaderCallConvention, none)
	return h
}

// HeaderFields yields the names of an .amd_kernel_code_t block and their fields, in llc's order.
func HeaderFields() iter.Seq2[string, Field] {
	return func(yield func(string, Field) bool) {
		for _, row := range &headerFields {
			if !yield(row.name, row.field) {
				return
			}
		}
	}
}

var headerFields = [...]struct {
	name  string
	field Field
}{
	{"amd_code_version_major", HeaderVersionMajor},
	{"amd_code_version_minor", HeaderVersionMinor},
	{"amd_machine_kind", HeaderMachineKind},
	{"amd_machine_version_major", HeaderMachineMajor},
	{"amd_machine_version_minor", HeaderMachineMinor},
	{"amd_machine_version_stepping", HeaderMachineStepping},
	{"kernel_code_entry_byte_offset", EntryOffset},
	{"kernel_code_prefetch_byte_size", 32*atByte + 64},
	{"granulated_workitem_vgpr_count", VGPRGranules},
	{"granulated_wavefront_sgpr_count", SGPRGranules},
	{"priority", Priority},
	{"float_mode", FloatMode},
	{"priv", Privileged},
	{"enable_dx10_clamp", DX10Clamp},
	{"debug_mode", DebugMode},
	{"enable_ieee_mode", IEEEMode},
	{"enable_wgp_mode", WGPMode},
	{"enable_mem_ordered", MemoryOrdered},
	{"enable_fwd_progress", FwdProgress},
	{"enable_sgpr_private_segment_wave_byte_offset", PrivateSegment},
	{"user_sgpr_count", UserSGPRCount},
	{"enable_trap_handler", TrapHandler},
	{"enable_sgpr_workgroup_id_x", WorkgroupIDX},
	{"enable_sgpr_workgroup_id_y", WorkgroupIDY},
	{"enable_sgpr_workgroup_id_z", WorkgroupIDZ},
	{"enable_sgpr_workgroup_info", WorkgroupInfo},
	{"enable_vgpr_workitem_id", WorkitemID},
	{"enable_exception_msb", ExceptionsHigh},
	{"granulated_lds_size", LDSGranules},
	{"enable_exception", Exceptions},
	{"enable_sgpr_private_segment_buffer", UserPrivateSegmentBuffer},
	{"enable_sgpr_dispatch_ptr", UserDispatchPointer},
	{"enable_sgpr_queue_ptr", UserQueuePointer},
	{"enable_sgpr_kernarg_segment_ptr", UserKernargPointer},
	{"enable_sgpr_dispatch_id", UserDispatchID},
	{"enable_sgpr_flat_scratch_init", UserFlatScratchInit},
	{"enable_sgpr_private_segment_size", UserPrivateSegmentSize},
	{"enable_sgpr_grid_workgroup_count_x", HeaderGroupCountX},
	{"enable_sgpr_grid_workgroup_count_y", HeaderGroupCountY},
	{"enable_sgpr_grid_workgroup_count_z", HeaderGroupCountZ},
	{"enable_wavefront_size32", Wave32},
	{"enable_ordered_append_gds", inProperties + 16*atBit + 1},
	{"private_element_size", HeaderPrivateElement},
	{"is_ptr64", HeaderPointers64},
	{"is_dynamic_callstack", HeaderDynamicStack},
	{"is_debug_enabled", inProperties + 21*atBit + 1},
	{"is_xnack_enabled", HeaderXNACK},
	{"workitem_private_segment_byte_size", HeaderPrivateSize},
	{"workgroup_group_segment_byte_size", HeaderGroupSize},
	{"gds_segment_byte_size", 68*atByte + 32},
	{"kernarg_segment_byte_size", HeaderKernargSize},
	{"workgroup_fbarrier_count", 80*atByte + 32},
	{"wavefront_sgpr_count", HeaderSGPRCount},
	{"workitem_vgpr_count", HeaderVGPRCount},
	{"reserved_vgpr_first", 88*atByte + 16},
	{"reserved_vgpr_count", 90*atByte + 16},
	{"reserved_sgpr_first", 92*atByte + 16},
	{"reserved_sgpr_count", 94*atByte + 16},
	{"debug_wavefront_private_segment_offset_sgpr", 96*atByte + 16},
	{"debug_private_segment_buffer_sgpr", 98*atByte + 16},
	{"kernarg_segment_alignment", HeaderKernargAlign},
	{"group_segment_alignment", HeaderGroupAlign},
	{"private_segment_alignment", HeaderPrivateAlign},
	{"wavefront_size", HeaderWaveSize},
	{"call_convention", HeaderCallConvention},
	{"runtime_loader_kernel_symbol", 120*atByte + 64},
}

// ConfigSection holds a list of Settings for each function of a mesa3d or R600 object.
const ConfigSection = ".AMDGPU.config"

// A Setting is a value for one of the chip's configuration registers.
type Setting struct {
	Register, Value uint32
}

// The registers that mesa3d code sets, in llc's order. The last two only inform the driver.
const (
	ConfigResources1   = 0xB848
	ConfigResources2   = 0xB84C
	ConfigScratchRing  = 0xB860 // COMPUTE_TMPRING_SIZE
	ConfigSpilledSGPRs = 4
	ConfigSpilledVGPRs = 8
)

// AppendConfig appends settings to the data of the ConfigSection.
func AppendConfig(data []byte, settings ...Setting) []byte {
	for _, setting := range settings {
		data = le.AppendUint32(le.AppendUint32(data, setting.Register), setting.Value)
	}
	return data
}

// Config returns the settings of all functions, in the order of their code.
func (f *File) Config() []Setting {
	const size = 8
	var settings []Setting
	if section := f.Section(ConfigSection); section != nil {
		for data := section.Data; len(data) >= size; data = data[size:] {
			settings = append(settings, Setting{le.Uint32(data), le.Uint32(data[4:])})
		}
	}
	return settings
}
