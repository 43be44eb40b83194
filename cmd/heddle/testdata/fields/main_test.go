package main

import (
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

type inTest struct{ X []uint8 }

func (k inTest) Run(t gpu.Thread) { k.X[t.Global().X] = 7 }

func TestMain(*testing.M) { panic("the tests must not run") }
