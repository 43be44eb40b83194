package device

import (
	"strconv"
	"strings"
)

// A capability is a target's name taken apart: sm_90a is 90 and "a".
type capability struct {
	number  int
	variant string
}

func parseCapability(target string) capability {
	_, version, _ := strings.Cut(target, "_")
	digits := strings.TrimRight(version, "af")
	number, _ := strconv.Atoi(digits) // loading the code reports a malformed target
	return capability{number, version[len(digits):]}
}

// Runs reports whether a GPU can run PTX for a target.
func Runs(gpuTarget, codeTarget string) bool {
	gpu, code := parseCapability(gpuTarget), parseCapability(codeTarget)
	switch code.variant {
	case "a": // for that architecture alone
		return gpu.number == code.number
	case "f": // for the rest of its family
		return gpu.number >= code.number && gpu.number/10 == code.number/10
	default:
		return gpu.number >= code.number
	}
}

// Nearest returns the one of targets to compile for when a device asks for wanted: that target
// itself, or else the newest older one whose code every later GPU runs.
func Nearest(wanted string, targets []string) (target string, ok bool) {
	for _, candidate := range targets {
		if candidate == wanted {
			return candidate, true
		}
		portable := parseCapability(candidate).variant == ""
		if portable && Runs(wanted, candidate) && Runs(candidate, target) {
			target = candidate
		}
	}
	return target, target != ""
}
