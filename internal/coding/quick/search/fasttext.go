// The Fast level's last pass: the text (format.md, "Text"). Strings that have come before are repeated whole.
// Any other takes the longest piece each time, which is written at once and never priced.

package search

import (
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

type fastText struct {
	stringList

	twins  program.Recency // by twinKey: 1 + the index of a string
	pieces program.Recency // by its first keyBytes: 1 + where a piece starts
}

// keyBytes is how many bytes at a piece's start find an earlier piece.
const keyBytes = 4

// twinKey hashes a string by its length, its middle and its ends.
func twinKey(text []byte) uint32 {
	key := uint32(len(text))
	if last := len(text) - keyBytes; last >= 0 {
		for _, at := range [...]int{0, last / 2, last} {
			key = program.Mix(key, wordAt(text[at:], 0))
		}
	}
	return key
}

func (f *fastEncoder) writeText() {
	count := len(f.strings) - 1
	f.twins.ResetHeads(2 * count)
	f.pieces.ResetHeads(len(f.text))
	f.indexBaseText()

	table := f.tables.model.Contexts[modelfile.AtFirstPiece]
	onward, counter := 0, uint32(0) // as a decoder has them
	written := f.own                // the strings before this one
	for i := f.own; i < count; i++ {
		twin := f.twins.Head(twinKey(f.stringAt(i)))
		if i == written {
			from := onward
			n := f.repeats(from, i)
			if n == 0 && *twin != 0 {
				from = int(*twin - 1)
				n = f.repeats(from, i)
			}
			if int(f.strings[i+n]-f.strings[i]) < leastTwin {
				table = f.spell(table, i, counter)
				written++
			} else {
				kind, source := modelfile.PieceStrings, i-1-from
				if from >= onward && from-onward < source {
					kind, source = modelfile.PieceOnward, from-onward
				}
				table = f.putPiece(table, f.unpricedPiece(kind, uint32(n), uint32(source), 0, 0))
				onward = from + n
				written += n
			}
		}
		*twin = uint32(i + 1)
		if number, ok := quick.LastNumber(f.text[:f.strings[i+1]-1]); ok {
			counter = number
		}
	}
	f.putSymbol(table, modelfile.EndOfText)
}

// spell writes string i in pieces, and returns the table for the next.
func (f *fastEncoder) spell(table uint16, i int, counter uint32) uint16 {
	end := int(f.strings[i+1])
	for at := int(f.strings[i]); at < end; {
		rest := f.text[at:end]
		var p piece
		if rise, small := riseOf(rest, counter); small {
			p = f.unpricedPiece(modelfile.PieceCounter, rise, 0, len(rest), 0)
		} else {
			p = f.longestPiece(i, at, rest)
		}
		table = f.putPiece(table, p)
		at += int(p.length)
	}
	return table
}

// longestPiece returns the longest word at a place in string i, or a match that is enough longer.
func (f *fastEncoder) longestPiece(i, at int, rest []byte) piece {
	from, length := f.latestMatch(at, rest)
	if length < sureMatch {
		word := f.tables.vocabulary.longest(rest)
		if length < int(word.length)+matchMargin {
			return word
		}
	}
	kind, source := sourceOf(f.text, f.strings[:i], at, from)
	return f.unpricedPiece(kind, matchValue(at, from, length, len(rest)), source, length, rest[length-1])
}

// latestMatch returns the last piece that started as rest does, and how far they agree. rest then takes its place.
func (t *fastText) latestMatch(at int, rest []byte) (from, length int) {
	if len(rest) < keyBytes {
		return 0, 0
	}
	latest := t.pieces.Head(wordAt(rest, 0))
	from = int(*latest) - 1
	*latest = uint32(at + 1)
	for from >= 0 && length < len(rest) && t.text[from+length] == rest[length] {
		length++
	}
	return from, length
}
