package ptx

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// WarpSize is how many lanes a warp has on every target.
const WarpSize = 32

var specialRegisters = [ir.NumSpecials]string{
	"%tid.x", "%tid.y", "%tid.z", "%ctaid.x", "%ctaid.y", "%ctaid.z",
	"%ntid.x", "%ntid.y", "%ntid.z", "%nctaid.x", "%nctaid.y", "%nctaid.z", "%laneid",
}

func (e *Emitter) special(v ir.Value, special ir.Special) {
	if special == ir.WarpSize {
		e.move(e.register(v), immediate(WarpSize))
	} else {
		e.emit(isa.MovName, isa.U32, value(v), text(specialRegisters[special]))
	}
}

// shuffles gives the modifier for each mode, and the lane that bounds it.
var shuffles = [...]struct {
	modifier string
	bound    int64
}{
	ir.ShuffleIndex: {".idx", WarpSize - 1},
	ir.ShuffleXor:   {".bfly", WarpSize - 1},
	ir.ShuffleUp:    {".up", 0},
	ir.ShuffleDown:  {".down", WarpSize - 1},
}

func (e *Emitter) collective(v ir.Value, in *ir.Inst) {
	everyLane := immediate(-1)
	switch in.Op {
	case ir.OpShuffle:
		mode := shuffles[in.Imm]
		e.modify(mode.modifier).emit(isa.Shfl, isa.B32, value(v), value(in.Args[0]), value(in.Args[1]), immediate(mode.bound), everyLane)
	case ir.OpBallot:
		mask := e.newRegister(words)
		e.emit(isa.Ballot, isa.B32, reg(mask), value(in.Args[0]), everyLane)
		e.move(e.register(v), reg(mask))
	default:
		// Before sm_70 a warp arrives as one, and the two forms are the same.
		if e.f.Has(ir.Ragged) && e.hasMemoryModel() {
			e.emit(isa.BarrierSync, isa.Untyped, immediate(0))
		} else {
			e.emit(isa.BarSync, isa.Untyped, immediate(0))
		}
	}
}
