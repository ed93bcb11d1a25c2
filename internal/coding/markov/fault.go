// Every rule by which format.md rejects a body has a Fault, so that a refusal can say which one was broken.

package markov

// A Fault is a rule that a body breaks. The zero Fault is none.
type Fault uint8

const (
	faultEndsEarly Fault = 1 + iota
	faultTrailingBits
	faultNoRoom
	faultInstructionShare
	faultIDShare
	faultOpcode
	faultOperandCount
	faultSecondBreak
	faultNoSuchID
	faultRank
	faultFresh
	faultInferredPatch
	faultTextAsType
	faultTextRoom
	faultDistance
	faultUnendedMatch
	faultNoBase
	faultEmptyCopy
	faultCopySource
	faultPatchedLooseWord
	faultPatchPosition
	faultNumberRun
)

var faultReasons = [...]string{
	faultEndsEarly:        "the body ends early",
	faultTrailingBits:     "the body goes on after its end",
	faultNoRoom:           "the instructions are longer than the module",
	faultInstructionShare: "there are more instructions than declared",
	faultIDShare:          "there are more ids than declared",
	faultOpcode:           "an opcode is over 65,535",
	faultOperandCount:     "an instruction has over 65,534 operands",
	faultSecondBreak:      "the preamble starts twice",
	faultNoSuchID:         "an operand is an id that does not exist",
	faultRank:             "a rank is past the end of its list",
	faultFresh:            "no unused id is within reach",
	faultInferredPatch:    "a patch is inferred",
	faultTextAsType:       "a result type is a string",
	faultTextRoom:         "the strings are longer than the module",
	faultDistance:         "a match starts outside the text",
	faultUnendedMatch:     "a match finds no end of a string",
	faultNoBase:           "a copy is from a base, and there is none",
	faultEmptyCopy:        "a copy has no instructions",
	faultCopySource:       "a copy is of an instruction that does not exist",
	faultPatchedLooseWord: "a loose word is patched",
	faultPatchPosition:    "a patch is past the end of its instruction",
	faultNumberRun:        "numbering moves an id that does not exist",
}

// Error returns the reason, for a message.
func (f Fault) Error() string { return faultReasons[f] }

// fail notes a fault, unless there has been one. The caller goes on with harmless values,
// so that the loops need to look only once for each instruction.
func (s *State) fail(f Fault) {
	if s.Fault == 0 {
		s.Fault = f
	}
}
