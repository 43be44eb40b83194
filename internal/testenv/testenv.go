// Package testenv finds the outside tools that some tests need. A test that lacks one is skipped,
// unless HEDDLE_REQUIRE_TOOLS is 1: then it fails, so that CI cannot pass by testing nothing.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Tool returns the path of a program on PATH.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name+" is not on PATH")
	}
	return path
}

// SharedLibrary compiles C into a library of the given name, and returns its path. Every build has
// its own state, even within one process.
func SharedLibrary(t testing.TB, name, source string, flags ...string) string {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("mock libraries are for Linux")
	}
	library := filepath.Join(t.TempDir(), name)
	flags = append(flags, "-shared", "-fPIC", "-Wall", "-Werror", "-Wl,-soname,"+name, "-o", library, "-x", "c", "-")
	Run(t, source, "cc", flags...)
	return library
}

// Missing ends a test that cannot run on this machine for the given reason.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("HEDDLE_REQUIRE_TOOLS") == "1" {
		t.Fatalf("%s, and HEDDLE_REQUIRE_TOOLS=1", reason)
	}
	t.Skip(reason)
}
