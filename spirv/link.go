package spirv

import (
	"errors"
	"fmt"

	"github.com/markv/markv/internal/grammar"
)

// linkedModule is a module in which every id has been found, so that it can be rewritten.
type linkedModule struct {
	*Module
	links   []links // of each instruction
	imports map[uint32]extendedSet
	words   int
}

// links points at the ids among an instruction's operands.
type links struct {
	result *uint32 // nil if it has none
	uses   []*uint32
}

// link finds every id in a module, or fails with ErrNotSPIRV or ErrUnsafe.
func link(data []byte) (*linkedModule, error) {
	c, err := newChecker(data)
	if errors.Is(err, ErrNotSPIRV) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnsafe, err)
	}
	count := c.keep()
	m := &linkedModule{Module: c.header, links: make([]links, 0, count), words: c.words()}
	m.Instructions = make([]Instruction, 0, count)
	uses := make([]*uint32, 0, m.words-count) // shared, to spare an allocation for each instruction
	for c.next() {
		if c.stop != none {
			return nil, fmt.Errorf("%w: %v at word %d %v", ErrUnsafe, c.Op, c.start, c.stop)
		}
		var result *uint32
		first := len(uses)
		for _, o := range c.walker.operands {
			if o.kind.Class == grammar.Result {
				result = &c.Operands[o.start]
			} else if o.isID() {
				uses = append(uses, &c.Operands[o.start])
			}
		}
		m.Instructions = append(m.Instructions, c.Instruction)
		m.links = append(m.links, links{result, uses[first:]})
	}
	if c.err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnsafe, c.err)
	}
	m.imports = c.walker.imports
	return m, nil
}
