package isa

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

func TestInstIsSmall(t *testing.T) {
	if size := reflect.TypeFor[Inst]().Size(); size > 72 {
		t.Errorf("an Inst takes %d bytes", size)
	}
}

func TestRowsAreConsistent(t *testing.T) {
	for op := NoOp + 1; op < NumOps; op++ {
		row := op.Row()
		first, second, swapped := row.Operands[Src0], row.Operands[Src1], row.Swapped.Row()
		mirrored := swapped.Operands[Src0].Type == second.Type && swapped.Operands[Src1].Type == first.Type
		for what, wrong := range map[string]bool{
			"is on no chip":                    len(row.placements) == 0,
			"commutes but is not its own swap": row.Has(Commutable) != (row.Swapped == op),
			"swaps one way only":               row.Swapped != NoOp && swapped.Swapped != op,
			"swaps unlike types":               row.Swapped != NoOp && !mirrored,
			"is a CMPX that keeps EXEC":        strings.Contains(row.Name, "x_") && row.Has(Compare) && row.Writes&StateEXEC == 0,
			"is a conditional move-immediate":  row.Has(MoveImmediate) && (row.Has(ReadsDst) || row.Reads&^StateEXEC != 0),
			"accesses memory uncounted":        row.Has(Load|Store) && row.Counters == 0,
		} {
			if wrong {
				t.Errorf("%s %s", op, what)
			}
		}
		for set := range chip.NumSets {
			found, ok := Lookup(set, []byte(op.Spelling(set)))
			if op.On(set) && (!ok || found != op || byNumber(set, op.Format(set), op.Opcode(set)) != op) {
				t.Errorf("%s cannot be found on %s", op, set.Chip().Name)
			}
		}
	}
}

func TestSouthernIslandsHasEveryComparison(t *testing.T) {
	var got, want [1 << 8]string
	for _, op := range byOpcode[chip.GFX600][VOPC] {
		got[op.Opcode(chip.GFX600)] = op.Spelling(chip.GFX600)
	}
	floats := strings.Fields("f lt eq le gt lg ge o u nge nlg ngt nle neq nlt tru")
	integers := strings.Fields("f lt eq le gt ne ge t")
	for i, family := range strings.Fields("cmp_%s_f32 cmpx_%s_f32 cmp_%s_f64 cmpx_%s_f64 cmps_%s_f32 cmpsx_%s_f32 cmps_%s_f64 cmpsx_%s_f64 " +
		"cmp_%s_i32 cmpx_%s_i32 cmp_%s_i64 cmpx_%s_i64 cmp_%s_u32 cmpx_%s_u32 cmp_%s_u64 cmpx_%s_u64") {
		conditions, members := floats, want[i*len(floats):]
		if !strings.Contains(family, "_f") {
			conditions = integers
		}
		for j, condition := range conditions {
			members[j] = fmt.Sprintf("v_"+family, condition)
		}
		if strings.Contains(family, "_i") {
			members[len(integers)] = "v_" + strings.Replace(family, "%s_i", "class_f", 1)
		}
	}
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestIsLegal(t *testing.T) {
	vega, rdna := chip.Named("gfx900").Target(), chip.Named("gfx1100").Target()
	for _, c := range []struct {
		target chip.Target
		form   Form
		first  Reg
		second Reg
		want   bool
	}{
		{vega, Native, S0, V0, true},
		{vega, Native, V0, S0, false},
		{vega, Long, S0, S0, true},
		{vega, Long, S0, S0 + 1, false},
		{vega, Long, S0, Half, true},
		{vega, Long, V0, Literal, false},
		{vega, Long, V0, A0, false},
		{rdna, Long, S0, S0 + 1, true},
		{rdna, Long, Literal, Literal, true},
	} {
		in := New(VAddF32, c.form)
		in.SetArg(c.target, Dst, V0)
		in.SetArg(c.target, Src0, c.first)
		in.SetArg(c.target, Src1, c.second)
		var got bool
		allocations := testing.AllocsPerRun(1, func() { got = IsLegal(c.target, &in) })
		if got != c.want || allocations != 0 {
			t.Errorf("%+v: got %v, with %v allocations", c, got, allocations)
		}
	}
}

func TestImmediate(t *testing.T) {
	for _, c := range []struct {
		chip    string
		typ     Type
		bits    uint64
		reg     Reg
		literal uint32
		ok      bool
	}{
		{"gfx900", I32, 0xfffffff0, lastInline, 0, true},
		{"gfx900", I64, 0xfffffff0, Literal, 0xfffffff0, false},
		{"gfx900", U64, 0xfffffff0, Literal, 0xfffffff0, true},
		{"gfx900", F64, 0x4008 << 48, Literal, 0x4008 << 16, true},
		{"gfx900", F64, 0x4008<<48 | 1, Literal, 0x4008 << 16, false},
		{"gfx900", F16, 0x3800, Half, 0, true},
		{"gfx900", U16, 0x3800, Literal, 0x3800, true},
		{"gfx900", F32, 0x3e22f983, Inverse2Pi, 0, true},
		{"gfx600", F32, 0x3e22f983, Literal, 0x3e22f983, true},
	} {
		if reg, literal, ok := Immediate(chip.Named(c.chip).Target(), c.typ, c.bits); reg != c.reg || literal != c.literal || ok != c.ok {
			t.Errorf("%+v: got %d, %#x, %v", c, reg, literal, ok)
		}
	}
}
