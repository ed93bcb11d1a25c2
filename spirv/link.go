package spirv

import (
	"cmp"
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

	// doubt matches ErrUnsafe if some uses may really be literals. That is harmless in
	// deciding what a module needs, which errs towards keeping, but such words must not change.
	doubt error
}

// The operands of OpExtInst start with its type, result, set and number.
const (
	extSetWord    = 2
	extNumberWord = 3
	extFirstWord  = 4
)

// setOf returns the set of an extended instruction, and the zero set for any other.
func (m *linkedModule) setOf(in Instruction) extendedSet {
	if in.Op != OpExtInst && in.Op != OpExtInstWithForwardRefsKHR {
		return extendedSet{}
	}
	return m.imports[in.Operands[extSetWord]]
}

// links points at the ids among an instruction's operands.
type links struct {
	result *uint32 // nil if it has none
	uses   []*uint32
}

// link finds every word that is an id, or may be one, or fails with ErrNotSPIRV or ErrUnsafe.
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
		m.imports = c.walker.imports
		if c.stop != none {
			err := fmt.Errorf("%w: %v at word %d %v", ErrUnsafe, c.Op, c.start, c.stop)
			if !m.setOf(c.Instruction).debugInfo {
				return nil, err
			}
			m.doubt = cmp.Or(m.doubt, err)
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
		if c.stop != none { // debug information of unknown layout, in which any word may be an id
			uses = append(uses[:first], &c.Operands[0], &c.Operands[extSetWord])
			for i := extFirstWord; i < len(c.Operands); i++ {
				uses = append(uses, &c.Operands[i])
			}
		}
		m.Instructions = append(m.Instructions, c.Instruction)
		m.links = append(m.links, links{result, uses[first:]})
	}
	if c.err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnsafe, c.err)
	}
	if m.doubt == nil {
		m.doubt = m.findHiddenLiteral(&c.walker.ids)
	}
	return m, nil
}

// findHiddenLiteral looks in the non-semantic and debug-info sets for an id that nothing
// defines. Drivers skip those sets, so a producer that writes a literal there goes unnoticed.
func (m *linkedModule) findHiddenLiteral(ids *idTable[idFacts]) error {
	start := HeaderWords
	for i, in := range m.Instructions {
		if set := m.setOf(in); set.nonSemantic || set.debugInfo {
			for _, id := range m.links[i].uses {
				if !ids.get(*id).defined {
					return fmt.Errorf("%w: %v at word %d has %d, which nothing defines and may be a literal", ErrUnsafe, in.Op, start, *id)
				}
			}
		}
		start += 1 + len(in.Operands)
	}
	return nil
}
