package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/program"
)

// An input is a text file that the user named.
type input struct {
	name string // for diagnostics
	text []byte // in UTF-8
}

// lowestMark is the least first byte of a byte order mark. Decoding copies, so other input is left alone.
const lowestMark = 0xef

// readInput reads a file, or standard input for "-", and honours a byte order mark.
func (std streams) readInput(path string) (input, error) {
	in, err := std.readBytes(path)
	if err != nil || len(in.text) == 0 || in.text[0] < lowestMark {
		return in, err
	}
	in.text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), in.text)
	return in, fileError(in.name, err)
}

// smallestMapped is the size from which mapping a file costs less than fresh memory to read it into.
const smallestMapped = 32 << 10

// mapInput is readInput for a command that ends soon, and does not change the text.
func (std streams) mapInput(path string) (input, error) {
	if path != "-" {
		if text := mapFile(path); text != nil {
			return input{path, text}, nil
		}
	}
	return std.readInput(path)
}

// blameTruncation replaces a failure if the file that a text was mapped from has shrunk since. What the
// compiler read of it then was zeros, or a fault.
func blameTruncation(failure error, path string, text []byte) error {
	if failure == nil || len(text) < smallestMapped {
		return failure
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() < int64(len(text)) {
		return fileError(path, errors.New("the file was cut short while it was being read"))
	}
	return failure
}

// readBytes is readInput for what is not text.
func (std streams) readBytes(path string) (in input, err error) {
	if path == "-" {
		in.name = "<stdin>"
		in.text, err = readAll(std.in, 0)
	} else {
		in.name = path
		in.text, err = readLimited(path)
	}
	return in, fileError(in.name, err)
}

func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readAll(file, info.Size())
}

// readAll refuses an input that is known to be too large before it reads any, and stops one that has no end.
func readAll(r io.Reader, size int64) (text []byte, err error) {
	switch r = io.LimitReader(r, program.MaxInput+1); {
	case size == 0:
		text, err = io.ReadAll(r)
	case size <= program.MaxInput:
		buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		_, err = buffer.ReadFrom(r)
		text = buffer.Bytes()
	}
	if max(size, int64(len(text))) > program.MaxInput {
		return nil, program.ErrTooLarge
	}
	return text, err
}

// writeOutput writes a file, or standard output for "-".
func (std streams) writeOutput(path string, data []byte) error {
	if path == "-" || path == "/dev/stdout" { // opening it anew would undo the shell's >>
		_, err := std.out.Write(data)
		return err
	}
	old, err := os.Lstat(path)
	if err == nil && !old.Mode().IsRegular() { // a link, a pipe or a device must stay one
		return fileError(path, os.WriteFile(path, data, 0o666))
	}
	return fileError(path, replaceFile(path, old, data))
}

// replaceFile gives path all of data, or leaves it as it was. Old describes it, if it exists.
func replaceFile(path string, old fs.FileInfo, data []byte) error {
	temporary := path + ".tmp" + strconv.Itoa(rand.Int())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	rename := os.Rename
	if old != nil {
		rename = renameOver
		_ = file.Chmod(old.Mode()) // some file systems have no modes
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to report
	}
	return err
}

// fileError words the failure of a system call as a diagnostic about the file that the user named.
func fileError(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return &diag.Diagnostic{File: path, Message: err.Error()}
}
