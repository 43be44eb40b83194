package r600

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

// unselectable lists the intrinsics that llc declares but cannot compile.
var unselectable = []struct {
	name string
	op   isa.Op
}{
	{"txl", isa.SampleL}, {"txlc", isa.SampleCL}, {"txb", isa.SampleLB}, {"txbc", isa.SampleCLB},
	{"txf", isa.TexLoad}, {"txq", isa.TexSize}, {"ddx", isa.GetGradientsH}, {"ddy", isa.GetGradientsV},
}

// standIn is llvm.r600.tex on a texture whose number says, in steps of 16, which operation is meant.
const standIn = `
define internal <4 x %[2]s> @as.%[1]s(<4 x %[2]s> %%in, i32 %%x, i32 %%y, i32 %%z, i32 %%texture, i32 %%sampler,
    i32 %%a, i32 %%b, i32 %%c, i32 %%d) alwaysinline {
  %%at = bitcast <4 x %[2]s> %%in to <4 x float>
  %%marked = add i32 %%texture, %[3]d
  %%got = call <4 x float> @llvm.r600.tex(<4 x float> %%at, i32 %%x, i32 %%y, i32 %%z, i32 %%marked, i32 %%sampler,
    i32 %%a, i32 %%b, i32 %%c, i32 %%d)
  %%out = bitcast <4 x float> %%got to <4 x %[2]s>
  ret <4 x %[2]s> %%out
}`

// fromLLC compiles shaders with llc, and patches in the opcodes that it lacks.
func fromLLC(t *testing.T, source string, chip *isa.Chip) []byte {
	t.Helper()
	for i, u := range unselectable {
		source = strings.ReplaceAll(source, "@llvm.r600."+u.name+"(<4 x float> %", "@as."+u.name+"(<4 x float> %")
		source = strings.ReplaceAll(source, "@llvm.r600."+u.name+"(<4 x i32> %", "@as."+u.name+"(<4 x i32> %")
		source += fmt.Sprintf(standIn, u.name, pick(u.op == isa.TexLoad || u.op == isa.TexSize, "i32", "float"), 16*(i+1))
	}
	code := testenv.Run(t, source, "llc-22", "-filetype=obj", "-mcpu="+chip.Name)
	file := must(object.Read("llc.o", code))
	for _, symbol := range file.Symbols {
		if symbol.Size == 0 {
			continue
		}
		function := symbol.Section.Data[symbol.Value:][:symbol.Size]
		steps := must(chip.Decode(function))
		for _, step := range steps {
			for i, f := range step.Fetches {
				if f.Resource >= 16 {
					step.Fetches[i].Op, step.Fetches[i].Resource = unselectable[f.Resource/16-1].op, f.Resource%16
				}
			}
		}
		copy(function, isa.Encode(steps))
	}
	return code
}

func TestShadersFromLLC(t *testing.T) {
	source := string(must(os.ReadFile("testdata/shaders.ll")))
	for _, chip := range []string{"cedar", "cypress", "cayman"} {
		t.Run(chip, func(t *testing.T) { checkShaders(t, fromLLC(t, source, isa.ChipNamed(chip))) })
	}
}

func TestShadersFromHeddle(t *testing.T) {
	source := must(os.ReadFile("testdata/shaders.ll"))
	for _, chip := range isa.Chips {
		t.Run(chip.Name, func(t *testing.T) {
			options := heddle.Options{Target: must(heddle.ParseTarget(chip.Name))}
			checkShaders(t, must(heddle.Compile(t.Context(), "shaders.ll", source, options)))
		})
	}
}

// ramp returns a texture in which each texel holds its place and its level. Filtering it gives back coordinates.
func ramp(kind TextureKind, size [3]int, levels int) *Texture {
	t := &Texture{Kind: kind, Size: size, Levels: make([][]Vec4, levels)}
	for level := range levels {
		extent := t.extent(level)
		for n := range extent[0] * extent[1] * extent[2] {
			x, y, z := n%extent[0], n/extent[0]%extent[1], n/extent[0]/extent[1]
			t.Levels[level] = append(t.Levels[level], Floats(float32(x), float32(y), float32(z), float32(level)))
		}
	}
	return t
}

func testBindings() Bindings {
	b := Bindings{
		Constants: [][]Vec4{1: make([]Vec4, 40)},
		Textures:  []*Texture{ramp(Flat, [3]int{16, 8, 1}, 4), ramp(CubeMap, [3]int{4, 4, 6}, 1), ramp(Volume, [3]int{4, 4, 4}, 1)},
		Samplers: []Sampler{
			{Compare: Less},
			{Magnify: Linear, Minify: Linear, BetweenLevels: Linear, Wrap: [3]Wrap{ClampToEdge, ClampToEdge, ClampToEdge}},
			{Wrap: [3]Wrap{Mirror, ClampToBorder}, Border: Floats(9, 9, 9, 9)},
		},
	}
	b.Constants[1][3], b.Constants[1][37] = Floats(10, 20, 30, 40), Floats(1, 2, 3, -4)
	return b
}

// quad returns the inputs of four pixels, over which x and y grow by a step.
func quad(x, y, z, w, step float32) [][]Vec4 {
	return [][]Vec4{{Floats(x, y, z, w)}, {Floats(x+step, y, z, w)}, {Floats(x, y+step, z, w)}, {Floats(x+step, y+step, z, w)}}
}

func same(v Vec4) [][]Vec4 { return slices.Repeat([][]Vec4{{v}}, quadSize) }

// checkShaders runs an object that was made from testdata/shaders.ll.
func checkShaders(t *testing.T, code []byte) {
	t.Helper()
	run := func(name string, inputs [][]Vec4) Outputs {
		return must(must(LoadShader("shaders.o", code, name)).Run(t.Context(), testBindings(), inputs))
	}
	passes, fails := Floats(1, 1, 1, 1), Vec4{}
	for _, c := range []struct {
		name   string
		inputs [][]Vec4
		want   Vec4 // of the first pixel
	}{
		{"nearest", quad(1.3, -0.2, 0, 0, 0), Floats(4, 6, 0, 0)},
		{"nearest", quad(0.5, 0.5, 0, 0, 0.25), Floats(2, 1, 0, 2)},
		{"trilinear", quad(0.25, 0.75, 0, 0, 0), Floats(3.5, 5.5, 0, 0)},
		{"trilinear", quad(-1, 2, 0, 0, 0.125), Floats(0, 3, 0, 1)},
		{"texels", quad(5.5, 3.5, 0, 0, 1), Floats(6, 1, 0, 0)},
		{"compared", quad(0.5, 0, 9, 7.5, 0), passes},
		{"compared", quad(0.5, 0, 0, 8, 0), fails},
		{"level", quad(0.5, 0.5, 0, 1.25, 0), Floats(3, 1.25, 0, 1.25)},
		{"level_compared", quad(0.5, 0, 3.5, 1, 0), passes},
		{"level_compared", quad(0.5, 0, 4.5, 1, 0), fails},
		{"biased", quad(0.5, 0.5, 0, -1.5, 0.25), Floats(5.5, 2.5, 0, 0.5)},
		{"biased_compared", quad(0.5, 0, 1.5, 1, 0.125), passes},
		{"biased_compared", quad(0.5, 0, 2.5, 1, 0.125), fails},
		{"loaded", same(Vec4{7, 3, 0, 1}), Floats(7, 3, 0, 1)},
		{"loaded", same(Vec4{8, 3, 0, 1}), Vec4{}},
		{"size", same(Vec4{2, 2, 2, 2}), Vec4{4, 2, 1, 4}},
		{"across", quad(1, 2, 3, 4, 0.5), Floats(0.5, 0, 0, 0)},
		{"down", quad(1, 2, 3, 4, 0.5), Floats(0, 0.5, 0, 0)},

		// The faces are oriented as in OpenGL's table.
		{"cube", same(Floats(1, 0.8, 0.3, 0)), Floats(1, 0, 0, 0)},
		{"cube", same(Floats(-1, 0.8, 0.3, 0)), Floats(2, 0, 1, 0)},
		{"cube", same(Floats(0.8, 1, 0.3, 0)), Floats(3, 2, 2, 0)},
		{"cube", same(Floats(0.8, -1, 0.3, 0)), Floats(3, 1, 3, 0)},
		{"cube", same(Floats(1.6, 0.6, 2, 0)), Floats(3, 1, 4, 0)},
		{"cube", same(Floats(1.6, 0.6, -2, 0)), Floats(0, 1, 5, 0)},
	} {
		if got := run(c.name, c.inputs).Exports[Target{}][0]; got != c.want {
			t.Errorf("%s of %v is %v, want %v", c.name, c.inputs[0][0].Floats(), got.Floats(), c.want.Floats())
		}
	}
	got := run("clipped", quad(0, 0, 1, 1.25, 1.5))
	want := Outputs{Killed: []bool{true, true, false, false}, Exports: map[Target][]Vec4{
		{isa.ExportPixel, 0}: {undefined, undefined, Floats(1, 0, 1, 1), Floats(2.5, 0, 2.5, 1)},
		{isa.ExportPixel, 1}: {undefined, undefined, Floats(1.25, 1, 1.5, 0), Floats(1.25, 1, 1.5, 1.5)},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("clipped gives %x\nwant %x", got.Exports, want.Exports)
	}
	got = run("vertex", slices.Repeat([][]Vec4{{{}, Floats(4, 5, 6, 3)}, {{}, Floats(0, 1, 1, 0)}}, 35))
	want = Outputs{Killed: make([]bool, 70), Exports: map[Target][]Vec4{
		{isa.ExportPosition, isa.PositionTarget}: slices.Repeat([]Vec4{Floats(14, 25, 36, 43), Floats(0, 1, 1, 0)}, 35),
		{isa.ExportParam, 0}:                     slices.Repeat([]Vec4{Floats(0.5, 0.5, 0, 0), {exponentBits, largestBits}}, 35),
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("vertex gives %x\nwant %x", got.Exports, want.Exports)
	}
}

// draw runs steps on one quad, and returns what the first pixel leaves in R2.
func draw(t *testing.T, chip string, bindings Bindings, inputs []Vec4, steps ...isa.Step) [4]float32 {
	t.Helper()
	code := testCode{chip: chip, steps: append(steps, plain(isa.CF{Op: isa.ExportDone, GPR: 2, Swizzle: isa.XYZW}))}
	code.Stage = object.StagePixel
	outputs, err := must(LoadShader("f.o", code.object(), "f")).Run(t.Context(), bindings, slices.Repeat([][]Vec4{inputs}, quadSize))
	if err != nil {
		t.Fatal(err)
	}
	return outputs.Exports[Target{}][0].Floats()
}

func TestInterpolation(t *testing.T) {
	interpolate := func(op isa.Op) isa.Bundle {
		var slots []isa.ALU
		for channel := range isa.W + 1 {
			a := do(op, r(2, channel), r(0, 1-channel%2), r(isa.Param+1, channel))
			a.Masked = (channel < isa.Z) != (op == isa.InterpXY)
			slots = append(slots, a)
		}
		return together(slots...)
	}
	bindings := Bindings{Params: []Attribute{1: {Floats(1, 2, 3, 4), Floats(4, 0, 8, 0), Floats(0, 4, 4, 0)}}}
	weights := []Vec4{Floats(0.5, 0.25, 0, 0)}
	both := bundles(interpolate(isa.InterpZW), interpolate(isa.InterpXY))
	if got := draw(t, "cypress", bindings, weights, both); got != [4]float32{3, 3, 8, 4} {
		t.Errorf("got %v", got)
	}
	flat := clause(isa.Clause, do(isa.InterpLoadP0, r(2, isa.Z), r(isa.Param+1, isa.Z)))
	if got := draw(t, "cayman", bindings, weights, both, flat); got != [4]float32{3, 3, 3, 4} {
		t.Errorf("with a flat z: got %v", got)
	}
}

func TestSamplingThatHasNoIntrinsic(t *testing.T) {
	fetch := func(op isa.Op, src, texture, sampler uint8) isa.Fetch {
		return isa.Fetch{
			Op: op, Dst: 2, Src: src, SrcSwizzle: isa.XYZW, DstSwizzle: isa.XYZW,
			Resource: texture, Sampler: sampler, Normalized: [4]bool{true, true, true},
		}
	}
	inputs := []Vec4{Floats(0.5, 0.5, 0.75, 0), Floats(0.125, 0, 0, 0), {}, Floats(0, 0.5, 0, 0)}
	inputs = append(inputs, Floats(-0.2, 0.3, 0, 0), Floats(0, 1.1, 0, 0))
	for want, step := range map[[4]float32]isa.Step{
		{1.5, 0.5, 0, 2}:   fetches(fetch(isa.SetGradientsH, 1, 0, 1), fetch(isa.SetGradientsV, 3, 0, 1), fetch(isa.SampleG, 0, 0, 1)),
		{1.5, 1.5, 2.5, 0}: fetches(fetch(isa.SampleLZ, 0, 2, 1)),
		{3, 2, 0, 0}:       fetches(fetch(isa.SampleLZ, 4, 0, 2)),
		{9, 9, 9, 9}:       fetches(fetch(isa.SampleLZ, 5, 0, 2)),
	} {
		if got := draw(t, "cypress", testBindings(), inputs, step); got != want {
			t.Errorf("%s: got %v, want %v", step.Fetches, got, want)
		}
	}
}

func TestIndexedConstantBuffer(t *testing.T) {
	toIndex := do(isa.MovAddress, r(isa.ToIndex1, isa.X), special(isa.OneInt))
	for chip, setIndex := range map[string]isa.Step{
		"cypress": clause(isa.Clause, effect(isa.MovAddress, special(isa.OneInt)), effect(isa.SetIndex1)),
		"cayman":  clause(isa.Clause, toIndex),
	} {
		extension := plain(isa.CF{Op: isa.ClauseExtension, Locks: [2]isa.Lock{1: {Lines: 1, Line: 2}}})
		extension.LockIndex[3] = isa.Index1
		read := clause(isa.Clause, do(isa.Mov, result, r(isa.KCache(3, 5), isa.W)))
		if got := draw(t, chip, testBindings(), nil, setIndex, extension, read); got[0] != -4 {
			t.Errorf("%s: got %v", chip, got)
		}
	}
}

func TestTypedStore(t *testing.T) {
	image := ramp(Flat, [3]int{4, 4, 1}, 1)
	store := isa.Atomic(isa.RATStoreTyped, 0, 1)
	draw(t, "cypress", Bindings{Images: []*Texture{image}}, []Vec4{Floats(5, 6, 7, 8), {1, 2}}, plain(store))
	if got := image.Levels[0][9]; got != Floats(5, 6, 7, 8) {
		t.Errorf("got %v", got.Floats())
	}
}
