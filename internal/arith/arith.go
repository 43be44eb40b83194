// Package arith has the arithmetic on sizes and offsets that the standard library lacks.
package arith

// RoundUp returns the least multiple of unit that is at least n, which is not negative.
// A unit of zero counts as one, as an alignment that was never set does.
func RoundUp[T ~int | ~int64 | ~uint32 | ~uint64](n, unit T) T {
	unit = max(unit, 1)
	if unit&(unit-1) == 0 {
		return (n + unit - 1) &^ (unit - 1)
	}
	return (n + unit - 1) / unit * unit
}

// CeilDiv returns how many units it takes to hold n, which is not negative.
func CeilDiv[T ~int | ~int64 | ~uint32 | ~uint64](n, unit T) T { return (n + unit - 1) / unit }
