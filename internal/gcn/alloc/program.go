package alloc

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// A program is what one bank sees of a function, in a form that is quick to walk.
type program struct {
	blocks   []block // in the order of the code
	position []int32 // in blocks, by mir.Block
	steps    []step  // with one more, which ends the lists of the last
	refs     []ref
	links    []link
	values   []valueInfo // by mir.Value
	tuples   []tuple
	cells    []cellInfo
	hints    []hint
	preds    []int32    // positions
	notable  []int32    // the steps that have links or constraints
	clobbers []location // of the step that clobbersOf was asked about last

	widest int32 // of the tuples

	pairs        bool // the target has dual issue
	replays      bool // and may replay loads
	isMisaligned bool // some operand is, within its tuple
	// vccValue stands for what an instruction that names VCC itself has left there.
	vccValue mir.Value
	// clause is the first step of the run of loads that is being scanned, which are of clauseKind.
	clause     int32
	clauseKind isa.Latency
}

// A block is a run of steps, from one that is entering to one that is leaving.
type block struct {
	id          mir.Block
	first, last int32
	preds       span // of program.preds
	// predIndex tells which predecessor it is of each of its successors.
	predIndex [2]int32
	loopEnd   int32 // of a loop's header, the position of the last block that leads back; or else -1
	loop      int32 // the header of the innermost loop around it, other than its own; or -1
	peak      int32 // the most cells that are live in it, or in the loop that it heads

	entry, exit span // of Allocator.holdings
	edges       [2]edge
}

// A span is a run of some slice.
type span struct{ start, end int32 }

// A step is an instruction that concerns the bank, or either end of a block.
type step struct {
	inst        mir.InstID
	refs, links int32 // where its lists start
	block       int32
	moves       span  // of Allocator.moves, which come before it
	keepsUntil  int32 // if not zero, the step that its sources must outlast
	kind        stepKind
}

type stepKind uint8

const (
	plain       stepKind = iota
	constrained          // has a ref that is pinned or tied
	assembly             // may have those, and clobbers
	call                 // likewise, and destroys every register
	copying              // a Join or a Split: a link and a ref for each cell that it does not share
	entering             // a ref for each cell of each phi
	leaving              // a link for each cell of each phi that follows
)

// A point is a moment: each step reads at one, and writes at the next.
type point int32

func reads(step int32) point { return point(2 * step) }

func writes(step int32) point { return point(2*step + 1) }

func (p point) step() int32 { return int32(p) >> 1 }

// A cell is 32 bits of a Value. Those of one Value are consecutive.
type cell int32

const noCell cell = 0

// A part names a cell before they are numbered.
type part struct {
	value  mir.Value
	offset int32
}

// A ref is an operand in the bank.
type ref struct {
	value   mir.Value
	cell    cell
	at      location // where the operand is, once that is known
	operand int32    // the slot, or the index in Func.Operands; or noOperand
	offset  uint8    // in the Value
	size    uint8
	role    role
}

const noOperand = -1

type role uint8

const (
	result   role = 1 << iota
	pinned        // its place is given
	early         // a result that must not overlap a source
	tied          // a result and the source that it replaces
	delayed       // the result of a load
	pairable      // the result of an instruction that can be half of a dual-issue one
	likesVCC      // there it may let the instruction be shorter
	ofPhi         // a cell of a phi
)

func (r *ref) is(roles role) bool { return r.role&roles != 0 }

// A link copies one cell. Its source is a cell, or else an operand outside the bank, or else undefined.
type link struct {
	to, from         part
	toCell, fromCell cell
	source           mir.Operand
	edge             uint8 // of a phi's link, which successor it is for
}

// A hint says that an instruction is shorter if a result takes the place of a source.
type hint struct{ result, source int32 } // in refs

type valueInfo struct {
	// within is where the Value lies in another, whose cells it shares.
	within part
	cell   cell
}

// A tuple is a run of cells that the plan keeps together.
type tuple struct {
	first  cell
	size   int32
	web    int32    // the tuple that leads its web, which is the widest
	offset int32    // from that one's first register
	next   int32    // the next in its web, or none
	base   location // of a leader, its first register according to the plan
	slots  location // and its first slot, once a cell has needed one
}

const none = -1

type cellInfo struct {
	tuple    int32
	def, end point
	spans    span  // of Allocator.lives
	nextUse  int32 // in Allocator.uses, or none
	planned  location
	isVague  bool // it counts as live all the way from def to end
}

func (p *program) numSteps() int32 { return int32(len(p.steps) - 1) }

func (p *program) refsOf(s int32) []ref { return p.refs[p.steps[s].refs:p.steps[s+1].refs] }

func (p *program) linksOf(s int32) []link { return p.links[p.steps[s].links:p.steps[s+1].links] }

// clobbersOf returns the registers of the bank that a step of inline assembly destroys.
func (a *Allocator) clobbersOf(s int32) []location {
	a.clobbers = a.clobbers[:0]
	for _, reg := range a.f.Assemblies[a.f.Insts[a.steps[s].inst].Imm].Clobbers {
		if at := location(reg) - location(a.bank.Base()); 0 <= at && at < numRegisters {
			a.clobbers = append(a.clobbers, at)
		}
	}
	return a.clobbers
}
