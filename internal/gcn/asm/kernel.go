package asm

// The blocks that describe a kernel: .amdhsa_kernel for amdhsa, and .amd_kernel_code_t for mesa3d.

import (
	"bytes"
	"debug/elf"
	"maps"
	"math"
	"math/bits"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
	"github.com/heddle-gpu/heddle/internal/object"
)

const settingPrefix = ".amdhsa_"

// A setting is a line of an .amdhsa_kernel block. Those without a field go into the counts of registers.
type setting struct {
	name      string
	field     object.Field
	usual     int64
	userSGPRs int64 // for each unit of its value
	on        func(*chip.Chip) bool
}

// The settings that are not simply a field.
const (
	settingVGPRs = iota
	settingSGPRs
	settingAccumOffset
	settingVCC
	settingFlatScratch
	settingXNACK
	settingUserSGPRs
	settingWave32
)

func always(*chip.Chip) bool          { return true }
func fromGFX9(c *chip.Chip) bool      { return c.Generation >= chip.GFX9 }
func onRDNA(c *chip.Chip) bool        { return c.Generation >= chip.GFX10 }
func onRDNA3(c *chip.Chip) bool       { return c.Generation == chip.GFX11 }
func onRDNA4(c *chip.Chip) bool       { return c.Generation >= chip.GFX12 }
func untilRDNA3(c *chip.Chip) bool    { return !onRDNA4(c) }
func sharesVGPRs(c *chip.Chip) bool   { return onRDNA(c) && untilRDNA3(c) }
func unified(c *chip.Chip) bool       { return c.Has(chip.UnifiedRegisters) }
func preloads(c *chip.Chip) bool      { return c.Has(chip.KernargPreload) }
func architected(c *chip.Chip) bool   { return c.Has(chip.ArchitectedScratch) }
func manualScratch(c *chip.Chip) bool { return !architected(c) }
func manualFlat(c *chip.Chip) bool    { return fromGFX9(c) && manualScratch(c) }

var settings = [...]setting{
	settingVGPRs:       {"next_free_vgpr", 0, 0, 0, always},
	settingSGPRs:       {"next_free_sgpr", 0, 0, 0, always},
	settingAccumOffset: {"accum_offset", 0, 0, 0, unified},
	settingVCC:         {"reserve_vcc", 0, 1, 0, always},
	settingFlatScratch: {"reserve_flat_scratch", 0, 1, 0, manualFlat},
	settingXNACK:       {"reserve_xnack_mask", 0, 0, 0, fromGFX9},
	settingUserSGPRs:   {"user_sgpr_count", object.UserSGPRCount, 0, 0, always},
	settingWave32:      {"wavefront_size32", object.Wave32, 0, 0, onRDNA},
	{"group_segment_fixed_size", object.GroupSegmentSize, 0, 0, always},
	{"private_segment_fixed_size", object.PrivateSegmentSize, 0, 0, always},
	{"kernarg_size", object.KernargSize, 0, 0, always},
	{"user_sgpr_private_segment_buffer", object.UserPrivateSegmentBuffer, 0, 4, manualScratch},
	{"user_sgpr_dispatch_ptr", object.UserDispatchPointer, 0, 2, always},
	{"user_sgpr_queue_ptr", object.UserQueuePointer, 0, 2, always},
	{"user_sgpr_kernarg_segment_ptr", object.UserKernargPointer, 0, 2, always},
	{"user_sgpr_dispatch_id", object.UserDispatchID, 0, 2, always},
	{"user_sgpr_flat_scratch_init", object.UserFlatScratchInit, 0, 2, manualScratch},
	{"user_sgpr_kernarg_preload_length", object.PreloadLength, 0, 1, preloads},
	{"user_sgpr_kernarg_preload_offset", object.PreloadOffset, 0, 0, preloads},
	{"user_sgpr_private_segment_size", object.UserPrivateSegmentSize, 0, 1, always},
	{"uses_dynamic_stack", object.DynamicStack, 0, 0, always},
	{"enable_private_segment", object.PrivateSegment, 0, 0, architected},
	{"system_sgpr_private_segment_wavefront_offset", object.PrivateSegment, 0, 0, manualScratch},
	{"system_sgpr_workgroup_id_x", object.WorkgroupIDX, 1, 0, always},
	{"system_sgpr_workgroup_id_y", object.WorkgroupIDY, 0, 0, always},
	{"system_sgpr_workgroup_id_z", object.WorkgroupIDZ, 0, 0, always},
	{"system_sgpr_workgroup_info", object.WorkgroupInfo, 0, 0, always},
	{"system_vgpr_workitem_id", object.WorkitemID, 0, 0, always},
	{"float_round_mode_32", object.RoundMode32, 0, 0, always},
	{"float_round_mode_16_64", object.RoundMode64, 0, 0, always},
	{"float_denorm_mode_32", object.Denormals32, 0, 0, always},
	{"float_denorm_mode_16_64", object.Denormals64, object.KeepDenormals, 0, always},
	{"dx10_clamp", object.DX10Clamp, 1, 0, untilRDNA3},
	{"ieee_mode", object.IEEEMode, 1, 0, untilRDNA3},
	{"fp16_overflow", object.FP16Overflow, 0, 0, fromGFX9},
	{"tg_split", object.ThreadgroupSplit, 0, 0, unified},
	{"workgroup_processor_mode", object.WGPMode, 1, 0, onRDNA},
	{"memory_ordered", object.MemoryOrdered, 1, 0, onRDNA},
	{"forward_progress", object.FwdProgress, 1, 0, onRDNA},
	{"shared_vgpr_count", object.SharedVGPRCount, 0, 0, sharesVGPRs},
	{"inst_pref_size", object.PrefetchSizeGFX11, 0, 0, onRDNA3},
	{"inst_pref_size", object.PrefetchSizeGFX12, 0, 0, onRDNA4},
	{"round_robin_scheduling", object.RoundRobin, 0, 0, onRDNA4},
	{"exception_fp_ieee_invalid_op", object.TrapInvalid, 0, 0, always},
	{"exception_fp_denorm_src", object.TrapDenormal, 0, 0, always},
	{"exception_fp_ieee_div_zero", object.TrapDivideByZero, 0, 0, always},
	{"exception_fp_ieee_overflow", object.TrapOverflow, 0, 0, always},
	{"exception_fp_ieee_underflow", object.TrapUnderflow, 0, 0, always},
	{"exception_fp_ieee_inexact", object.TrapInexact, 0, 0, always},
	{"exception_int_div_zero", object.TrapIntegerDivide, 0, 0, always},
}

// A kernel is an .amdhsa_kernel block, whose values may be known only at the end of the file.
type kernel struct {
	site
	name   []byte
	values [len(settings)]struct {
		at     int // zero if the block lacks the setting
		number int64
		known  bool
	}
}

func (a *assembler) kernelBlock(at, _ int) {
	k := &kernel{site: a.site(at), name: a.Name()}
	last := 0
	a.block(at, ".end_amdhsa_kernel", func(word []byte, at int) {
		last = a.findSetting(word, at, last)
		v := &k.values[last]
		if v.at != 0 {
			a.Errorf(at, "%s is given twice", word)
		}
		v.at = a.At
		value := a.Expression()
		v.number, v.known = value.Number, value.IsNumber()
	})
	const size = int64(len(object.Descriptor{}))
	a.align(at, size, 1, 0)
	k.here = a.here
	a.kernels = append(a.kernels, k)
	a.defineLabel(descriptorName(k.name), at)
	a.dataSection(at)
	a.repeat(at, size, 1, 0)
}

func descriptorName(kernel []byte) []byte { return []byte(string(kernel) + object.DescriptorSuffix) }

// findSetting searches from the last one that was found, since they mostly come in the table's order.
func (a *assembler) findSetting(word []byte, at, last int) int {
	name, known := bytes.TrimPrefix(word, []byte(settingPrefix)), false
	for step := range settings {
		i := (last + step) % len(settings)
		if s := &settings[i]; s.name == string(name) && len(name) < len(word) {
			if known = true; s.on(a.Target.Chip) {
				return i
			}
		}
	}
	if known {
		a.Errorf(at, "%s does not have %s", a.Target.Name, word)
	}
	a.Errorf(at, "%s is no setting of a kernel", word)
	return 0
}

// setting returns the value of a kernel's setting, which must lie between low and high.
func (a *assembler) setting(k *kernel, i int, usual, low, high int64) int64 {
	switch v := k.values[i]; {
	case v.at == 0 && i <= settingAccumOffset:
		a.Errorf(k.at, "the kernel needs %s%s", settingPrefix, settings[i].name)
	case v.at != 0 && !v.known:
		return a.Within(a.evaluate(site{v.at, k.section, k.here}), v.at, low, high)
	case v.at != 0:
		return a.Within(syntax.Value{Number: v.number}, v.at, low, high)
	}
	return usual
}

func (a *assembler) finishKernel(k *kernel) {
	section := a.file.Sections[k.section-1]
	a.describe(k, (*object.Descriptor)(section.Data[k.here:]))

	entry := a.Value(k.name, k.at)
	if entry.Base <= 0 {
		a.Errorf(k.at, "the kernel %s has no label", k.name)
	}
	const entryAlignment = 256
	if code := a.file.Sections[entry.Base-1]; entry.Number%entryAlignment == 0 {
		code.Align = max(code.Align, entryAlignment)
	} else {
		a.Errorf(k.at, "the kernel %s must start at a multiple of %d bytes: put .p2align 8 before its label", k.name, entryAlignment)
	}
	offset := int64(object.EntryOffset.Byte())
	entry.Number, entry.Specifier = entry.Number+offset, "rel64"
	a.relocate(fixup{k.site, k.here + offset, 8, fixData}, entry)

	code, descriptor := a.symbolNamed(k.name).Symbol, a.symbolNamed(descriptorName(k.name)).Symbol
	descriptor.Type, descriptor.Size = elf.STT_OBJECT, uint64(len(object.Descriptor{}))
	descriptor.Bind, descriptor.Visibility = code.Bind, code.Visibility
	if code.Visibility == elf.STV_DEFAULT { // the descriptor's offset to it must be known before loading
		code.Visibility = elf.STV_PROTECTED
	}
}

func (a *assembler) describe(k *kernel, d *object.Descriptor) {
	t, userSGPRs := a.Target, int64(0)
	for i := settingWave32 + 1; i < len(settings); i++ {
		if s := &settings[i]; s.on(t.Chip) {
			value := a.setting(k, i, s.usual, 0, int64(s.field.Max()))
			d.Set(s.field, uint64(value))
			userSGPRs += value * s.userSGPRs
		}
	}
	if userSGPRs > int64(object.UserSGPRCount.Max()) {
		a.Errorf(k.at, "the kernel asks for %d user SGPRs, which is too many", userSGPRs)
	}
	d.Set(object.UserSGPRCount, uint64(a.setting(k, settingUserSGPRs, userSGPRs, userSGPRs, int64(object.UserSGPRCount.Max()))))
	wave32 := int64(2 - t.MaskSize())
	if a.setting(k, settingWave32, wave32, 0, 1) != wave32 {
		a.Errorf(k.values[settingWave32].at, "the file is being assembled for waves of %d lanes", t.Wave)
	}
	d.Set(object.Wave32, uint64(wave32))
	a.countRegisters(k, d)
}

// The units in which a descriptor counts registers.
const sgprGranule, accumGranule = 8, 4

func vgprGranule(t chip.Target) int64 {
	if t.Wave == 32 || t.Has(chip.UnifiedRegisters) {
		return 8
	}
	return 4
}

// granules returns how many granules hold some registers, less one.
func granules(registers, granule int64) uint64 { return uint64((max(registers, 1) - 1) / granule) }

// ExtraSGPRs returns how many SGPRs a kernel needs after its own, for VCC, XNACK_MASK and FLAT_SCRATCH in that order.
func ExtraSGPRs(t chip.Target, vcc, flatScratch, xnack bool) int64 {
	switch old := t.Generation == chip.GFX9; {
	case old && (flatScratch || t.Has(chip.ArchitectedScratch)):
		return 6
	case old && xnack:
		return 4
	case vcc:
		return 2
	default:
		return 0
	}
}

// Fields are those of a descriptor or a kernel header.
type Fields interface{ Set(object.Field, uint64) }

// SetVGPRs records how many vector registers a kernel has, with the AGPRs where the two share a file.
func SetVGPRs(t chip.Target, f Fields, count int64) {
	f.Set(object.VGPRGranules, granules(count, vgprGranule(t)))
}

// SetSGPRs records how many scalar registers a kernel has, with the extra ones, on a chip that counts them.
func SetSGPRs(t chip.Target, f Fields, count int64) {
	if t.Generation < chip.GFX10 {
		f.Set(object.SGPRGranules, granules(count, sgprGranule))
	}
}

// SetAccumOffset records how many VGPRs come before the AGPRs.
func SetAccumOffset(d *object.Descriptor, count int64) {
	d.Set(object.AccumOffset, granules(count, accumGranule))
}

func (a *assembler) countRegisters(k *kernel, d *object.Descriptor) {
	t, most := a.Target, int64(isa.NumVGPRs)
	if t.Has(chip.UnifiedRegisters) {
		most *= 2
	}
	vgprs := a.setting(k, settingVGPRs, 0, 0, most)
	SetVGPRs(t, d, vgprs)
	if t.Has(chip.UnifiedRegisters) {
		offset := a.setting(k, settingAccumOffset, 0, accumGranule, min(arith.RoundUp(max(vgprs, 1), accumGranule), isa.NumVGPRs))
		if offset%accumGranule != 0 {
			a.Errorf(k.values[settingAccumOffset].at, "the offset must be a multiple of %d", accumGranule)
		}
		SetAccumOffset(d, offset)
	}
	if t.Generation >= chip.GFX10 { // every wave gets all the SGPRs
		a.setting(k, settingSGPRs, 0, 0, math.MaxInt32)
		return
	}
	reserves := func(i int) bool { return a.setting(k, i, settings[i].usual, 0, 1) != 0 }
	extra := ExtraSGPRs(t, reserves(settingVCC), reserves(settingFlatScratch), reserves(settingXNACK) || t.XNACK.MayBeOn())
	SetSGPRs(t, d, a.setting(k, settingSGPRs, 0, 0, int64(t.SGPRs))+extra)
}

func (a *assembler) mesaKernel(_, _ int) { a.symbolNamed(a.Name()).Type = object.TypeKernel }

// NewHeader returns the header that an empty block gives.
func NewHeader(t chip.Target) object.KernelHeader {
	digits := t.Name[len(t.Name)-2:]
	version, _ := strconv.ParseUint(digits, 16, 8) // the minor version and the stepping, a digit each
	h := object.NewKernelHeader(int(t.Generation), int(version/16), int(version%16))
	if t.Generation >= chip.GFX10 {
		h.Set(object.WGPMode, 1)
		h.Set(object.MemoryOrdered, 1)
		h.Set(object.FwdProgress, 1)
	}
	if t.Wave == 32 {
		h.Set(object.Wave32, 1)
		h.Set(object.HeaderWaveSize, uint64(bits.TrailingZeros8(t.Wave)))
	}
	return h
}

// A headerValue is a line of an .amd_kernel_code_t block that waits for the end of the file.
type headerValue struct {
	site
	field object.Field
}

func (a *assembler) headerBlock(at, _ int) {
	header, section := NewHeader(a.Target), a.dataSection(at)
	a.file.ABI, section.Data = object.Mesa, append(section.Data, header[:]...)
	if a.headerFields == nil {
		a.headerFields = maps.Collect(object.HeaderFields())
	}
	a.block(at, ".end_amd_kernel_code_t", func(word []byte, at int) {
		field, known := a.headerFields[string(word)]
		if !known {
			a.Errorf(at, "%s is no field of a kernel's header", word)
		}
		a.Expect('=')
		h := headerValue{a.site(a.At), field}
		if v := a.Expression(); v.Pending {
			a.headerValues = append(a.headerValues, h)
		} else {
			a.setHeader(h, v)
		}
	})
}

func (a *assembler) setHeader(h headerValue, v syntax.Value) {
	high := int64(min(h.field.Max(), math.MaxInt64))
	header := (*object.KernelHeader)(a.file.Sections[h.section-1].Data[h.here:])
	header.Set(h.field, uint64(a.Within(v, h.at, -high/2-1, high)))
}
