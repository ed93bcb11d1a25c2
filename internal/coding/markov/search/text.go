// Writing strings (format.md, "Strings"). A string is a row of pieces: words of the vocabulary, matches of earlier
// text, and counters. What a piece costs depends on the byte before it, and not on the pieces before it but for the
// last match's distance. So a cheap row is found as a shortest path, in one pass over the string's bytes.

package search

import (
	"bytes"
	"math"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A textParser cuts each string into the pieces that cost least, as a shortest path over its bytes.
type textParser struct {
	window  []byte          // the base's text, then the target's
	strings []uint32        // where each string starts in the window, and where the last ends
	own     int             // the index of the target's first string
	places  program.Recency // by the MinMatch bytes at each byte
	wholes  program.Recency // by whole string
	twins   []int32         // by the target's string: where its latest earlier copy starts, or -1
	path    []piece         // by the length covered

	allowance allowance
}

// A piece is the last step of a path through a string.
type piece struct {
	cost     int32 // of the path up to its end
	length   uint32
	distance uint32 // of the last match on that path
	where    uint32
	symbol   uint16
}

// prepare joins the base's text to the target's, and indexes both.
func (t *textParser) prepare(target *program.Program, base *program.Base) {
	joined := program.Program{Text: t.window, Strings: t.strings}
	joined.Begin(base)
	t.own = len(joined.Strings) - 1
	for _, end := range target.Strings[1:] {
		joined.Strings = append(joined.Strings, uint32(len(joined.Text))+end)
	}
	joined.Text = append(joined.Text, target.Text...)
	t.window = joined.Text
	t.strings = joined.Strings

	t.allowance = firstAllowance
	t.places.Reset(len(t.window))
	t.places.AddText(t.window)
	t.wholes.Reset(len(t.strings))
	t.twins = program.Emptied(t.twins, len(t.strings)-1-t.own)
	for i := range len(t.strings) - 1 {
		t.wholes.Add(i+1, program.HashText(joined.StringAt(uint32(i))))
		if i >= t.own {
			t.twins = append(t.twins, int32(t.twin(i)))
		}
	}
}

// twin returns where the latest earlier copy of a string of the window starts, or -1.
func (t *textParser) twin(index int) int {
	text := t.window[t.strings[index]:t.strings[index+1]]
	place := uint32(index + 1)
	for range twinTries {
		place = t.wholes.Previous[place]
		if place == 0 {
			break
		}
		if bytes.Equal(text, t.window[t.strings[place-1]:t.strings[place]]) {
			return int(t.strings[place-1])
		}
	}
	return -1
}

// estimate returns about how many bits one of the target's strings takes.
func (t *textParser) estimate(index uint32) int {
	i := t.own + int(index)
	cost := stringCost + stringByteCost*int(min(t.strings[i+1]-t.strings[i], maxEstimatedBytes))
	if t.twins[index] >= 0 {
		return min(cost, twinCost)
	}
	return cost
}

// writeString writes the target's next string.
func (e *Encoder) writeString(table uint16, position uint32) {
	index := len(e.Strings) - 1
	if e.out.dry {
		e.out.charge(e.texts.estimate(uint32(index - e.texts.own)))
		e.Strings = append(e.Strings, 0)
		return
	}
	start, end := int(e.texts.strings[index]), int(e.texts.strings[index+1])
	path := e.parseString(index, table)
	turnRound(path)
	symbols := e.Model.Alphabets[modelfile.TextRoot].Symbols
	for at := start; at < end && e.sound(); {
		p := path[at-start]
		c := choice{p.symbol, p.length}
		symbol := &symbols[p.symbol]
		where := p.where
		switch {
		case symbol.Kind == modelfile.Counter:
			c.value = where
		case symbol.Kind == modelfile.Word || symbol.Least == 0:
			c.value = symbol.Least
		}
		e.put(markov.PartText, table, c, symbol)
		switch symbol.Kind {
		case modelfile.Match:
			e.putNumber(markov.PartText, modelfile.MatchSource+uint16(symbol.List), where)
			e.AppendMatch(symbol.List, c.value, where)
			if p.length >= paidMatch {
				e.texts.allowance.earn(earnedByMatch * int(p.length))
			}
		case modelfile.Counter:
			e.AppendCounter(c.value)
		default:
			e.AppendWord(c.value)
		}
		at += int(p.length)
		table = markov.TextTableAfter(e.texts.window[at-1])
	}
	if !bytes.Equal(e.Text[start:], e.texts.window[start:end]) {
		e.fail("the pieces of a string do not make it")
	}
	e.EndString(position)
}

// turnRound makes each step of the cheapest path hold the piece that leaves it, in place of the one that reaches it.
func turnRound(path []piece) {
	var leaving piece
	for at := len(path) - 1; at > 0; at -= int(leaving.length) {
		reaching := path[at]
		path[at] = leaving
		leaving = reaching
	}
	path[0] = leaving
}

// parseString returns, for each length of a string, the last piece of the cheapest way to it.
func (e *Encoder) parseString(index int, table uint16) []piece {
	t := &e.texts
	start := int(t.strings[index])
	text := t.window[start:t.strings[index+1]]
	t.path = program.Sized(t.path, len(text)+1)
	for i := range t.path {
		t.path[i].cost = math.MaxInt32
	}
	t.path[0] = piece{distance: e.Distance}
	step := textStep{e: e, index: index}
	for at := 0; at < len(text); {
		step.at = start + at
		step.rest = text[at:]
		step.path = t.path[at:]
		step.costs = e.tables.textCosts[e.tables.coded[table]]
		word := step.tryWords()
		if '1' <= step.rest[0] && step.rest[0] <= '9' {
			word = max(word, step.tryCounter())
		}
		at += step.tryMatches(word)
		table = markov.TextTableAfter(text[at-1])
	}
	return t.path
}
