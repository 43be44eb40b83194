package heddle_test

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle"
)

// repeat formats each number below n, and the one after it.
func repeat(n int, format string) string {
	var text []byte
	for i := range n {
		text = fmt.Appendf(text, format+"%.0[3]s\n", i, i+1, "")
	}
	return string(text)
}

func kernelOf(body string) string {
	return "define KERNEL void @k(ptr addrspace(1) %p, i32 %n, float %x) {\nentry:\n" + body + "\nret void\n}\n"
}

func compileFor(t *testing.T, target, file, text string, options heddle.Options) error {
	t.Helper()
	var err error
	if options.Target, err = heddle.ParseTarget(target); err != nil {
		t.Fatal(err)
	}
	convention := "amdgpu_kernel"
	if strings.HasPrefix(target, "sm_") {
		convention = "ptx_kernel"
	}
	_, err = heddle.Compile(t.Context(), file, []byte(strings.ReplaceAll(text, "KERNEL", convention)), options)
	return err
}

// A stack overflow cannot be recovered, so no chain in the input may lead to a recursion as long as itself.
func TestChainsNeedNoStack(t *testing.T) {
	const n, stack = 3000, 256 << 10
	last := fmt.Sprint(n)
	chains := map[string]string{
		"variables": repeat(n, "@g%d = addrspace(4) constant ptr addrspace(4) @g%d") + "@g" + last + " = addrspace(4) constant i32 1\n" +
			kernelOf("store ptr addrspace(4) @g0, ptr addrspace(1) %p"),
		"negations": kernelOf("%v0 = fadd float %x, %x\n" + repeat(n, "%%v%[2]d = fneg float %%v%[1]d") +
			"%r = fmul float %x, %v" + last + "\nstore float %r, ptr addrspace(1) %p"),
		"conditions": kernelOf("%v0 = icmp eq i32 %n, 0\n" + repeat(n, "%%v%[2]d = xor i1 %%v%[1]d, true") +
			"br i1 %v" + last + ", label %a, label %b\na:\nstore i32 0, ptr addrspace(1) %p\nbr label %b\nb:"),
		"addresses": kernelOf("%v0 = getelementptr i8, ptr addrspace(1) %p, i32 %n\n" +
			repeat(n, "%%v%[2]d = getelementptr i8, ptr addrspace(1) %%v%[1]d, i32 %%n") + "store i32 0, ptr addrspace(1) %v" + last),
		"induction": kernelOf("br label %loop\nloop:\n%v0 = phi i32 [0, %entry], [%next, %loop]\n" +
			repeat(n, "%%v%[2]d = mul i32 %%v%[1]d, %%n") + "%q = getelementptr i32, ptr addrspace(1) %p, i32 %v" + last +
			"\nstore i32 0, ptr addrspace(1) %q\n%next = add i32 %v0, 1\n%c = icmp slt i32 %next, %n\nbr i1 %c, label %loop, label %b\nb:"),
		"branches": kernelOf("br label %b0\n" + repeat(n, "b%d:\nstore volatile i32 %[1]d, ptr addrspace(1) %%p\n"+
			"%%c%[1]d = icmp ne i32 %%n, %[1]d\nbr i1 %%c%[1]d, label %%b%d, label %%b"+last) + "b" + last + ":"),
	}
	defer debug.SetMaxStack(debug.SetMaxStack(stack))
	for name, text := range chains {
		for _, target := range []string{"sm_90", "gfx942", "cypress"} {
			for _, noOptimize := range []bool{false, true} {
				if err := compileFor(t, target, name, text, heddle.Options{NoOptimize: noOptimize}); err != nil {
					t.Errorf("%s: %v", target, err)
				}
			}
		}
	}
}

func TestLimits(t *testing.T) {
	const loops = 1001
	doubling := repeat(20, "define internal void @f%d() alwaysinline {\ncall void @f%d()\ncall void @f%[2]d()\nret void\n}") +
		"define internal void @f20() alwaysinline {\n" + repeat(500, "%%v%d = add i32 1, 2") + "ret void\n}\n"
	assembly := func(text string) string { return kernelOf(`call void asm sideeffect "` + text + `", ""()`) }
	for _, c := range []struct{ target, text, want string }{
		{"sm_90", doubling + repeat(1000, "define KERNEL void @k%d() {\ncall void @f0()\nret void\n}"), "inlining copies more than the limit"},
		{"sm_90", "@g = global " + strings.Repeat("[1 x ", 1e5), "nested more than 256"},
		{"gfx942", assembly("s_nop " + strings.Repeat("(", 1e5)), "the limit is 200"},
		{"gfx942", assembly(`.amdgpu_metadata\0A` + strings.Repeat("[", 1e4) + `\0A.end_amdgpu_metadata`), "limit of 200"},
		{"gfx942", assembly(`.amdgpu_metadata\0A` + strings.Repeat("- ", 1e4) + `a\0A.end_amdgpu_metadata`), "limit of 200"},
		{"gfx942", assembly(`.amdgpu_metadata\0A` + strings.Repeat("!a ", 1e4) + `a\0A.end_amdgpu_metadata`), "limit of 200"},
		{"gfx942", assembly(`.amdgpu_metadata\0A` + repeat(1001, "a%d: 1") + `.end_amdgpu_metadata`), "more keys than the limit"},
		{"gfx942", assembly(repeat(1002, ".set a%d, a%d") + ".set a1002, 0\n.long a0"), "more than 1000 deep"},
		{"gfx942", "@a = addrspace(1) global i8 1\n@b = addrspace(1) global <{i8, [1073741823 x i8]}> " +
			"<{i8 1, [1073741823 x i8] zeroinitializer}>", "the limit for all together"},
		{"cypress", kernelOf("br label %h0\n" + repeat(loops, "h%d:\nstore volatile i32 0, ptr addrspace(1) %%p\nbr label %%h%d") +
			fmt.Sprintf("h%d:\nbr label %%l%[1]d\n", loops) + repeat(loops, "l%[2]d:\n%%c%[1]d = load volatile i1, ptr addrspace(1) %%p\n"+
			"br i1 %%c%[1]d, label %%h%[1]d, label %%l%[1]d") + "l0:"), "loops nest deeper than the limit"},
	} {
		err := compileFor(t, c.target, "input", c.text, heddle.Options{})
		if d, ok := errors.AsType[*heddle.Diagnostic](err); !ok || !strings.Contains(d.Message, c.want) {
			t.Errorf("%s: got %.200v, want %q", c.target, err, c.want)
		}
	}
}

func TestPanicInACallbackIsAnError(t *testing.T) {
	err := compileFor(t, "gfx942", "input", kernelOf(""), heddle.Options{Report: func(heddle.Report) { panic("oops") }})
	if err == nil || err.Error() != `input: internal error in step "link": oops` {
		t.Errorf("got %v", err)
	}
}
