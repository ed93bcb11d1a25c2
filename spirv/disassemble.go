package spirv

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/markv/markv/internal/grammar"
)

// A Disassembler writes instructions as text, much as spirv-dis --raw-id does. Give it
// one module's instructions in order: it learns types and extended sets as they pass.
// The zero value is ready to use.
type Disassembler struct {
	walker walker
}

// Line returns in as one line of printable text, such as "%9 = OpLoad %4 %7 Aligned 16".
// It accepts any words, and writes those that it cannot interpret as "!0x0000002a".
func (d *Disassembler) Line(in Instruction) string {
	w := &d.walker
	w.walk(Instruction{in.Op, in.Operands[:min(len(in.Operands), maxOperands)]})
	fields := []string{in.Op.String()}
	result := ""
	for _, o := range w.operands {
		if o.kind.Class == grammar.Result {
			result = d.operand(in, o) + " = "
		} else {
			fields = append(fields, d.operand(in, o))
		}
	}
	for _, word := range in.Operands[w.read:] {
		fields = append(fields, fmt.Sprintf("!0x%08x", word))
	}
	return result + strings.Join(fields, " ")
}

func (d *Disassembler) operand(in Instruction, o operand) string {
	words := in.Operands[o.start:o.end]
	switch o.kind.Class {
	case grammar.ResultType, grammar.Result, grammar.ID:
		return "%" + decimal(words[0])
	case grammar.String:
		return strconv.Quote(stringAt(words))
	case grammar.ValueEnum:
		return enumName(o.kind, words[0])
	case grammar.BitEnum:
		return maskName(o.kind, words[0])
	case grammar.ExtInstNumber:
		if layout := d.walker.imports[in.Operands[o.start-1]].lookup(words[0]); layout != nil {
			return layout.Name
		}
	case grammar.SpecOpcode:
		if layout := grammar.Core().Lookup(words[0]); layout != nil {
			return strings.TrimPrefix(layout.Name, "Op")
		}
	case grammar.Number:
		return number(d.walker.ids.get(in.Operands[0]), words)
	case grammar.Literal:
		if in.Op == OpSwitch {
			return number(d.walker.ids.get(in.Operands[0]), words)
		}
		if o.kind.Name == "LiteralFloat" {
			return number(idFacts{format: ieeeFloat, bits: 32}, words)
		}
	}
	return decimal(words[0])
}

func decimal(word uint32) string { return strconv.FormatUint(uint64(word), 10) }

func enumName(kind *grammar.Kind, value uint32) string {
	if e := kind.Lookup(value); e != nil {
		return e.Name
	}
	return decimal(value)
}

func maskName(kind *grammar.Kind, mask uint32) string {
	if mask == 0 {
		return enumName(kind, 0)
	}
	var names []string
	for ; mask != 0; mask &= mask - 1 {
		names = append(names, enumName(kind, mask&-mask))
	}
	return strings.Join(names, "|")
}

// number writes integers and finite floats in decimal, and anything else as its bits in hex.
func number(t idFacts, words []uint32) string {
	if len(words) == t.words() && len(words) <= 2 {
		value := uint64(words[0])
		signed, float := int64(int32(words[0])), float64(math.Float32frombits(words[0]))
		if len(words) == 2 {
			value |= uint64(words[1]) << 32
			signed, float = int64(value), math.Float64frombits(value)
		}
		switch {
		case t.format == unsignedInteger:
			return strconv.FormatUint(value, 10)
		case t.format == signedInteger:
			return strconv.FormatInt(signed, 10)
		case t.format == ieeeFloat && t.bits%32 == 0 && !math.IsNaN(float) && !math.IsInf(float, 0):
			return strconv.FormatFloat(float, 'g', -1, int(t.bits))
		}
	}
	text := []byte("0x")
	for i := len(words) - 1; i >= 0; i-- {
		text = fmt.Appendf(text, "%08x", words[i])
	}
	return string(text)
}
