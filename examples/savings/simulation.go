package main

import (
	"errors"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/gpu/algo"
	"github.com/heddle-gpu/heddle/gpu/math32"
)

// A plan says how money is invested and spent. The logarithm of a year's return is normally
// distributed, with the mean growth and the standard deviation volatility.
type plan struct{ start, spending, growth, volatility float32 }

// passYear is the kernel that moves each future on by a year.
type passYear struct {
	plan
	balances gpu.Buffer[float32]
	seed     uint64
}

func (k passYear) Run(t gpu.Thread) {
	if i, balances := t.Global().X, k.balances.In(t); i < len(balances) {
		luck := algo.NewRand(k.seed, uint64(i))
		grown := balances[i] * math32.Exp(k.growth+k.volatility*luck.NormFloat32())
		balances[i] = max(grown-k.spending, 0)
	}
}

// constant is the operation that gives every element one value.
type constant float32

func (c constant) Apply(int) float32 { return float32(c) }

// A tally sums up some futures. It is also the operation that makes one, and that combines two.
type tally struct {
	money  float64
	ruined int
}

func (tally) Apply(balance float32) tally {
	if balance == 0 {
		return tally{ruined: 1}
	}
	return tally{money: float64(balance)}
}

func (tally) Combine(a, b tally) tally { return tally{a.money + b.money, a.ruined + b.ruined} }
func (tally) Identity() tally          { return tally{} }

type simulation struct {
	dev      *gpu.Device
	plan     plan
	balances gpu.Buffer[float32] // one for each future
	year     int
}

func newSimulation(dev *gpu.Device, p plan, futures int) (*simulation, error) {
	balances, err := gpu.Alloc[float32](dev, futures)
	if err != nil {
		return nil, err
	}
	return &simulation{dev: dev, plan: p, balances: balances}, algo.Generate(dev, balances, constant(p.start))
}

func (s *simulation) advance(years int) error {
	for range years {
		s.year++
		if err := s.dev.Run(gpu.Over(s.balances.Len()), passYear{s.plan, s.balances, uint64(s.year)}); err != nil {
			return err
		}
	}
	return nil
}

// An outlook describes the balances of all futures in one year.
type outlook struct {
	mean, ruined      float64
	low, median, high float32 // the 10th, 50th and 90th percentiles
}

func (s *simulation) outlook() (outlook, error) {
	total, err := algo.MapReduce(s.dev, s.balances, tally{}, tally{})
	if err != nil {
		return outlook{}, err
	}
	// What happens next to a future depends only on its balance, so they can be sorted in place.
	if err := algo.Sort(s.dev, s.balances, algo.Ascending[float32]{}); err != nil {
		return outlook{}, err
	}
	percentile := func(p int) float32 {
		i, balance := s.balances.Len()*p/100, make([]float32, 1)
		err = errors.Join(err, s.balances.Slice(i, i+1).Download(balance))
		return balance[0]
	}
	futures := float64(s.balances.Len())
	o := outlook{total.money / futures, float64(total.ruined) / futures, percentile(10), percentile(50), percentile(90)}
	return o, err
}
