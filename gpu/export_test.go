package gpu

import (
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/stored"
)

// OpenDriver returns a Device over a driver of a test's own.
func OpenDriver(d driver.Device) (*Device, error) { return newDevice(d) }

// The limits that tests go beyond.
const (
	MaxExactVariants = maxExactVariants
	MaxRecords       = maxRecords
	LogSize          = stored.LogCapacity
)
