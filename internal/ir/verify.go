package ir

import (
	"errors"
	"fmt"
)

// A Defect is a broken rule of the IR.
type Defect struct {
	Function string
	Block    Block
	Inst     Value // NoValue if the fault is the block's
	Message  string
}

func (d *Defect) Error() string {
	return fmt.Sprintf("invalid IR in %s, block %d: %s", d.Function, d.Block, d.Message)
}

// Verify checks everything that passes rely on in a swept function, and returns a *Defect for the
// first rule that is broken. A function that has never been swept need not have use counts.
func (f *Func) Verify() error {
	c := verifier{f: f, placed: make([]bool, len(f.Insts)), uses: make([]int32, len(f.Insts))}
	// Each step takes for granted what the ones before it have checked.
	steps := []func() error{
		c.entry,
		func() error { return c.eachBlock(c.edges) },
		func() error { return c.eachInst(c.placement) },
		func() error { return c.eachBlock(c.layout) },
		func() error { return c.eachInst(c.operands) },
		func() error { return c.eachInst(c.types) },
		func() error { return c.eachInst(c.useCounts) },
		c.dominance,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return c.defect(err)
		}
	}
	return nil
}

type verifier struct {
	f      *Func
	placed []bool
	uses   []int32
	block  Block // what is being checked
	inst   Value
}

func (c *verifier) defect(err error) *Defect {
	d := &Defect{Block: c.block, Inst: c.inst, Message: err.Error()}
	if c.f.ID != NoSymbol {
		d.Function = c.f.Symbol().Name
	}
	if c.exists(c.inst) && int(c.f.Op(c.inst)) < NumOps {
		d.Message = c.f.Op(c.inst).String() + " " + d.Message
	}
	return d
}

func (c *verifier) exists(v Value) bool { return v > NoValue && int(v) < len(c.f.Insts) }

func (c *verifier) eachBlock(check func(*BlockData) error) error {
	for b := range c.f.Blocks {
		c.block, c.inst = Block(b), NoValue
		if err := check(&c.f.Blocks[b]); err != nil {
			return err
		}
	}
	return nil
}

func (c *verifier) eachInst(check func(Value) error) error {
	return c.eachBlock(func(data *BlockData) error {
		for _, c.inst = range data.Insts {
			if err := check(c.inst); err != nil {
				return err
			}
		}
		return nil
	})
}

// require returns the complaint unless ok.
func require(ok bool, complaint string) error {
	if ok {
		return nil
	}
	return errors.New(complaint)
}

func (c *verifier) entry() error {
	if len(c.f.Blocks) == 0 || len(c.f.Blocks[Entry].Insts) == 0 {
		return errors.New("the entry block is empty")
	}
	return require(len(c.f.Blocks[Entry].Preds) == 0, "the entry block has predecessors")
}

func (c *verifier) edges(data *BlockData) error {
	blocks := c.f.Blocks
	inRange := func(e Edge) bool { return e.Block >= 0 && int(e.Block) < len(blocks) && e.Index >= 0 }
	mirrors := func(opposite []Edge, e Edge, i int) bool {
		return int(e.Index) < len(opposite) && opposite[e.Index] == Edge{c.block, int32(i)}
	}
	for i, e := range data.Succs {
		if !inRange(e) || !mirrors(blocks[e.Block].Preds, e, i) {
			return fmt.Errorf("successor %d does not lead back", i)
		}
	}
	for i, e := range data.Preds {
		if !inRange(e) || !mirrors(blocks[e.Block].Succs, e, i) {
			return fmt.Errorf("predecessor %d does not lead back", i)
		}
	}
	return require(len(data.Insts) > 0 || len(data.Preds)+len(data.Succs) == 0, "an empty block has edges")
}

func (c *verifier) placement(v Value) error {
	if !c.exists(v) || int(c.f.Op(v)) >= NumOps {
		return fmt.Errorf("value %d is no instruction", v)
	}
	switch in := &c.f.Insts[v]; {
	case in.Op <= OpForward || in.Op.Is(Leaf):
		return errors.New("cannot be in a block")
	case c.placed[v]:
		return errors.New("is listed twice")
	case in.Block != c.block:
		return fmt.Errorf("believes that it is in block %d", in.Block)
	case len(c.f.Args(v)) < int(in.Op.Info().Arity):
		return errors.New("has too few operands")
	}
	c.placed[v] = true
	return nil
}

func (c *verifier) layout(data *BlockData) error {
	f := c.f
	for i, v := range data.Insts {
		c.inst = v
		switch op, isLast := f.Op(v), i == len(data.Insts)-1; {
		case op.Is(Terminator) && !isLast:
			return errors.New("is in the middle of its block")
		case isLast && !op.Is(Terminator):
			return errors.New("ends its block, but is no terminator")
		case isLast && len(data.Succs) != f.numSuccs(v):
			return fmt.Errorf("needs %d successors, not %d", f.numSuccs(v), len(data.Succs))
		case op == OpPhi && c.block == Entry:
			return errors.New("is in the entry block")
		case op == OpPhi && i > 0 && f.Op(data.Insts[i-1]) != OpPhi:
			return errors.New("follows an instruction that is no phi")
		case op == OpPhi && len(f.Args(v)) != len(data.Preds):
			return fmt.Errorf("has %d operands for %d predecessors", len(f.Args(v)), len(data.Preds))
		}
	}
	return nil
}

// numSuccs returns how many successors a terminator calls for.
func (f *Func) numSuccs(v Value) int {
	switch f.Op(v) {
	case OpJump:
		return 1
	case OpBranch:
		return 2
	case OpSwitch:
		return len(f.Args(v))
	}
	return 0
}

func (c *verifier) operands(v Value) error {
	for i, arg := range c.f.Args(v) {
		if !c.exists(arg) || !c.placed[arg] && !c.f.Op(arg).Is(Leaf) {
			return fmt.Errorf("has an operand %d that is missing, deleted, replaced or in no block", i)
		}
		if !c.placed[arg] && !c.f.isValidLeaf(arg) {
			return fmt.Errorf("has a malformed %s as operand %d", c.f.Op(arg), i)
		}
		if t := c.f.Type(arg); !t.isScalar() && (t != Tuple || c.f.Op(v) != OpExtract) {
			return fmt.Errorf("cannot take a %s as operand %d", t, i)
		}
		c.uses[arg]++
	}
	return nil
}

func (f *Func) isValidLeaf(v Value) bool {
	in := &f.Insts[v]
	if in.Op == OpParam {
		return in.Imm < uint64(len(f.Params)) && f.Params[in.Imm] == v
	}
	if *f.leaves.find(f.Insts, in.Op, in.Type, in.Imm) != v {
		return false
	}
	switch in.Op {
	case OpConst:
		return in.Imm&^in.Type.Mask() == 0
	case OpSymbol:
		return in.Imm < uint64(len(f.Module.Symbols)) && in.Type.pointsInto(f.Module.Symbols[in.Imm].Type.Space())
	case OpSlot:
		return in.Imm < uint64(len(f.Slots)) && in.Type.pointsInto(Local)
	}
	return true
}

func (c *verifier) useCounts(v Value) error {
	if len(c.f.Uses) == 0 {
		return nil
	}
	isRight := func(v Value) bool { return int(v) < len(c.f.Uses) && c.f.Uses[v] == c.uses[v] }
	for i, arg := range c.f.Args(v) {
		if !isRight(arg) {
			return fmt.Errorf("has a stale use count on operand %d", i)
		}
	}
	return require(isRight(v), "has a stale use count")
}

func (c *verifier) dominance() error {
	f := c.f
	uses := f.Uses
	f.Uses = c.uses // for UndominatedUse to overwrite
	c.inst = f.UndominatedUse()
	f.Uses, c.block = uses, f.Insts[c.inst].Block
	return require(c.inst == NoValue, "can run before one of its operands is defined")
}
