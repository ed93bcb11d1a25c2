// The symbols that tables code ("Alphabets"). A word has too many values for a symbol each, so a symbol stands for a
// range, and plain bits pick the value in it. The file does not list the symbols: they are built here, in an order
// that is part of the format.

package modelfile

import "math/bits"

// Escape is symbol 0 of every alphabet. It sends the reader on to the table's parent.
const Escape = 0

// A Symbol stands for the values from Least to Least + 1<<Extra - 1; Extra plain bits follow it.
// Kind and List say what the value means.
type Symbol struct {
	Kind  Kind
	List  uint8
	Extra uint8
	Least uint32
}

// Family numbers a symbol's kind and list together.
func (s Symbol) Family() int { return int(s.Kind)*MaxLists + int(s.List) }

// A Kind is a way of coding an operand, a piece of text or an id's number.
type Kind uint8

// The kinds of operand. Their order counts: literals come before Text, and ids that exist from Rank on.
const (
	Literal    Kind = iota // the word itself
	Decimal                // a float: digits and sign, with List decimal places
	Offset                 // a literal, as a difference from the word that List refers to
	Text                   // a string, whose pieces follow
	New                    // a new id that this instruction defines
	Forward                // a new id of class List, defined later
	Rank                   // the id at a rank of move-to-front list List
	Fresh                  // an id not yet used, counted from the cursor of class List
	Near                   // an id, as a difference from the cursor of class List
	Back                   // an id, counted back from the newest
	Sibling                // an id, as a difference from the word that List refers to
	Descriptor             // the id that has a descriptor of the model
	Inferred               // the result type that the opcode's rule gives

	// The kinds of piece in a string.
	Word    // bytes of the model's vocabulary, or one byte
	Match   // earlier text, found as List says; the value is the length, or 0 for the rest of that string
	Counter // in decimal, the last number that ended a string plus the value

	// The kinds of move from one id's number to the next. List is odd if the next id moves too.
	Gap      // forward from cursor List/2, past free numbers
	Hole     // back to a free number
	Jump     // to a difference from the last number
	Shifted  // to a difference from where the id's original would now be
	Absolute // to the value itself

	// Number is a plain count or distance.
	Number
	Kinds
)

// The lists of Literal, which divide the words by what they are likely to be.
const (
	Unsigned = iota
	Negative
	Float
)

// The words that Offset and Sibling refer to. Each is at the same position in its instruction as the operand.
const (
	Above     = iota // in the instruction before
	Earlier          // in the last instruction with this opcode and selector
	Predicted        // in the copy that is being patched
	references
)

// The ways in which a Match finds its source.
const (
	ByDistance = iota // bytes back
	ByString          // strings back, from the start of that string
	ByResuming        // a difference from the last match's distance
	MatchSources
)

const (
	// DecimalPlaces is one more than the most places of a Decimal.
	DecimalPlaces = 9
	// Runs is the number of runs of id numbers that can be resumed.
	Runs = 4
	// ByteWords is the number of Word symbols that are single bytes. The vocabulary follows them.
	ByteWords = 256
	// MaxLists bounds Symbol.List.
	MaxLists = 32
)

// An Alphabet lists symbols, and finds the one that covers a value.
type Alphabet struct {
	Symbols []Symbol
	first   [Kinds][MaxLists]uint16
	width   [Kinds]uint8 // values have at most this many bits
	direct  uint8        // values of at most this many bits have a symbol each
}

// newAlphabet returns an alphabet of Escape alone. The capacity only saves growing it.
func newAlphabet(direct uint8, capacity int) *Alphabet {
	return &Alphabet{Symbols: make([]Symbol, 1, capacity), direct: direct}
}

// add appends, for each list, symbols for every value of up to width bits: one for each small value,
// then two for each power of two.
func (a *Alphabet) add(kind Kind, lists int, width uint8) {
	a.width[kind] = width
	for list := range uint8(lists) {
		a.first[kind][list] = uint16(len(a.Symbols))
		for value := range uint32(1) << min(width, a.direct) {
			a.Symbols = append(a.Symbols, Symbol{kind, list, 0, value})
		}
		for top := a.direct; top < width; top++ {
			a.Symbols = append(a.Symbols, Symbol{kind, list, top - 1, 2 << (top - 1)}, Symbol{kind, list, top - 1, 3 << (top - 1)})
		}
	}
}

// Covers reports whether kind has a symbol for value.
func (a *Alphabet) Covers(kind Kind, value uint32) bool {
	return bits.Len32(value) <= int(a.width[kind])
}

// Find returns the symbol for a value that kind covers.
func (a *Alphabet) Find(kind Kind, list uint8, value uint32) uint16 {
	first := a.first[kind][list%MaxLists]
	if value>>(a.direct&7) == 0 || kind == Descriptor {
		return first + uint16(value)
	}
	top := bits.Len32(value) - 1
	return first + 1<<a.direct + uint16(top-int(a.direct))*2 + uint16(value>>(top-1)&1)
}

// FindLiteral returns the narrowest Literal symbol of the fixed alphabet that covers word.
func (a *Alphabet) FindLiteral(word uint32) uint16 {
	if exponent := word>>mantissaBits&exponentMask - firstExponent; exponent < exponents {
		return a.first[Literal][Float] + uint16(word>>signShift*exponents+exponent)
	}
	if width := bits.Len32(^word); width < negativeWidths {
		return a.first[Literal][Negative] + uint16(width)
	}
	return a.Find(Literal, Unsigned, word)
}

// Fixed returns the symbol after those that every model has: the first of kind that the model added.
func (a *Alphabet) Fixed(kind Kind) uint16 { return a.first[kind][0] }

// The four alphabets follow the table in "Alphabets" row for row: each add is one of its ranges.

func operandAlphabet(descriptors int, common []Symbol) *Alphabet {
	a := newAlphabet(3, 1700+descriptors+len(common))
	a.add(Literal, 1, 32)
	a.first[Literal][Negative] = uint16(len(a.Symbols))
	for width := range uint8(negativeWidths) {
		a.Symbols = append(a.Symbols, Symbol{Literal, Negative, max(width, 1) - 1, ^uint32(0) << width})
	}
	a.first[Literal][Float] = uint16(len(a.Symbols))
	for i := range uint32(2 * exponents) {
		sign := i / exponents
		exponent := firstExponent + i%exponents
		a.Symbols = append(a.Symbols, Symbol{Literal, Float, mantissaBits, sign<<signShift | exponent<<mantissaBits})
	}
	a.add(Decimal, DecimalPlaces, 20)
	a.add(Offset, references, 16)
	a.add(Text, 1, 0)
	a.add(New, 1, 0)
	a.add(Forward, Classes, 0)
	a.add(Rank, Lists, 8)
	a.add(Fresh, Classes, 4)
	a.add(Near, Classes, 10)
	a.add(Back, 1, 29)
	a.add(Sibling, references, 8)
	a.add(Inferred, 1, 0)
	a.first[Descriptor][0] = uint16(len(a.Symbols))
	for i := range uint32(descriptors) {
		a.Symbols = append(a.Symbols, Symbol{Kind: Descriptor, Least: i})
	}
	a.Symbols = append(a.Symbols, common...)
	return a
}

// textAlphabet ends with a Word for each byte, and then one for each word of the vocabulary.
func textAlphabet(words int) *Alphabet {
	a := newAlphabet(4, 400+words)
	a.add(Match, MatchSources, 18)
	a.add(Counter, 1, 6)
	a.first[Word][0] = uint16(len(a.Symbols))
	for i := range uint32(ByteWords + words) {
		a.Symbols = append(a.Symbols, Symbol{Kind: Word, Least: i})
	}
	return a
}

func moveAlphabet() *Alphabet {
	a := newAlphabet(3, 480)
	a.add(Gap, 2*Runs, 10)
	a.add(Hole, 2, 3)
	a.add(Jump, 2, 20)
	a.add(Shifted, 2, 10)
	a.add(Absolute, 2, 32)
	return a
}

func numberAlphabet() *Alphabet {
	a := newAlphabet(6, 120)
	a.add(Number, 1, 32)
	return a
}
