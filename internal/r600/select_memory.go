package r600

// Loads and stores. Whatever its type, an access moves a byte, a half, or up to four words, and each kind of
// memory has a way to do that.

import (
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// A place is the bytes of one access.
type place struct {
	access  ir.Value
	pointer ir.Value
	offset  int64
	size    int
	align   int
	tag     int64 // that the pointer has
}

func (p *place) words() int { return arith.CeilDiv(p.size, wordBytes) }

// payload is the words of an access.
type payload [channels]value

func (s *selector) access(v ir.Value, in *ir.Inst) pair {
	f, args := s.f, s.f.Args(v)
	p := place{v, args[0], in.Access().Offset(), f.AccessSize(v), in.Access().Align(), 0}
	space, isAtomic := f.Type(p.pointer).Space(), in.Access().Ordering() != ir.Plain
	if space != ir.Parameter && s.lowered.homeOf(v) == inArguments {
		space, p.tag = ir.Parameter, argumentTag
	}
	switch {
	case isAtomic && p.size > wordBytes:
		s.failf("an atomic access of 64 bits is not supported for %s", s.chip.Name)
	case in.Op.Is(ir.Writes) && (space == ir.Parameter || s.lowered.homeOf(v) == inData):
		s.failf("%s cannot write to constant memory, which also holds the variables of global memory", s.chip.Name)
	case space != ir.Local && space != ir.Parameter && s.lowered.homeOf(v) != inData && !f.Has(ir.Kernel):
		s.failf("a shader has no %s memory", space)
	case in.Op == ir.OpAtomic || in.Op == ir.OpCmpXchg:
		return pair{low: s.atomic(&p, in)}
	case in.Op.Is(ir.Writes):
		s.release(in)
		s.store(&p, space, s.packed(args[1:]))
		return pair{}
	}
	loaded := s.load(&p, space, isAtomic)
	if in.Op == ir.OpLoadTuple {
		return s.tuple(loaded[:p.words()])
	}
	if in.Type == ir.I1 {
		loaded[0] = s.alu(isa.ExtractInt, loaded[0], constant(0), constant(1))
	}
	return pair{loaded[0], loaded[1]}
}

func (s *selector) tuple(words []value) pair {
	s.parts = append(s.parts, words...)
	return pair{low: constant(int64(len(s.parts) - len(words)))}
}

func (s *selector) extract(in *ir.Inst) (out pair) {
	size := in.Type.Size()
	offset := int(in.Imm) * size
	words := s.parts[int(s.use(in.Args[0]).bits)+offset/wordBytes:]
	if size > wordBytes {
		return pair{words[0], words[1]}
	}
	out.low = s.shifted(isa.LShr, words[0], offset%wordBytes*8).extendedIf((offset+size)%wordBytes == 0)
	return out
}

// packed lays values of one size side by side.
func (s *selector) packed(values []ir.Value) (words payload) {
	t := s.f.Type(values[0])
	for i, v := range values {
		given, offset := s.words(v), i*t.Size()
		switch word, within := &words[offset/wordBytes], offset%wordBytes; {
		case t == ir.I1:
			*word = s.alu(isa.And, given.low, constant(1))
		case t.Size() > wordBytes:
			*word, words[offset/wordBytes+1] = given.low, given.high
		case within == 0:
			*word = given.low
		default:
			*word = s.joined(*word, given.low, 8*within)
		}
		words[offset/wordBytes].marks &^= unspecified
	}
	return words
}

func (s *selector) load(p *place, space ir.Space, isAtomic bool) payload {
	switch {
	case space == ir.Shared:
		return s.loadShared(p)
	case space == ir.Local:
		return s.narrowed(p, s.loadPrivate(p))
	case space == ir.Parameter:
		return s.loadConstants(p)
	case s.lowered.homeOf(p.access) == inData:
		s.claimDataBuffer(&s.readsData)
		return s.fetch(isa.DataBuffer, p.size, s.inRegister(s.dataAddress(p)), 0)
	case isAtomic: // the cache of fetches does not see other threads' writes
		return s.narrowed(p, payload{s.updateGlobal(isa.RATReadRet, p, constant(0), undefined)})
	case p.offset < 0 || p.offset > math.MaxUint16:
		return s.fetch(isa.GlobalBuffer, p.size, s.inRegister(s.address(p)), 0)
	}
	known := s.derived(p.pointer)
	if known.byByte == noReg {
		known.byByte = s.inRegister(s.use(p.pointer))
	}
	return s.fetch(isa.GlobalBuffer, p.size, known.byByte, uint16(p.offset))
}

func (s *selector) store(p *place, space ir.Space, words payload) {
	switch {
	case space == ir.Shared:
		s.storeShared(p, words)
	case space == ir.Local:
		s.storePrivate(p, words)
	case p.size < wordBytes:
		mask, bits := s.field(p, s.extended(words[0], 8*p.size))
		s.writeGlobal(isa.Atomic(isa.RATMaskOr, 0, 0), s.wordIndex(p, isa.LShr), bits, undefined, undefined, mask)
	default:
		s.writeGlobal(s.chip.Store(0, 1<<p.words()-1, 0), s.wordIndex(p, isa.LShr), words[:p.words()]...)
	}
}

// derived returns what this block has computed from a value.
func (s *selector) derived(v ir.Value) *note {
	known := s.noteOn(v)
	if known.block != s.block {
		*known = note{variable: known.variable, block: s.block}
	}
	return known
}

func (s *selector) address(p *place) value { return s.plus(s.use(p.pointer), p.offset-p.tag) }

// dataAddress takes the tag off, in the literal that holds it if there is one.
func (s *selector) dataAddress(p *place) value {
	if in := &s.f.Insts[p.pointer]; in.Op == ir.OpPtrAdd && s.use(in.Args[0]).kind == referenceKind {
		return s.alu(isa.AddInt, s.use(in.Args[1]), s.plus(s.use(in.Args[0]), p.offset-dataTag))
	}
	return s.plus(s.use(p.pointer), p.offset-dataTag)
}

// wordIndex returns the number of the word that a place starts in.
func (s *selector) wordIndex(p *place, shift isa.Op) value {
	base, further := s.splitWordIndex(p, shift)
	return s.plus(base, further)
}

// splitWordIndex returns that as two terms, of which neighbouring accesses share the first.
func (s *selector) splitWordIndex(p *place, shift isa.Op) (base value, further int64) {
	pointer := s.use(p.pointer)
	if p.offset%wordBytes != 0 || pointer.isNumber() || p.offset != 0 && s.f.Uses[p.pointer] == 1 {
		return s.shifted(shift, s.address(p), 2), 0
	}
	known := s.derived(p.pointer)
	if known.byWord == noReg {
		known.byWord = s.shifted(isa.AShr, pointer, 2).reg()
	}
	return known.byWord.value(), p.offset / wordBytes
}

// bitOffset returns where a narrow place starts in its word, in the five bits that a shift reads.
func (s *selector) bitOffset(p *place) value {
	if p.align >= wordBytes {
		return constant(0)
	}
	return s.shifted(isa.LShl, s.address(p), 3)
}

func (s *selector) shiftedBy(op isa.Op, v, count value) value {
	if count.isNumber() {
		return s.shifted(op, v, int(count.bits%wordBits))
	}
	return s.alu(op, v, count)
}

// field returns the mask of a narrow place in its word, and a value moved there.
func (s *selector) field(p *place, v value) (mask, bits value) {
	offset := s.bitOffset(p)
	return s.shiftedBy(isa.LShl, constant(1<<(8*p.size)-1), offset), s.shiftedBy(isa.LShl, v, offset)
}

// narrowed moves the bytes of a narrow place down from the word around them.
func (s *selector) narrowed(p *place, words payload) payload {
	if p.size < wordBytes {
		words[0] = s.shiftedBy(isa.LShr, words[0], s.bitOffset(p)).without(zeroExtended)
	}
	return words
}

var formats = [...]isa.DataFormat{1: isa.Data8, 2: isa.Data16, 4: isa.Data32, 8: isa.Data32x2, 16: isa.Data32x4}

func (s *selector) fetch(buffer uint8, size int, address reg, offset uint16) payload {
	words := s.fetchInto(s.chip.Load(buffer, formats[size], 0, isa.XYZW, 0, isa.X, offset), group{address}, arith.CeilDiv(size, wordBytes))
	words[0].marks |= zeroExtended
	return words
}

// fetchInto lets a lone word have any channel.
func (s *selector) fetchInto(f isa.Fetch, source group, count int) (words payload) {
	var results group
	if count == 1 {
		results[0] = s.newReg(anyChannel)
	} else {
		results = s.newGroup(1<<count - 1)
	}
	s.addTransfer(transfer{fetch: f}, source, noReg, results)
	for i, r := range results[:count] {
		words[i] = r.value()
	}
	return words
}

// loadConstants reads through the constant cache if the address is known.
func (s *selector) loadConstants(p *place) (words payload) {
	buffer := int((p.offset + ir.ConstantBankStride/2) / ir.ConstantBankStride)
	if p.offset -= int64(buffer) * ir.ConstantBankStride; buffer == isa.DataBuffer {
		s.claimDataBuffer(&s.readsItsNamesake)
	}
	switch address := s.address(p); {
	case buffer < 0 || buffer >= isa.NumConstantBuffers,
		address.isNumber() && int(address.bits)+p.size > isa.ConstantBufferSize*constantBytes:
		s.failf("the address lies outside the constant buffers")
	case address.isNumber():
		for i := range p.words() {
			words[i] = cached(buffer, int(address.bits)+i*wordBytes)
		}
	case s.f.Has(ir.Kernel) && buffer == 0:
		return s.fetch(isa.ParameterBuffer, p.size, s.inRegister(address), 0)
	case s.f.Has(ir.Kernel):
		s.failf("a kernel can read constant buffer %d only at constant addresses", buffer)
	case p.align >= constantBytes:
		words = s.fetchConstant(buffer, address)
	default:
		for i := range p.words() {
			words[i] = s.fetchConstantWord(buffer, s.plus(address, int64(i*wordBytes)))
		}
	}
	return s.narrowed(p, words)
}

// claimDataBuffer notes one of the two meanings of that buffer's number. A shader's driver can bind only one.
func (s *selector) claimDataBuffer(meaning *bool) {
	if *meaning = true; s.readsData && s.readsItsNamesake && !s.f.Has(ir.Kernel) {
		s.failf("a shader cannot read both constant data and constant buffer %d, whose place that data takes", isa.DataBuffer)
	}
}

// fetchConstant reads the four words around an address. A shader's buffers are indexed by constant.
func (s *selector) fetchConstant(buffer int, address value) payload {
	return s.fetch(uint8(buffer), constantBytes, s.inRegister(s.shifted(isa.LShr, address, 4)), 0)
}

func (s *selector) fetchConstantWord(buffer int, address value) value {
	words := s.fetchConstant(buffer, address)
	isOdd, isHigh := s.alu(isa.And, address, constant(wordBytes)), s.alu(isa.And, address, constant(2*wordBytes))
	return s.alu(isa.CndEInt, isHigh, s.alu(isa.CndEInt, isOdd, words[0], words[1]), s.alu(isa.CndEInt, isOdd, words[2], words[3]))
}

// writeGlobal asks for an acknowledgement, which a barrier waits for.
func (s *selector) writeGlobal(cf isa.CF, index value, data ...value) {
	cf.Type, cf.Mark, s.hasWritten = cf.Type|isa.WriteAck, true, true
	index = s.plain(index)
	s.addTransfer(transfer{write: cf}, s.grouped(data...), s.grouped(index)[isa.X], group{})
}

func (s *selector) awaitWrites() {
	if s.hasWritten {
		s.addTransfer(transfer{write: isa.CF{Op: isa.WaitAck}}, group{}, noReg, group{})
		s.hasWritten = s.depth > 0
	}
}

// release makes the thread's earlier writes visible before an access that publishes them.
func (s *selector) release(in *ir.Inst) {
	if in.Access().Ordering().Releases() {
		s.awaitWrites()
	}
}

func (s *selector) writesGlobal(blocks []ir.Block) bool {
	return slices.ContainsFunc(blocks, func(b ir.Block) bool {
		return slices.ContainsFunc(s.f.Blocks[b].Insts, func(v ir.Value) bool {
			return s.f.Op(v).Is(ir.Addressed) && s.f.Op(v).Is(ir.Writes) && s.f.Type(s.f.Args(v)[0]).Space() != ir.Shared
		})
	})
}

// trap writes past the end of any memory. The chip has no way to fault, and drops that; the emulator reports it.
func (s *selector) trap() {
	if s.f.Has(ir.Kernel) {
		s.writeGlobal(s.chip.Store(0, 1, 0), constant(dataTag-1), constant(0))
	}
}
