package heddle

import (
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// A Target is a GPU architecture to compile for. Targets can be compared with ==.
type Target struct {
	ptx *isa.Target
	amd chip.Target
}

// ParseTarget returns the target with a name as LLVM spells it, such as sm_90a, gfx1100, tahiti
// or gfx942:xnack-.
func ParseTarget(name string) (Target, error) {
	if ptx := isa.FindTarget(name); ptx != nil {
		return Target{ptx: ptx}, nil
	}
	if model, _, _ := strings.Cut(name, ":"); chip.Named(model) != nil {
		amd, err := chip.Parse(name)
		return Target{amd: amd}, err
	}
	return Target{}, fmt.Errorf("unknown target %q: the targets are %s to %s, and %s",
		name, isa.Targets[0].Name, isa.Targets[len(isa.Targets)-1].Name, strings.Join(chip.Names(), ", "))
}

// Targets lists NVIDIA's targets and then AMD's, oldest first.
func Targets() []Target {
	var targets []Target
	for i := range isa.Targets {
		targets = append(targets, Target{ptx: &isa.Targets[i]})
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
	case t.amd.Chip != nil:
		return t.amd.String()
	}
	return ""
}

// arch returns the architecture as a triple names it.
func (t Target) arch() string {
	if t.ptx != nil {
		return "nvptx64"
	}
	return "amdgcn"
}
