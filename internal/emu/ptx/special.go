package ptx

import (
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// A special is a special register. A warp holds a vector for each one that its module reads.
type special struct {
	name    string
	changes frequency
	hasAxes bool
	value   func(w *warp, lane, axis int) int
	axis    int
}

type frequency uint8

const (
	perLaunch frequency = iota
	perBlock
	perRead
)

// The device has one multiprocessor, each block is its own cluster, and time is counted in the
// warp's instructions.
var specials = [...]special{
	{name: "%tid", hasAxes: true, value: threadIndex},
	{name: "%ntid", hasAxes: true, value: blockSize},
	{name: "%ctaid", hasAxes: true, value: blockIndex, changes: perBlock},
	{name: "%nctaid", hasAxes: true, value: gridSize},
	{name: "%clusterid", hasAxes: true, value: blockIndex, changes: perBlock},
	{name: "%nclusterid", hasAxes: true, value: gridSize},
	{name: "%cluster_ctaid", hasAxes: true, value: zero},
	{name: "%cluster_nctaid", hasAxes: true, value: one},
	{name: "%cluster_ctarank", value: zero},
	{name: "%cluster_nctarank", value: one},
	{name: "%is_explicit_cluster", value: zero},
	{name: "%laneid", value: func(_ *warp, lane, _ int) int { return lane }},
	{name: "%warpid", value: func(w *warp, _, _ int) int { return w.index }},
	{name: "%nwarpid", value: func(*warp, int, int) int { return maxBlockThreads / warpSize }},
	{name: "%smid", value: zero},
	{name: "%nsmid", value: one},
	{name: "%gridid", value: one},
	{name: "%lanemask_eq", value: func(_ *warp, lane, _ int) int { return 1 << lane }},
	{name: "%lanemask_lt", value: func(_ *warp, lane, _ int) int { return 1<<lane - 1 }},
	{name: "%lanemask_le", value: func(_ *warp, lane, _ int) int { return 2<<lane - 1 }},
	{name: "%lanemask_gt", value: func(_ *warp, lane, _ int) int { return -2 << lane }},
	{name: "%lanemask_ge", value: func(_ *warp, lane, _ int) int { return -1 << lane }},
	{name: "%dynamic_smem_size", value: func(w *warp, _, _ int) int { return w.dynamicShared }},
	{name: "%total_smem_size", value: totalShared},
	{name: "%aggr_smem_size", value: totalShared},
	{name: "%envreg", value: zero},
	{name: "%pm", value: zero},
	{name: "%clock", value: clock, changes: perRead},
	{name: "%clock_hi", value: clockHigh, changes: perRead},
	{name: "%clock64", value: clock, changes: perRead},
	{name: "%globaltimer", value: clock, changes: perRead},
	{name: "%globaltimer_lo", value: clock, changes: perRead},
	{name: "%globaltimer_hi", value: clockHigh, changes: perRead},
}

func zero(*warp, int, int) int            { return 0 }
func one(*warp, int, int) int             { return 1 }
func blockSize(w *warp, _, axis int) int  { return w.Block[axis] }
func blockIndex(w *warp, _, axis int) int { return w.block.Index[axis] }
func gridSize(w *warp, _, axis int) int   { return w.Grid[axis] }
func totalShared(w *warp, _, _ int) int   { return w.staticShared + w.dynamicShared }
func clock(w *warp, _, _ int) int         { return int(w.clock) }
func clockHigh(w *warp, _, _ int) int     { return int(w.clock >> 32) }

func threadIndex(w *warp, lane, axis int) int {
	return w.Block.Point(w.index*warpSize + lane)[axis]
}

// special decodes the name of a special register.
func (d *decoder) special(o *syntax.Operand) operand {
	if place, ok := strings.CutPrefix(o.Name, "%reserved_smem_offset_"); ok {
		return d.reservedShared(o.Pos, place)
	}
	name, suffix, hasAxis := strings.Cut(o.Name, ".")
	if family := strings.TrimRight(name, "0123456789"); family == "%envreg" || family == "%pm" {
		name = family
	}
	row := slices.IndexFunc(specials[:], func(s special) bool { return s.name == name })
	axis := slices.Index([]string{"x", "y", "z"}, suffix)
	if row < 0 || specials[row].hasAxes != hasAxis || hasAxis && axis < 0 {
		d.failAt(o.Pos, "%s is neither declared nor a supported special register", o.Name)
	}
	if o.Kind != syntax.Name || o.Negated || o.Value != 0 {
		d.failAt(o.Pos, "expected a plain register")
	}
	wanted := specials[row]
	wanted.name, wanted.axis = o.Name, axis
	if wanted.changes == perRead {
		d.block.readsClock, d.endsBlock = true, true
	}
	index := slices.IndexFunc(d.specials, func(s special) bool { return s.name == o.Name })
	if index < 0 {
		index = len(d.specials)
		d.specials = append(d.specials, wanted)
	}
	return operand{specialBank, uint32(index)}
}

// reservedSize is how much shared memory the system keeps in each block. Cooperative groups use it.
const reservedSize = 1 << 10

var reservedPlaces = []named[uint64]{{"begin", 0}, {"0", 0}, {"1", 0}, {"end", reservedSize}}

// reservedShared returns an address in the reserved memory, which a module has once it asks.
func (d *decoder) reservedShared(pos syntax.Pos, place string) operand {
	const name = "the reserved shared memory"
	row := slices.IndexFunc(reservedPlaces, func(row named[uint64]) bool { return row.name == place })
	if row < 0 {
		d.failAt(pos, "%%reserved_smem_offset_%s is not a supported special register", place)
	}
	if d.top.symbols[name] == nil {
		d.declareStatic(d.top, &syntax.Variable{Pos: pos, Name: name, Space: syntax.Shared, Type: syntax.B8, Vector: 1, Size: reservedSize})
	}
	_, address := d.addressOf(pos, d.top.symbols[name])
	return d.literal(address + reservedPlaces[row].value)
}

func (w *warp) refreshSpecials(changes frequency) {
	for i := range w.module.specials {
		switch s, v := &w.module.specials[i], &w.banks[specialBank][i]; {
		case s.changes != changes:
		case changes == perLaunch: // only these differ between lanes
			for lane := range v {
				v[lane] = uint64(s.value(w, lane, s.axis))
			}
		default:
			v.fill(allLanes, uint64(s.value(w, 0, s.axis)))
		}
	}
}
