//go:build !nocuda && linux && (amd64 || arm64)

package cuda

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/driver/cuda/cudatest"
	"github.com/heddle-gpu/heddle/internal/driver/native"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

const (
	header      = ".version 7.8\n.target sm_75\n.address_size 64\n"
	echoScalars = ".entry echo(.param .u64 out, .param .u64 a, .param .u64 b) { ret; }\n"
	echoShared  = ".entry echo(.param .u64 out, .param .u64 .ptr .shared a, .param .u64 .ptr .shared b) { ret; }\n"
)

var (
	one       = driver.Dim{1, 1, 1}
	oneThread = driver.Launch{Grid: one, Block: one}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openMock(t *testing.T, ordinal int) driver.Device {
	t.Helper()
	d := must(must(load(cudatest.Build(t))).Open(ordinal))
	t.Cleanup(func() {
		if err := d.Close(); err != nil {
			t.Error(err)
		}
	})
	return d
}

func addressArg(address uint64) driver.Arg {
	return driver.Arg{Bytes: binary.LittleEndian.AppendUint64(nil, address)}
}

func loadKernel(d driver.Device, text string) driver.Kernel {
	return must(d.Load("test.ptx", []byte(header+text))).Kernels()[0]
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

// echoed is what the mock's kernel echo saw.
type echoed struct {
	Grid, Block   [3]uint64
	Shared, Stack uint64
	A, B          uint64
}

// echo launches that kernel with a buffer before the launch's own arguments.
func echo(t *testing.T, d driver.Device, k driver.Kernel, launch driver.Launch) (seen echoed, err error) {
	data := make([]byte, binary.Size(seen))
	out := must(d.Alloc(len(data)))
	launch.Args = slices.Insert(slices.Clone(launch.Args), 0, addressArg(uint64(out)))
	if _, err := k.Launch(t.Context(), launch); err != nil {
		return seen, err
	}
	err = errors.Join(d.Read(data, out), d.Free(out))
	must(binary.Decode(data, binary.LittleEndian, &seen))
	return seen, err
}

func TestGPUs(t *testing.T) {
	library := must(load(cudatest.Build(t)))
	want := []driver.Info{
		{ID: "cuda:0", Name: "Mock GPU 0", Target: "sm_75"},
		{ID: "cuda:1", Name: "Mock GPU 1", Target: "sm_129"},
	}
	for i := range want {
		gpu := &want[i]
		gpu.Memory, gpu.WarpSize, gpu.MaxBlockThreads, gpu.MaxBlockShared, gpu.Multiprocessors = 80<<30, 32, 1024, 96<<10, 40
	}
	if got := library.GPUs(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	_, err := library.Open(2)
	wantError(t, err, "there is no cuda:2")
}

func TestMissingLibrary(t *testing.T) {
	_, err := load(filepath.Join(t.TempDir(), "libcuda.so.1"))
	wantError(t, err, "not installed")
}

// NVIDIA's stub has every symbol of the real library, and fails when it is started.
func TestSymbolsAreInNVIDIAsStub(t *testing.T) {
	stub := filepath.Join(testenv.CUDAInclude(t), "../lib/stubs/libcuda.so")
	if _, err := os.Stat(stub); err != nil {
		testenv.Missing(t, err.Error())
	}
	_, err := load(stub)
	wantError(t, err, "starting CUDA")
}

func TestMemory(t *testing.T) {
	d := openMock(t, 0)
	p := must(d.Alloc(6))
	got := make([]byte, 4)
	if err := errors.Join(d.Write(p, []byte("abcdef")), d.Read(got, p+2)); err != nil || !bytes.Equal(got, []byte("cdef")) {
		t.Errorf("read back %q, %v", got, err)
	}
	wantError(t, d.Read(got, p+3), "copying from the GPU: the mock refuses (CUDA_ERROR_INVALID_VALUE)")
	_, err := d.Alloc(1<<32 + 1)
	wantError(t, err, "allocating 4294967297 bytes", "CUDA_ERROR_OUT_OF_MEMORY")
	if err := d.Free(must(d.Alloc(0))); err != nil {
		t.Error(err)
	}
}

func TestLaunchFromManyGoroutines(t *testing.T) {
	d := openMock(t, 0)
	k := loadKernel(d, echoScalars)
	var group sync.WaitGroup
	for i := range uint64(64) {
		group.Go(func() {
			args := []driver.Arg{addressArg(i), addressArg(i << 40)}
			got, err := echo(t, d, k, driver.Launch{Grid: driver.Dim{2, 3, 4}, Block: driver.Dim{5, 6, 7}, Shared: 8, Args: args})
			want := echoed{Grid: [3]uint64{2, 3, 4}, Block: [3]uint64{5, 6, 7}, Shared: 8, Stack: native.DefaultStack, A: i, B: i << 40}
			if err != nil || got != want {
				t.Errorf("got %+v, %v; want %+v", got, err, want)
			}
		})
	}
	group.Wait()
}

// The mock's kernels have 100 bytes of static shared memory, and its second GPU reserves 1024.
func TestSharedArguments(t *testing.T) {
	for _, test := range []struct {
		name                  string
		gpu, extern, a, b     int
		wantA, wantB, dynamic uint64
	}{
		{"nothing reserved", 0, 0, 130, 4, 128, 384, 288},
		{"a reserved kilobyte", 1, 0, 130, 4, 1152, 1408, 288},
		{"after the extern array", 1, 16, 8, 8, 2176, 2304, 1188},
		{"more than 48 KB", 1, 0, 64 << 10, 8, 1152, 66688, 65572},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := openMock(t, test.gpu)
			launch := driver.Launch{Grid: one, Block: one, Shared: test.extern, Args: []driver.Arg{{Shared: test.a}, {Shared: test.b}}}
			got := must(echo(t, d, loadKernel(d, echoShared), launch))
			if got.A != test.wantA || got.B != test.wantB || got.Shared != test.dynamic {
				t.Errorf("got %d and %d in %d bytes, want %d and %d in %d", got.A, got.B, got.Shared, test.wantA, test.wantB, test.dynamic)
			}
		})
	}
}

func TestPtxasAcceptsTheProbe(t *testing.T) {
	testenv.Run(t, "", "ptxas", "-arch=sm_90", "-o", filepath.Join(t.TempDir(), "probe"), "--input-as-string", probePTX)
}

func TestCallsGetAllTheStackThatFits(t *testing.T) {
	d := openMock(t, 0)
	k := loadKernel(d, ".func f() { call f; ret; }\n"+echoScalars)
	launch := driver.Launch{Grid: one, Block: one, Args: []driver.Arg{addressArg(0), addressArg(0)}}
	if got := must(echo(t, d, k, launch)).Stack; got != 8<<10 {
		t.Errorf("the stack has %d bytes, want the mock's limit of 8 KB", got)
	}
}

func TestRefusedLaunches(t *testing.T) {
	d := openMock(t, 0)
	k := loadKernel(d, echoScalars)
	two := []driver.Arg{addressArg(0), addressArg(0)}
	for want, launch := range map[string]driver.Launch{
		"takes 3 arguments, not 1":      oneThread,
		"takes 8 bytes, not 1":          {Grid: one, Block: one, Args: []driver.Arg{{Bytes: []byte{0}}, two[1]}},
		"does not fit 31 bits":          {Grid: driver.Dim{1<<32 + 1, 1, 1}, Block: one, Args: two},
		"allows 512 threads in a block": {Grid: one, Block: driver.Dim{32, 32, 1}, Args: two},
		"needs 100100 bytes of shared":  {Grid: one, Block: one, Shared: 100000, Args: two},
	} {
		_, err := echo(t, d, k, launch)
		wantError(t, err, want)
	}
}

func TestCompilerLogIsInTheError(t *testing.T) {
	text := []byte(header + ".entry k() { nonsense; } and more")
	text = text[:len(text)-len("and more")]
	_, err := openMock(t, 0).Load("bad.ptx", text)
	wantError(t, err, "bad.ptx: loading PTX", "CUDA_ERROR_INVALID_PTX", fmt.Sprintf("unknown instruction in %d bytes", len(text)))
}

func TestFaultRuinsTheDevice(t *testing.T) {
	d := openMock(t, 0)
	_, err := loadKernel(d, ".entry crash() { trap; }").Launch(t.Context(), oneThread)
	wantError(t, err, "running the kernel", "CUDA_ERROR_ILLEGAL_ADDRESS")
	_, err = d.Alloc(1)
	wantError(t, err, "an earlier kernel faulted")
}

func TestCancelEndsTheWait(t *testing.T) {
	library := must(load(cudatest.Build(t)))
	d := must(library.Open(0))
	ctx, cancel := context.WithCancel(t.Context())
	query := library.StreamQuery
	library.StreamQuery = func(stream native.Handle) native.Status {
		cancel()
		return query(stream)
	}
	if _, err := loadKernel(d, ".entry spin() { L: bra L; }").Launch(ctx, oneThread); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
	wantError(t, d.Free(0), "still running")
}
