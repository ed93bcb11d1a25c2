// The walk that the encoder and the decoder share (format.md, "Giving numbers").
//
// The tools number types first, then named ids, then results in functions, and then the rest. But the first three
// have ranges of their own, so one pass in order of definition meets the same collisions. Only the rest has to wait,
// since it fills the gaps between the types.

package canonical

import (
	"math/bits"

	"github.com/markv/markv/internal/program"
)

// A place is a kind of definition. Each predicts the source that its last id had, but for the first two.
type place uint8

const (
	placeType   place = iota // or a constant
	placeResult              // anything in a function but what follows
	placeFunction
	placeParameter
	placeLocal
	placeGlobal
	placeOther
	places
)

// facts is what is known of one id.
type facts struct {
	hash     uint32 // of a type or a constant
	oldID    uint32 // of an array's length
	nameSlot uint16
	named    bool // no later name has the same slot. Of ids with one name, the tools hash only the last
	hasOldID bool
}

type numberer struct {
	program *program.Program
	defines []uint32 // by id: the address of the instruction that defines it, or 0
	oldTool bool     // whether windows are spirv-remap's, and not spirv-opt's

	ids      []facts
	marks    []mark
	nextMark int

	inFunction bool
	functionID uint32 // the old id of the present function
	habits     [places]source
	lastLeap   uint32

	taken   [takenWords]uint64
	highest uint32

	rest     []uint32 // the ids that wait for the lowest numbers
	mainRest int      // how many of them are defined in the main part
}

// A definition is the id that is being numbered, with what predicts its number.
type definition struct {
	id     uint32
	place  place
	home   uint32 // of its hash
	source source // as predicted
}

// start readies the numberer. stripped says whether some numbers come from names that are gone.
func (n *numberer) start(p *program.Program, defines []uint32, oldTool, stripped bool) {
	*n = numberer{program: p, defines: defines, oldTool: oldTool, ids: program.Sized(n.ids, len(defines)), marks: n.marks, rest: n.rest[:0]}
	for id := range n.ids {
		n.ids[id] = facts{hash: unhashed}
	}
	n.habits[placeGlobal] = fromRest
	n.habits[placeOther] = fromRest
	for place := placeFunction; stripped && place <= placeGlobal; place++ {
		n.habits[place] = fromClue
	}
	n.markInstructions()
	n.readNames()
}

// factsOf takes any word for an id. Id 0 is never defined, and stands in for those that do not exist.
func (n *numberer) factsOf(word uint32) *facts {
	if word >= uint32(len(n.ids)) {
		word = 0
	}
	return &n.ids[word]
}

func (n *numberer) instructionAt(at uint32) instruction {
	words := n.program.Words[at:n.program.End()]
	return words[:min(int(program.Length(n.program.Words[at])), len(words))]
}

// readNames notes the home of each OpName, from the last to the first.
func (n *numberer) readNames() {
	const target, name = 1, 2 // the positions in OpName
	p := n.program
	var seen [nameHomes/64 + 1]uint64
	for i := len(p.Places) - 1; i >= 0; i-- {
		at := p.Places[i].Instruction
		if uint16(p.Words[at]) != opName || p.Places[i].Word != at+name {
			continue
		}
		text := p.StringAt(p.ForeignStrings + uint32(i))
		slot := nameSlot(text[:len(text)-1])
		id := n.factsOf(p.Words[at+target])
		id.nameSlot = uint16(slot)
		id.named = seen[slot/64]>>(slot%64)&1 == 0
		seen[slot/64] |= 1 << (slot % 64)
	}
}

// wantsOldID returns where to put an old id before an instruction can be hashed, or nil.
func (n *numberer) wantsOldID(in instruction) *uint32 {
	switch in.opcode() {
	case opFunction:
		n.inFunction = true
		return &n.functionID
	case opTypeArray:
		if length := n.factsOf(in.word(3)); !length.hasOldID {
			length.hasOldID = true
			return &length.oldID
		}
	}
	return nil
}

// look works out the home and the predicted source of the id that an instruction defines.
func (n *numberer) look(id uint32, in instruction) definition {
	d := definition{id: id}
	at := n.defines[id]
	if n.inFunction && at != 0 && int(at) < n.program.MainWords {
		n.nextMark = n.markAt(at, n.nextMark)
		d.home = resultHome(n.windowHash(n.functionID, n.nextMark))
		switch in.opcode() {
		case opFunction:
			d.place = placeFunction
		case opFunctionParameter:
			d.place = placeParameter
		case opVariable:
			d.place = placeLocal
		default:
			d.place = placeResult
		}
	} else {
		hash, isType := n.typeHash(in)
		n.ids[id].hash = hash
		d.home = typeHome(hash)
		switch {
		case isType:
			return d // whatever its name
		case in.opcode() == opVariable:
			d.place = placeGlobal
		default:
			d.place = placeOther
		}
	}
	d.source = n.habits[d.place]
	if n.ids[id].named {
		d.source = fromName
	}
	return d
}

// hashed returns the number that the tools would give by name, or else by hash.
func (n *numberer) hashed(d definition, s source) uint32 {
	if s == fromName {
		return n.free(firstName + uint32(n.ids[d.id].nameSlot))
	}
	return n.free(d.home)
}

// speltBits returns the width in which an id's number can be spelt out.
func speltBits(d definition) uint {
	if d.place == placeType {
		return typeBits
	}
	return numberBits
}

// learn notes the source of an exception.
func (n *numberer) learn(d definition, s source) {
	if d.place >= placeFunction && s <= fromRest {
		n.habits[d.place] = s
	}
}

// postpone leaves an id for the lowest numbers.
func (n *numberer) postpone(id uint32) {
	n.rest = append(n.rest, id)
	if at := n.defines[id]; at != 0 && int(at) < n.program.MainWords {
		n.mainRest++
	}
}

// restInOrder returns the ids that were postponed, in the order of the module.
func (n *numberer) restInOrder() [2][]uint32 {
	return [2][]uint32{n.rest[n.mainRest:], n.rest[:n.mainRest]}
}

func (n *numberer) take(number uint32) {
	if number/64 < takenWords {
		n.taken[number/64] |= 1 << (number % 64)
	}
	n.highest = max(n.highest, number)
}

// free returns the first number from this one up that is not taken. If there is none within reach, the range
// has most likely filled up and overflowed, so the answer is the number after the highest.
func (n *numberer) free(number uint32) uint32 {
	from := ^uint64(0) << (number % 64)
	for word := number / 64; word < min(number/64+freeReach, takenWords); word++ {
		if open := ^n.taken[word] & from; open != 0 {
			return 64*word + uint32(bits.TrailingZeros64(open))
		}
		from = ^uint64(0)
	}
	return n.highest + 1
}
