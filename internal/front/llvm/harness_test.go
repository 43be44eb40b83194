package llvm_test

import (
	"encoding/binary"
	"testing"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/launch"
)

const triple = "target triple = \"nvptx64-nvidia-cuda\"\n"

// kernel wraps instructions that read %in and write %out in the function that run launches.
func kernel(body string) string {
	return "define ptx_kernel void @k(ptr %in, ptr %out) {\n" + body + "\nret void\n}\n"
}

// optionsFor verifies the IR after every step.
func optionsFor(t testing.TB, name string) heddle.Options {
	t.Helper()
	target, err := heddle.ParseTarget(name)
	check(t, err)
	return heddle.Options{Target: target, Verify: true}
}

func compile(t testing.TB, source string, options heddle.Options) ([]byte, error) {
	return heddle.Compile(t.Context(), "test.ll", []byte(source), options)
}

// run compiles a module, gives its kernel one thread on the emulator, and returns n words of output.
func run(t *testing.T, source string, options heddle.Options, input []byte, n int) []uint64 {
	t.Helper()
	code, err := compile(t, source, options)
	check(t, err)
	emulator, err := device.Open("emu:" + options.Target.String())
	check(t, err)
	module, err := emulator.Load("code", code)
	check(t, err)
	k, err := launch.Find(module, "k")
	check(t, err)
	result, err := launch.Run(t.Context(), emulator, k, launch.Request{
		Grid:  driver.Dim{1, 1, 1},
		Block: driver.Dim{1, 1, 1},
		Args: []launch.Arg{
			{Kind: launch.Buffer, Size: len(input), Data: input},
			{Kind: launch.Buffer, Size: 8 * n, Data: make([]byte, 8*n), Output: true},
		},
	})
	check(t, err)
	return toWords(result.Outputs[1])
}

func toWords(data []byte) []uint64 {
	words := make([]uint64, len(data)/8)
	for i := range words {
		words[i] = binary.LittleEndian.Uint64(data[8*i:])
	}
	return words
}

func toBytes(words ...uint64) (data []byte) {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint64(data, word)
	}
	return data
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
