package smolv

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/markv/markv/spirv"
)

// encode writes a module in any encoding. TestRealFiles holds it to the bytes of the real writer.
func encode(t testing.TB, data []byte, e encoding, mark byte) []byte {
	t.Helper()
	module, err := spirv.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	out := slices.Concat([]byte(Magic), data[4:20])
	out[7] = mark
	out = binary.LittleEndian.AppendUint32(out, uint32(len(data)))
	varints := func(numbers ...uint32) {
		for _, n := range numbers {
			out = binary.AppendUvarint(out, uint64(n))
		}
	}
	step := func(n uint32, signed bool) {
		if signed {
			out = binary.AppendVarint(out, int64(int32(n)))
		} else {
			varints(n)
		}
	}

	var result, target uint32
	for rest := module.Instructions; len(rest) > 0; {
		op, words := rest[0].Op, rest[0].Operands
		l := e.layout(op)
		if op == spirv.OpVectorShuffle && len(words) <= 8 && slices.Max(words[4:]) < 4 {
			op = compactShuffle
		}
		code := uint32(exchange(op))
		length := uint32(1 + len(words) - impliedWords(op))
		varints(code%16 + length%16<<4 + code/16<<8 + length/16<<20)
		if l.hasType {
			varints(words[0])
			words = words[1:]
		}
		if l.hasResult {
			step(words[0]-result, true)
			result, words = words[0], words[1:]
		}
		if op == spirv.OpDecorate || op == spirv.OpMemberDecorate {
			step(words[0]-target, e.signed)
			target, words = words[0], words[1:]
		}
		if op == spirv.OpMemberDecorate && e.memberRuns {
			countAt := len(out)
			out = append(out, 0)
			var member, offset uint32
			for ; len(rest) > 0 && rest[0].Op == op && rest[0].Operands[0] == target && out[countAt] < 255; rest = rest[1:] {
				out[countAt]++
				words := rest[0].Operands
				varints(words[1]-member, words[2])
				member = words[1]
				if _, implied := impliedParameters(words[2]); !implied {
					varints(uint32(len(words) - 3))
				}
				if words[2] == decorationOffset {
					varints(words[3] - offset)
					offset = words[3]
				} else {
					varints(words[3:]...)
				}
			}
			continue
		}
		for range min(l.relative, len(words)) {
			step(result-words[0], e.signed || l.alwaysSigned)
			words = words[1:]
		}
		switch {
		case op == compactShuffle:
			var components byte
			for i, c := range words {
				components |= byte(c) << (6 - 2*i)
			}
			out = append(out, components)
		case l.varints:
			varints(words...)
		default:
			out, _ = binary.Append(out, binary.LittleEndian, words)
		}
		rest = rest[1:]
	}
	return out
}
