package main

// From a header's tests to launch cases.

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/corpus"
	"github.com/heddle-gpu/heddle/internal/element"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// finiteOnly matches the tests that expect a NaN or an infinity where PoCL and Oclgrind agree on another value.
var finiteOnly = regexp.MustCompile(`^(fdiv-modifiers-f\d+|builtin-float-(copysign|fmod|lgamma|lgamma_r|pow|tgamma))$`)

// unsound matches FLAVOUR/UNIT/CASE where the IR does not promise the expected values.
var unsound = regexp.MustCompile(`^(` + strings.Join([]string{
	`.*/bswap/v_bswap_v2u16`,                                    // 24 threads index buffers of 8 elements
	`.*/clz-optimizations/v_(clz|firstbit)_u16`,                 // 34 threads index buffers of 18 elements
	`.*/constant-load/constant load global write int`,           // stores 8 bytes in a buffer of 4
	`.*/pyrit-wpa-psk/Full`,                                     // stores 40 bytes in a buffer of 32
	`.*/vload(_half)?-\w+-(local|private)/.* offset \w+3`,       // reads 8 elements from a buffer of 7
	`.*/builtin-int-mul24/mul24 int1`,                           // overflows a signed product, which is poison
	`.*/call-clobbers-amdgcn/(callee saved|Conditional call).*`, // reads a register that asm only clobbered
	`(nvptx|r600)/amdgcn-f32-inline-immediates/add integer 64`,  // needs a flush that the IR does not ask for
}, "|") + `)$`)

// casesFile returns the cases of a test that every correct compiler for the flavour must pass.
func casesFile(u unit, flavour corpus.Flavour) string {
	sound := []cases.CaseJSON{}
	for _, c := range u.cases {
		hasOffset := slices.ContainsFunc(c.GlobalOffset, func(n int) bool { return n != 0 }) // which CUDA's launches cannot have
		if (!hasOffset || flavour != corpus.NVPTX) && !unsound.MatchString(fmt.Sprintf("%s/%s/%s", flavour, u.name, c.Name)) {
			sound = append(sound, c)
		}
	}
	// Nothing in it can fail to be encoded: parseArgument lets only finite tolerances pass.
	text, _ := json.MarshalIndent(cases.FileJSON{Cases: sound, FiniteOnly: finiteOnly.MatchString(u.name)}, "", " ")
	return string(text) + "\n"
}

func parseCases(config section, tests []section) (all []cases.CaseJSON, err error) {
	for _, test := range tests {
		c, err := parseCase(slices.Concat(config, test))
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

func parseCase(s section) (c cases.CaseJSON, err error) {
	c.Name, c.Kernel = s.get("name", ""), s.get("kernel_name", "")
	if c.Kernel == "" {
		return c, errors.New("no kernel_name")
	}
	number := func(word string) int {
		n, problem := strconv.Atoi(word)
		err = cmp.Or(err, problem)
		return n
	}
	dimensions := number(s.get("dimensions", "1"))
	sizes := func(key, otherwise string) (numbers []int) {
		for word := range strings.FieldsSeq(s.get(key, otherwise)) {
			if len(numbers) < dimensions {
				numbers = append(numbers, number(word))
			}
		}
		return numbers
	}
	c.GlobalSize, c.LocalSize, c.GlobalOffset = sizes("global_size", "1 1 1"), sizes("local_size", ""), sizes("global_offset", "0 0 0")
	if err == nil {
		c.Args, err = parseArguments(s)
	}
	return c, err
}

// parseArguments joins the lines arg_in and arg_out of each index.
func parseArguments(s section) ([]cases.ArgJSON, error) {
	byIndex := map[int]cases.ArgJSON{}
	for _, line := range s {
		if !strings.HasPrefix(line.key, "arg_") {
			continue
		}
		index, a, err := parseArgument(line.value, line.key == "arg_in")
		if err != nil {
			return nil, err
		}
		a.Data, a.Expect = cmp.Or(a.Data, byIndex[index].Data), cmp.Or(a.Expect, byIndex[index].Expect)
		byIndex[index] = a
	}
	args := make([]cases.ArgJSON, len(byIndex))
	for i := range args {
		if args[i] = byIndex[i]; args[i].Kind == "" {
			return nil, fmt.Errorf("no argument %d", i)
		}
	}
	return args, nil
}

// argumentStart matches what comes before the values, as in "0 buffer float4[2] ".
var argumentStart = regexp.MustCompile(`^(\d+) (buffer )?([a-z]+)(\d*)(?:\[(\d+)\])? `)

func parseArgument(text string, isInput bool) (index int, a cases.ArgJSON, err error) {
	start := argumentStart.FindStringSubmatch(text)
	if start == nil {
		return 0, a, fmt.Errorf("unsupported argument %.40q", text)
	}
	isBuffer, typeName := start[2] != "", start[3]
	index, _ = strconv.Atoi(start[1])
	lanes, _ := strconv.Atoi(cmp.Or(start[4], "1"))
	count, _ := strconv.Atoi(cmp.Or(start[5], "1"))
	t, err := element.ParseType(typeName)
	if err != nil {
		return 0, a, fmt.Errorf("unsupported argument type %s", typeName)
	}
	values, limit, _ := strings.Cut(text[len(start[0]):], " tolerance ")
	a = cases.ArgJSON{Kind: launch.Scalar, Size: count * paddedLanes(lanes) * t.Size}
	switch {
	case values == "NULL":
		a.Kind = launch.Local
		return index, a, nil
	case isBuffer:
		a.Kind = launch.Buffer
	}
	data, err := encodeValues(t, lanes, count, strings.Fields(values))
	if err != nil || isInput {
		a.Data = &data
		return index, a, err
	}
	limit, isULP := strings.CutSuffix(limit, " ulp")
	tolerance, err := strconv.ParseFloat(cmp.Or(limit, "0"), 64)
	if err != nil || math.IsNaN(tolerance) || math.IsInf(tolerance, 0) {
		return 0, a, fmt.Errorf("unsupported tolerance %s", limit)
	}
	a.Expect = &cases.ExpectJSON{Type: typeName, Lanes: lanes, Data: data, Tolerance: tolerance, ULP: isULP}
	return index, a, nil
}

// paddedLanes returns how many elements a vector takes in memory.
func paddedLanes(lanes int) int {
	if lanes == 3 {
		return 4
	}
	return lanes
}

// encodeValues returns count vectors in hexadecimal. After the word "repeat", the values are used in turn.
func encodeValues(t element.Type, lanes, count int, words []string) (string, error) {
	if len(words) > 1 && words[0] == "repeat" {
		words = words[1:]
	} else if len(words) != count*lanes {
		return "", fmt.Errorf("%d values for %d elements", len(words), count*lanes)
	}
	var data []byte
	for i := range count * lanes {
		bits, err := parseLiteral(t, words[i%len(words)])
		if err != nil {
			return "", err
		}
		data = t.Append(data, bits)
		if endsVector := (i+1)%lanes == 0; endsVector && paddedLanes(lanes) > lanes {
			data = t.Append(data, 0)
		}
	}
	return hex.EncodeToString(data), nil
}

// parseLiteral reads a number as C does: an integer may be octal and wraps, and a float that is too large is infinite.
func parseLiteral(t element.Type, word string) (uint64, error) {
	word = strings.ToLower(word)
	if t.Class != element.Float {
		n, ok := new(big.Int).SetString(word, 0)
		if !ok {
			return 0, fmt.Errorf("%s is not an integer", word)
		}
		return n.And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64(), nil
	}
	const quietNaN = 0x7FF8 << 48
	switch {
	case word == "nan":
		return t.FromFloat(math.Float64frombits(quietNaN)), nil
	case word == "-nan":
		return t.FromFloat(-math.Float64frombits(quietNaN)), nil
	case strings.Contains(word, "x") && !strings.Contains(word, "p"):
		word += "p0"
	}
	value, err := strconv.ParseFloat(word, 64)
	if errors.Is(err, strconv.ErrRange) {
		err = nil
	}
	return t.FromFloat(value), err
}
