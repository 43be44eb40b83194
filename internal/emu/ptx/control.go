package ptx

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// jump is like divert, for an instruction whose lanes never reach the one after it.
func (d *decoder) jump(e effect) {
	d.divert(e)
	d.block.falls = d.source.Guard != ""
}

// symbolOfKind returns what an operand names, which must be of the kind that what describes.
func (d *decoder) symbolOfKind(o *syntax.Operand, kind symbolKind, what string) *symbol {
	if o.Kind == syntax.Name && o.Value == 0 {
		if s := d.resolve(d.scope, o.Pos, o.Name); s.kind == kind {
			return s
		}
	}
	d.failAt(o.Pos, "expected %s", what)
	return nil
}

func (d *decoder) target(o *syntax.Operand) *block {
	b := d.symbolOfKind(o, labelSymbol, "a label").block
	d.block.targets = append(d.block.targets, b)
	return b
}

func decodeBra(d *decoder) {
	d.flag("uni")
	target := d.target(&d.operands(1)[0])
	d.jump(func(w *warp, m mask) { w.branch(m, target) })
}

func decodeBrx(d *decoder) {
	d.choice("idx")
	d.flag("uni")
	operands := d.operands(2)
	index := d.read(&operands[0], syntax.U32)
	list := d.symbolOfKind(&operands[1], targetsSymbol, "a list of .branchtargets").targets
	var targets []*block
	for _, name := range list.Symbols {
		targets = append(targets, d.target(&syntax.Operand{Pos: list.Pos, Name: name}))
	}
	d.jump(func(w *warp, m mask) {
		w.split(m, index, math.MaxUint32, func(same mask, n uint64) {
			if n >= uint64(len(targets)) {
				w.fault(same.first(), "index %d is beyond the %d targets", n, len(targets))
			}
			w.branch(same, targets[n])
		})
	})
}

// split visits each group of lanes of m in which the significant bits of an operand are the same.
func (w *warp) split(m mask, o operand, significant uint64, visit func(same mask, value uint64)) {
	values := w.at(o)
	for m != 0 {
		value, same := values[m.first()]&significant, m
		if o.bank != constantBank {
			same = values.matching(m, value, significant)
		}
		visit(same, value)
		m &^= same
	}
}

func decodeRet(d *decoder) {
	d.flag("uni")
	d.operands(0)
	if d.function.source.Kernel {
		d.jump((*warp).exit)
	} else {
		d.jump((*warp).leave)
	}
}

func decodeExit(d *decoder) {
	d.operands(0)
	d.jump((*warp).exit)
}

func (w *warp) exit(m mask) {
	w.live &^= m
	w.running.lanes &^= m
	for f := w.running.frame; f != nil; f = f.caller {
		w.vacate(f, m)
	}
}

func decodeTrap(d *decoder) {
	d.operands(0)
	d.jump(func(w *warp, m mask) { w.fault(m.first(), "the kernel aborted") })
}

func decodeNanosleep(d *decoder) {
	t := d.takeType(u32)
	d.read(&d.operands(1)[0], t)
	d.effect = func(w *warp, _ mask) { w.polled = true }
}
