package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	heapFloor       = 30 << 20 // no collection aims at a smaller heap
	runtimeOverhead = 4 << 20  // what a memory limit counts besides the heap
)

// deferCollection spares most builds any garbage collection, unless the user has tuned it.
func deferCollection() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(-1)
		pace(0)
	}
}

// pace sets the limit that starts the next collection, and runs again after that one. Under a
// fixed limit, a huge input would keep the collector running without pause.
func pace(live int64) {
	debug.SetMemoryLimit(max(heapFloor, live+live/2) + runtimeOverhead)
	runtime.AddCleanup(new(*byte), func(struct{}) { pace(liveHeap()) }, struct{}{})
}

func liveHeap() int64 {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64())
}
