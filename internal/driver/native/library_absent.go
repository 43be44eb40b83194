//go:build nocuda || !((linux || windows) && (amd64 || arm64))

package native

import "errors"

// Bind fails, since this program cannot load libraries.
func Bind(string, []string, Symbols) error {
	return errors.New("this program was built without CUDA and HIP")
}

func (Address) call([]uintptr) Status {
	panic("native: Bind has failed, so there is no function to call")
}
