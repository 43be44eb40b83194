//go:build !linux

package main

import (
	"os"
	"time"
)

// These are measured only on Linux. Elsewhere the package only has to build.

func peakMemory(*os.ProcessState) int64 { return 0 }
func ownCPU() time.Duration             { return 0 }
func allowedCores() []int               { return nil }
