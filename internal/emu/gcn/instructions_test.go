package gcn

import (
	"fmt"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// TestExamples runs each line of testdata/*.txt on one full wave. A line is
//
//	STATE | INSTRUCTIONS | STATE AFTERWARDS
//
// or has "! TEXT" in the last place for a fault whose message holds the text. A line "on CHIP..."
// chooses the chips for those that follow. MASK stands for a lane mask that starts at s8.
//
// State is a list of PLACE=VALUE. A place is s0, v0, a0, a pair s0:1, vcc, exec, m0, scc, mode, or a
// dword mem@OFFSET or lds@OFFSET. A vector is set in all lanes, and checked in lane 0 or as v0@LANE.
// A value is a sum of integers, of floats such as 1.5h, 1.5f and 1.5d, of lane or lane*N, and of buffer,
// which is the address of 1,024 bytes that count up from zero. There are 1,024 bytes of LDS, and 64
// of scratch memory for each thread.
func TestExamples(t *testing.T) {
	for _, file := range must(filepath.Glob("testdata/*.txt"))(t) {
		var chips []string
		for number, line := range strings.Split(string(must(os.ReadFile(file))(t)), "\n") {
			if names, ok := strings.CutPrefix(line, "on "); ok {
				chips = strings.Fields(names)
				continue
			}
			if line == "" || line[0] == '#' {
				continue
			}
			for _, name := range chips {
				t.Run(fmt.Sprintf("%s:%d/%s", filepath.Base(file), number+1, name), func(t *testing.T) { runExample(t, name, line) })
			}
		}
	}
}

const exampleBytes = 1024

// An example is an executor that sets some state before its block runs.
type example struct {
	*executor
	t      *testing.T
	before string
	buffer *emu.Region
}

func runExample(t *testing.T, chipName, line string) {
	before, rest, _ := strings.Cut(line, "| ")
	body, after, _ := strings.Cut(rest, " | ")
	target := parseTarget(t, chipName)
	body = strings.ReplaceAll(body, "MASK", pick(target.Wave == 32, "s8", "s[8:9]"))
	dev, k := testKernel{target: target, body: body, lds: exampleBytes, scratch: 64}.load(t)
	buffer := must(k.device.AllocRegion("a buffer", exampleBytes))(t)
	for i := range buffer.Data {
		buffer.Data[i] = byte(i)
	}
	request := grid(1, int(target.Wave), upload(t, dev, nil))
	x := &example{executor: newExecutor(must(k.prepare(request))(t)), t: t, before: before, buffer: buffer}
	err := emu.Run(t.Context(), request, func() emu.Executor { return x })
	if want, ok := strings.CutPrefix(after, "! "); ok {
		wantError(t, err, want)
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, fact := range strings.Fields(after) {
		name, value, _ := strings.Cut(fact, "=")
		p := x.parsePlace(name)
		if got, want := p.get(p.index), x.evaluate(value, p.index)&lowBits(32*p.size); got != want {
			t.Errorf("%s: %s is %#x, want %#x", body, name, got, want)
		}
	}
}

func (x *example) Start(block *emu.Block) []emu.Warp {
	waves := x.executor.Start(block)
	for _, fact := range strings.Fields(x.before) {
		name, value, _ := strings.Cut(fact, "=")
		p := x.parsePlace(name)
		for i := p.index; i == p.index || p.isVector && i < maxLanes; i++ {
			p.set(i, x.evaluate(value, i))
		}
	}
	return waves
}

// A place has values by lane or by offset.
type place struct {
	index    int
	size     uint8
	isVector bool
	get      func(index int) uint64
	set      func(index int, value uint64)
}

func (x *example) parsePlace(text string) place {
	w := x.waves[0].(*wave)
	parts := regexp.MustCompile(`^(m0|[a-z]+)(\d*)(:\d+)?@?(\d*)$`).FindStringSubmatch(text)
	number, _ := strconv.Atoi(parts[2])
	index, _ := strconv.Atoi(parts[4])
	files := map[string]isa.Reg{"s": isa.S0, "v": isa.V0, "a": isa.A0, "vcc": isa.VCC, "exec": isa.EXEC, "m0": isa.M0}
	arg := isa.Operand{Reg: files[parts[1]] + isa.Reg(number), Size: 1 + uint8(bit(parts[3] != ""))}
	if arg.Reg == isa.VCC || arg.Reg == isa.EXEC {
		arg.Size = w.target.MaskSize()
	}
	p := place{index: index, size: arg.Size, isVector: arg.Reg.IsVector()}
	switch memory := map[string][]byte{"mem": x.buffer.Data, "lds": x.shared}[parts[1]]; {
	case memory != nil:
		p.get = func(at int) uint64 { return readBytes(memory[at:][:dword]) }
		p.set = func(at int, value uint64) { writeBytes(memory[at:][:dword], value) }
	case text == "scc":
		p.get, p.set = func(int) uint64 { return bit(w.scc) }, func(_ int, value uint64) { w.scc = value != 0 }
	case text == "mode":
		p.get, p.set = func(int) uint64 { return uint64(w.mode) }, func(_ int, value uint64) { w.mode = mode(value) }
	case p.isVector:
		p.get = func(lane int) uint64 { return w.laneValue(arg, lane) }
		p.set = func(lane int, value uint64) { w.setLaneValue(arg, lane, value) }
	default:
		p.get, p.set = func(int) uint64 { return w.scalar(arg) }, func(_ int, value uint64) { w.setScalar(arg, value) }
	}
	return p
}

func (x *example) evaluate(text string, lane int) (sum uint64) {
	formats := map[byte]softfloat.Format{'h': softfloat.Half, 'f': softfloat.Single, 'd': softfloat.Double}
	for term := range strings.SplitSeq(text, "+") {
		integer, isInteger := new(big.Int).SetString(term, 0)
		switch {
		case isInteger:
			sum += integer.And(integer, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
		case term == "buffer":
			sum += x.buffer.Base
		case term == "lane":
			sum += uint64(lane)
		case strings.HasPrefix(term, "lane*"):
			sum += uint64(lane * must(strconv.Atoi(term[len("lane*"):]))(x.t))
		default:
			f := formats[term[len(term)-1]]
			sum += narrow(f, must(strconv.ParseFloat(term[:len(term)-1], 64))(x.t), softfloat.NearestEven)
		}
	}
	return sum
}
