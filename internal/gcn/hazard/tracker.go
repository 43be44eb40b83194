package hazard

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A Step is an instruction as a Tracker needs it: the parts that it can play in a target's rules.
type Step struct {
	victims, others []part  // the victims go first, so that an instruction is no hazard to itself
	endangered      ruleSet // the rules of the victims
	classes         Class   // those that some rule counts
	waitStates      uint8
}

// A ruleSet has a bit for each index in rules.
type ruleSet uint64

const _ ruleSet = 1 << (len(rules) - 1)

func (p *part) ruleBit() ruleSet { return 1 << (p.rule % 64) }

type part struct {
	rule       uint8 // its index in rules
	kind       partKind
	lag        uint8
	half       Half
	first, end isa.Reg
}

type partKind uint8

// The kinds of part, in the order in which they are played.
const (
	victim partKind = iota
	cancel
	primer
	cause
)

// NewStep matches an instruction against the rules.
func NewStep(t chip.Target, in *isa.Inst) Step {
	d := Describe(t, in)
	step := Step{waitStates: d.WaitStates}
	for kind := victim; kind <= cause; kind++ {
		for i := range rules {
			rule := &rules[i]
			if !rule.Applies(t) {
				continue
			}
			step.classes |= d.Classes & (classesOf(rule.Gaps) | classesOf(rule.PrimerGaps))
			role := [...]Role{victim: rule.Victim, cancel: rule.Cancel, primer: rule.Primer, cause: rule.Cause}[kind]
			for _, touch := range d.Touches {
				p := part{uint8(i), kind, rule.LagOf(touch), touch.Half, touch.Reg, touch.Reg + isa.Reg(touch.Size)}
				switch {
				case touch.Roles&role == 0:
				case kind == victim:
					step.victims, step.endangered = append(step.victims, p), step.endangered|p.ruleBit()
				default:
					step.others = append(step.others, p)
				}
			}
		}
	}
	return step
}

func classesOf(gaps []Gap) (classes Class) {
	for _, gap := range gaps {
		classes |= gap.Of
	}
	return classes &^ WaitState
}

// maxGap bounds the Count of a gap that is not one of wait states.
const maxGap = 8

// longestLag bounds the Lag of a Touch.
const longestLag = 17

// A Tracker follows a sequence of instructions. The zero value is at the start of a program.
//
// Time is counted in wait states. The tracker keeps the time of each register's last Cause and
// Primer under each rule, and the times of the last few instructions of each class.
type Tracker struct {
	now, start uint64
	open       ruleSet // those whose latest Cause may still matter
	rules      [len(rules)]ruleState
	classes    [numClasses]struct {
		times [maxGap]uint64 // a ring
		count uint8
	}
}

type ruleState struct {
	latest         uint64 // the last Cause on any register
	caused, primed *[numRegs]uint64
	causes         *[numRegs]part // of a rule that lags or spares
}

// A Violation is an instruction's coming too soon after another.
type Violation struct {
	Rule *Rule
	Reg  isa.Reg
	// Since is how many wait states lie between the two.
	Since  int
	Needed int // how many the rule's first gap asks for, if it counts them
}

// Reset forgets all instructions so far.
func (t *Tracker) Reset() { t.start, t.open = t.now, 0 }

// Issue takes in the next instruction. If that breaks a rule, it says so and changes nothing.
func (t *Tracker) Issue(step *Step) *Violation {
	end := t.now + uint64(step.waitStates)
	for i := 0; t.open&step.endangered != 0 && i < len(step.victims); i++ {
		if p := &step.victims[i]; t.open&p.ruleBit() != 0 {
			if violation := t.check(p); violation != nil {
				return violation
			}
		}
	}
	for i := range step.others {
		t.play(&step.others[i], end)
	}
	t.now = end
	for classes := step.classes; classes != 0; classes &= classes - 1 {
		ring := &t.classes[bits.TrailingZeros(uint(classes))]
		ring.times[ring.count%maxGap] = end
		ring.count++
	}
	return nil
}

func (t *Tracker) check(p *part) *Violation {
	rule, state := &rules[p.rule], &t.rules[p.rule]
	if !t.isOpen(state.latest, rule.Gaps, longestLag*rule.LagOf(Touch{Lag: 1})) {
		t.open &^= p.ruleBit() // spares the victims that follow
		return nil
	}
	for reg := p.first; reg < p.end; reg++ {
		var cause part
		if state.causes != nil {
			cause = state.causes[reg]
		}
		isSpared := rule.SparesSame && cause.first == p.first && cause.end == p.end ||
			rule.SparesOtherHalf && cause.half|p.half == lowHalf|highHalf
		if at := state.caused[reg]; !isSpared && t.isOpen(at, rule.Gaps, cause.lag) {
			violation := &Violation{Rule: rule, Reg: reg, Since: int(t.now - at)}
			if len(rule.Gaps) > 0 && rule.Gaps[0].Of == WaitState {
				violation.Needed = int(rule.Gaps[0].Count + cause.lag)
			}
			return violation
		}
	}
	return nil
}

func (t *Tracker) play(p *part, time uint64) {
	rule, state := &rules[p.rule], &t.rules[p.rule]
	if state.caused == nil {
		state.caused = new([numRegs]uint64)
		if rule.Lags || rule.SparesSame || rule.SparesOtherHalf {
			state.causes = new([numRegs]part)
		}
		if rule.Primer != 0 {
			state.primed = new([numRegs]uint64)
		}
	}
	for reg := p.first; reg < p.end; reg++ {
		switch {
		case p.kind == cancel:
			state.caused[reg] = 0
		case p.kind == primer:
			state.primed[reg] = time
		case rule.Primer == 0 || t.isOpen(state.primed[reg], rule.PrimerGaps, 0):
			t.open |= p.ruleBit()
			if state.caused[reg], state.latest = time, time; state.causes != nil {
				state.causes[reg] = *p
			}
		}
	}
}

// isOpen reports whether an instruction was issued at a time, and none of the gaps has followed.
func (t *Tracker) isOpen(time uint64, gaps []Gap, lag uint8) bool {
	if time <= t.start {
		return false
	}
	for _, gap := range gaps {
		if gap.Of == WaitState {
			if t.now-time >= uint64(gap.Count+lag) {
				return false
			}
		} else if ring := &t.classes[bits.TrailingZeros(uint(gap.Of))]; ring.times[(ring.count-gap.Count)%maxGap] > time {
			return false
		}
	}
	return true
}
