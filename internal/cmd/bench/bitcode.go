package main

// Reading bitcode against reading text.

import (
	"github.com/heddle-gpu/heddle/internal/corpus"
)

func measureBitcode(b *bench) (*table, error) {
	groups, err := b.groups([]string{"apps"}, inputTargets)
	if err != nil {
		return nil, err
	}
	return tabulate(groups, []string{"Text, ms", "Bitcode, ms", "Bitcode over text"}, func(g group) ([]any, error) {
		var text, bitcode timing
		for _, c := range g.members {
			fromText, fromBitcode, err := b.timeBothForms(c)
			if err != nil {
				return nil, err
			}
			text, bitcode = text.plus(fromText), bitcode.plus(fromBitcode)
		}
		return []any{whole(milliseconds(text.net())), whole(milliseconds(bitcode.net())), hundredths(ratio(bitcode.net(), text.net()))}, nil
	})
}

func (b *bench) timeBothForms(c compilation) (text, bitcode timing, err error) {
	const repeats = 3
	empty, err := b.emptyLike(c.module)
	if err != nil {
		return text, bitcode, err
	}
	path, _, err := b.output(job{[]string{"llvm-as-22"}, string(c.module), ".bc"})
	if err == nil {
		text, err = b.timeEntry(b.heddleJob(c.module, c.target).against(empty), repeats, b.timeJob)
	}
	if err == nil {
		bitcode, err = b.timeEntry(b.heddleJob(corpus.Module(path), c.target).against(empty), repeats, b.timeJob)
	}
	return text, bitcode, err
}
