package fuzz

// A trial is saved as NAME.ir, whose first line has its setting, and NAME.json, a launch case.

import (
	"bytes"
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/launch"
)

const settingPrefix = "; fuzz check "

// Save writes the trial and its sources into a folder, and returns the path that they start with.
func (t *Trial) Save(folder string) (stem string, err error) {
	files := map[string][]byte{}
	maps.Copy(files, t.Sources)
	if t.Module != nil {
		text, err := irtext.Print(t.Module)
		if err != nil {
			return "", err
		}
		files[".ir"] = fmt.Appendf(nil, "%s%s\n%s", settingPrefix, t.Setting, text)
	}
	if len(t.Want) > 0 {
		if files[".json"], err = json.Marshal(cases.FileJSON{Cases: []cases.CaseJSON{t.launchCase()}}); err != nil {
			return "", err
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	stem = filepath.Join(folder, t.Name)
	for extension, data := range files {
		if err := os.WriteFile(stem+extension, data, 0o666); err != nil {
			return "", err
		}
	}
	return stem, nil
}

func (t *Trial) launchCase() cases.CaseJSON {
	r := &t.Request
	c := cases.CaseJSON{Kernel: t.Kernel, LocalSize: r.Block[:], GlobalOffset: r.Offset[:], Shared: r.Shared}
	for axis := range r.Grid {
		c.GlobalSize = append(c.GlobalSize, r.Grid[axis]*r.Block[axis])
	}
	for i, arg := range r.Args {
		written := cases.ArgJSON{Kind: arg.Kind, Size: arg.Size}
		if arg.Data != nil {
			written.Data = new(hex.EncodeToString(arg.Data))
		}
		if t.Want[i] != nil {
			written.Expect = &cases.ExpectJSON{Type: "uchar", Lanes: 1, Data: hex.EncodeToString(t.Want[i])}
		}
		c.Args = append(c.Args, written)
	}
	return c
}

// SavedSetting returns the setting that Save wrote into a file. For another file it is the usual one, with no target.
func SavedSetting(path string) (s Setting, _ error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return s, err
	}
	words, isSaved := bytes.CutPrefix(text, []byte(settingPrefix))
	if !isSaved {
		return Setting{LLVM: filepath.Ext(path) != ".ir"}, nil
	}
	flags := flag.NewFlagSet(path, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	s.Declare(flags)
	// Only the name of a pass can have a space, and then it has quotes.
	args := strings.Split(" "+strings.ReplaceAll(strings.TrimSpace(firstLine(string(words))), `"`, ""), " -")[1:]
	for i := range args {
		args[i] = "-" + args[i]
	}
	return s, flags.Parse(args)
}

// Load reads a module, of Heddle's IR if the path ends in .ir and else of LLVM's. It returns a trial for each
// of the launch cases that lie beside it, which wants the interpreter's results. If there is no such file, the
// one trial is to compile.
func Load(ctx context.Context, path string, setting Setting) (trials []*Trial, _ error) {
	t := Trial{Setting: setting, Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if filepath.Ext(path) == ".ir" {
		t.Module, err = irtext.Parse(path, data)
	} else {
		err = t.readLLVM(path, data)
	}
	if err != nil {
		return nil, err
	}
	launches, err := cases.Read(cases.Beside(path))
	if errors.Is(err, fs.ErrNotExist) {
		return []*Trial{&t}, nil
	}
	if err != nil {
		return nil, err
	}
	for _, c := range launches {
		settled, err := t.withLaunch(ctx, &c)
		if err != nil {
			return nil, fmt.Errorf("%s: case %s: %w", path, c.Name, err)
		}
		trials = append(trials, settled)
	}
	return trials, nil
}

func (t *Trial) readLLVM(file string, data []byte) error {
	warpSize, err := t.warpSize()
	if err == nil {
		t.Module, err = llvm.Read(llvm.Input{File: file, Data: string(data)}, llvm.Options{Processor: t.Target, WarpSize: warpSize})
	}
	return err
}

// withLaunch returns the trial with a case's launch, and wants the interpreter's results for it.
func (t Trial) withLaunch(ctx context.Context, c *cases.Case) (settled *Trial, err error) {
	if t.Request, err = c.Request(driver.Dim{}); err != nil {
		return nil, err
	}
	t.Kernel, t.Want = c.Kernel, make([][]byte, len(c.Args))
	for i, arg := range t.Request.Args {
		if arg.Kind == launch.Buffer && arg.Data == nil { // so that what is not written is the same everywhere
			t.Request.Args[i].Data = make([]byte, arg.Size)
		}
	}
	for _, expect := range c.Expects {
		t.Want[expect.Arg] = expect.Data
	}
	settled, _, err = t.settle(ctx, 0)
	return settled, err
}
