package gcn

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
)

// The sequences that AMD's manuals have in mind for v_div_scale, with N for the numerator, D for
// the denominator, A and B for those once scaled, R for the reciprocal, Q for the quotient and E for errors.
const (
	startDivision = `v_div_scale_T B, vcc, D, D, N; v_rcp_T R, B; v_div_scale_T A, vcc, N, D, N;`
	refine        = `v_fma_T E, -B, R, 1.0; v_fma_T R, R, E, R;`
	estimate      = `v_mul_T Q, A, R; v_fma_T E, -B, Q, A;`
	improve       = `v_fma_T Q, E, R, Q; v_fma_T E, -B, Q, A;`
	endDivision   = `v_div_fmas_T Q, E, R, Q; v_div_fixup_T Q, Q, D, N;`
)

// TestDivisionIsCorrectlyRounded draws exponents from the whole range, to meet every kind of scaling.
func TestDivisionIsCorrectlyRounded(t *testing.T) {
	const blocks, threads = 128, 256
	random := rand.New(rand.NewPCG(3, 4))
	for f, body := range map[softfloat.Format]string{
		softfloat.Single: strings.NewReplacer("_T", "_f32", "N", "v4", "D", "v6", "A", "v8", "B", "v10", "R", "v12", "Q", "v14", "E", "v16").
			Replace(startDivision + refine + estimate + improve + endDivision),
		softfloat.Double: strings.NewReplacer("_T", "_f64", "N", "v[4:5]", "D", "v[6:7]", "A", "v[8:9]", "B", "v[10:11]", "R", "v[12:13]",
			"Q", "v[14:15]", "E", "v[16:17]").Replace(startDivision + refine + refine + estimate + endDivision),
	} {
		target := parseTarget(t, "gfx900")
		dev, k := testKernel{target: target, body: portable(target, `
			v_lshl_add_u32 v1, s10, 8, v0; v_lshlrev_b32 v1, 4, v1; global_load_dwordx4 v[4:7], v1, s[8:9]; WAIT;`+
			body+`global_store_dwordx2 v1, v[14:15], s[8:9]`)}.load(t)
		var operands []uint64
		var words []uint32
		for range 2 * blocks * threads {
			operands = append(operands, edgeFloat(random, f))
			words = append(words, halves(operands[len(operands)-1])...)
		}
		buffer := upload(t, dev, words)
		must(k.Launch(t.Context(), grid(blocks, threads, buffer)))(t)
		words = download(t, dev, buffer, len(words))
		for i := 0; i < len(operands); i += 2 {
			numerator, denominator := f.Decode(operands[i]), f.Decode(operands[i+1])
			got, want := f.Decode(uint64(words[2*i])|uint64(words[2*i+1])<<32), f.Div(numerator, denominator, softfloat.NearestEven)
			if toBits(got) != toBits(want) && (!isNaN(got) || !isNaN(want)) {
				t.Fatalf("%x / %x in %d bits is %x, want %x", numerator, denominator, f.Bits(), got, want)
			}
		}
	}
}

// edgeFloat favours the ends of the range of exponents.
func edgeFloat(random *rand.Rand, f softfloat.Format) uint64 {
	encoding := random.Uint64() & lowBits(uint8(f.Bits()))
	if random.IntN(2) == 0 {
		encoding = insertBits(encoding, random.Uint64N(8)-4, uint8(f.FractionBits), uint8(f.ExponentBits))
	}
	return pick(random.IntN(16) == 0, encoding&^fractionMask(f), encoding)
}
