package emit

// This file spares the hazard pass most of its work. A rule is followed only if the function has a possible
// victim of it. And many rules have common causes, but gaps of a few wait states and victims that are unusual.
// Those are put off: at an unusual instruction, and at the end of a block, the pass looks back for their causes.

import (
	"math"
	"math/bits"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/hazard"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A ruleSet has a bit for each of ruleBook.rules.
type ruleSet uint64

const (
	allRules ruleSet = math.MaxUint64
	numRoles         = 64
	// longestPutOff bounds the gap of a rule that is put off.
	longestPutOff = 5
)

// A ruleBook holds the rules that matter to a function.
type ruleBook struct {
	rules           []*hazard.Rule
	causedBy        [numRoles]ruleSet
	causes, primers hazard.Role

	urgent      ruleSet     // those that are not put off
	urgentRoles hazard.Role // their causes and primers
	// lasting holds the causes of the others that still matter after each number of wait states.
	lasting [longestPutOff]hazard.Role
	// watched holds the roles in which an instruction can be the victim of an open hazard, or cancel it.
	watched hazard.Role

	outlines []hazard.Outline // by instruction
	now      int              // in wait states
	recent   []issued         // the instructions that may have caused what is put off
}

type issued struct {
	id   mir.InstID
	time int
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
	h.ruleBook = ruleBook{rules: h.rules[:0], outlines: h.outlines, recent: h.recent[:0]}
	table, usual := hazard.Rules(), hazard.UsualRoles()
	for i := range table {
		// refreshVCCZ sees to the one that no distance mends.
		if rule := &table[i]; rule.Victim&victims != 0 && rule.Applies(h.t) && len(rule.Gaps) > 0 {
			h.addRule(rule, rule.Victim&usual != 0 || !isBrief(rule))
		}
	}
}

// isBrief reports whether a rule asks for a few wait states, whatever else happens.
func isBrief(rule *hazard.Rule) bool {
	gap := rule.Gaps[0]
	return len(rule.Gaps) == 1 && gap.Of == hazard.WaitState && gap.Count <= longestPutOff && !rule.Lags && rule.Primer|rule.Cancel == 0
}

func (b *ruleBook) addRule(rule *hazard.Rule, isUrgent bool) {
	own := ruleSet(1) << len(b.rules)
	b.rules, b.causes, b.primers = append(b.rules, rule), b.causes|rule.Cause, b.primers|rule.Primer
	for roles := rule.Cause; roles != 0; roles &= roles - 1 {
		b.causedBy[bits.TrailingZeros64(uint64(roles))] |= own
	}
	if isUrgent {
		b.urgent, b.urgentRoles = b.urgent|own, b.urgentRoles|rule.Cause|rule.Primer
		return
	}
	for since := range rule.Gaps[0].Count {
		b.lasting[since] |= rule.Cause
	}
}

func (h *hazardPass) watch() {
	h.watched = 0
	for _, open := range h.dangers {
		h.watched |= h.rules[open.rule].Victim | h.rules[open.rule].Cancel
	}
}

// putOff notes the usual instruction that has just been passed on.
func (b *ruleBook) putOff(id mir.InstID) {
	if b.outlines[id].Roles()&b.lasting[0] != 0 {
		b.recent = append(b.recent, issued{id, b.now})
	}
}

// catchUp opens the hazards that were put off, and have not passed since.
func (h *hazardPass) catchUp() {
	for _, r := range slices.Backward(h.recent) {
		since := h.now - r.time
		if since >= longestPutOff {
			break
		}
		if h.outlines[r.id].Roles()&h.lasting[since] != 0 {
			h.other.Describe(h.t, &h.inst(r.id).Inst)
			h.record(&h.other, ^h.urgent, uint8(since))
		}
	}
	h.recent = h.recent[:0]
}
