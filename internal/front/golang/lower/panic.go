package lower

// Checks and panics. Each is an OpCheck whose handler fills in the launch's record (see package
// stored) and ends the thread.

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/stored"
)

const (
	runtimeError = "runtime error: "
	// usualWords is how many operands a handler takes, unless a panic needs more.
	usualWords = 2
)

// check is one of the checks that Go makes unasked. Its operands are ints.
func (f *function) check(ok ir.Value, format string, operands ...ir.Value) {
	if !source.DropsChecks(f.act.Fn) {
		kinds := slices.Repeat([]reflect.Kind{reflect.Int}, len(operands))
		f.panicUnless(ok, "", message{stored.Format{Text: runtimeError + format, Operands: kinds}, operands})
	}
}

// A bound words an index that is out of range, and one that is negative.
type bound struct{ format, negative string }

// checkBound checks that i, the value of index, relates to limit as cond says.
func (f *function) checkBound(cond ir.Cond, i ir.Value, index ssa.Value, limit ir.Value, wording bound) {
	if source.DropsChecks(f.act.Fn) {
		return
	}
	format := stored.Format{Text: runtimeError + wording.format, Operands: []reflect.Kind{reflect.Int, reflect.Int}}
	negative := runtimeError + wording.negative
	if layout.Is(index.Type(), types.IsUnsigned) {
		format.Operands[0], negative = reflect.Uint, ""
	}
	f.panicUnless(f.Compare(cond|ir.Unsigned, i, limit), negative, message{format, value{i, limit}})
}

func (f *function) mayBeNil(v ssa.Value) bool {
	return slices.ContainsFunc(f.act.Targets(v), (*flow.Object).IsNil)
}

// dereference returns the first part of a pointer, a function value or an interface, which must not be nil.
func (f *function) dereference(v ssa.Value) ir.Value {
	x := f.one(v)
	if f.mayBeNil(v) {
		f.check(f.CompareConst(ir.NotEqual, x, 0), "invalid memory address or nil pointer dereference")
	}
	return x
}

// fail panics with a fixed text unless ok.
func (f *function) fail(ok ir.Value, text string) {
	var m message
	m.literal(text)
	f.panicUnless(ok, "", m)
}

func (f *function) panicUnless(ok ir.Value, negative string, m message) {
	if f.F.IsConst(ok, 1) {
		return
	}
	if len(m.words) > stored.MaxPanicWords {
		f.refuse("a panic in a kernel can show at most %d numbers", stored.MaxPanicWords)
		return
	}
	at := f.Program.Portable(f.Blame(f.act, f.instr))
	site := stored.Site{Format: m.Format, Negative: negative, File: at.Filename, Line: at.Line}
	index := slices.IndexFunc(f.Sites, func(other stored.Site) bool { return other.Line == site.Line && reflect.DeepEqual(site, other) })
	if index < 0 {
		index, f.Sites = len(f.Sites), append(f.Sites, site)
	}
	words := slices.Concat(m.words, slices.Repeat(value{f.int(0)}, max(usualWords-len(m.words), 0)))
	args := value{ok, f.F.Address(f.handler(len(words))), f.record, f.F.Int(ir.I32, int64(index+1))}
	f.EmitList(ir.Inst{Op: ir.OpCheck}, append(args, words...)...)
}

// handler returns the function that takes the record, a site and some words.
func (u *unit) handler(words int) ir.SymbolID {
	name := fmt.Sprint("panic", words)
	return u.once(name, func() ir.SymbolID {
		id := u.addFunction(name, append([]ir.Type{pointer, ir.I32}, slices.Repeat([]ir.Type{ir.I64}, words)...), nil)
		b := u.define(id)
		record, site, operands := b.F.Params[0], b.F.Params[1], b.F.Params[2:]
		claim := recordField(stored.RecordSite, ir.I32).WithOrdering(ir.Relaxed, ir.DeviceScope)
		earlier := b.Emit(ir.Inst{Op: ir.OpCmpXchg, Type: ir.I32, Args: [3]ir.Value{record, b.F.Int(ir.I32, 0), site}, Imm: uint64(claim)})
		b.when(b.CompareConst(ir.Equal, earlier, 0), func() {
			for axis := range axes {
				b.Store(record, b.special(ir.ThreadX+axis), recordField(stored.RecordThread+int(axis)*ir.I32.Size(), ir.I32), 0)
				b.Store(record, b.special(ir.BlockX+axis), recordField(stored.RecordBlock+int(axis)*ir.I32.Size(), ir.I32), 0)
			}
			b.storeWords(record, stored.RecordOperands, operands)
		})
		b.Emit(ir.Inst{Op: ir.OpExit})
		return id
	})
}

func recordField(offset int, t ir.Type) ir.Access {
	return ir.Aligned(t.Size()).WithOffset(int64(offset))
}

func (b *builder) storeWords(address ir.Value, offset int, words value) {
	for i, word := range words {
		b.Store(address, word, recordField(offset+i*stored.WordSize, ir.I64), 0)
	}
}

func isPanic(instr ssa.Instruction) bool {
	_, ok := instr.(*ssa.Panic)
	return ok
}

func (f *function) doPanic(x ssa.Value) {
	never := f.F.Bool(false)
	operand := x
	switch x := x.(type) {
	case *ssa.MakeInterface:
		operand = x.X
	case *ssa.ChangeInterface:
		operand = x.X
	}
	if call, ok := operand.(*ssa.Call); ok && wordsPanic(call) {
		f.panicUnless(never, "", f.formatted(call.Call.Args[0], call.Call.Args[1]))
	} else if text, ok := f.fixedText(operand); ok {
		f.fail(never, text)
	} else if t := operand.Type(); !types.IsInterface(t) && flow.TextMethod(t) == "" {
		f.panicUnless(never, "", f.described(f.get(operand), t))
	} else {
		f.panicWithInterface(x)
	}
	f.Emit(ir.Inst{Op: ir.OpUnreachable})
}

// wordsPanic reports whether a call of package fmt only makes the operand of a panic. The host then
// does the formatting.
func wordsPanic(call *ssa.Call) bool {
	callee := call.Call.StaticCallee()
	if callee == nil || callee.Pkg == nil || callee.Pkg.Pkg.Path() != "fmt" || callee.Name() != "Sprintf" && callee.Name() != "Errorf" {
		return false
	}
	for v := ssa.Value(call); len(*v.Referrers()) == 1; {
		switch user := (*v.Referrers())[0].(type) {
		case *ssa.MakeInterface, *ssa.ChangeInterface:
			v = user.(ssa.Value)
		default:
			return isPanic(user)
		}
	}
	return false
}

func (f *function) fixedText(operand ssa.Value) (string, bool) {
	if load, ok := operand.(*ssa.UnOp); ok {
		if global, ok := load.X.(*ssa.Global); ok && flow.RuntimeError(global) != "" {
			return flow.RuntimeError(global), true
		}
	}
	c, ok := operand.(*ssa.Const)
	if !ok || !layout.Is(c.Type(), types.IsString) || flow.TextMethod(c.Type()) != "" {
		return "", false
	}
	if text := flow.Text(c); f.instr.Pos().IsValid() || !strings.HasPrefix(text, "yield function called") {
		return text, true
	}
	return runtimeError + "range function continued iteration after function for loop body returned false", true
}

func (f *function) panicWithInterface(v ssa.Value) {
	x, dynamic, edges := f.get(v), f.typesWithin(v), f.act.Edges(f.instr)
	f.choose(len(dynamic)+1, func(i int) ir.Value { return f.hasType(x, dynamic[i]) }, func(i int) value {
		if i == len(dynamic) {
			f.fail(f.F.Bool(false), "panic called with nil argument")
			return nil
		}
		t := dynamic[i]
		shown := f.unbox(x, t)
		if j := slices.IndexFunc(edges, func(e *flow.Edge) bool { return types.Identical(e.Via.Type, t) }); j >= 0 {
			if edges[j].Callee == nil {
				return f.refuse("%s cannot run on a GPU", flow.Name(edges[j].Fn))
			}
			shown, t = f.callActivation(edges[j].Callee, shown), types.Typ[types.String]
		}
		f.panicUnless(f.F.Bool(false), "", f.described(shown, t))
		return nil
	})
}
