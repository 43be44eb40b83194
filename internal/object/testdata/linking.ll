; Refers to symbols in every way that a linker treats differently.
@table = addrspace(4) constant [2 x i32] [i32 1, i32 2]
@preemptible = addrspace(1) global i32 0
@hidden = hidden addrspace(1) global i32 3
@to_preemptible = protected addrspace(1) global ptr addrspace(1) @preemptible
@to_hidden = protected addrspace(1) global ptr addrspace(1) @hidden

define hidden i32 @lookup(i32 %index) noinline {
  %address = getelementptr i32, ptr addrspace(4) @table, i32 %index
  %value = load i32, ptr addrspace(4) %address
  ret i32 %value
}

define amdgpu_kernel void @k(ptr addrspace(1) %"a: b", i32 %n, ptr addrspace(3) %null, i8 %"12", i8 %true) {
  %value = call i32 @lookup(i32 %n)
  store i32 %value, ptr addrspace(1) @preemptible
  ret void
}
