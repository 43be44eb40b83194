package kernels

import (
	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/vet/testdata/helper"
)

type Grow struct{ S []int }

func (k Grow) Run(gpu.Thread) {
	k.S = append(k.S, 1)
	helper.Start()
}

func host(s []int) []int { return append(s, 1) }
