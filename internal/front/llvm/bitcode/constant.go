package bitcode

import (
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/front/llvm/bitstream"
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A constantTable holds the records of the module's constants, or of one function's.
type constantTable struct {
	records []constantRecord
	ops     []uint64
}

type constantRecord struct{ code, typ, start, end uint32 }

// A constant is a record with its numbers at hand.
type constant struct {
	code, typeNumber uint32
	typ              *lower.Type
	ops              []uint64
}

// Records share constants and lists of attributes, so a few bytes can stand for any number of them.
// A body has an allowance of visits to them, and so have all initializers together.
const (
	baseBodyWork        = 1 << 20
	baseInitializerWork = 1 << 24
	workPerByte         = 64
)

func (r *reader) spend(work int) {
	if r.work -= work; r.work < 0 {
		r.failf("the constants are too large once those that they share are spelled out")
	}
}

// checkNumbers bounds how many are kept of the records of constants, or of a body. Those that an
// abbreviation spells out take no bits in a record, and so could take any amount of memory.
func (r *reader) checkNumbers(count int) {
	const numbersPerByte = 16
	if limit := min(numbersPerByte*int64(len(r.data)), math.MaxInt32); int64(count) > limit {
		r.failf("the records hold more than the limit of %d numbers for a file of this size", limit)
	}
}

func (r *reader) readConstants(c *bitstream.Cursor, table *constantTable) {
	typ := r.wordType
	for c.NextRecord(&r.record) {
		ops := r.record.Ops
		if r.record.Code == constantSetType {
			typ = r.need(ops, 1)[0]
			continue
		}
		r.typ(typ)
		start := len(table.ops)
		if r.checkNumbers(start + len(ops)); start+len(ops) > cap(table.ops) { // append would copy a long table more often
			table.ops = slices.Grow(table.ops, start+len(ops))
		}
		table.ops = append(table.ops, ops...)
		code := uint32(min(r.record.Code, 1<<31))
		table.records = append(table.records, constantRecord{code, uint32(typ), uint32(start), uint32(len(table.ops))})
	}
}

// constant returns the one with a value's number, unless that value is something else.
func (r *reader) constant(id uint64) (c constant, ok bool) {
	table, i := &r.constants, id-uint64(len(r.globals))
	if i >= uint64(len(table.records)) {
		if table, i = &r.localConstants, id-r.firstConstant; i >= uint64(len(table.records)) {
			return c, false
		}
	}
	record := &table.records[i]
	return constant{record.code, record.typ, r.types[record.typ].Type, table.ops[record.start:record.end]}, true
}

// globalBehind returns the global that a value is, or is a cast of; or -1.
func (r *reader) globalBehind(id uint64) int {
	for range lower.MaxNesting {
		if id < uint64(len(r.globals)) {
			return int(id)
		}
		c, ok := r.constant(id)
		if !ok || c.code != constantCast {
			break
		}
		id = r.need(c.ops, 3)[2]
	}
	return -1
}

// constantValue builds a constant or the address of a global.
func (r *reader) constantValue(id uint64) lower.Value {
	if id < uint64(len(r.globals)) {
		return r.Address(&r.b, int(id), r.addressType(id), r.b.Pos)
	}
	c, ok := r.constant(id)
	if !ok {
		r.failUnknown("constant", id)
	}
	switch t := c.typ; {
	case c.code == constantInteger && t.Kind == lower.Int && len(c.ops) > 0:
		return r.b.Integer(t, signed(c.ops[0]))
	case c.code == constantNull:
		return r.b.Zero(t)
	case c.code == constantUndef || c.code == constantPoison:
		return r.b.Undef(t)
	}
	r.enter(c)
	v := r.compound(c)
	r.depth--
	r.expectType(v.Type, c.typ)
	r.b.CheckGrowth()
	return v
}

func (r *reader) enter(c constant) {
	r.b.Sized(c.typ)
	if r.depth++; r.depth > lower.MaxNesting {
		r.failf("a constant contains itself, or is nested more than %d deep", lower.MaxNesting)
	}
	r.spend(1 + len(c.ops))
}

func (r *reader) addressType(global uint64) *lower.Type {
	t := r.b.Pointer(int(r.globals[global].addrSpace))
	r.b.Sized(t)
	return t
}

func (r *reader) expectType(got, want *lower.Type) {
	if !got.Equal(want) {
		r.failf("malformed bitcode: a value has type %s, but %s is needed", got, want)
	}
}

func (r *reader) compound(c constant) lower.Value {
	switch t := c.typ; c.code {
	case constantInteger, constantWideInteger, constantFloat:
		if t.Kind == lower.Vector {
			return r.b.Splat(t, r.number(constant{code: c.code, typ: t.Elem, ops: c.ops}))
		}
		return r.number(c)
	case constantAggregate:
		v := r.b.New(r.withMembers(c))
		for i, id := range c.ops {
			member, value := v.Member(i), r.constantValue(id)
			r.expectType(value.Type, member.Type)
			copy(member.Parts, value.Parts)
		}
		return v
	case constantData, constantString, constantCString:
		v := r.b.New(r.withMembers(c))
		for i := range v.Parts {
			v.Parts[i] = r.b.F.Const(t.Elem.Scalar, optional(c.ops, i))
		}
		return v
	}
	return r.expression(c)
}

func (r *reader) number(c constant) lower.Value {
	t, first := c.typ, r.need(c.ops, 1)[0]
	switch {
	case c.code == constantFloat && t.Kind == lower.Float:
		return r.b.Scalar(t, r.b.F.Const(t.Scalar, first))
	case c.code == constantFloat || t.Kind != lower.Int:
		r.failf("malformed bitcode: a number has type %s", t)
	case c.code == constantInteger:
		return r.b.Integer(t, signed(first))
	}
	limbs := make([]uint64, t.Parts)
	for i := range limbs {
		limbs[i] = signed(optional(c.ops, i))
	}
	return r.b.Integer(t, limbs...)
}

// withMembers checks that a constant which lists its members suits its type, and returns that.
func (r *reader) withMembers(c constant) *lower.Type {
	t, count := c.typ, len(c.ops)
	if c.code == constantCString {
		count++
	}
	fits := t.IsAggregate() || t.Kind == lower.Vector
	if c.code != constantAggregate {
		fits = fits && t.Elem != nil && t.Elem.IsPlainNumber()
	}
	if !fits || t.Members() != count {
		r.failf("malformed bitcode: a constant with %d members has type %s", count, t)
	}
	return t
}

// expression builds a constant expression, which is lowered like the instruction of its name.
func (r *reader) expression(c constant) lower.Value {
	ops := c.ops
	operand := func(i int) lower.Value { return r.constantValue(r.need(ops, i+1)[i]) }
	switch c.code {
	case constantCast:
		return r.b.Cast(entry(r, castRows[:], optional(ops, 0), "cast").cast, 0, operand(2), c.typ)
	case constantBinary:
		return r.binary(optional(ops, 0), optional(ops, 3), 0, operand(1), operand(2))
	case constantNegation:
		return r.b.Arithmetic(ir.OpFNeg, 0, operand(1))
	case constantCompare:
		return r.compare(optional(ops, 3), 0, operand(1), operand(2))
	case constantSelect:
		return r.b.Choose(operand(0), operand(1), operand(2))
	case constantExtractElement:
		return r.b.ExtractElement(operand(1), operand(3))
	case constantInsertElement:
		return r.b.InsertElement(operand(0), operand(1), operand(3))
	case constantShuffle:
		return r.b.Shuffle(operand(0), operand(1), operand(2))
	case constantTypedShuffle:
		return r.b.Shuffle(operand(1), operand(2), operand(3))
	case constantOldAddress, constantInBoundsAddress, constantIndexedAddress, constantRangedAddress, constantAddress:
		return r.constantElementPointer(c)
	case constantBlockAddress:
		r.failf("blockaddress is not supported")
	}
	r.failf("a constant of kind %d is not supported here", c.code)
	return lower.Value{}
}

func (r *reader) constantElementPointer(c constant) lower.Value {
	source, ops := r.typ(r.need(c.ops, 3)[0]), c.ops[1:]
	var flags ir.Flags
	switch c.code {
	case constantOldAddress:
	case constantInBoundsAddress:
		flags = ir.InBounds
	case constantRangedAddress:
		flags, ops = addressBits.decode(ops[0]), r.pastRange(ops[1], ops[2:])
	default:
		flags, ops = addressBits.decode(ops[0]), ops[1:]
	}
	base, bottom := r.constantValue(r.need(ops, 2)[1]), len(r.stack)
	for i := 3; i < len(ops); i += 2 { // each operand follows its type
		index := r.constantValue(ops[i])
		r.stack = append(r.stack, index)
	}
	indices := r.stack[bottom:]
	r.stack = r.stack[:bottom]
	return r.b.ElementPointer(flags, source, base, indices)
}

// assembly returns the inline assembly that a value is, or nil.
func (r *reader) assembly(id uint64) *lower.InlineAssembly {
	c, _ := r.constant(id)
	ops := c.ops
	switch c.code {
	case constantAssembly: // which begins with its type
		ops = r.need(ops, 1)[1:]
	case constantAssembly1, constantAssembly2, constantAssembly3:
	default:
		return nil
	}
	r.spend(len(ops) / 8)
	ops = r.need(ops, 1)[1:] // all assembly is taken to have side effects
	counted := func() string {
		end := 1 + int(uint32(r.need(ops, 1)[0]))
		s := text(r.need(ops, end)[1:end])
		ops = ops[end:]
		return s
	}
	return &lower.InlineAssembly{Text: counted(), Constraints: counted()}
}

// Initializer writes a variable's constant into the image.
func (r *reader) Initializer(number int, image *unit.Image) bool {
	g := &r.globals[number]
	r.forgetBody()
	image.Use(&r.b, r.Base+ir.Pos(g.offset))
	id, allowance := uint64(g.detail-1), r.work
	r.work = r.initializerWork
	r.initialize(image, id, r.typ(uint64(g.typ)), 0)
	r.initializerWork, r.work = r.work, allowance
	c, _ := r.constant(id)
	return c.code != constantUndef && c.code != constantPoison
}

func (r *reader) initialize(image *unit.Image, id uint64, t *lower.Type, offset int) {
	c, ok := r.constant(id)
	if ok {
		r.expectType(c.typ, t)
	}
	switch {
	case c.code == constantNull || c.code == constantUndef || c.code == constantPoison:
	case c.code == constantInteger && t.Kind == lower.Int && t.IsPlainNumber():
		image.SetNumber(offset, t.Scalar, signed(optional(c.ops, 0)))
	case !ok || !t.IsAggregate():
		image.Use(&r.b, r.b.Pos)
		v := r.constantValue(id)
		r.expectType(v.Type, t)
		r.spend(len(v.Parts))
		image.SetValue(offset, v)
	default:
		r.enter(c)
		r.initializeMembers(image, c, offset)
		r.depth--
	}
}

func (r *reader) initializeMembers(image *unit.Image, c constant, offset int) {
	switch t := r.withMembers(c); c.code {
	case constantAggregate:
		for i, id := range c.ops {
			member, memberOffset, _ := t.Member(i)
			r.initialize(image, id, member, offset+memberOffset)
		}
	case constantString, constantCString:
		bytes := image.Bytes(offset, t.Size)
		for i, character := range c.ops {
			bytes[i] = byte(character)
		}
	case constantData:
		for i, bits := range c.ops {
			image.SetNumber(offset+i*t.Elem.Size, t.Elem.Scalar, bits)
		}
	default:
		r.failf("this expression is not supported in an initializer")
	}
}
