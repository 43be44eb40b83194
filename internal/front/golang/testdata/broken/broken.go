// Package broken does not type-check.
package broken

func f() int {
	g()       // want `undefined: g`
	return "" // want `cannot use`
}
