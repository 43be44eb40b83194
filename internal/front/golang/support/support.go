// Package support is the little that compiled kernels need of Go's run time. The front end compiles
// routines.go from its text, like any other device code.
package support

import _ "embed" // for Source

// Source is the text of routines.go.
//
//go:embed routines.go
var Source string
