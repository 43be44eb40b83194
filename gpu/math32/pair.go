package math32

// A pair is the unevaluated sum hi+lo, with lo much the smaller. It carries about 45 bits, at a
// few float32 instructions an operation.
type pair struct{ hi, lo float32 }

// exactSum returns large+small without error. The first must be zero or have the larger magnitude.
func exactSum(large, small float32) pair {
	sum := large + small
	return pair{sum, large - sum + small}
}

// exactProduct returns a*b without error.
func exactProduct(a, b float32) pair {
	product := float32(a * b) // the conversion forbids fusing with a later addition
	return pair{product, FMA(a, b, -product)}
}

// plus returns a+b, where a is zero or has the larger magnitude.
func (a pair) plus(b pair) pair {
	sum := exactSum(a.hi, b.hi)
	return pair{sum.hi, sum.lo + (a.lo + b.lo)}
}

func (a pair) scaled(b float32) pair {
	product := exactProduct(a.hi, b)
	return pair{product.hi, FMA(a.lo, b, product.lo)}
}

func (a pair) times(b pair) pair {
	product := a.scaled(b.hi)
	return pair{product.hi, FMA(a.hi, b.lo, product.lo)}
}

func (a pair) rounded() float32 { return a.hi + a.lo }
