package r600

// Shared memory, whose instructions are the ALU's, and atomics.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// pop takes a result from the queue, which does not outlast the clause.
func (s *selector) pop() value {
	v := s.alu(isa.Mov, fixed(isa.QueueAPop, isa.X))
	s.last().traits = inSameClause
	return v
}

func (s *selector) loadShared(p *place) (words payload) {
	op := [...]isa.Op{1: isa.LDSReadUbyte, 2: isa.LDSReadUshort, 4: isa.LDSRead}[min(p.size, wordBytes)]
	for i := range p.words() {
		s.effect(op, s.plus(s.use(p.pointer), p.offset+int64(i*wordBytes)))
		words[i] = s.pop().with(zeroExtended)
	}
	return words
}

func (s *selector) storeShared(p *place, words payload) {
	if p.words() == 1 {
		s.effect([...]isa.Op{1: isa.LDSWriteByte, 2: isa.LDSWriteShort, 4: isa.LDSWrite}[p.size], s.address(p), words[0])
	}
	for i := 0; i+1 < p.words(); i += 2 {
		s.effect(isa.LDSWriteRel, s.plus(s.use(p.pointer), p.offset+int64(i*wordBytes)), words[i], words[i+1])
		s.last().place = 1 // the second word follows the first
	}
}

// An update is the instructions of an atomic operation, if its result is not needed and if it is.
type update struct{ shared, sharedReturning, global, globalReturning isa.Op }

var compareExchange = update{isa.LDSCompareStore, isa.LDSCompareExchangeRet, isa.RATCompareExchange, isa.RATCompareExchangeRet}

var atomics = [ir.NumAtomicOps]update{
	ir.AtomicExchange:  {isa.LDSWrite, isa.LDSExchangeRet, isa.RATExchangeRet, isa.RATExchangeRet},
	ir.AtomicAdd:       {isa.LDSAdd, isa.LDSAddRet, isa.RATAdd, isa.RATAddRet},
	ir.AtomicSub:       {isa.LDSSub, isa.LDSSubRet, isa.RATSub, isa.RATSubRet},
	ir.AtomicAnd:       {isa.LDSAnd, isa.LDSAndRet, isa.RATAnd, isa.RATAndRet},
	ir.AtomicOr:        {isa.LDSOr, isa.LDSOrRet, isa.RATOr, isa.RATOrRet},
	ir.AtomicXor:       {isa.LDSXor, isa.LDSXorRet, isa.RATXor, isa.RATXorRet},
	ir.AtomicSMin:      {isa.LDSMinInt, isa.LDSMinIntRet, isa.RATMinInt, isa.RATMinIntRet},
	ir.AtomicSMax:      {isa.LDSMaxInt, isa.LDSMaxIntRet, isa.RATMaxInt, isa.RATMaxIntRet},
	ir.AtomicUMin:      {isa.LDSMinUint, isa.LDSMinUintRet, isa.RATMinUint, isa.RATMinUintRet},
	ir.AtomicUMax:      {isa.LDSMaxUint, isa.LDSMaxUintRet, isa.RATMaxUint, isa.RATMaxUintRet},
	ir.AtomicIncrement: {isa.LDSInc, isa.LDSIncRet, isa.RATInc, isa.RATIncRet},
	ir.AtomicDecrement: {isa.LDSDec, isa.LDSDecRet, isa.RATDec, isa.RATDecRet},
}

func (s *selector) atomic(p *place, in *ir.Inst) value {
	ops, operand, expected := atomics[in.Access().AtomicOp()], s.use(in.Args[1]), undefined
	if in.Op == ir.OpCmpXchg {
		ops, operand, expected = compareExchange, s.use(in.Args[2]), operand.without(unspecified)
	}
	if s.f.Uses[p.access] > 0 {
		ops.shared, ops.global = ops.sharedReturning, ops.globalReturning
	}
	s.release(in)
	switch {
	case s.f.Type(p.pointer).Space() != ir.Shared:
		return s.updateGlobal(ops.global, p, operand, expected)
	case in.Op == ir.OpCmpXchg:
		s.effect(ops.shared, s.address(p), expected, operand)
	default:
		s.effect(ops.shared, s.address(p), operand)
	}
	if ops.shared.Is(isa.Returns) {
		return s.pop()
	}
	return undefined
}

func (s *selector) updateGlobal(op isa.Op, p *place, operand, expected value) value {
	data := payload{operand.without(unspecified), undefined, undefined, undefined}
	data[s.chip.CompareChannel()] = expected
	if op.Is(isa.Returns) {
		data[isa.Y] = s.returnSlot
	}
	if s.writeGlobal(isa.Atomic(op, 0, 0), s.wordIndex(p, isa.LShr), data[:]...); !op.Is(isa.Returns) {
		return undefined
	}
	s.awaitWrites()
	return s.fetchInto(s.chip.ReadReturned(0, isa.XYZW, 0, isa.X), group{s.returnSlot.reg()}, 1)[0]
}

// findReturnSlot computes the thread's place in the buffer through which global atomics return.
func (s *selector) findReturnSlot() {
	lane := s.alu(isa.CountLanesLow, constant(-1))
	s.registers[lane.reg()].channel = isa.X
	s.effect(isa.CountLanesHigh, constant(-1)).traits = inSameBundle
	wave := s.alu(isa.MulAddUint24, fixed(isa.EngineID, isa.X), constant(isa.WavesPerEngine), fixed(isa.WaveID, isa.X))
	s.returnSlot = s.alu(isa.MulAddUint24, wave, constant(isa.ReturnsPerWave), lane)
}
