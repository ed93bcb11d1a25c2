// Reading canonical numbering (format.md, "Canonical numbering"): the clues, then runs of ids that are as predicted
// with an exception after each, then the same for the rest, and then the bound.

package canonical

import (
	"errors"
	"math/bits"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program"
)

// The rules that a body can break.
var (
	errNumber    = errors.New("a number of the numbering is too long")
	errClueCount = errors.New("there are more clues than ids")
	errBaseClue  = errors.New("a clue is one that the base does not have")
	errClues     = errors.New("the clues are too few or too many")
	errSource    = errors.New("an exception is of no known kind")
	errRun       = errors.New("an exception is for an id that does not exist")
)

// The fields by which Accounts tells where a clue ends.
const (
	fieldNextClue  = "base's next clue"
	fieldOtherClue = "base's other clue"
	fieldStripped  = "stripped name"
)

// A Decoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Decoder struct {
	// Observe, if set, is told each field that is read. The names are for people.
	Observe func(field string, value uint32, bits int)

	in  *huffman.Reader
	err error // the first
	numberer
}

// ReadClues reads the first part of the numbering, which needs only the number of ids and the base's clues.
// It is all that has to be read of a module that serves as a base.
func (d *Decoder) ReadClues(in *huffman.Reader, clues *program.Clues, base program.Clues, ids int) error {
	d.in = in
	d.err = nil
	clues.OldIDs = d.readList(clues.OldIDs[:0], base.OldIDs, ids, func(previous uint32) uint32 {
		return previous + format.Unzigzag(d.number("old id", oldIDOrder))
	})
	clues.Stripped = d.readList(clues.Stripped[:0], base.Stripped, ids, func(uint32) uint32 {
		slot := d.bits(fieldStripped, strippedBits)
		if slot >= shortStripped {
			slot = 2*slot + d.bits(fieldStripped, 1) - shortStripped
		}
		return firstName + slot
	})
	return d.err
}

// readList reads clues, each the base's next, another of the base's, or spelt out.
func (d *Decoder) readList(list, base []uint32, limit int, spelt func(previous uint32) uint32) []uint32 {
	count := d.number("clues", countOrder)
	if uint64(count) > uint64(limit) {
		d.fail(errClueCount)
		return list
	}
	next, clue := uint32(0), uint32(0)
	for range count {
		switch {
		case len(base) > 0 && d.bits(fieldNextClue, 1) == 1:
		case len(base) > 0 && d.bits(fieldOtherClue, 1) == 1:
			next += format.Unzigzag(d.number("clues skipped", skipOrder))
		default:
			clue = spelt(clue)
			list = append(list, clue)
			continue
		}
		if next >= uint32(len(base)) {
			d.fail(errBaseClue)
			break
		}
		clue = base[next]
		list = append(list, clue)
		next++
	}
	return list
}

// ReadNumbers follows ReadClues, which has filled in the program's. It gives each id in p.Defined its number,
// and returns the bound. defines has, by id, the address of the instruction that defines it, or 0.
func (d *Decoder) ReadNumbers(p *program.Program, defines []uint32) (bound uint32, err error) {
	clues := p.Clues
	d.start(p, defines, d.bits("old tool", 1) == 1, len(clues.Stripped) > 0)
	run := d.number("run", runOrder)
	for _, id := range p.Defined {
		in := d.instructionAt(defines[id])
		if oldID := d.wantsOldID(in); oldID != nil {
			*oldID = d.nextClue(&clues.OldIDs)
		}
		def := d.look(id, in)
		if run == 1 {
			d.give(def, d.readSource(def), &clues)
			run = d.number("run", runOrder)
			continue
		}
		d.give(def, def.source, &clues)
		run -= min(run, 1)
	}
	if len(clues.OldIDs) > 0 || len(clues.Stripped) > 0 {
		d.fail(errClues)
	}
	if run != 0 {
		d.fail(errRun)
	}
	d.readRest()
	return d.highest + 1 + format.Unzigzag(d.number("bound", boundOrder)), d.err
}

func (d *Decoder) nextClue(list *[]uint32) uint32 {
	if len(*list) == 0 {
		d.fail(errClues)
		return 0
	}
	clue := (*list)[0]
	*list = (*list)[1:]
	return clue
}

func (d *Decoder) readSource(def definition) source {
	s := source(d.bits("exception", sourceBits))
	if s >= sources {
		d.fail(errSource)
	}
	d.learn(def, s)
	return s
}

// give numbers an id from a source, reading whatever that takes.
func (d *Decoder) give(def definition, s source, clues *program.Clues) {
	var number uint32
	switch s {
	case fromHash, fromName:
		number = d.hashed(def, s)
	case fromClue:
		number = d.nextClue(&clues.Stripped)
	case fromRest:
		d.postpone(def.id)
		return
	case fromNear:
		number = d.hashed(def, def.source) + format.Unzigzag(d.number("near", nearOrder))
	case fromBits:
		number = d.bits("number", speltBits(def))
	case fromLeap:
		d.lastLeap += format.Unzigzag(d.number("leap", leapOrder))
		number = d.lastLeap
	}
	d.program.Numbers[def.id] = number
	d.take(number)
}

func (d *Decoder) readRest() {
	number := uint32(0)
	run := d.number("run of the rest", restRunOrder)
	for _, ids := range d.restInOrder() {
		for _, id := range ids {
			number = d.free(number + 1)
			if run == 1 {
				number += format.Unzigzag(d.number("step of the rest", restOrder))
				run = d.number("run of the rest", restRunOrder)
			} else {
				run -= min(run, 1)
			}
			d.program.Numbers[id] = number
			d.take(number)
		}
	}
	if run != 0 {
		d.fail(errRun)
	}
}

func (d *Decoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *Decoder) bits(field string, width uint) uint32 {
	value := d.in.Bits(width)
	if d.Observe != nil {
		d.Observe(field, value, int(width))
	}
	return value
}

// number reads an Exp-Golomb code that can say any 32 bits.
func (d *Decoder) number(field string, order uint) uint32 {
	zeros := uint(bits.LeadingZeros64(d.in.Peek()))
	if zeros+order > 32 {
		d.fail(errNumber)
		return 0
	}
	d.in.Skip(zeros + 1)
	value := 1<<(zeros+order) + d.in.Bits(zeros+order) - 1<<order
	if d.Observe != nil {
		d.Observe(field, value, int(2*zeros+order+1))
	}
	return value
}
