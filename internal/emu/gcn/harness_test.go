package gcn

import (
	"cmp"
	"debug/elf"
	byteorder "encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/gcn/asm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// parseTarget also takes a suffix /64 for the wider wave.
func parseTarget(t testing.TB, name string) chip.Target {
	name, wide := strings.CutSuffix(name, "/64")
	target := must(chip.Parse(name))(t)
	if wide {
		target.Wave = 64
	}
	return target
}

// A testKernel is called k. It starts with the scratch resource in s[0:3] if its chip needs one, then
// the address of its arguments; and it has the indices of its block and its thread along all axes.
type testKernel struct {
	target       chip.Target
	body         string
	args         []object.Arg // by default, one buffer
	lds, scratch int
	vgprs, sgprs int                      // by default, 32 and 48
	configure    func(*object.Descriptor) // changes the rest
}

func (k testKernel) descriptor() (d object.Descriptor) {
	const keepDenormals, allAxes = 3, 2
	t := k.target
	granule := pick(t.Wave == 32 || t.Has(chip.UnifiedRegisters), 8, 4)
	vgprs, manualScratch := cmp.Or(k.vgprs, 32), !t.Has(chip.ArchitectedScratch)
	for field, value := range map[object.Field]uint64{
		object.GroupSegmentSize: uint64(k.lds), object.PrivateSegmentSize: uint64(k.scratch), object.PrivateSegment: bit(k.scratch > 0),
		object.VGPRGranules: uint64(vgprs/granule - 1), object.SGPRGranules: uint64(cmp.Or(k.sgprs, 48)/8 - 1),
		object.Denormals32: keepDenormals, object.Denormals64: keepDenormals, object.DX10Clamp: 1, object.IEEEMode: 1,
		object.UserPrivateSegmentBuffer: bit(manualScratch), object.UserKernargPointer: 1, object.UserSGPRCount: maxUserSGPRs,
		object.WorkgroupIDX: 1, object.WorkgroupIDY: 1, object.WorkgroupIDZ: 1, object.WorkitemID: allAxes,
		object.Wave32: bit(t.Wave == 32), object.WGPMode: bit(t.Generation >= chip.GFX10),
	} {
		d.Set(field, value)
	}
	if t.Has(chip.UnifiedRegisters) { // as many AGPRs again
		d.Set(object.VGPRGranules, uint64(2*vgprs/granule-1))
		d.Set(object.AccumOffset, uint64(vgprs/4-1))
	}
	if k.configure != nil {
		k.configure(&d)
	}
	return d
}

// codeObject uses amdhsa's format even for Southern Islands, so that all chips start alike.
func (k testKernel) codeObject(t testing.TB) []byte {
	t.Helper()
	text := fmt.Sprintf(".text\n.globl k\n.protected k\n.p2align 8\nk:\n%s\ns_endpgm\n", strings.ReplaceAll(k.body, ";", "\n"))
	f := must(asm.Assemble(k.target, "k.s", []byte(text)))(t)
	f.ABI, f.Version, f.Flags = object.HSA, 6, asm.Flags(k.target, object.HSA)
	d, entry := k.descriptor(), object.EntryOffset.Byte()
	data := f.AddSection(".rodata.k", elf.SHT_PROGBITS, elf.SHF_ALLOC, uint64(len(d)))
	data.Data = d[:]
	data.Relocations = []object.Relocation{{Offset: uint64(entry), Type: object.Rel64, Symbol: f.Symbol("k"), Addend: int64(entry)}}
	f.Symbols = append(f.Symbols, &object.Symbol{Name: "k.kd", Section: data, Size: uint64(len(d)), Bind: elf.STB_GLOBAL})
	if k.args == nil {
		k.args = []object.Arg{{Kind: object.ArgBuffer, Size: 8}}
	}
	last := k.args[len(k.args)-1]
	described := object.Kernel{
		Name: "k", Symbol: "k.kd", Args: k.args, KernargSize: last.Offset + last.Size,
		WaveSize: uint32(k.target.Wave), GroupSegmentSize: uint32(k.lds), PrivateSegmentSize: uint32(k.scratch),
	}
	if err := f.AddMetadata(&object.Metadata{Kernels: []object.Kernel{described}}); err != nil {
		t.Fatal(err)
	}
	return must(f.Loadable())(t)
}

func (k testKernel) load(t testing.TB) (driver.Device, *kernel) {
	t.Helper()
	dev := must(Open(k.target.String()))(t)
	t.Cleanup(func() { dev.Close() })
	return dev, must(dev.Load("k.co", k.codeObject(t)))(t).Kernels()[0].(*kernel)
}

// upload returns a buffer of dwords, as an argument.
func upload(t testing.TB, dev driver.Device, words []uint32) driver.Arg {
	pointer := must(dev.Alloc(len(words) * dword))(t)
	if err := dev.Write(pointer, must(byteorder.Append(nil, le, words))(t)); err != nil {
		t.Fatal(err)
	}
	return driver.Arg{Bytes: le.AppendUint64(nil, uint64(pointer))}
}

func download(t testing.TB, dev driver.Device, buffer driver.Arg, count int) []uint32 {
	data, words := make([]byte, count*dword), make([]uint32, count)
	if err := dev.Read(data, driver.Pointer(le.Uint64(buffer.Bytes))); err != nil {
		t.Fatal(err)
	}
	must(byteorder.Decode(data, le, words))(t)
	return words
}

func grid(blocks, threads int, args ...driver.Arg) driver.Launch {
	return driver.Launch{Grid: driver.Dim{blocks, 1, 1}, Block: driver.Dim{threads, 1, 1}, Args: args}
}

func wantError(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}
