//go:build !nocuda && linux && (amd64 || arm64)

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver/cuda/cudatest"
)

func TestMain(m *testing.M) {
	serveIfWorker()
	m.Run()
}

// In testdata the mock GPU and the emulator disagree in every way that they can, because the mock
// goes by a kernel's name and the emulator by its text. The first case ruins the mock's context.
func TestReport(t *testing.T) {
	t.Setenv("LD_LIBRARY_PATH", filepath.Dir(cudatest.Build(t)))
	c := config{gpu: "cuda:0", emulator: "emu:sm_75", lanes: 1, stepLimit: time.Hour, totalLimit: time.Hour, folders: []string{"testdata"}}
	var got strings.Builder
	if err := c.run(t.Context(), &got); err == nil {
		t.Error("the run passed")
	}
	want, err := os.ReadFile("testdata/report.txt")
	if err != nil {
		t.Fatal(err)
	}
	if _, findings, _ := strings.Cut(got.String(), "testdata"); "testdata"+findings != string(want) {
		t.Errorf("got:\n%s\nwant:\n%s", &got, want)
	}
}

func TestMissingGPU(t *testing.T) {
	t.Setenv("LD_LIBRARY_PATH", filepath.Dir(cudatest.Build(t)))
	c := config{gpu: "cuda:7", emulator: "emu:sm_75", lanes: 1, stepLimit: time.Hour, totalLimit: time.Hour, folders: []string{"testdata"}}
	if err := c.run(t.Context(), t.Output()); err == nil || !strings.Contains(err.Error(), "there is no cuda:7") {
		t.Errorf("got %v", err)
	}
}
