package emit

import (
	"debug/elf"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
)

// link emits the bodies, which are given by name, and links them for gfx942.
func link(symbols []ir.Symbol, bodies map[string]string) (*object.File, []Report, error) {
	m, target := &ir.Module{File: "test", Symbols: symbols}, must(chip.Parse("gfx942"))
	functions := make([]Function, len(symbols))
	e := Emitter{Check: true}
	for id, s := range symbols {
		if text, ok := bodies[s.Name]; ok {
			functions[id] = e.Function(parse(target, m, ir.SymbolID(id), strings.ReplaceAll(text, ";", "\n")), Options{})
		}
	}
	code, reports, err := Link(m, target, Options{}, functions)
	if err != nil {
		return nil, nil, err
	}
	return must(object.Read("test", code)), reports, nil
}

func internal(s ir.Symbol) ir.Symbol {
	s.Linkage = ir.Internal
	return s
}

func variable(name string, v ir.Variable) ir.Symbol {
	v.Size, v.Align = 8, 8
	return ir.Symbol{Name: name, Type: ir.Pointer(ir.Global, 64), Var: &v}
}

func TestCallGraph(t *testing.T) {
	var symbols []ir.Symbol
	for _, name := range []string{"chain", "first", "second", "indirect"} {
		symbols = append(symbols, function(name, ir.Kernel))
	}
	for _, name := range []string{"middle", "leaf", "even", "odd", "taken", "dead"} {
		symbols = append(symbols, internal(function(name, 0)))
	}
	file, reports, err := link(symbols, map[string]string{
		"chain": "frame 16; call middle; call leaf; exit", "middle": "frame 32; call leaf; return",
		"leaf": "frame 64; v_mov_b32 v20, 0; return", "dead": "v_mov_b32 v200, 0; return",
		"first": "call even; exit", "second": "call odd; exit",
		"even": "frame 16; v_mov_b32 v50, 0; call odd; return", "odd": "frame 32; call even; return",
		"indirect": "address taken; call pointer; exit", "taken": "frame 128; v_mov_b32 v129, 0; return",
	})
	if err != nil {
		t.Fatal(err)
	}
	type need struct {
		vgprs, scratch, waves int
		dynamic               bool
	}
	wants := []need{{21, 112, 8, false}, {51, 48 + RecursionStack, 8, true}, {51, 48 + RecursionStack, 8, true}, {130, 128, 3, false}}
	for i, k := range must(file.Metadata()).Kernels {
		if got := (need{int(k.VGPRs), int(k.PrivateSegmentSize), reports[i].Occupancy, k.DynamicStack}); got != wants[i] {
			t.Errorf("%s needs %+v, want %+v", k.Name, got, wants[i])
		}
	}
	if file.Symbol("dead") != nil || file.Symbol("leaf").Bind != elf.STB_LOCAL || file.Symbol("leaf").Size == 0 {
		t.Errorf("dead is %+v, and leaf %+v", file.Symbol("dead"), file.Symbol("leaf"))
	}
}

func TestVariables(t *testing.T) {
	pointer := []ir.Address{{Type: ir.Pointer(ir.Global, 64), Symbol: 1, Addend: 4}}
	file, _, err := link([]ir.Symbol{
		variable("zero", ir.Variable{Data: []byte{0}}),
		internal(variable("constant", ir.Variable{ReadOnly: true, Data: []byte{7}})),
		variable("pointer", ir.Variable{ReadOnly: true, Addresses: pointer}),
		internal(variable("unused", ir.Variable{})),
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var places []string
	for _, name := range []string{"zero", "constant", "pointer"} {
		places = append(places, file.Symbol(name).Section.Name)
	}
	if !slices.Equal(places, []string{".bss", ".rodata", ".data"}) || file.Symbol("unused") != nil {
		t.Errorf("the variables are in %v, and the unused one is %v", places, file.Symbol("unused"))
	}
	relocations := file.Section(".data").Relocations
	if len(relocations) != 1 || uint64(relocations[0].Addend) != file.Symbol("constant").Address()+4 {
		t.Errorf("the pointer has the relocations %+v", relocations)
	}
}

func TestLinkErrors(t *testing.T) {
	missing := function("missing", 0)
	missing.Linkage = ir.Imported
	for _, test := range []struct {
		other      ir.Symbol
		body, want string
	}{
		{missing, "call missing; exit", "undefined symbol missing"},
		{variable("k.kd", ir.Variable{}), "exit", `"k.kd" cannot be exported`},
		{variable("a\nb", ir.Variable{}), "exit", `"a\nb" cannot be exported`},
		{missing, "frame 200000; exit", "k needs 200000 bytes of stack"},
	} {
		_, _, err := link([]ir.Symbol{function("k", ir.Kernel), test.other}, map[string]string{"k": test.body})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}
