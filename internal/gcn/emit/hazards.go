package emit

// This file keeps instructions as far apart as the rules of package hazard demand. It needs the waits
// to be in place, since they count toward the distance, and nothing may be removed or moved after it.
//
// Forward dataflow finds, at each instruction, the causes whose gaps may not have passed yet. If the
// instruction is a victim of one, the rule's first gap is made up before it, with later instructions
// if they can move up. No hazard is left open across a call or a return. A register that has been
// primed is taken to stay so.
//
// The outline of most instructions shows that they take part in no rule that matters; see watch.go.

import (
	"math"
	"math/bits"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/hazard"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// An openHazard is a cause that may be too recent.
type openHazard struct {
	first, end isa.Reg
	rule       uint8    // in hazardPass.rules
	left       [3]uint8 // of each of its gaps
}

func (h openHazard) join(other openHazard) (openHazard, bool) {
	for i, left := range other.left {
		h.left[i] = max(h.left[i], left)
	}
	return h, h.first == other.first && h.end == other.end && h.rule == other.rule
}

func (h openHazard) overlaps(touch hazard.Touch) bool {
	return touch.Reg < h.end && h.first < touch.Reg+isa.Reg(touch.Size)
}

// A hazardPass has a flag for each scalar register that may be primed.
type hazardPass struct {
	flow[openHazard]
	*Emitter

	ruleBook

	described, other hazard.Description
}

func (e *Emitter) preventHazards() {
	h := &e.hazards
	h.Emitter, h.dangers, h.flags = e, h.dangers[:0], flags{}
	if h.selectRules(h.outline()); len(h.rules) == 0 {
		return
	}
	if !e.f.IsKernel() {
		call := e.build(isa.SSwappcB64, mir.ReturnAddress, mir.ReturnAddress)
		h.flags = allFlags()
		h.pass(&call)
	}
	h.solve(e, h.rewrite)
}

func (h *hazardPass) rewrite(index int, settle bool) {
	insts, wasSealed := h.blocks[index].insts, false
	h.watch()
	for i := range insts {
		id := insts[i]
		outline := h.outlines[id]
		if outline.Roles()&(h.urgentRoles|h.watched) != 0 || settle {
			wasSealed = h.protect(insts[i:], wasSealed, settle)
			continue
		}
		if h.now++; len(h.dangers) > 0 {
			h.age(outline.Classes(), 1, nil)
		}
		h.keep(id)
		h.putOff(id)
		wasSealed = false
	}
	h.catchUp()
}

// protect passes on the first of insts, or another that it puts in its place, after all that must come before that.
func (h *hazardPass) protect(insts []mir.InstID, wasSealed, settle bool) (sealed bool) {
	d := &h.described
	if h.outlines[insts[0]] == hazard.Unusual || settle {
		h.catchUp()
	}
	d.Describe(h.t, &h.inst(insts[0]).Inst)
	waits := h.mustWait(d) && (h.t.Generation >= chip.GFX10 || !h.fillGap(insts))
	id := insts[0]
	in := h.inst(id)
	sealed, calls := isSealed(in), in.Op.Row().Has(isa.Call)
	counts := !sealed || !wasSealed // a branch may skip all of a sealed piece but the first
	if all := sealed || calls || in.Kind == mir.Return || in.Kind == mir.Branch && settle; (waits || all) && counts {
		h.mend(in.Glued, all)
	}
	if h.keep(id); counts {
		h.count(d)
	}
	if h.outlines[id] == hazard.Unusual {
		h.record(d, allRules, 0)
	} else {
		h.record(d, h.urgent, 0)
		h.putOff(id)
	}
	if calls {
		h.flags = allFlags()
	}
	return sealed
}

// fillGap looks for useful work to put before the described instruction, the first of insts, which must
// wait. It takes vector arithmetic that writes no mask, and passes no wait or access with it.
func (h *hazardPass) fillGap(insts []mir.InstID) (found bool) {
	const window = 8
	for i, id := range insts[:min(len(insts), window)] {
		in := h.inst(id)
		if !canBePassed(in) {
			return false
		}
		if i == 0 || !onlyWritesLanes(in) || in.Op.Row().Family == isa.FamilyDivFmas || !h.canPass(&in.Inst, insts[:i]) {
			continue
		}
		if h.outlines[id] == hazard.Unusual {
			h.catchUp()
		}
		if h.other.Describe(h.t, &in.Inst); !h.mustWait(&h.other) {
			copy(insts[1:], insts[:i])
			insts[0], h.described, h.other = id, h.other, h.described
			return true
		}
	}
	return false
}

func (h *hazardPass) mustWait(d *hazard.Description) bool {
	if h.watched == 0 || d.Roles()&h.watched == 0 {
		return false
	}
	return slices.ContainsFunc(h.dangers, func(open openHazard) bool { return h.isVictim(d, open) })
}

// mend closes the hazards that the described instruction is a victim of, or all that would outlast it.
func (h *hazardPass) mend(glued, all bool) {
	var classes hazard.Class
	waitStates := uint8(0)
	for _, open := range h.dangers {
		rule := h.rules[open.rule]
		class, left := rule.Gaps[0].Of, open.left[0]
		switch {
		case h.isVictim(&h.described, open):
		case !all:
			continue
		case class == hazard.WaitState:
			left--
		}
		if classes |= class; class&(hazard.WaitState|hazard.NotSMEM|hazard.NotVMEM) != 0 {
			waitStates = max(waitStates, left)
		}
	}
	if classes == 0 {
		return
	}
	insert := func(in isa.Inst) {
		added := h.add(in)
		added.Glued = glued
		h.pass(&added.Inst)
	}
	const longestNop = 16
	for ; waitStates > 0; waitStates -= min(waitStates, longestNop) {
		insert(withImm(isa.SNop, int32(min(waitStates, longestNop)-1)))
	}
	if classes&hazard.VALUOrNop != 0 {
		insert(isa.Inst{Op: isa.VNop})
	}
	if classes&hazard.VALU != 0 {
		idle := h.build(isa.VCmpEqU32, isa.Null, isa.Zero, isa.Zero)
		idle.Form = isa.Long
		insert(idle)
	}
	if fields := hazard.WaitFields(classes); fields != 0 {
		insert(withImm(isa.SWaitcntDepctr, math.MaxUint16&^fields))
	}
}

func (h *hazardPass) isVictim(d *hazard.Description, open openHazard) bool {
	rule := h.rules[open.rule]
	for _, touch := range d.Touches {
		if touch.Roles&rule.Victim != 0 && open.overlaps(touch) &&
			(!rule.SparesSame || touch.Reg != open.first || touch.Reg+isa.Reg(touch.Size) != open.end) {
			return true
		}
	}
	return false
}

// pass takes in an instruction that is no victim.
func (h *hazardPass) pass(in *isa.Inst) {
	h.other.Describe(h.t, in)
	h.count(&h.other)
	h.record(&h.other, allRules, 0)
}

func (h *hazardPass) count(d *hazard.Description) {
	if h.now += int(d.WaitStates); len(h.dangers) > 0 {
		h.age(d.Classes, d.WaitStates, d.Touches)
	}
}

// age counts an instruction toward the gaps of the open hazards, and drops those that it closes.
func (h *hazardPass) age(classes hazard.Class, waitStates uint8, touches []hazard.Touch) {
	kept := h.dangers[:0]
dangers:
	for _, open := range h.dangers {
		rule := h.rules[open.rule]
		for i, gap := range rule.Gaps {
			passed := uint8(1)
			switch {
			case classes&gap.Of == 0:
				continue
			case gap.Of == hazard.WaitState:
				passed = waitStates
			}
			if open.left[i] <= passed {
				continue dangers
			}
			open.left[i] -= passed
		}
		if rule.Cancel == 0 || !isCanceled(open, rule.Cancel, touches) {
			kept = append(kept, open)
		}
	}
	if len(kept) < len(h.dangers) {
		h.dangers = kept
		h.watch()
	}
}

func isCanceled(open openHazard, roles hazard.Role, touches []hazard.Touch) bool {
	for _, touch := range touches {
		if touch.Roles&roles != 0 && touch.Reg <= open.first && open.end <= touch.Reg+isa.Reg(touch.Size) {
			return true
		}
	}
	return false
}

// record opens the hazards that an instruction causes under some rules, if they outlast the wait states since.
func (h *hazardPass) record(d *hazard.Description, rules ruleSet, since uint8) {
	for i := 0; i < len(d.Touches) && h.primers != 0; i++ {
		if touch := d.Touches[i]; touch.Roles&h.primers != 0 {
			word, mask := flagsOf(touch)
			h.flags[word] |= mask
		}
	}
	for _, touch := range d.Touches {
		if touch.Roles&hazard.VMEMRead != 0 { // llc sometimes counts what a replayed store would read, so we always do
			touch.Roles |= hazard.VMEMClauseRead
		}
		var caused ruleSet
		for roles := touch.Roles & h.causes; roles != 0; roles &= roles - 1 {
			caused |= h.causedBy[bits.TrailingZeros64(uint64(roles))]
		}
		for caused &= rules; caused != 0; caused &= caused - 1 {
			h.open(uint8(bits.TrailingZeros64(uint64(caused))), touch, since)
		}
	}
}

// flagsOf returns the flags of some scalar registers. Alignment keeps a tuple within one word.
func flagsOf(touch hazard.Touch) (word int, mask uint64) {
	const wordBits = 64
	return int(touch.Reg / wordBits), (1<<touch.Size - 1) << (touch.Reg % wordBits)
}

func (h *hazardPass) open(index uint8, touch hazard.Touch, since uint8) {
	rule := h.rules[index]
	open := openHazard{first: touch.Reg, end: touch.Reg + isa.Reg(touch.Size), rule: index}
	for i, gap := range rule.Gaps {
		open.left[i] = gap.Count + rule.LagOf(touch)
	}
	if since > 0 {
		if open.left[0] <= since {
			return
		}
		open.left[0] -= since
	}
	if rule.Primer != 0 {
		if word, mask := flagsOf(touch); h.flags[word]&mask == 0 {
			return
		}
	}
	if rule.Gaps[0].Of == hazard.WaitState || !slices.Contains(h.dangers, open) { // the others can pile up
		h.dangers, h.watched = append(h.dangers, open), h.watched|rule.Victim|rule.Cancel
	}
}
