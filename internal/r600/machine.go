package r600

// Machine code is one list of instructions on virtual registers, each of which is a channel. Pseudo
// operations mark its ifs and loops. A lane only ever writes its own registers, so a value is live where
// one lane's path needs it, whatever the rest of the wave does.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

const (
	wordBytes = 4
	wordBits  = 32
	channels  = 4

	anyChannel = isa.ChanNone
	signBit    = 1 << (wordBits - 1)
)

// A reg is a virtual register.
type reg int32

const noReg reg = 0

// A register says what is known of where a virtual register must be.
type register struct {
	channel isa.Chan // or anyChannel
	isInput bool     // it has its value when the thread starts; the inputs' groups are the first GPRs, and whole
	group   int32    // of those that share a GPR, or 0
}

// A group holds the register, if any, for each channel of one GPR.
type group [channels]reg

// traits say how an instruction is tied to others.
type traits uint16

const (
	clamps       traits = 1 << iota
	inSameClause        // as the instruction before it
	inSameBundle        // as the instruction before it, and in the next slot
	writesArray         // the physical register in the instruction's place
	indexesArray        // the same, plus the address register
	feedsFetch          // its result helps to make an address
	leavesBlock         // a copy to a phi's variable, which is live until the position in place
	entersBlock         // a copy from that of a loop, which has been live since then
	guards              // it sets the predicate for those tied to it, and leaves the active lanes as they are
	isTransfer          // the one whose index is in its place
)

// An inst is an instruction. The registers among its sources are also in reads, and only those are kept up to date.
type inst struct {
	op        isa.Op
	traits    traits
	predicate isa.Predicate
	channel   isa.Chan // of its result, once it is packed
	place     int32    // as traits say
	pos       ir.Pos
	reads     [3]reg
	writes    [1]reg
	src       [3]value
}

// A transfer is a fetch, a write or an export. It reads and writes whole GPRs, each of which a place in its lists
// names through one of the members. The first four reads are a fetch's source or a write's data, by channel, and
// the last is a write's index.
type transfer struct {
	fetch  isa.Fetch
	write  isa.CF
	reads  [indexRead + 1]reg
	writes group
}

const indexRead = channels

func (in *inst) isTransfer() bool { return in.traits&isTransfer != 0 }

func (in *inst) isControl() bool { return in.op.Is(isa.Terminator) }

func (in *inst) isTied() bool { return in.traits&(inSameClause|inSameBundle) != 0 }

// operands returns the registers that an instruction reads and writes, with noReg in the gaps. The lists last
// until an instruction is added.
func (p *program) operands(in *inst) (reads, writes []reg) {
	if in.isTransfer() {
		t := &p.transfers[in.place]
		return t.reads[:], t.writes[:]
	}
	return in.reads[:], in.writes[:]
}

// A reference is an offset from the address of a variable, which only the linker knows.
type reference struct {
	variable ir.SymbolID
	offset   uint32
}

// A merge is a phi's variable, which holds the phi's own value from a position on.
type merge struct {
	variable reg
	start    int32
}

// A program is the machine code of a function.
type program struct {
	insts      []inst
	registers  []register
	groups     []group
	transfers  []transfer
	references []reference
	carried    []reg   // the variables of loops' phis
	merges     []merge // those of the other phis
	needs      []uint8
	pos        ir.Pos // for the instructions that are added

	// The arrays of a channel take arrayRows of its GPRs, from firstArrayRow on.
	firstArrayRow   int
	arrayRows       [channels]int
	scratchElements int
}

// reset makes room for a function of a size. Room that is never used costs next to nothing, and growing costs a copy.
func (p *program) reset(size int) {
	*p = program{
		insts: scratch.Emptied(p.insts, size), registers: append(scratch.Emptied(p.registers, size), register{}),
		groups: append(p.groups[:0], group{}), transfers: p.transfers[:0], references: p.references[:0],
		carried: p.carried[:0], merges: p.merges[:0], needs: p.needs,
	}
}

func (p *program) newReg(channel isa.Chan) reg {
	p.registers = append(p.registers, register{channel: channel})
	return reg(len(p.registers) - 1)
}

// newGroup returns new registers for a mask of channels, which will share a GPR.
func (p *program) newGroup(mask uint8) (g group) {
	for channel := range g {
		if mask>>channel&1 == 0 {
			continue
		}
		if g[channel] = p.newReg(isa.Chan(channel)); mask != 1<<channel {
			p.registers[g[channel]].group = int32(len(p.groups))
		}
	}
	if mask&(mask-1) != 0 {
		p.groups = append(p.groups, g)
	}
	return g
}

// addTransfer appends a fetch, or else a write.
func (p *program) addTransfer(t transfer, data group, index reg, results group) {
	copy(t.reads[:], data[:])
	t.reads[indexRead], t.writes = index, results
	p.insts = append(p.insts, inst{op: max(t.fetch.Op, t.write.Op), traits: isTransfer, place: int32(len(p.transfers)), pos: p.pos})
	p.transfers = scratch.Append(p.transfers, t)
}

// removeDead deletes what has no effect, and marks what feeds a fetch. The variable of a loop's phi is
// taken to be needed, so one pass is enough. Positions stay as they are.
func (p *program) removeDead() {
	const isNeeded, isAddress = 1, 2
	p.needs = scratch.Zeroed(p.needs, len(p.registers))
	needs := p.needs
	for _, r := range p.carried {
		needs[r] = isNeeded
	}
	leads := false // an instruction that is kept
	for i := len(p.insts) - 1; i >= 0; i-- {
		in := &p.insts[i]
		reads, writes := p.operands(in)
		var need uint8
		for _, r := range writes {
			need |= needs[r]
		}
		switch {
		case need != 0 && in.isTransfer():
			need = isNeeded | isAddress
		case need != 0:
		case in.hasEffect(), leads && !in.isTied():
			need = isNeeded
		default:
			*in = inst{}
			continue
		}
		if leads = in.isTied(); need&isAddress != 0 {
			in.traits |= feedsFetch
		}
		for _, r := range reads {
			needs[r] |= need
		}
		needs[noReg] = 0
	}
}

func (in *inst) hasEffect() bool {
	const effects = isa.Terminator | isa.Writes | isa.Kills | isa.SetsPredicate | isa.Synchronizes | isa.Returns
	return in.op.Is(effects) || in.op == isa.WaitAck || in.src[0].isQueue() || in.traits&(writesArray|inSameBundle) != 0
}
