package emit

// This file adds RDNA's two hints to the chip's choice among waves. Neither changes what code does.
//
// s_clause keeps other waves from coming between loads, so that those from neighbouring addresses
// find the same lines in the cache. s_delay_alu announces that an instruction needs a recent result:
// from RDNA 3 on, a wave that runs into one unannounced stalls inside the vector unit, where it holds
// up the others too.

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/hazard"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

func (e *Emitter) formClauses() {
	const longest = 32
	if !isa.SClause.On(e.t.Set) {
		return
	}
	for i := range e.blocks {
		for rest := e.blocks[i].insts; len(rest) > 0; {
			if !isClauseLoad(e.inst(rest[0])) {
				e.keep(rest[0])
				rest = rest[1:]
				continue
			}
			n := 1
			for n < min(len(rest), longest) && e.areNeighbours(e.inst(rest[n-1]), e.inst(rest[n])) {
				e.inst(rest[n]).Glued = true
				n++
			}
			if n > 1 {
				e.add(withImm(isa.SClause, int32(n-1)))
				e.inst(rest[0]).Glued = true
			}
			e.out, rest = append(e.out, rest[:n]...), rest[n:]
		}
		e.blocks[i].insts = e.take()
	}
}

func isClauseLoad(in *mir.Inst) bool {
	row := in.Op.Row()
	return row.Flags&(isa.Load|isa.Store|isa.Atomic) == isa.Load && row.Latency != isa.LatencyLDS && in.Kind == mir.Machine
}

// areNeighbours reports whether the instruction after a load is another through the same pointer.
func (e *Emitter) areNeighbours(a, b *mir.Inst) bool {
	if !isClauseLoad(b) || a.Op.Format(e.t.Set) != b.Op.Format(e.t.Set) || a.Args[isa.Base] != b.Args[isa.Base] {
		return false
	}
	return a.Args[isa.Base].Present() || a.Args[isa.Addr] == b.Args[isa.Addr]
}

// A pipeline is a unit whose instructions s_delay_alu counts.
type pipeline uint8

const (
	vectorPipeline pipeline = iota
	transcendentalPipeline
	scalarPipeline
	numPipelines
)

// pipelines gives the code for a dependence on each one's last instruction, and how many codes there are.
var pipelines = [numPipelines]struct{ code, reach uint32 }{
	vectorPipeline: {1, 4}, transcendentalPipeline: {5, 3}, scalarPipeline: {9, 1},
}

// latencies gives the pipeline of each class of arithmetic, and the cycles until its result.
var latencies = [isa.LatencyMatrix]struct {
	pipeline pipeline
	cycles   uint32
}{
	isa.LatencyScalar:               {scalarPipeline, 2},
	isa.LatencyBranch:               {scalarPipeline, 0},
	isa.LatencyVector:               {vectorPipeline, 5},
	isa.LatencyQuarter:              {vectorPipeline, 8},
	isa.LatencyTranscendental:       {transcendentalPipeline, 10},
	isa.LatencyDouble:               {vectorPipeline, 22},
	isa.LatencyDoubleTranscendental: {transcendentalPipeline, 40},
}

// A result says when a register's value will be ready.
type result struct {
	cycle    uint32
	number   uint32 // of its instruction, among those of its pipeline
	pipeline pipeline
}

// A delayPass follows the code as it is laid out, which is close enough for a hint.
type delayPass struct {
	now     uint32
	issued  [numPipelines]uint32
	results [isa.A0]result
}

// The fields of s_delay_alu that can announce a second dependence, a few instructions on.
const (
	delaySkipShift   = 4
	delaySecondShift = 7
	longestDelaySkip = 5
)

func (e *Emitter) insertDelays() {
	if e.t.Generation < chip.GFX11 {
		return
	}
	d := &e.delays
	*d = delayPass{}
	for i := range e.blocks {
		halfUsed := nowhere // the place in e.out of a delay with room for a second dependence
		for _, id := range e.blocks[i].insts {
			code := d.issue(e.inst(id))
			switch skip := len(e.out) - halfUsed - 1; {
			case code == 0:
			case halfUsed != nowhere && skip <= longestDelaySkip:
				e.inst(e.out[halfUsed]).Imm |= int32(skip<<delaySkipShift) | code<<delaySecondShift
				halfUsed = nowhere
			default:
				halfUsed = len(e.out)
				e.add(withImm(isa.SDelayAlu, code))
			}
			e.keep(id)
		}
		e.blocks[i].insts = e.take()
	}
}

// issue takes in an instruction, and returns the code of the dependence that would stall it, or zero.
func (d *delayPass) issue(in *mir.Inst) (code int32) {
	row := in.Op.Row()
	switch {
	case drainsVectorUnit(&in.Inst):
		d.now += latencies[isa.LatencyDoubleTranscendental].cycles
		return 0
	case row.Latency >= isa.LatencyMatrix || isSealed(in):
		d.now++
		return 0
	}
	latency := latencies[row.Latency]
	if latency.pipeline != scalarPipeline {
		code = d.awaitSources(&in.Inst)
	}
	d.issued[latency.pipeline]++
	for _, dst := range in.Args[:isa.Src0] {
		for reg := dst.Reg; reg < dst.Reg+isa.Reg(dst.Size) && reg != isa.Null; reg++ {
			d.results[reg] = result{d.now + latency.cycles, d.issued[latency.pipeline], latency.pipeline}
		}
	}
	d.now++
	return code
}

func drainsVectorUnit(in *isa.Inst) bool {
	latency := in.Op.Row().Latency
	return latency == isa.LatencyLDS || latency == isa.LatencyVectorMemory || in.Op == isa.SWaitcntDepctr && in.Imm&hazard.FieldVAVDst == 0
}

func (d *delayPass) awaitSources(in *isa.Inst) (code int32) {
	first := isa.Src0
	if in.Op.Row().Has(isa.ReadsDst) && in.Op != isa.VWritelaneB32 || in.Second.Row().Has(isa.ReadsDst) {
		first = isa.Dst
	}
	for _, arg := range in.Args[first:] {
		for reg := arg.Reg; reg < arg.Reg+isa.Reg(arg.Size); reg++ {
			r := &d.results[reg]
			if distance := d.issued[r.pipeline] - r.number; r.cycle > d.now && distance < pipelines[r.pipeline].reach {
				d.now, code = r.cycle, int32(pipelines[r.pipeline].code+distance)
			}
		}
	}
	return code
}
