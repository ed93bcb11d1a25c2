package codec

import "github.com/markv/markv/spirv"

// A frame is what a coded module holds besides its program and its numbers.
type frame struct {
	bigEndian bool
	followOwn bool
	// The program's instructions and ids, in sixteenths of the module's words, rounded up, less one.
	instructionShare, idShare uint32
	header                    [spirv.HeaderWords]uint32
	tail                      [3]byte // after the last whole word
}

const (
	shareBits = 4
	boundWord = 3
)

// codedHeaderWords are the version, the generator and the schema. The bound follows the numbers.
var codedHeaderWords = [...]int{1, 2, 4}

func (f *frame) capacity(words int) capacity {
	sixteenth := words>>shareBits + 1
	return capacity{words, sixteenth * int(f.instructionShare+1), sixteenth * int(f.idShare+1)}
}

// share returns the least share whose capacity holds count, which is at most words.
func share(count, words int) uint32 { return uint32(max(count-1, 0) / (words>>shareBits + 1)) }
