package ptx

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
)

func TestTargets(t *testing.T) {
	tests := []struct {
		device, code string
		loads        bool
	}{
		{"sm_90", "sm_50", true},
		{"sm_90", "sm_90a", true},
		{"sm_90a", "sm_90", true},
		{"sm_103", "sm_100f", true},
		{"sm_80", "sm_90", false},
		{"sm_100", "sm_90a", false},
		{"sm_120", "sm_100f", false},
	}
	for _, test := range tests {
		dev := must(Open(test.device))(t)
		if _, err := dev.Load("", []byte(strings.Replace(header, "sm_100", test.code, 1))); (err == nil) != test.loads {
			t.Errorf("%s on %s: %v", test.code, test.device, err)
		}
		if id := dev.Info().ID; id != "emu:"+test.device {
			t.Errorf("the ID of %s is %s", test.device, id)
		}
	}
	for _, target := range []string{"", "gfx942", "sm_", "sm_91", "sm_90aa"} {
		if _, err := Open(target); err == nil {
			t.Errorf("opened %q", target)
		}
	}
}

func TestSharedAndConstantArguments(t *testing.T) {
	dev := openDevice(t)
	kernel := loadKernel(t, dev, header+`
		.extern .shared .align 8 .b8 dynamic[];
		.entry k(.param .u64 .ptr .global out, .param .u64 .ptr .const in, .param .u64 .ptr .shared a, .param .u64 .ptr .shared b) {
			.reg .b64 %out, %in, %a, %b, %x, %y, %z;
			ld.param.u64 %out, [out]; ld.param.u64 %in, [in]; ld.param.u64 %a, [a]; ld.param.u64 %b, [b];
			ld.const.u64 %x, [%in]; st.shared.u64 [%a], %x;
			cvta.const.u64 %in, %in; ld.u64 %x, [%in+8]; st.shared.u64 [%b+8], %x;
			st.shared.u64 [dynamic], 3;
			ld.shared.u64 %x, [%a]; ld.shared.u64 %y, [%b+8]; ld.shared.u64 %z, [dynamic];
			st.global.v2.u64 [%out], {%x, %y}; st.global.u64 [%out+16], %z;
		}`)
	out := upload(t, dev, make([]uint64, 3))
	request := shape(1, 1, pointerArg(out), pointerArg(upload(t, dev, []uint64{1, 2})), driver.Arg{Shared: 8}, driver.Arg{Shared: 16})
	request.Shared = 8
	must(kernel.Launch(t.Context(), request))(t)
	if got := download(t, dev, out, 3); !slices.Equal(got, []uint64{1, 2, 3}) {
		t.Errorf("got %v", got)
	}
	request.Args[3].Shared = 8
	if _, err := kernel.Launch(t.Context(), request); !mentionsError(err, "offset 8 in the shared memory of b") {
		t.Errorf("with too little shared memory: got %v", err)
	}
}

func TestEveryThreadOfAGridRunsOnce(t *testing.T) {
	dev := openDevice(t)
	var index strings.Builder
	for _, register := range []string{"ctaid.z", "ctaid.y", "ctaid.x", "tid.z", "tid.y", "tid.x"} {
		index.WriteString("mov.u32 %r1, %n" + register + "; mov.u32 %r2, %" + register + "; mad.lo.u32 %r0, %r0, %r1, %r2;\n")
	}
	kernel := loadKernel(t, dev, program("", "mov.u32 %r0, 0;"+index.String()+`
		mad.wide.u32 %d0, %r0, 8, %buffer; red.add.u64 [%d0+8], 1; red.add.u64 [%buffer], 1;`))
	const threads = 7 * 5 * 3 * 2 * 3 * 11
	out := upload(t, dev, make([]uint64, 1+threads))
	request := driver.Launch{Grid: driver.Dim{7, 5, 3}, Block: driver.Dim{2, 3, 11}, Args: []driver.Arg{pointerArg(out)}}
	must(kernel.Launch(t.Context(), request))(t)
	got := download(t, dev, out, 1+threads)
	if got[0] != threads || slices.Min(got[1:]) != 1 || slices.Max(got[1:]) != 1 {
		t.Errorf("counted %d of %d threads, each %d to %d times", got[0], threads, slices.Min(got[1:]), slices.Max(got[1:]))
	}
}

func TestStats(t *testing.T) {
	kernel := loadKernel(t, openDevice(t), header+`.entry k() {
		.reg .b32 %r; .reg .pred %p;
		mov.u32 %r, %tid.x; setp.ge.u32 %p, %r, 4; @%p bra DONE;
		add.u32 %r, %r, 1;
	DONE: ret;
	}`)
	stats := must(kernel.Launch(t.Context(), shape(2, 40)))(t)
	want := map[string]uint64{"mov": 80, "setp": 80, "bra": 80, "add": 8, "ret": 80}
	if stats.WarpInstructions != 18 || stats.ThreadInstructions != 328 || !maps.Equal(stats.ByOpcode, want) {
		t.Errorf("got %+v", stats)
	}
}
