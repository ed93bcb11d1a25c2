// The pieces that can start at one byte of a string: the edges of the shortest path that text.go finds.
// Each is offered to the byte at which it ends, and kept there if it is the cheapest way so far.

package search

import (
	"slices"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A textStep offers the pieces that start at one byte of a string.
type textStep struct {
	e     *Encoder
	index int     // of the string
	at    int     // in the window
	rest  []byte  // of the string, with its zero byte
	path  []piece // by length from here
	costs []uint8 // by symbol, in the table for this byte
}

func (s *textStep) offer(symbol uint16, length, extraCost int, distance, where uint32) {
	cost := s.path[0].cost + int32(s.costs[symbol]) + int32(extraCost)
	if cost < s.path[length].cost {
		s.path[length] = piece{cost, uint32(length), distance, where, symbol}
	}
}

// tryWords returns the length of the longest word that it offered.
func (s *textStep) tryWords() (longest int) {
	tables := s.e.tables
	distance := s.path[0].distance
	for node, length := 1+uint32(s.rest[0]), 1; node != 0; length++ {
		if symbol := tables.wordAt[node]; symbol != 0 {
			s.offer(symbol, length, 0, distance, 0)
			longest = length
		}
		if length == len(s.rest) {
			break
		}
		node = tables.words.get(trieKey(node, s.rest[length]))
	}
	return longest
}

// tryCounter returns the length that it offered, or 0. The rest starts with a digit that is not 0.
func (s *textStep) tryCounter() int {
	digits := s.rest[:len(s.rest)-1]
	if len(digits) > markov.CounterDigits || slices.ContainsFunc(digits, func(b byte) bool { return b-'0' > 9 }) {
		return 0
	}
	alphabet := s.e.Model.Alphabets[modelfile.TextRoot]
	rise := markov.LastNumber(digits) - s.e.Counter
	if !alphabet.Covers(modelfile.Counter, rise) {
		return 0
	}
	s.offer(alphabet.Find(modelfile.Counter, 0, rise), len(s.rest), 0, s.path[0].distance, rise)
	return len(s.rest)
}

// tryMatches returns how far to go on: past a long match, else by one byte, or if greedy, past the longest piece.
func (s *textStep) tryMatches(word int) int {
	t := &s.e.texts
	longest := program.MinMatch - 1
	step := 1
	if s.e.effort.greedy {
		longest = word + program.MinMatch - 1
		step = word
	}
	least := longest
	if s.at == int(t.strings[s.index]) {
		if twin := int(t.twins[s.index-t.own]); twin >= 0 {
			s.tryMatch(twin, 0)
			if len(s.rest) > shortTwin {
				return len(s.rest)
			}
		}
	}
	// The last match may go on after a few bytes that differed.
	resumed := s.at - int(s.path[0].distance)
	if resumed >= 0 && resumed < s.at && t.window[resumed] == s.rest[0] {
		longest = max(s.tryMatch(resumed, step), longest)
	}
	place := uint32(s.at + 1)
	for tried := range s.e.effort.matches {
		place = t.places.Previous[place]
		if place == 0 || longest >= len(s.rest) || !t.allowance.permits(tried) {
			break
		}
		// A farther match is worth a look if it is longer, or starts a string, which is cheap to say.
		from := int(place - 1)
		if t.window[from+longest] == s.rest[longest] {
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
	e := s.e
	t := &s.e.texts
	length := 0
	for length < len(s.rest) && t.window[from+length] == s.rest[length] {
		length++
	}
	if length <= shorter {
		return length
	}
	distance := uint32(s.at - from)
	source, where := uint8(modelfile.ByDistance), distance-1
	cost := e.sourceCost(source, where)
	prefer := func(other uint8, value uint32) {
		if otherCost := e.sourceCost(other, value); otherCost < cost {
			source, where = other, value
			cost = otherCost
		}
	}
	if change := format.Zigzag(distance - s.path[0].distance); change < distance/2 {
		prefer(modelfile.ByResuming, change)
	}
	if from == 0 || t.window[from-1] == 0 {
		if i, _ := slices.BinarySearch(t.strings, uint32(from)); i < s.index {
			prefer(modelfile.ByString, uint32(s.index-1-i))
		}
	}
	alphabet := e.Model.Alphabets[modelfile.TextRoot]
	if length >= longMatch || e.effort.greedy {
		shorter = length - 1
	}
	for n := shorter + 1; n <= length; n++ {
		value := uint32(n)
		if n == len(s.rest) {
			value = 0 // to the end of the string
		}
		s.offer(alphabet.Find(modelfile.Match, source, value), n, cost, distance, where)
	}
	return length
}

func (e *Encoder) sourceCost(source uint8, where uint32) int {
	return int(e.tables.sourceCosts[source][e.Model.Alphabets[modelfile.NumberRoot].Find(modelfile.Number, 0, where)])
}
