// Package textform reads SPIR-V modules that are written as lists of numbers: the output of
// glslang -x and --vn, glslc -mfmt=num and -mfmt=c, and xxd -i, and like arrays in source code.
// [Identify] explains the files that people mistake for SPIR-V.
package textform

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"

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

// builder collects a list's elements, for as long as they may be a module.
type builder struct {
	data    []byte
	bits    int // of an element: 32 if the first is the magic, or else 8
	foreign bool
}

func (b *builder) hasMagic() bool {
	_, ok := spirv.ByteOrder(b.data)
	return ok
}

func (b *builder) add(number []byte) error {
	if b.foreign {
		return nil
	}
	if b.bits == 0 {
		if b.bits = 8; isMagicWord(number) {
			b.bits = 32
		}
	}
	value, ok := parseNumber(number, b.bits)
	switch {
	case !ok && b.hasMagic():
		return fmt.Errorf("%.40q in a SPIR-V array is not a whole number that fits %d bits", number, b.bits)
	case b.bits == 32:
		b.data = binary.LittleEndian.AppendUint32(b.data, value)
	default:
		b.data = append(b.data, byte(value))
		b.foreign = !ok || len(b.data) == 4 && !b.hasMagic()
	}
	return nil
}

func isMagicWord(number []byte) bool {
	word, _ := parseNumber(number, 32)
	_, ok := spirv.ByteOrder(binary.LittleEndian.AppendUint32(nil, word))
	return ok
}

// parseNumber reads a C integer that fits that many bits, signed or unsigned.
func parseNumber(number []byte, bits int) (uint32, bool) {
	value, err := strconv.ParseInt(strings.TrimRight(string(number), "uUlL"), 0, 64)
	if err != nil || value < -1<<(bits-1) || value >= 1<<bits {
		return 0, false
	}
	return uint32(value), true
}

// declaration follows the tokens before a list, to find what it is called: the last
// identifier before a "[" or "=", other than those of attributes.
type declaration struct {
	name   []byte
	named  bool // later identifiers are not the name
	opened bool // the last token opens a list

	previous     token
	previousName []byte
	parentheses  int
	inBrackets   bool // where Rust has a semicolon: [u32; 5]
}

func (d *declaration) add(t token) {
	switch {
	case t.is(";") && !d.inBrackets, t.is("}"), t.kind == directiveToken:
		*d = declaration{}
	case t.is("("):
		if d.parentheses++; d.previous.kind == identifierToken && !d.named {
			d.name = d.previousName // that was alignas, __attribute__ or the like
		}
	case t.is(")"):
		d.parentheses = max(0, d.parentheses-1)
	case d.parentheses > 0:
	case t.is("[") && d.previous.is("["):
		d.named = false // a C++ attribute
	case t.is("["), t.is("="):
		d.named, d.inBrackets = true, t.is("[")
	case t.is("]"):
		d.inBrackets = false
	case t.kind == identifierToken && !d.named:
		d.name, d.previousName = t.text, d.name
	}
	d.previous, d.opened = t, t.is("{") || t.is("[") || t.is("(")
}
