package support

// Unroll marks the loop that it is called in. The front end replaces it.
func Unroll(factor int) { _ = factor }

// CompareStrings returns a number with the sign of a's order relative to b.
func CompareStrings(a, b string) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return int(a[i]) - int(b[i])
		}
	}
	return len(a) - len(b)
}

// EqualStrings returns a == b.
func EqualStrings(a, b string) bool { return len(a) == len(b) && CompareStrings(a, b) == 0 }

// NextRune takes one step of a range over s from byte i. Bytes that are not UTF-8 give U+FFFD.
func NextRune(s string, i int) (ok bool, r rune, next int) {
	const (
		invalid                       = '\uFFFD'
		firstSurrogate, lastSurrogate = 0xd800, 0xdfff
		lastRune                      = 0x10ffff
	)
	if i >= len(s) {
		return false, 0, i
	}
	r = rune(s[i])
	size, least := 4, rune(0x10000)
	switch {
	case r < 0x80:
		return true, r, i + 1
	case r < 0xc0 || r >= 0xf8:
		return true, invalid, i + 1
	case r < 0xe0:
		size, least = 2, 0x80
	case r < 0xf0:
		size, least = 3, 0x800
	}
	r &= 0x7f >> uint(size)
	for j := i + 1; j < i+size; j++ {
		if j >= len(s) || s[j]&0xc0 != 0x80 {
			return true, invalid, i + 1
		}
		r = r<<6 | rune(s[j]&0x3f)
	}
	if r < least || r > lastRune || firstSurrogate <= r && r <= lastSurrogate {
		return true, invalid, i + 1
	}
	return true, r, i + size
}

// DivideComplex returns (a+bi) / (c+di) as Go computes it: by Smith's method, and then with the
// infinities and zeros that annex G of C99 prefers to NaN.
func DivideComplex(a, b, c, d float64) (x, y float64) {
	if max(c, -c) >= max(d, -d) {
		ratio := d / c
		scale := c + ratio*d
		x, y = (a+b*ratio)/scale, (b-a*ratio)/scale
	} else {
		ratio := c / d
		scale := d + ratio*c
		x, y = (a*ratio+b)/scale, (b*ratio-a)/scale
	}
	if x == x || y == y {
		return x, y
	}
	var zero float64
	switch infinity := 1 / zero; {
	case c == 0 && d == 0 && (a == a || b == b):
		return 1 / c * a, 1 / c * b
	case (isInfinite(a) || isInfinite(b)) && isFinite(c) && isFinite(d):
		a, b = direction(a), direction(b)
		return infinity * (a*c + b*d), infinity * (b*c - a*d)
	case (isInfinite(c) || isInfinite(d)) && isFinite(a) && isFinite(b):
		c, d = direction(c), direction(d)
		return zero * (a*c + b*d), zero * (b*c - a*d)
	}
	return x, y
}

func isFinite(x float64) bool { return x*0 == 0 }

func isInfinite(x float64) bool { return x == x && !isFinite(x) }

// direction returns 1 for an infinity and 0 for anything else, with the sign of x.
func direction(x float64) float64 {
	switch {
	case isInfinite(x):
		return max(-1, min(x, 1))
	case isFinite(x):
		return x * 0
	}
	return 0
}
