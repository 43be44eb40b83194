package main

// A bug is a mistake that someone could make in a file, as a change to its text.
type bug struct {
	name         string
	file         string // below internal
	right, wrong string
}

var bugs = [...]bug{
	{
		"a generic store spares shared memory", "opt/forward.go",
		"m.current[ir.Global], m.current[ir.Shared], m.current[ir.Local] = m.latest, m.latest, m.latest",
		"m.current[ir.Global], m.current[ir.Local] = m.latest, m.latest",
	},
	{"a reciprocal is one bit too coarse", "opt/divide.go", "excess <= 1<<min(shift+spare, 63)", "excess <= 1<<min(shift+spare+1, 63)"},
	{"an access within a store does not overlap it", "opt/alias.go", "distance < f.AccessSize(store)", "distance <= 0"},
	{"a negative number is narrowed before a logical shift", "opt/narrow.go", "in.Op == ir.OpLShr && !isUnsigned || ", ""},
	{"a zero extension keeps a range that spans zero", "opt/interval.go", "if result = x; x.lo < 0 {", "if result = x; x.hi < 0 {"},
	{"a negated comparison forgets NaN", "opt/rules_int.go", "inner.Cond().Inverted(inner.Op)", "inner.Cond().Inverted(ir.OpICmp)"},
	{"a narrow zero has 32 trailing zeros", "legal/widen.go", "l.Unary(in.Op, l.WithConst(ir.OpOr, x, 1<<width))", "l.Unary(in.Op, x)"},
	{
		"one short factor makes a short product", "legal/split.go",
		"l.isSignExtended(x) && l.isSignExtended(y)", "l.isSignExtended(x) || l.isSignExtended(y)",
	},
	{
		"a value stays uniform after a divergent exit", "structure/divergence.go",
		"d.isCarried[v] = true\n\t\treturn true", "d.isCarried[v] = true",
	},
	{"a generic load is never from the stack", "structure/divergence.go", "space == ir.Local || space == ir.Generic", "space == ir.Local"},
	{"a phi's register is reused while it is live", "ptx/phi.go", "e.phis.position[phi] <= e.phis.position[v] && ", ""},
	{"a shuffle up has the bound of a shuffle down", "ptx/warp.go", `{".up", 0}`, `{".up", WarpSize - 1}`},
	{"a shift by 32 works on the low word", "gcn/isel/wide.go", "return ok && count < wordBits", "return ok && count <= wordBits"},
	{"a store does not wait for earlier loads", "gcn/schedule/effects.go", "s.dependOn(w.node, reader)", "_ = reader"},
	{"a spill slot is free at once", "gcn/alloc/moves.go", "a.slotEnds[start+i] = end", "a.slotEnds[start+i] = def"},
	{"flat loads end in order", "gcn/emit/waits.go", "case c == scalarCounter || w.flags[hasFlat] != 0:", "case c == scalarCounter:"},
	{
		"a value lives through the innermost loop only", "r600/lifetimes.go",
		"return l.loops[l.open[i]].start > s.start })", "_ = s; return i == len(l.open)-1 })",
	},
	{"a factor of 25 bits fits 24", "r600/select_integer.go", "s.f.PossibleOnes(v) < 1<<24", "s.f.PossibleOnes(v) < 1<<25"},
	{
		"a shift count is cut before it is tested", "front/golang/lower/arithmetic.go",
		"ir.Less|ir.Unsigned, count, int64(t.Bits()))", "ir.Less|ir.Unsigned, f.Resize(ir.OpZExt, t, count), int64(t.Bits()))",
	},
	{
		"an unsigned index is extended with its sign", "front/golang/lower/arithmetic.go",
		"f.Resize(extensions.of(v.Type()), ir.I64, f.one(v))", "f.Resize(ir.OpSExt, ir.I64, f.one(v))",
	},
}
