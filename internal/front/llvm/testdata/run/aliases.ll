; want: 7 8 1 9
@public = alias i64 (i64), ptr @private
@private = internal unnamed_addr alias i64 (i64), ptr @next
@pair = weak alias { i8, i64 } (i64, ...), ptr @first
@table = global ptr @public

define internal i64 @next(i64 %x) {
  %y = add i64 %x, 1
  ret i64 %y
}

define { i8, i64 } @first(i64 %x, ...) {
  %r = insertvalue { i8, i64 } zeroinitializer, i64 %x, 1
  ret { i8, i64 } %r
}

define ptx_kernel void @k(ptr %in, ptr %out) {
  %direct = call i64 @public(i64 6)
  %f = load ptr, ptr @table
  %indirect = call i64 %f(i64 %direct)
  %same = icmp eq ptr %f, @next
  %flag = zext i1 %same to i64
  %r = call { i8, i64 } (i64, ...) @pair(i64 9, i32 0)
  %nine = extractvalue { i8, i64 } %r, 1
  %1 = insertvalue [4 x i64] poison, i64 %direct, 0
  %2 = insertvalue [4 x i64] %1, i64 %indirect, 1
  %3 = insertvalue [4 x i64] %2, i64 %flag, 2
  %4 = insertvalue [4 x i64] %3, i64 %nine, 3
  store [4 x i64] %4, ptr %out
  ret void
}
