package llvm

import (
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/opt"
)

// A loader builds bodies for one worker.
type loader struct {
	*linker
	reader    unit.Reader // of the main input
	optimizer *opt.Optimizer
}

func (l *linker) newLoader() ir.Loader {
	return &loader{linker: l, reader: l.sources[0].Form.NewReader()}
}

// Load builds the body of a function.
func (l *loader) Load(id ir.SymbolID, f *ir.Func) (err error) {
	defer diag.Catch(&err)
	switch from := &l.origins[id]; {
	case from.body != nil:
		f.CopyFrom(from.body)
	case from.forward != nil:
		var b lower.Builder
		f.Reset(l.module, id)
		b.Start(f, from.forward.Type, 0)
		b.Pos = f.Symbol().Pos
		b.Forward(from.forward)
	default:
		l.reader.Body(from.global, id, f)
		l.answerQueries(f)
	}
	return nil
}

// MayNameShared can tell only for the text of the main input.
func (l *loader) MayNameShared(id ir.SymbolID) bool {
	from := &l.origins[id]
	skimmer, ok := l.reader.(interface{ MayNameShared(global int) bool })
	return !ok || from.body != nil || from.forward != nil || skimmer.MayNameShared(from.global)
}
