package isel

// Unrolled code often walks a column: p[(i+c)*stride+k] for several constants c. Each address after the first is
// then the one before plus a scalar step, which saves a multiplication. This is straight-line strength reduction.

import "github.com/heddle-gpu/heddle/internal/ir"

// A column is the addresses base + ((row+c)*stride + start)*scale, in which nothing wraps.
type column struct {
	base, row, stride, start ir.Value
	scale                    int64
}

// A visit is the latest access to a column in the current block.
type visit struct {
	column
	c       int64
	address value
}

// recentAccesses is what the current block has accessed, from which other addresses can start.
type recentAccesses struct {
	visits  [4]visit
	oldest  int
	anchors [4]anchor
	line    line
}

// stepped returns what address holds, which is a pointer or its distance from the base. It relies on the promises
// of another address only once that has been accessed.
func (s *Selector) stepped(pointer ir.Value, address value) value {
	col, c, ok := s.columnOf(pointer)
	if !ok {
		return address
	}
	for i := range s.visits {
		last := &s.visits[i]
		if last.column != col {
			continue
		}
		if bytes := (c - last.c) * col.scale; bytes == 0 {
			address = last.address
		} else if stride := s.use(col.stride); bytes == int64(int32(bytes)) {
			step := s.derive(stride, toStep+bytes, func() value { return s.wideProduct(ir.OpMulWideS, stride, word(bytes)) })
			address = s.addPairs(last.address, step)
		}
		last.c, last.address = c, address
		return address
	}
	s.visits[s.oldest], s.oldest = visit{col, c, address}, (s.oldest+1)%len(s.visits)
	return address
}

func (s *Selector) columnOf(pointer ir.Value) (col column, c int64, ok bool) {
	sum := s.def(pointer)
	if sum.Op != ir.OpPtrAdd {
		return col, 0, false
	}
	bytes := s.def(sum.Args[1])
	if bytes.Op != ir.OpMulWideS || s.f.Op(bytes.Args[1]) != ir.OpConst {
		return col, 0, false
	}
	col.base, col.scale = sum.Args[0], ir.I32.Signed(s.f.Insts[bytes.Args[1]].Imm)
	product := s.def(bytes.Args[0])
	if index := product; isExactSum(index) {
		if product, col.start = s.def(index.Args[0]), index.Args[1]; product.Op != ir.OpMul {
			product, col.start = s.def(index.Args[1]), index.Args[0]
		}
	}
	if product.Op != ir.OpMul || !product.Flags.Has(ir.NoSignedWrap) {
		return col, 0, false
	}
	col.row, col.stride = product.Args[0], product.Args[1]
	if s.divergence.IsDivergent(col.stride, s.block) || s.isOffset(col.stride) && !s.divergence.IsDivergent(col.row, s.block) {
		col.row, col.stride = col.stride, col.row
	}
	if s.isOffset(col.row) {
		row := s.def(col.row)
		col.row, c = row.Args[0], ir.I32.Signed(s.f.Insts[row.Args[1]].Imm)
	}
	return col, c, s.f.Op(col.stride) != ir.OpConst && !s.use(col.stride).isVector()
}

// isOffset reports whether v is some value plus a constant.
func (s *Selector) isOffset(v ir.Value) bool {
	in := s.def(v)
	return isExactSum(in) && s.f.Op(in.Args[1]) == ir.OpConst
}

func isExactSum(in *ir.Inst) bool {
	return in.Op == ir.OpAdd && in.Flags.Has(ir.NoSignedWrap) || in.Op == ir.OpOr && in.Flags.Has(ir.Disjoint)
}
