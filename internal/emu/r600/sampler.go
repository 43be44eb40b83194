package r600

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// A Filter says how the texels or the levels around a point are mixed.
type Filter uint8

// The filters.
const (
	Nearest Filter = iota
	Linear
)

// A Wrap says what lies beyond the edge of a texture.
type Wrap uint8

// The ways to wrap.
const (
	Repeat Wrap = iota
	Mirror
	ClampToEdge
	ClampToBorder
)

// A Comparison is the set of relations between a reference and a texel that pass.
type Comparison uint8

// The relations.
const (
	Less Comparison = 1 << iota
	Equal
	Greater
)

// A Sampler says how a texture is read.
type Sampler struct {
	Magnify, Minify, BetweenLevels Filter
	Wrap                           [3]Wrap // the faces of a cube are always clamped to their edges
	Border                         Vec4
	Compare                        Comparison
}

// A lookup is one lane's sample.
type lookup struct {
	*Texture
	*Sampler
	*isa.Fetch
	source Vec4
}

// A colour is four channels in the making.
type colour [4]float64

func (c *colour) addWeighted(other colour, weight float64) {
	for i := range c {
		c[i] += float64(other[i] * weight) // the conversion keeps the host from fusing
	}
}

func (l *lookup) sample(level float64) Vec4 {
	filter := pick(level > 0, l.Minify, l.Magnify)
	level = pick(level > 0, min(level, float64(len(l.Levels)-1)), 0)
	if l.BetweenLevels == Nearest {
		level = math.Ceil(level - 0.5)
	}
	var c colour
	finer, fraction := math.Modf(level)
	c.addWeighted(l.sampleLevel(int(finer), filter), 1-fraction)
	if fraction > 0 {
		c.addWeighted(l.sampleLevel(int(finer)+1, filter), fraction)
	}
	return Vec4{fromDouble(c[0]), fromDouble(c[1]), fromDouble(c[2]), fromDouble(c[3])}
}

// scale returns how many texels of a level one unit of a coordinate spans.
func (l *lookup) scale(axis, level int) float64 {
	return pick(l.Normalized[axis], float64(l.extent(level)[axis]), 1)
}

func (l *lookup) sampleLevel(level int, filter Filter) (c colour) {
	axes := l.filteredAxes()
	first := [3]int{2: l.layer()}
	var fractions [3]float64
	for axis := range axes {
		coordinate := toDouble(l.source[axis]) - pick(l.Kind == CubeMap, 1.0, 0)
		position := float64(coordinate*l.scale(axis, level)) + float64(l.Offsets[axis])/2 - pick(filter == Linear, 0.5, 0)
		first[axis] = int(int32(toInt(math.Floor(position))))
		if filter == Linear {
			fractions[axis] = position - math.Floor(position)
		}
	}
	for corner := range 1 << axes {
		at, weight := first, 1.0
		for axis := range axes {
			beyond := corner >> axis & 1
			at[axis] += beyond
			weight *= pick(beyond == 1, fractions[axis], 1-fractions[axis])
		}
		if weight > 0 {
			c.addWeighted(l.read(level, at), weight)
		}
	}
	return c
}

func (l *lookup) layer() int {
	layer := int(saturate(math.RoundToEven(toDouble(l.source[isa.Z])), 0, maxExtent*cubeLayerScale))
	if l.Kind == CubeMap {
		layer = layer/cubeLayerScale*cubeFaces + layer%cubeLayerScale
	}
	return pick(l.Kind == Flat, 0, min(layer, l.Size[2]-1))
}

// read returns a texel, or the outcome of its comparison in every channel.
func (l *lookup) read(level int, at [3]int) colour {
	size := l.extent(level)
	for axis := range l.filteredAxes() {
		at[axis] = wrap(pick(l.Kind == CubeMap, ClampToEdge, l.Wrap[axis]), at[axis], size[axis])
	}
	texel := l.texel(level, at)
	if texel == nil {
		texel = &l.Border
	}
	if !l.Op.Is(isa.Compares) {
		return colour{toDouble(texel[0]), toDouble(texel[1]), toDouble(texel[2]), toDouble(texel[3])}
	}
	// The reference makes way for a level or a bias.
	reference := toFloat(l.source[pick(l.Op == isa.SampleCL || l.Op == isa.SampleCLB, isa.Z, isa.W)])
	depth := toFloat(texel[isa.X])
	relation := pick(reference < depth, Less, 0) | pick(reference == depth, Equal, 0) | pick(reference > depth, Greater, 0)
	return pick(l.Compare&relation != 0, colour{1, 1, 1, 1}, colour{})
}

func wrap(how Wrap, n, size int) int {
	switch how {
	case Repeat:
		return emu.Repeated(n, size)
	case Mirror:
		return emu.Mirrored(n, size)
	case ClampToEdge:
		return min(max(n, 0), size-1)
	}
	return n
}
