package llc

// The command line, by the rules of LLVM's own parser.

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
)

// maxResponseFiles bounds how many a command line can read, and so ends a cycle of them.
const maxResponseFiles = 256

// Parse reads a command line, and the response files that it names.
func Parse(args []string) (*Request, error) {
	args, err := expandResponseFiles(args)
	if err != nil {
		return nil, err
	}
	r, inputs := &Request{Input: "-", values: map[string]string{}}, []string(nil)
	for len(args) > 0 && err == nil {
		switch arg := args[0]; {
		case arg == "--":
			inputs, args = append(inputs, args[1:]...), nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			inputs, args = append(inputs, arg), args[1:]
		default:
			args, err = r.takeFlag(arg, args[1:])
		}
	}
	switch {
	case err != nil:
		return nil, err
	case len(inputs) > 1:
		return nil, fmt.Errorf("llc takes one input, not %s", strings.Join(inputs, " and "))
	case len(inputs) == 1:
		r.Input = inputs[0]
	}
	return r, nil
}

// takeFlag records a flag, and returns the arguments after it and its value.
func (r *Request) takeFlag(arg string, rest []string) ([]string, error) {
	text := strings.TrimPrefix(arg[1:], "-")
	name, value, hasValue := strings.Cut(text, "=")
	f := findFlag(name)
	if f == nil {
		if f = findFlag(text[:min(1, len(text))]); f == nil || !f.isJoined() {
			return nil, fmt.Errorf("the flag %s is not supported", arg)
		}
		value, hasValue = text[1:], true
	}
	switch {
	case f.isSwitch():
		value = switchValue(value)
	case !hasValue && len(rest) == 0:
		return nil, fmt.Errorf("the flag %s needs a value", arg)
	case !hasValue:
		value, rest = rest[0], rest[1:]
	}
	if choices := f.choices(); choices != nil && !slices.Contains(choices, value) {
		return nil, fmt.Errorf("-%s=%s is not supported: it can be %s", f.name, value, strings.Join(choices, ", "))
	}
	if earlier := r.values[f.name]; f.name == "mattr" && earlier != "" {
		value = earlier + "," + value
	}
	r.values[f.name] = value
	return rest, nil
}

func switchValue(text string) string {
	if text == "" {
		return yes
	}
	if isOn, err := strconv.ParseBool(text); err == nil {
		return strconv.FormatBool(isOn)
	}
	return text
}

// expandResponseFiles replaces each @FILE with the words in that file. If there is none, the argument stays.
func expandResponseFiles(args []string) ([]string, error) {
	args = slices.Clone(args)
	for i, count := 0, 0; i < len(args); i++ {
		path, ok := strings.CutPrefix(args[i], "@")
		if !ok {
			continue
		}
		text, err := os.ReadFile(path)
		switch count++; {
		case errors.Is(err, os.ErrNotExist):
			continue
		case err != nil:
			return nil, err
		case count > maxResponseFiles:
			return nil, fmt.Errorf("there are more than %d response files; does %s name itself?", maxResponseFiles, path)
		}
		args = slices.Replace(args, i, i+1, splitWords(string(diag.WithoutMark(text)))...)
		i--
	}
	return args, nil
}

// splitWords splits at blanks, but for those in quotes or after a backslash. On Windows a backslash is part of a path.
func splitWords(text string) (words []string) {
	var word []byte
	var quote byte
	inWord := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text) && (os.PathSeparator != '\\' || text[i+1] == '"'):
			i++
			word, inWord = append(word, text[i]), true
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote, inWord = c, true
		case quote != 0 || !strings.ContainsRune(" \t\r\n", rune(c)):
			word, inWord = append(word, c), true
		case inWord:
			words, word, inWord = append(words, string(word)), word[:0], false
		}
	}
	if inWord {
		words = append(words, string(word))
	}
	return words
}
