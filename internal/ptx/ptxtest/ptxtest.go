// Package ptxtest lets tests ask ptxas what it makes of PTX text.
package ptxtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

// oldestSM is the oldest architecture that ptxas writes code for. It still reads PTX for older ones.
const oldestSM = 75

// Check returns ptxas's complaints about a module, or nothing if it accepts it. It writes no code,
// which takes far longer.
func Check(t *testing.T, code []byte) string {
	t.Helper()
	return run(t, "compute_", code)
}

// Assemble ends the test unless ptxas turns a module into relocatable machine code.
func Assemble(t *testing.T, code []byte) {
	t.Helper()
	if complaints := run(t, "sm_", code); complaints != "" {
		t.Fatalf("%s\n%s", complaints, code)
	}
}

func run(t *testing.T, kind string, code []byte) string {
	t.Helper()
	ptxas, file := testenv.Tool(t, "ptxas"), filepath.Join(t.TempDir(), "module.ptx")
	if err := os.WriteFile(file, code, 0o600); err != nil {
		t.Fatal(err)
	}
	target := regexp.MustCompile(`\.target sm_((\d+)\w?)`).FindSubmatch(code)
	if target == nil {
		t.Fatalf("no target in\n%s", code)
	}
	arch := string(target[1])
	if sm, _ := strconv.Atoi(string(target[2])); sm < oldestSM {
		arch = strconv.Itoa(oldestSM)
	}
	out, err := exec.CommandContext(t.Context(), ptxas, "-c", "-O0", "-arch="+kind+arch, "-o", os.DevNull, file).CombinedOutput()
	if err == nil {
		return ""
	}
	return string(out) + err.Error()
}
