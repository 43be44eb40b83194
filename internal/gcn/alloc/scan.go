package alloc

// The scan reads each instruction once, and notes what concerns the bank. It also removes the copies
// that need no proof: a Value that is a run of another's registers shares that one's cells, and so does
// a Value with the first Join that takes it whole.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// refsPerInst is seldom exceeded on average.
const refsPerInst = 3

func (a *Allocator) scan() {
	// Growing these step by step would cost more than filling them.
	insts := len(a.f.Insts)
	a.steps, a.refs = scratch.Emptied(a.steps, insts+2*len(a.f.Blocks)+1), scratch.Emptied(a.refs, refsPerInst*insts)
	a.links, a.hints = scratch.Emptied(a.links, insts/4), scratch.Emptied(a.hints, insts/4)
	a.values = scratch.Zeroed(a.values, len(a.f.Values))
	a.pairs = isa.HasForm(a.f.Target, isa.VMovB32, isa.Dual)
	a.replays = a.f.Target.XNACK.MayBeOn()
	a.orderBlocks()
	for p := range a.blocks {
		a.scanBlock(int32(p))
	}
	a.addStep(plain, 0, 0)
	a.numberCells()
	a.findNotable()
}

func (a *Allocator) orderBlocks() {
	f := a.f
	a.blocks, a.position = scratch.Emptied(a.blocks, len(f.Blocks)), scratch.Sized(a.position, len(f.Blocks))
	for b := mir.Block(0); b != cfg.None; b = f.Blocks[b].Next {
		a.position[b] = int32(len(a.blocks))
		a.blocks = append(a.blocks, block{id: b, loopEnd: none, loop: none})
	}
	a.preds = scratch.Emptied(a.preds, 2*len(f.Blocks))
	for p := range a.blocks {
		b := &a.blocks[p]
		b.preds.start = int32(len(a.preds))
		for i, pred := range f.Blocks[b.id].Preds {
			from, edge := a.position[pred], 0
			if f.Blocks[pred].Succs[0] != b.id {
				edge = 1
			}
			a.blocks[from].predIndex[edge], a.preds = int32(i), append(a.preds, from)
			if int(from) >= p {
				b.loopEnd = max(b.loopEnd, from)
			}
		}
		b.preds.end = int32(len(a.preds))
	}
}

func (a *Allocator) addStep(kind stepKind, id mir.InstID, p int32) int32 {
	a.steps = append(a.steps, step{kind: kind, inst: id, block: p, refs: int32(len(a.refs)), links: int32(len(a.links))})
	return int32(len(a.steps) - 1)
}

func (a *Allocator) owns(v mir.Value) bool { return v != mir.NoValue && a.f.Values[v].Bank == a.bank }

func (a *Allocator) scanBlock(p int32) {
	f, b := a.f, &a.blocks[p]
	b.first = a.addStep(entering, 0, p)
	a.vccValue, a.clause = mir.NoValue, none
	for _, id := range f.Blocks[b.id].Insts {
		in := &f.Insts[id]
		switch in.Kind {
		case mir.Machine:
			a.scanMachine(id, in, p)
		case mir.Phi:
			if def := f.List(in.Defs)[0]; a.owns(def.Value) {
				for i := range int32(def.Size) {
					a.addCellResult(part{def.Value, i}, result|ofPhi)
				}
			}
		case mir.Join, mir.Split:
			a.scanCopy(id, in, p)
		default:
			a.scanPseudo(id, in, p)
		}
	}
	a.endClause()
	b.last = a.addStep(leaving, 0, p)
	for edge, succ := range f.Blocks[b.id].Succs {
		a.scanPhiSources(succ, b.predIndex[edge], uint8(edge))
	}
}

func (a *Allocator) addCellResult(p part, role role) {
	a.refs = append(a.refs, ref{value: p.value, offset: uint8(p.offset), size: 1, role: role, operand: noOperand})
}

func (a *Allocator) scanPhiSources(succ mir.Block, predIndex int32, edge uint8) {
	for _, id := range a.f.Blocks[succ].Insts {
		in := &a.f.Insts[id]
		if in.Kind != mir.Phi {
			return
		}
		def, use := a.f.List(in.Defs)[0], a.f.List(in.Uses)[predIndex]
		for i := 0; i < int(def.Size) && a.owns(def.Value); i++ {
			a.addLink(part{def.Value, int32(i)}, use, i).edge = edge
		}
	}
}

// addLink notes that a cell is copied from register i of an operand.
func (a *Allocator) addLink(to part, from mir.Operand, i int) *link {
	l := link{to: to}
	switch {
	case !from.Present():
	case a.owns(from.Value):
		l.from = part{from.Value, int32(from.Offset() + i)}
	case from.IsConstant():
		l.source = constantOperand(constantBits(from, i))
	default:
		l.source = from.Part(i, 1)
	}
	a.links = scratch.Append(a.links, l)
	return &a.links[len(a.links)-1]
}

const cellBits = 32

// constantBits returns register i of a constant.
func constantBits(o mir.Operand, i int) uint32 {
	if o.Size == 1 {
		return uint32(o.Reg.Value(isa.B32, o.Literal))
	}
	return uint32(o.Reg.Value(isa.B64, o.Literal) >> (cellBits * i))
}

// constantOperand returns a literal, even for what could be inline, so that its bits are at hand.
func constantOperand(bits uint32) mir.Operand {
	return mir.Operand{Operand: isa.Operand{Reg: isa.Literal, Size: 1}, Literal: bits}
}

func (a *Allocator) scanCopy(id mir.InstID, in *mir.Inst, p int32) {
	defs, uses := a.f.List(in.Defs), a.f.List(in.Uses)
	if !a.owns(defs[0].Value) {
		return
	}
	a.addStep(copying, id, p)
	if in.Kind == mir.Join {
		a.join(defs[0], uses)
		return
	}
	offset := 0
	for _, def := range defs {
		if def.Value != mir.NoValue {
			a.join(def, []mir.Operand{uses[0].Part(offset, int(def.Size))})
		}
		offset += max(int(def.Size), 1)
	}
}

func (a *Allocator) join(def mir.Operand, uses []mir.Operand) {
	if run, ok := a.runOf(uses); ok && a.isAligned(location(run.offset), int(def.Size)) {
		a.values[def.Value].within = run
		return
	}
	to := part{def.Value, 0}
	for _, use := range uses {
		size := max(int(use.Size), 1)
		if a.owns(use.Value) && a.isAligned(location(to.offset), size) {
			root := a.rootOf(part{use.Value, int32(use.Offset())})
			if root.value != def.Value && int(a.f.Values[root.value].Size) == size {
				a.values[root.value].within = to
				to.offset += int32(size)
				continue
			}
		}
		for i := range size {
			a.addLink(to, use, i)
			a.addCellResult(to, result)
			to.offset++
		}
	}
}

// runOf returns where some operands start, if they are consecutive registers of one Value.
func (a *Allocator) runOf(uses []mir.Operand) (run part, ok bool) {
	var next part
	for i, use := range uses {
		if !a.owns(use.Value) {
			return run, false
		}
		root := a.rootOf(part{use.Value, int32(use.Offset())})
		if i == 0 {
			run = root
		} else if root != next {
			return run, false
		}
		next = part{root.value, root.offset + int32(use.Size)}
	}
	return run, true
}

// rootOf returns the same cell as a part of the Value that lies within no other.
func (a *Allocator) rootOf(p part) part {
	for {
		within := a.values[p.value].within
		if within.value == mir.NoValue {
			return p
		}
		p = part{within.value, p.offset + within.offset}
	}
}

func (a *Allocator) scanPseudo(id mir.InstID, in *mir.Inst, p int32) {
	a.endClause()
	s, resultRole := a.addStep(constrained, id, p), result
	switch in.Kind {
	case mir.Call:
		a.steps[s].kind = call
	case mir.Assembly:
		a.steps[s].kind, resultRole = assembly, result|early
	case mir.Branch:
		if in.Op.Row().Reads&isa.StateVCC != 0 {
			a.scanVCC(0)
		}
	}
	a.scanList(in.Uses, 0)
	a.scanList(in.Defs, resultRole)
	if a.steps[s].kind == constrained && in.Kind != mir.Entry {
		a.dropIfEmpty(s)
	}
}

func (a *Allocator) dropIfEmpty(s int32) {
	if int(a.steps[s].refs) == len(a.refs) {
		a.steps = a.steps[:s]
	}
}

func (a *Allocator) scanList(list mir.List, role role) {
	for i, o := range a.f.List(list) {
		if !a.owns(o.Value) {
			continue
		}
		r := ref{value: o.Value, offset: uint8(o.Offset()), size: o.Size, role: role, operand: list.Start + int32(i)}
		if o.Fixed {
			r.role, r.at = role|pinned, location(o.At-a.bank.Base())
		}
		a.refs = append(a.refs, r)
	}
}

// scanVCC turns a use of VCC by name into one of a Value that is pinned there.
func (a *Allocator) scanVCC(role role) {
	if a.bank != mir.Scalar {
		return
	}
	if role&result != 0 {
		a.vccValue = a.f.NewMask().Value
		a.values = append(a.values, valueInfo{})
	}
	if a.vccValue != mir.NoValue {
		size := a.f.Target.MaskSize()
		a.refs = append(a.refs, ref{value: a.vccValue, size: size, role: role | pinned, at: vcc, operand: noOperand})
		a.steps[len(a.steps)-1].kind = constrained
	}
}

// A slotSet has a bit for each slot of an instruction, in the order of a step's refs: the sources, then the results.
type slotSet uint8

func (s slotSet) first() isa.Slot {
	return (isa.Src0 + isa.Slot(bits.TrailingZeros8(uint8(s)))) % isa.NumSlots
}

// slotsOf returns the slots of an instruction that concern the bank. It has no branch that depends on them.
func (a *Allocator) slotsOf(in *mir.Inst) slotSet {
	var slots uint8
	if a.bank == mir.Vector {
		infos := a.f.Values // that of NoValue is scalar
		for slot := len(in.Values) - 1; slot >= 0; slot-- {
			slots = 2*slots + uint8(infos[in.Values[slot]].Bank)
		}
	} else { // no vector is left
		for slot := len(in.Values) - 1; slot >= 0; slot-- {
			slots = 2*slots + (bit(in.Values[slot] != mir.NoValue) | bit(in.Args[slot].Reg == isa.VCC))
		}
	}
	return slotSet(bits.RotateLeft8(slots, -int(isa.Src0)))
}

func bit(holds bool) uint8 {
	if holds {
		return 1
	}
	return 0
}

func (a *Allocator) scanMachine(id mir.InstID, in *mir.Inst, p int32) {
	row := in.Op.Row()
	replays := a.mayReplay(row)
	if a.clause != none && (!replays || row.Latency != a.clauseKind) {
		a.endClause()
	}
	if replays && a.clause == none {
		a.clause, a.clauseKind = int32(len(a.steps)), row.Latency
	}
	slots := a.slotsOf(in)
	if slots == 0 {
		return
	}
	s := a.addStep(plain, id, p)
	for ; slots != 0; slots &= slots - 1 {
		slot := slots.first()
		arg, v := in.Args[slot], in.Values[slot]
		if v == mir.NoValue {
			a.scanVCC(roleOf(slot))
			continue
		}
		a.refs = append(a.refs, ref{})
		r := &a.refs[len(a.refs)-1]
		r.value, r.offset, r.size, r.operand, r.role = v, uint8(arg.Reg%isa.V0), arg.Size, int32(slot), roleOf(slot)
		if slot == isa.Dst {
			a.scanResult(r, in, row)
		}
		if in.Tied || in.ReadsVCC || row.Operands[slot].Class == isa.ClassMask {
			a.constrain(r, in, slot)
		}
	}
	a.dropIfEmpty(s)
}

func roleOf(slot isa.Slot) role {
	if slot < isa.Src0 {
		return result
	}
	return 0
}

// scanResult gives Dst, the newest ref, the roles that follow from its operation.
func (a *Allocator) scanResult(r *ref, in *mir.Inst, row *isa.Row) {
	if row.Has(isa.Load) {
		r.role |= delayed
	}
	switch {
	case in.Tied:
	case a.mayReplay(row) || a.isEarlyClobber(row):
		r.role |= early
	default:
		if row.Family == isa.FamilyFma || row.Family == isa.FamilyMad || a.bank == mir.Scalar {
			a.noteHint(in)
		}
		if a.pairs && (row.Has(isa.DualIssue) || in.Op == isa.VFmaF32) {
			r.role |= pairable
		}
	}
}

// constrain notes that an operand of the newest step is tied, or must or should be in VCC.
func (a *Allocator) constrain(r *ref, in *mir.Inst, slot isa.Slot) {
	switch {
	case in.Tied && (slot == isa.Dst || slot == in.TiedSlot()):
		if r.role |= tied; !in.Args[slot].Present() {
			r.offset, r.size = 0, a.f.Values[r.value].Size
		}
	case slot == isa.Src3 && in.ReadsVCC:
		r.role, r.at, r.offset, r.size = pinned, vcc, 0, a.f.Target.MaskSize()
	}
	if in.Op.Row().Operands[slot].Class == isa.ClassMask {
		switch {
		case in.Form == isa.Long:
			r.role |= likesVCC
		case !isa.IsLong(a.f.Target, &in.Inst):
			r.role, r.at = r.role|pinned, vcc
		}
	}
	if r.is(pinned | tied) {
		a.steps[len(a.steps)-1].kind = constrained
	}
}

func (a *Allocator) isEarlyClobber(row *isa.Row) bool {
	wideMultiply := row.Operands[isa.Dst2].Class == isa.ClassMask && row.Latency == isa.LatencyQuarter
	return row.Has(isa.EarlyClobber) || row.Latency == isa.LatencyMatrix ||
		wideMultiply && a.f.Target.Generation == chip.GFX11
}

// noteHint is called when Dst is the newest ref.
func (a *Allocator) noteHint(in *mir.Inst) {
	source := isa.Src2
	switch {
	case a.bank == mir.Vector && a.accumulates(in.Op):
	case (in.Op == isa.SAddI32 || in.Op == isa.SMulI32) && in.HasLiteral() && int32(in.Literal) == int32(int16(in.Literal)):
		if source = isa.Src0; in.Values[source] == mir.NoValue {
			source = isa.Src1
		}
	default:
		return
	}
	for i := a.steps[len(a.steps)-1].refs; int(i) < len(a.refs); i++ {
		if a.refs[i].operand == int32(source) && in.Args[source].Mods == 0 {
			a.hints = append(a.hints, hint{result: int32(len(a.refs) - 1), source: i})
		}
	}
}

// accumulates reports whether the chip has a shorter instruction that adds to its result.
func (a *Allocator) accumulates(op isa.Op) bool {
	short := op.ShortForms().Accumulate
	return short != isa.NoOp && short.On(a.f.Target.Set)
}

// mayReplay reports whether a load may be run again after a page fault, with those next to it.
func (a *Allocator) mayReplay(row *isa.Row) bool {
	return a.replays && row.Has(isa.Load) && row.Latency != isa.LatencyLDS
}

// endClause keeps the addresses of a run of loads until the last of them has its result.
func (a *Allocator) endClause() {
	if a.clause == none {
		return
	}
	last := int32(len(a.steps) - 1)
	for last >= a.clause && a.steps[last].kind == copying {
		last--
	}
	for s := a.clause; s < last; s++ {
		if a.steps[s].kind == plain {
			a.steps[s].keepsUntil = last
		}
	}
	a.clause = none
}

func (a *Allocator) findNotable() {
	a.notable = scratch.Emptied(a.notable, len(a.steps))
	for s := range a.numSteps() {
		if step := &a.steps[s]; constrained <= step.kind && step.kind <= call || step.links < a.steps[s+1].links {
			a.notable = append(a.notable, s)
		}
	}
}
