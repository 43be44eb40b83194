package cases

import "github.com/heddle-gpu/heddle/internal/launch"

// FileJSON is a cases file as it is written.
type FileJSON struct {
	Cases      []CaseJSON `json:"cases"`
	FiniteOnly bool       `json:"finite_only"`
}

// CaseJSON is a Case as it is written.
type CaseJSON struct {
	Name         string    `json:"name"`
	Kernel       string    `json:"kernel"`
	GlobalSize   []int     `json:"global_size"`
	LocalSize    []int     `json:"local_size"` // nil for any
	GlobalOffset []int     `json:"global_offset"`
	Shared       int       `json:"shared,omitempty"`
	Args         []ArgJSON `json:"args"`
}

// ArgJSON is an argument as it is written. Its data is in hexadecimal.
type ArgJSON struct {
	Kind   launch.Kind `json:"kind"`
	Size   int         `json:"size"`
	Data   *string     `json:"data,omitempty"`
	Expect *ExpectJSON `json:"expect,omitempty"`
}

// ExpectJSON is an Expect as it is written.
type ExpectJSON struct {
	Type      string  `json:"type"`
	Lanes     int     `json:"lanes"`
	Data      string  `json:"data"`
	Tolerance float64 `json:"tolerance"`
	ULP       bool    `json:"ulp"`
}
