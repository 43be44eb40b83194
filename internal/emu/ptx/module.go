package ptx

import (
	"encoding/binary"
	"errors"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// A module is loaded PTX.
type module struct {
	device *device
	file   string
	closed atomic.Bool
	lines  syntax.Lines

	kernels   []driver.Kernel
	functions []*function
	blocks    []*block
	literals  []vector
	specials  []special

	globals      []driver.Pointer
	constants    emu.Segments
	heap         heap
	sharedCount  int       // segments of shared memory that are spoken for
	addressTaken []*symbol // the functions that initial values point to
}

func (m *module) Kernels() []driver.Kernel { return m.kernels }

func (m *module) Close() error {
	if m.closed.Swap(true) {
		return nil
	}
	var errs []error
	for _, p := range m.globals {
		errs = append(errs, m.device.Free(p))
	}
	return errors.Join(errs...)
}

// A loader turns a syntax tree into a module.
type loader struct {
	*module
	top          *scope
	literalIndex map[uint64]uint32
	initialized  []*symbol
}

func (m *module) failAt(pos syntax.Pos, format string, args ...any) {
	diag.Abort(pos.Errorf(m.file, format, args...))
}

func load(d *device, source *syntax.Module) (driver.Module, error) {
	m := &module{
		device:      d,
		file:        source.File,
		lines:       source.Lines,
		literals:    make([]vector, 1),
		constants:   emu.Segments{Shift: segmentShift},
		sharedCount: dynamicSegment + 1,
	}
	l := &loader{module: m, top: newScope(nil), literalIndex: map[uint64]uint32{0: 0}}
	if err := l.load(source); err != nil {
		_ = m.Close() // frees the variables; err is what matters
		return nil, err
	}
	return m, nil
}

func (l *loader) load(source *syntax.Module) (err error) {
	defer diag.Catch(&err)
	for _, v := range source.Variables {
		l.declareStatic(l.top, v)
	}
	for _, f := range source.Functions {
		l.declareFunction(f)
	}
	for _, alias := range source.Aliases {
		aliasee := l.top.find(alias.Aliasee)
		if aliasee == nil || aliasee.function == nil {
			l.failAt(alias.Pos, "%s is not a function", alias.Aliasee)
		}
		l.top.symbols[alias.Name] = aliasee
	}
	// A call needs its callee's parameters laid out, so all are declared before any is decoded.
	decoders := make([]*decoder, len(l.functions))
	for i, f := range l.functions {
		decoders[i] = newDecoder(l, f)
	}
	for i, d := range decoders {
		d.decodeBody()
		decoders[i] = nil
	}
	for _, s := range l.initialized {
		l.initialize(s)
	}
	for _, f := range l.functions {
		if f.source.Kernel {
			l.kernels = append(l.kernels, &kernel{l.module, f})
		}
		f.source.Body = nil
	}
	return nil
}

func (l *loader) declareFunction(source *syntax.Function) {
	s := l.top.symbols[source.Name]
	if s == nil || s.kind != functionSymbol {
		s = l.define(l.top, source.Pos, &symbol{name: source.Name, kind: functionSymbol})
	}
	if !source.Defined {
		return
	}
	if s.function != nil {
		l.failAt(source.Pos, "%s is defined twice", source.Name)
	}
	if source.Cluster.Volume() > 1 {
		l.failAt(source.Pos, "clusters of more than one block are not supported")
	}
	s.address = functionWindow + uint64(len(l.functions))*functionStride
	s.function = &function{source: source, address: s.address}
	l.functions = append(l.functions, s.function)
}

// functionAt returns the device function that has an address, or nil.
func (m *module) functionAt(address uint64) *function {
	index := (address - functionWindow) / functionStride
	if index >= uint64(len(m.functions)) {
		return nil
	}
	if f := m.functions[index]; f.address == address && !f.source.Kernel {
		return f
	}
	return nil
}

// declareStatic gives an address to a variable that is not part of a frame.
func (l *loader) declareStatic(in *scope, v *syntax.Variable) {
	s := &symbol{name: v.Name, kind: staticSymbol, variable: v}
	if earlier := in.symbols[v.Name]; earlier != nil && earlier.variable != nil {
		if v.Extern {
			return
		}
		if earlier.variable.Extern {
			delete(in.symbols, v.Name)
		}
	}
	l.define(in, v.Pos, s)
	switch {
	case v.Range > 0, v.Type >= syntax.TexRef, v.Type == syntax.Pred:
		l.failAt(v.Pos, "unsupported declaration of .%s .%s %s", v.Space, v.Type, v.Name)
	case v.Space == syntax.Shared && v.Extern:
		s.address = dynamicSegment << segmentShift
	case v.Extern:
		s.kind = externSymbol
	default:
		l.allocateStatic(s)
	}
	if v.Initialized {
		if s.data == nil {
			l.failAt(v.Pos, "%s cannot have an initial value", v.Name)
		}
		l.initialized = append(l.initialized, s)
	}
}

func (l *loader) allocateStatic(s *symbol) {
	switch v := s.variable; v.Space {
	case syntax.Global:
		region, err := l.device.AllocRegion(v.Name, v.Size)
		if err != nil {
			l.failAt(v.Pos, "%s: %v", v.Name, err)
		}
		s.address, s.data = region.Base, region.Data
		l.globals = append(l.globals, driver.Pointer(region.Base))
	case syntax.Const:
		segment := max(len(l.constants.Regions), 1) // the first is left for null
		l.checkSegment(v, segment, segmentShift)
		s.data = emu.NewBytes(v.Size)
		s.address = l.constants.Set(segment, v.Name, s.data)
	case syntax.Shared:
		l.checkSegment(v, l.sharedCount, segmentShift)
		s.address = uint64(l.sharedCount) << segmentShift
		l.sharedCount++
	default:
		l.failAt(v.Pos, "a .%s variable must be inside a function", v.Space)
	}
}

func (l *loader) checkSegment(v *syntax.Variable, segment int, shift uint) {
	if v.Size > 1<<(shift-1) {
		l.failAt(v.Pos, "%s is too large for .%s memory", v.Name, v.Space)
	}
	if segment >= maxSegments {
		l.failAt(v.Pos, "too many .%s variables", v.Space)
	}
}

func (l *loader) initialize(s *symbol) {
	copy(s.data, s.variable.Data)
	for _, r := range s.variable.Relocations {
		target := l.resolve(s.scope, r.Pos, r.Symbol)
		address := target.address
		switch {
		case target.kind == functionSymbol:
			l.addressTaken = append(l.addressTaken, target)
		case target.data == nil:
			l.failAt(r.Pos, "an initial value cannot hold the address of %s", r.Symbol)
		case r.Generic:
			address = toGeneric(target.variable.Space, address)
		}
		var encoded [8]byte
		binary.LittleEndian.PutUint64(encoded[:], (address+uint64(r.Addend))>>r.Shift)
		copy(s.data[r.Offset:], encoded[:r.Size])
	}
}

// literal returns an operand that has the same value in every lane.
func (l *loader) literal(value uint64) operand {
	index, ok := l.literalIndex[value]
	if !ok {
		index = uint32(len(l.literals))
		l.literalIndex[value] = index
		l.literals = append(l.literals, vector{})
		l.literals[index].fill(allLanes, value)
	}
	return operand{constantBank, index}
}
