package main

import (
	"example.com/app.v2/lib"
	"github.com/heddle-gpu/heddle/gpu"
)

type number int

type Triple[T ~int] struct{ Out []T }

func (k Triple[T]) Run(gpu.Thread) { k.Out[0] = T(lib.Scale(10)) }
