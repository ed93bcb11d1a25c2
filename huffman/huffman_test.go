package huffman_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/icza/bitio"

	"github.com/markv/markv/huffman"
)

func Example() {
	code := huffman.Build([]uint64{'a': 5, 'b': 2, 'c': 1})
	words, _ := huffman.Words(code)
	for i, entry := range code {
		fmt.Printf("%c is %0*b\n", entry.Symbol, entry.Length, words[i])
	}

	var table huffman.Table
	_ = table.Init(code)
	reader := huffman.NewReader([]byte{0b11_0_10_000})
	for range 3 {
		symbol, length := table.Decode(reader.Peek())
		reader.Skip(length)
		fmt.Printf("%c", symbol)
	}
	// Output:
	// a is 0
	// b is 10
	// c is 11
	// cab
}

func TestLengths(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		counts []uint64
		want   []huffman.Entry
	}{
		"empty":      {[]uint64{0, 0}, nil},
		"one symbol": {[]uint64{0, 9}, []huffman.Entry{{Symbol: 1, Length: 0}}},
		"skewed":     {[]uint64{8, 1, 0, 1, 2}, []huffman.Entry{{Symbol: 0, Length: 1}, {Symbol: 1, Length: 3}, {Symbol: 3, Length: 3}, {Symbol: 4, Length: 2}}},
	} {
		if diff := cmp.Diff(test.want, huffman.Build(test.counts)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestInvalidCodes(t *testing.T) {
	t.Parallel()
	for name, code := range map[string][]huffman.Entry{
		"empty":           nil,
		"incomplete":      {{Symbol: 0, Length: 1}, {Symbol: 1, Length: 2}},
		"oversubscribed":  {{Symbol: 0, Length: 1}, {Symbol: 1, Length: 1}, {Symbol: 2, Length: 1}},
		"out of order":    {{Symbol: 1, Length: 1}, {Symbol: 0, Length: 1}},
		"repeated symbol": {{Symbol: 1, Length: 1}, {Symbol: 1, Length: 1}},
		"too long":        {{Symbol: 0, Length: 0}, {Symbol: 1, Length: 16}},
		"symbol too high": {{Symbol: huffman.MaxSymbols, Length: 0}},
	} {
		if err := new(huffman.Table).Init(code); !errors.Is(err, huffman.ErrInvalid) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// Counts that span many powers of two need the length limit and every size of second table.
func TestDecodesWhatBitioWrites(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		counts := make([]uint64, 1+random.IntN(1+huffman.MaxSymbols>>(round%12)-1))
		for i := range counts {
			counts[i] = 1 << random.IntN(1+round%40)
		}
		code := huffman.Build(counts)
		words, err := huffman.Words(code)
		var table huffman.Table
		if err = errors.Join(err, table.Init(code)); err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		writer := bitio.NewWriter(&file)
		for i, entry := range code {
			writer.TryWriteBits(uint64(words[i]), entry.Length)
			writer.TryWriteBits(uint64(i)*0x9E3779B1, uint8(i%33))
		}
		padding := writer.TryAlign()

		reader := huffman.NewReader(file.Bytes())
		for i, entry := range code {
			symbol, length := table.Decode(reader.Peek())
			reader.Skip(length)
			field := uint64(reader.Bits(uint(i % 33)))
			if symbol != uint(entry.Symbol) || length != uint(entry.Length) || field != uint64(i)*0x9E3779B1&(1<<(i%33)-1) {
				t.Fatalf("round %d: read symbol %d of %d bits and field %x, for %v", round, symbol, length, field, entry)
			}
		}
		if reader.Remaining() != int64(padding) {
			t.Fatalf("round %d: %d bits remain, want %d", round, reader.Remaining(), padding)
		}
	}
}

func TestReadsZerosPastTheEnd(t *testing.T) {
	t.Parallel()
	reader := huffman.NewReader([]byte{0xFF})
	if got := [...]uint32{reader.Bits(12), reader.Bits(32), reader.Bits(32), reader.Bits(32)}; got != [...]uint32{0xFF0, 0, 0, 0} {
		t.Errorf("read %x", got)
	}
	if reader.Remaining() != -100 {
		t.Errorf("%d bits remain", reader.Remaining())
	}
}
