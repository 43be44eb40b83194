; The lanes that are masked off would fault.
; want: 12 13 14 8 13 5 12 0
define ptx_kernel void @k(ptr %in, ptr %out) {
  %first = load i64, ptr %in
  %limit = insertelement <4 x i64> poison, i64 %first, i32 0
  %limits = shufflevector <4 x i64> %limit, <4 x i64> poison, <4 x i32> zeroinitializer
  %mask = icmp ult <4 x i64> <i64 0, i64 1, i64 2, i64 11>, %limits
  %tail = getelementptr i64, ptr %in, i32 1
  %loaded = call <4 x i64> @llvm.masked.load.v4i64.p0(ptr align 8 %tail, <4 x i1> %mask, <4 x i64> splat (i64 8))
  store <4 x i64> %loaded, ptr %out, align 8

  %sources = getelementptr i64, ptr %in, <2 x i32> <i32 2, i32 100000>
  %pair = call <2 x i1> @llvm.vector.extract.v2i1.v4i1(<4 x i1> %mask, i64 2)
  %gathered = call <2 x i64> @llvm.masked.gather.v2i64.v2p0(<2 x ptr> align 8 %sources, <2 x i1> %pair, <2 x i64> splat (i64 5))
  %steps = call <2 x i32> @llvm.stepvector.v2i32()
  %targets = getelementptr [2 x i64], ptr %out, i32 2, <2 x i32> %steps
  %aligned = call <2 x ptr> @llvm.ptrmask.v2p0.v2i64(<2 x ptr> %targets, <2 x i64> splat (i64 -8))
  call void @llvm.masked.scatter.v2i64.v2p0(<2 x i64> %gathered, <2 x ptr> align 8 %aligned, <2 x i1> splat (i1 true))

  %end = getelementptr i64, ptr %out, i32 6
  %sparse = call <4 x i1> @llvm.vector.insert.v4i1.v2i1(<4 x i1> zeroinitializer, <2 x i1> %pair, i64 0)
  call void @llvm.masked.store.v4i64.p0(<4 x i64> %loaded, ptr %end, i32 8, <4 x i1> %sparse)
  ret void
}

declare <4 x i64> @llvm.masked.load.v4i64.p0(ptr, <4 x i1>, <4 x i64>)
declare <2 x i64> @llvm.masked.gather.v2i64.v2p0(<2 x ptr>, <2 x i1>, <2 x i64>)
declare void @llvm.masked.scatter.v2i64.v2p0(<2 x i64>, <2 x ptr>, <2 x i1>)
declare void @llvm.masked.store.v4i64.p0(<4 x i64>, ptr, i32, <4 x i1>)
declare <2 x i1> @llvm.vector.extract.v2i1.v4i1(<4 x i1>, i64)
declare <4 x i1> @llvm.vector.insert.v4i1.v2i1(<4 x i1>, <2 x i1>, i64)
declare <2 x i32> @llvm.stepvector.v2i32()
declare <2 x ptr> @llvm.ptrmask.v2p0.v2i64(<2 x ptr>, <2 x i64>)
