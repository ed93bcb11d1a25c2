// Naming and numbering the definitions (format.md, "Names"). One pass finds them and the strings. They are counted by
// class, which tells where the names of each class start. Each then becomes a plain step for its name.

package quick

import (
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// StartsOf returns the start registers for so many definitions of each class.
func StartsOf(counts *[IDClasses]uint32) (starts [Classes]uint32) {
	before := uint32(FirstName - 1)
	for class, count := range counts {
		starts[class] = before
		before += count
	}
	return starts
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

// nameDefinitions turns each definition into a plain step for its name, which keeps its tag, and gives the name its
// number unless that is canonical. It returns the start registers, and the places of the strings.
func (d *Decoder) nameDefinitions() (starts [Classes]uint32, strings []uint32, err error) {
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

	last := starts // the last name of each class
	offsets := d.offsets
	hasMoves := d.body.Numbering != format.Canonical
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
		if hasMoves {
			offsets[name] = d.numberer.Give(step) - name
		}
	}
	d.frame.Header[program.BoundWord] = d.numberer.Highest + 1 + d.excess
	return starts, strings, nil
}

// newRegisters returns the registers as they are before the first step.
func newRegisters(starts *[Classes]uint32) *[registers]uint32 {
	var r [registers]uint32
	for _, group := range [...]int{StartRegisters, LastDefined, LastUsed} {
		copy(r[group:], starts[:])
	}
	return &r
}
