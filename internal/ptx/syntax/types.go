package syntax

// A Space is a state space.
type Space uint8

// The state spaces. Generic stands for the absence of one.
const (
	Generic Space = iota
	Reg
	Global
	Const
	Shared
	Local
	Param
	Tex
)

var spaceNames = [...]string{
	Generic: "generic",
	Reg:     "reg",
	Global:  "global",
	Const:   "const",
	Shared:  "shared",
	Local:   "local",
	Param:   "param",
	Tex:     "tex",
}

func (s Space) String() string { return spaceNames[s] }

// SpaceNamed returns the space with the given name, which has no dot.
func SpaceNamed(name string) (Space, bool) {
	for s := Reg; int(s) < len(spaceNames); s++ {
		if spaceNames[s] == name {
			return s, true
		}
	}
	return Generic, false
}

// A Type is a fundamental or packed type.
type Type uint8

// The types. The zero Type is none.
const (
	Pred Type = iota + 1
	B8
	B16
	B32
	B64
	B128
	U8
	U16
	U32
	U64
	S8
	S16
	S32
	S64
	F16
	F32
	F64
	BF16
	TF32
	U16x2
	S16x2
	F16x2
	BF16x2
	E4M3x2
	E5M2x2
	TexRef
	SamplerRef
	SurfRef
)

type typeClass uint8

const (
	untyped typeClass = iota
	unsigned
	signed
	float
)

var types = [...]struct {
	name  string
	size  int
	class typeClass
}{
	Pred:       {"pred", 1, untyped},
	B8:         {"b8", 1, untyped},
	B16:        {"b16", 2, untyped},
	B32:        {"b32", 4, untyped},
	B64:        {"b64", 8, untyped},
	B128:       {"b128", 16, untyped},
	U8:         {"u8", 1, unsigned},
	U16:        {"u16", 2, unsigned},
	U32:        {"u32", 4, unsigned},
	U64:        {"u64", 8, unsigned},
	S8:         {"s8", 1, signed},
	S16:        {"s16", 2, signed},
	S32:        {"s32", 4, signed},
	S64:        {"s64", 8, signed},
	F16:        {"f16", 2, float},
	F32:        {"f32", 4, float},
	F64:        {"f64", 8, float},
	BF16:       {"bf16", 2, float},
	TF32:       {"tf32", 4, float},
	U16x2:      {"u16x2", 4, unsigned},
	S16x2:      {"s16x2", 4, signed},
	F16x2:      {"f16x2", 4, float},
	BF16x2:     {"bf16x2", 4, float},
	E4M3x2:     {"e4m3x2", 2, float},
	E5M2x2:     {"e5m2x2", 2, float},
	TexRef:     {"texref", 8, untyped},
	SamplerRef: {"samplerref", 8, untyped},
	SurfRef:    {"surfref", 8, untyped},
}

// TypeNamed returns the type with the given name, which has no dot.
func TypeNamed(name string) (Type, bool) {
	for t := Pred; int(t) < len(types); t++ {
		if types[t].name == name {
			return t, true
		}
	}
	return 0, false
}

func (t Type) String() string { return types[t].name }

// Size returns the type's size in bytes.
func (t Type) Size() int { return types[t].size }

// IsSigned reports whether t holds signed integers.
func (t Type) IsSigned() bool { return types[t].class == signed }

// IsFloat reports whether t holds floating-point numbers.
func (t Type) IsFloat() bool { return types[t].class == float }
