package r600

import (
	"errors"
	"fmt"
	"sync"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// A program is a kernel or a shader.
type program struct {
	object.R600Function
	file   string
	source *object.File
	chip   *isa.Chip
	data   *emu.Region

	once     sync.Once
	err      error
	steps    []step
	literals map[uint32]*vector
	elements int // of a thread's scratch
	queued   int // the most LDS results that a clause has
}

// A step is a control-flow instruction.
type step struct {
	isa.Step
	bundles []bundle
	locks   [4]lock
}

type lock struct {
	isa.Lock
	index isa.IndexMode
}

// sourceOf returns the place in the source of an offset in the function.
func (p *program) sourceOf(offset int) (file string, line, col int) {
	return p.source.SourceOf(p.Offset + uint64(offset))
}

// strict reports whether the code is Heddle's, which does not take llc's liberties.
func (p *program) strict() bool { return p.Kernel != nil }

// prepare decodes and checks the program, the first time that it is called.
func (p *program) prepare() error {
	p.once.Do(func() {
		if err := p.decode(); err != nil {
			p.err = diag.Errorf(p.file, 0, 0, "%s: %v", p.Name, err)
		}
	})
	return p.err
}

func (p *program) decode() error {
	mostGPRs := isa.NumGPRs
	if p.strict() {
		mostGPRs = isa.MaxGPRs
		p.elements = arith.RoundUp(int(p.Kernel.PrivateSegmentSize), isa.ScratchElement) / isa.ScratchElement
	}
	switch {
	case p.GPRs > mostGPRs:
		return fmt.Errorf("it declares %d registers, and the limit is %d", p.GPRs, mostGPRs)
	case p.elements > isa.MaxScratchBytes/isa.ScratchElement:
		return fmt.Errorf("it declares %d bytes of scratch, and the limit is %d", p.Kernel.PrivateSegmentSize, isa.MaxScratchBytes)
	}
	decoded, err := p.chip.Decode(p.Code)
	if err != nil {
		return err
	}
	p.steps = make([]step, len(decoded))
	for i := range decoded {
		p.steps[i].Step = decoded[i]
	}
	for i := range p.steps {
		if err := p.decodeStep(i); err != nil {
			return fmt.Errorf("%d: %s: %w", i, p.steps[i].CF, err)
		}
	}
	return nil
}

func (p *program) decodeStep(i int) error {
	s := &p.steps[i]
	if s.EndOfProgram && p.chip.Has(isa.VLIW4) {
		if p.strict() {
			return errors.New("the chip has no END_OF_PROGRAM bit")
		}
		s.EndOfProgram = false // llc sets it in exports, and CF_END follows
	}
	switch s.Op.Format() {
	case isa.FormatALUClause:
		s.locks[0].Lock, s.locks[1].Lock = s.Locks[0], s.Locks[1]
		if i > 0 && p.steps[i-1].Op == isa.ClauseExtension {
			s.extend(&p.steps[i-1].CF)
		}
		return p.decodeClause(s)
	case isa.FormatFetchClause:
		return p.checkFetches(s)
	case isa.FormatControl:
		return p.checkControl(i)
	case isa.FormatExtension:
		return nil
	}
	return p.checkWrite(&s.CF)
}

func (s *step) extend(extension *isa.CF) {
	s.locks[2].Lock, s.locks[3].Lock = extension.Locks[0], extension.Locks[1]
	for i, mode := range extension.LockIndex {
		s.locks[i].index = mode
	}
}

// isAt reports whether the step at an address has an operation.
func (p *program) isAt(address int, op isa.Op) bool {
	return 0 <= address && address < len(p.steps) && p.steps[address].Op == op
}

func (p *program) checkControl(i int) error {
	s := &p.steps[i]
	switch target := int(s.Address); {
	case s.Condition != 0:
		return errors.New("conditions on boolean constants are not supported")
	case s.Op == isa.WaitAck && target != 0:
		return errors.New("only a wait for all writes is supported")
	case s.Op.Is(isa.Branch) && target >= len(p.steps):
		return errors.New("its target is not a control-flow instruction")
	case s.Op == isa.LoopStart && (!p.isAt(target-1, isa.LoopEnd) || int(p.steps[target-1].Address) != i+1):
		return errors.New("its target does not follow the end of its loop")
	case s.Op == isa.LoopEnd && !p.isAt(target-1, isa.LoopStart):
		return errors.New("its target does not follow the start of a loop")
	case (s.Op == isa.LoopBreak || s.Op == isa.LoopContinue) && !p.isAt(target, isa.LoopEnd):
		return errors.New("its target is not the end of a loop")
	}
	return nil
}

func (p *program) checkGPRs(numbers ...int) error {
	for _, number := range numbers {
		if number >= p.GPRs {
			return fmt.Errorf("register R%d is beyond the %d registers that are declared", number, p.GPRs)
		}
	}
	return nil
}

var errLoopIndex = errors.New("indexing by the loop counter is not supported")

func (p *program) checkWrite(cf *isa.CF) error {
	isExport := cf.Op.Format() == isa.FormatExporting
	switch {
	case cf.Rel:
		return errLoopIndex
	case isExport && (p.Stage == object.StageKernel || (cf.Type == isa.ExportPixel) != (p.Stage == object.StagePixel)):
		return fmt.Errorf("a %s has no such export", p.Stage)
	case cf.Op == isa.WriteScratch:
		if err := checkArray(cf.Array, cf.Type&isa.WriteIndexed != 0); err != nil {
			return err
		}
	case !isExport && (cf.Type&isa.WriteIndexed == 0 || cf.Array.Burst != 0):
		return errors.New("only an indexed write of one register to a RAT is supported")
	}
	return p.checkGPRs(int(cf.GPR)+int(cf.Array.Burst), int(cf.IndexGPR))
}

func checkArray(array isa.Array, indexed bool) error {
	switch {
	case array.ElementSize != isa.ScratchElement/wordSize-1:
		return errors.New("only scratch elements of four channels are supported")
	case indexed && array.Base != 0:
		return errors.New("an indexed access to scratch cannot count on its base")
	}
	return nil
}

func (p *program) checkFetches(s *step) error {
	switch {
	case len(s.Fetches) > isa.MaxClauseFetches:
		return fmt.Errorf("the clause is too long: the limit is %d fetches", isa.MaxClauseFetches)
	case s.Address%2 != 0:
		return errors.New("a fetch clause must be aligned to 16 bytes")
	}
	var written [isa.NumGPRs]bool
	for i := range s.Fetches {
		f := &s.Fetches[i]
		err := p.checkFetch(f)
		if written[f.Src] && (f.Op != isa.ReadScratch || f.Indexed) {
			err = fmt.Errorf("it reads R%d, which an earlier fetch of the clause writes", f.Src)
		} else if s.Op == isa.VertexClause && f.Op.Format() == isa.FormatTexture {
			err = errors.New("a vertex clause cannot hold it")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", f, err)
		}
		written[f.Dst] = written[f.Dst] || !f.Op.Is(isa.NoResult)
	}
	return nil
}

func (p *program) checkFetch(f *isa.Fetch) error {
	switch {
	case f.DstRel || f.SrcRel:
		return errLoopIndex
	case f.Op.Is(isa.Differentiates) && p.Stage != object.StagePixel:
		return fmt.Errorf("it needs gradients, which a %s does not have", p.Stage)
	case f.Op == isa.VertexFetch && (f.FormatFromSet || f.Data.Shape().Bytes == 0 || f.EndianSwap != 0):
		return errors.New("its format is not supported")
	case f.Op == isa.ReadScratch:
		if err := checkArray(f.Array, f.Indexed); err != nil {
			return err
		}
	}
	return p.checkGPRs(int(f.Dst)+int(f.Array.Burst), int(f.Src))
}
