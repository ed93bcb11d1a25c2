// Package textform reads the bytes that source text holds in lists and strings: in C, C++, Rust, Go, Java, C#,
// Python or JavaScript, or bare, as glslang -x and glslc -mfmt=num write them.
// [Identify] explains the files that people mistake for SPIR-V.
//
// It is never told the language. One lexer (tokens.go) serves them all, this file finds the runs of literals,
// literals.go turns those into bytes, and declaration.go follows the other tokens to name them.
package textform

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/markv/markv/spirv"
)

// Array is a list of literals, or a string.
type Array struct {
	Name  string // the identifier or key declared for it, if any. A key may be any text, and two arrays may share a name
	Line  int    // of its first element
	Data  []byte // elements wider than a byte are little-endian
	Fault error  // why it was broken off, if it was; Data is then what came before
}

// Arrays yields, in order, every list and string that is long enough to hold a module, whatever it does hold.
// The text may be UTF-8, or UTF-16 with a byte-order mark. Data that is not text has no arrays.
func Arrays(text []byte) iter.Seq[Array] {
	return func(yield func(Array) bool) {
		p := parser{lexer: lexer{rest: decode(text)}}
		for p.peek(0).kind != endOfText {
			p.begin(p.peek(0))
			name, line, width := p.currentName(), p.peek(0).line, p.width
			v, fault := p.literals()
			if len(v) == 0 {
				continue
			}
			data := v.store(v.width(width))
			// Programs that handle SPIR-V mention the magic alone, or in both byte orders.
			worthwhile := len(data) >= 4*spirv.HeaderWords || len(data) > 8 && hasMagic(data)
			if worthwhile && !yield(Array{string(name), line, data, fault}) {
				return
			}
		}
	}
}

// decode returns data as UTF-8 whose lines end in LF, or nil if it is not text.
func decode(data []byte) []byte {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return text
}

// lookahead is more tokens than the longest element has, with its casts.
const lookahead = 32

type parser struct {
	scopes
	lexer       lexer
	queue       [lookahead]token // a ring of the tokens that have been peeked at
	taken, seen int
}

func (p *parser) peek(i int) *token {
	for ; p.seen <= p.taken+i; p.seen++ {
		p.queue[p.seen%lookahead] = p.lexer.next()
	}
	return &p.queue[(p.taken+i)%lookahead]
}

// skip passes tokens that say nothing of a name.
func (p *parser) skip(n int) {
	p.previous = *p.peek(n - 1)
	p.taken += n
}

// literals reads the list or string that starts here, or else passes one token.
func (p *parser) literals() (values, error) {
	t := p.peek(0)
	// With no comma after it, sky(0) or sky{0} is more likely a declaration than a cast.
	if _, n := p.element(); n > 0 && p.peek(n).is(",") {
		return p.list()
	}
	if t.kind == quoted {
		return p.joinedStrings()
	}
	p.add(t)
	p.taken++
	return nil, nil
}

// joinedStrings reads strings that are side by side, or have "+" between them.
func (p *parser) joinedStrings() (v values, fault error) {
	for {
		t := p.peek(0)
		v = p.unquote(v, t)
		p.add(t)
		p.taken++
		switch {
		case t.unclosed:
			return v, errors.New("the string is not closed")
		case p.peek(0).is("+") && p.peek(1).kind == quoted:
			p.skip(1)
		case p.peek(0).kind != quoted, bytes.HasPrefix(p.peek(0).text, []byte(`"""`)) && p.peek(0).startsLine:
			return v, nil // a docstring is not a part of the statement above it
		}
	}
}

// list reads elements with commas between them.
func (p *parser) list() (v values, fault error) {
	bracketed := p.previous.isOneOf("([{,")
	width := 0 // known once the magic has been read
	for value, n := p.element(); n > 0; value, n = p.element() {
		if width > 0 && !fits(value, width) {
			return v, fmt.Errorf("%d on line %d does not fit %d bits", value, p.peek(0).line, 8*width)
		}
		if v = v.add(value); width == 0 && len(v) <= binary.MaxVarintLen64 {
			width = v.magicWidth()
		}
		if p.skip(n); p.peek(0).is(",") {
			p.skip(1)
		}
		if p.hasRows && p.peek(0).isOneOf("]}") && p.peek(1).is(",") && p.peek(2).isOneOf("[{") {
			p.skip(3)
		} else if !p.previous.is(",") {
			break
		}
	}
	if p.previous.is(",") {
		p.add(&p.previous) // it also ends a field: {.size = 20, .code = ...}
	}
	switch t := p.peek(0); {
	case t.isOneOf(")]};"):
	case t.kind == endOfText && bracketed:
		fault = errors.New("the file ends inside the list")
	case t.kind == endOfText:
	case !bracketed && t.startsLine && (t.kind != number || startsModule(t)):
	default:
		fault = fmt.Errorf("unexpected %.40q on line %d", t.text, t.line)
	}
	return v, fault
}

func startsModule(t *token) bool {
	value, _ := parseNumber(t.text, false)
	return value == 0x03 || hasMagic(binary.LittleEndian.AppendUint64(nil, uint64(value)))
}

// element measures the element that starts here, in tokens, or gives 0 if there is none. It is one integer or
// character, with any signs, casts and wrappers: -1, (byte)3, unchecked((int)0x8), std::byte{3}, 3 as u8.
func (p *parser) element() (value int64, n int) {
	depth, negative, inverted := 0, false, false
	for ; p.peek(n).kind != number && p.peek(n).kind != quoted; n++ {
		switch t := p.peek(n); {
		case n == lookahead/2+4:
			return 0, 0
		case t.is("("), t.is("{") && n > 0 && p.peek(n-1).kind == word:
			depth++
		case t.is(")") && depth > 0:
			depth--
		case t.is("-"):
			negative = !negative
		case t.is("~"):
			inverted = !inverted
		case t.kind == word && (depth > 0 || p.peek(n+1).isOneOf("({<>.") || p.peek(n+1).is("::") || t.is("unsigned")):
		case !t.isOneOf("+<>.") && !t.is("::"), n == 0 && !t.is("+"):
			return 0, 0
		}
	}
	value, ok := p.integer(p.peek(n))
	if !ok || n > 0 && p.peek(n-1).isOneOf("<>.") {
		return 0, 0
	}
	for n++; n < lookahead-3; n++ {
		if t := p.peek(n); t.is("as") {
			n++
		} else if depth > 0 && t.isOneOf(")}") {
			depth--
		} else {
			break
		}
	}
	switch {
	case depth > 0, negative && inverted:
		return 0, 0
	case negative:
		value = -value
	case inverted:
		value = ^value
	}
	return value, n
}

// integer reads a number, or a literal of one character.
func (p *parser) integer(t *token) (int64, bool) {
	if t.kind == number {
		return parseNumber(t.text, p.isRust)
	}
	if len(t.body) > len(`\U00000000`) || t.unclosed || t.text[len(t.text)-1] != '\'' {
		return 0, false
	}
	v := p.unquote(nil, t)
	value, n := binary.Varint(v)
	return value, n > 0 && n == len(v)
}
