//go:build nocuda || !((linux || windows) && (amd64 || arm64))

package cuda

import "errors"

const libraryName = ""

func bindLibrary(string, []symbol) error {
	return errors.New("this program was built without CUDA")
}
