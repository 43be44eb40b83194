package main

import (
	"image/color"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/gpu/algo"
	"github.com/heddle-gpu/heddle/gpu/math32"
)

// expose is the kernel. It follows one random path of light through each pixel, and adds what it
// carries to the film.
type expose struct {
	film          gpu.Buffer[vec]
	width, height int
	seed          uint64
	camera        camera
	scene         scene
}

func (k expose) Run(t gpu.Thread) {
	p := t.Global()
	if p.X >= k.width || p.Y >= k.height {
		return
	}
	pixel := p.Y*k.width + p.X
	random := algo.NewRand(k.seed, uint64(pixel))
	right := (float32(p.X-k.width/2) + random.Float32()) / float32(k.height)
	up := (float32(k.height/2-p.Y) - random.Float32()) / float32(k.height)

	film := k.film.In(t)
	film[pixel] = film[pixel].add(k.scene.light(k.camera.ray(right, up), &random))
}

// develop turns the light on the film into a colour.
type develop struct{ exposures int }

func (d develop) Apply(light vec) color.RGBA {
	channel := func(sum float32) uint8 {
		return uint8(255.9 * math32.Pow(min(sum/float32(d.exposures), 1), 1/2.2))
	}
	return color.RGBA{R: channel(light.x), G: channel(light.y), B: channel(light.z), A: 255}
}

type camera struct{ eye, forward, right, up vec }

func lookAt(eye, target vec, zoom float32) camera {
	forward := target.sub(eye).unit()
	right := forward.cross(vec{0, 1, 0}).unit()
	return camera{eye, forward.scale(zoom), right, right.cross(forward)}
}

func (c camera) ray(right, up float32) ray {
	return ray{c.eye, c.forward.add(c.right.scale(right)).add(c.up.scale(up)).unit()}
}

type scene []sphere

// light returns the light that arrives along a ray, by way of one random path from the sky.
func (s scene) light(r ray, random *algo.Rand) vec {
	const maxBounces = 10
	filter := vec{1, 1, 1}
	for range maxBounces {
		hit, distance := s.nearest(r)
		if hit == nil {
			return filter.mul(sky(r.direction))
		}
		point := r.at(distance)
		normal := point.sub(hit.centre).unit()
		r = ray{point, hit.material.scatter(r.direction, normal, random).unit()}
		filter = filter.mul(hit.colour)
	}
	return vec{}
}

// nearest returns the first sphere that a ray meets, or nil.
func (s scene) nearest(r ray) (hit *sphere, distance float32) {
	distance = math32.Inf(1)
	for i := range s {
		if d := s[i].distance(r); d < distance {
			hit, distance = &s[i], d
		}
	}
	return hit, distance
}

// sky is pale at the horizon and blue above, with a hazy sun.
func sky(direction vec) vec {
	height := math32.Sqrt(max(0.85*direction.y+0.15, 0))
	air := vec{0.9, 0.85, 0.8}.scale(1 - height).add(vec{0.15, 0.3, 0.7}.scale(height))
	sun := math32.Exp(12 * (direction.dot(vec{-0.6, 0.64, 0.48}) - 1))
	return air.add(vec{5, 4.2, 3}.scale(sun))
}

type sphere struct {
	centre   vec
	radius   float32
	colour   vec
	material material
}

// distance returns how far along the ray the sphere's surface is, or +Inf if the ray misses.
func (s *sphere) distance(r ray) float32 {
	const near = 2e-3 // anything closer is the surface that the ray has just left
	toCentre := s.centre.sub(r.origin)
	closest := toCentre.dot(r.direction)
	if squared := closest*closest - toCentre.dot(toCentre) + s.radius*s.radius; squared > 0 {
		switch halfChord := math32.Sqrt(squared); {
		case closest-halfChord > near:
			return closest - halfChord
		case closest+halfChord > near:
			return closest + halfChord
		}
	}
	return math32.Inf(1)
}

type material int32

const (
	matte material = iota
	mirror
	glass
)

// scatter returns the direction in which a ray goes on from a surface.
func (m material) scatter(direction, normal vec, random *algo.Rand) vec {
	switch m {
	case mirror:
		return direction.reflect(normal)
	case glass:
		return refract(direction, normal, random.Float32())
	}
	// A random point on a ball that touches the surface follows Lambert's cosine law. The ball is
	// a little small, so that the sum is never zero.
	z := 2*random.Float32() - 1
	sin, cos := math32.Sincos(2 * math32.Pi * random.Float32())
	ring := math32.Sqrt(1 - z*z)
	return normal.add(vec{ring * cos, ring * sin, z}.scale(0.999))
}

// refract bends a ray by Snell's law, or reflects it if chance, from 0 to 1, is below Schlick's
// estimate of the reflectance.
func refract(direction, normal vec, chance float32) vec {
	const index, headOn = 1.5, 0.04
	ratio, cosIn := float32(1/index), -direction.dot(normal)
	if cosIn < 0 { // leaving the glass
		ratio, cosIn, normal = index, -cosIn, normal.scale(-1)
	}
	cosOutSquared := 1 - ratio*ratio*(1-cosIn*cosIn)
	if cosOutSquared < 0 || chance < headOn+(1-headOn)*math32.Pow(1-cosIn, 5) {
		return direction.reflect(normal)
	}
	return direction.scale(ratio).add(normal.scale(ratio*cosIn - math32.Sqrt(cosOutSquared)))
}
