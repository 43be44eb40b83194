package program

import (
	"context"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
)

func compile(_ context.Context, _ driver.Info, file string, _ []byte) ([]byte, error) {
	return nil, diag.Errorf(file, 1, 1, "the input is not PTX")
}
