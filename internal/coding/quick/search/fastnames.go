// The Fast level's first pass: finding the definitions, and giving each its name and its move.

package search

import (
	"bytes"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A definition is the first instruction that has some number as its result.
type definition struct {
	at     uint32 // the instruction's first byte
	number uint32
	step   quick.Step
}

// isIntType marks an OpTypeInt among the ids, until nameDefinitions.
const isIntType quick.Step = 1 << 63

// denseSlack is how far the table of ids may reach past half the module's words.
const denseSlack = 1 << 15

// useOf returns the plain step that uses an id.
func useOf(class uint8, name uint32) quick.Step {
	return modelfile.NewStep(0, quick.LastUsed+class, quick.TagID, name)
}

// id returns the plain step that uses the id with a number, or 0 if there is none.
func (f *fastEncoder) id(number uint32) quick.Step {
	last := uint32(len(f.ids) - 1)
	if f.sparse != nil && number >= last {
		return f.sparse[number]
	}
	return f.ids[min(number, last)]
}

func (f *fastEncoder) setID(number uint32, use quick.Step) {
	if number < uint32(len(f.ids)-1) {
		f.ids[number] = use
		return
	}
	if f.sparse == nil {
		f.sparse = map[uint32]quick.Step{}
	}
	f.sparse[number] = use
}

// isInteger reports whether a number is that of an integer constant, once the ids are named.
func (f *fastEncoder) isInteger(number uint32) bool {
	id := f.id(number)
	if id.Write() == quick.LastUsed+classFixedConstant {
		return f.fixedClass[id.Value()] == modelfile.Integer
	}
	return id.Write() == quick.LastUsed+modelfile.Integer
}

// findDefinitions gives each id its class, and its fixed name if it has one. The others are all called FirstName for now.
func (f *fastEncoder) findDefinitions() {
	// A header can claim any bound. This one only decides where ids are kept, and changes no byte.
	bound := min(f.frame.Header[program.BoundWord], uint32(len(f.module)/8+denseSlack))
	f.ids = program.Sized(f.ids, int(bound)+1)
	f.definitions = program.Emptied(f.definitions, min(int(bound), len(f.module)/8))
	f.importKeys = f.importKeys[:0]

	var counts [quick.IDClasses]uint32
	var nameTaken [quick.FirstName]bool
	var instruction []byte
	inFunction := 0
	for at := 0; at < len(f.module); at += max(len(instruction), 4) {
		instruction = f.instructionAt(at)
		header := wordAt(f.module[at:], 0)
		l := f.tables.layouts.of(header)
		if l.result == 0 || 4*int(l.result) >= len(instruction) {
			continue
		}
		number := wordAt(instruction, int(l.result))
		if f.id(number) != 0 {
			continue
		}
		if uint16(header) == program.OpFunction {
			inFunction = 1
		}
		class := l.class[inFunction] % quick.IDClasses
		switch {
		case class == modelfile.Parameter: // which is used just as a variable is
			class = modelfile.Local
		case class == modelfile.Constant && f.id(wordAt(instruction, 1))&isIntType != 0:
			class = modelfile.Integer
		case class == modelfile.Import:
			name, _, _ := bytes.Cut(instruction[4*int(l.result)+4:], []byte{0})
			f.importKeys = append(f.importKeys, modelfile.ImportKey(name))
		}

		name := uint32(quick.FirstName)
		if class >= modelfile.Integer && class <= modelfile.Pointer {
			if fixed := f.fixedName(instruction, l); fixed != 0 && !nameTaken[fixed] {
				nameTaken[fixed] = true
				name = uint32(fixed)
			}
		}
		counts[class] += name / quick.FirstName // 1, or 0 for a fixed name
		use := useOf(class, name)
		if uint16(header) == program.OpTypeInt {
			use |= isIntType
		}
		f.setID(number, use)
		f.definitions = append(f.definitions, definition{at: uint32(at), number: number})
	}
	f.starts = quick.StartsOf(&counts)
}

// fixedName returns the name that the model has for a type or a constant, or 0.
func (f *fastEncoder) fixedName(instruction []byte, l *layout) uint8 {
	if len(instruction) > 4*maxDescribed {
		return 0
	}
	descriptor := uint32(0)
	for position := range len(instruction) / 4 {
		if position == int(l.result) {
			continue
		}
		value := wordAt(instruction, position)
		if l.ids>>position&1 != 0 {
			name := f.id(value).Value()
			if name == 0 || name >= quick.FirstName {
				return 0
			}
			value = f.tables.model.Slots[name-1]
		}
		descriptor = program.Mix(descriptor, value)
	}
	return uint8(f.tables.fixedNames.get(uint64(descriptor)))
}

// nameDefinitions gives each definition its step, and each id its last name.
func (f *fastEncoder) nameDefinitions() {
	f.numberer.Start(len(f.definitions))
	last := f.starts
	for i := range f.definitions {
		d := &f.definitions[i]
		id := f.id(d.number)
		class, name := id.Write()%quick.Classes, id.Value()
		if name < quick.FirstName {
			d.step = modelfile.NewStep(uint8(name), unreadRegister, quick.TagDefinition, 0)
			f.fixedClass[name] = class
			if class <= modelfile.Constant {
				class = classFixedConstant
			}
		} else {
			d.step = modelfile.NewStep(0, quick.LastDefined+class, quick.TagDefinition, 0)
			last[class]++
			name = last[class]
		}
		f.setID(d.number, useOf(class, name))

		move := chooseMove(&f.numberer, d.number)
		f.numberer.Give(move)
		d.step |= move
	}
}

// forgetDefinitions leaves the ids all 0 for the next module, which is quicker than clearing them where numbers are sparse.
func (f *fastEncoder) forgetDefinitions() {
	for _, d := range f.definitions {
		f.setID(d.number, 0)
	}
	f.sparse = nil
}
