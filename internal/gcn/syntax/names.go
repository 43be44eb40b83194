package syntax

import (
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// A name stands for a number on a range of instruction sets. One that ends in # stands for count
// numbers, and takes an index in its place. Of several for one number, the first is written.
type name struct {
	text         string
	value, count int32
	first, last  chip.Set
}

const (
	si     = chip.GFX600
	vega   = chip.GFX900
	cdna3  = chip.GFX942
	cdna4  = chip.GFX950
	rdna2  = chip.GFX1030
	rdna3  = chip.GFX1100
	rdna35 = chip.GFX1150
	rdna4  = chip.GFX1200
)

type names []name

var hardwareRegisters = names{
	{"HW_REG_WAVE_MODE", 1, 1, rdna4, rdna4},
	{"HW_REG_WAVE_STATUS", 2, 1, rdna4, rdna4},
	{"HW_REG_WAVE_STATE_PRIV", 4, 1, rdna4, rdna4},
	{"HW_REG_WAVE_GPR_ALLOC", 5, 1, rdna4, rdna4},
	{"HW_REG_WAVE_LDS_ALLOC", 6, 1, rdna4, rdna4},
	{"HW_REG_WAVE_EXCP_FLAG_PRIV", 17, 1, rdna4, rdna4},
	{"HW_REG_WAVE_EXCP_FLAG_USER", 18, 1, rdna4, rdna4},
	{"HW_REG_WAVE_TRAP_CTRL", 19, 1, rdna4, rdna4},
	{"HW_REG_WAVE_SCRATCH_BASE_LO", 20, 1, rdna4, rdna4},
	{"HW_REG_WAVE_SCRATCH_BASE_HI", 21, 1, rdna4, rdna4},
	{"HW_REG_WAVE_HW_ID1", 23, 1, rdna4, rdna4},
	{"HW_REG_WAVE_HW_ID2", 24, 1, rdna4, rdna4},
	{"HW_REG_WAVE_SCHED_MODE", 26, 1, rdna4, rdna4},
	{"HW_REG_SHADER_CYCLES_LO", 29, 1, rdna4, rdna4},
	{"HW_REG_SHADER_CYCLES_HI", 30, 1, rdna4, rdna4},
	{"HW_REG_WAVE_DVGPR_ALLOC_LO", 31, 1, rdna4, rdna4},
	{"HW_REG_WAVE_DVGPR_ALLOC_HI", 32, 1, rdna4, rdna4},
	{"HW_REG_MODE", 1, 1, si, rdna4},
	{"HW_REG_STATUS", 2, 1, si, rdna4},
	{"HW_REG_TRAPSTS", 3, 1, si, rdna35},
	{"HW_REG_HW_ID", 4, 1, si, cdna4},
	{"HW_REG_GPR_ALLOC", 5, 1, si, rdna4},
	{"HW_REG_LDS_ALLOC", 6, 1, si, rdna4},
	{"HW_REG_IB_STS", 7, 1, si, rdna4},
	{"HW_REG_SH_MEM_BASES", 15, 1, vega, rdna35},
	{"HW_REG_TBA_LO", 16, 1, vega, rdna2},
	{"HW_REG_TBA_HI", 17, 1, vega, rdna2},
	{"HW_REG_TMA_LO", 18, 1, vega, rdna2},
	{"HW_REG_TMA_HI", 19, 1, vega, rdna2},
	{"HW_REG_XCC_ID", 20, 1, cdna3, cdna4},
	{"HW_REG_SQ_PERF_SNAPSHOT_DATA", 21, 1, cdna3, cdna4},
	{"HW_REG_SQ_PERF_SNAPSHOT_DATA1", 22, 1, cdna3, cdna4},
	{"HW_REG_SQ_PERF_SNAPSHOT_PC_LO", 23, 1, cdna3, cdna4},
	{"HW_REG_SQ_PERF_SNAPSHOT_PC_HI", 24, 1, cdna3, cdna4},
	{"HW_REG_FLAT_SCR_LO", 20, 1, rdna2, rdna35},
	{"HW_REG_FLAT_SCR_HI", 21, 1, rdna2, rdna35},
	{"HW_REG_HW_ID1", 23, 1, rdna2, rdna4},
	{"HW_REG_HW_ID2", 24, 1, rdna2, rdna4},
	{"HW_REG_POPS_PACKER", 25, 1, rdna2, rdna2},
	{"HW_REG_SHADER_CYCLES", 29, 1, rdna2, rdna35},
	{"HW_REG_PERF_SNAPSHOT_DATA", 27, 1, rdna3, rdna35},
	{"HW_REG_PERF_SNAPSHOT_PC_LO", 18, 1, rdna3, rdna35},
	{"HW_REG_PERF_SNAPSHOT_PC_HI", 19, 1, rdna3, rdna35},
	{"HW_REG_PERF_SNAPSHOT_DATA", 10, 1, rdna4, rdna4},
	{"HW_REG_PERF_SNAPSHOT_PC_LO", 11, 1, rdna4, rdna4},
	{"HW_REG_PERF_SNAPSHOT_PC_HI", 12, 1, rdna4, rdna4},
	{"HW_REG_PERF_SNAPSHOT_DATA1", 15, 1, rdna4, rdna4},
	{"HW_REG_PERF_SNAPSHOT_DATA2", 16, 1, rdna4, rdna4},
}

// messages are those that take no operation.
var messages = names{
	{"MSG_INTERRUPT", 1, 1, si, rdna4},
	{"MSG_HS_TESSFACTOR", 2, 1, rdna3, rdna4},
	{"MSG_DEALLOC_VGPRS", 3, 1, rdna3, rdna4},
	{"MSG_SAVEWAVE", 4, 1, vega, rdna2},
	{"MSG_STALL_WAVE_GEN", 5, 1, vega, rdna35},
	{"MSG_HALT_WAVES", 6, 1, vega, rdna35},
	{"MSG_ORDERED_PS_DONE", 7, 1, vega, rdna2},
	{"MSG_EARLY_PRIM_DEALLOC", 8, 1, vega, rdna2},
	{"MSG_GS_ALLOC_REQ", 9, 1, vega, rdna4},
	{"MSG_GET_DOORBELL", 10, 1, vega, rdna2},
	{"MSG_GET_DDID", 11, 1, rdna2, rdna2},
	{"MSG_RTN_GET_DOORBELL", 128, 1, rdna3, rdna4},
	{"MSG_RTN_GET_DDID", 129, 1, rdna3, rdna4},
	{"MSG_RTN_GET_TMA", 130, 1, rdna3, rdna4},
	{"MSG_RTN_GET_REALTIME", 131, 1, rdna3, rdna4},
	{"MSG_RTN_SAVE_WAVE", 132, 1, rdna3, rdna4},
	{"MSG_RTN_GET_TBA", 133, 1, rdna3, rdna4},
	{"MSG_RTN_GET_TBA_TO_PC", 134, 1, rdna3, rdna4},
	{"MSG_RTN_GET_SE_AID_ID", 135, 1, rdna4, rdna4},
}

var messagesWithOperations = names{
	{"MSG_GS", 2, 1, si, rdna2},
	{"MSG_GS_DONE", 3, 1, si, rdna2},
	{"MSG_SYSMSG", 15, 1, si, rdna2},
}

var messageOperations = names{
	{"GS_OP_NOP", 0, 1, si, rdna2},
	{"GS_OP_CUT", 1, 1, si, rdna2},
	{"GS_OP_EMIT", 2, 1, si, rdna2},
	{"GS_OP_EMIT_CUT", 3, 1, si, rdna2},
	{"SYSMSG_OP_ECC_ERR_INTERRUPT", 1, 1, si, rdna2},
	{"SYSMSG_OP_REG_RD", 2, 1, si, rdna2},
	{"SYSMSG_OP_HOST_TRAP_ACK", 3, 1, si, si},
	{"SYSMSG_OP_TTRACE_PC", 4, 1, si, rdna2},
}

var exportTargets = names{
	{"mrt#", 0, 8, si, rdna4},
	{"mrtz", 8, 1, si, rdna4},
	{"null", 9, 1, si, rdna2},
	{"pos#", 12, 4, si, cdna4},
	{"pos#", 12, 5, rdna2, rdna4},
	{"prim", 20, 1, rdna2, rdna4},
	{"dual_src_blend#", 21, 2, rdna3, rdna4},
	{"param#", 32, 32, si, rdna2},
}

var versions = names{
	{"UC_VERSION_GFX7", 0, 1, rdna2, rdna4},
	{"UC_VERSION_GFX10", 4, 1, rdna2, rdna4},
	{"UC_VERSION_GFX11", 6, 1, rdna2, rdna4},
	{"UC_VERSION_GFX12", 9, 1, rdna2, rdna4},
	{"UC_VERSION_W64_BIT", 1 << 13, 1, rdna2, rdna4},
	{"UC_VERSION_W32_BIT", 1 << 14, 1, rdna2, rdna4},
	{"UC_VERSION_MDP_BIT", 1 << 15, 1, rdna2, rdna4},
}

// text returns the name of a number, or nothing.
func (ns names) text(set chip.Set, value int32) string {
	for _, n := range ns {
		if n.first <= set && set <= n.last && n.value <= value && value < n.value+n.count {
			return strings.Replace(n.text, "#", strconv.Itoa(int(value-n.value)), 1)
		}
	}
	return ""
}

// accept reads one of the names, if one comes next.
func (p *Parser) accept(ns names) (value int32, ok bool) {
	word := p.PeekWord()
	for _, n := range ns {
		if n.first > p.Target.Set || p.Target.Set > n.last {
			continue
		}
		stem, indexed := strings.CutSuffix(n.text, "#")
		if len(word) < len(stem) || string(word[:len(stem)]) != stem {
			continue
		}
		index, err := strconv.ParseUint(choose(indexed, "", "0")+string(word[len(stem):]), 10, 8)
		if err == nil && int32(index) < n.count && (indexed || len(word) == len(stem)) {
			p.Word()
			return n.value + int32(index), true
		}
	}
	return 0, false
}

// nameOrNumber reads one of the names, or a number up to high.
func (p *Parser) nameOrNumber(high int64, choices ...names) int32 {
	for _, ns := range choices {
		if value, ok := p.accept(ns); ok {
			return value
		}
	}
	at, word := p.Mark(), p.PeekWord()
	value := p.Expression()
	if value.Pending && len(word) > 0 {
		p.Errorf(at, "%s has no %s", p.Target.Name, word)
	}
	return int32(p.Within(value, at, 0, high))
}
