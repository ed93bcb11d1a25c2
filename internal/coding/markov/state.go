// The state from which the next word is predicted (format.md, "State").
//
// An operand is rarely said by its id. Each id has a class, and each class offers two short ways to name one:
// a move-to-front list of those that have been used, and a roster of them all in order of definition, along
// which a cursor finds the next that has not.

package markov

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/mtf"
)

// NoClass is the class of an id that has none yet.
const NoClass = modelfile.Classes

// IDInfo is what is known of one id.
type IDInfo struct {
	At         uint32 // the address of its definition, or 0
	Next       uint32 // the next id on its roster, or 0
	inner      uint32 // its type, or what it points to if it is a pointer type, or 0
	Descriptor uint16 // 1 + an index of the model's descriptors, or 0
	Class      uint8
	UsedIn     uint8 // a phase
}

// State builds a program word by word, and holds all that predicts the next word.
// Where a body asks for the impossible, State notes the Fault and goes on with harmless values.
type State struct {
	program.Program
	Model *Model
	Base  *program.Base // or nil
	Fault Fault

	At         uint32 // the address of the present instruction
	Phase      uint8
	InFunction bool

	wordRoom        uint32 // the address at which the program has to end, given the strings so far
	textRoom        int    // the most bytes of text
	idRoom          int
	instructionRoom int

	// The arrays have room for any five-bit index, which spares them bounds checks.
	IDs        []IDInfo
	rosterEnds [modelfile.MaxLists]uint32 // by class
	Cursors    [modelfile.MaxLists]uint32 // by class
	Lists      [modelfile.MaxLists]mtf.List

	Above     uint32      // the address of the instruction before
	earlier   [256]uint32 // by earlierKey: the address of the last such instruction
	Predicted uint32      // the word that a patch replaces

	types     typeState
	described []uint32 // by descriptor: the first id to have it
	defines   []uint32 // see ForCanonical
	copier
	textState
}

// Capacity is what a body declares, so that a decoder can size its memory once.
type Capacity struct{ Words, Instructions, IDs int }

// capacityOf returns the capacity that a frame's shares give a module of so many words.
func capacityOf(words int, instructionShare, idShare uint32) Capacity {
	sixteenth := words>>ShareBits + 1
	return Capacity{words, sixteenth * int(instructionShare+1), sixteenth * int(idShare+1)}
}

// Share returns the least share whose capacity holds count, which is at most words.
func Share(count, words int) uint32 { return uint32(max(count-1, 0) / (words>>ShareBits + 1)) }

// Reset starts a program in the Words, Tags and Starts that the caller has made room in.
func (s *State) Reset(m *Model, base *program.Base, room Capacity, followOwn bool) {
	s.Model = m
	s.Base = base
	s.Fault = 0

	s.Begin(base)
	s.Words[0] = 0
	s.Tags[0] = program.Literal
	s.At = 1
	s.Starts = append(s.Starts[:0], s.At)
	s.Defined = program.Emptied(s.Defined, room.IDs)

	s.wordRoom = s.At + uint32(room.Words)
	s.textRoom = len(s.Text) + 4*room.Words
	s.idRoom = program.FirstID + room.IDs
	s.instructionRoom = room.Instructions

	// Each roster starts with the number of its class, which is no id.
	s.IDs = program.Sized(s.IDs, s.idRoom)[:program.FirstID]
	for class := range uint32(modelfile.Classes) {
		s.IDs[class] = IDInfo{Class: NoClass}
		s.rosterEnds[class] = class
	}
	s.enterPhase(PhaseMain)
	s.InFunction = false

	s.Above = 0
	s.earlier = [len(s.earlier)]uint32{}
	s.Predicted = 0
	s.types = typeState{void: noVoid}
	s.described = program.Zeroed(s.described, 1+len(m.Descriptors))
	s.textState = textState{}
	s.resetCopier(followOwn)
}

func (s *State) enterPhase(phase uint8) {
	s.Phase = phase
	for list := range modelfile.Lists {
		s.Lists[list].Reset()
		s.Cursors[list] = uint32(list)
	}
}

// EndMain ends the main part, and starts the preamble.
func (s *State) EndMain() {
	if s.Phase != PhaseMain {
		s.fail(faultSecondBreak)
	}
	s.MainWords = int(s.At)
	s.MainDefined = len(s.Defined)
	s.enterPhase(phasePreamble)
}

// EnterScope comes before the operands of an instruction whose opcode has a scope.
// Names, and then decorations, tend to go through the ids in order once more, so each starts a phase.
func (s *State) EnterScope(scope uint8) {
	switch {
	case s.Phase == PhaseMain:
		if scope == modelfile.FunctionScope {
			s.enterFunction()
		}
	case scope == modelfile.NameScope && s.Phase != phaseNames:
		s.enterPhase(phaseNames)
	case scope == modelfile.DecorationScope && s.Phase != phaseDecorations:
		s.enterPhase(phaseDecorations)
	}
}

// enterFunction forgets what no later function can refer to.
func (s *State) enterFunction() {
	s.InFunction = true
	for _, class := range [...]uint8{modelfile.Label, modelfile.Local, modelfile.Parameter} {
		s.Lists[class].Reset()
		s.Cursors[class] = s.rosterEnds[class]
	}
	for _, list := range [...]uint8{modelfile.Value, modelfile.UsedValues, modelfile.PendingValues, modelfile.PendingLabels} {
		s.Lists[list].Reset()
	}
	s.settled = len(s.Defined)
}

// hasRoom reports whether the module's size allows another instruction of n words.
func (s *State) hasRoom(n uint32) bool { return s.At+n <= s.wordRoom }

// NewID returns the next id, which has no class yet.
func (s *State) NewID() uint32 {
	id := len(s.IDs)
	if id == s.idRoom {
		s.fail(faultIDShare)
		return 0
	}
	s.IDs = append(s.IDs, IDInfo{Class: NoClass})
	return uint32(id)
}

// link gives an id its class, and puts it at the end of that roster.
func (s *State) link(id uint32, class uint8) {
	end := &s.rosterEnds[class%modelfile.MaxLists]
	s.IDs[id].Class = class
	s.IDs[*end].Next = id
	*end = id
}

// Forward returns a new id that is used before its definition.
func (s *State) Forward(class uint8) uint32 {
	id := s.NewID()
	s.IDs[id].Class = class
	if class != modelfile.Value {
		s.link(id, class)
	}
	s.use(id)
	return id
}

// List returns the list on which the id belongs once it has been used.
func (info *IDInfo) List() uint8 {
	switch {
	case info.Class == modelfile.Value && info.At != 0:
		return modelfile.UsedValues
	case info.Class == modelfile.Value:
		return modelfile.PendingValues
	case info.Class == modelfile.Label && info.At == 0:
		return modelfile.PendingLabels
	}
	return info.Class // NoClass is UsedValues too
}

// use marks an id as used and brings it to the front of its list. One with a descriptor needs no list.
func (s *State) use(id uint32) {
	info := &s.IDs[id]
	info.UsedIn = s.Phase
	if info.Descriptor == 0 {
		s.Lists[info.List()%modelfile.MaxLists].Push(id)
	}
}

func (s *State) advance(n uint32) {
	s.At += n
	s.Starts = append(s.Starts, s.At)
}

// AppendLoose adds a word that is not part of any instruction.
func (s *State) AppendLoose(word uint32) {
	s.Words[s.At] = word
	s.Tags[s.At] = program.Literal
	s.advance(1)
}
