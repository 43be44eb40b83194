package compile

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// SetTarget chooses a target of either vendor by its name.
func (o *Options) SetTarget(name string) (err error) {
	if o.Target = isa.FindTarget(name); o.Target == nil {
		o.AMD, err = chip.Parse(name)
	}
	return err
}
