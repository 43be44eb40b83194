package cases

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/element"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// Read reads a cases file.
func Read(path string) ([]Case, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Beside returns the path of a module's cases by convention: NAME.json for NAME.ll.
func Beside(module string) string { return strings.TrimSuffix(module, filepath.Ext(module)) + ".json" }

// Parse reads the text of a cases file. An error is a *diag.Diagnostic in the named file.
func Parse(file string, text []byte) ([]Case, error) {
	source := source{file, text}
	var document FileJSON
	if err := source.decode(&document); err != nil {
		return nil, err
	}
	if document.Cases == nil {
		return nil, source.errorAt(0, `the file has no "cases"`)
	}
	cases := make([]Case, len(document.Cases))
	for i, written := range document.Cases {
		var err error
		if cases[i], err = written.convert(document.FiniteOnly); err != nil {
			return nil, source.locate(within(err, "cases", i))
		}
	}
	return cases, nil
}

func (j *CaseJSON) convert(finiteOnly bool) (Case, error) {
	c := Case{Name: cmp.Or(j.Name, j.Kernel), Kernel: j.Kernel, Dimensions: len(j.GlobalSize), Shared: j.Shared}
	if j.Shared < 0 {
		return c, within(errors.New("want a number of bytes"), "shared")
	}
	if err := j.convertSizes(&c); err != nil {
		return c, err
	}
	for i, written := range j.Args {
		arg, err := written.convert()
		if err != nil {
			return c, within(err, "args", i)
		}
		c.Args = append(c.Args, arg)
		if written.Expect == nil {
			continue
		}
		expect, err := written.Expect.convert(arg)
		if err != nil {
			return c, within(err, "args", i, "expect")
		}
		expect.Arg, expect.FiniteOnly = i, finiteOnly
		c.Expects = append(c.Expects, expect)
	}
	return c, nil
}

func (j *CaseJSON) convertSizes(c *Case) (err error) {
	if c.Threads, err = launch.NewDim(j.GlobalSize); err != nil {
		return within(err, "global_size")
	}
	if j.LocalSize != nil {
		if c.Block, err = launch.NewDim(j.LocalSize); err != nil {
			return within(err, "local_size")
		}
	}
	if copy(c.Offset[:], j.GlobalOffset) < len(j.GlobalOffset) {
		return within(errors.New("an offset has at most 3 dimensions"), "global_offset")
	}
	return nil
}

func (j *ArgJSON) convert() (launch.Arg, error) {
	arg := launch.Arg{Kind: j.Kind, Size: j.Size, Output: j.Expect != nil}
	switch {
	case !slices.Contains([]launch.Kind{launch.Scalar, launch.Buffer, launch.Local}, j.Kind):
		return arg, within(fmt.Errorf("want scalar, buffer or local, not %q", j.Kind), "kind")
	case j.Size < 1:
		return arg, within(errors.New("want a positive number of bytes"), "size")
	case j.Data == nil && j.Kind == launch.Scalar:
		return arg, errors.New(`a scalar needs "data"`)
	case j.Data == nil:
		return arg, nil
	case j.Kind == launch.Local:
		return arg, within(errors.New("local memory cannot be given data"), "data")
	}
	var err error
	if arg.Data, err = decodeData(*j.Data, j.Size); err != nil {
		return arg, within(err, "data")
	}
	return arg, nil
}

func (j *ExpectJSON) convert(arg launch.Arg) (Expect, error) {
	expect := Expect{Lanes: j.Lanes, Tolerance: j.Tolerance, ULP: j.ULP}
	if arg.Kind != launch.Buffer {
		return expect, errors.New("only a buffer can have expected values")
	}
	if j.Tolerance < 0 {
		return expect, within(errors.New("a tolerance cannot be negative"), "tolerance")
	}
	var err error
	if expect.Type, err = element.ParseType(j.Type); err != nil {
		return expect, within(err, "type")
	}
	if expect.Data, err = decodeData(j.Data, arg.Size); err != nil {
		return expect, within(err, "data")
	}
	if arg.Size%expect.Type.Size != 0 {
		return expect, within(fmt.Errorf("%d bytes are not a whole number of %s values", arg.Size, j.Type), "type")
	}
	return expect, nil
}

func decodeData(digits string, size int) ([]byte, error) {
	data, err := hex.DecodeString(digits)
	if invalid, ok := errors.AsType[hex.InvalidByteError](err); ok {
		return nil, fmt.Errorf("%q is not a hexadecimal digit", rune(invalid))
	}
	if err != nil || len(data) != size {
		return nil, fmt.Errorf("%d hexadecimal digits for a size of %d bytes; want two a byte", len(digits), size)
	}
	return data, nil
}
