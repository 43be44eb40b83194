package chip

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

func TestParse(t *testing.T) {
	for name, want := range map[string]string{
		"tahiti":                 "gfx600",
		"oland":                  "gfx602",
		"gfx942:xnack-":          "gfx942:xnack-",
		"gfx90a:xnack+:sramecc-": "gfx90a:sramecc-:xnack+",
		"":                       `unknown AMD target ""`,
		"gfx803":                 `unknown AMD target "gfx803"; the targets are gfx600, gfx601, gfx602, gfx900`,
		"gfx1100:xnack-":         "target gfx1100:xnack-: gfx1100 does not have xnack",
		"gfx942:xnack":           `target gfx942:xnack: "xnack" is not one of`,
		"gfx942:xnack+:xnack-":   "target gfx942:xnack+:xnack-: xnack is given twice",
	} {
		if target, err := Parse(name); err == nil && target.String() != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
}

func TestFlagsAreLLVMs(t *testing.T) {
	const flagsAt, xnackShift, sramECCShift = 48, 8, 10
	for _, name := range Names() {
		out := testenv.Run(t, "", "llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu="+name, "-filetype=obj")
		target := Named(name).Target()
		got := uint32(target.Machine) | uint32(target.XNACK)<<xnackShift | uint32(target.SRAMECC)<<sramECCShift
		if want := binary.LittleEndian.Uint32(out[flagsAt:]); got != want || ByMachine(target.Machine).Name != name {
			t.Errorf("%s: got %#x, want %#x", name, got, want)
		}
	}
}

func TestOccupancy(t *testing.T) {
	for _, test := range []struct {
		target                            string
		vgprs, agprs, sgprs, lds, threads int
		waves                             int
		limitedBy                         string
	}{
		{"gfx942", 64, 0, 32, 0, 256, 8, "hardware"},
		{"gfx942", 65, 0, 32, 0, 256, 7, "VGPRs"},
		{"gfx942", 126, 2, 32, 0, 256, 3, "VGPRs"},
		{"gfx908", 126, 2, 32, 0, 256, 2, "VGPRs"},
		{"gfx900", 8, 0, 102, 0, 256, 7, "SGPRs"},
		{"gfx942", 8, 0, 32, 32 << 10, 256, 2, "LDS"},
		{"gfx1100", 97, 0, 106, 0, 256, 12, "VGPRs"},
		{"gfx1100", 8, 0, 32, 32 << 10, 256, 8, "LDS"},
	} {
		waves, by := Occupancy(Named(test.target).Target(), test.vgprs, test.agprs, test.sgprs, test.lds, test.threads)
		if waves != test.waves || by != test.limitedBy {
			t.Errorf("%+v: got %d waves, limited by %s", test, waves, by)
		}
	}
}
