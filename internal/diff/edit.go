package diff

import "github.com/heddle-gpu/heddle/internal/ir"

// edited returns a module whose functions go through edit as they are loaded.
func edited(m *ir.Module, edit func(*ir.Func)) *ir.Module {
	other := *m
	other.NewLoader = func() ir.Loader { return editor{m.Loader(), edit} }
	return &other
}

type editor struct {
	ir.Loader
	edit func(*ir.Func)
}

func (e editor) Load(id ir.SymbolID, f *ir.Func) error {
	if err := e.Loader.Load(id, f); err != nil {
		return err
	}
	e.edit(f)
	return nil
}

// rewrite replaces each instruction by the value that build gives for it, unless that is NoValue.
func rewrite(f *ir.Func, build func(*ir.Builder, ir.Inst) ir.Value) {
	f.Sweep()
	for block := range ir.Block(len(f.Blocks)) {
		b := ir.Builder{F: f, Block: block}
		for _, v := range f.Detach(block, nil) {
			if value := build(&b, f.Insts[v]); value != ir.NoValue {
				f.Replace(v, value)
			} else {
				f.Append(block, v)
			}
		}
	}
	f.Sweep()
}
