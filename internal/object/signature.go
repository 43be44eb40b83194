package object

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// IsHidden reports whether the runtime supplies the argument.
func (a Arg) IsHidden() bool { return strings.HasPrefix(a.Kind, ArgHidden) }

// Signature says how the kernel is launched.
func (k *Kernel) Signature() driver.Signature {
	signature := driver.Signature{Name: k.Name, MaxBlockThreads: int(k.MaxWorkgroupSize)}
	if len(k.RequiredWorkgroupSize) == len(signature.RequiredBlock) {
		for axis, extent := range k.RequiredWorkgroupSize {
			signature.RequiredBlock[axis] = int(extent)
		}
	}
	for _, arg := range k.Args {
		if arg.IsHidden() {
			continue
		}
		place := arg.Offset | arg.Size // whose lowest bit is the most that the alignment can be
		param := driver.Param{Name: arg.Name, Size: int(arg.Size), Align: int(place & -place)}
		switch {
		case arg.Kind == ArgShared:
			param.Kind = driver.ParamShared
		case arg.Kind == ArgBuffer && arg.AddressSpace == "constant":
			param.Kind = driver.ParamConstant
		case arg.Kind == ArgBuffer:
			param.Kind = driver.ParamGlobal
		}
		signature.Params = append(signature.Params, param)
	}
	return signature
}
