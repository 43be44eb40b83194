package isa

// An Op names a row of the table.
type Op uint8

// The rows. A name that ends in F is for f32 and f64, in H for halves, and in B for bfloats.
const (
	Mov Op = iota
	MovName
	MovPack
	MovUnpack
	MovPackQuad
	MovUnpackQuad
	Selp

	Add
	Sub
	MulLo
	MulHi
	MulWide
	Mul24
	MadLo
	MadWide
	Div
	Rem
	Abs
	Neg
	Min
	Max
	And
	Or
	Xor
	Not
	AndPred
	OrPred
	XorPred
	Shl
	Shr
	ShfLeft
	ShfRight
	Prmt
	Popc
	Clz
	Brev
	Setp

	AddF
	SubF
	MulF
	FmaF
	DivF
	DivFull
	DivApprox
	Rcp
	RcpApprox
	Sqrt
	SqrtApprox
	RsqrtApprox
	Ex2
	Lg2
	Sin
	Cos
	AbsF
	NegF
	Copysign
	MinF
	MaxF
	MinNaN
	MaxNaN
	SetpF

	AddH
	SubH
	MulH
	FmaH
	AbsH
	NegH
	MinH
	MaxH
	SetpH
	AddB
	SubB
	MulB
	FmaB
	SetpB

	CvtInt
	CvtToFloat
	CvtToInt
	CvtToDouble
	CvtToSingle
	CvtFromHalf
	CvtToHalf
	CvtToBFloat
	CvtToPair
	CvtIntegral
	Cvta
	CvtaParam
	CvtaTo
	Isspacep

	Ld
	LdPair
	LdQuad
	LdNonCoherent
	LdPairNonCoherent
	LdQuadNonCoherent
	LdVolatile
	LdOrdered
	St
	StPair
	StQuad
	StVolatile
	StOrdered
	AtomAdd
	AtomAddF32
	AtomAddF64
	AtomAddH
	AtomExtreme
	AtomWrap
	AtomBits
	AtomCas
	Fence
	Membar
	Alloca
	StackSave
	StackRestore

	BarSync
	BarSyncCount
	BarArrive
	BarPopc
	BarVote
	BarrierSync
	BarrierSyncCount
	BarWarpSync
	Shfl
	Vote
	Ballot
	MatchAny
	Redux
	ReduxBits
	ActiveMask
	NanoSleep

	Bra
	BrxIdx
	CallOp
	Ret
	Exit
	Trap

	// NumOps bounds the rows, for tables indexed by them.
	NumOps = int(iota)
)

// Row returns the description of op.
func (op Op) Row() *Row { return &table[op] }

const (
	untyped  TypeSet = 1 << Untyped
	pred     TypeSet = 1 << Pred
	b32      TypeSet = 1 << B32
	u32      TypeSet = 1 << U32
	u64      TypeSet = 1 << U64
	f32      TypeSet = 1 << F32
	f64      TypeSet = 1 << F64
	f16      TypeSet = 1 << F16
	bf16     TypeSet = 1 << BF16
	words    TypeSet = 1<<B32 | 1<<B64
	signed   TypeSet = 1<<S32 | 1<<S64
	ints32   TypeSet = 1<<S32 | 1<<U32
	unsigned         = u32 | u64
	ints             = signed | unsigned
	floats           = f32 | f64
	halves           = f16 | 1<<F16x2
	bfloats          = bf16 | 1<<BF16x2
	anyWidth         = words | 1<<B16
	inMemory         = anyWidth | 1<<U8 | 1<<U16
	inQuads          = inMemory &^ (1 << B64)
	anyInt           = ints | 1<<U8 | 1<<U16 | 1<<S8 | 1<<S16
)

const (
	exact        = Rounds | Flushes
	fusable      = Rounds | Fusable
	approximate  = Approximate | Flushes
	update       = Load | Store | SideEffects
	synchronizes = Convergent | SideEffects

	intConds     = ".eq|.ne|.lt|.le|.gt|.ge"
	floatConds   = intConds + "|.equ|.neu|.ltu|.leu|.gtu|.geu|.num|.nan"
	scopes       = ".cta|.cluster|.gpu|.sys"
	spaces       = ".global|.shared|.local|.const"
	loadSpaces   = "{" + spaces + "|.param}"
	storeSpaces  = "{.global|.shared|.local|.param}"
	commonSpaces = "{.global|.shared}" // to several threads
	scopedSpaces = scopes + " " + commonSpaces
	atomic       = "{.relaxed|.acquire|.release|.acq_rel} {" + scopes + "} " + commonSpaces + " "

	// Every target has what needs no more than this.
	anySM          = 50
	anyPTX Version = 40
)

// The oldest architectures with the modifiers that can be newer than their rows.
const (
	FirstWithScopes    = 60
	FirstWithOrderings = 70
	FirstWithClusters  = 90
)

var table = [NumOps]Row{
	Mov:           {"mov", "", anyWidth | pred, Operands{Dst, Src}, Move, anySM, anyPTX},
	MovName:       {"mov", "", unsigned, Operands{Dst, Name}, Move, anySM, anyPTX},
	MovPack:       {"mov", "", words, Operands{Dst, List}, Move, anySM, anyPTX},
	MovUnpack:     {"mov", "", words, Operands{List, Reg}, Move, anySM, anyPTX},
	MovPackQuad:   {"mov", "", 1 << B128, Operands{Dst, List}, Move, 70, 83},
	MovUnpackQuad: {"mov", "", 1 << B128, Operands{List, Reg}, Move, 70, 83},
	Selp:          {"selp", "", anyWidth | f32, Operands{Dst, Src, Src, RegPred}, Select, anySM, anyPTX},

	Add:      {"add", "", signed, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	Sub:      {"sub", "", signed, Operands{Dst, Src, Src}, 0, anySM, anyPTX},
	MulLo:    {"mul.lo", "", signed, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	MulHi:    {"mul.hi", "", ints, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	MulWide:  {"mul.wide", "", ints32, Operands{DstWide, Src, Src}, Commutative, anySM, anyPTX},
	Mul24:    {"mul24.lo", "", ints32, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	MadLo:    {"mad.lo", "", signed, Operands{Dst, Src, Src, Src}, Commutative, anySM, anyPTX},
	MadWide:  {"mad.wide", "", ints32, Operands{DstWide, Src, Src, SrcWide}, Commutative, anySM, anyPTX},
	Div:      {"div", "", ints, Operands{Dst, Src, Src}, 0, anySM, anyPTX},
	Rem:      {"rem", "", ints, Operands{Dst, Src, Src}, 0, anySM, anyPTX},
	Abs:      {"abs", "", signed, Operands{Dst, Src}, 0, anySM, anyPTX},
	Neg:      {"neg", "", signed, Operands{Dst, Src}, 0, anySM, anyPTX},
	Min:      {"min", "", ints, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	Max:      {"max", "", ints, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	And:      {"and", "", words, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	Or:       {"or", "", words, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	Xor:      {"xor", "", words, Operands{Dst, Src, Src}, Commutative, anySM, anyPTX},
	Not:      {"not", "", words | pred, Operands{Dst, Reg}, 0, anySM, anyPTX},
	AndPred:  {"and", "", pred, Operands{Dst, Reg, Reg}, Commutative, anySM, anyPTX},
	OrPred:   {"or", "", pred, Operands{Dst, Reg, Reg}, Commutative, anySM, anyPTX},
	XorPred:  {"xor", "", pred, Operands{Dst, Reg, Reg}, Commutative, anySM, anyPTX},
	Shl:      {"shl", "", words, Operands{Dst, Src, Src32}, 0, anySM, anyPTX},
	Shr:      {"shr", "", ints, Operands{Dst, Src, Src32}, 0, anySM, anyPTX},
	ShfLeft:  {"shf.l.wrap", "", b32, Operands{Dst, Src, Src, Src}, 0, anySM, anyPTX},
	ShfRight: {"shf.r.wrap", "", b32, Operands{Dst, Src, Src, Src}, 0, anySM, anyPTX},
	Prmt:     {"prmt", "", b32, Operands{Dst, Src, Src, Src}, 0, anySM, anyPTX},
	Popc:     {"popc", "", words, Operands{Dst32, Src}, 0, anySM, anyPTX},
	Clz:      {"clz", "", words, Operands{Dst32, Src}, 0, anySM, anyPTX},
	Brev:     {"brev", "", words, Operands{Dst, Src}, 0, anySM, anyPTX},
	Setp:     {"setp", intConds, ints, Operands{DstPred, Src, Src}, Compare, anySM, anyPTX},

	AddF:        {"add", "", floats, Operands{Dst, Src, Src}, Commutative | fusable | Flushes, anySM, anyPTX},
	SubF:        {"sub", "", floats, Operands{Dst, Src, Src}, fusable | Flushes, anySM, anyPTX},
	MulF:        {"mul", "", floats, Operands{Dst, Src, Src}, Commutative | fusable | Flushes, anySM, anyPTX},
	FmaF:        {"fma", "", floats, Operands{Dst, Src, Src, Src}, Commutative | exact, anySM, anyPTX},
	DivF:        {"div", "", floats, Operands{Dst, Src, Src}, exact, anySM, anyPTX},
	DivFull:     {"div.full", "", f32, Operands{Dst, Src, Src}, approximate, anySM, anyPTX},
	DivApprox:   {"div.approx", "", f32, Operands{Dst, Src, Src}, approximate, anySM, anyPTX},
	Rcp:         {"rcp", "", floats, Operands{Dst, Src}, exact, anySM, anyPTX},
	RcpApprox:   {"rcp.approx", "", f32, Operands{Dst, Src}, approximate, anySM, anyPTX},
	Sqrt:        {"sqrt", "", floats, Operands{Dst, Src}, exact, anySM, anyPTX},
	SqrtApprox:  {"sqrt.approx", "", f32, Operands{Dst, Src}, approximate, anySM, anyPTX},
	RsqrtApprox: {"rsqrt.approx", "", floats, Operands{Dst, Src}, approximate, anySM, anyPTX},
	Ex2:         {"ex2.approx", "", f32, Operands{Dst, Src}, approximate, anySM, anyPTX},
	Lg2:         {"lg2.approx", "", f32, Operands{Dst, Src}, approximate, anySM, anyPTX},
	Sin:         {"sin.approx", "", f32, Operands{Dst, Src}, approximate, anySM, anyPTX},
	Cos:         {"cos.approx", "", f32, Operands{Dst, Src}, approximate, anySM, anyPTX},
	AbsF:        {"abs", "", floats, Operands{Dst, Src}, 0, anySM, anyPTX},
	NegF:        {"neg", "", floats, Operands{Dst, Src}, 0, anySM, anyPTX},
	Copysign:    {"copysign", "", floats, Operands{Dst, Src, Src}, 0, anySM, anyPTX},
	MinF:        {"min", "", floats, Operands{Dst, Src, Src}, Commutative | Flushes, anySM, anyPTX},
	MaxF:        {"max", "", floats, Operands{Dst, Src, Src}, Commutative | Flushes, anySM, anyPTX},
	MinNaN:      {"min.NaN", "", f32, Operands{Dst, Src, Src}, Commutative | Flushes, 80, 70},
	MaxNaN:      {"max.NaN", "", f32, Operands{Dst, Src, Src}, Commutative | Flushes, 80, 70},
	SetpF:       {"setp", floatConds, floats, Operands{DstPred, Src, Src}, Compare | Flushes, anySM, anyPTX},

	AddH:  {"add", "", halves, Operands{Dst, Reg, Reg}, Commutative | fusable, 53, 42},
	SubH:  {"sub", "", halves, Operands{Dst, Reg, Reg}, fusable, 53, 42},
	MulH:  {"mul", "", halves, Operands{Dst, Reg, Reg}, Commutative | fusable, 53, 42},
	FmaH:  {"fma", "", halves, Operands{Dst, Reg, Reg, Reg}, Commutative | Rounds, 53, 42},
	AbsH:  {"abs", "", halves, Operands{Dst, Reg}, 0, 53, 65},
	NegH:  {"neg", "", halves, Operands{Dst, Reg}, 0, 53, 60},
	MinH:  {"min", "", halves | bfloats, Operands{Dst, Reg, Reg}, Commutative, 80, 70},
	MaxH:  {"max", "", halves | bfloats, Operands{Dst, Reg, Reg}, Commutative, 80, 70},
	SetpH: {"setp", floatConds, f16, Operands{DstPred, Reg, Reg}, Compare, 53, 42},
	AddB:  {"add", "", bfloats, Operands{Dst, Reg, Reg}, Commutative | fusable, 90, 78},
	SubB:  {"sub", "", bfloats, Operands{Dst, Reg, Reg}, fusable, 90, 78},
	MulB:  {"mul", "", bfloats, Operands{Dst, Reg, Reg}, Commutative | fusable, 90, 78},
	FmaB:  {"fma", "", bfloats, Operands{Dst, Reg, Reg, Reg}, Commutative | Rounds, 80, 70},
	SetpB: {"setp", floatConds, bf16, Operands{DstPred, Reg, Reg}, Compare, 90, 78},

	// A conversion's type is its source's. That of its result is its last modifier.
	CvtInt:      {"cvt", ".u32|.s32|.u64|.s64|.u16", anyInt, Operands{Dst, Reg}, 0, anySM, anyPTX},
	CvtToFloat:  {"cvt.rn", ".f32|.f64|.f16", ints, Operands{Dst, Reg}, 0, anySM, anyPTX},
	CvtToInt:    {"cvt.rzi", ".s32|.u32|.s64|.u64", floats | f16, Operands{Dst, Reg}, 0, anySM, anyPTX},
	CvtToDouble: {"cvt", "{.ftz} .f64", f32, Operands{Dst, Reg}, 0, anySM, anyPTX},
	CvtToSingle: {"cvt.rn", "{.ftz} .f32", f64, Operands{Dst, Reg}, 0, anySM, anyPTX},
	CvtFromHalf: {"cvt", ".f32|.f64", f16, Operands{Dst, Reg}, 0, anySM, anyPTX},
	CvtToHalf:   {"cvt.rn", ".f16", floats, Operands{Dst, Reg}, 0, anySM, anyPTX},
	CvtToBFloat: {"cvt.rn", ".bf16", f32, Operands{Dst, Reg}, 0, 80, 70},
	CvtToPair:   {"cvt.rn", ".f16x2|.bf16x2", f32, Operands{Dst, Reg, Reg}, 0, 80, 70},
	CvtIntegral: {"cvt", ".rni|.rzi|.rmi|.rpi", floats | f16, Operands{Dst, Reg}, Integral | Flushes, anySM, anyPTX},
	Cvta:        {"cvta", spaces, u64, Operands{Dst, Reg}, 0, anySM, anyPTX},
	CvtaParam:   {"cvta.param", "", u64, Operands{Dst, Reg}, 0, 70, 77},
	CvtaTo:      {"cvta.to", spaces, u64, Operands{Dst, Reg}, 0, anySM, anyPTX},
	Isspacep:    {"isspacep", spaces, untyped, Operands{DstPred, Reg}, 0, anySM, anyPTX},

	Ld:                {"ld", loadSpaces, inMemory, Operands{Dst, Address}, Load, anySM, anyPTX},
	LdPair:            {"ld", loadSpaces + " .v2", inMemory, Operands{List, Address}, Load, anySM, anyPTX},
	LdQuad:            {"ld", loadSpaces + " .v4", inQuads, Operands{List, Address}, Load, anySM, anyPTX},
	LdNonCoherent:     {"ld.global.nc", "", inMemory, Operands{Dst, Address}, Load, anySM, anyPTX},
	LdPairNonCoherent: {"ld.global.nc", ".v2", inMemory, Operands{List, Address}, Load, anySM, anyPTX},
	LdQuadNonCoherent: {"ld.global.nc", ".v4", inQuads, Operands{List, Address}, Load, anySM, anyPTX},
	LdVolatile:        {"ld.volatile", commonSpaces, inMemory, Operands{Dst, Address}, Load | SideEffects, anySM, anyPTX},
	LdOrdered:         {"ld", ".relaxed|.acquire " + scopedSpaces, inMemory, Operands{Dst, Address}, Load | SideEffects, 70, 60},
	St:                {"st", storeSpaces, inMemory, Operands{Address, Src}, Store, anySM, anyPTX},
	StPair:            {"st", storeSpaces + " .v2", inMemory, Operands{Address, List}, Store, anySM, anyPTX},
	StQuad:            {"st", storeSpaces + " .v4", inQuads, Operands{Address, List}, Store, anySM, anyPTX},
	StVolatile:        {"st.volatile", commonSpaces, inMemory, Operands{Address, Src}, Store | SideEffects, anySM, anyPTX},
	StOrdered:         {"st", ".relaxed|.release " + scopedSpaces, inMemory, Operands{Address, Src}, Store | SideEffects, 70, 60},
	AtomAdd:           {"atom", atomic + ".add", unsigned, Operands{Dst, Address, Src}, update, anySM, anyPTX},
	AtomAddF32:        {"atom", atomic + ".add", f32, Operands{Dst, Address, Src}, update, anySM, anyPTX},
	AtomAddF64:        {"atom", atomic + ".add", f64, Operands{Dst, Address, Src}, update, 60, 50},
	AtomAddH:          {"atom", atomic + ".add.noftz", f16, Operands{Dst, Address, Reg}, update, 70, 63},
	AtomExtreme:       {"atom", atomic + ".min|.max", ints, Operands{Dst, Address, Src}, update, anySM, anyPTX},
	AtomWrap:          {"atom", atomic + ".inc|.dec", u32, Operands{Dst, Address, Src}, update, anySM, anyPTX},
	AtomBits:          {"atom", atomic + ".and|.or|.xor|.exch", words, Operands{Dst, Address, Src}, update, anySM, anyPTX},
	AtomCas:           {"atom", atomic + ".cas", words, Operands{Dst, Address, Src, Src}, update, anySM, anyPTX},
	Fence:             {"fence", ".sc|.acq_rel " + scopes, untyped, Operands{}, SideEffects, 70, 60},
	Membar:            {"membar", ".cta|.gl|.sys", untyped, Operands{}, SideEffects, anySM, anyPTX},
	Alloca:            {"alloca", "", u64, Operands{Dst, Reg, Imm}, SideEffects, 52, 73},
	StackSave:         {"stacksave", "", u64, Operands{Dst}, SideEffects, 52, 73},
	StackRestore:      {"stackrestore", "", u64, Operands{Reg}, SideEffects, 52, 73},

	BarSync:          {"bar.sync", "", untyped, Operands{Src32}, synchronizes, anySM, anyPTX},
	BarSyncCount:     {"bar.sync", "", untyped, Operands{Src32, Src32}, synchronizes, anySM, anyPTX},
	BarArrive:        {"bar.arrive", "", untyped, Operands{Src32, Src32}, synchronizes, anySM, anyPTX},
	BarPopc:          {"bar.red.popc", "", u32, Operands{Dst, Src32, RegPred}, synchronizes, anySM, anyPTX},
	BarVote:          {"bar.red", ".and|.or", pred, Operands{Dst, Src32, RegPred}, synchronizes, anySM, anyPTX},
	BarrierSync:      {"barrier.sync", "", untyped, Operands{Src32}, synchronizes, anySM, 60},
	BarrierSyncCount: {"barrier.sync", "", untyped, Operands{Src32, Src32}, synchronizes, anySM, 60},
	BarWarpSync:      {"bar.warp.sync", "", untyped, Operands{Src32}, synchronizes, anySM, 60},
	Shfl:             {"shfl.sync", ".idx|.bfly|.up|.down", b32, Operands{Dst, Reg, Src, Src, Src}, synchronizes, anySM, 60},
	Vote:             {"vote.sync", ".all|.any|.uni", pred, Operands{Dst, RegPred, Src32}, synchronizes, anySM, 60},
	Ballot:           {"vote.sync.ballot", "", b32, Operands{Dst, RegPred, Src32}, synchronizes, anySM, 60},
	MatchAny:         {"match.any.sync", "", words, Operands{Dst32, Reg, Src32}, synchronizes, 70, 60},
	Redux:            {"redux.sync", ".add|.min|.max", ints32, Operands{Dst, Reg, Src32}, synchronizes, 80, 70},
	ReduxBits:        {"redux.sync", ".and|.or|.xor", b32, Operands{Dst, Reg, Src32}, synchronizes, 80, 70},
	ActiveMask:       {"activemask", "", b32, Operands{Dst}, synchronizes, anySM, 62},
	NanoSleep:        {"nanosleep", "", u32, Operands{Src}, SideEffects, 70, 63},

	Bra:    {"bra", "{.uni}", untyped, Operands{Label}, Branch | Terminator, anySM, anyPTX},
	BrxIdx: {"brx.idx", "", untyped, Operands{Reg, Label}, Branch | Terminator, anySM, 60},
	CallOp: {"call", "{.uni}", untyped, Operands{List, Name, List}, Call | synchronizes, anySM, anyPTX},
	Ret:    {"ret", "", untyped, Operands{}, Terminator, anySM, anyPTX},
	Exit:   {"exit", "", untyped, Operands{}, Terminator | SideEffects, anySM, anyPTX},
	Trap:   {"trap", "", untyped, Operands{}, SideEffects, anySM, anyPTX},
}
