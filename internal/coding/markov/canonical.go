// Handing a finished program to canonical numbering, in place of numbering.go (format.md, "Canonical numbering").

package markov

import "github.com/markv/markv/internal/program"

// listUndefined completes the order of definition with the ids that were never defined.
func (s *State) listUndefined() {
	for id := program.FirstID; len(s.Defined) < len(s.IDs)-program.FirstID; id++ {
		if s.IDs[id].At == 0 {
			s.Defined = append(s.Defined, uint32(id))
		}
	}
}

// ForCanonical returns what canonical numbering needs besides the program: where each id is defined, and the
// base's clues.
func (s *State) ForCanonical() (defines []uint32, base program.Clues) {
	s.listUndefined()
	s.defines = program.Sized(s.defines, len(s.IDs))
	for id := range s.IDs {
		s.defines[id] = s.IDs[id].At
	}
	if s.Base != nil {
		base = s.Base.Clues
	}
	return s.defines, base
}

func (d *Decoder) readCanonical() error {
	defines, base := d.ForCanonical()
	d.Numbers = program.Zeroed(d.Own.mapping, len(d.IDs))
	d.canonical.Observe = nil
	if d.tracer != nil {
		d.canonical.Observe = func(field string, value uint32, bits int) {
			d.report(Event{Part: PartNumbering, Table: NoTable, Field: field, Value: value, Bits: bits})
		}
	}
	err := d.canonical.ReadClues(&d.in, &d.Clues, base, len(d.IDs)-program.FirstID)
	if err == nil {
		d.Frame.Header[program.BoundWord], err = d.canonical.ReadNumbers(&d.Program, defines)
	}
	return err
}
