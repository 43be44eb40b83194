package chip

import (
	"fmt"
	"slices"
	"strings"
)

// A Setting says what code assumes about a feature that can be switched on and off.
// The values are those of the two-bit fields in a code object's ELF flags.
type Setting uint8

// The settings.
const (
	Unsupported Setting = iota // the chip lacks the feature
	Any                        // the code runs either way
	Off
	On
)

// MayBeOn reports whether code must be fit to run with the feature switched on.
func (s Setting) MayBeOn() bool { return s == Any || s == On }

// A Target is a chip, and the choices that code for it depends on.
type Target struct {
	*Chip
	XNACK   Setting
	SRAMECC Setting
	Wave    uint8 // lanes: 32 or 64
}

// Target returns the chip with no assumptions about its settings, at its narrowest wave.
func (c *Chip) Target() Target {
	t := Target{Chip: c, Wave: 64}
	if c.Has(Wave32) {
		t.Wave = 32
	}
	if c.Has(XNACK) {
		t.XNACK = Any
	}
	if c.Has(SRAMECC) {
		t.SRAMECC = Any
	}
	return t
}

// Named returns the chip with the given name or alias, or nil.
func Named(name string) *Chip {
	return find(func(c *Chip) bool { return c.Name == name || c.Alias == name && name != "" })
}

// ByMachine returns the chip with the given ELF machine number, or nil.
func ByMachine(machine uint8) *Chip {
	return find(func(c *Chip) bool { return c.Machine == machine })
}

// Chip returns the first chip that has the instruction set.
func (s Set) Chip() *Chip {
	return find(func(c *Chip) bool { return c.Set == s })
}

func find(matches func(*Chip) bool) *Chip {
	for i := range chips {
		if matches(&chips[i]) {
			return &chips[i]
		}
	}
	return nil
}

// Names lists the chips, oldest first, without their aliases.
func Names() []string {
	names := make([]string, len(chips))
	for i := range chips {
		names[i] = chips[i].Name
	}
	return slices.Compact(names)
}

// Parse reads a target as LLVM writes it: tahiti, gfx1100, gfx942:sramecc+:xnack-.
func Parse(name string) (Target, error) {
	words := strings.Split(name, ":")
	c := Named(words[0])
	if c == nil {
		return Target{}, fmt.Errorf("unknown AMD target %q; the targets are %s", words[0], strings.Join(Names(), ", "))
	}
	t := c.Target()
	for _, word := range words[1:] {
		if err := t.apply(word); err != nil {
			return Target{}, fmt.Errorf("target %s: %w", name, err)
		}
	}
	return t, nil
}

// apply takes in a word such as xnack+.
func (t *Target) apply(word string) error {
	var setting *Setting
	switch word {
	case "xnack+", "xnack-":
		setting = &t.XNACK
	case "sramecc+", "sramecc-":
		setting = &t.SRAMECC
	default:
		return fmt.Errorf("%q is not one of xnack+, xnack-, sramecc+ and sramecc-", word)
	}
	feature := word[:len(word)-1]
	switch {
	case *setting == Unsupported:
		return fmt.Errorf("%s does not have %s", t.Name, feature)
	case *setting != Any:
		return fmt.Errorf("%s is given twice", feature)
	case strings.HasSuffix(word, "+"):
		*setting = On
	default:
		*setting = Off
	}
	return nil
}

// String returns the target's canonical name, which does not tell the wave's width.
func (t Target) String() string {
	return t.Name + t.SRAMECC.suffix("sramecc") + t.XNACK.suffix("xnack")
}

func (s Setting) suffix(feature string) string {
	switch s {
	case On:
		return ":" + feature + "+"
	case Off:
		return ":" + feature + "-"
	default:
		return ""
	}
}

// MaskSize returns how many scalar registers hold one bit for each lane.
func (t Target) MaskSize() uint8 { return t.Wave / 32 }
