package textform

import "bytes"

type tokenKind uint8

const (
	endOfText tokenKind = iota
	numberToken
	identifierToken
	directiveToken // the first line of a preprocessor directive
	otherToken     // a string, or one byte of punctuation
)

type token struct {
	kind tokenKind
	text []byte
}

func (t token) is(punctuation string) bool { return string(t.text) == punctuation }

// lexer splits text as C does, closely enough for the languages that borrow its syntax.
type lexer struct {
	text  []byte
	token token // the current one
	start int   // of token
	end   int
}

func (l *lexer) line() int { return 1 + bytes.Count(l.text[:l.start], []byte("\n")) }

func (l *lexer) advance() {
	l.start = l.end
	for n := 1; n > 0; l.start += n {
		n = blankLength(l.text[l.start:])
	}
	rest := l.text[l.start:]
	kind, n := otherToken, 1
	switch {
	case len(rest) == 0:
		kind, n = endOfText, 0
	case isDigit(rest[0]), rest[0] == '-' && len(rest) > 1 && isDigit(rest[1]):
		kind, n = numberToken, 1+wordLength(rest[1:])
	case wordLength(rest[:1]) > 0:
		kind, n = identifierToken, wordLength(rest)
	case rest[0] == '#':
		kind, n = directiveToken, lineLength(rest)
	case rest[0] == '"':
		n = stringLength(rest)
	}
	l.token, l.end = token{kind, rest[:n]}, l.start+n
}

// blankLength measures the white space, line continuation or comment that starts text.
func blankLength(text []byte) int {
	switch {
	case len(text) == 0:
		return 0
	case text[0] <= ' ', text[0] == '\\':
		return 1
	case bytes.HasPrefix(text, []byte("//")):
		return lineLength(text)
	case bytes.HasPrefix(text, []byte("/*")):
		_, after, _ := bytes.Cut(text[2:], []byte("*/"))
		return len(text) - len(after)
	}
	return 0
}

func lineLength(text []byte) int {
	if n := bytes.IndexAny(text, "\r\n"); n >= 0 {
		return n
	}
	return len(text)
}

// stringLength stops at the end of the line, so that a stray quote hides nothing below it.
func stringLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"', '\r', '\n':
			return i + 1
		}
	}
	return len(text)
}

func wordLength(text []byte) int {
	for i, c := range text {
		if lower := c | 0x20; !isDigit(c) && c != '_' && c < 0x80 && (lower < 'a' || lower > 'z') {
			return i
		}
	}
	return len(text)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
