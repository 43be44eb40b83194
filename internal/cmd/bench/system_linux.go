package main

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func peakMemory(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // it has 32 bits on some machines
}

// ownCPU returns the user and system time that this process has taken.
func ownCPU() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now) // Linux always has that clock
	return time.Duration(now.Nano())
}

// allowedCores lists the cores that this process may run on.
func allowedCores() (cores []int) {
	var set unix.CPUSet
	_ = unix.SchedGetaffinity(0, &set) // which leaves it empty
	for core := 0; len(cores) < set.Count(); core++ {
		if set.IsSet(core) {
			cores = append(cores, core)
		}
	}
	return cores
}
