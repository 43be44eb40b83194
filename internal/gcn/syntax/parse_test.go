package syntax_test

import (
	"errors"
	"testing"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
)

func TestParsePointsAtAnUnknownMnemonic(t *testing.T) {
	_, _, err := syntax.Parse(chip.Named("gfx1100").Target(), []byte("bogus v0"))
	var d *diag.Diagnostic
	if !errors.As(err, &d) || d.Col != 1 {
		t.Errorf("got %v, want an error in column 1", err)
	}
}
