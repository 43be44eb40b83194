package main

import (
	"context"
	"flag"
	"os"
	"strings"
	"testing"
)

const kernels = "testdata/kernels.ptx"

// TestMain keeps the tests off any GPU that the machine has.
func TestMain(m *testing.M) {
	if err := os.Setenv("HEDDLE_DEVICE", "emu:sm_90"); err != nil {
		panic(err)
	}
	m.Run()
}

// An outcome is what a command line did.
type outcome struct {
	status   int
	out, err string
}

func invoke(ctx context.Context, stdin string, args ...string) outcome {
	var out, err strings.Builder
	status := execute(ctx, streams{strings.NewReader(stdin), &out, &err}, args)
	return outcome{status, out.String(), err.String()}
}

// wantOutput checks that a command line succeeds and prints exactly want.
func wantOutput(t *testing.T, want string, args ...string) {
	t.Helper()
	if got := invoke(t.Context(), "", args...); got != (outcome{exitOK, want, ""}) {
		t.Errorf("%s:\ngot  %+v\nwant %s", args, got, want)
	}
}

// wantFailure checks a command line's status, and that its complaint contains want.
func wantFailure(t *testing.T, status int, want string, args ...string) {
	t.Helper()
	if got := invoke(t.Context(), "", args...); got.status != status || got.out != "" || !strings.Contains(got.err, want) {
		t.Errorf("%s:\ngot  %+v\nwant status %d and %q", args, got, status, want)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	check(t, err)
	return string(text)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestBadUsage(t *testing.T) {
	for line, want := range map[string]string{
		"":              "Usage: heddle COMMAND",
		"compile":       `unknown command "compile"`,
		"help compile":  `unknown command "compile"`,
		"version 2":     "takes no arguments",
		"test -fast":    "flag provided but not defined: -fast\nRun 'heddle help test' for usage.",
		"test only-one": "takes two files",
	} {
		wantFailure(t, exitUsage, want, strings.Fields(line)...)
	}
}

func TestHelp(t *testing.T) {
	overview := invoke(t.Context(), "", "--help").out
	for _, cmd := range commands() {
		help := invoke(t.Context(), "", "help", cmd.name).out
		if !strings.Contains(overview, cmd.summary) || !strings.HasPrefix(help, "Usage: heddle "+cmd.name) {
			t.Errorf("%s is not described:\n%s\n%s", cmd.name, overview, help)
		}
		wantOutput(t, help, cmd.name, "-h")
	}
}

func TestVersion(t *testing.T) {
	if got := invoke(t.Context(), "", "version"); got.status != exitOK || !strings.HasPrefix(got.out, "heddle ") {
		t.Errorf("got %+v", got)
	}
}

func TestFlagsMixWithOperands(t *testing.T) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	out := flags.String("o", "", "")
	operands, err := parseFlags(flags, strings.Fields("a -o x - -- -b -o y"))
	if got := strings.Join(operands, " "); err != nil || got != "a - -b -o y" || *out != "x" {
		t.Errorf("got operands %q, -o %s and %v", got, *out, err)
	}
}

func TestPanicBecomesAnError(t *testing.T) {
	t.Setenv("GOTRACEBACK", "")
	buggy := command{setup: func(*flag.FlagSet) action { panic("oops") }}
	if err := buggy.execute(t.Context(), streams{}, nil); err == nil || !strings.HasPrefix(err.Error(), "internal error: oops") {
		t.Errorf("got %v", err)
	}
}
