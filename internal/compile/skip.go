package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/opt"
)

// scheduling is the one optional pass of a back end, AMD's. It follows all of the optimizer's.
const scheduling = "schedule"

// OptionalPasses lists, in order, the names that Options.SkipFrom can have.
func OptionalPasses() (names []string) {
	for _, pass := range opt.Passes {
		if pass.Level > opt.Required {
			names = append(names, pass.Name)
		}
	}
	return append(names, scheduling)
}

// CheckSkipFrom says what is wrong with a name for Options.SkipFrom.
func CheckSkipFrom(name string) error {
	_, err := (&Options{SkipFrom: name}).firstSkipped()
	return err
}

// firstSkipped returns the index in opt.Passes from which only the required ones run.
func (o *Options) firstSkipped() (int, error) {
	if o.SkipFrom == "" || o.SkipFrom == scheduling {
		return len(opt.Passes), nil
	}
	i := slices.IndexFunc(opt.Passes[:], func(pass opt.Pass) bool { return pass.Name == o.SkipFrom && pass.Level > opt.Required })
	if i < 0 {
		return 0, fmt.Errorf("there is no optional pass %q; they are: %s", o.SkipFrom, strings.Join(OptionalPasses(), ", "))
	}
	return i, nil
}
