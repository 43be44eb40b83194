package chip

import "github.com/heddle-gpu/heddle/internal/arith"

// MaxThreads is how many threads a block can have, on any chip.
const MaxThreads = 1024

// The waves of a block are spread over this many SIMDs: those of a compute unit, or on RDNA of a pair.
const simds = 4

// accumulatorAlign divides the number of VGPRs that come before the AGPRs in a unified file.
const accumulatorAlign = 4

// Occupancy returns how many waves of a kernel a SIMD can hold, and what keeps it from holding more:
// "VGPRs", "SGPRs", "LDS" or "hardware". The SGPRs include VCC and the like.
func Occupancy(t Target, vgprs, agprs, sgprs, lds, threads int) (waves int, limitedBy string) {
	waves, limitedBy = t.WavesPerSIMD, "hardware"
	limit := func(most int, by string) {
		if most < waves {
			waves, limitedBy = most, by
		}
	}
	file, granule := vectorFile(t)
	limit(file/arith.RoundUp(max(VectorRegisters(t, vgprs, agprs), 1), granule), "VGPRs")
	if file := scalarFile(t); file != 0 {
		limit(file/max(sgprs, 1), "SGPRs")
	}
	if lds > 0 {
		limit(WavesOfBlock(t, sharedLDS(t)/lds*arith.RoundUp(max(threads, 1), int(t.Wave))), "LDS")
	}
	return waves, limitedBy
}

// VectorRegisters returns how much of a register file some VGPRs and AGPRs take.
func VectorRegisters(t Target, vgprs, agprs int) int {
	if t.Has(UnifiedRegisters) && agprs > 0 {
		return arith.RoundUp(vgprs, accumulatorAlign) + agprs
	}
	return max(vgprs, agprs)
}

// VectorBudget returns the most vector registers that each of so many waves on a SIMD can have. In a
// unified file, those beyond what an instruction can name are AGPRs.
func VectorBudget(t Target, waves int) int {
	file, granule := vectorFile(t)
	return file / waves / granule * granule
}

// ScalarBudget returns the most SGPRs that each of so many waves on a SIMD can have.
func ScalarBudget(t Target, waves int) int {
	if file := scalarFile(t); file != 0 {
		return min(file/waves, t.SGPRs)
	}
	return t.SGPRs
}

// WavesOfBlock returns how many waves a SIMD must hold for a block of so many threads to run.
func WavesOfBlock(t Target, threads int) int {
	return arith.CeilDiv(threads, simds*int(t.Wave))
}

func vectorFile(t Target) (registers, granule int) {
	if t.Has(Wave32) && t.Wave == 64 {
		return t.VGPRFile / 2, t.VGPRGranule / 2
	}
	return t.VGPRFile, t.VGPRGranule
}

// scalarFile returns how many SGPRs the waves of a SIMD share, or zero if each has its own.
func scalarFile(t Target) int {
	const southernIslands, vega = 512, 800
	switch t.Generation {
	case GFX6:
		return southernIslands
	case GFX9:
		return vega
	default:
		return 0
	}
}

// sharedLDS returns how many bytes the blocks on one group of SIMDs share.
func sharedLDS(t Target) int {
	if t.Generation == GFX9 {
		return t.LDS
	}
	return 2 * t.LDS
}
