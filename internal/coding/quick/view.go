// Showing canonical numbering a module whose steps have been run (format.md, "Canonical numbering in the quick coding").

package quick

import "github.com/markv/markv/internal/program"

// A View builds a program, with names for its ids and no preamble, from the words that steps make.
type View struct {
	program.Program
	Defines []uint32 // by name: the address of the instruction that defines it
	Crowded bool     // an instruction has two definitions. That is not allowed, since each would hash all of it

	next     uint32 // the address at which the next instruction starts
	defining uint32 // that of the last instruction with a definition
}

// Start empties the view. The caller fills in the text.
func (v *View) Start(words, definitions int) {
	v.Words = append(program.Emptied(v.Words, 1+words), 0)
	v.Starts = v.Starts[:0]
	v.Defined = v.Defined[:0]
	v.Places = v.Places[:0]
	v.Defines = program.Zeroed(v.Defines, FirstName+definitions)
	v.Crowded = false
	v.next = 1
	v.defining = 0
}

// Add adds the word of a step, whose value is its name if it is a definition.
// Instructions are told by their headers, whatever the steps were cut into.
func (v *View) Add(word uint32, step Step) {
	at := uint32(len(v.Words))
	if at == v.next {
		v.Starts = append(v.Starts, at)
		v.next += max(program.Length(word), 1)
	}
	instruction := v.Starts[len(v.Starts)-1]
	switch step.Tag() & TagDefinition {
	case TagDefinition:
		v.Crowded = v.Crowded || instruction == v.defining
		v.defining = instruction
		if name := step.Value(); v.Defines[name] == 0 {
			v.Defines[name] = instruction
			v.Defined = append(v.Defined, name)
		}
	case TagString:
		v.Places = append(v.Places, program.Place{Instruction: instruction, Word: at})
	}
	v.Words = append(v.Words, word)
}

// Finish returns the program.
func (v *View) Finish() *program.Program {
	v.Starts = append(v.Starts, uint32(len(v.Words)))
	v.MainWords = len(v.Words)
	v.MainDefined = len(v.Defined)
	return &v.Program
}

// numberCanonically runs the steps once for names alone, since the hashes are of the words that they make.
func (d *Decoder) numberCanonically(starts *[Classes]uint32) error {
	v := &d.view
	r := newRegisters(starts)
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
	p.Text = d.program.Text
	p.Strings = d.program.Strings
	p.ForeignStrings = d.program.ForeignStrings
	p.Clues = d.program.Clues
	p.Numbers = d.offsets // the numbers are turned into offsets where they lie
	bound, err := d.canonical.ReadNumbers(p, v.Defines)
	for _, name := range p.Defined {
		d.offsets[name] -= name
	}
	d.frame.Header[program.BoundWord] = bound
	return err
}
