package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

const testSize = 64

func drawnByLLC(t *testing.T) *image.RGBA {
	t.Helper()
	code := testenv.Run(t, scene, "llc-22", "-filetype=obj", "-mcpu=cypress")
	picture, err := draw(t.Context(), code, testSize)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func checkPicture(t *testing.T, picture image.Image) {
	t.Helper()
	for at, want := range map[image.Point]color.RGBA{
		{5, 5}:   {166, 204, 255, 255}, // sky
		{27, 60}: {255, 242, 217, 255}, // a light square of the ground
		{36, 60}: {204, 64, 38, 255},   // and a red one
		{41, 42}: {26, 8, 5, 255},      // a red square on the ball's dark side
	} {
		if got := color.RGBAModel.Convert(picture.At(at.X, at.Y)); got != want {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}

func drawnByHeddle(t *testing.T) image.Image {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scene.png")
	if err := run(t.Context(), "cypress", testSize, path); err != nil {
		t.Fatal(err)
	}
	encoded, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestPicture(t *testing.T) { checkPicture(t, drawnByHeddle(t)) }

// The two compilers round divisions and roots differently, which can move a colour by one step.
func TestPictureIsAsFromLLC(t *testing.T) {
	theirs, ours := drawnByLLC(t), drawnByHeddle(t).(*image.RGBA)
	for i, level := range theirs.Pix {
		if difference := int(level) - int(ours.Pix[i]); difference*difference > 1 {
			t.Fatalf("byte %d is %d, and %d from llc's code", i, ours.Pix[i], level)
		}
	}
}
