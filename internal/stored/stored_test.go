package stored

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"os"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

const sampleSource = "package p\n"

// sample returns a kernel that uses every part of the format.
func sample() *Kernel {
	return &Kernel{
		Name: "p.K", Module: must(irtext.Parse("sample.ir", must(os.ReadFile("testdata/sample.ir")))), Entry: 3,
		Params: []Param{
			{Path: "X", Role: SliceData, Offset: 8, Size: 8, ElemSize: 12, ElemAlign: 4, Written: true},
			{Path: "N", Role: Int, Size: 8, Constant: true},
		},
		HostPointers: []HostPointer{{"Name", "string", 32, 16}}, DynamicShared: true,
		Sites: []Site{
			{Format{"index %d of %d", []reflect.Kind{reflect.Int, reflect.Uint8}}, "index %d", "p/k.go", 7},
			{Format{"%s", []reflect.Kind{reflect.String}}, "", "p/k.go", 9},
		},
		Prints: []Format{{"%v %v\n", []reflect.Kind{reflect.Complex64, reflect.Bool}}}, Text: "some text",
		Sources: []Source{{"p", "k.go", Fingerprint([]byte(sampleSource))}}, Modules: []Module{{"example.com/m", "v1.2.3"}},
	}
}

func requireSample(t *testing.T, got *Kernel) {
	t.Helper()
	want := sample()
	if text, wantText := must(irtext.Print(got.Module)), must(irtext.Print(want.Module)); !bytes.Equal(text, wantText) {
		t.Errorf("got\n%s\nwant\n%s", text, wantText)
	}
	if file, line, _ := got.Module.Position(got.Module.Symbols[got.Entry].Pos); file != "sample.ir" || line != 12 {
		t.Errorf("the kernel is at %s:%d", file, line)
	}
	if got.Module, want.Module = nil, nil; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestRoundTrip(t *testing.T) {
	data := must(Encode(sample()))
	requireSample(t, must(Decode(data)))
	if again := must(Encode(must(Decode(data)))); !bytes.Equal(again, data) {
		t.Error("a decoded kernel encodes differently")
	}
}

// The files in testdata stand for those that users have generated, and must never be written again.
func TestReleasedFormat(t *testing.T) {
	requireSample(t, must(Decode(must(base64.StdEncoding.DecodeString(string(must(os.ReadFile("testdata/version1.base64"))))))))
	var names []string
	for _, op := range opcodes {
		names = append(names, op.String())
	}
	if released := strings.Fields(string(must(os.ReadFile("testdata/version1.opcodes")))); !slices.Equal(names[:len(released)], released) {
		t.Errorf("the opcodes no longer start with %v", released)
	}
}

func TestEveryComputationCanBeStored(t *testing.T) {
	for op := range ir.Op(ir.NumOps) {
		if op.Is(ir.Foldable|ir.Inexact) && !slices.Contains(opcodes[:], op) {
			t.Errorf("append %s to opcodes", op)
		}
	}
}

func withChecksum(body []byte) []byte {
	return binary.LittleEndian.AppendUint64(slices.Clip(body), checksum(body))
}

func TestDamage(t *testing.T) {
	data := must(Encode(sample()))
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 4
		for _, damaged := range [][]byte{flipped, data[:i], withChecksum(data[:min(i, len(data)-checksumSize-1)])} {
			if _, err := Decode(damaged); !errors.Is(err, errDamaged) {
				t.Fatalf("damage at byte %d gave %v", i, err)
			}
		}
	}
	if _, err := Decode(withChecksum([]byte{Version + 1})); err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Errorf("a later format gave %v", err)
	}
}

func TestLookup(t *testing.T) {
	type kernel struct{ N int }
	typ, data := reflect.TypeFor[kernel](), base64.StdEncoding.EncodeToString(must(Encode(sample())))
	var r Registry
	want := func(problem error) {
		t.Helper()
		if _, err := r.Lookup(typ); !errors.Is(err, problem) || err != nil && !strings.Contains(err.Error(), "run go generate") {
			t.Errorf("got %v, want %v", err, problem)
		}
	}
	want(ErrNotGenerated)
	r.AddKernel("?", Key(typ))
	want(errDamaged)
	r.AddKernel(data, "another key", Key(typ))
	want(ErrStale)
	r.AddSources("p", fstest.MapFS{"k.go": {Data: []byte(sampleSource + "// edited")}})
	r.AddSources("q", fstest.MapFS{"k.go": {Data: []byte(sampleSource)}})
	want(ErrStale)
	r.AddSources("p", fstest.MapFS{"k.go": {Data: []byte(strings.ReplaceAll(sampleSource, "\n", "\r\n"))}})
	want(nil)
}

func TestVersions(t *testing.T) {
	for _, c := range []struct {
		linked debug.Module
		want   error
	}{
		{debug.Module{Path: "example.com/m", Version: "v1.2.3"}, nil},
		{debug.Module{Path: "example.com/other", Version: "v2.0.0"}, nil},
		{debug.Module{Path: "example.com/m", Version: "v1.2.4"}, ErrStale},
		{debug.Module{Path: "example.com/m", Version: "v1.2.3", Replace: &debug.Module{Path: "../m"}}, ErrStale},
	} {
		if err := checkVersions(sample().Modules, []*debug.Module{&c.linked}); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.linked, err, c.want)
		}
	}
}

func words(all ...uint64) []byte { return must(binary.Append(nil, binary.LittleEndian, all)) }

func TestRecord(t *testing.T) {
	k := sample()
	for want, operands := range map[string][3]uint64{"index 5 of 255": {1, 5, 255}, "index -1": {1, 1<<64 - 1, 3}, "text": {2, 5<<32 | 4}} {
		head := make([]byte, RecordLog)
		head[RecordSite], head[RecordThread+4], head[RecordBlock] = byte(operands[0]), 6, 8
		copy(head[RecordOperands:], words(operands[1:]...))
		if p := must(k.Panic(head)); p.Message != want || p.Thread != [3]int{0, 6, 0} || p.Block != [3]int{8, 0, 0} {
			t.Errorf("got %+v, want %s", p, want)
		}
	}
	const one = 0x3f800000
	if text := must(k.Printed(words(1, one, 0, 1, 0, 99))); string(text) != "(1+0i) true\n" {
		t.Errorf("printed %q", text)
	}
	if _, err := k.Printed(words(1, one)); err == nil {
		t.Error("an entry that is cut short is no error")
	}
}

func BenchmarkDecode(b *testing.B) {
	data := must(Encode(sample()))
	for b.Loop() {
		must(Decode(data))
	}
}
