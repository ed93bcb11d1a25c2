// What a model knows of each opcode ("Sections", "State", "Inference"). It stands in for the SPIR-V grammar, so that
// a new grammar cannot change what a body means.

package modelfile

// The classes of id. Each has a move-to-front list, a cursor, and but for Value a roster of its ids in order.
const (
	Value = iota // its list holds the values that nothing has used yet
	Label
	Function
	Global
	Local
	Parameter
	Integer
	Constant
	Type
	Pointer
	Struct
	Import
	String
	Note // a result of type void, or of an extended instruction outside functions
	Classes
)

// The lists that belong to no class.
const (
	UsedValues = Classes + iota
	PendingValues
	PendingLabels
	Lists
)

// The rules by which an instruction's operands imply its result type.
const (
	NoRule = iota
	LikeFirst
	LikeSecond
	LikeThird
	Pointee
	Extracted
	Indexed
	IndexedPastElement
	Returned
	NextParameter
	Rules
)

// The scopes that an instruction can open.
const (
	NoScope = iota
	FunctionScope
	NameScope
	DecorationScope
)

// The roles of words in a Layout. Only encoders read them: a stream says what each word is.
const (
	RoleLiteral  = 'l'
	RoleCount    = 'c' // a literal that is often near the Earlier one
	RoleMember   = 'm' // a literal that often repeats or follows the one Above
	RoleCase     = 'n' // a literal as wide as the type of the first operand
	RoleText     = 's'
	RoleID       = 'i'
	RoleTarget   = 't' // an id that is often the one Above
	RoleLabel    = 'b'
	RoleValue    = 'v'
	RoleFunction = 'f'
	RoleImport   = 'x'
	RolePointer  = 'p'
	RoleGuess    = 'g' // an id if one with that number has been seen
)

// A Layout gives the role of each word after the first. Its last two roles alternate for any further words.
type Layout string

// A Case replaces the roles after the selector when the selector has a certain value.
type Case struct {
	Key    uint32 // the selector, plus ImportKey of the set for an extended instruction
	Layout Layout
}

// TypedResult is the Result of an opcode that has a result type before it.
const TypedResult = 2

// An Op holds what a model knows of an opcode.
type Op struct {
	Opcode   uint16
	Result   uint8 // the position of the result id, or 0; at 2, the result type is at 1
	Selector uint8 // the position of a literal that decides what follows, or 0
	Outside  uint8 // the class of the result before the first function
	Inside   uint8 // and from there on
	Rule     uint8
	Scope    uint8
	Contexts OpContexts
	Layout   Layout
	Cases    []Case // in order of Key
}

// OpContexts names the tables that an opcode chooses.
type OpContexts struct {
	AfterCopy uint16 // for the shape after a copy that ends with this opcode
	Mask      uint16 // for the positions that a copy patches in it
	Text      uint16 // for the first piece of its strings
	Name      uint16 // for the first piece of its result's name
}

// UnknownOp stands for every opcode that a model does not list.
func UnknownOp() Op {
	return Op{Layout: "gg", Contexts: OpContexts{AfterOddity, NumberRoot, TextRoot, TextRoot}}
}

// ImportKey hashes the name of an extended instruction set (FNV-1a).
func ImportKey(name []byte) uint32 {
	const (
		offsetBasis = 2166136261
		prime       = 16777619
	)
	hash := uint32(offsetBasis)
	for _, b := range name {
		hash = (hash ^ uint32(b)) * prime
	}
	return hash
}
