// The rules of overlays (format.md, "Overlays", and the header in "The pack in format 2").

package vectors

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/markv/markv/internal/format"
)

const (
	otherPacks = "made over other packs"
	otherMarks = "is not the one that the overlay was made over"
	noBase     = "is no base"
)

// Stacks returns stacks to be read with Model at hand.
func Stacks() []Stack {
	var l stacks
	l.headers()
	l.stacking()
	l.models()
	l.entryLimit()
	l.names()
	l.removals()
	l.damagedBlocks()
	l.links()
	l.basesBelow()
	l.dictionariesBelow()
	l.depths()
	l.marks()
	l.marksOfBlocks()
	return l
}

func (l *stacks) corrupt(name, reason string, files ...[]byte) {
	l.refused(name, format.ErrCorrupt, reason, files...)
}

func (l *stacks) wrongBase(name, reason string, files ...[]byte) {
	l.refused(name, format.ErrWrongBase, reason, files...)
}

func oldPack() []byte { return wholeOf("ac", holding("old"), holding("old")) }

func (l *stacks) headers() {
	empty := overlay(update, wholeID)
	l.lists("an overlay of no entries", "a=old c=old", oldPack(), empty)
	l.refused("Kind 3, before the seal", format.ErrTooNew, "", oldPack(), with(empty, kindAt, 3))
	l.refused("Kind 255, with no stack", format.ErrTooNew, "", with(empty, kindAt, 255))
	l.corrupt("an overlay's header cut short", badHeader, oldPack(), empty[:overlayHeaderSize-1])
	l.corrupt("an overlay's seal", "checksum", oldPack(), badSeal(empty))
	l.corrupt("an overlay's seal, with no stack", "checksum", badSeal(empty))
	l.corrupt("an overlay with a byte more", "should have", oldPack(), slices.Concat(empty, []byte{0}))
	l.corrupt("Mark_Count at its limit", "should have", oldPack(), withOverlayHeader(empty, markCountAt, u32(1<<19)...))
	l.corrupt("Mark_Count", badField, oldPack(), withOverlayHeader(empty, markCountAt, u32(1<<19+1)...))
	l.corrupt("Mark_Count whose bytes wrap to 0", badField, oldPack(), withOverlayHeader(empty, markCountAt, u32(1<<30)...))
}

func (l *stacks) stacking() {
	old := oldPack()
	for kind, name := range []string{update: "an update", addition: "an addition"} {
		if kind == whole {
			continue
		}
		on := func(id uint64, letter, data string) []byte { return overlayOf(byte(kind), id, letter, holding(data)) }
		first := on(wholeID, "a", "1")
		second := on(stacked(wholeID), "b", "2")
		l.lists(name, "a=1 c=old", old, first)
		l.wrongBase(name+" with no stack", "is missing", first)
		l.wrongBase(name+" of another pack", otherPacks, old, on(wholeID+1, "a", "1"))
		l.wrongBase(name+" of a pack whose id differs in the top bit", otherPacks, old, on(wholeID+1<<63, "a", "1"))
		l.lists(name+" on another", "a=1 b=2 c=old", old, first, second)
		l.wrongBase(name+" without the one before", otherPacks, old, second)
		l.wrongBase(name+" before the one before", otherPacks, old, second, first)
		l.wrongBase(name+" that names only the top pack", otherPacks, old, first, on(overlayID, "b", "2"))
	}
	l.wrongBase("a whole pack on a stack", "is whole", old, old)
	l.wrongBase("a pack of format 1 on a stack", "is whole", old, packOf())

	patch := overlayOf(update, wholeID, "a", holding("1"))
	extra := overlayOf(addition, wholeID, "ab", holding("2"), holding("2"))
	l.lists("an addition over its sibling", "a=2 b=2 c=old", old, patch, extra)
	l.wrongBase("an update over its sibling", "goes straight on", old, extra, patch)
	l.wrongBase("an update twice", "goes straight on", old, patch, patch)
	l.lists("an update of siblings", "a=2 b=2 c=3", old, patch, extra, overlayOf(update, stacked(stacked(wholeID)), "c", holding("3")))

	// With this Pack_ID the stack's id stays as it was, so two footings fit. Only the taller has a third entry.
	const idAt = 33
	sameID := withOverlayHeader(patch, idAt, u64(1<<64-2*wholeID)...)
	l.lists("the tallest footing", "a=1 b=1 c=old", old, sameID, overlayOf(addition, wholeID, "b", twinBelow(2, 1)))

	tall := [][]byte{old}
	for id := uint64(wholeID); len(tall) <= 300; id = stacked(id) {
		tall = append(tall, overlayOf(update, id, "a", holding(fmt.Sprint(len(tall)))))
	}
	l.lists("300 updates", "a=300 b=old c=old", append(tall, overlayOf(addition, wholeID, "b", twinBelow(0, 3)))...)
}

func (l *stacks) models() {
	const ownModel = "a model of its own"
	module := formModule(markovCoding, noFlags, "", baseSize, baseBody)
	top := newOverlay(update, wholeID, nil, module)
	holder := newFormPack(0)
	holder.model = sealed(Model())
	l.sound("the model in the lowest pack", holder.bytes(), top.bytes())
	l.corrupt("an overlay with another Model_ID", ownModel, oldPack(), withOverlayHeader(top.bytes(), modelIDAt, ^modelID()[0]))
	top.model = holder.model
	l.corrupt("an overlay that holds the model", ownModel, oldPack(), top.bytes())
	l.wrongBase("the wrong base comes before the model", otherPacks, oldPack(), withOverlayHeader(top.bytes(), markCountAt-1, 1))
}

// The lowest pack has a directory of the right length, and nothing in its blocks. The overlay answers before it.
func (l *stacks) entryLimit() {
	const most = 1 << 26
	huge := newFormPack(mostBlockBits)
	huge.count = most - 1
	huge.blocks = make([][]byte, most>>mostBlockBits)
	file := huge.bytes()
	l.finds("2^26 entries in all", "a", "1", file, overlayOf(update, wholeID, "a", holding("1")))
	l.misses("more than 2^26 entries in all", "a", format.ErrTooLarge, file, overlayOf(update, wholeID, "ab", holding("1"), holding("1")))
}

func (l *stacks) names() {
	old := wholeOf("bdfh", holding("0"), holding("0"), holding("0"), holding("0"))
	first := overlayOf(update, wholeID, "adefi", holding("1"), holding("1"), holding("1"), holding("1"), holding("1"))
	second := overlayOf(update, stacked(wholeID), "cde", holding("2"), holding("2"), holding("2"))
	l.lists("names of three packs", "a=1 b=0 c=2 d=2 e=2 f=1 h=0 i=1", old, first, second)
	l.misses("a name that no pack has", "g", fs.ErrNotExist, old, first, second)
	l.lists("an overlay on no entries", "c=2 d=2 e=2", formPack(), overlay(update, wholeID), second)

	longer := holding("1")
	longer.name = spelt(0, "a\x01")
	l.lists("the least name after another", "a=old a\x01=1 c=old", oldPack(), overlay(update, wholeID, longer))
	longer.name = spelt(0, "")
	l.corrupt("an empty name below", "", formPack(longer), overlay(update, wholeID))
	l.corrupt("an overlay out of order from block to block", "", formPack(),
		overlayOf(update, wholeID, "bda", holding("1"), holding("1"), holding("1")))
}

func (l *stacks) removals() {
	old := oldPack()
	removing := overlayOf(update, wholeID, "a", removal())
	l.lists("a removal", "c=old", old, removing)
	l.misses("a removed name", "a", fs.ErrNotExist, old, removing)
	l.lists("a removal of the last entry", "a=old", old, overlayOf(addition, wholeID, "c", removal()))
	l.lists("removals of names that no pack has", "a=old c=old", old, overlayOf(update, wholeID, "bde", removal(), removal(), removal()))
	l.lists("a removed name that comes back", "a=2 c=old", old, removing, overlayOf(update, stacked(wholeID), "a", holding("2")))

	for name, e := range map[string]entry{
		"Size":           {row: formRow(duplicateCoding, noFlags, 1)},
		"Is_Base":        {row: formRow(duplicateCoding, isBase, 0)},
		"Has_Attributes": {"", formRow(duplicateCoding, hasAttributes, 0, golomb(1, 5)), sealed([]byte{0, 0})},
	} {
		l.corrupt("a removal with "+name, badRow, old, overlayOf(update, wholeID, "a", e))
	}
	for name, e := range map[string]entry{"a removal": removal(), "a duplicate of one below": twinBelow(0, 3), "a base below": onBelow(0)} {
		l.corrupt(name+" in a whole pack", badRow, wholeOf("a", e))
		l.corrupt(name+" in a whole pack with an overlay", badRow, wholeOf("a", e), overlay(update, wholeID))
	}
}

func (l *stacks) damagedBlocks() {
	old := wholeOf("abcdef", slices.Repeat([]entry{holding("0")}, 6)...)
	damaged := func(block int) []byte {
		p := newOverlay(update, wholeID, nil, lettered(2, "abcdef", slices.Repeat([]entry{holding("1")}, 6)...)...)
		p.blocks[block] = badSeal(p.blocks[block])
		return p.bytes()
	}
	for block := range 3 {
		title := fmt.Sprintf("block %d of an overlay is damaged", block)
		l.corrupt(title, "checksum", old, damaged(block))
		for i, letter := range "abcdef" {
			if name := string(letter); i/2 == block {
				l.misses(title+": "+name, name, format.ErrCorrupt, old, damaged(block))
			} else {
				l.finds(title+": "+name, name, "1", old, damaged(block))
			}
		}
	}
	l.finds("a name above the damage", "c", "2", old, damaged(1), overlayOf(update, stacked(wholeID), "c", holding("2")))
}

func (l *stacks) links() {
	const pastFooting, badDuplicate = "the packs below do not have", "cannot be a duplicate"
	old := wholeOf("ab", holding("A"), holding("B"))
	first := overlayOf(update, wholeID, "abc", removal(), twinBelow(0, 1), holding("C"))
	linking := func(kind byte, id uint64, number, size int) []byte {
		return overlayOf(kind, id, "z", twinBelow(number, size))
	}
	both := stacked(wholeID)
	l.lists("a link to a removed entry", "b=A c=C z=A", old, first, linking(update, both, 0, 1))
	l.lists("a link to a replaced entry", "b=A c=C z=B", old, first, linking(update, both, 1, 1))
	l.lists("a link to the footing's last entry", "b=A c=C z=C", old, first, linking(update, both, 4, 1))
	l.corrupt("a link past the footing", pastFooting, old, first, linking(update, both, 5, 1))
	l.lists("a link under a sibling", "b=A c=C z=B", old, first, linking(addition, wholeID, 1, 1))
	l.corrupt("a link to a sibling", pastFooting, old, first, linking(addition, wholeID, 4, 1))
	l.corrupt("a link to a sibling's first entry", pastFooting, old, first, linking(addition, wholeID, 2, 0))
	l.corrupt("a duplicate of a removal", badDuplicate, old, first, linking(update, both, 2, 0))
	l.corrupt("a duplicate of a duplicate below", badDuplicate, old, first, linking(update, both, 3, 1))
	l.corrupt("a duplicate of another Size below", badDuplicate, old, first, linking(update, both, 4, 2))
	l.lists("a link past a pack of no entries", "a=A b=B z=B", old, overlay(update, wholeID), linking(update, both, 1, 1))

	twin := entry{row: formRow(duplicateCoding|entryBase, noFlags, 1, previous)}
	l.lists("a link within an overlay", "a=A b=B c=C d=C", old, overlayOf(update, wholeID, "cd", holding("C"), twin))
	l.corrupt("a relative link out of an overlay", badLink, old, overlayOf(update, wholeID, "c", twin))
}

func (l *stacks) basesBelow() {
	top := overlayOf(update, wholeID, "a", onBelow(0))
	plain := formModule(markovCoding, noFlags, "", baseSize, baseBody)
	l.sound("a base below without Is_Base", wholeOf("a", plain), top)
	l.corrupt("a base below that is stored", noBase, wholeOf("a", holding("hi")), top)
	l.corrupt("a base below that is zstd", noBase, wholeOf("a", formModule(zstdCoding, noFlags, "", baseSize, baseBody)), top)
	l.corrupt("a base below with Length at Size", noBase, wholeOf("a", formModule(markovCoding, noFlags, "", len(baseBody), baseBody)), top)
	twin := entry{row: formRow(duplicateCoding|entryBase, noFlags, baseSize, next)}
	l.corrupt("a base below that is a duplicate", noBase, wholeOf("ab", twin, plain), top)
	l.corrupt("a base below that is a removal", noBase, formPack(), overlayOf(update, wholeID, "a", removal()),
		overlayOf(update, stacked(wholeID), "a", onBelow(0)))
	l.refused("a base below that is too new", format.ErrTooNew, "it needs", wholeOf("a", laterEntry(laterCoding, noFlags)), top)
	l.corrupt("the seal of a base below", "it needs", wholeOf("a", entry{"", plain.row, badSeal(plain.records)}), top)

	// Within its own pack, the base of a base below still needs Is_Base.
	chain := func(flags bits) []byte {
		onNext := formModule(markovCoding|entryBase, noFlags, next, baseSize, onBaseBody)
		return wholeOf("ab", onNext, formModule(markovCoding, flags, "", baseSize, baseBody))
	}
	l.sound("a chain that goes on below", chain(isBase), top)
	l.corrupt("a chain that goes on below without Is_Base", noBase, chain(noFlags), top)
}

// In the lowest pack, b is the base of c. The overlay's entry sorts first, so that a cache has seen c before its turn.
func (l *stacks) depths() {
	base := formModule(markovCoding, isBase, "", baseSize, baseBody)
	onPrevious := formModule(markovCoding|entryBase, noFlags, previous, baseSize, onBaseBody)
	old := func(depth byte) []byte { return withFormHeader(wholeOf("bc", base, onPrevious), depthAt, depth) }
	top := func(depth byte, letters string, entries ...entry) []byte {
		return withOverlayHeader(overlayOf(update, wholeID, letters, entries...), depthAt, depth)
	}
	l.sound("a chain through two packs", old(1), top(2, "a", onBelow(1)))
	l.corrupt("a chain over the overlay's Depth", tooDeep, old(64), top(1, "a", onBelow(1)))
	l.sound("a chain over the Depth of a pack below", old(0), top(2, "ac", onBelow(1), removal()))
	l.corrupt("an entry over its own pack's Depth", tooDeep, old(0), top(2, "a", onBelow(1)))
	l.sound("a duplicate has the Depth of its original", old(1), top(0, "c", twinBelow(1, baseSize)))
	l.corrupt("a duplicate of an entry over its Depth", tooDeep, old(0), top(64, "c", twinBelow(1, baseSize)))
}

func (l *stacks) marks() {
	// The two kinds of record, an entry with none, a module, and a module that format 1 stores.
	attributes := sealed([]byte("\x01k\x01v"))
	module := moduleEntry(alone, noFlags, "", baseBody)
	magic := sealed([]byte(spirvMagic))
	oldOf := func(attributes []byte, data string) *pack {
		return newPack(lettered(1<<mostBlockBits, "abcd",
			entry{"", row(stored, hasAttributes, 2, golomb(3, 5)), slices.Concat(attributes, sealed([]byte(data)))},
			entry{row: row(duplicate, noFlags, 2, previous)},
			module,
			entry{"", row(alone, noFlags, 4, length(4)), magic})...)
	}
	p := oldOf(attributes, "hi")
	old := p.bytes()
	marks := markOf(p.blocks[0], attributes, sealed([]byte("hi")), module.records, magic)
	id := markedID(old, marks)
	over := func(kind byte, id uint64, marks []byte, letters string, entries ...entry) []byte {
		return newOverlay(kind, id, marks, lettered(2, letters, entries...)...).bytes()
	}
	first := over(update, id, marks, "cxy", removal(), holding("1"), twinBelow(0, 2))
	listing := "a=hi b=hi d=" + spirvMagic + " x=1 y=hi"
	l.lists("over format 1", listing, old, first)
	l.sound("a base of format 1", old, over(update, id, marks, "c", onBelow(2)))
	l.finds("a duplicate of a stored module of format 1", "z", spirvMagic, old, over(update, id, marks, "z", twinBelow(3, 4)))
	l.corrupt("a base that is a stored module of format 1", noBase, old, over(update, id, marks, "c", onBelow(3)))
	l.wrongBase("another header's seal", otherPacks, withHeader(old, depthAt, 3), first)
	l.wrongBase("a mark too few", otherPacks, old, over(update, id, nil, ""))
	l.wrongBase("a mark too many", otherPacks, old, over(update, id, slices.Concat(marks, marks), ""))
	l.wrongBase("another mark", otherMarks, old, over(update, id, badSeal(marks), ""))

	// These packs have the same header and the same index.
	other := oldOf(attributes, "ho").bytes()
	l.wrongBase("another body", otherMarks, other, first)
	l.wrongBase("other attributes", otherMarks, oldOf(sealed([]byte("\x01k\x01w")), "hi").bytes(), first)
	l.misses("another body in the same block", "d", format.ErrWrongBase, other, first)
	l.misses("a link to another body", "y", format.ErrWrongBase, other, first)
	l.misses("a damaged seal in the same block", "a", format.ErrWrongBase, badSeal(old), first)
	l.finds("an entry that needs nothing of the other pack", "x", "1", other, first)

	second := over(update, stacked(id), nil, "z", twinBelow(0, 2))
	l.lists("two updates over format 1", listing+" z=hi", old, first, second)
	l.misses("the first overlay's marks hold for the second", "z", format.ErrWrongBase, other, first, second)
	l.wrongBase("the second update straight over format 1", otherPacks, old, second)
	l.lists("siblings over format 1", listing+" z=2", old, first, over(addition, id, marks, "z", holding("2")))
	l.wrongBase("a sibling of a pack with other records", otherPacks, old, first, over(addition, id^1<<32, marks, ""))

	const badMarks = "wrong number of marks"
	l.corrupt("a sibling with no marks", badMarks, old, first, over(addition, id, nil, ""))
	l.corrupt("marks in the second update", badMarks, old, first, over(update, stacked(id), marks, ""))
	l.corrupt("marks over format 2", badMarks, oldPack(), over(update, wholeID, marks, ""))
	l.lists("over no entries of format 1", "a=1", packOf(), over(update, markedID(packOf(), nil), nil, "a", holding("1")))
}

func (l *stacks) marksOfBlocks() {
	const blockEntries = 1 << mostBlockBits
	hi := storedEntry("").records
	p := newPack(slices.Repeat([]entry{storedEntry("")}, blockEntries+1)...)
	marks := slices.Concat(
		markOf(append([][]byte{p.blocks[0]}, slices.Repeat([][]byte{hi}, blockEntries)...)...),
		markOf(p.blocks[1], hi))
	old := p.bytes()
	top := newOverlay(update, markedID(old, marks), marks).bytes()
	other := with(old, len(old)-len(hi), sealed([]byte("ho"))...)
	l.sound("a mark for each block", old, top)
	l.finds("another record in another block", "127", "hi", other, top)
	l.misses("another record in the second block", "128", format.ErrWrongBase, other, top)
}
