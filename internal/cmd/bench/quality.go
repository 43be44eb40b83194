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

func measureQuality(b *bench) (*table, error) {
	t := newQualityTable("Set")
	for _, set := range b.sets("apps") {
		for _, target := range b.targets(mainTargets...) {
			modules, err := b.modules(set, target)
			if err == nil {
				err = b.addQuality(t, set, target, modules)
			}
			if err != nil {
				return t, err
			}
		}
	}
	return t, nil
}

func newQualityTable(input string) *table {
	return newTable("Target", input, "Modules", "Size", "Worst size", "Registers", "Scratch, Heddle", "Scratch, llc")
}

func (b *bench) addQuality(t *table, input, target string, modules []corpus.Module) error {
	all, err := inParallel(b, modules, func(m corpus.Module) (costs, error) { return b.compareCosts(m, target) })
	if err != nil {
		return err
	}
	var sizes, registers []float64
	var ourScratch, theirScratch int
	for _, c := range all {
		sizes, registers = append(sizes, c.size()), append(registers, c.registers())
		ourScratch, theirScratch = ourScratch+c.ours.scratch, theirScratch+c.theirs.scratch
	}
	row := []any{target, input, len(modules), thousandths(geometricMean(sizes)), hundredths(slices.Max(sizes))}
	if corpus.FlavourOf(target) == corpus.R600 {
		t.add(append(row, "not judged", "not judged", "not judged")...)
	} else {
		t.add(append(row, thousandths(geometricMean(registers)), whole(ourScratch), whole(theirScratch))...)
	}

	const shown = 10
	slices.SortFunc(all, func(x, y costs) int { return cmp.Compare(y.size(), x.size()) })
	for _, c := range all[:min(shown, len(all))] {
		b.detailf("%s, %s: %+v against %+v", target, c.module, c.ours, c.theirs)
	}
	return nil
}

func (b *bench) compareCosts(m corpus.Module, target string) (c costs, err error) {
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
		return c, fmt.Errorf("%s for %s: %w", m.Name(), target, err)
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
