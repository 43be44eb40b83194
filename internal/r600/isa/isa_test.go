package isa

import (
	"bytes"
	"encoding/hex"
	"math/rand/v2"
	"strings"
	"testing"
)

var cypress, cayman, cedar, barts = ChipNamed("cypress"), ChipNamed("cayman"), ChipNamed("cedar"), ChipNamed("barts")

func r(number Sel, channel Chan) Source { return Source{Sel: number, Chan: channel} }

func alu(op Op, dst Sel, channel Chan, sources ...Source) ALU {
	a := ALU{Op: op, Dst: dst, Chan: channel}
	copy(a.Src[:], sources)
	return a
}

func slots(instructions ...ALU) *Bundle {
	b := new(Bundle)
	copy(b.Slots[:], instructions)
	return b
}

// The bytes are llc's, but for scratch and the returning atomic, which are worked out from Mesa's fields.
func TestEncodings(t *testing.T) {
	shift := slots(ALU{}, ALU{}, ALU{}, alu(LShl, 0, W, r(KCache(0, 2), Z), r(Literal, X)))
	shift.Literal(2)
	element := Scratch{Elements: 10, Indexed: true, Index: 3, Chan: Y}
	sample := Fetch{
		Op: SampleC, Resource: 3, Sampler: 1, Offsets: [3]int8{2, -2}, Normalized: [4]bool{true, true, false, true},
		SrcSwizzle: XYZW, DstSwizzle: XYZW,
	}
	for i, c := range []struct {
		code []byte
		want string
	}{
		{AppendBundle(nil, shift), "82a81f80900b0060" + "0200000000000000"},
		{AppendBundle(nil, slots(alu(LDSWrite, 0, X, r(0, W), r(0, X)))), "000c00800020a201"},
		{AppendCF(nil, CF{Op: Clause, Address: 10, Count: 5, Locks: [2]Lock{{Lines: 2}}}), "0a000080000010a0"},
		{AppendCF(nil, CF{Op: TextureClause, Address: 6, Count: 2}), "0600000000044080"},
		{AppendCF(nil, cypress.Store(0, 1, 1)), "202080000010c095"},
		{AppendCF(nil, cypress.EndProgram()), "0000000000002080"},
		{AppendFetch(nil, cypress.Load(DataBuffer, Data32, 1, Swizzle{X, 7, 7, 7}, 1, X, 0)), "4002011001f05f130000080000000000"},
		{AppendFetch(nil, sample), "1803000000100db0c283806800000000"},
		{AppendCF(nil, Atomic(RATAddRet, 0, 1)), "7062800000f080d5"},
		{AppendCF(nil, ScratchWrite(element, 2, 5)), "006081c1095000d4"},
		{AppendFetch(nil, ScratchRead(element, 2, XYZW)), "6218030102108d180000900000000000"},
	} {
		if got := hex.EncodeToString(c.code); got != c.want {
			t.Errorf("case %d is %s, want %s", i, got, c.want)
		}
	}
}

func TestRandomWordsDecodeAndEncodeAlike(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[Op]bool{}
	for i := range 200000 {
		chip, code := []*Chip{cypress, cayman}[i%2], []byte(nil)
		for range 3 {
			code = le.AppendUint64(code, random.Uint64())
		}
		if cf, err := chip.DecodeCF(code); err == nil {
			seen[cf.Op], seen[cf.RATOp] = true, true
			if again, _ := chip.DecodeCF(AppendCF(nil, cf)); again != cf {
				t.Fatalf("%s became %s", cf, again)
			}
		}
		if f, err := chip.DecodeFetch(code); err == nil {
			seen[f.Op] = true
			if again, _ := chip.DecodeFetch(AppendFetch(nil, f)); again != f {
				t.Fatalf("%s became %s", f, again)
			}
		}
		code[3] |= 0x80 // the last of its bundle
		if b := new(Bundle); func() bool { _, err := chip.DecodeBundle(b, code); return err == nil }() {
			for slot := range b.Slots {
				seen[b.Slots[slot].Op] = true
			}
			if again := AppendBundle(nil, b); !bytes.HasPrefix(code, again) || len(again) != b.Words()*WordSize {
				t.Fatalf("%s: %x became %x", b, code, again)
			}
		}
	}
	for op := range NumOps {
		if op.String() != "" && !op.Is(Pseudo) && !seen[op] {
			t.Errorf("nothing decoded to %s", op)
		}
	}
}

func TestRandomProgramsDoNotCrashTheDisassembler(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		code := AppendCF(nil, CF{Op: []Op{Clause, TextureClause}[random.IntN(2)], Address: 2, Count: uint8(1 + random.IntN(2))})
		for range 1 + random.IntN(5) {
			code = le.AppendUint64(code, random.Uint64()&(random.Uint64()|1<<31))
		}
		if text, err := cypress.Disassemble(code); err == nil && text == "" {
			t.Fatalf("%x gives neither text nor an error", code)
		}
	}
}

func TestDisassembly(t *testing.T) {
	b := slots(alu(MulAddIEEE, 1, X, r(0, Y), Source{Sel: Literal, Neg: true}, r(KCache(1, 3), W)))
	b.Slots[Trans] = alu(Recip, 2, Z, r(PS, X))
	b.Literal(0x40490FDB)
	b.Slots[0].Clamp, b.Slots[Trans].BankSwizzle = true, Trans122
	text, err := cypress.Disassemble(Encode([]Step{
		{CF: CF{Op: ClausePushBefore, Address: 6, Count: 3, Locks: [2]Lock{1: {Buffer: 2, Lines: 1, Line: 1}}}, Bundles: []Bundle{*b}},
		{CF: CF{Op: Jump, Address: 3, PopCount: 1}},
		{CF: CF{Op: TextureClause, Address: 4, Count: 1}, Fetches: []Fetch{cypress.Load(GlobalBuffer, Data16, 1, Swizzle{7, X, 7, 7}, 2, Z, 6)}},
		{CF: cypress.Store(1, 3, 0)},
	}))
	want := `   0  ALU_PUSH_BEFORE @6 COUNT:3 KC1:CB2[16-31]
      - x: MULADD_IEEE R1.x, R0.y, -#0x40490FDB(3.1415927), KC1[3].w CLAMP
        t: RECIP_IEEE R2.z, PS BANK:122
   1  JUMP @3 POP:1
   2  TEX @4 COUNT:1
        VFETCH R1._x__, R2.z+6 BUFFER:1 1x16
   3  MEM_RAT_CACHELESS STORE_RAW R1.xy__, RAT0[R0]
`
	if err != nil || text != want {
		t.Errorf("got %v and\n%s", err, text)
	}
	if _, err := cedar.Disassemble(AppendCF(nil, cayman.EndProgram())); err == nil || !strings.Contains(err.Error(), "cedar has no CF_END") {
		t.Errorf("Cayman's end on cedar: %v", err)
	}
}

func TestViolations(t *testing.T) {
	none, kc := ALU{}, func(index int, channel Chan) Source { return r(KCache(0, index), channel) }
	recip := func(channel Chan, from Sel) ALU { return alu(Recip, 1, channel, r(from, X)) }
	for i, c := range []struct {
		chip   *Chip
		bundle *Bundle
		want   Violation
	}{
		{cypress, slots(alu(Add, 1, X), none, none, none, alu(Add, 2, X)), Legal},
		{cypress, slots(none, none, none, none, alu(Add, 2, X)), WrongSlot},
		{cypress, slots(alu(Add, 1, Y)), WrongSlot},
		{cypress, slots(recip(X, 0)), WrongSlot},
		{cypress, slots(alu(Add, 1, X), none, none, none, alu(BitCount, 2, X)), WrongSlot},
		{cypress, slots(none, alu(LDSRead, 0, Y)), WrongSlot},
		{cedar, slots(alu(FMA, 1, X)), WrongSlot},
		{cayman, slots(alu(Add, 1, X), none, none, none, alu(Add, 2, X)), WrongSlot},
		{cayman, slots(recip(X, 0), recip(Y, 0), recip(Z, 0), alu(Add, 2, W)), Legal},
		{cayman, slots(recip(X, 0), recip(Y, 0)), NotRepeated},
		{cayman, slots(recip(X, 0), recip(Y, 0), recip(Z, 5)), NotRepeated},
		{cypress, slots(alu(Dot4, 1, X), alu(Dot4, 1, Y), alu(Dot4, 1, Z)), NotRepeated},
		{cypress, slots(alu(Add, 1, X), none, none, none, alu(Add, 1, X)), SameDestination},
		{cypress, slots(alu(MulAdd, 1, X, Source{Abs: true})), NoSuchModifier},
		{cypress, slots(alu(Mov, 1, X, r(Literal, X))), MissingLiteral},
		{cypress, slots(alu(MulAdd, 1, X, kc(0, X), kc(0, Y), kc(1, Z))), Legal},
		{cypress, slots(alu(MulAdd, 1, X, kc(0, X), kc(0, Z), kc(1, Z))), ConstantPorts},
		{cypress, slots(alu(Add, 2, X), none, none, none, alu(MulAdd, 1, X, kc(0, X), r(One, X), r(Half, X))), TransConstants},
		{cypress, slots(alu(PredSetE, 0, X), alu(KillE, 0, Y)), TwoPredicates},
		{cypress, slots(alu(LDSRead, 0, X), alu(Mov, 1, Y, r(QueueAPop, X))), TwoLDSAccesses},
		{cypress, slots(alu(InterpLoadP0, 0, X, r(Param, X)), alu(InterpLoadP0, 0, Y, r(Param+1, X))), TwoParams},
		{cypress, slots(alu(MovAddress, 0, X), alu(Mov, 1, Y, Source{Rel: true})), EarlyAddress},
		{cypress, slots(alu(Mov, 0, X, r(1, X)), alu(Mov, 0, Y, r(2, X))), ReadPorts},
		{cypress, slots(alu(Add, 0, X, r(1, X), r(QueueAPop, X))), ReadPorts},
		{cypress, slots(alu(Add, 2, X), none, none, none, alu(MulAdd, 1, X, r(One, X), r(One, X), r(PV, X))), ReadPorts},
	} {
		if got := c.chip.Check(c.bundle); got != c.want {
			t.Errorf("case %d, %s: got %q, want %q", i, c.bundle, got, c.want)
		}
	}
}

func TestReservedSwizzlesAreIllegal(t *testing.T) {
	for slot, last := range map[int]BankSwizzle{int(X): Vec210, Trans: Trans221} {
		for _, source := range []Sel{1, One} {
			for swizzle := range BankSwizzle(8) {
				b := slots(alu(Mov, 2, X, r(Zero, X)))
				b.Slots[slot] = alu(Mov, 3, X, r(source, X))
				b.Slots[slot].BankSwizzle = swizzle
				if got := cypress.Check(b); (got == Legal) != (swizzle <= last) {
					t.Errorf("swizzle %d in slot %d, reading %s: got %q", swizzle, slot, source, got)
				}
			}
		}
	}
}

func randomBundle(random *rand.Rand) *Bundle {
	b := new(Bundle)
	for slot := range b.Slots {
		a := alu([]Op{Mov, Add, MulAdd}[random.IntN(3)], Virtual+Sel(slot), Chan(slot%4))
		for i := range a.Src {
			a.Src[i] = r([]Sel{1, 2, 3, 4, Virtual, PV, One}[random.IntN(7)], Chan(random.IntN(3)))
		}
		b.Slots[slot] = a
	}
	return b
}

func TestFitAgreesWithTryingEverySwizzle(t *testing.T) {
	random, fitted := rand.New(rand.NewPCG(5, 6)), 0
	const bundles, combinations = 300, 6 * 6 * 6 * 6 * 4
	for range bundles {
		b := randomBundle(random)
		tried, possible := *b, false
		for n := 0; n < combinations && !possible; n++ {
			for slot, digits := 0, n; slot < NumSlots; slot, digits = slot+1, digits/6 {
				tried.Slots[slot].BankSwizzle = BankSwizzle(digits % 6)
			}
			possible = cypress.Check(&tried) == Legal
		}
		before := *b
		fits := cypress.Fit(b) == Legal
		if fits != possible || fits && cypress.Check(b) != Legal || !fits && *b != before {
			t.Fatalf("%s: Fit says %v, and trying says %v", b, fits, possible)
		}
		if fits {
			fitted++
		}
	}
	if fitted < bundles/10 || fitted > bundles*9/10 {
		t.Errorf("%d of %d bundles fit, so one outcome is hardly tested", fitted, bundles)
	}
}

func TestReadInInvertsCycles(t *testing.T) {
	var want [2][3][numCycles]uint8
	for unit, count := range [...]BankSwizzle{Vec210 + 1, Trans221 + 1} {
		for swizzle := range count {
			for source, cycle := range cycles[unit][swizzle] {
				want[unit][source][cycle] |= 1 << swizzle
			}
		}
	}
	if readIn != want {
		t.Errorf("got %v, want %v", readIn, want)
	}
}

func TestFittingAndEncodingDoNotAllocate(t *testing.T) {
	b, code := randomBundle(rand.New(rand.NewPCG(7, 8))), make([]byte, 0, 256)
	if n := testing.AllocsPerRun(10, func() { cypress.Fit(b); AppendCF(AppendBundle(code, b), CF{Op: Pop}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestStack(t *testing.T) {
	for _, c := range []struct {
		chip        *Chip
		depth       Depth
		safe, least int
		fails       bool
	}{
		{cypress, Depth{}, 0, 0, false},
		{cypress, Depth{0, 3}, 1, 1, false},
		{cypress, Depth{0, 4}, 2, 2, false},
		{cypress, Depth{2, 1}, 3, 3, false},
		{cedar, Depth{1, 1}, 3, 2, false},
		{cedar, Depth{0, 7}, 2, 2, true},
		{barts, Depth{0, 2}, 1, 1, false},
		{barts, Depth{1, 3}, 3, 2, true},
		{cayman, Depth{1, 0}, 2, 1, false},
		{cayman, Depth{2, 1}, 3, 3, true},
	} {
		safe, least, fails := c.chip.StackEntries(c.depth), c.chip.LeastStackEntries(c.depth), c.chip.PushBeforeFails(c.depth)
		if safe != c.safe || least != c.least || fails != c.fails {
			t.Errorf("%s at %+v: %d entries, at least %d, and the bug is %v", c.chip.Name, c.depth, safe, least, fails)
		}
	}
}

func BenchmarkFit(b *testing.B) {
	random := rand.New(rand.NewPCG(9, 10))
	var bundles [256]Bundle
	for i := range bundles {
		bundles[i] = *randomBundle(random)
	}
	for i := 0; b.Loop(); i++ {
		bundle := bundles[i%len(bundles)]
		cypress.Fit(&bundle)
	}
}
