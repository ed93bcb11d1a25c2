package canonical

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/testkit/assert"
)

// A sample is a program, with the address that defines each id.
type sample struct {
	program.Program
	defines []uint32
}

// newSample makes a program in which each instruction defines an id: some types and a variable, and then functions.
func newSample(functions int) *sample {
	const opLabel, opIAdd, length = 248, 128, 4
	opcodes := []uint32{opTypeVoid, opTypeFloat, opTypeArray, opVariable}
	for range functions {
		opcodes = append(opcodes, opFunction, opFunctionParameter, opLabel, opVariable, opIAdd)
	}
	s := &sample{defines: make([]uint32, program.FirstID)}
	s.Words = []uint32{0}
	for _, opcode := range opcodes {
		at := uint32(len(s.Words))
		id := uint32(len(s.defines))
		s.Starts = append(s.Starts, at)
		s.Defined = append(s.Defined, id)
		s.defines = append(s.defines, at)
		s.Words = append(s.Words, length<<16|opcode, id, program.FirstID, program.FirstID+1)
	}
	s.Starts = append(s.Starts, uint32(len(s.Words)))
	s.MainWords = len(s.Words)
	s.Numbers = make([]uint32, len(s.defines))
	return s
}

func (s *sample) numbersFrom(next func() uint32) []uint32 {
	numbers := make([]uint32, len(s.defines))
	for _, id := range s.Defined {
		numbers[id] = next()
	}
	return numbers
}

func (s *sample) read(in *huffman.Reader, base program.Clues) (bound uint32, err error) {
	var d Decoder
	if err := d.ReadClues(in, &s.Clues, base, len(s.Defined)); err != nil {
		return 0, err
	}
	return d.ReadNumbers(&s.Program, s.defines)
}

func bytesOf(plan *Plan) []byte {
	data := make([]byte, (plan.Bits+7)/8)
	at := 0
	for _, field := range plan.Fields {
		for bit := int(field.Width) - 1; bit >= 0; bit-- {
			data[at/8] |= byte(field.Value>>bit&1) << (7 - at%8)
			at++
		}
	}
	return data
}

func (s *sample) roundTrip(t *testing.T, e *Encoder, numbers []uint32, bound uint32, base program.Clues) {
	t.Helper()
	plan := e.Plan(&s.Program, s.defines, numbers, bound, base)
	data := bytesOf(plan)
	in := huffman.NewReader(data)
	got, err := s.read(&in, base)
	assert.NoError(t, err)
	assert.Equal(t, got, bound)
	assert.Equal(t, in.Remaining(), int64(8*len(data)-plan.Bits))
	if !slices.Equal(s.Numbers, numbers) {
		t.Fatal("the numbers do not come back")
	}
}

func TestAnyNumbersComeBack(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	kinds := []func() uint32{
		random.Uint32,
		func() uint32 { return random.Uint32N(64) },
		func() uint32 { return -random.Uint32N(64) },
		func() uint32 { return 1<<31 + random.Uint32N(3) - 1 },
		func() uint32 { return firstName + random.Uint32N(strippedNumbers+2) - 1 },
		func() uint32 { return firstResult + random.Uint32N(resultHomes) },
		func() uint32 { return random.Uint32N(2 * maxOldID) },
	}
	kinds = append(kinds, func() uint32 { return kinds[random.IntN(len(kinds))]() })
	var e Encoder
	var base program.Clues
	for round := range 200 {
		s := newSample(random.IntN(12))
		numbers := s.numbersFrom(kinds[round%len(kinds)])
		s.roundTrip(t, &e, numbers, random.Uint32(), base)
		base = s.Clues.Clone()
		s.roundTrip(t, &e, numbers, 0, base)
	}
}

// These are more ids than the tools have numbers for. Without its bound, the search would try every old id on each function.
func TestTheSearchForOldIDsGivesUp(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	s := newSample(5200)
	var e Encoder
	s.roundTrip(t, &e, s.numbersFrom(func() uint32 { return firstResult + random.Uint32N(resultHomes) }), 1, program.Clues{})
	assert.Equal(t, e.tries, 0)
}

func TestForgedBitsAreRefusedOrRead(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	s := newSample(3)
	base := program.Clues{OldIDs: []uint32{4, 9}, Stripped: []uint32{firstName}}
	numbers := s.numbersFrom(func() uint32 { return random.Uint32N(2 * firstResult) })
	sound := bytesOf(new(Encoder).Plan(&s.Program, s.defines, numbers, 0, base))
	seen := map[error]bool{}
	for range 20000 {
		forged := slices.Clone(sound[:1+random.IntN(len(sound))])
		forged[random.IntN(len(forged))] = byte(random.Uint32())
		in := huffman.NewReader(forged)
		_, err := s.read(&in, base)
		seen[err] = true
	}
	for _, err := range []error{errNumber, errClueCount, errBaseClue, errClues, errSource} {
		if !seen[err] {
			t.Errorf("no forgery gave %q", err)
		}
	}
}
