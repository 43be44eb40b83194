package syntax_test

import (
	"bytes"
	"encoding/hex"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/isa/isatest"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

var variants = flag.Int("variants", 1, "how many random instructions to try for each row and form")

// A sample is a random instruction.
type sample struct {
	in         isa.Inst
	text, code []byte
}

// forEachTarget hands check some samples of every row, in every form.
func forEachTarget(t *testing.T, check func(*testing.T, chip.Target, []sample)) {
	for _, target := range isatest.Targets() {
		t.Run(fmt.Sprintf("%s/wave%d", target.Name, target.Wave), func(t *testing.T) {
			t.Parallel()
			check(t, target, samples(t, target))
		})
	}
}

func samples(t *testing.T, target chip.Target) (all []sample) {
	random := rand.New(rand.NewPCG(uint64(target.Set), uint64(target.Wave)))
	for op := range isa.NumOps {
		for form := range isa.NumForms {
			for i := 0; i < *variants && isa.HasForm(target, op, form); i++ {
				in, ok := isatest.Random(random, target, op, form)
				code, err := isa.Encode(target, &in, nil)
				if !ok || err != nil {
					t.Errorf("found no legal %s in the form %s: %v", op, form, err)
					break
				}
				all = append(all, sample{in, syntax.Print(target, &in, nil), code})
			}
		}
	}
	return all
}

func TestRoundTrip(t *testing.T) {
	forEachTarget(t, func(t *testing.T, target chip.Target, samples []sample) {
		for _, s := range samples {
			decoded, size, err := isa.Decode(target, s.code)
			if text := syntax.Print(target, &decoded, nil); err != nil || size != len(s.code) || !bytes.Equal(text, s.text) {
				t.Errorf("%s: decodes as %s (%v)", s.text, text, err)
			}
			parsed, code, err := syntax.Parse(target, s.text)
			if err != nil || !bytes.Equal(code, s.code) {
				t.Errorf("%s: is % x, but parses as % x (%v)", s.text, s.code, code, err)
			} else if parsed != decoded && isa.Check(target, &decoded) == nil {
				t.Errorf("%s: parses as %+v, but decodes as %+v", s.text, parsed, decoded)
			}
		}
	})
}

// TestLLVMAgrees gives llvm-mc our text, and then our parser llvm-mc's way of writing the same.
func TestLLVMAgrees(t *testing.T) {
	mc := testenv.Tool(t, "llvm-mc-22")
	forEachTarget(t, func(t *testing.T, target chip.Target, samples []sample) {
		samples = slices.DeleteFunc(samples, func(s sample) bool { return !syntax.Portable(target, &s.in) })
		lines := make([]string, len(samples))
		for i, s := range samples {
			lines[i] = string(s.text)
		}
		codes, printed := assembleEach(t, mc, target, lines)
		for i, s := range samples {
			if codes[i] != hex.EncodeToString(s.code) {
				t.Errorf("%s: is %x, but llvm-mc says %s", s.text, s.code, codes[i])
			}
		}
		codes, _ = assembleEach(t, mc, target, printed) // now and then it prints something else
		for i, want := range codes {
			_, code, err := syntax.Parse(target, []byte(printed[i]))
			if !strings.Contains(want, "error") && hex.EncodeToString(code) != want {
				t.Errorf("%s: is %x (%v), but llvm-mc says %s", printed[i], code, err, want)
			}
		}
	})
}

var (
	complaint = regexp.MustCompile(`(?m)^<stdin>:(\d+):\d+: (error: .*)`)
	encoding  = regexp.MustCompile(`line(\d+):\n\s*(.*?)\s*; encoding: \[(.*)\]`)
)

// assembleEach returns, for each line, llvm-mc's code in hexadecimal or its complaint, and how it prints the line.
func assembleEach(t *testing.T, mc string, target chip.Target, lines []string) (results, printed []string) {
	command := exec.Command(mc, "-triple=amdgcn", "-mcpu="+target.Name, fmt.Sprint("-mattr=+wavefrontsize", target.Wave), "-show-encoding")
	var out, complaints strings.Builder
	var source strings.Builder
	for i, line := range lines {
		fmt.Fprintf(&source, "line%d: %s\n", i, line)
	}
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(source.String()), &out, &complaints
	if err := command.Run(); err != nil && !complaint.MatchString(complaints.String()) {
		t.Fatalf("llvm-mc: %v\n%s", err, &complaints)
	}
	results, printed = make([]string, len(lines)), make([]string, len(lines))
	for _, match := range complaint.FindAllStringSubmatch(complaints.String(), -1) {
		line, _ := strconv.Atoi(match[1])
		results[line-1] = match[2]
	}
	digits := strings.NewReplacer("0x", "", ",", "")
	for _, match := range encoding.FindAllStringSubmatch(out.String(), -1) {
		line, _ := strconv.Atoi(match[1])
		results[line] += digits.Replace(match[3])
		printed[line] = match[2]
	}
	return results, printed
}
