// Package syntax reads and writes single AMD instructions in LLVM's assembly language.
// Package asm builds on its Scanner to read whole files.
//
// Errors abort with a diagnostic: a caller of the Scanner's methods defers diag.Catch.
package syntax

import (
	"bytes"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/diag"
)

// A Scanner reads assembly text. Between calls it rests on a token or at the end of a line.
type Scanner struct {
	File    string
	Text    []byte
	At      int // the offset in Text
	Symbols Symbols
}

// Errorf aborts with a diagnostic for an offset in the text.
func (s *Scanner) Errorf(at int, format string, args ...any) {
	line, col := s.Position(at)
	diag.Abort(diag.Errorf(s.File, line, col, format, args...))
}

// Position returns the line and the column of an offset.
func (s *Scanner) Position(at int) (line, col int) {
	before := s.Text[:at]
	return 1 + bytes.Count(before, []byte("\n")), at - bytes.LastIndexByte(before, '\n')
}

// Mark returns At. Unlike the field, it is sure to be read before the calls to its right in a statement.
func (s *Scanner) Mark() int { return s.At }

// Peek returns the next byte. At a comment or the end of the text, that is a newline.
func (s *Scanner) Peek() byte {
	if c := s.byteAt(s.At); c != ';' && (c != '/' || s.byteAt(s.At+1) != '/') {
		return c
	}
	return '\n'
}

func (s *Scanner) byteAt(at int) byte {
	if at < len(s.Text) {
		return s.Text[at]
	}
	return '\n'
}

// Seek moves to the first token at or after an offset, within its line.
func (s *Scanner) Seek(at int) {
	if s.At = at; at >= len(s.Text) || s.Text[at] <= '/' {
		s.skipSpace(at)
	}
}

func (s *Scanner) skipSpace(at int) {
	for text := s.Text; at < len(text); at++ {
		switch c := text[at]; {
		case c == ' ' || c == '\t' || c == '\r':
		case c == '/' && s.byteAt(at+1) == '*':
			length := bytes.Index(text[at+2:], []byte("*/"))
			if length < 0 {
				s.Errorf(at, "the comment does not end")
			}
			at += length + len("/**/") - 1
		default:
			s.At = at
			return
		}
	}
	s.At = len(s.Text)
}

// SkipLine moves to the first token of the next line.
func (s *Scanner) SkipLine() {
	if s.At < len(s.Text) && s.Text[s.At] == '\n' {
		s.Seek(s.At + 1)
	} else if length := bytes.IndexByte(s.Text[s.At:], '\n'); length >= 0 {
		s.Seek(s.At + length + 1)
	} else {
		s.At = len(s.Text)
	}
}

// EndLine is SkipLine where nothing but a comment may remain.
func (s *Scanner) EndLine() {
	if s.Peek() != '\n' {
		s.Unexpected("the end of the line")
	}
	s.SkipLine()
}

// Unexpected aborts, saying what should have come next.
func (s *Scanner) Unexpected(wanted string) {
	if s.Peek() == '\n' {
		s.Errorf(s.At, "expected %s", wanted)
	}
	s.Errorf(s.At, "expected %s, found %q", wanted, s.Text[s.At:max(s.wordEnd(s.At), s.At+1)])
}

// Accept consumes the next byte if it is c.
func (s *Scanner) Accept(c byte) bool {
	if s.byteAt(s.At) != c {
		return false
	}
	s.Seek(s.At + 1)
	return true
}

// Expect consumes the next byte, which must be c.
func (s *Scanner) Expect(c byte) {
	if !s.Accept(c) {
		s.Unexpected(strconv.QuoteRune(rune(c)))
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// wordBytes has a w for each byte that can be part of a word, 64 to a line.
const wordBytes = "" +
	"....................................w.........w.wwwwwwwwww......" +
	".wwwwwwwwwwwwwwwwwwwwwwwwww....w.wwwwwwwwwwwwwwwwwwwwwwwwww....." +
	"................................................................" +
	"................................................................"

func isWordByte(c byte) bool { return wordBytes[c] == 'w' }

func (s *Scanner) wordEnd(at int) int {
	text := s.Text
	for at < len(text) && isWordByte(text[at]) {
		at++
	}
	return at
}

// PeekWord returns the letters, digits, underscores, dots and dollar signs that come next.
func (s *Scanner) PeekWord() []byte { return s.Text[s.At:s.wordEnd(s.At)] }

// Word consumes what PeekWord returns.
func (s *Scanner) Word() []byte {
	word := s.PeekWord()
	s.Seek(s.At + len(word))
	return word
}

// acceptCall consumes a word and an opening parenthesis, if both come next.
func (s *Scanner) acceptCall(name string) bool {
	end := s.At + len(name)
	if s.byteAt(end) != '(' || string(s.Text[s.At:end]) != name {
		return false
	}
	s.Seek(end + 1)
	return true
}

// Name reads the name of a symbol or a section: a word or a string.
func (s *Scanner) Name() []byte {
	if s.Peek() == '"' {
		return s.Quoted()
	}
	if !isWordByte(s.Peek()) {
		s.Unexpected("a name")
	}
	return s.Word()
}

// Quoted reads a string, and returns its bytes.
func (s *Scanner) Quoted() []byte {
	if s.Peek() != '"' {
		s.Unexpected("a string")
	}
	var text []byte
	at := s.At + 1
	for ; s.byteAt(at) != '"'; at++ {
		c := s.byteAt(at)
		switch c {
		case '\n':
			s.Errorf(s.At, "the string does not end")
		case '\\':
			c, at = s.escape(at + 1)
		}
		text = append(text, c)
	}
	s.Seek(at + 1)
	return text
}

// escape reads what follows a backslash, and returns the offset of its last byte.
func (s *Scanner) escape(at int) (c byte, last int) {
	const letters, meanings = `bfnrt"\`, "\b\f\n\r\t\"\\"
	if i := bytes.IndexByte([]byte(letters), s.byteAt(at)); i >= 0 {
		return meanings[i], at
	}
	base, digits := 8, 3
	if s.byteAt(at) == 'x' {
		base, digits, at = 16, 2, at+1
	}
	for end := min(at+digits, len(s.Text)); end > at; end-- {
		if value, err := strconv.ParseUint(string(s.Text[at:end]), base, 8); err == nil {
			return byte(value), end - 1
		}
	}
	s.Errorf(at-1, "malformed escape in a string")
	return 0, 0
}
