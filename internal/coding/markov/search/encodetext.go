package search

import (
	"bytes"
	"math"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

const (
	// longMatch is the length from which a match is taken whole, without looking inside it.
	longMatch = 40
)

// A textParser cuts each string into the pieces that cost least, as a shortest path over its bytes.
type textParser struct {
	window  []byte          // the base's text, then the target's
	strings []uint32        // where each string starts in the window, and where the last ends
	own     int             // the index of the target's first string
	places  program.Recency // by the minMatch bytes at each byte
	wholes  program.Recency // by whole string
	twins   []int32         // by the target's string: where its latest earlier copy starts, or -1
	path    []piece         // by the length covered
}

type piece struct {
	cost     int32 // of the path up to its end
	length   uint32
	distance uint32 // of the last match on that path
	where    uint32
	symbol   uint16
}

func (t *textParser) prepare(target *program.Program, base *program.Base) {
	joined := program.Program{Text: t.window, Strings: t.strings}
	joined.Begin(base)
	t.own = len(joined.Strings) - 1
	for _, end := range target.Strings[1:] {
		joined.Strings = append(joined.Strings, uint32(len(joined.Text))+end)
	}
	joined.Text = append(joined.Text, target.Text...)
	t.window, t.strings = joined.Text, joined.Strings

	t.places.Reset(len(t.window))
	t.places.AddText(t.window)
	t.wholes.Reset(len(t.strings))
	t.twins = program.Emptied(t.twins, len(t.strings)-1-t.own)
	for i := range len(t.strings) - 1 {
		if t.wholes.Add(i+1, program.HashText(joined.StringAt(uint32(i)))); i >= t.own {
			t.twins = append(t.twins, int32(t.twin(i)))
		}
	}
}

// twin returns where the latest earlier copy of a string of the window starts, or -1.
func (t *textParser) twin(index int) int {
	text := t.window[t.strings[index]:t.strings[index+1]]
	place := uint32(index + 1)
	for range 4 {
		if place = t.wholes.Previous[place]; place == 0 {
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
	cost := 4 + 3*int(min(t.strings[i+1]-t.strings[i], 1<<12))
	if t.twins[index] >= 0 {
		return min(cost, 13)
	}
	return cost
}

// writeString writes the target's next string.
func (e *Encoder) writeString(table uint16, position uint32) {
	index := len(e.Strings) - 1
	if e.dry {
		e.flushed += e.texts.estimate(uint32(index - e.texts.own))
		e.Strings = append(e.Strings, 0)
		return
	}
	start, end := int(e.texts.strings[index]), int(e.texts.strings[index+1])
	path := e.parseString(index, table)
	// Turn the path round, so that each step holds the piece that leaves it.
	for at, leaving := end-start, (piece{}); ; at -= int(leaving.length) {
		if path[at], leaving = leaving, path[at]; at == 0 {
			break
		}
	}
	symbols := e.Model.Alphabets[modelfile.TextRoot].Symbols
	for at := start; at < end && e.sound(); {
		p := path[at-start]
		c, symbol, where := choice{p.symbol, p.length}, &symbols[p.symbol], p.where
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
		step.at, step.rest, step.path, step.costs = start+at, text[at:], t.path[at:], e.encoding.textCosts[e.encoding.coded[table]]
		word := step.tryWords()
		if step.rest[0]-'1' <= 8 {
			word = max(word, step.tryCounter())
		}
		at += step.tryMatches(word)
		table = markov.TextTableAfter(text[at-1])
	}
	return t.path
}
