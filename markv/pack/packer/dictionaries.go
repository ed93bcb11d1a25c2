// In format 2, an entry that is not SPIR-V may have a like one as its Zstandard dictionary ("Dictionaries" in
// docs/format.md). A library's code for several processors is the case in point.
//
// A dictionary is only its bytes, however those are kept. So an old body stays for as long as its dictionary's bytes are
// in the pack, and all the links can be chosen first and compressed afterwards, in any order.

package packer

import (
	"cmp"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/likeness"
	"github.com/markv/markv/internal/parallel"
	"github.com/markv/markv/spirv"
)

// The sizes of the entries that take part. A smaller one has little to gain, and two larger ones need too much memory.
const (
	smallestRelative = 1 << 10
	largestRelative  = 64 << 20
)

// A relative is a content that may have a dictionary, or be one.
type relative struct {
	*content
	sketch     likeness.Sketch
	dictionary *relative
	depth      int         // its chainLength, once that is settled
	dependants []*relative // those that have it as their dictionary
	isLinked   bool        // keepLink has been here
}

// sketchOfOther returns the sketch of an entry that can be a relative, or else nil.
func (p *packer) sketchOfOther(data []byte) likeness.Sketch {
	_, isModule := spirv.ByteOrder(data)
	fits := len(data) >= smallestRelative && len(data) <= largestRelative && packfile.SuitsAsDictionary(data)
	if isModule || !fits || p.format == 1 || p.maxDepth == 0 {
		return nil
	}
	return likeness.SketchOf(data)
}

// addRelative does nothing without a sketch.
func (p *packer) addRelative(c *content, sketch likeness.Sketch) {
	if sketch != nil {
		c.relative = &relative{content: c, sketch: sketch}
		p.relatives = append(p.relatives, c.relative)
	}
}

// useDictionaries gives the relatives their final bodies.
func (p *packer) useDictionaries(alone compressor) error {
	var free []*relative
	for _, r := range p.relatives {
		p.keepLink(r)
		if r.isFree() {
			free = append(free, r)
		}
	}
	p.linkClosest(free)
	p.linkRoots(free)
	workers := min(p.workers, mostWithDictionaries)
	for _, err := range parallel.Map(free, workers, func() func(*relative) error {
		return func(r *relative) error { return r.compress(alone) }
	}) {
		if err != nil {
			return err
		}
	}
	return nil
}

// keepLink joins a relative to the dictionary of its old body, or drops that body if it cannot stay.
// The stock has the first body with each content, and a dictionary comes before what needs it, so this meets no cycle.
func (p *packer) keepLink(r *relative) {
	if r.isLinked {
		return
	}
	r.isLinked = true
	if !r.body.kept || r.old.base == nil {
		return
	}
	if c := p.contents[r.old.base.hash]; c != nil && c.relative != nil {
		d := c.relative
		p.keepLink(d)
		if d.chainLength() < p.maxDepth {
			r.hangOn(d)
			return
		}
	}
	r.body = body{}
}

// hangOn makes d the dictionary of r.
func (r *relative) hangOn(d *relative) {
	r.dictionary = d
	d.dependants = append(d.dependants, r)
}

// isFree reports whether r is to be compressed, and so may take any dictionary.
func (r *relative) isFree() bool { return !r.isBelow() && !r.body.kept }

// linkClosest links the free relatives among themselves, the most alike first, so that weak links do not use up the
// depth that strong ones need. It leaves one level, with which linkRoots can still join the trees.
func (p *packer) linkClosest(free []*relative) {
	type pair struct {
		later, earlier *relative
		shared         int
	}
	var pairs []pair
	var earlier likeness.Index[*relative]
	for _, r := range p.relatives {
		if !r.isFree() {
			earlier.Add(r, r.sketch)
		}
	}
	for _, r := range free {
		// One that is most like a kept entry is left for linkRoots, which knows the depth of that entry's chain.
		d, shared := earlier.Nearest(r.sketch, func(*relative) bool { return true })
		if d != nil && d.isFree() {
			pairs = append(pairs, pair{r, d, shared})
		}
		earlier.Add(r, r.sketch)
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.shared, a.shared) })
	for _, pair := range pairs {
		longest := pair.earlier.chainLength() + 1 + pair.later.height()
		if longest < p.maxDepth {
			pair.later.hangOn(pair.earlier)
		}
	}
}

// linkRoots gives each free relative that has no dictionary the one most like it, among those whose chains are settled
// and leave room for its own tree.
func (p *packer) linkRoots(free []*relative) {
	var settled likeness.Index[*relative]
	var settle func(r *relative)
	settle = func(r *relative) {
		r.depth = r.chainLength()
		if r.depth < p.maxDepth {
			settled.Add(r, r.sketch)
		}
		for _, dependant := range r.dependants {
			settle(dependant)
		}
	}
	for _, r := range p.relatives {
		if !r.isFree() && r.dictionary == nil {
			settle(r)
		}
	}
	for _, r := range free {
		if r.dictionary != nil {
			continue
		}
		deepest := p.maxDepth - 1 - r.height()
		if d, _ := settled.Nearest(r.sketch, func(d *relative) bool { return d.depth <= deepest }); d != nil {
			r.hangOn(d)
		}
		settle(r)
	}
}

// height returns the length of the longest chain of dependants that ends at r.
func (r *relative) height() (height int) {
	for _, dependant := range r.dependants {
		height = max(height, dependant.height()+1)
	}
	return height
}

// compress makes the body. It gives up the dictionary unless that saves a sixteenth, since a reader has to decompress both.
func (r *relative) compress(alone compressor) error {
	lacksBody := r.body.Bytes == nil
	if r.dictionary == nil && !lacksBody {
		return nil
	}
	data, err := r.bytes()
	if err != nil {
		return err
	}
	if lacksBody {
		r.body.Coding, r.body.Bytes = alone.body(data)
	}
	if r.dictionary == nil {
		return nil
	}
	dictionary, err := r.dictionary.bytes()
	if err != nil {
		return err
	}
	frame, err := frameOn(dictionary, data)
	if err != nil {
		return err
	}
	if before := len(r.body.Bytes); len(frame) < before-before/16 {
		r.body.Coding = format.Zstd
		r.body.Bytes = frame
	} else {
		r.dictionary = nil
	}
	return nil
}

// chainLength returns how many other entries a reader needs for r.
func (r *relative) chainLength() int {
	switch {
	case r.isBelow():
		return r.old.depth
	case r.dictionary == nil:
		return 0
	}
	return r.dictionary.chainLength() + 1
}
