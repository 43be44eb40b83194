package opt

// Random programs in the shape that Go gives: 64-bit counted loops with bounds checks, run on
// arguments near the edges of 32 bits.

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/launch"
)

const (
	boundedParams = 4 // from 0 to MaxInt32; one more follows that can be anything
	loopPrelude   = `
func @fail(%out: global, %site: i64, %index: i64) {
	store %out, %site offset=8 align=8
	store %out, %index offset=16 align=8
	exit
}

func @k(%out: global, %p0: i64, %p1: i64, %p2: i64, %p3: i64, %p4: i64) kernel {
	$carried = slot size=8 align=8
entry:
	store $carried, i64 0 align=8
`
)

type loopProgram struct {
	*rand.Rand
	strings.Builder
	names int
	scope []string
}

func (p *loopProgram) linef(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *loopProgram) fresh() int {
	p.names++
	return p.names
}

func (p *loopProgram) letf(format string, args ...any) string {
	name := fmt.Sprintf("%%v%d", p.fresh())
	p.linef("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (p *loopProgram) variable() string {
	if p.IntN(2) == 0 {
		return p.scope[len(p.scope)-1]
	}
	return pick(p.Rand, p.scope...)
}

func (p *loopProgram) operand() string {
	if p.IntN(3) == 0 {
		return pick(p.Rand, "0", "1", "1", "2", "3", "4", "8", "-1", "-2", "2147483647", "4294967296")
	}
	return pick(p.Rand, p.scope...)
}

func (p *loopProgram) expression(depth int) string {
	if depth == 0 || p.IntN(3) == 0 {
		return p.variable()
	}
	x := p.expression(depth - 1)
	switch p.IntN(12) {
	case 0:
		return p.letf("%s i64 %s, %d", pick(p.Rand, "sdiv", "srem", "urem", "shl", "ashr", "lshr"), x, 1+p.IntN(5))
	case 1:
		return p.letf("%s i64 %s", pick(p.Rand, "sext", "zext"), p.letf("trunc %s %s", pick(p.Rand, "i8", "i32"), x))
	case 2:
		return p.letf("%s i64 %s, %s", pick(p.Rand, "and", "or", "smin", "smax", "umin"), x, p.operand())
	}
	return p.letf("%s i64 %s, %s", pick(p.Rand, "add", "add", "sub", "mul"), x, p.operand())
}

func (p *loopProgram) statements(depth int) {
	outer := len(p.scope)
	for range 1 + p.IntN(3) {
		switch kind := p.IntN(8); {
		case kind < 3 && depth > 0:
			p.loop(depth - 1)
		case kind == 3 && depth > 0:
			n := p.fresh()
			cond := pick(p.Rand, "lt", "le", "gt", "eq", "ne", "ult", "uge")
			p.linef("branch %s -> then%d, join%[2]d\nthen%[2]d:", p.letf("icmp %s %s, %s", cond, p.expression(1), p.operand()), n)
			p.statements(depth - 1)
			p.linef("jump -> join%d\njoin%[1]d:", n)
		case kind < 6:
			index := p.expression(2)
			inBounds := p.letf("icmp %s %s, %%p%d", pick(p.Rand, "ult", "ult", "ule"), index, pick(p.Rand, 1, 2, 3, 3, 3, 4))
			p.linef("check %s, @fail, %%out, i64 %d, %s", inBounds, p.fresh(), index)
			p.observe(index)
		case kind == 6:
			p.scope = append(p.scope, p.letf("load i64 $carried align=8"))
		default:
			p.linef("store $carried, %s align=8", p.expression(2))
		}
	}
	p.observe(p.expression(2))
	p.scope = p.scope[:outer]
}

func (p *loopProgram) observe(v string) {
	p.linef("store %%out, %s align=8", p.letf("add i64 %s, %s", p.letf("mul i64 %s, 31", p.letf("load i64 %%out align=8")), v))
}

// loop tests at the top as a for clause does, or at the bottom as a range does.
func (p *loopProgram) loop(depth int) {
	n := p.fresh()
	start := p.letf("add i64 %s, 0", pick(p.Rand, "0", "0", "1", "%p0", "%p0", p.expression(1)))
	end := p.letf("add i64 %s, 0", pick(p.Rand, "3", "8", "%p1", "%p1", "%p2", p.expression(1)))
	step, cond := pick(p.Rand, "1", "1", "1", "2", "%p2"), pick(p.Rand, "lt", "lt", "lt", "le", "ne")
	if p.IntN(6) == 0 {
		start, end, step, cond = end, start, "-1", pick(p.Rand, "gt", "ge")
	}
	hint, atTop := pick(p.Rand, "", "", "", " unroll=2", " unroll=4", " unroll=1"), p.IntN(2) == 0
	p.linef("jump -> before%d\nbefore%[1]d:", n)
	if atTop {
		p.linef("jump -> head%d\nhead%[1]d:\n%%i%[1]d = phi i64 [before%[1]d: %s, latch%[1]d: %%next%[1]d]", n, start)
		p.linef("branch %s -> body%d, done%[2]d\nbody%[2]d:", p.letf("icmp %s %%i%d, %s", cond, n, end), n)
	} else {
		p.linef("branch %s -> head%d, done%[2]d", p.letf("icmp %s %s, %s", cond, start, end), n)
		p.linef("head%d:\n%%i%[1]d = phi i64 [before%[1]d: %s, latch%[1]d: %%next%[1]d]", n, start)
	}
	p.scope = append(p.scope, fmt.Sprintf("%%i%d", n))
	p.statements(depth)
	if p.IntN(5) == 0 {
		p.linef("branch %s -> done%d, latch%[2]d", p.letf("icmp eq %s, %s", p.expression(1), p.operand()), n)
	} else {
		p.linef("jump -> latch%d", n)
	}
	if p.linef("latch%d:\n%%next%[1]d = add i64 %%i%[1]d, %s", n, step); atTop {
		p.linef("jump -> head%d%s", n, hint)
	} else {
		p.linef("branch %s -> head%d, done%[2]d%s", p.letf("icmp %s %%next%d, %s", cond, n, end), n, hint)
		p.scope = p.scope[:len(p.scope)-1]
	}
	p.linef("done%d:", n)
}

func generateLoops(t *testing.T, r *rand.Rand) *ir.Module {
	t.Helper()
	p := &loopProgram{Rand: r, scope: []string{"%p4", "%p3", "%p2", "%p1", "%p0"}}
	p.WriteString(loopPrelude)
	p.loop(2)
	p.statements(1)
	p.linef("return\n}")
	m, err := irtext.Parse("loops", []byte(p.String()))
	if err != nil {
		t.Fatalf("%v\n%s", err, p.String())
	}
	for i := range boundedParams {
		m.Symbols[1].Func.Params[1+i].Max = math.MaxInt32
	}
	return m
}

func loopArguments(r *rand.Rand) []launch.Arg {
	base := pick[int64](r, 0, 0, 0, math.MaxInt32-9)
	small := func() int64 { return r.Int64N(10) }
	args := []launch.Arg{{Kind: launch.Buffer, Size: 24, Data: make([]byte, 24), Output: true}}
	for _, x := range []int64{
		base + small(), base + small(), pick(r, small(), base+small(), math.MaxInt32), pick(r, 100, math.MaxInt32, small()),
		pick(r, small(), -small(), math.MaxInt64-small(), math.MinInt64+small(), 1<<32+small()),
	} {
		args = append(args, launch.Arg{Kind: launch.Scalar, Size: 8, Data: binary.LittleEndian.AppendUint64(nil, uint64(x))})
	}
	return args
}

func loopRunner(t *testing.T, m *ir.Module, maxSteps uint64) func(args []launch.Arg) ([]byte, error) {
	t.Helper()
	device := &interp.Device{MaxSteps: maxSteps}
	module, err := device.LoadModule(m)
	if err != nil {
		t.Fatal(err)
	}
	return func(args []launch.Arg) ([]byte, error) {
		one := driver.Dim{1, 1, 1}
		result, err := launch.Run(t.Context(), device, module.Kernels()[0], launch.Request{Grid: one, Block: one, Args: args})
		if err != nil {
			return nil, err
		}
		return result.Outputs[0], nil
	}
}

func TestLoopsWithChecksKeepResults(t *testing.T) {
	const maxSteps = 4000
	o, finished, versioned := permissive(), 0, 0
	for seed := range uint64(600 * *effort) {
		r := rand.New(rand.NewPCG(seed, 5))
		before := generateLoops(t, r)
		after, err := irtest.Transform(before, func(f *ir.Func) {
			o.runAll(f)
			versioned += min(1, len(o.ranger.candidates))
		})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		runBefore, runAfter := loopRunner(t, before, maxSteps), loopRunner(t, after, 10*maxSteps)
		for range 12 {
			args := loopArguments(r)
			want, err := runBefore(args)
			if err != nil { // it runs too long
				continue
			}
			if got, err := runAfter(args); err != nil || !slices.Equal(got, want) {
				old, _ := irtext.Print(before)
				optimized, _ := irtext.Print(after)
				t.Fatalf("seed %d on %v: got %x, %v; want %x\n%s\n%s", seed, args, got, err, want, old, optimized)
			}
			finished++
		}
	}
	if finished < 3000 || versioned < 50 {
		t.Errorf("only %d runs finished, and %d programs had a loop versioned", finished, versioned)
	}
}
