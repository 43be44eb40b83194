package gcn_test

import (
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

const floats = "%a = load f32 %own align=4; %b = load f32 %own offset=4 align=4; %c = load f32 %own offset=8 align=4;"

// Each body must give the interpreter's result everywhere, and on the named chip have one text and not another.
var foldings = []struct{ chip, body, has, lacks string }{
	{"gfx1100", floats + "%m = maxnum f32 %a, 0; %r = minnum f32 %m, 1; store %own, %r align=4", "clamp", "v_min"},
	{"gfx1100", floats + "%m = maxnum f32 %a, %b; %r = maxnum f32 %m, %c; store %own, %r align=4", "v_max3_f32", "v_min"},
	{
		"gfx942", "%i = load i8 %own; %h = utof f16 %i; %x = fext f32 %h; %y = utof f32 %id; %r = fma f32 %x, %y, 0.25; store %own, %r align=4",
		"v_fma_mix_f32", "v_cvt_f32_f16",
	},
	{
		"gfx90a", "%x = load i64 %own align=8; %i = zext i64 %id; %n = and i64 %i, 63; %a = shl i64 %x, %n; %b = lshr i64 %x, %n;" +
			"%c = ashr i64 %x, %n; store %own, %a align=8; store %own, %b offset=8 align=8; store %own, %c offset=16 align=8",
		"v_alignbit_b32", "v_ashrrev_i64",
	},
	{"gfx942", "%x = load i32 %p offset=60 align=4; store %own, %x align=4", "s_load_dword s", "global_load"},
	{"gfx942", "barrier; %x = load i32 %p offset=60 align=4; store %own, %x align=4", "global_load_dword", "s_load_dword s"},
}

func TestFoldingKeepsResults(t *testing.T) {
	onEachTarget(t, func(t *testing.T, target string) {
		for _, test := range foldings {
			agree(t, target, kernel(test.body), 64)
		}
	})
}

func TestFoldingHappens(t *testing.T) {
	for _, test := range foldings {
		options := compile.Options{AMD: chip.Named(test.chip).Target(), Assembly: true}
		text, err := compile.Module(t.Context(), parse(t, kernel(test.body)), options)
		check(t, err)
		if !strings.Contains(string(text), test.has) || strings.Contains(string(text), test.lacks) {
			t.Errorf("%s should have %q and not %q:\n%.1500s", test.body, test.has, test.lacks, text)
		}
	}
}
