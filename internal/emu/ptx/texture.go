package ptx

// Sampling, as the appendix on texture fetching in CUDA's programming guide defines it.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// A sampling is a decoded tex or tld4.
type sampling struct {
	imageAddress
	byIndex   bool // the coordinates are integers
	lod       operand
	gradients [][]operand
	offsets   []operand
	typ       syntax.Type
	results   []operand
	resident  operand
}

func decodeTex(d *decoder) {
	mipmap := d.option("base", "level", "grad")
	s, rest := d.sampling(s32|f32, int(bit(mipmap == "level")+2*bit(mipmap == "grad")))
	for i := range rest {
		if mipmap == "grad" {
			s.gradients = append(s.gradients, d.leadingElements(&rest[i], syntax.F32, s.axes))
		} else {
			s.lod = d.read(&rest[i], syntax.B32)
		}
	}
	d.effect = func(w *warp, m mask) { s.run(w, m, s.filtered) }
}

var components = []named[int]{{"r", 0}, {"g", 1}, {"b", 2}, {"a", 3}}

func decodeTld4(d *decoder) {
	component := choose(d, components)
	s, _ := d.sampling(f32, 0)
	d.effect = func(w *warp, m mask) {
		s.run(w, m, func(p *point) (channels [4]float64) {
			corner, _ := p.footprint(0)
			for i, step := range [...][3]int{{0, 1}, {1, 1}, {1, 0}, {0, 0}} { // anticlockwise from the lower left
				channels[i] = p.fetch(0, [3]int{corner[0] + step[0], corner[1] + step[1]})[component]
			}
			return channels
		})
	}
}

// sampling decodes what tex and tld4 share, and returns the further operands before any offsets.
func (d *decoder) sampling(coordinateTypes typeSet, further int) (*sampling, []syntax.Operand) {
	g, n := choose(d, geometries), d.vectorLength()
	s := &sampling{typ: d.takeType(ints32 | f32 | ieeeHalves)}
	coordinates := d.takeType(coordinateTypes)
	if n != pick(s.typ == syntax.F16x2, 2, 4) {
		d.fail("%s must give four channels", d.source.Opcode)
	}
	operands := d.source.Operands
	if len(operands) == 3+further && operands[2+further].Kind == syntax.Vector {
		s.offsets = d.leadingElements(&operands[2+further], syntax.S32, g.axes)
	} else {
		d.operands(2 + further)
	}
	s.imageAddress, s.byIndex = d.imageAddress(&operands[1], g, coordinates), coordinates == syntax.S32
	results := &operands[0]
	if s.resident = d.temporary(); results.Kind == syntax.Pair {
		results, s.resident = &results.Elems[0], d.write(&results.Elems[1], syntax.Pred)
	}
	s.results = d.elements(results, s.typ, n, true)
	return s, operands[2:][:further]
}

func (s *sampling) run(w *warp, m mask, sample func(*point) [4]float64) {
	for i := range m.lanes {
		p := s.point(w, i)
		if p.givesFloats() != s.typ.IsFloat() && p.Bits != 32 {
			w.fault(i, "the texture does not give .%s", s.typ)
		}
		var words [4]uint64
		perWord := len(words) / len(s.results)
		for n, x := range sample(&p) {
			words[n/perWord] |= s.encode(&p, x) << (16 * (n % perWord))
		}
		for n, result := range s.results {
			w.at(result)[i] = words[n]
		}
		w.at(s.resident)[i] = 1
	}
}

// encode gives a channel's bits. As on the hardware, 32 of them come as they are whatever the type asked for.
func (s *sampling) encode(p *point, x float64) uint64 {
	if !p.givesFloats() {
		return uint64(uint32(int64(x)))
	}
	format := formatOf(s.typ)
	return format.Encode(format.Round(x, softfloat.NearestEven))
}

// A point is where one lane samples.
type point struct {
	*image
	axes       int
	layer      int
	at         [3]float64
	offset     [3]int
	normalized bool
	linear     bool
	lod        float64
}

func (s *sampling) point(w *warp, lane int) point {
	const faces = 6
	p := point{image: w.imageAt(s.handle, lane), axes: s.axes, layer: int(uint32(w.at(s.layer)[lane]))}
	number := func(o operand) float64 {
		if s.byIndex {
			return float64(int32(w.at(o)[lane]))
		}
		return float64(single(w.at(o)[lane]))
	}
	for axis, coordinate := range s.coordinates {
		p.at[axis] = number(coordinate)
	}
	for axis, offset := range s.offsets {
		p.offset[axis] = int(int32(w.at(offset)[lane]))
	}
	p.lod, p.normalized, p.linear = number(s.lod), p.Normalized != 0 && !s.byIndex, p.Linear != 0 && !s.byIndex && p.givesFloats()
	if s.byIndex {
		p.Addressing = [3]uint32{borderAddressing, borderAddressing, borderAddressing}
	}
	scale := p.scale(0)
	if s.cube {
		face, major := p.project()
		p.layer = min(p.layer, max(int(p.Layers)/faces-1, 0))*faces + face
		side := float64(p.Size[0]) / (2 * major)
		scale = [3]float64{side, side, side}
	}
	p.layer = min(p.layer, int(p.Layers)-1)
	for i, gradient := range s.gradients { // the level at which the longer one spans a texel
		length := 0.0
		for axis, part := range gradient {
			length = math.Hypot(length, float64(single(w.at(part)[lane]))*scale[axis])
		}
		if lod := math.Log2(length); i == 0 || lod > p.lod {
			p.lod = lod
		}
	}
	return p
}

// project turns a direction into a place on a cube's face. It returns the face, and the direction's length towards it.
func (p *point) project() (face int, major float64) {
	onFace := emu.FaceOf(p.at[0], p.at[1], p.at[2])
	major = math.Abs(onFace.Major)
	p.at = [3]float64{(onFace.S/major + 1) / 2, (onFace.T/major + 1) / 2}
	p.axes, p.normalized, p.Addressing = 2, true, [3]uint32{clampAddressing, clampAddressing}
	return onFace.Number, major
}

// scale returns how many texels of a level there are to a unit of each coordinate.
func (p *point) scale(level int) (scale [3]float64) {
	for axis, side := range p.sizeAt(level) {
		if scale[axis] = float64(side); !p.normalized {
			scale[axis] /= float64(p.Size[axis])
		}
	}
	return scale
}

// split returns the whole part of a coordinate, and the rest to the eight bits that the hardware keeps.
func split(x float64) (whole int, fraction float64) {
	const steps, farthest = 256, 1 << 40
	if math.IsNaN(x) {
		return 0, 0
	}
	x = min(max(x, -farthest), farthest)
	return int(math.Floor(x)), math.Round((x-math.Floor(x))*steps) / steps
}

// footprint returns the first of the texels around the point, and the weight of the next along each axis.
func (p *point) footprint(level int) (corner [3]int, weights [3]float64) {
	scale := p.scale(level)
	for axis := range p.axes {
		corner[axis], weights[axis] = split(p.at[axis]*scale[axis] - 0.5)
	}
	return corner, weights
}

// fetch returns a texel that may lie beyond the edges.
func (p *point) fetch(level int, at [3]int) [4]float64 {
	for axis, side := range p.sizeAt(level) {
		x := at[axis] + p.offset[axis]
		switch mode := p.Addressing[axis]; {
		case mode == borderAddressing && (x < 0 || x >= side):
			return [4]float64{}
		case mode == wrapAddressing && p.normalized:
			x = emu.Repeated(x, side)
		case mode == mirrorAddressing && p.normalized:
			x = emu.Mirrored(x, side)
		}
		at[axis] = min(max(x, 0), side-1)
	}
	return p.texel(level, p.layer, at)
}

func (s *sampling) filtered(p *point) [4]float64 {
	level, weight := split(min(max(p.lod, 0), float64(p.Levels-1)))
	if p.LinearLevels == 0 || !p.givesFloats() {
		level, weight = level+int(math.Round(weight)), 0
	}
	return blendTexels(weight, func(step int) [4]float64 { return p.inLevel(level + step) })
}

func (p *point) inLevel(level int) [4]float64 {
	if p.linear {
		corner, weights := p.footprint(level)
		return p.blendAlong(p.axes, level, corner, weights)
	}
	var at [3]int
	for axis, scale := range p.scale(level) {
		at[axis], _ = split(p.at[axis] * scale)
	}
	return p.fetch(level, at)
}

// blendAlong interpolates along the first few axes.
func (p *point) blendAlong(axes, level int, corner [3]int, weights [3]float64) [4]float64 {
	if axes == 0 {
		return p.fetch(level, corner)
	}
	return blendTexels(weights[axes-1], func(step int) [4]float64 {
		at := corner
		at[axes-1] += step
		return p.blendAlong(axes-1, level, at, weights)
	})
}

// blendTexels mixes texel 0 with a weight of texel 1.
func blendTexels(weight float64, texel func(step int) [4]float64) [4]float64 {
	mixed := texel(0)
	if weight != 0 {
		for i, x := range texel(1) {
			mixed[i] = float64((1-weight)*mixed[i]) + float64(weight*x)
		}
	}
	return mixed
}
