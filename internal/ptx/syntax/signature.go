package syntax

import "github.com/heddle-gpu/heddle/internal/driver"

// Kernels returns the kernels that the module defines, in order.
func (m *Module) Kernels() []*Function {
	var kernels []*Function
	for _, f := range m.Functions {
		if f.Kernel && f.Defined {
			kernels = append(kernels, f)
		}
	}
	return kernels
}

// Signature says how the kernel f is launched.
func (f *Function) Signature() driver.Signature {
	signature := driver.Signature{
		Name:            f.Name,
		RequiredBlock:   f.RequiredThreads,
		MaxBlockThreads: f.MaxThreads.Volume(),
	}
	for _, v := range f.Params {
		param := driver.Param{Name: v.Name, Kind: paramKind(v.Pointee), Size: v.Size, Align: v.Align}
		signature.Params = append(signature.Params, param)
	}
	return signature
}

func paramKind(pointee Space) driver.ParamKind {
	switch pointee {
	case Global:
		return driver.ParamGlobal
	case Const:
		return driver.ParamConstant
	case Shared:
		return driver.ParamShared
	}
	return driver.ParamBytes
}
