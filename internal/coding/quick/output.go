// From steps to the module (format.md, "Running the steps"). Once names.go has numbered the definitions, one pass runs
// every step and writes its word, with one lookup that turns a name into its number and leaves any other word alone.

package quick

import (
	"encoding/binary"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program"
)

// AppendModule appends the module whose body was last read without error.
// It rewrites the steps, so a caller that wants a Base takes that first.
func (d *Decoder) AppendModule(dst []byte) ([]byte, error) {
	starts, strings, err := d.nameDefinitions()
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
	rest := d.write(module[program.HeaderSize:], newRegisters(&starts), strings)
	copy(rest, d.frame.Tail[:])
	if d.frame.BigEndian {
		program.SwapWords(module)
	}
	return dst, nil
}

// write runs the steps into out, with the strings in their places, and returns the rest of out.
func (d *Decoder) write(out []byte, r *[registers]uint32, strings []uint32) []byte {
	p, steps := &d.program, d.steps
	for i, at := range strings { // each lengthens its header by its further words
		further := program.ExtraWords(p.StringAt(p.ForeignStrings + uint32(i)))
		header := &steps[at-steps[at].Value()]
		*header = header.WithValue(header.Value() + further<<16)
	}
	done := uint32(0)
	for i, at := range strings {
		out = run(out, steps[done:at], r, d.offsets)
		text := p.StringAt(p.ForeignStrings + uint32(i))
		last := 4 * program.ExtraWords(text)
		binary.LittleEndian.PutUint32(out[last:], 0) // the padding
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
		ifName := uint32(int8(step.Tag()) >> 7) // all ones if it has TagID, and otherwise 0
		binary.LittleEndian.PutUint32(words, word+offsets[word&mask&ifName])
		words = words[4:]
	}
	return out[4*len(steps):]
}
