package trace

import "github.com/markv/markv/spirv"

// A Context is what a decoder knows just before it reads a symbol's code word. Nothing in it depends on that symbol
// or on any later one.
//
// Give a cost model the Context to predict from, and the Index only to price and to learn. The other fields of a
// Symbol tell what was read. Even Kind, Op and Offset do: the Op of a shape is the very thing that the shape says.
type Context struct {
	Table *Table // that the code word is read from

	// Op and Operand are set for an operand of the Markov coding, whose instruction is known by then.
	// They are 0 elsewhere. The quick coding reads steps, and does not know where instructions start.
	Op      spirv.Op
	Operand int

	// LastTable and LastIndex are those of the last symbol that had a code word, or nil and 0 at the start.
	LastTable *Table
	LastIndex int
}

// withContexts gives each symbol that has a code word its Context, on its way to yield.
// The Context has the symbol's Op and Operand already, where the coding knows them beforehand.
func withContexts(yield func(Symbol) bool) func(Symbol) bool {
	var lastTable *Table
	var lastIndex int
	return func(s Symbol) bool {
		if s.Table != nil {
			s.Context.Table = s.Table
			s.Context.LastTable = lastTable
			s.Context.LastIndex = lastIndex
			lastTable = s.Table
			lastIndex = s.Index
		}
		return yield(s)
	}
}
