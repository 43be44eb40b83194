package ir_test

import (
	"fmt"
	"testing"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/ir"
)

func TestInstSize(t *testing.T) {
	if size := unsafe.Sizeof(ir.Inst{}); size != 32 {
		t.Errorf("an instruction takes %d bytes, not 32", size)
	}
}

func checkNames[T interface {
	~uint8
	fmt.Stringer
}](t *testing.T, count int) {
	t.Helper()
	seen := map[string]bool{"": true}
	for x := range T(count) {
		if seen[x.String()] {
			t.Errorf("%T %d has no name of its own", x, uint8(x))
		}
		seen[x.String()] = true
	}
}

func TestEverythingHasARow(t *testing.T) {
	checkNames[ir.Op](t, ir.NumOps)
	checkNames[ir.Type](t, ir.NumTypes)
	checkNames[ir.Space](t, ir.NumSpaces)
	checkNames[ir.Cond](t, ir.NumConds)
	checkNames[ir.Special](t, ir.NumSpecials)
	checkNames[ir.Ordering](t, ir.NumOrderings)
	checkNames[ir.Scope](t, ir.NumScopes)
	checkNames[ir.AtomicOp](t, ir.NumAtomicOps)
	checkNames[ir.Linkage](t, ir.NumLinkages)
}

func TestOpcodeFlagsAgree(t *testing.T) {
	for op := range ir.Op(ir.NumOps) {
		info := op.Info()
		for rule, isBroken := range map[string]bool{
			"what Eval knows is pure":        op.Is(ir.Foldable|ir.Inexact) && !op.Is(ir.Pure),
			"what is pure has no effect":     op.Is(ir.Pure) && op.Is(ir.Reads|ir.Writes|ir.Effect|ir.Convergent|ir.MayFault),
			"what branches is a terminator":  op.Is(ir.Branches) && !op.Is(ir.Terminator),
			"what has an address has Access": op.Is(ir.Addressed) && info.Imm != ir.ImmAccess,
			"operands fit an instruction":    int(info.Arity) > len(ir.Inst{}.Args),
			"commuting takes two operands":   op.Is(ir.Commutative) && info.Arity < 2,
		} {
			if isBroken {
				t.Errorf("%s breaks the rule that %s", op, rule)
			}
		}
	}
}

func TestPointerTypes(t *testing.T) {
	for space := range ir.Space(ir.NumSpaces) {
		for _, bits := range []int{32, 64} {
			if p := ir.Pointer(space, bits); !p.IsPointer() || p.Space() != space || p.Bits() != bits || p.AsInt() != ir.Int(bits) {
				t.Errorf("a pointer of %d bits into %s is %s", bits, space, p)
			}
		}
	}
}

func TestAccessFieldsAreIndependent(t *testing.T) {
	a := ir.Access(0).WithOffset(-8).WithAlign(ir.MaxAlign).WithOrdering(ir.Sequential, ir.ThreadScope).
		WithAtomicOp(ir.AtomicMaximum).WithElements(15, 8).WithAliasClass(ir.MaxAliasClass).Advanced(12)
	count, size := a.Elements()
	got := fmt.Sprint(a.Offset(), a.Align(), a.Ordering(), a.Scope(), a.AtomicOp(), count, size, a.AliasClass())
	if want := "4 4 seqcst thread maximum 15 8 1023"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOrderingJoin(t *testing.T) {
	for a := range ir.Ordering(ir.NumOrderings) {
		for b := range ir.Ordering(ir.NumOrderings) {
			if j := a.Join(b); j.Acquires() != (a.Acquires() || b.Acquires()) || j.Releases() != (a.Releases() || b.Releases()) {
				t.Errorf("%s and %s join as %s", a, b, j)
			}
		}
	}
}
