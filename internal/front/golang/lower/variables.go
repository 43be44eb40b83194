package lower

// Package variables. Their initializers are lowered like any other code, into a module of their own
// that has a heap, and run on the interpreter. What they leave in memory becomes the kernel's constant
// data.

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"sort"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
	"github.com/heddle-gpu/heddle/internal/stored"
)

const (
	// These bound the work and the memory of a kernel's initializers.
	maxEarlySteps = 200_000_000
	maxEarlyBytes = 256 << 20

	// The functions that the early unit imports: allocate(type, count) gives zeroed memory, and
	// locate(symbol, address) says where a variable is.
	allocateName, locateName = "allocate", "locate"
)

// variable returns the symbol of a package variable.
func (u *unit) variable(o *flow.Object) ir.SymbolID {
	if _, declared := u.variables[o]; !declared {
		variable := ir.Variable{Size: layout.Size(o.Type), Align: layout.Align(o.Type), ReadOnly: !u.early}
		u.variables[o] = u.addVariable(o.Value.Name(), ir.Global, variable)
	}
	return u.variables[o]
}

func (u *unit) imported(name string, params, results []ir.Type) ir.SymbolID {
	return u.once(name, func() ir.SymbolID {
		id := u.addFunction(name, params, results)
		u.Module.Symbols[id].Linkage = ir.Imported
		return id
	})
}

// allocate returns memory on the early unit's heap.
func (b *builder) allocate(t types.Type, count ir.Value) ir.Value {
	b.allocated = append(b.allocated, t)
	return b.callSymbol(b.imported(allocateName, []ir.Type{ir.I64, ir.I64}, []ir.Type{pointer}), b.int(len(b.allocated)-1), count)[0]
}

// buildInitializers returns the unit that computes the variables, or nil if there are none.
func (u *unit) buildInitializers() *unit {
	if len(u.Variables) == 0 {
		return nil
	}
	early := u.newUnit(u.Name)
	early.early = true
	early.Entry = early.addFunction("initialize", []ir.Type{pointer}, nil)
	early.Module.Symbols[early.Entry].Func.Attrs |= ir.Kernel
	f := early.newFunction(early.Entry, nil)
	f.record = f.F.Params[0]
	locate := func(id ir.SymbolID) {
		f.callSymbol(early.imported(locateName, []ir.Type{ir.I64, pointer}, nil), f.int(int(id)), f.generic(f.F.Address(id)))
	}
	locate(early.textSymbol())
	for _, o := range u.Variables {
		if locate(early.variable(o)); o.Initializer != nil {
			f.callActivation(o.Initializer, nil)
		}
	}
	f.EmitList(ir.Inst{Op: ir.OpReturn})
	early.buildQueued()
	return early
}

// An evaluation is one run of the early unit.
type evaluation struct {
	kernel, early *unit
	device        interp.Device
	addresses     map[ir.SymbolID]uint64 // of the early unit's variables
	regions       []*region              // by address, once the run is over
	heapBytes     int
	exporting     ssa.Value // the variable that is being exported
}

// A region is an array of count values of a type.
type region struct {
	address       uint64
	typ           types.Type
	count         int
	symbol        ir.SymbolID // in the kernel, or zero
	started, done bool        // exporting it
}

func (u *unit) initializeVariables(early *unit) (err error) {
	if early == nil {
		return nil
	}
	defer diag.Catch(&err)
	e := &evaluation{kernel: u, early: early, addresses: map[ir.SymbolID]uint64{}}
	e.device.MaxSteps, e.device.External = maxEarlySteps, e.external
	if err := e.run(); err != nil {
		return u.Program.Errorf(u.Declared, "cannot compute the package variables that kernel %s reads: %v", u.Name, err)
	}
	for _, o := range u.Variables {
		e.regions = append(e.regions, &region{address: e.addresses[early.variable(o)], typ: o.Type, count: 1, symbol: u.variables[o]})
	}
	slices.SortFunc(e.regions, func(a, b *region) int { return int(a.address) - int(b.address) })
	for _, o := range u.Variables {
		if e.exporting = o.Value; u.variables[o] != 0 {
			e.target(e.addresses[early.variable(o)])
		}
	}
	return nil
}

func (e *evaluation) run() error {
	module, err := e.device.LoadModule(e.early.Module)
	if err != nil {
		return err
	}
	head := make([]byte, stored.RecordLog)
	record, err := e.device.Alloc(len(head))
	if err = errors.Join(err, e.device.Write(record, head)); err != nil {
		return err
	}
	one, address := driver.Dim{1, 1, 1}, binary.LittleEndian.AppendUint64(nil, uint64(record))
	launch := driver.Launch{Grid: one, Block: one, Args: []driver.Arg{{Bytes: address}}}
	if _, err := module.Kernels()[0].Launch(context.Background(), launch); err != nil {
		return err
	}
	e.early.Text = string(e.early.text)
	failure, err := e.early.Panic(e.read(uint64(record), len(head)))
	if failure != nil {
		return diag.Errorf(failure.File, failure.Line, 0, "panic: %s", failure.Message)
	}
	return err
}

func (e *evaluation) external(call interp.Call) ([]uint64, error) {
	if call.Symbol.Name == locateName {
		e.addresses[ir.SymbolID(call.Args[0])] = call.Args[1]
		return nil, nil
	}
	r := &region{typ: e.early.allocated[call.Args[0]], count: int(min(call.Args[1], maxEarlyBytes+1))}
	size := r.count * layout.Size(r.typ)
	if e.heapBytes += size + layout.Word; e.heapBytes > maxEarlyBytes {
		return nil, fmt.Errorf("more than %d bytes are allocated", maxEarlyBytes)
	}
	r.address, e.regions = call.Alloc(size), append(e.regions, r)
	return []uint64{r.address}, nil
}

func (e *evaluation) read(address uint64, size int) []byte {
	data := make([]byte, size)
	if err := e.device.Read(data, driver.Pointer(address)); err != nil {
		e.refuse(outsideAnyObject)
	}
	return data
}

const outsideAnyObject = "points outside any object"

func (e *evaluation) refuse(problem string) {
	v := e.exporting
	diag.Abort(e.kernel.Program.Errorf(v.Pos(), "a kernel cannot read the package variable %s, which %s", v.Name(), problem))
}

// export copies a region into its symbol, and turns its pointers into the addresses of other symbols.
func (e *evaluation) export(r *region) {
	whole := types.NewArray(r.typ, int64(r.count))
	variable := e.kernel.Module.Symbols[r.symbol].Var
	data := e.read(r.address, layout.Size(whole))
	word := func(offset int) uint64 { return binary.LittleEndian.Uint64(data[offset:]) }
	for offset, t := range layout.References(whole, true) {
		if types.IsInterface(t) && word(offset) != 0 {
			t, offset = e.kernel.dynamicTypes[word(offset)-1], offset+layout.Word
			if flow.IsBoxed(t) {
				t = types.NewPointer(t)
			} else if t = onlyReference(t); t == nil {
				continue
			}
		}
		_, isFunction := t.Underlying().(*types.Signature)
		if word(offset) == 0 || isFunction && word(offset)%2 == 1 {
			continue
		}
		address := ir.Address{Offset: offset, Type: pointer}
		if layout.Is(t, types.IsString) {
			text := e.read(word(offset), int(word(offset+layout.Word)))
			address.Symbol, address.Addend = e.kernel.textSymbol(), int64(e.kernel.intern(string(text)))
		} else {
			address.Symbol, address.Addend = e.target(word(offset))
		}
		binary.LittleEndian.PutUint64(data[offset:], 0)
		variable.Addresses = append(variable.Addresses, address)
	}
	if variable.Data = data; len(variable.Addresses) == 0 {
		variable.Data = bytes.TrimRight(data, "\x00")
	}
}

// onlyReference returns the reference that fills a word of type t, or nil.
func onlyReference(t types.Type) types.Type {
	return maps.Collect(layout.References(t, false))[0]
}

// target returns the symbol that an address points into, which it exports if that has not been done.
func (e *evaluation) target(address uint64) (ir.SymbolID, int64) {
	i := sort.Search(len(e.regions), func(i int) bool { return e.regions[i].address > address }) - 1
	if i < 0 || address-e.regions[i].address > uint64(e.regions[i].count*layout.Size(e.regions[i].typ)) {
		e.refuse(outsideAnyObject)
	}
	r := e.regions[i]
	if r.symbol == 0 {
		variable := ir.Variable{Size: r.count * layout.Size(r.typ), Align: layout.Align(r.typ), ReadOnly: true}
		r.symbol = e.kernel.addVariable(e.exporting.Name()+"_data", ir.Global, variable)
	}
	if !r.started {
		r.started = true
		e.export(r)
		r.done = true
	}
	if !r.done { // PTX could not express it
		e.refuse("holds a pointer that leads back to the same variable or array; use indices instead")
	}
	return r.symbol, int64(address - r.address)
}
