// Package kernarg lays out the arguments of a kernel for any of AMD's GPUs, and describes them to a runtime.
package kernarg

import (
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
)

// LayOut appends the offset of each parameter, and returns the end of the last too.
func LayOut(offsets []int, s *ir.Signature) (_ []int, end int) {
	for i := range s.Params {
		start := arith.RoundUp(end, s.Params[i].Align)
		offsets, end = append(offsets, start), start+s.Params[i].Size
	}
	return offsets, end
}

// Describe fills in what a kernel's metadata says of its explicit arguments and of the block that it needs.
func Describe(k *object.Kernel, info *ir.Function) {
	const word = 4
	offsets, end := LayOut(nil, &info.Signature)
	k.KernargSize, k.KernargAlign, k.Args = uint32(arith.RoundUp(end, word)), word, make([]object.Arg, len(offsets))
	for i, offset := range offsets {
		k.Args[i], k.KernargAlign = describe(&info.Params[i], offset), max(k.KernargAlign, uint32(info.Params[i].Align))
	}
	if block := info.RequiredBlock; block != [3]int{} {
		for _, extent := range block {
			k.RequiredWorkgroupSize = append(k.RequiredWorkgroupSize, uint32(max(extent, 1)))
		}
	}
}

var spaceNames = [ir.NumSpaces]string{ir.Generic: "generic", ir.Global: "global", ir.Shared: "local", ir.Constant: "constant"}

func describe(param *ir.Param, offset int) object.Arg {
	arg := object.Arg{Kind: object.ArgValue, Offset: uint32(offset), Size: uint32(param.Size)}
	if param.Attrs&(ir.Aggregate|ir.ByValue) != 0 || !param.Type().IsPointer() {
		return arg
	}
	switch space := param.Type().Space(); {
	case space == ir.Shared:
		arg.Kind, arg.AddressSpace, arg.PointeeAlign = object.ArgShared, spaceNames[space], uint32(max(param.PointeeAlign, 1))
	case spaceNames[space] != "":
		arg.Kind, arg.AddressSpace = object.ArgBuffer, spaceNames[space]
	}
	return arg
}

// MaxThreads returns how many threads a block of the kernel can have, on a chip that allows limit.
func MaxThreads(info *ir.Function, limit int) int {
	for _, block := range [...][3]int{info.RequiredBlock, info.MaxBlock, {info.MaxThreads, 1, 1}} {
		if product := block[0] * block[1] * block[2]; product != 0 {
			limit = min(limit, product)
		}
	}
	return limit
}
