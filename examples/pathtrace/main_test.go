package main

import (
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

func renderOn(t *testing.T, device string, progress io.Writer) *image.RGBA {
	dev, err := gpu.OpenDevice(device)
	if err != nil {
		t.Fatal(err)
	}
	defer dev.Close()
	picture, err := render(dev, 48, 27, 4, progress)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestTheEmulatorAgreesWithTheHost(t *testing.T) {
	var progress strings.Builder
	got, want := renderOn(t, "emu:sm_90", &progress), renderOn(t, "cpu", io.Discard)
	different := 0
	for i := range want.Pix {
		if max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > 2 {
			different++
		}
	}
	// A difference in the last bit can send a path elsewhere, but seldom does.
	if different > len(want.Pix)/100 {
		t.Errorf("%d of %d bytes differ", different, len(want.Pix))
	}
	if !strings.HasSuffix(progress.String(), "=] 4 of 4 samples\n") {
		t.Errorf("the progress shown is %q", &progress)
	}
}

func TestTheFileShowsTheRedSphere(t *testing.T) {
	t.Setenv("HEDDLE_DEVICE", "cpu")
	path := filepath.Join(t.TempDir(), "picture.png")
	if err := run(path, 64, 16); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if r, g, b, _ := picture.At(18, 13).RGBA(); r < max(g, b)*3/2 {
		t.Errorf("the sphere's colour is %v", picture.At(18, 13))
	}
}
