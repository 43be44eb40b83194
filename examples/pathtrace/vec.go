package main

import "github.com/heddle-gpu/heddle/gpu/math32"

// A vec is a point, a direction, or an amount of red, green and blue light.
type vec struct{ x, y, z float32 }

func (a vec) add(b vec) vec       { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) sub(b vec) vec       { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) mul(b vec) vec       { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }
func (a vec) scale(s float32) vec { return vec{a.x * s, a.y * s, a.z * s} }
func (a vec) dot(b vec) float32   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) unit() vec           { return a.scale(math32.Rsqrt(a.dot(a))) }

func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// reflect bounces a direction off a surface.
func (a vec) reflect(normal vec) vec { return a.sub(normal.scale(2 * a.dot(normal))) }

// A ray has a direction of unit length.
type ray struct{ origin, direction vec }

func (r ray) at(distance float32) vec { return r.origin.add(r.direction.scale(distance)) }
