package search

import (
	"testing"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
)

func TestEveryDecimalIsFoundAgain(t *testing.T) {
	for places := range uint8(modelfile.DecimalPlaces) {
		for value := uint32(0); value < 1<<18; value += 1 + value/500 {
			word := markov.Decimal(value, places)
			found, fewest, ok := asDecimal(word)
			if !ok || fewest > places || markov.Decimal(found, fewest) != word {
				t.Fatalf("%d with %d places: got %d with %d, %v", value, places, found, fewest, ok)
			}
		}
	}
}
