// Pathtrace renders glass, metal and matte spheres to a PNG file.
//
// It runs on the device that $HEDDLE_DEVICE names, else on a GPU, else on the host's cores.
package main

//go:generate go tool heddle gen

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"log"
	"os"
	"strings"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/gpu/algo"
	"github.com/heddle-gpu/heddle/gpu/math32"
)

func main() {
	width := flag.Int("width", 640, "of the picture, in pixels")
	samples := flag.Int("samples", 128, "paths of light for each pixel")
	output := flag.String("o", "pathtrace.png", "the file to write")
	flag.Parse()
	if *width < 2 || *samples < 1 {
		log.Fatal("the width must be at least 2, and the samples at least 1")
	}
	if err := run(*output, *width, *samples); err != nil {
		log.Fatal(err)
	}
}

func run(output string, width, samples int) error {
	dev, err := gpu.Open()
	if err != nil {
		return err
	}
	defer dev.Close()

	picture, err := render(dev, width, width*9/16, samples, os.Stderr)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	if err := os.WriteFile(output, file.Bytes(), 0o666); err != nil {
		return err
	}
	fmt.Println("wrote", output)
	return nil
}

// render exposes a film that stays on the device, once for each sample, and then develops it.
func render(dev *gpu.Device, width, height, samples int, progress io.Writer) (*image.RGBA, error) {
	film, err := gpu.Alloc[vec](dev, width*height)
	if err != nil {
		return nil, err
	}
	defer func() { _ = film.Free() }()

	camera := lookAt(vec{0, 2.6, 9}, vec{0, 0.6, 0}, 1.9)
	k := expose{film: film, width: width, height: height, camera: camera, scene: stillLife()}
	for sample := range samples {
		k.seed = uint64(sample)
		if err := dev.Run(gpu.Over(width, height), k); err != nil {
			return nil, err
		}
		showProgress(progress, dev.Name(), sample+1, samples)
	}

	pixels := make([]color.RGBA, film.Len())
	if err := algo.Map(dev, pixels, film, develop{samples}); err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i, pixel := range pixels {
		picture.SetRGBA(i%width, i/width, pixel)
	}
	return picture, nil
}

func showProgress(w io.Writer, device string, done, total int) {
	const barLength = 40
	fmt.Fprintf(w, "\r%s [%-*s] %d of %d samples", device, barLength, strings.Repeat("=", barLength*done/total), done, total)
	if done == total {
		fmt.Fprintln(w)
	}
}

// stillLife is three large spheres in a ring of beads, on ground that is a far larger sphere.
func stillLife() scene {
	const groundRadius, beads, beadRadius, ringRadius = 200, 14, 0.26, 3.3
	spheres := scene{
		{vec{0, -groundRadius, 0}, groundRadius, vec{0.45, 0.45, 0.42}, matte},
		{vec{-1.8, 1, -0.6}, 1, vec{0.75, 0.12, 0.08}, matte},
		{vec{0, 1, 0.7}, 1, vec{0.97, 0.99, 1}, glass},
		{vec{1.8, 1, -0.6}, 1, vec{0.85, 0.65, 0.3}, mirror},
	}
	for i := range beads {
		angle := 2 * math32.Pi * float32(i) / beads
		sin, cos := math32.Sincos(angle)
		hue := func(third float32) float32 { return 0.42 + 0.38*math32.Cos(angle+third*2*math32.Pi/3) }
		centre := vec{ringRadius * cos, beadRadius - ringRadius*ringRadius/(2*groundRadius), ringRadius * sin}
		spheres = append(spheres, sphere{centre, beadRadius, vec{hue(0), hue(1), hue(2)}, matte})
	}
	return spheres
}
