package object

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

func llc(t testing.TB, triple, chip, kind string) []byte {
	t.Helper()
	source := must(os.ReadFile("testdata/linking.ll"))
	return testenv.RunOnFile(t, source, "llc-22", "-mtriple="+triple, "-mcpu="+chip, "-filetype="+kind, "-o", "-")
}

// describe lists what must not depend on the linker: the symbols, and what the loader has to do.
func describe(f *File) []string {
	var lines []string
	for _, s := range f.Symbols {
		if s.Section != nil {
			lines = append(lines, fmt.Sprint(s.Name, s.Section.Name, s.Value, s.Size, s.Type, s.Bind, s.Visibility))
		}
	}
	for _, section := range f.Sections {
		for _, r := range section.Relocations {
			lines = append(lines, fmt.Sprint(section.Name, r.Offset, r.Type))
		}
	}
	slices.Sort(lines)
	return lines
}

func TestLinkingAgreesWithLLD(t *testing.T) {
	relocatable := llc(t, "amdgcn-amd-amdhsa", "gfx942", "obj")
	linked := must(must(Read("k.o", relocatable)).Loadable())
	ours := must(Read("ours", linked))
	theirs := must(Read("theirs", testenv.RunOnFile(t, relocatable, "ld.lld-22", "-shared", "-o", "-")))
	if got, want := describe(ours), describe(theirs); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	at := ours.Symbol("k" + DescriptorSuffix).Address()
	descriptor := Descriptor(must(image(ours))[at:])
	if entry := at + descriptor.Get(EntryOffset); entry != ours.Symbol("k").Address() {
		t.Errorf("the descriptor's entry is %#x, want %#x", entry, ours.Symbol("k").Address())
	}
	// These listings find the symbols through the dynamic section and the hash table.
	listing := testenv.RunOnFile(t, linked, "llvm-readelf-22", "--all", "--hash-symbols")
	if _, hashed, _ := bytes.Cut(listing, []byte("Symbol table of .hash")); !bytes.Contains(hashed, []byte("k.kd")) {
		t.Errorf("the hash table lacks k.kd:\n%s", listing)
	}
	testenv.RunOnFile(t, linked, "llvm-objdump-22", "--disassemble")
}

func TestLLVMReadsWhatIsWritten(t *testing.T) {
	for _, abi := range []ABI{HSA, Mesa, R600} {
		listing := testenv.RunOnFile(t, must(sample(abi).Relocatable()), "llvm-readelf-22", "--all")
		for _, want := range []string{"R_AMDGPU_GOTPCREL32_LO", "variable", ".kernarg_segment_size: 300"} {
			if !bytes.Contains(listing, []byte(want)) {
				t.Errorf("ABI %d: there is no %s in\n%s", abi, want, listing)
			}
		}
	}
}

func metadataText(t testing.TB) []byte {
	_, text, _ := bytes.Cut(llc(t, "amdgcn-amd-amdhsa", "gfx1100", "asm"), []byte(".amdgpu_metadata\n"))
	text, _, _ = bytes.Cut(text, []byte("\t.end_amdgpu_metadata"))
	return text
}

func TestMetadataHasLLVMsBytes(t *testing.T) {
	f := must(Read("k.o", llc(t, "amdgcn-amd-amdhsa", "gfx1100", "obj")))
	want := must(f.Note(NoteMetadata))
	if got := must(MetadataFromYAML(metadataText(t))); !bytes.Equal(got, want) {
		t.Errorf("llc's text gives\n%q\nwant\n%q", got, want)
	}
	if got := must(must(f.Metadata()).MarshalMsg(nil)); !bytes.Equal(got, want) {
		t.Errorf("decoding and encoding gives\n%q\nwant\n%q", got, want)
	}
	text := fmt.Appendf(nil, ".amdgpu_metadata\n%s.end_amdgpu_metadata\n", must(MetadataToYAML(want)))
	assembled := testenv.RunOnFile(t, text, "llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-filetype=obj", "-o", "-")
	if got := must(must(Read("k.o", assembled)).Note(NoteMetadata)); !bytes.Equal(got, want) {
		t.Errorf("llvm-mc reads other metadata from\n%s", text)
	}
}

func TestHeaderFieldsAreLLVMs(t *testing.T) {
	f := must(Read("k.o", llc(t, "amdgcn-mesa-mesa3d", "tahiti", "obj")))
	assembly := strings.ReplaceAll(string(llc(t, "amdgcn-mesa-mesa3d", "tahiti", "asm")), "= -1\n", "= 4294967295\n")
	kernel := f.Symbol("k")
	header := KernelHeader(kernel.Section.Data[kernel.Value:])
	for name, field := range HeaderFields() {
		if line := fmt.Sprintf("\t%s = %d\n", name, header.Get(field)); !strings.Contains(assembly, line) {
			t.Errorf("llc does not write %q", line)
		}
	}
	if want := (Setting{ConfigResources2, uint32(header.Get(Resources2))}); !slices.Contains(f.Config(), want) {
		t.Errorf("the configuration %x lacks %x", f.Config(), want)
	}
}

func BenchmarkMetadataFromYAML(b *testing.B) {
	text := metadataText(b)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		must(MetadataFromYAML(text))
	}
}
