package main

// A subject is what one table shows.
type subject struct {
	name    string // on the command line, and in the page's marker
	about   string
	measure func(*bench) (*table, error)
}

// figures lists the tables of docs/performance.md, in the order in which they are measured.
// To add one, give it a file with its function, a line here, and a pair of markers in that page.
var figures = []subject{
	{"speed", "llc's CPU time over Heddle's", measureSpeed},
	{"ptxas", "the same with ptxas after each, which NVIDIA's driver runs", measurePtxas},
	{"cores", "wall time of the largest modules, on one core and on two", measureCores},
	{"scale", "growth of time and memory when the input grows tenfold", measureScale},
	{"inputs", "speed on unoptimized IR, and on that of other front ends", measureInputs},
	{"bitcode", "CPU time on bitcode, over that on text", measureBitcode},
	{"linking", "CPU time that one function from a library adds", measureLinking},
	{"assembler", "llvm-mc's CPU time over that of heddle as", measureAssembler},
	{"quality", "size, registers and scratch of the code, over llc's", measureQuality},
	{"producers", "the same for the IR of other front ends", measureProducers},
	{"execution", "instructions and estimated cycles on the AMD emulators, over those of llc's code", measureExecution},
	{"occupancy", "kernels of which an AMD chip holds more or fewer waves than with llc's code", measureOccupancy},
	{"gokernels", "instructions that the Go work kernels execute, over those of CUDA C and HIP", measureGoKernels},
	{"gocompile", "NVRTC's and clang's time for those kernels, over Heddle's", measureGoCompiling},
	{"emulators", "speed of the emulators, over Oclgrind's", measureEmulators},
	{"cpu", "nanoseconds for a thread on the cpu device, and in a parallel loop", measureHost},
}

// checks lists what is run only by name. Each fails if a module does.
var checks = []subject{
	{"conform", "Heddle's code gives the expected values on the emulator", checkConformance},
	{"conform-llc", "llc's code does, which tests the emulator alone", checkEmulator},
	{"diff", "Heddle's code and llc's give the same values on generated inputs", checkDifferences},
	{"verify", "the modules compile with -verify, and ptxas accepts the PTX", checkVerified},
}

// inputTargets has one target of each vendor.
var inputTargets = []string{"sm_90", "gfx942"}

// mainTargets has one target for each kind of code.
var mainTargets = []string{"sm_90", "gfx942", "gfx1100", "tahiti", "cypress"}

// The corpus's sets: those without expected values, and those with them.
var (
	applicationSets = []string{"apps", "fresh"}
	testSets        = []string{"piglit", "traps"}
)
