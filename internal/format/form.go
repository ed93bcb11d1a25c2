// The form of a body says how to decode it (format.md, "Forms"). Format 2 spells it out in one byte, the same in a
// stream and in a pack's row. Format 1 has no such byte, and its methods are read as the forms that they amount to.

package format

import "fmt"

// The versions of streams and packs. What is written unasked has DefaultVersion, which every release reads.
const (
	DefaultVersion = 1
	LatestVersion  = 2
)

// CheckVersion refuses a number that is not that of a format.
func CheckVersion(version int) error {
	if version < 1 || version > LatestVersion {
		return fmt.Errorf("there is no format %d", version)
	}
	return nil
}

// A Coding says what a body holds.
type Coding uint8

// The codings. Only packs have the last two.
const (
	Stored    Coding = iota // the bytes themselves
	Markov                  // a module in the Markov coding
	Quick                   // a module in the quick coding
	Zstd                    // Zstandard data, whose dictionary is the base if there is one
	Duplicate               // nothing: the bytes are those of the base, and with no base the entry is a Removal
)

// IsModule reports whether a body is decoded with a model.
func (c Coding) IsModule() bool { return c == Markov || c == Quick }

// A Numbering says how the ids of a coded module get their numbers.
type Numbering uint8

// The numberings.
const (
	OwnNumbering Numbering = iota // in the coding's own way
	Canonical                     // from hashes, as spirv-remap gives them
	numberings
)

// A BaseKind says where a body's base is.
type BaseKind uint8

// The kinds of base. Only packs have the last two.
const (
	NoBase BaseKind = iota
	ModelBase
	EntryBase // in the same pack
	LowerBase // in a pack below an overlay
)

// IsEntry reports whether the base is an entry of some pack.
func (k BaseKind) IsEntry() bool { return k == EntryBase || k == LowerBase }

// A Form says how to decode a body.
type Form struct {
	Coding    Coding
	Numbering Numbering
	Base      BaseKind
}

// Removal is the form of an overlay's row that takes a name away.
var Removal = Form{Coding: Duplicate}

// The fields of a form's byte, from the top.
const (
	numberingBits = 2
	baseBits      = 3
)

// FormOf takes a form's byte apart.
func FormOf(b byte) Form {
	return Form{Coding(b >> (numberingBits + baseBits)), Numbering(b >> baseBits % (1 << numberingBits)), BaseKind(b % (1 << baseBits))}
}

// Byte undoes FormOf.
func (f Form) Byte() byte {
	return byte(f.Coding)<<(numberingBits+baseBits) | byte(f.Numbering)<<baseBits | byte(f.Base)
}

// IsKnown reports whether this release can read a pack's entry of that form. Any other is too new.
func (f Form) IsKnown() bool {
	if f.Coding.IsModule() {
		return f.Numbering < numberings && f.Base <= LowerBase
	}
	if f.Coding == Duplicate {
		return f.Numbering == OwnNumbering && (f.Base.IsEntry() || f == Removal)
	}
	if f.Coding == Zstd {
		return f.Numbering == OwnNumbering && (f.Base == NoBase || f.Base.IsEntry())
	}
	return f == Form{Coding: Stored}
}

// TooNew returns the error for a form that is not known.
func (f Form) TooNew() error {
	return fmt.Errorf("%w (coding %d, numbering %d, base %d)", ErrTooNew, f.Coding, f.Numbering, f.Base)
}

// A Body is the coded bytes of a module, with what it takes to read them.
type Body struct {
	Form
	Bytes []byte
	Size  int // of the module
}
