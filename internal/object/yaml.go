package object

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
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
	file, err := parser.ParseBytes(text, 0)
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
	var document any
	_, err := msgp.Skip(contents)
	if err == nil {
		document, _, err = msgp.ReadIntfBytes(contents)
	}
	if err != nil {
		return nil, damaged(fmt.Errorf("metadata: %w", err))
	}
	text, err := yaml.MarshalWithOptions(forLLVM(document), yaml.IndentSequence(true))
	return slices.Concat([]byte("---\n"), text, []byte("...\n")), err
}

// forLLVM orders a document's keys, and tags the strings that LLVM would read as booleans or
// numbers even in quotes.
func forLLVM(value any) any {
	switch v := value.(type) {
	case map[string]any:
		var pairs yaml.MapSlice
		for _, key := range slices.Sorted(maps.Keys(v)) {
			pairs = append(pairs, yaml.MapItem{Key: key, Value: forLLVM(v[key])})
		}
		return pairs
	case []any:
		for i := range v {
			v[i] = forLLVM(v[i])
		}
	case string:
		if text, err := yaml.Marshal(v); err == nil && text[0] == '"' {
			return taggedString(text)
		}
	}
	return value
}

// A taggedString is a string in YAML's quotes.
type taggedString string

func (s taggedString) MarshalYAML() ([]byte, error) { return []byte("!str " + s), nil }
