package main

import (
	"math"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

// With nothing spent the balance is log-normal, so its mean and percentiles are known.
func TestUntouchedSavingsAreLogNormal(t *testing.T) {
	const years, growth, volatility = 4, 0.05, 0.1
	median, spread := math.Exp(years*growth), volatility*math.Sqrt(years)
	decile := math.Exp(spread * math.Sqrt2 * math.Erfinv(0.8))
	want := []float64{median * math.Exp(spread*spread/2), median / decile, median, median * decile}

	for _, device := range []string{"cpu", "emu:sm_90"} {
		o := outlookAfter(t, device, plan{start: 1, growth: growth, volatility: volatility}, years)
		for i, got := range []float64{o.mean, float64(o.low), float64(o.median), float64(o.high)} {
			if !(math.Abs(got/want[i]-1) < 0.02) {
				t.Errorf("on %s the outlook is %+v, want about %.3f", device, o, want)
			}
		}
	}
}

func outlookAfter(t *testing.T, device string, p plan, years int) outlook {
	dev, err := gpu.OpenDevice(device)
	if err != nil {
		t.Fatal(err)
	}
	defer dev.Close()
	s, err := newSimulation(dev, p, 5000)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.advance(years); err != nil {
		t.Fatal(err)
	}
	o, err := s.outlook()
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestReportOfCertainRuin(t *testing.T) {
	t.Setenv("HEDDLE_DEVICE", "cpu")
	var out strings.Builder
	if err := run(&out, plan{start: 600, spending: 100}, 10, 7); err != nil {
		t.Fatal(err)
	}
	const want = `10 futures on cpu
year       mean    low 10%     median    top 10%   ruined
   5        100        100        100        100     0.0%
   7          0          0          0          0   100.0%
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}
