package spirvfuzz

import (
	"errors"
	"slices"

	"github.com/markv/markv/spirv"
)

// Shrink returns a small module for which fails is still true. It removes instructions,
// then operands, and then sets words to zero, until none of those keeps the failure.
// If fails is false of module itself, the result is a copy of module.
//
// fails must give the same answer for the same bytes, and must not modify them.
func Shrink(module []byte, fails func(module []byte) bool) []byte {
	best := slices.Clone(module)
	if !fails(best) {
		return best
	}
	for improved := true; improved; {
		improved = false
		try := func(candidate []byte) bool {
			if !fails(candidate) {
				return false
			}
			best, improved = candidate, true
			return true
		}
		m, tail := split(best)
		if m == nil {
			magic := best[:min(4, len(best))]
			reduce(best[len(magic):], func(rest []byte) bool { return try(slices.Concat(magic, rest)) })
			continue
		}
		shrinkModule(m, func() bool { return try(append(marshal(m), tail...)) })
		head := marshal(m)
		reduce(tail, func(rest []byte) bool { return try(slices.Concat(head, rest)) })
	}
	return best
}

// split returns the instructions that can be parsed, and the bytes after them.
// The module is nil if there is no header.
func split(data []byte) (*spirv.Module, []byte) {
	m, err := spirv.Parse(data)
	if fault, ok := errors.AsType[*spirv.MalformedError](err); ok {
		m, _ = spirv.Parse(data[:4*fault.Word])
		return m, data[4*fault.Word:]
	}
	return m, nil
}

// shrinkModule edits m, and undoes each edit after which stillFails is false.
func shrinkModule(m *spirv.Module, stillFails func() bool) {
	m.Instructions = reduce(m.Instructions, func(rest []spirv.Instruction) bool {
		m.Instructions = rest
		return stillFails()
	})
	for i := range m.Instructions {
		in := &m.Instructions[i]
		in.Operands = reduce(in.Operands, func(rest []uint32) bool {
			in.Operands = rest
			return stillFails()
		})
		for j, word := range in.Operands {
			if in.Operands[j] = 0; word != 0 && !stillFails() {
				in.Operands[j] = word
			}
		}
	}
}

// reduce removes ever shorter runs from list, wherever accept agrees to what is left.
func reduce[T any](list []T, accept func(rest []T) bool) []T {
	for run := len(list); run > 0; run /= 2 {
		for end := len(list); end > 0; end -= run {
			if rest := slices.Concat(list[:max(0, end-run)], list[end:]); accept(rest) {
				list = rest
			}
		}
	}
	return list
}
