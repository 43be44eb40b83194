package main

// LLVM IR of any size, in shapes that tend to make compilers go quadratic.
//
// A kernel takes a buffer %p. A thread loads its own word %x, starts from %v0, computes %r and stores that.

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

type shape struct {
	name  string
	size  int // the smaller of the two that are timed
	write func(w *irWriter, n int)
}

var shapes = []shape{
	{"block", 10000, inKernel((*irWriter).block)},
	{"live", 1000, inKernel((*irWriter).live)},
	{"diamonds", 2000, inKernel((*irWriter).diamonds)},
	{"nest", 200, inKernel((*irWriter).nest)},
	{"switch", 2000, inKernel((*irWriter).cases)},
	{"phis", 2000, inKernel((*irWriter).phis)},
	{"stores", 2000, inKernel((*irWriter).stores)},
	{"calls", 500, (*irWriter).calls},
	{"kernels", 1000, (*irWriter).kernels},
}

// A dialect is what a flavour spells in its own way.
type dialect struct {
	triple, convention, threadID string
	stackSpace                   int
}

var dialects = map[corpus.Flavour]dialect{
	corpus.NVPTX:  {corpus.NVPTX.Triple(), "ptx_kernel", "llvm.nvvm.read.ptx.sreg.tid.x", 0},
	corpus.AMDHSA: {corpus.AMDHSA.Triple(), "amdgpu_kernel", "llvm.amdgcn.workitem.id.x", 5},
}

func (s shape) module(d dialect, n int) []byte {
	w := irWriter{dialect: d}
	fmt.Fprintf(&w.text, "target triple = %q\ndeclare i32 @%s()\n", d.triple, d.threadID)
	s.write(&w, n)
	return w.text.Bytes()
}

type irWriter struct {
	dialect
	text bytes.Buffer
}

// line writes a line, in which each $ stands for the next argument. IR has too many percent signs for a format.
func (w *irWriter) line(template string, args ...any) {
	if !strings.ContainsAny(template[len(template)-1:], ":{}") {
		w.text.WriteString("  ")
	}
	for _, arg := range args {
		before, after, _ := strings.Cut(template, "$")
		fmt.Fprint(&w.text, before, arg)
		template = after
	}
	fmt.Fprintln(&w.text, template)
}

func numbered(prefix string, i int) string { return fmt.Sprint(prefix, i) }

// numberedOr returns the name with a number if there is one of the n, and else the other.
func numberedOr(prefix string, i, n int, other string) string {
	if i < 0 || i >= n {
		return other
	}
	return numbered(prefix, i)
}

// irregular returns an odd constant, so that no two steps are alike.
func irregular(i int) int64 {
	const goldenRatio = 2654435761
	return int64(i+1)*goldenRatio%(1<<31) | 1
}

// mix defines a value from two others, in two instructions that cannot be reassociated.
func (w *irWriter) mix(result, a, b string, step int) {
	w.line("$.m = mul i32 $, $", result, a, irregular(step))
	w.line("$ = xor i32 $.m, $", result, result, b)
}

// fold defines %r from a start and n values, which it uses in order.
func (w *irWriter) fold(start string, n int, value func(i int) string) {
	for i := range n {
		result := numberedOr("%r", i, n-1, "%r")
		w.mix(result, start, value(i), i)
		start = result
	}
}

// step defines the value after %vI.
func (w *irWriter) step(i int, with string) { w.mix(numbered("%v", i+1), numbered("%v", i), with, i) }

func (w *irWriter) kernel(name string, body func()) {
	w.line("define $ void @$(ptr addrspace(1) %p) {", w.convention, name)
	w.line("entry:")
	w.line("%id = call i32 @$()", w.threadID)
	w.line("%own = getelementptr i32, ptr addrspace(1) %p, i32 %id")
	w.line("%x = load i32, ptr addrspace(1) %own")
	w.line("%v0 = add i32 %x, %id")
	body()
	w.line("store i32 %r, ptr addrspace(1) %own")
	w.line("ret void")
	w.line("}")
}

func inKernel(body func(*irWriter, int)) func(*irWriter, int) {
	return func(w *irWriter, n int) { w.kernel("scale", func() { body(w, n) }) }
}

// block is one block of n steps, with few values live.
func (w *irWriter) block(n int) {
	for i := range n {
		w.step(i, numberedOr("%v", i-2, n, "%x"))
	}
	w.mix("%r", numbered("%v", n), "%x", 0)
}

// live is n values that are all live at once: they are used in reverse.
func (w *irWriter) live(n int) {
	for i := range n {
		w.step(i, "%x")
	}
	w.fold(numbered("%v", n), n, func(i int) string { return numbered("%v", n-1-i) })
}

// diamonds is n divergent ifs in a row. A store in one arm keeps them from becoming selects.
func (w *irWriter) diamonds(n int) {
	for i := range n {
		w.line("%c$ = icmp ult i32 %v$, $", i, i, irregular(i))
		w.line("br i1 %c$, label %then$, label %else$", i, i, i)
		w.line("then$:", i)
		w.mix(numbered("%a", i), numbered("%v", i), "%x", i)
		w.line("store volatile i32 %a$, ptr addrspace(1) %own", i)
		w.line("br label %join$", i)
		w.line("else$:", i)
		w.line("%b$ = add i32 %v$, $", i, i, irregular(i+n))
		w.line("br label %join$", i)
		w.line("join$:", i)
		w.line("%v$ = phi i32 [ %a$, %then$ ], [ %b$, %else$ ]", i+1, i, i, i, i)
	}
	w.mix("%r", numbered("%v", n), "%x", 0)
}

// nest is n loops inside one another, each of which makes %x trips, or one.
func (w *irWriter) nest(n int) {
	for i := range n {
		outer := numberedOr("%head", i-1, n, "%entry")
		w.line("br label %head$", i)
		w.line("head$:", i)
		w.line("%i$ = phi i32 [ 0, $ ], [ %next$, %latch$ ]", i, outer, i, i)
		w.line("%v$ = phi i32 [ %v$, $ ], [ %w$, %latch$ ]", i+1, i, outer, i, i)
	}
	w.line("br label %latch$", n-1)
	for i := n - 1; i >= 0; i-- {
		w.line("latch$:", i)
		w.mix(numbered("%w", i), numberedOr("%w", i+1, n, numbered("%v", n)), numbered("%i", i), i)
		w.line("%next$ = add i32 %i$, 1", i, i)
		w.line("%c$ = icmp ult i32 %next$, %x", i, i)
		w.line("br i1 %c$, label %head$, label $", i, i, numberedOr("%latch", i-1, n, "%done"))
	}
	w.line("done:")
	w.mix("%r", "%w0", "%x", 0)
}

// cases is one divergent switch, whose n cases meet in one phi.
func (w *irWriter) cases(n int) {
	w.line("switch i32 %x, label %done [")
	for i := range n {
		w.line("  i32 $, label %case$", 3*i+i%2, i)
	}
	w.line("]")
	var incoming strings.Builder
	for i := range n {
		w.line("case$:", i)
		w.mix(numbered("%a", i), "%v0", "%id", i)
		w.line("br label %done")
		fmt.Fprintf(&incoming, ", [ %%a%d, %%case%d ]", i, i)
	}
	w.line("done:")
	w.line("%r = phi i32 [ %v0, %entry ]$", &incoming)
}

// phis is one divergent loop, whose n phis pass their values round in a ring.
func (w *irWriter) phis(n int) {
	for i := range n {
		w.step(i, "%x")
	}
	w.line("br label %loop")
	w.line("loop:")
	w.line("%i = phi i32 [ 0, %entry ], [ %next, %loop ]")
	for i := range n {
		w.line("%h$ = phi i32 [ %v$, %entry ], [ $, %loop ]", i, i+1, numberedOr("%h", i-1, n, "%w"))
	}
	w.mix("%w", numbered("%h", n-1), "%i", 0)
	w.line("%next = add i32 %i, 1")
	w.line("%c = icmp ult i32 %next, %x")
	w.line("br i1 %c, label %loop, label %done")
	w.line("done:")
	w.fold("%w", n, func(i int) string { return numbered("%h", i) })
}

// stores is n stores to one private array, some at unknown indices, and then one load.
func (w *irWriter) stores(n int) {
	const unknownEvery = 8
	pointer := fmt.Sprintf("ptr addrspace(%d)", w.stackSpace)
	w.line("%array = alloca [$ x i32], addrspace($)", n, w.stackSpace)
	for i := range n {
		w.step(i, "%x")
		index := fmt.Sprint(i)
		if (i+1)%unknownEvery == 0 {
			index = numbered("%k", i)
			w.line("$ = urem i32 %v$, $", index, i, n)
		}
		w.line("%q$ = getelementptr i32, $ %array, i32 $", i, pointer, index)
		w.line("store i32 %v$, $ %q$", i+1, pointer, i)
	}
	w.line("%k = urem i32 %v$, $", n, n)
	w.line("%even = and i32 %k, -2")
	w.line("%q = getelementptr i32, $ %array, i32 %even", pointer)
	w.line("%r = load i32, $ %q", pointer)
}

// calls is a chain of n functions, none of which may be inlined.
func (w *irWriter) calls(n int) {
	for i := range n {
		w.line("define internal i32 @f$(i32 %a) noinline norecurse nounwind {", i)
		w.mix("%b", "%a", "1", i)
		if i+1 < n {
			w.line("%c = call i32 @f$(i32 %b)", i+1)
		} else {
			w.line("%c = add i32 %b, 1")
		}
		w.mix("%r", "%c", "%a", i)
		w.line("ret i32 %r")
		w.line("}")
	}
	w.kernel("scale", func() { w.line("%r = call i32 @f0(i32 %v0)") })
}

// kernels is n small kernels.
func (w *irWriter) kernels(n int) {
	for i := range n {
		w.kernel(numbered("scale", i), func() { w.mix("%r", "%v0", "%x", i) })
	}
}
