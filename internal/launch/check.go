package launch

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
)

const pointerSize = 8

// check explains why a request does not suit a kernel, in the same words for every device.
func check(request Request, kernel driver.Signature, device driver.Info) error {
	if kernel.Undescribed {
		return checkBlock(request.Block, kernel, device)
	}
	if len(request.Args) != len(kernel.Params) {
		return fmt.Errorf("kernel %s takes %s, not %d", kernel.Name, describeParams(kernel), len(request.Args))
	}
	for i, arg := range request.Args {
		if param := kernel.Params[i]; !fits(arg, param, kernel) {
			return fmt.Errorf("args[%d] is %s, but kernel %s takes %s there", i, describeArg(arg), kernel.Name, describeParam(param, kernel))
		}
	}
	return checkBlock(request.Block, kernel, device)
}

func fits(arg Arg, param driver.Param, kernel driver.Signature) bool {
	switch param.Kind {
	case driver.ParamShared:
		return arg.Kind == Local
	case driver.ParamGlobal, driver.ParamConstant:
		return arg.Kind == Buffer || isNull(arg, param)
	default:
		return arg.Kind == Scalar && arg.Size == param.Size || arg.Kind == Buffer && mayBePointer(param, kernel)
	}
}

func mayBePointer(param driver.Param, kernel driver.Signature) bool {
	return param.Size == pointerSize && !kernel.Fields
}

func isNull(arg Arg, param driver.Param) bool {
	return arg.Kind == Scalar && (arg.Size == pointerSize || arg.Size == param.Size) && bytes.Count(arg.Data, []byte{0}) == arg.Size
}

func describeArg(arg Arg) string {
	switch arg.Kind {
	case Buffer:
		return "a buffer"
	case Local:
		return "local memory"
	default:
		return fmt.Sprintf("a scalar of %d bytes", arg.Size)
	}
}

func describeParam(param driver.Param, kernel driver.Signature) string {
	if kernel.Fields {
		return describeKind(param, kernel) + " for " + param.Name
	}
	return describeKind(param, kernel)
}

func describeKind(param driver.Param, kernel driver.Signature) string {
	switch {
	case param.Kind == driver.ParamShared:
		return describeArg(Arg{Kind: Local})
	case param.Kind != driver.ParamBytes:
		return describeArg(Arg{Kind: Buffer})
	case mayBePointer(param, kernel):
		return "a buffer or " + describeArg(Arg{Kind: Scalar, Size: param.Size})
	default:
		return describeArg(Arg{Kind: Scalar, Size: param.Size})
	}
}

func describeParams(kernel driver.Signature) string {
	params := kernel.Params
	words := make([]string, len(params))
	for i, param := range params {
		words[i] = describeParam(param, kernel)
	}
	switch len(params) {
	case 0:
		return "no arguments"
	case 1:
		return "1 argument (" + words[0] + ")"
	default:
		return fmt.Sprintf("%d arguments (%s)", len(params), strings.Join(words, ", "))
	}
}
