package subset

func textCases() []Case { return []Case{of[stringOperations](), of[runes](), of[stringBytes]()} }

func word(n int) string { return pick(n, "", "a", "ab", "abc", "b", "é", "ab\x00") }

type stringOperations struct{}

func (stringOperations) eval(a, b int) (r struct {
	Order [4]bool
	Sizes [4]int
}) {
	x, y := word(a), word(b)
	r.Order = [...]bool{x == y, x < y, x >= y, x[len(x)/2:] != y}
	r.Sizes = [...]int{len(min(x, y)), len(max(x, y, "aa")), int("0123456789"[a&7]), 0}
	switch x {
	case "a", "b":
		r.Sizes[3] = 1
	case y:
		r.Sizes[3] = 2
	}
	return r
}

type runes struct{}

func (runes) eval(a, b int) (sum [3]int) {
	text := "aé世\U0001F600\xff\xc0\x80\xed\xa0\x80\xf4\x90\x80\x80\xe4\xb8z\xf0\x9f"[a&15:]
	for i, r := range text[:len(text)-b&7] {
		sum[0] = sum[0]*31 + i + int(r)
	}
	for i := range text {
		sum[1] += i
	}
	for range text {
		sum[2]++
	}
	return sum
}

type stringBytes struct{}

func (stringBytes) eval(a, b int) (r [6]byte) {
	own := []byte("abc")
	own[0] += byte(b & 1)
	if n := copy(r[1:], word(a)); string(r[1:1+n]) == string(own) {
		r[0] = 1
	}
	return r
}
