package main

import (
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// encodings is encodings.txt, by instruction set.
type encodings [chip.NumSets][]layout

// A layout is one encoding on one set.
type layout struct {
	name         string
	dwords       int
	mask, match  uint32
	fields, mods []string // as keyed elements of Go arrays
}

var (
	fixedBits = regexp.MustCompile(`^(\d+):(\d+)=([01]+)$`)
	namedBits = regexp.MustCompile(`^([a-zA-Z]\w*)=(?:(\d+):)?(\d+)$`)
)

func (e *encodings) readLine(line string) error {
	words := strings.Fields(line)
	if len(words) < 4 {
		return errors.New("an entry has a name, sets, a size and fields")
	}
	on, setsErr := parseSets(words[1])
	dwords, sizeErr := strconv.Atoi(words[2])
	if err := errors.Join(setsErr, sizeErr); err != nil {
		return err
	}
	for set := range chip.NumSets {
		if !on.has(set) {
			continue
		}
		l := layout{name: words[0], dwords: dwords}
		for _, word := range words[3:] {
			if err := l.readField(word, set); err != nil {
				return err
			}
		}
		e[set] = append(e[set], l)
	}
	return nil
}

func (l *layout) readField(word string, set chip.Set) error {
	word, where, limited := strings.Cut(word, "@")
	if limited {
		if on, err := parseSets(where); err != nil || !on.has(set) {
			return err
		}
	}
	if match := fixedBits.FindStringSubmatch(word); match != nil {
		low, _ := strconv.Atoi(match[2])
		value, _ := strconv.ParseUint(match[3], 2, 32)
		l.mask |= (1<<len(match[3]) - 1) << low
		l.match |= uint32(value) << low
		return nil
	}
	match := namedBits.FindStringSubmatch(word)
	if match == nil {
		return fmt.Errorf("malformed field %s", word)
	}
	name := match[1]
	high, _ := strconv.Atoi(match[2])
	low, _ := strconv.Atoi(match[3])
	span := fmt.Sprintf(": {%d, %d}", low, max(high, low)-low+1)
	if unicode.IsUpper(rune(name[0])) {
		l.mods = append(l.mods, name+span)
	} else {
		l.fields = append(l.fields, "field"+goName(name)+span)
	}
	return nil
}

func (e *encodings) write(s *source) {
	var distinct []string
	s.printf(importChip + "// layoutsOf gives each set's encodings.\nvar layoutsOf = [chip.NumSets][numEncodings]*layout{\n")
	for set, layouts := range e {
		s.printf("%s: {", goSet(chip.Set(set)))
		for _, l := range layouts {
			text := fmt.Sprintf("{dwords: %d, mask: %#x, match: %#x,\nfields: [numFields]span{%s},\nmods: [NumMods]span{%s}}",
				l.dwords, l.mask, l.match, strings.Join(l.fields, ","), strings.Join(l.mods, ","))
			if !slices.Contains(distinct, text) {
				distinct = append(distinct, text)
			}
			s.printf("%s: &layouts[%d],", goFormat(l.name), slices.Index(distinct, text))
		}
		s.printf("},\n")
	}
	s.printf("}\n\n// decodingOrder lists the encodings that can start an instruction, the most specific first.\n")
	s.printf("var decodingOrder = [chip.NumSets][]Format{\n")
	for set, layouts := range e {
		slices.SortStableFunc(layouts, func(a, b layout) int { return bits.OnesCount32(b.mask) - bits.OnesCount32(a.mask) })
		s.printf("%s: {", goSet(chip.Set(set)))
		for i, l := range layouts {
			same := func(other layout) bool { return other.mask == l.mask && other.match == l.match }
			if l.mask != 0 && !slices.ContainsFunc(layouts[:i], same) {
				s.printf("%s,", goFormat(l.name))
			}
		}
		s.printf("},\n")
	}
	s.printf("}\n\nvar layouts = [...]layout{\n%s,\n}\n", strings.Join(distinct, ",\n"))
}
