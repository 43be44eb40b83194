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
	// CallWeight is the size up to which a function is cheaper to inline than to call.
	CallWeight int
	// IndexedElements is the length up to which an array with a variable index is better off in registers.
	IndexedElements int
	// HasNoCalls says that every call must be inlined, at any level.
	HasNoCalls bool
	// IsLockstep says that the lanes of a warp share a program counter.
	IsLockstep bool
	// Reoptimizes says that an assembler follows which unrolls, hoists and sinks by itself.
	Reoptimizes bool
}

// An Optimizer holds the storage of every pass. It serves one worker.
type Optimizer struct {
	Target *Target
	// Level is that of the function in hand. The first pass may raise it.
	Level Level
	// isUnoptimized says that it is LLVM IR which no optimizer has seen.
	isUnoptimized bool

	inliner    inliner
	promoter   promoter
	speculator speculator
	indexer    indexer
	spaces     spaceInferrer
	simplifier simplifier
	cleaner    cleaner
	duplicator duplicator
	unroller   unroller
	hoister    hoister
	loads      loadHoister
	ranger     ranger
	narrower   narrower
	reducer    reducer
	meetings   meetingPlanner
	legalizer  legal.Legalizer
	merger     merger
	checks     checkLowerer
	sinker     sinker
	fuser      fuser
	expanded   bool // the legalizer's last run changed something
}

// Forget drops what the passes hold of the module: the bodies that were loaded for inlining, and what
// gathering found out, which may not run on the next one.
func (o *Optimizer) Forget() {
	o.inliner, o.isUnoptimized = inliner{}, false
	o.meetings.sketch.Forget()
}

// A Level says how much work a function needs.
type Level uint8

// The levels. Each runs the passes of those before it too.
const (
	Required Level = iota // only what the target needs
	Light                 // for IR that another compiler has optimized
	Moderate              // for other LLVM IR, if the target's assembler optimizes
	Thorough              // for Go, and for LLVM IR that has nothing else to rely on
)

// A Pass is one step from a front end's IR to a back end's.
type Pass struct {
	Name  string
	Level Level
	Run   func(o *Optimizer, f *ir.Func)
}

const checksName = "checks"

// IsRequired reports whether a target needs the pass. To one with no calls, a check's handler must be inlined.
func (p *Pass) IsRequired(t *Target) bool {
	return p.Level == Required || t.HasNoCalls && p.Name == checksName
}

// Passes lists the steps in order. A function enters with resolved operands and reachable blocks,
// and leaves legal and, above the Required level, swept.
var Passes = [...]Pass{
	{"gather", Light, (*Optimizer).gather},
	{"prepare", Required, (*Optimizer).prepare},
	{"thread", Moderate, (*Optimizer).thread},
	{"unroll", Moderate, (*Optimizer).straighten},
	{"spaces", Light, func(o *Optimizer, f *ir.Func) { o.spaces.run(f, o.Target.Home, o.isUnoptimized) }},
	{"simplify", Light, (*Optimizer).simplify},
	{"indexed", Light, (*Optimizer).promoteIndexed},
	{"rotate", Thorough, (*Optimizer).rotate},
	{"hoist loads", Thorough, (*Optimizer).hoistLoads},
	{"ranges", Moderate, (*Optimizer).ranges},
	{"repeat", Thorough, (*Optimizer).repeat},
	{"flatten", Thorough, (*Optimizer).flatten},
	{"hoist", Thorough, (*Optimizer).hoist},
	{"reduce", Light, func(o *Optimizer, f *ir.Func) { o.reducer.run(f) }},
	{"meet", Required, (*Optimizer).meet},
	{"legalize", Required, (*Optimizer).legalize},
	{"simplify expansions", Light, (*Optimizer).simplifyExpansions},
	{"merge", Light, func(o *Optimizer, f *ir.Func) { o.merger.run(f, o.Target) }},
	{checksName, Thorough, (*Optimizer).lowerChecks},
	{"fuse", Light, func(o *Optimizer, f *ir.Func) { o.fuser.run(f, o.Target.Legal) }},
	{"sink", Thorough, func(o *Optimizer, f *ir.Func) { o.sinker.run(f) }},
}

func (o *Optimizer) thread(f *ir.Func) {
	const longestChain = 6
	if !o.isUnoptimized {
		return
	}
	flattenNests(f, o.cleaner.run) // what can be a select need not be a branch
	if o.speculator.run(f) {
		o.promoter.run(f)
		o.simplify(f)
	}
	for round := 0; round < longestChain && threadJumps(f, &o.duplicator); round++ {
		o.simplify(f)
	}
}

// simplify goes round once more if an edge went, since phis may then have become constants.
func (o *Optimizer) simplify(f *ir.Func) {
	if o.simplifyOnce(f) {
		o.simplifyOnce(f)
	}
}

// simplifyOnce reports whether an edge went. It is enough where more simplifying is sure to follow.
func (o *Optimizer) simplifyOnce(f *ir.Func) bool {
	pruned := o.simplifier.walk(f, true)
	if o.cleaner.run(f); o.simplifier.knowsIdioms && f.IsSparse() { // in a callee too, whatever its caller is
		f.Compact()
	}
	return pruned || o.cleaner.decided
}

// straighten unrolls loops fully, from the inside out, and promotes the arrays that this frees.
func (o *Optimizer) straighten(f *ir.Func) {
	const deepestNest = 8
	if !o.isUnoptimized { // gathering has done it
		o.simplify(f)
	}
	o.unroller.isSparing = o.Level == Moderate
	for range deepestNest {
		if f.NormalizeLoops(); !o.unroller.run(f, &o.duplicator, false) {
			return
		}
		if o.isUnoptimized {
			o.simplifyOnce(f)
			o.speculator.run(f)
		} else {
			o.simplify(f)
		}
		if o.promoter.run(f) {
			o.simplify(f)
		}
	}
}

// prepare promotes any copies of parameters that the target makes.
func (o *Optimizer) prepare(f *ir.Func) {
	if o.inliner.wantsAll = o.Target.HasNoCalls; o.Target.HasNoCalls && len(f.Signatures) > 0 {
		f.Sweep()
		o.inline(f)
	}
	o.inlineBarriers(f)
	slots := len(f.Slots)
	if o.Target.Prepare(f); len(f.Slots) > slots && o.isUnoptimized && o.promoter.run(f) {
		o.simplify(f)
	}
}

func (o *Optimizer) promoteIndexed(f *ir.Func) {
	if o.indexer.run(f, o.Target.IndexedElements) {
		o.promoter.run(f)
		o.simplify(f)
	}
}

func (o *Optimizer) rotate(f *ir.Func) {
	o.flatten(f) // so that a test of several conditions is one block
	if f.NormalizeLoops(); rotateLoops(f, &o.duplicator) {
		o.simplify(f)
	}
}

// ranges pays before an optimizing assembler only where a safe language has left its checks.
func (o *Optimizer) ranges(f *ir.Func) {
	if o.Level == Moderate && !hasDeadEnd(f) {
		return
	}
	o.hoist(f)
	r := &o.ranger
	r.run(f)
	r.buildGuards()
	r.apply()
	o.narrower.run(f, r.notes)
	f.Sweep()
	versionLoops(f, &o.duplicator, r.forest, r.candidates)
	o.simplify(f)
}

func (o *Optimizer) repeat(f *ir.Func) {
	if f.NormalizeLoops(); o.unroller.run(f, &o.duplicator, true) {
		o.simplify(f)
	}
}

func (o *Optimizer) flatten(f *ir.Func) {
	if !o.isUnoptimized {
		flattenNests(f, o.simplify)
	} else if flattenNests(f, o.cleaner.run) {
		o.simplify(f)
	}
}

// flattenNests tidies after each level of branches that it flattens, and reports whether there was any.
func flattenNests(f *ir.Func, tidy func(*ir.Func)) bool {
	const deepestNest = 3
	round := 0
	for ; round < deepestNest && flattenBranches(f); round++ {
		tidy(f)
	}
	return round > 0
}

func (o *Optimizer) hoist(f *ir.Func) {
	f.NormalizeLoops()
	o.hoister.run(f)
}

func (o *Optimizer) hoistLoads(f *ir.Func) {
	if !o.isUnoptimized {
		return
	}
	if o.hoist(f); o.loads.run(f) {
		o.simplify(f)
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

// lowerChecks inlines the handlers, which have yet to be made legal. They are not simplified, since
// a value that they shared with the rest would hold a register all the way to them.
func (o *Optimizer) lowerChecks(f *ir.Func) {
	if o.checks.run(f) {
		o.inliner.policy = o.checks.isHandler
		o.inliner.run(f)
		o.inliner.policy = nil
		foldSpecials(f)
		o.cleaner.run(f)
		o.spaces.run(f, o.Target.Home, false)
		o.legalize(f)
	}
}
