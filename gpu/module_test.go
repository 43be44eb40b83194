package gpu_test

import (
	"os"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

// sizes stores how much dynamic shared memory it has, and its last argument.
const sizes = `.version 7.8
.target sm_75
.address_size 64
.visible .entry sizes(.param .u64 out, .param .u64 .ptr .shared scratch, .param .u64 other)
{
	.reg .b32 %size;
	.reg .b64 %out, %other;
	ld.param.u64 %out, [out];
	ld.param.u64 %other, [other];
	mov.u32 %size, %dynamic_smem_size;
	st.u32 [%out], %size;
	st.u64 [%out+8], %other;
	ret;
}
`

// loadSaxpy loads the same kernel as it is written for either vendor.
func loadSaxpy(dev *gpu.Device) *gpu.Module {
	file := "testdata/saxpy_amdgcn.ll"
	if strings.HasPrefix(dev.Properties().Target, "sm_") {
		file = "../examples/saxpy.ll"
	}
	return must(dev.Load(file, must(os.ReadFile(file))))
}

func TestModuleFromLLVM(t *testing.T) {
	onCompiled(t, func(t *testing.T, dev *gpu.Device) {
		m := loadSaxpy(dev)
		equal(t, m.Kernels(), []string{"saxpy"})
		saxpy, s := must(m.Function("saxpy")), must(dev.NewStream())
		x, y := must(gpu.Upload(dev, []float32{1, 2, 3})), []float32{10, 20, 30}
		ok(t, saxpy.Launch(s, gpu.Over(3), int32(3), float32(1), x, x), saxpy.Run(gpu.Over(3), int32(3), float32(2), x, y))
		equal(t, y, []float32{14, 28, 42})

		wantText(t, saxpy.Run(gpu.Over(3), 3, float32(2), x, y), "argument 0, of type int: it has 8 bytes, and the parameter 4")
		wantText(t, saxpy.Run(gpu.Over(3), int32(3)), "it takes 4 arguments, not 1")
		wantIs(t, saxpy.Run(gpu.Over(3), int32(3), float32(2), x, &y[0]), gpu.ErrHostPointer)
		_, err := m.Function("daxpy")
		wantText(t, err, "the module has saxpy")
		ok(t, m.Close(), m.Close())
		wantIs(t, saxpy.Run(gpu.Over(3), int32(3), float32(2), x, y), gpu.ErrClosed)
	})
}

func TestModuleFromPTX(t *testing.T) {
	f, out := must(must(open(t, emulator).Load("sizes.ptx", []byte(sizes))).Function("")), []uint64{0, 1}
	p := must(f.Profile(line(1, 1), out, gpu.MakeShared[int32](4), nil, gpu.MakeShared[byte](100)))
	equal(t, out, []uint64{116, 0})
	equal(t, p.ThreadInstructions, 6)
	wantText(t, f.Run(line(1, 1), out[:1], gpu.MakeShared[int32](4), nil), "out of bounds")
	wantText(t, f.Run(line(1, 1), out, out, nil), "takes a SharedSlice")
	_, err := open(t, "cpu").Load("sizes.ptx", []byte(sizes))
	wantText(t, err, "runs only Go kernels")
}
