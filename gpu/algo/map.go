package algo

import "github.com/heddle-gpu/heddle/gpu"

// Map sets dst[i] to f.Apply(src[i]). The two must be equally long. They may be the same, but must
// not otherwise overlap.
func Map[In, Out any, D Data[Out], S Data[In], F Func[In, Out]](dev *gpu.Device, dst D, src S, f F) error {
	k := mapKernel[In, Out, F]{bufferOf[Out](dst), bufferOf[In](src), f}
	if err := checkLengths(k.dst.Len(), k.src.Len()); err != nil {
		return err
	}
	return dev.Run(gridOf(ceilDiv(k.dst.Len(), tileLength)), k)
}

type mapKernel[In, Out any, F Func[In, Out]] struct {
	dst gpu.Buffer[Out]
	src gpu.Buffer[In]
	f   F
}

func (k mapKernel[In, Out, F]) Run(t gpu.Thread) {
	var unused Out
	first := t.Global().X * runLength
	readRun(k.src.In(t), first, k.f, unused).writeTo(k.dst.In(t), first)
}

// Generate sets dst[i] to f.Apply(i). With slices among its fields, f can gather, or combine several
// inputs.
func Generate[T any, D Data[T], F Func[int, T]](dev *gpu.Device, dst D, f F) error {
	k := generateKernel[T, F]{bufferOf[T](dst), f}
	return dev.Run(gpu.Over(k.dst.Len()), k)
}

type generateKernel[T any, F Func[int, T]] struct {
	dst gpu.Buffer[T]
	f   F
}

func (k generateKernel[T, F]) Run(t gpu.Thread) {
	if i, dst := t.Global().X, k.dst.In(t); i < len(dst) {
		dst[i] = k.f.Apply(i)
	}
}
