package stored

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

var errDamaged = errors.New("its generated data is damaged")

// A codec moves values to or from a stream of varints. One description of a structure serves both
// directions, so they cannot disagree. After an error, reading gives zeros.
type codec struct {
	reading bool
	data    []byte // what is left to read, or what has been written
	err     error

	places  []place          // indexed by the stored Pos, less one
	placeOf map[place]ir.Pos // when writing
}

func (c *codec) fail(err error) {
	if c.err == nil {
		c.err = err
	}
	if c.reading {
		c.data = nil
	}
}

func (c *codec) require(ok bool) {
	if !ok {
		c.fail(errDamaged)
	}
}

// word writes x and returns it, or ignores it and returns what it reads.
func (c *codec) word(x uint64) uint64 {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, x)
		return x
	}
	x, size := binary.Uvarint(c.data)
	if size <= 0 {
		c.fail(errDamaged)
		return 0
	}
	c.data = c.data[size:]
	return x
}

// signed is word for a number that may be a little below zero.
func (c *codec) signed(x int64) int64 {
	folded := c.word(uint64(x<<1 ^ x>>63))
	return int64(folded>>1) ^ -int64(folded&1)
}

// index is word for a number below limit.
func (c *codec) index(i, limit int) int {
	x := c.word(uint64(i))
	if x >= uint64(limit) {
		c.fail(errDamaged)
		return 0
	}
	return int(x)
}

// count is word for a number of items, each of which takes at least a byte.
func (c *codec) count(n int) int {
	if c.reading {
		return c.index(n, len(c.data))
	}
	return int(c.word(uint64(n)))
}

func (c *codec) ints(all ...*int) {
	for _, x := range all {
		*x = int(c.word(uint64(*x)))
	}
}

func (c *codec) bools(all ...*bool) {
	for _, x := range all {
		*x = oneOf(c, []bool{false, true}, *x)
	}
}

func (c *codec) strings(all ...*string) {
	for _, s := range all {
		if n := c.count(len(*s)); !c.reading {
			c.data = append(c.data, *s...)
		} else if c.require(n <= len(c.data)); c.err == nil {
			*s, c.data = string(c.data[:n]), c.data[n:]
		}
	}
}

func list[T any](c *codec, items *[]T, each func(*T)) {
	if n := c.count(len(*items)); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		each(&(*items)[i])
	}
}

// oneOf is word for an entry of a table.
func oneOf[T comparable](c *codec, table []T, x T) T {
	i := 0
	if !c.reading {
		if i = slices.Index(table, x); i < 0 {
			c.fail(fmt.Errorf("the format has no %T %v", x, x))
		}
	}
	return table[c.index(i, len(table))]
}

// setOf is word for a union of the entries of a table.
func setOf[T ~uint8 | ~uint16 | ~uint32](c *codec, table []T, set T) T {
	var bits int
	for i := 0; i < len(table) && set != 0; i++ {
		if set&table[i] != 0 {
			bits, set = bits|1<<i, set&^table[i]
		}
	}
	if set != 0 {
		c.fail(fmt.Errorf("the format has no %T %#x", set, uint32(set)))
	}
	for i, rest := 0, c.index(bits, 1<<len(table)); rest != 0; i, rest = i+1, rest>>1 {
		set |= table[i] * T(rest&1)
	}
	return set
}

func (c *codec) typ(t ir.Type) ir.Type {
	code := 0
	if !c.reading {
		code = slices.Index(scalarTypes[:], t)
		if t.IsPointer() && t.Bits() == 64 {
			code = len(scalarTypes) + slices.Index(spaces[:], t.Space())
		}
	}
	if code = c.index(code, len(scalarTypes)+len(spaces)); code < len(scalarTypes) {
		return scalarTypes[code]
	}
	return ir.Pointer(spaces[code-len(scalarTypes)], 64)
}
