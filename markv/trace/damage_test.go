package trace_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv/trace"
)

// A stream with a flipped bit and a new checksum is often sound, and says things that no encoder would.
func TestResealedStreamsAreTraced(t *testing.T) {
	t.Parallel()
	flips := 10
	if testkit.SlowWanted() {
		flips = 100
	}
	const headerSize = 12 // or a little less
	tracer := trace.New(nil)
	random := rand.New(rand.NewPCG(1, 2))
	sound := 0
	for _, shelf := range testkit.Shelves {
		for _, file := range testkit.NewThaw(t, shelf).Files() {
			if !shelf.Builtin || file.Stream == nil || !strings.Contains(file.Name, "tonemap.frag.markv") {
				continue
			}
			for range flips {
				stream := slices.Clone(file.Stream[:len(file.Stream)-format.ChecksumSize])
				bit := 8*headerSize + random.IntN(8*(len(stream)-headerSize))
				stream[bit/8] ^= 1 << (bit % 8)
				if traced, err := tracer.Stream(format.Seal(stream, 0)); err == nil {
					checkSum(t, fmt.Sprintf("%s with bit %d flipped", file.Name, bit), traced)
					sound++
				}
			}
		}
	}
	if sound == 0 {
		t.Error("no changed stream is sound")
	}
}
