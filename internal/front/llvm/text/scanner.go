package text

import (
	"encoding/hex"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A scanner reads tokens straight from the text. Between calls it rests on the start of a token.
type scanner struct {
	text   string
	at     int
	base   ir.Pos // the position of the text's first byte
	errorf func(pos ir.Pos, format string, args ...any) *diag.Diagnostic
}

// wordBytes has a 1 for each byte that can be part of a keyword, a number or an unquoted name.
const wordBytes = "" +
	"00000000000000000000000000000000" + // control characters
	"00001000000001101111111111000000" + // $ - . and the digits
	"01111111111111111111111111100001" + // capitals and _
	"01111111111111111111111111100000" + // small letters
	"00000000000000000000000000000000" + "00000000000000000000000000000000" +
	"00000000000000000000000000000000" + "00000000000000000000000000000000"

const tokenBytes = "" +
	"00000000000000000000000000000000" + // control characters
	"01111111111111101111111111101111" + // all but the space, / and ;
	"11111111111111111111111111111111" + "11111111111111111111111111111111" +
	"00000000000000000000000000000000" + "00000000000000000000000000000000" +
	"00000000000000000000000000000000" + "00000000000000000000000000000000"

func isWordByte(c byte) bool { return wordBytes[c] == '1' }

// startsToken reports whether a byte is sure to be neither a blank nor the start of a comment.
func startsToken(c byte) bool { return tokenBytes[c] == '1' }

func isDigit(c byte) bool { return c-'0' <= 9 }

func isLetter(c byte) bool { return c|0x20-'a' < 26 }

func (s *scanner) posAt(offset int) ir.Pos { return s.base + ir.Pos(offset) }

func (s *scanner) pos() ir.Pos { return s.posAt(s.at) }

func (s *scanner) failAt(pos ir.Pos, format string, args ...any) {
	diag.Abort(s.errorf(pos, format, args...))
}

func (s *scanner) failf(format string, args ...any) { s.failAt(s.pos(), format, args...) }

// expected fails, and says what was wanted and what is there.
func (s *scanner) expected(what string) {
	const longest = 40
	if s.at >= len(s.text) {
		s.failf("expected %s, found the end of the file", what)
	}
	_, size := utf8.DecodeRuneInString(s.text[s.at:])
	end := min(s.wordEnd(s.at+size), s.at+longest)
	s.failf("expected %s, found %q", what, s.text[s.at:end])
}

// byteAt returns a byte of the text, or 0 past its end.
func (s *scanner) byteAt(i int) byte {
	if uint(i) < uint(len(s.text)) {
		return s.text[i]
	}
	return 0
}

func (s *scanner) peek() byte { return s.byteAt(s.at) }

// moveTo goes to the first token at or after offset i.
func (s *scanner) moveTo(i int) {
	if text := s.text; uint(i) < uint(len(text)) { // most tokens follow at once, or after one space
		if text[i] == ' ' {
			i++
		}
		if uint(i) < uint(len(text)) && startsToken(text[i]) {
			s.at = i
			return
		}
	}
	s.skipBlanks(i)
}

func (s *scanner) skipBlanks(i int) {
	const spaces = 0x2020202020202020
	text := s.text
	for uint(i) < uint(len(text)) {
		switch c := text[i]; {
		case c == ' ' || c == '\n' || c == '\t' || c == '\r':
			if i++; len(text)-i >= loadBytes { // lines are indented, and comments aligned
				i += bits.TrailingZeros64(load(text[i:])^spaces) / 8
			}
		case c == ';':
			i = s.lineEnd(i)
		case c == '/' && s.byteAt(i+1) == '*':
			i = s.commentEnd(i)
		default:
			s.at = i
			return
		}
	}
	s.at = len(text)
}

func (s *scanner) lineEnd(i int) int {
	if n := strings.IndexByte(s.text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(s.text)
}

func (s *scanner) commentEnd(i int) int {
	n := strings.Index(s.text[i+2:], "*/")
	if n < 0 {
		s.failAt(s.posAt(i), "the comment never ends")
	}
	return i + 2 + n + 2
}

func (s *scanner) wordEnd(i int) int {
	text := s.text
	for uint(i) < uint(len(text)) && isWordByte(text[i]) {
		i++
	}
	return i
}

// peekWord returns the word that comes next, which may be empty.
func (s *scanner) peekWord() string { return s.text[s.at:s.wordEnd(s.at)] }

// take steps over a token that has been peeked at.
func (s *scanner) take(token string) { s.moveTo(s.at + len(token)) }

func (s *scanner) word() string {
	word := s.peekWord()
	s.take(word)
	return word
}

func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.moveTo(s.at + 1)
	return true
}

func (s *scanner) expect(c byte) {
	if rest := s.text[s.at:]; len(rest) > 2 && rest[0] == c && rest[1] == ' ' && startsToken(rest[2]) {
		s.at += 2
	} else if !s.accept(c) {
		s.expected(strconv.QuoteRune(rune(c)))
	}
}

// follows reports whether the text goes on with prefix. For a constant that takes no loop.
func (s *scanner) follows(prefix string) bool { return strings.HasPrefix(s.text[s.at:], prefix) }

func (s *scanner) acceptWord(word string) bool {
	return s.peek() == word[0] && s.acceptRest(word)
}

func (s *scanner) acceptRest(word string) bool {
	if !s.follows(word) || isWordByte(s.byteAt(s.at+len(word))) {
		return false
	}
	s.take(word)
	return true
}

func (s *scanner) expectWord(word string) {
	if !s.acceptWord(word) {
		s.expected(strconv.Quote(word))
	}
}

// digits reads the decimal digits at offset i, and returns where they end. After 18 of them the
// value is no longer exact.
func (s *scanner) digits(i int) (value uint64, end int) {
	text := s.text
	for ; uint(i) < uint(len(text)) && isDigit(text[i]); i++ {
		value = value*10 + uint64(text[i]-'0')
	}
	return value, i
}

const exactDigits = 18

// number reads an unsigned decimal number.
func (s *scanner) number() int {
	value, end := s.digits(s.at)
	if end == s.at {
		s.expected("a number")
	}
	if end-s.at > exactDigits {
		s.failf("the number is too large")
	}
	s.moveTo(end)
	return int(value)
}

// parenthesized reads a number in parentheses.
func (s *scanner) parenthesized() int {
	s.expect('(')
	n := s.number()
	s.expect(')')
	return n
}

func (s *scanner) stringEnd(i int) int {
	n := strings.IndexByte(s.text[i+1:], '"')
	if n < 0 {
		s.failAt(s.posAt(i), "the string never ends")
	}
	return i + n + 2
}

// quoted reads a string and undoes its escapes.
func (s *scanner) quoted() string {
	if s.peek() != '"' {
		s.expected("a string")
	}
	end := s.stringEnd(s.at)
	raw := s.text[s.at+1 : end-1]
	s.moveTo(end)
	if strings.IndexByte(raw, '\\') < 0 {
		return raw
	}
	return unescape(raw)
}

func unescape(raw string) string {
	text := make([]byte, 0, len(raw))
	for i := 0; i < len(raw); i++ {
		c := [1]byte{raw[i]}
		switch {
		case c[0] != '\\':
		case strings.HasPrefix(raw[i+1:], `\`):
			i++
		case i+2 < len(raw):
			if _, err := hex.Decode(c[:], []byte(raw[i+1:i+3])); err == nil {
				i += 2
			}
		}
		text = append(text, c[0])
	}
	return string(text)
}

// name reads a sigil such as % or @ and the name that follows it.
func (s *scanner) name() string {
	if s.at++; s.peek() == '"' {
		return s.quotedName()
	}
	name := s.peekWord()
	if name == "" {
		s.expected("a name")
	}
	s.take(name)
	return name
}

func (s *scanner) quotedName() string {
	pos, name := s.pos(), s.quoted()
	if name == "" || strings.Contains(name, "\x00") {
		s.failAt(pos, "a name cannot be empty or hold a zero byte")
	}
	return name
}

// skipOperand steps over text up to a comma, a closing bracket or the end of a line, except where
// those lie within brackets or a string.
func (s *scanner) skipOperand() { s.moveTo(s.operandEnd(s.at, 0)) }

// skipGroup steps over a bracket, and all up to the one that closes it.
func (s *scanner) skipGroup() {
	const openings, closings = "({[", ")}]"
	kind := strings.IndexByte(openings, s.peek())
	if kind < 0 {
		s.expected("a bracket")
	}
	end := s.operandEnd(s.at+1, 1)
	if s.byteAt(end) != closings[kind] {
		s.failf("the bracket is never closed")
	}
	s.moveTo(end + 1)
}

// operandEnd returns the offset of the first unmatched closing bracket. With a floor of 0, a comma
// or the end of a line outside all brackets will also do.
func (s *scanner) operandEnd(i, floor int) int {
	for text, depth := s.text, 0; i < len(text); i++ {
		if isWordByte(text[i]) {
			continue
		}
		switch text[i] {
		case '(', '[', '{', '<':
			depth++
		case ')', ']', '}', '>':
			if depth--; depth < 0 {
				return i
			}
		case ',', '\n':
			if depth+floor == 0 {
				return i
			}
		case '"':
			i = s.stringEnd(i) - 1
		case ';':
			i = s.lineEnd(i) - 1
		case '/':
			if s.byteAt(i+1) == '*' {
				i = s.commentEnd(i) - 1
			}
		}
	}
	return len(s.text)
}
