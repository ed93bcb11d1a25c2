package codec

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// A parser makes the program of a module. The model's layouts only guess what each word is:
// a wrong guess costs bits, and any words at all make a program.
type parser struct {
	program
	frame            frame
	bodyInstructions int

	codec   *Codec
	plans   []plan
	module  []byte
	defines []uint32 // by id: the position of its definition, or 0
	dense   []uint32 // by number: the id
	sparse  map[uint32]uint32
	imports []importedSet
}

type importedSet struct{ number, key uint32 }

// maxImports bounds the extended instruction sets whose layouts are looked up.
const maxImports = 16

// parse takes a module that has a whole header.
func (p *parser) parse(c *Codec, module []byte) {
	p.codec, p.plans, p.module = c, c.forEncoding().plans, module
	p.frame = frame{bigEndian: binary.LittleEndian.Uint32(module) != spirv.Magic}
	if p.frame.bigEndian {
		p.module = slices.Clone(module)
		swapWords(p.module)
	}
	for i := range p.frame.header {
		p.frame.header[i] = p.word(i)
	}
	end := len(module) / 4
	copy(p.frame.tail[:], module[4*end:])

	body, instructions := p.outline(end)
	p.words, p.tags = append(emptied(p.words, end), 0), append(emptied(p.tags, end), tagLiteral)
	p.starts = append(emptied(p.starts, instructions+1), 1)
	p.numbers = zeroed(emptied(p.numbers, firstID+instructions), firstID)
	p.defines = zeroed(emptied(p.defines, firstID+instructions), firstID)
	p.defined = emptied(p.defined, instructions)
	p.dense = zeroed(p.dense, int(min(p.frame.header[boundWord], uint32(end/2+1<<15))))
	p.sparse = nil
	p.startText(nil)

	p.parseRange(body, end)
	p.bodyWords, p.bodyDefined, p.bodyInstructions = len(p.words), len(p.defined), p.instructions()
	p.parseRange(spirv.HeaderWords, body)
	p.module = nil
}

func (p *parser) word(i int) uint32 {
	return binary.LittleEndian.Uint32(p.module[4*i : 4*i+4])
}

// length returns the words of the instruction at a word of the module, or 0 if no instruction fits there.
func (p *parser) length(at, end int) int {
	if n := int(p.word(at) >> 16); n <= end-at {
		return n
	}
	return 0
}

// outline counts the instructions, notes the imports, and finds the body: the first type, constant or function.
func (p *parser) outline(end int) (body, instructions int) {
	body, p.imports = end, p.imports[:0]
	for at, n := spirv.HeaderWords, 0; at < end; at += max(n, 1) {
		n = p.length(at, end)
		instructions++
		if body != end || n == 0 {
			continue
		}
		switch op := p.codec.op(p.word(at)); {
		case op.Result == 0 || op.Outside == modelfile.String:
		case op.Outside != modelfile.Import:
			body = at
		case n > 2 && len(p.imports) < maxImports:
			p.text = p.text[:0]
			if p.appendString(at+2, at+n) > 0 {
				p.imports = append(p.imports, importedSet{p.word(at + 1), modelfile.ImportKey(p.text[:len(p.text)-1])})
			}
		}
	}
	return body, instructions
}

func (p *parser) parseRange(at, end int) {
	for at < end {
		start, first := len(p.words), p.word(at)
		if n := int(first >> 16); n == 0 || n > end-at {
			p.add(first, tagLiteral)
			at++
		} else {
			plan := p.plans[p.codec.opNumber(first)]
			if done := p.parsePlain(plan, p.module[4*at:4*(at+min(n, int(plan.plain)))]); done < n {
				p.parseRest(at, at+n, done)
			}
			if result := start + int(plan.result); result > start && result < len(p.words) && p.defines[p.words[result]] == 0 {
				p.defines[p.words[result]] = uint32(start)
				p.defined = append(p.defined, p.words[result])
			}
			at += n
		}
		p.starts = append(p.starts, uint32(len(p.words)))
	}
}

func (p *parser) add(word uint32, t tag) { p.words, p.tags = append(p.words, word), append(p.tags, t) }

// parseRest parses an instruction whose first words are done.
func (p *parser) parseRest(at, end, done int) {
	start := len(p.words) - done
	op := p.codec.op(p.words[start])
	layout, passed := op.Layout, 0 // passed counts the positions before the layout's first
	for at += done; at < end; at++ {
		word, position := p.word(at), len(p.words)-start
		switch role := layout[alternating(position-passed, len(layout))]; {
		case position == int(op.Result):
			p.addID(word, tagNew)
		case position < int(op.Result):
			p.addKnownID(word) // coded last but copied first, a type cannot introduce an id
		case position == int(op.Selector):
			p.add(word, tagLiteral)
			if chosen, ok := p.chooseCase(op, start); ok {
				layout, passed = chosen, position
			}
		case role == modelfile.RoleText:
			if n := p.appendString(at, end); n > 0 {
				p.add(uint32(len(p.strings)-1), tagText)
				p.strings = append(p.strings, uint32(len(p.text)))
				at += n - 1
			} else {
				p.addLiterals(at, end)
				at = end
			}
		case role == modelfile.RoleCase && at+1 < end && p.selectsOnTwoWords(start):
			p.addLiterals(at, at+2)
			at, passed = at+1, passed+1
		default:
			p.addOperand(word, role)
		}
	}
	p.words[start] = header(uint16(p.words[start]), len(p.words)-start-1)
}

func (p *parser) newID(number uint32) uint32 {
	p.numbers, p.defines = append(p.numbers, number), append(p.defines, 0)
	return uint32(len(p.numbers) - 1)
}

func (p *parser) addOperand(word uint32, role byte) {
	switch role {
	case modelfile.RoleID, modelfile.RoleTarget:
		p.addID(word, tagForward+modelfile.String) // mostly an OpString, which the preamble defines later
	case modelfile.RoleLabel:
		p.addID(word, tagForward+modelfile.Label)
	case modelfile.RoleValue:
		p.addID(word, tagForward+modelfile.Value)
	case modelfile.RoleFunction:
		p.addID(word, tagForward+modelfile.Function)
	case modelfile.RoleImport:
		p.addID(word, tagForward+modelfile.Import)
	case modelfile.RolePointer:
		p.addID(word, tagForward+modelfile.Pointer)
	case modelfile.RoleGuess:
		p.addKnownID(word)
	default:
		p.add(word, tagLiteral)
	}
}

func (p *parser) addLiterals(at, end int) {
	for ; at < end; at++ {
		p.add(p.word(at), tagLiteral)
	}
}

func (p *parser) idOf(number uint32) uint32 {
	if number < uint32(len(p.dense)) {
		return p.dense[number]
	}
	return p.sparse[number]
}

func (p *parser) addKnownID(number uint32) {
	if id := p.idOf(number); id != 0 {
		p.add(id, tagID)
	} else {
		p.add(number, tagLiteral)
	}
}

// addID adds the id with a number, tagged ifNew if it has not appeared before.
func (p *parser) addID(number uint32, ifNew tag) {
	if id := p.idOf(number); id != 0 {
		p.add(id, tagID)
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
func (p *parser) appendString(at, end int) int {
	before := len(p.text)
	for i := at; i < end; i++ {
		word := p.word(i)
		p.text = binary.LittleEndian.AppendUint32(p.text, word)
		zeros := (word - 0x01010101) &^ word & 0x80808080 // its lowest bit is in the first zero byte
		if zeros == 0 {
			continue
		}
		used := bits.TrailingZeros32(zeros) / 8
		if word>>(8*used) != 0 {
			break
		}
		p.text = p.text[:len(p.text)-3+used]
		return i + 1 - at
	}
	p.text = p.text[:before]
	return 0
}

// chooseCase returns the layout for what follows the selector that has just been added.
func (p *parser) chooseCase(op *modelfile.Op, start int) (modelfile.Layout, bool) {
	key := p.words[len(p.words)-1]
	if set := len(p.words) - 2; set > start && p.tags[set] >= tagID && op.Layout[alternating(set-start, len(op.Layout))] == modelfile.RoleImport {
		for _, imported := range p.imports {
			if imported.number == p.numbers[p.words[set]] {
				key += imported.key
				break
			}
		}
	}
	return caseOf(op, key)
}

func caseOf(op *modelfile.Op, key uint32) (modelfile.Layout, bool) {
	i, ok := slices.BinarySearchFunc(op.Cases, key, func(c modelfile.Case, key uint32) int { return cmp.Compare(c.Key, key) })
	if !ok {
		return "", false
	}
	return op.Cases[i].Layout, true
}

// selectsOnTwoWords reports whether the first operand of an instruction has a 64-bit type.
func (p *parser) selectsOnTwoWords(start int) bool {
	for range 2 { // to the operand's definition, then to its type's
		if start+1 >= len(p.words) || p.tags[start+1] < tagID {
			return false
		}
		start = int(p.defines[p.words[start+1]])
	}
	return p.words[start]>>16 > 2 && start+2 < len(p.words) && p.words[start+2] == 64
}
