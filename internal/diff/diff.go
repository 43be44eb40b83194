// Package diff runs two compilers' code for one module on the same generated inputs, and compares
// what they leave in their buffers.
//
// The IR says what each kernel's arguments are, and where its results may differ. Generated inputs
// can lead a kernel into a race, or into a result that the IR leaves unspecified. So a difference
// counts only if the IR's interpreter, which runs threads in another order and scrambles unspecified
// results, agrees with one of the two codes, whatever it takes undefined values to be and whether or not it
// fuses, and finds no stores that race in a block. Races between blocks have no such cure: the device should
// run one block at a time.
package diff

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// A Comparison holds two codes for one module.
type Comparison struct {
	Source       *ir.Module
	Ours, Theirs Code
	// Patience is how long a launch can run before it is taken to loop.
	Patience time.Duration
}

// A Code is one side of a comparison.
type Code struct {
	Name   string // for messages
	Device driver.Device
	// Load is called once, or before every launch if the module has variables that a kernel can change.
	Load func() (driver.Module, error)

	module driver.Module
}

// A Verdict is what became of one kernel.
type Verdict uint8

// The verdicts.
const (
	Same Verdict = iota
	Differ
	NotRun // no input made both codes finish and write something

	// NumVerdicts bounds the verdicts, for tables indexed by them.
	NumVerdicts = int(iota)
)

// A Result gives the verdict on a kernel, and the grounds for it.
type Result struct {
	Kernel  string
	Verdict Verdict
	Detail  string
}

// work sums what the devices have counted for the inputs on which both codes wrote something, and agreed.
type work struct{ instructions, cycles [2]uint64 }

func (w *work) add(a attempt) {
	for i, stats := range [...]driver.Stats{a.ours, a.theirs} {
		w.instructions[i] += stats.WarpInstructions
		w.cycles[i] += stats.Cycles
	}
}

func (w *work) String() (text string) {
	if w.instructions[1] != 0 {
		text += fmt.Sprintf("; %d instructions against %d", w.instructions[0], w.instructions[1])
	}
	if w.cycles[1] != 0 {
		text += fmt.Sprintf(", %d cycles against %d", w.cycles[0], w.cycles[1])
	}
	return text
}

// Run compares each kernel of the source in turn. The error is a code's failure to load, or the context's.
func (c Comparison) Run(ctx context.Context, report func(Result)) (err error) {
	c.Source = withoutLaunchMemory(c.Source)
	r := runner{Comparison: c, isStateful: hasWritableVariables(c.Source)}
	r.referees = [...]Code{
		newReferee(c.Source, false),
		newReferee(withOtherChoices(c.Source, smallNumber), false),
		newReferee(withOtherChoices(c.Source, math.NaN()), false), // as LLVM likes to
	}
	r.raceFinder = newReferee(c.Source, true)
	defer func() {
		err = errors.Join(err, r.Ours.unload(), r.Theirs.unload(), r.raceFinder.unload())
		for i := range r.referees {
			err = errors.Join(err, r.referees[i].unload())
		}
	}()
	for _, code := range []*Code{&r.Ours, &r.Theirs} {
		if code.module, err = code.Load(); err != nil {
			return err
		}
	}
	for id, symbol := range c.Source.Symbols {
		if !symbol.IsKernel() || symbol.Linkage == ir.Imported {
			continue
		}
		k, err := survey(c.Source, ir.SymbolID(id))
		if err != nil {
			return err
		}
		result := r.compare(ctx, k)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		report(result)
	}
	return nil
}

func hasWritableVariables(m *ir.Module) bool {
	for _, symbol := range m.Symbols {
		if symbol.Var != nil && !symbol.Var.ReadOnly && symbol.Type.Space() == ir.Global {
			return true
		}
	}
	return false
}

func (c *Code) unload() error {
	module := c.module
	if module == nil {
		return nil
	}
	c.module = nil
	return module.Close()
}

type runner struct {
	Comparison
	isStateful bool
	referees   [3]Code
	raceFinder Code
	inputs     generator
}

var errLooped = errors.New("does not finish")

// compare tries a kernel on each recipe of inputs.
func (r *runner) compare(ctx context.Context, k *kernel) Result {
	const mostLoops = 2 // each costs all our patience
	if _, err := launch.Find(r.Theirs.module, k.name); err != nil {
		return Result{k.name, Differ, r.Theirs.Name + " lacks this kernel"}
	}
	agreed, identical, loops := 0, 0, 0
	var done work
	var obstacle error
	for number := 0; number < len(recipes) && loops < mostLoops; number++ {
		request := r.inputs.request(k, number)
		a := r.attempt(ctx, k, request)
		switch {
		case a.difference != "":
			return Result{k.name, Differ, a.difference + "\n" + describe(k, request)}
		case a.obstacle == nil:
			agreed++
			done.add(a)
		case errors.Is(a.obstacle, errLooped):
			loops++
		}
		if a.isIdentical {
			identical++
		}
		if obstacle == nil {
			obstacle = a.obstacle
		}
	}
	if agreed == 0 {
		return Result{k.name, NotRun, obstacle.Error()}
	}
	return Result{k.name, Same, fmt.Sprintf("%d of %d inputs ran, %d of them to the same bits%v", agreed, len(recipes), identical, &done)}
}

// A run is what one launch left behind.
type run struct {
	outputs [][]byte // by argument
	stats   driver.Stats
	err     error
}

func (r *runner) launch(ctx context.Context, code *Code, k *kernel, request launch.Request, patience time.Duration) run {
	if code.module == nil || r.isStateful {
		if err := code.unload(); err != nil {
			return run{err: err}
		}
		module, err := code.Load()
		if err != nil {
			return run{err: err}
		}
		code.module = module
	}
	entry, err := launch.Find(code.module, k.name)
	if err != nil {
		return run{err: err}
	}
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errLooped)
	defer cancel()
	result, err := launch.Run(ctx, code.Device, entry, request)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return run{result.Outputs, result.Stats, err}
}
