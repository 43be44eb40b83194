package ptx

// C's formats, which differ from Go's in many corners.

import (
	"math"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// A formatter prints for one lane. Each argument lies at the next multiple of its size.
type formatter struct {
	w         *warp
	lane      int
	arguments uint64 // the address of the rest
	taken     uint64
	format    string // what is left of it
}

// A conversion is what follows a percent sign.
type conversion struct {
	flags            string
	width, precision int // the precision is negative if there is none
	length           string
	verb             byte
}

func (c *conversion) has(flag byte) bool { return strings.IndexByte(c.flags, flag) >= 0 }

// vprintf returns, as CUDA's does, how many arguments it took.
func (w *warp) vprintf(lane int, args []uint64) uint64 {
	if args[0] == 0 {
		return math.MaxUint64
	}
	f := formatter{w: w, lane: lane, arguments: args[1], format: w.stringAt(lane, args[0], mostOutput)}
	var out []byte
	for f.format != "" && len(out) <= mostOutput {
		literal, rest, found := strings.Cut(f.format, "%")
		if out, f.format = append(out, literal...), rest; found {
			out = append(out, f.convert()...)
		}
	}
	w.print(lane, out)
	return f.taken
}

func (f *formatter) argument(size uint64) uint64 {
	address := arith.RoundUp(f.arguments, size)
	f.arguments, f.taken = address+size, f.taken+1
	return littleEndian(f.w.bytesAt(syntax.Generic, reading, f.lane, address, size, size))
}

func (f *formatter) span(of string) string {
	rest := strings.TrimLeft(f.format, of)
	taken := f.format[:len(f.format)-len(rest)]
	f.format = rest
	return taken
}

func (f *formatter) number() int {
	const largest = 1 << 16
	var n int
	if rest, ok := strings.CutPrefix(f.format, "*"); ok {
		f.format, n = rest, int(int32(f.argument(4)))
	} else {
		n, _ = strconv.Atoi(f.span("0123456789")) // none is zero, and too many the greatest int
	}
	return min(max(n, -largest), largest)
}

// convert formats the next argument. A conversion that C lacks is printed as it stands.
func (f *formatter) convert() string {
	start := f.format
	c := conversion{flags: f.span("-+ #0"), width: f.number(), precision: -1}
	if c.width < 0 {
		c.flags, c.width = c.flags+"-", -c.width
	}
	if rest, ok := strings.CutPrefix(f.format, "."); ok {
		f.format = rest
		c.precision = f.number()
	}
	if c.length = f.span("hlLjzt"); f.format != "" {
		c.verb, f.format = f.format[0], f.format[1:]
	}
	switch c.verb {
	case '%':
		return "%"
	case 'c':
		return c.pad("", string([]byte{byte(f.argument(4))}), false)
	case 's':
		return c.pad("", f.text(f.argument(8), c.precision), false)
	case 'p':
		return c.pad("0x", strconv.FormatUint(f.argument(8), 16), false)
	case 'd', 'i', 'u', 'o', 'x', 'X':
		return c.inCase(c.integer(f.argument(pick[uint64](c.length == "" || c.length[0] == 'h', 4, 8))))
	case 'f', 'F', 'e', 'E', 'g', 'G', 'a', 'A':
		return c.inCase(c.float(double(f.argument(8))))
	}
	return "%" + start[:len(start)-len(f.format)]
}

func (f *formatter) text(address uint64, limit int) string {
	if address == 0 {
		return "(null)"
	}
	if limit < 0 {
		limit = mostOutput
	}
	return f.w.stringAt(f.lane, address, limit)
}

func (c *conversion) inCase(text string) string {
	if c.verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}

func (c *conversion) pad(prefix, digits string, takesZeros bool) string {
	switch missing := max(c.width-len(prefix)-len(digits), 0); {
	case c.has('-'):
		return prefix + digits + strings.Repeat(" ", missing)
	case c.has('0') && takesZeros:
		return prefix + strings.Repeat("0", missing) + digits
	default:
		return strings.Repeat(" ", missing) + prefix + digits
	}
}

func (c *conversion) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case c.has('+'):
		return "+"
	case c.has(' '):
		return " "
	}
	return ""
}

func (c *conversion) integer(x uint64) string {
	bits, base, prefix := 64, 10, ""
	if c.length == "" || c.length[0] == 'h' {
		bits = 32 >> min(len(c.length), 2)
	}
	n := newInteger(bits, c.verb == 'd' || c.verb == 'i')
	switch magnitude := n.magnitude(x); c.verb {
	case 'd', 'i':
		prefix = c.sign(n.negative(x))
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; c.has('#') && magnitude != 0 {
			prefix = "0x"
		}
	}
	digits := strconv.FormatUint(n.magnitude(x), base)
	if digits == "0" && c.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(c.precision-len(digits), 0)) + digits
	if c.verb == 'o' && c.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return c.pad(prefix, digits, c.precision < 0)
}

func (c *conversion) float(x float64) string {
	const usualPrecision = 6
	sign, verb, precision := c.sign(math.Signbit(x)), c.verb|0x20, c.precision
	if x = math.Abs(x); math.IsNaN(x) || math.IsInf(x, 0) {
		return c.pad(sign, strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(x, 'f', 0, 64), "+")), false)
	}
	if verb == 'a' {
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'x', precision, 64)[len("0x"):], "p")
		return c.pad(sign+"0x", c.withPoint(digits)+"p"+exponent[:1]+strings.TrimPrefix(exponent[1:], "0"), true)
	}
	if precision < 0 {
		precision = usualPrecision
	}
	trims := verb == 'g' && !c.has('#')
	if verb == 'g' {
		verb, precision = shortForm(x, max(precision, 1))
	}
	text := strconv.FormatFloat(x, verb, precision, 64)
	digits, _, _ := strings.Cut(text, "e")
	exponent := text[len(digits):]
	if trims && precision > 0 {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	return c.pad(sign, c.withPoint(digits)+exponent, true)
}

// shortForm returns the verb and the precision that %g stands for.
func shortForm(x float64, significant int) (verb byte, precision int) {
	const leastFixed = -4
	_, text, _ := strings.Cut(strconv.FormatFloat(x, 'e', significant-1, 64), "e")
	if exponent, _ := strconv.Atoi(text); leastFixed <= exponent && exponent < significant { // it is a number
		return 'f', significant - 1 - exponent
	}
	return 'e', significant - 1
}

func (c *conversion) withPoint(digits string) string {
	if c.has('#') && !strings.Contains(digits, ".") {
		return digits + "."
	}
	return digits
}
