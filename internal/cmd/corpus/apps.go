package main

// The set apps: kernels of darktable, CLBlast and hashcat.

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// staticInline mends programs that expect a definition of a function that is only inline, which C99 does not give.
const staticInline = "#define inline static inline\n"

func apps(ctx context.Context) (all []unit, err error) {
	for _, application := range []func(context.Context) ([]unit, error){darktable, clblast, hashcat} {
		units, err := application(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, units...)
	}
	return all, nil
}

// someApps returns a set with an even sample of the applications, at another stage.
func someApps(s stage) func(context.Context) ([]unit, error) {
	const stride = 7 // odd, so that CLBlast's four precisions take turns
	return func(ctx context.Context) (some []unit, err error) {
		all, err := apps(ctx)
		for i := 0; i < len(all); i += stride {
			all[i].stage = s
			some = append(some, all[i])
		}
		return some, err
	}
}

//go:embed prelude/images.h
var imagesPrelude string

func darktable(ctx context.Context) ([]unit, error) {
	folder, err := inPackage(ctx, "darktable", "usr/share/darktable/kernels")
	if err != nil {
		return nil, err
	}
	units, err := readUnits(folder)
	for i, u := range units {
		units[i] = unit{name: "darktable-" + u.name, source: imagesPrelude + u.source, flags: []string{"-I" + folder}}
	}
	return units, err
}

const (
	vectorTuning = "VW=4 WPT=2"
	gemmTuning   = "MWG=64 NWG=64 KWG=32 MDIMC=16 NDIMC=16 MDIMA=16 NDIMB=16 KWI=2 VWM=2 VWN=2 SA=1 SB=1"
	directTuning = "WGD=32 MDIMCD=8 NDIMCD=8 MDIMAD=8 NDIMBD=8 KWID=2 VWMD=2 VWND=2"
)

var clblastPrograms = []struct {
	name      string
	functions string // one from each of its texts, in order
	macros    string
}{
	{"Xdot", "Xdot", ""},
	{"Xnrm2", "Xnrm2", ""},
	{"Xasum", "Xasum", ""},
	{"Xamax", "Xamax", ""},
	{"Xger", "Xger", ""},
	{"Xher", "Xher", ""},
	{"Xher2", "Xher2", ""},
	{"Xim2col", "Xim2col", ""},
	{"Xcol2im", "Xcol2im", ""},
	{"Xaxpy", "Xaxpy", vectorTuning},
	{"Xswap", "Xswap", vectorTuning},
	{"Xscal", "Xscal", vectorTuning},
	{"Xcopy", "Xcopy", vectorTuning},
	{"Xhad", "Xhad", vectorTuning},
	{"Xtrsv", "trsv_forward", "ROUTINE_TRSV WPT1=2 VW2=2 WPT2=2"},
	{"Xinvert", "InvertDiagonalBlock TripleMatMul16Part1Lower", "ROUTINE_INVERT"},
	{"Xpad", "CopyPadMatrixStridedBatched", "ROUTINE_GEMM PAD_WPTX=2 PAD_WPTY=2"},
	{"Xtranspose", "TransposeMatrixFast", "ROUTINE_GEMM TRA_WPT=4"},
	{"Xgemm", "GlobalToLocalA XgemmBody", "ROUTINE_GEMM " + gemmTuning},
	{"Xsyrk", "GlobalToLocalA XgemmBody", "ROUTINE_SYRK " + gemmTuning},
	{"XgemmDirect", "StoreResultsDirect", "ROUTINE_GEMM " + directTuning},
	{"Xconvgemm", "StoreResultsDirect Xconvgemm", "ROUTINE_CONVGEMM " + directTuning},
}

// clblastPrecisions gives BLAS's letter for each value of the macro PRECISION.
var clblastPrecisions = []struct{ letter, macro string }{{"s", "32"}, {"d", "64"}, {"c", "3232"}, {"h", "16"}}

func clblast(ctx context.Context) (units []unit, err error) {
	texts, err := readTexts(ctx, "libclblast1", "libclblast.so.1")
	if err != nil {
		return nil, err
	}
	common, err := texts.with("#ifndef PRECISION")
	if err != nil {
		return nil, err
	}
	for _, program := range clblastPrograms {
		source := staticInline + common
		for function := range strings.FieldsSeq(program.functions) {
			text, err := texts.with("void " + function + "(")
			if err != nil {
				return nil, err
			}
			source += "\n" + text
		}
		for _, precision := range clblastPrecisions {
			units = append(units, unit{
				name:   fmt.Sprintf("clblast-%s-%s", program.name, precision.letter),
				source: source,
				flags:  defines("USE_INLINE_KEYWORD PRECISION=" + precision.macro + " " + program.macros),
			})
		}
	}
	return units, nil
}

var hashcatModes = []string{"m00000_a3-optimized", "m01400_a0-pure", "m01700_a3-pure", "m03200-pure", "m17400_a3-optimized"}

const hashcatMacros = `KERNEL_STATIC XM2S(x)=#x M2S(x)=XM2S(x) INCLUDE_PATH=. VENDOR_ID=64 DEVICE_TYPE=4
	LOCAL_MEM_TYPE=1 VECT_SIZE=1 DGST_R0=0 DGST_R1=3 DGST_R2=2 DGST_R3=1 DGST_ELEM=4 FIXED_LOCAL_SIZE=8`

func hashcat(ctx context.Context) (units []unit, err error) {
	folder, err := inPackage(ctx, "hashcat-data", "usr/share/hashcat/OpenCL")
	if err != nil {
		return nil, err
	}
	for _, mode := range hashcatModes {
		source, err := os.ReadFile(filepath.Join(folder, mode+".cl"))
		if err != nil {
			return nil, err
		}
		units = append(units, unit{name: "hashcat-" + mode, source: string(source), flags: append(defines(hashcatMacros), "-I"+folder)})
	}
	return units, nil
}
