package train

import (
	"crypto/sha256"
	"math/big"
	"sync"
	"sync/atomic"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/spirv"
)

const (
	// unit is the weight of one occurrence in a set of average weight.
	unit = 64
	// smallSet is the size in bytes below which a set's occurrences weigh no more.
	smallSet = 256 << 10
	// Evidence counts for more when it comes from several groups. The groups are the sets if there are
	// at least fewSets, and otherwise the modules, dealt into at most maxGroups.
	fewSets, maxGroups = 8, 48
)

type sample struct {
	module []byte
	weight uint64
	group  int
	base   []byte // a like module of the same set, for the tables that packs use; or nil
}

type corpus struct {
	samples []sample
	bytes   uint64
	sets    int
	groups  int
	workers int
}

// newCorpus gives each set a total weight that grows with the square root of its size, so that a large
// project counts for more than a small one but cannot drown it.
func newCorpus(sets []Set, workers int) *corpus {
	c := &corpus{sets: len(sets), workers: workers}
	seen := map[[sha256.Size]byte]bool{}
	var totalWeight uint64
	for i, set := range sets {
		first, size := len(c.samples), 0
		for _, module := range set.Modules {
			_, isSPIRV := spirv.ByteOrder(module)
			if hash := sha256.Sum256(module); isSPIRV && len(module) <= format.MaxSize && !seen[hash] {
				seen[hash] = true
				c.samples, size = append(c.samples, sample{module: module}), size+len(module)
			}
		}
		root := new(big.Int).Sqrt(big.NewInt(int64(max(size, smallSet)))).Uint64()
		weight := max(uint64(max(set.Weight, 1))<<20/root, 1)
		for j := first; j < len(c.samples); j++ {
			c.samples[j].weight, c.samples[j].group = weight, i%maxGroups
			if len(sets) < fewSets {
				c.samples[j].group = j % maxGroups
			}
			c.groups = max(c.groups, c.samples[j].group+1)
		}
		c.bytes, totalWeight = c.bytes+uint64(size), totalWeight+uint64(size)*weight
	}
	for i := range c.samples {
		c.samples[i].weight = max(c.samples[i].weight*unit/max(totalWeight/c.bytes, 1), 1)
	}
	return c
}

// each calls visit for every sample, on all workers at once.
func (c *corpus) each(visit func(worker int, e *coding.Encoder, s *sample)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for worker := range c.workers {
		workers.Go(func() {
			var e coding.Encoder
			for i := next.Add(1) - 1; i < int64(len(c.samples)); i = next.Add(1) - 1 {
				visit(worker, &e, &c.samples[i])
			}
		})
	}
	workers.Wait()
}

// pairBases gives every third sample the most similar of the few before it as a base.
func (c *corpus) pairBases(with *coding.Model) {
	const reach = 32
	var e coding.Encoder
	sketches := make([]program.Sketch, len(c.samples))
	for i, s := range c.samples {
		sketches[i] = e.Sketch(with, s.module)
		best := 0
		for j := max(i-reach, 0); j < i && i%3 == 0; j++ {
			if similarity := sketches[i].Similarity(&sketches[j]); similarity > best {
				best, c.samples[i].base = similarity, c.samples[j].module
			}
		}
	}
}
