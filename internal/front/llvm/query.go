package llvm

// The vendors' libraries ask about the target: NVIDIA's by calling __nvvm_reflect, and AMD's by loading
// control constants. The answers are put in before any pass runs, since the branches that they rule
// out hold instructions that the target lacks.

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/opt"
)

// settings holds what the answers depend on, besides the Options.
type settings struct {
	reflected  map[string]int // what the module's flags say
	flushes    bool           // every function of the main input has ir.FlushF32
	hasQueries bool           // some symbol is one
}

const controlPrefix = "__oclc_"

// version numbers a chip as its vendor's libraries do: 900 for sm_90a, and 9010 for gfx90a.
func version(processor string) int {
	if name, ok := strings.CutPrefix(processor, "sm_"); ok {
		number, _ := strconv.Atoi(strings.TrimRight(name, "af"))
		return 10 * number
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(processor, "gfx"), ":")
	digits, _ := strconv.ParseUint(name, 16, 16) // a decimal major number, then a hexadecimal digit each for the other two
	major, minor, stepping := 10*(digits>>12)+digits>>8&0xf, digits>>4&0xf, digits&0xf
	return int(1000*major + 100*minor + stepping)
}

// readFlags reads !llvm.module.flags.
func (l *linker) readFlags(main *source) {
	l.reflected = map[string]int{"__CUDA_PREC_SQRT": 1, "__CUDA_PREC_DIV": 1}
	main.eachNamed("llvm.module.flags", func(flag []unit.Operand, pos ir.Pos) {
		const key, value = 1, 2
		if len(flag) <= value {
			return
		}
		switch flag[key].Text {
		case "amdhsa_code_object_version", "amdgpu_code_object_version":
			l.module.CodeObjectVersion = main.Count(flag[value], pos) / 100
		case "nvvm-reflect-ftz":
			l.reflected["__CUDA_FTZ"] = main.Count(flag[value], pos)
		case "nvvm-reflect-prec-sqrt":
			l.reflected["__CUDA_PREC_SQRT"] = main.Count(flag[value], pos)
		}
	})
}

// control returns the value that one of AMD's control constants has if no input defines it.
func (l *linker) control(name string) (value int, known bool) {
	const usualCodeObject = 5 // later ones have the same implicit arguments
	switch strings.TrimPrefix(name, controlPrefix) {
	case "ISA_version":
		return version(l.Processor), true
	case "ABI_version":
		return 100 * cmp.Or(l.module.CodeObjectVersion, usualCodeObject), true
	case "wavefrontsize64":
		return l.WarpSize / 64, l.WarpSize != 0
	case "wavefrontsize_log2":
		return bits.TrailingZeros(uint(l.WarpSize)), l.WarpSize != 0
	case "correctly_rounded_sqrt32":
		return 1, true
	case "daz_opt", "finite_only_opt", "unsafe_math_opt":
		return 0, true
	}
	return 0, false
}

// noteQuery reports whether a new symbol is a query. It defines a control constant that nothing else does.
func (l *linker) noteQuery(symbol *ir.Symbol) bool {
	switch v := symbol.Var; {
	case v == nil:
		isReflect := symbol.Name == "__nvvm_reflect" || symbol.Name == "__nvvm_reflect_ocl" || symbol.Name == "llvm.nvvm.reflect"
		if !isReflect || symbol.Linkage != ir.Imported || l.module.Arch != "nvptx64" {
			return false
		}
	case !strings.HasPrefix(symbol.Name, controlPrefix) || !v.ReadOnly || l.Processor == "" || l.module.Arch != "amdgcn":
		return false
	case symbol.Linkage == ir.Imported:
		value, known := l.control(symbol.Name)
		if !known || v.Size == 0 || v.Size > ir.I64.Size() {
			return false
		}
		symbol.Linkage, v.Data = ir.Internal, binary.LittleEndian.AppendUint64(nil, uint64(value))[:v.Size]
	case symbol.Linkage == ir.Weak: // each module has its own, so that its code can depend on the value
		symbol.Linkage, symbol.Weakness = ir.Internal, 0
	}
	l.hasQueries = true
	return true
}

func (l *loader) isQuery(in ir.Inst) bool {
	return (in.Op == ir.OpSymbol || in.Op == ir.OpIntrinsic || in.Op == ir.OpIntrinsicEffect) && l.origins[in.Symbol()].isQuery
}

// answerQueries replaces the queries in a new body with their answers, and removes what those rule out.
func (l *loader) answerQueries(f *ir.Func) {
	if !l.hasQueries || !slices.ContainsFunc(f.Insts, l.isQuery) {
		return
	}
	for _, block := range f.Blocks {
		for _, v := range block.Insts {
			in, args := f.Insts[v], f.ResolveArgs(v)
			if in.Op == ir.OpCall {
				in, args = f.Insts[args[0]], args[1:]
			}
			if l.isQuery(in) && l.module.Symbols[in.Symbol()].Func != nil {
				f.Replace(v, l.reflect(f, v, args))
			}
		}
	}
	if l.optimizer == nil {
		l.optimizer = new(opt.Optimizer)
	}
	l.optimizer.Settle(f)
}

// answer returns what __nvvm_reflect gives for a name. As in LLVM, that is 0 for an unknown one.
func (l *linker) answer(name string) int {
	if name == "__CUDA_ARCH" {
		return version(l.module.Processor)
	}
	return l.reflected[name]
}

// reflect returns the answer to a call of __nvvm_reflect.
func (l *loader) reflect(f *ir.Func, call ir.Value, args []ir.Value) ir.Value {
	if len(args) == 1 && f.Type(call).IsInt() {
		in := &f.Insts[args[0]]
		for range lower.MaxNesting {
			if in.Op == ir.OpSpaceCast {
				in = &f.Insts[f.Resolve(in.Args[0])]
			}
		}
		if in.Op == ir.OpSymbol && l.module.Symbols[in.Symbol()].Var != nil {
			name, _, _ := bytes.Cut(l.module.Symbols[in.Symbol()].Var.Data, []byte{0})
			return f.Int(f.Type(call), int64(l.answer(string(name))))
		}
	}
	f.Failf(f.Insts[call].Pos, "__nvvm_reflect must take a constant string and give an integer")
	return ir.NoValue
}
