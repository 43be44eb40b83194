package gpu_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

func TestShortWarp(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		out := make([]laneView, 38)
		ok(t, dev.Run(gpu.Grid{gpu.Dim{X: 1}, gpu.Dim{X: 19, Y: 2}}, warpOps{out}))
		if dev.Properties().WarpSize == 64 {
			equal(t, out[1], laneView{1, 5, 1, 4, 34, pair{1, 1}, 0x2a_aaaaaaaa})
			equal(t, out[30], laneView{30, 26, 28, 33, 30, pair{1, 1}, 0x2a_aaaaaaaa})
			equal(t, out[35], laneView{35, 35, 33, 35, 35, pair{1, 1}, 0x2a_aaaaaaaa})
			return
		}
		equal(t, out[1], laneView{20, 5, 1, 4, 1, pair{1, 1}, 0xaaaaaaaa})
		equal(t, out[30], laneView{20, 26, 28, 30, 30, pair{1, 1}, 0xaaaaaaaa})
		equal(t, out[33], laneView{33, 37, 33, 36, 33, pair{33, 33}, 0b101010})
		equal(t, out[35], laneView{35, 35, 33, 35, 35, pair{33, 33}, 0b101010})
	})
}

func TestEndedThreadsHoldNothingUp(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		out := make([]uint64, 36)
		equal(t, wantPanic(t, dev.Run(line(1, 36), survivors{out})).Message, "thread 4 gives up")
		const alive = 0b1101_10110110_11011011_01101101_10100110
		if dev.Properties().WarpSize == 64 {
			equal(t, [2]uint64{out[1], out[35]}, [2]uint64{alive, alive})
		} else {
			equal(t, [2]uint64{out[1], out[35]}, [2]uint64{alive & math.MaxUint32, alive >> 32})
		}
	})
}

func TestEndingThreadsFinishBeforeSync(t *testing.T) {
	for _, name := range []string{"cpu", emulator, "emu:sm_60", "emu:gfx942", "emu:gfx1100", "emu:tahiti", "emu:cypress"} {
		on(t, name, func(t *testing.T, dev *gpu.Device) {
			got, want := make([]int32, relayThreads), make([]int32, relayThreads)
			for i := range want {
				if rounds := i % 4; rounds > 0 {
					want[i] = want[i-1] + int32(rounds)
				}
			}
			ok(t, dev.Run(line(1, relayThreads), relay{got}))
			equal(t, got, want)
		})
	}
}

func TestSkippedSyncInRecursionIsRefusedOnAMD(t *testing.T) {
	got := make([]int32, 8)
	ok(t, open(t, emulator).Run(line(1, 8), recursiveSync{got}))
	equal(t, got, count(0, 8))
	wantText(t, open(t, "emu:gfx942").Run(line(1, 8), recursiveSync{got}), "recursive function")
}

func TestRecursionIsBlamedWhereThereAreNoCalls(t *testing.T) {
	err := open(t, "emu:cypress").Run(line(1, 8), descent{make([]int, 8)})
	wantText(t, err, "descend is recursive")
}

func TestPanicInACallEndsOnlyItsThread(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		got, want := make([]int, 100), make([]int, 100)
		equal(t, wantPanic(t, dev.Run(line(1, len(got)), descent{got})).Message, "runtime error: integer divide by zero")
		for i := range want {
			if i%5 != 0 {
				want[i] = descend(i%7, i%5)
			}
		}
		equal(t, got, want)
	})
}

func TestDivergentWarpOperationIsReported(t *testing.T) {
	for _, name := range []string{"cpu", emulator} {
		dev := open(t, name)
		wantText(t, dev.Run(line(1, 32), deadlock{make([]uint64, 5)}), "deadlock")
		ok(t, dev.Run(line(1, 32), deadlock{make([]uint64, 32)}))
	}
}

func TestSharedMemory(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		data, words := count(0, 5*37), min(7001, dev.Properties().MaxBlockShared/9)
		ok(t, dev.Run(line(5, 37), reverse{gpu.MakeShared[int8](37), gpu.MakeShared[int64](words), data}))
		for i, got := range data {
			equal(t, got, int32(101+i/37*37+36-i%37))
		}
		short := reverse{gpu.MakeShared[int8](36), gpu.MakeShared[int64](37), data}
		equal(t, wantPanic(t, dev.Run(line(1, 37), short)).Message, "runtime error: index out of range [36] with length 36")
	})
}

func TestAtomicsOfEveryWidth(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		k := atomics{[]tally{{Bytes: [3]uint8{7, 0, 9}}}}
		ok(t, dev.Run(line(6, 50), k))
		equal(t, k.T[0], tally{[3]uint8{7, 300 - 256, 9}, -299, 75, 299, 600})
	})
}

func TestSixteenBitFloats(t *testing.T) {
	for f, want := range map[float32][2]uint16{
		1:               {0x3c00, 0x3f80},
		1 + 0x1p-11:     {0x3c00, 0x3f80}, // a tie for Float16
		1 + 0x3p-11:     {0x3c02, 0x3f80},
		1 + 0x1p-8:      {0x3c04, 0x3f80}, // a tie for BFloat16
		1 + 0x3p-8:      {0x3c0c, 0x3f82},
		-0x1p-24:        {0x8001, 0xb380},
		65520:           {0x7c00, 0x4780},
		math.MaxFloat32: {0x7c00, 0x7f80},
	} {
		equal(t, [2]uint16{gpu.NewFloat16(f).Bits(), gpu.NewBFloat16(f).Bits()}, want)
	}
	equal(t, fmt.Sprint(gpu.Float16FromBits(0xc100), gpu.BFloat16FromBits(0x4020)), "-2.5 2.5")

	in := []float32{math.Float32frombits(0x7f800001)} // a NaN that truncation would make infinite
	for i := range uint32(1023) {
		in = append(in, math.Float32frombits(i*0x00400800))
	}
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		out := make([]rounded, len(in))
		ok(t, dev.Run(line(1, len(in)), rounding{in, out}))
		equal(t, fmt.Sprint(out[0]), "{NaN NaN NaN NaN}")
		for i, f := range in {
			equal(t, fmt.Sprint(out[i]), fmt.Sprint(round(f)))
		}
	})
}

func TestZeroThreadIsAGridOfOne(t *testing.T) {
	out := make([]laneView, 1)
	warpOps{out}.Run(gpu.Thread{})
	equal(t, out[0], laneView{})
	data := []int32{1, 2}
	addBuffers{gpu.HostBuffer(data), gpu.HostBuffer(data)}.Run(gpu.Thread{})
	equal(t, data, []int32{2, 2})
}
