package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// A lane checks one module at a time, on both devices.
type lane struct {
	gpu, emulator worker
	report        *report
}

func (l *lane) stop() {
	l.gpu.Stop()
	l.emulator.Stop()
}

// introduce names the devices, and so finds out early if one is missing.
func (l *lane) introduce(ctx context.Context, w io.Writer) error {
	for _, worker := range []*worker{&l.gpu, &l.emulator} {
		answer, err := worker.ask(ctx, request{})
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s is %s, %s\n", answer.Info.ID, answer.Info.Name, answer.Info.Target)
	}
	return nil
}

func (l *lane) checkModule(ctx context.Context, module string) {
	var suite []cases.Case
	ok := l.step(ctx, module, "load", func() (_ verdict, err error) {
		if suite, err = readCases(module); err == nil {
			_, err = l.gpu.ask(ctx, request{Module: module})
		}
		if err != nil {
			return notLoaded, err
		}
		return loaded, nil
	})
	for i := range suite {
		name := fmt.Sprintf("cases[%d] %s", i, suite[i].Name)
		if ok {
			l.step(ctx, module, name, func() (verdict, error) { return l.checkCase(ctx, module, &suite[i]) })
		} else {
			l.report.add(module, name, notRun, nil)
		}
	}
}

// step records the verdict of a check, unless time has run out, and reports whether it was good.
func (l *lane) step(ctx context.Context, module, name string, check func() (verdict, error)) bool {
	if ctx.Err() != nil {
		l.report.add(module, name, notRun, nil)
		return false
	}
	verdict, err := check()
	l.report.add(module, name, verdict, err)
	return verdict.good()
}

// readCases gives none for a module that is only to be loaded.
func readCases(module string) ([]cases.Case, error) {
	suite, err := cases.Read(cases.Beside(module))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return suite, err
}

func (l *lane) checkCase(ctx context.Context, module string, c *cases.Case) (verdict, error) {
	run := func(w *worker) (launch.Result, error) {
		answer, err := w.ask(ctx, request{Module: module, Case: c})
		if err == nil {
			err = c.Check(answer.Result)
		}
		return answer.Result, err
	}
	onGPU, gpuErr := run(&l.gpu)
	emulated, emulatorErr := run(&l.emulator)
	switch {
	case gpuErr != nil && emulatorErr != nil:
		return failsOnBoth, fmt.Errorf("GPU: %w\nemulator: %w", gpuErr, emulatorErr)
	case gpuErr != nil:
		return failsOnGPU, gpuErr
	case emulatorErr != nil:
		return failsOnEmulator, emulatorErr
	}
	if err := compareExactly(c, onGPU, emulated); err != nil {
		return inexact, err
	}
	return identical, nil
}

// compareExactly expects the emulator's values of the GPU, with no tolerance.
func compareExactly(c *cases.Case, onGPU, emulated launch.Result) error {
	var exact cases.Case
	for _, expect := range c.Expects {
		expect.Data, expect.Tolerance, expect.FiniteOnly = emulated.Outputs[expect.Arg], 0, false
		exact.Expects = append(exact.Expects, expect)
	}
	return exact.Check(onGPU)
}
