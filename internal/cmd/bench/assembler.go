package main

// heddle as against llvm-mc, on llc's assembly.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

func measureAssembler(b *bench) (*table, error) {
	const stride = 5
	empty, err := b.writeFile(corpus.Assembly, nil)
	if err != nil {
		return nil, err
	}
	t := newTable(append([]string{"Target", "Modules"}, raceColumns...)...)
	for _, target := range b.targets("tahiti", "gfx942", "gfx1100") {
		var modules []corpus.Module
		for _, set := range b.sets(slices.Concat(testSets, []string{"apps"})...) {
			some, err := b.modules(set, target)
			if err != nil {
				return t, err
			}
			modules = append(modules, some...)
		}
		files, err := inParallel(b, everyNth(modules, stride), func(m corpus.Module) (string, error) { return b.llcAssembly(m, target) })
		if err != nil {
			return t, err
		}
		laps := make([]lap, len(files))
		for i, file := range files {
			if laps[i], err = b.raceAssemblers(file, empty, target); err != nil {
				return t, err
			}
		}
		t.add(append([]any{target, len(laps)}, raceCells(laps)...)...)
	}
	return t, nil
}

func (b *bench) raceAssemblers(file, empty, target string) (l lap, err error) {
	triple := corpus.FlavourOf(target).Triple()
	ours := job{command: []string{b.heddle, "as", "-c", "-target", target}, input: file}
	theirs := job{command: []string{"llvm-mc-22", "-triple=" + triple, "-mcpu=" + target, "-filetype=obj"}, input: file}
	if l.ours, err = b.timeEntry(ours.against(empty), 1, b.timeJob); err == nil {
		l.theirs, err = b.timeEntry(theirs.against(empty), 1, b.timeJob)
	}
	return l, err
}
