// Package stored is what heddle gen hands to the run time: a Go kernel as target-neutral IR, the
// format that generated files hold it in, and the registry that finds it again and knows whether it
// is stale.
package stored

import (
	"reflect"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// A Kernel is one compiled kernel type.
type Kernel struct {
	// Name is the type as its package would write it, for messages.
	Name string
	// Module holds every body. Its symbol Entry is the only kernel, and takes a parameter for each
	// of Params and then the address of the launch's record.
	Module *ir.Module
	Entry  ir.SymbolID
	Params []Param
	// HostPointers lists the fields that hold an address which means nothing on a device. They are
	// not passed: the kernel sees their zero values.
	HostPointers []HostPointer
	// DynamicShared says that the kernel uses the shared memory that a launch sizes.
	DynamicShared bool

	Sites  []Site
	Prints []Format
	// Text holds every string that the kernel can print or panic with.
	Text string

	Sources []Source
	Modules []Module
}

// A Param says where the launcher finds one argument of the kernel. Offsets are those of a 64-bit
// host; if the kernel type is a pointer, they count from what it points to.
type Param struct {
	Path   string // of the field, such as Src.Data
	Role   Role
	Offset int // for the roles of a slice or a Buffer, that of the whole slice or Buffer
	Size   int // of the argument
	// Constant says that the field is tagged `gpu:"const"`. Only a Value or an Int can be.
	Constant bool

	// The rest is set for SliceData and BufferData.

	ElemSize, ElemAlign int
	// Written says that the kernel may write the elements.
	Written bool
}

// A Role is what a parameter is to the receiver. The values are part of the format.
type Role uint8

// The roles. Those of one slice or Buffer follow each other in this order.
const (
	Value      Role = iota // a number, half of a complex one, or a bool as a byte
	Int                    // an int or a uint, which is often an index or a size
	Bytes                  // a large array, passed ir.ByValue
	SliceData              // zero for a nil slice, and only for that
	SliceLen               // an int
	SliceCap               // an int
	BufferData             // the device's address
	BufferLen              // an int

	numRoles
)

// A HostPointer is a pointer, string, map, channel, function or interface in the receiver, or a
// slice or Buffer of elements that hold any of those or a slice.
type HostPointer struct {
	Path         string
	Type         string
	Offset, Size int
}

// A Site is a place where the kernel can panic.
type Site struct {
	Format Format
	// Negative, if it is set, words the panic when the first operand is negative, and takes only that.
	Negative string
	File     string // after its package's path, as under -trimpath
	Line     int
}

// A Format is a call of fmt.Sprintf whose operands the device supplies.
type Format struct {
	Text string
	// Operands are booleans, numbers or strings. Each takes a word, but a complex number takes two.
	// An integer is extended, a float keeps its own bits, and a string has its offset in
	// Kernel.Text in the high half and its length in the low one.
	Operands []reflect.Kind
}

// A Source is a file that a kernel was compiled from, and that a generated file embeds.
type Source struct {
	Package, File string
	Fingerprint   uint64
}

// A Module is a versioned dependency that a kernel was compiled from.
type Module struct{ Path, Version string }
