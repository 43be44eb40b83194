; Older producers have typed pointers, and mark kernels in metadata.
; want: 12
@scratch = addrspace(3) global [2 x i64] undef

define void @k(i64* %in, i64* %out) {
  %second = getelementptr i64, i64* %in, i64 1
  %x = load i64, i64* %second, !tbaa !1
  store volatile i64 %x, i64 addrspace(3)* getelementptr ([2 x i64], [2 x i64] addrspace(3)* @scratch, i32 0, i32 1)
  call void @llvm.nvvm.barrier0()
  %y = load i64, i64 addrspace(3)* getelementptr ([2 x i64], [2 x i64] addrspace(3)* @scratch, i32 0, i32 1)
  store i64 %y, i64* %out
  ret void
}

declare void @llvm.nvvm.barrier0()

!nvvm.annotations = !{!0}
!0 = !{void (i64*, i64*)* @k, !"kernel", i32 1, !"maxntidx", i32 64}
!1 = !{!2, !2, i64 0}
!2 = !{!"long", !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
