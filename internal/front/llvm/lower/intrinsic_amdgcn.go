package lower

import "github.com/heddle-gpu/heddle/internal/ir"

// amdSpecials names the special values that AMDGPU has intrinsics for. It reads the others from the
// dispatch packet or the implicit arguments.
var amdSpecials = [ir.NumSpecials]string{
	"workitem.id.x", "workitem.id.y", "workitem.id.z", "workgroup.id.x", "workgroup.id.y", "workgroup.id.z",
	ir.WarpSize: "wavefrontsize",
}

// amdIntrinsic finds what follows llvm.amdgcn in a name. Most are left to the back end.
func amdIntrinsic(stem string) Intrinsic {
	if stem == "s.barrier" {
		return Intrinsic{shape: "v", lower: plain, op: ir.OpBarrier}
	}
	return specialIntrinsic(&amdSpecials, stem)
}
