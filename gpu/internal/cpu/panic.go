package cpu

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A Panic is a thread's panic.
type Panic struct {
	Message       string
	File          string
	Line          int
	Block, Thread driver.Dim
}

func (p *Panic) Error() string { return p.Message }

// unwinding is the panic that ends a thread which cannot go on.
type unwinding struct{}

// newPanic describes the panic that a deferred call has just recovered from.
func newPanic(value any, t *Thread) *Panic {
	p := &Panic{Message: fmt.Sprint(value), Thread: t.local}
	p.Block[0], p.Block[1], p.Block[2] = t.Block()
	var stack [32]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(1, stack[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); !isMachinery(frame.Function) {
			p.File, p.Line = frame.File, frame.Line
			break
		}
	}
	return p
}

// isMachinery reports whether a function is one that has no frame of its own on a GPU.
func isMachinery(function string) bool {
	gpu := strings.TrimSuffix(reflect.TypeFor[Panic]().PkgPath(), "/internal/cpu")
	for _, prefix := range []string{"runtime.", "internal/runtime/", "sync/atomic.", gpu + ".", gpu + "/internal/"} {
		if strings.HasPrefix(function, prefix) {
			return true
		}
	}
	return false
}
