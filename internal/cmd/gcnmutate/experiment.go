package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/emu/gcn"
	"github.com/heddle-gpu/heddle/internal/gcn/asm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
)

// patience ends the cases of a module that llc has turned into an endless loop.
const patience = 3 * time.Second

type experiment struct {
	target    chip.Target
	random    *rand.Rand
	survivors io.Writer
	tallies   [numKinds]tally
}

type tally struct{ caught, run int }

// A subject is llc's code for a module.
type subject struct {
	name  string
	lines []string
	cases []cases.Case
	sites []int // the lines of the waits and nops that have not been tried
}

func (e *experiment) run(ctx context.Context, modules []string, count int) error {
	modules, subjects := slices.Clone(modules), map[string]*subject{}
	for count > 0 {
		if len(modules) == 0 {
			return errors.New("the modules have too few waits and nops")
		}
		chosen := e.random.IntN(len(modules))
		s := subjects[modules[chosen]]
		if s == nil {
			var err error
			if s, err = e.prepare(ctx, modules[chosen]); err != nil {
				return err
			}
			subjects[modules[chosen]] = s
		}
		if len(s.sites) == 0 {
			modules = slices.Delete(modules, chosen, chosen+1)
		} else if e.try(ctx, s) {
			count--
		}
	}
	return nil
}

// prepare leaves a module without sites if its intact code fails.
func (e *experiment) prepare(ctx context.Context, module string) (*subject, error) {
	text, err := exec.CommandContext(ctx, "llc-22", "-O2", "-mcpu="+e.target.Name, "-o", "-", module).Output()
	if err != nil {
		return nil, fmt.Errorf("llc-22 on %s: %w", module, err)
	}
	s := &subject{name: filepath.Base(module), lines: strings.Split(string(text), "\n")}
	if s.cases, err = cases.Read(cases.Beside(module)); err != nil {
		return nil, err
	}
	if err := e.execute(ctx, s, s.lines); err != nil {
		fmt.Fprintf(e.survivors, "%s is left out: %.100v\n", s.name, err)
		return s, nil
	}
	for i, line := range s.lines {
		if isSite(line) {
			s.sites = append(s.sites, i)
		}
	}
	return s, nil
}

// try runs one of a subject's mutants, and reports whether it counts: the cases reach it, and it was needed.
func (e *experiment) try(ctx context.Context, s *subject) bool {
	chosen := e.random.IntN(len(s.sites))
	line := s.sites[chosen]
	s.sites = slices.Delete(s.sites, chosen, chosen+1)
	replacedBy := func(text string) error {
		return e.execute(ctx, s, slices.Concat(s.lines[:line], []string{text}, s.lines[line+1:]))
	}
	if replacedBy("s_trap 2") == nil {
		return false
	}
	kind := kindOf(s.lines, line)
	t := &e.tallies[kind]
	t.run++
	if err := replacedBy(""); isCaught(err) {
		t.caught++
	} else if kind.needed() {
		const around = 6
		fmt.Fprintf(e.survivors, "%s:%d survives (%s; %v):\n%s\n>>>%s\n", s.name, line+1, kindNames[kind], err,
			strings.Join(s.lines[max(line-around, 0):line], "\n"), strings.Join(s.lines[line:min(line+around, len(s.lines))], "\n"))
	}
	return kind.needed()
}

// isCaught accepts only the two faults that say what is missing.
func isCaught(err error) bool {
	return err != nil && (strings.Contains(err.Error(), ": missing wait: ") || strings.Contains(err.Error(), ": hazard"))
}

// execute returns the first failure among a subject's cases, when its code is these lines.
func (e *experiment) execute(ctx context.Context, s *subject, lines []string) error {
	file, err := asm.Assemble(e.target, s.name, []byte(strings.Join(lines, "\n")))
	if err != nil {
		return err
	}
	write := file.Relocatable
	if file.ABI == object.HSA {
		write = file.Loadable
	}
	code, err := write()
	if err != nil {
		return err
	}
	device, err := gcn.Open(e.target.String())
	if err != nil {
		return err
	}
	defer device.Close()
	module, err := device.Load(s.name, code)
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for i := 0; i < len(s.cases) && err == nil; i++ {
		_, err = s.cases[i].Run(ctx, device, module)
	}
	return err
}
