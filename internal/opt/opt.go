// Package opt optimizes functions and makes them legal for a target. It has a pass in each file,
// and one list of them here.
package opt

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/legal"
)

// A Target is what the passes know of the machine.
type Target struct {
	Legal *legal.Table
	// Prepare rewrites what the calling convention cannot express. It leaves operands resolved.
	Prepare func(f *ir.Func)
	Home    HomeFunc
	// TupleBytes and TupleElements bound one memory access. Both are powers of two.
	TupleBytes, TupleElements int
	WarpSize                  int
}

// An Optimizer holds the storage of every pass. It serves one worker.
type Optimizer struct {
	Target *Target

	inliner    inliner
	promoter   promoter
	spaces     spaceInferrer
	simplifier simplifier
	cleaner    cleaner
	legalizer  legal.Legalizer
	merger     merger
	sinker     sinker
	fuser      fuser
	expanded   bool // the legalizer's last run changed something
}

// A Pass is one step from a front end's IR to a back end's.
type Pass struct {
	Name string
	// Required passes run even when optimization is off.
	Required bool
	Run      func(o *Optimizer, f *ir.Func)
}

// Passes lists the steps in order. A function enters with resolved operands and reachable blocks,
// and leaves swept and legal.
var Passes = [...]Pass{
	{"inline", false, func(o *Optimizer, f *ir.Func) { o.inliner.run(f) }},
	{"promote", false, func(o *Optimizer, f *ir.Func) { o.promoter.run(f) }},
	{"prepare", true, func(o *Optimizer, f *ir.Func) { o.Target.Prepare(f) }},
	{"spaces", false, func(o *Optimizer, f *ir.Func) { o.spaces.run(f, o.Target.Home) }},
	{"simplify", false, func(o *Optimizer, f *ir.Func) { o.simplifier.run(f) }},
	{"clean", false, (*Optimizer).clean},
	{"legalize", true, (*Optimizer).legalize},
	{"simplify expansions", false, (*Optimizer).simplifyExpansions},
	{"merge", false, func(o *Optimizer, f *ir.Func) { o.merger.run(f, o.Target) }},
	{"sink", false, func(o *Optimizer, f *ir.Func) { o.sinker.run(f) }},
	{"fuse", false, func(o *Optimizer, f *ir.Func) { o.fuser.run(f, o.Target.Legal) }},
}

// clean goes round once more if it removed an edge, since phis may then have become constants.
func (o *Optimizer) clean(f *ir.Func) {
	if o.cleaner.run(f); o.cleaner.decided {
		o.simplifier.run(f)
		o.cleaner.run(f)
	}
}

func (o *Optimizer) legalize(f *ir.Func) { o.expanded = o.legalizer.Run(f, o.Target.Legal) }

// simplifyExpansions tidies what the legalizer built. Rules know no target, so it checks them after.
func (o *Optimizer) simplifyExpansions(f *ir.Func) {
	if o.expanded {
		o.simplifier.run(f)
		o.legalize(f)
	}
}
