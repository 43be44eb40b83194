package ptx

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// A decoder translates one function. It first lists the instructions of all nested scopes, to
// learn the labels and the lifetimes of registers, and then decodes them in order.
type decoder struct {
	*loader
	allocator
	function  *function
	outer     *scope
	listing   []listed
	pending   *block // labelled, and waiting for its first instruction
	stretches int
	block     *block
	carry     operand // the carry flag, once an instruction has needed it

	// The instruction being decoded.
	listed
	index     int
	mnemonic  string
	modifiers []string // those not yet understood
	steps     []step
	effect    effect
	endsBlock bool
}

// A listed is an instruction in its place.
type listed struct {
	source  *syntax.Instruction
	scope   *scope
	label   *block // the block that starts here, if a label does
	stretch int    // how many labelled places there are up to here
}

// newDecoder declares a function's parameters.
func newDecoder(l *loader, f *function) *decoder {
	d := &decoder{loader: l, function: f, outer: newScope(l.top)}
	f.registers, f.frameAlign = frameRegister+1, 1
	if f.source.Kernel {
		for i, v := range f.source.Params {
			if v.Space != syntax.Param {
				l.failAt(v.Pos, "a kernel's parameter must be a .param")
			}
			l.checkSegment(v, i, paramShift)
			l.define(d.outer, v.Pos, &symbol{name: v.Name, kind: staticSymbol, variable: v, address: uint64(i) << paramShift})
		}
		return d
	}
	f.results = d.declareFormals(f.source.Results, false)
	f.params = d.declareFormals(f.source.Params, true)
	return d
}

func (d *decoder) declareFormals(variables []*syntax.Variable, readOnly bool) []location {
	var formals []location
	for _, v := range variables {
		if v.Range > 0 {
			d.failAt(v.Pos, "a parameter cannot be a range of names")
		}
		d.function.frameSize = d.declare(d.outer, v, d.function.frameSize)
		s := d.outer.symbols[v.Name]
		s.readOnly = readOnly
		formals = append(formals, d.locationOf(v.Pos, s, false))
	}
	return formals
}

// declare adds a variable to a scope. It takes and returns the size of the frame so far.
func (d *decoder) declare(in *scope, v *syntax.Variable, top int) int {
	switch {
	case v.Space != syntax.Reg && v.Space != syntax.Local && v.Space != syntax.Param:
		d.declareStatic(in, v)
	case v.Initialized:
		d.failAt(v.Pos, "%s cannot have an initial value", v.Name)
	case v.Space == syntax.Reg && v.Range > 0:
		in.ranges[v.Name] = v
	case v.Space == syntax.Reg:
		d.define(in, v.Pos, newRegister(v.Name, v))
	default:
		offset := arith.RoundUp(top, v.Align)
		if top = offset + v.Size; top > maxStack {
			d.failAt(v.Pos, "%s does not fit in a thread's %d bytes of local memory", v.Name, maxStack)
		}
		d.function.frameAlign = max(d.function.frameAlign, v.Align)
		d.define(in, v.Pos, &symbol{name: v.Name, kind: frameSymbol, variable: v, address: uint64(offset)})
	}
	return top
}

// list declares what a scope declares and lists its instructions. Scopes that lie side by side
// share their part of the frame, which starts at top.
func (d *decoder) list(body []syntax.Statement, in *scope, top int) {
	for _, statement := range body {
		if v, ok := statement.(*syntax.Variable); ok {
			top = d.declare(in, v, top)
		}
	}
	d.function.frameSize = max(d.function.frameSize, top)
	for _, statement := range body {
		switch s := statement.(type) {
		case *syntax.Instruction:
			d.listInstruction(s, in)
			noteMention(in, s.Guard, len(d.listing)-1)
			noteMentions(in, s.Operands, len(d.listing)-1)
		case *syntax.Block:
			d.list(s.Body, newScope(in), top)
		case *syntax.Label:
			if d.pending == nil {
				d.pending = new(block)
				d.stretches++
			}
			d.define(in, s.Pos, &symbol{name: s.Name, kind: labelSymbol, block: d.pending})
		case *syntax.Prototype:
			d.define(in, s.Pos, &symbol{name: s.Name, kind: prototypeSymbol, prototype: s})
		case *syntax.Targets:
			d.define(in, s.Pos, &symbol{name: s.Name, kind: targetsSymbol, targets: s})
		}
	}
}

func (d *decoder) listInstruction(source *syntax.Instruction, in *scope) {
	d.listing = append(d.listing, listed{source, in, d.pending, d.stretches})
	d.pending = nil
}

func (d *decoder) decodeBody() {
	source := d.function.source
	d.list(source.Body, newScope(d.outer), d.function.frameSize)
	d.listInstruction(&syntax.Instruction{Pos: source.Pos, Opcode: "ret"}, d.outer) // for lanes that run off the end
	first := len(d.blocks)
	d.endsBlock = true
	for d.index, d.listed = range d.listing {
		switch {
		case d.label != nil:
			d.startBlock(d.label)
		case d.endsBlock:
			d.startBlock(new(block))
		}
		d.decodeInstruction()
	}
	d.function.entry = d.blocks[first]
	rankBlocks(d.blocks[first:])
}

func (d *decoder) startBlock(b *block) {
	if d.block != nil {
		d.block.next = b
	}
	b.id, b.falls = len(d.blocks), true
	d.block = b
	d.blocks = append(d.blocks, b)
}

func (d *decoder) decodeInstruction() {
	d.modifiers = d.modifiers[:0]
	for part := range strings.SplitSeq(d.source.Opcode, ".") {
		d.modifiers = append(d.modifiers, part)
	}
	d.mnemonic, d.modifiers[0] = d.modifiers[0], ""
	d.steps, d.effect, d.endsBlock = d.steps[len(d.steps):], nil, false

	in := instruction{pos: d.source.Pos, opcode: d.source.Opcode}
	if name := d.source.Guard; name != "" {
		in.guarded = true
		in.guard = d.read(&syntax.Operand{Pos: in.pos, Name: name}, syntax.Pred)
		if d.source.GuardNegated {
			in.guardFlip = allLanes
		}
	}
	d.dispatch()
	d.checkModifiers()
	in.steps, in.effect = d.steps, d.effect
	d.block.code = append(d.block.code, in)
	d.releaseTemporaries()
}

// emit adds a step that computes dst from up to three sources.
func (d *decoder) emit(op laneOp, dst operand, sources ...operand) {
	var s [3]operand
	copy(s[:], sources)
	if len(d.steps) == cap(d.steps) { // neighbouring instructions share an allocation
		d.steps = append(make([]step, 0, len(d.steps)+64), d.steps...)
	}
	d.steps = append(d.steps, step{op, dst, s[0], s[1], s[2]})
}

// compute adds a step that computes a temporary, and returns that.
func (d *decoder) compute(op laneOp, sources ...operand) operand {
	result := d.temporary()
	d.emit(op, result, sources...)
	return result
}

// divert gives the instruction an effect that takes over its lanes, and so ends the block.
func (d *decoder) divert(e effect) {
	d.effect, d.endsBlock = e, true
}

func (d *decoder) fail(format string, args ...any) {
	d.failAt(d.source.Pos, format, args...)
}
