// Parsing a module into a program. A first pass finds where the main part starts. The main part is parsed before the
// preamble, so that ids count up in the order of their definitions and not of their names and decorations.
// Nothing is refused: a word that starts no instruction is loose, and a string that is not well ended stays literals.

package program

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/markv/markv/internal/format/modelfile"
)

// A Parser makes the program of a module. The model's layouts only guess what each word is:
// a wrong guess costs bits, and any words at all make a program.
type Parser struct {
	Program
	Frame            Frame
	MainInstructions int
	MainStrings      uint32

	opcodes *Opcodes
	module  []byte
	Defines []uint32          // by id: the position of its definition, or 0
	dense   []uint32          // by number: the id
	sparse  map[uint32]uint32 // likewise, for numbers past the end of dense
	imports []importedSet
}

// An importedSet is an extended instruction set: the number of its id, and the key of its name.
type importedSet struct{ number, key uint32 }

const (
	// maxImports bounds the extended instruction sets whose layouts are looked up.
	maxImports = 16
	// denseSlack is how far the table of numbers may reach past half the module's words. A header can claim any
	// bound, so higher numbers go in a map.
	denseSlack = 1 << 15

	importName   = 2 // the position of the name in OpExtInstImport
	typeWidth    = 2 // the position of the width in OpTypeInt
	twoWordWidth = 64

	// The lowest and the highest bit of each byte of a word.
	lowBits  = 0x01010101
	highBits = 0x80808080
)

// Parse takes a module that has a whole header.
func (p *Parser) Parse(opcodes *Opcodes, module []byte) {
	p.opcodes = opcodes
	p.module = p.Frame.Read(module)
	end := len(module) / 4
	mainStart, instructions := p.outline(end)
	p.Words = append(Emptied(p.Words, end), 0)
	p.Tags = append(Emptied(p.Tags, end), Literal)
	p.Starts = append(Emptied(p.Starts, instructions+1), 1)
	p.Numbers = Zeroed(Emptied(p.Numbers, FirstID+instructions), FirstID)
	p.Defines = Zeroed(Emptied(p.Defines, FirstID+instructions), FirstID)
	p.Defined = Emptied(p.Defined, instructions)
	p.dense = Zeroed(p.dense, int(min(p.Frame.Header[BoundWord], uint32(end/2+denseSlack))))
	p.sparse = nil
	p.Begin(nil)

	p.parseRange(mainStart, end)
	p.MainWords = len(p.Words)
	p.MainDefined = len(p.Defined)
	p.MainInstructions = p.Instructions()
	p.MainStrings = uint32(len(p.Strings) - 1)
	p.parseRange(HeaderWords, mainStart)
	p.module = nil
}

// Base parses a module that has a whole header, as a base for others.
func (p *Parser) Base(opcodes *Opcodes, module []byte) *Base {
	p.Parse(opcodes, module)
	for id := FirstID; id < len(p.Defines); id++ { // a decoder numbers the ids that were never defined too
		if p.Defines[id] == 0 {
			p.Defined = append(p.Defined, uint32(id))
		}
	}
	return NewBase(&p.Program)
}

func (p *Parser) word(i int) uint32 {
	return binary.LittleEndian.Uint32(p.module[4*i : 4*i+4])
}

// length returns the words of the instruction at a word of the module, or 0 if no instruction fits there.
func (p *Parser) length(at, end int) int {
	if n := int(Length(p.word(at))); n <= end-at {
		return n
	}
	return 0
}

// outline counts the instructions, notes the imports, and finds where the main part starts: at the first type, constant or function.
func (p *Parser) outline(end int) (mainStart, instructions int) {
	mainStart = end
	p.imports = p.imports[:0]
	for at, n := HeaderWords, 0; at < end; at += max(n, 1) {
		n = p.length(at, end)
		instructions++
		if mainStart != end || n == 0 {
			continue
		}
		op := p.opcodes.Op(p.word(at))
		switch {
		case op.Result == 0 || op.Outside == modelfile.String: // still the preamble
		case op.Outside != modelfile.Import:
			mainStart = at
		case n > importName && len(p.imports) < maxImports:
			p.Text = p.Text[:0]
			if p.appendString(at+importName, at+n) > 0 {
				p.imports = append(p.imports, importedSet{p.word(at + 1), modelfile.ImportKey(p.Text[:len(p.Text)-1])})
			}
		}
	}
	return mainStart, instructions
}

// parseRange parses the module's words from at up to end.
func (p *Parser) parseRange(at, end int) {
	for at < end {
		start := len(p.Words)
		first := p.word(at)
		n := int(Length(first))
		if n == 0 || n > end-at {
			p.add(first, Literal) // a loose word
			at++
		} else {
			plan := p.opcodes.plans[p.opcodes.place(first)]
			plainEnd := at + min(n, int(plan.plain))
			done := p.parsePlain(plan, p.module[4*at:4*plainEnd])
			if done < n {
				p.parseRest(at, at+n, done)
			}
			result := start + int(plan.result)
			if result > start && result < len(p.Words) && p.Defines[p.Words[result]] == 0 {
				p.Defines[p.Words[result]] = uint32(start)
				p.Defined = append(p.Defined, p.Words[result])
			}
			at += n
		}
		p.Starts = append(p.Starts, uint32(len(p.Words)))
	}
}

func (p *Parser) add(word uint32, t Tag) {
	p.Words = append(p.Words, word)
	p.Tags = append(p.Tags, t)
}

// parseRest parses an instruction whose first words are done.
func (p *Parser) parseRest(at, end, done int) {
	start := len(p.Words) - done
	op := p.opcodes.Op(p.Words[start])
	layout := op.Layout
	passed := 0 // the positions before the layout's first
	for at += done; at < end; at++ {
		word := p.word(at)
		position := len(p.Words) - start
		role := layout[Alternating(position-passed, len(layout))]
		switch {
		case position == int(op.Result):
			p.addID(word, New)
		case position < int(op.Result):
			p.addKnownID(word) // coded last but copied first, a type cannot introduce an id
		case position == int(op.Selector):
			p.add(word, Literal)
			if chosen, ok := p.chooseCase(op, start); ok {
				layout = chosen
				passed = position
			}
		case role == modelfile.RoleText:
			if n := p.appendString(at, end); n > 0 {
				p.add(uint32(len(p.Strings)-1), Text)
				p.Strings = append(p.Strings, uint32(len(p.Text)))
				at += n - 1
			} else {
				p.addLiterals(at, end)
				at = end
			}
		case role == modelfile.RoleCase && at+1 < end && p.selectsOnTwoWords(start):
			p.addLiterals(at, at+2)
			at++
			passed++ // the two words share one role
		default:
			p.addOperand(word, role)
		}
	}
	p.Words[start] = HeaderOf(uint16(p.Words[start]), len(p.Words)-start-1)
}

func (p *Parser) newID(number uint32) uint32 {
	p.Numbers = append(p.Numbers, number)
	p.Defines = append(p.Defines, 0)
	return uint32(len(p.Numbers) - 1)
}

// addOperand adds a word by its role, which also says the class of an id that is yet to be defined.
func (p *Parser) addOperand(word uint32, role byte) {
	switch role {
	case modelfile.RoleID, modelfile.RoleTarget:
		p.addID(word, Forward+modelfile.String) // mostly an OpString, which the preamble defines later
	case modelfile.RoleLabel:
		p.addID(word, Forward+modelfile.Label)
	case modelfile.RoleValue:
		p.addID(word, Forward+modelfile.Value)
	case modelfile.RoleFunction:
		p.addID(word, Forward+modelfile.Function)
	case modelfile.RoleImport:
		p.addID(word, Forward+modelfile.Import)
	case modelfile.RolePointer:
		p.addID(word, Forward+modelfile.Pointer)
	case modelfile.RoleGuess:
		p.addKnownID(word)
	default:
		p.add(word, Literal)
	}
}

func (p *Parser) addLiterals(at, end int) {
	for ; at < end; at++ {
		p.add(p.word(at), Literal)
	}
}

func (p *Parser) idOf(number uint32) uint32 {
	if number < uint32(len(p.dense)) {
		return p.dense[number]
	}
	return p.sparse[number]
}

// addKnownID adds the id with a number if that has appeared, and otherwise the number as a literal.
func (p *Parser) addKnownID(number uint32) {
	if id := p.idOf(number); id != 0 {
		p.add(id, Known)
	} else {
		p.add(number, Literal)
	}
}

// addID adds the id with a number, tagged ifNew if it has not appeared before.
func (p *Parser) addID(number uint32, ifNew Tag) {
	if id := p.idOf(number); id != 0 {
		p.add(id, Known)
		return
	}
	id := p.newID(number)
	p.add(id, ifNew)
	if number < uint32(len(p.dense)) {
		p.dense[number] = id
		return
	}
	if p.sparse == nil {
		p.sparse = map[uint32]uint32{}
	}
	p.sparse[number] = id
}

// appendString adds a string to the text and returns its words, or 0 if it is not ended and padded with zeros.
func (p *Parser) appendString(at, end int) int {
	before := len(p.Text)
	for i := at; i < end; i++ {
		word := p.word(i)
		p.Text = binary.LittleEndian.AppendUint32(p.Text, word)
		zeros := (word - lowBits) &^ word & highBits // its lowest bit is in the first zero byte
		if zeros == 0 {
			continue
		}
		used := bits.TrailingZeros32(zeros) / 8
		if word>>(8*used) != 0 {
			break
		}
		padding := 4 - (used + 1)
		p.Text = p.Text[:len(p.Text)-padding]
		return i + 1 - at
	}
	p.Text = p.Text[:before]
	return 0
}

// chooseCase returns the layout for what follows the selector that has just been added.
func (p *Parser) chooseCase(op *modelfile.Op, start int) (modelfile.Layout, bool) {
	key := p.Words[len(p.Words)-1]
	// An extended instruction's number means something only with its set, which is the operand before.
	set := len(p.Words) - 2
	if set > start && p.Tags[set] >= Known && op.Layout[Alternating(set-start, len(op.Layout))] == modelfile.RoleImport {
		for _, imported := range p.imports {
			if imported.number == p.Numbers[p.Words[set]] {
				key += imported.key
				break
			}
		}
	}
	return CaseOf(op, key)
}

// CaseOf returns the layout that an opcode has for what follows a selector, if it has one for that key.
func CaseOf(op *modelfile.Op, key uint32) (modelfile.Layout, bool) {
	i, ok := slices.BinarySearchFunc(op.Cases, key, func(c modelfile.Case, key uint32) int { return cmp.Compare(c.Key, key) })
	if !ok {
		return "", false
	}
	return op.Cases[i].Layout, true
}

// selectsOnTwoWords reports whether the first operand of an instruction has a 64-bit type.
func (p *Parser) selectsOnTwoWords(start int) bool {
	for range 2 { // to the operand's definition, then to its type's
		if start+1 >= len(p.Words) || p.Tags[start+1] < Known {
			return false
		}
		start = int(p.Defines[p.Words[start+1]])
	}
	width := start + typeWidth
	return Length(p.Words[start]) > typeWidth && width < len(p.Words) && p.Words[width] == twoWordWidth
}
