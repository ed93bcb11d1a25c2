package textform

import (
	"bytes"
	"encoding/binary"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/markv/markv/spirv"
)

// parseNumber reads an integer in any base, with any separators and suffix.
func parseNumber(literal []byte, isRust bool) (int64, bool) {
	digits := strings.ReplaceAll(strings.ReplaceAll(string(literal), "_", ""), "'", "")
	if suffix := strings.IndexAny(digits, "uUlLinzZ"); suffix >= 0 {
		digits = digits[:suffix]
	}
	base := 0
	if isRust && len(digits) > 1 && isDigit(digits[1]) && len(digits) != len("0377") {
		base = 10 // zeros pad a byte to three digits, or a word to ten; a byte of four was pasted from C
	}
	value, err := strconv.ParseUint(digits, base, 64)
	return int64(value), err == nil
}

// unquote appends the characters of a string or character literal.
//
// The languages differ in three ways. C's \x takes every digit that follows, and the others' takes two.
// C and Go store a character beyond ASCII as UTF-8, and the others as one element.
// After a backslash that ends a line, Rust also skips the indentation.
func (p *parser) unquote(v values, t *token) values {
	isWide := p.isChar && p.width > 1
	for rest := t.body; len(rest) > 0; {
		c, n := utf8.DecodeRune(rest)
		value, isUnicode := int64(c), n > 1
		switch {
		case c == utf8.RuneError && n == 1:
			value = int64(rest[0])
		case c != '\\' || t.raw || len(rest) == 1:
		case rest[1] == '\n':
			if rest = rest[2:]; p.isRust && t.text[0] == 'b' {
				rest = bytes.TrimLeft(rest, " \t\n")
			}
			continue
		default:
			value, n = escape(rest, 2)
			if p.isChar && rest[1] == 'x' {
				if greedy, length := escape(rest, 8); greedy <= 0xFF || isWide {
					value, n = greedy, length
				}
			}
			isUnicode = rest[1]|0x20 == 'u'
		}
		rest = rest[n:]
		if isUnicode && !isWide && t.text[0] != '\'' && (p.isChar || p.lexer.isGo) {
			for _, b := range []byte(string(rune(value))) {
				v = v.add(int64(b))
			}
		} else {
			v = v.add(value)
		}
	}
	return v
}

// escape reads the escape that starts text, in which \x has at most hexDigits.
func escape(text []byte, hexDigits int) (value int64, n int) {
	switch c := text[1]; {
	case '0' <= c && c <= '7':
		return digitsAt(text, 1, 3, 8)
	case len(text) > 2 && text[2] == '{' && (c == 'u' || c == 'x'):
		value, n = digitsAt(text, 3, 8, 16)
		return value, min(n+1, len(text))
	case c == 'x':
		return digitsAt(text, 2, hexDigits, 16)
	case c == 'u':
		return digitsAt(text, 2, 4, 16)
	case c == 'U':
		return digitsAt(text, 2, 8, 16)
	}
	if i := strings.IndexByte("abefnrstv", text[1]); i >= 0 {
		return int64("\a\b\x1b\f\n\r \t\v"[i]), 2
	}
	return int64(text[1]), 2
}

func digitsAt(text []byte, start, most, base int) (value int64, end int) {
	for end = start; end < min(start+most, len(text)); end++ {
		digit := strings.IndexByte("0123456789abcdef"[:base], text[end]|text[end]>>1&0x20) // in lower case
		if digit < 0 {
			break
		}
		value = value*int64(base) + int64(digit)
	}
	return value, end
}

// values holds elements until their width is known. They are varints, to take no more room than their text.
type values []byte

func (v values) add(value int64) values { return binary.AppendVarint(v, value) }

func (v values) all() iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for value, n := binary.Varint(v); n > 0 && yield(value); value, n = binary.Varint(v) {
			v = v[n:]
		}
	}
}

// fits says whether a value fits that many bytes, signed or unsigned.
func fits(value int64, width int) bool {
	if value>>7 == 0xFFFFFFFF>>7 && width == 1 {
		return true // a negative char, as printf's %x writes it
	}
	return width == 8 || -1<<(8*width-1) <= value && value < 1<<(8*width)
}

// magicWidth is the width at which the values start with the magic, or 0.
func (v values) magicWidth() int {
	start := v[:min(len(v), binary.MaxVarintLen64)]
	first, _ := binary.Varint(start)
	for width := 1; width <= 8; width *= 2 {
		if fits(first, width) && hasMagic(start.store(width)) {
			return width
		}
	}
	return 0
}

// width is that of the magic before all else, since words are kept in longs too, and bytes in ints.
// Failing that it is the declared one, or the least that fits.
func (v values) width(declaredWidth int) int {
	if width := v.magicWidth(); width > 0 {
		return width
	}
	width := max(1, declaredWidth)
	for value := range v.all() {
		for !fits(value, width) {
			width *= 2
		}
	}
	return width
}

func (v values) store(width int) (data []byte) {
	for value := range v.all() {
		data = binary.LittleEndian.AppendUint64(data, uint64(value))[:len(data)+width]
	}
	return data
}

func hasMagic(data []byte) bool {
	_, ok := spirv.ByteOrder(data)
	return ok
}
