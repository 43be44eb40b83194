package emit

// This file tells the hardware how to start a kernel, and the runtime how to launch it.

import (
	"debug/elf"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/asm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A kernel is what its descriptor and its metadata are made from.
type kernel struct {
	*Report
	t        chip.Target
	function *Function
	info     *ir.Function
	isOldest bool         // the code object has object.OldestVersion
	vgprs    int          // with the AGPRs, if the two share a file
	services mir.Services // that it or its callees use
	metadata object.Kernel
}

func (l *linker) kernel(id ir.SymbolID, report *Report, u usage) {
	t := l.t
	k := kernel{Report: report, t: t, function: &l.functions[id], info: l.module.Symbols[id].Func}
	k.isOldest = l.file.Version == object.OldestVersion
	k.services = u.services
	k.SGPRs += int(asm.ExtraSGPRs(t, u.vcc, k.function.inputs.Has(mir.ScratchWaveOffset), t.XNACK.MayBeOn()))
	k.vgprs = chip.VectorRegisters(t, k.VGPRs, k.AGPRs)
	if most := mostScratch(t); k.Scratch > most {
		l.failf(id, "%s needs %d bytes of stack for each thread, and %s allows %d", k.Name, k.Scratch, t.Name, most)
	}
	k.Occupancy, k.Limit = chip.Occupancy(t, k.VGPRs, k.AGPRs, k.SGPRs, k.LDS, k.function.maxThreads)
	k.describe(l.options.Mesa)
	if l.options.Mesa {
		header := k.header()
		l.configure(&header, report)
		l.text.Data = append(l.text.Data, header[:]...)
		l.symbols[id].Type = object.TypeKernel
	} else {
		descriptor, section := k.descriptor(), l.constants()
		symbol, entry := l.export(id, k.metadata.Symbol), object.EntryOffset.Byte()
		define(symbol, section, len(descriptor), len(descriptor), descriptor[:])
		relocate(section, int(symbol.Value)+entry, object.Rel64, l.symbols[id], int64(entry))
	}
	l.metadata.Kernels = scratch.Append(l.metadata.Kernels, k.metadata)
}

// scratchRing returns the unit of a wave's scratch memory, and the bits that count them.
func scratchRing(t chip.Target) (unit, width int) {
	switch t.Generation {
	case chip.GFX12:
		return 256, 18
	case chip.GFX11:
		return 256, 15
	}
	return 1024, 13
}

func mostScratch(t chip.Target) int {
	unit, width := scratchRing(t)
	return (1<<width - 1) * unit / int(t.Wave)
}

func enable(s asm.Fields, field object.Field, on bool) {
	if on {
		s.Set(field, 1)
	}
}

var inputFields = [...]object.Field{
	mir.PrivateSegmentBuffer: object.UserPrivateSegmentBuffer, mir.DispatchPointer: object.UserDispatchPointer,
	mir.ArgumentPointer: object.UserKernargPointer, mir.FlatScratchInit: object.UserFlatScratchInit,
	mir.BlockX: object.WorkgroupIDX, mir.BlockY: object.WorkgroupIDY, mir.BlockZ: object.WorkgroupIDZ,
	mir.ScratchWaveOffset: object.PrivateSegment,
}

// setUp fills the fields that a descriptor and a header share.
func (k *kernel) setUp(s asm.Fields) {
	t, inputs := k.t, k.function.inputs
	asm.SetVGPRs(t, s, int64(k.vgprs))
	asm.SetSGPRs(t, s, int64(k.SGPRs))
	s.Set(object.Denormals64, object.KeepDenormals)
	if k.info.Attrs&ir.FlushF32 == 0 {
		s.Set(object.Denormals32, object.KeepDenormals)
	}
	for _, field := range [...]object.Field{object.DX10Clamp, object.IEEEMode} {
		enable(s, field, t.Generation < chip.GFX12)
	}
	for _, field := range [...]object.Field{object.WGPMode, object.MemoryOrdered, object.FwdProgress} {
		enable(s, field, t.Generation >= chip.GFX10)
	}
	for input, field := range inputFields {
		enable(s, field, inputs.Has(mir.Input(input)))
	}
	enable(s, object.PrivateSegment, k.Scratch > 0)
	enable(s, object.Wave32, t.Wave == 32)
	s.Set(object.UserSGPRCount, uint64(inputs.UserSGPRs(t)))
	s.Set(object.WorkitemID, uint64(lastAxis(inputs)))
}

func (k *kernel) descriptor() (d object.Descriptor) {
	k.setUp(&d)
	d.Set(object.GroupSegmentSize, uint64(k.LDS))
	d.Set(object.PrivateSegmentSize, uint64(k.Scratch))
	d.Set(object.KernargSize, uint64(k.metadata.KernargSize))
	enable(&d, object.DynamicStack, k.metadata.DynamicStack)
	prefetch := func(field object.Field) {
		d.Set(field, min(uint64(arith.CeilDiv(k.CodeSize, codeLine)), field.Max()))
	}
	switch {
	case k.t.Has(chip.UnifiedRegisters):
		asm.SetAccumOffset(&d, int64(k.VGPRs))
	case k.t.Generation == chip.GFX11:
		prefetch(object.PrefetchSizeGFX11)
	case k.t.Generation == chip.GFX12:
		prefetch(object.PrefetchSizeGFX12)
	}
	return d
}

func (k *kernel) header() object.KernelHeader {
	const elementOf4Bytes = 1
	h := asm.NewHeader(k.t)
	k.setUp(&h)
	h.Set(object.LDSGranules, uint64(arith.CeilDiv(k.LDS, ldsGranule(k.t))))
	h.Set(object.HeaderPrivateElement, elementOf4Bytes)
	h.Set(object.HeaderPointers64, 1)
	enable(&h, object.HeaderDynamicStack, k.DynamicStack)
	enable(&h, object.HeaderXNACK, k.t.XNACK.MayBeOn())
	h.Set(object.HeaderPrivateSize, uint64(k.Scratch))
	h.Set(object.HeaderGroupSize, uint64(k.LDS))
	h.Set(object.HeaderKernargSize, uint64(k.metadata.KernargSize))
	h.Set(object.HeaderKernargAlign, max(h.Get(object.HeaderKernargAlign), uint64(bits.TrailingZeros32(k.metadata.KernargAlign))))
	h.Set(object.HeaderSGPRCount, uint64(k.SGPRs))
	h.Set(object.HeaderVGPRCount, uint64(k.vgprs))
	return h
}

// ldsGranule returns the unit in which a block is given its LDS.
func ldsGranule(t chip.Target) int {
	const units = 128
	return t.LDS / units
}

// configure lists the register values that Mesa's driver sets for a function.
func (l *linker) configure(h *object.KernelHeader, r *Report) {
	const waveSizeShift = 12
	unit, _ := scratchRing(l.t)
	section := l.section(object.ConfigSection, elf.SHT_PROGBITS, 0)
	section.Data = object.AppendConfig(section.Data,
		object.Setting{Register: object.ConfigResources1, Value: uint32(h.Get(object.Resources1))},
		object.Setting{Register: object.ConfigResources2, Value: uint32(h.Get(object.Resources2))},
		object.Setting{Register: object.ConfigScratchRing, Value: uint32(arith.CeilDiv(r.Scratch*int(l.t.Wave), unit)) << waveSizeShift},
		object.Setting{Register: object.ConfigSpilledSGPRs, Value: uint32(r.SpilledSGPRs)},
		object.Setting{Register: object.ConfigSpilledVGPRs, Value: uint32(r.SpilledVGPRs)})
}
