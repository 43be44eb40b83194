package llvm_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle"
)

// checkOutcome requires of any input that it compiles, or gets a diagnostic that blames a place in it.
func checkOutcome(t *testing.T, source string) {
	t.Helper()
	_, err := compile(t, source, optionsFor(t, "sm_90"))
	if err == nil {
		return
	}
	d, ok := errors.AsType[*heddle.Diagnostic](err)
	if !ok || d.Line < 1 || d.Line > 1+strings.Count(source, "\n") || d.Col < 1 || strings.HasPrefix(d.Message, "internal error") {
		t.Fatalf("%v\n%s", err, source)
	}
}

func FuzzCompile(f *testing.F) {
	for _, source := range samples(f) {
		f.Add(source)
	}
	f.Fuzz(checkOutcome)
}

func TestTruncatedModules(t *testing.T) {
	for _, source := range samples(t) {
		for end := range len(source) {
			checkOutcome(t, source[:end])
		}
	}
}

// mutated deletes, repeats or replaces a token. Most replacements begin like the original, so that
// the result gets past the syntax.
func mutated(random *rand.Rand, tokens, donors []string) string {
	tokens, at := slices.Clone(tokens), random.IntN(len(tokens))
	donor := donors[random.IntN(len(donors))]
	switch random.IntN(8) {
	case 0:
		donor = ""
	case 1:
		donor += tokens[at]
	case 2:
	default:
		for donor[0] != tokens[at][0] {
			donor = donors[random.IntN(len(donors))]
		}
	}
	tokens[at] = donor
	return strings.Join(tokens, "")
}

func TestMutatedModules(t *testing.T) {
	token := regexp.MustCompile(`(;.*|<\d+ x \w+>|[%@!]?[-\w.]+|\S)\s*`)
	sources := slices.Sorted(maps.Values(samples(t)))
	donors := token.FindAllString(strings.Join(sources, ""), -1)
	random := rand.New(rand.NewPCG(*firstSeed, 0))
	for _, source := range sources {
		tokens := token.FindAllString(source, -1)
		for range *programs {
			checkOutcome(t, mutated(random, tokens, donors))
		}
	}
}
