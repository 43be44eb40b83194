package object

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"github.com/tinylib/msgp/msgp"

	"github.com/heddle-gpu/heddle/internal/diag"
)

// MetadataFromYAML turns the text of an .amdgpu_metadata block into the contents of a NoteMetadata.
// It keeps keys that Metadata lacks. An error is a *diag.Diagnostic without a file, whose line
// counts from the start of the text.
func MetadataFromYAML(text []byte) (contents []byte, err error) {
	contents, ok := plainMetadata(text)
	if !ok {
		if contents, err = parseMetadata(text); err != nil {
			return nil, err
		}
	}
	if _, err := new(Metadata).UnmarshalMsg(contents); err != nil {
		return nil, diag.Errorf("", 1, 1, "metadata: %v", err)
	}
	return contents, nil
}

func parseMetadata(text []byte) (contents []byte, err error) {
	defer diag.Catch(&err)
	tokens := lexer.Tokenize(string(text))
	checkNesting(tokens)
	checkKeys(tokens)
	file, err := parser.Parse(tokens, 0)
	if failure, ok := errors.AsType[yaml.Error](err); ok && failure.GetToken() != nil {
		at := failure.GetToken().Position
		return nil, diag.Errorf("", at.Line, at.Column, "metadata: %s", failure.GetMessage())
	} else if err != nil {
		return nil, diag.Errorf("", 1, 1, "metadata: %v", err)
	}
	index := slices.IndexFunc(file.Docs, func(d *ast.DocumentNode) bool { return d.Body != nil })
	if index < 0 {
		return nil, diag.Errorf("", 1, 1, "the metadata is empty")
	}
	return appendNode(nil, file.Docs[index].Body), nil
}

// maxNesting bounds the recursion through metadata, and the work, which grows with its square.
const maxNesting = 200

// checkNesting counts brackets, and marks that have a value after them. A block nests in another by its column.
func checkNesting(tokens token.Tokens) {
	brackets, marks := 0, 0
	for _, t := range tokens {
		column := 0
		switch marks++; t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets, marks = max(brackets-1, 0), 0
		case token.SequenceEntryType, token.MappingValueType, token.MappingKeyType:
			if marks = 0; brackets == 0 {
				column = t.Position.Column
			}
		case token.CollectEntryType, token.CommentType:
			marks = 0
		}
		if max(brackets, marks, column/4) > maxNesting {
			diag.Abort(diag.Errorf("", t.Position.Line, t.Position.Column, "metadata nests deeper than the limit of %d", maxNesting))
		}
	}
}

// checkKeys bounds the keys of each block, since the parser's work grows with their square.
func checkKeys(tokens token.Tokens) {
	const maxKeys = 1000
	type block struct{ column, keys int }
	open := []block{{}}
	for _, t := range tokens {
		if t.Type != token.SequenceEntryType && t.Type != token.MappingKeyType && t.NextType() != token.MappingValueType {
			continue
		}
		for open[len(open)-1].column > max(t.Position.Column, 0) {
			open = open[:len(open)-1]
		}
		if t.Type == token.SequenceEntryType {
			continue
		}
		if open[len(open)-1].column < t.Position.Column {
			open = append(open, block{column: t.Position.Column})
		}
		inner := &open[len(open)-1]
		if inner.keys++; inner.keys > maxKeys {
			diag.Abort(diag.Errorf("", t.Position.Line, t.Position.Column, "a map of metadata has more keys than the limit of %d", maxKeys))
		}
	}
}

func appendNode(out []byte, node ast.Node) []byte {
	switch n := node.(type) {
	case *ast.MappingNode:
		key := func(pair *ast.MappingValueNode) string { return pair.Key.GetToken().Value }
		slices.SortFunc(n.Values, func(a, b *ast.MappingValueNode) int { return cmp.Compare(key(a), key(b)) })
		out = msgp.AppendMapHeader(out, uint32(len(n.Values)))
		for _, pair := range n.Values {
			out = appendNode(msgp.AppendString(out, key(pair)), pair.Value)
		}
		return out
	case *ast.SequenceNode:
		out = msgp.AppendArrayHeader(out, uint32(len(n.Values)))
		for _, element := range n.Values {
			out = appendNode(out, element)
		}
		return out
	case *ast.IntegerNode:
		if value, ok := n.Value.(uint64); ok {
			return msgp.AppendUint64(out, value)
		}
		value, _ := n.Value.(int64)
		return msgp.AppendInt64(out, value)
	case *ast.BoolNode:
		return msgp.AppendBool(out, n.Value)
	case *ast.TagNode: // LLVM writes !str before a name that looks like something else
		if _, ok := n.Value.(ast.ScalarNode); ok {
			return msgp.AppendString(out, n.Value.GetToken().Value)
		}
	case *ast.StringNode, *ast.FloatNode, *ast.InfinityNode, *ast.NanNode, *ast.NullNode:
		return msgp.AppendString(out, n.GetToken().Value)
	}
	at := node.GetToken().Position
	diag.Abort(diag.Errorf("", at.Line, at.Column, "metadata cannot hold this %s", node.Type().YAMLName()))
	return nil
}

// MetadataToYAML turns the contents of a NoteMetadata into the text of an .amdgpu_metadata block.
func MetadataToYAML(contents []byte) ([]byte, error) {
	w := yamlWriter{rest: contents, out: append(make([]byte, 0, 2*len(contents)), "---\n"...)}
	if _, w.err = msgp.Skip(contents); w.err == nil {
		w.node(0, true)
	}
	if w.err != nil {
		return nil, damaged(fmt.Errorf("metadata: %w", w.err))
	}
	return append(w.out, "...\n"...), nil
}

// A yamlWriter lays out blocks as LLVM does. A general encoder takes longer than compiling the kernels.
type yamlWriter struct {
	rest, out []byte
	err       error
}

// node writes a value. A block's lines have the given indent; the first can share the current line.
func (w *yamlWriter) node(indent int, sharesLine bool) {
	if indent > 2*maxNesting {
		w.err = fmt.Errorf("it nests deeper than the limit of %d", maxNesting)
		return
	}
	var count uint32
	isMap, empty := msgp.NextType(w.rest) == msgp.MapType, "{}"
	switch {
	case isMap:
		count, w.rest, w.err = msgp.ReadMapHeaderBytes(w.rest)
	case msgp.NextType(w.rest) == msgp.ArrayType:
		count, w.rest, w.err = msgp.ReadArrayHeaderBytes(w.rest)
		empty = "[]"
	default:
		empty = w.scalar()
	}
	if count == 0 {
		if !sharesLine {
			w.out = append(w.out, ' ')
		}
		w.out = append(append(w.out, empty...), '\n')
	} else if !sharesLine {
		w.out = append(w.out, '\n')
	}
	for i := uint32(0); i < count && w.err == nil; i++ {
		if i > 0 || !sharesLine {
			w.out = append(w.out, strings.Repeat(" ", indent)...)
		}
		if isMap {
			w.out = append(append(w.out, w.scalar()...), ':')
		} else {
			w.out = append(w.out, "- "...)
		}
		w.node(indent+2, !isMap)
	}
}

// scalar reads one, and tags a string that LLVM would take for a boolean or a number even in quotes.
func (w *yamlWriter) scalar() string {
	var value any
	if value, w.rest, w.err = msgp.ReadIntfBytes(w.rest); w.err != nil {
		return ""
	}
	switch v := value.(type) {
	case int64, uint64, bool:
		return fmt.Sprint(v)
	case string:
		if isPlainWord(v) {
			return v
		}
		quoted, err := yaml.MarshalWithOptions(v, yaml.JSON())
		w.err = err
		return "!str " + strings.TrimSpace(string(quoted))
	}
	w.err = fmt.Errorf("it cannot hold a %T", value)
	return ""
}

// isPlainWord reports whether a string can go without quotes: it is a name, and not one that YAML gives a meaning.
func isPlainWord(s string) bool {
	isLetter := func(c rune) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_' }
	isOther := func(c rune) bool { return !isLetter(c) && (c < '0' || c > '9') && c != '.' && c != '-' }
	name := strings.TrimPrefix(s, ".")
	isMeaningful := func(word string) bool { return strings.EqualFold(word, name) }
	return name != "" && isLetter(rune(name[0])) && !strings.ContainsFunc(name, isOther) && !slices.ContainsFunc(yamlWords[:], isMeaningful)
}

var yamlWords = [...]string{"y", "n", "yes", "no", "on", "off", "true", "false", "null", "inf", "infinity", "nan"}
