package search

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

// Were random input to earn tries, or tries not to be paid for, the allowances would not run out.
func TestRandomInputUsesUpItsAllowance(t *testing.T) {
	t.Parallel()
	const opName, opUndef, opFAdd, count = 5, 1, 129, 4000
	r := rand.New(rand.NewPCG(1, 2))
	words := []uint32{program.Magic, 0x10000, 0, count + 2, 0}
	for id := range uint32(count) {
		var name [12]byte
		for i := range len(name) - 1 {
			name[i] = "0123456789abcdef"[r.IntN(16)]
		}
		words = append(words, program.HeaderOf(opName, 4), id+2)
		for i := 0; i < len(name); i += 4 {
			words = append(words, binary.LittleEndian.Uint32(name[i:]))
		}
	}
	words = append(words, program.HeaderOf(program.OpTypeInt, 3), 1, 32, 0, program.HeaderOf(opUndef, 2), 1, 2)
	for id := uint32(3); id < count+2; id++ {
		words = append(words, program.HeaderOf(opFAdd, 4), 1, id, 2+r.Uint32N(id-2), 2+r.Uint32N(id-2))
	}

	source, _, err := modelfile.Parse(assert.Must(os.ReadFile(filepath.Join(testkit.Root(), "model", "builtin-1.mvm"))))
	assert.NoError(t, err)
	var e Encoder
	assert.Must(e.Encode(NewTables(assert.Must(markov.Compile(source))), assert.Must(binary.Append(nil, binary.LittleEndian, words)), nil, program.Best))
	if e.finder.allowance > firstAllowance/4 || e.texts.allowance > firstAllowance/4 {
		t.Errorf("%d tries are left for copies, and %d for text", e.finder.allowance, e.texts.allowance)
	}
}
