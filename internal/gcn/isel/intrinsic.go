package isel

// Calls to LLVM's intrinsics. A row of the tables says what each argument is for, and which
// instruction or builder serves the call.

import (
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// An intrinsic is one of LLVM's llvm.amdgcn functions. Of rows with one name, a chip gets the first that it has.
type intrinsic struct {
	name string
	// args has one of the roles below for each argument.
	args string
	// op is the instruction, which a chip must have. If ops is set instead, the first argument's type chooses.
	op  isa.Op
	ops byFloat
	// build returns the result's registers, or an absent value if it cannot serve the call. By default it is instruction.
	build func(s *Selector, c *invocation) value
	// since and before narrow the instruction sets that have it, if they are set.
	since, before chip.Set
	needs         mir.Inputs
	isUniform     bool
	// writes says that global memory may read differently afterwards.
	writes bool
	dim    uint8 // of an image
}

// The roles of arguments. Those from roleNumber on must be constants.
const (
	roleSource   = 'x' // any type
	roleOld      = 'o' // what the result keeps where the instruction writes nothing
	roleWord     = 'w' // a scalar of up to 32 bits
	roleMask     = 'm' // an I1
	roleAddress  = 'p' // a pointer of either width
	roleShared   = 'u' // a word that lanes are taken to share
	roleOffset   = 's' // a word that the instruction wants in a scalar register, though it may differ between lanes
	roleResource = 'r' // likewise, a descriptor of four or eight words
	roleMetadata = 'z'
	roleNumber   = 'K'
	roleClamp    = 'C'
	roleSigned   = 'N' // whether the next source is
	roleHigh     = 'H' // whether the result goes to the upper half
)

func isConstantRole(role byte) bool { return role <= 'Z' }

// A family is a heading in the documentation.
type family struct {
	title string
	rows  []intrinsic
}

// findIntrinsic looks up a function's name, which may end in the types that it is for.
func findIntrinsic(symbol *ir.Symbol, set chip.Set) *intrinsic {
	name, isIntrinsic := strings.CutPrefix(symbol.Name, "llvm.")
	name, isOwn := strings.CutPrefix(name, "amdgcn.")
	families := families[:]
	switch {
	case !isIntrinsic || symbol.Func == nil:
		return nil
	case !isOwn:
		families = []family{{rows: generalIntrinsics[:]}}
	case strings.HasPrefix(name, "image."):
		return findImageIntrinsic(name, &symbol.Func.Signature, set)
	}
	name = strings.Replace(name, ".ptr.buffer", ".buffer", 1)
	name = strings.Replace(name, ".ptr.tbuffer", ".tbuffer", 1) // a resource is four words, whatever its type
	for {
		for i := range families {
			for j := range families[i].rows {
				if row := &families[i].rows[j]; row.name == name && row.isOn(set) {
					return row
				}
			}
		}
		dot := strings.LastIndexByte(name, '.')
		if dot < 0 || !isOverload(name[dot+1:]) {
			return nil
		}
		name = name[:dot]
	}
}

// isOverload reports whether part of a name stands for a type, as i32, v8bf16 and p1 do.
func isOverload(suffix string) bool {
	const digits = "0123456789"
	if lanes, ok := strings.CutPrefix(suffix, "v"); ok {
		suffix = strings.TrimLeft(lanes, digits)
	}
	kind := strings.TrimRight(suffix, digits)
	return kind != suffix && (kind == "i" || kind == "f" || kind == "bf" || kind == "p")
}

func (row *intrinsic) isOn(set chip.Set) bool {
	if set < row.since || row.before != 0 && set >= row.before {
		return false
	}
	if row.ops != (byFloat{}) {
		return slices.ContainsFunc(row.ops[:], func(op isa.Op) bool { return op.On(set) })
	}
	return row.op == isa.NoOp || row.op.On(set)
}

// An invocation is a call to an intrinsic.
type invocation struct {
	*intrinsic
	v      ir.Value
	parts  [][]ir.Value // of each argument
	result *ir.Param
	// isSplit says that build has returned the IR's tuple, and not the registers that hold all its parts.
	isSplit bool
}

// nothing is what an intrinsic without a result gives when it succeeds.
var nothing = value{bits: 1}

// invoke describes a call, and reports whether its arguments suit their roles.
func (c *invocation) invoke(f *ir.Func, v ir.Value, row *intrinsic) bool {
	signature, parts := f.CallSignature(v), f.Args(v)
	*c = invocation{intrinsic: row, v: v, parts: c.parts[:0], result: &signature.Result}
	if row == nil || len(signature.Params) != len(row.args) {
		return false
	}
	for i := range signature.Params {
		count := len(signature.Params[i].Parts)
		if (count == 0) != (row.args[i] == roleMetadata) || count > 0 && !suitsRole(f, row.args[i], parts[:count]) {
			return false
		}
		c.parts, parts = append(c.parts, parts[:count]), parts[count:]
	}
	return true
}

func suitsRole(f *ir.Func, role byte, parts []ir.Value) bool {
	t, size := f.Type(parts[0]), sizeOf(f, parts)
	switch {
	case slices.ContainsFunc(parts, func(v ir.Value) bool { return f.Type(v) != t }):
		return false
	case isConstantRole(role):
		return len(parts) == 1 && f.Op(parts[0]) == ir.OpConst
	case role == roleMask || t == ir.I1:
		return role == roleMask && t == ir.I1 && len(parts) == 1
	case role == roleResource:
		return size == tupleBytes || size == 2*tupleBytes
	case role == roleAddress:
		return len(parts) == 1 && t.IsPointer()
	case role == roleSource || role == roleOld:
		return size <= longestTuple*wordBytes
	}
	return len(parts) == 1 && size <= wordBytes
}

// longestTuple is the most registers that an operand has.
const longestTuple = 32

func sizeOf(f *ir.Func, parts []ir.Value) int { return len(parts) * f.Type(parts[0]).Size() }

// resultSize returns how many bytes the parts of the result have together.
func (c *invocation) resultSize() (size int) {
	for _, part := range c.result.Parts {
		size += part.Type.Size()
	}
	return size
}

// number returns an argument that is a constant.
func (s *Selector) number(c *invocation, i int) uint64 { return s.f.Insts[c.parts[i][0]].Imm }

// argument returns one that is a scalar.
func (s *Selector) argument(c *invocation, i int) value { return s.use(c.parts[i][0]) }

func (s *Selector) intrinsic(v ir.Value, in *ir.Inst) value {
	c, result := &s.invocation, value{}
	switch ok := c.invoke(s.f, v, s.module.intrinsics[in.Symbol()]); {
	case !ok:
	case c.build == nil:
		result = s.instruction(c)
	default:
		result = c.build(s, c)
	}
	size := wordsFor(c.resultSize())
	if in.Type == ir.I1 {
		size = int(s.target.MaskSize())
	}
	if in.Type == ir.Void && result != nothing || !c.isSplit && int(result.Size) != size {
		s.failf("%s is not supported for %s", s.f.Module.Symbols[in.Symbol()].Name, s.target.Name)
	}
	if in.Type != ir.Tuple || c.isSplit {
		return result
	}
	return s.spread(result, c.result.Parts)
}

// spread makes the IR's tuple from the registers that hold its parts side by side.
func (s *Selector) spread(registers value, parts []ir.Part) value {
	size, first := parts[0].Type.Size(), len(s.elements)
	if slices.ContainsFunc(parts, func(p ir.Part) bool { return p.Type != parts[0].Type || p.Type == ir.I1 }) {
		s.failf("an intrinsic cannot have a result of this type")
	}
	each := wordsFor(size)
	s.wordSizes = scratch.Filled(s.wordSizes, int(registers.Size)/each, each)
	s.words = s.split(s.words[:0], registers, s.wordSizes...)
	for i := range parts {
		s.elements = append(s.elements, s.shiftedBytes(s.words[i*size/wordBytes/each], i*size%wordBytes))
	}
	return s.tuple(first)
}

// A gathering is a tuple that was made of some IR values.
type gathering struct {
	parts  []ir.Value
	block  ir.Block
	result value
}

// gathered returns the registers of a bank that hold the parts of an argument side by side. A tuple
// is made once for all the calls that its block dominates.
func (s *Selector) gathered(bank mir.Bank, parts []ir.Value) value {
	if sizeOf(s.f, parts) <= wordBytes || len(parts) == 1 {
		s.words = s.storedWords(s.words[:0], parts)
		return register(s.whole(bank, s.words[0]))
	}
	key := uint64(parts[0])<<wordBits | uint64(parts[len(parts)-1])
	known := &s.gatherings[ir.Mix(key)>>wordBits%uint64(len(s.gatherings))]
	if slices.Equal(known.parts, parts) && bankOf(known.result) == bank && s.reaches(known.block) {
		return known.result
	}
	s.words = s.storedWords(s.words[:0], parts)
	for i := 0; i < len(s.words) && bank == mir.Scalar; i++ {
		s.words[i] = s.notVector(s.words[i])
	}
	*known, s.hasGatherings = gathering{parts, s.block, s.join(bank, s.words...)}, true
	return known.result
}

// reaches reports whether what a block has computed is good in the current one.
func (s *Selector) reaches(b ir.Block) bool {
	loops := s.f.Loops()
	return b == s.block || s.f.Dominators().Dominates(b, s.block) && (loops.Depth(b) == 0 || loops.Contains(loops.Header(b), s.block))
}

// source returns an argument as one source of a vector instruction.
func (s *Selector) source(parts []ir.Value) value {
	switch {
	case len(parts) == 1:
		return s.use(parts[0])
	case sizeOf(s.f, parts) <= wordBytes:
		s.words = s.storedWords(s.words[:0], parts)
		return s.words[0]
	}
	return s.gathered(mir.Vector, parts)
}

// opFor returns the instruction for a call, or isa.NoOp.
func (s *Selector) opFor(c *invocation) isa.Op {
	if t := s.f.Type(c.parts[0][0]); c.op == isa.NoOp && t.IsFloat() && len(c.parts[0]) == 1 {
		return c.ops.of(t)
	}
	return c.op
}

// instruction builds a call that is one vector instruction.
func (s *Selector) instruction(c *invocation) value {
	var storage [3]value
	var old mir.Operand
	op, sources, signed := s.opFor(c), storage[:0], isa.OperandMod(0)
	for i, parts := range c.parts {
		switch c.args[i] {
		case roleSigned:
			signed = isa.Neg * isa.OperandMod(s.number(c, i)&1)
		case roleOld:
			old = s.gathered(mir.Vector, parts).operand()
		case roleSource:
			x := s.sourceFor(op, isa.Src0+isa.Slot(len(sources)), parts)
			if !x.Present() {
				return x
			}
			x.Mods, signed = x.Mods|signed, 0
			sources = append(sources, x)
		}
	}
	result := s.vector(op, sources...)
	if old.Present() && old.Size != result.Size {
		return value{}
	}
	s.last().Merge(old)
	s.applyOptions(c)
	return result
}

// sourceFor returns an absent value if the chip lacks the instruction, or the argument has the wrong size.
func (s *Selector) sourceFor(op isa.Op, slot isa.Slot, parts []ir.Value) value {
	row := op.Row()
	switch spec := row.Operands[slot]; {
	case !s.has(op) || int(spec.Size) != wordsFor(sizeOf(s.f, parts)):
		return value{}
	case len(parts) == 1 && spec.Type.Float() && row.Has(isa.HasNeg) && spec.Type.Bits() == s.f.Type(parts[0]).Bits():
		return s.modified(parts[0])
	}
	return s.source(parts)
}

// applyOptions gives the last instruction the modifiers that a call asks for.
func (s *Selector) applyOptions(c *invocation) {
	for i, in := 0, s.last(); i < len(c.parts); i++ {
		switch c.args[i] {
		case roleClamp:
			in.Set(isa.Clamp, uint8(s.number(c, i)))
		case roleHigh:
			in.Args[isa.Dst].Mods = isa.High * isa.OperandMod(s.number(c, i)&1)
		}
	}
}

// checkLast refuses the last instruction if a call's constants have made it illegal.
func (s *Selector) checkLast(c *invocation) {
	in := s.last().Inst
	isa.Scatter(s.target, &in)
	if err := isa.Check(s.target, &in); err != nil {
		s.failf("%s on %s: %v", s.f.Module.Symbols[s.f.Insts[c.v].Symbol()].Name, s.target.Name, err)
	}
}

// wordByWord builds a result from the same word of one argument, or of each of two.
func (s *Selector) wordByWord(c *invocation, build func(x, y value) value, args ...int) value {
	var storage [2][longestTuple]value
	var results [longestTuple]value
	count := wordsFor(c.resultSize())
	for i, arg := range args {
		if sizeOf(s.f, c.parts[arg]) != c.resultSize() {
			return value{}
		}
		s.words = s.storedWords(s.words[:0], c.parts[arg])
		for j := range count {
			each := int(s.words[0].Size)
			storage[i][j] = s.part(s.words[j/each], j%each, 1)
		}
	}
	for j := range count {
		results[j] = build(storage[0][j], storage[1][j])
	}
	switch {
	case count == 1:
		return results[0]
	case len(c.result.Parts) == 1:
		return s.pair(results[0], results[1])
	}
	return s.join(bankOf(results[:count]...), results[:count]...)
}
