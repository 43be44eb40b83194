package main

// The size, registers and scratch of Heddle's code against llc's.

import (
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/corpus"
	"github.com/heddle-gpu/heddle/internal/object"
)

// A cost is what a module's code takes.
type cost struct {
	size      int // SASS instructions, or bytes of AMD code
	registers int // summed over the kernels
	scratch   int // bytes for a thread, summed over the kernels
}

type costs struct {
	module       string
	ours, theirs cost
}

func (c costs) size() float64 { return ratio(c.ours.size, c.theirs.size) }
func (c costs) registers() float64 {
	return ratio(max(c.ours.registers, 1), max(c.theirs.registers, 1))
}

var qualityColumns = []string{"Modules", "Size", "Worst size", "Registers", "Scratch, Heddle", "Scratch, llc"}

func measureQuality(b *bench) (*table, error) {
	groups, err := b.groups(applicationSets, mainTargets)
	if err != nil {
		return nil, err
	}
	return tabulate(groups, qualityColumns, b.qualityRow)
}

func (b *bench) qualityRow(g group) ([]any, error) {
	all, err := inParallel(b, g.members, b.compareCosts)
	if err != nil {
		return nil, err
	}
	var sizes, registers []float64
	var ourScratch, theirScratch int
	for _, c := range all {
		sizes, registers = append(sizes, c.size()), append(registers, c.registers())
		ourScratch, theirScratch = ourScratch+c.ours.scratch, theirScratch+c.theirs.scratch
	}
	const shown = 10
	slices.SortFunc(all, func(x, y costs) int { return cmp.Compare(y.size(), x.size()) })
	for _, c := range all[:min(shown, len(all))] {
		b.detailf("%s, %s: %+v against %+v", g.target, c.module, c.ours, c.theirs)
	}

	row := []any{len(all), thousandths(geometricMean(sizes)), hundredths(slices.Max(sizes))}
	if corpus.FlavourOf(g.members[0].target) == corpus.R600 {
		return append(row, "not judged", "not judged", "not judged"), nil
	}
	return append(row, thousandths(geometricMean(registers)), whole(ourScratch), whole(theirScratch)), nil
}

func (b *bench) compareCosts(of compilation) (c costs, err error) {
	m, target := of.module, of.target
	costOf := func(code string, err error) (cost, error) {
		if err != nil {
			return cost{}, err
		}
		return b.cost(code, target)
	}
	c.module = m.Name()
	if c.ours, err = costOf(b.heddleCode(m, target)); err == nil {
		c.theirs, err = costOf(b.llcCode(m, target))
	}
	if err != nil {
		return c, fmt.Errorf("%s: %w", m.Name(), err)
	}
	return c, nil
}

// cost measures a file of loadable code. For PTX, it measures what ptxas makes of that.
func (b *bench) cost(code, target string) (cost, error) {
	if isNVIDIA(target) {
		cubin, printed, err := b.output(ptxasJob(code, target))
		if err != nil {
			return cost{}, err
		}
		size, err := countSASS(cubin)
		return cost{size, total(`Used (\d+) registers`, printed), total(`(\d+) bytes stack frame`, printed)}, err
	}
	data, err := os.ReadFile(code)
	if err != nil {
		return cost{}, err
	}
	return amdCost(code, data)
}

// total adds up the numbers that a pattern's group matches.
func total(pattern, text string) (sum int) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(match[1])
		sum += n
	}
	return sum
}

// countSASS counts the instructions of a cubin, without the NOPs that pad each function.
func countSASS(cubin string) (count int, err error) {
	const instructionSize, opcodeMask, nop = 16, 0xFFF, 0x918
	file, err := elf.Open(cubin)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	for _, section := range file.Sections {
		if !strings.HasPrefix(section.Name, ".text") {
			continue
		}
		code, err := section.Data()
		if err != nil {
			return 0, err
		}
		for instruction := range slices.Chunk(code, instructionSize) {
			if binary.LittleEndian.Uint16(instruction)&opcodeMask != nop {
				count++
			}
		}
	}
	return count, nil
}

// amdCost measures an AMD object. Its registers are the vector ones; R600 has only a size.
func amdCost(name string, data []byte) (c cost, err error) {
	file, err := object.Read(name, data)
	if err != nil {
		return c, err
	}
	for _, s := range file.Symbols {
		switch s.Type {
		case elf.STT_FUNC:
			c.size += int(s.Size)
		case object.TypeKernel:
			header := object.KernelHeader(s.Section.Data[s.Value:])
			c.size += int(s.Size) - len(header)
			c.registers += int(header.Get(object.HeaderVGPRCount))
			c.scratch += int(header.Get(object.HeaderPrivateSize))
		}
	}
	if file.ABI != object.HSA {
		return c, nil
	}
	metadata, err := file.Metadata()
	if err != nil {
		return c, err
	}
	for _, kernel := range metadata.Kernels {
		c.registers += int(kernel.VGPRs)
		c.scratch += int(kernel.PrivateSegmentSize)
	}
	return c, nil
}
