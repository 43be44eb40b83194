package gpu

import (
	"fmt"
	"sync/atomic"
)

// A resource is something of the driver's that a device releases when it closes, at the latest.
type resource struct {
	device  *Device
	kind    string // for messages
	gone    error  // ErrFreed or ErrClosed
	release func() error
	retired atomic.Bool
}

// own makes the device answer for a resource.
func (d *Device) own(r *resource, kind string, gone error, release func() error) {
	r.device, r.kind, r.gone, r.release = d, kind, gone, release
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.resources[r] = struct{}{}
}

// usableOn says why work on a device cannot use the resource. The caller holds the mutex of the
// stream that it will queue the work on, so that retire cannot miss it.
func (r *resource) usableOn(d *Device) error {
	switch {
	case r.device != d:
		return fmt.Errorf("%s %w: it was made on %s, not on this %s", r.kind, ErrOtherDevice, r.device.Name(), d.Name())
	case r.retired.Load():
		return fmt.Errorf("%s %w", r.kind, r.gone)
	}
	return nil
}

// retire releases the resource once no queued work can be using it. If the device is closed, it has
// been released already.
func (r *resource) retire() error {
	d := r.device
	d.life.RLock()
	defer d.life.RUnlock()
	if r.retired.Swap(true) {
		return public(r.usableOn(d))
	}
	if d.closed {
		return nil
	}
	for _, s := range d.allStreams() {
		_ = s.drain() // the stream keeps its failure for Wait
	}
	return public(r.disown())
}

// disown releases the resource at once.
func (r *resource) disown() error {
	r.device.mutex.Lock()
	delete(r.device.resources, r)
	r.device.mutex.Unlock()
	return r.release()
}
