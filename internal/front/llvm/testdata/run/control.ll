; Blocks out of order, a swap through phis, repeated edges, dead code and a call of another type.
; want: 12 11 0 23
define i64 @sum(ptr %p, i64 %x) noinline {
  %bits = ptrtoint ptr %p to i64
  %y = add i64 %bits, %x
  ret i64 %y
}

define ptx_kernel void @k(ptr %in, ptr %out) {
"the entry":
  %start = load { i64, i64 }, ptr %in
  br label %loop
exit:
  %last = phi { i64, i64 } [ %swapped, %loop ], [ %swapped, %loop ], [ %self, %dead ]
  %fixed = freeze i64 undef
  %zero = sub i64 %fixed, %fixed
  %total = call i64 @sum(i64 %a, i64 %b)
  %1 = insertvalue { { i64, i64 }, i64, i64 } poison, { i64, i64 } %last, 0
  %2 = insertvalue { { i64, i64 }, i64, i64 } %1, i64 %zero, 1
  %3000000 = insertvalue { { i64, i64 }, i64, i64 } %2, i64 %total, 2
  store { { i64, i64 }, i64, i64 } %3000000, ptr %out
  ret void
dead:
  %self = insertvalue { i64, i64 } %self, i64 1, 0
  br label %exit
loop:
  %pair = phi { i64, i64 } [ %start, %"the entry" ], [ %swapped, %loop ]
  %i = phi i70 [ 0, %"the entry" ], [ %next, %loop ]
  %a = extractvalue { i64, i64 } %pair, 0
  %b = extractvalue { i64, i64 } %pair, 1
  %half = insertvalue { i64, i64 } undef, i64 %b, 0
  %swapped = insertvalue { i64, i64 } %half, i64 %a, 1
  %next = sub i70 %i, 1
  switch i70 %next, label %loop [ i70 -3, label %exit
                                  i70 5, label %exit ]
}
