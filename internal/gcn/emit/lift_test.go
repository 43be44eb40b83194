package emit_test

// This file has llc judge finished code. It lifts the code to llc's machine IR, with llvm-mc naming the
// opcodes and ordering the operands, and runs the passes that insert waits and wait states on it.

import (
	"debug/elf"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

// A routine is the decoded code of a function.
type routine struct {
	name     string
	isKernel bool
	insts    []isa.Inst
	targets  map[int]int // of each branch, as indices in insts
}

func decode(t testing.TB, target chip.Target, file *object.File) (routines []routine) {
	t.Helper()
	for _, s := range file.Symbols {
		if s.Type != elf.STT_FUNC || s.Size == 0 {
			continue
		}
		r := routine{name: s.Name, isKernel: file.Symbol(s.Name+object.DescriptorSuffix) != nil, targets: map[int]int{}}
		var offsets []int
		for code, at := s.Section.Data[s.Value:][:s.Size], 0; at < len(code); {
			in, size, err := isa.Decode(target, code[at:])
			if err != nil {
				t.Fatalf("%s+%d: %v", s.Name, at, err)
			}
			r.insts, offsets, at = append(r.insts, in), append(offsets, at), at+size
		}
		for i, in := range r.insts {
			if in.Op.Row().Imm == isa.ImmBranch {
				r.targets[i], _ = slices.BinarySearch(offsets, offsets[i]+4*int(in.Imm+1))
			}
		}
		routines = append(routines, r)
	}
	return routines
}

// missingWaits returns a complaint for each routine to which llc would add a wait, or strengthen one.
func missingWaits(t testing.TB, target chip.Target, routines []routine) (complaints []string) {
	t.Helper()
	var listing []byte
	for _, r := range routines {
		for i := range r.insts {
			listing = append(syntax.Print(target, &r.insts[i], listing), '\n')
		}
	}
	triple, cpu := "amdgcn-amd-amdhsa", "-mcpu="+target.Name
	named := strings.Split(string(testenv.RunOnFile(t, listing, "llvm-mc-22", "-triple="+triple, cpu, "-show-inst")), "<MCInst #")[1:]
	declarations, bodies := "--- |\n", ""
	for i, r := range routines {
		convention := ""
		if r.isKernel {
			convention = "amdgpu_kernel"
		}
		declarations += fmt.Sprintf("  define %s void @f%d() { ret void }\n", convention, i)
		bodies += fmt.Sprintf("...\n---\nname: f%d\nmachineFunctionInfo:\n  isEntryFunction: %v\nbody: |\n", i, r.isKernel)
		bodies += r.lift(target, named)
		named = named[len(r.insts):]
	}
	judged := testenv.RunOnFile(t, []byte(declarations+bodies+"...\n"), "llc-22", "-x=mir", "-mtriple="+triple, cpu, "-o", "-",
		"-run-pass=si-insert-waitcnts,post-RA-hazard-rec")
	before, after := strings.Split(bodies, "\nbody:")[1:], strings.Split(string(judged), "\nbody:")[1:]
	for i, r := range routines {
		if complaint := firstAddition(target, before[i], after[i]); complaint != "" {
			complaints = append(complaints, r.name+": "+complaint)
		}
	}
	return complaints
}

func (r *routine) lift(target chip.Target, named []string) string {
	leaders := map[int]bool{0: true}
	for from, to := range r.targets {
		leaders[from+1], leaders[to] = true, true
	}
	for i, in := range r.insts {
		leaders[i+1] = leaders[i+1] || in.Op.Row().Has(isa.Terminator)
	}
	var text strings.Builder
	for i := range r.insts {
		if leaders[i] {
			fmt.Fprintf(&text, "  bb.%d:\n", i)
		}
		fmt.Fprintf(&text, "    %s\n", liftInst(target, &r.insts[i], named[i], r.targets[i]))
	}
	return text.String()
}

// renamings turn the names of llvm-mc's opcodes into those of llc's, which serve all generations.
var renamings = [][2]string{
	{`^V_\w+[0-9]V_`, "V_"},
	{`_VE_`, "_"},
	{`^((?:[^V]|V_[^D]|V_D[^U]).*)_(vi|gfx9|gfx90a|gfx940|gfx11)$`, "$1"},
	{`^S_LOAD_B32`, "S_LOAD_DWORD"}, {`^S_LOAD_B64`, "S_LOAD_DWORDX2"}, {`^S_LOAD_B128`, "S_LOAD_DWORDX4"},
	{`^S_LOAD_B256`, "S_LOAD_DWORDX8"}, {`^S_LOAD_B512`, "S_LOAD_DWORDX16"},
	{`^V_(ADD|SUB|SUBREV)_NC_`, "V_${1}_"}, {`^V_ADD_CO_CI_|^V_ADDC_CO_`, "V_ADDC_"},
	{`^V_SUB_CO_CI_|^V_SUBB_CO_`, "V_SUBB_"}, {`^V_SUBREV_CO_CI_|^V_SUBBREV_CO_`, "V_SUBBREV_"},
	{`^V_CLZ_I32_U32`, "V_FFBH_U32"}, {`^V_CTZ_I32_B32`, "V_FFBL_B32"}, {`^V_CLS_I32`, "V_FFBH_I32"},
	{`^S_SETPC_B64$`, "S_SETPC_B64_return"},
}

var (
	compiled    = map[string]*regexp.Regexp{}
	mcOperand   = regexp.MustCompile(`<MCOperand (Reg|Imm|Expr):([^>]*)>`)
	chipSuffix  = regexp.MustCompile(`_(vi|gfx9plus|gfxpre11|gfx11plus)$`)
	mirMnemonic = regexp.MustCompile(`(?m)^ {4}(?:.* = )?([A-Z]\w+)(.*)$`)
)

func opcodeOf(target chip.Target, in *isa.Inst, name string) string {
	for _, r := range renamings {
		if compiled[r[0]] == nil {
			compiled[r[0]] = regexp.MustCompile(r[0])
		}
		name = compiled[r[0]].ReplaceAllString(name, r[1])
	}
	switch row, format := in.Op.Row(), in.Op.Format(target.Set); {
	case in.Op == isa.VReadlaneB32 || in.Op == isa.VWritelaneB32:
		return strings.TrimSuffix(name, "_e64")
	case (format == isa.VOP3 || in.Op == isa.VAccvgprReadB32 || in.Op == isa.VAccvgprWriteB32) && !strings.Contains(name, "_e64"):
		return name + "_e64"
	case format == isa.DS && row.Has(isa.Load|isa.Store|isa.Atomic) && !strings.Contains(name, "D16"):
		return name + "_gfx9"
	case row.Has(isa.Compare) && row.Writes&isa.StateEXEC != 0 && target.Has(chip.CmpxOnlyExec):
		return strings.Replace(name, "_e", "_nosdst_e", 1)
	}
	return name
}

func liftInst(target chip.Target, in *isa.Inst, named string, branchTarget int) string {
	row, format := in.Op.Row(), in.Op.Format(target.Set)
	opcode := opcodeOf(target, in, strings.TrimSuffix(strings.Fields(named)[1], ">"))
	if row.Imm == isa.ImmBranch {
		return fmt.Sprintf("%s %%bb.%d%s", opcode, branchTarget, implicitOperands(in, format, true))
	}
	var operands []string
	for _, match := range mcOperand.FindAllStringSubmatch(named, -1) {
		switch match[1] {
		case "Reg":
			match[2] = "$" + chipSuffix.ReplaceAllString(strings.ToLower(match[2]), "")
		case "Expr":
			match[2] = fmt.Sprint(in.Literal)
		}
		operands = append(operands, match[2])
	}
	if row.Imm == isa.ImmSigned {
		operands[len(operands)-1] = fmt.Sprint(in.Imm)
	}
	if row.Has(isa.Load) && row.Has(isa.ReadsDst) { // llvm-mc leaves out the tied source
		operands[len(operands)-1] = operands[0]
	}
	results, shortVCC := 0, format.VectorALU() && !isa.IsLong(target, in) && (in.Form != isa.SDWA || !row.Has(isa.Compare))
	for slot := range isa.Src0 {
		if in.Args[slot].Present() && (in.Spec(slot).Class != isa.ClassMask || !shortVCC) {
			results++
		}
	}
	if row.Has(isa.WritesSrc0) {
		results++
	}
	text := opcode + " " + strings.Join(operands[results:], ", ")
	if results > 0 {
		text = strings.Join(operands[:results], ", ") + " = " + text
	}
	implicit := implicitOperands(in, format, shortVCC || row.Family == isa.FamilyDivFmas)
	if results == len(operands) {
		implicit = strings.TrimPrefix(implicit, ",")
	}
	return text + implicit
}

func implicitOperands(in *isa.Inst, format isa.Format, withVCC bool) (text string) {
	reads, writes := in.Op.Row().Reads|in.Second.Row().Reads, in.Op.Row().Writes
	if format.VectorALU() {
		reads |= isa.StateMode
	}
	if format.VectorMemory() {
		reads |= isa.StateEXEC
	}
	if !withVCC {
		reads, writes = reads&^isa.StateVCC, writes&^isa.StateVCC
	}
	for i, name := range []string{"exec", "vcc", "scc", "m0", "mode"} {
		if writes>>i&1 != 0 {
			text += ", implicit-def $" + name
		}
		if reads>>i&1 != 0 {
			text += ", implicit $" + name
		}
	}
	if format == isa.Flat || format == isa.Scratch {
		text += ", implicit $flat_scr"
	}
	return text
}

// A pause is all the waiting between two other instructions.
type pause struct {
	before     string
	counts     isa.Waitcnt
	waitStates int
	others     []string
}

func pausesOf(target chip.Target, body string) (pauses []pause) {
	p := pause{counts: isa.NoWait(target.Generation)}
	body, _, _ = strings.Cut(body, "\n...")
	for _, match := range mirMnemonic.FindAllStringSubmatch(body, -1) {
		var imm int32
		_, _ = fmt.Sscan(match[2], &imm) // only waits have one that matters
		switch match[1] {
		case "S_WAITCNT":
			w := isa.SplitWaitcnt(target.Generation, imm)
			p.counts = isa.Waitcnt{VM: min(w.VM, p.counts.VM), Exp: min(w.Exp, p.counts.Exp), LGKM: min(w.LGKM, p.counts.LGKM)}
			p.waitStates++
		case "S_NOP":
			p.waitStates += int(imm) + 1
		case "S_WAITCNT_DEPCTR", "S_WAITCNT_VSCNT":
			p.others = append(p.others, match[1])
		case "S_SENDMSG", "S_DELAY_ALU": // llc may add the one to free the VGPRs early, and drop the other
		default:
			p.before = strings.TrimSpace(match[0])
			pauses, p = append(pauses, p), pause{counts: isa.NoWait(target.Generation)}
		}
	}
	return pauses
}

func firstAddition(target chip.Target, before, after string) string {
	ours, theirs := pausesOf(target, before), pausesOf(target, after)
	if len(ours) != len(theirs) {
		return fmt.Sprintf("llc makes %d instructions of %d", len(theirs), len(ours))
	}
	for i, a := range ours {
		b := theirs[i]
		longer := b.waitStates > a.waitStates && target.Generation < chip.GFX10 // RDNA counts no wait states
		if a.counts != b.counts || longer || len(b.others) > len(a.others) {
			return fmt.Sprintf("before instruction %d, %s, llc wants %v, %d wait states and %v; there are %v, %d and %v",
				i, a.before, b.counts, b.waitStates, b.others, a.counts, a.waitStates, a.others)
		}
	}
	return ""
}
