; Intrinsics need no declarations.
; want: 2048 0x3f40000000000000 0xffffffffffffffff 11 0x4980 0x4026000000000000 0x4031000000000000 1
%results = type { i64, double, i64, i64, i16, double, double, i1 }

define ptx_kernel void @k(ptr %in, ptr %out) {
  %eleven = load i32, ptr %in
  call void @llvm.assume(i1 true) [ "align"(ptr %in, i64 8) ]
  %expected = call i32 @llvm.expect.i32(i32 %eleven, i32 0)
  %power = call double @llvm.powi.f64.i32(double 2.0, i32 %expected)
  %rounded = call i64 @llvm.lrint.i64.f64(double %power)
  %inverse = call double @llvm.powi.f64.i32(double %power, i32 -1)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %in, i1 false, i1 true, i1 false)
  %laundered = call ptr @llvm.launder.invariant.group.p0(ptr %in)
  %again = load i64, ptr %laundered
  %real = uitofp i64 %again to double
  %half = call i16 @llvm.convert.to.fp16.f64(double %real)
  %back = call double @llvm.convert.from.fp16.f64(i16 %half)
  %fenced = call double @llvm.arithmetic.fence.f64(double %back)
  %sum = call double @llvm.vector.reduce.fadd.v3f64(double %fenced, <3 x double> <double 1.0, double 2.0, double 3.0>)
  %small = fptrunc double %inverse to float
  %both = call afn { float, float } @llvm.sincos.f32(float %small)
  %sine = extractvalue { float, float } %both, 0
  %cosine = extractvalue { float, float } %both, 1
  %e = call afn float @llvm.exp.f32(float %cosine)
  %one = call afn float @llvm.log.f32(float %e)
  %values = insertelement <2 x float> <float 0.0, float poison>, float %one, i32 1
  %measured = insertelement <2 x float> %values, float %sine, i32 0
  %errors = fsub <2 x float> %measured, <float 0.0, float 1.0>
  %sizes = call <2 x float> @llvm.fabs.v2f32(<2 x float> %errors)
  %worst = call float @llvm.vector.reduce.fmax.v2f32(<2 x float> %sizes)
  %close = fcmp olt float %worst, 0x3F50000000000000
  %1 = insertvalue %results poison, i64 %rounded, 0
  %2 = insertvalue %results %1, double %inverse, 1
  %3 = insertvalue %results %2, i64 %size, 2
  %4 = insertvalue %results %3, i64 %again, 3
  %5 = insertvalue %results %4, i16 %half, 4
  %6 = insertvalue %results %5, double %back, 5
  %7 = insertvalue %results %6, double %sum, 6
  %8 = insertvalue %results %7, i1 %close, 7
  store %results %8, ptr %out
  ret void
}
