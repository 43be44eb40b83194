// Package nvvm describes LLVM's llvm.nvvm intrinsics as pieces of PTX.
//
// A row of the table stands for all the names that its pattern matches. In a pattern, braces hold
// alternatives, and each alternative can have values after equals signs:
//
//	{"mulhi.{i=s32=r,ull=u64=l}", "##1=##1##1", "mul.hi.#1", "sm_50", 0}
//
// In the row's types and text, @1 is the first group as the name spells it, #1 is its first value
// (or, without one, its spelling), ##1 is its second, and so on. A value writes a comma as a semicolon.
//
// The types are the results, an equals sign and the parameters, with a Kind for each. A count
// repeats a letter, and parentheses gather letters, to make one operand of several registers. In the
// text $0 is the first operand, results first. A text that is only an opcode takes the operands in
// their order.
package nvvm

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// An Intrinsic is a row with one choice from each of its groups.
type Intrinsic struct {
	Name            string // without llvm.nvvm, or the type of an overloaded pointer
	Results, Params []Kind
	// Text is written as inline assembly is, with a number for each result and then each parameter.
	// Besides, ${N:space} is the state space of a pointer, and ${N:a|b} chooses by a constant.
	Text    string
	Targets []*isa.Target // the oldest that has it, in each line of targets that does
	PTX     isa.Version   // if a target's first does not serve
}

// Needs names the targets that first had the intrinsic.
func (in *Intrinsic) Needs() string {
	names := make([]string, len(in.Targets))
	for i, target := range in.Targets {
		names[i] = target.Name
	}
	return strings.Join(names, " or ")
}

// IsEmulated reports whether the emulator runs the intrinsic's instruction.
func (in *Intrinsic) IsEmulated() bool {
	refused := [...]string{"wgmma.", "tcgen05.", "q.channel_", "e2m1x", "e2m3x", "e3m2x", "ue8m0x", "cvt.rs"}
	return !slices.ContainsFunc(refused[:], func(part string) bool { return strings.Contains(in.Text, part) })
}

// A Kind is the type of a result or a parameter.
type Kind byte

// The kinds.
const (
	Predicate  Kind = 'b'
	Short      Kind = 'h'
	Word       Kind = 'r'
	Long       Kind = 'l'
	Number     Kind = 'k' // a word, which is written as an immediate if it is constant
	Immediate  Kind = 'i' // an integer of any width, which must be constant
	Half       Kind = 'H'
	BFloat     Kind = 'B'
	Single     Kind = 'f'
	Double     Kind = 'd'
	HalfPair   Kind = 'X'
	BFloatPair Kind = 'Y'
	Generic    Kind = 'p'
	Global     Kind = 'g'
	Shared     Kind = 's'
	Local      Kind = 't'
	Address    Kind = 'a' // generic, global or shared
)

var kinds = [...]struct {
	llvm string
	bits int
}{
	Predicate: {"i1", 1}, Short: {"i16", 16}, Word: {"i32", 32}, Long: {"i64", 64}, Number: {"i32", 32}, Immediate: {"i32", 0},
	Half: {"half", 16}, BFloat: {"bfloat", 16}, Single: {"float", 32}, Double: {"double", 64},
	HalfPair: {"<2 x half>", 32}, BFloatPair: {"<2 x bfloat>", 32},
	Generic: {"ptr", 0}, Address: {"ptr", 0},
	Global: {"ptr addrspace(1)", 0}, Shared: {"ptr addrspace(3)", 0}, Local: {"ptr addrspace(5)", 0},
}

// String returns the type as LLVM writes it.
func (k Kind) String() string { return kinds[k].llvm }

// Bits returns the width of the kind's register, or zero for a pointer or an immediate.
func (k Kind) Bits() int { return kinds[k].bits }

// IsPointer reports whether the kind is an address.
func (k Kind) IsPointer() bool { return k.Bits() == 0 && k != Immediate }

// A Family is the rows on one subject.
type Family struct {
	Title string
	Rows  []Row
}

// A Row describes the intrinsics whose names match a pattern.
type Row struct {
	pattern, types, text string
	targets              string
	ptx                  isa.Version // if the target's first does not serve
}

// Find returns the intrinsic with a name, or nil if there is none.
func Find(name string) *Intrinsic {
	if !strings.HasPrefix(name, "llvm.nvvm.") && !strings.HasPrefix(name, "llvm.tanh.") { // the IR has no opcode for that one
		return nil
	}
	name = withoutPointerType(strings.TrimPrefix(name[len("llvm."):], "nvvm."))
	var choices [mostGroups]string
	for _, family := range Families {
		for i := range family.Rows {
			if row := &family.Rows[i]; match(row.pattern, name, choices[:]) {
				return row.instance(name, choices[:])
			}
		}
	}
	return nil
}

// withoutPointerType drops a suffix such as .p3, or .p0f32 from the time of typed pointers.
func withoutPointerType(name string) string {
	dot := strings.LastIndexByte(name, '.')
	if suffix := name[dot+1:]; dot > 0 && len(suffix) > 1 && suffix[0] == 'p' && isDigit(suffix[1]) {
		return name[:dot]
	}
	return name
}

// Intrinsics lists all that the row stands for.
func (row *Row) Intrinsics() iter.Seq[*Intrinsic] {
	return func(yield func(*Intrinsic) bool) {
		enumerate(row.pattern, "", nil, func(name string, choices []string) bool { return yield(row.instance(name, choices)) })
	}
}

// Names returns the row's pattern without its values, as a shell would expand it.
func (row *Row) Names() string { return spelling(row.pattern) }

func (row *Row) instance(name string, choices []string) *Intrinsic {
	in := &Intrinsic{Name: name}
	for target := range strings.FieldsSeq(row.targets) {
		in.Targets = append(in.Targets, isa.FindTarget(target))
	}
	in.PTX = row.ptx
	results, params, _ := strings.Cut(substitute(row.types, choices), "=")
	var operands []operand
	in.Results, operands = parseOperands(results, 0, operands)
	in.Params, operands = parseOperands(params, len(in.Results), operands)
	text := substitute(row.text, choices)
	if !strings.Contains(text, " ") {
		text += defaultOperands(operands)
	}
	if in.Text = renumber(text, operands); !strings.HasSuffix(text, "; }") {
		in.Text += ";"
	}
	return in
}

// An operand is a run of results or parameters that the text of a row names by one number.
type operand struct {
	first, count      int
	isList, isAddress bool
}

// parseOperands reads one side of a row's types, whose first value has the number first.
func parseOperands(types string, first int, operands []operand) ([]Kind, []operand) {
	var all []Kind
	for types != "" {
		rest := strings.TrimLeft(types, "0123456789")
		letters, after := rest[:1], rest[1:]
		count, err := strconv.Atoi(types[:len(types)-len(rest)])
		isList := err == nil || letters == "("
		if letters == "(" {
			letters, after, _ = strings.Cut(after, ")")
		} else if isList {
			letters = strings.Repeat(letters, count)
		}
		operands = append(operands, operand{first + len(all), len(letters), isList, !isList && Kind(letters[0]).IsPointer()})
		all, types = append(all, []Kind(letters)...), after
	}
	return all, operands
}

func defaultOperands(operands []operand) string {
	texts := make([]string, len(operands))
	for i, o := range operands {
		switch texts[i] = " $" + strconv.Itoa(i); {
		case o.isList:
			texts[i] = " {" + texts[i][1:] + "}"
		case o.isAddress:
			texts[i] = " [" + texts[i][1:] + "]"
		}
	}
	return strings.Join(texts, ",")
}

// renumber replaces the number of each operand by those of its values.
func renumber(text string, operands []operand) string {
	var out []byte
	for i := range len(text) {
		if !isDigit(text[i]) || !strings.HasSuffix(text[:i], "$") && !strings.HasSuffix(text[:i], "${") {
			out = append(out, text[i])
			continue
		}
		o := operands[text[i]-'0']
		out = strconv.AppendInt(out, int64(o.first), 10)
		for n := 1; n < o.count; n++ {
			out = strconv.AppendInt(append(out, ", $"...), int64(o.first+n), 10)
		}
		if o.count == 3 { // PTX has no vectors of three, and ignores a fourth coordinate
			out = strconv.AppendInt(append(out, ", $"...), int64(o.first+o.count-1), 10)
		}
	}
	return string(out)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
