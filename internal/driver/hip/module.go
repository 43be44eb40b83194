package hip

import (
	"bytes"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver/native"
	"github.com/heddle-gpu/heddle/internal/object"
)

// Inspect takes the signatures from the metadata, because the runtime tells nothing of parameters.
func (*library) Inspect(file string, code []byte) (*native.Image, error) {
	image := &native.Image{Code: bytes.Clone(code)}
	source, err := object.Read(file, image.Code)
	if err != nil {
		return nil, err
	}
	metadata, err := source.Metadata()
	if err != nil {
		return nil, diag.Errorf(file, 0, 0, "%v", err)
	}
	if source.ABI != object.HSA || source.Segments == nil || metadata == nil {
		return nil, diag.Errorf(file, 0, 0, "HIP loads only linked code objects for amdhsa, with their metadata")
	}
	for i := range metadata.Kernels {
		kernel := &metadata.Kernels[i]
		image.Kernels = append(image.Kernels, kernel.Signature())
		image.UnboundedStack = image.UnboundedStack || kernel.DynamicStack
	}
	if disguiseSharedPointers(metadata) {
		if err := source.ShrinkMetadata(metadata); err != nil {
			return nil, diag.Errorf(file, 0, 0, "%v", err)
		}
	}
	return image, nil
}

// disguiseSharedPointers makes plain values of the arguments that point to shared memory, and reports
// whether there were any. HIP would give each of them four bytes, whatever the launch says.
func disguiseSharedPointers(metadata *object.Metadata) (found bool) {
	for _, kernel := range metadata.Kernels {
		for i, arg := range kernel.Args {
			if arg.Kind == object.ArgShared {
				kernel.Args[i], found = object.Arg{Kind: object.ArgValue, Offset: arg.Offset, Size: arg.Size}, true
			}
		}
	}
	return found
}

func (l *library) LoadImage(code []byte) (native.Handle, error) {
	var module native.Handle
	status := l.moduleLoadData(&module, code)
	return module, l.Check("loading the code object", status)
}
