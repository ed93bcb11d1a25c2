package spirv

// An obstacle is why a walk stopped before the end of an instruction.
type obstacle uint8

const (
	none obstacle = iota

	// The module is malformed.
	tooShort
	unterminated

	// The module may only be newer than the grammar.
	unknownOpcode
	unknownExtended
	unknownEnumerant
	unknownWidth
	surplus

	// Producers disagree with the grammar, or with each other.
	unclearIDs
)

func (o obstacle) malformed() bool { return o == tooShort || o == unterminated }

// String completes a sentence that starts with the opcode.
func (o obstacle) String() string {
	return [...]string{
		tooShort:         "has too few words for its operands",
		unterminated:     "has a string with no terminator",
		unknownOpcode:    "uses an unknown opcode",
		unknownExtended:  "uses an unknown extended instruction",
		unknownEnumerant: "has operands after an unknown enum value",
		unknownWidth:     "has a selector of unknown width",
		surplus:          "has more words than its known operands",
		unclearIDs:       "has words that may be ids or literals",
	}[o]
}
