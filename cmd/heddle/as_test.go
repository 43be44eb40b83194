package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const amdKernel = "../../examples/fill.s"

func TestAssembledCodeComesBack(t *testing.T) {
	first, second := filepath.Join(t.TempDir(), "first"), filepath.Join(t.TempDir(), "second")
	wantOutput(t, "", "as", "-o", first, amdKernel)
	listing := invoke(t.Context(), "", "dis", "-bytes", first).out
	for _, want := range []string{".amdhsa_kernel fill", "global_store_dword v1, v0, s[0:1] ", ": bf810000\n", ".value_kind: global_buffer"} {
		if !strings.Contains(listing, want) {
			t.Errorf("the listing lacks %q:\n%s", want, listing)
		}
	}
	fromWindows := "\ufeff" + strings.ReplaceAll(listing, "\n", "\r\n")
	if got := invoke(t.Context(), fromWindows, "as", "-target", "gfx942", "-o", second, "-"); got != (outcome{}) {
		t.Fatalf("got %+v", got)
	}
	wantOutput(t, listing, "dis", "-bytes", second)
}

func TestRawSouthernIslands(t *testing.T) {
	got := invoke(t.Context(), "\xff\x02\x02\x7e\x00\x00\xc0\x3f\x01\x05\xa2\x7c\x01", "dis", "-raw", "-target", "tahiti", "-")
	if want := "\tv_mov_b32_e32 v1, 0x3fc00000\n\tv_cmpsx_lt_f32_e32 vcc, v1, v2\n\t.byte 0x01\n"; !strings.HasSuffix(got.out, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAsAndDisRefuse(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	wantFailure(t, exitUsage, "-o for the output", "as", amdKernel)
	wantFailure(t, exitUsage, "names no target", "as", "-o", out, kernels)
	wantFailure(t, exitUsage, "unknown AMD target", "as", "-target", "sm_90", "-o", out, amdKernel)
	wantFailure(t, exitFailure, amdKernel+":2:17: the file is for gfx942", "as", "-target", "gfx1100", "-o", out, amdKernel)
	if _, err := os.Stat(out); err == nil {
		t.Error("a failure left a file behind")
	}
	wantFailure(t, exitUsage, "-raw needs -target", "dis", "-raw", amdKernel)
	wantFailure(t, exitFailure, "not an ELF file", "dis", amdKernel)
	wantOutput(t, "", "as", "-o", out, amdKernel)
	wantFailure(t, exitFailure, "the object is for gfx942, not gfx600", "dis", "-target", "tahiti", out)
	check(t, os.Truncate(out, 200))
	wantFailure(t, exitFailure, out+": ", "dis", out)
}

func TestISAListsAMDFlags(t *testing.T) {
	for args, want := range map[string]string{
		"tahiti -flag move-immediate -operands vx": "vx VOP1 v_mov_b32 move-immediate,reads-exec",
		"tahiti v_min_legacy":                      "vxx VOP2 v_min_legacy_f32 reads-exec,reads-mode",
		"tahiti v_addc":                            "vmxxm VOP2 v_addc_u32 commutable,reads-exec,reads-vcc,writes-vcc",
		"tahiti ds_load_b32":                       "vv DS ds_read_b32 load,reads-exec,reads-m0,counts-ds",
		"tahiti v_cmpx_lt_i32":                     "mxx VOPC v_cmpx_lt_i32 compare,reads-exec,writes-exec,writes-vcc,swapped=v_cmpx_gt_i32",
		"gfx1100 v_cmpx_eq_i32":                    "xx VOPC v_cmpx_eq_i32 commutable,compare,reads-exec,writes-exec",
	} {
		if got := strings.Join(listing(t, "-target "+args), " | "); got != want {
			t.Errorf("isa -target %s:\ngot  %s\nwant %s", args, got, want)
		}
	}
}
