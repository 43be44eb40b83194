package ptx

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

const (
	maxCallDepth = 2048
	maxStack     = 512 << 10 // bytes of local memory for a thread, as on the hardware
)

// A frame is one call of a function by the lanes that made it together. Besides the registers
// here, each lane has the function's .local and .param variables on its own stack.
type frame struct {
	function               *function
	registers, temporaries []vector
	storage                []vector
	active                 mask // the lanes that have not yet returned

	caller     *frame
	site       *callSite
	depth      int
	stackSizes [warpSize]int32 // before the call
}

// A callSite is a decoded call.
type callSite struct {
	args, results []location
	block         *block
}

// A location holds an argument or a result: a register, a literal or a variable of the frame.
type location struct {
	operand      operand
	inFrame      bool
	offset, size int // size is 0 for a literal, which fits any register
}

func (d *decoder) locationOf(pos syntax.Pos, s *symbol, written bool) location {
	switch {
	case s.kind == frameSymbol:
		return location{inFrame: true, offset: int(s.address), size: s.variable.Size}
	case s.kind != registerSymbol || s.parts != nil:
		d.failAt(pos, "%s cannot be passed in a call", s.name)
	}
	return location{operand: d.slotOf(s, written), size: s.typ.Size()}
}

// actuals decodes a list of arguments or results.
func (d *decoder) actuals(list *syntax.Operand, written bool) []location {
	elems := list.Elems
	if list.Kind != syntax.List {
		elems = []syntax.Operand{*list}
	}
	locations := make([]location, len(elems))
	for i := range elems {
		switch o := &elems[i]; {
		case o.Kind == syntax.Name:
			locations[i] = d.locationOf(o.Pos, d.resolve(d.scope, o.Pos, o.Name), written)
		case isLiteral(o) && !written:
			locations[i].operand = d.literal(o.Value)
		default:
			d.failAt(o.Pos, "expected a register or a .param")
		}
	}
	return locations
}

func isLiteral(o *syntax.Operand) bool {
	return o.Kind == syntax.Integer || o.Kind == syntax.Single || o.Kind == syntax.Double
}

// fits reports whether a call passes and expects what a function takes and returns.
func (site *callSite) fits(f *function) bool {
	same := func(actual, formal location) bool {
		isLiteral := !actual.inFrame && actual.size == 0
		return actual.size == formal.size || isLiteral && formal.size <= 8
	}
	return slices.EqualFunc(site.args, f.params, same) && slices.EqualFunc(site.results, f.results, same)
}

// decodeCall decodes call (results), callee, (arguments), prototype. All but the callee are optional.
func decodeCall(d *decoder) {
	d.flag("uni")
	site, rest := &callSite{block: d.block}, d.source.Operands
	if len(rest) > 0 && rest[0].Kind == syntax.List {
		site.results, rest = d.actuals(&rest[0], true), rest[1:]
	}
	if len(rest) == 0 || rest[0].Kind != syntax.Name {
		d.fail("%s needs a function or a register to call", d.source.Opcode)
	}
	target, rest := &rest[0], rest[1:]
	var args *syntax.Operand
	if len(rest) > 0 && rest[0].Kind != syntax.Name {
		args, rest = &rest[0], rest[1:]
		site.args = d.actuals(args, false)
	}
	if service := d.service(target.Name); service != nil && len(rest) == 0 {
		d.callService(site, target.Name, service)
		return
	}
	switch callee := d.resolve(d.scope, target.Pos, target.Name); {
	case callee.kind == functionSymbol && len(rest) == 0:
		d.typeLiterals(site, args, callee.function.source.Params)
		d.directCall(site, callee)
	case callee.kind == registerSymbol && len(rest) == 1:
		d.typeLiterals(site, args, d.prototypeParams(&rest[0]))
		d.indirectCall(site, d.read(target, syntax.U64))
	default:
		d.fail("%s needs a function, or a register and a prototype", d.source.Opcode)
	}
}

// prototypeParams returns the parameters that the last operand of an indirect call gives, if any:
// it may also be a list or a table of the possible callees.
func (d *decoder) prototypeParams(o *syntax.Operand) []*syntax.Variable {
	if o.Kind == syntax.Name {
		switch s := d.resolve(d.scope, o.Pos, o.Name); s.kind {
		case prototypeSymbol:
			return s.prototype.Params
		case targetsSymbol, staticSymbol:
			return nil
		}
	}
	d.failAt(o.Pos, "expected a prototype or a list of functions")
	return nil
}

// typeLiterals converts the literals among the arguments to the types of their parameters.
func (d *decoder) typeLiterals(site *callSite, args *syntax.Operand, params []*syntax.Variable) {
	for i := range min(len(site.args), len(params)) {
		o := args
		if args.Kind == syntax.List {
			o = &args.Elems[i]
		}
		if isLiteral(o) {
			site.args[i].operand = d.literal(o.As(params[i].Type))
		}
	}
}

func (d *decoder) directCall(site *callSite, callee *symbol) {
	f := callee.function
	if f.source.Kernel {
		d.fail("%s is a kernel, and cannot be called", callee.name)
	}
	if !site.fits(f) {
		d.fail("the call does not match the parameters and results of %s", callee.name)
	}
	d.function.uses = append(d.function.uses, callee)
	d.divert(func(w *warp, m mask) { w.enter(f, m, site) })
}

func (d *decoder) indirectCall(site *callSite, pointer operand) {
	d.divert(func(w *warp, m mask) {
		w.split(m, pointer, math.MaxUint64, func(same mask, address uint64) {
			f := w.module.functionAt(address)
			if f == nil {
				w.fault(same.first(), "%#x is not the address of a function", address)
			}
			if !site.fits(f) {
				w.fault(same.first(), "the call does not match the parameters and results of %s", f.source.Name)
			}
			w.enter(f, same, site)
		})
	})
}

// enter makes lanes ready at the start of a function. The site is nil for the kernel.
func (w *warp) enter(fn *function, m mask, site *callSite) {
	f := w.newFrame(fn)
	f.active, f.site, f.caller, f.depth = m, site, nil, 0
	if site != nil {
		f.caller, f.depth = w.running.frame, w.running.frame.depth+1
		w.running.lanes &^= m
	}
	if f.depth > maxCallDepth {
		w.fault(m.first(), "stack overflow: calls are nested more than %d deep", maxCallDepth)
	}
	w.pushFrame(f)
	if site != nil {
		w.transfer(m, f, fn.params, f.caller, site.args)
	}
	w.schedule(path{lanes: m, frame: f, block: fn.entry, rank: fn.entry.rank})
}

func (w *warp) pushFrame(f *frame) {
	fn, addresses := f.function, &f.registers[frameRegister]
	if f.site == nil && fn.frameSize == 0 { // as in most kernels
		addresses.fill(f.active, localBase)
		return
	}
	for i := range f.active.lanes {
		f.stackSizes[i] = int32(len(w.stacks[i]))
		addresses[i] = w.push(i, uint64(fn.frameSize), fn.frameAlign)
	}
}

// leave returns from a device function.
func (w *warp) leave(m mask) {
	f := w.running.frame
	w.transfer(m, f.caller, f.site.results, f, f.function.results)
	for i := range m.lanes {
		w.stacks[i] = w.stacks[i][:f.stackSizes[i]]
	}
	w.running.lanes &^= m
	w.follow(m, f.caller, f.site.block, f.site.block.next)
	w.vacate(f, m)
}

func (w *warp) newFrame(fn *function) *frame {
	var f *frame
	if n := len(w.spareFrames); n > 0 {
		f, w.spareFrames = w.spareFrames[n-1], w.spareFrames[:n-1]
	} else {
		f = new(frame)
	}
	if size := fn.registers + fn.temporaries; len(f.storage) < size {
		w.reserve(0, (size-len(f.storage))*int(unsafe.Sizeof(vector{})))
		f.storage = make([]vector, size)
	}
	f.function, f.registers, f.temporaries = fn, f.storage[:fn.registers], f.storage[fn.registers:]
	emu.FillJunk(emu.BytesOf(f.registers))
	return f
}

// vacate takes lanes out of a frame, which is reused once the last has gone.
func (e *executor) vacate(f *frame, m mask) {
	if f.active &^= m; f.active == 0 {
		e.spareFrames = append(e.spareFrames, f)
	}
}

func (w *warp) transfer(m mask, to *frame, destinations []location, from *frame, sources []location) {
	for n := range destinations {
		for i := range m.lanes {
			copy(w.bytesOf(to, &destinations[n], i), w.bytesOf(from, &sources[n], i))
		}
	}
}

func (w *warp) bytesOf(f *frame, l *location, lane int) []byte {
	if l.inFrame {
		offset := int(f.registers[frameRegister][lane]-localBase) + l.offset
		if w.monitor != nil {
			w.monitor.Define(w.index, lane, offset, l.size, true)
		}
		return w.stacks[lane][offset:][:l.size]
	}
	vectors := w.banks[constantBank]
	switch l.operand.bank {
	case registerBank:
		vectors = f.registers
	case temporaryBank:
		vectors = f.temporaries
	}
	return (*[8]byte)(unsafe.Pointer(&vectors[l.operand.index][lane]))[:]
}

// push adds undefined bytes to a lane's stack and returns their address.
func (w *warp) push(lane int, size uint64, align int) uint64 {
	stack := w.stacks[lane]
	start := arith.RoundUp(len(stack), align)
	if size > uint64(maxStack-start) {
		w.fault(lane, "stack overflow: a thread has %d bytes of local memory", maxStack)
	}
	end := start + int(size)
	if end > cap(stack) {
		w.reserve(lane, min(2*end, maxStack)-cap(stack))
		stack = append(emu.NewBytes(min(2*end, maxStack))[:0], stack...)
	}
	emu.FillJunk(stack[len(stack):end])
	if w.monitor != nil {
		w.monitor.Define(w.index, lane, len(stack), end-len(stack), false)
	}
	w.stacks[lane] = stack[:end]
	return localBase + uint64(start)
}

// reserve faults if the launch cannot have size more bytes for its threads.
func (w *warp) reserve(lane, size int) {
	if err := w.block.Reserve(size); err != nil {
		diag.Abort(fmt.Errorf("%s: %w (%s)", w.function.source.Name, err, w.block.Describe(w.index*warpSize+lane)))
	}
}

func decodeAlloca(d *decoder) {
	t := d.takeType(u32 | u64)
	align := uint64(8)
	operands := d.source.Operands
	if len(operands) == 3 {
		align = d.immediate(&operands[2])
	} else {
		d.operands(2)
	}
	if bits.OnesCount64(align) != 1 || align > maxStack {
		d.fail("the alignment of alloca must be a power of two up to %d", maxStack)
	}
	size, result, width := d.read(&operands[1], t), d.write(&operands[0], t), integerOf(t)
	d.effect = func(w *warp, m mask) {
		for i := range m.lanes {
			w.at(result)[i] = w.push(i, width.extend(w.at(size)[i]), int(align))
		}
	}
}

func decodeStacksave(d *decoder) {
	result, _ := d.signature(d.takeType(u32 | u64))
	d.effect = func(w *warp, m mask) {
		for i := range m.lanes {
			w.at(result)[i] = localBase + uint64(len(w.stacks[i]))
		}
	}
}

func decodeStackrestore(d *decoder) {
	t := d.takeType(u32 | u64)
	saved, width := d.read(&d.operands(1)[0], t), integerOf(t)
	d.effect = func(w *warp, m mask) {
		f := w.running.frame
		for i := range m.lanes {
			floor := f.registers[frameRegister][i] + uint64(f.function.frameSize)
			top := width.extend(w.at(saved)[i])
			if top < floor || top > localBase+uint64(len(w.stacks[i])) {
				w.fault(i, "%#x is not a stack pointer of this function", top)
			}
			w.stacks[i] = w.stacks[i][:top-localBase]
		}
	}
}
