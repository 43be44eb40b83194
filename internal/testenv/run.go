package testenv

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Run gives a program on PATH some standard input, and returns its standard output. The test ends if it fails.
func Run[Text string | []byte](t testing.TB, input Text, name string, args ...string) []byte {
	t.Helper()
	output, _ := run(t, []byte(input), name, args)
	return output
}

// RunOnFile runs a program, which must not even warn, with a file of the given contents as its last argument.
func RunOnFile(t testing.TB, contents []byte, name string, args ...string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, contents, 0o600); err != nil {
		t.Fatal(err)
	}
	output, complaints := run(t, nil, name, append(args, path))
	if len(complaints) > 0 {
		t.Fatalf("%s warns:\n%s", name, gist(complaints))
	}
	return output
}

func run(t testing.TB, input []byte, name string, args []string) (output, complaints []byte) {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), Tool(t, name), args...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, gist(stderr.Bytes()))
	}
	return output, stderr.Bytes()
}

// gist shortens what a program has complained of. LLVM's verifier prints a whole function before its verdict.
func gist(complaints []byte) []byte {
	const longest = 2000
	complaints = complaints[max(bytes.Index(complaints, []byte("*** Bad")), 0):]
	return complaints[:min(len(complaints), longest)]
}
