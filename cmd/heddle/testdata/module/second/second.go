package second

import (
	"math"

	"example.com/app.v2/lib"
	"github.com/heddle-gpu/heddle/gpu"
)

type Roots struct{ X []float64 }

func (k Roots) Run(t gpu.Thread) { k.X[t.Global().X] = math.Sqrt(k.X[t.Global().X] * lib.Factor) }
