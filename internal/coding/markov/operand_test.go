package markov

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"github.com/markv/markv/internal/format/modelfile"
)

func TestDecimalIsTheNearestFloat(t *testing.T) {
	for places := range uint8(modelfile.DecimalPlaces) {
		for value := uint32(0); value < 1<<19; value += 1 + value/500 {
			text := fmt.Sprintf("%s%de-%d", []string{"", "-"}[value&1], value/2+1, places)
			want, _ := strconv.ParseFloat(text, 32)
			word := Decimal(value, places)
			if word != math.Float32bits(float32(want)) {
				t.Fatalf("%s is %v", text, math.Float32frombits(word))
			}
		}
	}
}
