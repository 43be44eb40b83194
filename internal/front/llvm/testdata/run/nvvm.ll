; 2.5 rounds to even, and the square root of that is taken apart and put together with the words swapped.
; want: 0x4000000000000000 0x667f3bcd3ff6a09e 1
define ptx_kernel void @k(ptr %in, ptr %out) {
  %even = call double @llvm.nvvm.round.d(double 2.5)
  store double %even, ptr %out
  %root = call double @llvm.sqrt.f64(double %even)
  %low = call i32 @llvm.nvvm.d2i.lo(double %root)
  %high = call i32 @llvm.nvvm.d2i.hi(double %root)
  %swapped = call double @llvm.nvvm.lohi.i2d(i32 %high, i32 %low)
  %second = getelementptr i64, ptr %out, i32 1
  store double %swapped, ptr %second
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 1)
  %third = getelementptr i64, ptr %out, i32 2
  %width = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %old = call i32 @llvm.nvvm.atomic.load.inc.32.p0(ptr %third, i32 %width)
  ret void
}

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
declare i32 @llvm.nvvm.atomic.load.inc.32.p0(ptr, i32)
