package llvm

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A function is one whose attributes and annotations are being applied.
type function struct {
	*unit.Unit
	name   string
	global *unit.Global
	info   *ir.Function
}

// applyAttributes records what they say, and reports whether a call is as pure as arithmetic.
func (f *function) applyAttributes() (isPure bool) {
	var noMemory, speculatable, convergent, unoptimized bool
	var denormals, denormalsF32 string
	info := f.info
	for _, attr := range f.global.Attributes {
		switch info.Attrs |= unit.Inlining(attr.Key); attr.Key {
		case "optnone":
			unoptimized = true
		case "target-cpu":
			info.CPU = attr.Value
		case "target-features":
			info.Features = attr.Value
		case "readnone":
			noMemory = true
		case "memory":
			noMemory = attr.Value == "none"
		case "speculatable":
			speculatable = true
		case "convergent":
			convergent = true
		case "amdgpu-flat-work-group-size": // the least and the most
			info.MaxThreads = f.dimensions(attr)[1]
		case "amdgpu-waves-per-eu": // likewise
			info.MinWaves = f.dimensions(attr)[0]
		case "denormal-fp-math":
			denormals = attr.Value
		case "denormal-fp-math-f32":
			denormalsF32 = attr.Value
		case "nvptx-f32ftz": // as LLVM 10 wrote it
			if attr.Value == "true" {
				denormalsF32 = "preserve-sign"
			}
		default:
			if bound, ok := strings.CutPrefix(attr.Key, "nvvm."); ok {
				f.applyLaunchBound(bound, attr)
			}
		}
	}
	info.Attrs |= f.global.Entry
	if unoptimized { // LLVM demands noinline with it, so that says nothing of the source
		info.Attrs &^= ir.NoInline
	}
	if denormalsF32 != "" {
		denormals = denormalsF32
	}
	info.HasDenormalMode = denormals != "" && !strings.HasPrefix(denormals, "dynamic")
	// Targets flush operands and results together, so both must be allowed.
	if denormals == "preserve-sign" || denormals == "preserve-sign,preserve-sign" {
		info.Attrs |= ir.FlushF32
	}
	isApproximation := strings.Contains(f.name, ".approx") // NVIDIA's cannot fault, though they do not say so
	return noMemory && (speculatable || isApproximation) && !convergent
}

func (f *function) applyLaunchBound(bound string, attr unit.Attribute) {
	switch bound {
	case "maxntid":
		f.info.MaxBlock = f.dimensions(attr)
	case "reqntid":
		f.info.RequiredBlock = f.dimensions(attr)
	case "minctasm":
		f.info.MinBlocks = f.dimensions(attr)[0]
	case "maxnreg":
		f.info.MaxRegisters = f.dimensions(attr)[0]
	case "kernel":
		f.info.Attrs |= ir.Kernel
	case "cluster_dim":
		f.info.Cluster = f.dimensions(attr)
	case "maxclusterrank":
		f.info.MaxClusterBlocks = f.dimensions(attr)[0]
	case "blocksareclusters":
		f.Failf(attr.Pos, "the attribute %q is not supported", attr.Key)
	}
}

// dimensions reads up to three numbers from an attribute's value. Those left out are 1.
func (f *function) dimensions(attr unit.Attribute) [3]int {
	sizes := [3]int{1, 1, 1}
	for i, text := range strings.SplitN(attr.Value, ",", len(sizes)) {
		size, err := strconv.ParseUint(strings.TrimSpace(text), 10, 31)
		if err != nil {
			f.Failf(attr.Pos, "the attribute %q needs up to three numbers, not %q", attr.Key, attr.Value)
		}
		sizes[i] = int(size)
	}
	return sizes
}

// An annotation is an entry of !nvvm.annotations, where older IR marks kernels and their launch bounds.
type annotation struct {
	key   string
	value unit.Operand
	pos   ir.Pos
}

// eachNamed calls visit once with the operands of each node that some named metadata lists.
func (s *source) eachNamed(name string, visit func(operands []unit.Operand, pos ir.Pos)) {
	for _, node := range slices.Compact(slices.Sorted(slices.Values(s.Named[name]))) {
		pos := s.describer.NodePos(node)
		visit(slices.Collect(s.describer.Operands(node, pos)), pos)
	}
}

func (s *source) readAnnotations() {
	s.eachNamed("nvvm.annotations", func(operands []unit.Operand, pos ir.Pos) {
		if len(operands) == 0 || operands[0].Kind != unit.GlobalOperand {
			return
		}
		if s.annotations == nil {
			s.annotations = map[int][]annotation{}
		}
		for i, global := 1, operands[0].Index; i+1 < len(operands); i += 2 {
			values := operands[i+1 : i+2]
			if operands[i].Text == "grid_constant" && values[0].Kind == unit.NodeOperand { // which lists parameters
				values = slices.Collect(s.describer.Operands(values[0].Index, pos))
			}
			for _, value := range values {
				s.annotations[global] = append(s.annotations[global], annotation{operands[i].Text, value, pos})
			}
		}
	})
}

func (f *function) applyAnnotation(a annotation) {
	setAxis := func(size *[3]int) {
		*size = [3]int{max(size[0], 1), max(size[1], 1), max(size[2], 1)}
		size[a.key[len(a.key)-1]-'x'] = f.Count(a.value, a.pos)
	}
	switch a.key {
	case "kernel":
		if f.Count(a.value, a.pos) != 0 {
			f.info.Attrs |= ir.Kernel
		}
	case "maxntidx", "maxntidy", "maxntidz":
		setAxis(&f.info.MaxBlock)
	case "reqntidx", "reqntidy", "reqntidz":
		setAxis(&f.info.RequiredBlock)
	case "cluster_dim_x", "cluster_dim_y", "cluster_dim_z":
		setAxis(&f.info.Cluster)
	case "minctasm", "maxnreg", "maxclusterrank":
		f.applyLaunchBound(a.key, unit.Attribute{Key: a.key, Value: strconv.Itoa(f.Count(a.value, a.pos)), Pos: a.pos})
	case "align":
		f.alignParameter(f.Count(a.value, a.pos), a.pos)
	case "grid_constant":
		if number := f.Count(a.value, a.pos); 1 <= number && number <= len(f.global.Params) {
			f.global.Params[number-1].Flags |= ir.ReadOnly
		}
	default:
		f.Failf(a.pos, "the annotation %q is not supported", a.key)
	}
}

// alignParameter applies a number whose high half counts the parameters from 1, after the result.
func (f *function) alignParameter(value int, pos ir.Pos) {
	const halfBits = 16
	switch index, align := value>>halfBits, value%(1<<halfBits); {
	case index > len(f.global.Params) || bits.OnesCount(uint(align)) != 1:
		f.Failf(pos, `the annotation "align" needs a parameter and a power of two`)
	case index == 0:
		f.global.Result.StackAlign = align
	default:
		f.global.Params[index-1].StackAlign = align
	}
}
