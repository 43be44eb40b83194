package gpu

import (
	"cmp"
	"encoding/binary"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/stored"
)

const (
	headSize = stored.RecordLog
	// maxRecords is how many launches that can panic a stream holds before it has to wait.
	maxRecords = 1024
)

// records holds the memory in which a stream's launches report their panics and their output. Each
// queued launch has a record of its own, so that one copy fetches them all. Only the last may print:
// its log lies where the next records would.
type records struct {
	memory  stagingBlock // whose heads are zero while the stream is idle
	heads   []byte       // the host's copy
	kernels []*stored.Kernel
}

// next returns the record for a launch that is about to be queued. If the kernel prints, the stream
// must finish before the next.
func (r *records) next(s *Stream, k *stored.Kernel) (driver.Pointer, error) {
	prints := len(k.Prints) > 0
	if len(k.Sites) == 0 && !prints {
		return 0, nil
	}
	size := maxRecords * headSize
	if prints {
		size += stored.LogCapacity
	}
	if len(r.kernels) == maxRecords || len(r.kernels) > 0 && r.memory.size < size {
		s.finish()
	}
	if r.memory.size < size {
		if err := r.allocate(s, size); err != nil {
			return 0, err
		}
	}
	offset := len(r.kernels) * headSize
	r.kernels = append(r.kernels, k)
	record := r.memory.pointer + driver.Pointer(offset)
	if !prints {
		return record, nil
	}
	capacity := r.heads[offset+stored.RecordLogCapacity:][:stored.WordSize]
	binary.LittleEndian.PutUint64(capacity, stored.LogCapacity/stored.WordSize)
	return record, s.queue.Write(record+stored.RecordLogCapacity, capacity)
}

func (r *records) allocate(s *Stream, size int) error {
	if err := r.memory.fit(s.device, size); err != nil {
		return err
	}
	r.heads = make([]byte, maxRecords*headSize)
	return s.queue.Clear(r.memory.pointer, len(r.heads))
}

// collect waits until the stream is idle, prints what its launches have, and returns the first panic.
func (r *records) collect(s *Stream) error {
	kernels := r.kernels
	r.kernels = kernels[:0]
	if err := s.queue.Finish(r.heads[:len(kernels)*headSize], r.memory.pointer); err != nil {
		return err
	}
	var first error
	dirty := false
	for i, k := range kernels {
		head := r.heads[i*headSize:][:headSize]
		if len(k.Prints) > 0 {
			first, dirty = cmp.Or(first, s.printLog(k, head, r.memory.pointer+driver.Pointer((i+1)*headSize))), true
		}
		if err := panicOf(k, head); err != nil {
			first, dirty = cmp.Or(first, err), true
		}
	}
	if dirty {
		return cmp.Or(first, s.queue.Clear(r.memory.pointer, len(r.heads)), s.queue.Finish(nil, 0))
	}
	return nil
}

func panicOf(k *stored.Kernel, head []byte) error {
	p, err := k.Panic(head)
	if p == nil {
		return err
	}
	return &PanicError{p.Message, p.File, p.Line, dimOf(p.Block), dimOf(p.Thread)}
}

func (s *Stream) printLog(k *stored.Kernel, head []byte, address driver.Pointer) error {
	text, err := k.Output(head, func(log []byte) error { return s.queue.Finish(log, address) })
	if len(text) == 0 {
		return err
	}
	s.device.print(string(text))
	return err
}

func (r *records) free(d *Device) error { return r.memory.free(d) }
