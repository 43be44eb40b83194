//go:build outside

package main_test

import "github.com/heddle-gpu/heddle/gpu"

type outside []uint8

func (k outside) Run(gpu.Thread) { k[0] = 9 }
