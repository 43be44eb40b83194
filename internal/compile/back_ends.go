package compile

import (
	"github.com/heddle-gpu/heddle/internal/gcn"
	"github.com/heddle-gpu/heddle/internal/gcn/emit"
	"github.com/heddle-gpu/heddle/internal/opt"
	"github.com/heddle-gpu/heddle/internal/ptx"
	"github.com/heddle-gpu/heddle/internal/r600"
)

// A backEnd turns the legal functions of one module into its output.
type backEnd interface {
	// function compiles the one that a worker holds.
	function(w *worker)
	// show adds to a step what the back end has made so far.
	show(w *worker, step *Step)
	link() ([]byte, error)
	// forget empties its module, which the passes of idle workers still point into.
	forget()
}

// backEndStorage is what a worker keeps for the back ends. The large parts are made when they are first needed.
type backEndStorage struct {
	ptx  ptx.Emitter
	gcn  *gcn.Compiler
	r600 *r600.Compiler
}

func (j *job) chooseBackEnd() error {
	switch {
	case j.Target != nil:
		return j.choosePTX()
	case j.R600 != nil:
		return j.chooseR600()
	}
	return j.chooseGCN()
}

type ptxBackEnd struct {
	module    *ptx.Module
	functions []ptx.Function // by symbol
}

func (j *job) choosePTX() error {
	m, err := ptx.NewModule(j.module, j.Target)
	if err != nil {
		return err
	}
	m.Version, m.IsVersionFixed = j.PTXVersion, j.IsPTXVersionFixed
	j.backEnd, j.warpSize = ptxBackEnd{m, make([]ptx.Function, len(j.module.Symbols))}, ptx.WarpSize
	j.target = opt.Target{Legal: m.Legal(), Prepare: m.Prepare, Home: m.Home, Reoptimizes: true, IsLockstep: m.IsLockstep()}
	return nil
}

func (b ptxBackEnd) function(w *worker) {
	w.progress.Begin(LastStep)
	b.functions[w.f.ID] = w.ptx.Function(b.module, &w.f)
}

func (ptxBackEnd) show(*worker, *Step) {}

func (b ptxBackEnd) link() ([]byte, error) { return b.module.Link(b.functions) }

func (b ptxBackEnd) forget() { *b.module = ptx.Module{} }

type gcnBackEnd struct {
	module *gcn.Module
	report func(emit.Report)
}

func (j *job) chooseGCN() error {
	m, err := gcn.NewModule(j.module, j.AMD, gcn.Options{
		Assembly: j.Assembly, Relocatable: j.Relocatable, Version: j.CodeObjectVersion,
		NoOptimize: j.NoOptimize || j.SkipFrom != "", Verify: j.Verify, Stress: j.Stress,
	})
	if err != nil {
		return err
	}
	j.backEnd, j.warpSize = gcnBackEnd{m, j.Report}, int(j.AMD.Wave)
	j.target = opt.Target{
		Legal: m.Legal(), Prepare: m.Prepare, Home: m.Home, IsLockstep: true, CallWeight: gcn.CallWeight, IndexedElements: gcn.IndexedElements,
	}
	return nil
}

func (b gcnBackEnd) function(w *worker) {
	if w.gcn == nil {
		w.gcn = new(gcn.Compiler)
	}
	w.gcn.Function(b.module, &w.f, &w.progress)
}

func (gcnBackEnd) show(w *worker, step *Step) { step.Machine = w.gcn.Machine() }

func (b gcnBackEnd) link() ([]byte, error) {
	code, reports, err := b.module.Link()
	if b.report != nil && err == nil {
		for _, report := range reports {
			b.report(report)
		}
	}
	return code, err
}

func (b gcnBackEnd) forget() { *b.module = gcn.Module{} }

type r600BackEnd struct {
	module  *r600.Module
	listing bool
}

func (j *job) chooseR600() error {
	m, err := r600.NewModule(j.module, j.R600)
	if err != nil {
		return err
	}
	j.backEnd, j.warpSize = r600BackEnd{m, j.Assembly}, j.R600.WaveSize
	j.target = opt.Target{
		Legal: m.Legal(), Prepare: m.Prepare, Home: m.Home, IsLockstep: true, HasNoCalls: true, IndexedElements: r600.IndexedElements,
	}
	return nil
}

func (b r600BackEnd) function(w *worker) {
	if w.r600 == nil {
		w.r600 = new(r600.Compiler)
	}
	w.r600.Function(b.module, &w.f, &w.progress)
}

func (b r600BackEnd) show(w *worker, step *Step) {
	if step.Name == LastStep {
		step.R600 = b.module.Compiled(w.f.ID)
	}
}

func (b r600BackEnd) link() ([]byte, error) { return b.module.Link(b.listing) }

func (b r600BackEnd) forget() { *b.module = r600.Module{} }
