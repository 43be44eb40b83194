package stored

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"
)

// The layout of a launch's record, in bytes. It is in global memory, aligned to 8, and the launcher
// zeroes all of its head but RecordLogCapacity.
//
// A thread that panics tries to swap RecordSite from zero. The one that succeeds fills in the rest,
// so the panic that happens first is reported: later ones may be only its consequences.
//
// A thread that prints adds the length of its entry to RecordLogUsed, unless that is past the capacity.
// It writes the entry only if that fits; the first entry that does not fit leaves a zero word instead,
// if there is room. An entry is one plus an index into Kernel.Prints, and then the operands.
const (
	RecordSite        = 0   // uint32: one plus an index into Kernel.Sites
	RecordThread      = 8   // three uint32
	RecordBlock       = 20  // three uint32
	RecordOperands    = 32  // up to MaxPanicWords
	RecordLogUsed     = 96  // uint64, in words
	RecordLogCapacity = 104 // uint64, in words; only a kernel with Prints needs any
	RecordLog         = 112 // the size of the head

	// WordSize is the size of an operand, and the unit of the log.
	WordSize = 8
	// MaxPanicWords bounds the operands of a panic.
	MaxPanicWords = (RecordLogUsed - RecordOperands) / WordSize
	// LogCapacity is how many bytes a launch can print: a word for each call, and one for each operand.
	LogCapacity = 8 << 20
)

// A Panic is what a record says about a thread that panicked.
type Panic struct {
	Message       string
	File          string
	Line          int
	Block, Thread [3]int
}

var errRecord = errors.New("the kernel has overwritten the record of its launch")

// Panic reads the head of a record. It returns nil if no thread panicked.
func (k *Kernel) Panic(head []byte) (*Panic, error) {
	number := func(offset int) int { return int(binary.LittleEndian.Uint32(head[offset:])) }
	triple := func(offset int) [3]int { return [3]int{number(offset), number(offset + 4), number(offset + 8)} }
	switch n := number(RecordSite); {
	case n == 0:
		return nil, nil
	case n < 0 || n > len(k.Sites):
		return nil, errRecord
	}
	site := &k.Sites[number(RecordSite)-1]
	format, operands := site.Format, head[RecordOperands:RecordLogUsed]
	if site.Negative != "" && int64(binary.LittleEndian.Uint64(operands)) < 0 {
		format = Format{site.Negative, []reflect.Kind{reflect.Int64}}
	}
	message, _ := k.appendFormatted(nil, format, operands)
	return &Panic{string(message), site.File, site.Line, triple(RecordBlock), triple(RecordThread)}, nil
}

// LogSize returns how many bytes of a record's log are in use, and whether some output did not fit.
func LogSize(head []byte) (size int, truncated bool) {
	used, capacity := binary.LittleEndian.Uint64(head[RecordLogUsed:]), binary.LittleEndian.Uint64(head[RecordLogCapacity:])
	return int(min(used, capacity)) * WordSize, used > capacity
}

// Output returns what a launch has printed. It calls read to fetch the start of the record's log.
func (k *Kernel) Output(head []byte, read func(log []byte) error) ([]byte, error) {
	size, truncated := LogSize(head)
	if size == 0 {
		return nil, nil
	}
	log := make([]byte, size)
	if err := read(log); err != nil {
		return nil, err
	}
	text, err := k.Printed(log)
	if truncated {
		text = fmt.Appendf(text, "\ngpu: kernel %s printed more than fits in %d MiB; the rest is lost\n", k.Name, LogCapacity>>20)
	}
	return text, err
}

// Printed returns the text that the used part of a log stands for.
func (k *Kernel) Printed(log []byte) ([]byte, error) {
	var text []byte
	for len(log) >= WordSize {
		n := binary.LittleEndian.Uint64(log)
		if n == 0 {
			break
		}
		if n > uint64(len(k.Prints)) || len(log) < (1+k.Prints[n-1].Words())*WordSize {
			return text, errRecord
		}
		text, log = k.appendFormatted(text, k.Prints[n-1], log[WordSize:])
	}
	return text, nil
}

// Words returns how many words the operands take.
func (f Format) Words() int {
	words := len(f.Operands)
	for _, kind := range f.Operands {
		if kind == reflect.Complex64 || kind == reflect.Complex128 {
			words++
		}
	}
	return words
}

func (k *Kernel) appendFormatted(text []byte, format Format, words []byte) (_, rest []byte) {
	next := func() uint64 {
		word := binary.LittleEndian.Uint64(words)
		words = words[WordSize:]
		return word
	}
	operands := make([]any, len(format.Operands))
	for i, kind := range format.Operands {
		operands[i] = k.operand(kind, next)
	}
	return fmt.Appendf(text, format.Text, operands...), words
}

func (k *Kernel) operand(kind reflect.Kind, next func() uint64) any {
	word := next()
	switch kind {
	case reflect.Bool:
		return word != 0
	case reflect.Float32:
		return math.Float32frombits(uint32(word))
	case reflect.Float64:
		return math.Float64frombits(word)
	case reflect.Complex64:
		return complex(math.Float32frombits(uint32(word)), math.Float32frombits(uint32(next())))
	case reflect.Complex128:
		return complex(math.Float64frombits(word), math.Float64frombits(next()))
	case reflect.String:
		if start, end := word>>32, word>>32+word&math.MaxUint32; end <= uint64(len(k.Text)) {
			return k.Text[start:end]
		}
		return "" // an empty string may point anywhere
	}
	integers := [...]any{
		reflect.Int: 0, int8(0), int16(0), int32(0), int64(0),
		reflect.Uint: uint(0), uint8(0), uint16(0), uint32(0), uint64(0), uintptr(0),
	}
	return reflect.ValueOf(word).Convert(reflect.TypeOf(integers[kind])).Interface()
}

// isOperand reports whether a Format can have an operand of the kind.
func isOperand(kind reflect.Kind) bool {
	return reflect.Bool <= kind && kind <= reflect.Complex128 || kind == reflect.String
}
