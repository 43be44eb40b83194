package main

import (
	"slices"
	"strings"
)

// A kind says what llc put a wait or a nop there for, as far as the text shows.
type kind int

const (
	memoryWait kind = iota
	aluWait
	nop

	// The rest are there whether or not a register depends on them, so they do not count as needed.

	volatileWait
	fenceWait
	callWait
	numKinds
)

var kindNames = [numKinds]string{
	memoryWait:   "waits for memory",
	aluWait:      "waits for the ALUs",
	nop:          "nops",
	volatileWait: "waits around volatile accesses",
	fenceWait:    "waits at barriers and fences",
	callWait:     "waits at the entry and the return of functions",
}

func (k kind) needed() bool { return k < volatileWait }

func mnemonic(line string) string {
	name, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	return name
}

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// isSite leaves out s_delay_alu, which is only advice.
func isSite(line string) bool {
	name := mnemonic(line)
	return name == "s_nop" || name == "v_nop" || strings.HasPrefix(name, "s_wait")
}

// neighbour returns the nearest line in a direction that is not a site.
func neighbour(lines []string, site, direction int) string {
	for site > 0 && site < len(lines)-1 && isSite(lines[site]) {
		site += direction
	}
	return lines[site]
}

func kindOf(lines []string, site int) kind {
	line, before, after := lines[site], neighbour(lines, site, -1), neighbour(lines, site, +1)
	isFence := func(line string) bool { return containsAny(mnemonic(line), "s_barrier", "_inv", "_wb") }
	isVector := containsAny(mnemonic(before), "global_", "scratch_", "flat_", "buffer_")
	// Before RDNA 3 nothing marks a volatile store but the wait for it.
	isVolatile := isVector && (strings.Contains(before, "_store") || containsAny(before, "sc0 sc1", " glc", "SCOPE_SYS"))
	switch {
	case strings.HasSuffix(mnemonic(line), "_nop"):
		return nop
	case containsAny(line, "s_wait_alu", "s_waitcnt_depctr"):
		return aluWait
	case strings.HasPrefix(before, "; %bb.0:"), mnemonic(after) == "s_setpc_b64":
		return callWait
	case isFence(after), isFence(before):
		return fenceWait
	case isVolatile && containsAny(line, "vmcnt(0)", "cnt null, 0x0", "loadcnt 0x0", "storecnt 0x0", "samplecnt", "bvhcnt"),
		strings.Contains(after, "_store") && strings.Contains(after, "SCOPE_SYS"):
		return volatileWait
	}
	return memoryWait
}
