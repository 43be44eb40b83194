package cases

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
)

// A source is the text of a JSON file. It gives positions to the complaints about it.
type source struct {
	file string
	text []byte
}

// A valueError is a complaint about one value in a JSON document.
type valueError struct {
	path []any // field names and array indices, from the outside in
	err  error
}

func (e *valueError) Error() string {
	var path strings.Builder
	for _, step := range e.path {
		if index, ok := step.(int); ok {
			fmt.Fprintf(&path, "[%d]", index)
		} else {
			fmt.Fprintf(&path, ".%s", step)
		}
	}
	return strings.TrimPrefix(path.String(), ".") + ": " + e.err.Error()
}

// within says that an error arose inside the value that the steps lead to.
func within(err error, steps ...any) *valueError {
	if inner, ok := errors.AsType[*valueError](err); ok {
		return &valueError{append(steps, inner.path...), inner.err}
	}
	return &valueError{steps, err}
}

// decode refuses unknown fields, because a misspelt "expect" would make its case pass.
func (s source) decode(document any) error {
	decoder := json.NewDecoder(bytes.NewReader(s.text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(document); err != nil {
		return s.explain(err)
	}
	if rest := bytes.TrimSpace(s.text[decoder.InputOffset():]); len(rest) > 0 {
		return s.errorAt(bytes.LastIndex(s.text, rest), "unexpected text after the JSON document")
	}
	return nil
}

func (s source) explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return s.errorAt(len(s.text), "unexpected end of the JSON document")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return s.errorAt(int(syntax.Offset)-1, "malformed JSON: "+syntax.Error())
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(mismatch.Field, "the document")
		return s.errorAt(int(mismatch.Offset)-1, fmt.Sprintf("%s: want %s, found %s", field, describeType(mismatch.Type), mismatch.Value))
	}
	message := strings.TrimPrefix(err.Error(), "json: ")
	quotedField := strings.TrimPrefix(message, "unknown field ")
	return s.errorAt(bytes.Index(s.text, []byte(quotedField)), message)
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct:
		return "an object"
	case reflect.Slice:
		return "an array"
	case reflect.Int:
		return "an integer"
	case reflect.Float64:
		return "a number"
	default:
		return "a " + t.Kind().String()
	}
}

// locate reports an error at its value or, if that is missing, at the object that lacks it.
func (s source) locate(err *valueError) error {
	offset := 0
	for _, step := range err.path {
		offset += member(s.text[offset:], step)
	}
	return s.errorAt(offset, err.Error())
}

// member returns the offset of a field or an element in the object or array that starts text, or 0.
func member(text []byte, step any) int {
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, err := decoder.Token()
	for index := 0; err == nil && decoder.More(); index++ {
		var key any = index
		if opening == json.Delim('{') {
			key, _ = decoder.Token() // an error here fails Decode too
		}
		var value json.RawMessage
		if err = decoder.Decode(&value); err == nil && key == step {
			return int(decoder.InputOffset()) - len(value)
		}
	}
	return 0
}

func (s source) errorAt(offset int, message string) error {
	before := s.text[:max(offset, 0)]
	line := bytes.Count(before, []byte{'\n'}) + 1
	col := len(before) - bytes.LastIndexByte(before, '\n')
	return &diag.Diagnostic{File: s.file, Line: line, Col: col, Message: message}
}
