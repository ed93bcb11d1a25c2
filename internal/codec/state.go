package codec

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/mtf"
)

// The phases of a program. An id counts as used if it has been in the present phase.
const (
	phaseBody = 1 + iota
	phasePreamble
	phaseNames
	phaseDecorations
)

type idInfo struct {
	at         uint32 // the position of its definition, or 0
	next       uint32 // the next id of its class, or 0
	inner      uint32 // its type, or what it points to if it is a pointer type, or 0
	descriptor uint16 // 1 + an index of the model's descriptors, or 0
	class      uint8
	usedIn     uint8 // a phase
}

// state builds a program word by word, and holds all that predicts the next word.
// Where a stream asks for the impossible, state sets failed and goes on with harmless values.
type state struct {
	program
	codec  *Codec
	base   *Base
	failed bool

	at                      uint32 // where the present instruction starts
	stringBase              uint32 // the number of the base's strings
	wordRoom                uint32 // where the program has to end, given the strings so far
	textRoom                int    // the most bytes of text
	idRoom, instructionRoom int
	phase                   uint8
	inFunction              bool

	ids     []idInfo
	last    [modelfile.MaxLists]uint32 // by class: the end of its chain
	cursors [modelfile.MaxLists]uint32 // by class
	lists   [modelfile.MaxLists]mtf.List

	above     uint32      // the position of the instruction before
	earlier   [256]uint32 // by earlierKey: the position of the last such instruction
	predicted uint32      // the word that a patch replaces

	types     typeState
	described []uint32 // by descriptor: the first id to have it
	copier
	textState
}

// capacity is what a stream declares so that a decoder can size its memory once.
type capacity struct{ words, instructions, ids int }

// reset starts a program in the words, tags and starts that the caller has made room in.
func (s *state) reset(c *Codec, base *Base, room capacity, followOwn bool) {
	s.codec, s.base, s.failed = c, base, false
	s.words[0], s.tags[0], s.at, s.wordRoom = 0, tagLiteral, 1, 1+uint32(room.words)
	s.starts = append(s.starts[:0], 1)
	s.ids = sized(s.ids, firstID+room.ids)[:firstID]
	s.idRoom, s.instructionRoom = firstID+room.ids, room.instructions
	s.defined = emptied(s.defined, room.ids)
	s.startText(base)
	s.stringBase, s.textRoom = uint32(len(s.strings)-1), len(s.text)+4*room.words
	for class := range uint32(modelfile.Classes) {
		s.ids[class], s.last[class] = idInfo{class: modelfile.Classes}, class
	}
	s.enterPhase(phaseBody)
	s.inFunction, s.above, s.predicted, s.earlier = false, 0, 0, [256]uint32{}
	s.types, s.textState = typeState{void: noVoid}, textState{places: s.places[:0]}
	s.described = zeroed(s.described, 1+len(c.Model.Descriptors))
	s.resetCopier(followOwn)
}

func (s *state) enterPhase(phase uint8) {
	s.phase = phase
	for list := range modelfile.Lists {
		s.lists[list].Reset()
		s.cursors[list] = uint32(list)
	}
}

// endBody starts the preamble.
func (s *state) endBody() {
	s.failed = s.failed || s.phase != phaseBody
	s.bodyWords, s.bodyDefined = int(s.at), len(s.defined)
	s.enterPhase(phasePreamble)
}

// enterScope comes before the operands of an instruction whose opcode has a scope.
func (s *state) enterScope(scope uint8) {
	if s.phase != phaseBody {
		if phase := phaseNames + scope - modelfile.NameScope; scope != modelfile.FunctionScope && phase != s.phase {
			s.enterPhase(phase)
		}
		return
	}
	if scope != modelfile.FunctionScope {
		return
	}
	s.inFunction = true
	for _, class := range [...]uint8{modelfile.Label, modelfile.Local, modelfile.Parameter} {
		s.lists[class].Reset()
		s.cursors[class] = s.last[class]
	}
	for _, list := range [...]uint8{modelfile.Value, modelfile.UsedValues, modelfile.PendingValues, modelfile.PendingLabels} {
		s.lists[list].Reset()
	}
	s.settled = len(s.defined)
}

// hasRoom reports whether the module's size allows another instruction of n words.
func (s *state) hasRoom(n uint32) bool {
	return s.at+n <= s.wordRoom
}

// newID returns the next id, which has no class yet.
func (s *state) newID() uint32 {
	id := len(s.ids)
	if id == s.idRoom {
		s.failed = true
		return 0
	}
	s.ids = append(s.ids, idInfo{class: modelfile.Classes})
	return uint32(id)
}

// link gives an id its class, and puts it at the end of that chain.
func (s *state) link(id uint32, class uint8) {
	last := &s.last[class%modelfile.MaxLists]
	s.ids[id].class, s.ids[*last].next, *last = class, id, id
}

// forward returns a new id that is used before its definition.
func (s *state) forward(class uint8) uint32 {
	id := s.newID()
	if s.ids[id].class = class; class != modelfile.Value {
		s.link(id, class)
	}
	s.use(id)
	return id
}

// listOf returns the list on which an id that has been used belongs.
func listOf(info *idInfo) uint8 {
	switch {
	case info.class == modelfile.Value && info.at != 0:
		return modelfile.UsedValues
	case info.class == modelfile.Value:
		return modelfile.PendingValues
	case info.class == modelfile.Label && info.at == 0:
		return modelfile.PendingLabels
	}
	return info.class
}

// use marks an id as used and brings it to the front of its list. One with a descriptor needs no list.
func (s *state) use(id uint32) {
	info := &s.ids[id]
	info.usedIn = s.phase
	if info.descriptor == 0 {
		s.lists[listOf(info)%modelfile.MaxLists].Push(id)
	}
}

func (s *state) advance(n uint32) {
	s.at += n
	s.starts = append(s.starts, s.at)
}

// earlierKey sorts the present instruction by its opcode, and by its selector if that is before position.
func (s *state) earlierKey(op *modelfile.Op, position uint32) uint8 {
	key := s.words[s.at] // not op.Opcode, which is 0 for all that the model does not list
	if selector := uint32(op.Selector); selector != 0 && selector < position {
		key += 128 + 37*s.words[s.at+selector] // away from the common opcodes; a collision only spoils a guess
	}
	return uint8(key)
}

// wordAt returns a word of the finished instruction at a position, or 0 if it has none there.
func (s *state) wordAt(at, position uint32) uint32 {
	if position >= s.words[at]>>16 {
		return 0
	}
	return s.words[at+position]
}

// idAt is like wordAt, but returns 0 for a word that is not an id.
func (s *state) idAt(at, position uint32) uint32 {
	if position >= s.words[at]>>16 || s.tags[at+position] < tagID {
		return 0
	}
	return s.words[at+position]
}

func (s *state) wordOf(id, position uint32) uint32 { return s.wordAt(s.ids[id].at, position) }
func (s *state) idOf(id, position uint32) uint32   { return s.idAt(s.ids[id].at, position) }
func (s *state) inner(id uint32) uint32            { return s.ids[id].inner }

// appendLoose adds a word that is not part of any instruction.
func (s *state) appendLoose(word uint32) {
	s.words[s.at], s.tags[s.at] = word, tagLiteral
	s.advance(1)
}
