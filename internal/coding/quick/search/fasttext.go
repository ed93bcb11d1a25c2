// The Fast level's way through a string: the longest piece each time, written at once and never priced.

package search

import (
	"encoding/binary"

	"github.com/markv/markv/internal/format/modelfile"
)

// writeStringFast writes a string, and returns the table for the next piece.
func (e *Encoder) writeStringFast(table uint16, index int) uint16 {
	t := &e.texts
	end := int(t.strings[index+1])
	for at := int(t.strings[index]); at < end; {
		rest := t.window[at:end]
		var p piece
		if rise, small := t.rise(rest); small {
			p = e.unpricedPiece(modelfile.PieceCounter, rise, 0, len(rest), 0)
		} else {
			p = e.longestPiece(index, at, rest)
		}
		table = e.putPiece(table, p)
		at += int(p.length)
	}
	return table
}

// longestPiece returns the longest word at a place in a string, or a match that is enough longer.
func (e *Encoder) longestPiece(index, at int, rest []byte) piece {
	t := &e.texts
	from, length := t.latestMatch(at, rest)
	if length < sureMatch {
		word := e.tables.vocabulary.longest(rest)
		if length < int(word.length)+matchMargin {
			return word
		}
	}
	kind, source := t.sourceOf(index, at, from)
	return e.unpricedPiece(kind, matchValue(at, from, length, len(rest)), source, length, rest[length-1])
}

// keyBytes is how many bytes at a piece's start find an earlier piece.
const keyBytes = 4

// latestMatch returns the last piece that started as rest does, and how far they agree. rest then takes its place.
func (t *textParser) latestMatch(at int, rest []byte) (from, length int) {
	if len(rest) < keyBytes {
		return 0, 0
	}
	latest := t.places.Head(binary.LittleEndian.Uint32(rest))
	from = int(*latest) - 1
	*latest = uint32(at + 1)
	for from >= 0 && length < len(rest) && t.window[from+length] == rest[length] {
		length++
	}
	return from, length
}

// indexBaseText lets matches start anywhere in the base's text, whose pieces are not known.
func (t *textParser) indexBaseText() {
	for at := range int(t.strings[t.own]) - keyBytes + 1 {
		*t.places.Head(binary.LittleEndian.Uint32(t.window[at:])) = uint32(at + 1)
	}
}

// longest returns the longest word that text starts with. Every byte is a word.
func (t *trie) longest(text []byte) piece {
	var best trieNode
	length := 0
	node := t.root()
	for i, b := range text {
		var found bool
		if node, found = t.child(node, b); !found {
			break
		}
		if t.nodes[node].symbol != 0 {
			best, length = t.nodes[node], i+1
		}
	}
	return piece{length: uint32(length), symbol: best.symbol, next: best.next}
}
