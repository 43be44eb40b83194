package syntax

import (
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
)

type tokenKind uint8

const (
	endToken       tokenKind = iota
	wordToken                // a name with any dotted suffixes: %tid.x, ld.global.L1::no_allocate.f32
	directiveToken           // .reg
	numberToken
	stringToken
	punctToken
)

type token struct {
	Pos
	kind tokenKind
	text string
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the file"
	}
	return strconv.Quote(t.text[:min(len(t.text), 40)])
}

// A scanner cuts text into tokens. A byte that starts nothing else is punctuation, so that bodies
// in a newer dialect can still be skipped.
type scanner struct {
	file      string
	text      string
	cursor    int
	line      int32
	lineStart int
	tok       token
}

func (s *scanner) failAt(pos Pos, format string, args ...any) {
	diag.Abort(pos.Errorf(s.file, format, args...))
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' }
func isName(c byte) bool   { return isLetter(c) || isDigit(c) }

// peek returns the byte n places ahead, or 0 past the end.
func (s *scanner) peek(n int) byte {
	if s.cursor+n < len(s.text) {
		return s.text[s.cursor+n]
	}
	return 0
}

func (s *scanner) pos() Pos {
	return Pos{s.line, int32(s.cursor - s.lineStart + 1)}
}

// next returns the current token and reads the one after it.
func (s *scanner) next() token {
	current := s.tok
	s.skipBlanks()
	start, pos := s.cursor, s.pos()
	kind := s.scan()
	s.tok = token{pos, kind, s.text[start:s.cursor]}
	return current
}

func (s *scanner) scan() tokenKind {
	switch c := s.peek(0); {
	case s.cursor == len(s.text):
		return endToken
	case isLetter(c), c == '%' && isName(s.peek(1)):
		s.scanWord()
		return wordToken
	case isDigit(c), c == '.' && isDigit(s.peek(1)):
		s.scanNumber()
		return numberToken
	case c == '.' && isLetter(s.peek(1)):
		s.scanName()
		return directiveToken
	case c == '"':
		s.scanString()
		return stringToken
	}
	switch s.text[s.cursor:min(s.cursor+2, len(s.text))] {
	case "<<", ">>", "<=", ">=", "==", "!=", "&&", "||":
		s.cursor++
	}
	s.cursor++
	return punctToken
}

// scanName passes one byte of any kind and the name that follows it.
func (s *scanner) scanName() {
	s.cursor++
	for isName(s.peek(0)) {
		s.cursor++
	}
}

func (s *scanner) scanWord() {
	s.scanName()
	for {
		switch {
		case s.peek(0) == '.' && isName(s.peek(1)):
			s.scanName()
		case s.peek(0) == ':' && s.peek(1) == ':' && isName(s.peek(2)):
			s.cursor++
			s.scanName()
		default:
			return
		}
	}
}

func (s *scanner) scanNumber() {
	decimal := s.peek(0) != '0' || !strings.ContainsRune("xXfFdDbB", rune(s.peek(1)))
	for isName(s.peek(0)) || s.peek(0) == '.' {
		if decimal && s.peek(0)|0x20 == 'e' && (s.peek(1) == '+' || s.peek(1) == '-') {
			s.cursor++
		}
		s.cursor++
	}
}

func (s *scanner) scanString() {
	start := s.pos()
	for s.cursor++; s.peek(0) != '"'; s.cursor++ {
		if s.peek(0) == '\\' {
			s.cursor++
		}
		if s.cursor >= len(s.text) || s.peek(0) == '\n' {
			s.failAt(start, "unterminated string")
		}
	}
	s.cursor++
}

func (s *scanner) skipBlanks() {
	for s.cursor < len(s.text) {
		switch c := s.text[s.cursor]; {
		case c == ' ', c == '\t', c == '\n', c == '\r', c == '\f', c == 0: // NVRTC ends its output with a NUL
			s.skipByte()
		case c == '/' && s.peek(1) == '/':
			for s.cursor < len(s.text) && s.text[s.cursor] != '\n' {
				s.cursor++
			}
		case c == '/' && s.peek(1) == '*':
			s.skipBlockComment()
		default:
			return
		}
	}
}

func (s *scanner) skipBlockComment() {
	length := strings.Index(s.text[s.cursor+2:], "*/")
	if length < 0 {
		s.failAt(s.pos(), "unterminated comment")
	}
	for range length + len("/**/") {
		s.skipByte()
	}
}

func (s *scanner) skipByte() {
	if s.text[s.cursor] == '\n' {
		s.line++
		s.lineStart = s.cursor + 1
	}
	s.cursor++
}
