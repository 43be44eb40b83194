package heddle

import (
	"fmt"

	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// A Target is a GPU architecture to compile for. Targets can be compared with ==.
type Target struct{ ptx *isa.Target }

// ParseTarget returns the target with a name as LLVM spells it, such as sm_90 or sm_90a.
func ParseTarget(name string) (Target, error) {
	if ptx := isa.FindTarget(name); ptx != nil {
		return Target{ptx}, nil
	}
	return Target{}, fmt.Errorf("unknown target %q: the targets are %s to %s", name, isa.Targets[0].Name, isa.Targets[len(isa.Targets)-1].Name)
}

// Targets lists every target, oldest first.
func Targets() []Target {
	targets := make([]Target, len(isa.Targets))
	for i := range targets {
		targets[i].ptx = &isa.Targets[i]
	}
	return targets
}

// String returns the target's name.
func (t Target) String() string {
	if t.ptx == nil {
		return ""
	}
	return t.ptx.Name
}
