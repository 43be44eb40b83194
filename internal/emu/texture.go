package emu

// This file has the geometry of textures that all GPUs agree on.

import "math"

// Repeated returns the texel that a coordinate falls on, if a row of some size repeats in both directions.
func Repeated(x, size int) int { return (x%size + size) % size }

// Mirrored is Repeated, with every other copy reversed.
func Mirrored(x, size int) int {
	x = Repeated(x, 2*size)
	return min(x, 2*size-1-x)
}

// A CubeFace is where a direction meets a cube map.
type CubeFace struct {
	Number int     // in the order +x, -x, +y, -y, +z, -z
	S, T   float64 // from the middle of the face, whose edges are as far as Major
	Major  float64 // the direction's largest component
}

// FaceOf returns the face that a direction points at. In a tie the later axis wins.
func FaceOf(x, y, z float64) CubeFace {
	faces := [...]CubeFace{{0, -z, -y, x}, {1, z, -y, x}, {2, x, z, y}, {3, x, -z, y}, {4, x, -y, z}, {5, -x, -y, z}}
	axis := 0
	if math.Abs(z) >= math.Abs(x) && math.Abs(z) >= math.Abs(y) {
		axis = 2
	} else if math.Abs(y) >= math.Abs(x) {
		axis = 1
	}
	if faces[2*axis].Major < 0 {
		return faces[2*axis+1]
	}
	return faces[2*axis]
}
