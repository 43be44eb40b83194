package bitcode

import (
	"github.com/heddle-gpu/heddle/internal/front/llvm/bitstream"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A body is a function's block, unpacked. It must be read whole before an instruction is built, since
// the metadata that is attached to instructions comes last.
type body struct {
	steps  []step
	ops    []uint32 // of the steps; none needs more bits
	blocks int
	labels []int32  // the steps that a debug label precedes
	pairs  []uint32 // lists of kinds and IDs of metadata, each after its length
	own    []uint32 // the function's own pairs

	firstConstant  uint64 // the number of its value
	localConstants constantTable
	localNodes     nodeTable
	earlierNodes   int // how many local items the reader has seen before these

	locations []location // by step, if they were asked for

	start ir.Pos // of the block
	size  int    // in bytes
}

// A step is the record of an instruction.
type step struct {
	code     uint32
	end      uint32 // of its numbers
	next     uint32 // the number of the value after its own, once it is built
	attached uint32 // where its list is in pairs, plus one
}

// A location is the record that follows an instruction with a place in the source.
type location struct {
	line, col uint32
	scope     uint64 // an ID plus one
}

func (r *reader) forgetBody() {
	r.earlierNodes += len(r.localNodes.items)
	r.steps, r.ops, r.labels, r.pairs, r.own, r.locations = r.steps[:0], r.ops[:0], r.labels[:0], r.pairs[:0], nil, r.locations[:0]
	r.localConstants = constantTable{r.localConstants.records[:0], r.localConstants.ops[:0]}
	r.localNodes = nodeTable{r.localNodes.items[:0], r.localNodes.blocks[:0]}
	r.blocks, r.depth, r.stack = 0, 0, r.stack[:0]
}

// enterBody returns a cursor in a function's block.
func (r *reader) enterBody(number int) bitstream.Cursor {
	c, at := r.block, uint64(r.globals[number].body)*wordBits
	r.start, c.Fail = r.Base+ir.Pos(at/8), r.fail
	r.b.Pos = r.start
	c.Seek(at)
	if c.Next(&r.record) != bitstream.Block || c.InnerID() != blockFunction || c.At()/wordBits > r.bodyLimit(number) {
		r.malformed("a function's body is missing or out of place")
	}
	r.size = int(c.At()-at) / 8
	return c.Enter()
}

// bodyLimit returns the word where the next function begins, or else the end of the module.
func (m *module) bodyLimit(number int) uint64 {
	if next := m.bodyAt(m.globals[number].body) + 1; next < len(m.defined) {
		return uint64(m.globals[m.defined[next]].body)
	}
	return m.block.At() / wordBits
}

// weigh returns a function's Weight.
func (r *reader) weigh(number int, exactly bool) int {
	const bytesPerInstruction = 8
	c, count := r.enterBody(number), 0
	if !exactly {
		return r.size / bytesPerInstruction
	}
	for next := c.Skim(&r.record); next != bitstream.End; next = c.Skim(&r.record) {
		if next == bitstream.Data && isInstruction(r.record.Code) {
			if count++; count == unit.ExactWeight {
				return count + int(c.Left())/8/bytesPerInstruction
			}
		}
	}
	return count
}

// skim reads only a function's own metadata.
func (r *reader) skim(number int) {
	r.forgetBody()
	c := r.enterBody(number)
	for next := c.Skim(&r.record); next != bitstream.End; next = c.Skim(&r.record) {
		if next == bitstream.Data {
			continue
		}
		switch inner := c.Enter(); inner.ID {
		case blockMetadata:
			r.bodyBlock(&inner)
		case blockAttachments: // where the function's own come first
			if inner.NextRecord(&r.record) && len(r.record.Ops)%2 == 0 {
				r.attachments(r.record.Ops)
			}
		}
	}
}

// reserve sizes the storage for the longest body when it is first needed, since growing copies.
func (r *reader) reserve() {
	const bytesPerStep, bytesPerNumber = 5, 1
	if size := max(r.longest, r.size); r.steps == nil {
		r.steps, r.ops = make([]step, 0, size/bytesPerStep), make([]uint32, 0, size/bytesPerNumber)
	}
}

// decode unpacks a function's block.
func (r *reader) decode(number int, withLocations bool) {
	r.forgetBody()
	c := r.enterBody(number)
	r.firstConstant = uint64(len(r.globals) + len(r.constants.records) + len(r.typ(uint64(r.globals[number].typ)).Fields))
	r.reserve()
	var latest location
	for next := c.Next(&r.record); next != bitstream.End; next = c.Next(&r.record) {
		switch code, ops := r.record.Code, r.record.Ops; {
		case next == bitstream.Block:
			inner := c.Enter()
			r.bodyBlock(&inner)
		case isInstruction(code):
			r.checkNumbers(len(r.ops) + len(ops))
			for _, x := range ops {
				r.ops = append(r.ops, uint32(x))
			}
			r.steps = append(r.steps, step{code: uint32(min(code, 1<<31)), end: uint32(len(r.ops))})
		case code == declareBlocks:
			r.blocks = int(uint32(optional(ops, 0)))
		case code == debugLabel && len(r.steps) > 0: // it follows the instruction that it stands before
			r.labels = append(r.labels, int32(len(r.steps)-1))
		case withLocations && len(r.steps) > 0 && (code == debugLocation || code == debugLocationAgain):
			if code == debugLocation {
				latest = location{uint32(r.need(ops, 3)[0]), uint32(ops[1]), ops[2]}
			}
			r.locations = scratch.Extended(r.locations, len(r.steps))
			r.locations[len(r.steps)-1] = latest
		}
	}
}

func (r *reader) bodyBlock(c *bitstream.Cursor) {
	switch c.ID {
	case blockConstants:
		if len(r.steps) > 0 {
			r.malformed("constants come after an instruction")
		}
		r.readConstants(c, &r.localConstants)
	case blockMetadata:
		r.indexNodes(c, &r.localNodes, func([]uint64) {})
	case blockAttachments:
		for c.NextRecord(&r.record) {
			r.attachments(r.record.Ops)
		}
	}
}

// attachments reads pairs of a kind and a node. They are an instruction's if its number comes first.
func (r *reader) attachments(ops []uint64) {
	isOwn := len(ops)%2 == 0
	if !isOwn {
		entry(r, r.steps, ops[0], "instruction").attached = uint32(len(r.pairs) + 1)
		ops = ops[1:]
	}
	r.pairs = append(r.pairs, uint32(len(ops)))
	for _, x := range ops {
		r.pairs = append(r.pairs, uint32(x))
	}
	if isOwn {
		r.own = r.pairs[len(r.pairs)-len(ops):]
	}
}

// position returns that of a step. The block's own stands for the function.
func (b *body) position(step int) ir.Pos { return b.start + ir.Pos(min(1+step, b.size-1)) }
