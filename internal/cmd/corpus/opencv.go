package main

// The set fresh: kernels of OpenCV. It shows how Heddle does on input that it was not tuned on, so tune nothing on it.

import "context"

// Macros that OpenCV passes for images of one type of pixel.
const (
	bytePixels  = "T=uchar T1=uchar cn=1 depth=0 "
	rgbPixels   = "T=uchar3 T1=uchar cn=3 depth=0 "
	rgbaPixels  = "T=uchar4 T1=uchar cn=4 depth=0 "
	floatPixels = "T=float T1=float cn=1 depth=5 "

	byteColours  = "depth=0 scn=3 dcn=3 bidx=0 PIX_PER_WI_Y=1 "
	floatColours = "depth=5 scn=3 dcn=3 bidx=0 PIX_PER_WI_Y=1 "

	fftMacros = "LOCAL_SIZE=256 kercn=8 COMPLEX_INPUT COMPLEX_OUTPUT RADIX_PROCESS=fft_radix8(smem,twiddles+0,ind,1,32);" +
		"fft_radix8(smem,twiddles+7,ind,8,32);fft_radix4_B2(smem,twiddles+63,ind,64,64); "
	gemmMacros     = "LOCAL_SIZE=16 cn=1 kercn=1 HAVE_C NO_MULT "
	matcherMacros  = "BLOCK_SIZE=16 MAX_DESC_LEN=64 "
	cascadeMacros  = "LOCAL_SIZE_X=8 LOCAL_SIZE_Y=8 SUM_BUF_SIZE=1056 SUM_BUF_STEP=33 SPLIT_STAGE=3 N_STAGES=20 MAX_FACES=10000 "
	gaussian5      = "DIG(0.0625f)DIG(0.25f)DIG(0.375f)DIG(0.25f)DIG(0.0625f) "
	gaussianMacros = "KERNEL_MATRIX_X=" + gaussian5 + "KERNEL_MATRIX_Y=" + gaussian5
)

var openCVPrograms = []struct {
	library, name string
	mark          string // words that only its text has
	macros        string
}{
	{"calib3d", "stereo", "void stereoBM(", "DEFINE_KERNEL_STEREOBM MIN_DISP=0 BLOCK_SIZE_X=32 BLOCK_SIZE_Y=31 WSZ=9 NUM_DISP=32"},

	{"core", "fft-float", "void fft_multi_radix_rows(", fftMacros + "FT=float CT=float2"},
	{"core", "fft-double", "void fft_multi_radix_rows(", fftMacros + "FT=double CT=double2 DOUBLE_SUPPORT"},
	{"core", "gemm-float", "void gemm(", gemmMacros + "T=float T1=float WT=float"},
	{"core", "gemm-double", "void gemm(", gemmMacros + "T=double T1=double WT=double DOUBLE_SUPPORT"},
	{"core", "transpose", "void transpose_inplace(", rgbPixels + "TILE_DIM=32 BLOCK_ROWS=8 rowsPerWI=1"},
	{"core", "minmaxloc", "void minmaxloc(", `DEPTH_5 srcT1=float srcT=float4 dstT1=float dstT=float4 convertToDT=noconvert wdepth=5
		kercn=4 WGS=256 WGS2_ALIGNED=128 NEED_MINVAL NEED_MAXVAL NEED_MINLOC NEED_MAXLOC MINMAX_STRUCT_ALIGNMENT=8`},
	{"core", "deviation", "void meanStdDev(", `srcT=uchar3 srcT1=uchar dstT=int3 dstT1=int sqddepth=5 sqdstT=float3 sqdstT1=float cn=3
		convertToSDT=convert_float3 convertToDT=convert_int3 WGS=256 WGS2_ALIGNED=128 HAVE_MASK`},
	{"core", "polar", "void KF(", "BINARY_OP dstT=float DEPTH_dst=5 OP_CTP_AD rowsPerWI=1"},
	{"core", "power", "void KF(", "UNARY_OP dstT=float DEPTH_dst=5 OP_POW rowsPerWI=1"},

	{"dnn", "activations", "void ReLUForward(", "T=float convert_T=convert_float"},
	{"dnn", "boxes", "void DecodeBBoxesCORNER(", ""},
	{"dnn", "col2im", "void col2im(", "T=float PAD_H=1 PAD_W=1 KERNEL_H=4 KERNEL_W=4 STRIDE_H=2 STRIDE_W=2"},
	{"dnn", "im2col", "void im2col(", "T=float"},
	{"dnn", "normalize", "void LRNFillScale(", "T=float"},
	{"dnn", "pooling", "void MaxPoolForward(", "T=float MASK"},
	{"dnn", "region", "void logistic_activ(", "T=float"},
	{"dnn", "softmax", "void kernel_channel_max(", "T=float"},

	{"features2d", "akaze", "AKAZE_pm_g2(", ""},
	{"features2d", "fast", "FAST_findKeypoints(", ""},
	{"features2d", "match-l2", "BruteForceMatch_knnMatch(", matcherMacros + "kercn=4 T=float TN=float4 T_FLOAT DIST_TYPE=4"},
	{"features2d", "match-hamming", "BruteForceMatch_knnMatch(", matcherMacros + "kercn=1 T=uchar TN=uchar DIST_TYPE=6"},
	{"features2d", "orb", "ORB_ICAngle(", `ORB_RESPONSES ORB_ANGLES ORB_DESCRIPTORS
		blockSize=7 scale_sq_sq=3.8e-16f HARRIS_K=0.04f WTA_K=2`},

	{"imgproc", "bilateral", "void bilateral(", `radius=2 maxk=13 cn=3 int_t=int3 uint_t=uint convert_int_t=convert_int3 uchar_t=uchar3
		float_t=float3 convert_float_t=convert_float3 convert_uchar_t=convert_uchar3_sat_rte gauss_color_coeff=-0.0002f`},
	{"imgproc", "box", "void boxFilter(", `LOCAL_SIZE_X=256 BLOCK_SIZE_Y=8 ST=uchar4 DT=uchar4 WT=float4 ST1=uchar DT1=uchar cn=4 NORMALIZE
		convertToDT=convert_uchar4_sat_rte convertToWT=convert_float4 ANCHOR_X=3 ANCHOR_Y=3 KERNEL_SIZE_X=7 KERNEL_SIZE_Y=7 BORDER_REFLECT_101`},
	{"imgproc", "box3x3", "void boxFilter3x3_8UC1_cols16_rows2(", "BORDER_REPLICATE NORMALIZE"},
	{"imgproc", "canny", "void stage1_with_sobel(", `WITH_SOBEL cn=3 TYPE=uchar convert_floatN=convert_float3 floatN=float3
		GRP_SIZEX=32 GRP_SIZEY=8 L2GRAD`},
	{"imgproc", "hysteresis", "void stage1_with_sobel(", "STAGE2 PIX_PER_WI=8 LOCAL_X=32 LOCAL_Y=8"},
	{"imgproc", "clahe", "void calcLut(", "WAVE_SIZE=1"},
	{"imgproc", "corner", "void corner(", "anX=2 anY=2 ksX=5 ksY=5 BORDER_REFLECT101 CORNER_MINEIGENVAL"},
	{"imgproc", "filter", "void filter2D(", `LOCAL_SIZE=256 cn=1 ANCHOR_X=2 ANCHOR_Y=0 KERNEL_SIZE_X=5 KERNEL_SIZE_Y=1
		KERNEL_SIZE_Y2_ALIGNED=1 BORDER_REPLICATE srcT=short srcT1=short dstT=short dstT1=short WT=float WT1=float
		convertToWT=convert_float convertToDstT=convert_short_sat_rte COEFF=` + gaussian5},
	{"imgproc", "gaussian", "void gaussianBlur5x5_8UC1_cols4(", "BORDER_REFLECT_101 " + gaussianMacros},
	{"imgproc", "histogram", "void calculate_histogram(", "BINS=256 HISTS_COUNT=16 WGS=256 kercn=4 T=int"},
	{"imgproc", "hough", "void fill_accum_local(", "GET_LINES_PROBABOLISTIC"},
	{"imgproc", "hsv", "void RGB2HSV(", byteColours + "hrange=180 hscale=0.0333333f"},
	{"imgproc", "hsv-float", "void RGB2HSV(", floatColours + "hrange=360 hscale=0.0166667f"},
	{"imgproc", "integral", "void integral_sum_cols(", "sumT=int sumSQT=float SUM_SQUARE LOCAL_SUM_SIZE=16"},
	{"imgproc", "lab", "void BGR2Lab(", byteColours + "SRGB"},
	{"imgproc", "lab-float", "void BGR2Lab(", floatColours + "SRGB"},
	{"imgproc", "median", "void medianFilter5(", rgbaPixels},
	{"imgproc", "moments", "void moments(", "TILE_SIZE=32"},
	{"imgproc", "pyramid-down", "void pyrDown(", bytePixels + `FT=float convertToT=convert_uchar_sat_rte convertToFT=convert_float
		kercn=4 fdepth=5 BORDER_REFLECT_101 LOCAL_SIZE=256`},
	{"imgproc", "pyramid-up", "void pyrUp_unrolled(", rgbPixels + `FT=float3 convertToT=convert_uchar3_sat_rte convertToFT=convert_float3
		LOCAL_SIZE=16`},
	{"imgproc", "remap", "void remap_32FC2(", floatPixels + `INTER_LINEAR BORDER_REFLECT ST=float rowsPerWI=1 WT=float WT2=float2
		convertToT=noconvert convertToWT=noconvert convertToWT2=convert_float2`},
	{"imgproc", "resize-linear", "void resizeAREA(", rgbPixels + `INTER_LINEAR WT=int3 convertToWT=convert_int3 convertToDT=convert_uchar3_sat
		INTER_RESIZE_COEF_BITS=11`},
	{"imgproc", "resize-area", "void resizeAREA(", rgbaPixels + `INTER_AREA WTV=float4 convertToWTV=convert_float4
		convertToT=convert_uchar4_sat_rte`},
	{"imgproc", "rgb", "void RGB2Gray(", "depth=0 scn=4 dcn=4 bidx=2 PIX_PER_WI_Y=1 greenbits=6 REVERSE"},
	{"imgproc", "sobel", "void sobel7(", "BLK_X=16 BLK_Y=16 BORDER_REFLECT_101 SRCTYPE=uchar"},
	{"imgproc", "template", "void calcSum(", rgbPixels + "SQDIFF WT=float3 convertToWT=convert_float3"},
	{"imgproc", "warp-affine", "void warpAffine(", rgbPixels + `INTER_CUBIC ST=float4 WT=float3 CT=float rowsPerWI=1
		convertToWT=convert_float3 convertToT=convert_uchar3_sat_rte`},
	{"imgproc", "warp-perspective", "void warpPerspective(", floatPixels + `INTER_LINEAR ST=float WT=float CT=float
		convertToWT=noconvert convertToT=noconvert`},
	{"imgproc", "warp-bytes", "void warpAffine_cubic_8u(", "ST=float"},
	{"imgproc", "yuv", "void YUV2RGB_422(", byteColours + "uidx=0 yidx=0"},

	{"objdetect", "haar", "runLBPClassifierStumpSimple(", cascadeMacros + "HAAR NODE_COUNT=1"},
	{"objdetect", "lbp", "runLBPClassifierStumpSimple(", cascadeMacros + "LBP"},
	{"objdetect", "hog", "void compute_hists_lut_kernel(", "WAVE_SIZE=1"},

	{"photo", "denoise", "void fastNlMeansDenoising(", `OP_CALC_FASTNLMEANS TEMPLATE_SIZE=7 SEARCH_SIZE=21 TEMPLATE_SIZE2=3 SEARCH_SIZE2=10
		BLOCK_COLS=32 BLOCK_ROWS=32 CTA_SIZE=256 cn=1 psz=1 pixel_t=uchar int_t=int wlut_t=int weight_t=int sum_t=int
		convert_weight_t=noconvert convert_sum_t=noconvert convert_int_t=convert_int convert_pixel_t=convert_uchar_sat`},

	{"video", "dense-flow", "void dis_densification(", "DIS_BORDER_SIZE=16 DIS_PATCH_SIZE=8 DIS_PATCH_STRIDE=4"},
	{"video", "farneback", "void polynomialExpansion(", "polyN=5"},
	{"video", "knn", "void knn_kernel(", "CN=3 NSAMPLES=7 SHADOW_DETECT"},
	{"video", "mixtures", "void mog2_kernel(", "CN=3 FL=0 NMIXTURES=5 SHADOW_DETECT"},
}

func openCV(ctx context.Context) (units []unit, err error) {
	const version = "406"
	libraries := map[string]embeddedTexts{}
	for _, program := range openCVPrograms {
		texts, ok := libraries[program.library]
		if !ok {
			if texts, err = readTexts(ctx, "libopencv-"+program.library+version, "libopencv_"+program.library+".so."+version); err != nil {
				return nil, err
			}
			libraries[program.library] = texts
		}
		source, err := texts.with(program.mark)
		if err != nil {
			return nil, err
		}
		units = append(units, unit{name: "opencv-" + program.name, source: staticInline + source, flags: defines(program.macros)})
	}
	return units, nil
}
