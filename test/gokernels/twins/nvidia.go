package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/ebitengine/purego"

	"github.com/heddle-gpu/heddle/gpu"
)

// usage is what ptxas reports of a kernel.
type usage struct {
	registers     int
	spills, stack int // in bytes
}

func assemble(ptx, target string, flags ...string) (usage, error) {
	ptxas := exec.Command("ptxas", append(flags, "-arch="+target, "-v", "-o", os.DevNull, "-")...)
	ptxas.Stdin = strings.NewReader(ptx)
	output, err := ptxas.CombinedOutput()
	if err != nil {
		return usage{}, fmt.Errorf("ptxas: %w\n%s", err, output)
	}
	total := func(pattern string) (sum int) {
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(output, -1) {
			n, _ := strconv.Atoi(string(match[1]))
			sum += n
		}
		return sum
	}
	return usage{total(`Used (\d+) registers`), total(`(\d+) bytes spill stores`), total(`(\d+) bytes stack frame`)}, nil
}

// nvrtc holds the functions of NVRTC, each of which returns zero for success.
type nvrtc struct {
	create           func(program *uintptr, source, name string, headers int32, texts, names uintptr) int32
	compile          func(program uintptr, count int32, options []*byte) int32
	logSize, ptxSize func(program uintptr, size *uint64) int32
	log, ptx         func(program uintptr, text []byte) int32
	destroy          func(program *uintptr) int32
}

// loadNVRTC opens the library of the toolkit that ptxas belongs to.
var loadNVRTC = sync.OnceValues(func() (*nvrtc, error) {
	ptxas, err := exec.LookPath("ptxas")
	if err == nil {
		ptxas, err = filepath.EvalSymlinks(ptxas)
	}
	if err != nil {
		return nil, err
	}
	root := filepath.Dir(filepath.Dir(ptxas))
	paths, _ := filepath.Glob(filepath.Join(root, "lib*", "libnvrtc.so*"))
	if len(paths) == 0 {
		return nil, fmt.Errorf("there is no libnvrtc under %s", root)
	}
	library, err := purego.Dlopen(paths[0], purego.RTLD_NOW)
	if err != nil {
		return nil, err
	}
	n := new(nvrtc)
	for name, function := range map[string]any{
		"CreateProgram": &n.create, "CompileProgram": &n.compile, "DestroyProgram": &n.destroy,
		"GetProgramLogSize": &n.logSize, "GetProgramLog": &n.log, "GetPTXSize": &n.ptxSize, "GetPTX": &n.ptx,
	} {
		purego.RegisterLibFunc(function, library, "nvrtc"+name)
	}
	return n, nil
})

func compileCUDA(source string, on gpu.Properties) (ptx string, err error) {
	n, err := loadNVRTC()
	if err != nil {
		return "", err
	}
	var program uintptr
	if code := n.create(&program, source, "twins.cu", 0, 0, 0); code != 0 {
		return "", fmt.Errorf("NVRTC fails with error %d", code)
	}
	defer n.destroy(&program)
	fetch := func(size func(uintptr, *uint64) int32, get func(uintptr, []byte) int32) string {
		var length uint64
		size(program, &length)
		text := make([]byte, length+1)
		get(program, text)
		return strings.TrimRight(string(text), "\x00")
	}
	cString := func(text string) *byte { return &[]byte(text + "\x00")[0] }
	options := []*byte{cString("--gpu-architecture=" + strings.Replace(on.Target, "sm_", "compute_", 1)), cString("--no-cache")}
	if code := n.compile(program, int32(len(options)), options); code != 0 {
		return "", fmt.Errorf("NVRTC fails with error %d:\n%s", code, fetch(n.logSize, n.log))
	}
	return fetch(n.ptxSize, n.ptx), nil
}

// ordinalOf returns the number of a device, if it is one of NVIDIA's GPUs.
func ordinalOf(dev *gpu.Device) (ordinal int32, ok bool) {
	_, err := fmt.Sscanf(dev.Name(), "cuda:%d", &ordinal)
	return ordinal, err == nil
}

// peakBandwidth returns the bytes a second that a device's memory is rated for, or zero if NVIDIA's driver does not say.
func peakBandwidth(dev *gpu.Device) float64 {
	const memoryClockRate, memoryBusWidth = 36, 37 // of CUdevice_attribute
	const transfersPerClock = 2
	ordinal, ok := ordinalOf(dev)
	if !ok {
		return 0
	}
	library, err := purego.Dlopen("libcuda.so.1", purego.RTLD_NOW)
	if err != nil {
		return 0
	}
	var attribute func(value *int32, which, device int32) int32
	purego.RegisterLibFunc(&attribute, library, "cuDeviceGetAttribute")
	var kilohertz, bits int32
	attribute(&kilohertz, memoryClockRate, ordinal)
	attribute(&bits, memoryBusWidth, ordinal)
	return transfersPerClock * 1e3 * float64(kilohertz) * float64(bits) / 8
}
