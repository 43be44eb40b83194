package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	usualPercent = 100
	usualFloor   = 4 << 20 // the runtime's first goal at usualPercent, which grows in proportion
	heapFloor    = 128 << 20
	// A large function reserves this much heap for each byte of input, and leaves most of it untouched.
	// Collecting earlier finds little, and touches that room.
	heapPerInputByte = 128
	largestFloor     = 512 << 20
)

// deferCollection spares most builds of an input any garbage collection, unless the user has tuned it.
// After the first collection the usual pace returns.
func deferCollection(path string) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	floor := int64(heapFloor)
	if info, err := os.Stat(path); err == nil {
		floor = min(max(floor, heapPerInputByte*info.Size()), largestFloor)
	}
	debug.SetGCPercent(int(usualPercent * floor / usualFloor))
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usualPercent)
}
