package opt

// Narrow computes in 32 bits the 64-bit operations whose ranges allow it. Each becomes an extension
// of a narrow operation on truncated operands; simplification then cancels neighbouring pairs.
// It needs the notes of the range analysis, and leaves the function unswept.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type narrower struct {
	ir.Builder
	notes  []rangeNote
	old    []ir.Value
	halves []ir.Value // the low half of each parameter, once it is needed
	phis   []ir.Value // the narrow ones, whose operands are still wide
}

func (n *narrower) run(f *ir.Func, notes []rangeNote) {
	n.F, n.notes, n.phis = f, notes, n.phis[:0]
	n.halves = scratch.Zeroed(n.halves, len(f.Params))
	for b := range ir.Block(len(f.Blocks)) {
		n.Block = b
		phis := len(f.Phis(b))
		n.old = f.Detach(b, n.old)
		for _, phi := range n.old[:phis] {
			n.narrowPhi(phi)
		}
		for i, v := range n.old {
			if i >= phis && int(v) < len(notes) {
				n.Pos = f.Insts[v].Pos
				n.narrow(v)
			}
			if i >= phis || f.Op(v) != ir.OpPhi {
				f.Append(b, v)
			}
		}
	}
	for _, phi := range n.phis {
		for i, pred := range f.Blocks[f.Insts[phi].Block].Preds {
			beforeTerminator(f, pred.Block, func(b *ir.Builder) {
				arg := b.Convert(ir.OpTrunc, ir.I32, f.Args(phi)[i])
				f.Args(phi)[i] = arg
			})
		}
	}
	prepend(f, ir.Entry, slices.DeleteFunc(n.halves, func(v ir.Value) bool { return v == ir.NoValue }), &n.old)
}

// truncated returns the low half of an I64. That of a parameter is made once, for the entry.
func (n *narrower) truncated(v ir.Value) ir.Value {
	in := n.F.Insts[v]
	if in.Op != ir.OpParam {
		return n.Convert(ir.OpTrunc, ir.I32, v)
	}
	if n.halves[in.Imm] == ir.NoValue {
		n.halves[in.Imm] = n.F.Add(ir.Inst{Op: ir.OpTrunc, Type: ir.I32, Args: [3]ir.Value{v}})
	}
	return n.halves[in.Imm]
}

func fitsWord(r interval) bool { return r.within(anyOf(ir.I32)) || r.within(unsignedOf(ir.I32)) }

// becomeExtension turns v into the extension of a narrow value that lies in the interval.
func (n *narrower) becomeExtension(v, narrow ir.Value, r interval) {
	in := &n.F.Insts[v]
	in.Op, in.Flags, in.Args, in.Imm = ir.OpSExt, 0, [3]ir.Value{narrow}, 0
	if r.lo >= 0 {
		if in.Op = ir.OpZExt; r.within(anyOf(ir.I32)) {
			in.Flags = ir.NonNegative
		}
	}
}

func (n *narrower) narrowPhi(phi ir.Value) {
	f := n.F
	if f.Op(phi) != ir.OpPhi {
		return
	}
	if f.Type(phi) != ir.I64 || !fitsWord(n.notes[phi].defined) {
		f.Append(n.Block, phi)
		return
	}
	narrow := n.Phi(ir.I32, f.Args(phi)...)
	n.phis = append(n.phis, narrow)
	n.becomeExtension(phi, narrow, n.notes[phi].defined)
}

func (n *narrower) narrow(v ir.Value) {
	in, note := n.F.Insts[v], &n.notes[v]
	if !in.Op.Is(ir.Foldable) || in.Op == ir.OpSelect && in.Type != ir.I64 || in.Op != ir.OpSelect && n.F.Type(in.Args[0]) != ir.I64 {
		return
	}
	isSigned, isUnsigned := note.operands.within(anyOf(ir.I32)), note.operands.within(unsignedOf(ir.I32))
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpSelect: // low bits need only low bits
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if count, ok := n.F.ConstBits(in.Args[1]); !ok || count >= uint64(ir.I32.Bits()) ||
			in.Op == ir.OpLShr && !isUnsigned || in.Op == ir.OpAShr && !isSigned {
			return
		}
	case ir.OpUDiv, ir.OpURem, ir.OpUMin, ir.OpUMax, ir.OpUToF:
		if !isUnsigned {
			return
		}
	case ir.OpSDiv, ir.OpSRem, ir.OpSMin, ir.OpSMax, ir.OpSToF, ir.OpICmp:
		if !isSigned && !isUnsigned {
			return
		}
		if !isSigned && in.Op == ir.OpICmp {
			in.Imm = uint64(in.Cond() | ir.Unsigned)
		} else if !isSigned {
			in.Op = unsignedTwin(in.Op)
		}
	default:
		return
	}
	n.rebuild(v, in, note)
}

// extendFactors shows that a wide product has narrow factors, for the sake of a widening multiply.
func (n *narrower) extendFactors(v ir.Value, factors interval) {
	extend := ir.OpZExt
	if factors.lo < 0 {
		extend = ir.OpSExt
	}
	for i := range 2 {
		factor := n.Convert(extend, ir.I64, n.truncated(n.F.Insts[v].Args[i]))
		n.F.Insts[v].Args[i] = factor
	}
}

func (n *narrower) rebuild(v ir.Value, in ir.Inst, note *rangeNote) {
	isWide := in.Type == ir.I64
	if isWide && !fitsWord(note.defined) {
		if in.Op == ir.OpMul && fitsWord(note.operands) {
			n.extendFactors(v, note.operands)
		}
		return
	}
	for i, arg := range in.Args[:in.Op.Info().Arity] {
		if n.F.Type(arg) == ir.I64 {
			in.Args[i] = n.truncated(arg)
		}
	}
	if !isWide {
		n.F.Insts[v] = in
		return
	}
	all := note.operands.union(note.defined)
	if !all.within(anyOf(ir.I32)) {
		in.Flags &^= ir.NoSignedWrap
	}
	if !all.within(unsignedOf(ir.I32)) {
		in.Flags &^= ir.NoUnsignedWrap
	}
	in.Type = ir.I32
	n.becomeExtension(v, n.Emit(in), note.defined)
}
