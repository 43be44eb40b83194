package ir

// An Op is an opcode. One opcode serves every width.
type Op uint8

// The opcodes. Eval gives the meaning of those that compute a value from their operands alone.
// Where a result is said to be unspecified, it is some value that may differ between targets.
const (
	OpNone    Op = iota // a deleted instruction
	OpForward           // a replaced instruction; see Func.Replace

	OpConst  // Imm holds the bits, zero-extended
	OpUndef  // any value, and not the same one at each use
	OpParam  // Imm counts the parts of the function's parameters
	OpSymbol // the address of the symbol Imm, as a pointer of either width
	OpSlot   // the address of the stack slot Imm

	OpPhi     // an operand for each predecessor, in their order
	OpExtract // result Imm of a tuple
	OpFreeze  // its operand, less any promise that flags made about it
	OpSelect  // (condition, if true, if false)

	OpAdd
	OpSub
	OpMul
	OpMulHiU // the upper half of the double-width product
	OpMulHiS
	OpMulWideU // the double-width product
	OpMulWideS
	OpMulAdd // a*b + c
	OpUDiv   // division and remainder by zero are unspecified; the least integer over -1 wraps
	OpSDiv
	OpURem
	OpSRem
	OpAnd
	OpOr
	OpXor
	OpShl // a shift by the width or more is unspecified; the count has the operand's type
	OpLShr
	OpAShr
	OpFunnelLeft  // (high, low, count): the high word of the pair shifted by count modulo the width
	OpFunnelRight // likewise, the low word
	OpUMin
	OpUMax
	OpSMin
	OpSMax
	OpAbs
	OpUAddSat
	OpUSubSat
	OpSAddSat
	OpSSubSat
	OpLeadingZeros // the width for zero
	OpTrailingZeros
	OpPopCount
	OpByteSwap
	OpBitReverse
	OpICmp // Imm is a Cond; compares pointers too

	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem    // exact, with the dividend's sign
	OpFMA     // a*b + c, rounded once
	OpFMulAdd // a*b + c, rounded once or twice as the target likes
	OpFNeg
	OpFAbs
	OpCopySign
	OpSqrt
	OpFloor
	OpCeil
	OpRoundZero
	OpRoundEven
	OpRoundAway
	OpMinNum // ignores a NaN operand; -0 is less than +0
	OpMaxNum
	OpMinimum // NaN if either operand is; -0 is less than +0
	OpMaximum
	OpExp2
	OpLog2
	OpRsqrt
	OpSin
	OpCos
	OpFCmp   // Imm is a Cond
	OpFClass // whether the operand is in the Class set Imm

	OpZExt
	OpSExt
	OpTrunc
	OpFExt
	OpFTrunc
	OpFToU // rounds toward zero; unspecified out of range
	OpFToS
	OpUToF
	OpSToF
	OpBitcast // between any two types of one width, unless both are pointers
	OpPack    // (low, high): two F16 as an F16x2, or two I32 as an I64
	OpLane    // half Imm of an F16x2

	OpPtrAdd // (pointer, bytes as an integer of its width)
	// OpIndexU is (base, I32, I32): the base, a pointer or an I64, plus the double-width product.
	OpIndexU
	OpIndexS
	OpSpaceCast // the same object's address in another space

	// For the memory operations Imm is an Access, and the first operand an address.

	OpLoad
	OpLoadTuple  // neighbouring elements of one size
	OpStore      // (address, value)
	OpStoreTuple // (address, values...)
	OpAtomic     // (address, operand): applies the Access's AtomicOp and gives the old value
	OpCmpXchg    // (address, expected, new): gives the old value
	OpMemCopy    // (to, from, bytes): the two are the same or do not overlap
	OpMemMove    // (to, from, bytes)
	OpMemSet     // (to, byte, bytes)
	OpFence      // has an Access for its ordering and scope, but no address

	OpAlloca // (bytes): more stack, aligned to Imm, until OpStackRestore or return
	OpStackSave
	OpStackRestore

	OpSpecial         // the Special value Imm
	OpBarrier         // waits for the block's other threads, and orders memory among them unless Imm is Unfenced
	OpShuffle         // (I32 value, I32 which): the value that another lane gives, as the ShuffleMode Imm says
	OpBallot          // an I64 with a bit for each lane that gives true
	OpCall            // (callee, parts of the arguments...); Imm indexes Func.Signatures
	OpIntrinsic       // a target's operation without side effects, named by the symbol Imm
	OpIntrinsicEffect // one with side effects
	OpAsm             // (inputs...): inline assembly; Imm indexes Func.Assemblies
	// OpCheck faults unless its first operand is true. To fault is to trap or, if there are more
	// operands, to call the next with the rest as arguments. That function ends in OpExit.
	OpCheck
	OpTrap // faults

	OpDebugLabel // marks the place of source label number Imm
	OpDebugPos   // marks where the code for the instruction's Pos begins

	// On a jump or a branch that closes a loop, Imm is how often to unroll it: 0 leaves that open.

	OpJump
	OpBranch // to the first successor if its operand is true, else to the second
	OpSwitch // (value, distinct constants...): to successor i for operand i, else to the first
	OpReturn // (parts of the result...)
	OpExit   // ends the thread
	OpUnreachable

	// NumOps bounds the opcodes, for tables indexed by them.
	NumOps = int(iota)
)

// OpFlags are facts about an opcode.
type OpFlags uint16

// The facts. An instruction with none of Writes, Effect, MayFault and Terminator is removed when
// it is unused.
const (
	Leaf        OpFlags = 1 << iota // belongs to no block, and is available in all
	Pure                            // depends on nothing but its operands and the thread, and can run anywhere
	Foldable                        // Eval knows it
	Inexact                         // Eval knows it, but targets only approximate it, so it is never folded
	Commutative                     // in its first two operands
	Reads                           // memory
	Writes                          // memory
	Addressed                       // touches only memory at its first operand plus the Access's offset
	Effect                          // has some other side effect
	Convergent                      // involves other threads: which of them run it together must not change
	MayFault                        // can end the thread with an error
	Debug                           // informs debuggers and changes no result
	Terminator                      // ends a block
	Branches                        // has successors
	Variadic                        // takes any number of operands, at least its arity
)

// An ImmKind says what an instruction's Imm holds.
type ImmKind uint8

// The meanings of Imm.
const (
	ImmNone ImmKind = iota
	ImmBits
	ImmNumber
	ImmSymbol
	ImmCond
	ImmClass
	ImmAccess
	ImmSpecial
	ImmSignature
	ImmUnroll
	ImmAssembly
	ImmOption // 0, or 1 for the opcode's other form
)

// Unfenced is the Imm of an OpBarrier that leaves it to fences to make stores visible.
const Unfenced = 1

// NoUnroll is the Imm of a jump or a branch whose loop must not be unrolled.
const NoUnroll = 1

// FullUnroll is the Imm of one whose loop should be unrolled wholly, if its number of turns is a constant.
const FullUnroll = 1 << 20

// A Shape is the rule that relates the types of an instruction's operands and result.
type Shape uint8

// The shapes.
const (
	ShapeOwn     Shape = iota // a rule of the opcode's own
	ShapeInt                  // all are one integer type
	ShapeFloat                // all are one floating-point type
	ShapeTest                 // operands of one type give an I1
	ShapeConvert              // operands of one type give another
)

// An OpInfo describes an opcode.
type OpInfo struct {
	Name  string
	Arity uint8
	Shape Shape
	Imm   ImmKind
	Flags OpFlags
}

const (
	arithmetic = Pure | Foldable
	symmetric  = arithmetic | Commutative
	opaque     = Reads | Writes | Effect | Convergent | MayFault | Variadic
)

// opInfos has a row for any byte, so that a look-up needs no bounds check.
var opInfos = [1 << 8]OpInfo{
	OpNone:    {"none", 0, ShapeOwn, ImmNone, 0},
	OpForward: {"forward", 1, ShapeOwn, ImmNone, 0},

	OpConst:  {"const", 0, ShapeOwn, ImmBits, Leaf | Pure},
	OpUndef:  {"undef", 0, ShapeOwn, ImmNone, Leaf | Pure},
	OpParam:  {"param", 0, ShapeOwn, ImmNumber, Leaf | Pure},
	OpSymbol: {"symbol", 0, ShapeOwn, ImmSymbol, Leaf | Pure},
	OpSlot:   {"slot", 0, ShapeOwn, ImmNumber, Leaf | Pure},

	OpPhi:     {"phi", 0, ShapeOwn, ImmNone, Variadic},
	OpExtract: {"extract", 1, ShapeOwn, ImmNumber, 0},
	OpFreeze:  {"freeze", 1, ShapeOwn, ImmNone, arithmetic},
	OpSelect:  {"select", 3, ShapeOwn, ImmNone, arithmetic},

	OpAdd:           {"add", 2, ShapeInt, ImmNone, symmetric},
	OpSub:           {"sub", 2, ShapeInt, ImmNone, arithmetic},
	OpMul:           {"mul", 2, ShapeInt, ImmNone, symmetric},
	OpMulHiU:        {"mulhiu", 2, ShapeInt, ImmNone, symmetric},
	OpMulHiS:        {"mulhis", 2, ShapeInt, ImmNone, symmetric},
	OpMulWideU:      {"mulwideu", 2, ShapeConvert, ImmNone, symmetric},
	OpMulWideS:      {"mulwides", 2, ShapeConvert, ImmNone, symmetric},
	OpMulAdd:        {"muladd", 3, ShapeInt, ImmNone, symmetric},
	OpUDiv:          {"udiv", 2, ShapeInt, ImmNone, arithmetic},
	OpSDiv:          {"sdiv", 2, ShapeInt, ImmNone, arithmetic},
	OpURem:          {"urem", 2, ShapeInt, ImmNone, arithmetic},
	OpSRem:          {"srem", 2, ShapeInt, ImmNone, arithmetic},
	OpAnd:           {"and", 2, ShapeInt, ImmNone, symmetric},
	OpOr:            {"or", 2, ShapeInt, ImmNone, symmetric},
	OpXor:           {"xor", 2, ShapeInt, ImmNone, symmetric},
	OpShl:           {"shl", 2, ShapeInt, ImmNone, arithmetic},
	OpLShr:          {"lshr", 2, ShapeInt, ImmNone, arithmetic},
	OpAShr:          {"ashr", 2, ShapeInt, ImmNone, arithmetic},
	OpFunnelLeft:    {"funnelleft", 3, ShapeInt, ImmNone, arithmetic},
	OpFunnelRight:   {"funnelright", 3, ShapeInt, ImmNone, arithmetic},
	OpUMin:          {"umin", 2, ShapeInt, ImmNone, symmetric},
	OpUMax:          {"umax", 2, ShapeInt, ImmNone, symmetric},
	OpSMin:          {"smin", 2, ShapeInt, ImmNone, symmetric},
	OpSMax:          {"smax", 2, ShapeInt, ImmNone, symmetric},
	OpAbs:           {"abs", 1, ShapeInt, ImmNone, arithmetic},
	OpUAddSat:       {"uaddsat", 2, ShapeInt, ImmNone, symmetric},
	OpUSubSat:       {"usubsat", 2, ShapeInt, ImmNone, arithmetic},
	OpSAddSat:       {"saddsat", 2, ShapeInt, ImmNone, symmetric},
	OpSSubSat:       {"ssubsat", 2, ShapeInt, ImmNone, arithmetic},
	OpLeadingZeros:  {"leadingzeros", 1, ShapeInt, ImmNone, arithmetic},
	OpTrailingZeros: {"trailingzeros", 1, ShapeInt, ImmNone, arithmetic},
	OpPopCount:      {"popcount", 1, ShapeInt, ImmNone, arithmetic},
	OpByteSwap:      {"byteswap", 1, ShapeInt, ImmNone, arithmetic},
	OpBitReverse:    {"bitreverse", 1, ShapeInt, ImmNone, arithmetic},
	OpICmp:          {"icmp", 2, ShapeTest, ImmCond, arithmetic},

	OpFAdd:      {"fadd", 2, ShapeFloat, ImmNone, symmetric},
	OpFSub:      {"fsub", 2, ShapeFloat, ImmNone, arithmetic},
	OpFMul:      {"fmul", 2, ShapeFloat, ImmNone, symmetric},
	OpFDiv:      {"fdiv", 2, ShapeFloat, ImmNone, arithmetic},
	OpFRem:      {"frem", 2, ShapeFloat, ImmNone, arithmetic},
	OpFMA:       {"fma", 3, ShapeFloat, ImmNone, symmetric},
	OpFMulAdd:   {"fmuladd", 3, ShapeFloat, ImmNone, symmetric},
	OpFNeg:      {"fneg", 1, ShapeFloat, ImmNone, arithmetic},
	OpFAbs:      {"fabs", 1, ShapeFloat, ImmNone, arithmetic},
	OpCopySign:  {"copysign", 2, ShapeFloat, ImmNone, arithmetic},
	OpSqrt:      {"sqrt", 1, ShapeFloat, ImmNone, arithmetic},
	OpFloor:     {"floor", 1, ShapeFloat, ImmNone, arithmetic},
	OpCeil:      {"ceil", 1, ShapeFloat, ImmNone, arithmetic},
	OpRoundZero: {"roundzero", 1, ShapeFloat, ImmNone, arithmetic},
	OpRoundEven: {"roundeven", 1, ShapeFloat, ImmNone, arithmetic},
	OpRoundAway: {"roundaway", 1, ShapeFloat, ImmNone, arithmetic},
	OpMinNum:    {"minnum", 2, ShapeFloat, ImmNone, symmetric},
	OpMaxNum:    {"maxnum", 2, ShapeFloat, ImmNone, symmetric},
	OpMinimum:   {"minimum", 2, ShapeFloat, ImmNone, symmetric},
	OpMaximum:   {"maximum", 2, ShapeFloat, ImmNone, symmetric},
	OpExp2:      {"exp2", 1, ShapeFloat, ImmNone, Pure | Inexact},
	OpLog2:      {"log2", 1, ShapeFloat, ImmNone, Pure | Inexact},
	OpRsqrt:     {"rsqrt", 1, ShapeFloat, ImmNone, Pure | Inexact},
	OpSin:       {"sin", 1, ShapeFloat, ImmNone, Pure | Inexact},
	OpCos:       {"cos", 1, ShapeFloat, ImmNone, Pure | Inexact},
	OpFCmp:      {"fcmp", 2, ShapeTest, ImmCond, arithmetic},
	OpFClass:    {"fclass", 1, ShapeTest, ImmClass, arithmetic},

	OpZExt:    {"zext", 1, ShapeConvert, ImmNone, arithmetic},
	OpSExt:    {"sext", 1, ShapeConvert, ImmNone, arithmetic},
	OpTrunc:   {"trunc", 1, ShapeConvert, ImmNone, arithmetic},
	OpFExt:    {"fext", 1, ShapeConvert, ImmNone, arithmetic},
	OpFTrunc:  {"ftrunc", 1, ShapeConvert, ImmNone, arithmetic},
	OpFToU:    {"ftou", 1, ShapeConvert, ImmNone, arithmetic},
	OpFToS:    {"ftos", 1, ShapeConvert, ImmNone, arithmetic},
	OpUToF:    {"utof", 1, ShapeConvert, ImmNone, arithmetic},
	OpSToF:    {"stof", 1, ShapeConvert, ImmNone, arithmetic},
	OpBitcast: {"bitcast", 1, ShapeConvert, ImmNone, arithmetic},
	OpPack:    {"pack", 2, ShapeConvert, ImmNone, arithmetic},
	OpLane:    {"lane", 1, ShapeConvert, ImmNumber, arithmetic},

	OpPtrAdd:    {"ptradd", 2, ShapeOwn, ImmNone, arithmetic},
	OpIndexU:    {"indexu", 3, ShapeOwn, ImmNone, arithmetic},
	OpIndexS:    {"indexs", 3, ShapeOwn, ImmNone, arithmetic},
	OpSpaceCast: {"spacecast", 1, ShapeConvert, ImmNone, Pure},

	OpLoad:       {"load", 1, ShapeOwn, ImmAccess, Reads | Addressed},
	OpLoadTuple:  {"loadtuple", 1, ShapeOwn, ImmAccess, Reads | Addressed},
	OpStore:      {"store", 2, ShapeOwn, ImmAccess, Writes | Addressed},
	OpStoreTuple: {"storetuple", 2, ShapeOwn, ImmAccess, Writes | Addressed | Variadic},
	OpAtomic:     {"atomic", 2, ShapeOwn, ImmAccess, Reads | Writes | Addressed},
	OpCmpXchg:    {"cmpxchg", 3, ShapeOwn, ImmAccess, Reads | Writes | Addressed},
	OpMemCopy:    {"memcopy", 3, ShapeOwn, ImmAccess, Reads | Writes},
	OpMemMove:    {"memmove", 3, ShapeOwn, ImmAccess, Reads | Writes},
	OpMemSet:     {"memset", 3, ShapeOwn, ImmAccess, Writes},
	OpFence:      {"fence", 0, ShapeOwn, ImmAccess, Reads | Writes},

	OpAlloca:       {"alloca", 1, ShapeOwn, ImmNumber, Effect},
	OpStackSave:    {"stacksave", 0, ShapeOwn, ImmNone, Effect},
	OpStackRestore: {"stackrestore", 1, ShapeOwn, ImmNone, Effect | Writes},

	OpSpecial:         {"special", 0, ShapeOwn, ImmSpecial, Pure},
	OpBarrier:         {"barrier", 0, ShapeOwn, ImmOption, Reads | Writes | Convergent},
	OpShuffle:         {"shuffle", 2, ShapeOwn, ImmNumber, Effect | Convergent},
	OpBallot:          {"ballot", 1, ShapeOwn, ImmNone, Effect | Convergent},
	OpCall:            {"call", 1, ShapeOwn, ImmSignature, opaque},
	OpIntrinsic:       {"intrinsic", 0, ShapeOwn, ImmSymbol, Pure | Variadic},
	OpIntrinsicEffect: {"intrinsiceffect", 0, ShapeOwn, ImmSymbol, opaque},
	OpAsm:             {"asm", 0, ShapeOwn, ImmAssembly, opaque},
	OpCheck:           {"check", 1, ShapeOwn, ImmNone, MayFault | Variadic},
	OpTrap:            {"trap", 0, ShapeOwn, ImmNone, MayFault},

	OpDebugLabel: {"debuglabel", 0, ShapeOwn, ImmNumber, Debug | Effect},
	OpDebugPos:   {"debugpos", 0, ShapeOwn, ImmNone, Debug | Effect},

	OpJump:        {"jump", 0, ShapeOwn, ImmUnroll, Terminator | Branches},
	OpBranch:      {"branch", 1, ShapeOwn, ImmUnroll, Terminator | Branches},
	OpSwitch:      {"switch", 1, ShapeOwn, ImmNone, Terminator | Branches | Variadic},
	OpReturn:      {"return", 0, ShapeOwn, ImmNone, Terminator | Variadic},
	OpExit:        {"exit", 0, ShapeOwn, ImmNone, Terminator},
	OpUnreachable: {"unreachable", 0, ShapeOwn, ImmNone, Terminator},
}

// Info returns the opcode's row.
func (op Op) Info() *OpInfo { return &opInfos[op] }

// Is reports whether the opcode has any of the flags.
func (op Op) Is(flags OpFlags) bool { return opInfos[op].Flags&flags != 0 }

func (op Op) String() string { return opInfos[op].Name }
