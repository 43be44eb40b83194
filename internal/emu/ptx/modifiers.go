package ptx

import (
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// An instruction's decoder takes the modifiers that it understands, and any that are left over
// are an error. A taken modifier is replaced by "".

// flag takes a modifier, and reports whether it was there.
func (d *decoder) flag(name string) bool {
	i := slices.Index(d.modifiers, name)
	if i >= 0 {
		d.modifiers[i] = ""
	}
	return i >= 0
}

// option takes one of several modifiers and returns it, or "" if there is none.
func (d *decoder) option(names ...string) string {
	for _, name := range names {
		if d.flag(name) {
			return name
		}
	}
	return ""
}

// choice is like option, for a modifier that is required.
func (d *decoder) choice(names ...string) string {
	name := d.option(names...)
	if name == "" {
		d.fail("unsupported instruction %s: expected .%s", d.source.Opcode, strings.Join(names, " or ."))
	}
	return name
}

// operation takes the modifier that names a row of a table, and returns that name.
func operation[T any](d *decoder, table []named[T]) string {
	for _, row := range table {
		if d.flag(row.name) {
			return row.name
		}
	}
	names := make([]string, len(table))
	for i, row := range table {
		names[i] = row.name
	}
	return d.choice(names...) // fails, and lists them
}

// choose is like operation, but returns the row's value.
func choose[T any](d *decoder, table []named[T]) T { return lookup(table, operation(d, table)) }

func chooseOptional[T any](d *decoder, table []named[T]) (value T, ok bool) {
	for _, row := range table {
		if d.flag(row.name) {
			return row.value, true
		}
	}
	return value, false
}

type named[T any] struct {
	name  string
	value T
}

// lookup returns the value of the row with a given name, which the table must have.
func lookup[T any](table []named[T], name string) T {
	for _, row := range table {
		if row.name == name {
			return row.value
		}
	}
	panic("no row for " + name)
}

func (d *decoder) checkModifiers() {
	for _, name := range d.modifiers {
		if name != "" {
			d.fail("unsupported modifier .%s in %s", name, d.source.Opcode)
		}
	}
}

// A typeSet is a set of syntax.Type.
type typeSet uint32

const (
	pred   typeSet = 1 << syntax.Pred
	b16    typeSet = 1 << syntax.B16
	b32    typeSet = 1 << syntax.B32
	b64    typeSet = 1 << syntax.B64
	b128   typeSet = 1 << syntax.B128
	u32    typeSet = 1 << syntax.U32
	u64    typeSet = 1 << syntax.U64
	s32    typeSet = 1 << syntax.S32
	s64    typeSet = 1 << syntax.S64
	f32    typeSet = 1 << syntax.F32
	f64    typeSet = 1 << syntax.F64
	ints8  typeSet = 1<<syntax.U8 | 1<<syntax.S8
	ints16 typeSet = 1<<syntax.U16 | 1<<syntax.S16
	halves typeSet = 1<<syntax.F16 | 1<<syntax.BF16

	intPairs     typeSet = 1<<syntax.U16x2 | 1<<syntax.S16x2
	halfPairs    typeSet = 1<<syntax.F16x2 | 1<<syntax.BF16x2
	quarterPairs typeSet = 1<<syntax.E4M3x2 | 1<<syntax.E5M2x2
	ieeeHalves   typeSet = 1<<syntax.F16 | 1<<syntax.F16x2

	ints32     = u32 | s32
	ints64     = u64 | s64
	ints       = ints16 | ints32 | ints64
	signedInts = 1<<syntax.S16 | s32 | s64
	bitTypes   = b16 | b32 | b64
	anyHalves  = halves | halfPairs
	floats     = anyHalves | f32 | f64
	scalars    = bitTypes | ints | f32 | f64
	storable   = scalars | ints8 | 1<<syntax.B8 | b128
)

func (s typeSet) has(t syntax.Type) bool { return s>>t&1 != 0 }

// peekType returns the first type that has not been taken and its place, or 0 and -1.
func (d *decoder) peekType() (syntax.Type, int) {
	for i, name := range d.modifiers {
		if t, ok := syntax.TypeNamed(name); ok {
			return t, i
		}
	}
	return 0, -1
}

// takeType takes the first type, which must be one of a set.
func (d *decoder) takeType(allowed typeSet) syntax.Type {
	t, i := d.peekType()
	switch {
	case i < 0:
		d.fail("unsupported instruction %s: a type is missing or unknown", d.source.Opcode)
	case !allowed.has(t):
		d.fail("unsupported type .%s in %s", t, d.source.Opcode)
	}
	d.modifiers[i] = ""
	return t
}

// inOrder takes all the modifiers that name rows of a table, and returns their values as written.
func inOrder[T any](d *decoder, table []named[T]) (values []T) {
	for i, modifier := range d.modifiers {
		for _, row := range table {
			if row.name == modifier {
				values, d.modifiers[i] = append(values, row.value), ""
			}
		}
	}
	return values
}
