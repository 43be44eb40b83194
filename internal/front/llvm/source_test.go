package llvm_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// places lists the opcodes of the kernel's instructions that have places in the source, each with its place.
func places(t *testing.T, source string) []string {
	t.Helper()
	m, err := llvm.Read(llvm.Input{File: "test", Data: source}, llvm.Options{})
	check(t, err)
	found := map[string]bool{}
	note := func(what string, pos ir.Pos) {
		if file, line, col := m.Source(pos); line != 0 {
			found[fmt.Sprintf("%s %s:%d:%d", what, file, line, col)] = true
		}
	}
	var f ir.Func
	id := ir.SymbolID(slices.IndexFunc(m.Symbols, func(s ir.Symbol) bool { return s.IsKernel() }))
	check(t, m.Loader().Load(id, &f))
	note("kernel", f.Symbol().Pos)
	for _, in := range f.Insts {
		if in.Op > ir.OpForward && in.Op != ir.OpDebugLabel {
			note(in.Op.String(), in.Pos)
		}
	}
	return slices.Sorted(maps.Keys(found))
}

func TestInstructionsHaveTheirInnermostPlaces(t *testing.T) {
	for _, file := range storedBitcode(t) {
		want := []string{"add /include/sum.h:31:12", "call /src/old.cu:6:11", "kernel /src/old.cu:5:0", "load /src/old.cu:8:3"}
		if want = append(want, "store /include/sum.h:31:12"); strings.Contains(file, "current") {
			want = []string{want[0], "kernel /src/current.cu:5:0", "load /src/current.cu:8:3", want[4], "switch /src/current.cu:6:11"}
		}
		for _, source := range []string{readFile(t, file), textOf(t, file)} {
			if got := places(t, source); !slices.Equal(got, want) {
				t.Errorf("%s as %.2q:\n got %q\nwant %q", file, source, got, want)
			}
		}
	}
}

func TestAModuleWithoutDebugInformationHasNoSource(t *testing.T) {
	m, err := llvm.Read(llvm.Input{File: "test.ll", Data: kernel("")}, llvm.Options{})
	if check(t, err); m.Source != nil {
		t.Error("Source is set")
	}
}

func TestBadDebugInformationOnlyCostsTheLines(t *testing.T) {
	source := kernel("store i8 0, ptr %out, !dbg !1\nstore i8 0, ptr %in, !dbg !2\n%x = load volatile i8, ptr %in, !dbg !3") + `
		!llvm.dbg.cu = !{!0}
		!0 = !{}
		!1 = !DILocation(line: many)
		!2 = !DILocation(line: 3, scope: !9)
		!3 = !DILocation(line: 4, scope: !3)`
	if got := places(t, source); !slices.Equal(got, []string{"load :4:0"}) {
		t.Errorf("got %q", got)
	}
}

func TestDiagnosticsForBitcodeNameTheFunctionAndTheLine(t *testing.T) {
	m, err := llvm.Read(llvm.Input{File: "old.bc", Data: readFile(t, "testdata/bitcode/old.7.bc")}, llvm.Options{})
	check(t, err)
	var f ir.Func
	check(t, m.Loader().Load(ir.SymbolID(slices.IndexFunc(m.Symbols, func(s ir.Symbol) bool { return s.IsKernel() })), &f))
	for op, want := range map[ir.Op]string{ir.OpCall: "old.bc: in @k at /src/old.cu:6:11: bad", ir.OpCmpXchg: "old.bc: in @k: bad"} {
		in := f.Insts[slices.IndexFunc(f.Insts, func(in ir.Inst) bool { return in.Op == op })]
		if got := m.Errorf(in.Pos, "bad").Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
