package diff

// Inputs are meant to look like what an application passes: small integers for sizes, strides and
// flags, and floats near 1. No one choice suits every kernel, so there are several recipes.

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/element"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// A recipe says how to make one set of inputs.
type recipe struct {
	ints     []uint64 // the choices for a scalar or a field
	elements []uint64 // the choices for an integer in a buffer; nil for any
	floats   floatKind
	blocks   int // along each axis that the kernel uses
	// extent, unless it is zero, is the value of the first two integer parameters and of all fields.
	// Those tend to be sizes, which must exceed the borders and offsets that follow.
	extent uint64
	// isSmall asks for a quarter of the threads, for kernels that size their arrays for so few and do not say so.
	isSmall bool
}

type floatKind uint8

const (
	positiveFloats floatKind = iota
	signedFloats
	edgeFloats // signed ones, among which are zeros, infinities and NaNs
)

var recipes = [...]recipe{
	{[]uint64{16}, []uint64{0, 1, 2, 3}, positiveFloats, 2, 0, false},
	{[]uint64{1}, []uint64{0, 1}, signedFloats, 1, 0, false},
	{[]uint64{2, 3, 4, 5, 6, 7, 8}, nil, signedFloats, 2, 0, false},
	{[]uint64{0, 1, 2, 16}, []uint64{0, 1, 2, 3}, positiveFloats, 1, 0, false},
	{[]uint64{0, 1, 8, 32, 64}, nil, positiveFloats, 2, 0, false},
	{[]uint64{64}, []uint64{1, 2, 4, 8}, signedFloats, 1, 0, false},
	{[]uint64{1, 3, 9, 13, 21}, []uint64{0}, edgeFloats, 1, 0, false},
	{[]uint64{0, 0, 1, 4}, nil, positiveFloats, 1, 0, false},
	{[]uint64{4}, []uint64{1, 2, 3, 4}, positiveFloats, 1, 0, false},
	{[]uint64{0, 1, 2, 3, 4, 24}, []uint64{0, 1, 2, 3}, signedFloats, 2, 0, false},
	{[]uint64{0, 1}, []uint64{0, 1, 2}, positiveFloats, 2, 24, false},
	{[]uint64{3, 4, 6}, []uint64{0, 1, 2}, signedFloats, 2, 32, false},
	{[]uint64{16}, []uint64{0, 1, 2, 3}, signedFloats, 1, 48, true},
}

const (
	bufferBytes = 128 << 10
	sharedBytes = 16 << 10 // for all of a kernel's arguments
)

// These give the shape of a block for a kernel that uses so many axes.
var (
	blocks      = [...]driver.Dim{1: {64, 1, 1}, 2: {8, 8, 1}, 3: {4, 4, 4}}
	smallBlocks = [...]driver.Dim{1: {16, 1, 1}, 2: {4, 4, 1}, 3: {4, 2, 2}}
)

// A generator makes the same inputs whenever it is asked for them.
type generator struct {
	// pools holds random elements, from which buffers are cut.
	pools [len(recipes)][ir.NumTypes][]byte
}

// request returns a launch by the recipe with the given number.
func (g *generator) request(k *kernel, number int) launch.Request {
	random := rand.New(rand.NewPCG(uint64(number), 0))
	request := launch.Request{Grid: driver.Dim{1, 1, 1}, Block: k.block(&recipes[number])}
	for axis := range k.axes {
		request.Grid[axis] = recipes[number].blocks
	}
	for i := range k.params {
		request.Args = append(request.Args, g.arg(k, i, number, random))
	}
	return request
}

func (k *kernel) block(r *recipe) driver.Dim {
	block := blocks[k.axes]
	if r.isSmall {
		block = smallBlocks[k.axes]
	}
	for axis := range block {
		if k.info.RequiredBlock[0] != 0 {
			block[axis] = max(1, k.info.RequiredBlock[axis])
		} else if k.info.MaxBlock[0] != 0 {
			block[axis] = min(block[axis], max(1, k.info.MaxBlock[axis]))
		}
	}
	return block
}

func kindOf(p *ir.Param) launch.Kind {
	switch {
	case p.Attrs&(ir.Aggregate|ir.ByValue) != 0 || len(p.Parts) != 1 || !p.Parts[0].Type.IsPointer():
		return launch.Scalar
	case p.Parts[0].Type.Space() == ir.Shared:
		return launch.Local
	}
	return launch.Buffer
}

func (g *generator) arg(k *kernel, i, number int, random *rand.Rand) launch.Arg {
	param, used, r := &k.info.Params[i], &k.params[i], &recipes[number]
	arg := launch.Arg{Kind: kindOf(param), Size: param.Size}
	switch {
	case arg.Kind == launch.Local:
		arg.Size = k.sharedBytes()
	case arg.Kind == launch.Buffer || param.Attrs&ir.ByValue != 0:
		if arg.Kind == launch.Buffer {
			arg.Size, arg.Output = bufferBytes, true
		}
		arg.Data = g.elements(number, used.elementType(), arg.Size, random)
		for _, offset := range slices.Sorted(maps.Keys(used.fields)) {
			put(arg.Data, offset, used.fields[offset], r.scalar(used.fields[offset], true, random))
		}
	default:
		arg.Data = make([]byte, arg.Size)
		for _, part := range param.Parts {
			bits := r.scalar(part.Type, k.isAmongFirstInts(i), random)
			if param.Max != 0 {
				bits = min(bits, param.Max)
			}
			put(arg.Data, int64(part.Offset), part.Type, bits)
		}
	}
	return arg
}

func (k *kernel) isAmongFirstInts(param int) bool {
	const extents = 2
	earlier := 0
	for _, p := range k.info.Params[:param] {
		if p.Type().IsInt() {
			earlier++
		}
	}
	return earlier < extents
}

// sharedBytes returns the share of each argument that points to shared memory.
func (k *kernel) sharedBytes() int {
	const align = 16
	count := 0
	for i := range k.info.Params {
		if kindOf(&k.info.Params[i]) == launch.Local {
			count++
		}
	}
	return sharedBytes / count &^ (align - 1)
}

func elementOf(t ir.Type) element.Type { return element.Type{Class: element.Unsigned, Size: t.Size()} }

// put writes a value, if it lies within data.
func put(data []byte, offset int64, t ir.Type, bits uint64) {
	if offset >= 0 && offset < int64(len(data)) {
		copy(data[offset:], elementOf(t).Append(nil, bits))
	}
}

// elements returns size bytes of random values, which are no more than a buffer's.
func (g *generator) elements(number int, t ir.Type, size int, random *rand.Rand) []byte {
	const starts = 1024 // elements at which a buffer can begin in its pool
	pool := &g.pools[number][t]
	if *pool == nil {
		source := rand.New(rand.NewPCG(uint64(number), uint64(t)))
		for range bufferBytes/t.Size() + starts {
			*pool = elementOf(t).Append(*pool, recipes[number].element(t, source))
		}
	}
	data := make([]byte, size)
	copy(data, (*pool)[random.IntN(starts)*t.Size():])
	return data
}

func (r *recipe) scalar(t ir.Type, isExtent bool, random *rand.Rand) uint64 {
	switch {
	case t.IsFloat():
		return t.FloatBits(float(min(r.floats, signedFloats), random))
	case t.IsPointer():
		return 0
	case isExtent && r.extent != 0:
		return r.extent & t.Mask()
	}
	return pick(r.ints, random) & t.Mask()
}

func (r *recipe) element(t ir.Type, random *rand.Rand) uint64 {
	switch {
	case t.IsFloat():
		return t.FloatBits(float(r.floats, random))
	case r.elements == nil:
		return random.Uint64()
	}
	return pick(r.elements, random)
}

func float(kind floatKind, random *rand.Rand) float64 {
	const greatest, edgeRarity = 1.25, 16
	x := greatest * (1 - random.Float64())
	switch {
	case kind == edgeFloats && random.IntN(edgeRarity) == 0:
		return pick([]float64{0, math.Copysign(0, -1), 1, math.Inf(1), math.Inf(-1), math.NaN()}, random)
	case kind != positiveFloats && random.IntN(2) == 0:
		return -x
	}
	return x
}

func pick[T any](choices []T, random *rand.Rand) T { return choices[random.IntN(len(choices))] }

// describe gives the shape of a launch and its scalar arguments.
func describe(k *kernel, request launch.Request) string {
	var args []string
	for i, arg := range request.Args {
		var parts []string
		if param := &k.info.Params[i]; arg.Kind == launch.Scalar && param.Attrs&ir.ByValue == 0 {
			for _, part := range param.Parts {
				parts = append(parts, formatValue(scalarOf(part.Type), elementOf(scalarOf(part.Type)).At(arg.Data[part.Offset:], 0)))
			}
		}
		args = append(args, cmp.Or(strings.Join(parts, "+"), string(arg.Kind)))
	}
	return fmt.Sprintf("with %v blocks of %v threads and the arguments %s", request.Grid, request.Block, strings.Join(args, ", "))
}
