package emit

// This file keeps instructions as far apart as the rules of package hazard demand. It needs the waits
// to be in place, since they count toward the distance, and nothing may be removed or moved after it.
//
// Forward dataflow finds, at each instruction, the causes whose gaps may not have passed yet. If the
// instruction is a victim of one, the rule's first gap is made up before it, with later instructions
// if they can move up. No hazard is left open across a call or a return. A register that has been
// primed is taken to stay so.
//
// Only the rules that have a victim somewhere in the function are followed. The outline of most
// instructions then shows that they take part in none.

import (
	"math"
	"math/bits"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/hazard"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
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

// A ruleSet has a bit for each of hazardPass.rules.
type ruleSet uint64

const numRoles = 64

// A hazardPass has a flag for each scalar register that may be primed.
type hazardPass struct {
	flow[openHazard]
	*Emitter

	outlines        []hazard.Outline // by instruction
	rules           []*hazard.Rule
	causedBy        [numRoles]ruleSet
	causes, primers hazard.Role
	watched         hazard.Role // in which an instruction can be the victim of an open hazard, or cancel it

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

// outline looks at each instruction, and returns the roles that a victim can have.
func (h *hazardPass) outline() (roles hazard.Role) {
	if !h.f.IsKernel() || h.f.HasCalls || len(h.f.Assemblies) > 0 {
		roles = ^roles
	}
	h.outlines = scratch.Sized(h.outlines, len(h.f.Insts))
	for i := range h.blocks {
		for _, id := range h.blocks[i].insts {
			in, outline := h.inst(id), hazard.Unusual
			if in.Kind != mir.Assembly {
				outline = hazard.OutlineOf(h.t, &in.Inst)
			}
			if h.outlines[id] = outline; outline != hazard.Unusual {
				roles |= outline.Roles()
			} else {
				h.other.Describe(h.t, &in.Inst)
				roles |= h.other.Roles()
			}
		}
	}
	return roles
}

func (h *hazardPass) selectRules(victims hazard.Role) {
	h.rules, h.causedBy, h.causes, h.primers = h.rules[:0], [numRoles]ruleSet{}, 0, 0
	for i := range hazard.Rules() {
		rule := &hazard.Rules()[i]
		if rule.Victim&victims == 0 || !rule.Applies(h.t) || len(rule.Gaps) == 0 { // refreshVCCZ sees to the one that no distance mends
			continue
		}
		for roles := rule.Cause; roles != 0; roles &= roles - 1 {
			h.causedBy[bits.TrailingZeros64(uint64(roles))] |= 1 << len(h.rules)
		}
		h.rules = append(h.rules, rule)
		h.causes, h.primers = h.causes|rule.Cause, h.primers|rule.Primer
	}
}

func (h *hazardPass) rewrite(index int, settle bool) {
	insts, d, wasSealed := h.blocks[index].insts, &h.described, false
	h.watch()
	for i := range insts {
		if outline := h.outlines[insts[i]]; outline.Roles()&(h.causes|h.primers|h.watched) == 0 && !settle {
			if h.keep(insts[i]); len(h.dangers) > 0 {
				d.Sketch(outline)
				h.age(d)
			}
			wasSealed = false
			continue
		}
		d.Describe(h.t, &h.inst(insts[i]).Inst)
		waits := h.mustWait(d) && (h.t.Generation >= chip.GFX10 || !h.fillGap(insts[i:]))
		id := insts[i]
		in := h.inst(id)
		sealed, calls := isSealed(in), in.Op.Row().Has(isa.Call)
		isFirst := sealed && !wasSealed
		if all := sealed || calls || in.Kind == mir.Return || in.Kind == mir.Branch && settle; (waits || all) && (!sealed || isFirst) {
			h.mend(in.Glued, all)
		}
		h.keep(id)
		if wasSealed = sealed; !sealed || isFirst { // a branch may skip any other
			h.age(d)
		}
		h.record(d)
		if calls {
			h.flags = allFlags()
		}
	}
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
		if h.other.Describe(h.t, &in.Inst); !h.mustWait(&h.other) {
			copy(insts[1:], insts[:i])
			insts[0], h.described, h.other = id, h.other, h.described
			return true
		}
	}
	return false
}

func (h *hazardPass) mustWait(d *hazard.Description) bool {
	return d.Roles()&h.watched != 0 && slices.ContainsFunc(h.dangers, func(open openHazard) bool { return h.isVictim(d, open) })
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
	h.age(&h.other)
	h.record(&h.other)
}

// age counts an instruction toward the gaps of the open hazards, and drops those that it closes.
func (h *hazardPass) age(d *hazard.Description) {
	kept := h.dangers[:0]
dangers:
	for _, open := range h.dangers {
		rule := h.rules[open.rule]
		for i, gap := range rule.Gaps {
			passed := uint8(1)
			switch {
			case d.Classes&gap.Of == 0:
				continue
			case gap.Of == hazard.WaitState:
				passed = d.WaitStates
			}
			if open.left[i] <= passed {
				continue dangers
			}
			open.left[i] -= passed
		}
		if rule.Cancel == 0 || !isCanceled(open, rule.Cancel, d) {
			kept = append(kept, open)
		}
	}
	if len(kept) < len(h.dangers) {
		h.dangers = kept
		h.watch()
	}
}

func (h *hazardPass) watch() {
	h.watched = 0
	for _, open := range h.dangers {
		h.watched |= h.rules[open.rule].Victim | h.rules[open.rule].Cancel
	}
}

func isCanceled(open openHazard, roles hazard.Role, d *hazard.Description) bool {
	for _, touch := range d.Touches {
		if touch.Roles&roles != 0 && touch.Reg <= open.first && open.end <= touch.Reg+isa.Reg(touch.Size) {
			return true
		}
	}
	return false
}

// record opens the hazards that an instruction causes.
func (h *hazardPass) record(d *hazard.Description) {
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
		for ; caused != 0; caused &= caused - 1 {
			h.open(uint8(bits.TrailingZeros64(uint64(caused))), touch)
		}
	}
}

// flagsOf returns the flags of some scalar registers. Alignment keeps a tuple within one word.
func flagsOf(touch hazard.Touch) (word int, mask uint64) {
	const wordBits = 64
	return int(touch.Reg / wordBits), (1<<touch.Size - 1) << (touch.Reg % wordBits)
}

func (h *hazardPass) open(index uint8, touch hazard.Touch) {
	rule := h.rules[index]
	open := openHazard{first: touch.Reg, end: touch.Reg + isa.Reg(touch.Size), rule: index}
	for i, gap := range rule.Gaps {
		open.left[i] = gap.Count + rule.LagOf(touch)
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
