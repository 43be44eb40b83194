//go:build !race && !nocuda && linux && (amd64 || arm64)

package gpu_test

const raceEnabled = false
