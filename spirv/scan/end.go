package scan

import (
	"encoding/binary"

	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/spirv"
)

// findEnd walks the module at start, as far as limit at most. It returns where the module
// ends, and what it has seen of it.
func findEnd(w *window, start, limit int64) (end int64, seen module) {
	header := w.from(start, startSize)
	order, ok := spirv.ByteOrder(header)
	if !ok { // the file has changed, or could not be read
		return 0, module{}
	}
	m := module{order: order, bound: order.Uint32(header[12:])}
	for at := start + 4*spirv.HeaderWords; at+4 <= limit; {
		data := w.from(at, 4)
		if data == nil {
			break
		}
		first := order.Uint32(data)
		op, size := spirv.Op(first), 4*int(first>>16)
		if size == 0 || at+int64(size) > limit {
			break
		}
		if data = w.from(at, size); data == nil {
			break
		}
		at += int64(size)
		verdict := m.add(op, data[4:size])
		if verdict == foreign {
			break
		}
		if verdict == belongs {
			end = at
		}
	}
	return end, m
}

// module is what the walk has seen so far.
type module struct {
	order binary.ByteOrder
	bound uint32

	hasMemoryModel, hasEntryPoint, hasFunction bool
	hasContents                                bool // something follows the memory model and the entry points
	inFunction                                 bool
}

type verdict uint8

const (
	belongs  verdict = iota
	doubtful         // it belongs only if something after it does
	foreign          // the module has ended before it
)

func (m *module) add(op spirv.Op, operands []byte) verdict {
	if m.inFunction {
		if (op == spirv.OpFunctionEnd || op == spirv.OpGraphEndARM) && len(operands) == 0 {
			m.inFunction, m.hasFunction = false, true
			return belongs
		}
		return doubtful
	}
	fits := m.fits(op, operands)
	switch {
	case op == spirv.OpFunctionEnd, m.hasFunction && (!fits || !mayFollowFunction(op)):
		return foreign
	case !fits:
		return doubtful
	case op == spirv.OpFunction, op == spirv.OpGraphARM:
		m.inFunction = true
	case op == spirv.OpMemoryModel:
		m.hasMemoryModel = true
	case op == spirv.OpEntryPoint, op == spirv.OpGraphEntryPointARM:
		m.hasEntryPoint = true
	case m.hasMemoryModel:
		m.hasContents = true
	}
	return belongs
}

// complete allows no functions only where no entry point calls for one.
func (m *module) complete() bool {
	return m.hasMemoryModel && !m.inFunction && (m.hasFunction || m.hasContents && !m.hasEntryPoint)
}

func mayFollowFunction(op spirv.Op) bool {
	switch op {
	case spirv.OpFunction, spirv.OpGraphARM, spirv.OpGraphEntryPointARM,
		spirv.OpLine, spirv.OpNoLine, spirv.OpExtInst, spirv.OpExtInstWithForwardRefsKHR:
		return true
	}
	return false
}

// fits reports whether the operands suit a known opcode, up to the first whose length may vary.
func (m *module) fits(op spirv.Op, operands []byte) bool {
	layout := grammar.Core().Lookup(uint32(op))
	if layout == nil || op == spirv.OpNop { // OpNop is 0x00010000, common in any data
		return false
	}
	for _, o := range layout.Operands {
		if o.Quantity != grammar.One {
			return true
		}
		if len(operands) == 0 {
			return false
		}
		switch word := m.order.Uint32(operands); o.Kind.Class {
		case grammar.ResultType, grammar.Result, grammar.ID:
			if word == 0 || word >= m.bound {
				return false
			}
		case grammar.Literal, grammar.ExtInstNumber:
		case grammar.ValueEnum, grammar.BitEnum:
			if e := o.Kind.Lookup(word); e == nil || len(e.Parameters) > 0 {
				return true
			}
		default:
			return true
		}
		operands = operands[4:]
	}
	return len(operands) == 0
}
