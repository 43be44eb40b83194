package main

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
)

func runArgs(line string, more ...string) []string {
	return append(strings.Fields("run "+kernels+" "+line), more...)
}

func TestRunPrints(t *testing.T) {
	for line, want := range map[string]string{
		"-kernel reverse -threads 4 inout:f32:1,2.5,-3,inf local:16":         "args[0]: +Inf -3 2.5 1\n",
		"-kernel reverse -grid 2 -block 3 inout:i32x2x3:1.. local:i32x3":     "args[0]:\n  3 2 1\n  6 5 4\n",
		"-kernel reverse -threads 3 -block 2 inout:u32:1,2,3,4 local:u32x2 ": "args[0]: 2 1 4 3\n",
		"-kernel block_size -grid 1 out:u32x2":                               "args[0]: 2 0\n",
		"-kernel idle -threads 40 -stats in:u8:0":                            "2 warp instructions, 40 thread instructions\n          40  ret\n",
	} {
		wantOutput(t, want, runArgs(line)...)
	}
}

func TestRunSavesAndLoads(t *testing.T) {
	file := filepath.Join(t.TempDir(), "values.npy")
	wantOutput(t, "", runArgs("-kernel reverse -threads 4", "inout:i32x2x2:1..="+file, "local:16")...)
	wantOutput(t, "args[0]:\n  3 4\n  1 2\n", runArgs("-kernel reverse -threads 4 -block 2", "inout:"+file, "local:8")...)
}

func TestRunRefuses(t *testing.T) {
	for line, want := range map[string]string{
		"-kernel idle in:u8:0":              "either -threads or -grid",
		"-kernel idle -grid 1 in:u8:0":      "-grid needs -block",
		"-kernel idle -threads 0 in:u8:0":   "a size is between 1 and",
		"-kernel idle -threads 2x2 in:u8:0": `"2x2" is not a whole number`,
		"-kernel idle -threads 1 7":         `argument "7": want a type`,
	} {
		wantFailure(t, exitUsage, want, runArgs(line)...)
	}
	for line, want := range map[string]string{
		"-threads 1":                                    "name one of the module's kernels: reverse, ",
		"-kernel idle -threads 1":                       "kernel idle takes 1 argument (",
		"-kernel idle -threads 1 in:absent.npy":         "absent.npy: ",
		"-kernel reverse -threads 2 out:u32x1 local:64": kernels + ":19:2: ",
	} {
		wantFailure(t, exitFailure, want, runArgs(line)...)
	}
}

func TestRunIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if got := invoke(ctx, "", runArgs("-kernel spin -threads 1")...); got != (outcome{exitInterrupted, "", "heddle: interrupted\n"}) {
		t.Errorf("got %+v", got)
	}
}
