package main

// Input other than optimized text from clang: other front ends, and unoptimized IR.

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/corpus"
	"github.com/heddle-gpu/heddle/internal/device"
)

func measureInputs(b *bench) (*table, error) {
	groups, err := b.producers(func(c compilation) error {
		_, _, err := b.output(llcJob(c.module, c.target))
		return err
	})
	if err != nil {
		return nil, err
	}
	unoptimized, err := b.groups([]string{"unoptimized", "O0"}, inputTargets)
	if err != nil {
		return nil, err
	}
	return tabulate(append(groups, unoptimized...), append([]string{"Modules"}, raceColumns...), func(g group) ([]any, error) {
		laps, err := b.race(g)
		if err != nil {
			return nil, err
		}
		return append([]any{len(laps)}, raceCells(laps)...), nil
	})
}

// measureProducers leaves out the debug builds, which Heddle optimizes and llc does not,
// and the modules for which llc makes no code that ptxas or the linker accepts.
func measureProducers(b *bench) (*table, error) {
	groups, err := b.producers(func(c compilation) error {
		if strings.HasPrefix(c.module.Name(), "debug") {
			return errors.New("it is a debug build")
		}
		code, err := b.llcCode(c.module, c.target)
		if err == nil {
			_, err = b.cost(code, c.target)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return tabulate(groups, qualityColumns, b.qualityRow)
}

// producers returns the modules of test/producers that need no library and meet no objection,
// each for its own target, in one group for each vendor.
func (b *bench) producers(objection func(compilation) error) ([]group, error) {
	const input = "Triton, Rust and Zig"
	nvidia, amd := group{target: "NVIDIA", input: input}, group{target: "AMD", input: input}
	paths, _ := filepath.Glob(filepath.Join(b.project, "test/producers/*/*.ll"))
	for _, path := range everyNth(paths, b.every) {
		c, err := b.readProducer(path)
		if err != nil {
			return nil, err
		}
		if c.target == "" || !b.wants(c.module.Name()) {
			continue
		}
		switch err := objection(c); {
		case err != nil:
			b.detailf("%s is left out: %.100s", path, err)
		case device.IsNVIDIA(c.target):
			nvidia.members = append(nvidia.members, c)
		default:
			amd.members = append(amd.members, c)
		}
	}
	groups := slices.DeleteFunc([]group{nvidia, amd}, func(g group) bool { return g.members == nil })
	if len(groups) == 0 {
		return nil, errors.New("no module of test/producers is left")
	}
	return groups, nil
}

var firstTarget = regexp.MustCompile(`^; targets: (\S+)`)

// readProducer gives no target for a library, or a module that needs one. The folder's README describes the comments.
func (b *bench) readProducer(path string) (c compilation, err error) {
	source, err := os.ReadFile(path)
	found := firstTarget.FindSubmatch(source)
	if found == nil || bytes.Contains(source, []byte("\n; link: ")) {
		return c, err
	}
	c = compilation{corpus.Module(path), string(found[1])}
	if device.IsNVIDIA(c.target) && !bytes.Contains(source, []byte("\ntarget triple")) { // Triton leaves it to the command line
		c.module = corpus.Module(b.newFile("-" + filepath.Base(path)))
		err = os.WriteFile(string(c.module), fmt.Appendf(nil, "target triple = %q\n%s", corpus.NVPTX.Triple(), source), 0o666)
	}
	return c, err
}
