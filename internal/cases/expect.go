package cases

import (
	"fmt"
	"math"
	"strings"

	"github.com/heddle-gpu/heddle/internal/element"
)

// An Expect is what a buffer must hold after a launch.
type Expect struct {
	Arg        int // the buffer's index among the arguments
	Type       element.Type
	Lanes      int // with 3, every fourth element is padding
	Data       []byte
	Tolerance  float64
	ULP        bool // whether Tolerance counts representable values, and is not a difference
	FiniteOnly bool // whether to pass over the NaNs and infinities in Data
}

const mismatchesShown = 4

// Compare describes the elements of a buffer that are not as expected, if there are any.
func (e *Expect) Compare(buffer []byte) error {
	var shown []string
	compared, wrong := 0, 0
	for i := range len(e.Data) / e.Type.Size {
		got, want := e.Type.At(buffer, i), e.Type.At(e.Data, i)
		if e.ignores(i, want) {
			continue
		}
		compared++
		if e.matches(got, want) {
			continue
		}
		if wrong++; wrong <= mismatchesShown {
			shown = append(shown, fmt.Sprintf("[%d] is %s, want %s", i, e.describe(got), e.describe(want)))
		}
	}
	if wrong == 0 {
		return nil
	}
	return fmt.Errorf("args[%d]: %d of %d %s values differ%s: %s",
		e.Arg, wrong, compared, e.Type, e.describeTolerance(), strings.Join(shown, "; "))
}

func (e *Expect) ignores(index int, want uint64) bool {
	if e.Lanes == 3 && index%4 == 3 {
		return true
	}
	return e.FiniteOnly && e.Type.Class == element.Float && !isFinite(e.Type.Float(want))
}

func (e *Expect) matches(got, want uint64) bool {
	if e.Type.Class != element.Float {
		return e.withinSteps(got, want)
	}
	x, y := e.Type.Float(got), e.Type.Float(want)
	switch {
	case !isFinite(x) || !isFinite(y):
		return x == y || math.IsNaN(x) && math.IsNaN(y)
	case e.ULP:
		return e.withinSteps(got, want)
	default:
		return math.Abs(x-y) <= e.Tolerance
	}
}

// withinSteps reports whether at most Tolerance steps to the next value lead from a to b.
func (e *Expect) withinSteps(a, b uint64) bool {
	a, b = rank(e.Type, a), rank(e.Type, b)
	return float64(max(a, b)-min(a, b)) <= e.Tolerance
}

// rank numbers a type's values in ascending order. Both zeros get the same number.
func rank(t element.Type, bits uint64) uint64 {
	sign := uint64(1) << (t.Bits() - 1)
	switch {
	case t.Class == element.Unsigned:
		return bits
	case t.Class == element.Float && bits&sign != 0:
		return sign - bits&^sign
	default:
		return bits ^ sign
	}
}

func isFinite(x float64) bool {
	return !math.IsNaN(x) && !math.IsInf(x, 0)
}

func (e *Expect) describe(bits uint64) string {
	return fmt.Sprintf("%s (0x%0*x)", e.Type.Format(bits), 2*e.Type.Size, bits)
}

func (e *Expect) describeTolerance() string {
	switch {
	case e.Tolerance == 0:
		return ""
	case e.ULP:
		return fmt.Sprintf(" by more than %g ulp", e.Tolerance)
	default:
		return fmt.Sprintf(" by more than %g", e.Tolerance)
	}
}
