package ptx

// Each block is a cluster of its own.

import (
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// A clusterBarrier counts how often each thread of the block has arrived. A thread that waits goes
// on once no live thread has arrived less often than itself.
type clusterBarrier struct {
	arrivals []uint32
}

func decodeClusterBarrier(d *decoder) {
	waits := d.choice("arrive", "wait") == "wait"
	d.option("release", "relaxed", "acquire")
	d.flag("aligned")
	d.operands(0)
	if !waits {
		d.effect = (*warp).arriveInCluster
		return
	}
	if len(d.block.code) > 0 { // waiting is a loop around this one instruction
		d.startBlock(new(block))
	}
	again := d.block
	again.targets = append(again.targets, again)
	d.divert(func(w *warp, m mask) {
		w.showCluster(emu.Read, m)
		if early := w.earlyInCluster(m); early != 0 {
			w.polled = true
			w.branch(early, again)
		}
	})
}

func (w *warp) clusterArrivals() []uint32 {
	if w.cluster.arrivals == nil {
		w.cluster.arrivals = make([]uint32, len(w.warps)*warpSize)
	}
	return w.cluster.arrivals
}

func (w *warp) arriveInCluster(m mask) {
	w.showCluster(emu.Reduce, m)
	for i := range m.lanes {
		w.clusterArrivals()[w.index*warpSize+i]++
	}
}

// earlyInCluster returns the lanes of m that must go on waiting.
func (w *warp) earlyInCluster(m mask) (early mask) {
	arrivals, least := w.clusterArrivals(), ^uint32(0)
	for thread := range w.Block.Volume() {
		if other := w.warps[thread/warpSize].(*warp); !other.started || other.live.has(thread%warpSize) {
			least = min(least, arrivals[thread])
		}
	}
	for i := range m.lanes {
		early |= mask(bit(arrivals[w.index*warpSize+i] > least)) << i
	}
	return early
}

func decodeMapa(d *decoder) {
	d.flag("shared::cluster")
	t := d.takeType(u32 | u64)
	result, sources := d.signature(t, t, syntax.U32)
	d.effect = func(w *warp, m mask) {
		for i := range m.lanes {
			if rank := uint32(w.at(sources[1])[i]); rank != 0 {
				w.fault(i, "the cluster has no block %d", rank)
			}
			w.at(result)[i] = w.at(sources[0])[i]
		}
	}
}

func decodeGetctarank(d *decoder) {
	d.flag("shared::cluster")
	result, _ := d.signature(syntax.U32, d.takeType(u32|u64))
	d.emit(copyLanes, result, d.literal(0))
}
