package lib

// Scale is device code.
func Scale(n int) int {
	return n * Factor
}
