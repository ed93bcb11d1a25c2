package bench

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/klauspost/compress/zstd"
)

const (
	dictionarySize = 110 << 10 // as from zstd --train
	segmentSize    = 1 << 10
	gramSize       = 8
	gramHashBits   = 22
	// Samples are cut into chunks that fit in one zstd block, which zstd.BuildDict needs.
	chunkSize   = 64 << 10
	maxChunks   = 4000 // bounds memory
	tableChunks = 200  // enough to fit the entropy tables
)

// buildDictionary makes a zstd dictionary much as zstd --train does. The library's own builder gives weaker
// dictionaries, which would flatter markv, and it panics on large modules.
// A raw dictionary is content alone, without entropy tables.
func buildDictionary(samples [][]byte) (file []byte, raw bool) {
	var chunks [][]byte
	for _, sample := range samples {
		chunks = slices.AppendSeq(chunks, slices.Chunk(sample, chunkSize))
	}
	data := bytes.Join(spread(chunks, maxChunks), nil)
	if len(data) <= dictionarySize {
		return data, true // no sample is left over to fit tables to
	}
	content := cover(data)
	file, err := zstd.BuildDict(zstd.BuildDictOptions{ID: 1, History: content, Contents: spread(chunks, tableChunks), Offsets: [3]int{1, 4, 8}})
	if err != nil { // the samples are so alike that they have no literals
		return content, true
	}
	return file, false
}

// spread picks at most n chunks, evenly.
func spread(chunks [][]byte, n int) [][]byte {
	picked := make([][]byte, min(n, len(chunks)))
	for i := range picked {
		picked[i] = chunks[int64(i)*int64(len(chunks))/int64(len(picked))]
	}
	return picked
}

// cover takes, from each stretch of the data, the segment with the commonest byte strings not yet taken.
// The data is longer than dictionarySize.
func cover(data []byte) []byte {
	gramAt := func(i int) uint64 {
		return binary.LittleEndian.Uint64(data[i:]) * 0x9E3779B97F4A7C15 >> (64 - gramHashBits)
	}
	counts, inSegment := make([]uint32, 1<<gramHashBits), make([]uint16, 1<<gramHashBits)
	grams := len(data) - gramSize + 1
	for i := range grams {
		counts[gramAt(i)]++
	}
	var dictionary []byte
	stretch := grams / (dictionarySize / segmentSize)
	for start := 0; start+stretch <= grams && len(dictionary) < dictionarySize; start += stretch {
		best, bestScore, score := start, int64(0), int64(0)
		for i := start; i < start+stretch+segmentSize; i++ {
			if leaving := i - segmentSize; leaving >= start {
				if inSegment[gramAt(leaving)]--; inSegment[gramAt(leaving)] == 0 {
					score -= int64(counts[gramAt(leaving)])
				}
			}
			if i < start+stretch {
				if inSegment[gramAt(i)]++; inSegment[gramAt(i)] == 1 {
					score += int64(counts[gramAt(i)])
				}
			}
			if score > bestScore {
				best, bestScore = max(start, i+1-segmentSize), score
			}
		}
		for i := best; i < min(best+segmentSize, grams); i++ {
			counts[gramAt(i)] = 0
		}
		dictionary = append(dictionary, data[best:min(best+segmentSize, len(data))]...)
	}
	return dictionary
}
