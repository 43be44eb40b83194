package algo

// A run is the neighbouring elements that a thread handles at once. Four 32-bit elements are the
// widest load or store, and the runs of a warp adjoin, so its accesses coalesce.
type run[T any] [runLength]T

const (
	runLength  = 4
	tileLength = blockThreads * runLength // a run for each thread of a block
)

// readRun applies f to the run of src that starts at first. Past the end of src it gives padding.
//
//heddle:nochecks
func readRun[In, Out any, F Func[In, Out]](src []In, first int, f F, padding Out) (r run[Out]) {
	if first <= len(src)-runLength {
		for i, v := range run[In](src[first:]) {
			r[i] = f.Apply(v)
		}
		return r
	}
	for i := range r {
		r[i] = padding
		if first+i < len(src) {
			r[i] = f.Apply(src[first+i])
		}
	}
	return r
}

// writeTo stores as much of the run at first as dst has room for.
//
//heddle:nochecks
func (r run[T]) writeTo(dst []T, first int) {
	if first <= len(dst)-runLength {
		*(*run[T])(dst[first:]) = r
		return
	}
	for i, v := range r {
		if first+i < len(dst) {
			dst[first+i] = v
		}
	}
}
