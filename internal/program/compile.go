package program

import (
	"context"
	"fmt"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/driver"
)

// TargetNames lists the compiler's targets.
func TargetNames() []string {
	var names []string
	for _, target := range heddle.Targets() {
		names = append(names, target.String())
	}
	return names
}

func compile(ctx context.Context, info driver.Info, file string, source []byte) ([]byte, error) {
	name, ok := device.Nearest(info.Target, TargetNames())
	if !ok {
		return nil, fmt.Errorf("%s is an %s, which is older than every target", info.ID, info.Target)
	}
	target, err := heddle.ParseTarget(name)
	if err != nil {
		return nil, err
	}
	return heddle.Compile(ctx, file, source, heddle.Options{Target: target})
}
