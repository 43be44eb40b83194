package hazard

import (
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/isa/isatest"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
)

func TestOutlinesBoundDescriptions(t *testing.T) {
	const ofOperands = VALUWithScalar | SALUWithSGPR | SALUWithVCC
	for target, in := range isatest.Samples(1) {
		outline := OutlineOf(target, in)
		if outline == Unusual {
			continue
		}
		full := Describe(target, in)
		if full.Roles()&^outline.Roles() != 0 || full.Classes&^ofOperands != outline.Classes() || full.WaitStates != 1 {
			t.Errorf("%s: %s does not fit outline %d", target, syntax.Print(target, in, nil), outline)
		}
	}
}
