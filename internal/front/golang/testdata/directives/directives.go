// Package directives misuses them.
package directives

//heddle:fast // want `unknown directive //heddle:fast`
func f(seq func(func() bool)) {
	//heddle:nochecks // want `above a function`
	for range 3 {
	}
	//heddle:unroll 0 // want `positive number`
	for range 3 {
	}
	//heddle:unroll // want `above a for statement`
	for range seq {
	}
	//heddle:unroll 2 // want `above a for statement`
	f(seq)
}
