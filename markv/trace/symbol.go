package trace

import (
	"fmt"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/markov/symbolname"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// A Kind says what some bits of a stream are for.
type Kind string

// The kinds.
const (
	Shapes    Kind = "shapes"    // opcodes and word counts, with the operands that a shape implies
	IDs       Kind = "ids"       // which id an operand is
	Literals  Kind = "literals"  // numbers and enumerants
	Strings   Kind = "strings"   // names and source text
	Numbering Kind = "numbering" // which number each id has
	Copies    Kind = "copies"    // where a copy is from, how long, and which operands it patches
	Header    Kind = "header"    // the headers of the stream and the module, padding and the checksum
	Stored    Kind = "stored"    // a whole module that coding would not make smaller

	// Only the entries of a pack have these.
	Zstd       Kind = "zstd"       // a whole file that is not SPIR-V
	Attributes Kind = "attributes" // the keys and values that go with an entry
)

var kindOf = [...]Kind{
	markov.PartFrame: Header, markov.PartShape: Shapes, markov.PartID: IDs, markov.PartLiteral: Literals,
	markov.PartText: Strings, markov.PartNumbering: Numbering, markov.PartCopy: Copies,
}

// A Symbol is one thing that a stream says: a code word with the plain bits after it, or plain bits alone.
type Symbol struct {
	// Context is all that a decoder knows beforehand. The other fields give away this symbol or later ones.
	// It is zero where there is no Table.
	Context Context

	Kind Kind
	// Offset is the word of the module at which the symbol's instruction starts, or 0 if it belongs to none.
	Offset int
	Op     spirv.Op // of that instruction
	// Operand counts from 1, with a string as one operand. It is 0 for the instruction as a whole.
	Operand int
	// Copied marks each instruction of a copy. It has a symbol even if that takes no bits.
	Copied bool

	// Table is the context in which Index was coded. It is nil where there is no code word: for plain bits,
	// and for an operand that the instruction's shape implies.
	Table   *Table
	Index   int
	Escapes int // how many times the code passed from a table to a more general one

	// Method is how the symbol says its value, such as "shape", "rank", "descriptor", "inferred" or "match".
	Method string
	List   string // what Method counts in or from, such as "used values"; or empty
	Value  uint32 // the rank, literal, length or distance; a negative difference wraps around
	Text   string // the bytes that a piece of a string stands for

	CodeBits  int64 // for Index, with its escapes
	PlainBits int64 // which any entropy coder would pay too

	model  *markov.Model // nil if there is no Index, and in the quick coding
	shape  bool
	symbol modelfile.Symbol
	quick  quickSymbol
}

// Bits returns all that the symbol costs.
func (s Symbol) Bits() int64 { return s.CodeBits + s.PlainBits }

// String describes the symbol on one line of printable text, such as "rank(used values) 3".
// The wording is for people, and may change.
func (s Symbol) String() string {
	switch {
	case s.quick.model != nil:
		return s.quick.describe(s)
	case s.model == nil:
		return s.Method
	case s.shape:
		return symbolname.Symbol(s.model, modelfile.ShapeRoot, uint16(s.Index))
	case s.Text != "" && s.symbol.Kind != modelfile.Word:
		return fmt.Sprintf("%s %.60q", symbolname.Value(s.model, s.symbol, s.Value), s.Text)
	}
	return symbolname.Value(s.model, s.symbol, s.Value)
}

func (t *Tracer) symbolOf(event markov.Event) Symbol {
	s := Symbol{
		Kind: kindOf[event.Part], Offset: event.Offset, Op: spirv.Op(event.Header), Operand: int(event.Position),
		Copied: event.Copied, Index: int(event.Index), Escapes: event.Escapes, Value: event.Value, Text: string(event.Piece),
		PlainBits: int64(event.Bits),
	}
	if event.Table != markov.NoTable {
		s.Table = &t.tables[event.Table]
		s.shape = t.model.Markov.Root(event.Table) == modelfile.ShapeRoot
		s.PlainBits = int64(event.Symbol.Extra)
		s.CodeBits = int64(event.Bits) - s.PlainBits
		if s.Operand != 0 {
			s.Context = Context{Op: s.Op, Operand: s.Operand}
		}
	}
	switch {
	case s.shape:
		s.model = t.model.Markov
		s.Method = symbolname.ShapeMethod(event.Index)
	case event.Index != modelfile.Escape:
		s.model = t.model.Markov
		s.symbol = event.Symbol
		s.Method = symbolname.Method(event.Symbol)
		s.List = symbolname.List(event.Symbol)
	case event.Field != "":
		s.Method = event.Field
	case event.Copied:
		s.Method = "copied"
	default:
		s.Method = "plain bits"
	}
	return s
}

func checksum() Symbol { return plain(Header, "checksum", format.ChecksumSize) }

func plain(kind Kind, method string, bytes int) Symbol {
	return Symbol{Kind: kind, Method: method, PlainBits: 8 * int64(bytes)}
}
