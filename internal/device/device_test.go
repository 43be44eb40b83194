//go:build !nocuda && linux && (amd64 || arm64)

package device

import (
	"testing"

	"github.com/ebitengine/purego"

	"github.com/heddle-gpu/heddle/internal/driver/cuda/cudatest"
	"github.com/heddle-gpu/heddle/internal/driver/hip/hiptest"
)

func TestDefaultIsTheFirstGPUThatRunsTheCode(t *testing.T) {
	// Once a mock is in the process, it answers to the real library's name.
	for _, mock := range []string{cudatest.Build(t), hiptest.Build(t)} {
		if _, err := purego.Dlopen(mock, purego.RTLD_NOW); err != nil {
			t.Fatal(err)
		}
	}
	for target, want := range map[string]string{
		"": "cuda:0", "sm_75": "cuda:0", "sm_90": "cuda:1", "sm_90a": "emu:sm_90a", "gfx942:xnack-": "hip:0", "gfx1100": "hip:1",
	} {
		opened, err := Open(Default(target))
		if err != nil {
			t.Fatal(err)
		}
		if got := opened.Info().ID; got != want {
			t.Errorf("code for %q went to %s, want %s", target, got, want)
		}
		if err := opened.Close(); err != nil {
			t.Error(err)
		}
	}
}
