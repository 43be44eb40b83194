package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/corpus"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestArguments(t *testing.T) {
	for text, want := range map[string]string{
		"arg_in: 0 short -2":                              `[{"kind":"scalar","size":2,"data":"feff"}]`,
		"arg_in: 0 uchar4 010 0x1F 257 -1":                `[{"kind":"scalar","size":4,"data":"081f01ff"}]`,
		"arg_in: 0 buffer char3[2] repeat 1 2":            `[{"kind":"buffer","size":8,"data":"0102010002010200"}]`,
		"arg_in: 0 buffer half[4] 0x1.8 1e9 \\\nnan -nan": `[{"kind":"buffer","size":8,"data":"003e007c007e00fe"}]`,
		"arg_in: 0 buffer int[8] NULL # shared":           `[{"kind":"local","size":32}]`,
		"arg_out: 0 buffer float[1] 1 tolerance 2 ulp\narg_in: 0 buffer float[1] 2": `[{"kind":"buffer","size":4,"data":"00000040",` +
			`"expect":{"type":"float","lanes":1,"data":"0000803f","tolerance":2,"ulp":true}}]`,
		"arg_in: 0 buffer int[2] 1": "1 values for 2 elements",
		"arg_in: 0 int 1.5":         "1.5 is not an integer",
		"arg_in: 0 image uchar4 1":  "unsupported argument type image",
		"arg_in: 1 int 1":           "no argument 0",
	} {
		s, _ := parseHeader(text)
		args, err := parseArguments(s)
		got, _ := json.Marshal(args)
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != want {
			t.Errorf("%s:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestCasesInheritAndAreFiltered(t *testing.T) {
	parsed, err := parseCases(parseHeader(`[config]
		kernel_name: k
		dimensions: 2
		global_size: 4 6 0
		[test]
		name: plain
		local_size: 2 3 0
		[test]
		name: shifted
		global_offset: 0 1 0
		[test]
		name: v_bswap_v2u16`))
	check(t, err)
	for flavour, want := range map[corpus.Flavour]string{
		corpus.NVPTX: "plain k [4 6 1] [2 3 1];",
		corpus.Mesa:  "plain k [4 6 1] [2 3 1];shifted k [4 6 1] [0 0 0];",
	} {
		read, err := cases.Parse("cases", []byte(casesFile(unit{name: "bswap", cases: parsed}, flavour)))
		check(t, err)
		got := ""
		for _, c := range read {
			got += fmt.Sprintf("%s %s %d %d;", c.Name, c.Kernel, c.Threads, c.Block)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", flavour, got, want)
		}
	}
}

func TestEveryTrapHasCases(t *testing.T) {
	units, err := readTests(filepath.Join("../../..", trapsFolder))
	if err != nil || len(units) == 0 {
		t.Fatalf("got %d traps and the error %v", len(units), err)
	}
	for _, u := range units {
		read, err := cases.Parse(u.name, []byte(casesFile(u, corpus.NVPTX)))
		if err = errors.Join(u.skip, err); err != nil || len(read) == 0 {
			t.Errorf("%s: got %d cases and the error %v", u.name, len(read), err)
		}
	}
}

func TestMendClang(t *testing.T) {
	const module = `
define i32 @_Z6mul_hiii(i32 %%a) {
  %%b = mul %si32 %%a, %%a
}
define void @k() {
  %%c = add nsw i32 1, 2
  call void @__clang_ocl_kern_imp_k(i32 %%c) %s
}
declare void @llvm.trap()
declare float @missing(float)
`
	got, want := mendClang(fmt.Sprintf(module, "nsw ", "#3")), fmt.Sprintf(module, "", "alwaysinline")
	if got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if missing := undefinedFunctions(got); !slices.Equal(missing, []string{"missing"}) {
		t.Errorf("the undefined functions are %v", missing)
	}
}

func TestShortestTextWithAMarkIsFound(t *testing.T) {
	long := "void k()" + strings.Repeat(" \t\n", 100)
	texts := findTexts([]byte(long + "more\x00void k()\xff" + long + "\x01"))
	if got, err := texts.with("void k("); got != long || err != nil {
		t.Errorf("got %q and %v", got, err)
	}
	if _, err := texts.with("void other("); err == nil {
		t.Error("a mark that no text has was found")
	}
}

func TestBuildKeepsOrDrops(t *testing.T) {
	for _, tool := range []string{"clang-22", "opt-22", "llc-22", "prlimit"} {
		testenv.Tool(t, tool)
	}
	if !exists("/usr/lib/clc/cypress-r600--.bc") {
		testenv.Missing(t, "libclc is not installed")
	}
	folder := t.TempDir()
	for name, body := range map[string]string{"good": "*p = 1", "invalid": "*q = 1", "unselectable": "p[1] = atomic_add(p, 2)"} {
		check(t, build(t.Context(), unit{name: name, source: "kernel void k(global int *p) { " + body + "; }"}, corpus.R600, folder))
	}
	for file, want := range map[string]string{
		"good.ll": "store i32 1", "invalid.drop": "clang: use of undeclared", "unselectable.drop": "llc: ", "unselectable.hard": "atomicrmw",
	} {
		if got, err := os.ReadFile(filepath.Join(folder, file)); !strings.Contains(string(got), want) {
			t.Errorf("%s holds %q (%v), want %q in it", file, got, err, want)
		}
	}
	if count := countFiles(folder, corpus.IR); count != 1 {
		t.Errorf("%d modules were kept", count)
	}
}
