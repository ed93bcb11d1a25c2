package codec

import (
	"bytes"
	"math"
	"slices"

	"github.com/markv/markv/internal/tables"
)

const (
	minMatch = 3
	// longMatch is the length from which a match is taken whole, without looking inside it.
	longMatch = 40
)

// A textParser cuts each string into the pieces that cost least, as a shortest path over its bytes.
type textParser struct {
	window  []byte   // the base's text, then the target's
	strings []uint32 // where each string starts in the window, and where the last ends
	own     int      // the index of the target's first string
	places  chain    // by the minMatch bytes at each byte
	wholes  chain    // by whole string
	twins   []int32  // by the target's string: where its latest earlier copy starts, or -1
	path    []piece  // by the length covered
}

type piece struct {
	cost     int32 // of the path up to its end
	length   uint32
	distance uint32 // of the last match on that path
	where    uint32
	symbol   uint16
}

func (t *textParser) prepare(target *program, base *Base) {
	joined := program{text: t.window, strings: t.strings}
	joined.startText(base)
	t.own = len(joined.strings) - 1
	for _, end := range target.strings[1:] {
		joined.strings = append(joined.strings, uint32(len(joined.text))+end)
	}
	joined.text = append(joined.text, target.text...)
	t.window, t.strings = joined.text, joined.strings

	t.places.reset(len(t.window))
	t.places.addAll(t.window)
	t.wholes.reset(len(t.strings))
	t.twins = emptied(t.twins, len(t.strings)-1-t.own)
	for i := range len(t.strings) - 1 {
		if t.wholes.add(i+1, hashText(joined.stringAt(uint32(i)))); i >= t.own {
			t.twins = append(t.twins, int32(t.twin(i)))
		}
	}
}

// twin returns where the latest earlier copy of a string of the window starts, or -1.
func (t *textParser) twin(index int) int {
	text := t.window[t.strings[index]:t.strings[index+1]]
	place := uint32(index + 1)
	for range 4 {
		if place = t.wholes.previous[place]; place == 0 {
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
	index := len(e.strings) - 1
	if e.dry {
		e.flushed += e.texts.estimate(uint32(index - e.texts.own))
		e.strings = append(e.strings, 0)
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
	symbols := e.codec.Alphabets[tables.TextRoot].Symbols
	for at := start; at < end && !e.failed; {
		p := path[at-start]
		c, symbol, where := choice{p.symbol, p.length}, &symbols[p.symbol], p.where
		switch {
		case symbol.Kind == tables.Counter:
			c.value = where
		case symbol.Kind == tables.Word || symbol.Base == 0:
			c.value = symbol.Base
		}
		e.event.Piece = e.texts.window[at : at+int(p.length)]
		e.put(PartText, table, c, symbol)
		e.event.Piece = nil
		switch symbol.Kind {
		case tables.Match:
			e.putNumber(PartText, tables.MatchSource+uint16(symbol.List), where)
			e.appendMatch(symbol.List, c.value, where)
		case tables.Counter:
			e.appendCounter(c.value)
		default:
			e.appendWord(c.value)
		}
		at += int(p.length)
		table = textTableAfter(e.texts.window[at-1])
	}
	e.failed = e.failed || !bytes.Equal(e.text[start:], e.texts.window[start:end])
	e.endString(position)
}

// parseString returns, for each length of a string, the last piece of the cheapest way to it.
func (e *Encoder) parseString(index int, table uint16) []piece {
	t := &e.texts
	start := int(t.strings[index])
	text := t.window[start:t.strings[index+1]]
	t.path = sized(t.path, len(text)+1)
	for i := range t.path {
		t.path[i].cost = math.MaxInt32
	}
	t.path[0] = piece{distance: e.distance}
	step := textStep{e: e, index: index}
	for at := 0; at < len(text); {
		step.at, step.rest, step.path, step.costs = start+at, text[at:], t.path[at:], e.encoding.textCosts[e.encoding.coded[table]]
		word := step.tryWords()
		if step.rest[0]-'1' <= 8 {
			word = max(word, step.tryCounter())
		}
		at += step.tryMatches(word)
		table = textTableAfter(text[at-1])
	}
	return t.path
}

// A textStep offers the pieces that start at one byte of a string.
type textStep struct {
	e     *Encoder
	index int // of the string
	at    int // in the window
	rest  []byte
	path  []piece
	costs []uint8
}

func (s *textStep) offer(symbol uint16, length, extraCost int, distance, where uint32) {
	if cost := s.path[0].cost + int32(s.costs[symbol]) + int32(extraCost); cost < s.path[length].cost {
		s.path[length] = piece{cost, uint32(length), distance, where, symbol}
	}
}

// tryWords returns the length of the longest word that it offered.
func (s *textStep) tryWords() (longest int) {
	encoding, distance := s.e.encoding, s.path[0].distance
	for node, length := 1+uint32(s.rest[0]), 1; node != 0; length++ {
		if symbol := encoding.wordAt[node]; symbol != 0 {
			s.offer(symbol, length, 0, distance, 0)
			longest = length
		}
		if length == len(s.rest) {
			break
		}
		node = encoding.words.get(node<<8 | uint32(s.rest[length]))
	}
	return longest
}

// tryCounter returns the length that it offered, or 0. The rest starts with a digit that is not 0.
func (s *textStep) tryCounter() int {
	digits := s.rest[:len(s.rest)-1]
	if len(digits) > counterDigits || slices.ContainsFunc(digits, func(b byte) bool { return b-'0' > 9 }) {
		return 0
	}
	alphabet := s.e.codec.Alphabets[tables.TextRoot]
	rise := lastNumber(digits) - s.e.counter
	if !alphabet.Covers(tables.Counter, rise) {
		return 0
	}
	s.offer(alphabet.Find(tables.Counter, 0, rise), len(s.rest), 0, s.path[0].distance, rise)
	return len(s.rest)
}

// tryMatches returns how far to go on: past a long match, else by one byte, or if greedy, past the longest piece.
func (s *textStep) tryMatches(word int) int {
	t, longest, step := &s.e.texts, minMatch-1, 1
	if s.e.effort.greedy {
		longest, step = word+minMatch-1, word
	}
	least := longest
	if s.at == int(t.strings[s.index]) {
		if twin := int(t.twins[s.index-t.own]); twin >= 0 {
			if s.tryMatch(twin, 0); len(s.rest) > 8 {
				return len(s.rest)
			}
		}
	}
	if resumed := s.at - int(s.path[0].distance); resumed >= 0 && resumed < s.at && t.window[resumed] == s.rest[0] {
		longest = max(s.tryMatch(resumed, step), longest)
	}
	place := uint32(s.at + 1)
	for range s.e.effort.matches {
		if place = t.places.previous[place]; place == 0 || longest >= len(s.rest) {
			break
		}
		// A farther match is worth a look if it is longer, or starts a string, which is cheap to say.
		if from := int(place - 1); t.window[from+longest] == s.rest[longest] {
			longest = max(s.tryMatch(from, longest), longest)
		} else if from > 0 && t.window[from-1] == 0 && t.window[from+longest-1] == s.rest[longest-1] {
			s.tryMatch(from, longest-1)
		}
	}
	if longest > least && (longest >= longMatch || s.e.effort.greedy) {
		return longest
	}
	return step
}

// tryMatch offers the match from a place in the window at each length above shorter, and returns its whole length.
func (s *textStep) tryMatch(from, shorter int) int {
	e, t := s.e, &s.e.texts
	length := 0
	for length < len(s.rest) && t.window[from+length] == s.rest[length] {
		length++
	}
	if length <= shorter {
		return length
	}
	distance := uint32(s.at - from)
	source, where, cost := uint8(tables.ByDistance), distance-1, e.sourceCost(tables.ByDistance, distance-1)
	prefer := func(other uint8, value uint32) {
		if otherCost := e.sourceCost(other, value); otherCost < cost {
			source, where, cost = other, value, otherCost
		}
	}
	if change := zigzag(distance - s.path[0].distance); change < distance/2 {
		prefer(tables.ByResuming, change)
	}
	if from == 0 || t.window[from-1] == 0 {
		if i, _ := slices.BinarySearch(t.strings, uint32(from)); i < s.index {
			prefer(tables.ByString, uint32(s.index-1-i))
		}
	}
	alphabet := e.codec.Alphabets[tables.TextRoot]
	if length >= longMatch || e.effort.greedy {
		shorter = length - 1
	}
	for n := shorter + 1; n <= length; n++ {
		value := uint32(n)
		if n == len(s.rest) {
			value = 0
		}
		s.offer(alphabet.Find(tables.Match, source, value), n, cost, distance, where)
	}
	return length
}

func (e *Encoder) sourceCost(source uint8, where uint32) int {
	return int(e.encoding.sourceCosts[source][e.codec.Alphabets[tables.NumberRoot].Find(tables.Number, 0, where)])
}
