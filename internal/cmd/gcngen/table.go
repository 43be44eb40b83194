package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// A table is instructions.txt.
type table struct {
	rows    []*row
	byName  map[string]*row
	lists   map[string]string
	section section
	rules   []rule
}

// A section holds what its rows share.
type section struct {
	formats []string
	address []string // the operands from Addr on
	facts   []string
}

// A row is one operation.
type row struct {
	name     string
	format   string // the section's
	operands [numSlots]operand
	facts    facts
	places   [chip.NumSets]place
}

// A place is a row's encoding and spelling on one instruction set. Its format is empty if it has none.
type place struct {
	format   string
	opcode   int
	spelling string
}

// A rule respells part of a name.
type rule struct {
	sets     sets
	from, to string
}

func (t *table) readLine(line string) error {
	if t.byName == nil {
		t.byName, t.lists = map[string]*row{}, map[string]string{}
	}
	words, columns := strings.Fields(line), strings.Split(line, "|")
	switch {
	case words[0] == "list" && len(words) == 3:
		t.lists["{$"+words[1]+"}"] = "{" + words[2] + "}"
		return nil
	case words[0] == "spell" && len(words) == 4:
		return t.readRules(words[1], expand(words[2]), expand(words[3]))
	case words[0] == "section" && len(columns) == 3:
		t.section = section{strings.Split(words[1], ","), strings.Fields(columns[1]), strings.Fields(columns[2])}
		return nil
	case len(columns) != 4:
		return errors.New("a row has four columns")
	}
	pattern := words[0]
	for name, list := range t.lists {
		pattern = strings.ReplaceAll(pattern, name, list)
	}
	for _, format := range t.section.formats {
		if err := t.readFamily(format, expand(strings.ReplaceAll(pattern, "@", format)), columns); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) readRules(where string, from, to []string) error {
	on, err := parseSets(where)
	if err != nil {
		return err
	}
	if len(from) != len(to) {
		return errors.New("the two patterns differ in length")
	}
	for i := range from {
		t.rules = append(t.rules, rule{on, from[i], to[i]})
	}
	return nil
}

func (t *table) readFamily(format string, names, columns []string) error {
	members := make([]*row, len(names))
	for i, name := range names {
		if t.byName[name] != nil {
			return fmt.Errorf("%s has a row already", name)
		}
		r := &row{name: name, format: format}
		members[i], t.byName[name], t.rows = r, r, append(t.rows, r)
		signature, err := pick(columns[1], i, len(names))
		if err != nil {
			return err
		}
		if err := r.readOperands(signature, t.section.address); err != nil {
			return err
		}
		words := slices.Concat(t.section.facts, strings.Fields(columns[2]))
		for j := range words {
			if words[j], err = pick(words[j], i, len(names)); err != nil {
				return err
			}
		}
		if err := r.readFacts(words); err != nil {
			return err
		}
	}
	for _, entry := range strings.Fields(columns[3]) {
		if err := readOpcodes(members, entry); err != nil {
			return fmt.Errorf("%s: %w", entry, err)
		}
	}
	return nil
}

// readOpcodes places a family on one instruction set and those after it.
func readOpcodes(members []*row, entry string) error {
	name, list, _ := strings.Cut(entry, ":")
	first, err := parseSet(name)
	if err != nil {
		return err
	}
	places, err := parsePlaces(members[0].format, list)
	if err != nil {
		return err
	}
	if len(places) > len(members) {
		return errors.New("there are more opcodes than members")
	}
	for i, member := range members {
		if i == len(places) {
			next := places[i-1]
			if next.format != "" {
				next.opcode++
			}
			places = append(places, next)
		}
		for set := first; set < chip.NumSets; set++ {
			member.places[set] = places[i]
		}
	}
	return nil
}

func parsePlaces(format, list string) (places []place, err error) {
	for item := range strings.SplitSeq(list, ",") {
		if other, rest, found := strings.Cut(item, "/"); found {
			format, item = other, rest
		}
		if item == "-" {
			item = "-1"
		}
		ends := strings.Split(item, "..")
		first, firstErr := strconv.Atoi(ends[0])
		last, lastErr := strconv.Atoi(ends[len(ends)-1])
		if err := errors.Join(firstErr, lastErr); err != nil {
			return nil, err
		}
		if first < 0 {
			places = append(places, make([]place, -first)...)
			continue
		}
		for opcode := first; opcode <= last; opcode++ {
			places = append(places, place{format: format, opcode: opcode})
		}
	}
	return places, nil
}

// resolve spells every row on every set, and checks what takes the whole table to check.
func (t *table) resolve() error {
	for set := range chip.NumSets {
		owners := map[string]*row{}
		for _, r := range t.rows {
			p := &r.places[set]
			if p.format == "" {
				continue
			}
			p.spelling = t.spell(r.name, set)
			for _, key := range []string{p.spelling, fmt.Sprint(p.format, " opcode ", p.opcode)} {
				if other := owners[key]; other != nil {
					return fmt.Errorf("%s and %s share %s on %s", other.name, r.name, key, set.Chip().Name)
				}
				owners[key] = r
			}
		}
	}
	for _, r := range t.rows {
		if swapped := r.facts.values["swap"]; swapped != "" && t.byName[swapped] == nil {
			return fmt.Errorf("%s swaps with %s, which has no row", r.name, swapped)
		}
	}
	return nil
}

func (t *table) spell(name string, set chip.Set) string {
	spelling := "_" + name + "_"
	for _, rule := range t.rules {
		if rule.sets.has(set) && (rule.from == name || t.byName[rule.from] == nil) {
			spelling = strings.Replace(spelling, "_"+rule.from+"_", "_"+rule.to+"_", 1)
		}
	}
	return strings.Trim(spelling, "_")
}
