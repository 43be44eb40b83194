package interp

import (
	"errors"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
)

type module struct {
	*ir.Module
	device    *Device
	bodies    []*ir.Func // indexed by SymbolID; nil if there is none
	addresses []uint64   // likewise, each in its own space; 0 for an undefined variable
	shared    arena      // the layout of the shared variables, which each block copies
	dynamic   int        // the alignment of dynamic shared memory
	buffers   []uint64   // the variables in the device's memory
	closed    bool
}

// LoadModule prepares a module. It loads and verifies every function, and keeps its own copies.
func (d *Device) LoadModule(source *ir.Module) (driver.Module, error) {
	const leastDynamicAlign = 128 // that of the widest vector, which a parameter may point to
	n := len(source.Symbols)
	m := &module{Module: source, device: d, bodies: make([]*ir.Func, n), addresses: make([]uint64, n), dynamic: leastDynamicAlign}
	if err := m.loadBodies(); err != nil {
		return nil, err
	}
	if err := m.placeSymbols(); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

func (m *module) loadBodies() error {
	loader := m.Loader()
	for id, s := range m.Symbols {
		if s.Func == nil || s.Linkage == ir.Imported {
			continue
		}
		f := &ir.Func{}
		if err := loader.Load(ir.SymbolID(id), f); err != nil {
			return err
		}
		f.Sweep()
		if err := f.Verify(); err != nil {
			return err
		}
		m.bodies[id] = f
	}
	return nil
}

func (m *module) placeSymbols() error {
	m.device.mu.Lock()
	defer m.device.mu.Unlock()
	regions := make([]*region, len(m.Symbols))
	for id := range m.Symbols {
		switch s := &m.Symbols[id]; {
		case s.Func != nil:
			m.addresses[id] = codeWindow + uint64(id)
		case s.IsDynamicShared():
			m.dynamic = max(m.dynamic, s.Var.Align)
		case s.Linkage != ir.Imported:
			if regions[id] = m.allocate(s); regions[id] == nil {
				return m.Errorf(s.Pos, "there is no room for %s in %s memory", s.Name, s.Type.Space())
			}
			m.addresses[id] = regions[id].base
		}
	}
	for id, r := range regions {
		if s := &m.Symbols[id]; r != nil && s.Type.Space() != ir.Shared {
			m.initialize(r, s.Var)
		}
	}
	return nil
}

func (m *module) allocate(s *ir.Symbol) *region {
	switch s.Type.Space() {
	case ir.Shared:
		return m.shared.add(s.Var.Size, s.Var.Align, windowSize)
	case ir.Local, ir.Parameter:
		return nil
	}
	r := m.device.global.add(s.Var.Size, s.Var.Align, globalSize)
	if r != nil {
		r.readOnly = s.Var.ReadOnly || s.Type.Space() == ir.Constant
		m.buffers = append(m.buffers, r.base)
	}
	return r
}

func (m *module) initialize(r *region, v *ir.Variable) {
	copy(r.data, v.Data)
	for _, a := range v.Addresses {
		address := cast(m.addresses[a.Symbol], m.Symbols[a.Symbol].Type.Space(), a.Type)
		encode(r.data[a.Offset:][:a.Type.Size()], address+uint64(a.Addend))
	}
}

func (m *module) Kernels() []driver.Kernel {
	var kernels []driver.Kernel
	for _, f := range m.bodies {
		if f != nil && f.Has(ir.Kernel) {
			kernels = append(kernels, &kernel{m, f})
		}
	}
	return kernels
}

func (m *module) Close() error {
	m.device.mu.Lock()
	defer m.device.mu.Unlock()
	for _, base := range m.buffers {
		m.device.global.remove(base)
	}
	m.buffers, m.closed = nil, true
	return nil
}
