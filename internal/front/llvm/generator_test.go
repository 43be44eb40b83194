package llvm_test

// A generator of random programs. It works out each value with math/big as it writes the
// instruction, and so can keep clear of undefined behaviour.

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
)

// A shape is an integer type, or a vector of them.
type shape struct {
	bits  int
	lanes int // zero for a scalar
}

func (s shape) count() int { return max(1, s.lanes) }

func (s shape) withBits(bits int) shape { return shape{bits, s.lanes} }

// like returns the type of another element in this shape.
func (s shape) like(element string) string {
	if s.lanes == 0 {
		return element
	}
	return fmt.Sprintf("<%d x %s>", s.lanes, element)
}

func (s shape) String() string { return s.like(fmt.Sprint("i", s.bits)) }

// A value is an operand, with what each of its lanes holds as an unsigned number.
type value struct {
	shape
	text  string
	holds []*big.Int
}

func (v value) String() string { return v.shape.String() + " " + v.text }

func (v value) signed(lane int) *big.Int { return signed(v.holds[lane], v.bits) }

// joined returns all the lanes as one number, lowest first.
func (v value) joined() *big.Int {
	all := new(big.Int)
	for _, x := range slices.Backward(v.holds) {
		all.Or(all.Lsh(all, uint(v.bits)), x)
	}
	return all
}

func number(n int) *big.Int { return big.NewInt(int64(n)) }

func power(n int) *big.Int { return new(big.Int).Lsh(number(1), uint(n)) }

func truth(x bool) *big.Int {
	if x {
		return number(1)
	}
	return number(0)
}

func wrapped(x *big.Int, bits int) *big.Int { return new(big.Int).Mod(x, power(bits)) }

func signed(x *big.Int, bits int) *big.Int {
	if x.Bit(bits-1) == 0 {
		return x
	}
	return new(big.Int).Sub(x, power(bits))
}

// A program is a kernel that is being written, with its input and the output that it must give.
type program struct {
	*rand.Rand
	body, functions strings.Builder
	declared        map[string]bool
	names           int
	values          []value

	forFolder bool // use only constants
	input     []byte
	want      []uint64
	sources   []string // the instruction behind each word of want
}

func newProgram(seed uint64) *program {
	return &program{Rand: rand.New(rand.NewPCG(seed, 0)), declared: map[string]bool{}, input: make([]byte, 8)}
}

func (p *program) String() string { return kernel(p.body.String()) + p.functions.String() }

func pick[T any](p *program, options ...T) T { return options[p.IntN(len(options))] }

func (p *program) shape() shape {
	bits := pick(p, 1, 8, 16, 32, 64, 128, 256, 1+p.IntN(8), 1+p.IntN(64), 60+p.IntN(10), 1+p.IntN(300))
	lanes := pick(p, 0, 0, 0, 1, 2, 3, 4, 1+p.IntN(9))
	if bits <= 8 && p.IntN(8) == 0 {
		lanes = 1 + p.IntN(70)
	}
	return shape{bits, lanes}
}

// bits returns a random number, and often one that is at some boundary.
func (p *program) bits(n int) *big.Int {
	x := new(big.Int)
	for range n/64 + 1 {
		x.Or(x.Lsh(x, 64), new(big.Int).SetUint64(pick(p, p.Uint64(), p.Uint64(), p.Uint64(), 0, 1<<64-1)))
	}
	switch p.IntN(8) {
	case 0:
		x = number(p.IntN(5) - 2)
	case 1:
		x.Add(power(pick(p, n-1, p.IntN(n))), number(p.IntN(3)-1))
	case 2:
		x.Rsh(wrapped(x, n), uint(p.IntN(n)))
	}
	return wrapped(x, n)
}

func (p *program) name() string {
	p.names++
	return fmt.Sprint("v", p.names)
}

func (p *program) emit(format string, args ...any) { fmt.Fprintf(&p.body, format+"\n", args...) }

// let writes an instruction, and returns the name of its result.
func (p *program) let(format string, args ...any) string {
	name := "%" + p.name()
	p.emit("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

// intrinsic declares an intrinsic, and returns a call of it. Each argument is a type and a value.
func (p *program) intrinsic(result, stem string, overloads []string, args ...string) string {
	name := "@llvm." + stem
	mangler := strings.NewReplacer("<", "v", " x ", "", ">", "", "half", "f16", "bfloat", "bf16", "float", "f32", "double", "f64")
	for _, t := range overloads {
		name += "." + mangler.Replace(t)
	}
	if !p.declared[name] {
		types := make([]string, len(args))
		for i, arg := range args {
			types[i] = typeOf(arg)
		}
		fmt.Fprintf(&p.functions, "declare %s %s(%s)\n", result, name, strings.Join(types, ", "))
		p.declared[name] = true
	}
	return fmt.Sprintf("call %s %s(%s)", result, name, strings.Join(args, ", "))
}

func typeOf(operand string) string {
	if operand[0] == '<' {
		return operand[:strings.IndexByte(operand, '>')+1]
	}
	return strings.Fields(operand)[0]
}

func newValue(s shape, lane func(i int) *big.Int) value {
	v := value{shape: s}
	for i := range s.count() {
		v.holds = append(v.holds, wrapped(lane(i), s.bits))
	}
	return v
}

// given returns a value with the given lanes: a constant, or else something loaded from the input.
func (p *program) given(s shape, lane func(i int) *big.Int) value {
	v := newValue(s, lane)
	if p.forFolder || p.IntN(4) == 0 {
		v.text = p.literal(v)
		return v
	}
	align := pick(p, 1, 2, 8, 16)
	p.input = append(p.input, make([]byte, -len(p.input)&(align-1))...)
	address := p.let("getelementptr i8, ptr %%in, i64 %d", len(p.input))
	image := v.joined().FillBytes(make([]byte, (s.bits*s.count()+7)/8))
	slices.Reverse(image)
	p.input = append(p.input, image...)
	v.text = p.let("load %v, ptr %s, align %d", s, address, align)
	return v
}

func (p *program) literal(v value) string {
	lanes := make([]string, len(v.holds))
	for i, x := range v.holds {
		lanes[i] = pick(p, x.String(), v.signed(i).String(), "u0x"+x.Text(16))
	}
	if v.lanes == 0 {
		return lanes[0]
	}
	element := fmt.Sprintf("i%d ", v.bits)
	return "<" + element + strings.Join(lanes, ", "+element) + ">"
}

// operand returns an earlier result of the shape, or a new value.
func (p *program) operand(s shape) value {
	for _, v := range slices.Backward(p.values) {
		if v.shape == s && p.IntN(2) == 0 {
			return v
		}
	}
	return p.given(s, func(int) *big.Int { return p.bits(s.bits) })
}

// result writes an instruction whose lanes must hold what lane gives, and stores them in the output.
func (p *program) result(s shape, instruction string, lane func(i int) *big.Int) value {
	v := newValue(s, lane)
	v.text = p.let("%s", instruction)
	p.values = append(p.values, v)
	words := (s.bits + 63) / 64
	for i, x := range v.holds {
		scalar := v.text
		if s.lanes > 0 {
			scalar = p.let("extractelement %v, i32 %d", v, i)
		}
		if s.bits != 64*words {
			scalar = p.let("zext i%d %s to i%d", s.bits, scalar, 64*words)
		}
		p.emit("store i%d %s, ptr %s, align 8", 64*words, scalar, p.let("getelementptr i64, ptr %%out, i32 %d", len(p.want)))
		for j := range words {
			p.want = append(p.want, wrapped(new(big.Int).Rsh(x, uint(64*j)), 64).Uint64())
			p.sources = append(p.sources, fmt.Sprintf("lane %d of %s = %s", i, v.text, instruction))
		}
	}
	return v
}

// same is result for an instruction that must give x again.
func (p *program) same(x value, format string, args ...any) {
	p.result(x.shape, fmt.Sprintf(format, args...), func(i int) *big.Int { return x.holds[i] })
}

// recut is result for an instruction that must give the bits of x in another shape.
func (p *program) recut(x value, to shape, format string, args ...any) {
	p.result(to, fmt.Sprintf(format, args...), func(i int) *big.Int {
		return new(big.Int).Rsh(x.joined(), uint(i*to.bits))
	})
}
