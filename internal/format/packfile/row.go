// A row is what the index says of an entry, but for its name ("Rows", "The pack in format 2"). Format 1 starts it with
// a method, and format 2 with a form. Which fields follow depends only on what every later release will agree on, so
// a reader can pass over a row that is too new for it.

package packfile

import "github.com/markv/markv/internal/format"

// methodForms gives the form that each method of format 1 amounts to. The other methods are corrupt.
var methodForms = [...]format.Form{
	{Coding: format.Markov},
	{Coding: format.Markov, Base: format.EntryBase},
	{Coding: format.Markov, Base: format.ModelBase},
	{Coding: format.Duplicate, Base: format.EntryBase},
	{Coding: format.Stored},
	{Coding: format.Zstd},
}

// Method returns the number that format 1 has for a form, whatever its coding, its numbering, its base's pack and its dictionary.
// It is 6 or more for a form that is too new.
func Method(form format.Form) int {
	if form.Base == format.LowerBase {
		form.Base = format.EntryBase
	}
	if form.Coding.IsModule() && form.IsKnown() {
		form = format.Form{Coding: format.Markov, Base: form.Base}
	}
	if form.Coding == format.Zstd && form.IsKnown() {
		form.Base = format.NoBase
	}
	for method, known := range methodForms {
		if form == known {
			return method
		}
	}
	return len(methodForms)
}

// A Row says how an entry is kept, and where.
type Row struct {
	format.Form
	IsBase     bool
	Size       int
	Link       int   // the number of the entry, or of the model's base, that this one needs
	Length     int   // of the body, without its checksum
	Attributes int   // their length without the checksum, or 0
	At         int64 // where the entry's records start in the data
}

// AttributesSize returns the length of the first record, or 0.
func (r *Row) AttributesSize() int {
	if r.Attributes == 0 {
		return 0
	}
	return r.Attributes + format.ChecksumSize
}

// BodySize returns the length of the second record, or 0.
func (r *Row) BodySize() int {
	if r.Coding == format.Duplicate {
		return 0
	}
	return r.Length + format.ChecksumSize
}

// End returns where the next entry's records start.
func (r *Row) End() int64 { return r.At + int64(r.AttributesSize()) + int64(r.BodySize()) }

// MayBeBase reports whether the row is one that could have IsBase set.
func (r *Row) MayBeBase() bool { return !r.IsKnown() || r.Coding.IsModule() && r.Length < r.Size }

// MayBeDictionary reports whether a Zstd entry may name the row. It takes no IsBase.
func (r *Row) MayBeDictionary() bool {
	return !r.IsKnown() || r.Coding == format.Stored || r.Coding == format.Zstd
}

// suits reports whether a pack of a kind may have the row ("Names in a stack").
func (r *Row) suits(kind Kind) bool {
	if r.Form == format.Removal {
		return kind != Whole && r.Size == 0 && r.Attributes == 0
	}
	return kind != Whole || r.Base != format.LowerBase || !r.IsKnown()
}

func (r *Row) hasLength() bool { return r.Coding != format.Duplicate && r.Coding != format.Stored }

// write writes the row of the entry with a number.
func (r *Row) write(w numberWriter, version, number int) {
	if version == 1 {
		w.TryWriteBits(uint64(Method(r.Form)), methodBits)
	} else {
		w.TryWriteByte(r.Byte())
	}
	w.TryWriteBool(r.IsBase)
	w.TryWriteBool(r.Attributes > 0)
	w.number(r.Size, sizeOrder)
	if r.Base == format.EntryBase {
		w.number(linkOf(r.Link-number), linkOrder)
	} else if r.Base != format.NoBase {
		w.number(r.Link, linkOrder)
	}
	if r.hasLength() {
		w.number(r.Length, lengthOrder)
	}
	if r.Attributes > 0 {
		w.number(r.Attributes-1, attributesOrder)
	}
}

// read reads the row of the entry with a number, whose At is known.
func (r *Row) read(in *numberReader, h *Header, number int) error {
	if h.Version > 1 {
		r.Form = format.FormOf(byte(in.Bits(formBits)))
	} else if method := int(in.Bits(methodBits)); method < len(methodForms) {
		r.Form = methodForms[method]
	} else {
		return errImpossibleEntry()
	}
	r.IsBase = in.Bits(1) != 0
	hasAttributes := in.Bits(1) != 0
	r.Size = in.number(sizeOrder)
	if r.Base != format.NoBase {
		r.Link = in.number(linkOrder)
	}
	if r.Base == format.EntryBase {
		r.Link = number + stepOf(r.Link)
		if r.Link < 0 || r.Link >= h.Entries {
			return format.Corrupt("an entry names one that does not exist")
		}
	}
	if r.hasLength() {
		r.Length = in.number(lengthOrder)
	} else if r.Coding == format.Stored {
		r.Length = r.Size
	}
	if hasAttributes {
		r.Attributes = in.number(attributesOrder) + 1
	}

	fits := r.Size <= format.MaxSize && r.Length <= r.Size && r.Attributes <= format.MaxSize && r.End() <= h.DataSize
	if !fits || r.IsBase && !r.MayBeBase() || !r.suits(h.Kind) {
		return errImpossibleEntry()
	}
	return nil
}

func errImpossibleEntry() error { return format.Corrupt("an entry is impossible") }

// linkOf numbers the steps from one entry to another: -1, +1, -2, +2 and so on. No entry links to itself.
func linkOf(step int) int { return max(2*step-1, -2*step-2) }

// stepOf undoes linkOf.
func stepOf(link int) int {
	step := link/2 + 1
	if link%2 == 0 {
		return -step
	}
	return step
}
