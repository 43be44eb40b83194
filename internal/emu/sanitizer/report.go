package sanitizer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
)

// MaxReports is how many bugs one launch reports.
const MaxReports = 16

// A Kind is a kind of bug.
type Kind string

// The kinds.
const (
	OutOfBounds      Kind = "out of bounds"
	Misaligned       Kind = "misaligned"
	Uninitialized    Kind = "uninitialized read"
	Race             Kind = "data race"
	DivergentBarrier Kind = "divergent barrier"
	Deadlock         Kind = "deadlock"
)

// An Error lists the bugs of a launch.
type Error struct {
	Reports []Report
	Omitted bool  // whether there are more than MaxReports
	Cause   error // a fault of another kind that ended the launch, or nil
}

// A Report is one bug.
type Report struct {
	Kind    Kind
	Message string
	Sides   []Side // the one that brought it to light is first
}

// A Side is one thread's part in a bug.
type Side struct {
	emu.Place
	Action        string
	Block, Thread driver.Dim
}

func (e *Error) Unwrap() error { return e.Cause }

func (e *Error) Error() string {
	var lines []string
	for _, r := range e.Reports {
		lines = append(lines, r.Sides[0].inSource(fmt.Sprintf("%s: %s", r.Kind, r.Message)))
		for _, s := range r.Sides {
			lines = append(lines, "    "+s.inSource(fmt.Sprintf("%s %s (%s)", emu.DescribeThread(s.Block, s.Thread), s.Action, s.Code)))
		}
	}
	if e.Omitted {
		lines = append(lines, fmt.Sprintf("only the first %d bugs are reported", MaxReports))
	}
	if e.Cause != nil {
		lines = append(lines, e.Cause.Error())
	}
	return strings.Join(lines, "\n")
}

func (s *Side) inSource(message string) string {
	return (&diag.Diagnostic{Message: message}).From(s.File, s.Line, s.Col).Error()
}

// A finding is a Report that has yet to be put into words.
type finding struct {
	kind    Kind
	message string
	memory  string // in place of a message
	offset  int
	sides   []side
}

type side struct {
	site   siteID
	warp   uint32
	lane   uint8
	action action
}

type action string

const (
	waits  action = "waits"
	loops  action = "loops"
	faults action = "faults"
)

func actionOf(effect emu.Effect, atomic emu.Scope) action {
	names := [...]action{"reads", "reads atomically within its block", "reads atomically"}
	if effect.Writes() {
		names = [...]action{"writes", "writes atomically within its block", "writes atomically"}
	}
	return names[atomic]
}

// side describes a lane's part in the instruction that has been issued.
func (b *block) side(lane int) side {
	return side{b.site, b.current.number, uint8(lane), actionOf(b.op.Effect, b.op.Atomic)}
}

// findings holds one finding for each kind and pair of sites.
type findings struct {
	list  []finding
	known map[findingKey]bool
}

type findingKey struct {
	kind        Kind
	first, last siteID
}

// add returns the finding if it is new.
func (f *findings) add(kind Kind, message string, sides ...side) *finding {
	const maxRaces = 64 * MaxReports // many may prove to be on the same lines
	a, b := sides[0].site, sides[len(sides)-1].site
	key := findingKey{kind, min(a, b), max(a, b)}
	if kind == Race && len(f.list) >= maxRaces || f.known[key] {
		return nil
	}
	if f.known == nil {
		f.known = map[findingKey]bool{}
	}
	f.known[key], f.list = true, append(f.list, finding{kind: kind, message: message, sides: slices.Clone(sides)})
	return &f.list[len(f.list)-1]
}

func (f *findings) has(kind Kind) bool {
	return slices.ContainsFunc(f.list, func(f finding) bool { return f.kind == kind })
}

func (b *block) Blame(warp, lane int, site uint64, message string) {
	b.fault, b.message = side{b.siteID(site), b.members[warp].number, uint8(lane), faults}, message
}

// faultKinds has the words by which every emulator's faults tell their kind.
var faultKinds = [...]struct {
	words string
	kind  Kind
}{{"out of bounds", OutOfBounds}, {"use after free", OutOfBounds}, {"misaligned", Misaligned}, {"deadlock", Deadlock}}

// classify makes a finding of a fault, if it is of one of the kinds, and otherwise returns it.
func (b *block) classify(fault error) error {
	for _, known := range faultKinds {
		if !strings.Contains(b.message, known.words) {
			continue
		}
		sides := []side{b.fault}
		if known.kind == Deadlock {
			sides = stuck(nil, []*block{b}, emu.Blocked, waits)
		}
		b.add(known.kind, strings.Replace(b.message, string(known.kind)+": ", "", 1), sides...)
		return fmt.Errorf("%w: %w", errReported, fault)
	}
	return fault
}

// report returns the error of a launch. Code is often unrolled or inlined, so findings on the same lines count as one.
func (l *launch) report(found []finding, failure error) error {
	if len(found) == 0 {
		return failure
	}
	e, seen := new(Error), map[string]bool{}
	if !errors.Is(failure, errReported) {
		e.Cause = failure
	}
	for i, f := range found {
		endedLaunch := i == len(found)-1 && errors.Is(failure, errReported)
		if e.Omitted && !endedLaunch {
			continue
		}
		r := l.describe(f)
		if key := r.key(); !seen[key] {
			if seen[key] = true; len(e.Reports) == MaxReports {
				e.Omitted = true
			}
			if endedLaunch || !e.Omitted {
				e.Reports = append(e.Reports[:min(len(e.Reports), MaxReports-1)], r)
			}
		}
	}
	return e
}

func (r *Report) key() string {
	var places []string
	for _, s := range r.Sides {
		if s.Line == 0 {
			places = append(places, s.Code)
		} else {
			places = append(places, fmt.Sprint(s.File, ":", s.Line))
		}
	}
	slices.Sort(places)
	return fmt.Sprint(r.Kind, places)
}

func (l *launch) describe(f finding) Report {
	r := Report{Kind: f.kind, Message: f.message}
	switch f.kind {
	case Race:
		r.Message = fmt.Sprintf("nothing orders two accesses to offset %d in %s", f.offset, f.memory)
	case Uninitialized:
		r.Message = fmt.Sprintf("the results depend on offset %d in %s, which nothing has written", f.offset, f.memory)
	}
	for _, s := range f.sides {
		known := &l.sites[s.site]
		if known.place == nil {
			known.place = new(l.warp.Place(known.number))
		}
		block := l.request.Grid.Point(int(s.warp) / l.warps)
		thread := l.request.Block.Point(int(s.warp)%l.warps*l.lanes + int(s.lane))
		r.Sides = append(r.Sides, Side{*known.place, string(s.action), block, thread})
	}
	return r
}
