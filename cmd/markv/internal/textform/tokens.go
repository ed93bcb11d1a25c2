package textform

import (
	"bytes"
	"regexp"
	"strings"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota
	blank               // white space, a comment, or a directive that adds nothing to a list
	number
	word
	quoted     // a string or character literal
	directive  // a line of the preprocessor that may change what a list holds
	definition // the word #define
	other      // punctuation, or a regular expression
)

type token struct {
	kind       tokenKind
	text       []byte
	line       int
	startsLine bool
	spaced     bool // something blank comes before it

	// Of a quoted token:
	body     []byte
	raw      bool // a backslash stands for itself
	unclosed bool
}

func (t *token) is(text string) bool { return string(t.text) == text }

// isOneOf says whether the token is one of those characters.
func (t *token) isOneOf(characters string) bool {
	return len(t.text) == 1 && strings.IndexByte(characters, t.text[0]) >= 0
}

// lexer splits text by the rules of all the languages at once, which seldom disagree.
type lexer struct {
	rest     []byte
	newlines int
	previous token
	isGo     bool // where a backquoted string has no escapes
	strays   int  // how many comments and strings have proved to have no end
}

// maxStrays bounds the searches to the end of the text, so that time stays linear.
const maxStrays = 8

var (
	goPackage   = regexp.MustCompile(`\Apackage \w+[ \t]*[\n/]`)
	define      = regexp.MustCompile(`\A#[ \t]*define[ \t]`)
	conditional = regexp.MustCompile(`\A[ \t]*#[ \t]*(if|el|endif)(?:n?def|if|se)?\b[ \t]*([01]\b)?`)
	prose       = regexp.MustCompile(`\A# \w+ [\w']+ [a-zA-Z]`) // a comment such as "# if this is set"
	inclusion   = regexp.MustCompile(`\A#[ \t]*(include|embed)[ \t]*["<]`)
	hashInCode  = regexp.MustCompile(`\A#(!?\[\w|\w+ = (new |\w+Array|\[\n))`) // a Rust attribute, a private field in JavaScript
	rawOpening  = regexp.MustCompile(`\A(?:(?:u8|[uUL])?R"([^\s()\\"]{0,16})\(|[bc]?r(#+)")`)
)

func (l *lexer) next() token {
	t := token{kind: blank}
	for t.kind == blank {
		var n int
		t.kind, n = l.measure(&t)
		t.text, l.rest, t.line = l.rest[:n], l.rest[n:], l.newlines+1
		l.newlines += bytes.Count(t.text, []byte("\n"))
		t.spaced = t.spaced || t.kind == blank
		t.startsLine = t.startsLine || t.is("\n")
	}
	l.previous = t
	return t
}

func (l *lexer) at(prefix string) bool { return bytes.HasPrefix(l.rest, []byte(prefix)) }

// measure gives the kind and length of what comes next.
func (l *lexer) measure(t *token) (tokenKind, int) {
	if len(l.rest) == 0 {
		return endOfText, 0
	}
	switch c := l.rest[0]; {
	case c <= ' ':
		return blank, 1
	case c == ',':
		return other, 1
	case isDigit(c):
		return number, numberLength(l.rest)
	case isWordByte(c):
		return l.wordOrString(t)
	case l.at("\\\n"):
		return blank, 2
	case l.at("//"):
		return blank, lineLength(l.rest)
	case l.at("/*"):
		_, n := l.until(2, "*/", true)
		return blank, n
	case c == '#':
		return l.hash()
	case c == '/' && (l.previous.isOneOf("(,=:[!&|?{;") || l.previous.is("return") || l.previous.is("=>")):
		return other, regexpLength(l.rest)
	case c == '\'' && l.previous.isOneOf("&<") && !t.spaced && !bytes.Contains(l.rest[1:min(4, len(l.rest))], []byte("'")):
		return blank, 1 + wordLength(l.rest[1:]) // a Rust lifetime
	case l.at("```"):
		return other, 3 // Markdown's fence
	case c == '"', c == '\'', c == '`':
		return quoted, l.quote(t, 0, c == '`' && l.isGo)
	case l.at(`@"`):
		return quoted, l.quote(t, 1, true)
	case l.at("::"), l.at("->"), l.at("=>"), l.at("=="):
		return other, 2
	}
	return other, 1
}

// wordOrString measures a word, or the string that it is the prefix of.
func (l *lexer) wordOrString(t *token) (tokenKind, int) {
	n := wordLength(l.rest)
	if l.previous.text == nil && goPackage.Match(l.rest) {
		l.isGo = true
	}
	if n > 3 || n == len(l.rest) || strings.IndexByte(`"'#`, l.rest[n]) < 0 {
		return word, n
	}
	if m := rawOpening.FindSubmatch(l.rest); m != nil {
		closing := ")" + string(m[1]) + `"` // C++
		if m[2] != nil {
			closing = `"` + string(m[2]) // Rust
		}
		t.raw = true
		t.body, n = l.until(len(m[0]), closing, true)
		return quoted, n
	}
	if l.rest[n] == '#' || len(bytes.Trim(l.rest[:n], "bBcfFLrRuU8")) > 0 {
		return word, n
	}
	return quoted, l.quote(t, n, bytes.ContainsAny(l.rest[:n], "rR"))
}

// quote measures a literal whose opening quote is at start.
func (l *lexer) quote(t *token, start int, raw bool) (n int) {
	t.raw = raw
	mark := l.rest[start]
	for _, long := range [...]string{`"""`, `'''`, "`"} {
		if bytes.HasPrefix(l.rest[start:], []byte(long)) {
			t.body, n = l.until(start+len(long), long, raw)
			return n
		}
	}
	// Any other stops at the end of the line, so that a stray quote hides nothing below it.
	for n = start + 1; n < len(l.rest) && l.rest[n] != mark && l.rest[n] != '\n'; n++ {
		if l.rest[n] == '\\' && !raw && n+1 < len(l.rest) {
			n++
		}
	}
	t.body = l.rest[start+1 : n]
	if t.unclosed = n == len(l.rest) || l.rest[n] != mark; t.unclosed {
		return n
	}
	return n + 1
}

// until measures a comment or string that may span lines. If nothing closes it,
// only its opening is taken, so that it does not hide the rest of the text.
func (l *lexer) until(start int, closing string, raw bool) (body []byte, n int) {
	if l.strays == maxStrays {
		return nil, start
	}
	for i := start; i < len(l.rest); i++ {
		if l.rest[i] == '\\' && !raw {
			i++
		} else if l.rest[i] == closing[0] && bytes.HasPrefix(l.rest[i:], []byte(closing)) {
			return l.rest[start:i], i + len(closing)
		}
	}
	l.strays++
	return nil, start
}

// hash measures what starts with "#": code, a line of the preprocessor, or Python's comment.
func (l *lexer) hash() (tokenKind, int) {
	if hashInCode.Match(l.rest) {
		return blank, 1
	}
	if m := define.Find(l.rest); m != nil && !prose.Match(l.rest) {
		return definition, len(m)
	}
	line := l.rest[:lineLength(l.rest)]
	switch m := conditional.FindSubmatch(line); {
	case m == nil && inclusion.Match(line):
		return directive, len(line)
	case m == nil, prose.Match(line), string(m[1]) == "endif", string(m[2]) == "1":
		return blank, len(line)
	case string(m[1]) == "if" && string(m[2]) == "0" && l.strays < maxStrays:
		if n, ok := deadCodeLength(l.rest); ok {
			return blank, n
		}
		l.strays++
	}
	return directive, len(line)
}

// deadCodeLength measures from "#if 0" to the end of its "#else" or "#endif" line.
func deadCodeLength(text []byte) (n int, ok bool) {
	depth := 0
	for line := range bytes.Lines(text) {
		switch m := conditional.FindSubmatch(line); {
		case m == nil:
		case string(m[1]) == "if":
			depth++
		case depth == 1:
			return n + lineLength(line), true
		case string(m[1]) == "endif":
			depth--
		}
		n += len(line)
	}
	return 0, false
}

// regexpLength measures JavaScript's /.../, up to the end of the line at most.
func regexpLength(text []byte) int {
	inClass := false
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '[', c == ']':
			inClass = c == '['
		case c == '\n':
			return i
		case c == '/' && !inClass:
			return i + 1
		}
	}
	return len(text)
}

func lineLength(text []byte) int {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	return len(line)
}

// numberLength takes in a suffix, a fraction and C++'s digit separator.
func numberLength(text []byte) int {
	n := wordLength(text)
	for n+1 < len(text) && (text[n] == '\'' || text[n] == '.') && isWordByte(text[n+1]) {
		n += 1 + wordLength(text[n+1:])
	}
	return n
}

func wordLength(text []byte) int {
	n := 0
	for n < len(text) && isWordByte(text[n]) {
		n++
	}
	return n
}

func isWordByte(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' || c >= 0x80
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
