package text

import (
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func (p *parser) volatile() (o unit.Options) {
	if p.acceptWord("volatile") {
		o.Flags = ir.Volatile
	}
	return o
}

// ordering reads a scope, if there is one, and an ordering.
func (p *parser) ordering(o *unit.Options) {
	if p.acceptWord("syncscope") {
		p.expect('(')
		pos, name := p.pos(), p.quoted()
		scope, ok := unit.Scope(name)
		if !ok {
			p.failAt(pos, "the scope %q is not supported", name)
		}
		o.Scope = scope
		p.expect(')')
	}
	o.Ordering = expectKeyword(p, orderings[:], "an atomic ordering")
}

// optionalOrdering reads the ordering of a load or a store, which cannot be the forbidden one.
func (p *parser) optionalOrdering(h *head, forbidden ir.Ordering) (o unit.Options) {
	if o.Flags = h.flags; !h.atomic {
		return o
	}
	pos := p.pos()
	if p.ordering(&o); o.Ordering == forbidden || o.Ordering == ir.AcquireRelease {
		p.failAt(pos, "this instruction cannot have that ordering")
	}
	return o
}

// accessTrailer reads the alignment and the metadata of an access, and keeps only the given flags.
func (p *parser) accessTrailer(o *unit.Options, keep ir.Flags) {
	said := p.trailers.read(p, '%', (*parser).alignmentAndMetadata)
	o.Align, o.AliasClass, o.Promises, o.Flags = said.Align, said.AliasClass, said.Promises, (o.Flags|said.Flags)&keep
}

func (p *parser) alignmentAndMetadata(o *unit.Options) {
	if p.acceptOption("align") {
		o.Align = p.alignment()
	}
	p.trailer(o)
}

func (p *parser) load(h *head) lower.Value {
	address := p.value(h.first)
	o := p.optionalOrdering(h, ir.Release)
	p.accessTrailer(&o, ir.Volatile|ir.Invariant)
	return p.b.LoadValue(h.subject, address, &o.Memory)
}

func (p *parser) store(h *head) {
	v, address := p.value(h.first), p.nextValue()
	o := p.optionalOrdering(h, ir.Acquire)
	p.accessTrailer(&o, ir.Volatile)
	p.b.StoreValue(v, address, &o.Memory)
}

func (p *parser) atomicRMW() lower.Value {
	o := p.volatile()
	op := expectKeyword(p, atomicOps[:], "an atomic operation")
	address, operand := p.typedValue(), p.nextValue()
	p.ordering(&o)
	p.accessTrailer(&o, ir.Volatile)
	return p.b.AtomicRMW(op, address, operand, &o.Memory)
}

func (p *parser) cmpXchg() lower.Value {
	p.acceptWord("weak")
	o := p.volatile()
	address, expected, replacement := p.typedValue(), p.nextValue(), p.nextValue()
	p.ordering(&o)
	pos, failure := p.pos(), expectKeyword(p, orderings[:], "the ordering on failure")
	if failure == ir.Release || failure == ir.AcquireRelease {
		p.failAt(pos, "a cmpxchg that fails cannot release")
	}
	o.Ordering = o.Ordering.Join(failure)
	p.accessTrailer(&o, ir.Volatile)
	return p.b.CmpXchg(address, expected, replacement, &o.Memory)
}

func (p *parser) fence() {
	var o unit.Options
	if p.ordering(&o); o.Ordering == ir.Relaxed {
		p.b.Failf("a fence must acquire or release")
	}
	p.b.Fence(&o.Memory)
}

func (p *parser) alloca() lower.Value {
	t, count := p.typ(), lower.Value{}
	if comma := p.at; p.moreOperands() {
		if p.peek() == 'i' {
			count = p.typedValue()
		} else {
			p.at = comma
		}
	}
	if count.Type == nil {
		count = p.b.Integer(p.b.I32, 1)
	}
	var align, addrSpace int
	if p.acceptOption("align") {
		align = p.alignment()
	}
	if p.acceptOption("addrspace") {
		addrSpace = p.parenthesized()
	}
	return p.b.Alloca(t, count, align, p.b.Pointer(addrSpace))
}
