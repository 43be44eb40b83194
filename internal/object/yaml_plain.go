package object

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/tinylib/msgp/msgp"
)

// A plainReader converts YAML in the one layout that LLVM writes: blocks with sorted keys, and a simple
// scalar on each line. A general parser takes longer over that than assembling the whole file does.
// It gives up on anything else, mistakes included.
type plainReader struct {
	rest   []byte
	line   []byte // what is left of the current line; nil at the end
	column int    // where that starts
	out    []byte
}

func plainMetadata(text []byte) (contents []byte, ok bool) {
	body, opened := bytes.CutPrefix(text, []byte("---\n"))
	body, closed := bytes.CutSuffix(bytes.TrimRight(body, "\n"), []byte("\n..."))
	r := plainReader{rest: body, out: make([]byte, 0, len(body)*2/3)}
	r.nextLine()
	ok = opened && closed && r.node() && r.line == nil
	return r.out, ok
}

func (r *plainReader) nextLine() {
	r.line, r.rest, _ = bytes.Cut(r.rest, []byte("\n"))
	if r.column = 0; len(r.line) == 0 && len(r.rest) == 0 {
		r.line, r.column = nil, -1
	}
	r.skip(0)
}

// skip moves on by some bytes, and any spaces after them.
func (r *plainReader) skip(count int) {
	for count < len(r.line) && r.line[count] == ' ' {
		count++
	}
	r.line, r.column = r.line[count:], r.column+count
}

func (r *plainReader) atElement() bool {
	return len(r.line) > 1 && r.line[0] == '-' && r.line[1] == ' '
}

// key returns the key that the line starts with, if it has one.
func (r *plainReader) key() []byte {
	end := bytes.IndexByte(r.line, ':')
	if end <= 0 || end+1 < len(r.line) && r.line[end+1] != ' ' || !isPlain(r.line[:end]) || r.line[end-1] == ' ' {
		return nil
	}
	return r.line[:end]
}

func (r *plainReader) node() bool {
	const deepest = 64
	switch {
	case r.column > deepest:
		return false
	case r.atElement():
		return r.collection(msgp.AppendArrayHeader, func() bool {
			isElement := r.atElement()
			r.skip(min(1, len(r.line)))
			return isElement && r.node()
		})
	case r.key() != nil:
		var last []byte
		return r.collection(msgp.AppendMapHeader, func() bool { return r.pair(&last) })
	default:
		return r.scalar()
	}
}

// collection reads the items that start in the current column, and then puts their number before them.
func (r *plainReader) collection(header func([]byte, uint32) []byte, item func() bool) bool {
	column, start, count := r.column, len(r.out), uint32(0)
	for r.out = append(r.out, 0); r.column == column; count++ {
		if !item() {
			return false
		}
	}
	end := len(r.out)
	r.out = header(r.out, count)
	var buffer [msgp.MapHeaderSize]byte
	r.out = slices.Replace(r.out[:end], start, start+1, append(buffer[:0], r.out[end:]...)...)
	return r.column < column
}

func (r *plainReader) pair(last *[]byte) bool {
	key, column := r.key(), r.column
	if bytes.Compare(key, *last) <= 0 {
		return false
	}
	*last, r.out = key, msgp.AppendStringFromBytes(r.out, key)
	if r.skip(len(key) + 1); len(r.line) > 0 {
		return r.scalar()
	}
	r.nextLine()
	return r.column > column && r.node()
}

func (r *plainReader) scalar() bool {
	text, tagged := bytes.CutPrefix(r.line, []byte("!str "))
	r.nextLine()
	switch last := len(text) - 1; {
	case last < 0:
		return false
	case last > 0 && text[0] == '\'' && bytes.IndexByte(text[1:], '\'') == last-1:
		r.out = msgp.AppendStringFromBytes(r.out, text[1:last])
	case !tagged && (string(text) == "true" || string(text) == "false"):
		r.out = msgp.AppendBool(r.out, string(text) == "true")
	case !tagged && string(text) == "[]":
		r.out = msgp.AppendArrayHeader(r.out, 0)
	case !tagged && '0' <= text[0] && text[0] <= '9':
		number, err := strconv.ParseUint(string(text), 10, 64)
		r.out = msgp.AppendUint64(r.out, number)
		return err == nil && (text[0] != '0' || last == 0)
	default:
		r.out = msgp.AppendStringFromBytes(r.out, text)
		return isPlain(text) && text[0] > '9' && text[last] != ' ' && !looksBoolean(text)
	}
	return true
}

func looksBoolean(text []byte) bool {
	return bytes.EqualFold(text, []byte("true")) || bytes.EqualFold(text, []byte("false"))
}

// isPlain reports whether text has only characters that mean nothing to YAML within a word.
func isPlain(text []byte) bool {
	for _, c := range text {
		if (c < 'a' || c > 'z') && c != '_' && c != '.' && (c < '0' || c > '9') && (c < 'A' || c > 'Z') && c != ' ' && c != '-' {
			return false
		}
	}
	return true
}
