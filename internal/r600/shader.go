package r600

// What only shaders have: inputs in registers, textures, reductions over four channels, and exports.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// enterShader gives each parameter a GPR, which the hardware has filled by fetching or interpolating.
func (s *selector) enterShader() {
	f, parts := s.f, s.f.Params
	if len(f.Info().Result.Parts) > 0 {
		s.failf("a shader must export its results, and return none")
	}
	for _, param := range f.Info().Params {
		isWord := func(part ir.Part) bool { return part.Type.Bits() == wordBits && !part.Type.IsPointer() }
		given := s.input()
		for i, part := range param.Parts {
			if i >= channels || !isWord(part) {
				s.failf("a shader's parameter must be up to four numbers of 32 bits")
			}
			s.values[parts[i]].low = given[i].value()
		}
		parts = parts[len(param.Parts):]
	}
}

// swizzled gathers four lanes in one GPR. A swizzle supplies 0 and 1 itself, and can repeat a channel. A lane
// keeps the channel that it has if it can, so that its copy may go.
func (s *selector) swizzled(lanes []value, unneeded isa.Chan) (regs group, swizzle isa.Swizzle) {
	members := payload{undefined, undefined, undefined, undefined}
	for _, keepsChannel := range [...]bool{true, false} {
		for i, v := range lanes {
			channel := slices.Index(members[:], v)
			switch own := s.registers[v.reg()].channel; {
			case v.isUndef():
				swizzle[i] = unneeded
			case v.is(0):
				swizzle[i] = isa.Chan0
			case v.isFloatOne():
				swizzle[i] = isa.Chan1
			case channel >= 0:
				swizzle[i] = isa.Chan(channel)
			case !keepsChannel:
				swizzle[i] = isa.Chan(slices.Index(members[:], undefined))
				members[swizzle[i]] = v
			case v.reg() != noReg && own != anyChannel && members[own].isUndef():
				swizzle[i], members[own] = own, v
			}
		}
	}
	gathered := s.grouped(members[:]...)
	for i, channel := range swizzle {
		if channel <= isa.W {
			regs[i] = gathered[channel]
		}
	}
	return regs, swizzle
}

// texture takes the coordinates, three offsets, the resource, the sampler, and which coordinates are normalized.
func (s *selector) texture(row *intrinsic, args []value) payload {
	const leastOffset, mostOffset, lastResource, lastSampler = -16, 15, 255, 31
	f, rest := isa.Fetch{Op: row.op, DstSwizzle: isa.XYZW}, args[channels:]
	for i := range f.Offsets {
		f.Offsets[i] = int8(s.immediate(row, rest[i], leastOffset, mostOffset))
	}
	rest = rest[len(f.Offsets):]
	f.Resource, f.Sampler = uint8(s.immediate(row, rest[0], 0, lastResource)), uint8(s.immediate(row, rest[1], 0, lastSampler))
	for i := range f.Normalized {
		f.Normalized[i] = s.immediate(row, rest[2+i], 0, 1) == 1
	}
	var source group
	source, f.SrcSwizzle = s.swizzled(args[:channels], isa.Chan0)
	return s.fetchInto(f, source, channels)
}

// reduction issues an operation in all four vector slots, of which the first count write their results.
func (s *selector) reduction(op isa.Op, x, y payload, count int) (results payload) {
	var sources [channels][2]value
	for slot := range sources {
		sources[slot] = [...]value{x[slot], y[slot]}
		s.suit(op, sources[slot][:]) // so that nothing comes between the four
	}
	for slot := range sources {
		in := s.effect(op, sources[slot][:]...)
		if slot < count {
			in.writes[0] = s.newReg(isa.Chan(slot))
			results[slot] = in.writes[0].value()
		}
		if slot > 0 {
			in.traits = inSameBundle
		}
	}
	return results
}

// inOwnChannels moves each lane of a vector to its channel, so that the reads of two vectors cannot run out of
// ports. Numbers and constants stay as they are if the vector may have them, and their constant is one.
func (s *selector) inOwnChannels(lanes []value, hasConstants bool) (moved payload) {
	first := slices.IndexFunc(lanes, func(v value) bool { return v.kind == cachedKind })
	for i, v := range lanes {
		_, isInline := isa.Inline(v.bits)
		if v.isNumber() && (isInline || hasConstants) || hasConstants && v.kind == cachedKind && v.bits == lanes[first].bits {
			moved[i] = v
			continue
		}
		v = s.signable(v)
		r := s.newReg(isa.Chan(i))
		moved[i] = r.value().with(v.marks & signMarks)
		s.copy(r, v.without(signMarks))
	}
	return moved
}

func (s *selector) dot(row *intrinsic, args []value) payload {
	x, y := args[:channels], args[channels:]
	if !slices.ContainsFunc(y, func(v value) bool { return v.reg() == noReg }) {
		x, y = y, x
	}
	return s.reduction(row.op, s.inOwnChannels(x, false), s.inOwnChannels(y, true), 1)
}

func (s *selector) cube(row *intrinsic, args []value) payload {
	d := s.inOwnChannels(args[:isa.W], false)
	x, y, z := d[isa.X], d[isa.Y], d[isa.Z]
	return s.reduction(row.op, payload{z, z, x, y}, payload{y, x, z, z}, channels)
}

// kill discards the pixel if its operand is negative.
func (s *selector) kill(row *intrinsic, args []value) payload {
	if !s.f.Has(ir.PixelShader) {
		s.failf("only a pixel shader can kill")
	}
	s.kills = true
	s.effect(row.op, constant(0), args[0])
	return payload{}
}

// An export is the latest of its type.
type export struct {
	transfer int
	pos      ir.Pos
	isMade   bool
	isNested bool
}

// export takes four lanes, the target and its type.
func (s *selector) export(row *intrinsic, args []value) payload {
	const lastTarget = 63
	s.needKernel(row, false)
	cf := isa.CF{Op: row.op, Type: uint8(s.immediate(row, args[channels+1], isa.ExportPixel, isa.ExportParam))}
	cf.Array = isa.Array{Base: uint16(s.immediate(row, args[channels], 0, lastTarget)), ElementSize: channels - 1}
	var data group
	data, cf.Swizzle = s.swizzled(args[:channels], isa.ChanNone)
	s.exports[cf.Type] = export{len(s.transfers), s.pos, true, s.depth > 0}
	s.addTransfer(transfer{write: cf}, data, noReg, group{})
	return payload{}
}

// finishExports marks the last export of each type, which the hardware waits for.
func (s *selector) finishExports() {
	for _, last := range s.exports {
		if last.isNested {
			s.f.Failf(last.pos, "the last export of each type must not depend on a condition")
		}
		if last.isMade {
			s.transfers[last.transfer].write.Op = isa.ExportDone
		}
	}
}
