package llvm_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first random program")
	programs  = flag.Uint64("programs", 400, "how many random programs to try")
)

type step func(p *program, s shape)

var integerSteps = []step{
	(*program).arithmetic, (*program).division, (*program).shift, (*program).extreme, (*program).saturation,
	(*program).overflow, (*program).funnel, (*program).unary, (*program).comparison, (*program).reduction,
	(*program).resize, (*program).bitcast, (*program).memory, (*program).elements, (*program).shuffle,
	(*program).pointers, (*program).passing, (*program).aggregate, (*program).variable,
}

var floatSteps = []step{
	(*program).toFloat, (*program).fromFloat, (*program).floatResize, (*program).rounding,
	(*program).floatArithmetic, (*program).scaling, (*program).splitting, (*program).classification,
}

// generate keeps to one shape for a while, so that results feed later instructions.
func (p *program) generate(steps []step) *program {
	const runs, runLength = 3, 4
	for range runs {
		s := p.shape()
		for range runLength {
			pick(p, steps...)(p, s)
		}
	}
	return p
}

func (p *program) compare(t *testing.T, got []uint64) {
	t.Helper()
	for i, want := range p.want {
		if got[i] != want {
			t.Logf("the program:\n%s", p)
			t.Fatalf("word %d is %#x, not %#x: %s", i, got[i], want, p.sources[i])
		}
	}
}

func TestRandomProgramsAgreeWithExactArithmetic(t *testing.T) {
	targets := []string{"sm_90", "sm_52", "sm_80", "sm_75"}
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := newProgram(seed).generate(either(seed%3 == 0, floatSteps, integerSteps))
			options := optionsFor(t, targets[seed%uint64(len(targets))])
			options.NoOptimize = seed%5 == 4
			p.compare(t, run(t, triple+p.String(), options, p.input, len(p.want)+1))
		})
	}
}

// hostMain runs the kernel as an ordinary function, and writes its output.
const hostMain = `
@output = global [%d x i64] zeroinitializer
declare i64 @write(i32, ptr, i64)
define i32 @main() {
  call void @k(ptr null, ptr @output)
  call i64 @write(i32 1, ptr @output, i64 %d)
  ret i32 0
}`

// The generator's idea of what instructions mean must be LLVM's too. Its folder does the work,
// since its code generators get some vectors of odd integers wrong.
func TestRandomProgramsAgreeWithLLVM(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*programs/40; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := newProgram(seed)
			p.forFolder = true
			p.generate(integerSteps)
			source := strings.NewReplacer("ptx_kernel", "", "noinline", "", "volatile", "").Replace(p.String())
			folded := testenv.Run(t, source+fmt.Sprintf(hostMain, len(p.want), 8*len(p.want)), "opt-22", "-O1")
			p.compare(t, toWords(testenv.Run(t, string(folded), "lli-22", "-O0")))
		})
	}
}
