package gcn_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/launch"
)

const floats = "%a = load f32 %own align=4; %b = load f32 %own offset=4 align=4; %c = load f32 %own offset=8 align=4;"

// quad is four floats that are exact, from one load.
const quad = "%q = and i32 %id, 1; %from = indexu global %own, %q, i32 16; %small = utof f32 %id;" +
	"store %own, %small align=16; store %own, f32 3 offset=4 align=4; store %own, f32 -5 offset=8 align=4;" +
	"store %own, f32 7 offset=12 align=4; store %own, f32 2 offset=16 align=16; store %own, %small offset=20 align=4;" +
	"store %own, f32 9 offset=24 align=4;" +
	"store %own, f32 -6 offset=28 align=4; %a = load f32 %from align=16; %b = load f32 %from offset=4 align=4;" +
	"%c = load f32 %from offset=8 align=4; %d = load f32 %from offset=12 align=4;"

// ownTile gives each thread 16 bytes of shared memory at %mine, which it has written.
const ownTile = "%mine = indexu shared32 @tile, %id, i32 16; %w = load i32 %own align=4; %v = load i32 %own offset=8 align=4;" +
	"store %mine, %w offset=4 align=4; store %mine, %v offset=12 align=4; barrier; store %mine, %v align=4; barrier;"

const tileVariable = "var @tile shared32 size=1024 align=4;"

// column reads three words of a thread, with a stride of -1 or -3 that all threads share.
const column = "%w = load i32 %p offset=60 align=4; %stride = or i32 %w, -3; %row = and i32 %id, 1;" +
	"%r1 = add i32 %row, 3 nsw; %r2 = add i32 %row, 1 nsw; %start = or i32 %row, 12;" +
	"%m0 = mul i32 %row, %stride nsw; %m1 = mul i32 %r1, %stride nsw; %m2 = mul i32 %stride, %r2 nsw;" +
	"%i0 = add i32 %m0, %start nsw; %i1 = add i32 %start, %m1 nsw; %i2 = add i32 %m2, %start nsw;" +
	"%p0 = indexs global %own, %i0, i32 4; %p1 = indexs global %own, %i1, i32 4; %p2 = indexs global %own, %i2, i32 4;" +
	"%x = load i32 %p0 align=4; %y = load i32 %p1 align=4; %z = load i32 %p2 align=4;" +
	"store %own, %x align=4; store %own, %y offset=4 align=4; store %own, %z offset=8 align=4"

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
	{"gfx942", "barrier; %x = load i32 %p offset=60 align=4; store %own, %x align=4", "s_load_dword s", "global_load"},
	{ // the threads that return may store before the others pass the barrier
		"gfx942", "%late = icmp ult %id, 64; branch %late -> wait, skip; wait:; barrier; %x = load i32 %p offset=60 align=4;" +
			"store %own, %x align=4; jump -> end; skip:; store %p, %id offset=60 align=4; jump -> end; end:",
		"global_load_dword", "s_load_dword s",
	},
	{
		"gfx942", quad + "%u = fmul f32 %a, %d; %v = fmul f32 %b, %d; %x = fsub f32 %u, %d; %y = fsub f32 %c, %v;" +
			"store %own, %x align=8; store %own, %y offset=4 align=4",
		"v_pk_mul_f32", "v_mul_f32",
	},
	{
		"gfx90a", quad + "%x = fma f32 %b, 2, %c; %y = fma f32 %a, 2, %d; store %own, %y align=8; store %own, %x offset=4 align=4",
		"v_pk_fma_f32", "v_fma",
	},
	{ // no pair of registers holds both of the first factors
		"gfx942", quad + "%x = fmul f32 %b, %a; %y = fmul f32 %c, %a; store %own, %x align=8; store %own, %y offset=4 align=4",
		"v_mul_f32", "v_pk_",
	},
	{"gfx942", quad + "%r = fdiv f32 %a, 8 loose; store %own, %r align=4", "v_mul_f32", "v_rcp"},
	{
		"tahiti", "%w = load i32 %own align=4; %up = shl i32 %w, 8; %x = ashr i32 %up, 8; %h = load i16 %own offset=4 align=2;" +
			"%y = sext i32 %h; %m = mul i32 %x, %y; %r = add i32 %m, %w; store %own, %r align=4",
		"v_mad_i32_i24", "v_bfe_i32",
	},
	{"gfx942", "%w = load i32 %own align=4; %m = mul i32 %w, %w; %r = add i32 %m, %id; store %own, %r align=4", "v_mad_u64_u32", "v_mul_lo"},
	{
		"gfx942", "%w = load i32 %own align=4; %x = zext i64 %w; %d = load i64 %own offset=8 align=8; %n = zext i64 %id;" +
			"%e = lshr i64 %d, %n; %y = or i64 %e, 1; %q = udiv i64 %x, %y; %r = urem i64 %x, %y;" +
			"store %own, %q align=8; store %own, %r offset=8 align=8",
		"v_rcp_f32", "_f64",
	},
	{"tahiti", quad + "%m = maxnum f32 %a, -4; %r = minnum f32 %m, 4; store %own, %r align=4", "v_med3_f32", "v_min"},
	{
		"gfx1100", ownTile + "%x = load i32 %mine offset=4 align=4; %y = load i32 %mine offset=12 align=4;" +
			"store %own, %x align=4; store %own, %y offset=8 align=4",
		"ds_load_2addr_b32", "ds_load_b32",
	},
	{ // the store between the loads may be to the second
		"gfx1100", ownTile + "%x = load i32 %mine offset=4 align=4; %k = and i32 %x, 8; %some = ptradd shared32 %mine, %k;" +
			"store %some, %id offset=4 align=4; %y = load i32 %mine offset=12 align=4; store %own, %x align=4; store %own, %y offset=8 align=4",
		"ds_store_2addr_b32", "ds_load_2addr",
	},
	{
		"gfx942", ownTile + "%x = load i16 %mine offset=2 align=2; %y = load i16 %mine offset=4 align=2;" +
			"store %own, %x align=2; store %own, %y offset=8 align=2",
		"ds_read_b32", "ds_read_u16",
	},
	{
		"gfx942", "%x = load i32 %p offset=48 align=16; %y = load i32 %p offset=52 align=4; %z = load i32 %p offset=56 align=8;" +
			"%s = mul i32 %x, %y; %r = xor i32 %s, %z; store %own, %r align=4",
		"s_load_dwordx4", "s_load_dword s",
	},
	{
		"gfx942", "%a = load i16 %own align=2; %b = load i16 %own offset=16 align=2; %x = zext i64 %a; %y = zext i64 %b;" +
			"%low = shl i64 %x, 8; %high = shl i64 %y, 40; %both = or i64 %low, %high; %first = lshr i64 %both, 8; %last = lshr i64 %both, 40;" +
			"%u = trunc i16 %first; %v = trunc i16 %last; store %own, %v align=2; store %own, %u offset=16 align=2",
		"global_store_short", "v_or_b32",
	},
	{ // the resource for a pointer that changes cannot be built before the loop
		"tahiti", "jump -> loop; loop:; %q = phi global [entry: %p, loop: %next]; %i = phi i32 [entry: 0, loop: %j];" +
			"%mine = indexu global %q, %id, i32 64; store %mine, %i align=4; %next = ptradd global %q, 4; %j = add i32 %i, 1;" +
			"%n = load i32 %p offset=4096 align=4; %odd = and i32 %n, 7; %stays = icmp ult %i, %odd; branch %stays -> loop, end; end:",
		"addr64", "v_addc",
	},
	{"gfx942", column, "v_lshl_add_u64", "v_mul_lo"},
	{
		"gfx1100", "%w = load i64 %own align=8; jump -> loop; loop:; %x = phi i64 [entry: %w, loop: %next];" +
			"%i = phi i32 [entry: 0, loop: %j]; %next = mul i64 %x, %w; %j = add i32 %i, 1; %stays = icmp ult %j, 100;" +
			"branch %stays -> loop, end; end:; %r = trunc i32 %next; store %own, %r align=4",
		"v_mul_lo_u32", "v_add3_u32",
	},
}

func TestFoldingKeepsResults(t *testing.T) {
	onEachTarget(t, func(t *testing.T, target string) {
		for _, test := range foldings {
			agree(t, target, tileVariable+kernel(test.body), 64)
		}
	})
}

func TestFoldingHappens(t *testing.T) {
	for _, test := range foldings {
		options := compile.Options{AMD: chip.Named(test.chip).Target(), Assembly: true}
		text, err := compile.Module(t.Context(), parse(t, tileVariable+kernel(test.body)), options)
		check(t, err)
		if !strings.Contains(string(text), test.has) || strings.Contains(string(text), test.lacks) {
			t.Errorf("%s should have %q and not %q:\n%.1500s", test.body, test.has, test.lacks, text)
		}
	}
}

// So many arguments are loaded where they are needed: here on one side of a branch, in a loop, and for a phi.
func TestLateArguments(t *testing.T) {
	const count, threads = 60, 64
	var params, sums strings.Builder
	request := launch.Request{Grid: driver.Dim{1, 1, 1}, Block: driver.Dim{threads, 1, 1}}
	request.Args = []launch.Arg{{Kind: launch.Buffer, Size: 4 * threads, Output: true}}
	for i := range count {
		fmt.Fprintf(&params, ", %%a%d: i32", i)
		request.Args = append(request.Args, launch.Arg{Kind: launch.Scalar, Size: 4, Data: []byte{byte(i + 1), byte(i), 0, 0}})
		if i > 1 {
			fmt.Fprintf(&sums, "%%m%d = mul i32 %%s%d, 3; %%s%[1]d = add i32 %%m%[1]d, %%a%[1]d;", i, i-1)
		}
	}
	m := parse(t, fmt.Sprintf("func @k(%%p: global%s) kernel {; entry:; %%id = special thread.x; %%own = indexu global %%p, %%id, i32 4;"+
		"%%low = icmp ult %%id, 20; branch %%low -> other, loop; other:; jump -> end; loop:; %%s1 = phi i32 [entry: %%a0, loop: %%s%d];"+
		"%%i = phi i32 [entry: 0, loop: %%j]; %s %%j = add i32 %%i, 16; %%stays = icmp ult %%j, %%id; branch %%stays -> loop, end;"+
		"end:; %%r = phi i32 [other: %%a1, loop: %%s%[2]d]; store %%own, %%r align=4; return;}\n", &params, count-1, &sums))
	run := func(t *testing.T, l loaded) []byte {
		t.Helper()
		k, err := launch.Find(l.module, "k")
		check(t, err)
		result, err := launch.Run(t.Context(), l.device, k, request)
		check(t, err)
		return result.Outputs[0]
	}
	want := run(t, interpreted(t, m))
	onEachTarget(t, func(t *testing.T, target string) {
		if got := run(t, load(t, m, target, true)); !bytes.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

// v_mad_f32 rounds its product, so it can stand for a multiplication and a sum, but it always flushes.
func TestMadNeedsFlushing(t *testing.T) {
	body := quad + "%m = fmul f32 %a, 0.1; %x = fsub f32 %c, %m; %n = fmul f32 %b, 1.7; %y = fadd f32 %n, %x; store %own, %y align=4"
	for attributes, wanted := range map[string]bool{"kernel": false, "kernel flushf32": true} {
		text := strings.Replace(kernel(body), "kernel", attributes, 1)
		agree(t, "tahiti", text, 64)
		code, err := compile.Module(t.Context(), parse(t, text), compile.Options{AMD: chip.Named("tahiti").Target(), Assembly: true})
		if check(t, err); strings.Contains(string(code), "v_mul_f32") == wanted {
			t.Errorf("as a %s:\n%.1500s", attributes, code)
		}
	}
}

// Most Southern Islands chips take 16 cycles over v_fma_f32, and 4 over a multiplication or a sum.
func TestContractionFusesOnlyWhereThatIsFast(t *testing.T) {
	text := kernel(quad + "%m = fmul f32 %a, %b contract; %x = fadd f32 %m, %c contract; store %own, %x align=4")
	for target, wanted := range map[string]bool{"gfx600": true, "gfx601": false, "gfx602": false} {
		code, err := compile.Module(t.Context(), parse(t, text), compile.Options{AMD: chip.Named(target).Target(), Assembly: true})
		if check(t, err); strings.Contains(string(code), "v_fma_f32") != wanted {
			t.Errorf("for %s:\n%.1500s", target, code)
		}
	}
}
