// The first pass: naming the ids, and listing the module's words with the registers that could make each.
//
// Which register a word writes follows fixed rules, so the registers at each word are known before any step is chosen.
// That is what lets a shape or a copy be tried on a word by one comparison.

package search

import (
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// The classes of literals. Each has a register of its own, so that a literal can be said as a difference from the last
// of its kind, and so that a patch of it has a table of its own.
const (
	classMember = quick.IDClasses + iota
	classOffset
	classLine
	classBinding
	classLocation
	classInteger
	classFixedConstant // an id with a fixed name, which would only spoil its class's register. From here on, nothing is read
	classHeader
	classLiteral
)

// The opcodes and decorations whose literals have a class.
const (
	opMemberName     = 6
	opLine           = 8
	opConstant       = 43
	opDecorate       = 71
	opMemberDecorate = 72

	decorationLocation = 30
	decorationBinding  = 33
	decorationOffset   = 35
)

// maxDescribed is the most words in a definition that can have a fixed name.
const maxDescribed = 10

// A word is what some step has to make. It holds the step that would do so from each group of registers.
// A definition or a string has only one step, which is in every place.
type word [groups]quick.Step

// The groups of registers.
const (
	fromNothing = 0
	fromStart   = quick.StartRegisters / quick.Classes
	fromDefined = quick.LastDefined / quick.Classes
	fromUsed    = quick.LastUsed / quick.Classes
	groups      = 4
)

func (w *word) plain() quick.Step { return w[fromNothing] }

// like returns the word's step that reads the same group of registers as s.
func (w *word) like(s quick.Step) quick.Step { return w[s.Read()/quick.Classes%groups] }

// isMadeBy reports whether a step makes the word, and leaves the registers as the word's own would.
func (w *word) isMadeBy(s quick.Step) bool { return w.like(s) == s }

func (w *word) setOnly(s quick.Step) {
	w[fromNothing], w[fromStart], w[fromDefined], w[fromUsed] = s, s, s, s
}

// An identity is what the encoder knows of an id of the program.
type identity struct {
	name  uint32 // 0 if it is never defined: then it is coded as a literal
	class uint8
}

type namer struct {
	ids         []identity
	starts      [quick.Classes]uint32 // the start registers
	definitions int
	words       []word       // of the window
	moves       []quick.Step // by definition, in the module's order
	numberer    quick.Numberer
	view        quick.View
	numbers     []uint32 // by name, for canonical numbering
}

// inModuleOrder returns the ranges of the program's instructions as the module has them.
func inModuleOrder(p *program.Parser) [2][2]int {
	return [2][2]int{{p.MainInstructions, p.Instructions()}, {0, p.MainInstructions}}
}

// nameIDs gives each id that is defined a class, and a fixed name or else the next of its class.
func (e *Encoder) nameIDs() {
	p := e.parser
	e.ids = program.Zeroed(e.ids, len(p.Numbers))
	e.definitions = len(p.Defined)
	var counts [quick.IDClasses]uint32
	var nameTaken [quick.FirstName]bool
	inFunction := false
	for _, ids := range p.NumberingOrder() {
		for _, id := range ids {
			at := p.Defines[id]
			op := e.tables.opcodes.Op(p.Words[at])
			inFunction = inFunction || op.Opcode == program.OpFunction
			class := e.classOf(op, at, inFunction)
			fixed := uint8(0)
			if class >= modelfile.Integer && class <= modelfile.Pointer {
				fixed = e.fixedName(at, op)
			}
			if fixed != 0 && !nameTaken[fixed] {
				nameTaken[fixed] = true
				e.ids[id] = identity{uint32(fixed), class}
				continue
			}
			e.ids[id] = identity{quick.FirstName + counts[class], class} // the class's start is added below
			counts[class]++
		}
	}
	e.starts = quick.StartsOf(&counts)
	for i := range e.ids {
		if id := &e.ids[i]; id.name >= quick.FirstName {
			id.name += e.starts[id.class%quick.Classes] + 1 - quick.FirstName
		}
	}
}

func (e *Encoder) classOf(op *modelfile.Op, at uint32, inFunction bool) uint8 {
	class := op.Outside
	if inFunction {
		class = op.Inside
	}
	switch {
	case class == modelfile.Parameter: // which is used just as a variable is
		return modelfile.Local
	case class == modelfile.Constant && hasIntegerType(e.parser, at):
		return modelfile.Integer
	}
	return class % quick.IDClasses
}

// hasIntegerType reports whether the first operand of the instruction at an address is defined by OpTypeInt.
func hasIntegerType(p *program.Parser, at uint32) bool {
	if p.Tags[at+1] < program.Known {
		return false
	}
	definition := p.Defines[p.Words[at+1]]
	return uint16(p.Words[definition]) == program.OpTypeInt
}

// fixedName returns the fixed name of the type or constant at an address, or 0. Its descriptor is the Markov coding's.
func (e *Encoder) fixedName(at uint32, op *modelfile.Op) uint8 {
	p := e.parser
	length := program.Length(p.Words[at])
	if length > maxDescribed {
		return 0
	}
	hash := uint32(0)
	for position := range length {
		value := p.Words[at+position]
		if position == uint32(op.Result) {
			continue
		}
		if p.Tags[at+position] >= program.Known {
			fixed := e.ids[value].name
			if fixed == 0 || fixed >= quick.FirstName {
				return 0
			}
			value = e.tables.model.Slots[fixed-1]
		}
		hash = program.Mix(hash, value)
	}
	return uint8(e.tables.fixedNames.get(uint64(hash)))
}

// eachWindow lists the words in the module's order and cuts them into chunks, and calls visit for each window of them.
func (e *Encoder) eachWindow(visit func()) {
	p := e.parser
	e.words = program.Sized(e.words, min(len(p.Words)-1, windowWords))
	e.chunks = program.Emptied(e.chunks, min(p.Instructions(), windowWords)+1)
	defined, used := e.starts, e.starts // the registers, as a decoder will have them
	moves := e.moves
	next := uint32(0)
	for _, part := range inModuleOrder(p) {
		for i := part[0]; i < part[1]; i++ {
			start := p.Starts[i]
			values, tags := p.Instruction(i)
			if int(next)+len(values) > windowWords {
				e.visitWindow(next, visit)
				next = 0
			}
			words := e.words[next : int(next)+len(values)]
			result := int(e.tables.opcodes.Op(values[0]).Result)
			for position, value := range values {
				class, tag := uint8(classLiteral), uint8(0)
				switch t := tags[position]; {
				case t == program.Header:
					class = classHeader
				case t == program.Literal:
					class = e.classOfLiteral(values, tags, position)
				case t == program.Text:
					words[position].setOnly(modelfile.NewStep(0, 0, quick.TagString, uint32(position)))
					continue
				case e.ids[value].name == 0:
					value = p.Numbers[value]
				case position == result && p.Defines[value] == start:
					words[position].setOnly(e.define(e.ids[value], &defined) | moves[0])
					moves = moves[1:]
					continue
				default:
					id := e.ids[value]
					class = id.class
					tag = quick.TagID
					value = id.name
					if value < quick.FirstName && class <= modelfile.Constant {
						class = classFixedConstant
					}
				}
				class %= quick.Classes
				w := &words[position]
				head := modelfile.NewStep(0, quick.LastUsed+class, tag, 0)
				w[fromNothing] = head | quick.Step(value)
				w[fromStart] = head | modelfile.NewStep(quick.StartRegisters+class, 0, 0, value-e.starts[class])
				w[fromDefined] = head | modelfile.NewStep(quick.LastDefined+class, 0, 0, value-defined[class])
				w[fromUsed] = head | modelfile.NewStep(quick.LastUsed+class, 0, 0, value-used[class])
				used[class] = value
			}
			e.cut(next, values[0], words)
			next += uint32(len(words))
		}
	}
	e.visitWindow(next, visit)
}

// visitWindow ends a window that has so many words, and empties it after the visit.
func (e *Encoder) visitWindow(words uint32, visit func()) {
	e.words = e.words[:words]
	e.chunks = append(e.chunks, chunk{at: words})
	visit()
	e.chunks = e.chunks[:0]
}

// unreadRegister is written by a definition that has a fixed name.
const unreadRegister = 0xFF

// define returns the step that defines an id.
func (e *Encoder) define(id identity, defined *[quick.Classes]uint32) quick.Step {
	if id.name < quick.FirstName {
		return modelfile.NewStep(uint8(id.name), unreadRegister, quick.TagDefinition, 0)
	}
	defined[id.class%quick.Classes] = id.name
	return modelfile.NewStep(0, quick.LastDefined+id.class, quick.TagDefinition, 0)
}

func (e *Encoder) classOfLiteral(values []uint32, tags []program.Tag, position int) uint8 {
	switch opcode := uint16(values[0]); {
	case position == 2 && (opcode == opMemberName || opcode == opMemberDecorate):
		return classMember
	case position == 2 && opcode == opLine:
		return classLine
	case position == 3 && opcode == opDecorate && values[2] == decorationBinding:
		return classBinding
	case position == 3 && opcode == opDecorate && values[2] == decorationLocation:
		return classLocation
	case position == 3 && opcode == opConstant && tags[2] >= program.Known && e.ids[values[2]].class == modelfile.Integer:
		return classInteger
	case position == 4 && opcode == opMemberDecorate && values[3] == decorationOffset:
		return classOffset
	}
	return classLiteral
}

// The groups of registers that are worth trying for each kind of word.
var (
	onlyPlain   = []uint8{fromNothing}
	plainOrUsed = []uint8{fromNothing, fromUsed}
	ofValue     = []uint8{fromDefined, fromUsed} // there are too many values to count from the start
	ofName      = []uint8{fromDefined, fromUsed, fromStart}
)

// options returns the groups that are worth trying for the word. Others make it too, but are cheap only by chance.
func (w *word) options() []uint8 {
	plain := w.plain()
	switch class := plain.Write() % quick.Classes; {
	case plain.Tag()&quick.TagSpecial != 0 || class >= classFixedConstant:
		return onlyPlain
	case class == modelfile.Value && plain.Value() >= quick.FirstName:
		return ofValue
	case class < quick.IDClasses && plain.Value() >= quick.FirstName:
		return ofName
	case class < quick.IDClasses && w[fromUsed].Value() != 0:
		return onlyPlain
	}
	return plainOrUsed
}
