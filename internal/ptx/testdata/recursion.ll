; Divergent recursion through a table of function pointers. Each frame changes its own copy of a
; byval argument, and keeps an array of a dynamic size alive across the call.
%state = type { i64, [3 x i8] }

@steps = internal addrspace(4) constant [2 x ptr] [ptr @halve, ptr @triple]

define internal i64 @halve(ptr byval(%state) %s, i32 %n) {
  %old = load i64, ptr %s
  %new = add i64 %old, 3
  store i64 %new, ptr %s
  %half = lshr i32 %n, 1
  %r = call i64 @descend(ptr byval(%state) %s, i32 %half)
  %after = load i64, ptr %s
  %sum = add i64 %r, %after
  ret i64 %sum
}

define internal i64 @triple(ptr byval(%state) %s, i32 %n) {
  %array = alloca i32, i32 %n
  %index = sub i32 %n, 1
  %last = getelementptr i32, ptr %array, i32 %index
  store volatile i32 %n, ptr %last
  %r = call i64 @descend(ptr byval(%state) %s, i32 %index)
  %kept = load volatile i32, ptr %last
  %wide = zext i32 %kept to i64
  %product = mul i64 %r, 3
  %sum = add i64 %product, %wide
  ret i64 %sum
}

define internal i64 @descend(ptr byval(%state) %s, i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %bottom, label %deeper
deeper:
  %parity = and i32 %n, 1
  %entry = getelementptr ptr, ptr addrspace(4) @steps, i32 %parity
  %step = load ptr, ptr addrspace(4) %entry
  %r = call i64 %step(ptr byval(%state) %s, i32 %n)
  store i64 0, ptr %s
  ret i64 %r
bottom:
  %value = load i64, ptr %s
  ret i64 %value
}

define ptx_kernel void @k(ptr %out) {
  %s = alloca %state
  store %state { i64 5, [3 x i8] zeroinitializer }, ptr %s
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %r = call i64 @descend(ptr byval(%state) %s, i32 %id)
  %own = getelementptr i64, ptr %out, i32 %id
  store i64 %r, ptr %own
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
