package llvm_test

import (
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// A block is bitcode that no LLVM would write. Its entries are blocks, repetitions, and records: a code and its numbers.
type (
	block struct {
		id      uint64
		entries []any
	}
	record = []uint64
	// A repetition is a record that an abbreviation spells out whole, and how often it comes.
	repetition struct {
		numbers record
		count   int
	}
)

type bitWriter struct {
	data []byte
	bits int
}

func (w *bitWriter) fixed(x uint64, width int) {
	for i := range width {
		if w.bits%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.bits/8] |= byte(x>>i&1) << (w.bits % 8)
		w.bits++
	}
}

func (w *bitWriter) variable(x uint64, width int) {
	for more := uint64(1) << (width - 1); x >= more; x >>= width - 1 {
		w.fixed(x%more|more, width)
	}
	w.fixed(x, width)
}

// The widths of an abbreviation's number, outside all blocks and within one.
const outerWidth, width = 2, 3

func (w *bitWriter) repetition(r repetition) {
	const define, firstAbbreviation, isLiteral = 2, 4, 1
	w.fixed(define, width)
	w.variable(uint64(len(r.numbers)), 5)
	for _, x := range r.numbers {
		w.fixed(isLiteral, 1)
		w.variable(x, 8)
	}
	for range r.count {
		w.fixed(firstAbbreviation, width)
	}
}

func (w *bitWriter) block(b block, around int) {
	const enter, unabbreviated = 1, 3
	w.fixed(enter, around)
	w.variable(b.id, 8)
	w.variable(width, 4)
	w.fixed(0, -w.bits&31+32)
	start := len(w.data)
	for _, entry := range b.entries {
		switch entry := entry.(type) {
		case block:
			w.block(entry, width)
		case repetition:
			w.repetition(entry)
		case record:
			w.fixed(unabbreviated, width)
			for _, x := range slices.Insert(slices.Clone(entry), 1, uint64(len(entry)-1)) {
				w.variable(x, 6)
			}
		}
	}
	w.fixed(0, width)
	w.fixed(0, -w.bits&31)
	binary.LittleEndian.PutUint32(w.data[start-4:], uint32((len(w.data)-start)/4))
}

// withVariable returns a module with one variable, @v, of the last type and with the last constant.
// Like libdevice, it has its names in the symbol table, as LLVM 4 and earlier did.
func withVariable(types, constants []any) string {
	const module, typeTable, constantTable, symbolTable, version, variable, count, setType, name = 8, 17, 11, 14, 1, 7, 1, 1, 1
	values := uint64(1)
	for _, entry := range constants {
		if numbers, ok := entry.(record); ok && numbers[0] != setType {
			values++
		}
	}
	w := bitWriter{data: []byte("BC\xc0\xde"), bits: 32}
	w.block(block{module, []any{
		record{version, 1},
		block{typeTable, append([]any{record{count, uint64(len(types))}}, types...)},
		record{variable, uint64(len(types) - 1), 2, values, 0, 0, 0},
		block{constantTable, constants},
		block{symbolTable, []any{record{name, 0, 'v'}}},
	}}, outerWidth)
	return string(w.data)
}

// The codes of types and of constants.
const (
	integerType, arrayType, structType, namedType       = 7, 11, 18, 20
	setType, null, integer, aggregate, binaryExpression = 1, 2, 4, 7, 10
)

func TestNamesFromAnOldSymbolTable(t *testing.T) {
	code, err := compile(t, withVariable([]any{record{integerType, 32}}, []any{record{integer, 2 * 42}}), optionsFor(t, "sm_90"))
	if !strings.Contains(string(code), "v[1] = {42}") {
		t.Errorf("got the error %v and:\n%s", err, code)
	}
}

// Records refer to each other, so a few can stand for an enormous tree, or an endless one.
func TestSharedRecordsAreBounded(t *testing.T) {
	const depth, mostBytes = 44, 1 << 28
	word := []any{record{integerType, 8}}
	pairs, arrays, trees, sums := word, word, []any{record{setType, 0}, record{null}}, []any{record{setType, 0}, record{null}}
	for i := range uint64(depth) {
		pairs, arrays = append(pairs, record{structType, 0, i, i}), append(arrays, record{arrayType, 2, i})
		trees = append(trees, record{setType, i + 1}, record{aggregate, i + 1, i + 1})
		sums = append(sums, record{binaryExpression, 0, i + 1, i + 1})
	}
	for message, source := range map[string]string{
		"a type is too long":            withVariable(pairs, []any{record{setType, depth}, record{null}}),
		"a type contains itself":        withVariable([]any{record{namedType, 0, 0}}, []any{record{setType, 0}, record{null}}),
		"used before it is defined":     withVariable([]any{record{arrayType, 1, 0}}, nil),
		"a constant contains itself":    withVariable(word, []any{record{setType, 0}, record{binaryExpression, 0, 1, 1}}),
		"the constants are too large":   withVariable(arrays, trees),
		"in @v: the constants are too ": withVariable(word, sums),
		"numbers for a file of this":    withVariable(word, []any{record{setType, 0}, repetition{slices.Repeat(record{null}, 64), 1 << 19}}),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := compile(t, source, optionsFor(t, "sm_90"))
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; taken > mostBytes || !strings.Contains(fmt.Sprint(err), message) {
			t.Errorf("%s: took %d MiB, and gave %v", message, taken>>20, err)
		}
	}
}
