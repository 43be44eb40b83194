package diff

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/element"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// An attempt is the outcome of one input. With neither a difference nor an obstacle, the codes agree.
type attempt struct {
	difference  string
	obstacle    error // why the input shows nothing
	isIdentical bool

	ours, theirs driver.Stats
}

var errWroteNothing = errors.New("changes no buffer")

// extraPatience multiplies the time for a launch that has reason to be slow.
const extraPatience = 20

func (r *runner) attempt(ctx context.Context, k *kernel, request launch.Request) attempt {
	ours, theirs := r.launch(ctx, &r.Ours, k, request, r.Patience), r.launch(ctx, &r.Theirs, k, request, r.Patience)
	switch {
	case ours.err != nil && theirs.err != nil:
		return attempt{obstacle: ours.err}
	case errors.Is(ours.err, errLooped):
		ours = r.launch(ctx, &r.Ours, k, request, extraPatience*r.Patience)
	case errors.Is(theirs.err, errLooped):
		theirs = r.launch(ctx, &r.Theirs, k, request, extraPatience*r.Patience)
	}
	switch {
	case r.difference(k, ours, theirs, nil) != "":
		return r.arbitrate(ctx, k, request, ours, theirs)
	case slices.EqualFunc(request.Args, ours.outputs, isUnchanged):
		return attempt{obstacle: errWroteNothing}
	}
	return attempt{isIdentical: slices.EqualFunc(ours.outputs, theirs.outputs, bytes.Equal), ours: ours.stats, theirs: theirs.stats}
}

func isUnchanged(arg launch.Arg, output []byte) bool {
	return !arg.Output || bytes.Equal(arg.Data, output)
}

// arbitrate decides whether the input or a compiler is to blame for a difference.
func (r *runner) arbitrate(ctx context.Context, k *kernel, request launch.Request, ours, theirs run) attempt {
	var opinions []run
	for i := range r.referees {
		switch opinion := r.launch(ctx, &r.referees[i], k, request, extraPatience*r.Patience); {
		case opinion.err == nil:
			opinions = append(opinions, opinion)
		case !k.callsOutside:
			return attempt{obstacle: opinion.err}
		}
	}
	difference := r.difference(k, ours, theirs, opinions)
	if difference != "" && len(opinions) > 0 { // the interpreter can side with the code that wins a race as it does
		if err := r.launch(ctx, &r.raceFinder, k, request, extraPatience*r.Patience).err; err != nil && !errors.Is(err, errLooped) {
			return attempt{obstacle: err}
		}
	}
	return attempt{difference: difference, ours: ours.stats, theirs: theirs.stats}
}

// difference describes how two runs differ, if they do. It passes over the elements on which
// the interpreter's opinions are not all with one of the two.
func (r *runner) difference(k *kernel, ours, theirs run, opinions []run) string {
	switch {
	case ours.err != nil:
		return fmt.Sprintf("only %s fails: %v", r.Ours.Name, ours.err)
	case theirs.err != nil:
		return fmt.Sprintf("only %s fails: %v", r.Theirs.Name, theirs.err)
	}
	for arg, a := range ours.outputs {
		b, rule := theirs.outputs[arg], k.ruleFor(arg)
		if bytes.Equal(a, b) {
			continue
		}
		for i := range len(a) / rule.element.Size {
			x, y := rule.element.At(a, i), rule.element.At(b, i)
			if rule.allows(x, y) {
				continue
			}
			isOpposed := func(bits uint64) bool {
				return slices.ContainsFunc(opinions, func(o run) bool { return !rule.allows(bits, rule.element.At(o.outputs[arg], i)) })
			}
			if isOpposed(x) && isOpposed(y) {
				continue
			}
			text := fmt.Sprintf("args[%d][%d] is %s from %s and %s from %s", arg, i, rule.format(x), r.Ours.Name, rule.format(y), r.Theirs.Name)
			if len(opinions) > 0 {
				text += "; the IR gives " + rule.format(rule.element.At(opinions[0].outputs[arg], i))
			}
			return text
		}
	}
	return ""
}

// A rule says when two elements of a buffer count as the same.
type rule struct {
	typ       ir.Type
	element   element.Type
	tolerance float64 // a fraction of the larger magnitude, or of 1 if that is more
}

func (k *kernel) ruleFor(arg int) rule {
	t := k.params[arg].storedFloat
	if !k.params[arg].isStoredTo {
		t = k.strayFloat
	}
	t = cmp.Or(t, ir.I32)
	r := rule{typ: t, element: elementOf(t)}
	if t.IsFloat() && k.inexact != ir.Void { // errors add up and cancel, so only half of the bits have to agree
		r.tolerance = math.Ldexp(1, -min(k.inexact.FractionBits(), t.FractionBits())/2)
	}
	return r
}

// allows lets any NaN match any other, and 0 match -0: neither is fixed for every operation.
func (r rule) allows(a, b uint64) bool {
	if a == b || !r.typ.IsFloat() {
		return a == b
	}
	x, y := r.typ.FloatValue(a), r.typ.FloatValue(b)
	if math.IsNaN(x) || math.IsNaN(y) || math.IsInf(x, 0) || math.IsInf(y, 0) {
		return math.IsNaN(x) && math.IsNaN(y)
	}
	return math.Abs(x-y) <= r.tolerance*max(math.Abs(x), math.Abs(y), 1)
}

func (r rule) format(bits uint64) string { return formatValue(r.typ, bits) }

func formatValue(t ir.Type, bits uint64) string {
	if t.IsFloat() {
		return strconv.FormatFloat(t.FloatValue(bits), 'g', -1, max(t.Bits(), ir.F32.Bits()))
	}
	return fmt.Sprint(t.Signed(bits))
}
