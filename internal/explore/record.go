package explore

import (
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
)

// A form is a language of listings. Two of one form give the same names to the same things.
type form string

const (
	middleIR  form = "ir"
	machineIR form = "machine"
	finalCode form = "code"
)

// A listing is a source file, or a function at one step.
type listing struct {
	Lines  []string `json:"lines"`
	Places []int    `json:"places"` // of each line; zero is nowhere
	Blocks []block  `json:"blocks"`
	Curves []curve  `json:"curves"`

	size int
}

// A block is a run of lines that lasts until the next block.
type block struct {
	Name  string `json:"name"`
	Start int    `json:"start"`
	Size  int    `json:"size"` // in instructions
	Succs []int  `json:"succs"`
}

func (l *listing) add(text string, place int) {
	l.Lines, l.Places = append(l.Lines, text), append(l.Places, place)
}

// count says that the last block has another instruction.
func (l *listing) count() {
	l.size++
	l.Blocks[len(l.Blocks)-1].Size++
}

func (l *listing) startBlock(name string) {
	l.Blocks = append(l.Blocks, block{Name: name, Start: len(l.Lines)})
}

// end returns the line after a block.
func (l *listing) end(b int) int {
	if b+1 < len(l.Blocks) {
		return l.Blocks[b+1].Start
	}
	return len(l.Lines)
}

// A recorder makes a listing after each step.
type recorder struct {
	Options
	module    *ir.Module
	functions []*function // by symbol; nil for those that are not shown
	places    placeTable
	blobs     blobs

	current  ir.SymbolID
	previous *listing
	isLinear bool // the machine IR has the graph that a wave follows
	swept    ir.Func
}

func (r *recorder) watch(s compile.Step) {
	if s.Name == compile.FirstStep {
		r.current, r.previous, r.isLinear = s.IR.ID, &listing{}, false
		if symbol := s.IR.Symbol(); r.Wants == nil || r.Wants(symbol.Name) {
			r.functions[r.current] = &function{Name: symbol.Name, Kernel: symbol.IsKernel(), Place: r.places.number(symbol.Pos)}
		}
	}
	f := r.functions[r.current]
	if f == nil {
		return
	}
	next := step{Name: s.Name, BackEnd: s.IsBackEnd}
	var l *listing
	switch {
	case s.R600 != nil:
		f.Facts = r600Facts(s.R600)
	case s.Name == compile.LastStep && r.Compile.Target != nil:
		f.Facts = ptxFacts(r.previous, f.Kernel)
	case s.Name == compile.LastStep:
	case s.Machine != nil:
		r.isLinear = r.isLinear || s.Name == "linearize"
		next.Form, l = machineIR, r.listMachine(s.Machine)
	case !s.IsBackEnd || s.Name == "structure":
		next.Form, l = middleIR, r.listIR(s.IR)
	}
	if l != nil {
		if next.Size = l.size; slices.Equal(l.Lines, r.previous.Lines) {
			next.Listing = f.Steps[len(f.Steps)-1].Listing
		} else {
			next.Listing, r.previous = r.blobs.add(l), l
		}
	}
	f.Steps = append(f.Steps, next)
}

func blockName(b ir.Block) string { return "b" + strconv.Itoa(int(b)) }

// positionsIn returns where each of count blocks stands in an order.
func positionsIn(order []ir.Block, count int) []int {
	positions := make([]int, count)
	for i, b := range order {
		positions[b] = i
	}
	return positions
}

// listIR works on a copy, so that watching changes nothing.
func (r *recorder) listIR(original *ir.Func) *listing {
	f, l := &r.swept, &listing{}
	f.CopyFrom(original)
	f.RemoveUnreachable()
	f.Sweep()
	lister, order := irtext.NewLister(f), f.Loops().Order
	positions := positionsIn(order, len(f.Blocks))
	l.add(lister.Header(), r.places.number(f.Symbol().Pos))
	lines := make([]int, len(f.Insts))
	for _, b := range order {
		l.startBlock(blockName(b))
		l.add(blockName(b)+":", 0)
		for _, v := range f.Blocks[b].Insts {
			lines[v] = len(l.Lines)
			l.add(lister.Inst(b, v), r.places.number(f.Insts[v].Pos))
			l.count()
		}
		for _, e := range f.Blocks[b].Succs {
			l.Blocks[positions[b]].Succs = append(l.Blocks[positions[b]].Succs, positions[e.Block])
		}
	}
	l.Curves = irPressure(f, l, order, lines)
	return l
}

// irPressure leaves out constants, addresses of variables and a kernel's parameters, which need no register.
func irPressure(f *ir.Func, l *listing, order []ir.Block, lines []int) []curve {
	const wordBits = 32
	words, predicates := newLiveness("words"), newLiveness("predicates")
	note := func(v ir.Value, line int, isDef bool) {
		switch t := f.Type(v); {
		case lines[v] == 0 && (f.Op(v) != ir.OpParam || f.Has(ir.Kernel)):
		case t == ir.I1:
			predicates.note(int(v), 1, line, isDef)
		case t.Bits() > 0:
			words.note(int(v), arith.CeilDiv(t.Bits(), wordBits), line, isDef)
		}
	}
	for _, b := range order {
		for _, v := range f.Blocks[b].Insts {
			for i, arg := range f.Args(v) {
				if f.Op(v) == ir.OpPhi {
					note(arg, lines[f.Terminator(f.Blocks[b].Preds[i].Block)], false)
				} else {
					note(arg, lines[v], false)
				}
			}
			note(v, lines[v], true)
		}
	}
	return curves(l, words, predicates)
}

func (r *recorder) listMachine(f *mir.Func) *listing {
	l, order := &listing{}, f.Order(nil)
	positions := positionsIn(order, len(f.Blocks))
	for i, b := range order {
		l.startBlock(blockName(b))
		l.add(blockName(b)+":", 0)
		for _, id := range f.Blocks[b].Insts {
			in := &f.Insts[id]
			text := "\t" + f.Format(in)
			if succs := f.Blocks[b].Succs; in.Kind.IsTerminator() && len(succs) > 0 {
				text += " -> " + blockNames(succs)
			} else if in.Kind == mir.Phi {
				text += " from " + blockNames(f.Blocks[b].Preds)
			}
			l.add(text, r.places.number(in.Pos))
			l.count()
		}
		for _, succ := range f.Blocks[b].Succs {
			l.Blocks[i].Succs = append(l.Blocks[i].Succs, positions[succ])
		}
	}
	l.Curves = r.machinePressure(f, l, order, positions)
	return l
}

func blockNames(blocks []ir.Block) string {
	names := make([]string, len(blocks))
	for i, b := range blocks {
		names[i] = blockName(b)
	}
	return strings.Join(names, ", ")
}

// machinePressure counts values and physical registers alike. Which vector registers are live cannot be told
// from the graph that the wave follows, since an instruction there writes only some lanes.
func (r *recorder) machinePressure(f *mir.Func, l *listing, order []ir.Block, positions []int) []curve {
	const physical = int(isa.A0) + isa.NumVGPRs
	banks := [...]*liveness{mir.Scalar: newLiveness("SGPRs"), mir.Vector: newLiveness("VGPRs")}
	note := func(o mir.Operand, line int, isDef bool) {
		if o.Value != mir.NoValue {
			info := f.Values[o.Value]
			banks[info.Bank].note(physical+int(o.Value), int(info.Size), line, isDef)
			return
		}
		for reg := o.Reg; reg < o.Reg+isa.Reg(o.Size); reg++ {
			if o.Reg.IsVector() {
				banks[mir.Vector].note(int(reg), 1, line, isDef)
			} else if reg <= isa.VCCHi {
				banks[mir.Scalar].note(int(reg), 1, line, isDef)
			}
		}
	}
	for i, b := range order {
		for n, id := range f.Blocks[b].Insts {
			in, line, pred := &f.Insts[id], l.Blocks[i].Start+1+n, 0
			for o := range f.Sources(in) {
				if in.Kind == mir.Phi {
					note(o, l.end(positions[f.Blocks[b].Preds[pred]])-1, false)
					pred++
				} else {
					note(o, line, false)
				}
			}
			for o := range f.Results(in) {
				note(o, line, true)
			}
		}
	}
	if r.isLinear {
		return curves(l, banks[mir.Scalar])
	}
	return curves(l, banks[mir.Vector], banks[mir.Scalar])
}
