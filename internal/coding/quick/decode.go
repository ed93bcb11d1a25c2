// The decoder (format.md, "The quick body"). Reading a body gives its text and its steps, which is all that a base
// needs. Only a module that is wanted is then numbered and run, in names.go and output.go.
//
// A body has two sections of bits: one from its start, and one for the open steps from its end, so that neither has to
// say where the other starts. Both read zeros past the end, and every loop is bounded by the module's size.

package quick

import (
	"errors"
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/program/canonical"
)

// The rules that a body can break.
var (
	errEndsEarly    = errors.New("the body ends early")
	errTrailingBits = errors.New("the body has bits that are in neither section")
	errTextRoom     = errors.New("the strings are longer than the module")
	errPieceSource  = errors.New("a piece repeats text that does not exist")
	errUnended      = errors.New("the last string has no end")
	errNoRoom       = errors.New("the steps are more than the module's words")
	errCopySource   = errors.New("a copy is of steps that do not exist")
	errPatchPlace   = errors.New("a patch is past the end of its copy")
	errStringCount  = errors.New("the strings are not as many as their steps")
	errStringHeader = errors.New("a string's header is before the first step")
	errCrowded      = errors.New("an instruction has two definitions")
)

// A Decoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Decoder struct {
	model             *Model
	base              *Base // or nil
	body              format.Body
	forward, backward huffman.Reader
	reversed          []byte

	// Cells below slowBelow take the plain way: the escapes', or all if there is a trace.
	slowBelow uint
	tracer    *tracer

	frame   program.Frame
	excess  uint32          // of the bound
	program program.Program // only its text and its clues
	steps   []Step          // with room for a template past their end
	copies  []pendingCopy

	specials    []uint32 // the places of the definitions and the strings
	offsets     []uint32 // by name: its number less itself
	definitions int
	numberer    Numberer
	view        View
	canonical   canonical.Decoder
}

// A pendingCopy has its place among the steps. Its source and patches are read once the open steps are known.
type pendingCopy struct {
	at, length uint32
	symbol     uint8 // counted from the first copy's
}

// Read reads a body as far as a base needs. Its module has at least a header, and is within the caller's limit.
// base may be nil.
func (d *Decoder) Read(m *Model, body format.Body, base *Base) error {
	d.model = m
	d.body = body
	d.base = base
	d.reversed = append(d.reversed[:0], body.Bytes...)
	slices.Reverse(d.reversed)
	d.forward = huffman.NewReader(body.Bytes)
	d.backward = huffman.NewReader(d.reversed)
	d.slowBelow = firstCell
	if d.tracer != nil {
		d.slowBelow = 1 << 16
	}

	d.readFrame()
	words := body.Size/4 - program.HeaderWords
	steps, err := d.readText(words)
	if err == nil {
		err = d.readShapes(steps)
	}
	if err == nil {
		err = d.readCopies()
	}
	if err == nil && body.Numbering == format.Canonical {
		err = d.readClues()
	}
	return d.refusal(err)
}

// refusal completes the rule that a body breaks, if there is one, with its place.
func (d *Decoder) refusal(err error) error {
	if d.forward.Remaining() < 0 || d.backward.Remaining() < 0 {
		err = errEndsEarly // any other fault may have come of the zeros
	}
	if err == nil {
		return nil
	}
	return format.CorruptAt(err, 8*int64(len(d.body.Bytes))-max(d.forward.Remaining(), 0))
}

func (d *Decoder) readFrame() {
	d.frame = program.Frame{BigEndian: d.frameBits(1) != 0}
	for i, word := range CodedHeaderWords {
		d.frame.Header[word] = d.number(modelfile.FrameWord+i, PartFrame, nowhere)
	}
	if d.body.Numbering != format.Canonical {
		d.excess = d.number(BoundContext, PartFrame, nowhere)
	}
	for i := range d.body.Size % 4 {
		d.frame.Tail[i] = byte(d.frameBits(8))
	}
}

func (d *Decoder) frameBits(n uint) uint32 {
	value := d.bits(&d.forward, n)
	if d.tracer != nil {
		d.tracer.report(PartFrame, nowhere, Step(value))
	}
	return value
}

// readShapes lays down the steps of each shape with one copy of its template, and adds its open steps to them.
// It leaves gaps for the copies.
func (d *Decoder) readShapes(count int) error {
	m := d.model
	d.steps = program.Sized(d.steps, count+modelfile.MaxQuickSteps)
	d.copies = d.copies[:0]
	steps, cells := d.steps, m.cells
	at := 0
	for table := m.contexts[modelfile.AtFirstShape]; at < count; {
		cell := table.cell(cells, d.forward.Peek())
		symbol := cell >> lengthBits
		if cell >= d.slowBelow {
			d.forward.Skip(cell & lengthMask)
		} else if symbol = d.symbol(&d.forward, table); d.tracer != nil {
			d.tracer.reportShape(at)
		}
		sh := m.shapes[symbol%huffman.MaxSymbols]
		if sh.steps == 0 { // a copy
			length := d.number(modelfile.CopyLength+int(symbol-1), PartCopy, at)
			if length == 0 || length > uint32(count-at) {
				return errNoRoom
			}
			d.copies = append(d.copies, pendingCopy{uint32(at), length, uint8(symbol - 1)})
			at += int(length)
			table = m.contexts[modelfile.AfterCopy+(symbol-1)/2]
			continue
		}
		t := &m.templates[symbol]
		laid := (*[modelfile.MaxQuickSteps]Step)(steps[at:])
		template := t.steps // through a local, or the compiler would fear an overlap and call memmove
		*laid = template
		for _, open := range t.opens[:sh.opens] {
			position := open % modelfile.MaxQuickSteps
			window := d.backward.Peek()
			cell := lookup(open>>positionBits).cell(cells, window)
			if cell < d.slowBelow {
				laid[position] |= d.step(&d.backward, lookup(open>>positionBits))
				if d.tracer != nil {
					d.tracer.report(PartStep, at+int(position), laid[position])
				}
				continue
			}
			step := m.symbols[cell>>lengthBits%huffman.MaxSymbols]
			length, extra := cell&lengthMask, uint(step>>extraShift)
			d.backward.Skip(length + extra)
			extraBits := window << length >> 1 >> ((63 - extra) & 63) // two shifts, so that no bits need no branch
			laid[position] |= step&stepMask + Step(extraBits)
		}
		at += int(sh.steps)
		table = sh.next
	}
	if at != count {
		return errNoRoom
	}
	d.steps = steps[:count]
	return nil
}

// readCopies fills each gap from its source, and then patches it.
func (d *Decoder) readCopies() error {
	var distance, baseEnd, ownEnd uint32
	for _, c := range d.copies {
		kind := int(c.symbol / 2)
		place := d.number(modelfile.CopyPlace+kind, PartCopy, int(c.at))
		gap := d.steps[c.at : c.at+c.length]
		if kind < modelfile.CopyBaseOnward {
			if kind == modelfile.CopyAgain {
				place += distance
			}
			distance = place
			if distance == 0 || distance > c.at {
				return errCopySource
			}
			for done := copy(gap, d.steps[c.at-distance:c.at]); done < len(gap); { // it overlaps itself
				done += copy(gap[done:], gap[:done])
			}
		} else {
			from := baseEnd + place
			if kind == modelfile.CopyBaseAbreast {
				from += c.at - ownEnd
			}
			if d.base == nil || uint64(from)+uint64(c.length) > uint64(len(d.base.Steps)) {
				return errCopySource
			}
			copy(gap, d.base.Steps[from:])
			baseEnd = from + c.length
			ownEnd = c.at + c.length
		}
		if d.tracer != nil {
			d.tracer.reportCopied()
		}
		if c.symbol%2 == 1 && !d.readPatches(kind, int(c.at), gap) {
			return errPatchPlace
		}
	}
	return nil
}

// readPatches reads how many steps to pass before each patch. The last such number is given as its complement.
func (d *Decoder) readPatches(kind, at int, gap []Step) bool {
	for first, last := true, false; !last; first = false {
		passed := d.number(GapContext(kind, first), PartCopy, at)
		last = int32(passed) < 0
		if last {
			passed = ^passed
		}
		if passed >= uint32(len(gap)) {
			return false
		}
		at += int(passed)
		step := &gap[passed]
		*step = Kept(*step) | d.step(&d.forward, d.model.contexts[PatchContext(*step)])
		if d.tracer != nil {
			d.tracer.report(PartStep, at, *step)
		}
		gap = gap[passed+1:]
		at++
	}
	return true
}

func (d *Decoder) readClues() error {
	var base program.Clues
	if d.base != nil {
		base = d.base.Clues
	}
	d.canonical.Observe = nil
	if d.tracer != nil {
		d.canonical.Observe = d.tracer.reportField
	}
	return d.canonical.ReadClues(&d.forward, &d.program.Clues, base, len(d.steps))
}

// checkEnd holds the two sections to filling the body, each with fewer than 8 zero bits to spare.
func (d *Decoder) checkEnd() error {
	unread := int64(0)
	for _, in := range [...]*huffman.Reader{&d.forward, &d.backward} {
		if in.Remaining() < 0 {
			return errEndsEarly
		}
		padding := d.bits(in, uint(in.Remaining()%8))
		if d.tracer != nil {
			d.tracer.report(PartFrame, nowhere, 0)
		}
		if padding != 0 {
			return errTrailingBits
		}
		unread += in.Remaining() / 8
	}
	if unread != int64(len(d.body.Bytes)) {
		return errTrailingBits
	}
	return nil
}
