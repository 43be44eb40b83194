; want: 0xfe 0x4004000000000000 0x200000001 0xfe 0x2a00000005
%pair = type { i32, i32 }
%record = type { i8, double, <2 x i32>, i8, [4 x i8], %pair }
@bytes = constant %pair { i32 5, i32 42 }

define void @spill(ptr %out, ...) {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  call void @llvm.va_copy.p0(ptr %copy, ptr %list)
  %a = va_arg ptr %list, i8
  %b = va_arg ptr %list, double
  %c = va_arg ptr %list, <2 x i32>
  %d = va_arg ptr %copy, i8
  %e = va_arg ptr %list, %pair
  call void @llvm.va_end.p0(ptr %list)
  %1 = insertvalue %record zeroinitializer, i8 %a, 0
  %2 = insertvalue %record %1, double %b, 1
  %3 = insertvalue %record %2, <2 x i32> %c, 2
  %4 = insertvalue %record %3, i8 %d, 3
  %5 = insertvalue %record %4, %pair %e, 5
  store %record %5, ptr %out
  ret void
}

define ptx_kernel void @k(ptr %in, ptr %out) {
  call void (ptr, ...) @spill(ptr %out, i8 -2, double 2.5, <2 x i32> <i32 1, i32 2>, ptr byval(%pair) align 4 @bytes)
  ret void
}

declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_copy.p0(ptr, ptr)
declare void @llvm.va_end.p0(ptr)
