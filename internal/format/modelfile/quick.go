// What a model of the quick coding holds ("The quick model").

package modelfile

import "github.com/markv/markv/huffman"

// The limits of a quick model, where they differ from those of a Markov model.
const (
	MaxQuickBits  = 13      // of a code word, so that one lookup decodes it
	MaxQuickCells = 1 << 22 // of all those lookups together
	MaxQuickSteps = 8       // of a shape
	MaxFixedNames = 255
	MaxQuickWord  = 32 // bytes
	MaxExtra      = 32 // bits that follow a symbol
)

// A QuickStep makes one word of a program: word = register[Read] + Value, and then register[Write] = word.
type QuickStep uint64

// Where the fields of a step start. Value has the bits below them.
const (
	ReadShift  = 32
	WriteShift = ReadShift + RegisterBits
	TagShift   = WriteShift + RegisterBits
)

// NewStep puts a step together.
func NewStep(read, write, tag uint8, value uint32) QuickStep {
	return QuickStep(value) | QuickStep(read)<<ReadShift | QuickStep(write)<<WriteShift | QuickStep(tag)<<TagShift
}

func (s QuickStep) Value() uint32 { return uint32(s) }
func (s QuickStep) Read() uint8   { return uint8(s >> ReadShift) }
func (s QuickStep) Write() uint8  { return uint8(s >> WriteShift) }
func (s QuickStep) Tag() uint8    { return uint8(s >> TagShift) }

// Head returns Tag, Write and Read as one number, as a step that is spelt out has them.
func (s QuickStep) Head() uint32 { return uint32(s >> ReadShift) }

// WithValue returns the step with another value.
func (s QuickStep) WithValue(value uint32) QuickStep {
	return s>>ReadShift<<ReadShift | QuickStep(value)
}

// A QuickSymbol stands for the steps from Least to Least + 1<<Extra - 1. Extra plain bits follow it.
type QuickSymbol struct {
	Least QuickStep
	Extra uint8
}

// A QuickShape is up to MaxQuickSteps steps, coded as one symbol. It is mostly a whole instruction.
type QuickShape struct {
	Next  uint16 // the table for the symbol after it
	Key   uint32 // for encoders alone: which instructions it was made for
	Steps []ShapeStep
}

// A ShapeStep is fixed, or else open: then a step is read from Table, and its bits are added to those of Fixed.
type ShapeStep struct {
	Fixed QuickStep
	Table uint16 // 0 if the step is not open
}

// A QuickWord is a piece of text. A model has one for each byte, and then its vocabulary.
type QuickWord struct {
	Text string
	Next uint16 // the table for the piece after it
}

// The roots of a quick model. The last three have one alphabet: the model's symbols.
const (
	QuickShapeRoot = iota
	QuickTextRoot
	QuickOperandRoot
	QuickMoveRoot
	QuickNumberRoot
)

// The kinds of copy. A copy's symbol is 1 + 2 × its kind, plus 1 if it has patches. The model's shapes follow them.
const (
	CopyFar         = iota // from this module, by distance
	CopyAgain              // from this module, by a difference from the last distance
	CopyBaseOnward         // from the base, by a difference from where the last copy from it ended
	CopyBaseAbreast        // likewise, but counting from as far past that end as this module has gone since
	QuickCopyKinds
	FirstQuickShape = 1 + 2*QuickCopyKinds
)

// The kinds of piece that are not words. Each has PieceSymbols symbols, after the escape and EndOfText.
const (
	PieceMatch   = iota // earlier text, by its distance
	PiecePrefix         // the start of an earlier string
	PieceStrings        // whole strings, by how many strings back they start
	PieceOnward         // whole strings, by a difference from where the last such ended
	PieceCounter        // the last number that ended a string, plus the value
	PieceKinds
)

// The alphabet of text.
const (
	EndOfText = 1
	// Values of up to PieceDirect bits have a symbol each, and each further bit up to PieceBits has two.
	PieceDirect  = 4
	PieceBits    = 18
	PieceSymbols = 1<<PieceDirect + 2*(PieceBits-PieceDirect)
	FirstPiece   = EndOfText + 1
	FirstWord    = FirstPiece + PieceKinds*PieceSymbols
)

// The contexts that have fixed uses. A model names a table for each.
const (
	AtFirstShape = 0
	AfterCopy    = AtFirstShape + 1           // by kind
	AtFirstPiece = AfterCopy + QuickCopyKinds // the first under QuickTextRoot
	PatchOf      = AtFirstPiece + 1           // by the class that the step writes. The first under a root of steps
	PatchOfMove  = PatchOf + RegisterClasses
	FrameWord    = PatchOfMove + 1 // version, generator, schema, and the bound's excess
	CopyLength   = FrameWord + 4   // by symbol
	CopyPlace    = CopyLength + 2*QuickCopyKinds
	PatchGap     = CopyPlace + QuickCopyKinds // within the module or from the base, each first or later
	PieceSource  = PatchGap + 4               // by kind
	Contexts     = PieceSource + PieceCounter

	// RegisterClasses is how many classes have registers: those of ids, and then those of literals.
	RegisterClasses = 32
)

// A Quick is the data from which the quick coding's tables are made.
type Quick struct {
	Tables   []Table // each after its parent
	Contexts [Contexts]uint16
	Symbols  []QuickSymbol // from symbol 1 on
	Shapes   []QuickShape
	Words    []QuickWord
	Bases    []Base

	// Only encoders use these.
	Ops   []Op     // in order of opcode
	Slots []uint32 // the descriptors of the types and constants that have fixed names, from name 1 on
}

// Root returns the root that a table's parents lead to.
func (q *Quick) Root(table uint16) uint16 {
	for table >= Roots {
		table = q.Tables[table].Parent
	}
	return table
}

// Coded returns the nearest table, from table up, that has a code. Only a trainer's tables lack one.
func (q *Quick) Coded(table uint16) uint16 {
	for len(q.Tables[table].Code) == 0 {
		table = q.Tables[table].Parent
	}
	return table
}

// AlphabetSize returns the number of symbols under a root, with the escape.
func (q *Quick) AlphabetSize(root uint16) int {
	switch root {
	case QuickShapeRoot:
		return FirstQuickShape + len(q.Shapes)
	case QuickTextRoot:
		return FirstWord + len(q.Words)
	}
	return 1 + len(q.Symbols)
}

// LookupBits returns how many bits index the lookup for a code.
func LookupBits(code []huffman.Entry) uint8 {
	width := uint8(1)
	for _, entry := range code {
		width = max(width, entry.Length)
	}
	return width
}
