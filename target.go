package heddle

import (
	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
	r600 "github.com/heddle-gpu/heddle/internal/r600/isa"
)

// A Target is a GPU architecture to compile for. Targets can be compared with ==.
type Target struct {
	ptx  *isa.Target
	amd  chip.Target
	r600 *r600.Chip
}

// ParseTarget returns the target with a name as LLVM spells it, such as sm_90a, gfx1100, tahiti,
// gfx942:xnack- or cypress.
func ParseTarget(name string) (Target, error) {
	var o compile.Options
	err := o.SetTarget(name)
	return Target{ptx: o.Target, amd: o.AMD, r600: o.R600}, err
}

// Targets lists NVIDIA's targets and then AMD's, oldest first.
func Targets() []Target {
	var targets []Target
	for i := range isa.Targets {
		targets = append(targets, Target{ptx: &isa.Targets[i]})
	}
	for i := range r600.Chips {
		targets = append(targets, Target{r600: &r600.Chips[i]})
	}
	for _, name := range chip.Names() {
		targets = append(targets, Target{amd: chip.Named(name).Target()})
	}
	return targets
}

// String returns the target's name.
func (t Target) String() string {
	switch {
	case t.ptx != nil:
		return t.ptx.Name
	case t.r600 != nil:
		return t.r600.Name
	case t.amd.Chip != nil:
		return t.amd.String()
	}
	return ""
}

// Arch returns the architecture as a triple names it.
func (t Target) Arch() string {
	switch {
	case t.ptx != nil:
		return "nvptx64"
	case t.r600 != nil:
		return "r600"
	}
	return "amdgcn"
}
