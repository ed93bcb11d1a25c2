package train

import (
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
)

// chooseDescriptors returns the types and constants that the most modules use.
func (t *trainer) chooseDescriptors(most int) []uint32 {
	uses := count(t.corpus, func(e *coding.Encoder, s *sample, note func(uint32)) {
		seen := map[uint32]int{}
		e.Markov.Survey(t.model.Markov, s.module, func(descriptor uint32) {
			if seen[descriptor]++; seen[descriptor] <= 8 {
				note(descriptor)
			}
		}, func([]byte) {})
	})
	return best(trustedWeights(uses), t.least(16), most)
}

// chooseCommon returns the literals and offsets that would save the most extra bits with a symbol of their own.
func (t *trainer) chooseCommon() []modelfile.Symbol {
	type use struct {
		key       commonKey
		extraBits uint8
	}
	uses := count(t.corpus, func(e *coding.Encoder, s *sample, note func(use)) {
		t.trace(e, s.module, nil, func(event markov.Event) {
			if key, ok := commonKeyOf(event); ok {
				note(use{key, event.Symbol.Extra})
			}
		})
	})
	savings := map[commonKey]uint64{}
	for u, weight := range trustedWeights(uses) {
		savings[u.key] += weight * uint64(u.extraBits)
	}
	var common []modelfile.Symbol
	for _, key := range best(savings, t.least(24), maxCommon) {
		common = append(common, key.symbol())
	}
	return common
}

// A commonKey orders the values that could have a symbol. The value is its low half.
// The high half is 0 for a literal, and 1 + the list for an offset.
type commonKey uint64

// commonKeyOf returns false for an event that a symbol of its own would not make cheaper.
func commonKeyOf(event markov.Event) (commonKey, bool) {
	symbol := event.Symbol
	if symbol.Extra == 0 || event.Part != markov.PartLiteral && event.Part != markov.PartFrame {
		return 0, false
	}
	switch symbol.Kind {
	case modelfile.Literal:
		return commonKey(event.Value), true
	case modelfile.Decimal:
		return commonKey(markov.Decimal(event.Value, symbol.List)), true
	case modelfile.Offset:
		return commonKey(1+symbol.List)<<32 | commonKey(event.Value), true
	}
	return 0, false
}

func (k commonKey) symbol() modelfile.Symbol {
	if k>>32 == 0 {
		return modelfile.Symbol{Kind: modelfile.Literal, Least: uint32(k)}
	}
	return modelfile.Symbol{Kind: modelfile.Offset, List: uint8(k>>32 - 1), Least: uint32(k)}
}
