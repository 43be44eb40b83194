package main

// The checks that Heddle's code, and the emulators, give the right values.

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/corpus"
	"github.com/heddle-gpu/heddle/internal/device"
)

var passColumns = []string{"Modules", "Passed"}

// checkEach runs a check on all members of a group, even after one fails, and returns those that pass.
func (b *bench) checkEach(g group, check func(compilation) error) (passed []compilation, err error) {
	verdicts, err := inParallel(b, g.members, func(c compilation) (error, error) { return check(c), nil })
	if err != nil {
		return nil, err
	}
	var failures []error
	for i, c := range g.members {
		if verdicts[i] == nil {
			passed = append(passed, c)
		} else {
			failures = append(failures, fmt.Errorf("%s: %w", c.module.Name(), verdicts[i]))
		}
	}
	return passed, errors.Join(failures...)
}

// A compiler returns the path of loadable code for a module.
type compiler func(m corpus.Module, target string) (string, error)

func checkConformance(b *bench) (*table, error) {
	ours := func(m corpus.Module, target string) (string, error) { return b.heddleCode(m, target) }
	return b.conform(ours, corpus.IR, corpus.Hard)
}

func checkEmulator(b *bench) (*table, error) { return b.conform(b.llcCode, corpus.IR) }

func (b *bench) conform(compile compiler, suffixes ...string) (*table, error) {
	groups, err := b.groups(testSets, mainTargets, suffixes...)
	if err != nil {
		return nil, err
	}
	return tabulate(groups, passColumns, func(g group) ([]any, error) {
		passed, err := b.checkEach(g, func(c compilation) error {
			code, err := compile(c.module, c.target)
			if err != nil {
				return err
			}
			return b.runCases(code, c.module.With(corpus.Cases), c.target)
		})
		if err == nil {
			err = b.checkThatCasesCanFail(compile, passed)
		}
		return []any{len(g.members), whole(len(passed))}, err
	})
}

// runCases reports an error unless heddle test passes all the cases of a file.
func (b *bench) runCases(code, file, target string) error {
	suite, err := cases.Read(file)
	if err != nil {
		return err
	}
	printed, err := b.run(b.heddle, "test", "-device", "emu:"+target, code, file)
	want := fmt.Sprintf("%d passed, 0 failed", len(suite))
	if err == nil && !slices.Contains(strings.Split(printed, "\n"), want) {
		return fmt.Errorf("heddle test did not report %s", want)
	}
	return err
}

// checkThatCasesCanFail changes an expected integer of the first module that has one, and expects a failure.
func (b *bench) checkThatCasesCanFail(compile compiler, passed []compilation) error {
	for _, c := range passed {
		text, err := os.ReadFile(c.module.With(corpus.Cases))
		if err == nil {
			text, err = withWrongValue(text)
		}
		if err != nil {
			return err
		}
		if text == nil {
			continue
		}
		wrong, err := b.writeFile(corpus.Cases, text)
		if err != nil {
			return err
		}
		code, err := compile(c.module, c.target)
		if err == nil && b.runCases(code, wrong, c.target) == nil {
			return fmt.Errorf("%s passes with a wrong expected value", c.module.Name())
		}
		return err
	}
	return errors.New("no module expects exact integers, so nothing shows that a wrong value is noticed")
}

// withWrongValue flips a bit of the first 32-bit integer that a cases file expects exactly. It returns nil if there is none.
func withWrongValue(text []byte) ([]byte, error) {
	var file cases.FileJSON
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, err
	}
	for _, c := range file.Cases {
		for _, arg := range c.Args {
			expect := arg.Expect
			if expect == nil || expect.Type != "int" && expect.Type != "uint" || expect.Tolerance != 0 {
				continue
			}
			data, _ := hex.DecodeString(expect.Data) // the case has passed, so its data is valid and not empty
			data[0] ^= 1
			expect.Data = hex.EncodeToString(data)
			return json.Marshal(file)
		}
	}
	return nil, nil
}

// checkDifferences lets llc's code stand in for the expected values that the applications lack.
func checkDifferences(b *bench) (*table, error) {
	const leastPerIdle = 4 // kernels that agree, for each that no generated input could run
	groups, err := b.groups(applicationSets, inputTargets)
	if err != nil {
		return nil, err
	}
	return tabulate(groups, slices.Concat(passColumns, []string{"Kernels that agree", "Not run"}), func(g group) ([]any, error) {
		var same, idle atomic.Int64
		passed, err := b.checkEach(g, func(c compilation) error {
			found, err := b.diff(c)
			same.Add(int64(found.same))
			idle.Add(int64(found.notRun))
			return err
		})
		if err == nil && same.Load() < leastPerIdle*idle.Load() {
			err = errors.New("too few kernels ran")
		}
		return []any{len(g.members), whole(len(passed)), whole(same.Load()), whole(idle.Load())}, err
	})
}

func checkVerified(b *bench) (*table, error) {
	groups, err := b.groups(slices.Concat(testSets, applicationSets), mainTargets, corpus.IR, corpus.Hard)
	if err != nil {
		return nil, err
	}
	return tabulate(groups, passColumns, func(g group) ([]any, error) {
		passed, err := b.checkEach(g, func(c compilation) error {
			code, err := b.heddleCode(c.module, c.target, "-verify")
			if err == nil && device.IsNVIDIA(c.target) {
				_, _, err = b.output(ptxasJob(code, c.target))
			}
			return err
		})
		return []any{len(g.members), whole(len(passed))}, err
	})
}
