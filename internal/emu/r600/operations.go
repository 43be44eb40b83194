package r600

import (
	"math"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// An operation gives a lane's result from its sources.
type operation func(a, b, c uint32) uint32

// operations has the meaning of each ALU operation that needs nothing else.
var operations = [isa.NumOps]operation{
	isa.Mov: move, isa.MovAddress: move, isa.InterpLoadP0: move, isa.InterpLoadP10: move, isa.InterpLoadP20: move,

	isa.Add: add, isa.Mul: mul, isa.MulIEEE: mulIEEE, isa.MulAdd: mulAdd, isa.MulAddIEEE: mulAddIEEE, isa.FMA: fma,
	isa.Max: maxLegacy, isa.Min: minLegacy, isa.MaxDX10: maxDX10, isa.MinDX10: minDX10,
	isa.Fract: fract, isa.Log: log2, isa.Recip: recip, isa.RecipSqrt: recipSqrt,

	isa.MulAddTimes2:     func(a, b, c uint32) uint32 { return scaleAndClamp(mulAdd(a, b, c), isa.Times2, false) },
	isa.MulAddTimes4:     func(a, b, c uint32) uint32 { return scaleAndClamp(mulAdd(a, b, c), isa.Times4, false) },
	isa.MulAddHalved:     func(a, b, c uint32) uint32 { return scaleAndClamp(mulAdd(a, b, c), isa.Halved, false) },
	isa.Trunc:            func(a, _, _ uint32) uint32 { return fromDouble(math.Trunc(toDouble(a))) },
	isa.Ceil:             func(a, _, _ uint32) uint32 { return fromDouble(math.Ceil(toDouble(a))) },
	isa.Floor:            func(a, _, _ uint32) uint32 { return fromDouble(math.Floor(toDouble(a))) },
	isa.RoundEven:        func(a, _, _ uint32) uint32 { return fromDouble(math.RoundToEven(toDouble(a))) },
	isa.Exp:              func(a, _, _ uint32) uint32 { return fromDouble(math.Exp2(toDouble(a))) },
	isa.Sqrt:             func(a, _, _ uint32) uint32 { return fromDouble(math.Sqrt(toDouble(a))) },
	isa.Sin:              func(a, _, _ uint32) uint32 { return sine(a, 0) },
	isa.Cos:              func(a, _, _ uint32) uint32 { return sine(a, 1) },
	isa.LogClamped:       func(a, _, _ uint32) uint32 { return pick(isZero(a), signBit|largestBits, log2(a, 0, 0)) },
	isa.RecipClamped:     func(a, _, _ uint32) uint32 { return replaceInfinity(recip(a, 0, 0), largestBits) },
	isa.RecipFF:          func(a, _, _ uint32) uint32 { return replaceInfinity(recip(a, 0, 0), 0) },
	isa.RecipSqrtClamped: func(a, _, _ uint32) uint32 { return replaceInfinity(recipSqrt(a, 0, 0), largestBits) },
	isa.RecipSqrtFF:      func(a, _, _ uint32) uint32 { return replaceInfinity(recipSqrt(a, 0, 0), 0) },

	// Hardware has been seen to round here, which is why llc and Mesa truncate first.
	isa.FloatToInt: func(a, _, _ uint32) uint32 { return toInt(math.RoundToEven(toDouble(a))) },

	isa.FloatToUint:       func(a, _, _ uint32) uint32 { return saturate(math.Trunc(toDouble(a)), 0, math.MaxUint32) },
	isa.FloatToIntTrunc:   func(a, _, _ uint32) uint32 { return toInt(math.Trunc(toDouble(a))) },
	isa.FloatToIntFloor:   func(a, _, _ uint32) uint32 { return toInt(math.Floor(toDouble(a))) },
	isa.FloatToIntNearest: func(a, _, _ uint32) uint32 { return toInt(math.Floor(toDouble(a) + 0.5)) },
	isa.IntToFloat:        func(a, _, _ uint32) uint32 { return fromFloat(float32(int32(a))) },
	isa.UintToFloat:       func(a, _, _ uint32) uint32 { return fromFloat(float32(a)) },
	isa.Byte0ToFloat:      func(a, _, _ uint32) uint32 { return fromFloat(float32(uint8(a))) },
	isa.Byte1ToFloat:      func(a, _, _ uint32) uint32 { return fromFloat(float32(uint8(a >> 8))) },
	isa.Byte2ToFloat:      func(a, _, _ uint32) uint32 { return fromFloat(float32(uint8(a >> 16))) },
	isa.Byte3ToFloat:      func(a, _, _ uint32) uint32 { return fromFloat(float32(a >> 24)) },
	isa.HalfToFloat:       func(a, _, _ uint32) uint32 { return fromDouble(softfloat.Half.Decode(uint64(uint16(a)))) },
	isa.FloatToHalf:       floatToHalf,

	isa.SetE:  func(a, b, _ uint32) uint32 { return oneBits & equal(a, b, 0) },
	isa.SetGT: func(a, b, _ uint32) uint32 { return oneBits & greater(a, b, 0) },
	isa.SetGE: func(a, b, _ uint32) uint32 { return oneBits & atLeast(a, b, 0) },
	isa.SetNE: func(a, b, _ uint32) uint32 { return oneBits & unequal(a, b, 0) },

	isa.SetEDX10: equal, isa.PredSetE: equal, isa.KillE: equal,
	isa.SetGTDX10: greater, isa.PredSetGT: greater, isa.KillGT: greater,
	isa.SetGEDX10: atLeast, isa.PredSetGE: atLeast, isa.KillGE: atLeast,
	isa.SetNEDX10: unequal, isa.PredSetNE: unequal, isa.KillNE: unequal,
	isa.SetEInt: equalInt, isa.PredSetEInt: equalInt, isa.KillEInt: equalInt,
	isa.SetGTInt: greaterInt, isa.PredSetGTInt: greaterInt, isa.KillGTInt: greaterInt,
	isa.SetGEInt: atLeastInt, isa.PredSetGEInt: atLeastInt, isa.KillGEInt: atLeastInt,
	isa.SetNEInt: unequalInt, isa.PredSetNEInt: unequalInt, isa.KillNEInt: unequalInt,
	isa.SetGTUint: greaterUint, isa.PredSetGTUint: greaterUint, isa.KillGTUint: greaterUint,
	isa.SetGEUint: atLeastUint, isa.PredSetGEUint: atLeastUint, isa.KillGEUint: atLeastUint,

	isa.CndE:     func(a, b, c uint32) uint32 { return pick(toFloat(a) == 0, b, c) },
	isa.CndGT:    func(a, b, c uint32) uint32 { return pick(toFloat(a) > 0, b, c) },
	isa.CndGE:    func(a, b, c uint32) uint32 { return pick(toFloat(a) >= 0, b, c) },
	isa.CndEInt:  chooseIfZero,
	isa.CndGTInt: func(a, b, c uint32) uint32 { return pick(int32(a) > 0, b, c) },
	isa.CndGEInt: func(a, b, c uint32) uint32 { return pick(int32(a) >= 0, b, c) },

	isa.And: and, isa.Or: or, isa.Xor: xor, isa.AddInt: addInt, isa.SubInt: subInt, isa.MulLoInt: mulLo, isa.MulLoUint: mulLo,
	isa.MaxInt: maxInt, isa.MinInt: minInt, isa.MaxUint: maxUint, isa.MinUint: minUint,

	isa.Not:          func(a, _, _ uint32) uint32 { return ^a },
	isa.LShl:         shiftLeft,
	isa.LShr:         shiftRight,
	isa.AShr:         shiftSigned,
	isa.AddCarry:     func(a, b, _ uint32) uint32 { return pick[uint32](a+b < a, 1, 0) },
	isa.SubBorrow:    func(a, b, _ uint32) uint32 { return pick[uint32](a < b, 1, 0) },
	isa.MulHiInt:     func(a, b, _ uint32) uint32 { return uint32(int64(int32(a)) * int64(int32(b)) >> 32) },
	isa.MulHiUint:    func(a, b, _ uint32) uint32 { return uint32(uint64(a) * uint64(b) >> 32) },
	isa.MulInt24:     func(a, b, _ uint32) uint32 { return uint32(int24(a) * int24(b)) },
	isa.MulHiInt24:   func(a, b, _ uint32) uint32 { return uint32(int24(a) * int24(b) >> 32) },
	isa.MulAddInt24:  func(a, b, c uint32) uint32 { return uint32(int24(a)*int24(b)) + c },
	isa.MulUint24:    mul24,
	isa.MulHiUint24:  func(a, b, _ uint32) uint32 { return uint32(uint24(a) * uint24(b) >> 32) },
	isa.MulAddUint24: mulAdd24,
	isa.RecipUint:    func(a, _, _ uint32) uint32 { return uint32(min(1<<32/uint64(max(a, 1)), math.MaxUint32)) },

	isa.BitReverse:       func(a, _, _ uint32) uint32 { return bits.Reverse32(a) },
	isa.BitCount:         func(a, _, _ uint32) uint32 { return uint32(bits.OnesCount32(a)) },
	isa.FirstBitHighUint: func(a, _, _ uint32) uint32 { return firstBit(bits.LeadingZeros32(a)) },
	isa.FirstBitHighInt:  func(a, _, _ uint32) uint32 { return firstBit(bits.LeadingZeros32(a ^ uint32(int32(a)>>31))) },
	isa.FirstBitLow:      func(a, _, _ uint32) uint32 { return firstBit(bits.TrailingZeros32(a)) },
	isa.BitMask:          func(a, b, _ uint32) uint32 { return (1<<(a%32) - 1) << (b % 32) },
	isa.BitInsert:        insertBits,
	isa.BitAlign:         alignBits,
	isa.ByteAlign:        func(a, b, c uint32) uint32 { return uint32((uint64(a)<<32 | uint64(b)) >> (c % 4 * 8)) },
	isa.ExtractUint:      func(a, b, c uint32) uint32 { return a >> (b % 32) & (1<<(c%32) - 1) },
	isa.ExtractInt:       func(a, b, c uint32) uint32 { return uint32(int32(a) >> (b % 32) << (32 - c%32) >> (32 - c%32)) },
}

func truth(holds bool) uint32 { return pick[uint32](holds, math.MaxUint32, 0) }

func equal(a, b, _ uint32) uint32       { return truth(toFloat(a) == toFloat(b)) }
func greater(a, b, _ uint32) uint32     { return truth(toFloat(a) > toFloat(b)) }
func atLeast(a, b, _ uint32) uint32     { return truth(toFloat(a) >= toFloat(b)) }
func unequal(a, b, _ uint32) uint32     { return truth(toFloat(a) != toFloat(b)) }
func equalInt(a, b, _ uint32) uint32    { return truth(a == b) }
func greaterInt(a, b, _ uint32) uint32  { return truth(int32(a) > int32(b)) }
func atLeastInt(a, b, _ uint32) uint32  { return truth(int32(a) >= int32(b)) }
func unequalInt(a, b, _ uint32) uint32  { return truth(a != b) }
func greaterUint(a, b, _ uint32) uint32 { return truth(a > b) }
func atLeastUint(a, b, _ uint32) uint32 { return truth(a >= b) }

func move(a, _, _ uint32) uint32    { return a }
func and(a, b, _ uint32) uint32     { return a & b }
func or(a, b, _ uint32) uint32      { return a | b }
func xor(a, b, _ uint32) uint32     { return a ^ b }
func addInt(a, b, _ uint32) uint32  { return a + b }
func subInt(a, b, _ uint32) uint32  { return a - b }
func mulLo(a, b, _ uint32) uint32   { return a * b }
func maxInt(a, b, _ uint32) uint32  { return uint32(max(int32(a), int32(b))) }
func minInt(a, b, _ uint32) uint32  { return uint32(min(int32(a), int32(b))) }
func maxUint(a, b, _ uint32) uint32 { return max(a, b) }
func minUint(a, b, _ uint32) uint32 { return min(a, b) }

func shiftLeft(a, b, _ uint32) uint32    { return a << (b % 32) }
func shiftRight(a, b, _ uint32) uint32   { return a >> (b % 32) }
func shiftSigned(a, b, _ uint32) uint32  { return uint32(int32(a) >> (b % 32)) }
func alignBits(a, b, c uint32) uint32    { return uint32((uint64(a)<<32 | uint64(b)) >> (c % 32)) }
func insertBits(a, b, c uint32) uint32   { return a&b | c&^a }
func chooseIfZero(a, b, c uint32) uint32 { return pick(a == 0, b, c) }
func mul24(a, b, _ uint32) uint32        { return uint32(uint24(a) * uint24(b)) }
func mulAdd24(a, b, c uint32) uint32     { return uint32(uint24(a)*uint24(b)) + c }

func int24(a uint32) int64   { return int64(int32(a<<8) >> 8) }
func uint24(a uint32) uint64 { return uint64(a << 8 >> 8) }

// firstBit turns the count of zeros before a bit into its position, which is -1 if there is none.
func firstBit(zeros int) uint32 { return uint32(pick(zeros == 32, -1, zeros)) }
