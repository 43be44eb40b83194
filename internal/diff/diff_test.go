package diff_test

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/heddle-gpu/heddle/internal/diff"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
)

// kernel wraps a body, in which %own points to the thread's four bytes of %out.
func kernel(body string) string {
	return `
var @count global size=4 align=4
func @unknown(f32) -> f32 imported
func @llvm.nvvm.sin.approx.f(f32) -> f32 imported
func @put(%p: global, %x: f32) {
entry:
	store %p, %x align=4
	return
}
func @k(%out: global, %in: global, %n: i32, %a: f32, %tile: shared) kernel {
entry:
	%id = special thread.x
	%own = indexu global %out, %id, i32 4
	` + strings.ReplaceAll(body, "; ", "\n") + `
	return
}`
}

// interpreted stands in for a compiler's code. Outside functions give back their argument.
func interpreted(name, text string) diff.Code {
	device := &interp.Device{MaxSteps: 1 << 62, External: func(c interp.Call) ([]uint64, error) { return c.Args, nil }}
	return diff.Code{Name: name, Device: device, Load: func() (driver.Module, error) { return device.Load(name, []byte(text)) }}
}

func comparison(t *testing.T, source, ours, theirs string) diff.Comparison {
	t.Helper()
	m, err := irtext.Parse("source", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return diff.Comparison{Source: m, Ours: interpreted("ours", ours), Theirs: interpreted("theirs", theirs), Patience: time.Minute}
}

func wantVerdict(t *testing.T, c diff.Comparison, verdict diff.Verdict, detail string) {
	t.Helper()
	var got []diff.Result
	if err := c.Run(t.Context(), func(r diff.Result) { got = append(got, r) }); err != nil {
		t.Fatal(err)
	}
	if len(got) != 1 || got[0].Kernel != "k" || got[0].Verdict != verdict || !strings.Contains(got[0].Detail, detail) {
		t.Errorf("got %+v, want verdict %d and %q", got, verdict, detail)
	}
}

func TestVerdicts(t *testing.T) {
	const (
		storeX  = "; store %own, %x align=4"
		product = "%x = fmul f32 %a, 3"
		nudged  = "%x = fmul f32 %a, 3.00001"
		beyond  = "%y = load i32 %in offset=-4 align=4 volatile; "
	)
	tests := map[string]struct {
		source, ours, theirs string // the codes are like the source unless they are given
		verdict              diff.Verdict
		detail               string
	}{
		"equal codes":       {source: product + storeX, detail: "13 of 13 inputs ran, 13 of them"},
		"exact arithmetic":  {product + storeX, "", nudged + storeX, diff.Differ, "args[0][0] is"},
		"inexact":           {product + " contract" + storeX, "", nudged + storeX, diff.Same, "0 of them to the same bits"},
		"inexact in a call": {product + " afn; call @put(%own, %x)", "", nudged + storeX, diff.Same, ""},
		"too inexact":       {product + " contract" + storeX, "", "%x = fmul f32 %a, 3.1" + storeX, diff.Differ, "the IR gives"},
		"integers are exact": {
			product + " contract; store %in, %x align=4; store %own, %n align=4", "",
			product + "; store %in, %x align=4; %m = add i32 %n, 1; store %own, %m align=4", diff.Differ, "16 from ours and 17 from theirs",
		},
		"fusing matters": {
			"%x = fmuladd f32 4097, 4097, -16785408" + storeX, "store %own, f32 0 align=4", "store %own, f32 1 align=4", diff.Same, "",
		},
		"ours is wrong":    {product + storeX, nudged + storeX, "", diff.Differ, "arguments buffer, buffer, 16, "},
		"any NaN":          {"store %own, f32 0x7fc00000 align=4", "", "store %own, f32 0xffc00001 align=4", diff.Same, ""},
		"infinite":         {product + " afn" + storeX, "", "store %own, f32 Inf align=4", diff.Differ, "+Inf"},
		"undefined value":  {"%x = maxnum f32 undef, 0" + storeX, "", "store %own, f32 1 align=4", diff.Same, ""},
		"undefined as NaN": {"%x = fmul f32 undef, 0" + storeX, "", "store %own, f32 0x7fc00000 align=4", diff.Same, ""},
		"unspecified": {
			"%x = shl i32 %n, 32" + storeX, "store %own, i32 0 align=4", "store %own, %n align=4", diff.Same, "",
		},
		"race":              {"store %out, %id align=4", "", "store %out, i32 5 align=4", diff.NotRun, "race"},
		"only one faults":   {product + storeX, "", beyond + product + storeX, diff.Differ, "only theirs fails"},
		"the IR faults too": {beyond + product + storeX, "", product + storeX, diff.NotRun, "bounds"},
		"both fault":        {source: beyond + product + storeX, verdict: diff.NotRun, detail: "bounds"},
		"writes nothing":    {source: product, verdict: diff.NotRun, detail: "changes no buffer"},
		"unknown intrinsic": {"%x = intrinsic f32 @unknown(%a)" + storeX, "", product + storeX, diff.Differ, "from theirs\n"},
		"known intrinsic": {
			"%s = intrinsic f32 @llvm.nvvm.sin.approx.f(%a); %x = fadd f32 %s, undef" + storeX, "", product + storeX, diff.Same, "",
		},
		"variables start afresh": {
			"%x = atomic i32 @count, 1 op=add align=4; %low = icmp lt %x, 128; check %low" + storeX, "", "", diff.Same, "13 of 13",
		},
		"header of small integers": {
			source: "%pitch = load i32 %in align=4; %p = indexu global %in, %pitch, i32 16; %x = load f32 %p offset=16 align=4" + storeX,
			detail: "13 of 13",
		},
		"second axis": {
			"%x = special block.y" + storeX, "", "store %own, i32 0 align=4", diff.Differ, "[2 2 1] blocks of [8 8 1] threads",
		},
		"shared memory": {source: "store %tile, %a offset=4096 align=4; %x = load f32 %tile offset=4096 align=4" + storeX},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			ours, theirs := cmp.Or(test.ours, test.source), cmp.Or(test.theirs, test.source)
			wantVerdict(t, comparison(t, kernel(test.source), kernel(ours), kernel(theirs)), test.verdict, test.detail)
		})
	}
}

func TestKernelThatLoopsIsNotRun(t *testing.T) {
	text := kernel("jump -> loop; loop:; %stays = icmp ge %id, 0; branch %stays -> loop, end; end:")
	c := comparison(t, text, text, text)
	c.Patience = time.Millisecond
	wantVerdict(t, c, diff.NotRun, "does not finish")
}

func TestMissingKernelDiffers(t *testing.T) {
	text := kernel("")
	wantVerdict(t, comparison(t, text, text, strings.Replace(text, "@k(", "@other(", 1)), diff.Differ, "theirs lacks this kernel")
}

func TestRunStopsWithAnError(t *testing.T) {
	text := kernel("")
	report := func(r diff.Result) { t.Errorf("got %+v", r) }
	if err := comparison(t, text, text, "nonsense").Run(t.Context(), report); err == nil || !strings.HasPrefix(err.Error(), "theirs:1:") {
		t.Errorf("with code that does not load: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := comparison(t, text, text, text).Run(ctx, report); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: got %v", err)
	}
}

func TestInterpreterKnowsWhatMesaPutsInMemory(t *testing.T) {
	const (
		intrinsics = "func @llvm.amdgcn.dispatch.ptr() -> constant imported\nfunc @llvm.amdgcn.implicitarg.ptr() -> constant imported"
		sum        = "%packet = intrinsic constant @llvm.amdgcn.dispatch.ptr(); %threads = load i32 %packet offset=12 align=4; " +
			"%hidden = intrinsic constant @llvm.amdgcn.implicitarg.ptr(); %offset = load i32 %hidden offset=4 align=4; " +
			"%x = add i32 %threads, %offset; store %own, %x align=4"
	)
	c := comparison(t, intrinsics+kernel(sum), kernel("store %own, i32 128 align=4"), kernel("store %own, i32 7 align=4"))
	c.Source.OS = "mesa3d"
	wantVerdict(t, c, diff.Differ, "the IR gives 128")
}
