package ptx

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// An intrinsic is one of LLVM's llvm.nvvm functions, which is one instruction.
type intrinsic struct {
	name      string
	op        isa.Op
	modifiers string // or, for MovName, the special register
	typ       isa.Type
	// maskFirst says that the first argument, a mask of lanes, is the instruction's last operand.
	maskFirst bool
}

var intrinsics = [...]intrinsic{
	{"shfl.sync.idx", isa.Shfl, ".idx", isa.B32, true},
	{"shfl.sync.bfly", isa.Shfl, ".bfly", isa.B32, true},
	{"shfl.sync.up", isa.Shfl, ".up", isa.B32, true},
	{"shfl.sync.down", isa.Shfl, ".down", isa.B32, true},
	{"vote.all.sync", isa.Vote, ".all", isa.Pred, true},
	{"vote.any.sync", isa.Vote, ".any", isa.Pred, true},
	{"vote.uni.sync", isa.Vote, ".uni", isa.Pred, true},
	{"vote.ballot.sync", isa.Ballot, "", isa.B32, true},
	{"match.any.sync.i32", isa.MatchAny, "", isa.B32, true},
	{"match.any.sync.i64", isa.MatchAny, "", isa.B64, true},
	{"redux.sync.add", isa.Redux, ".add", isa.S32, false},
	{"redux.sync.min", isa.Redux, ".min", isa.S32, false},
	{"redux.sync.max", isa.Redux, ".max", isa.S32, false},
	{"redux.sync.umin", isa.Redux, ".min", isa.U32, false},
	{"redux.sync.umax", isa.Redux, ".max", isa.U32, false},
	{"redux.sync.and", isa.ReduxBits, ".and", isa.B32, false},
	{"redux.sync.or", isa.ReduxBits, ".or", isa.B32, false},
	{"redux.sync.xor", isa.ReduxBits, ".xor", isa.B32, false},
	{"activemask", isa.ActiveMask, "", isa.B32, false},

	{"bar.warp.sync", isa.BarWarpSync, "", isa.Untyped, false},
	{"barrier.cta.sync.aligned.all", isa.BarSync, "", isa.Untyped, false},
	{"barrier.cta.sync.aligned.count", isa.BarSyncCount, "", isa.Untyped, false},
	{"barrier.cta.sync.all", isa.BarrierSync, "", isa.Untyped, false},
	{"barrier.cta.sync.count", isa.BarrierSyncCount, "", isa.Untyped, false},
	{"barrier.cta.arrive.aligned.count", isa.BarArrive, "", isa.Untyped, false},
	{"barrier.cta.red.popc.aligned.all", isa.BarPopc, "", isa.U32, false},
	{"barrier.cta.red.and.aligned.all", isa.BarVote, ".and", isa.Pred, false},
	{"barrier.cta.red.or.aligned.all", isa.BarVote, ".or", isa.Pred, false},
	{"membar.cta", isa.Membar, ".cta", isa.Untyped, false},
	{"membar.gl", isa.Membar, ".gl", isa.Untyped, false},
	{"membar.sys", isa.Membar, ".sys", isa.Untyped, false},
	{"nanosleep", isa.NanoSleep, "", isa.U32, false},
	{"exit", isa.Exit, "", isa.Untyped, false},

	{"mulhi.i", isa.MulHi, "", isa.S32, false},
	{"mulhi.ui", isa.MulHi, "", isa.U32, false},
	{"mulhi.ll", isa.MulHi, "", isa.S64, false},
	{"mulhi.ull", isa.MulHi, "", isa.U64, false},
	{"mul24.i", isa.Mul24, "", isa.S32, false},
	{"mul24.ui", isa.Mul24, "", isa.U32, false},
	{"prmt", isa.Prmt, "", isa.B32, false},
	{"isspacep.global", isa.Isspacep, ".global", isa.Untyped, false},
	{"isspacep.shared", isa.Isspacep, ".shared", isa.Untyped, false},
	{"isspacep.local", isa.Isspacep, ".local", isa.Untyped, false},
	{"isspacep.const", isa.Isspacep, ".const", isa.Untyped, false},

	{"read.ptx.sreg.warpid", isa.MovName, "%warpid", isa.U32, false},
	{"read.ptx.sreg.nwarpid", isa.MovName, "%nwarpid", isa.U32, false},
	{"read.ptx.sreg.smid", isa.MovName, "%smid", isa.U32, false},
	{"read.ptx.sreg.nsmid", isa.MovName, "%nsmid", isa.U32, false},
	{"read.ptx.sreg.lanemask.eq", isa.MovName, "%lanemask_eq", isa.U32, false},
	{"read.ptx.sreg.lanemask.lt", isa.MovName, "%lanemask_lt", isa.U32, false},
	{"read.ptx.sreg.lanemask.le", isa.MovName, "%lanemask_le", isa.U32, false},
	{"read.ptx.sreg.lanemask.gt", isa.MovName, "%lanemask_gt", isa.U32, false},
	{"read.ptx.sreg.lanemask.ge", isa.MovName, "%lanemask_ge", isa.U32, false},
	{"read.ptx.sreg.clock", isa.MovName, "%clock", isa.U32, false},
	{"read.ptx.sreg.clock64", isa.MovName, "%clock64", isa.U64, false},
	{"read.ptx.sreg.globaltimer", isa.MovName, "%globaltimer", isa.U64, false},
}

// floatIntrinsics are named by a stem, the rounding and .ftz that the row takes, and a type.
var floatIntrinsics = [...]intrinsic{
	{name: "add", op: isa.AddF}, {name: "mul", op: isa.MulF}, {name: "fma", op: isa.FmaF},
	{name: "div", op: isa.DivF}, {name: "div.full", op: isa.DivFull}, {name: "div.approx", op: isa.DivApprox},
	{name: "rcp", op: isa.Rcp}, {name: "rcp.approx", op: isa.RcpApprox},
	{name: "sqrt", op: isa.Sqrt}, {name: "sqrt.approx", op: isa.SqrtApprox}, {name: "rsqrt.approx", op: isa.RsqrtApprox},
	{name: "ex2.approx", op: isa.Ex2}, {name: "lg2.approx", op: isa.Lg2},
	{name: "sin.approx", op: isa.Sin}, {name: "cos.approx", op: isa.Cos},
	{name: "fmin", op: isa.MinF}, {name: "fmax", op: isa.MaxF}, {name: "fabs", op: isa.AbsF},
}

// findIntrinsic looks up a name without its llvm.nvvm prefix. It returns nil if it is unknown.
func findIntrinsic(name string) *intrinsic {
	if strings.HasPrefix(name, "shfl.") { // the type does not matter, and the call shows if there is a predicate
		name, _ = cutAny(name, ".i32", ".f32", ".i32p", ".f32p")
	}
	for i := range intrinsics {
		if intrinsics[i].name == name {
			return &intrinsics[i]
		}
	}
	return findFloatIntrinsic(name)
}

func findFloatIntrinsic(name string) *intrinsic {
	name, suffix := cutAny(name, ".f", ".f32", ".d", ".f64")
	name, flush := cutAny(name, ".ftz")
	name, rounding := cutAny(name, ".rn", ".rz", ".rm", ".rp")
	t := isa.F32
	if suffix == ".d" || suffix == ".f64" {
		t = isa.F64
	}
	for _, found := range floatIntrinsics {
		row := found.op.Row()
		if found.name == name && row.Types.Has(t) && (rounding != "") == (row.Flags&isa.Rounds != 0) &&
			(flush == "" || t == isa.F32 && row.Flags&isa.Flushes != 0) {
			return &intrinsic{op: found.op, modifiers: rounding + flush, typ: t}
		}
	}
	return nil
}

func cutAny(s string, suffixes ...string) (rest, suffix string) {
	for _, suffix := range suffixes {
		if rest, ok := strings.CutSuffix(s, suffix); ok {
			return rest, suffix
		}
	}
	return s, ""
}

func (e *Emitter) intrinsic(v ir.Value, in *ir.Inst) {
	callee, found := &e.ir.Symbols[in.Symbol()], e.symbols[in.Symbol()].intrinsic
	if found == nil {
		e.failf("the intrinsic %s is not supported for %s", callee.Name, e.target.Name)
	}
	var buffer [len(isa.Operands{})]operand
	operands, args := buffer[:0], e.f.Args(v)
	if in.Type != ir.Void {
		operands = append(operands, value(v))
	}
	for i := range args {
		if found.maskFirst {
			i = (i + 1) % len(args)
		}
		operands = append(operands, value(args[i]))
	}
	if found.op == isa.MovName {
		operands = append(operands, text(found.modifiers))
	}
	if !e.fitsRow(found, operands, &callee.Func.Result) {
		e.failf("the call has the wrong types for %s", callee.Name)
	}
	if strings.HasPrefix(found.name, "barrier.") {
		e.checkBarrier(args)
	}
	if found.op != isa.MovName {
		e.modify(found.modifiers)
	}
	if in.Type != ir.Tuple {
		e.emit(found.op, found.typ, operands...)
		return
	}
	// A shuffle can also say whether the lane was in range. In a struct, that is a byte.
	e.newResults(v)
	inRange := reg(e.newRegister(predicates))
	e.listOf(reg(e.newResult(words)), inRange)
	operands[0] = operand{kind: pairOperand}
	e.emit(found.op, found.typ, operands...)
	e.emit(isa.Selp, isa.B32, reg(e.newResult(words)), immediate(1), immediate(0), inRange)
}

// checkBarrier refuses the constant operands that the assembler would.
func (e *Emitter) checkBarrier(args []ir.Value) {
	const barriers = 16
	if number, ok := e.f.ConstBits(args[0]); ok && number >= barriers {
		e.failf("there is no barrier %d: a block has %d", number, barriers)
	}
	last := args[len(args)-1]
	if count, ok := e.f.ConstBits(last); ok && len(args) > 1 && e.f.Type(last) == ir.I32 && (count == 0 || count%WarpSize != 0) {
		e.failf("a barrier cannot wait for %d threads, only for whole warps", count)
	}
}

// fitsRow reports whether a call's values have the widths that its instruction takes.
func (e *Emitter) fitsRow(found *intrinsic, operands []operand, result *ir.Param) bool {
	row := &found.op.Row().Operands
	if len(operands) != row.Len() || (len(result.Parts) > 0) != row[0].IsDst() {
		return false
	}
	for i, o := range operands {
		t, bits := e.f.Type(ir.Value(o.n)), row[i].Bits(found.typ)
		switch {
		case o.kind != valueOperand:
		case t == ir.Tuple:
			if found.op != isa.Shfl || len(result.Parts) != 2 || result.Parts[0].Type.Bits() != bits || result.Parts[1].Type != ir.I8 {
				return false
			}
		case bits == 0 && t != e.ir.Pointers[ir.Generic], bits != 0 && t.Bits() != bits:
			return false
		case t.IsFloat() != (found.typ >= isa.F16) && found.typ != isa.B32:
			return false
		}
	}
	return true
}
