//go:build !nocuda && linux && (amd64 || arm64)

package gpu_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/ebitengine/purego"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/driver/hip/hiptest"
)

// TestHIP runs in a process of its own, since the mock would add its GPUs to those of other tests.
func TestHIP(t *testing.T) {
	const variable = "HEDDLE_TEST_HIP_MOCK"
	path := os.Getenv(variable)
	if path == "" {
		child := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^TestHIP$")
		child.Env = append(os.Environ(), variable+"="+hiptest.Build(t))
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	var live func() int32
	purego.RegisterLibFunc(&live, must(purego.Dlopen(path, purego.RTLD_NOW)), "mock_live")
	for name, target := range map[string]string{"hip:0": "gfx942:sramecc+:xnack-", "hip:1": "gfx1100"} {
		on(t, name, func(t *testing.T, dev *gpu.Device) {
			code := must(dev.Code(gpu.Over(1), addBuffers{}))
			equal(t, strings.Contains(code, "amdhsa--"+target), true)
			s, host, y := must(dev.NewStream()), must(gpu.AllocPinned[float32](dev, 2)), must(gpu.Upload(dev, []float32{3, 6}))
			start := must(s.Record())
			ok(t, s.Launch(gpu.Over(1), addBuffers{}), y.DownloadOn(s, host))
			ok(t, must(loadSaxpy(dev).Function("saxpy")).Launch(s, gpu.Over(2), int32(2), float32(3), y, y))
			equal(t, must(host.Elements()), []float32{3, 6})
			equal(t, must(must(s.Record()).Since(start)), time.Millisecond)
			equal(t, s.Handle() != 0 && y.Pointer() != 0, true)
		})
		equal(t, live(), 0)
	}
}
