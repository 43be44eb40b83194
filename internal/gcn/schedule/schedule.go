// Package schedule orders the instructions of each block before registers are allocated.
package schedule

import "github.com/heddle-gpu/heddle/internal/gcn/mir"

// A Scheduler holds one worker's storage. The zero value is ready to use.
type Scheduler struct{}

// Run keeps the order that selection chose.
func (s *Scheduler) Run(*mir.Func) {}
