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
	readers := make([]passReader, len(e.passes))
	for i, p := range e.passes {
		next, stop := iter.Pull(e.symbolsOf(p))
		defer stop()
		readers[i] = passReader{pass: p, next: next}
	}
	symbolsAt := func(offset int) iter.Seq[Symbol] {
		return func(yield func(Symbol) bool) {
			for i := range readers {
				if !readers[i].yieldAt(offset, yield) {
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

// symbolsOf yields the symbols of one pass.
func (e *Explanation) symbolsOf(p pass) iter.Seq[trace.Symbol] {
	return func(yield func(trace.Symbol) bool) {
		seen := 0
		for s := range e.trace.Symbols() {
			if !e.isInstruction(s.Offset) {
				continue
			}
			seen++
			if seen > p.skipped && !yield(s) || seen == p.skipped+p.symbols {
				return
			}
		}
	}
}

// A passReader keeps pace with a listing. It has a decoder of its own, but only from its first symbol to its last.
type passReader struct {
	pass
	next func() (trace.Symbol, bool)

	ahead         trace.Symbol
	started, more bool
}

// yieldAt yields the symbols of the instruction at an offset, and drops any before it.
func (r *passReader) yieldAt(offset int, yield func(Symbol) bool) bool {
	if !r.started && offset >= r.first {
		r.started = true
		r.ahead, r.more = r.next()
	}
	for r.more && r.ahead.Offset <= offset {
		s := r.ahead
		r.ahead, r.more = r.next()
		if s.Offset == offset && !yield(symbolOf(s)) {
			return false
		}
	}
	return true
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
