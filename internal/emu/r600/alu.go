package r600

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// aluState is what lasts for one ALU clause, and room to work in.
type aluState struct {
	predicate mask
	passed    mask // the lanes that are active after the clause
	address   vector
	sources   [4][3]vector // by slot: a reduction needs those of four at once
}

func (w *wave) aluClause(s *step) {
	if !w.inClause {
		w.beginClause(s)
	}
	for ; w.active != 0 && w.position < len(s.bundles); w.position++ {
		b := &s.bundles[w.position]
		w.runBundle(b)
		if b.synchronizes && w.arrive() {
			w.position++
			return
		}
	}
	failed := w.active &^ w.alu.passed
	w.inClause, w.active = false, w.alu.passed
	switch s.Op {
	case isa.ClausePopAfter:
		w.pop(1)
	case isa.ClausePop2After:
		w.pop(2)
	case isa.ClauseElseAfter:
		w.invert()
	case isa.ClauseBreak:
		w.innermostLoop()
		w.broken |= failed
	case isa.ClauseContinue:
		w.innermostLoop()
		w.continued |= failed
	}
}

func (w *wave) beginClause(s *step) {
	if s.Op == isa.ClausePushBefore {
		w.push(false)
		// llc and Mesa agree on Cayman's bug, but not on where the other strikes.
		if w.chip.PushBeforeFails(w.depth) && (w.strict() || w.chip.Has(isa.NestedPushBug)) {
			w.fail(0, "it is not reliable on %s with %d loops and %d pushes", w.chip.Name, w.depth.Loops, w.depth.Pushes)
		}
	}
	w.inClause, w.position, w.alu.passed = true, 0, w.active
}

// arrive comes to the barrier, and reports whether the wave must wait there.
func (w *wave) arrive() bool {
	if w.block == nil {
		w.fail(0, "a %s has no group to wait for", w.Stage)
	}
	if w.monitor != nil {
		w.monitor.Reach(w.number, w.site(), w.active)
	}
	w.waiting = true
	if err := w.block.Arrive(w.number, emu.Arrival{Wait: true}); err != nil {
		w.fail(0, "%v", err)
	}
	return w.waiting
}

// runBundle computes every result, and only then changes registers and the rest.
func (w *wave) runBundle(b *bundle) {
	var lanes [isa.NumSlots]mask
	for i := len(b.instructions) - 1; i >= 0; i-- { // backwards, since a slot can add the next one's result
		in := &b.instructions[i]
		lanes[i] = w.predicated(in.Predicate)
		if !b.reduces || in.slot == isa.Trans {
			w.compute(in, lanes[i])
		}
	}
	if b.reduces {
		w.reduce(b.instructions[:4], lanes[0])
	}
	for i := range b.instructions {
		w.commit(&b.instructions[i], lanes[i])
	}
}

func (w *wave) predicated(p isa.Predicate) mask {
	switch p {
	case isa.IfTrue:
		return w.active & w.alu.predicate
	case isa.IfFalse:
		return w.active &^ w.alu.predicate
	}
	return w.active
}

// sources holds an instruction's operands. Those that it lacks are there too, and mean nothing.
type sources [3]*vector

func (v *vector) fill(bits uint32) *vector {
	for i := 0; i < maxLanes; i += 4 {
		v[i], v[i+1], v[i+2], v[i+3] = bits, bits, bits, bits
	}
	return v
}

func (w *wave) operands(in *instruction, lanes mask, values *sources) {
	room := &w.alu.sources[in.slot%4]
	values[0], values[1], values[2] = &room[0], &room[1], &room[2]
	for i := range in.operands {
		o := &in.operands[i]
		switch o.kind {
		case constant:
			values[i] = o.constant
			continue
		case inFile:
			values[i] = &w.file[o.place]
		default:
			w.resolve(in, in.Src[i], &room[i], lanes)
		}
		if s := &in.Src[i]; s.Neg || s.Abs {
			cleared, flipped := signChanges(s)
			for lane, bits := range values[i][:bits.Len64(lanes)] {
				room[i][lane] = bits&^cleared ^ flipped
			}
			values[i] = &room[i]
		}
	}
}

// signChanges returns the bits that a source's modifiers clear, and those that they then flip.
func signChanges(s *isa.Source) (cleared, flipped uint32) {
	return pick[uint32](s.Abs, signBit, 0), pick[uint32](s.Neg, signBit, 0)
}

// resolve reads an operand whose place was not known when it was decoded.
func (w *wave) resolve(in *instruction, s isa.Source, into *vector, lanes mask) {
	switch lock, index, isCached := s.Sel.KCache(); {
	case lanes == 0:
	case s.Sel.IsParam():
		into.fill(w.param(in, s))
	case isSpecial(s.Sel):
		into.fill(w.special(s.Sel))
	case !s.Rel:
		into.fill(w.cached(0, lock, index, s.Chan))
	case isCached:
		for lane := range lanesOf(lanes) {
			into[lane] = w.cached(lane, lock, index+int(int32(w.alu.address[lane])), s.Chan)
		}
	default:
		for lane := range lanesOf(lanes) {
			into[lane] = w.relative(lane, s.Sel, s.Chan)[lane]
		}
	}
}

func (w *wave) relative(lane int, base isa.Sel, channel isa.Chan) *vector {
	number := int(base) + int(int32(w.alu.address[lane]))
	if number < 0 || number >= w.GPRs {
		w.fail(lane, "register R%d is beyond the %d registers that are declared", number, w.GPRs)
	}
	return w.gpr(uint8(number), channel)
}

func (w *wave) cached(lane, lockNumber, index int, channel isa.Chan) uint32 {
	lock := &w.steps[w.pc].locks[lockNumber]
	if index < 0 || index >= int(lock.Lines)*isa.KCacheLine {
		w.fail(lane, "the clause has not locked KC%d[%d]", lockNumber, index)
	}
	number := w.indexed(lock.Buffer, lock.index)
	if number >= isa.NumConstantBuffers || w.constants[number] == nil {
		w.fail(lane, "constant buffer %d is not bound", number)
	}
	address := (int(lock.Line)*isa.KCacheLine+index)*constantSize + int(channel)*wordSize
	return *(*uint32)(w.locate(lane, w.constants[number], uint64(address), wordSize, wordSize))
}

// indexed adds an index register to the number of a resource.
func (w *wave) indexed(number uint8, mode isa.IndexMode) uint32 {
	if mode > isa.Index1 {
		w.fail(0, "there is no index mode %d", mode)
	}
	return uint32(number) + w.index[mode]
}

// The place of every group in the chip. They are not zero, so that code which forgets them shows.
const (
	engineID    = 1
	simdID      = 2
	firstWaveID = 3
)

func isSpecial(s isa.Sel) bool {
	return isa.MaskHigh <= s && s <= isa.EngineID || s == isa.WaveInGroup || s == isa.WavesInGroup
}

func (w *wave) special(s isa.Sel) uint32 {
	const first = isa.MaskHigh
	return [...]uint32{
		isa.MaskHigh - first: uint32(w.active >> 32), isa.MaskLow - first: uint32(w.active),
		isa.WaveID - first: uint32(firstWaveID + w.number), isa.SIMDID - first: simdID, isa.EngineID - first: engineID,
		isa.WaveInGroup - first: uint32(w.number), isa.WavesInGroup - first: uint32(len(w.waves)),
	}[s-first]
}

// compute sets an instruction's result, in the given lanes and perhaps in others.
func (w *wave) compute(in *instruction, lanes mask) {
	if lanes == 0 {
		return
	}
	const callCost = 4 // in turns of an operation's own loop
	var values sources
	w.operands(in, lanes, &values)
	a, b, c, result := values[0], values[1], values[2], &w.file[in.result]
	switch meaning, span := in.meaning, bits.Len64(lanes); {
	case in.loop != nil && span <= callCost*bits.OnesCount64(lanes):
		in.loop(result[:span], a, b, c)
	case meaning != nil:
		for lane := range lanesOf(lanes) {
			result[lane] = meaning(a[lane], b[lane], c[lane])
		}
	case in.Op.Format() == isa.FormatLDS:
		w.accessLDS(in, lanes, &values)
	case in.Op == isa.CountLanesHigh:
		for lane := range lanesOf(lanes) {
			result[lane] = uint32(bits.OnesCount64(mask(a[lane]) << 32 & (1<<lane - 1)))
		}
	case in.Op == isa.CountLanesLow:
		for lane := range lanesOf(lanes) {
			result[lane] = uint32(bits.OnesCount64(mask(a[lane])&(1<<lane-1))) + w.file[in.result+1][lane]
		}
	}
}

func (w *wave) commit(in *instruction, lanes mask) {
	result := &w.file[in.result]
	switch {
	case in.Op.Is(isa.SetsPredicate | isa.Kills):
		w.decide(in, lanes)
	case in.Op.Is(isa.NoResult):
		w.setAddress(in, lanes)
	case in.Clamp || in.Scale != isa.Unscaled:
		for lane := range lanesOf(lanes) {
			result[lane] = scaleAndClamp(result[lane], in.Scale, in.Clamp)
		}
	}
	for lane := range lanesOf(w.active &^ lanes) {
		result[lane] = junk
	}
	switch {
	case !in.writes:
	case in.Rel:
		for lane := range lanesOf(lanes) {
			w.relative(lane, in.Dst, in.Chan)[lane] = result[lane]
		}
	default:
		copyLanes(w.gpr(uint8(in.Dst), in.Chan), result, lanes)
	}
}

func copyLanes(dst, src *vector, lanes mask) {
	if lanes&(lanes+1) == 0 {
		copy(dst[:bits.Len64(lanes)], src[:])
		return
	}
	for lane := range lanesOf(lanes) {
		dst[lane] = src[lane]
	}
}

// decide acts on a comparison, whose result it replaces: a predicate is 0.0 where it holds, and otherwise 1.0.
func (w *wave) decide(in *instruction, lanes mask) {
	var holds mask
	result := &w.file[in.result]
	for lane := range lanesOf(lanes) {
		holds |= mask(result[lane]&1) << lane
		result[lane] = oneBits &^ result[lane]
	}
	if in.Op.Is(isa.Kills) {
		w.killed |= holds
	}
	if in.UpdatePredicate {
		w.alu.predicate = w.alu.predicate&^lanes | holds
	}
	if in.UpdateMask {
		w.alu.passed = w.alu.passed&^lanes | holds
	}
}

func (w *wave) setAddress(in *instruction, lanes mask) {
	switch result := &w.file[in.result]; {
	case in.Op == isa.SetIndex0:
		w.setIndex(isa.Index0, &w.alu.address, lanes)
	case in.Op == isa.SetIndex1:
		w.setIndex(isa.Index1, &w.alu.address, lanes)
	case in.Op == isa.MovAddress && w.setsIndexDirectly(in):
		w.setIndex(isa.Index0+isa.IndexMode(in.Dst-isa.ToIndex0), result, lanes)
	case in.Op == isa.MovAddress:
		copyLanes(&w.alu.address, result, lanes)
	}
}

// setIndex sets a register that the whole wave shares, from the first of the lanes.
func (w *wave) setIndex(mode isa.IndexMode, from *vector, lanes mask) {
	if lanes != 0 {
		w.index[mode] = from[firstLane(lanes)]
	}
}
