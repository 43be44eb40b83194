package explore

import (
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/emit"
	"github.com/heddle-gpu/heddle/internal/object"
	r600 "github.com/heddle-gpu/heddle/internal/r600/isa"
)

// A fact is a figure about a function's final code.
type fact struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	Most  int    `json:"most"` // if it is not zero, the page draws a meter
	Note  string `json:"note"`
	IsBad bool   `json:"isBad"`
}

// withoutZeros drops what a function does not use, but for the first few facts.
func withoutZeros(always int, facts ...fact) []fact {
	return append(facts[:always:always], slices.DeleteFunc(facts[always:], func(f fact) bool { return f.Value == 0 })...)
}

func amdFacts(t chip.Target, r *emit.Report) []fact {
	occupancy := fact{Name: "waves a SIMD", Value: r.Occupancy, Most: t.WavesPerSIMD}
	if r.Limit == "VGPRs" {
		occupancy.Note = fmt.Sprintf("one more needs %d VGPRs or fewer", chip.VectorBudget(t, r.Occupancy+1))
	} else if r.Limit != "hardware" {
		occupancy.Note = "limited by " + r.Limit
	}
	scratch := fact{Name: "scratch bytes", Value: r.Scratch, IsBad: true}
	if r.DynamicStack {
		scratch.Note = "with recursion"
	}
	return withoutZeros(2,
		fact{Name: "VGPRs", Value: r.VGPRs}, fact{Name: "SGPRs", Value: r.SGPRs}, fact{Name: "AGPRs", Value: r.AGPRs}, occupancy,
		fact{Name: "spilled VGPRs", Value: r.SpilledVGPRs, IsBad: true}, fact{Name: "spilled SGPRs", Value: r.SpilledSGPRs, IsBad: true},
		scratch, fact{Name: "LDS bytes", Value: r.LDS}, fact{Name: "code bytes", Value: r.CodeSize})
}

func r600Facts(f *object.R600Function) []fact {
	return withoutZeros(2,
		fact{Name: "GPRs", Value: f.GPRs},
		fact{Name: "waves a SIMD", Value: r600.GPRsPerSIMD / max(f.GPRs, 1), Note: "that the GPRs allow"},
		fact{Name: "stack entries", Value: f.StackEntries},
		fact{Name: "scratch bytes", Value: int(f.Kernel.PrivateSegmentSize), IsBad: true},
		fact{Name: "LDS bytes", Value: f.LDSBytes}, fact{Name: "code bytes", Value: len(f.Code)})
}

// ptxFacts are estimates from the last listing of IR, since NVIDIA's assembler allocates the registers.
func ptxFacts(l *listing, isKernel bool) []fact {
	const (
		partitions, partitionRegisters = 4, 16 << 10 // of a multiprocessor
		warpSize, granule, mostWarps   = 32, 8, 64
		mostRegisters                  = 255
	)
	if len(l.Curves) == 0 {
		return nil
	}
	peak := slices.Max(l.Curves[0].Live)
	facts := []fact{{Name: "live words", Value: peak, Note: "at the peak", IsBad: peak > mostRegisters}}
	if !isKernel {
		return facts
	}
	registers := arith.RoundUp(min(max(peak, 1), mostRegisters), granule)
	warps := min(partitions*(partitionRegisters/(registers*warpSize)), mostWarps)
	note := fmt.Sprintf("that %d registers allow; ptxas decides", registers)
	return append(facts, fact{Name: "warps an SM", Value: warps, Most: mostWarps, Note: note})
}
