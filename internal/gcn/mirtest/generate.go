// Package mirtest makes random machine programs and runs them, to test the passes that must keep their
// meaning.
package mirtest

import (
	"math/rand/v2"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A Shape says what kind of program to make.
type Shape struct {
	Statements int
	// Live is about how many values are live at once.
	Live     int
	IsKernel bool
	HasCalls bool
	// Frame is the size of the stack frame before anything spills.
	Frame int
}

// Generate fills f with a program that depends only on the other arguments.
func Generate(f *mir.Func, t chip.Target, shape Shape, seed uint64) {
	g := generator{Builder: Start(f, t, shape.IsKernel), shape: shape, random: rand.New(rand.NewPCG(seed, 0)), left: shape.Statements}
	f.Size = shape.Frame
	g.pseudo(mir.Entry, g.fixedResults(), nil)
	for g.left > 0 {
		g.statement(0)
	}
	g.end()
}

type generator struct {
	*Builder
	shape  Shape
	random *rand.Rand
	left   int
	pool   []mir.Operand // values that dominate the block
}

func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

func (g *generator) bank() mir.Bank { return mir.Bank(g.random.IntN(2)) }

func (g *generator) size() int { return []int{1, 1, 1, 1, 2, 2, 3, 4}[g.random.IntN(8)] }

func (g *generator) maskSize() int { return int(g.F.Target.MaskSize()) }

func (g *generator) add(in *mir.Inst) {
	g.Add(in)
	for def := range g.F.Results(in) {
		if def.Fixed = false; def.Value == mir.NoValue {
			continue
		}
		if len(g.pool) < g.shape.Live {
			g.pool = append(g.pool, def)
		} else {
			g.pool[g.random.IntN(len(g.pool))] = def
		}
	}
}

func (g *generator) pseudo(kind mir.Kind, defs, uses []mir.Operand) {
	g.add(&mir.Inst{Kind: kind, Defs: g.F.NewList(defs...), Uses: g.F.NewList(uses...)})
}

// value returns some registers of an earlier value, or joins new ones.
func (g *generator) value(bank mir.Bank, size int) mir.Operand {
	for try := 0; try < 4 && len(g.pool) > 0; try++ {
		o := g.pool[g.random.IntN(len(g.pool))]
		if g.F.Values[o.Value].Bank == bank && int(o.Size) >= size {
			return o.Part(g.random.IntN(int(o.Size)-size+1), size)
		}
	}
	return g.join(bank, size)
}

func (g *generator) whole(bank mir.Bank, size int) mir.Operand {
	o := g.value(bank, size)
	if o != g.F.Whole(o.Value) {
		whole := g.F.NewValue(bank, size)
		g.pseudo(mir.Join, []mir.Operand{whole}, []mir.Operand{o})
		return whole
	}
	return o
}

func (g *generator) join(bank mir.Bank, size int) mir.Operand {
	var uses []mir.Operand
	for left := size; left > 0; left -= int(uses[len(uses)-1].Size) {
		switch n := 1 + g.random.IntN(left); {
		case g.oneIn(4):
			uses = append(uses, mir.Operand{Operand: isa.Operand{Reg: isa.Literal, Size: 1}, Literal: g.random.Uint32() % 100})
		case g.oneIn(5):
			uses = append(uses, mir.Physical(isa.Half, min(n, 2)))
		default:
			uses = append(uses, g.value(min(bank, g.bank()+g.bank()), n))
		}
	}
	def := g.F.NewValue(bank, size)
	g.pseudo(mir.Join, []mir.Operand{def}, uses)
	return def
}

func (g *generator) statement(depth int) {
	const deepest = 4
	switch g.left--; {
	case depth < deepest && g.oneIn(12):
		g.choice(depth + 1)
	case depth < deepest && g.oneIn(16):
		g.loop(depth + 1)
	case g.shape.HasCalls && g.oneIn(20):
		g.F.HasCalls = true
		uses := append(g.fixedSources(), g.value(mir.Scalar, 2))
		g.pseudo(mir.Call, g.fixedResults(), uses)
	case g.oneIn(30):
		g.assembly()
	case g.oneIn(4):
		g.memory()
	default:
		g.arithmetic()
	}
}

func (g *generator) arithmetic() {
	var absent mir.Operand
	f := g.F
	vector := func() mir.Operand { return g.value(mir.Vector, 1) }
	scalar := func() mir.Operand { return g.value(mir.Scalar, 1) }
	switch result := f.NewValue(mir.Vector, 1); g.random.IntN(9) {
	case 0:
		g.join(g.bank(), g.size())
	case 1:
		g.add(Instruction(isa.VFmaF32, isa.Native, result, absent, scalar(), vector(), vector()))
	case 2:
		g.add(Instruction(isa.VCmpLtI32, isa.Form(g.random.IntN(2)), f.NewMask(), absent, vector(), vector()))
	case 3:
		g.add(Instruction(isa.VCndmaskB32, isa.Form(g.random.IntN(2)), result, absent, vector(), vector(), g.value(mir.Scalar, g.maskSize())))
	case 4:
		in := Instruction(isa.VDivFmasF32, isa.Native, result, absent, vector(), vector(), vector())
		in.ReadsVCC, in.Values[isa.Src3] = true, g.whole(mir.Scalar, g.maskSize()).Value
		g.add(in)
	case 5:
		x, y := g.value(mir.Vector, 2), g.value(mir.Vector, 2)
		g.add(Instruction(isa.VMqsadPkU16U8, isa.Native, g.Vector(2), absent, x, vector(), y))
	case 6:
		x, y := scalar(), scalar()
		g.add(Instruction(isa.SSubU32, isa.Native, f.NewValue(mir.Scalar, 1), absent, x, y))
		high := Instruction(isa.SSubbU32, isa.Native, f.NewValue(mir.Scalar, 1), absent, y, x)
		high.Glued = true
		g.add(high)
	case 7:
		g.add(Instruction(isa.VCmpLtI32, isa.Native, mir.Physical(isa.VCC, g.maskSize()), absent, vector(), vector()))
		g.add(Instruction(isa.SBrevB32, isa.Native, f.NewValue(mir.Scalar, 1), absent, mir.Physical(isa.VCC, 1)))
	default:
		g.add(Instruction(isa.VMulF32, isa.Long, result, absent, vector(), vector()))
	}
}

func (g *generator) memory() {
	var absent mir.Operand
	var in *mir.Inst
	f, space := g.F, ir.Shared
	switch g.random.IntN(4) {
	case 0:
		in, space = Instruction(isa.SLoadB128, isa.Native, f.NewValue(mir.Scalar, 4)), ir.Constant
		in.SetOperand(isa.Base, g.value(mir.Scalar, 2))
	case 1:
		in = Instruction(isa.DSStoreB64, isa.Native, absent, absent, g.value(mir.Vector, 2), absent, g.value(mir.Vector, 1))
	case 2:
		in = Instruction(isa.BufferAtomicCmpswapB32, isa.Native, f.NewValue(mir.Vector, 1), absent, g.value(mir.Vector, 2))
		in.SetOperand(isa.Base, g.value(mir.Scalar, 4))
		in.Tied, space = true, ir.Global
	default:
		in = Instruction(isa.DSLoad2addrB64, isa.Native, f.NewValue(mir.Vector, 4), absent, absent, absent, g.value(mir.Vector, 1))
		in.Space = space
		loaded := in.Operand(isa.Dst)
		g.Add(in)
		parts := []mir.Operand{f.NewValue(mir.Vector, 1), f.NewValue(mir.Vector, 2), f.NewValue(mir.Vector, 1)}
		g.pseudo(mir.Split, parts, []mir.Operand{loaded})
		return
	}
	in.Space = space
	g.add(in)
}

// fixed returns operands in consecutive registers of both banks.
func (g *generator) fixed(operand func(mir.Bank, int) mir.Operand) (operands []mir.Operand) {
	next := [...]isa.Reg{mir.Scalar: isa.S0, mir.Vector: isa.V0}
	for range g.random.IntN(6) {
		bank, size := g.bank(), 1+g.random.IntN(2)
		o := operand(bank, size)
		next[bank] += next[bank] % isa.Reg(size)
		o.Fixed, o.At = true, next[bank]
		next[bank] += isa.Reg(size)
		operands = append(operands, o)
	}
	return operands
}

func (g *generator) fixedResults() []mir.Operand { return g.fixed(g.F.NewValue) }

func (g *generator) fixedSources() []mir.Operand { return g.fixed(g.value) }

func (g *generator) assembly() {
	const firstClobbered = 10
	uses := append(g.fixedSources(), g.value(g.bank(), g.size()))
	defs := append(g.fixedResults(), g.F.NewValue(g.bank(), g.size()))
	clobbers := []isa.Reg{g.bank().Base() + firstClobbered + isa.Reg(g.random.IntN(4)), isa.VCC}
	in := &mir.Inst{Kind: mir.Assembly, Defs: g.F.NewList(defs...), Uses: g.F.NewList(uses...)}
	in.Imm = int32(len(g.F.Assemblies))
	g.F.Assemblies = append(g.F.Assemblies, mir.InlineAssembly{Clobbers: clobbers})
	g.add(in)
}

func (g *generator) statements(depth int) {
	for range g.random.IntN(8) {
		g.statement(depth)
	}
}

func (g *generator) end() {
	var absent mir.Operand
	for _, o := range slices.Clone(g.pool) {
		for i := range int(o.Size) {
			if !g.oneIn(4) {
				in := Instruction(isa.VMulF32, isa.Long, g.F.NewValue(mir.Vector, 1), absent, o.Part(i, 1), mir.Physical(isa.Zero, 1))
				g.Add(in)
			}
		}
	}
	if g.shape.IsKernel {
		g.Close(mir.Exit)
	} else {
		g.pseudo(mir.Return, nil, g.fixedSources())
	}
}

func (g *generator) newPhis() (phis []mir.Operand) {
	for range g.random.IntN(2 + g.shape.Live/2) {
		phis = append(phis, g.F.NewValue(g.bank(), g.size()))
	}
	return phis
}

func (g *generator) sourcesFor(phis []mir.Operand) (sources []mir.Operand) {
	for _, phi := range phis {
		sources = append(sources, g.whole(g.F.Values[phi.Value].Bank, int(phi.Size)))
	}
	return sources
}

// choice makes an if, perhaps with an else, or with an arm that leaves the function.
func (g *generator) choice(depth int) {
	phis := g.newPhis()
	first, preds := g.sourcesFor(phis), []mir.Block{g.Close(mir.Branch)}
	top, pool := preds[0], slices.Clone(g.pool)
	arm := func() []mir.Operand {
		g.pool = slices.Clone(pool)
		g.Open(top)
		g.statements(depth)
		return g.sourcesFor(phis)
	}
	if g.oneIn(2) {
		first = arm()
		preds[0] = g.Close(mir.Jump)
	}
	second := arm()
	if g.oneIn(12) {
		g.end()
	} else {
		preds = append(preds, g.Close(mir.Jump))
	}
	g.pool = pool
	g.Open(preds...)
	for i, phi := range phis {
		g.pseudo(mir.Phi, []mir.Operand{phi}, []mir.Operand{first[i], second[i]}[:len(preds)])
	}
}

// loop makes one that is left at its end, or in its middle.
func (g *generator) loop(depth int) {
	phis := g.newPhis()
	initial := g.sourcesFor(phis)
	g.Open(g.Close(mir.Jump))
	header := g.Block
	for i, phi := range phis {
		g.pseudo(mir.Phi, []mir.Operand{phi}, []mir.Operand{initial[i], {}})
	}
	g.statements(depth)
	exit, pool, ending := header, g.pool, mir.Branch
	if g.oneIn(3) {
		exit, pool, ending = g.Close(mir.Branch), slices.Clone(g.pool), mir.Jump
		g.Open(exit)
		g.statements(depth)
	}
	g.SetBackEdge(header, g.sourcesFor(phis)...)
	g.Close(ending)
	if ending == mir.Branch {
		exit, pool = g.Block, g.pool
	}
	g.pool = pool
	g.Open(exit)
}
