package vectors

import (
	"slices"
	"strings"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

const (
	badField = "a field is out of range"
	badRow   = "an entry is impossible"
	badRows  = "its entries do not fill it"
	badLink  = "an entry names one that does not exist"
	badName  = "a name is impossible"
	tooDeep  = "a cycle, or a longer chain"
)

// Packs returns packs whose every entry is to be listed and read, with its attributes and with Model at hand.
func Packs() []Vector {
	var l list
	l.packHeaders()
	l.packBlocks()
	l.packRows()
	l.packNames()
	l.packAttributes()
	l.packReading()
	l.formBlocks()
	l.formRows()
	l.formReading()
	l.dictionaries()
	l.canonicalBases()
	return l
}

// PacksWithModels returns packs that hold a model, and one module that needs it.
func PacksWithModels() []Vector {
	var l list
	holding := func(model []byte) []byte {
		p := newPack(moduleEntry(alone, noFlags, "", baseBody))
		p.model = model
		return p.bytes()
	}
	twins(&l, "the model's seal", "checksum", sealed(Model()), badSeal(sealed(Model())), holding)
	l.corrupt("another model than Model_ID", "another model", holding(sealed(smallestModel().bytes())))
	l.corrupt("no model file", "another model", holding(sealed(nil)))
	return l
}

// PacksToVerify returns packs for the two rules that only a reader that unpacks or verifies has to check.
func PacksToVerify() []Vector {
	var l list
	twins(&l, "an entry as a folder", "not a folder", ".b", "/b", func(added string) []byte {
		return packOf(storedEntry(spelt(0, "a")), storedEntry(spelt(0, added)))
	})
	twins(&l, "order from block to block", "two entries have it", "128", "127", func(name string) []byte {
		return packOf(append(slices.Repeat([]entry{storedEntry("")}, 128), storedEntry(spelt(0, name)))...)
	})
	return l
}

func (l *list) packHeaders() {
	file := packOf(storedEntry(""))
	l.sound("no entries", packOf())
	l.refused("magic", packfile.ErrNotPack, "", withHeader(file, 3, 'M'))
	l.refused("version 3, before the seal", format.ErrTooNew, "version 3", with(file, versionAt, 3))
	l.corrupt("the header's seal", "checksum", with(file, 0, badSeal(file[:headerSize])...))
	l.corrupt("a header cut short", "in its header", file[:headerSize-1])
	l.corrupt("a byte less", "should have", file[:len(file)-1])
	l.corrupt("a byte more", "should have", slices.Concat(file, []byte{0}))
	twins(l, "version 0", badField, 1, 0, func(v byte) []byte { return withHeader(file, versionAt, v) })
	twins(l, "Depth", badField, 64, 65, func(v byte) []byte { return withHeader(file, depthAt, v) })

	// A sound pack at these limits would be huge. So the twin gets past the limit, and is refused for its length.
	atMost := func(name string, offset int, most, over []byte) {
		l.corrupt(name+" at its limit", "should have", withHeader(file, offset, most...))
		l.corrupt(name, badField, withHeader(file, offset, over...))
	}
	atMost("Entry_Count", countAt, u32(1<<26), u32(1<<26+1))
	atMost("Model_Size", modelSizeAt, u32(1<<26+4), u32(1<<26+5))
	atMost("Data_Size", dataSizeAt, u64(1<<60), u64(1<<60+1))
}

func (l *list) packBlocks() {
	const badPlace, badOffset = "its place is impossible", "an offset is out of range"
	block := newPack(storedEntry("")).blocks[0]
	ofBlock := func(block []byte) []byte {
		p := newPack(storedEntry(""))
		p.blocks[0] = block
		return p.bytes()
	}
	twins(l, "directory: an end past Index_Size", badPlace, len(block), len(block)+1, func(end int) []byte {
		return with(ofBlock(block), headerSize, u32(end)...)
	})
	two := newPack(slices.Repeat([]entry{storedEntry("")}, 129)...)
	twins(l, "directory: an end before the start", badPlace, len(two.blocks[1]), -1, func(size int) []byte {
		return with(two.bytes(), headerSize+4, u32(len(two.blocks[0])+size)...)
	})
	zeros := func(size int) []byte { return ofBlock(sealed(make([]byte, size-4))) }
	l.corrupt("a block of 15 bytes", "too short", zeros(15))
	l.corrupt("a block of 16 bytes, with no row", badRows, zeros(16))
	l.corrupt("a block of 2^21 bytes, with no row", badRows, zeros(1<<21))
	l.corrupt("a block over 2^21 bytes", badPlace, zeros(1<<21+1))
	twins(l, "a block's seal", "checksum", block, badSeal(block), ofBlock)
	l.corrupt("First_Record", badOffset, ofBlock(resealed(block, 0, u64(7)...)))
	l.corrupt("Names_Size", badOffset, ofBlock(resealed(block, 8, u32(len(block)-16+1)...)))
}

func (l *list) packRows() {
	pair := func(name, reason string, sound, broken bits, records []byte) {
		twins(l, "row: "+name, reason, sound, broken, func(r bits) []byte { return packOf(entry{"", r, records}) })
	}
	hi := sealed([]byte("hi"))
	plainRow := row(stored, noFlags, 2)
	pair("method 6", badRow, plainRow, row(6, noFlags, 2, length(2)), hi)
	pair("method 7", badRow, plainRow, row(7, noFlags, 2, length(2)), hi)
	pair("records past Data_Size", badRow, plainRow, row(stored, noFlags, 3), hi)
	pair("Is_Base on a stored entry", badRow, plainRow, row(stored, isBase, 2), hi)
	pair("a zero byte more", badRows, plainRow, plainRow+plainRow.padding()+field(0, 8), hi)
	pair("a one in the padding", badRows, plainRow, plainRow+"1", hi)
	pair("the last byte is missing", badRows, row(stored, noFlags, 0), row(stored, noFlags, 0)[:16], sealed(nil))
	pair("a number with too many zeros", badRows, plainRow, plainRow[:5]+field(1, 20)+field(0, 31), hi)

	magic := sealed([]byte(spirvMagic))
	storedModule := row(alone, noFlags, 4, length(4))
	pair("Length over Size", badRow, storedModule, row(alone, noFlags, 3, length(4)), magic)
	pair("Is_Base on a stored module", badRow, storedModule, row(alone, isBase, 4, length(4)), magic)
	l.corrupt("row: Is_Base on zstd", badRow, packOf(entry{"", row(zstd, isBase, 3, length(2)), hi}))
	l.corrupt("row: Attributes_Length", badRow, packOf(entry{"", row(stored, hasAttributes, 2, golomb(1<<30, 5)), hi}))

	ofSize := func(size int) []byte { return packOf(entry{"", row(alone, noFlags, size, length(2)), hi}) }
	l.refused("row: Size at 2^30, over the reader's limit", format.ErrTooLarge, "an entry of", ofSize(1<<30))
	l.corrupt("row: Size over 2^30", badRow, ofSize(1<<30+1))

	twins(l, "row: a Link after the last entry", badLink, previous, next, func(link bits) []byte {
		return packOf(storedEntry(""), entry{row: row(duplicate, noFlags, 2, link)})
	})
	twins(l, "row: a Link before the first entry", badLink, next, previous, func(link bits) []byte {
		return packOf(entry{row: row(duplicate, noFlags, 2, link)}, storedEntry(""))
	})
}

func (l *list) packNames() {
	after := func(first string) func(bits) []byte {
		return func(name bits) []byte { return packOf(storedEntry(spelt(0, first)), storedEntry(name)) }
	}
	only := func(name bits) []byte { return packOf(storedEntry(name)) }
	matching := func(length, distance int) bits { // four bytes of a name, a match, and an end
		return drop(0) + literals("abcd") + nameMatch(length, distance) + literals("\x00")
	}
	a := spelt(0, "a")
	twins(l, "name: Drop", badName, spelt(1, "b"), spelt(2, "b"), after("a"))
	twins(l, "name: Drop at the start of a block", badName, a, spelt(1, "a"), only)
	twins(l, "name: Rank", badName, spelt(0, "\xFE"), spelt(0, "\xFF"), only)
	twins(l, "name: Distance under Match_Length", badName, matching(3, 3), matching(4, 3), only)
	twins(l, "name: Distance over the text", badName, matching(3, 4), matching(3, 5), only)
	twins(l, "name: Distance over 4,096", badName, 4096, 4097, func(distance int) []byte {
		return after(strings.Repeat("a", 4095))(drop(4095) + literals("b") + nameMatch(3, distance) + literals("\x00"))
	})
	twins(l, "name: too long by literals", badName, 4095, 4096, func(n int) []byte {
		return only(spelt(0, strings.Repeat("a", n)))
	})
	twins(l, "name: too long by a match", badName, 96, 97, func(n int) []byte {
		return after(strings.Repeat("a", 4000))(drop(0) + literals("") + nameMatch(n, 4000+n))
	})
	twins(l, "name: repeated", "out of order", spelt(1, "c"), spelt(1, "b"), after("ab"))
	twins(l, "name: a prefix comes second", "out of order", spelt(0, "a"), spelt(1, ""), after("ab"))
	twins(l, "name: bytes are unsigned", "out of order", spelt(1, "\x81"), spelt(1, "\x7F"), after("\x80"))
	twins(l, "name: a zero byte more", badName, a, a+a.padding()+field(0, 8), only)
	twins(l, "name: a one in the padding", badName, a, a+"1", only)
	twins(l, "name: no end", badName, a, drop(0)+literals("a"), only)

	for _, unsafe := range []struct{ sound, broken, reason string }{
		{"a", "", ""},
		{"a\x01b", "a\x00b", "zero byte"},
		{"a/b", "a\\b", "backslash"},
		{"a/a", "/a", "absolute"},
		{"1:a", "c:a", "absolute"},
		{"[:", "Z:", "absolute"},
		{"a/b/c", "a//c", "the part \"\""},
		{"a/b", "a/", "the part \"\""},
		{"a/.b", "a/.", "the part \".\""},
		{".../a", "../a", "the part \"..\""},
	} {
		twins(l, "name: unsafe "+unsafe.broken, unsafe.reason, spelt(0, unsafe.sound), spelt(0, unsafe.broken), only)
	}
}

func (l *list) packAttributes() {
	const badLength = "a length is out of range"
	ofRecord := func(record []byte) []byte {
		r := row(stored, hasAttributes, 0, golomb(len(record)-4-1, 5))
		return packOf(entry{"", r, slices.Concat(record, sealed(nil))})
	}
	ofList := func(list string) []byte { return ofRecord(sealed([]byte(list))) }
	empty := sealed([]byte{0, 0})
	twins(l, "attributes: seal", "checksum", empty, badSeal(empty), ofRecord)
	twins(l, "attributes: a key past the end", badLength, "\x01k\x00", "\x03k\x00", ofList)
	twins(l, "attributes: a value past the end", badLength, "\x01k\x01v", "\x01k\x02v", ofList)
	twins(l, "attributes: a key with no value", badLength, "\x01k\x01v\x00\x00", "\x01k\x01v\x00", ofList)
	twins(l, "attributes: the bytes of a length", badLength, 5, 6, func(n int) []byte {
		return ofRecord(sealed(longVarint(0, n), varint(0)))
	})
}

func (l *list) packReading() {
	const badDuplicate = "cannot be a duplicate"
	base := moduleEntry(alone, isBase, "", baseBody)
	onPrevious := moduleEntry(onEntry, isBase, previous, onBaseBody)
	onNext := moduleEntry(onEntry, isBase, next, onBaseBody)
	twins(l, "a duplicate of another Size", badDuplicate, 2, 1, func(size int) []byte {
		return packOf(storedEntry(""), entry{row: row(duplicate, noFlags, size, previous)})
	})
	twins(l, "a duplicate of a duplicate", badDuplicate, golomb(2, 4), previous, func(link bits) []byte {
		return packOf(storedEntry(""), entry{row: row(duplicate, noFlags, 2, previous)}, entry{row: row(duplicate, noFlags, 2, link)})
	})
	twins(l, "a base without Is_Base", "is no base", isBase, noFlags, func(flags bits) []byte {
		return packOf(moduleEntry(alone, flags, "", baseBody), onPrevious)
	})
	twins(l, "a stored module whose base has no Is_Base", "is no base", isBase, noFlags, func(flags bits) []byte {
		module := entry{"", row(onEntry, noFlags, 4, previous, length(4)), sealed([]byte(spirvMagic))}
		return packOf(moduleEntry(alone, flags, "", baseBody), module)
	})
	twins(l, "a chain over Depth", tooDeep, 2, 1, func(depth byte) []byte {
		return withHeader(packOf(base, onPrevious, onPrevious), depthAt, depth)
	})
	twins(l, "a cycle", tooDeep, base, onPrevious, func(second entry) []byte { return packOf(onNext, second) })
	twins(l, "a body's seal", "checksum", sealed(nil), badSeal(sealed(nil)), func(record []byte) []byte {
		return packOf(entry{"", row(stored, noFlags, 0), record})
	})
	twins(l, "a base's seal", "it needs \"001\"", base.records, badSeal(base.records), func(record []byte) []byte {
		return packOf(onNext, entry{"", base.row, record})
	})
	twins(l, "a base that the model has not", "the model has no base 3", soundBase, noSuchBase, func(i int) []byte {
		return packOf(moduleEntry(onModel, noFlags, golomb(i, 4), onBaseBody))
	})
	twins(l, "a stored module that is not SPIR-V", "not SPIR-V", spirvMagic, "text", func(module string) []byte {
		return packOf(entry{"", row(alone, noFlags, 4, length(4)), sealed([]byte(module))})
	})
	otherID := ^modelID()[0]
	l.sound("another model, and no module", withHeader(packOf(storedEntry("")), modelIDAt, otherID))
	l.refused("another model", format.ErrWrongModel, "is needed", withHeader(packOf(base), modelIDAt, otherID))
}
