// Cutting the text into pieces (format.md, "Text"). Strings that have come before are repeated whole, many at a time.
// Any other takes the cheapest path over its bytes through words, matches and the counter.

package search

import (
	"math"
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

type textParser struct {
	stringList

	places    program.Recency // by the first bytes at each byte
	wholes    program.Recency // by whole string
	path      []piece         // by the length covered
	allowance int64

	// As the decoder has them.
	onward  int // the string after the last that was repeated whole
	counter uint32
}

// A piece is the last of a path.
type piece struct {
	cost   int32 // of the path up to its end
	length uint32
	value  uint32
	source uint32
	symbol uint16
	next   uint16 // the table for the piece after it
}

// list lists the strings in the module's order.
func (t *textParser) list(p *program.Parser, base *quick.Base) {
	t.startText(base)
	count := uint32(len(p.Strings) - 1)
	t.text = slices.Grow(t.text, len(p.Text))
	t.strings = slices.Grow(t.strings, int(count))
	for i := range count {
		t.text = append(t.text, p.StringAt((i+p.MainStrings)%count)...)
		t.strings = append(t.strings, uint32(len(t.text)))
	}
}

func (e *Encoder) writeText() {
	t := &e.texts
	t.list(e.parser, e.base)
	count := len(t.strings) - 1
	t.places.Reset(len(t.text))
	t.places.AddText(t.text)
	t.wholes.Reset(count)
	for i := range count {
		t.wholes.Add(i+1, program.HashText(t.stringAt(i)))
	}
	t.onward = 0
	t.counter = 0
	t.allowance = firstAllowance

	table := e.tables.model.Contexts[modelfile.AtFirstPiece]
	for i := t.own; i < count && !e.uncodable; {
		run := e.findStrings(i, table)
		if run.value < 2 && run.length < longMatch { // it may be cheaper spelt out
			if next, spelt := e.spell(table, i, run); spelt {
				table = next
				t.noteCounter(i)
				i++
				continue
			}
		}
		table = e.putPaidPiece(table, run)
		first := t.onward + int(int32(run.source)) // of the strings that it repeats
		if pieceKind(run.symbol) == modelfile.PieceStrings {
			first = i - 1 - int(run.source)
		}
		t.onward = first + int(run.value)
		for range run.value {
			t.noteCounter(i)
			i++
		}
	}
	e.putSymbol(table, modelfile.EndOfText)
}

// spell writes string i in pieces and returns the table for the next, unless run is the better way to say it.
func (e *Encoder) spell(table uint16, i int, run piece) (next uint16, spelt bool) {
	path := e.parseString(i, table)
	if run.value != 0 && path[len(path)-1].cost > run.cost {
		return table, false
	}
	return e.writePath(table, path), true
}

// noteCounter takes the counter from a string that has been written.
func (t *textParser) noteCounter(i int) {
	if number, ok := quick.LastNumber(t.text[:t.strings[i+1]-1]); ok {
		t.counter = number
	}
}

// newPiece is unpricedPiece with its cost.
func (e *Encoder) newPiece(costs []uint8, kind int, value, source uint32, length int, last byte) piece {
	p := e.unpricedPiece(kind, value, source, length, last)
	p.cost = int32(costs[p.symbol])
	if kind != modelfile.PieceCounter {
		p.cost += int32(e.numberCost(modelfile.PieceSource+kind, source))
	}
	return p
}

func (t *textParser) startsString(at int) bool { return at == 0 || t.text[at-1] == 0 }

// sourceOf returns how a match at a place in text says where it is from. The start of a string is cheap to say, if it is
// one of those that are finished.
func sourceOf(text []byte, finished []uint32, at, from int) (kind int, source uint32) {
	if from == 0 || text[from-1] == 0 {
		if i, found := slices.BinarySearch(finished, uint32(from)); found {
			return modelfile.PiecePrefix, uint32(len(finished) - 1 - i)
		}
	}
	return modelfile.PieceMatch, uint32(at - from)
}

// matchValue returns a match's length, or 0 if it takes all that is left of its string without overlapping itself.
func matchValue(at, from, length, left int) uint32 {
	if length == left && from+length <= at {
		return 0
	}
	return uint32(length)
}

// findStrings returns the piece that repeats whole strings from string i on to the best effect. Its value may be 0.
func (e *Encoder) findStrings(i int, table uint16) (best piece) {
	t := &e.texts
	costs := e.tables.textCosts[e.tables.coded[table]]
	try := func(from int) {
		n := t.repeats(from, i)
		if n == 0 {
			return
		}
		length := int(t.strings[i+n] - t.strings[i])
		for _, p := range [...]piece{
			e.newPiece(costs, modelfile.PieceStrings, uint32(n), uint32(i-1-from), length, 0),
			e.newPiece(costs, modelfile.PieceOnward, uint32(n), uint32(from-t.onward), length, 0),
		} {
			if best.value == 0 || byteCost*int(p.length)-int(p.cost) > byteCost*int(best.length)-int(best.cost) {
				best = p
			}
		}
	}
	try(t.onward)
	try(t.onward + 1)
	place := t.wholes.Previous[i+1]
	for tried := 0; place != 0 && tried < min(twinTries, e.effort.matches); tried++ {
		try(int(place - 1))
		place = t.wholes.Previous[place]
	}
	return best
}

// parseString returns, for each length of a string, the last piece of the cheapest way to it.
func (e *Encoder) parseString(index int, table uint16) []piece {
	t := &e.texts
	text := t.stringAt(index)
	t.path = program.Sized(t.path, len(text)+1)
	for i := range t.path {
		t.path[i].cost = math.MaxInt32
	}
	t.path[0] = piece{next: table}
	for at := 0; at < len(text); {
		path, rest := t.path[at:], text[at:]
		costs := e.tables.textCosts[e.tables.coded[path[0].next]]
		e.offerWords(path, rest, costs)
		if rise, small := riseOf(rest, t.counter); small {
			offer(path, e.newPiece(costs, modelfile.PieceCounter, rise, 0, len(rest), 0))
		}
		if match := e.offerMatches(path, index, int(t.strings[index])+at, costs); match >= longMatch {
			at += match
		} else {
			at++
		}
	}
	return t.path
}

// offer takes a piece from the path's start, if that is the cheapest way so far to where it ends.
func offer(path []piece, p piece) {
	p.cost += path[0].cost
	if p.cost < path[p.length].cost {
		path[p.length] = p
	}
}

func (e *Encoder) offerWords(path []piece, rest []byte, costs []uint8) {
	vocabulary := &e.tables.vocabulary
	node := vocabulary.root()
	for i, b := range rest {
		var found bool
		if node, found = vocabulary.child(node, b); !found {
			return
		}
		if n := vocabulary.nodes[node]; n.symbol != 0 {
			offer(path, piece{cost: int32(costs[n.symbol]), length: uint32(i + 1), symbol: n.symbol, next: n.next})
		}
	}
}

// riseOf returns how far above the counter the rest of a string is, if it is a number and that is not far.
func riseOf(rest []byte, counter uint32) (rise uint32, small bool) {
	const maxRise = 1 << 6
	digits := rest[:len(rest)-1]
	if rest[0] < '1' || rest[0] > '9' || len(digits) > quick.CounterDigits { // the counter writes no leading zero
		return 0, false
	}
	if slices.ContainsFunc(digits, func(b byte) bool { return b < '0' || b > '9' }) {
		return 0, false
	}
	number, _ := quick.LastNumber(digits)
	rise = number - counter
	return rise, rise < maxRise
}

// offerMatches offers the matches for a place in a string, and returns the longest's length, or 0.
func (e *Encoder) offerMatches(path []piece, index, at int, costs []uint8) (longest int) {
	const least = program.MinMatch
	t := &e.texts
	rest := t.text[at:t.strings[index+1]]
	place := uint32(at + 1)
	for tried := 0; tried < e.effort.matches && least <= len(rest) && (tried < freeTries || t.allowance > 0); tried++ {
		if place = t.places.Previous[place]; place == 0 {
			break
		}
		if tried >= freeTries {
			t.allowance--
		}
		// A farther match is worth a look if it is longer, or starts a string, which is cheap to say.
		from := int(place - 1)
		shortest := max(least, longest+1)
		if t.startsString(from) {
			shortest = max(least, longest-1)
		}
		if shortest > len(rest) || t.text[from+shortest-1] != rest[shortest-1] {
			continue
		}
		length := 0
		for length < len(rest) && t.text[from+length] == rest[length] {
			length++
		}
		if length < shortest {
			continue
		}
		if length >= longMatch {
			shortest = length
		}
		kind, source := sourceOf(t.text, t.strings[:index], at, from)
		for n := shortest; n <= length; n++ {
			offer(path, e.newPiece(costs, kind, matchValue(at, from, n, len(rest)), source, n, rest[n-1]))
		}
		longest = max(longest, length)
	}
	return longest
}

// writePath writes the pieces of a path, and returns the table for the next.
func (e *Encoder) writePath(table uint16, path []piece) uint16 {
	// Turn it round, so that each step holds the piece that leaves it.
	var leaving piece
	for at := len(path) - 1; ; at -= int(leaving.length) {
		path[at], leaving = leaving, path[at]
		if at == 0 {
			break
		}
	}
	for at := 0; at < len(path)-1; at += int(path[at].length) {
		table = e.putPaidPiece(table, path[at])
	}
	return table
}

// putPaidPiece writes a piece, and lets a long match pay for more searching.
func (e *Encoder) putPaidPiece(table uint16, p piece) uint16 {
	if p.symbol < modelfile.FirstWord && p.length >= paidMatch {
		e.texts.allowance += earnedByMatch * int64(p.length)
	}
	return e.putPiece(table, p)
}
