; Follows pointers in initializers: with a negative addend, out of line in a packed struct, and to
; a constant that is too large for the constant bank. Two of the names are reserved by ptxas.
@A7 = internal addrspace(1) global [3 x i64] [i64 1, i64 20, i64 300]
@function_name = internal addrspace(4) constant [2 x i64] [i64 4000, i64 50000]
@large = internal addrspace(4) constant { i64, [9000 x i64] } { i64 600000, [9000 x i64] zeroinitializer }
@pointers = internal addrspace(4) constant [3 x ptr] [
  ptr getelementptr (i64, ptr addrspacecast (ptr addrspace(1) @A7 to ptr), i64 -1),
  ptr addrspacecast (ptr addrspace(4) @function_name to ptr),
  ptr addrspacecast (ptr addrspace(4) @large to ptr)]
@packed = internal addrspace(1) global <{ i8, ptr addrspace(4) }> <{ i8 1, ptr addrspace(4) @function_name }>, align 1

define ptx_kernel void @k(ptr %out) {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %which = urem i32 %id, 3
  %entry = getelementptr ptr, ptr addrspace(4) @pointers, i32 %which
  %pointer = load ptr, ptr addrspace(4) %entry
  %first = icmp eq i32 %which, 0
  %skip = select i1 %first, i32 2, i32 0
  %element = getelementptr i64, ptr %pointer, i32 %skip
  %a = load i64, ptr %element
  %odd = load ptr addrspace(4), ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @packed, i64 1), align 1
  %second = getelementptr i64, ptr addrspace(4) %odd, i32 1
  %b = load i64, ptr addrspace(4) %second
  %far = getelementptr i64, ptr addrspace(4) @large, i32 %id
  %c = load i64, ptr addrspace(4) %far
  %ab = add i64 %a, %b
  %abc = add i64 %ab, %c
  %own = getelementptr i64, ptr %out, i32 %id
  store i64 %abc, ptr %own
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
