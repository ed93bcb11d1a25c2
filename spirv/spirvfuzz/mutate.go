package spirvfuzz

import (
	"slices"

	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/spirv"
)

// Mutate returns a copy of a module with a few things wrong: unknown opcodes and enum
// values, missing or surplus words, bad ids, instructions out of order or repeated, a false
// header, broken word counts, padding, or an early end. It accepts its own output, or any
// other bytes, and leaves the first four as they are, but for a change of byte order.
func Mutate(module []byte, seed uint64) []byte {
	r := newRandom(seed, 2)
	m, err := spirv.Parse(module)
	if err != nil || len(m.Instructions) == 0 {
		return r.damageBytes(slices.Clone(module))
	}
	for range 1 + r.few(3) {
		switch r.below(8) {
		case 0:
			r.damageHeader(m)
		case 1, 2:
			m.Instructions = r.damageOrder(m.Instructions)
		default:
			r.damageInstruction(&m.Instructions[r.below(len(m.Instructions))], m.Bound)
		}
	}
	if r.oneIn(4) {
		return r.damageBytes(marshal(m))
	}
	return marshal(m)
}

func (r random) damageHeader(m *spirv.Module) {
	switch r.below(4) {
	case 0:
		m.BigEndian = !m.BigEndian
	case 1:
		m.Version += 0x100
	case 2:
		m.Bound = pick(r, []uint32{0, m.Bound - 1, m.Bound / 2, 0xFFFFFFFF})
	default:
		*pick(r, []*uint32{&m.Version, &m.Generator, &m.Bound, &m.Schema}) = r.literal()
	}
}

// damageOrder moves, repeats or deletes a run, and leaves at least one instruction.
func (r random) damageOrder(list []spirv.Instruction) []spirv.Instruction {
	start := r.below(len(list))
	end := min(len(list), start+1+r.few(4))
	run := slices.Clone(list[start:end])
	if !r.oneIn(3) {
		list = slices.Delete(list, start, end)
	}
	if len(list) == 0 || !r.oneIn(3) {
		list = slices.Insert(list, r.below(len(list)+1), run...)
	}
	return list
}

func (r random) damageInstruction(in *spirv.Instruction, bound uint32) {
	const maxOperands = 0xFFFF - 1
	words := slices.Clone(in.Operands) // a repeated instruction shares them
	switch choice := r.below(10); {
	case choice == 0:
		in.Op = spirv.Op(r.literal())
	case choice == 1:
		in.Op = spirv.Op(pick(r, grammar.Core().Instructions).Opcode)
	case choice == 2 || len(words) == 0:
		extra := 1 + r.few(2)
		if r.oneIn(200) {
			extra = maxOperands
		}
		words = append(words, slices.Repeat([]uint32{r.literal()}, min(extra, maxOperands-len(words)))...)
	case choice == 3:
		words = words[:r.below(len(words))]
	case choice == 4: // overwrites a string's terminator, or the padding after it
		words[len(words)-1] |= pick(r, []uint32{0x78787878, 0x78000000})
	default:
		word := &words[r.below(len(words))]
		someID := uint32(uint64(r.word()) * uint64(bound) >> 32)
		*word = pick(r, []uint32{0, bound, someID, someID, *word + 1, *word - 1, *word ^ 1<<r.below(32), r.literal()})
	}
	in.Operands = words
}

// damageBytes breaks the framing that the other mutations keep.
func (r random) damageBytes(data []byte) []byte {
	if len(data) <= 4 {
		return append(data, make([]byte, r.few(6))...)
	}
	at := 4 + r.below(len(data)-4)
	switch r.below(6) {
	case 0:
		return data[:at]
	case 1:
		return append(data, make([]byte, 1+r.few(8))...)
	case 2:
		return append(data, data[:min(at, 4096)]...)
	case 3:
		return slices.Insert(data, at&^3, 0, 0, 0, 0)
	case 4:
		return slices.Delete(data, at, min(len(data), at+1+r.below(4)))
	}
	data[at] ^= 1 << r.below(8)
	return data
}
