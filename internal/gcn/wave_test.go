package gcn_test

import (
	"fmt"
	"math"
	"math/bits"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func waveOf(t *testing.T, target string) uint32 {
	t.Helper()
	parsed, err := chip.Parse(target)
	check(t, err)
	return uint32(parsed.Wave)
}

// expect runs a body on one wave, and tests the %r of each lane. In the body, %x is 100 plus the lane.
func expect(t *testing.T, target, declarations, body string, want func(lane uint32) uint32) {
	t.Helper()
	wave, m := waveOf(t, target), parse(t, declarations+"\n"+kernel("%x = add i32 %id, 100;"+body+"; store %own, %r align=4"))
	for _, optimizes := range []bool{false, true} {
		got, err := load(t, m, target, optimizes).run(t, int(wave), make([]uint32, wave*ownWords))
		check(t, err)
		for lane := range wave {
			if got := got[lane*ownWords]; got != want(lane) {
				t.Errorf("%s: lane %d has %#x, not %#x", body, lane, got, want(lane))
				return
			}
		}
	}
}

func TestShuffles(t *testing.T) {
	onEachTarget(t, func(t *testing.T, target string) {
		wave := waveOf(t, target)
		operands := map[string]func(lane uint32) uint32{
			"%k = freeze i32 0":                             func(uint32) uint32 { return 0 },
			"%k = freeze i32 5":                             func(uint32) uint32 { return 5 },
			fmt.Sprintf("%%k = freeze i32 %d", wave-1):      func(uint32) uint32 { return wave - 1 },
			"%n = special blocksize.x; %k = lshr i32 %n, 1": func(uint32) uint32 { return wave / 2 },
			"%n = mul i32 %id, 7; %k = and i32 %n, 31":      func(lane uint32) uint32 { return lane * 7 % 32 },
		}
		for lines, operand := range operands {
			for _, mode := range []ir.ShuffleMode{ir.ShuffleIndex, ir.ShuffleXor, ir.ShuffleUp, ir.ShuffleDown} {
				expect(t, target, "", fmt.Sprintf("%s; %%r = shuffle i32 %%x, %%k #%d", lines, mode), func(lane uint32) uint32 {
					k := operand(lane)
					source := [...]uint32{ir.ShuffleIndex: k, ir.ShuffleXor: lane ^ k, ir.ShuffleUp: lane - k, ir.ShuffleDown: lane + k}[mode]
					if source >= wave {
						source = lane
					}
					return 100 + source
				})
			}
		}
	})
}

func TestBallotsSeeOnlyRunningLanes(t *testing.T) {
	const count = "%n = popcount i64 %b; %r = trunc i32 %n"
	onEachTarget(t, func(t *testing.T, target string) {
		wave := waveOf(t, target)
		expect(t, target, "", "%odd = trunc i1 %id; %b = ballot i64 %odd;"+count, func(uint32) uint32 { return wave / 2 })
		expect(t, target, "", "jump -> loop; loop:; %i = phi i32 [entry: 0, loop: %next]; %b = ballot i64 true; %next = add i32 %i, 1;"+
			"%more = icmp ult %i, %id; branch %more -> loop, done; done:;"+count, func(lane uint32) uint32 { return wave - lane })
		expect(t, target, "", "%few = icmp ult %id, 5; branch %few -> some, all; some:; store %own, %x offset=4 align=4; jump -> all;"+
			"all:; %b = ballot i64 true;"+count, func(uint32) uint32 { return wave })
	})
}

func TestInlineAssembly(t *testing.T) {
	onEachTarget(t, func(t *testing.T, target string) {
		for body, want := range map[string]func(uint32) uint32{
			`%r = asm i32 "v_xor_b32 $0, $1, $2" ["v" i32] ["i" i32 7, "v" %x] []`:       func(l uint32) uint32 { return (l + 100) ^ 7 },
			`%r = asm i32 "s_lshl_b32 $0, $1, 2" ["s" i32] ["s" i32 1000] ["scc"]`:       func(uint32) uint32 { return 4000 },
			`%r = asm i32 "v_not_b32 v33, v40" ["{v33}" i32] ["{v40}" %x] []`:            func(l uint32) uint32 { return ^(l + 100) },
			`%y = asm i32 "v_not_b32 $0, $0" ["v" i32] ["0" %x] []; %r = sub i32 %y, %x`: func(l uint32) uint32 { return ^(l + 100) - (l + 100) },
			`asm "v_mov_b32 v0, 0\nv_mov_b32 v1, 0\ns_mov_b64 s[0:1], 0" [] [] ["v[0:1]", "s0", "s1"]; %r = add i32 %x, %id`: func(l uint32) uint32 {
				return 2*l + 100
			},
			`%t = asm tuple "v_mov_b32 $0, $3\nv_mov_b32 $1, $2" ["v" i32, "v" i32] ["v" %x, "v" %id] [];` +
				`%a = extract i32 %t #0; %b = extract i32 %t #1; %r = sub i32 %b, %a`: func(uint32) uint32 { return 100 },
		} {
			expect(t, target, "", body, want)
		}
	})
}

func TestIntrinsics(t *testing.T) {
	constant := func(x uint32) func(uint32) uint32 { return func(uint32) uint32 { return x } }
	onEachTarget(t, func(t *testing.T, target string) {
		for _, test := range []struct {
			signature, arguments string
			want                 func(lane uint32) uint32
		}{
			{"readfirstlane.i32(i32) -> i32", "%x", constant(100)},
			{"readlane.i32(i32, i32) -> i32", "%x, i32 9", constant(109)},
			{"ballot.i32(i1) -> i32", "%odd", constant(0xaaaaaaaa)},
			{"mbcnt.lo(i32, i32) -> i32", "i32 255, %x", func(l uint32) uint32 { return 100 + l + min(l, 8) }},
			{"mul.u24(i32, i32) -> i32", "%x, i32 0x7000003", func(l uint32) uint32 { return 3 * (l + 100) }},
			{"ubfe.i32(i32, i32, i32) -> i32", "%x, i32 2, i32 3", func(l uint32) uint32 { return (l + 100) >> 2 & 7 }},
			{"alignbyte(i32, i32, i32) -> i32", "%x, %x, i32 1", func(l uint32) uint32 { return bits.RotateLeft32(l+100, -8) }},
			{"rcp.f32(f32) -> f32", "f32 4", constant(math.Float32bits(0.25))},
			{"fmed3.f32(f32, f32, f32) -> f32", "f32 100, f32 -7, f32 9", constant(math.Float32bits(9))},
			{"frexp.exp.i32.f64(f64) -> i32", "f64 1000.1", constant(10)},
		} {
			name, _, _ := strings.Cut(test.signature, "(")
			_, result, _ := strings.Cut(test.signature, "-> ")
			body := fmt.Sprintf("%%odd = trunc i1 %%id; %%r = intrinsiceffect %s @llvm.amdgcn.%s(%s)", result, name, test.arguments)
			expect(t, target, "func @llvm.amdgcn."+test.signature+" imported", body, test.want)
		}
	})
}

func TestUnsupportedInputIsAnError(t *testing.T) {
	const declarations = "func @llvm.amdgcn.unheard.of() -> i32 imported; func @llvm.amdgcn.rcp.f32(f32, f32) -> f32 imported;" +
		"func @llvm.amdgcn.s.sleep(i32) imported; func @llvm.amdgcn.ds.bpermute(i32, i32) -> i32 imported;" +
		"var @huge shared size=1000000 align=4 internal;"
	for body, want := range map[string]string{
		"%x = alloca local %id #16; store %x, %id volatile":                 "alloca is not supported for gfx600",
		"%x = intrinsiceffect i32 @llvm.amdgcn.unheard.of()":                "llvm.amdgcn.unheard.of is not supported for gfx600",
		"%x = intrinsiceffect f32 @llvm.amdgcn.rcp.f32(f32 1, f32 1)":       "llvm.amdgcn.rcp.f32 is not supported",
		"intrinsiceffect @llvm.amdgcn.s.sleep(%id)":                         "llvm.amdgcn.s.sleep is not supported",
		"%x = intrinsiceffect i32 @llvm.amdgcn.ds.bpermute(%id, %id)":       "llvm.amdgcn.ds.bpermute is not supported",
		`asm "s_nop 0" [] ["q" %id] []`:                                     `the constraint "q"`,
		`asm "s_nop 0" [] ["{v999}" %id] []`:                                `cannot name the register "v999"`,
		`asm "s_nop 0" [] [] ["s[9:2]"]`:                                    `cannot name the register "s[9:2]"`,
		`asm "s_nonsense" [] [] []`:                                         "s_nonsense",
		"store @huge, %id align=4 volatile":                                 "needs 1000000 bytes of shared memory",
		"%x = load f64 %own align=8; %y = sin f64 %x; store %p, %y align=8": "sin on f64 is not supported",
	} {
		_, err := translate(t, parse(t, declarations+kernel(body)), "tahiti", true)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "internal error") {
			t.Errorf("%s: got %v, want %s", body, err, want)
		}
	}
	for header, want := range map[string]string{`module arch="nvptx64"`: "needs amdgcn", "module constant32": "32-bit constant pointers"} {
		if _, err := translate(t, parse(t, header+";"+kernel("")), "gfx942", true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", header, err, want)
		}
	}
}
