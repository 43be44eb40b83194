; A kernel with a table, a call through a pointer, shared memory, a wave operation and an atomic.
@table = internal addrspace(4) constant [4 x half] [half 1.0, half 2.5, half -3.0, half 0.125]
@shared = internal addrspace(3) global [64 x float] poison
@callees = internal addrspace(4) constant [2 x ptr] [ptr @halve, ptr @root]

define internal float @halve(float %x) {
  %y = fdiv float %x, 3.0
  ret float %y
}

define internal float @root(float %x) {
  %y = call float @llvm.sqrt.f32(float %x)
  ret float %y
}

define amdgpu_kernel void @example(ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %entry = getelementptr half, ptr addrspace(4) @table, i32 %id
  %narrow = load half, ptr addrspace(4) %entry
  %square = fmul half %narrow, %narrow
  %wide = fpext half %square to float
  %slot = getelementptr float, ptr addrspace(3) @shared, i32 %id
  store float %wide, ptr addrspace(3) %slot
  call void @llvm.amdgcn.s.barrier()
  %first = load float, ptr addrspace(3) @shared
  %moved = call float @llvm.amdgcn.update.dpp.f32(float 0.0, float %first, i32 273, i32 15, i32 15, i1 true)
  %choice = getelementptr ptr, ptr addrspace(4) @callees, i32 %n
  %callee = load ptr, ptr addrspace(4) %choice
  %result = call float %callee(float %moved)
  %old = atomicrmw fadd ptr addrspace(1) %out, float %result seq_cst
  ret void
}
