package irtext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A token is a word, a quoted string, a name with its sigil, punctuation, or the end of a line. Its
// text is empty at the end of the input.
type token struct {
	text string
	pos  ir.Pos // one more than its offset
}

const (
	endOfLine = "\n"
	arrow     = "->"
	sigils    = "%@$"
)

func (t token) String() string {
	switch t.text {
	case "":
		return "the end of the file"
	case endOfLine:
		return "the end of the line"
	}
	return strconv.Quote(t.text)
}

func (t token) has(sigil byte) bool { return t.text != "" && t.text[0] == sigil }

func (t token) isWord() bool { return t.text != "" && t.text != arrow && isWordByte(t.text[0]) }

func isWordByte(c byte) bool { return isNameByte(c) || c == '-' || c == '+' }

// A scanner is a place in the text. Copying it remembers the place.
type scanner struct {
	module *ir.Module // for diagnostics
	source string
	end    int // of tok
	tok    token
}

func locator(file, source string) func(ir.Pos) (string, int, int) {
	return func(pos ir.Pos) (string, int, int) {
		before := source[:min(int(pos)-1, len(source))]
		return file, strings.Count(before, "\n") + 1, len(before) - strings.LastIndexByte(before, '\n')
	}
}

func (s *scanner) failf(at token, format string, args ...any) {
	diag.Abort(s.module.Errorf(at.pos, format, args...))
}

func (s *scanner) expected(what string) { s.failf(s.tok, "expected %s, found %s", what, s.tok) }

func (s *scanner) skip(belongs func(byte) bool) {
	for s.end < len(s.source) && belongs(s.source[s.end]) {
		s.end++
	}
}

// next returns the current token and moves past it.
func (s *scanner) next() token {
	current := s.tok
	s.skip(func(c byte) bool { return c == ' ' || c == '\t' || c == '\r' })
	if strings.HasPrefix(s.source[s.end:], ";") {
		s.skip(func(c byte) bool { return c != '\n' })
	}
	start := s.end
	s.tok = token{pos: ir.Pos(start + 1)}
	switch rest := s.source[start:]; {
	case rest == "":
	case strings.HasPrefix(rest, arrow):
		s.end += len(arrow)
	case isWordByte(rest[0]):
		s.skip(isWordByte)
	case rest[0] == '"':
		s.skipString()
	case strings.HasPrefix(rest, `@"`):
		s.end++
		s.skipString()
	case strings.IndexByte(sigils, rest[0]) >= 0:
		s.end++
		s.skip(isNameByte)
	default:
		s.end++
	}
	s.tok.text = s.source[start:s.end]
	return current
}

func (s *scanner) skipString() {
	quoted, err := strconv.QuotedPrefix(s.source[s.end:])
	if err != nil {
		s.failf(s.tok, "malformed string")
	}
	s.end += len(quoted)
}

func (s *scanner) peek() token {
	ahead := *s
	ahead.next()
	return ahead.tok
}

func (s *scanner) accept(text string) bool {
	if s.tok.text != text {
		return false
	}
	s.next()
	return true
}

func (s *scanner) expect(text string) {
	if !s.accept(text) {
		s.expected(token{text: text}.String())
	}
}

func (s *scanner) atEndOfLine() bool { return s.tok.text == endOfLine || s.tok.text == "" }

// endLine passes the end of a line, and any blank lines.
func (s *scanner) endLine() {
	if !s.atEndOfLine() {
		s.expected("the end of the line")
	}
	for s.tok.text == endOfLine {
		s.next()
	}
}

// commaList calls item for each of one or more items.
func (s *scanner) commaList(item func()) {
	for more := true; more; more = s.accept(",") {
		item()
	}
}

// bracketed calls item for each of any number of items between two brackets.
func (s *scanner) bracketed(opening, closing string, item func()) {
	s.expect(opening)
	if !s.accept(closing) {
		s.commaList(item)
		s.expect(closing)
	}
}

func (s *scanner) word(what string) token {
	if !s.tok.isWord() {
		s.expected(what)
	}
	return s.next()
}

func (s *scanner) integer() int {
	x, err := strconv.ParseInt(s.tok.text, 0, strconv.IntSize)
	if err != nil {
		s.expected("an integer")
	}
	s.next()
	return int(x)
}

func (s *scanner) quoted() string {
	text, err := strconv.Unquote(s.tok.text)
	if err != nil {
		s.expected("a string")
	}
	s.next()
	return text
}

// key passes "key=" if that comes next.
func (s *scanner) key(key string) bool {
	if !s.accept(key) {
		return false
	}
	s.expect("=")
	return true
}

// A named type is an enumeration whose values have names.
type named interface {
	~uint8
	fmt.Stringer
}

// acceptName passes the name of one of the first count values of T, if that comes next.
func acceptName[T named](s *scanner, count int) (T, bool) {
	for x := range T(count) {
		if s.accept(x.String()) {
			return x, true
		}
	}
	return 0, false
}

func expectName[T named](s *scanner, count int, what string) T {
	x, ok := acceptName[T](s, count)
	if !ok {
		s.expected(what)
	}
	return x
}

// acceptFlag passes one of the names, if that comes next, and sets its bit.
func acceptFlag[T ~uint8 | ~uint16](s *scanner, set *T, names []string) bool {
	i := slices.Index(names, s.tok.text)
	if i >= 0 {
		*set |= 1 << i
		s.next()
	}
	return i >= 0
}

func (s *scanner) acceptProperty(properties []property) bool {
	for _, property := range properties {
		if s.key(property.key) {
			at := s.tok
			if *property.value = s.integer(); *property.value < 0 {
				s.failf(at, "%s cannot be negative", property.key)
			}
			return true
		}
	}
	return false
}

// extent parses the size and alignment of a variable or a slot.
func (s *scanner) extent() (size, align int) {
	start := s.tok
	if !s.acceptProperty([]property{{"size", &size}}) || !s.acceptProperty([]property{{"align", &align}}) {
		s.expected("size= and align=")
	}
	if !isAlignment(align) {
		s.failf(start, "the alignment %d is no power of two", align)
	}
	return size, align
}

// scalarType parses a type that a constant or a parameter can have.
func (s *scanner) scalarType() ir.Type {
	at := s.tok
	t := expectName[ir.Type](s, ir.NumTypes, "a type")
	if t.Bits() == 0 {
		s.failf(at, "expected a scalar type, found %s", at)
	}
	return t
}

func (s *scanner) pointerType() ir.Type {
	at := s.tok
	t := s.scalarType()
	if !t.IsPointer() {
		s.failf(at, "expected a pointer type, found %s", at)
	}
	return t
}
