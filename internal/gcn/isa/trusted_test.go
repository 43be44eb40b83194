package isa_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/isa/isatest"
)

func TestEncodeLegalAgreesWithEncode(t *testing.T) {
	for target, in := range isatest.Samples(1) {
		want, _ := isa.Encode(target, in, nil)
		if got, err := isa.EncodeLegal(target, in, nil); !bytes.Equal(got, want) {
			t.Errorf("%s: %s %+v: got %x (%v), want %x", target, in.Op, *in, got, err, want)
		}
	}
}

func TestIsLegalShortAgreesWithIsLegal(t *testing.T) {
	for target, in := range isatest.Samples(2) {
		if in.Form != isa.Long || in.Op.Format(target.Set) == isa.VINTRP {
			continue
		}
		if in.Form = isa.Native; isa.IsLegalShort(target, in) != isa.IsLegal(target, in) {
			t.Errorf("%s: %s %+v: Check gives %v", target, in.Op, *in, isa.Check(target, in))
		}
	}
}

func TestIsLegalPairAgreesWithIsLegal(t *testing.T) {
	const pairs = 20000
	random := rand.New(rand.NewPCG(1, 1))
	for _, target := range isatest.Targets() {
		var halves []isa.Inst
		for op := range isa.NumOps {
			for i := 0; i < 20 && isa.HasForm(target, op, isa.Dual); i++ {
				in, _ := isatest.Random(random, target, op, isa.Native)
				halves = append(halves, in)
			}
		}
		for i := 0; i < pairs && len(halves) > 0; i++ {
			pair, ok := isa.Pair(&halves[random.IntN(len(halves))], &halves[random.IntN(len(halves))])
			if ok && isa.IsLegalPair(target, &pair) != isa.IsLegal(target, &pair) {
				t.Fatalf("%s: %+v: Check gives %v", target, pair, isa.Check(target, &pair))
			}
		}
	}
}
