; Something of everything that emission and linking deal with. The test supplies the triple.
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-n32:64-S32-A5-G1"

@table = internal addrspace(4) constant [4 x float] [float 1.0, float 2.0, float 3.0, float 5.0]
@"s0" = addrspace(1) global i32 0
@"a name" = addrspace(1) global ptr addrspace(1) @"s0"
@tile = internal addrspace(3) global [64 x float] poison

define internal i32 @"count: down"(i32 %n) noinline {
  %done = icmp slt i32 %n, 2
  br i1 %done, label %end, label %more
more:
  %less = sub i32 %n, 1
  %inner = call i32 @"count: down"(i32 %less)
  %mixed = xor i32 %inner, %n
  br label %end
end:
  %result = phi i32 [ 1, %0 ], [ %mixed, %more ]
  ret i32 %result
}

define amdgpu_kernel void @recurse(ptr addrspace(1) %out) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %n = call i32 @"count: down"(i32 %i)
  %old = atomicrmw add ptr addrspace(1) @"s0", i32 %n seq_cst
  %seven = call i32 asm "v_mov_b32 $0, 7", "=v"()
  %sum = add i32 %old, %seven
  store volatile i32 %sum, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @true(ptr addrspace(1) %data, ptr addrspace(3) %extra, i32 %rounds) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %first = load i32, ptr addrspace(4) %implicit
  %mine = getelementptr float, ptr addrspace(3) @tile, i32 %i
  br label %loop
loop:
  %round = phi i32 [ %first, %0 ], [ %next, %loop ]
  %index = add i32 %i, %round
  %place = getelementptr float, ptr addrspace(1) %data, i32 %index
  %x = load float, ptr addrspace(1) %place
  %which = and i32 %index, 3
  %entry = getelementptr float, ptr addrspace(4) @table, i32 %which
  %y = load float, ptr addrspace(4) %entry
  %quotient = fdiv float %x, %y
  store float %quotient, ptr addrspace(3) %mine
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %other = load float, ptr addrspace(3) %extra
  store float %other, ptr addrspace(1) %place
  %next = add i32 %round, 1
  %again = icmp slt i32 %next, %rounds
  br i1 %again, label %loop, label %end
end:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
declare void @llvm.amdgcn.s.barrier()
