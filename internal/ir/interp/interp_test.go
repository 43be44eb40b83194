package interp_test

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// run launches a module's kernel on a buffer of four zero words and any further arguments.
func run(ctx context.Context, device *interp.Device, text string, threads int, args ...launch.Arg) ([4]uint32, error) {
	var words [4]uint32
	module, err := device.Load("t.ir", []byte(text))
	if err != nil {
		return words, err
	}
	defer module.Close()
	out := launch.Arg{Kind: launch.Buffer, Size: 16, Data: make([]byte, 16), Output: true}
	result, err := launch.Run(ctx, device, module.Kernels()[0], launch.Request{
		Grid: driver.Dim{1, 2, 1}, Block: driver.Dim{threads, 1, 1}, Shared: 16, Args: slices.Insert(args, 0, out),
	})
	if err == nil {
		_, err = binary.Decode(result.Outputs[0], binary.LittleEndian, &words)
	}
	return words, err
}

var programs = []struct {
	name    string
	threads int
	args    []launch.Arg
	want    [4]uint32
	text    string
}{
	{"barrier and dynamic shared memory", 4, nil, [4]uint32{3, 2, 1, 0}, `
module shared32
var @tile shared32 size=0 align=4 imported
func @k(%out: global) kernel {
	%i = special thread.x
	%mine = shl i32 %i, 2
	%p = ptradd shared32 @tile, %mine
	%g = spacecast generic %p
	store %g, %i align=4
	barrier
	%other = sub i32 12, %mine
	%q = ptradd shared32 @tile, %other
	%x = load i32 %q
	%wide = zext i64 %mine
	%o = ptradd global %out, %wide
	store %o, %x
	return
}`},
	{"warp operations after a thread has failed a check", 3, nil, [4]uint32{12, 0b101, 1}, `
func @k(%out: global) kernel maxgrid.y=2 {
	%i = special thread.x
	%stays = icmp ne %i, 1
	check %stays, @leave, %out, %i
	%mine = add i32 %i, 10
	%other = shuffle i32 %mine, i32 2 #0
	%all = ballot i64 true
	%low = trunc i32 %all
	store %out, %other
	store %out, %low offset=4
	return
}
func @leave(%out: global, %i: i32 max=1023) {
	store %out, %i offset=8
	exit
}`},
	{"atomics", 3, nil, [4]uint32{3, 2, 0x40400000, 7}, `
func @k(%out: global) kernel {
	%y = special block.y
	%a = atomic i32 %out, %y op=add order=relaxed
	%b = atomic i32 %out, 3 op=increment offset=4 order=relaxed
	%c = atomic f32 %out, 0.5 op=fadd offset=8 order=relaxed
	%d = cmpxchg i32 %out, 0, 7 offset=12 order=relaxed
	%e = cmpxchg i32 %out, 0, 9 offset=12 order=relaxed
	return
}`},
	{"waiting for a later thread", 2, nil, [4]uint32{1}, `
func @k(%out: global) kernel {
	%i = special thread.x
	switch %i, 1 -> wait, signal
wait:
	%x = load i32 %out order=acquire
	switch %x, 0 -> done, wait
signal:
	store %out, i32 1 order=release
	jump -> done
done:
	return
}`},
	{"phis that swap", 1, nil, [4]uint32{2, 1}, `
func @k(%out: global) kernel {
entry:
	jump -> loop
loop:
	%a = phi i32 [entry: 1, loop: %b]
	%b = phi i32 [entry: 2, loop: %a]
	%again = phi i1 [entry: true, loop: false]
	branch %again -> loop, done
done:
	storetuple %out, %a, %b count=2 element=4
	return
}`},
	{"recursion through a table", 1, nil, [4]uint32{120, 5}, `
var @table constant size=16 align=8 data="05" [8: generic @factorial+0]
func @factorial(%n: i32) -> i32 {
	switch %n, 0 -> more, zero
zero:
	return i32 1
more:
	%m = sub i32 %n, 1
	%f = load generic @table offset=8
	%x = call i32 %f(%m) as (i32) -> i32
	%y = mul i32 %x, %n
	return %y
}
func @k(%out: global) kernel {
	%t = loadtuple tuple @table count=2 element=4
	%n = extract i32 %t #0
	%x = call i32 @factorial(%n)
	storetuple %out, %x, %n count=2 element=4
	return
}`},
	{"arguments", 1, []launch.Arg{
		{Kind: launch.Scalar, Size: 4, Data: []byte{1, 0, 0, 0}},
		{Kind: launch.Scalar, Size: 4, Data: []byte{9, 0, 3, 0}},
		{Kind: launch.Local, Size: 4},
	}, [4]uint32{1, 7, 1, 0x03030303}, `
func @spoil(%p: generic size=4 align=4 byvalue) -> {i32 at 0, i32 at 4} size=8 align=4 aggregate {
	%old = load i32 %p
	store %p, i32 7
	return %old, i32 7
}
func @k(%out: global, %s: parameter size=4 align=4 byvalue, {%a: i16 at 0, %b: i8 at 2} size=4 aggregate, %l: shared) kernel {
	%g = spacecast generic %s
	%t = call tuple @spoil(%g)
	%old = extract i32 %t #0
	%new = extract i32 %t #1
	%kept = load i32 %s
	storetuple %out, %old, %new, %kept count=3 element=4
	memset %l, %b, i32 4
	%last = ptradd global %out, 12
	memcopy %last, %l, i8 4
	return
}`},
}

func TestPrograms(t *testing.T) {
	for _, p := range programs {
		if got, err := run(t.Context(), &interp.Device{}, p.text, p.threads, p.args...); err != nil || got != p.want {
			t.Errorf("%s: got %v, %v; want %v", p.name, got, err, p.want)
		}
	}
}

func kernel(body string) string {
	return "func @k(%out: global) kernel {\n" + body + "\nreturn\n}\n" +
		"var @fixed global size=4 align=4 readonly\nvar @absent global size=4 align=4 imported\n" +
		"func @twice(i32) -> i32 imported\nfunc @leak() -> local {\n$s = slot size=4 align=4\nreturn $s\n}"
}

func TestFaults(t *testing.T) {
	for _, test := range []struct{ body, want string }{
		{"check false", "t.ir:2:1: a check failed (in k, thread [0 0 0] of block [0 0 0])"},
		{"trap", "reached trap"},
		{"unreachable\nb:", "reached unreachable"},
		{"store %out, i32 0 offset=13", "out of bounds"},
		{"store %out, i8 0 offset=-1", "out of bounds"},
		{"store generic 0, i8 0", "cannot write 1 bytes at generic address 0x0: out of bounds"},
		{"store %out, i32 0 offset=2 align=4", "misaligned"},
		{"$s = slot size=8 align=4\nstore $s, i64 0 align=8", "misaligned"},
		{"store @fixed, i32 0", "read-only"},
		{"store @absent, i32 0", "the variable absent is not defined"},
		{"%p = call local @leak()\nstore %p, i8 0", "out of bounds"},
		{"%s = stacksave local\n%p = alloca local i32 4 #4\nstackrestore %s\nstore %p, i8 0", "t.ir:5:1: cannot write"},
		{"%p = alloca local i64 -1 #4", "the stack overflowed"},
		{"%p = ptradd global %out, 1\nmemcopy %p, %out, i32 2", "overlap"},
		{"call %out() as ()", "there is no function at"},
		{"call @leak() as ()", "does not match the signature of leak"},
		{"call @k(%out)", "the stack overflowed"},
		{"%x = intrinsiceffect i32 @twice(i32 1)", "the interpreter does not know twice"},
		{"jump -> a\na:\njump -> a\nb:", "did not end within 20000 steps"},
	} {
		_, err := run(t.Context(), &interp.Device{MaxSteps: 20_000}, kernel(test.body), 1)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.body, err, test.want)
		}
	}
}

func TestUnspecifiedResultsAreScrambled(t *testing.T) {
	for _, test := range []struct {
		inst      string
		usual     uint32
		scrambled bool
	}{
		{"add i8 127, 1 nsw", 128, true}, {"add i8 127, 1 nuw", 128, false}, {"add i8 255, 1 nuw", 0, true},
		{"sub i8 0, 1 nuw", 255, true}, {"sub i8 0, 1 nsw", 255, false}, {"sub i8 0, -128 nsw", 128, true},
		{"mul i8 16, 8 nsw", 128, true}, {"mul i8 -16, 8 nsw", 128, false}, {"mul i8 16, 16 nuw", 0, true},
		{"shl i8 1, 7 nsw", 128, true}, {"shl i8 1, 7 nuw", 128, false}, {"shl i8 1, 8", 0, true},
		{"lshr i8 3, 1 exact", 1, true}, {"sdiv i8 -6, 3 exact", 254, false}, {"udiv i8 1, 0", 255, true},
		{"or i8 3, 1 disjoint", 3, true}, {"trunc i8 i32 128 nsw", 128, true}, {"zext i8 true nneg", 1, true},
		{"ftos i8 f32 128", 127, true}, {"ftos i8 f32 -128.5", 128, false}, {"ftou i8 f32 -0.5", 0, false},
	} {
		got, err := run(t.Context(), &interp.Device{}, kernel("%x = "+test.inst+"\nstore %out, %x"), 1)
		if err != nil || (got[0] != test.usual) != test.scrambled {
			t.Errorf("%s gives %d, %v", test.inst, got[0], err)
		}
	}
}

func TestExternal(t *testing.T) {
	device := &interp.Device{External: func(c interp.Call) ([]uint64, error) {
		return []uint64{2*c.Args[0] + c.Specials[ir.BlockY]}, nil
	}}
	got, err := run(t.Context(), device, kernel("%x = intrinsic i32 @twice(i32 5)\n%y = call i32 @twice(%x)\nstore %out, %y"), 1)
	if err != nil || got[0] != 23 {
		t.Errorf("got %d, %v; want 23", got[0], err)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	device := &interp.Device{External: func(interp.Call) ([]uint64, error) {
		cancel()
		return []uint64{0}, nil
	}}
	_, err := run(ctx, device, kernel("%x = call i32 @twice(i32 0)\njump -> a\na:\njump -> a\nb:"), 1)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBuffersAreChecked(t *testing.T) {
	var device interp.Device
	p, err := device.Alloc(4)
	if err != nil {
		t.Fatal(err)
	}
	if device.Write(p+1, make([]byte, 4)) == nil || device.Free(p+1) == nil {
		t.Error("a pointer into the buffer passed for the buffer")
	}
	if err := device.Free(p); err != nil || device.Read(make([]byte, 1), p) == nil {
		t.Errorf("Free gave %v, or left the buffer readable", err)
	}
	if _, err := device.Alloc(-1); err == nil {
		t.Error("a negative size was allocated")
	}
}
