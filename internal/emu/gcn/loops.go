package gcn

// This file has the loops over lanes. The commonest operations are functions of their own, into which
// the compiler inlines everything. The rest are made from a function for one lane, at the price of a call.

func each2(d, a, b []uint64, f func(a, b uint64) uint64) {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = f(a[i], b[i])
	}
}

func each3(d, a, b, c []uint64, f func(a, b, c uint64) uint64) {
	a, b, c = a[:len(d)], b[:len(d)], c[:len(d)]
	for i := range d {
		d[i] = f(a[i], b[i], c[i])
	}
}

func identity(_ *alu, d, a, _, _ []uint64) { copy(d, a) }

func addLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return a + b })
}

func subtractLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return a - b })
}

func multiplyLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return a * b })
}

func andLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return a & b })
}

func orLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return a | b })
}

func xorLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return a ^ b })
}

func addFloatLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return toBits(toFloat(a) + toFloat(b)) })
}

func subtractFloatLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return toBits(toFloat(a) - toFloat(b)) })
}

func multiplyFloatLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return toBits(toFloat(a) * toFloat(b)) })
}

func addSingleLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return singleBits(toSingle(a) + toSingle(b)) })
}

func subtractSingleLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return singleBits(toSingle(a) - toSingle(b)) })
}

func multiplySingleLanes(_ *alu, d, a, b, _ []uint64) {
	each2(d, a, b, func(a, b uint64) uint64 { return singleBits(toSingle(a) * toSingle(b)) })
}

func shiftLeftLanes(x *alu, d, a, b, _ []uint64) {
	last := uint64(x.bits - 1)
	each2(d, a, b, func(a, b uint64) uint64 { return a << (b & last % 64) })
}

func shiftRightLanes(x *alu, d, a, b, _ []uint64) {
	last := uint64(x.bits - 1)
	each2(d, a, b, func(a, b uint64) uint64 { return a >> (b & last % 64) })
}

func shiftSignedLanes(x *alu, d, a, b, _ []uint64) {
	last := uint64(x.bits - 1)
	each2(d, a, b, func(a, b uint64) uint64 { return uint64(int64(a) >> (b & last % 64)) })
}

func multiplyAddLanes(_ *alu, d, a, b, c []uint64) {
	each3(d, a, b, c, func(a, b, c uint64) uint64 { return a*b + c })
}

func chooseLanes(_ *alu, d, a, b, c []uint64) {
	each3(d, a, b, c, func(a, b, c uint64) uint64 { return a ^ (a^b)&-c })
}

func addThreeLanes(_ *alu, d, a, b, c []uint64) {
	each3(d, a, b, c, func(a, b, c uint64) uint64 { return a + b + c })
}

func shiftAndAddLanes(_ *alu, d, a, b, c []uint64) {
	each3(d, a, b, c, func(a, b, c uint64) uint64 { return a<<(b%32) + c })
}

func shiftAndAdd64Lanes(_ *alu, d, a, b, c []uint64) { each3(d, a, b, c, shiftAndAdd64) }

func shiftAndOrLanes(_ *alu, d, a, b, c []uint64) {
	each3(d, a, b, c, func(a, b, c uint64) uint64 { return a<<(b%32) | c })
}

func alignBitsLanes(_ *alu, d, a, b, c []uint64) {
	each3(d, a, b, c, func(a, b, c uint64) uint64 { return (a<<32 | b) >> (c % 32) })
}

func leastLanes(_ *alu, d, a, b, _ []uint64)    { each2(d, a, b, least) }
func greatestLanes(_ *alu, d, a, b, _ []uint64) { each2(d, a, b, greatest) }

// carrying also gives the carry or the borrow of an exact 32-bit sum or difference.
func carrying(exact operation) operation {
	return func(x *alu, d, a, b, c []uint64) {
		exact(x, d, a, b, c)
		flags := x.flags()[:len(d)]
		for i, result := range d {
			flags[i] = result >> 32 & 1
		}
	}
}

// The compiler inlines nothing into a copy of a closure, so these must not be copied into their callers.

//go:noinline
func unary(f func(x *alu, a uint64) uint64) operation {
	return func(x *alu, d, a, _, _ []uint64) {
		a = a[:len(d)]
		for i := range d {
			d[i] = f(x, a[i])
		}
	}
}

//go:noinline
func binary(f func(x *alu, a, b uint64) uint64) operation {
	return func(x *alu, d, a, b, _ []uint64) {
		a, b = a[:len(d)], b[:len(d)]
		for i := range d {
			d[i] = f(x, a[i], b[i])
		}
	}
}

//go:noinline
func ternary(f func(x *alu, a, b, c uint64) uint64) operation {
	return func(x *alu, d, a, b, c []uint64) {
		a, b, c = a[:len(d)], b[:len(d)], c[:len(d)]
		for i := range d {
			d[i] = f(x, a[i], b[i], c[i])
		}
	}
}

// flagged is for the instructions that give each lane a bit as well.
//
//go:noinline
func flagged(f func(x *alu, a, b, c uint64) (result, flag uint64)) operation {
	return func(x *alu, d, a, b, c []uint64) {
		a, b, c, flags := a[:len(d)], b[:len(d)], c[:len(d)], x.flags()[:len(d)]
		for i := range d {
			d[i], flags[i] = f(x, a[i], b[i], c[i])
		}
	}
}

//go:noinline
func floatUnary(f func(x *alu, a float64) float64) operation {
	return func(x *alu, d, a, _, _ []uint64) {
		a = a[:len(d)]
		for i := range d {
			d[i] = toBits(f(x, toFloat(a[i])))
		}
	}
}

//go:noinline
func floatBinary(f func(x *alu, a, b float64) float64) operation {
	return func(x *alu, d, a, b, _ []uint64) {
		a, b = a[:len(d)], b[:len(d)]
		for i := range d {
			d[i] = toBits(f(x, toFloat(a[i]), toFloat(b[i])))
		}
	}
}

//go:noinline
func floatTernary(f func(x *alu, a, b, c float64) float64) operation {
	return func(x *alu, d, a, b, c []uint64) {
		a, b, c = a[:len(d)], b[:len(d)], c[:len(d)]
		for i := range d {
			d[i] = toBits(f(x, toFloat(a[i]), toFloat(b[i]), toFloat(c[i])))
		}
	}
}
