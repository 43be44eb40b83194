package irtest

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// An Operation is one instruction that computes a value from operands of one type.
type Operation struct {
	ir.Inst
	Operand ir.Type
	// If any of Sources is set, all threads compute every row together, so they must run in lockstep.
	Sources [3]Source
}

// A Source says how an operand reaches its operation. With the zero value, each thread loads its own.
type Source struct {
	IsInvariant bool // it is loaded from memory that is said not to change
	IsConstant  bool
	Bits        uint64 // of a constant
}

func (o Operation) isUniform() bool { return o.Sources != [3]Source{} }

// Name returns a name for the operation that can serve as a kernel's.
func (o Operation) Name() string {
	name := fmt.Sprintf("%s_%s_%s_%d_%d", o.Op, o.Operand, o.Type, o.Imm, o.Flags)
	for i, source := range o.Sources {
		if source.IsConstant {
			name += fmt.Sprintf("_%dis%x", i, source.Bits)
		} else if source.IsInvariant {
			name += fmt.Sprintf("_%dinvariant", i)
		}
	}
	return name
}

// Operations lists the arithmetic, tests and conversions that ir.Eval defines exactly, on every type
// but pointers, and with every condition.
func Operations() (all []Operation) {
	types := ir.Types()[ir.I1:ir.Tuple]
	for op := range ir.Op(ir.NumOps) {
		for _, from := range types {
			for _, to := range types {
				for _, imm := range immediates(op, from, to) {
					all = append(all, Operation{Inst: ir.Inst{Op: op, Type: to, Imm: imm}, Operand: from})
				}
			}
		}
	}
	return all
}

// immediates returns an Imm for each instruction to be tried with these types.
func immediates(op ir.Op, from, to ir.Type) (all []uint64) {
	const classStep = 73 // gives a mixture of sets, symmetric and not
	isScalarFloat, count := from.IsFloat() && from != ir.F16x2, uint64(1)
	var fits bool
	switch shape := op.Info().Shape; {
	case !op.Is(ir.Foldable):
	case shape == ir.ShapeInt:
		fits = from == to && to.IsInt()
	case shape == ir.ShapeFloat:
		fits = from == to && to.IsFloat()
	case op == ir.OpLane:
		fits, count = op.Converts(from, to), 2
	case shape == ir.ShapeConvert:
		fits = op.Converts(from, to) && (op != ir.OpBitcast || from != to)
	case op == ir.OpICmp:
		fits, count = from.IsInt() && to == ir.I1, ir.NumConds
	case op == ir.OpFCmp:
		fits, count = isScalarFloat && to == ir.I1, ir.NumConds
	case op == ir.OpFClass && isScalarFloat && to == ir.I1:
		for classes := uint64(0); classes <= uint64(ir.AnyClass); classes += classStep {
			all = append(all, classes)
		}
		return append(all, uint64(ir.PositiveInf|ir.NegativeInf), uint64(ir.QuietNaN|ir.SignalingNaN), uint64(ir.AnyClass))
	}
	for imm := uint64(0); fits && imm < count; imm++ {
		all = append(all, imm)
	}
	return all
}

const operationThreads = 32

// operationKernel replaces the first word of each row of three with the result for that row.
const operationKernel = `
func @NAME(%rows: global, %count: i32) kernel {
entry:
	%first = special thread.x
	jump -> loop
loop:
	%i = phi i32 [entry: FIRST, join: %next]
	%row = indexu global %rows, %i, i32 24
	OPERANDS
	%r = OPERATION
	RESULT
	%next = add i32 %i, STEP
	%more = icmp lt %next, %count
	branch %more -> loop, done
done:
	return
}
`

const storeResult = `jump -> join
join:
	store %row, %r align=8`

// storeCondition uses the result in a branch and in selects, and stores 2 if they disagree.
const storeCondition = `branch %r -> yes, no
yes:
	%one = select i8 %r, 1, 2
	jump -> join
no:
	%zero = select i8 %r, 2, 0
	jump -> join
join:
	%byte = phi i8 [yes: %one, no: %zero]
	store %row, %byte`

// operand returns the lines that fetch an operand, and its name.
func (o Operation) operand(i int) (load, name string) {
	source, details := o.Sources[i], fmt.Sprintf("%%row offset=%d align=8", i*wordSize)
	switch {
	case source.IsConstant && o.Operand == ir.I1:
		return "", fmt.Sprint(source.Bits != 0)
	case source.IsConstant:
		return "", fmt.Sprintf("%s %#x", o.Operand, source.Bits)
	case source.IsInvariant:
		details += " invariant"
	case o.isUniform():
		details += " volatile"
	}
	if name = fmt.Sprintf("%%x%d", i); o.Operand == ir.I1 {
		return fmt.Sprintf("%%b%d = load i8 %s\n%s = trunc i1 %%b%[1]d", i, details, name), name
	}
	return fmt.Sprintf("%s = load %s %s", name, o.Operand, details), name
}

func (o Operation) kernel() string {
	info := o.Op.Info()
	var loads, operands []string
	for i := range int(info.Arity) {
		load, operand := o.operand(i)
		loads, operands = append(loads, load), append(operands, operand)
	}
	words := []string{info.Name, o.Type.String(), strings.Join(operands, ", ")}
	switch info.Imm {
	case ir.ImmCond:
		words[1] = o.Cond().String()
	case ir.ImmClass:
		words[1] = ""
		fallthrough
	case ir.ImmNumber:
		words = append(words, fmt.Sprint("#", o.Imm))
	}
	for bit, name := range ir.FlagNames {
		if o.Flags>>bit&1 != 0 {
			words = append(words, name)
		}
	}
	result := storeResult
	if o.Type == ir.I1 {
		result = storeCondition
	}
	first, step := "%first", operationThreads
	if o.isUniform() {
		first, step = "0", 1
	}
	return strings.NewReplacer(
		"FIRST", first, "STEP", fmt.Sprint(step),
		"NAME", o.Name(), "OPERANDS", strings.Join(loads, "\n"), "OPERATION", strings.Join(words, " "), "RESULT", result,
	).Replace(operationKernel)
}

// OperationModule returns a module with a kernel for each operation, for Operation.Check to launch.
func OperationModule(t *testing.T, operations ...Operation) *ir.Module {
	t.Helper()
	var text []byte
	for _, o := range operations {
		text = append(text, o.kernel()...)
	}
	m, err := irtext.Parse("operations", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Inputs returns rows of operands: all there are if they take at most exhaustive bits between them,
// and otherwise samples that favour the edges. Their number is a multiple of 32.
func (o Operation) Inputs(exhaustive, samples int) (rows [][3]uint64) {
	arity, width := int(o.Op.Info().Arity), o.Operand.Bits()
	isExhaustive, r := arity*width <= exhaustive, rand.New(rand.NewPCG(uint64(o.Op), o.Imm))
	if isExhaustive {
		samples = 1 << (arity * width)
	}
	for n := 0; n < samples || n%operationThreads != 0; n++ {
		var row [3]uint64
		for i := range arity {
			switch {
			case o.Sources[i].IsConstant:
				row[i] = o.Sources[i].Bits
			case isExhaustive:
				row[i] = uint64(n) >> (i * width) & o.Operand.Mask()
			case i > 0 && r.IntN(8) == 0:
				row[i] = row[0]
			default:
				row[i] = EdgeBits(r, o.Operand)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// Run launches the operation's kernel, and returns the result for each row.
func (o Operation) Run(ctx context.Context, device driver.Device, module driver.Module, rows [][3]uint64) ([]uint64, error) {
	kernel, err := launch.Find(module, o.Name())
	if err != nil {
		return nil, err
	}
	data := make([]byte, 0, len(rows)*len(rows[0])*wordSize)
	for _, row := range rows {
		for _, x := range row {
			data = binary.LittleEndian.AppendUint64(data, x)
		}
	}
	count := binary.LittleEndian.AppendUint32(nil, uint32(len(rows)))
	result, err := launch.Run(ctx, device, kernel, launch.Request{
		Grid:  driver.Dim{1, 1, 1},
		Block: driver.Dim{operationThreads, 1, 1},
		Args: []launch.Arg{
			{Kind: launch.Buffer, Size: len(data), Data: data, Output: true},
			{Kind: launch.Scalar, Size: len(count), Data: count},
		},
	})
	if err != nil {
		return nil, err
	}
	results := make([]uint64, len(rows))
	for i := range results {
		results[i] = binary.LittleEndian.Uint64(result.Outputs[0][i*len(rows[0])*wordSize:]) & max(o.Type, ir.I8).Mask()
	}
	return results, nil
}

// Check tests that the operation's kernel agrees with ir.Eval wherever the result is specified.
func (o Operation) Check(t *testing.T, device driver.Device, module driver.Module, rows [][3]uint64) {
	t.Helper()
	results, err := o.Run(t.Context(), device, module, rows)
	if err != nil {
		t.Errorf("%s: %v", o.Name(), err)
	}
	var interpreted []uint64 // these disagree with ir.Eval just where the result is unspecified
	for i, got := range results {
		row := rows[i]
		want := ir.Eval(&o.Inst, o.Operand, row[0], row[1], row[2])
		if o.allows(got, row) {
			continue
		}
		if interpreted == nil {
			interpreted = o.interpret(t, rows)
		}
		if interpreted[i] == want || o.Type.IsFloat() {
			t.Errorf("%s of %#x is %#x, not %#x", o.Name(), row[:o.Op.Info().Arity], got, want)
			return
		}
	}
}

func (o Operation) interpret(t *testing.T, rows [][3]uint64) []uint64 {
	t.Helper()
	o.Sources = [3]Source{}
	device := new(interp.Device)
	module, err := device.LoadModule(OperationModule(t, o))
	if err != nil {
		t.Fatal(err)
	}
	results, err := o.Run(t.Context(), device, module, rows)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

// allows takes any NaN for another, and lets OpFMulAdd round once or twice.
func (o Operation) allows(got uint64, row [3]uint64) bool {
	t := o.Type
	if t == ir.F16x2 && o.Operand == t {
		half := Operation{Inst: ir.Inst{Op: o.Op, Type: ir.F16}, Operand: ir.F16}
		bits, mask := ir.F16.Bits(), ir.F16.Mask()
		return half.allows(got&mask, [3]uint64{row[0] & mask, row[1] & mask, row[2] & mask}) &&
			half.allows(got>>bits, [3]uint64{row[0] >> bits, row[1] >> bits, row[2] >> bits})
	}
	matches := func(op ir.Op, x, y, z uint64) bool {
		want := ir.Eval(&ir.Inst{Op: op, Type: t, Imm: o.Imm}, o.Operand, x, y, z)
		return got == want || t.IsFloat() && t != ir.F16x2 && math.IsNaN(t.FloatValue(got)) && math.IsNaN(t.FloatValue(want))
	}
	if o.Op != ir.OpFMulAdd {
		return matches(o.Op, row[0], row[1], row[2])
	}
	product := ir.Eval(&ir.Inst{Op: ir.OpFMul, Type: t}, t, row[0], row[1], 0)
	return matches(ir.OpFMA, row[0], row[1], row[2]) || matches(ir.OpFAdd, product, row[2], 0)
}
