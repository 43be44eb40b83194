package ptx

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
)

// storeResult gives the code that stores each of the registers in which a case can leave its result.
var storeResult = map[string]string{
	"%p0": "selp.b64 %d0, 1, 0, %p0; st.global.b64 [%out], %d0;",
	"%h0": "st.global.b16 [%out], %h0;",
	"%r0": "st.global.b32 [%out], %r0;",
	"%d0": "st.global.b64 [%out], %d0;",
}

func TestInstructions(t *testing.T) {
	const file = "testdata/instructions.txt"
	for i, line := range strings.Split(string(must(os.ReadFile(file))(t)), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		code, expectation, _ := strings.Cut(line, "=>")
		register, value, _ := strings.Cut(strings.TrimSpace(expectation), " ")
		want := must(strconv.ParseUint(value, 0, 64))(t)
		got, err := run(t.Context(), t, program("", code+storeResult[register]), 1, 1)
		if err != nil {
			t.Errorf("%s:%d: %v", file, i+1, err)
		} else if got[0] != want {
			t.Errorf("%s:%d: %s: got %#x", file, i+1, line, got[0])
		}
	}
}

// awkward returns a random encoding that often has long runs of equal bits, and so rounds closely.
func awkward(r *rand.Rand, f softfloat.Format) uint64 {
	encoding := r.Uint64()
	switch r.IntN(4) {
	case 0:
		return encoding & r.Uint64() & r.Uint64() & r.Uint64()
	case 1:
		return encoding | r.Uint64() | r.Uint64()
	case 2:
		return f.Encode(f.Round(math.Ldexp(float64(r.IntN(1<<13)), r.IntN(40)-30), softfloat.NearestEven))
	}
	return encoding
}

// The host's loops must agree with softfloat, which is itself checked against math/big.
func TestHostArithmeticMatchesSoftfloat(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, row := range roundedOps {
		for f, op := range map[softfloat.Format]laneOp{softfloat.Single: row.value.single, softfloat.Double: row.value.double} {
			for range 2000 {
				var a, b, c, d vector
				for i := range d {
					a[i], b[i], c[i] = awkward(r, f), awkward(r, f), awkward(r, f)
				}
				op(allLanes, &d, &a, &b, &c)
				for i := range d {
					want := row.value.compute(f, f.Decode(a[i]), f.Decode(b[i]), f.Decode(c[i]), softfloat.NearestEven)
					if d[i] != f.Encode(want) && (!math.IsNaN(want) || !math.IsNaN(f.Decode(d[i]))) {
						t.Fatalf("%s.f%d of %#x, %#x, %#x: got %#x, want %#x", row.name, f.Bits(), a[i], b[i], c[i], d[i], f.Encode(want))
					}
				}
			}
		}
	}
}

// Bits beyond a register's width are arbitrary, so no instruction may let them show.
func TestUpperBitsDoNotShow(t *testing.T) {
	opcodes := map[int]string{
		1: "abs.s32 popc.b32 clz.b32 brev.b32 bfind.s32 bfind.u32 cnot.b32 cvt.rn.f32.u32 cvt.rz.f32.s32 cvt.sat.u32.s32",
		2: "mul.hi.u32 mul.hi.s32 div.u32 div.s32 rem.u32 rem.s32 min.u32 max.s32 shl.b32 shr.u32 shr.s32 add.sat.s32 " +
			"mul24.hi.s32 set.lt.u32.u32 set.eq.u32.b32 bmsk.clamp.b32 szext.clamp.s32 min.f32 add.rz.f32 max.s16x2 mul.f16x2",
		3: "sad.u32 bfe.u32 bfe.s32 prmt.b32 shf.l.clamp.b32 shf.r.wrap.b32 fns.b32 dp4a.s32.u32 mad.hi.sat.s32 slct.b32.s32",
	}
	for sources, list := range opcodes {
		for opcode := range strings.FieldsSeq(list) {
			compute := func(result string) string {
				return fmt.Sprintf("%s %s, %s;\n", opcode, result, strings.Join([]string{"%r1", "%r2", "%r3"}[:sources], ", "))
			}
			body := "mul.lo.u32 %r1, %t, 0x9E3779B9; sub.u32 %r2, %t, 3; and.b32 %r3, %t, 15;\n" +
				"and.b32 %r1, %r1, 0xFFFFFFFF; and.b32 %r2, %r2, 0xFFFFFFFF;\n" + compute("%r4") +
				"or.b32 %r1, %r1, -0x100000000; or.b32 %r2, %r2, -0x100000000; or.b32 %r3, %r3, -0x100000000;\n" +
				compute("%r5") + "xor.b32 %r0, %r4, %r5;"
			runThreadTests(t, []threadTest{{name: opcode, body: body, want: always(0)}})
		}
	}
}
