//go:build race

package gpu_test

// Under the race detector, sync.Pool drops items and so allocates.
const raceEnabled = true
