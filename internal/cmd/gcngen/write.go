package main

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

const importChip = "import \"github.com/heddle-gpu/heddle/internal/gcn/chip\"\n\n"

func (t *table) writeNames(s *source) {
	families := map[string]bool{}
	s.printf("// The operations.\nconst (\nNoOp Op = iota\n")
	for _, r := range t.rows {
		s.printf("%s\n", goName(r.name))
		families[r.family()] = true
	}
	s.printf("NumOps\n)\n\n// The families.\nconst (\nNoFamily Family = iota\n")
	for _, family := range slices.Sorted(maps.Keys(families)) {
		s.printf("Family%s\n", goName(family))
	}
	s.printf("NumFamilies\n)\n")
}

func (t *table) writeRows(s *source) {
	s.printf(importChip + "var rows = [NumOps]Row{\n")
	for _, r := range t.rows {
		s.printf("%s: {Name: %q, Family: Family%s", goName(r.name), r.name, goName(r.family()))
		for _, field := range r.goFields() {
			if field[1] != "" {
				s.printf(", %s: %s", field[0], field[1])
			}
		}
		s.printf(", Operands: [NumSlots]Spec{")
		for slot, o := range r.operands {
			if o.class != "" {
				s.printf("%s: {%s, %s, %d},", slotNames[slot], classes[o.class], goType(o.typ), o.size)
			}
		}
		s.printf("}, formats: [chip.NumSets]Format{")
		for _, p := range r.places {
			s.printf("%s,", cmp.Or(goFormat(p.format), "0"))
		}
		s.printf("}, placements: []placement{%s}},\n", r.goPlacements())
	}
	s.printf("}\n")
}

func goType(name string) string { return strings.Replace(strings.ToUpper(name), "X2", "x2", 1) }

// goFields returns the names and values of the fields of an isa.Row. A zero value is empty.
func (r *row) goFields() [][2]string {
	_, typ := r.types()
	outcomes, _ := r.condition()
	var cond []string
	for i, name := range []string{"Less", "Equal", "Greater", "Unordered"} {
		if outcomes>>i&1 != 0 {
			cond = append(cond, name)
		}
	}
	values := r.facts.values
	swapped := values["swap"]
	if r.facts.flags["commutes"] {
		swapped = r.name
	}
	if swapped != "" {
		swapped = goName(swapped)
	}
	flag := func(prefix string) func(string) bool {
		return func(word string) bool { return r.facts.flags[prefix+word] }
	}
	return [][2]string{
		{"Type", goType(typ)},
		{"Cond", strings.Join(cond, "|")},
		{"Flags", union(flags, flag(""))},
		{"Reads", union(states, flag("r:"))},
		{"Writes", union(states, flag("w:"))},
		{"Swapped", swapped},
		{"Counters", union(counters, func(word string) bool { return strings.Contains(values["counter"], word) })},
		{"Latency", "Latency" + r.latency()},
		{"Passes", values["passes"]},
		{"Imm", cmp.Or(immediates[values["imm"]], values["imm"])},
		{"Dual", values["dual"]},
	}
}

// union joins the constants whose words hold.
func union(constants map[string]string, holds func(word string) bool) string {
	var names []string
	for word, name := range constants {
		if holds(word) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, "|")
}

func (r *row) goPlacements() (text string) {
	for first := chip.Set(0); first < chip.NumSets; first++ {
		p, last := r.places[first], first
		for last+1 < chip.NumSets && r.places[last+1] == p {
			last++
		}
		if p.format != "" {
			text += fmt.Sprintf("{%s, %s, %d, %q},", goSet(first), goSet(last), p.opcode, p.spelling)
		}
		first = last
	}
	return text
}

// writeIndexes writes what finds a row from its opcode or its spelling.
func (t *table) writeIndexes(s *source) {
	s.printf(importChip + "// byOpcode lists, for each set and format, the operations in the order of their opcodes.\n")
	s.printf("var byOpcode = [chip.NumSets][numFormats][]Op{\n")
	for set := range chip.NumSets {
		formats := map[string][]int{}
		for i, r := range t.rows {
			formats[r.places[set].format] = append(formats[r.places[set].format], i)
		}
		delete(formats, "")
		s.printf("%s: {\n", goSet(set))
		for _, format := range slices.Sorted(maps.Keys(formats)) {
			members := formats[format]
			slices.SortFunc(members, func(a, b int) int { return t.rows[a].places[set].opcode - t.rows[b].places[set].opcode })
			s.printf("%s: {\n", goFormat(format))
			s.list(goOps(members))
			s.printf("},\n")
		}
		s.printf("},\n")
	}
	s.printf("}\n\n// bySpelling is a hash table, with linear probing, of every spelling of every operation.\n")
	s.printf("var bySpelling = [...]Op{\n")
	s.list(goOps(t.hashSpellings()))
	s.printf("}\n")
}

// goOps turns indices of rows into numbers of operations, and -1 into NoOp.
func goOps(indices []int) []string {
	ops := make([]string, len(indices))
	for i, index := range indices {
		ops[i] = strconv.Itoa(index + 1)
	}
	return ops
}

func (t *table) hashSpellings() []int {
	const size = 1 << 13 // keeps it less than half full
	buckets := slices.Repeat([]int{-1}, size)
	for i, r := range t.rows {
		spellings := []string{r.name}
		for _, p := range r.places {
			if p.format != "" && !slices.Contains(spellings, p.spelling) {
				spellings = append(spellings, p.spelling)
			}
		}
		for _, spelling := range spellings {
			hash := fnv.New32a()
			hash.Write([]byte(spelling))
			at := hash.Sum32() % size
			for buckets[at] >= 0 {
				at = (at + 1) % size
			}
			buckets[at] = i
		}
	}
	return buckets
}
