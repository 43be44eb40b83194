package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// readFile hands each line of a file to read, joined with its indented continuations, but no comments.
func readFile(name string, read func(line string) error) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	lines := strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n")
	for i := 0; i < len(lines); i++ {
		line, number := lines[i], i+1
		for i+1 < len(lines) && strings.HasPrefix(lines[i+1], " ") {
			i++
			line += lines[i]
		}
		if line == "" || line[0] == '#' {
			continue
		}
		if err := read(line); err != nil {
			return fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return nil
}

// expand lists the strings that a pattern stands for, with the last braces varying fastest.
func expand(pattern string) []string {
	before, rest, found := strings.Cut(pattern, "{")
	if !found {
		return []string{pattern}
	}
	choices, after, _ := strings.Cut(rest, "}")
	var all []string
	for choice := range strings.SplitSeq(choices, ",") {
		for _, tail := range expand(after) {
			all = append(all, before+choice+tail)
		}
	}
	return all
}

// pick returns what a pattern says for member i of a family of n.
func pick(pattern string, i, n int) (string, error) {
	switch all := expand(pattern); len(all) {
	case 1:
		return all[0], nil
	case n:
		return all[i], nil
	default:
		return "", fmt.Errorf("%s has %d members, but the family has %d", pattern, len(all), n)
	}
}

var setNames = [chip.NumSets]string{"6", "9", "904", "906", "908", "90a", "942", "950", "10", "11", "115", "12"}

func parseSet(name string) (chip.Set, error) {
	i := slices.Index(setNames[:], name)
	if i < 0 {
		return 0, fmt.Errorf("there is no instruction set %q", name)
	}
	return chip.Set(i), nil
}

// sets has a bit for each instruction set.
type sets uint16

func (s sets) has(set chip.Set) bool { return s>>set&1 != 0 }

// parseSets reads a list of ranges, such as 6-908,10.
func parseSets(text string) (all sets, err error) {
	for span := range strings.SplitSeq(text, ",") {
		ends := strings.Split(span, "-")
		first, err := parseSet(ends[0])
		if err != nil {
			return 0, err
		}
		last, err := parseSet(ends[len(ends)-1])
		if err != nil {
			return 0, err
		}
		all |= 1<<(last+1) - 1<<first
	}
	return all, nil
}

func goSet(set chip.Set) string { return "chip." + strings.ToUpper(set.Chip().Name) }

// goFormat returns the constant for a format or an encoding.
func goFormat(name string) string {
	switch name {
	case "flat", "global", "scratch":
		return goName(name)
	case "vop3b", "vop3i", "vopd", "sdwa", "sdwac", "dpp", "dpp8", "vsample":
		return "encoding" + strings.ToUpper(name)
	default:
		return strings.ToUpper(name)
	}
}

// goName turns v_add_f32 into VAddF32. An underscore stays only between digits.
func goName(name string) string {
	isDigit := func(c byte) bool { return '0' <= c && c <= '9' }
	var out []byte
	for word := range strings.SplitSeq(name, "_") {
		if len(out) > 0 && isDigit(out[len(out)-1]) && isDigit(word[0]) {
			out = append(out, '_')
		}
		if word == "ds" {
			word = "DS"
		}
		out = append(out, strings.ToUpper(word[:1])+word[1:]...)
	}
	return string(out)
}
