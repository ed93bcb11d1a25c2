// The Fast level. It reads the module's words as they lie, and goes by rules where the other levels go by prices.
//
//  1. fastnames.go finds the definitions, and gives each its name and its move.
//  2. fastwords.go lists a window of words, and sets their strings aside.
//  3. faststeps.go writes that window as copies and shapes. Then comes the next window.
//  4. fasttext.go writes the strings.
//
// Only a module that has a base needs fastbase.go, and only a remapped one fastcanonical.go.

package search

import (
	"encoding/binary"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/program"
)

type fastEncoder struct {
	*writer
	frame  program.Frame
	module []byte // its whole words after the header, little-endian

	ids         []quick.Step          // by number: the plain step that uses the id, or 0. The last is always 0
	sparse      map[uint32]quick.Step // likewise, for numbers from the last of ids on. Nearly always nil
	definitions []definition          // in the module's order
	starts      [quick.Classes]uint32
	fixedClass  [quick.FirstName]uint8 // by fixed name: the class that its id would otherwise have
	importKeys  []uint32               // of the extended instruction sets, in order
	numberer    quick.Numberer

	lister
	steps   []quick.Step      // by place, as a decoder will have them
	latest  program.Recency   // by likeness: 1 + the place of a chunk
	patches []uint32          // of the copy that was last followed, counted from its start
	shapes  program.BitWriter // which have to wait for the text
	fastText

	view    quick.View // for canonical numbering
	numbers []uint32   // likewise, by name
}

// EncodeFast is Encode at the Fast level, which needs no parser. The module has a whole header.
func (e *Encoder) EncodeFast(tables *Tables, module []byte, base *quick.Base) ([]byte, error) {
	e.start(tables, base)
	f := &e.fast
	f.writer = &e.writer
	module = f.frame.Read(module)
	f.module = module[program.HeaderSize : len(module)&^3]

	f.findDefinitions()
	f.nameDefinitions()
	if f.TryCanonical {
		f.tryCanonical()
	}
	f.writeSteps()

	// The strings are known only now, but come first.
	f.forward, f.shapes = f.shapes, f.forward
	f.forward.Reset()
	f.writeFrame(&f.frame, len(module), f.numberer.Highest)
	f.writeText()
	f.forward.Append(&f.shapes)

	f.forgetDefinitions()
	f.module = nil
	return f.finish()
}

// wordAt returns word i of some words.
func wordAt(words []byte, i int) uint32 { return binary.LittleEndian.Uint32(words[4*i : 4*i+4]) }

// instructionAt returns the instruction that starts at a byte, or nothing if the word there is loose.
func (f *fastEncoder) instructionAt(at int) []byte {
	rest := f.module[at:]
	size := 4 * int(program.Length(wordAt(rest, 0)))
	if size > len(rest) {
		return nil
	}
	return rest[:size]
}
