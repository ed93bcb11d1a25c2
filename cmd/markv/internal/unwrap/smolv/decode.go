package smolv

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/spirv"
)

// A decoder reads one stream in one encoding. After a fault it reads zeros and keeps the first error.
type decoder struct {
	encoding
	data       []byte
	used       int
	module     []byte
	size       int // that the header states
	lastResult uint32
	lastTarget uint32
	err        error
}

func decode(data []byte, h header, e encoding) (module []byte, used int, err error) {
	d := decoder{encoding: e, data: data, used: HeaderSize, size: int(h.size)}
	d.put(spirv.Magic, h.version, h.generator, h.bound, 0)
	for d.err == nil && len(d.module) < d.size {
		d.instruction()
	}
	if d.err != nil {
		return nil, d.used, d.err
	}
	return d.module, d.used, nil
}

func (d *decoder) instruction() {
	// From the lowest bit: 4 bits of the code, 4 of the length, the code's other 12, the length's other 12.
	packed := d.varint()
	op := exchange(spirv.Op(packed&0xf | packed>>4&0xfff0))
	words := int(packed>>4&0xf|packed>>20<<4) + impliedWords(op)

	if op == spirv.OpMemberDecorate && d.memberRuns {
		d.memberRun(words)
		return
	}
	// A shuffle of more than four components has no compact form, whatever its code says.
	compact := op == compactShuffle && words <= impliedWords(op)+4
	if op == compactShuffle {
		op = spirv.OpVectorShuffle
	}
	d.begin(op, int64(words))

	l := d.layout(op)
	left := words - 1 - l.leadingWords()
	if l.hasType {
		d.put(d.varint())
	}
	if l.hasResult {
		d.lastResult += d.step(true)
		d.put(d.lastResult)
	}
	if op == spirv.OpDecorate || op == spirv.OpMemberDecorate {
		d.lastTarget += d.step(d.signed)
		d.put(d.lastTarget)
		left--
	}
	if left < 0 {
		d.fail("an instruction is too short for its opcode")
		return
	}
	for range min(l.relative, left) {
		d.put(d.lastResult - d.step(d.signed || l.alwaysSigned))
		left--
	}

	switch {
	case compact:
		components := d.byte() // two bits each, from the highest
		for i := range left {
			d.put(uint32(components >> (6 - 2*i) & 3))
		}
	case l.varints:
		d.copyVarints(left)
	default:
		d.module = append(d.module, d.take(4*left)...)
	}
}

// memberRun reads up to 255 OpMemberDecorate of one structure: the target, a byte that counts them,
// and for each the step from the last member, the decoration, the number of its parameters unless
// that is implied, and the parameters. An Offset is a step from the run's last one. These steps are unsigned.
func (d *decoder) memberRun(firstWords int) {
	d.lastTarget += d.step(true)
	count := int(d.byte())
	if count == 0 {
		d.fail("a run of member decorations is empty")
	}
	var member, offset uint32
	for i := 0; i < count && d.err == nil; i++ {
		member += d.varint()
		decoration := d.varint()
		parameters, implied := impliedParameters(decoration)
		if !implied {
			parameters = d.varint()
		}
		words := 4 + int64(parameters)
		if i == 0 && words != int64(firstWords) {
			d.fail("a member decoration has two different lengths")
		}
		d.begin(spirv.OpMemberDecorate, words)
		d.put(d.lastTarget, member, decoration)
		if decoration == decorationOffset {
			offset += d.varint()
			d.put(offset)
		} else {
			d.copyVarints(int(parameters))
		}
	}
}

// begin writes the first word of an instruction.
func (d *decoder) begin(op spirv.Op, words int64) {
	switch {
	case words > math.MaxUint16:
		d.fail("an instruction is longer than SPIR-V allows")
	case 4*words > int64(d.size-len(d.module)):
		d.fail("an instruction goes past the stated size")
	}
	d.put(uint32(words)<<16 | uint32(op))
}

func (d *decoder) put(words ...uint32) {
	for _, word := range words {
		d.module = binary.LittleEndian.AppendUint32(d.module, word)
	}
}

func (d *decoder) copyVarints(count int) {
	for i := 0; i < count && d.err == nil; i++ {
		d.put(d.varint())
	}
}

// step reads the difference of two ids, modulo 2³².
func (d *decoder) step(signed bool) uint32 {
	n := d.varint()
	if signed {
		return n>>1 ^ -(n & 1)
	}
	return n
}

func (d *decoder) varint() uint32 {
	var n uint64
	for i := range binary.MaxVarintLen32 {
		b := d.byte()
		n |= uint64(b&0x7f) << (7 * i)
		if b < 0x80 && n <= math.MaxUint32 {
			return uint32(n)
		}
	}
	d.fail("a number has more than 32 bits")
	return 0
}

func (d *decoder) byte() byte {
	if b := d.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (d *decoder) take(n int) []byte {
	if n > len(d.data)-d.used {
		d.fail("the data ends before the module does")
	}
	if d.err != nil {
		return nil
	}
	d.used += n
	return d.data[d.used-n : d.used]
}

func (d *decoder) fail(reason string) {
	if d.err == nil {
		d.err = fmt.Errorf("SMOL-V is %w at byte %d: %s", format.ErrCorrupt, d.used, reason)
	}
}
