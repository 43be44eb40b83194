// Package math32 is package math for float32, written for GPUs. It runs on the host too.
//
// Every function of package math is here, with the same special cases, and so is [Rsqrt].
//
// # Accuracy
//
// # TABLE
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
