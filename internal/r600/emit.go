package r600

// Emission turns the steps into the control-flow program and its clauses, and sizes the stack.

import (
	"cmp"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type emitter struct {
	*packer
	gprs []uint8

	flow         []isa.CF
	fetches, alu []byte
	relocations  []object.Reference // with offsets in alu
	open         []int              // the Jump, Else or LoopStart of each construct around here
	breaks       []int              // whose loops are open
	depth        isa.Depth
	stack        int
	lines        lineTrackers

	isTarget    bool   // a jump leads to the next instruction
	fetched     gprSet // that the last fetch clause writes
	mayBeUnsent bool   // a write to scratch memory may not have been acknowledged
}

func (e *emitter) run(p *packer, gprs []uint8, out *object.R600Function) {
	*e = emitter{
		packer: p, gprs: gprs, lines: e.lines,
		flow: e.flow[:0], fetches: e.fetches[:0], open: e.open[:0], breaks: e.breaks[:0],
		alu: scratch.Emptied(e.alu, len(p.insts)*isa.WordSize),
	}
	if out.Stage == object.StageVertex {
		e.add(isa.CF{Op: isa.CallFetchShader})
		e.stack = 1
	}
	for _, s := range p.steps {
		if s.isBundle {
			e.bundle(&p.bundles[s.index])
			continue
		}
		in := &p.insts[s.index]
		e.lines.flow.Note(len(e.flow)*isa.WordSize, in.pos)
		switch {
		case in.isControl():
			e.control(in.op)
			e.mayBeUnsent = true
		case in.op.Format().IsFetch():
			e.fetch(in)
		default:
			e.write(in)
		}
	}
	out.StackEntries = e.stack
	e.join(out)
}

func (e *emitter) add(cf isa.CF) {
	e.flow, e.isTarget = scratch.Append(e.flow, cf), false
}

// last returns the latest instruction, if nothing can come between it and the next.
func (e *emitter) last() *isa.CF {
	if len(e.flow) == 0 || e.isTarget {
		return &isa.CF{}
	}
	return &e.flow[len(e.flow)-1]
}

func (e *emitter) bundle(b *bundle) {
	if e.lines.wanted {
		e.lines.noteBundle(b, e.positionOf(b), len(e.flow)*isa.WordSize, len(e.alu))
	}
	if b.isFirst {
		c := &e.clauses[b.clause]
		e.add(isa.CF{Op: isa.Clause, Address: uint32(len(e.alu) / isa.WordSize), Count: uint8(c.words), Locks: c.locks})
	}
	for slot, in := range e.members(b) {
		e.instruction(in, b, slot)
	}
	literals := b.literals.words
	for left := b.literals.references; left != 0; left &= left - 1 {
		i := bits.TrailingZeros8(left)
		to := e.references[literals[i]]
		literals[i] = to.offset
		e.relocations = append(e.relocations, object.Reference{Offset: len(e.alu) + i*wordBytes, Variable: int(to.variable)})
	}
	e.alu = isa.AppendLiterals(e.alu, &literals, int(b.literals.count))
}

// instruction encodes what a slot of a bundle holds.
func (e *emitter) instruction(in *inst, b *bundle, slot int) {
	var a isa.ALU // a literal would be built elsewhere and copied, which stalls
	a.Op, a.Chan, a.Predicate, a.Clamp, a.BankSwizzle = in.op, in.channel, in.predicate, in.traits&clamps != 0, b.swizzles[slot]
	for i := range a.Sources() {
		v, source := in.src[i], &a.Src[i]
		source.Sel, source.Chan, source.Neg, source.Abs, source.Rel = v.sel(), v.channel, v.has(asNegative), v.has(asAbsolute), v.has(asIndexed)
		if r := in.reads[i]; r != noReg {
			source.Sel = isa.Sel(e.gprs[r])
		}
	}
	switch {
	case slot != isa.Trans && slot != int(in.channel): // a repetition
		a.Chan, a.Masked, a.BankSwizzle = isa.Chan(slot), true, b.swizzles[in.channel]
	case in.writes[0] != noReg:
		a.Dst = isa.Sel(e.gprs[in.writes[0]])
	case in.traits&writesArray != 0:
		a.Dst, a.Rel = isa.Sel(in.place/channels), in.traits&indexesArray != 0
	default:
		a.Masked, a.LDSOffset = true, uint8(in.place)
		a.UpdatePredicate = in.op.Is(isa.SetsPredicate)
		a.UpdateMask = a.UpdatePredicate && in.traits&guards == 0
	}
	e.alu = isa.AppendALU(e.alu, &a, b.taken>>slot == 1)
}

// gprOf returns the GPR that some registers share.
func (e *emitter) gprOf(regs []reg) uint8 {
	if r := cmp.Or(regs...); r != noReg {
		return e.gprs[r]
	}
	return 0
}

// swizzleOf points each place of a swizzle that has a register at the register's channel.
func (e *emitter) swizzleOf(swizzle isa.Swizzle, regs []reg) isa.Swizzle {
	for i, r := range regs {
		if r != noReg {
			swizzle[i] = e.registers[r].channel
		}
	}
	return swizzle
}

func (e *emitter) fetch(in *inst) {
	t := &e.transfers[in.place]
	f, sources := t.fetch, t.reads[:indexRead]
	if f.Op == isa.ReadScratch {
		f.Array.Last = uint16(e.scratchElements - 1)
		if e.mayBeUnsent {
			e.add(isa.CF{Op: isa.WaitAck})
			e.mayBeUnsent = false
		}
	}
	f.Src, f.SrcSwizzle, f.Dst = e.gprOf(sources), e.swizzleOf(f.SrcSwizzle, sources), e.gprOf(t.writes[:])
	components := f.DstSwizzle
	f.DstSwizzle = isa.Swizzle{isa.ChanNone, isa.ChanNone, isa.ChanNone, isa.ChanNone}
	for i, r := range t.writes {
		if r != noReg {
			f.DstSwizzle[e.registers[r].channel] = components[i]
		}
	}
	if last := e.last(); last.Op != isa.TextureClause || last.Count == isa.MaxClauseFetches || e.fetched.has(f.Src) {
		e.add(isa.CF{Op: isa.TextureClause, Address: uint32(len(e.fetches) / isa.WordSize)})
		e.fetched = gprSet{}
	}
	e.last().Count++
	e.fetched.add(f.Dst)
	e.lines.fetches.Note(len(e.fetches), in.pos)
	e.fetches = isa.AppendFetch(e.fetches, f)
}

func (e *emitter) write(in *inst) {
	t := &e.transfers[in.place]
	cf, data := t.write, t.reads[:indexRead]
	cf.GPR, cf.IndexGPR = e.gprOf(data), e.gprOf(t.reads[indexRead:])
	switch cf.Op {
	case isa.Export, isa.ExportDone:
		cf.Swizzle = e.swizzleOf(cf.Swizzle, data)
	case isa.WriteScratch:
		if e.mayBeUnsent = true; cf.Type&isa.WriteIndexed != 0 {
			cf.Array.Last = uint16(e.scratchElements - 1)
		}
	case isa.WaitAck:
		e.mayBeUnsent = false
	}
	e.add(cf)
}

// next returns the address of the next instruction, which becomes a target.
func (e *emitter) next() uint32 {
	e.isTarget = true
	return uint32(len(e.flow))
}

func (e *emitter) begin(cf isa.CF) {
	e.open, e.stack = append(e.open, len(e.flow)), max(e.stack, e.chip.StackEntries(e.depth))
	e.add(cf)
}

// end closes the innermost construct, and returns where it began.
func (e *emitter) end() int {
	began := e.open[len(e.open)-1]
	e.open = e.open[:len(e.open)-1]
	return began
}

func (e *emitter) control(op isa.Op) {
	switch op {
	case isa.If:
		e.beginIf()
	case isa.Otherwise:
		e.flow[e.end()].Address = e.next()
		e.begin(isa.CF{Op: isa.Else})
	case isa.EndIf:
		e.endIf()
	case isa.Loop:
		e.depth.Loops++
		e.begin(isa.CF{Op: isa.LoopStart})
		e.next()
	case isa.Break:
		e.breaks = append(e.breaks, len(e.flow))
		e.add(isa.CF{Op: isa.LoopBreak})
	case isa.EndLoop:
		e.endLoop()
	case isa.Exit:
		if last := e.last(); last.Op.Is(isa.Writes) && !e.chip.Has(isa.VLIW4) {
			last.EndOfProgram = true
		} else {
			e.add(e.chip.EndProgram())
		}
	}
}

// beginIf makes the clause that has set the predicate save the active lanes first.
func (e *emitter) beginIf() {
	e.depth.Pushes++
	if clause := e.last(); e.chip.PushBeforeFails(e.depth) {
		moved := *clause
		*clause = isa.CF{Op: isa.Push, Address: uint32(len(e.flow))}
		e.add(moved)
	} else {
		clause.Op = isa.ClausePushBefore
	}
	e.begin(isa.CF{Op: isa.Jump})
}

func (e *emitter) endIf() {
	began := e.end()
	e.depth.Pushes--
	if last := e.last(); last.Op == isa.Clause {
		last.Op = isa.ClausePopAfter
	} else {
		e.add(isa.CF{Op: isa.Pop, PopCount: 1, Address: uint32(len(e.flow) + 1)})
	}
	e.flow[began].Address, e.flow[began].PopCount = e.next(), 1
}

func (e *emitter) endLoop() {
	began := e.end()
	for n := len(e.breaks); n > 0 && e.breaks[n-1] > began; n-- {
		e.flow[e.breaks[n-1]].Address, e.breaks = uint32(len(e.flow)), e.breaks[:n-1]
	}
	e.add(isa.CF{Op: isa.LoopEnd, Address: uint32(began + 1)})
	e.flow[began].Address = e.next()
	e.depth.Loops--
}

// join lays out the control-flow program, then the fetch clauses, and then the ALU clauses.
func (e *emitter) join(out *object.R600Function) {
	firstFetch := len(e.flow)
	if len(e.fetches) > 0 {
		firstFetch += firstFetch % 2
	}
	firstALU := firstFetch + len(e.fetches)/isa.WordSize
	code := make([]byte, 0, firstALU*isa.WordSize+len(e.alu))
	for _, cf := range e.flow {
		switch cf.Op.Format() {
		case isa.FormatFetchClause:
			cf.Address += uint32(firstFetch)
		case isa.FormatALUClause:
			cf.Address += uint32(firstALU)
		}
		code = isa.AppendCF(code, cf)
	}
	for i := range e.relocations {
		e.relocations[i].Offset += firstALU * isa.WordSize
	}
	out.Code, out.References = append(append(code[:firstFetch*isa.WordSize], e.fetches...), e.alu...), e.relocations
	out.Lines = e.lines.take(firstFetch*isa.WordSize, firstALU*isa.WordSize)
}
