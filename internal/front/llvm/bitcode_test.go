package llvm_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

var (
	corpus = flag.String("corpus", "", "a folder of SET/FLAVOUR/NAME.ll, to compile from both text and bitcode")
	every  = flag.Int("every", 1, "take only one in so many modules of the corpus")
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

// storedBitcode lists the files that llvm-as made, in several versions.
func storedBitcode(t testing.TB) []string {
	t.Helper()
	files, err := filepath.Glob("testdata/bitcode/*.bc")
	if len(files) == 0 {
		t.Fatal("there is no bitcode:", err)
	}
	return files
}

func textOf(t *testing.T, bitcodeFile string) string {
	t.Helper()
	name, _, _ := strings.Cut(bitcodeFile, ".")
	return readFile(t, name+".ll")
}

func toBitcode(t testing.TB, source string) string {
	return string(testenv.Run(t, source, "llvm-as-22"))
}

func TestStoredBitcodeAndItsTextGiveTheirResults(t *testing.T) {
	for _, file := range storedBitcode(t) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, options := textOf(t, file), optionsFor(t, "sm_90")
			want := wanted(t, text)
			for _, source := range []string{readFile(t, file), text} {
				for _, options.NoOptimize = range []bool{false, true} {
					if got := run(t, source, options, toBytes(11, 12, 13, 14), len(want)); !slices.Equal(got, want) {
						t.Errorf("%.2q with NoOptimize %v:\n got %#x\nwant %#x", source, options.NoOptimize, got, want)
					}
				}
			}
		})
	}
}

func checkSameCode(t *testing.T, text, bitcode string) {
	t.Helper()
	want, err := compile(t, text, optionsFor(t, "sm_90"))
	check(t, err)
	got, err := compile(t, bitcode, optionsFor(t, "sm_90"))
	if check(t, err); !bytes.Equal(got, want) {
		t.Errorf("bitcode gives\n%s\nand text\n%s", got, want)
	}
}

func TestBitcodeGivesTheCodeOfItsText(t *testing.T) {
	checkSameCode(t, readFile(t, "testdata/bitcode/current.ll"), readFile(t, "testdata/bitcode/current.22.bc"))
}

func TestWrappedAndPaddedBitcode(t *testing.T) {
	plain := readFile(t, "testdata/bitcode/current.22.bc")
	var header []byte
	for _, field := range []int{0x0b17c0de, 0, 24, len(plain), 0, 0} {
		header = binary.LittleEndian.AppendUint32(header, uint32(field))
	}
	for _, source := range []string{string(header) + plain + "the rest", plain + "\n", plain + strings.Repeat("\x00", 64)} {
		checkSameCode(t, plain, source)
	}
}

func TestTripleIsFoundInBothForms(t *testing.T) {
	for _, file := range []string{"old.ll", "old.7.bc", "current.22.bc"} {
		if got := llvm.Triple(readFile(t, "testdata/bitcode/"+file)); got != "nvptx64-nvidia-cuda" {
			t.Errorf("%s has the triple %q", file, got)
		}
	}
}

// llvm-as folds and upgrades, so the text to compare with is what it understood.
func TestSamplesGiveTheSameCodeAsBitcode(t *testing.T) {
	for name, source := range samples(t) {
		t.Run(name, func(t *testing.T) {
			bitcode := toBitcode(t, source)
			checkSameCode(t, string(testenv.Run(t, bitcode, "llvm-dis-22")), bitcode)
		})
	}
}

func TestRandomProgramsGiveTheirResultsAsBitcode(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*programs/16; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := newProgram(seed).generate(either(seed%3 == 0, floatSteps, integerSteps))
			p.compare(t, run(t, toBitcode(t, triple+p.String()), optionsFor(t, "sm_90"), p.input, len(p.want)+1))
		})
	}
}

func TestCorpusGivesTheSameCodeAsBitcode(t *testing.T) {
	if *corpus == "" {
		t.Skip("needs -corpus")
	}
	total := 0
	for flavour, target := range map[string]string{"nvptx": "sm_90", "amdhsa": "gfx942", "mesa": "tahiti", "r600": "cypress"} {
		files, err := filepath.Glob(filepath.Join(*corpus, "*", flavour, "*.ll"))
		check(t, err)
		options := optionsFor(t, target)
		options.Verify, options.Workers = false, 1
		var spent [2]time.Duration
		for i := 0; i < len(files); i += *every {
			var codes [2][]byte
			var errs [2]error
			text := readFile(t, files[i])
			sources := [2][]byte{[]byte(text), testenv.Run(t, text, "llvm-as-22", "-disable-verify")}
			for _, form := range []int{i % 2, 1 - i%2} { // the second finds warmer caches
				start := time.Now()
				codes[form], errs[form] = heddle.Compile(t.Context(), files[i], sources[form], options)
				spent[form] += time.Since(start)
			}
			if total++; !bytes.Equal(codes[0], codes[1]) {
				t.Errorf("%s: the code differs; the errors are %v and %v", files[i], errs[0], errs[1])
			}
		}
		t.Logf("%s: %v from text, %v from bitcode", flavour, spent[0], spent[1])
	}
	if total == 0 {
		t.Errorf("there are no modules in %s", *corpus)
	}
}

// checkBitcodeOutcome requires of any input that it compiles or gets a diagnostic, alone and as a library.
func checkBitcodeOutcome(t *testing.T, source []byte) {
	t.Helper()
	options := optionsFor(t, "sm_90")
	_, alone := heddle.Compile(t.Context(), "test.bc", source, options)
	options.Libraries = []heddle.Library{{File: "test.bc", Source: source}}
	_, linked := compile(t, "declare void @k(ptr, ptr)\n@use = global ptr @k", options)
	for _, err := range []error{alone, linked} {
		if d, ok := errors.AsType[*heddle.Diagnostic](err); err != nil && (!ok || strings.Contains(d.Message, "internal error")) {
			t.Fatalf("%v\n%q", err, source)
		}
	}
}

func FuzzBitcode(f *testing.F) {
	for _, file := range storedBitcode(f) {
		f.Add([]byte(readFile(f, file)))
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		testenv.LimitAllocation(t, len(source))
		checkBitcodeOutcome(t, source)
	})
}

func TestDamagedBitcode(t *testing.T) {
	random := rand.New(rand.NewPCG(*firstSeed, 0))
	for _, file := range storedBitcode(t) {
		source := []byte(readFile(t, file))
		for end := len("BC\xc0\xde"); end < len(source); end += 1 + random.IntN(64) {
			if _, err := heddle.Compile(t.Context(), file, source[:end], optionsFor(t, "sm_90")); err == nil {
				t.Errorf("the first %d bytes of %s are accepted", end, file)
			}
			checkBitcodeOutcome(t, source[:end])
		}
		for range 2 * *programs {
			damaged := slices.Clone(source)
			for range 1 + random.IntN(2) {
				damaged[random.IntN(len(damaged))] ^= 1 << random.IntN(8)
			}
			checkBitcodeOutcome(t, damaged)
		}
	}
}
