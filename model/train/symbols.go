package train

import (
	"cmp"
	"slices"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/tables"
)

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

// chooseDescriptors returns the types and constants that the most modules use.
func (t *trainer) chooseDescriptors() []uint32 {
	uses := count(t.corpus, func(e *codec.Encoder, s *sample, note func(uint32)) {
		seen := map[uint32]int{}
		e.Survey(t.codec, s.module, func(descriptor uint32) {
			if seen[descriptor]++; seen[descriptor] <= 8 {
				note(descriptor)
			}
		}, func([]byte) {})
	})
	return best(trustedWeights(uses), t.least(16), maxDescriptors)
}

// chooseCommon returns the literals and offsets that would save the most extra bits with a symbol of their own.
func (t *trainer) chooseCommon() []tables.Symbol {
	uses := count(t.corpus, func(e *codec.Encoder, s *sample, note func(uint64)) {
		t.trace(e, s.module, nil, func(event codec.Event) {
			symbol, key := event.Symbol, uint64(event.Value)
			switch {
			case symbol.Extra == 0 || event.Part != codec.PartLiteral && event.Part != codec.PartFrame:
				return
			case symbol.Kind == tables.Offset:
				key |= uint64(1+symbol.List) << 32
			case symbol.Kind == tables.Decimal:
				key = uint64(codec.Decimal(event.Value, symbol.List))
			case symbol.Kind != tables.Literal:
				return
			}
			note(key | uint64(symbol.Extra)<<40)
		})
	})
	savings := map[uint64]uint64{}
	for key, weight := range trustedWeights(uses) {
		savings[key%(1<<40)] += weight * (key >> 40)
	}
	var common []tables.Symbol
	for _, key := range best(savings, t.least(24), maxCommon) {
		symbol := tables.Symbol{Kind: tables.Literal, Base: uint32(key)}
		if key>>32 != 0 {
			symbol.Kind, symbol.List = tables.Offset, uint8(key>>32-1)
		}
		common = append(common, symbol)
	}
	return common
}
