// Package arguments parses the kernel arguments that people type after "heddle run":
//
//	argument = scalar | "local:" (BYTES | shaped) | "in:" contents | ("inout:" | "out:") contents ["=" FILE]
//	scalar   = TYPE ":" values {"+" TYPE ":" values}
//	contents = FILE | TYPE ":" values | shaped [":" (values | NUMBER "..")]
//	shaped   = TYPE "x" EXTENT {"x" EXTENT}
//	values   = NUMBER {"," NUMBER}
//
// A FILE's name ends in .npy.
package arguments

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/element"
	"github.com/heddle-gpu/heddle/internal/launch"
	"github.com/heddle-gpu/heddle/internal/npy"
)

// An Argument is a launch's argument, and what it takes to present it afterwards.
type Argument struct {
	launch.Arg
	Type     element.Type // of a buffer's elements
	Shape    []int
	LoadFrom string // the file that Load takes a buffer from, if any
	SaveTo   string // the file for an output, if any
}

const fileSuffix = ".npy"

// Parse reads one argument. It opens no file: call Load next.
func Parse(text string) (Argument, error) {
	switch head, rest, found := strings.Cut(text, ":"); {
	case !found && strings.HasSuffix(text, fileSuffix):
		return Argument{}, fmt.Errorf("write in:%s, or inout:%[1]s to see it afterwards", text)
	case !found:
		return Argument{}, errors.New("want a type or a kind first, as in i32:7, f32:0.5 or in:f32:1,2,3")
	case head == "local":
		return parseLocal(rest)
	case head == "in":
		return parseBuffer(rest)
	case head == "inout" || head == "out":
		return parseOutput(rest)
	default:
		return parseScalar(text)
	}
}

// Load reads the argument's file, if it has one.
func (a *Argument) Load() error {
	if a.LoadFrom == "" {
		return nil
	}
	file, err := os.ReadFile(a.LoadFrom)
	if err != nil {
		return err
	}
	array, err := npy.Decode(file)
	a.Type, a.Shape, a.Data, a.Size = array.Type, array.Shape, array.Data, len(array.Data)
	return err
}

func parseLocal(text string) (Argument, error) {
	if _, err := strconv.Atoi(text); err == nil {
		text = "u8x" + text
	}
	arg, err := parseShaped(text)
	if err == nil && arg.Shape == nil {
		err = errors.New("local memory needs a size, as in local:256 or local:f32x64")
	}
	arg.Kind = launch.Local
	return arg, err
}

func parseOutput(text string) (Argument, error) {
	contents, file, saved := strings.Cut(text, "=")
	if saved && !strings.HasSuffix(file, fileSuffix) {
		return Argument{}, fmt.Errorf("the file after = must be named *%s", fileSuffix)
	}
	arg, err := parseBuffer(contents)
	arg.Output, arg.SaveTo = true, file
	return arg, err
}

func parseBuffer(text string) (Argument, error) {
	if strings.HasSuffix(text, fileSuffix) {
		return Argument{Arg: launch.Arg{Kind: launch.Buffer}, LoadFrom: text}, nil
	}
	shaped, values, hasValues := strings.Cut(text, ":")
	arg, err := parseShaped(shaped)
	arg.Kind = launch.Buffer
	switch {
	case err != nil:
	case arg.Shape != nil && !hasValues:
		arg.Data = make([]byte, arg.Size)
	case arg.Shape != nil:
		arg.Data, err = fill(arg.Type, arg.Size, values)
	case !hasValues || strings.HasSuffix(values, ".."):
		err = fmt.Errorf("a buffer needs a length or a list of values, as in %sx64 or %[1]s:1,2,3", arg.Type)
	default:
		arg.Data, err = parseValues(arg.Type, values)
		arg.Size, arg.Shape = len(arg.Data), []int{len(arg.Data) / arg.Type.Size}
	}
	return arg, err
}

// maxSize keeps a slip of the finger from taking all the host's memory.
const maxSize = 1<<31 - 1

// parseShaped reads a type and the extents that follow it, if any.
func parseShaped(text string) (arg Argument, err error) {
	words := strings.Split(text, "x")
	if arg.Type, err = element.ParseType(words[0]); err != nil {
		return arg, err
	}
	for _, word := range words[1:] {
		extent, err := strconv.Atoi(word)
		if err != nil || extent < 1 {
			return arg, fmt.Errorf("want a positive length, not %q", word)
		}
		arg.Shape = append(arg.Shape, extent)
	}
	var ok bool
	if arg.Size, ok = npy.Size(arg.Type, arg.Shape, maxSize); !ok {
		return arg, errors.New("a buffer of 2 GiB or more must come from a file")
	}
	return arg, nil
}
