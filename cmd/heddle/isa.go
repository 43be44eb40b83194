package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

func isaCommand() command {
	return command{
		name:    "isa",
		usage:   "[-target T] [-flag F]... [-operands SIGNATURE] [NAME]...",
		summary: "list the instructions that a back end knows",
		details: `Each line is an instruction with one signature: its operands, its flags and where it exists.
A NAME matches the instructions that it begins, up to a dot (ld, mul.wide), or is a pattern
('*.f16'). A signature has a letter for each operand, destinations first: r for a register,
p a predicate, i an immediate, a an address, l a label, n a name and v a list.

    heddle isa setp
    heddle isa -flag commutative -operands rri
    heddle isa -target sm_50 '*.f16'

With an AMD target, a line has the instruction's encoding, and a NAME ends at an underscore. The
letters are s for a scalar register, c that or a constant, v a vector register, x any of them,
a an accumulator, m a lane mask, k the literal and i an immediate.

    heddle isa -target tahiti -flag writes-exec v_cmpx
    heddle isa -target gfx942 -flag move-immediate

With an R600 target, a line also has the slots of a bundle that can hold the instruction.

    heddle isa -target cayman -flag sets-predicate`,
		setup: func(flags *flag.FlagSet) action {
			var filter isaFilter
			flags.StringVar(&filter.target, "target", "", "list only what this `target` has")
			flags.Func("flag", "list only instructions with this `flag`", func(name string) error {
				filter.flags = append(filter.flags, strings.Split(name, ",")...)
				return nil
			})
			flags.StringVar(&filter.operands, "operands", "", "list only this `signature`, which can be a pattern")
			return func(_ context.Context, std streams, names []string) error {
				filter.names = names
				return listInstructions(std.out, filter)
			}
		},
	}
}

type isaFilter struct {
	target, operands string
	flags, names     []string
}

// An isaLine is one line of the listing.
type isaLine struct {
	mnemonic  string   // as it is shown
	names     []string // what a NAME is matched against
	signature string
	flags     []string
	since     string // the oldest PTX target that has it, or its AMD encoding
	remark    string // follows the last flag
}

func listInstructions(out io.Writer, filter isaFilter) error {
	list := ptxLines
	if device.IsR600(filter.target) {
		list = r600Lines
	} else if filter.target != "" && !device.IsNVIDIA(filter.target) {
		list = amdLines
	}
	lines, knownFlags, err := list(filter.target)
	if err != nil {
		return err
	}
	for _, name := range filter.flags {
		if !slices.Contains(knownFlags, name) {
			return usagef("unknown flag %q: the flags are %s", name, strings.Join(knownFlags, ", "))
		}
	}
	if lines = slices.DeleteFunc(lines, filter.rejects); len(lines) == 0 {
		return fmt.Errorf("no instruction matches")
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, line := range lines {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", line.signature, line.since, line.mnemonic, strings.Join(line.flags, ",")+line.remark)
	}
	return table.Flush()
}

func ptxLines(targetName string) (lines []isaLine, flags []string, err error) {
	target := isa.FindTarget(targetName)
	if target == nil && targetName != "" {
		return nil, nil, usagef("unknown target %q", targetName)
	}
	for form := range isa.Forms() {
		if target == nil || target.SM >= form.SM {
			names := []string{form.Name + form.Type.Suffix()}
			lines = append(lines, isaLine{form.Mnemonic(), names, form.Signature, form.Flags.Names(), fmt.Sprint("sm_", form.SM), ""})
		}
	}
	return lines, isa.FlagNames[:], nil
}

func (f isaFilter) rejects(line isaLine) bool {
	lacks := func(flag string) bool { return !slices.Contains(line.flags, flag) }
	names := func(pattern string) bool {
		return slices.ContainsFunc(line.names, func(name string) bool { return matches(pattern, name) || matches(pattern+".*", name) })
	}
	return slices.ContainsFunc(f.flags, lacks) || len(f.names) > 0 && !slices.ContainsFunc(f.names, names) ||
		f.operands != "" && !matches(strings.ReplaceAll(f.operands, ",", ""), line.signature)
}

func matches(pattern, text string) bool {
	matched, err := path.Match(pattern, text)
	return matched && err == nil
}

// beginnings returns a name, and its parts up to each underscore.
func beginnings(name string) []string {
	names := []string{name}
	for i := range name {
		if name[i] == '_' {
			names = append(names, name[:i])
		}
	}
	return names
}
