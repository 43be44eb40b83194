; want: 0x0a5c4200ffff0102 0x7fc000003f803c00 0xc004000000000000 0xfffffffffffffffd 0xffffffffffffffff 0x1ff
; want: 30 20 30 24 10
%"odd name" = type <{ i16, i16, [4 x i8], half, bfloat, float, double, i128, i9, [6 x i8] }>
%links = type <{ i8, ptr, i64, ptr addrspace(1) }>

@numbers = private constant %"odd name" <{
  i16 u0x102, i16 131071, [4 x i8] c"\00B\\\0A", /* a } in a comment */
  half 0xH3C00, bfloat 1.0, float 0x7FF8000000000000, double -2.5e+00,
  i128 s0x5, i9 -1, [6 x i8] zeroinitializer }>, align 8
@0 = addrspace(1) global [3 x i64] [i64 10, i64 20, i64 30]
@links = global %links <{
  i8 1,
  ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(1) @0 to ptr), i64 16),
  i64 sub (i64 ptrtoint (ptr addrspace(1) getelementptr (i64, ptr addrspace(1) @0, i32 2) to i64), i64 8),
  ptr addrspace(1) getelementptr inrange(-16, 8) ([3 x i64], ptr addrspace(1) @0, i32 0, i32 2) }>

define ptx_kernel void @k(ptr %in, ptr %out) {
  call void @llvm.memcpy.p0.p0.i32(ptr %out, ptr @numbers, i32 48, i1 false)
  %links = load %links, ptr @links, align 1
  %p = extractvalue %links %links, 1
  %bits = extractvalue %links %links, 2
  %q = inttoptr i64 %bits to ptr addrspace(1)
  %r = extractvalue %links %links, 3
  %a = load i64, ptr %p
  %b = load i64, ptr addrspace(1) %q
  %c = load i64, ptr addrspace(1) %r
  br label %last
last:
  %d = phi i64 [ ptrtoint (ptr getelementptr ({ i8, i64, i8 }, ptr null, i32 1) to i64), %0 ]
  %s = phi ptr [ addrspacecast (ptr addrspace(1) @0 to ptr), %0 ]
  %e = load i64, ptr %s
  %1 = insertvalue [5 x i64] poison, i64 %a, 0
  %2 = insertvalue [5 x i64] %1, i64 %b, 1
  %3 = insertvalue [5 x i64] %2, i64 %c, 2
  %4 = insertvalue [5 x i64] %3, i64 %d, 3
  %5 = insertvalue [5 x i64] %4, i64 %e, 4
  %rest = getelementptr i8, ptr %out, i32 48
  store [5 x i64] %5, ptr %rest
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
