// Zstandard entries that have another as their dictionary (format.md, "Dictionaries").

package vectors

import (
	"slices"
	"strings"

	"github.com/markv/markv/internal/format"
)

// dictionaryText is what the sound entries here hold.
const dictionaryText = "twenty-eight bytes of a text"

// frameOf is a single segment with one block, the last (RFC 8878, 3.1.1).
func frameOf(size, blockType, blockSize int, block ...byte) []byte {
	return slices.Concat([]byte{0x28, 0xB5, 0x2F, 0xFD, 0x20, byte(size)}, u32(blockSize<<3 | blockType<<1 | 1)[:3], block)
}

// copyFrame copies the last 28 bytes of its dictionary. Its block has no literals and one sequence, whose
// three codes are given outright: no literals, 4 bits of offset, and a length of 25 + 3. The offset is 16 + 15 - 3.
func copyFrame() []byte {
	const compressedBlock = 2
	block := []byte{0, 1, 0x54, 0, 4, 25, 0x1F}
	return frameOf(len(dictionaryText), compressedBlock, len(block), block...)
}

// repeating is an entry that is a copyFrame.
func repeating(base int, link bits) entry {
	return formModule(zstdCoding|base, noFlags, link, len(dictionaryText), copyFrame())
}

// runFrame gives so many of the letter x.
func runFrame(size int) []byte {
	const runLengthBlock = 1
	return frameOf(size, runLengthBlock, size, 'x')
}

// runOn is an entry that has a dictionary, and makes no use of it.
func runOn(base int, link bits) entry {
	return formModule(zstdCoding|base, noFlags, link, 20, runFrame(20))
}

func (l *list) dictionaries() {
	text := holding(dictionaryText)
	onNext := repeating(entryBase, next)
	l.sound("a stored dictionary", formPack(onNext, text))
	l.sound("a zstd dictionary", formPack(onNext, formModule(zstdCoding, noFlags, "", 28, runFrame(28))))
	twinOfNext := entry{row: formRow(duplicateCoding|entryBase, noFlags, len(dictionaryText), next)}
	l.sound("a duplicate of an entry with a dictionary", formPack(twinOfNext, onNext, text))
	twins(l, "a chain of dictionaries", tooDeep, 2, 3, func(n int) []byte {
		return formPack(append(slices.Repeat([]entry{onNext}, n), text)...)
	})
	l.corrupt("a cycle of dictionaries", tooDeep, formPack(onNext, repeating(entryBase, previous)))
	l.corrupt("a dictionary that is a module", noBase, formPack(onNext, formModule(markovCoding, isBase, "", baseSize, baseBody)))
	l.corrupt("a dictionary that is a duplicate", noBase, formPack(onNext, twinOfNext, text))
	l.corrupt("the seal of a dictionary", "it needs", formPack(onNext, entry{"", text.row, badSeal(text.records)}))
	l.corrupt("a dictionary below a whole pack", badRow, formPack(repeating(lowerBase, golomb(0, 4))))
	l.refused("a dictionary that is too new", format.ErrTooNew, "it needs", formPack(onNext, laterEntry(laterCoding, noFlags)))
}

func (l *stacks) dictionariesBelow() {
	top := overlayOf(update, wholeID, "a", repeating(lowerBase, golomb(0, 4)))
	l.sound("a dictionary below", wholeOf("a", holding(dictionaryText)), top)
	l.corrupt("a dictionary below that is a module", noBase, wholeOf("a", formModule(markovCoding, noFlags, "", baseSize, baseBody)), top)
	l.corrupt("a dictionary below that is a removal", noBase, formPack(), overlayOf(update, wholeID, "a", removal()),
		overlayOf(update, stacked(wholeID), "a", repeating(lowerBase, golomb(0, 4))))
}

// PacksToDecompress returns packs with faults that only a reader with a Zstandard decoder meets, and their sound twins.
func PacksToDecompress() []Vector {
	const notRaw = "cannot be a raw dictionary"
	var l list
	twins(&l, "a match before the dictionary", "zstd frame", dictionaryText, dictionaryText[1:], func(text string) []byte {
		return formPack(repeating(entryBase, next), holding(text))
	})
	twins(&l, "a short dictionary", notRaw, 8, 7, func(n int) []byte {
		return formPack(runOn(entryBase, next), holding(strings.Repeat("x", n)))
	})
	twins(&l, "a dictionary with the magic", notRaw, "\x36\xa4\x30\xec", "\x37\xa4\x30\xec", func(start string) []byte {
		return formPack(runOn(entryBase, next), holding(start+dictionaryText))
	})
	twins(&l, "a dictionary of another Size", "it needs", 28, 29, func(size int) []byte {
		return formPack(runOn(entryBase, next), formModule(zstdCoding, noFlags, "", size, runFrame(28)))
	})
	onText := func(size int, frames ...[]byte) []byte {
		return formPack(formModule(zstdCoding|entryBase, noFlags, next, size, slices.Concat(frames...)), holding(dictionaryText))
	}
	twins(&l, "a Dictionary_ID", "zstd frame", byte(0), 1, func(id byte) []byte {
		const descriptorAt, oneByteID = 4, 1
		frame := slices.Insert(copyFrame(), descriptorAt+1, id)
		frame[descriptorAt] |= oneByteID
		return onText(len(dictionaryText), frame)
	})
	skippable := []byte{0x50, 0x2A, 0x4D, 0x18, 1, 0, 0, 0, 'x'}
	l.sound("several frames on one dictionary", onText(2*len(dictionaryText), skippable, copyFrame(), copyFrame()))
	l.corrupt("a byte after the last frame", "zstd frame", onText(len(dictionaryText), copyFrame(), []byte{0}))
	l.corrupt("a frame that gives too much", "zstd frame", onText(len(dictionaryText)-1, copyFrame()))
	l.corrupt("a frame that gives too little", "zstd frame", onText(len(dictionaryText)+1, copyFrame()))
	return l
}
