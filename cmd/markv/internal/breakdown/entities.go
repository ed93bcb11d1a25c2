package breakdown

import (
	"fmt"
	"iter"

	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/spirv"
)

// entities yields the lines of a listing: the instructions, and then the others.
func (e *Explanation) entities(yield func(Entity) bool) {
	for _, part := range []iter.Seq[Entity]{e.instructions, e.others} {
		for entity := range part {
			if !yield(entity) {
				return
			}
		}
	}
}

// instructions yields the module's instructions, and takes the symbols of each from the decoder as they are asked for.
func (e *Explanation) instructions(yield func(Entity) bool) {
	next, stop := iter.Pull(e.symbolsInModuleOrder)
	defer stop()
	ahead, more := next()
	symbolsAt := func(offset int) iter.Seq[Symbol] {
		return func(yield func(Symbol) bool) {
			for more && ahead.Offset <= offset {
				s := ahead
				ahead, more = next()
				if s.Offset == offset && !yield(symbolOf(s)) {
					return
				}
			}
		}
	}

	var disassembler spirv.Disassembler
	module := e.trace.Module
	order, _ := spirv.ByteOrder(module)
	for offset, in := range instructions(module) {
		spent := e.costs[offset]
		entity := Entity{Offset: offset, Bits: int64(spent & costBits), Copied: spent&isCopied != 0, symbols: symbolsAt(offset)}
		if in.Operands == nil {
			entity.Text = fmt.Sprintf("!0x%08x", order.Uint32(module[4*offset:]))
		} else {
			entity.Text = disassembler.Line(in)
		}
		if !yield(entity) {
			return
		}
	}
}

// symbolsInModuleOrder yields the symbols of the instructions. A stream has the main part before the preamble,
// each in order, so it is read once for each.
func (e *Explanation) symbolsInModuleOrder(yield func(trace.Symbol) bool) {
	if e.hasPreamble {
		for s := range e.trace.Symbols() {
			if e.isInstruction(s.Offset) && s.Offset < e.mainStart && !yield(s) {
				return
			}
		}
	}
	for s := range e.trace.Symbols() {
		if e.isInstruction(s.Offset) && s.Offset >= e.mainStart && !yield(s) {
			return
		}
	}
}

// others yields what belongs to no instruction, by kind.
func (e *Explanation) others(yield func(Entity) bool) {
	for i, rest := range e.rest {
		rest.symbols = func(yield func(Symbol) bool) {
			for s := range e.trace.Symbols() {
				if s.Kind == kinds[i] && !e.isInstruction(s.Offset) && !yield(symbolOf(s)) {
					return
				}
			}
		}
		if rest.Text != "" && !yield(rest) {
			return
		}
	}
}
