package train

import (
	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/tables"
)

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
