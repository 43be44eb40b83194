package isel

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// An accessKind is what later stages need to know of an access.
type accessKind struct {
	space  ir.Space
	flags  ir.Flags
	access ir.Access
}

// These are indexed by unit, and by the logarithm of the size.
var (
	loads = [numUnits][5]isa.Op{
		{isa.GlobalLoadU8, isa.GlobalLoadU16, isa.GlobalLoadB32, isa.GlobalLoadB64, isa.GlobalLoadB128},
		{isa.FlatLoadU8, isa.FlatLoadU16, isa.FlatLoadB32, isa.FlatLoadB64, isa.FlatLoadB128},
		{isa.ScratchLoadU8, isa.ScratchLoadU16, isa.ScratchLoadB32, isa.ScratchLoadB64, isa.ScratchLoadB128},
		{isa.BufferLoadU8, isa.BufferLoadU16, isa.BufferLoadB32, isa.BufferLoadB64, isa.BufferLoadB128},
		{isa.DSLoadU8, isa.DSLoadU16, isa.DSLoadB32, isa.DSLoadB64, isa.DSLoadB128},
	}
	signedLoads = [numUnits][2]isa.Op{
		{isa.GlobalLoadI8, isa.GlobalLoadI16}, {isa.FlatLoadI8, isa.FlatLoadI16}, {isa.ScratchLoadI8, isa.ScratchLoadI16},
		{isa.BufferLoadI8, isa.BufferLoadI16}, {isa.DSLoadI8, isa.DSLoadI16},
	}
	stores = [numUnits][5]isa.Op{
		{isa.GlobalStoreB8, isa.GlobalStoreB16, isa.GlobalStoreB32, isa.GlobalStoreB64, isa.GlobalStoreB128},
		{isa.FlatStoreB8, isa.FlatStoreB16, isa.FlatStoreB32, isa.FlatStoreB64, isa.FlatStoreB128},
		{isa.ScratchStoreB8, isa.ScratchStoreB16, isa.ScratchStoreB32, isa.ScratchStoreB64, isa.ScratchStoreB128},
		{isa.BufferStoreB8, isa.BufferStoreB16, isa.BufferStoreB32, isa.BufferStoreB64, isa.BufferStoreB128},
		{isa.DSStoreB8, isa.DSStoreB16, isa.DSStoreB32, isa.DSStoreB64, isa.DSStoreB128},
	}
	scalarLoads = [...]isa.Op{isa.SLoadB32, isa.SLoadB64, isa.SLoadB128, isa.SLoadB256, isa.SLoadB512}
)

func log2(x int) int { return bits.TrailingZeros(uint(x)) }

func (s *Selector) access(v ir.Value, in *ir.Inst) value {
	args, size := s.f.Args(v), s.f.AccessSize(v)
	kind := accessKind{s.f.Type(args[0]).Space(), in.Flags & (ir.Volatile | ir.Invariant), in.Access()}
	if kind.space == ir.Shared && kind.access.Align() < size {
		kind.access = kind.access.WithAlign(max(kind.access.Align(), s.sharedAlignment(args[0], kind.access.Offset())))
	}
	switch in.Op {
	case ir.OpLoad:
		return s.loaded(in.Type, s.load(v, args[0], kind, size))
	case ir.OpLoadTuple:
		sizes, count, first := [...]int{1, 1, 1, 1}, max(1, size/wordBytes), len(s.elements)
		if _, each := kind.access.Elements(); each > wordBytes {
			sizes, count = [...]int{2, 2, 0, 0}, 2
		}
		s.elements = s.split(s.elements, s.load(v, args[0], kind, size), sizes[:count]...)
		return s.tuple(first)
	case ir.OpStore, ir.OpStoreTuple:
		var storage [tupleElements]value
		s.store(args[0], kind, size, s.storedWords(storage[:0], args[1:]))
		return value{}
	}
	return s.atomic(v, in, kind)
}

// element returns the word or the pair that holds what an OpExtract wants, and its place there in bits.
func (s *Selector) element(extract *ir.Inst) (container value, offset int) {
	index, tuple := int(extract.Imm), &s.f.Insts[extract.Args[0]]
	if _, each := tuple.Access().Elements(); tuple.Op == ir.OpLoadTuple && each < wordBytes {
		index, offset = index*each/wordBytes, index*each%wordBytes*8
	}
	return s.elements[int(s.use(extract.Args[0]).bits)+index], offset
}

func (s *Selector) extract(in *ir.Inst) value {
	container, offset := s.element(in)
	return s.loaded(in.Type, s.shiftedBytes(container, offset/8))
}

// pieceSize returns how many of the bytes one instruction can move, and whether that is an LDS
// instruction with two offsets.
func (s *Selector) pieceSize(kind accessKind, size int) (piece int, isPaired bool) {
	switch {
	case kind.space == ir.Local && !s.target.Has(chip.Flat): // the words of a thread are not neighbours
		return min(size, wordBytes), false
	case kind.space != ir.Shared || kind.access.Align() < wordBytes:
		return size, false
	}
	widest := kind.access.Align()
	if !s.has(isa.DSLoadB128) {
		widest = min(widest, 2*wordBytes)
	}
	return min(size, 2*widest), widest < size
}

// pairedAddress gives the LDS address and the two offsets for the halves of an access.
func (s *Selector) pairedAddress(pointer ir.Value, offset int64, size int) (a address, second uint8) {
	const reach = 254
	a, half := s.addressOf(pointer, offset, size), int32(size/2)
	if a.offset%half != 0 || a.offset/half > reach {
		within := a.offset % (half * (reach + 2) / 2) &^ (half - 1)
		a.vector, _ = s.offsetWord(a.vector, int64(a.offset-within), -1)
		a.offset = within
	}
	a.offset /= half
	return a, uint8(a.offset + 1)
}

func (s *Selector) load(v, pointer ir.Value, kind accessKind, size int) value {
	if result := s.scalarLoad(pointer, kind, size); result.Present() {
		if s.values[v].extension = ir.OpNone; (kind.access.Offset()+int64(size))%wordBytes == 0 && kind.access.Align() < wordBytes {
			s.values[v].extension = ir.OpZExt // it has been shifted down from the top of its word
		}
		return result
	}
	if own := &s.values[v]; own.lower != ir.NoValue || own.upper != ir.NoValue {
		if result := s.loadHalf(v, pointer, kind); result.Present() {
			return result
		}
	}
	var storage [tupleBytes / wordBytes]value
	piece, isPaired := s.pieceSize(kind, size)
	pieces := storage[:0]
	for at := 0; at < size; at += piece {
		var in *mir.Inst
		if offset := kind.access.Offset() + int64(at); isPaired {
			a, second := s.pairedAddress(pointer, offset, piece)
			in = s.memory(isa.DSLoad2addrB32+isa.Op(piece/tupleBytes), a, kind)
			in.Imm2 = second
		} else if a := s.addressOf(pointer, offset, piece); size < wordBytes && s.values[v].extension == ir.OpSExt {
			in = s.memory(signedLoads[a.unit][log2(piece)], a, kind)
		} else {
			in, s.values[v].extension = s.memory(loads[a.unit][log2(piece)], a, kind), ir.OpZExt
		}
		pieces = append(pieces, s.loadInto(in, max(1, piece/wordBytes)))
	}
	if len(pieces) == 1 {
		return pieces[0]
	}
	return s.join(mir.Vector, pieces...)
}

// scalarLoad loads through the scalar cache, if all lanes read the same and that cannot be stale.
func (s *Selector) scalarLoad(pointer ir.Value, kind accessKind, size int) value {
	isSteady := kind.space == ir.Constant || kind.space == ir.Parameter ||
		kind.space == ir.Global && (kind.flags&ir.Invariant != 0 || s.now < s.firstChange())
	if !isSteady || kind.flags&ir.Volatile != 0 || kind.access.Ordering() != ir.Plain {
		return value{}
	}
	p, offset, within := s.use(pointer), kind.access.Offset(), int64(0)
	if s.isImplicitPointer(pointer) {
		s.out.Services = s.out.Services.With(offset)
		base, start := s.implicit()
		p, offset = base, offset+start
	}
	if kind.access.Align() < wordBytes {
		if within = offset & (wordBytes - 1); !s.describesLaunch(pointer) || int(within)+size > wordBytes {
			return value{}
		}
	}
	if p.isVector() {
		return value{}
	}
	count := max(1, size/wordBytes)
	if s.describesLaunch(pointer) {
		return s.shiftedBytes(s.launchWords(p, offset-within, count), int(within))
	}
	return s.scalarWordsNear(p, offset, count, kind)
}

// A line is 16 aligned bytes that a scalar load has brought, in the current block.
type line struct {
	base   value
	offset int64
	words  [tupleBytes / wordBytes]value
}

// scalarWordsNear is like scalarWords. It widens a load of two words to its line, where the third of a vector
// or of a header may lie; that cannot reach another page.
func (s *Selector) scalarWordsNear(p value, offset int64, count int, kind accessKind) value {
	l := &s.line
	if count == 2 && kind.access.Align() >= tupleBytes {
		l.base, l.offset = p, offset
		s.split(l.words[:0], s.scalarWords(p, offset, len(l.words), kind), 1, 1, 1, 1)
	}
	switch at := offset - l.offset; {
	case l.base != p || at < 0 || at%wordBytes != 0 || at+int64(count*wordBytes) > tupleBytes || count > 2:
		return s.scalarWords(p, offset, count, kind)
	case count == 1:
		return l.words[at/wordBytes]
	default:
		return s.pair(l.words[at/wordBytes], l.words[at/wordBytes+1])
	}
}

// describesLaunch reports whether the runtime gives a pointer, which is then aligned to a word.
func (s *Selector) describesLaunch(pointer ir.Value) bool {
	known := s.intrinsicOf(pointer)
	return known != nil && known.needs != 0
}

func (s *Selector) intrinsicOf(v ir.Value) *intrinsic {
	if in := &s.f.Insts[v]; in.Op == ir.OpIntrinsic || in.Op == ir.OpIntrinsicEffect {
		return s.module.intrinsics[in.Symbol()]
	}
	return nil
}

// scalarWords loads a power of two of words.
func (s *Selector) scalarWords(p value, offset int64, count int, kind accessKind) value {
	limit := int64(1 << 20)
	if s.target.Generation == chip.GFX6 {
		limit = 1 << 10
	}
	if offset%wordBytes != 0 || offset < 0 {
		p, offset = s.offsetPair(p, offset), 0
	}
	base, rest := s.offsetWithin(p, offset, 0, limit)
	result := s.out.NewValue(mir.Scalar, count)
	s.memory(scalarLoads[log2(count)], address{base: s.inScalar(base), offset: rest}, kind).SetOperand(isa.Dst, result)
	return register(result)
}

// storedWords appends the words and pairs that hold some values of one size.
func (s *Selector) storedWords(list []value, args []ir.Value) []value {
	for _, arg := range args {
		list = append(list, s.stored(arg))
	}
	for size := s.f.Type(args[0]).Size(); size < wordBytes && len(list) > 1; size *= 2 {
		for i := 0; i < len(list); i += 2 {
			if list[i/2] = list[i]; i+1 < len(list) {
				list[i/2] = s.pack(size, list[i], list[i+1])
			}
		}
		list = list[:(len(list)+1)/2]
	}
	return list
}

// vectorRun returns count words of a list of equally long values, from the first on, as one tuple.
func (s *Selector) vectorRun(list []value, first, count int) value {
	each := int(list[0].Size)
	if count <= each {
		return s.inVector(s.part(list[first/each], first%each, count))
	}
	return s.join(mir.Vector, list[first/each:][:count/each]...)
}

func (s *Selector) store(pointer ir.Value, kind accessKind, size int, data []value) {
	piece, isPaired := s.pieceSize(kind, size)
	for at := 0; at < size; at += piece {
		offset, first, count := kind.access.Offset()+int64(at), at/wordBytes, max(1, piece/wordBytes)
		if isPaired {
			low, high := s.vectorRun(data, first, count/2), s.vectorRun(data, first+count/2, count/2)
			a, second := s.pairedAddress(pointer, offset, piece)
			s.memory(isa.DSStore2addrB32+isa.Op(piece/tupleBytes), a, kind, low, high).Imm2 = second
			continue
		}
		a, from := s.addressOf(pointer, offset, piece), s.originOf(data[0])
		if size == halfBytes && from.at == halfBytes && s.has(upperStores[a.unit]) {
			s.memory(upperStores[a.unit], a, kind, from.word)
		} else {
			s.memory(stores[a.unit][log2(piece)], a, kind, s.vectorRun(data, first, count))
		}
	}
}

// loadInto gives an access a new result of so many VGPRs.
func (s *Selector) loadInto(in *mir.Inst, words int) value {
	result := s.out.NewValue(mir.Vector, words)
	in.SetOperand(isa.Dst, result)
	return register(result)
}
