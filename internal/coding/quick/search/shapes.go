// The second pass: cutting instructions into chunks, and giving each a shape and the steps that the shape leaves open.

package search

import (
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A chunk is an instruction, or up to modelfile.MaxQuickSteps words of a long one.
type chunk struct {
	at    uint32 // its first word
	key   uint32
	shape uint16
	cost  uint16 // in bits, without a copy
}

// A key says which shapes could serve a chunk. Most are an instruction's header, whose length is below these marks.
const (
	keyRest      = 1 << 31 // plus the chunk's length above its opcode: not the first of its instruction
	keyFixedName = 1 << 30 // plus a fixed name: the instruction that defines it
	keyGeneric   = 3 << 30 // plus the chunk's length, and where it has a definition: any instruction at all

	maxKeyLength = 1<<14 - 1
)

// GenericKey returns the key of the shape with n open steps. One may define a value; otherwise definition is 0.
func GenericKey(n, definition int) uint32 { return keyGeneric | uint32(n)<<16 | uint32(definition) }

// IsImplied reports whether every chunk with a key has a step that is as good as this one at a position.
func IsImplied(key uint32, position int, step quick.Step) bool {
	if key&keyGeneric == keyFixedName {
		return !quick.IsDefinition(step) && step.Read() == 0
	}
	return position == 0 && key&keyRest == 0 && step.Value() == key
}

// Family tells apart the shapes whose operands and successors have little in common. It is mostly their opcode.
func Family(shape *modelfile.QuickShape) uint32 {
	const rest, generic = 1 << 16, 1 << 17
	switch shape.Key & keyGeneric {
	case keyGeneric:
		return generic | shape.Key&0xFFFF
	case keyRest:
		return rest | shape.Key&0xFFFF
	case keyFixedName:
		return shape.Steps[0].Fixed.Value() & 0xFFFF
	}
	return shape.Key & 0xFFFF
}

// LikePosition returns the first position of a shape whose operands are like those at another.
func LikePosition(shape *modelfile.QuickShape, position int) int {
	if shape.Key&keyGeneric == keyRest { // a list, or a list of pairs
		return position % 2
	}
	return position
}

// cut adds the chunks of an instruction.
func (e *Encoder) cut(at, header uint32, words []word) {
	key := uint32(min(len(words), maxKeyLength))<<16 | header&0xFFFF
	for i := range min(len(words), 1+modelfile.TypedResult) {
		if step := words[i].plain(); step.Read() != 0 { // of plain steps, only a definition with a fixed name
			key = keyFixedName | uint32(step.Read())
		}
	}
	e.chunks = append(e.chunks, chunk{at: at, key: key})
	for done := modelfile.MaxQuickSteps; done < len(words); done += modelfile.MaxQuickSteps {
		n := min(len(words)-done, modelfile.MaxQuickSteps)
		e.chunks = append(e.chunks, chunk{at: at + uint32(done), key: keyRest | uint32(n)<<16 | header&0xFFFF})
	}
}

// chooseShapes gives each chunk its shape, its steps and its cost, as if there were no copies.
func (e *Encoder) chooseShapes(table uint16) {
	model := e.tables.model
	e.steps = program.Sized(e.steps, len(e.words))
	for i := range len(e.chunks) - 1 {
		c := &e.chunks[i]
		words, steps := e.words[c.at:e.chunks[i+1].at], e.steps[c.at:]
		var ok bool
		if c.shape, ok = e.tables.findShape(c.key, words); !ok {
			c.shape = e.genericShape(words)
		}
		if e.uncodable {
			e.chunks = e.chunks[:1]
			return
		}
		shape := &model.Shapes[c.shape]
		cost := int(e.tables.say(table, modelfile.FirstQuickShape+c.shape).length)
		for j, step := range shape.Steps {
			steps[j] = step.Fixed
			if step.Table != 0 {
				chosen, bits := e.cheapest(step.Table, &words[j], step.Fixed)
				steps[j] = chosen
				cost += bits
			}
		}
		c.cost = uint16(cost)
		table = shape.Next
	}
}
