// What the Fast level does only for a module that has a base.

package search

import "slices"

// findCopyWithBase is findCopy, but takes the best of many places: copies from a base are long, so searches are few.
// alike is 1 + the place of the module's latest chunk that looked like chunk i, or 0.
func (f *fastEncoder) findCopyWithBase(i int, alike uint32) (best candidate) {
	try := func(fromBase bool, from uint32) {
		if found := f.follow(i, fromBase, from); found.saving > best.saving {
			best = found
		}
	}
	at := f.first + f.chunks[i].at
	index := f.base.Index(indexBase)
	try(true, f.baseEnd+at-f.ownEnd)
	onward, _ := slices.BinarySearch(index.Starts, f.baseEnd)
	for _, from := range index.Starts[onward:min(onward+fastNear, len(index.Starts))] {
		try(true, from)
	}

	hash := uint64(0) // as keyOf does it
	for _, c := range f.chunks[i:min(i+headerSpan, len(f.chunks)-1)] {
		hash = (hash + uint64(f.words[c.at].plain())) * golden64
	}
	recent := &index.Recent[byHeaders]
	place := *recent.Head(uint32(hash >> 32))
	for tried := 0; place != 0 && tried < fastCandidates; tried++ {
		try(true, index.Starts[place-1])
		place = recent.Previous[place]
	}

	if f.distance != 0 {
		try(false, at-f.distance)
	}
	if alike != 0 {
		try(false, alike-1)
	}
	if best.chunks == 0 {
		return best
	}
	return f.follow(i, best.fromBase, best.from)
}

// indexBaseText lets the base's strings be repeated, and matches start anywhere in them.
func (f *fastEncoder) indexBaseText() {
	for i := range f.own {
		*f.twins.Head(twinKey(f.stringAt(i))) = uint32(i + 1)
		for at := int(f.strings[i]); at+keyBytes <= int(f.strings[i+1]); at++ {
			*f.pieces.Head(wordAt(f.text[at:], 0)) = uint32(at + 1)
		}
	}
}
