// Package likeness finds files that have long runs of bytes in common, whatever they hold.
//
// A file's sketch is the smallest hashes of all its runs of 32 bytes. Two files share about as large a part of their
// sketches as they do of their runs, wherever in the files those are.
package likeness

import (
	"cmp"
	"maps"
	"slices"
)

const (
	sketchSize = 256
	bucketSize = 4 // files that an Index remembers for one hash, which keeps a search from growing with the index
	shortList  = 8 // files that a search compares in full
)

// A Sketch holds distinct hashes, in rising order.
type Sketch []uint32

// SketchOf reads data once.
func SketchOf(data []byte) Sketch {
	const odd = 0x9E3779B97F4A7C15 // multiplying by it spreads each bit upwards
	sketch := make(Sketch, 0, sketchSize+1)
	ceiling := ^uint32(0)
	var run uint64
	for _, b := range data {
		run = run<<2 + (uint64(b)+1)*odd // after 32 steps a byte has been shifted out
		hash := uint32((run ^ run>>32) * odd >> 32)
		if hash >= ceiling {
			continue
		}
		if at, has := slices.BinarySearch(sketch, hash); !has {
			sketch = slices.Insert(sketch, at, hash)
		}
		if len(sketch) > sketchSize {
			ceiling = sketch[sketchSize]
			sketch = sketch[:sketchSize]
		}
	}
	return sketch
}

// shared counts the hashes that both have.
func (s Sketch) shared(other Sketch) (count int) {
	for len(s) > 0 && len(other) > 0 {
		order := cmp.Compare(s[0], other[0])
		if order == 0 {
			count++
		}
		if order <= 0 {
			s = s[1:]
		}
		if order >= 0 {
			other = other[1:]
		}
	}
	return count
}

// An Index holds sketches, each of an item. Its zero value is empty.
type Index[Item any] struct {
	items    []Item
	sketches []Sketch
	buckets  map[uint32][bucketSize]int32 // by hash: the first item that has it and the latest, counted from 1
}

// Add makes an item one that Nearest can find.
func (x *Index[Item]) Add(item Item, sketch Sketch) {
	if x.buckets == nil {
		x.buckets = map[uint32][bucketSize]int32{}
	}
	x.items = append(x.items, item)
	x.sketches = append(x.sketches, sketch)
	for _, hash := range sketch {
		bucket := x.buckets[hash]
		latest := bucket[:]
		if bucket[0] != 0 {
			latest = bucket[1:]
		}
		copy(latest[1:], latest)
		latest[0] = int32(len(x.items))
		x.buckets[hash] = bucket
	}
}

// Nearest returns the allowed item that shares the most with a sketch, and how many hashes that is.
// If none shares more than a sixteenth of the sketch, the count is 0.
func (x *Index[Item]) Nearest(sketch Sketch, allowed func(Item) bool) (nearest Item, most int) {
	votes := map[int32]int{}
	for _, hash := range sketch {
		for _, number := range x.buckets[hash] {
			if number > 0 && allowed(x.items[number-1]) {
				votes[number-1]++
			}
		}
	}
	ranked := slices.SortedFunc(maps.Keys(votes), func(a, b int32) int {
		return cmp.Or(cmp.Compare(votes[b], votes[a]), cmp.Compare(a, b))
	})
	for _, i := range ranked[:min(len(ranked), shortList)] {
		if shared := sketch.shared(x.sketches[i]); shared > max(most, len(sketch)/16) {
			most = shared
			nearest = x.items[i]
		}
	}
	return nearest, most
}
