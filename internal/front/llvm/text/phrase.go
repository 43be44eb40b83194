package text

import (
	"encoding/binary"
	"math"
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A recollection spares a parser from reading the same text again.
type recollection struct {
	heads, expressions phrasebook[head]
	trailers           phrasebook[unit.Options] // of accesses

	lastBracketed     *lower.Type
	lastBracketedText string
	lastGlobal        int
	lastGlobalText    string
}

// A phrasebook remembers what pieces of a body meant, since instructions repeat nearly everything but
// names. A phrase runs up to the next sigil of one kind. No word goes past that, so a reader that stops by
// then has seen nothing else, and would find the same meaning wherever the phrase stands.
type phrasebook[T any] struct {
	slots   *[1 << phraseHashBits]uint8 // by hash: an index in phrases, plus one
	phrases []phrase[T]
	latest  T // the meaning of what is no phrase
}

type phrase[T any] struct {
	start        int32 // where it was last read
	length, used uint8 // in bytes: with its sigil, and as far as the reader went
	meaning      T
}

const (
	phraseHashBits = 10
	longestPhrase  = 128
	loadBytes      = 8
)

// read returns what parse makes of the text that comes next. The result holds until the next call.
func (b *phrasebook[T]) read(p *parser, sigil byte, parse func(p *parser, meaning *T)) *T {
	start := p.at
	length := strings.IndexByte(p.text[start:min(start+longestPhrase, len(p.text))], sigil) + 1
	text := p.text[start : start+length]
	if b.slots == nil { // growing would touch more memory than unused room does
		b.slots, b.phrases = new([1 << phraseHashBits]uint8), make([]phrase[T], 0, math.MaxUint8)
	}
	slot := &b.slots[hashPhrase(text)]
	if *slot != 0 {
		if known := &b.phrases[*slot-1]; p.text[known.start:][:known.length] == text {
			p.at += int(known.used)
			return &known.meaning
		}
	}
	b.latest = *new(T)
	parse(p, &b.latest)
	if used := p.at - start; used < length {
		b.store(slot, phrase[T]{int32(start), uint8(length), uint8(used), b.latest})
	}
	return &b.latest
}

// store starts afresh when the book is full.
func (b *phrasebook[T]) store(slot *uint8, latest phrase[T]) {
	if *slot != 0 {
		b.phrases[*slot-1] = latest
		return
	}
	if len(b.phrases) == math.MaxUint8 {
		b.phrases = b.phrases[:0]
		clear(b.slots[:])
	}
	b.phrases = append(b.phrases, latest)
	*slot = uint8(len(b.phrases))
}

// hashPhrase looks at the start, the middle and the end of a phrase.
func hashPhrase(text string) uint64 {
	if len(text) < loadBytes {
		return 0
	}
	first, middle, last := load(text), load(text[(len(text)-loadBytes)/2:]), load(text[len(text)-loadBytes:])
	return ir.Mix(ir.Mix(first+uint64(len(text)))^3*middle+last) >> (64 - phraseHashBits)
}

// load returns the first eight bytes of a text. It compiles to one instruction.
func load(text string) uint64 { return binary.LittleEndian.Uint64([]byte(text[:loadBytes])) }
