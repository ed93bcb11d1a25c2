package markv_test

import (
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/markv/markv/markv"
	"github.com/markv/markv/spirv"
)

// The ids that a large module starts with.
const (
	largeVoid = 1 + iota
	largeSignature
	largeFloat
	largeFunction
	largeLabel
	largeFirst
)

func instruction(op spirv.Op, operands ...uint32) []uint32 {
	return append([]uint32{uint32(len(operands)+1)<<16 | uint32(op)}, operands...)
}

// largeKinds give the instruction that defines an id, in modules that strain lists, rosters and numbering.
var largeKinds = []struct {
	name   string
	define func(id uint32, r *rand.Rand) []uint32
}{
	{"constants", func(id uint32, r *rand.Rand) []uint32 {
		return instruction(spirv.OpConstant, largeFloat, id, r.Uint32())
	}},
	{"unused", func(id uint32, _ *rand.Rand) []uint32 {
		return instruction(spirv.OpFAdd, largeFloat, id, largeFirst, largeFirst)
	}},
	{"operands", func(id uint32, r *rand.Rand) []uint32 {
		return instruction(spirv.OpFAdd, largeFloat, id, largeFirst+r.Uint32N(id-largeFirst), largeFirst+r.Uint32N(id-largeFirst))
	}},
	{"names", func(id uint32, r *rand.Rand) []uint32 {
		letters := func() uint32 { return r.Uint32()&0x0F0F0F0F + 0x61616161 }
		return instruction(spirv.OpString, id, letters(), letters(), letters(), 0)
	}},
	{"function", func(id uint32, r *rand.Rand) []uint32 {
		op := [...]spirv.Op{spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul, spirv.OpFDiv}[r.IntN(4)]
		return instruction(op, largeFloat, id, id-1, id-1-r.Uint32N(min(id-largeFirst, 300)))
	}},
}

func largeModule(define func(uint32, *rand.Rand) []uint32, size int) []byte {
	words := []uint32{spirv.Magic, 0x10000, 0, 0, 0}
	add := func(op spirv.Op, operands ...uint32) { words = append(words, instruction(op, operands...)...) }
	add(spirv.OpTypeVoid, largeVoid)
	add(spirv.OpTypeFunction, largeSignature, largeVoid)
	add(spirv.OpTypeFloat, largeFloat, 32)
	add(spirv.OpConstant, largeFloat, largeFirst, 0)
	id, r := uint32(largeFirst+1), rand.New(rand.NewPCG(1, 2))
	inFunction := spirv.Op(define(id, r)[0]) != spirv.OpConstant
	if inFunction {
		add(spirv.OpFunction, largeVoid, largeFunction, 0, largeSignature)
		add(spirv.OpLabel, largeLabel)
	}
	for ; 4*len(words) < size; id++ {
		words = append(words, define(id, r)...)
	}
	if inFunction {
		add(spirv.OpReturn)
		add(spirv.OpFunctionEnd)
	}
	words[3] = id
	module, _ := binary.Append(nil, binary.LittleEndian, words)
	return module
}

// BenchmarkScaling reports how much longer 25 MB take than 2.5 MB, and all that a new encoder or decoder
// allocates for the 25 MB, its output included, as a multiple of that.
func BenchmarkScaling(b *testing.B) {
	const small, large = 2_500_000, 25_000_000
	encode := func(dst, src []byte) ([]byte, error) { return markv.NewEncoder().Encode(dst, src) }
	encodeBest := func(dst, src []byte) ([]byte, error) {
		return markv.NewEncoder(markv.WithLevel(markv.LevelBest)).Encode(dst, src)
	}
	encodeQuick := func(dst, src []byte) ([]byte, error) { return markv.NewEncoder(markv.WithQuick()).Encode(dst, src) }
	encodeQuickFast := func(dst, src []byte) ([]byte, error) {
		return markv.NewEncoder(markv.WithQuick(), markv.WithLevel(markv.LevelFast)).Encode(dst, src)
	}
	decode := func(dst, src []byte) ([]byte, error) { return markv.NewDecoder().Decode(dst, src) }
	scale := func(b *testing.B, do job, inputs map[string][][]byte) {
		c := contender{do, inputs, map[string]time.Duration{}}
		var before, after runtime.MemStats
		for b.Loop() {
			runtime.GC()
			c.pass(b, "small", nil)
			runtime.GC()
			runtime.ReadMemStats(&before)
			c.pass(b, "large", nil)
			runtime.ReadMemStats(&after)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(c.fastest["large"])/float64(c.fastest["small"]), "x-time")
		b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/large, "x-size")
	}
	for _, kind := range largeKinds {
		modules := map[string][][]byte{"small": {largeModule(kind.define, small)}, "large": {largeModule(kind.define, large)}}
		b.Run(kind.name+"/encode", func(b *testing.B) { scale(b, encode, modules) })
		b.Run(kind.name+"/best", func(b *testing.B) { scale(b, encodeBest, modules) })
		b.Run(kind.name+"/decode", func(b *testing.B) { scale(b, decode, encoded(b, modules, encode)) })
		b.Run(kind.name+"/quick-encode", func(b *testing.B) { scale(b, encodeQuick, modules) })
		b.Run(kind.name+"/quick-fast", func(b *testing.B) { scale(b, encodeQuickFast, modules) })
		b.Run(kind.name+"/quick-decode", func(b *testing.B) { scale(b, decode, encoded(b, modules, encodeQuick)) })
	}
}
