// The symbols of a body (format.md, "The body"), and the model that codes them. Only its roots have codes, so a
// symbol has the same bits in every table of its alphabet.

package vectors

import (
	"slices"
	"sync"

	"github.com/markv/markv/internal/format/modelfile"
)

// The opcodes of the model.
const (
	opType      = 20   // its result is a Type
	opDescribed = 21   // likewise, and with no other operand it has descriptor 0
	opTyped     = 128  // it has a result type, which is inferred from the operand after the result
	opUnlisted  = 1000 // the model's one shape has this opcode, and a literal 0
)

// Only a listed opcode defines an id, so the model also lists those that canonical numbering hashes.
var (
	typeOpcodes  = []int{19, opType, opDescribed, 22, 23, 24, 25, 26, 27, opArray, 29, 30, 32, 33, 34, 38, 4472, 5341}
	valueOpcodes = []int{41, 42, opConstant, 44, 46, opFunction}
)

// The bases of the model.
const (
	soundBase = iota // a type, and an instruction that names it
	storedBase
	damagedBase
	noSuchBase
)

const (
	spirvMagic = "\x03\x02\x23\x07"
	shapes     = modelfile.FirstShape + 1
)

var alphabets = (&modelfile.Model{Descriptors: make([]uint32, 2)}).Alphabets()

// Model returns the file of the model that the streams and packs are coded with. Do not change it.
func Model() []byte { return flatModel() }

var flatModel = sync.OnceValue(func() []byte {
	m := smallestModel()
	for root := range modelfile.Roots {
		var lengths []int
		for symbol := 1; symbol < alphabetSize(root); symbol++ {
			lengths = append(lengths, len(codeWord(root, symbol)))
		}
		m.tables[root].code = code(1, lengths...)
	}
	for _, number := range slices.Sorted(slices.Values(slices.Concat(typeOpcodes, valueOpcodes, []int{opTyped}))) {
		o := opcode{number: number, result: 1, outside: modelfile.Type}
		if number == opTyped {
			o = opcode{number: number, result: 2, rule: modelfile.LikeFirst}
		} else if slices.Contains(valueOpcodes, number) {
			o = opcode{number: number, result: 2}
		}
		m.opcodes = append(m.opcodes, o.bits())
	}
	hash := uint32(2<<16 | opDescribed)
	hash *= 0x9E3779B1
	hash ^= hash >> 15
	m.descriptors = []bits{field(int(hash>>16), 16) + field(int(hash&0xFFFF), 16), bits("1").times(32)}
	m.shapes = []bits{shape(modelfile.ShapeRoot, "", step(1, ""))}
	m.addBase(baseSize, baseBody)
	m.addBase(len(spirvMagic), []byte(spirvMagic))
	m.addBase(baseSize, baseBody[:len(baseBody)-1])
	return m.bytes()
})

func modelID() []byte { return Model()[len(Model())-4:] }

func alphabetSize(root int) int {
	if root == modelfile.ShapeRoot {
		return shapes
	}
	return len(alphabets[root].Symbols)
}

// codeWord returns a symbol's word in the complete code whose lengths differ least.
func codeWord(root, symbol int) bits {
	count := alphabetSize(root) - 1 // a root has no escape
	width := widthOf(count - 1)
	short := 1<<width - count
	if symbol <= short {
		return field(symbol-1, width-1)
	}
	return field(symbol-1+short, width)
}

// value returns the first symbol of a kind and a list that covers v, and its extra bits.
func value(root int, kind modelfile.Kind, list, v int) bits {
	for i, s := range alphabets[root].Symbols {
		extra := v - int(s.Least)
		if i != modelfile.Escape && s.Kind == kind && int(s.List) == list && extra>>s.Extra == 0 {
			return codeWord(root, i) + field(extra, int(s.Extra))
		}
	}
	panic("no symbol covers the value")
}

func operand(kind modelfile.Kind, list, v int) bits {
	return value(modelfile.OperandRoot, kind, list, v)
}

func literal(v int) bits { return operand(modelfile.Literal, 0, v) }

func back(v int) bits { return operand(modelfile.Back, 0, v) }

func number(v int) bits { return value(modelfile.NumberRoot, modelfile.Number, 0, v) }

func gap(list int) bits { return value(modelfile.MoveRoot, modelfile.Gap, list, 0) }

func letters(s string) (b bits) {
	for _, letter := range []byte(s) {
		b += value(modelfile.TextRoot, modelfile.Word, 0, int(letter))
	}
	return b
}

func match(list, length, source int) bits {
	return value(modelfile.TextRoot, modelfile.Match, list, length) + number(source)
}

func shapeSymbol(symbol int) bits { return codeWord(modelfile.ShapeRoot, symbol) }

// plain is an instruction with no shape. Its operands are in the order of reading, so a result type is last.
func plain(opcode int, operands ...bits) bits {
	return plainHead(opcode, len(operands)) + join(operands)
}

func plainHead(opcode, operands int) bits {
	return shapeSymbol(modelfile.PlainShape) + number(opcode) + number(operands)
}

func unlisted(operands ...bits) bits { return plain(opUnlisted, operands...) }

func copyFrom(kind, source int) bits { return shapeSymbol(kind) + number(source) }

// repeat ends a copy with so many instructions.
func repeat(instructions int) bits { return number(2 * instructions) }

func frame(instructionShare, idShare int) bits {
	return "00" + field(instructionShare, 4) + field(idShare, 4) + literal(0x10000) + literal(0) + literal(0)
}

// moduleSize returns the Size of a module that has so many words after its header.
func moduleSize(words int) int { return 4 * (5 + words) }

var (
	start     = frame(15, 15)
	end       = stop + number(0) + number(0) // every number and the bound are as predicted
	newID     = operand(modelfile.New, 0, 0)
	inferred  = operand(modelfile.Inferred, 0, 0)
	text      = operand(modelfile.Text, 0, 0)
	zeroByte  = letters("\x00")
	looseWord = shapeSymbol(modelfile.LooseWord) + field(0, 32)
	patchNext = number(1) // in a copy: repeat the next instruction with patches
	aType     = plain(opType, newID)

	baseBody = (start + aType + unlisted(back(0)) + end).bytes()
	baseSize = moduleSize(4)
	// onBaseBody copies all of baseBody.
	onBaseBody = (start + copyFrom(modelfile.CopyBase, 0) + repeat(2) + end).bytes()
)
