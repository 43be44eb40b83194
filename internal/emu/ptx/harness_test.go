package ptx

import (
	"context"
	"encoding/binary"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
)

const header = ".version 8.8\n.target sm_100\n.address_size 64\n"

// program wraps a body in a kernel. The body finds the thread's index in its block in %t, the
// block's in %b, the output buffer in %buffer, and the thread's own 8 bytes of it in %out.
func program(declarations, body string) string {
	return header + declarations + `
.visible .entry test(.param .u64 buffer) {
	.reg .pred %p<8>;
	.reg .b16 %h<8>;
	.reg .b32 %r<8>, %t, %b, %n;
	.reg .b64 %d<8>, %buffer, %out;
	ld.param.u64 %buffer, [buffer];
	mov.u32 %t, %tid.x;
	mov.u32 %b, %ctaid.x;
	mov.u32 %n, %ntid.x;
	mad.lo.u32 %n, %n, %b, %t;
	mad.wide.u32 %out, %n, 8, %buffer;
` + body + "\n}\n"
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func openDevice(t testing.TB) driver.Device {
	t.Helper()
	dev := must(Open("sm_100"))(t)
	t.Cleanup(func() { dev.Close() })
	return dev
}

func loadKernel(t testing.TB, dev driver.Device, text string) driver.Kernel {
	t.Helper()
	return must(dev.Load("test.ptx", []byte(text)))(t).Kernels()[0]
}

func upload(t testing.TB, dev driver.Device, words []uint64) driver.Pointer {
	t.Helper()
	p := must(dev.Alloc(8 * len(words)))(t)
	if err := dev.Write(p, must(binary.Append(nil, binary.LittleEndian, words))(t)); err != nil {
		t.Fatal(err)
	}
	return p
}

func download(t testing.TB, dev driver.Device, p driver.Pointer, count int) []uint64 {
	t.Helper()
	data, words := make([]byte, 8*count), make([]uint64, count)
	if err := dev.Read(data, p); err != nil {
		t.Fatal(err)
	}
	must(binary.Decode(data, binary.LittleEndian, words))(t)
	return words
}

func pointerArg(p driver.Pointer) driver.Arg {
	return driver.Arg{Bytes: binary.LittleEndian.AppendUint64(nil, uint64(p))}
}

func shape(blocks, threads int, args ...driver.Arg) driver.Launch {
	return driver.Launch{Grid: driver.Dim{blocks, 1, 1}, Block: driver.Dim{threads, 1, 1}, Args: args}
}

// run loads a program and runs it on a zeroed buffer that has a word for each thread.
func run(ctx context.Context, t testing.TB, text string, blocks, threads int) ([]uint64, error) {
	t.Helper()
	dev := openDevice(t)
	module, err := dev.Load("test.ptx", []byte(text))
	if err != nil {
		return nil, err
	}
	buffer := upload(t, dev, make([]uint64, blocks*threads))
	_, err = module.Kernels()[0].Launch(ctx, shape(blocks, threads, pointerArg(buffer)))
	return download(t, dev, buffer, blocks*threads), err
}

// A threadTest is a program that leaves a value for each thread in %r0.
type threadTest struct {
	name               string
	blocks, threads    int // by default one warp
	declarations, body string
	want               func(thread int) int // by index in the grid
}

func (test threadTest) text() string {
	return program(test.declarations, test.body+"\nst.global.u32 [%out], %r0;")
}

func runThreadTests(t *testing.T, tests []threadTest) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if test.threads == 0 {
				test.threads = warpSize
			}
			for i, got := range must(run(t.Context(), t, test.text(), max(test.blocks, 1), test.threads))(t) {
				if want := uint32(test.want(i)); uint32(got) != want {
					t.Fatalf("thread %d: got %#x, want %#x", i, got, want)
				}
			}
		})
	}
}

func always(value int) func(int) int { return func(int) int { return value } }

func either(condition bool, a, b int) int {
	if condition {
		return a
	}
	return b
}
