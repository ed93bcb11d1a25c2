// Package textform reads SPIR-V modules that are written as lists of numbers: the output of
// glslang -x and --vn, glslc -mfmt=num and -mfmt=c, and xxd -i, and like arrays in source code.
// [Identify] explains the files that people mistake for SPIR-V.
package textform

import (
	"bytes"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/markv/markv/spirv"
)

// ErrNoArray means that the data is not text, or has no list of numbers that starts a module.
var ErrNoArray = errors.New("no SPIR-V array found")

// Array is a module found in text.
type Array struct {
	Name string // the identifier declared for it, if any; two arrays may share one
	Data []byte // the binary module
}

// Parse returns every list of words or bytes that starts with a SPIR-V header, in order.
// The text may be UTF-8, or UTF-16 with a byte-order mark. Words are stored little-endian.
//
// The error is [ErrNoArray], or gives the line at which such a list is broken.
func Parse(data []byte) ([]Array, error) {
	p := parser{lexer: lexer{text: decode(data)}}
	var arrays []Array
	for p.advance(); p.token.kind != endOfText; {
		if p.token.kind != numberToken {
			p.declaration.add(p.token)
			p.advance()
			continue
		}
		module, err := p.list()
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", p.line(), err)
		}
		if module != nil {
			arrays = append(arrays, Array{string(p.declaration.name), module})
		}
	}
	if len(arrays) == 0 {
		return nil, ErrNoArray
	}
	return arrays, nil
}

// decode returns data as UTF-8, or nil if it is not text.
func decode(data []byte) []byte {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil
	}
	return text
}

type parser struct {
	lexer
	declaration declaration
}

// list reads numbers with commas between them, and returns nil unless they are a module.
func (p *parser) list() ([]byte, error) {
	var module builder
	var comma bool
	for more := true; more && p.token.kind == numberToken; more = comma {
		if err := module.add(p.token.text); err != nil {
			return nil, err
		}
		p.advance()
		if comma = p.token.is(","); comma {
			p.advance()
		}
	}
	// Programs that handle SPIR-V mention the magic alone, or in both byte orders.
	if !module.hasMagic() || len(module.data) <= 8 {
		return nil, nil
	}
	switch {
	case p.token.is("}"), p.token.is("]"), p.token.is(")"):
	case p.token.kind == endOfText && p.declaration.opened:
		return nil, errors.New("the file ends inside a SPIR-V array")
	case p.token.kind == endOfText:
	case p.token.kind == numberToken && !p.declaration.opened && isMagicWord(p.token.text):
		// Bare lists, one after the other.
	default:
		return nil, fmt.Errorf("unexpected %.40q in a SPIR-V array", p.token.text)
	}
	if len(module.data) < 4*spirv.HeaderWords {
		return nil, nil
	}
	return module.data, nil
}
