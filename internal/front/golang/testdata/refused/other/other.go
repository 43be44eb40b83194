// Package other holds device code that knows nothing of package gpu.
package other

var Exported int

func Count() int {
	return len(map[int]int{}) // want `map \(in refused.Variables.Run → other.Count\)` `map`
}
