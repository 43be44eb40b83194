package isa

// A Usage is what the instructions of one bundle have taken of the things that they share. It lets a compiler fill
// a bundle one instruction at a time. The zero Usage is that of an empty bundle.
type Usage struct {
	// Swizzles has the bank swizzle of each slot that has been added.
	Swizzles [NumSlots]BankSwizzle

	holdings
	ports ports
	count uint8
	reads [NumSlots]slotReads
}

// holdings are all but the read ports of the registers.
type holdings struct {
	pairs  [2]uint32 // each port of the constant cache reads XY or ZW of one constant
	param  Sel
	claims claims
}

// claims are what an instruction does that keeps some others out of its bundle.
type claims uint8

const (
	usesLDS claims = 1 << iota
	setsPredicate
	kills
	setsAddress
	usesAddress
)

// Reset empties the bundle.
func (u *Usage) Reset() { u.holdings, u.ports, u.count = holdings{}, ports{}, 0 }

// Add takes what an instruction needs in a free slot that can hold it, and may change the bank swizzles of the others
// for that. Unless it returns Legal, nothing has changed. An operation that is repeated in several slots counts once.
func (u *Usage) Add(a *ALU, slot int) Violation { return u.add(a, slot, vectorSwizzles) }

func (u *Usage) add(a *ALU, slot int, swizzles uint8) Violation {
	held, all := u.holdings, u.reads[:u.count+1]
	added := all[u.count:]
	added[0].count, added[0].slot, added[0].allowed = 0, uint8(slot), swizzles
	if v := held.add(a, &added[0]); v != Legal {
		return v
	}
	if !u.ports.assign(added, &u.Swizzles) {
		var rearranged ports
		if !mayFit(all) || !rearranged.assign(all, &u.Swizzles) {
			return ReadPorts
		}
		u.ports = rearranged
	}
	u.holdings = held
	u.count++
	return Legal
}

// add takes what an instruction needs, and says in r what it wants of the read ports.
func (h *holdings) add(a *ALU, r *slotReads) Violation {
	claimed, constants := claimsOf(a), uint8(0)
	for i := range a.Sources() {
		switch s := &a.Src[i]; {
		case s.Sel.IsGPR():
			r.need(read{s.key(), s.Chan & W, uint8(i)})
		case s.Sel == PV || s.Sel == PS:
		case Zero <= s.Sel && s.Sel <= Literal:
			constants++
		case s.Sel.IsCached():
			if constants++; !take(h.pairs[:], s.key()<<1|uint32(s.Chan/2)) {
				return ConstantPorts
			}
		case s.Sel.IsQueue():
			if claimed |= usesLDS; r.slot == Trans {
				return WrongSlot
			}
			r.restrict(i, 0, 0)
		case s.Sel.IsParam():
			if h.param != 0 && h.param != s.Sel {
				return TwoParams
			}
			h.param = s.Sel
		}
		if a.Src[i].Rel {
			claimed |= usesAddress
		}
	}
	if r.slot == Trans {
		if constants > 2 {
			return TransConstants
		}
		r.followConstants(a, constants)
	} else if a.Op.Is(Interpolates) {
		r.allowed &= 1 << Vec210
	}
	if claimed == 0 {
		return Legal
	}
	return h.claim(claimed)
}

// followConstants keeps the trans slot's registers out of the first cycles, which its constants take.
func (r *slotReads) followConstants(a *ALU, constants uint8) {
	if r.allowed &= transSwizzles; constants == 0 {
		return
	}
	for i, s := range a.Sources() {
		if s.Sel.IsGPR() || s.Sel == PV || s.Sel == PS {
			r.restrict(i, constants, numCycles)
		}
	}
}

func claimsOf(a *ALU) (c claims) {
	row := a.Op.Row()
	switch {
	case row.Format == FormatLDS:
		c = usesLDS
	case row.Flags&SetsPredicate != 0:
		c = setsPredicate
	case row.Flags&Kills != 0:
		c = kills
	case a.Op == MovAddress:
		c = setsAddress
	}
	if a.Rel {
		c |= usesAddress
	}
	return c
}

func (h *holdings) claim(c claims) Violation {
	twice, all := h.claims&c, h.claims|c
	switch {
	case twice&setsPredicate != 0, all&setsPredicate != 0 && all&kills != 0:
		return TwoPredicates
	case twice&usesLDS != 0:
		return TwoLDSAccesses
	case all&setsAddress != 0 && all&usesAddress != 0:
		return EarlyAddress
	}
	h.claims = all
	return Legal
}

// key tells apart what sources select, and is never zero.
func (s *Source) key() uint32 {
	if s.Rel {
		return uint32(s.Sel)<<1 + 2
	}
	return uint32(s.Sel)<<1 + 1
}
