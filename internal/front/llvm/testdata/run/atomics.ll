; want: 0x4000000040400000 0x42004000 0x0700000000000605 0x0200000003
define ptx_kernel void @k(ptr %in, ptr %out) {
  atomicrmw fadd ptr %out, <4 x float> <float 3.0, float 2.0, float 0.0, float 0.0> monotonic, align 16
  %halves = getelementptr i64, ptr %out, i32 1
  atomicrmw fmax ptr %halves, <2 x half> <half 2.0, half 3.0> syncscope("device") seq_cst, align 4

  %bytes = getelementptr i64, ptr %out, i32 2
  store atomic <2 x i8> <i8 5, i8 6>, ptr %bytes release, align 2
  %top = getelementptr i8, ptr %bytes, i32 7
  %old = cmpxchg weak volatile ptr %top, i8 0, i8 7 syncscope("block") acq_rel acquire

  %low = getelementptr i64, ptr %out, i32 3
  %high = getelementptr i32, ptr %low, i32 1
  %eleven = call i32 @llvm.nvvm.ldg.global.i.i32.p0(ptr %in, i32 4)
  call i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr %low, i32 %eleven)
  call i32 @llvm.nvvm.atomic.cas.gen.i.sys.i32.p0(ptr %low, i32 11, i32 3)
  call i32 @llvm.nvvm.atomic.dec.gen.i.sys.i32.p0(ptr %high, i32 2)
  fence syncscope("block") release
  ret void
}

declare i32 @llvm.nvvm.ldg.global.i.i32.p0(ptr, i32)
declare i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr, i32)
declare i32 @llvm.nvvm.atomic.cas.gen.i.sys.i32.p0(ptr, i32, i32)
declare i32 @llvm.nvvm.atomic.dec.gen.i.sys.i32.p0(ptr, i32)
