package train

import (
	"cmp"
	"slices"
	"sync"

	"github.com/markv/markv/internal/coding"
)

// A tally is the weight of something's occurrences in each group.
type tally []uint64

func (t *tally) add(other tally) {
	if *t == nil {
		*t = make(tally, len(other))
	}
	for group, weight := range other {
		(*t)[group] += weight
	}
}

func (t tally) sum() (sum uint64) {
	for _, weight := range t {
		sum += weight
	}
	return sum
}

// doubted returns the group with the most weight, and the part of that weight which new modules are
// not expected to repeat.
func (t tally) doubted() (group int, weight uint64) {
	for i := range t {
		if t[i] > t[group] {
			group = i
		}
	}
	if len(t) < 2 {
		return 0, 0
	}
	return group, t[group] * 3 / 4
}

func (t tally) trusted() uint64 {
	_, doubt := t.doubted()
	return t.sum() - doubt
}

// count tallies the keys that visit notes for each sample. Sums do not depend on which worker saw what.
func count[K comparable](c *corpus, visit func(e *coding.Encoder, s *sample, note func(K))) map[K]tally {
	totals := map[K]tally{}
	var lock sync.Mutex
	local := make([]map[K]uint64, c.workers)
	c.each(func(worker int, e *coding.Encoder, s *sample) {
		if local[worker] == nil || len(local[worker]) > 1<<12 {
			local[worker] = map[K]uint64{}
		}
		counts := local[worker]
		clear(counts)
		visit(e, s, func(key K) { counts[key]++ })
		lock.Lock()
		defer lock.Unlock()
		for key, n := range counts {
			t := totals[key]
			if t == nil {
				t = make(tally, c.groups)
				totals[key] = t
			}
			t[s.group] += n * s.weight
		}
	})
	return totals
}

// best returns, in order, at most limit keys: those with the highest scores, of at least least.
func best[K cmp.Ordered](scores map[K]uint64, least uint64, limit int) []K {
	var keys []K
	for key, score := range scores {
		if score >= least {
			keys = append(keys, key)
		}
	}
	slices.SortFunc(keys, func(a, b K) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a, b)) })
	keys = keys[:min(len(keys), limit)]
	slices.Sort(keys)
	return keys
}

func trustedWeights[K comparable](tallies map[K]tally) map[K]uint64 {
	weights := make(map[K]uint64, len(tallies))
	for key, t := range tallies {
		weights[key] = t.trusted()
	}
	return weights
}
