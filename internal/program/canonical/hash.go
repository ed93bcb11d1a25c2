// The hashes from which the tools take their numbers (format.md, "Homes"). An id's home is the number that its hash
// leads to. Each formula is total: a word that an instruction lacks is 0, so that any program has homes.

package canonical

import "github.com/markv/markv/internal/program"

// An instruction is the words of one, from its header on.
type instruction []uint32

func (in instruction) word(position int) uint32 {
	if position < len(in) {
		return in[position]
	}
	return 0
}

func (in instruction) opcode() uint16 { return uint16(in.word(0)) }

// typeHash returns the hash of a type or a constant, or false for any other instruction.
func (n *numberer) typeHash(in instruction) (hash uint32, ok bool) {
	of := func(position int) uint32 { return n.factsOf(in.word(position)).hash }
	switch opcode := in.opcode(); opcode {
	case opTypeVoid:
		hash = 0
	case opTypeBool:
		hash = 1
	case opTypeInt:
		hash = 3 + in.word(3) // its signedness
	case opTypeFloat:
		hash = 5
	case opTypeVector:
		hash = 6 + of(2)*(in.word(3)-1)
	case opTypeMatrix:
		hash = 30 + of(2)*(in.word(3)-1)
	case opTypeImage:
		hash = 120 + of(2) + in.word(3) + 128*in.word(4) + 64*in.word(5) + 32*in.word(6) + 16*in.word(7)
	case opTypeSampler:
		hash = 500
	case opTypeSampledImage:
		hash = 502
	case opTypeArray:
		hash = arrayHash(of(2), n.factsOf(in.word(3)).oldID)
	case opTypeRuntimeArray:
		hash = 5000 + of(2)
	case opTypeStruct:
		hash = 10000 + n.weightedHashes(in, 2)
	case opTypePointer:
		hash = 100000 + of(3)
	case opTypeFunction:
		hash = 200000 + n.weightedHashes(in, 2)
	case opConstantTrue, opConstantFalse:
		hash = 300007 + uint32(opcode-opConstantTrue)
	case opTypeRayQuery:
		hash = 300009
	case opTypeAccelerationStructure:
		hash = 300010
	case opConstantComposite:
		hash = 300011 + of(1) + n.weightedHashes(in, 3)
	case opConstant:
		hash = 400011 + of(1)
		for position := 3; position < len(in); position++ {
			hash += uint32(position) * in[position]
		}
	case opConstantNull:
		hash = 500009 + of(1)
	default:
		if opcode < opTypeEvent || opcode > opTypePipe {
			return unhashed, false
		}
		hash = 300000 + uint32(opcode-opTypeEvent)
	}
	return hash, true
}

// arrayHash takes the id that the array's length had before remapping, since the tools do.
func arrayHash(element, oldLength uint32) uint32 { return 501 + element*oldLength }

// weightedHashes sums the hashes of an instruction's ids from a position on, each times its position.
func (n *numberer) weightedHashes(in instruction, first int) (sum uint32) {
	for position := first; position < len(in); position++ {
		sum += uint32(position) * n.factsOf(in[position]).hash
	}
	return sum
}

func typeHome(hash uint32) uint32 { return firstType + hash%typeHomes }

// nameSlot returns the home of a name, less firstName. Its bytes are signed, as char is where the tools mostly run.
func nameSlot(name []byte) uint32 {
	hash := uint32(nameSeed)
	for _, b := range name {
		hash = hash*nameFactor + uint32(int8(b))
	}
	return hash % nameHomes
}

// The marks at which a window stops.
const (
	functionMark    = opcodeFactor * opFunction
	functionEndMark = opcodeFactor * opFunctionEnd
)

// markInstructions lists what each instruction adds to the windows that it is in. The list is padded with marks
// that stop a window, so that none runs off an end.
func (n *numberer) markInstructions() {
	p := n.program
	marks := program.Emptied(n.marks, p.Instructions()+2*windowReach)
	marks = append(marks, mark{0, functionMark})
	for i, at := range p.Starts[:p.Instructions()] {
		opcode := uint16(p.Words[at])
		value := opcodeFactor * uint32(opcode)
		switch opcode {
		case opExtInst:
			value += instruction(p.Words[at:p.Starts[i+1]]).word(4)
		case opLine, opNoLine:
			if !n.oldTool { // spirv-opt holds a line as part of the next instruction
				continue
			}
		}
		marks = append(marks, mark{at, value})
	}
	n.marks = append(marks, mark{p.End(), functionEndMark})
	n.nextMark = 1
}

// A mark is an instruction's address, and what it adds to a window.
type mark struct{ at, value uint32 }

// markAt returns the index of the mark of the instruction at an address, looking from an earlier one's on.
func (n *numberer) markAt(at uint32, from int) int {
	for n.marks[from].at < at {
		from++
	}
	return from
}

// windowHash hashes the instructions around the one with a mark, starting from the old id of their function.
func (n *numberer) windowHash(oldID uint32, index int) uint32 {
	marks := n.marks
	hash := oldIDFactor * oldID
	// For a function's own id, only spirv-remap looks back into what comes before it.
	if n.oldTool || marks[index].value != functionMark {
		for i := index - 1; i >= index-windowReach && marks[i].value != functionMark; i-- {
			hash = hash*windowFactor + marks[i].value
		}
	}
	for i := index; i <= index+windowReach && marks[i].value != functionEndMark; i++ {
		hash = hash*windowFactor + marks[i].value
	}
	return hash
}

func resultHome(hash uint32) uint32 { return firstResult + hash%resultHomes }
