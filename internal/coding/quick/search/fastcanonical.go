// What the Fast level does only for a module that looks remapped.

package search

import (
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program"
)

// tryCanonical shows canonical numbering the very program that a decoder will, and takes it if it beats the moves.
func (f *fastEncoder) tryCanonical() {
	f.numbers = program.Zeroed(f.numbers, quick.NameSpace(len(f.definitions)))
	f.view.Start(len(f.module)/4, len(f.definitions))
	ahead := f.definitions
	estimate := 0
	for f.startListing(); f.listWindow(); {
		for i := range f.words {
			step := f.words[i].plain()
			if quick.IsDefinition(step) {
				estimate += moveCost(step &^ quick.Kept(step))
				step = step.WithValue(f.id(ahead[0].number).Value())
				f.numbers[step.Value()] = ahead[0].number
				ahead = ahead[1:]
			}
			f.view.Add(step.Value(), step)
		}
	}
	if f.view.Crowded { // a loose word can pass for the header of what follows it
		return
	}
	f.view.Text = f.text
	f.view.Strings = f.strings
	f.view.ForeignStrings = uint32(f.own)
	plan := f.canonical.Plan(f.view.Finish(), f.view.Defines, f.numbers, f.frame.Header[program.BoundWord], f.baseClues())
	if plan.Bits >= estimate {
		return
	}
	f.plan = plan
	f.Numbering = format.Canonical
	for i := range f.definitions {
		f.definitions[i].step = quick.Kept(f.definitions[i].step)
	}
}
