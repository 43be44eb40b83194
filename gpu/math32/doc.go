// Package math32 is package math for float32, written for GPUs. It runs on the host too.
//
// Every function of package math is here, with the same special cases, and so is [Rsqrt].
//
// # Accuracy
//
// Sqrt, FMA, Pow10 and the functions that only round, compare or take numbers apart are exact or
// correctly rounded, Mod and Remainder among them. The Bessel functions round what package math
// gives. The others are within 4 units in the last place, for subnormal results too. These are the
// worst errors seen, in those units, in ten million arguments or more for each:
//
//	Acos    1.3      Atanh   2.4      Erfcinv 2.6 *    Hypot   1.2      Pow     0.8 *
//	Acosh   2.4      Cbrt    0.8 *    Erfinv  2.4 *    Lgamma  2.9      Rsqrt   2.2 *
//	Asin    1.9      Cos     1.5      Exp     3.5 *    Log     1.2      Sin     1.6
//	Asinh   2.1      Cosh    1.5 *    Exp2    3.5 *    Log10   2.3      Sinh    1.7 *
//	Atan    2.6 *    Erf     1.6 *    Expm1   1.5      Log1p   1.7      Tan     3.0
//	Atan2   2.0      Erfc    2.5 *    Gamma   2.5      Log2    2.1      Tanh    2.2 *
//
// A star marks a function that uses one of a GPU's approximate instructions, so that its last bits
// may differ between devices. The figures come from a CPU that gave each such instruction the worst
// error that its makers allow, in both directions. None was measured on a GPU. This command sweeps:
//
//	go test ./gpu/math32 -v -samples 10000000
//
// # Cost
//
// Only the Bessel functions, Lgamma of a negative number, and Sin, Cos and Tan beyond 100,000 use
// float64, which most consumer GPUs execute at 1/64 of the rate. Gamma, Mod and Remainder loop.
// The rest take a fixed number of instructions.
package math32

// The polynomials in this package are minimax fits, whose coefficients were rounded to float32 one
// by one, lowest first, fitting the rest again each time. They are written out as calls of FMA, so
// that every device rounds alike and no loop or table is left for the compiler to remove.
