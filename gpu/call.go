package gpu

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/stored"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// A call is a stream's storage for launching one kernel type. The arguments of its request point
// into the call itself, so that a launch only has to copy the receiver here.
type call struct {
	*program
	request
	value   reflect.Value // the copy of the receiver
	address unsafe.Pointer
	passed  []bool // by array: whether the kernel gets it at all

	record     driver.Pointer
	sharedSize uint32
	facts      variant.Facts
}

// calls holds a call for each kernel type that has been launched.
type calls map[reflect.Type]*call

// bind checks a launch, and loads its receiver into a call, which must then be told to forget it.
func (cs calls) bind(d *Device, g Grid, k Kernel) (*call, error) {
	if k == nil {
		return nil, errors.New("the kernel is nil")
	}
	value := reflect.ValueOf(k)
	c, err := cs.callFor(d, value.Type())
	if err != nil {
		return nil, err
	}
	if err := c.load(d, g, reflect.Indirect(value)); err != nil {
		c.forget()
		return nil, fmt.Errorf("cannot launch %T: %w", k, err)
	}
	return c, nil
}

func (cs calls) callFor(d *Device, typ reflect.Type) (*call, error) {
	if c := cs[typ]; c != nil {
		return c, nil
	}
	p, err := d.program(typ)
	if err != nil {
		return nil, err
	}
	storage := reflect.New(p.receiver)
	c := &call{program: p, value: storage.Elem(), address: storage.UnsafePointer()}
	c.arrays, c.passed = make([]array, len(p.layout.arrays)), make([]bool, len(p.layout.arrays))
	if p.stored == nil {
		for i := range c.arrays {
			c.arrays[i].written, c.passed[i] = true, true
		}
	} else if err := c.connect(); err != nil {
		return nil, err
	}
	cs[typ] = c
	return c, nil
}

// connect points each of the stored kernel's arguments at its source.
func (c *call) connect() error {
	receiver := unsafe.Slice((*byte)(c.address), c.receiver.Size())
	mismatch := func(param stored.Param) error {
		return fmt.Errorf("kernel %v %w: it no longer has its field %s; run go generate", c.receiver, ErrStale, param.Path)
	}
	args := make([]driver.Arg, len(c.stored.Params))
	for i, param := range c.stored.Params {
		offset := param.Offset
		switch param.Role {
		case stored.SliceData, stored.BufferData:
			j := slices.IndexFunc(c.layout.arrays, func(f field) bool { return f.offset == offset && f.elemSize == param.ElemSize })
			if j < 0 {
				return mismatch(param)
			}
			c.arrays[j].written, c.passed[j] = param.Written, true
			args[i] = c.arrays[j].arg()
			continue
		case stored.SliceLen, stored.SliceCap, stored.BufferLen:
			offset += int(unsafe.Offsetof(header{}.length))
		}
		if offset+param.Size > len(receiver) {
			return mismatch(param)
		}
		args[i].Bytes = receiver[offset:][:param.Size]
	}
	c.launch.Args = slices.Concat(args, []driver.Arg{argOf(&c.record)})
	if c.stored.DynamicShared {
		c.launch.Args = append(c.launch.Args, argOf(&c.sharedSize))
	}
	return nil
}

func (c *call) load(d *Device, g Grid, receiver reflect.Value) (err error) {
	if !receiver.IsValid() {
		return errors.New("it is nil")
	}
	if c.launch.Grid, c.launch.Block, err = g.check(d.info.MaxBlockThreads); err != nil {
		return err
	}
	c.value.Set(receiver)
	if err := c.layout.checkPointers(c.address); err != nil {
		return err
	}
	if c.launch.Shared, err = c.layout.placeShared(c.address, d); err != nil {
		return err
	}
	c.sharedSize = uint32(c.launch.Shared)
	for i := range c.arrays {
		f := &c.layout.arrays[i]
		e := f.extent(c.address)
		if err := e.usableOn(d); err != nil {
			return f.errorf("%w", err)
		}
		if c.passed[i] {
			c.arrays[i].extent = e
		}
	}
	c.plan()
	return nil
}

// choose returns the variant for the launch.
func (c *call) choose(d *Device) (*compiled, error) {
	c.facts.Observe(c.stored, &c.launch)
	c.observe(&c.facts)
	return c.variant(d, &c.facts, c.launch.Grid)
}

func (c *call) forget() {
	c.value.SetZero()
	c.request.forget()
}
