//go:build !nocuda && linux && (amd64 || arm64)

package cuda

import (
	"encoding/binary"
	"errors"
	"testing"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/driver/native"
)

func TestStreamCopies(t *testing.T) {
	d := openMock(t, 0)
	s, p, got := must(driver.Async(d).NewStream(false)), must(d.Alloc(8)), make([]byte, 8)
	err := errors.Join(s.Write(p, []byte("abcd")), s.Copy(p+4, p, 4), s.Clear(p+1, 2), s.Read(got[:3], p), s.Finish(got[3:], p+3))
	if want := "a\x00\x00dabcd"; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	wantError(t, s.Finish(got, p+1), "copying from the GPU")
	if s.Handle() == 0 {
		t.Error("a new stream has the default stream's handle")
	}
	if err := s.Close(); err != nil {
		t.Error(err)
	}
}

func TestStreamLaunchesBetweenEvents(t *testing.T) {
	d := openMock(t, 0)
	s, k := must(driver.Async(d).NewStream(true)), loadKernel(d, echoScalars)
	var got echoed
	data := make([]byte, binary.Size(got))
	out := must(d.Alloc(len(data)))
	args := []driver.Arg{addressArg(uint64(out)), addressArg(1), addressArg(1 << 40)}
	start := must(s.Record())
	must(s.Launch(k, &driver.Launch{Grid: driver.Dim{2, 3, 4}, Block: driver.Dim{5, 6, 7}, Shared: 64 << 10, Args: args}))
	end := must(s.Record())
	if err := errors.Join(s.Await(start), end.Wait(), s.Finish(data, out)); err != nil {
		t.Fatal(err)
	}
	must(binary.Decode(data, binary.LittleEndian, &got))
	if want := (echoed{[3]uint64{2, 3, 4}, [3]uint64{5, 6, 7}, 64 << 10, native.DefaultStack, 1, 1 << 40}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if elapsed := must(end.Since(start)); elapsed != time.Millisecond/2 {
		t.Errorf("the launch took %v, want the mock's half a millisecond", elapsed)
	}
}

func TestFaultOnAStreamRuinsTheDevice(t *testing.T) {
	d := openMock(t, 0)
	s := must(driver.Async(d).NewStream(false))
	must(s.Launch(loadKernel(d, ".entry crash() { trap; }"), &oneThread))
	wantError(t, s.Finish(nil, 0), "running the kernel", "CUDA_ERROR_ILLEGAL_ADDRESS")
	wantError(t, s.Clear(0, 1), "an earlier kernel faulted")
}
