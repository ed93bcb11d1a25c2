// Laying a model out for decoding. Cache decides the speed, so every code is one flat lookup of 16-bit cells,
// and what the next lookup waits on is kept apart from what it does not.

package quick

import (
	"fmt"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
)

// A lookup is where a table's cells start, above the shift that leaves their index of a 64-bit window.
// The cell before them holds the table's index.
type lookup uint32

const shiftBits = 6

// A cell is a symbol above the length of its code word. So the escape's cells are those below firstCell.
const (
	lengthBits = 4
	lengthMask = 1<<lengthBits - 1
	firstCell  = 1 << lengthBits
)

// A Model is the contents of a model file, made ready for decoding. It is safe for concurrent use.
type Model struct {
	*modelfile.Quick

	cells    []uint16
	lookups  []lookup // by table
	contexts [modelfile.Contexts]lookup

	// These have room for any symbol, which spares them bounds checks.
	symbols *[huffman.MaxSymbols]Step // with the number of extra bits in the top byte
	shapes  *[huffman.MaxSymbols]shape

	templates []template // by symbol
	words     []textWord // by symbol, less modelfile.FirstWord
}

const (
	extraShift = 56
	stepMask   = 1<<extraShift - 1
)

type shape struct {
	next         lookup
	steps, opens uint8 // no steps for a copy
}

type template struct {
	steps [modelfile.MaxQuickSteps]Step
	opens [modelfile.MaxQuickSteps]open
}

// An open step is its table's lookup, above its position in the shape.
type open uint32

const positionBits = 3

type textWord struct {
	bytes  [modelfile.MaxQuickWord]byte
	next   lookup
	length uint8
	ends   bool // a string
}

// Compile lays out a model that modelfile has checked, and checks its codes. The source must not change afterwards.
func Compile(source *modelfile.Quick) (*Model, error) {
	m := &Model{Quick: source, symbols: new([huffman.MaxSymbols]Step), shapes: new([huffman.MaxSymbols]shape)}
	if err := m.compileTables(); err != nil {
		return nil, fmt.Errorf("model is %w: %w", format.ErrCorrupt, err)
	}
	for i, table := range source.Contexts {
		m.contexts[i] = m.lookups[table]
	}
	for i, symbol := range source.Symbols {
		m.symbols[1+i] = symbol.Least | Step(symbol.Extra)<<extraShift
	}
	m.templates = make([]template, modelfile.FirstQuickShape+len(source.Shapes))
	for i, from := range source.Shapes {
		sh, t := &m.shapes[modelfile.FirstQuickShape+i], &m.templates[modelfile.FirstQuickShape+i]
		*sh = shape{next: m.lookups[from.Next], steps: uint8(len(from.Steps))}
		for position, step := range from.Steps {
			t.steps[position] = step.Fixed
			if step.Table != 0 {
				t.opens[sh.opens] = open(m.lookups[step.Table])<<positionBits | open(position)
				sh.opens++
			}
		}
	}
	m.words = make([]textWord, len(source.Words))
	for i, from := range source.Words {
		m.words[i] = textWord{next: m.lookups[from.Next], length: uint8(len(from.Text)), ends: from.Text[len(from.Text)-1] == 0}
		copy(m.words[i].bytes[:], from.Text)
	}
	return m, nil
}

func (m *Model) compileTables() error {
	total := 0
	for _, table := range m.Tables {
		total += 1 + 1<<modelfile.LookupBits(table.Code)
	}
	m.cells = make([]uint16, 0, total)
	m.lookups = make([]lookup, len(m.Tables))
	for i, table := range m.Tables {
		if len(table.Code) == 0 {
			m.lookups[i] = m.lookups[table.Parent]
			continue
		}
		words, err := huffman.Words(table.Code)
		if err != nil {
			return err
		}
		width := modelfile.LookupBits(table.Code)
		m.cells = append(m.cells, uint16(i))
		start := len(m.cells)
		m.lookups[i] = lookup(start)<<shiftBits | lookup(64-width)
		m.cells = m.cells[:start+1<<width]
		for j, entry := range table.Code {
			spare := width - entry.Length
			fill(m.cells[start+int(words[j])<<spare:][:1<<spare], entry.Symbol<<lengthBits|uint16(entry.Length))
		}
	}
	return nil
}

// fill sets cells, whose number is a power of two. It is most of the work of loading a model.
func fill(cells []uint16, cell uint16) {
	const block = 8
	if len(cells) < block {
		for i := range cells {
			cells[i] = cell
		}
		return
	}
	same := [block]uint16{cell, cell, cell, cell, cell, cell, cell, cell}
	for ; len(cells) >= block; cells = cells[block:] {
		*(*[block]uint16)(cells) = same
	}
}

// cell returns the cell for the code word that starts a window.
func (l lookup) cell(cells []uint16, window uint64) uint {
	return uint(cells[uint(l>>shiftBits)+uint(window>>(l&63))])
}

func (m *Model) tableOf(l lookup) uint16 { return m.cells[l>>shiftBits-1] }
