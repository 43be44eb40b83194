package gcn_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/opt"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first random graph")
	graphs    = flag.Uint64("graphs", 210, "how many random graphs to try")
)

const flowThreads = 70 // so that the last wave is partial

// A flow writes a function of random control flow. Its variables are slots, so that promotion gives
// phis just where they are needed, and lets other values leave their loops as they are. Variables with
// an even number are computed only from each other: they diverge if control flow makes them.
type flow struct {
	*rand.Rand
	slots, text  strings.Builder
	names        int
	budget       int
	exits        []string // labels that lie ahead
	passed       []string // labels that lie behind
	callees      []string
	uniformity   int // out of four conditions, how many read no divergent variable
	faults       bool
	exitsThreads bool
	leave        func()
}

const flowVariables = 6

func (f *flow) linef(format string, args ...any) { fmt.Fprintf(&f.text, format+"\n", args...) }

func (f *flow) name(prefix string) string {
	f.names++
	return fmt.Sprint(prefix, f.names)
}

func (f *flow) valuef(format string, args ...any) string {
	name := f.name("%v")
	f.linef("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (f *flow) place(label string) {
	f.linef("jump -> %s\n%[1]s:", label)
}

// variable returns the number of a variable, which is even if it must be.
func (f *flow) variable(isEven bool) int {
	if isEven {
		return f.IntN(flowVariables) &^ 1
	}
	return f.IntN(flowVariables) | 1
}

func (f *flow) read(isEven bool) string { return f.valuef("load i32 $w%d align=4", f.variable(isEven)) }

func (f *flow) flag(i int) string { return f.valuef("trunc i1 %s", f.valuef("load i8 $b%d", i)) }

func (f *flow) setFlag(i int, x string) { f.linef("store $b%d, %s", i, f.valuef("zext i8 %s", x)) }

func (f *flow) bits(isEven bool, mask int) string {
	return f.valuef("and i32 %s, %d", f.valuef("lshr i32 %s, %d", f.read(isEven), f.IntN(24)), mask)
}

func (f *flow) isUniform() bool { return f.IntN(4) < f.uniformity }

func (f *flow) condition(isEven bool) string {
	switch f.IntN(8) {
	case 0, 1:
		return f.flag(f.variable(isEven))
	case 2:
		return f.valuef("%s i1 %s, %s", []string{"and", "or", "xor"}[f.IntN(3)], f.condition(isEven), f.condition(isEven || f.isUniform()))
	case 3:
		if isEven { // uniform wherever it stands
			return f.valuef("icmp lt %s, 0", f.valuef("load i32 @table offset=%d align=4", 4*f.IntN(4)))
		}
	}
	return f.valuef("icmp ult %s, %d", f.bits(isEven, 7), 1+f.IntN(7))
}

func (f *flow) assign() {
	isEven := f.IntN(2) == 0
	switch to := f.variable(isEven); f.IntN(8) {
	case 0, 1:
		f.setFlag(to, f.condition(isEven))
	case 2:
		f.setFlag(to, fmt.Sprint(f.IntN(2) == 0))
	case 3:
		f.linef("store $w%d, %s align=4", to, f.valuef("select i32 %s, %s, %d", f.condition(isEven), f.read(true), f.Int32()))
	case 4:
		f.linef("store $w%d, i32 %d align=4", to, f.Int32())
	default:
		f.mix(to, f.read(isEven || f.IntN(2) == 0))
	}
}

func (f *flow) mix(to int, x string) {
	product := f.valuef("mul i32 %s, %d", f.valuef("load i32 $w%d align=4", to), f.Int32()|1)
	f.linef("store $w%d, %s align=4", to, f.valuef("add i32 %s, %s", product, f.valuef("xor i32 %s, %d", x, f.Int32())))
}

// record makes memory show that a thread came this way.
func (f *flow) record(x string) {
	offset := 4 * f.IntN(ownWords)
	old := f.valuef("mul i32 %s, 31", f.valuef("load i32 %%own offset=%d align=4", offset))
	f.linef("store %%own, %s offset=%d align=4", f.valuef("add i32 %s, %s", old, x), offset)
}

func (f *flow) statements() {
	for n := f.IntN(4); n > 0 && f.budget > 0; n-- {
		f.budget--
		kinds := []func(){
			f.assign, f.assign, f.assign, func() { f.record(f.read(f.IntN(2) == 0)) },
			f.choice, f.choice, f.loop, f.loop, f.multiway, f.skip, f.skip, f.rarity,
		}
		if f.exitsThreads {
			kinds = append(kinds, f.handledCheck, f.handledCheck)
		}
		kinds[f.IntN(len(kinds))]()
	}
}

func (f *flow) rarity() {
	switch kind := f.IntN(5); {
	case kind == 0 && f.exitsThreads && f.IntN(2) == 0:
		f.guarded(f.condition(f.isUniform()), func() { f.linef("exit") })
	case kind == 0 && f.IntN(4) == 0:
		f.guarded(f.valuef("icmp eq %s, 12345", f.read(f.isUniform())), f.deadEnd)
	case kind == 0:
		f.guarded(f.condition(f.isUniform()), f.leave)
	case kind == 1 && len(f.passed) > 0: // this can enter a loop anywhere
		fuel := f.valuef("sub i32 %s, 1", f.valuef("load i32 $fuel align=4"))
		f.linef("store $fuel, %s align=4", fuel)
		f.branchAway(f.valuef("and i1 %s, %s", f.valuef("icmp gt %s, 0", fuel), f.condition(f.isUniform())), f.passed[f.IntN(len(f.passed))])
	case kind == 2:
		holds := f.valuef("icmp ne %s, 12345", f.read(f.isUniform()))
		if f.faults {
			holds = f.valuef("icmp ne %s, 0", f.bits(f.isUniform(), 31))
		}
		if f.IntN(2) == 0 {
			f.linef("check %s", holds)
		} else {
			f.guarded(f.valuef("xor i1 %s, true", holds), func() { f.linef("trap\nunreachable") })
		}
	case len(f.callees) > 0:
		callee := f.callees[0]
		if kind == 3 {
			callee = f.valuef("select generic %s, %s, %s", f.condition(f.isUniform()), callee, f.callees[1])
		}
		const signature = "(global, i32, i32) -> i32"
		f.mix(f.variable(false), f.valuef("call i32 %s(%%own, %s, %s) as %s", callee, f.read(true), f.read(false), signature))
	}
}

// handledCheck writes what the optimizer makes of a check that has a handler.
func (f *flow) handledCheck() {
	holds, passed, failed := f.valuef("icmp ne %s, 0", f.bits(f.isUniform(), 7)), f.name("b"), f.name("b")
	f.linef("branch %s -> %s, %s\n%[3]s:", holds, passed, failed)
	f.linef("store $reason, %s align=4\njump -> handler\n%s:", f.valuef("add i32 %s, 1", f.read(f.isUniform())), passed)
}

// deadEnd writes code that never comes back, for no lane to run.
func (f *flow) deadEnd() {
	exits, passed, top := f.exits, f.passed, f.name("b")
	f.exits, f.passed = nil, nil
	f.place(top)
	f.statements()
	f.record(f.read(false))
	f.linef("%s", [...]string{"jump -> " + top, "trap\nunreachable", "unreachable"}[f.IntN(3)])
	f.exits, f.passed = exits, passed
}

// guarded runs something that ends its block, if a condition holds.
func (f *flow) guarded(condition string, end func()) {
	taken, rest := f.name("b"), f.name("b")
	f.linef("branch %s -> %s, %s\n%[2]s:", condition, taken, rest)
	end()
	f.linef("%s:", rest)
}

func (f *flow) branchAway(condition, label string) {
	if rest := f.name("b"); f.IntN(2) == 0 {
		f.linef("branch %s -> %s, %s\n%[3]s:", condition, label, rest)
	} else {
		f.linef("branch %s -> %s, %s\n%[2]s:", f.valuef("xor i1 %s, true", condition), rest, label)
	}
}

func (f *flow) skip() {
	if len(f.exits) == 0 {
		return
	}
	condition, label := f.condition(f.isUniform()), f.exits[f.IntN(len(f.exits))]
	if f.IntN(2) == 0 {
		f.branchAway(condition, label)
		return
	}
	f.guarded(condition, func() {
		f.statements()
		f.linef("jump -> %s", label)
	})
}

// before writes statements that can skip to a label, and then that label.
func (f *flow) before(label string, write func()) {
	f.exits = append(f.exits, label)
	write()
	f.exits = f.exits[:len(f.exits)-1]
	f.place(label)
	f.passed = append(f.passed, label)
}

func (f *flow) choice() {
	other, end := f.name("b"), f.name("b")
	f.before(end, func() {
		f.before(other, func() {
			f.branchAway(f.condition(f.isUniform()), other)
			f.statements()
			f.linef("jump -> %s\n%s:", end, f.name("b"))
		})
		f.statements()
	})
}

func (f *flow) multiway() {
	end, labels, cases := f.name("b"), make([]string, 2+f.IntN(3)), ""
	for i := range labels {
		labels[i] = f.name("b")
	}
	successors := end
	for _, c := range f.Perm(8)[:1+f.IntN(7)] {
		cases, successors = fmt.Sprint(cases, ", ", c), successors+", "+labels[f.IntN(len(labels))]
	}
	f.before(end, func() {
		f.linef("switch %s%s -> %s\n%s:", f.bits(f.isUniform(), 7), cases, successors, f.name("b"))
		for _, label := range labels {
			f.place(label)
			if f.statements(); f.IntN(3) > 0 {
				f.linef("jump -> %s\n%s:", end, f.name("b"))
			}
		}
	})
}

func (f *flow) loop() {
	counter, header, latch, end := f.name("$n"), f.name("b"), f.name("b"), f.name("b")
	fmt.Fprintf(&f.slots, "%s = slot size=4 align=4\n", counter)
	f.linef("store %s, %s align=4", counter, f.bits(f.isUniform(), 3))
	goesOn := func() string {
		left := f.valuef("load i32 %s align=4", counter)
		f.linef("store %s, %s align=4", counter, f.valuef("sub i32 %s, 1", left))
		return f.valuef("icmp gt %s, 0", left)
	}
	f.before(end, func() {
		f.place(header)
		testsFirst := f.IntN(2) == 0
		if testsFirst {
			f.branchAway(f.valuef("xor i1 %s, true", goesOn()), end)
		}
		f.before(latch, func() {
			f.statements()
			f.assign()
			f.statements()
		})
		if testsFirst {
			f.linef("jump -> %s\n%s:", header, f.name("b"))
		} else {
			f.branchAway(goesOn(), header)
		}
	})
}

// function returns the body of a function that starts from a uniform word and a divergent one.
func (f *flow) function(start, uniform, divergent string, finish func(sum string)) string {
	f.leave = func() {
		sum := "0"
		for i := range flowVariables {
			word := f.valuef("load i32 $w%d align=4", i)
			word = f.valuef("select i32 %s, %s, %s", f.flag(i), word, f.valuef("mul i32 %s, 77", word))
			sum = f.valuef("add i32 %s, %s", word, sum)
		}
		finish(sum)
	}
	for f.budget > 0 {
		f.statements()
	}
	f.leave()
	f.linef("handler:")
	f.record(f.valuef("load i32 $reason align=4"))
	f.linef("exit")
	body := f.text.String()
	f.text.Reset()
	f.linef("$fuel = slot size=4 align=4\n$reason = slot size=4 align=4\nentry:\n%s\nstore $fuel, i32 5 align=4", start)
	for line := range strings.Lines(f.slots.String()) {
		f.linef("store %s, i32 0 align=4", strings.Fields(line)[0])
	}
	for i := range flowVariables {
		fmt.Fprintf(&f.slots, "$w%d = slot size=4 align=4\n$b%[1]d = slot size=1 align=1\n", i)
		word := f.valuef("mul i32 %s, %d", [...]string{uniform, divergent}[i%2], f.Int32()|1)
		f.linef("store $w%d, %s align=4", i, word)
		f.setFlag(i, f.valuef("icmp lt %s, 0", word))
	}
	return f.slots.String() + f.text.String() + body + "}\n"
}

func randomFlow(seed uint64) string {
	r := rand.New(rand.NewPCG(seed, 3))
	text := fmt.Sprintf("var @table constant size=16 align=4 internal readonly data=\"%016x%016x\"\n", r.Uint64(), r.Uint64())
	callees, faults, exits := []string{"@first", "@second"}, r.IntN(8) == 0, r.IntN(4) == 0
	for _, name := range callees {
		f := &flow{Rand: r, budget: r.IntN(6), uniformity: r.IntN(4), faults: faults, exitsThreads: exits}
		text += fmt.Sprintf("func %s(%%own: global, %%u: i32, %%d: i32) -> i32 noinline {\n", name) +
			f.function("", "%u", "%d", func(sum string) { f.linef("return %s", sum) })
	}
	f := &flow{Rand: r, budget: 3 + r.IntN(25), uniformity: r.IntN(5), faults: faults, exitsThreads: exits, callees: callees}
	start := fmt.Sprintf("%%id = special thread.x\n%%own = indexu global %%p, %%id, i32 %d\n"+
		"%%u = load i32 %%p offset=%d align=4\n%%d = load i32 %%own align=4", ownBytes, flowThreads*ownBytes)
	return text + "func @k(%p: global) kernel {\n" + f.function(start, "%u", "%d", func(sum string) {
		f.record(sum)
		f.linef("return")
	})
}

// narrowFlags makes an I1 of each flag, which had to be a byte while it was in memory.
func narrowFlags(f *ir.Func) {
	for v := range f.Insts {
		in := &f.Insts[v]
		switch {
		case in.Op == ir.OpTrunc && in.Type == ir.I1, in.Op == ir.OpZExt && in.Type == ir.I8:
			in.Op, in.Type = ir.OpFreeze, ir.I1
		case in.Type == ir.I8 && !in.Op.Is(ir.Leaf):
			in.Type = ir.I1
		}
	}
	for b := range f.Blocks {
		for _, v := range f.Blocks[b].Insts {
			for i, arg := range f.Args(v) {
				if f.Type(arg) == ir.I8 {
					narrow := f.Bool(f.IsConst(arg, 1))
					f.Args(v)[i] = narrow
				}
			}
		}
	}
	f.Sweep()
}

func TestRandomControlFlow(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed < *firstSeed+*graphs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m, words := parse(t, randomFlow(seed)), randomWords(seed, flowThreads)
			want, fault := interpreted(t, m).run(t, flowThreads, words)
			check(t, opt.Neutral(m))
			m, err := irtest.Transform(m, narrowFlags)
			check(t, err)
			got, err := load(t, m, targets[seed%uint64(len(targets))], seed%2 == 0).run(t, flowThreads, words)
			if fault == nil {
				check(t, err)
				check(t, compareWords(got, want))
			} else if err == nil || !strings.Contains(err.Error(), "trap") {
				t.Fatalf("got %v, but the interpreter says: %v", err, fault)
			}
		})
	}
}

// spin is a loop that each lane leaves after %id turns, by a branch that the test completes.
const spin = "jump -> loop; loop:; %i = phi i32 [entry: 0, on: %next]; %next = add i32 %i, 1; %more = icmp ult %i, %id;"

func TestOddWaysToEnd(t *testing.T) {
	const report = "func @report(%p: global, %x: i32) noinline {;entry:; store %p, %x align=4; exit;}\n"
	for name, test := range map[string]struct {
		text    string
		threads int
	}{
		"no return": {kernel("store %own, %id align=4; exit; never:"), 3},
		"handler": {report + kernel(spin+"%fine = icmp ne %i, 4; check %fine, @report, %own, %next; jump -> on;"+
			"on:; branch %more -> loop, done; done:"), 5},
		"only exit": {report + kernel(spin+"%fine = icmp ne %i, 4; check %fine, @report, %own, %next; jump -> on; on:; jump -> loop; done:"), 5},
		"fault after a loop": {report + kernel(spin+"branch %more -> on, done; on:; jump -> loop; done:;"+
			"%fine = icmp ne %id, 2; check %fine, @report, %own, %next"), 5},
		"latch in an inner loop": {kernel("jump -> outer; outer:; %n = phi i32 [entry: 0, latch: %next]; jump -> inner;" +
			"inner:; %i = phi i32 [outer: %n, latch: %next]; %goes = icmp ult %i, 20; branch %goes -> latch, done;" +
			"latch:; %next = add i32 %i, 1; %mixed = xor i32 %next, %id; %low = and i32 %mixed, 3; %stays = icmp ne %low, 0;" +
			"branch %stays -> inner, outer; done:; store %own, %n align=4"), 9},
	} {
		t.Run(name, func(t *testing.T) {
			onEachTarget(t, func(t *testing.T, target string) { agree(t, target, test.text, test.threads) })
		})
	}
}

func TestKernelsThatCanOnlyTrap(t *testing.T) {
	onEachTarget(t, func(t *testing.T, target string) {
		for _, body := range []string{
			"trap; unreachable; never:",
			"%odd = trunc i1 %id; branch %odd -> a, b; a:; store %own, %id; trap; unreachable; b:; trap; unreachable; never:",
			spin + "check %more; jump -> on; on:; jump -> loop; never:",
			spin + "branch %more -> on, done; on:; jump -> loop; done:; store %own, %next; trap; unreachable; never:",
		} {
			for _, optimizes := range []bool{false, true} {
				_, err := load(t, parse(t, kernel(body)), target, optimizes).run(t, 4, randomWords(0, 4))
				if err == nil || !strings.Contains(err.Error(), "trap") {
					t.Errorf("%s: got %v", body, err)
				}
			}
		}
	})
}
