package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The slots, as package isa numbers them.
const (
	dst = iota
	dst2
	src0
	src1
	src2
	src3
	src4
	numSlots
)

var slotNames = [numSlots]string{"Dst", "Dst2", "Src0", "Src1", "Src2", "Src3", "Src4"}

var classes = map[string]string{
	"s": "ClassSGPR", "c": "ClassScalar", "v": "ClassVGPR", "a": "ClassAGPR", "va": "ClassVector", "vac": "ClassAddend",
	"any": "ClassAny", "mask": "ClassMask", "k": "ClassLiteral", "p": "ClassParameter",
}

// An operand has no class if it is absent.
type operand struct {
	class string
	typ   string
	size  int
}

var (
	typeWord    = regexp.MustCompile(`^(?:[biuf](?:16|32|64)|[biu]8|[iu](?:4|24)|bf16|[fb][pf]8|b(?:96|128|256|512))$`)
	operandText = regexp.MustCompile(`^(?:(\w+):)?([a-z]+(\d+)(x2)?)(?:\*(\d+))?$`)
)

func (o operand) float() bool {
	return strings.HasPrefix(o.typ, "bf16") || strings.HasPrefix(o.typ, "f") && o.typ != "fp8"
}

// bits returns the width of the operand's type.
func (o operand) bits() int {
	match := operandText.FindStringSubmatch(o.typ)
	if match == nil {
		return 0
	}
	bits, _ := strconv.Atoi(match[3])
	if match[4] != "" {
		return 2 * bits
	}
	return bits
}

func (r *row) words() []string { return strings.Split(r.name, "_") }

// types returns the first and the last type in the row's name.
func (r *row) types() (first, last string) {
	found := slices.DeleteFunc(r.words(), func(word string) bool { return !typeWord.MatchString(word) })
	if len(found) == 0 {
		return "", ""
	}
	return found[0], found[len(found)-1]
}

func (r *row) readOperands(signature string, address []string) error {
	results, sources, _ := strings.Cut(signature, "=")
	for first, list := range map[int][]string{dst: strings.Fields(results), src0: strings.Fields(sources), src2: address} {
		for i, text := range list {
			var err error
			if r.operands[first+i], err = r.parseOperand(text, first+i); err != nil {
				return err
			}
		}
	}
	if r.format == "flat" {
		r.operands[src3] = operand{}
	}
	if r.format == "scratch" {
		r.operands[src2], r.operands[src3] = operand{"v", "u32", 1}, operand{"s", "u32", 1}
	}
	if r.format == "mimg" {
		r.operands[src2].size = r.countWords("o", "b", "c") // OperandSize adds the coordinates
	}
	return nil
}

// countWords returns how many of the words are in the row's name.
func (r *row) countWords(words ...string) int {
	return len(slices.DeleteFunc(r.words(), func(word string) bool { return !slices.Contains(words, word) }))
}

func (r *row) parseOperand(text string, slot int) (operand, error) {
	switch text {
	case "_":
		return operand{}, nil
	case "mask":
		return operand{"mask", "b64", 2}, nil
	}
	first, last := r.types()
	match := operandText.FindStringSubmatch(strings.NewReplacer("T", last, "R", first).Replace(text))
	if match == nil || match[1] != "" && classes[match[1]] == "" {
		return operand{}, fmt.Errorf("%s has the malformed operand %s", r.name, text)
	}
	o := operand{class: cmp.Or(match[1], r.defaultClass(slot)), typ: match[2]}
	count, _ := strconv.Atoi(cmp.Or(match[5], "1"))
	o.size = count * ((o.bits() + 31) / 32)
	return o, nil
}

func (r *row) defaultClass(slot int) string {
	switch {
	case r.format == "smem", r.scalarALU() && slot == dst:
		return "s"
	case r.scalarALU():
		return "c"
	case r.format == "mai" && slot == src2:
		return "vac"
	case r.format == "mai", r.format == "ds", r.vectorMemory():
		return "va"
	case r.vectorALU() && slot != dst:
		return "any"
	default:
		return "v"
	}
}

func (r *row) scalarALU() bool { return strings.HasPrefix(r.format, "sop") }

func (r *row) vectorALU() bool { return r.format[0] == 'v' || r.format == "mai" }

func (r *row) vectorMemory() bool {
	return slices.Contains([]string{"mubuf", "mtbuf", "mimg", "flat", "global", "scratch"}, r.format)
}

// any reports whether some operand passes a test.
func (r *row) any(test func(operand) bool) bool { return slices.ContainsFunc(r.operands[:], test) }
