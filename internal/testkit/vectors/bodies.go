package vectors

import (
	"fmt"
	"strings"

	"github.com/markv/markv/internal/format/modelfile"
)

const (
	noRoom     = "the instructions are longer than the module"
	noSuchID   = "an operand is an id that does not exist"
	noTextRoom = "the strings are longer than the module"
	outside    = "a match starts outside the text"
	noSource   = "a copy is of an instruction that does not exist"
	noneToMove = "numbering moves an id that does not exist"
	goesOn     = "the body goes on after its end"
)

// Bodies returns streams with sound headers, to be decoded with Model. Each Reason ends with the offset of a bit.
func Bodies() []Vector {
	var l list
	l.bodyFrames()
	l.bodyInstructions()
	l.bodyOperands()
	l.bodyStrings()
	l.bodyCopies()
	l.bodyNumbering()
	return l
}

type body struct {
	words  int // W
	bits   bits
	onBase bool
}

func (b body) stream() []byte {
	if b.onBase {
		return stream(0x11, varint(moduleSize(b.words)), varint(soundBase), b.bits.bytes())
	}
	return stream(0x10, varint(moduleSize(b.words)), b.bits.bytes())
}

// program is a body with the widest shares, whose numbers are as predicted.
func program(words int, instructions ...bits) body {
	return body{words: words, bits: start + join(instructions) + end}
}

func onBase(b body) body {
	b.onBase = true
	return b
}

func bodyTwins[T any](l *list, name, reason string, sound, broken T, build func(T) body) {
	b := build(broken)
	l.sound(name, build(sound).stream())
	l.corrupt(name, fmt.Sprintf("%s, at bit %d ", reason, strings.Index(string(b.bits), string(stop))), b.stream())
}

func (l *list) bodyFrames() {
	whole := bits((start + aType + end).plain())
	padding := whole.padding()
	ofBits := func(b bits) body { return body{words: 2, bits: b} }
	bodyTwins(l, "the last byte is missing", "the body ends early", whole, whole[:len(whole+padding)-8]+stop, ofBits)
	bodyTwins(l, "a zero byte more", goesOn, whole, whole+stop+padding+field(0, 8), ofBits)
	bodyTwins(l, "a one in the padding", goesOn, whole, whole+stop+padding[1:]+"1", ofBits)
	bodyTwins(l, "Instruction_Share", "there are more instructions than declared", 1, 0, func(share int) body {
		return body{words: 2, bits: frame(share, 0) + unlisted() + looseWord + end}
	})
	bodyTwins(l, "ID_Share", "there are more ids than declared", 1, 0, func(share int) body {
		return body{words: 3, bits: frame(0, share) + unlisted(newID, newID) + end}
	})
}

func (l *list) bodyInstructions() {
	bodyTwins(l, "room for a plain instruction", noRoom, 2, 1, func(words int) body {
		return program(words, plainHead(opUnlisted, 1), stop, literal(0))
	})
	bodyTwins(l, "room for a shape", noRoom, 2, 1, func(words int) body {
		return program(words, shapeSymbol(modelfile.FirstShape))
	})
	bodyTwins(l, "a plain opcode", "an opcode is over 65,535", 65535, 65536, func(opcode int) body {
		return program(1, shapeSymbol(modelfile.PlainShape), number(opcode), stop, number(0))
	})
	bodyTwins(l, "the count of operands", "an instruction has over 65,534 operands", 65534, 65535, func(n int) body {
		return program(1+n, plainHead(opUnlisted, n), stop, literal(0).times(n))
	})
	bodyTwins(l, "breaks", "the preamble starts twice", 1, 2, func(n int) body {
		return program(1, shapeSymbol(modelfile.Break).times(n), stop, unlisted())
	})
}

func (l *list) bodyOperands() {
	// Each of these follows the definition of id 14, a Type with descriptor 0.
	pair := func(name, reason string, kind modelfile.Kind, list, sound, broken int) {
		bodyTwins(l, name, reason, sound, broken, func(v int) body {
			return program(4, plain(opDescribed, newID), unlisted(operand(kind, list, v)))
		})
	}
	pair("Back to 13", noSuchID, modelfile.Back, 0, 0, 1)
	pair("Back past 0", noSuchID, modelfile.Back, 0, 0, 15)
	pair("Near to 13", noSuchID, modelfile.Near, modelfile.Type, 2*(14-modelfile.Type), 2*(13-modelfile.Type))
	pair("Near to 15", noSuchID, modelfile.Near, modelfile.Type, 2*(14-modelfile.Type), 2*(15-modelfile.Type))
	pair("Sibling to 13", noSuchID, modelfile.Sibling, modelfile.Above, 0, 1)
	pair("Sibling to 15", noSuchID, modelfile.Sibling, modelfile.Above, 0, 2)
	pair("a Descriptor that no id has", noSuchID, modelfile.Descriptor, 0, 0, 1)
	pair("Fresh past the last id", "no unused id is within reach", modelfile.Fresh, modelfile.Type, 0, 1)

	bodyTwins(l, "Fresh past 48 ids", "no unused id is within reach", 47, 48, func(used int) body {
		usedType := aType + unlisted(back(0))
		return program(4*used+4, usedType.times(used), aType, unlisted(operand(modelfile.Fresh, modelfile.Type, 0)))
	})
	bodyTwins(l, "Rank", "a rank is past the end of its list", 0, 1, func(rank int) body {
		label := operand(modelfile.Forward, modelfile.Label, 0)
		return program(3, unlisted(label, operand(modelfile.Rank, modelfile.PendingLabels, rank)))
	})

	typedValue := aType + plain(opTyped, newID, back(1))
	bodyTwins(l, "Inferred from an id with no type", noSuchID, back(1), back(2), func(argument bits) body {
		return program(9, typedValue, plain(opTyped, newID, argument, inferred))
	})
	bodyTwins(l, "Inferred, but not a result type", noSuchID, back(2), inferred, func(last bits) body {
		return program(10, typedValue, plain(opTyped, newID, back(1), last+stop, inferred))
	})
	bodyTwins(l, "Inferred in a patch", "a patch is inferred", back(2), inferred, func(patch bits) body {
		return program(13, typedValue, plain(opTyped, newID, back(1), inferred),
			copyFrom(modelfile.CopyBack, 0), patchNext, number(0b1), patch, stop, repeat(0))
	})
	bodyTwins(l, "Text below Result", "a result type is a string", opUnlisted, opTyped, func(opcode int) body {
		return program(3, plain(opcode, newID, text+zeroByte))
	})
}

func (l *list) bodyStrings() {
	bodyTwins(l, "room for a string", noRoom, "abc", "abcd", func(s string) body {
		return program(2, unlisted(text+letters(s)+zeroByte))
	})
	bodyTwins(l, "text over 4 W, by a Word", noTextRoom, 7, 12, func(n int) body {
		return program(3, unlisted(text+letters("a").times(n)+zeroByte))
	})
	bodyTwins(l, "text over 4 W, by a Match", noTextRoom, 6, 12, func(n int) body {
		return program(3, unlisted(text+letters("a")+match(modelfile.ByDistance, n, 0)+stop+zeroByte))
	})
	bodyTwins(l, "text over 4 W, by a copy", noTextRoom, 10, 7, func(words int) body {
		return program(words, unlisted(text+letters("a").times(15)+zeroByte), copyFrom(modelfile.CopyBack, 0), repeat(1))
	})

	afterLetter := func(piece bits) body { return program(2, unlisted(text+letters("a")+piece+stop+zeroByte)) }
	again := match(modelfile.ByDistance, 1, 0)
	bodyTwins(l, "a distance before the text", outside, again, match(modelfile.ByDistance, 1, 1), afterLetter)
	bodyTwins(l, "a distance of 0", outside, match(modelfile.ByResuming, 1, 2), match(modelfile.ByResuming, 1, 0), afterLetter)
	bodyTwins(l, "no zero to match up to", "a match finds no end of a string", again, match(modelfile.ByDistance, 0, 0), afterLetter)
	bodyTwins(l, "a string before the first", outside, 0, 1, func(s int) body {
		return program(3, unlisted(text+letters("a")+zeroByte, text+match(modelfile.ByString, 0, s)))
	})
}

func (l *list) bodyCopies() {
	copyLast := copyFrom(modelfile.CopyBack, 0)
	bodyTwins(l, "a copy from no base", "a copy is from a base, and there is none", true, false, func(has bool) body {
		b := program(4, copyFrom(modelfile.CopyBase, 0), stop, repeat(2))
		b.onBase = has
		return b
	})
	bodyTwins(l, "a copy past the base's end", noSource, 0, 4, func(s int) body {
		return onBase(program(2, copyFrom(modelfile.CopyBase, s), repeat(1)))
	})
	bodyTwins(l, "an id of the base that maps to 0", noSuchID, 0, 2, func(s int) body {
		return onBase(program(2, copyFrom(modelfile.CopyBase, s), repeat(1)))
	})
	afterType := func(instructions bits) body { return program(4, aType, instructions) }
	once := copyLast + repeat(1)
	bodyTwins(l, "a copy of nothing", "a copy has no instructions", once, copyLast+repeat(0)+stop+once, afterType)
	bodyTwins(l, "a copy back before the start", noSource, once, copyFrom(modelfile.CopyBack, 1)+repeat(1), afterType)
	bodyTwins(l, "a copy onward to what is not finished", noSource, 0, 2, func(s int) body {
		return afterType(copyFrom(modelfile.CopyOnward, s) + repeat(1))
	})
	bodyTwins(l, "room for a copy", noRoom, 4, 3, func(words int) body { return program(words, aType, once) })
	bodyTwins(l, "a patched loose word", "a loose word is patched", unlisted(), looseWord, func(source bits) body {
		return program(2, source, copyLast, patchNext, stop, number(0), repeat(0))
	})
	bodyTwins(l, "a mask", "a patch is past the end of its instruction", 0b01, 0b10, func(mask int) body {
		return program(4, unlisted(literal(1)), copyLast, patchNext, number(mask), stop, literal(2), repeat(0))
	})
}

func (l *list) bodyNumbering() {
	bodyTwins(l, "a run past the last id", noneToMove, 1, 2, func(run int) body {
		return body{words: 2, bits: start + aType + number(run) + stop + gap(0) + end}
	})
	bodyTwins(l, "a move after the last id", noneToMove, 0, 1, func(list int) body {
		return body{words: 2, bits: start + aType + number(1) + gap(list) + end}
	})
}
