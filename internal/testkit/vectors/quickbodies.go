// The rules for a quick body (format.md, "The quick body" and the sections after it).

package vectors

import "slices"

const (
	endsEarly    = "the body ends early"
	strayBits    = "bits that are in neither section"
	noSuchText   = "a piece repeats text that does not exist"
	noStepRoom   = "the steps are more than the module's words"
	noSuchSteps  = "a copy is of steps that do not exist"
	patchOutside = "a patch is past the end of its copy"
	stringCount  = "the strings are not as many as their steps"
)

// QuickBodies returns streams in the quick coding, to be decoded with QuickModel.
func QuickBodies() []Vector {
	var l list
	l.quickSections()
	l.quickText()
	l.quickPieces()
	l.quickCopies()
	l.quickNumbers()
	l.quickRuns()
	l.quickCanonical()
	return l
}

func quickTwins[T any](l *list, name, reason string, sound, broken T, build func(T) quickBody) {
	twins(l, "quick: "+name, reason, sound, broken, func(value T) []byte { return build(value).stream() })
}

// gives adds a sound body whose module ends with some words.
func (l *list) gives(name string, b quickBody, words ...int) {
	var ending []byte
	for _, word := range words {
		ending = append(ending, u32(word)...)
	}
	*l = append(*l, Vector{Name: "quick: " + name, File: b.stream(), Ending: ending})
}

// spells adds a sound body whose module ends with so many strings, which have the bytes of ending.
func (l *list) spells(name string, strings int, text bits, ending string) {
	b := withSteps(slices.Repeat([]bits{aString(0)}, strings)...).withText(len(ending)/4-strings, text)
	*l = append(*l, Vector{Name: "quick: " + name, File: b.stream(), Ending: []byte(ending)})
}

func (l *list) quickSections() {
	one := withSteps(small(9))
	l.gives("a filler and an open step", one, 0, 1, 2, 3, 4, 5, 6, 7, 9)
	l.gives("no steps", quickBody{}, 0, 0, 1, 0)
	twins(l, "quick: a Markov body with a quick model", otherCoding, quickCoding, markovCoding, func(form int) []byte {
		return quickStream(form, varint(one.size()), one.bytes())
	})
	l.corrupt("quick: an empty body", endsEarly, quickStream(quickCoding, varint(one.size())))
	l.corrupt("quick: open steps past the body's start", endsEarly, quickBody{words: 800, shapes: eightOpen.times(100)}.stream())
	l.corrupt("quick: sections that share a byte", strayBits, quickBody{words: 9, shapes: filler + oneOpen, opens: "1"}.stream())
	quickTwins(l, "a byte between the sections", strayBits, 0, 1, func(n int) quickBody {
		b := one
		b.between = make([]byte, n)
		return b
	})
	quickTwins(l, "a one in the forward padding", strayBits, "0", "1", func(bit bits) quickBody {
		b := one
		b.copies = bit
		return b
	})
	quickTwins(l, "a one in the backward padding", strayBits, "0", "1", func(bit bits) quickBody {
		b := one
		b.opens += bit
		return b
	})
	quickTwins(l, "a base that ends early", endsEarly, soundQuickBase, cutQuickBase, one.on)
	l.gives("a base is neither numbered nor checked at its end", one.on(untidyQuickBase), 9)

	// More open steps than a decoder is likely to queue, starting where no batch is even.
	const shapes = 600
	many := quickBody{words: 1 + 8*shapes, shapes: oneOpen + eightOpen.times(shapes), opens: small(1).times(8*shapes) + small(2)}
	l.gives("many open steps", many, 1, 1, 2)
}

func (l *list) quickText() {
	quickTwins(l, "more text than words", noTextRoom, "abc\x00", "abcd\x00", func(s string) quickBody {
		return quickBody{}.then(aString(0)).withText(0, chars(s))
	})
	quickTwins(l, "more strings than words", noTextRoom, "\x00", "\x00\x00", func(s string) quickBody {
		return quickBody{}.then(aString(0)).withText(0, chars(s))
	})
	quickTwins(l, "a match past the room", noTextRoom, 2, 31, func(n int) quickBody {
		return quickBody{}.then(aString(0)).withText(0, chars("a")+piece(matchPiece, n)+small(1)+chars("\x00"))
	})
	quickTwins(l, "a string with no end", "has no end", "a\x00", "a\x00b", func(s string) quickBody {
		return withSteps(aString(0)).withText(0, chars(s))
	})
	for _, broken := range []string{"", "\x00\x00"} {
		quickTwins(l, "strings and their steps", stringCount, "\x00", broken, func(s string) quickBody {
			return withSteps(aString(0)).withText(0, chars(s))
		})
	}
	quickTwins(l, "a header before the first step", "before the first step", fillerSteps, fillerSteps+1, func(back int) quickBody {
		return withSteps(aString(back)).withText(0, chars("\x00"))
	})
	main := textSymbol(firstWord + byteWords)
	l.gives("a string lengthens its header", withSteps(header(10, 2), aString(1)).withText(1, main), 3<<16|10, 0x6E69616D, 0)
}

func (l *list) quickPieces() {
	afterAB := func(more bits) quickBody { return withSteps(aString(0), aString(0)).withText(0, chars("ab\x00")+more) }
	for _, c := range []struct {
		name          string
		sound, broken bits
	}{
		{"a distance of 0", piece(matchPiece, 1) + small(1), piece(matchPiece, 1) + small(0)},
		{"a distance past the text", piece(matchPiece, 3) + small(3), piece(matchPiece, 3) + small(4)},
		{"a match to no zero", chars("c") + piece(matchPiece, 0) + small(2), chars("c") + piece(matchPiece, 0) + small(1)},
		{"a prefix of no string", piece(prefixPiece, 0) + small(0), piece(prefixPiece, 0) + small(1)},
		{"no strings", piece(stringsPiece, 1) + small(0), piece(stringsPiece, 0) + small(0)},
		{"strings before the first", piece(stringsPiece, 1) + small(0), piece(stringsPiece, 1) + small(1)},
		{"strings past the last", piece(onwardPiece, 1) + small(0), piece(onwardPiece, 2) + small(0)},
	} {
		quickTwins(l, c.name, noSuchText, c.sound, c.broken, afterAB)
	}
	l.spells("a match that overlaps", 1, chars("abc")+piece(matchPiece, 20)+small(3)+chars("\x00"), "abcabcabcabcabcabcabcab\x00")
	l.spells("a zero inside a piece", 2, chars("a\x00b")+piece(matchPiece, 3)+small(3)+chars("\x00"), "a\x00\x00\x00ba\x00b\x00\x00\x00\x00")
	l.spells("strings onward", 4, chars("a\x00b\x00")+piece(stringsPiece, 1)+small(1)+piece(onwardPiece, 1)+small(0),
		"a\x00\x00\x00b\x00\x00\x00a\x00\x00\x00b\x00\x00\x00")
	l.spells("the counter", 4, chars("a9\x00b\x00c")+piece(counterPiece, 2)+piece(counterPiece, 1), "a9\x00\x00b\x00\x00\x00c11\x0012\x00\x00")
	l.spells("nine digits of the counter", 2, chars("12000000005\x00")+piece(counterPiece, 1), "12000000005\x006\x00\x00\x00")
	l.gives("a string of the base", withSteps(aString(0)).withText(0, piece(stringsPiece, 1)+small(0)).on(soundQuickBase), 0x6261)
}

func (l *list) quickCopies() {
	eight := withSteps()
	quickTwins(l, "a shape past the last word", noStepRoom, 8, 7, func(words int) quickBody { return quickBody{words: words, shapes: filler} })
	for _, broken := range []int{0, 3} {
		quickTwins(l, "the length of a copy", noStepRoom, 2, broken, func(length int) quickBody {
			b := eight.copying(farCopy, length, small(1))
			b.words = fillerSteps + 2
			return b
		})
	}
	for _, broken := range []int{0, fillerSteps + 1} {
		quickTwins(l, "the distance of a copy", noSuchSteps, fillerSteps, broken, func(distance int) quickBody {
			return eight.copying(farCopy, 1, small(distance))
		})
	}
	fromBase := eight.copying(onwardCopy, 2, small(0))
	quickTwins(l, "a copy from no base", noSuchSteps, fromBase.on(soundQuickBase), fromBase, func(b quickBody) quickBody { return b })
	for _, broken := range []int{-1, fillerSteps} {
		quickTwins(l, "a copy from outside the base", noSuchSteps, 0, broken, func(place int) quickBody {
			return eight.copying(onwardCopy, 2, anyLiteral(place)).on(soundQuickBase)
		})
	}
	last := func(passed int) bits { return anyLiteral(^passed) }
	quickTwins(l, "a patch past its copy", patchOutside, 1, 2, func(passed int) quickBody {
		return eight.copying(farCopy, 2, small(2), last(passed), small(9))
	})
	quickTwins(l, "a patch after the last step", patchOutside, 0, 1, func(passed int) quickBody {
		return eight.copying(farCopy, 2, small(2), small(passed), small(9), last(0), small(9))
	})

	l.gives("a copy that overlaps closely", eight.copying(farCopy, 7, small(3)), 5, 6, 7, 5, 6, 7, 5)
	l.gives("a copy that overlaps from afar", eight.copying(farCopy, 11, small(5)).then(small(9)), 3, 4, 5, 6, 7, 3, 4, 5, 6, 7, 3, 9)
	l.gives("patches follow the whole copy", eight.copying(farCopy, 3, small(1), last(0), small(9)), 9, 7, 7)
	l.gives("a copy again", eight.copying(farCopy, 1, small(6)).copying(againCopy, 1, anyLiteral(-2)), 2, 5)
	first := eight.copying(onwardCopy, 1, small(2)).then(small(9)).on(soundQuickBase)
	l.gives("a copy onward", first.copying(onwardCopy, 1, small(1)), 2, 9, 4)
	l.gives("a copy abreast", first.copying(abreastCopy, 1, small(1)), 2, 9, 5)
	l.gives("a patch of a definition", withSteps(definition(0, 2)).copying(farCopy, 1, small(1), last(0), anyStep(0, 0, 0, 5)), 3, 9)
}

func (l *list) quickNumbers() {
	const jump, hole = 4, 5
	next := definition(0, 0)
	l.gives("the next free number", withSteps(next, definition(0, 2), next), 1, 4, 5)
	l.gives("a run is resumed", withSteps(next, definition(jump, 20), definition(1, 0), definition(1, 1)), 1, 21, 2, 23)
	l.gives("a hole", withSteps(definition(0, 4), definition(hole, 1), next, next), 5, 3, 4, 6)
	l.gives("a hole out of reach", withSteps(definition(jump, 1000), definition(hole, 500)), 1000, 744)
	l.gives("moves 6 and 7 jump", withSteps(definition(6, 9), definition(7, -2)), 9, 7)
	l.gives("numbers that share a bit", withSteps(definition(jump, 32770), definition(jump, -32769), next), 32770, 1, 3)
	l.gives("names by class", withSteps(anyStep(0, lastDefined+1, definitionTag, 0), next, anyStep(startOf+1, lastUsed, nameTag, 1)), 1, 2, 1)
	fixed := anyStep(7, unread, definitionTag, 0)
	l.gives("a fixed name that is defined twice", withSteps(fixed, fixed, anyStep(0, unread, nameTag, 7)), 2, 2, 2)
}

func (l *list) quickRuns() {
	const names = 512 // the table's size for one definition, whose name is 256
	named := func(word int) quickBody { return withSteps(definition(0, 4), anyStep(0, unread, nameTag, word)) }
	l.gives("a name that is never defined", named(300), 300)
	l.gives("a name beyond the table", named(3*names+256), 3*names+5)
	l.gives("tags with odd bits", withSteps(definition(0x38, 4), anyStep(lastDefined, unread, nameTag|0x3F, 0), anyStep(0, unread, 0x3F, 256)), 5, 5, 256)
	l.gives("register 0 is written", withSteps(anyStep(0, 0, 0, 1000), definition(0, 4), small(1)), 1000, 1256, 1001)
	l.gives("a header that is a definition", withSteps(definition(0, 4), aString(1)).withText(1, chars("abcd\x00")), 1<<16|5, 0x64636261, 0)
}

func (l *list) quickCanonical() {
	const opBool, itsNumber = 20, 9
	predicted := noClues + newTool + asPredicted
	id := definition(0, 0)
	l.gives("a canonical number", withSteps(header(opBool, 2), id).canonical(predicted), itsNumber)
	l.gives("a canonical move counts for nothing", withSteps(header(opBool, 2), definition(4, 77)).canonical(predicted), itsNumber)
	l.gives("a header past the last step", withSteps(header(opBool, 900), id).canonical(predicted), itsNumber)
	fixed := anyStep(7, unread, definitionTag, 0)
	l.gives("a canonical name that is defined twice", withSteps(header(opBool, 2), fixed, header(19, 2), fixed).canonical(predicted), itsNumber)

	// Register 0 changes the word that the definition makes, and not the name that is numbered.
	const far = 1 << 29
	spoilt := withSteps(header(opBool, 3), anyStep(0, 0, 0, far), id)
	l.gives("register 0 is written before a canonical definition", spoilt.canonical(predicted), far+itsNumber)

	quickTwins(l, "two definitions in an instruction", "two definitions", 2, 4, func(length int) quickBody {
		return withSteps(header(opBool, length), id, header(opBool, 2), id).canonical(predicted)
	})
	quickTwins(l, "a canonical header before the first step", "before the first step", fillerSteps, fillerSteps+1, func(back int) quickBody {
		return withSteps(aString(back)).withText(0, chars("\x00")).canonical(predicted)
	})
	manyClues := clues(slices.Repeat([]bits{oldID(0)}, fillerSteps+1)...) + clues() + newTool + asPredicted
	quickTwins(l, "more clues than steps", "more clues than ids", predicted, manyClues, withSteps().canonical)
}
