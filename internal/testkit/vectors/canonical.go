// Canonical numbering (format.md, "Canonical numbering").

package vectors

import "fmt"

// The opcodes that the numbering tells apart.
const (
	opArray    = 28
	opConstant = 43
	opFunction = 54
)

// The sources of a number.
const (
	fromHash = iota
	fromClue
	fromRest
	fromName
	fromNear
	fromBits
	fromLeap
	reservedSource
)

const (
	badClues    = "the clues are too few or too many"
	noException = "an exception is for an id that does not exist"
	noBaseClue  = "a clue is one that the base does not have"
)

func clues(each ...bits) bits { return golomb(len(each), 2) + join(each) }

func oldID(step int) bits { return golomb(2*step, 3) }

func run(n int) bits { return golomb(n, 3) }

func restRun(n int) bits { return golomb(n, 1) }

// exception gives the first id of those that remain another source.
func exception(source int, extra bits) bits { return run(1) + field(source, 3) + extra }

var (
	noClues     = clues() + clues()
	newTool     = bits("0")
	exactBound  = golomb(0, 0)
	asPredicted = run(0) + restRun(0) + exactBound
	aStripped   = field(5, 11) // the number 3,024
	aFunction   = plain(opFunction, newID, literal(0))
	nameNewest  = unlisted(back(0)) // it makes the number of the newest id the module's last word
)

func canonicalStream(words int, instructions, numbering bits) []byte {
	return formStream(markovCoding|canonicalNumbering, varint(moduleSize(words)), (start + instructions + numbering).bytes())
}

// Numberings returns streams that are numbered canonically, to be decoded with Model.
func Numberings() []Vector {
	var l list
	l.canonicalClues()
	l.canonicalExceptions()
	l.canonicalSources()
	l.canonicalHashes()
	return l
}

func ofType(numbering bits) []byte { return canonicalStream(4, aType+nameNewest, numbering) }

func (l *list) canonicalClues() {
	ofFunction := func(lists bits) []byte { return canonicalStream(5, aFunction+nameNewest, lists+newTool+asPredicted) }
	one := clues(oldID(4)) + clues()
	twins(l, "more old ids than ids", "more clues than ids", one, clues(oldID(4), oldID(1))+clues(), ofFunction)
	twins(l, "no old id for a function", badClues, one, noClues, ofFunction)
	twins(l, "no old id for an array", badClues, one, noClues, func(lists bits) []byte {
		return canonicalStream(4, plain(opArray, newID)+nameNewest, lists+newTool+asPredicted)
	})
	twins(l, "an old id left over", badClues, noClues, one, func(lists bits) []byte { return ofType(lists + newTool + asPredicted) })

	usesClue := newTool + exception(fromClue, "") + asPredicted
	withStripped := func(list bits) []byte { return ofType(clues() + list + usesClue) }
	twins(l, "more stripped numbers than ids", "more clues than ids", clues(aStripped), clues(aStripped, aStripped), withStripped)
	twins(l, "no stripped number", badClues, clues(aStripped), clues(), withStripped)
	twins(l, "a stripped number left over", badClues, usesClue, newTool+asPredicted, func(rest bits) []byte {
		return ofType(clues() + clues(aStripped) + rest)
	})
}

func (l *list) canonicalExceptions() {
	after := func(rest bits) []byte { return ofType(noClues + newTool + rest) }
	twins(l, "source 7", "of no known kind", fromHash, reservedSource, func(source int) []byte {
		return after(exception(source, "") + asPredicted)
	})
	twins(l, "a run past the last id", noException, 0, 2, func(n int) []byte { return after(run(n) + restRun(0) + exactBound) })
	twins(l, "an exception after the last id", noException, 0, 1, func(n int) []byte {
		return after(exception(fromHash, "") + run(n) + restRun(0) + exactBound)
	})
	twins(l, "an exception, and no rest", noException, 0, 1, func(n int) []byte { return after(run(0) + restRun(n) + exactBound) })
	twins(l, "a run past the last of the rest", noException, 0, 2, func(n int) []byte {
		return after(exception(fromRest, "") + run(0) + restRun(n) + exactBound)
	})

	twins(l, "a number with too many zeros", "is too long", 32, 33, func(zeros int) []byte {
		bound := field(0, zeros) + "1" + field(0, zeros)
		return ofType(noClues + newTool + run(0) + restRun(0) + bound)
	})
	whole := start + aType + nameNewest + noClues + newTool + asPredicted
	ofBits := func(b bits) []byte {
		return formStream(markovCoding|canonicalNumbering, varint(moduleSize(4)), b.bytes())
	}
	cut := whole[:len(whole)-1] + field(1, 17) // a bound without the 16 bits that its zeros call for
	twins(l, "canonical: the last bytes are missing", "the body ends early", cut+field(0, 16), cut, ofBits)
	twins(l, "canonical: a zero byte more", goesOn, whole, whole+whole.padding()+field(0, 8), ofBits)
	twins(l, "canonical: a one in the padding", goesOn, whole, whole+"1", ofBits)
}

// numbered adds a sound stream whose module ends with a number.
func (l *list) numbered(name string, number int, file []byte) {
	*l = append(*l, Vector{Name: name, File: file, Ending: u32(number)})
}

func (l *list) canonicalSources() {
	const home = 8 + 1 // of OpTypeBool
	from := func(source int, extra bits) []byte {
		return ofType(noClues + newTool + exception(source, extra) + asPredicted)
	}
	stripped := func(clue bits) []byte {
		return ofType(clues() + clues(clue) + newTool + exception(fromClue, "") + asPredicted)
	}
	l.numbered("source 0", home, from(fromHash, ""))
	l.numbered("source 1, short", 3019+911, stripped(field(911, 11)))
	l.numbered("source 1, long", 3019+913, stripped(field(912, 11)+"1"))
	l.numbered("source 2", 1, from(fromRest, ""))
	l.numbered("source 3, with no name", 3019, from(fromName, ""))
	l.numbered("source 4", home-2, from(fromNear, golomb(3, 1)))
	l.numbered("source 5", 4095, from(fromBits, field(4095, 12)))
	l.numbered("source 6", 40000, from(fromLeap, golomb(80000, 2)))
	l.numbered("an exception of the rest", 1+3,
		ofType(noClues+newTool+exception(fromRest, "")+run(0)+restRun(1)+golomb(6, 2)+restRun(0)+exactBound))
}

// canonicalHashes has a vector for each formula of "Homes". The hashes are worked out from the document.
func (l *list) canonicalHashes() {
	const h = 4 // of the signed integer type, which each program starts with
	integer := plain(opDescribed, newID, literal(32), literal(1))
	typed := newID + back(1) // a constant's result, and its type, which is read last
	made := newID + back(1)  // a type's result and its element
	for _, c := range []struct {
		opcode, count int
		operands      bits
		hash          int
	}{
		{19, 1, newID, 0},
		{20, 1, newID, 1},
		{21, 3, newID + literal(32) + literal(0), 3},
		{22, 2, newID + literal(32), 5},
		{23, 3, made + literal(3), 6 + h*2},
		{24, 3, made + literal(4), 30 + h*3},
		{25, 7, made + literal(1) + literal(2) + literal(3) + literal(4) + literal(5), 120 + h + 1 + 128*2 + 64*3 + 32*4 + 16*5},
		{26, 1, newID, 500},
		{27, 2, made, 502},
		{opArray, 3, made + back(1), 501 + h*9},
		{29, 2, made, 5000 + h},
		{30, 3, made + back(1), 10000 + 2*h + 3*h},
		{32, 3, newID + literal(7) + back(1), 100000 + h},
		{33, 3, made + back(1), 200000 + 2*h + 3*h},
		{34, 1, newID, 300000},
		{38, 1, newID, 300004},
		{41, 2, typed, 300007},
		{42, 2, typed, 300008},
		{4472, 1, newID, 300009},
		{5341, 1, newID, 300010},
		{opConstant, 4, newID + literal(6) + literal(7) + back(1), 400011 + h + 3*6 + 4*7},
		{44, 4, typed + back(1) + back(1), 300011 + h + 3*h + 4*h},
		{46, 2, typed, 500009 + h},
	} {
		lists := noClues
		if c.opcode == opArray {
			lists = clues(oldID(9)) + clues()
		}
		instructions := integer + plainHead(c.opcode, c.count) + c.operands + nameNewest
		l.numbered(fmt.Sprint("the hash of opcode ", c.opcode), 8+c.hash%3011,
			canonicalStream(4+1+c.count+2, instructions, lists+newTool+asPredicted))
	}
}

// canonicalBases adds packs whose second entry takes its clues from the first.
func (l *list) canonicalBases() {
	module := func(base int, flags, link bits, words int, rest bits) entry {
		return formModule(markovCoding|canonicalNumbering|base, flags, link, moduleSize(words), (start + rest).bytes())
	}
	afterBase := func(lists bits) []byte {
		first := module(0, isBase, "", 3, aFunction+clues(oldID(4))+clues()+newTool+asPredicted)
		return formPack(first, module(entryBase, noFlags, previous, 6, aFunction+aFunction+lists+clues()+newTool+asPredicted))
	}
	const nextClue bits = "1"
	skip := func(signed int) bits { return "01" + golomb(signed, 1) }
	spelt := "00" + oldID(1)
	twins(l, "the base's next clue", noBaseClue, clues(nextClue, spelt), clues(nextClue, nextClue), afterBase)
	twins(l, "a clue after the base's last", noBaseClue, clues(spelt, skip(0)), clues(spelt, skip(2)), afterBase)
	twins(l, "a clue before the base's first", noBaseClue, clues(nextClue, skip(1)), clues(nextClue, skip(3)), afterBase)

	// A string's word counts only the program's own strings, and a hash may take it for a number.
	aString := text + letters("a") + zeroByte
	ending := noClues + newTool + asPredicted
	l.sound("a string in a hash, after a base with strings", formPack(
		module(0, isBase, "", 2, unlisted(aString)+ending),
		module(entryBase, noFlags, previous, 4, plain(opConstant, newID, aString, literal(0))+ending)))
}
