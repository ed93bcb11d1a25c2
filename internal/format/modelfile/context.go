// The tables that the decoder knows by number ("Fixed tables"). Each constant is the first of a group, and the comment
// beside it says how many the group has and what chooses among them.

package modelfile

// The tables that have a fixed place in every model. Shapes and opcodes name the others.
// The roots come first; every other table has the alphabet of the root that its parents lead to.
const (
	ShapeRoot = iota
	OperandRoot
	NumberRoot
	TextRoot
	MoveRoot
	Roots
)

// Tables of shapes.
const (
	AtStart = Roots + iota
	AfterBreak
	AfterBaseCopy
	AfterOddity
	firstOperandTable
)

// Tables of operands.
const (
	HeaderWord   = firstOperandTable // 3: version, generator, schema
	PlainType    = HeaderWord + 3    // the operands of an instruction that has no shape
	PlainResult  = PlainType + 1
	PlainOperand = PlainResult + 1
	PatchLiteral = PlainOperand + 1 // by what the copy predicted
	PatchResult  = PatchLiteral + 1
	PatchOther   = PatchResult + 1
	PatchID      = PatchOther + 1 // Classes
)

// Tables of numbers.
const (
	PlainOpcode = PatchID + Classes
	PlainCount  = PlainOpcode + 1
	BoundExcess = PlainCount + 1
	CopySource  = BoundExcess + 1            // by kind, twice: whether it follows another
	CopyRun     = CopySource + 2*CopyKinds   // by kind, twice: whether a patch came before
	MatchSource = CopyRun + 2*CopyKinds      // MatchSources
	NumberRun   = MatchSource + MatchSources // MoveHistories * Groups, and as many again with a base
)

// Tables of moves and of text.
const (
	NumberMove  = NumberRun + 2*MoveHistories*Groups       // MoveHistories * Groups * Groups
	TextAfter   = NumberMove + MoveHistories*Groups*Groups // 128: by the byte before, or 127 if that is higher
	FixedTables = TextAfter + 128
)

const (
	// CopyKinds counts CopyBack, CopyOnward and CopyBase.
	CopyKinds = FirstShape - CopyBack
	// Groups is the number of groups into which numbering sorts the classes.
	Groups = 5
	// MoveHistories is the number of ways in which numbering remembers its last move.
	MoveHistories = 5
)

// FixedRoot returns the root of a table that has a fixed place.
func FixedRoot(table int) uint16 {
	switch {
	case table < Roots:
		return uint16(table)
	case table < firstOperandTable:
		return ShapeRoot
	case table < PlainOpcode:
		return OperandRoot
	case table < NumberMove:
		return NumberRoot
	case table < TextAfter:
		return MoveRoot
	}
	return TextRoot
}

// PlainTable returns the table for an operand of an instruction that has no shape.
func (op *Op) PlainTable(position int) uint16 {
	switch {
	case position == int(op.Result):
		return PlainResult
	case position < int(op.Result):
		return PlainType
	}
	return PlainOperand
}
