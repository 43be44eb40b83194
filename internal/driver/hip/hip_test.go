//go:build !nocuda && linux && (amd64 || arm64)

package hip

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/driver/hip/hiptest"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func openMock(t *testing.T, ordinal int) driver.Device {
	t.Helper()
	return must(must(load(hiptest.Build(t))).Open(ordinal))
}

// echoObject describes the mock's kernel echo, whose last two arguments are of the given kind.
func echoObject(target, kind string, dynamicStack bool) []byte {
	args := []object.Arg{
		{Kind: object.ArgBuffer, AddressSpace: "global", Size: 8},
		{Kind: kind, Offset: 8, Size: 4}, {Kind: kind, Offset: 12, Size: 4},
		{Kind: object.ArgHidden + "grid_dims", Offset: 16, Size: 2},
	}
	file := &object.File{ABI: object.HSA, Version: 5}
	file.AddSection(".text", elf.SHT_PROGBITS, elf.SHF_ALLOC|elf.SHF_EXECINSTR, 256).Data = make([]byte, 4)
	kernel := object.Kernel{Name: "echo", Args: args, DynamicStack: dynamicStack}
	must(0, file.AddMetadata(&object.Metadata{Target: "amdgcn-amd-amdhsa--" + target, Kernels: []object.Kernel{kernel}}))
	return must(file.Loadable())
}

// echoed is what that kernel saw.
type echoed struct {
	Grid, Block           [3]uint32
	Shared, Stack, Device uint32
	A, B                  uint32
}

// echo launches it on a stream of its own, with a buffer before the launch's arguments.
func echo(t *testing.T, d driver.Device, code []byte, launch driver.Launch) (seen echoed) {
	data := make([]byte, binary.Size(seen))
	module, s, out := must(d.Load("echo.o", code)), must(driver.Async(d).NewStream(false)), must(d.Alloc(len(data)))
	launch.Args = slices.Insert(launch.Args, 0, driver.Arg{Bytes: binary.LittleEndian.AppendUint64(nil, uint64(out))})
	start := must(s.Record())
	must(s.Launch(module.Kernels()[0], &launch))
	must(module.Kernels()[0].Launch(t.Context(), launch))
	end := must(s.Record())
	must(0, errors.Join(s.Await(start), end.Wait(), s.Finish(data, out)))
	if elapsed := must(end.Since(start)); elapsed != time.Millisecond {
		t.Errorf("two launches took %v, want the mock's millisecond", elapsed)
	}
	must(0, errors.Join(start.Close(), end.Close(), s.Close(), d.Free(out), module.Close()))
	must(binary.Decode(data, binary.LittleEndian, &seen))
	return seen
}

func TestGPUs(t *testing.T) {
	want := []driver.Info{
		{ID: "hip:0", Name: "Mock Radeon 0", Target: "gfx942:sramecc+:xnack-", WarpSize: 64},
		{ID: "hip:1", Name: "Mock Radeon 1", Target: "gfx1100", WarpSize: 32},
	}
	for i := range want {
		gpu := &want[i]
		gpu.Memory, gpu.MaxBlockThreads, gpu.MaxBlockShared, gpu.Multiprocessors = 192<<30, 1024, 64<<10, 304
	}
	library := must(load(filepath.Join(t.TempDir(), "absent.so"), hiptest.Build(t)))
	if got := library.GPUs(); !slices.Equal(got, want) || unsafe.Sizeof(properties{}) != 792 {
		t.Errorf("got %+v from %d bytes, want %+v", got, unsafe.Sizeof(properties{}), want)
	}
	_, err := library.Open(2)
	wantError(t, err, "there is no hip:2")
}

func TestSymbolsAreInAMDsLibrary(t *testing.T) {
	file := must(elf.Open(testenv.HIPFile(t, "lib/libamdhip64.so.6")))
	defer func() { must(0, file.Close()) }()
	missing := new(library).symbols()
	for _, symbol := range must(file.DynamicSymbols()) {
		if symbol.Section != elf.SHN_UNDEF {
			delete(missing, symbol.Name)
		}
	}
	for name := range missing {
		t.Errorf("the library lacks %s", name)
	}
}

func TestMemory(t *testing.T) {
	d := openMock(t, 1)
	s, p, got := must(driver.Async(d).NewStream(false)), must(d.Alloc(8)), make([]byte, 8)
	err := errors.Join(d.Write(p, []byte("ab")), s.Write(p+2, []byte("cd")), s.Copy(p+4, p, 4), s.Clear(p+1, 2),
		s.Finish(got[3:], p+3), d.Read(got[:3], p), d.Free(p))
	if want := "a\x00\x00dabcd"; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err = d.Alloc(1<<32 + 1); !errors.Is(err, driver.ErrOutOfMemory) {
		t.Errorf("got %v, want a lack of memory", err)
	}
}

func TestLaunchLeavesTheThreadItsDevice(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	path := hiptest.Build(t)
	args := []driver.Arg{{Bytes: []byte{1, 0, 0, 0}}, {Bytes: []byte{0, 1, 0, 0}}}
	launch := driver.Launch{Grid: driver.Dim{2, 3, 4}, Block: driver.Dim{5, 6, 7}, Shared: 60 << 10, Args: args}
	got := echo(t, must(must(load(path)).Open(1)), echoObject("gfx1100", object.ArgValue, true), launch)
	if want := (echoed{[3]uint32{2, 3, 4}, [3]uint32{5, 6, 7}, 60 << 10, 16 << 10, 1, 1, 256}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	var getDevice func(*int32) int32
	purego.RegisterLibFunc(&getDevice, must(purego.Dlopen(path, purego.RTLD_NOW)), "hipGetDevice")
	if current := int32(-1); getDevice(&current) != 0 || current != 0 {
		t.Errorf("the thread is left with device %d", current)
	}
}

// The mock's kernels have 100 bytes of static shared memory.
func TestSharedArguments(t *testing.T) {
	one, code := driver.Dim{1, 1, 1}, echoObject("gfx942", object.ArgShared, false)
	before := bytes.Clone(code)
	got := echo(t, openMock(t, 0), code, driver.Launch{Grid: one, Block: one, Shared: 40, Args: []driver.Arg{{Shared: 130}, {Shared: 4}}})
	if got.A != 256 || got.B != 512 || got.Shared != 416 || got.Stack != 1024 {
		t.Errorf("got %+v, want the addresses 256 and 512 in 416 bytes, and the usual stack", got)
	}
	if !bytes.Equal(code, before) {
		t.Error("loading changed the caller's code")
	}
}

func TestLLVMReadsDisguisedMetadata(t *testing.T) {
	image := must(new(library).Inspect("echo.o", echoObject("gfx942", object.ArgShared, false)))
	notes := string(testenv.RunOnFile(t, image.Code, "llvm-readelf-22", "--notes"))
	if strings.Count(notes, object.ArgValue) != 2 {
		t.Errorf("want two plain values in\n%s", notes)
	}
}

func TestRefusedCode(t *testing.T) {
	d := openMock(t, 0)
	for want, code := range map[string][]byte{
		"k.o: not an ELF object":           []byte(".version 7.8"),
		"k.o: HIP loads only linked code":  must((&object.File{ABI: object.Mesa}).Relocatable()),
		"refuses (hipErrorNoBinaryForGpu)": echoObject("gfx1100", object.ArgValue, false),
	} {
		_, err := d.Load("k.o", code)
		wantError(t, err, want)
	}
}
