package compile

import (
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
	evergreen "github.com/heddle-gpu/heddle/internal/r600/isa"
)

// SetTarget chooses a target of either vendor by its name.
func (o *Options) SetTarget(name string) (err error) {
	o.Target, o.R600, o.AMD = isa.FindTarget(name), evergreen.ChipNamed(name), chip.Target{}
	if o.Target != nil || o.R600 != nil {
		return nil
	}
	if model, _, _ := strings.Cut(name, ":"); chip.Named(model) == nil {
		return unknownTarget(name)
	}
	o.AMD, err = chip.Parse(name)
	return err
}

func unknownTarget(name string) error {
	var amd []string
	for i := range evergreen.Chips {
		amd = append(amd, evergreen.Chips[i].Name)
	}
	return fmt.Errorf("unknown target %q: the targets are %s to %s, and %s",
		name, isa.Targets[0].Name, isa.Targets[len(isa.Targets)-1].Name, strings.Join(append(amd, chip.Names()...), ", "))
}
