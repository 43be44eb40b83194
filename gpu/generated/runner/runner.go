// Package runner is the temporary program by which heddle run and heddle test launch a kernel on the
// cpu device. Other programs have no use for it.
package runner

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu"
)

// A Request is one launch.
type Request struct {
	Kernel   int // an index into the arguments of Main
	Grid     gpu.Grid
	Receiver []byte // with every pointer nil
	Arrays   []Array
}

// An Array is the elements of a slice or a Buffer.
type Array struct {
	Offset int // of its pointer, in the receiver
	Data   []byte
}

// A Reply is what a launch left behind.
type Reply struct {
	Arrays []Array
	Panic  *gpu.PanicError
	Error  string
}

// Main launches one of the kernels, of which only the types matter, and ends the process. The program's
// arguments name a file that holds a Request, and one for the Reply.
func Main(kernels ...gpu.Kernel) {
	if err := serve(kernels, os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// Zero returns a kernel of type K.
func Zero[K gpu.Kernel]() (k K) { return k }

// Save writes a Request or a Reply to a file.
func Save(path string, message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}

// Load reads what Save wrote.
func Load(path string, message any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}

func serve(kernels []gpu.Kernel, requestFile, replyFile string) error {
	var request Request
	if err := Load(requestFile, &request); err != nil {
		return err
	}
	reply := Reply{Arrays: request.Arrays}
	if err := request.run(reflect.TypeOf(kernels[request.Kernel])); err != nil && !errors.As(err, &reply.Panic) {
		reply.Error = err.Error()
	}
	return Save(replyFile, reply)
}

func (r *Request) run(typ reflect.Type) error {
	kernel, err := r.kernel(typ)
	if err != nil {
		return err
	}
	device, err := gpu.OpenDevice("cpu")
	if err != nil {
		return err
	}
	defer device.Close()
	return device.Run(r.Grid, kernel)
}

// kernel fills in a receiver by offsets, which reach unexported fields too.
func (r *Request) kernel(typ reflect.Type) (gpu.Kernel, error) {
	isPointer := typ.Kind() == reflect.Pointer
	if isPointer {
		typ = typ.Elem()
	}
	if int(typ.Size()) != len(r.Receiver) {
		return nil, fmt.Errorf("kernel %v takes %d bytes on this machine, and %d on a GPU", typ, typ.Size(), len(r.Receiver))
	}
	value := reflect.New(typ)
	copy(unsafe.Slice((*byte)(value.UnsafePointer()), len(r.Receiver)), r.Receiver)
	for i := range r.Arrays {
		a := &r.Arrays[i]
		a.Data = aligned(a.Data)
		*(**byte)(unsafe.Add(value.UnsafePointer(), a.Offset)) = unsafe.SliceData(a.Data)
	}
	if !isPointer {
		value = value.Elem()
	}
	kernel, _ := reflect.TypeAssert[gpu.Kernel](value)
	return kernel, nil
}

// aligned returns a copy that can hold elements of any type.
func aligned(data []byte) []byte {
	const wordSize = 8
	words := make([]uint64, len(data)/wordSize+1)
	copied := unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), len(data))
	copy(copied, data)
	return copied
}
