//go:build race && !nocuda && linux && (amd64 || arm64)

package gpu_test

// Under the race detector, sync.Pool drops items and so allocates.
const raceEnabled = true
