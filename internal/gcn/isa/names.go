package isa

import "strings"

var modNames = [NumMods]string{
	Clamp: "clamp", BoundCtrl: "bound_ctrl", FetchInactive: "fi", HighAttribute: "high", WaitVSrc: "wait_vm_vsrc",
	GLC: "glc", SLC: "slc", DLC: "dlc", SC1: "scc", OffEn: "offen", IdxEn: "idxen", Addr64: "addr64",
	LDS: "lds", TFE: "tfe", GDS: "gds", Unorm: "unorm", DA: "da", R128: "r128", A16: "a16", LWE: "lwe", D16: "d16",
	Done: "done", Compressed: "compr", ValidMask: "vm", RowEn: "row_en",
	OMod: "omod", DstSel: "dst_sel", DstUnused: "dst_unused", Src0Sel: "src0_sel", Src1Sel: "src1_sel",
	RowMask: "row_mask", BankMask: "bank_mask", CBSZ: "cbsz", ABID: "abid", BLGP: "blgp", Wait: "wait_exp",
	Select: "byte_sel", TH: "th", Scope: "scope", DMask: "dmask", Dim: "dim",
}

// String returns the modifier's usual name in assembly.
func (m Mod) String() string { return modNames[m] }

var formatNames = [numFormats]string{
	SOP1: "SOP1", SOP2: "SOP2", SOPK: "SOPK", SOPC: "SOPC", SOPP: "SOPP", SMEM: "SMEM",
	VOP1: "VOP1", VOP2: "VOP2", VOPC: "VOPC", VOP3: "VOP3", VOP3P: "VOP3P", MAI: "MAI",
	VINTRP: "VINTRP", VINTERP: "VINTERP", LDSDIR: "LDSDIR", DS: "DS", MUBUF: "MUBUF", MTBUF: "MTBUF", MIMG: "MIMG",
	Flat: "FLAT", Global: "GLOBAL", Scratch: "SCRATCH", EXP: "EXP",
}

func (f Format) String() string { return formatNames[f] }

var formNames = [NumForms]string{"native", "VOP3", "SDWA", "DPP", "DPP8", "VOP3-DPP", "VOP3-DPP8", "VOPD", "scaled"}

func (f Form) String() string { return formNames[f] }

var latencyNames = [...]string{
	LatencyScalar: "scalar", LatencyBranch: "branch", LatencyVector: "vector", LatencyQuarter: "quarter-rate",
	LatencyTranscendental: "transcendental", LatencyDouble: "double", LatencyDoubleTranscendental: "double-transcendental",
	LatencyMatrix: "matrix", LatencyScalarMemory: "scalar-memory", LatencyLDS: "lds", LatencyVectorMemory: "vector-memory",
	LatencyExport: "export",
}

func (l Latency) String() string { return latencyNames[l] }

// String lists the flags that say what an instruction does.
func (f Flag) String() string {
	return bitNames(f, "commutable compare move-immediate side-effects load store atomic branch call terminator "+
		"reads-dst writes-src0 cross-lane indexed early-clobber packed mixed signaling")
}

func (s State) String() string { return bitNames(s, "EXEC VCC SCC M0 MODE") }

func (c Counter) String() string { return bitNames(c, "load store sample bvh export ds km") }

// bitNames picks from a list of names, lowest bit first, those of the bits that are set.
func bitNames[Set ~uint8 | ~uint64](set Set, names string) string {
	var picked []string
	for i, name := range strings.Fields(names) {
		if set>>i&1 != 0 {
			picked = append(picked, name)
		}
	}
	return strings.Join(picked, " ")
}
