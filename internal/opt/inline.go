// Inlining.
//
// It needs a swept function. It guarantees that no direct call remains that the policy wants inlined,
// unless that would change its meaning, recurse, or pass maxInlinedSize or maxInlineDepth; and that
// Signatures lists only those of the calls that remain. The algorithm is top-down cloning: a callee's
// blocks are appended to the function, and so are searched for calls in their turn. It leaves the
// jumps that it makes for the clean-up of the graph.

package opt

import (
	"errors"
	"slices"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

const (
	// maxInlinedSize is the number of values beyond which inlining does not grow a function.
	maxInlinedSize = 1 << 18
	// maxInlineDepth is how deeply inlined calls can nest.
	maxInlineDepth = 200
)

// An inliner replaces calls with the bodies of their callees.
type inliner struct {
	// policy says whether calls to a function should be inlined. If it is nil, those that the
	// source asks for are, and those of a function that is smaller than smallWeight.
	policy      func(callee *ir.Function) bool
	smallWeight int
	wantsAll    bool // the target has no calls, and only one mode for subnormals
	isPlanned   bool // plan decides, in place of smallWeight
	// knowsFailures says that plan is at least for this function, so that reportsFailure can be asked.
	knowsFailures bool
	plan          inlinePlan
	tidy          *Optimizer // if it is set, goes over each callee first
	// metUnoptimized is set when a callee is inlined that tidy found unoptimized.
	metUnoptimized bool
	// inlined is how many calls the last run inlined. Promotion may then make other calls direct.
	inlined int
	copied  int // instructions, since TakeInlined

	module  *ir.Module // that loader and bodies belong to
	loader  ir.Loader
	loaded  ir.Func       // where a body is built, so that only its final size is kept
	bodies  []*inlineBody // by SymbolID, as far as they have been loaded
	callers []int         // by SymbolID, once they have been counted
	// holders is what barrierHolders returns, once it has been asked.
	holders map[*ir.Function]bool

	f          *ir.Func
	hasCutOff  bool // the code after a callee that never returns
	sites      []inlineSite
	siteOf     []int32    // by block
	results    []ir.Value // of the inlined calls that gave tuples
	resultsAt  []int32    // by value: where its results start, plus one
	buffer     []ir.Value
	signatures []*ir.Signature
	clone      cloner
}

// An inlineBody is a callee, ready to be copied.
type inlineBody struct {
	ir.Func
	size                         int
	calls                        []planCall
	hasOtherCalls                bool
	wasUnoptimized, neverReturns bool
	hasAlloca                    bool
	// isStraight says that it is one block, which returns and has no call to inline in its turn.
	isStraight bool
}

// An inlineSite is the function itself, at index 0, or one inlined body.
type inlineSite struct {
	function ir.SymbolID
	caller   int32
	depth    int
}

// definedCallee returns the function that v calls, if it is a direct call of one that the module defines.
func definedCallee(f *ir.Func, v ir.Value) (id ir.SymbolID, ok bool) {
	if f.Op(v) != ir.OpCall {
		return 0, false
	}
	target := &f.Insts[f.Resolve(f.Args(v)[0])]
	if target.Op != ir.OpSymbol {
		return 0, false
	}
	symbol := &f.Module.Symbols[target.Symbol()]
	return target.Symbol(), symbol.Func != nil && symbol.Linkage != ir.Imported
}

// inlining returns what the source asks for at a call: AlwaysInline, NoInline or nothing.
func inlining(f *ir.Func, call ir.Value, callee ir.SymbolID) ir.Attrs {
	for _, attrs := range [...]ir.Attrs{f.CallSignature(call).Inlining, f.Module.Symbols[callee].Func.Attrs} {
		if attrs&ir.AlwaysInline != 0 {
			return ir.AlwaysInline
		} else if attrs&ir.NoInline != 0 {
			return ir.NoInline
		}
	}
	return 0
}

func (n *inliner) wants(call ir.Value, callee ir.SymbolID) bool {
	switch info, asked := n.f.Module.Symbols[callee].Func, inlining(n.f, call, callee); {
	case n.policy != nil:
		return n.policy(info)
	case n.wantsAll:
		return true
	case n.isPlanned && info.Attrs&ir.NoInline != 0 && asked == ir.NoInline:
		return n.plan.nodes[callee].isWanted
	case asked != 0:
		return asked == ir.AlwaysInline
	case n.isPlanned:
		return n.plan.nodes[callee].isWanted
	default:
		return info.Size() < n.smallWeight && (!n.knowsFailures || !n.reportsFailure(callee))
	}
}

// unlessMarkedNoInline is the policy that inlines all that the source allows.
func unlessMarkedNoInline(callee *ir.Function) bool { return callee.Attrs&ir.NoInline == 0 }

// TakeInlined returns how many instructions inlining has copied since it was last called.
func (o *Optimizer) TakeInlined() (copied int) {
	copied, o.inliner.copied = o.inliner.copied, 0
	return copied
}

func (n *inliner) run(f *ir.Func) {
	n.inlined, n.hasCutOff = 0, false
	if len(f.Signatures) == 0 {
		return
	}
	n.f, n.sites = f, append(n.sites[:0], inlineSite{function: f.ID})
	if !slices.ContainsFunc(f.Blocks, func(b ir.BlockData) bool { return n.hasWork(b.Insts, 0) }) {
		return
	}
	f.RemoveUnreachable() // where a call could be its own operand
	n.siteOf, n.results, n.resultsAt = scratch.Zeroed(n.siteOf, len(f.Blocks)), n.results[:0], n.resultsAt[:0]
	for b := ir.Block(0); int(b) < len(f.Blocks); b++ {
		if n.hasWork(f.Blocks[b].Insts, n.siteOf[b]) {
			n.inlineBlock(b)
		}
	}
	if n.replaceExtracts(); n.hasCutOff {
		f.RemoveUnreachable()
	}
	f.Sweep()
	n.compactSignatures()
}

func (n *inliner) hasWork(insts []ir.Value, site int32) bool {
	return slices.ContainsFunc(insts, func(v ir.Value) bool { return n.f.Op(v) == ir.OpCall && n.callee(v, site) != nil })
}

// callee returns the body to put in the place of a call, or nil.
func (n *inliner) callee(call ir.Value, site int32) *inlineBody {
	f := n.f
	id, ok := definedCallee(f, call)
	if !ok || !n.wants(call, id) {
		return nil
	}
	if !n.canInline(f, call, f.Module.Symbols[id].Func) || n.sites[site].depth == maxInlineDepth || n.isWithin(site, id) {
		return nil
	}
	if body := n.load(id); len(f.Insts)+len(body.Insts) <= maxInlinedSize {
		n.metUnoptimized = n.metUnoptimized || body.wasUnoptimized
		return body
	}
	return nil
}

// canInline reports whether the body of callee would mean the same in the place of the call.
func (n *inliner) canInline(f *ir.Func, call ir.Value, callee *ir.Function) bool {
	offStack := func(p ir.Param) bool {
		return p.Attrs&ir.ByValue != 0 && p.Type().Space() != ir.Generic && p.Type().Space() != ir.Local
	}
	return (n.wantsAll || (f.Info().Attrs^callee.Attrs)&ir.FlushF32 == 0) &&
		f.CallSignature(call).PassedLike(&callee.Signature) && !slices.ContainsFunc(callee.Params, offStack)
}

// isWithin reports whether a site is a copy of the function, or lies inside one.
func (n *inliner) isWithin(site int32, function ir.SymbolID) bool {
	for ; n.sites[site].function != function; site = n.sites[site].caller {
		if site == 0 {
			return false
		}
	}
	return true
}

// open drops what is known of another module than that of f.
func (n *inliner) open(f *ir.Func) {
	if n.f = f; f.Module != n.module {
		n.module, n.loader, n.bodies = f.Module, f.Module.Loader(), scratch.Zeroed(n.bodies, len(f.Module.Symbols))
		n.callers, n.holders = nil, nil
	}
}

func (n *inliner) load(id ir.SymbolID) *inlineBody {
	if n.open(n.f); n.bodies[id] != nil {
		return n.bodies[id]
	}
	f, body := &n.loaded, &inlineBody{}
	if err := n.loader.Load(id, f); err != nil {
		d := n.module.Errorf(n.module.Symbols[id].Pos, "%v", err)
		errors.As(err, &d)
		diag.Abort(d)
	}
	f.RemoveUnreachable()
	f.Sweep()
	if n.tidy != nil {
		body.wasUnoptimized = n.tidy.tidy(f)
		body.size, _ = measure(f, f.Dominators().Order, maxInlinedSize)
		body.calls, body.hasOtherCalls = appendCalls(nil, f)
	}
	f.Compact()
	body.CopyFrom(f)
	body.neverReturns = !slices.ContainsFunc(body.Insts, func(in ir.Inst) bool { return in.Op == ir.OpReturn })
	body.hasAlloca = slices.ContainsFunc(body.Insts, func(in ir.Inst) bool { return in.Op == ir.OpAlloca })
	body.isStraight = len(body.Blocks) == 1 && !body.neverReturns && !body.hasAlloca &&
		!slices.ContainsFunc(body.Insts, func(in ir.Inst) bool { return in.Op == ir.OpCall })
	n.bodies[id] = body
	return body
}

// inlineBlock inlines the calls of one block, and moves what follows each to a new block.
func (n *inliner) inlineBlock(block ir.Block) {
	f, site := n.f, n.siteOf[block]
	n.buffer = f.Detach(block, n.buffer)
	for _, v := range n.buffer {
		var body *inlineBody
		if f.Op(v) == ir.OpCall {
			body = n.callee(v, site)
		}
		if body == nil {
			f.Append(block, v)
			continue
		}
		if need := len(f.Insts) + len(body.Insts); need > cap(f.Insts) {
			f.Reserve(2*need, 0)
		}
		var results []ir.Value
		block, results = n.clone.inline(f, block, v, body)
		n.replaceCall(v, results)
		n.hasCutOff = n.hasCutOff || body.neverReturns
		n.sites = append(n.sites, inlineSite{body.ID, site, n.sites[site].depth + 1})
		for len(n.siteOf) < len(f.Blocks) {
			n.siteOf = append(n.siteOf, int32(len(n.sites)-1))
		}
		n.siteOf[block] = site
		n.inlined, n.copied = n.inlined+1, n.copied+len(body.Insts)
	}
}

func (n *inliner) replaceCall(call ir.Value, results []ir.Value) {
	if len(results) == 1 {
		n.f.Replace(call, results[0])
		return
	}
	n.f.Delete(call)
	if len(results) > 0 {
		n.resultsAt = scratch.Extended(n.resultsAt, int(call)+1)
		n.resultsAt[call] = int32(len(n.results) + 1)
		n.results = append(n.results, results...)
	}
}

func (n *inliner) replaceExtracts() {
	f := n.f
	n.resultsAt = scratch.Extended(n.resultsAt, len(f.Insts))
	for _, block := range f.Blocks {
		for _, v := range block.Insts {
			if in := &f.Insts[v]; in.Op == ir.OpExtract && n.resultsAt[in.Args[0]] != 0 {
				f.Replace(v, n.results[int(n.resultsAt[in.Args[0]]-1)+int(in.Imm)])
			}
		}
	}
}

func (n *inliner) compactSignatures() {
	f := n.f
	n.signatures = append(n.signatures[:0], f.Signatures...)
	f.Signatures = f.Signatures[:0]
	for _, block := range f.Blocks {
		for _, v := range block.Insts {
			if in := &f.Insts[v]; in.Op == ir.OpCall {
				f.Signatures = append(f.Signatures, n.signatures[in.Imm])
				in.Imm = uint64(len(f.Signatures) - 1)
			}
		}
	}
}
