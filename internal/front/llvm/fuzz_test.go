package llvm_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

// checkOutcome requires of any input that it compiles, or gets a diagnostic that blames a place in it.
func checkOutcome(t *testing.T, source string) {
	t.Helper()
	_, err := compile(t, source, optionsFor(t, "sm_90"))
	if err == nil {
		return
	}
	d, ok := errors.AsType[*heddle.Diagnostic](err)
	if !ok || d.Line < 1 || d.Line > 1+strings.Count(source, "\n") || d.Col < 1 || strings.HasPrefix(d.Message, "internal error") {
		t.Fatalf("%v\n%s", err, source)
	}
}

func FuzzCompile(f *testing.F) {
	for _, source := range samples(f) {
		f.Add(source)
	}
	f.Add(readFile(f, "testdata/bitcode/old.ll"))
	f.Add(readFile(f, "testdata/bitcode/current.ll"))
	f.Fuzz(func(t *testing.T, source string) {
		testenv.LimitAllocation(t, len(source))
		checkOutcome(t, source)
	})
}

func TestTruncatedModules(t *testing.T) {
	for _, source := range samples(t) {
		for end := range len(source) {
			checkOutcome(t, source[:end])
		}
	}
}

// mutated deletes, repeats or replaces a token. Most replacements begin like the original, so that
// the result gets past the syntax.
func mutated(random *rand.Rand, tokens, donors []string) string {
	tokens, at := slices.Clone(tokens), random.IntN(len(tokens))
	donor := donors[random.IntN(len(donors))]
	switch random.IntN(8) {
	case 0:
		donor = ""
	case 1:
		donor += tokens[at]
	case 2:
	default:
		for donor[0] != tokens[at][0] {
			donor = donors[random.IntN(len(donors))]
		}
	}
	tokens[at] = donor
	return strings.Join(tokens, "")
}

func TestMutatedModules(t *testing.T) {
	token := regexp.MustCompile(`(;.*|<\d+ x \w+>|[%@!]?[-\w.]+|\S)\s*`)
	sources := slices.Sorted(maps.Values(samples(t)))
	donors := token.FindAllString(strings.Join(sources, ""), -1)
	random := rand.New(rand.NewPCG(*firstSeed, 0))
	for _, source := range sources {
		tokens := token.FindAllString(source, -1)
		for range *programs {
			checkOutcome(t, mutated(random, tokens, donors))
		}
	}
}

// In these operations T and U each stand for one type, and $ for a value of the type before it.
const operations = `udiv T $, $;frem T $, $;icmp slt T $, $;fcmp ult T $, $;select U $, T $, T $;freeze T $
bitcast U $ to T;sext U $ to T;fptrunc U $ to T;fptoui U $ to T;sitofp U $ to T;inttoptr U $ to T;ptrtoint U $ to T
addrspacecast U $ to T;extractelement T $, U $;insertelement T $, U $, i1 $;shufflevector T $, T $, U $;extractvalue T $, 0
getelementptr T, ptr $, U $, U $;getelementptr i8, T $, U $;alloca T, U $;load T, U $;load atomic T, ptr $ acquire, align 8
atomicrmw xchg U $, T $ monotonic;atomicrmw fmin U $, T $ seq_cst;cmpxchg U $, T $, T $ acquire acquire;va_arg U $, T
call T $(U $);call T (...) $(U $, ptr byval(T) $);call T @llvm.stacksave();call void @llvm.stackrestore(T $)
call void @llvm.memcpy(T $, ptr $, U $, i1 0);call void @llvm.memset(T $, i8 $, U $, i1 1);call void @llvm.va_copy(T $, U $)
call T @llvm.ldexp(T $, U $);call T @llvm.powi(T $, U $);call {T, U} @llvm.frexp(T $);call T @llvm.lround(U $)
call T @llvm.fptosi.sat(U $);call T @llvm.is.fpclass(U $, i32 3);call T @llvm.scmp(U $, U $);call T @llvm.ptrmask(T $, U $)
call T @llvm.objectsize(U $, i1 1, i1 1, i1 1);call T @llvm.vector.extract(U $, i64 0);call T @llvm.vector.insert(T $, U $, i64 1)
call T @llvm.vector.reduce.fadd(T $, U $);call T @llvm.exp(T $);call T @llvm.convert.from.fp16(U $);call T @llvm.invariant.start(U $)
call T @llvm.masked.load(U $, <2 x i1> $, T $);call void @llvm.masked.store(T $, U $, i32 3, <2 x i1> $)
call T @llvm.nvvm.ldg.global.i(U $, i32 3);call T @llvm.nvvm.atomic.add.gen.f.cta(U $, T $);call T @llvm.nvvm.d2i.hi(U $)`

func TestOperationsOnAnyTypes(t *testing.T) {
	types := strings.Split("i1;i7;i16;i32;i64;i130;half;bfloat;double;ptr;ptr addrspace(3);ptr addrspace(4);<1 x ptr>;<2 x ptr>;"+
		"<2 x i1>;<2 x i32>;<2 x i65>;<2 x half>;{};[2 x i7];void;fp128", ";")
	p := newProgram(*firstSeed)
	for _, operation := range strings.FieldsFunc(operations, func(c rune) bool { return c == ';' || c == '\n' }) {
		for range *programs / 4 {
			typed := strings.NewReplacer("T", pick(p, types...), "U", pick(p, types...), "$", pick(p, "undef", "zeroinitializer"))
			body := typed.Replace(operation)
			if !strings.HasPrefix(body, "call void") {
				body = typed.Replace(fmt.Sprintf("%%x = %s\n%s", body, pick(p, "", "store T %x, ptr %out")))
			}
			checkOutcome(t, kernel(body))
		}
	}
}
