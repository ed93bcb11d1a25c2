// From steps to the module (format.md, "Names", "Numbers" and "Running the steps"). One pass finds the definitions and
// the strings. The definitions are counted by class, named and numbered. The last pass then runs every step and writes
// its word, with one lookup that turns a name into its number and leaves any other word alone.

package quick

import (
	"encoding/binary"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// AppendModule appends the module whose body was last read without error.
// It rewrites the steps, so a caller that wants a Base takes that first.
func (d *Decoder) AppendModule(dst []byte) ([]byte, error) {
	starts, strings, err := d.resolve()
	if err == nil && d.body.Numbering == format.Canonical {
		err = d.numberCanonically(&starts)
	}
	if err == nil {
		err = d.checkEnd()
	}
	if err != nil {
		return dst, d.refusal(err)
	}

	dst = slices.Grow(dst, d.body.Size)[:len(dst)+d.body.Size]
	module := dst[len(dst)-d.body.Size:]
	d.frame.Header[0] = program.Magic
	for i, word := range d.frame.Header {
		binary.LittleEndian.PutUint32(module[4*i:], word)
	}
	copy(d.write(module[program.HeaderSize:], newRegisters(&starts), strings), d.frame.Tail[:])
	if d.frame.BigEndian {
		program.SwapWords(module)
	}
	return dst, nil
}

// findSpecials lists the definitions and the strings. They are too irregular for a branch.
func (d *Decoder) findSpecials() []uint32 {
	const block = 1 << 10 // of steps, so that the list need not have room for them all
	specials := d.specials[:0]
	for first := 0; first < len(d.steps); first += block {
		n := len(specials)
		specials = slices.Grow(specials, block)
		room := (*[block]uint32)(specials[n : n+block])
		found := uint(0)
		for i, step := range d.steps[first:min(first+block, len(d.steps))] {
			room[found%block] = uint32(first + i)
			found += uint(step.Tag() / TagSpecial & 1)
		}
		specials = specials[:n+int(found)]
	}
	d.specials = specials
	return specials
}

// resolve turns each definition into a plain step for its name, which keeps its tag, and gives the name its number
// unless that is canonical. It returns the start registers, and the places of the strings.
func (d *Decoder) resolve() (starts [Classes]uint32, strings []uint32, err error) {
	steps, specials := d.steps, d.findSpecials()
	var counts [IDClasses]uint32
	definitions := 0
	for _, at := range specials {
		if step := steps[at]; IsDefinition(step) {
			definitions++
			if step.Read() == 0 {
				counts[step.Write()%IDClasses]++
			}
		}
	}
	if len(specials)-definitions != len(d.program.Strings)-1-int(d.program.ForeignStrings) {
		return starts, nil, errStringCount
	}
	starts = StartsOf(&counts)
	d.definitions = definitions
	d.offsets = program.Zeroed(d.offsets, NameSpace(definitions))
	d.numberer.Start(definitions)

	last, offsets, own := starts, d.offsets, d.body.Numbering != format.Canonical
	strings = specials[:0]
	for _, at := range specials {
		step := steps[at]
		if !IsDefinition(step) {
			if step.Value() > at {
				return starts, nil, errStringHeader
			}
			strings = append(strings, at)
			continue
		}
		name := uint32(step.Read())
		if name == 0 {
			last[step.Write()%IDClasses]++
			name = last[step.Write()%IDClasses]
		}
		steps[at] = modelfile.NewStep(0, step.Write(), TagDefinition, name)
		if own {
			offsets[name] = d.numberer.Give(step) - name
		}
	}
	d.frame.Header[program.BoundWord] = d.numberer.Highest + 1 + d.excess
	return starts, strings, nil
}

func newRegisters(starts *[Classes]uint32) *[registers]uint32 {
	var r [registers]uint32
	for _, group := range [...]int{StartRegisters, LastDefined, LastUsed} {
		copy(r[group:], starts[:])
	}
	return &r
}

// numberCanonically runs the steps once for names alone, since the hashes are of the words that they make.
func (d *Decoder) numberCanonically(starts *[Classes]uint32) error {
	v, r := &d.view, newRegisters(starts)
	v.Start(len(d.steps), d.definitions)
	for _, step := range d.steps {
		word := r[step.Read()] + step.Value()
		if step.Tag()&TagDefinition == TagString {
			word = step.Value()
		} else {
			r[step.Write()] = word
		}
		v.Add(word, step)
	}
	if v.Crowded {
		return errCrowded
	}
	p := v.Finish()
	p.Text, p.Strings, p.ForeignStrings = d.program.Text, d.program.Strings, d.program.ForeignStrings
	p.Clues, p.Numbers = d.program.Clues, d.offsets
	bound, err := d.canonical.ReadNumbers(p, v.Defines)
	for _, name := range p.Defined {
		d.offsets[name] -= name
	}
	d.frame.Header[program.BoundWord] = bound
	return err
}

// write runs the steps into out, with the strings in their places, and returns the rest of out.
func (d *Decoder) write(out []byte, r *[registers]uint32, strings []uint32) []byte {
	p, steps := &d.program, d.steps
	for i, at := range strings {
		header := &steps[at-steps[at].Value()]
		*header = header.WithValue(header.Value() + program.ExtraWords(p.StringAt(p.ForeignStrings+uint32(i)))<<16)
	}
	done := uint32(0)
	for i, at := range strings {
		out = run(out, steps[done:at], r, d.offsets)
		text := p.StringAt(p.ForeignStrings + uint32(i))
		last := 4 * program.ExtraWords(text)
		binary.LittleEndian.PutUint32(out[last:], 0)
		copy(out, text)
		out = out[last+4:]
		done = at + 1
	}
	return run(out, steps[done:], r, d.offsets)
}

// run writes the words of steps that are not strings, and returns the rest of out.
// A word that is not a name looks up name 0, which has no offset.
func run(out []byte, steps []Step, r *[registers]uint32, offsets []uint32) []byte {
	mask := uint32(len(offsets) - 1)
	words := out[:4*len(steps)]
	for _, step := range steps {
		word := r[step.Read()] + step.Value()
		r[step.Write()] = word
		binary.LittleEndian.PutUint32(words, word+offsets[word&mask&uint32(int8(step.Tag())>>7)])
		words = words[4:]
	}
	return out[4*len(steps):]
}
