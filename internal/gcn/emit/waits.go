package emit

// This file inserts the waits for memory. It needs real instructions, and the requests that await
// leaves among them. Afterwards no register is used while an access may still write it, nor changed
// while one may still read it.
//
// A counter says how many accesses are outstanding. Where they end in order, an access is over once
// the count is down to the number that were issued after it, its age; otherwise only zero shows
// anything. The ages are found by forward dataflow, taking the least where paths meet.
//
// What is loaded before a loop is awaited before it: inside, that wait would also hold up each round
// for the accesses of the one before. A function waits for its caller's accesses as it begins and for
// its own as it returns, stores that have a counter to themselves aside.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// A counter is a kind of access that is counted. Before RDNA 4 the LDS and scalar memory share lgkmcnt.
type counter uint8

const (
	loadCounter  counter = iota // vector memory; before RDNA, stores too
	storeCounter                // from RDNA on
	ldsCounter
	scalarCounter
	dataCounter   // Southern Islands reads the data of a store after issuing it
	sampleCounter // from RDNA 4 on
	numCounters
)

// A counterSet has a bit for each counter.
type counterSet uint64

const (
	allCounters  counterSet = 1<<numCounters - 1
	allButStores            = allCounters &^ (1 << storeCounter)
)

// The words of a state's flags, which are counterSets.
const (
	outstanding = iota // counters that may not be zero
	hasFlat            // those that may count a flat access, which before RDNA ends in no order
)

// A pendingAccess is one that may still be using some registers.
type pendingAccess struct {
	regs    isa.Operand
	counter counter
	age     uint8
	// isSample says that it may write its result after a later load has.
	isSample bool
}

func (a pendingAccess) join(other pendingAccess) (pendingAccess, bool) {
	a.age, a.isSample = min(a.age, other.age), a.isSample || other.isSample
	return a, a.regs == other.regs && a.counter == other.counter
}

// sharedMemory stands among the registers for what a copy to the LDS writes. Any access there waits for that.
var sharedMemory = isa.Operand{Reg: isa.A0 + isa.NumVGPRs, Size: 1}

// numPlaces exceeds the number of that, and of every register.
const numPlaces = 1024

// counts says how many accesses of each kind a wait leaves outstanding.
type counts [numCounters]uint8

const unlimited = math.MaxUint8

func noWait() counts { return counts{unlimited, unlimited, unlimited, unlimited, unlimited, unlimited} }

type waitPass struct {
	flow[pendingAccess]
	*Emitter
	need   counts // before the next instruction
	oldest counts // the largest that can be asked for
	// mayBePending marks at least the registers of the dangers, which saves searching those for most operands.
	mayBePending [numPlaces]bool
}

func (e *Emitter) insertWaits() {
	w := &e.waits
	w.Emitter, w.need, w.dangers, w.flags = e, noWait(), w.dangers[:0], flags{}
	most := isa.NoWait(e.t.Generation)
	w.oldest = counts{loadCounter: most.VM - 1, ldsCounter: most.LGKM - 1, dataCounter: most.Exp - 1, sampleCounter: most.VM - 1}
	clear(w.mayBePending[:])
	if !e.f.IsKernel() {
		w.flags[outstanding] = uint64(allCounters)
	}
	w.solve(e, w.rewrite)
}

func (w *waitPass) rewrite(index int, settle bool) {
	b := &w.blocks[index]
	entersLoop := b.falls && w.blocks[index+1].isLoop || int(b.target) > index && w.blocks[b.target].isLoop
	w.markAll(true)
	for _, id := range b.insts {
		in := w.inst(id)
		if w.isUnconcerned(in) {
			w.keep(id)
			continue
		}
		switch {
		case in.Kind == mir.Fence:
			if w.requireZero(counterSet(in.Imm)); counterSet(in.Imm).has(ldsCounter) {
				w.requireOperand(&in.Inst, sharedMemory, false)
			}
			continue
		case in.Kind == mir.Machine && w.absorb(&in.Inst):
			continue
		case in.Kind == mir.Branch && (settle || entersLoop):
			w.requireAll()
		case len(w.dangers) > 0 && !isSealed(in):
			w.requireOperands(&in.Inst)
		}
		if w.need != noWait() {
			w.wait(in.Glued)
			in = w.inst(id)
		}
		if in.Op == isa.SEndpgm && in.Kind != mir.Assembly && w.gainsByFreeingVGPRs() {
			w.freeVGPRs()
			in = w.inst(id)
		}
		w.keep(id)
		w.issue(in)
	}
	if entersLoop && b.end == isa.NoOp {
		w.requireAll()
	}
	if w.need != noWait() {
		w.wait(false)
	}
	w.markAll(false)
}

// isUnconcerned reports whether an instruction is arithmetic that needs no wait, as most are.
func (w *waitPass) isUnconcerned(in *mir.Inst) bool {
	row := in.Op.Row()
	if in.Kind != mir.Machine || row.Latency >= isa.LatencyMatrix || !in.Args[isa.Dst].Present() || row.Counters != 0 ||
		row.Has(isa.Indexed|isa.Call) || w.need != noWait() {
		return false
	}
	if len(w.dangers) == 0 {
		return true
	}
	for _, arg := range &in.Args {
		if arg.Present() && w.isMarked(arg) {
			return false
		}
	}
	return row.Reads&isa.StateVCC == 0 || !w.isMarked(isa.Operand{Reg: isa.VCC, Size: w.t.MaskSize()})
}

func (w *waitPass) mark(regs isa.Operand, isPending bool) {
	for i := range isa.Reg(regs.Size) {
		w.mayBePending[(regs.Reg+i)%numPlaces] = isPending
	}
}

func (w *waitPass) markAll(isPending bool) {
	for _, a := range w.dangers {
		w.mark(a.regs, isPending)
	}
}

func (w *waitPass) isMarked(regs isa.Operand) bool {
	for i := range isa.Reg(regs.Size) {
		if w.mayBePending[(regs.Reg+i)%numPlaces] {
			return true
		}
	}
	return false
}

// gainsByFreeingVGPRs reports whether a kernel that ends here would keep another wave from its registers
// until its stores are done. A store to scratch memory needs the wave to stay whole.
func (w *waitPass) gainsByFreeingVGPRs() bool {
	return w.t.Generation >= chip.GFX11 && counterSet(w.flags[outstanding]).has(storeCounter) &&
		w.f.IsKernel() && !w.usesScratch() && w.f.VGPRs > chip.VectorBudget(w.t, w.t.WavesPerSIMD)
}

func (w *waitPass) freeVGPRs() {
	const deallocateVGPRs = 3
	w.add(isa.Inst{Op: isa.SNop}) // the chip needs one before this message
	w.add(withImm(isa.SSendmsg, deallocateVGPRs))
}

// countersOf returns the counters that an instruction raises.
func (e *Emitter) countersOf(in *isa.Inst) (set counterSet) {
	kinds := in.Counters()
	switch {
	case kinds&isa.CounterStore != 0 && e.t.Has(chip.StoreCounter):
		set |= 1 << storeCounter
	case kinds&isa.CounterSample != 0 && e.t.Has(chip.SplitCounters):
		set |= 1 << sampleCounter
	case kinds&(isa.CounterLoad|isa.CounterStore|isa.CounterSample) != 0, in.Op == isa.BufferWbl2:
		set |= 1 << loadCounter
	}
	if kinds&isa.CounterDS != 0 {
		set |= 1 << ldsCounter
	}
	if kinds&isa.CounterKM != 0 {
		set |= 1 << scalarCounter
	}
	if e.t.Generation == chip.GFX6 && kinds&(isa.CounterLoad|isa.CounterStore) != 0 && in.Args[isa.Data].Present() {
		set |= 1 << dataCounter
	}
	return set
}

func (s counterSet) has(c counter) bool { return s>>c&1 != 0 }

func (w *waitPass) requireZero(set counterSet) {
	for c := range numCounters {
		if set.has(c) && counterSet(w.flags[outstanding]).has(c) {
			w.need[c] = 0
		}
	}
}

// absorb makes a wait that the program asks for part of the next, and reports whether the instruction was one.
func (w *waitPass) absorb(in *isa.Inst) bool {
	if in.Op < isa.SWaitcnt || in.Op > isa.SWaitKmcnt {
		return false
	}
	atMost := func(c counter, count, none uint8) {
		if count < none && counterSet(w.flags[outstanding]).has(c) {
			w.need[c] = min(w.need[c], count)
		}
	}
	none := isa.NoWait(w.t.Generation)
	if in.Op == isa.SWaitcnt && !w.t.Has(chip.SplitCounters) {
		asked := isa.SplitWaitcnt(w.t.Generation, in.Imm)
		atMost(loadCounter, asked.VM, none.VM)
		atMost(dataCounter, asked.Exp, none.Exp)
		atMost(ldsCounter, asked.LGKM, none.LGKM)
		atMost(scalarCounter, asked.LGKM, none.LGKM)
		return true
	}
	for c, ops := range splitWaits {
		if ops.alone == in.Op && in.Imm < int32(none.VM) {
			atMost(counter(c), uint8(in.Imm), none.VM)
			return true
		}
	}
	return false
}

func (w *waitPass) requireAll() {
	for _, a := range w.dangers {
		w.require(a)
	}
}

func (w *waitPass) require(a pendingAccess) {
	if !w.endsInOrder(a.counter) {
		a.age = 0
	}
	w.need[a.counter] = min(w.need[a.counter], a.age)
}

func (w *waitPass) endsInOrder(c counter) bool {
	switch {
	case c == scalarCounter || w.flags[hasFlat] != 0:
		return false
	case c == ldsCounter && !w.t.Has(chip.SplitCounters):
		return !counterSet(w.flags[outstanding]).has(scalarCounter)
	}
	return true
}

func (w *waitPass) requireOperands(in *isa.Inst) {
	row := in.Op.Row()
	if row.Has(isa.Indexed) || row.Imm == isa.ImmIndexMode { // it can reach any register
		w.requireAll()
		return
	}
	if row.Counters&isa.CounterDS != 0 && row.Has(isa.Load|isa.Store|isa.Atomic) {
		w.requireOperand(in, sharedMemory, false)
	}
	for slot := range isa.NumSlots {
		if arg := in.Args[slot]; w.isMarked(arg) && !arg.Reg.IsConstant() {
			w.requireOperand(in, arg, slot < isa.Src0 || slot == isa.Src0 && row.Has(isa.WritesSrc0))
		}
	}
	if row.Reads&isa.StateVCC != 0 && row.Operands[isa.Src2].Class != isa.ClassMask {
		w.requireOperand(in, isa.Operand{Reg: isa.VCC, Size: w.t.MaskSize()}, false)
	}
}

func (w *waitPass) requireOperand(in *isa.Inst, arg isa.Operand, isWritten bool) {
	first, end := arg.Reg, arg.Reg+isa.Reg(arg.Size)
	for _, a := range w.dangers {
		switch {
		case a.regs.Reg >= end || a.regs.Reg+isa.Reg(a.regs.Size) <= first:
		case a.counter == dataCounter && !isWritten:
		case a.counter == loadCounter && isWritten && !a.isSample && w.loadsInOrder(in):
		default:
			w.require(a)
		}
	}
}

// loadsInOrder reports whether an instruction is a load that writes its result after all earlier ones have.
func (w *waitPass) loadsInOrder(in *isa.Inst) bool {
	format := in.Op.Format(w.t.Set)
	return format.VectorMemory() && format != isa.Flat && !in.Op.Row().Has(isa.Sampled|isa.ReadsDst|isa.WritesSrc0) &&
		w.t.Generation < chip.GFX12 && w.flags[hasFlat] == 0
}

// wait adds the instructions for what is needed, and forgets the accesses that they show to be over.
func (w *waitPass) wait(glued bool) {
	need, first := w.need, len(w.out)
	if w.t.Has(chip.SplitCounters) {
		w.addSplitWaits(need)
	} else {
		need[ldsCounter] = min(need[ldsCounter], need[scalarCounter])
		need[scalarCounter] = need[ldsCounter]
		w.addJointWaits(need)
	}
	for _, id := range w.out[first:] {
		w.inst(id).Glued = glued
	}
	kept := w.dangers[:0]
	for _, a := range w.dangers {
		if count := need[a.counter]; count > a.age || count != 0 && !w.endsInOrder(a.counter) {
			kept = append(kept, a)
		} else {
			w.mark(a.regs, false)
		}
	}
	for c, count := range need {
		if count == 0 {
			w.flags[outstanding] &^= 1 << c
			w.flags[hasFlat] &^= 1 << c
		}
	}
	w.dangers, w.need = kept, noWait()
	w.markAll(true) // they can share registers with those that are over
}

func (w *waitPass) addJointWaits(need counts) {
	none := isa.NoWait(w.t.Generation)
	joint := isa.Waitcnt{
		VM: min(need[loadCounter], none.VM), Exp: min(need[dataCounter], none.Exp), LGKM: min(need[ldsCounter], none.LGKM),
	}
	if joint != none {
		if recent := w.recentWait(); recent != nil {
			old := isa.SplitWaitcnt(w.t.Generation, recent.Imm)
			joint = isa.Waitcnt{VM: min(joint.VM, old.VM), Exp: min(joint.Exp, old.Exp), LGKM: min(joint.LGKM, old.LGKM)}
			recent.Imm = joint.Join(w.t.Generation)
		} else {
			w.add(withImm(isa.SWaitcnt, joint.Join(w.t.Generation)))
		}
	}
	if need[storeCounter] != unlimited && w.t.Has(chip.StoreCounter) {
		w.add(w.build(isa.SWaitcntVscnt, isa.Null))
	}
}

// recentWait returns an s_waitcnt that so little arithmetic has followed that another would hide less than it costs.
func (w *waitPass) recentWait() *mir.Inst {
	const mostBetween = 2
	for i := len(w.out) - 1; i >= max(w.taken, len(w.out)-1-mostBetween); i-- {
		switch in := w.inst(w.out[i]); {
		case in.Kind != mir.Machine:
			return nil
		case in.Op == isa.SWaitcnt:
			return in
		case !canBePassed(in):
			return nil
		}
	}
	return nil
}

// splitWaits gives RDNA 4's instruction for each counter, and the one that also waits for the LDS.
var splitWaits = [...]struct{ alone, withLDS isa.Op }{
	loadCounter:   {isa.SWaitLoadcnt, isa.SWaitLoadcntDscnt},
	storeCounter:  {isa.SWaitStorecnt, isa.SWaitStorecntDscnt},
	ldsCounter:    {alone: isa.SWaitDscnt},
	scalarCounter: {alone: isa.SWaitKmcnt},
	sampleCounter: {alone: isa.SWaitSamplecnt},
}

func (w *waitPass) addSplitWaits(need counts) {
	const ldsCountBits = 8
	for c, ops := range splitWaits {
		switch {
		case need[c] == unlimited || ops.alone == isa.NoOp:
		case ops.withLDS != isa.NoOp && need[ldsCounter] != unlimited:
			w.add(withImm(ops.withLDS, int32(need[c])<<ldsCountBits|int32(need[ldsCounter])))
			need[ldsCounter] = unlimited
		default:
			w.add(withImm(ops.alone, int32(need[c])))
		}
	}
}

// issue takes in the accesses that an instruction starts.
func (w *waitPass) issue(in *mir.Inst) {
	row := in.Op.Row()
	if row.Has(isa.Call) {
		w.dangers, w.flags = w.dangers[:0], flags{outstanding: 1 << storeCounter}
	}
	if row.Counters == 0 && in.Op != isa.BufferWbl2 {
		return
	}
	counters, dst := w.countersOf(&in.Inst), in.Args[isa.Dst]
	w.flags[outstanding] |= uint64(counters)
	if w.t.Generation < chip.GFX10 && in.Op.Format(w.t.Set) == isa.Flat {
		w.flags[hasFlat] |= uint64(counters)
	}
	if in.Has(isa.LDS) || row.Family == isa.FamilyLoadLds {
		dst = sharedMemory
	}
	if !dst.Present() && !row.Has(isa.Store|isa.Atomic) || isSealed(in) {
		return // an operation on a cache keeps no order with the rest, so it ages nothing
	}
	for i := range w.dangers {
		if a := &w.dangers[i]; counters.has(a.counter) && a.age < w.oldest[a.counter] {
			a.age++
		}
	}
	for c := range numCounters {
		regs := dst
		if c == dataCounter {
			regs = in.Args[isa.Data]
		}
		if counters.has(c) && regs.Present() {
			w.hold(pendingAccess{regs: regs, counter: c, isSample: row.Counters == isa.CounterSample})
		}
	}
}

func (w *waitPass) hold(access pendingAccess) {
	w.mark(access.regs, true)
	for i, a := range w.dangers {
		if joined, ok := a.join(access); ok {
			w.dangers[i] = joined
			return
		}
	}
	w.dangers = append(w.dangers, access)
}
