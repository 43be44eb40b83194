package heddle_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/heddle-gpu/heddle"
)

func ExampleCompile() {
	const source = `
define ptx_kernel void @answer(ptr addrspace(1) %out) {
  store i32 42, ptr addrspace(1) %out
  ret void
}`
	target, err := heddle.ParseTarget("sm_90")
	if err != nil {
		log.Fatal(err)
	}
	ptx, err := heddle.Compile(context.Background(), "answer.ll", []byte(source), heddle.Options{Target: target})
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(ptx)) {
		if strings.HasPrefix(line, ".target") || strings.Contains(line, ".entry") {
			fmt.Print(line)
		}
	}
	// Output:
	// .target sm_90
	// .visible .entry answer(
}

func ExampleDiagnostic() {
	const source = `define i32 @f() {
  ret i32 %missing
}`
	target, err := heddle.ParseTarget("sm_90")
	if err != nil {
		log.Fatal(err)
	}
	_, err = heddle.Compile(context.Background(), "f.ll", []byte(source), heddle.Options{Target: target})
	if d, ok := errors.AsType[*heddle.Diagnostic](err); ok {
		fmt.Println("line", d.Line)
		fmt.Println(d)
	}
	// Output:
	// line 2
	// f.ll:2:11: %missing is not defined
}
