//go:build nocuda || !((linux || windows) && (amd64 || arm64))

package cuda

import "errors"

const libraryName = ""

func bindLibrary(string, []symbol) error {
	return errors.New("this program was built without CUDA")
}

func (address) call([]uintptr) status {
	panic("cuda: bindLibrary has failed, so there is no function to call")
}
