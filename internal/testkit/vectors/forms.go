// What format 2 changes in streams and packs (format.md, "Forms" and the two sections after it).

package vectors

import (
	"fmt"
	"slices"

	"github.com/markv/markv/internal/format"
)

// The fields of a form, each in its place in the byte.
const (
	storedCoding    = 0 << 5
	markovCoding    = 1 << 5
	quickCoding     = 2 << 5
	zstdCoding      = 3 << 5
	duplicateCoding = 4 << 5
	laterCoding     = 7 << 5
	codingMask      = 7 << 5

	canonicalNumbering = 1 << 3

	modelBase = 1
	entryBase = 2
	lowerBase = 3
	baseMask  = 7
)

const (
	notShorter  = "only a stored body is as long as its module"
	otherCoding = "its model is for another coding"
)

var (
	streamForms = []int{
		storedCoding, markovCoding, markovCoding | modelBase,
		markovCoding | canonicalNumbering, markovCoding | canonicalNumbering | modelBase,
		quickCoding, quickCoding | modelBase,
		quickCoding | canonicalNumbering, quickCoding | canonicalNumbering | modelBase,
	}
	packForms = append([]int{
		markovCoding | entryBase, markovCoding | canonicalNumbering | entryBase,
		quickCoding | entryBase, quickCoding | canonicalNumbering | entryBase,
		markovCoding | lowerBase, markovCoding | canonicalNumbering | lowerBase,
		quickCoding | lowerBase, quickCoding | canonicalNumbering | lowerBase,
		zstdCoding, zstdCoding | entryBase, zstdCoding | lowerBase,
		duplicateCoding | entryBase, duplicateCoding | lowerBase, duplicateCoding,
	}, streamForms...)
)

// formsBut returns the forms that are not known.
func formsBut(known []int) (others []int) {
	for form := range 256 {
		if !slices.Contains(known, form) {
			others = append(others, form)
		}
	}
	return others
}

// formStream seals a stream of format 2 with the fields that follow the model's id.
func formStream(form int, fields ...[]byte) []byte {
	return sealed([]byte{0xB5, 0x56, 0x20, byte(form)}, modelID(), slices.Concat(fields...))
}

// formRow is a row of format 2.
func formRow(form int, flags bits, size int, rest ...bits) bits {
	return field(form, 8) + flags + golomb(size, 12) + join(rest)
}

// formPack is a pack of format 2.
func formPack(entries ...entry) []byte { return newFormPack(mostBlockBits, entries...).bytes() }

func (l *list) formStreams() {
	size := varint(baseSize)
	file := formStream(markovCoding, size, baseBody)
	l.sound("format 2", file)
	for low := byte(1); low < 16; low++ {
		l.refused(fmt.Sprint("format 2: low bits of Version ", low), format.ErrTooNew, "version 2", with(file, 2, 0x20|low))
	}
	for _, form := range formsBut(streamForms) {
		l.refused(fmt.Sprintf("form %#x, before the checksum", form), format.ErrTooNew, "coding", with(file, 3, byte(form)))
	}
	l.corrupt("format 2: no Form", badHeader, file[:3])
	l.corrupt("format 2: no Size", badHeader, formStream(markovCoding))
	l.corrupt("format 2: checksum", "checksum", badSeal(file))
	l.refused("format 2: another model", format.ErrWrongModel, "is needed", resealed(file, 4, ^file[4]))
	l.refused("format 2: Size over 2^30", format.ErrTooLarge, "of the format", formStream(markovCoding, varint(1<<30+1), baseBody))
	twins(l, "format 2: a quick body with a Markov model", otherCoding, markovCoding, quickCoding, func(form int) []byte {
		return formStream(form, size, baseBody)
	})
	twins(l, "format 2: the bytes of Base", badHeader, 2, 3, func(n int) []byte {
		return formStream(markovCoding|modelBase, size, longVarint(soundBase, n), onBaseBody)
	})
	twins(l, "format 2: a base that does not exist", "the model has no base 3", soundBase, noSuchBase, func(base int) []byte {
		return formStream(markovCoding|modelBase, size, varint(base), onBaseBody)
	})

	module := []byte(spirvMagic + "sixteen more ...")
	storedAs := func(size int) []byte { return formStream(storedCoding, varint(size), module) }
	twins(l, "format 2: stored, and under Size", notShorter, len(module), len(module)+1, storedAs)
	twins(l, "format 2: stored, and over Size", "longer than its module", len(module), len(module)-1, storedAs)
	twins(l, "format 2: coded, and as long as Size", notShorter, storedCoding, markovCoding, func(form int) []byte {
		return formStream(form, varint(len(module)), module)
	})
	twins(l, "format 2: stored, with no magic", "not SPIR-V", spirvMagic, "text", func(s string) []byte {
		return formStream(storedCoding, varint(len(s)), []byte(s))
	})
}

func formStored() entry { return entry{"", formRow(storedCoding, noFlags, 2), sealed([]byte("hi"))} }

// formModule has a body that gives so many bytes.
func formModule(form int, flags, link bits, size int, body []byte) entry {
	return entry{"", formRow(form, flags, size, link, length(len(body))), sealed(body)}
}

// laterEntry has the fields that its form calls for. If it names an entry, that is the one before it.
func laterEntry(form int, flags bits) entry {
	e := entry{"", formRow(form, flags, 2), sealed([]byte("hi"))}
	if form&baseMask != 0 {
		e.row += previous
	}
	switch form & codingMask {
	case storedCoding:
	case duplicateCoding:
		e.records = nil
	default:
		e.row += length(2)
	}
	return e
}

// PacksWithLaterRows returns packs of three entries. Only the second is too new, and the others hold "hi".
func PacksWithLaterRows() []Vector {
	var l list
	for _, form := range formsBut(packForms) {
		file := formPack(formStored(), laterEntry(form, noFlags), formStored())
		l.refused(fmt.Sprintf("row: form %#x", form), format.ErrTooNew, "coding", file)
	}
	return l
}

func (l *list) formBlocks() {
	three := slices.Repeat([]entry{formStored()}, 3)
	for blockBits := range mostBlockBits {
		l.sound(fmt.Sprint("Block_Bits ", blockBits), newFormPack(blockBits, three...).bytes())
	}
	twins(l, "Block_Bits", badField, 7, 8, func(blockBits int) []byte { return newFormPack(blockBits, three...).bytes() })
	l.corrupt("Block_Bits 255", badField, withFormHeader(formPack(three...), blockBitsAt, 255))
	twins(l, "Block_Bits that the directory does not fit", "should have", 2, 1, func(blockBits byte) []byte {
		return withFormHeader(formPack(three...), blockBitsAt, blockBits)
	})
	l.corrupt("format 2: a header cut short", badHeader, formPack()[:headerSize])
	l.corrupt("format 2: the header's seal", "checksum", badSeal(formPack()))
	twin := entry{row: formRow(duplicateCoding|entryBase, noFlags, 2, previous)}
	l.sound("a Link to another block", newFormPack(0, formStored(), twin).bytes())
}

func (l *list) formRows() {
	hi := sealed([]byte("hi"))
	pair := func(name, reason string, broken bits) {
		l.corrupt("format 2: row: "+name, reason, formPack(formStored(), entry{"", broken, hi}))
	}
	plainRow := formStored().row
	l.sound("format 2: two rows", formPack(formStored(), formStored()))
	pair("records past Data_Size", badRow, formRow(storedCoding, noFlags, 3))
	pair("a one in the padding", badRows, plainRow+"1")
	pair("a zero byte more", badRows, plainRow+(plainRow+plainRow).padding()+field(0, 8))
	pair("Is_Base on a stored entry", badRow, formRow(storedCoding, isBase, 2))
	pair("Is_Base on zstd", badRow, formRow(zstdCoding, isBase, 3, length(2)))
	pair("Is_Base on a duplicate", badRow, formRow(duplicateCoding|entryBase, isBase, 2, previous))
	pair("Is_Base with Length at Size", badRow, formRow(markovCoding, isBase, 2, length(2)))
	pair("coded, and as long as Size", notShorter, formRow(markovCoding, noFlags, 2, length(2)))
	for name, coding := range map[string]int{"known": markovCoding, "too new": laterCoding} {
		pair(name+", with Length over Size", badRow, formRow(coding, noFlags, 1, length(2)))
		pair(name+", with Size over 2^30", badRow, formRow(coding, noFlags, 1<<30+1, length(2)))
		pair(name+", with Attributes_Length over 2^30", badRow, formRow(coding, hasAttributes, 3, length(2), golomb(1<<30, 5)))
		pair(name+", with a Link after the last entry", badLink, formRow(coding|entryBase, noFlags, 3, next, length(2)))
		pair(name+", with a Link before the first", badLink, formRow(coding|entryBase, noFlags, 3, golomb(2, 4), length(2)))
	}
}

func (l *list) formReading() {
	const badDuplicate = "cannot be a duplicate"
	base := formModule(markovCoding, isBase, "", baseSize, baseBody)
	onNext := formModule(markovCoding|entryBase, noFlags, next, baseSize, onBaseBody)
	twinOfNext := entry{row: formRow(duplicateCoding|entryBase, noFlags, 2, next)}
	l.sound("format 2: a base", formPack(onNext, base))
	l.refused("a base that is too new", format.ErrTooNew, "it needs", formPack(onNext, laterEntry(laterCoding, isBase)))
	l.corrupt("a base that is too new, without Is_Base", "is no base", formPack(onNext, laterEntry(laterCoding, noFlags)))
	l.sound("format 2: a duplicate", formPack(twinOfNext, formStored()))
	l.refused("a duplicate of what is too new", format.ErrTooNew, "coding", formPack(twinOfNext, laterEntry(laterCoding, noFlags)))
	l.corrupt("a duplicate of a later kind of duplicate", badDuplicate, formPack(twinOfNext, laterEntry(duplicateCoding|canonicalNumbering, noFlags)))
	twins(l, "format 2: a base that the model has not", "the model has no base 3", soundBase, noSuchBase, func(i int) []byte {
		return formPack(formModule(markovCoding|modelBase, noFlags, golomb(i, 4), baseSize, onBaseBody))
	})
}
