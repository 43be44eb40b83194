package main

import (
	"fmt"
	"slices"
	"strings"
)

// facts are a row's third column, together with what follows from its other columns.
type facts struct {
	flags  map[string]bool   // by their words, and r:STATE and w:STATE
	values map[string]string // by their keys
}

// flags gives the constants of package isa that each word stands for.
var flags = map[string]string{
	"commutes": "Commutable", "compare": "Compare", "move": "MoveImmediate", "effects": "SideEffects",
	"load": "Load", "store": "Store", "atomic": "Atomic", "branch": "Branch", "call": "Call", "ends": "Terminator",
	"tied": "ReadsDst", "swaps": "WritesSrc0", "crosslane": "CrossLane", "indexed": "Indexed", "early": "EarlyClobber",
	"packed": "Packed", "mixed": "Mixed", "signaling": "Signaling", "twooffsets": "TwoOffsets", "faster": "FasterOnCDNA3",
	"sampled": "Sampled", "gather": "Gather", "gradients": "Gradients", "g16": "HalfGradients", "level": "Level",
	"dual": "DualIssue", "long": "HasLong", "sdwa": "HasSDWA", "dpp": "HasDPP", "clamp": "HasClamp", "intclamp": "HasIntClamp",
	"omod": "HasOMod", "neg": "HasNeg", "bitneg": "HasBitNeg", "opsel": "HasOpSel", "bytesel": "HasByteSel",
	"lds": "HasLDS", "gds": "NeedsGDS",
}

// latencies are the words that override the latency class of a format.
var latencies = []string{"quarter", "transcendental", "matrix"}

var states = map[string]string{"exec": "StateEXEC", "vcc": "StateVCC", "scc": "StateSCC", "m0": "StateM0", "mode": "StateMode"}

var counters = map[string]string{
	"load": "CounterLoad", "store": "CounterStore", "sample": "CounterSample", "bvh": "CounterBVH",
	"export": "CounterExport", "ds": "CounterDS", "km": "CounterKM",
}

var immediates = map[string]string{
	"count": "ImmCount", "optional": "ImmOptional", "unsigned": "ImmUnsigned", "signed": "ImmSigned", "branch": "ImmBranch",
	"waitcnt": "ImmWaitcnt", "hwreg": "ImmHWReg", "message": "ImmMessage", "depctr": "ImmDepCtr", "delay": "ImmDelay",
	"indexmode": "ImmIndexMode", "attribute": "ImmAttribute", "truth": "ImmTruth", "swizzle": "ImmSwizzle",
	"target": "ImmTarget", "probe": "ImmProbe", "prefetch": "ImmPrefetch",
}

// keys are those of the facts that have a value: the family, the swapped row, the opcode in VOPD,
// the kind of immediate, the wait counters, and a matrix instruction's passes.
var keys = []string{"is", "swap", "dual", "imm", "counter", "passes"}

// The outcomes of a comparison, as isa.Cond numbers them.
const (
	less = 1 << iota
	equal
	greater
	unordered
)

// conditions lists the names of the sets of outcomes.
var conditions = []string{"f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "t"}

// readFacts applies the words twice: what is implied depends on them, and they can overrule it.
func (r *row) readFacts(words []string) error {
	r.facts = facts{map[string]bool{}, map[string]string{}}
	if err := r.facts.apply(words); err != nil {
		return err
	}
	r.implyEffects()
	r.implyEncodings()
	r.implyComparison()
	return r.facts.apply(words)
}

func (f *facts) apply(words []string) error {
	for _, word := range words {
		word, removed := strings.CutPrefix(word, "-")
		key, value, _ := strings.Cut(word, "=")
		access, names, isState := strings.Cut(word, ":")
		switch {
		case word == "":
		case slices.Contains(keys, key):
			f.values[key] = value
		case isState:
			for name := range strings.SplitSeq(names, ",") {
				if states[name] == "" {
					return fmt.Errorf("there is no state %q", name)
				}
				f.flags[access+":"+name] = !removed
			}
		case flags[word] != "" || slices.Contains(latencies, word):
			f.flags[word] = !removed
		default:
			return fmt.Errorf("there is no fact %q", word)
		}
	}
	return nil
}

func (f *facts) imply(flag string, holds bool) { f.flags[flag] = f.flags[flag] || holds }

func (r *row) short() bool { return r.format == "vop1" || r.format == "vop2" || r.format == "vopc" }

func (r *row) implyEffects() {
	f := &r.facts
	f.imply("load", f.flags["atomic"])
	f.imply("store", f.flags["atomic"])
	f.imply("r:mode", (r.vectorALU() || r.scalarALU()) && r.any(operand.float))
	f.imply("r:vcc", r.short() && r.operands[src2].class == "mask")
	f.imply("w:vcc", r.short() && (r.operands[dst].class == "mask" || r.operands[dst2].class == "mask"))
	if r.format == "mimg" {
		f.imply("gradients", r.countWords("d", "cd") > 0)
		f.imply("g16", r.countWords("g16") > 0)
		f.imply("level", r.countWords("l", "cl", "mip", "resinfo") > 0)
	}
	f.values["counter"] = strings.Join(r.impliedCounters(), ",")
}

func (r *row) impliedCounters() (names []string) {
	switch r.format {
	case "smem":
		return []string{"km"}
	case "exp", "ldsdir":
		return []string{"export"}
	case "ds", "flat":
		names = append(names, "ds")
	}
	for _, access := range []string{"load", "store"} {
		toLDS := access == "store" && r.countWords("load") > 0
		if r.vectorMemory() && r.facts.flags[access] && !toLDS {
			names = append(names, access)
		}
	}
	return names
}

func (r *row) implyEncodings() {
	if !r.vectorALU() || r.format == "mai" || r.facts.flags["matrix"] {
		return
	}
	f := &r.facts
	literal := r.any(func(o operand) bool { return o.class == "k" })
	wide := r.any(func(o operand) bool { return o.size > 1 && o.class != "mask" })
	floatSource := slices.ContainsFunc(r.operands[src0:], operand.float)
	f.imply("dual", f.values["dual"] != "")
	f.imply("long", !literal)
	f.imply("sdwa", r.short() && !literal && !wide)
	f.imply("dpp", (r.short() || r.format == "vop3") && !literal)
	f.imply("neg", floatSource)
	if r.format == "vop3p" || r.format == "vinterp" {
		return
	}
	f.imply("clamp", r.any(operand.float) && r.countWords("class") == 0)
	f.imply("omod", r.operands[dst].float() || r.format == "vop1" && floatSource)
	f.imply("opsel", r.format == "vop3" && r.any(func(o operand) bool { return o.bits() == 16 }))
}

// condition returns the outcomes for which a comparison is true, and the word that names them.
func (r *row) condition() (outcomes int, word string) {
	if !r.facts.flags["compare"] || r.countWords("class") > 0 {
		return 0, ""
	}
	word = r.words()[2]
	if word == "ne" {
		return less | greater, word
	}
	return slices.Index(conditions, word), word
}

func (r *row) implyComparison() {
	outcomes, word := r.condition()
	if word == "" || r.operands[src1].class == "" {
		return
	}
	if (outcomes&less == 0) == (outcomes&greater == 0) {
		r.facts.flags["commutes"] = true
		return
	}
	mirrored := conditions[outcomes^(less|greater)]
	r.facts.values["swap"] = strings.Replace(r.name, "_"+word+"_", "_"+mirrored+"_", 1)
}

// family returns the row's name without its unit, types and condition, unless the row says otherwise.
func (r *row) family() string {
	if family := r.facts.values["is"]; family != "" {
		return family
	}
	words := r.words()
	if _, word := r.condition(); word != "" {
		return words[1]
	}
	if len(words) > 1 {
		words = words[1:]
	}
	if r.format == "smem" && words[0] == "buffer" || words[0] == "s" {
		words = words[1:]
	}
	if r.format == "ds" && r.facts.flags["atomic"] {
		words = slices.Insert(words, 0, "atomic")
	}
	if r.format == "mimg" {
		words = slices.Insert(words, 0, "image")
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "rtn" || typeWord.MatchString(word) }), "_")
}

func (r *row) latency() string {
	f := r.facts.flags
	double := r.vectorALU() && r.any(func(o operand) bool { return o.typ == "f64" })
	switch {
	case f["matrix"]:
		return "Matrix"
	case f["transcendental"] && double:
		return "DoubleTranscendental"
	case f["transcendental"]:
		return "Transcendental"
	case double:
		return "Double"
	case f["quarter"]:
		return "Quarter"
	case f["branch"]:
		return "Branch"
	case r.scalarALU():
		return "Scalar"
	case r.vectorALU():
		return "Vector"
	case r.vectorMemory():
		return "VectorMemory"
	case r.format == "smem":
		return "ScalarMemory"
	case r.format == "exp":
		return "Export"
	default:
		return "LDS"
	}
}
