package textform

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// certainty is how surely a word or string is the name of what follows it.
type certainty uint8

const (
	unnamed  certainty = iota
	declared           // it follows a type or a keyword; a later word may still replace it
	label              // a string, which also names what follows a comma: {"sky", {...}}
	settled            // by the "[" or "->" after it; later words are attributes or types
	keyed              // by a ":"
	assigned           // by a "=" or #define
)

// declaration is what is known of the statement, field or argument being read.
type declaration struct {
	name       []byte
	certainty  certainty
	mention    []byte // the last word, if it may yet prove to be a function or a type
	dimensions int
	angles     int  // open "<", within which a comma ends nothing
	width      int  // of an element in bytes, if a type has stated it
	isChar     bool // the type is one of C's characters
	hasRows    bool // the type has a second dimension of fixed size
}

// scope is the inside of a pair of brackets.
type scope struct {
	declaration
	opening   byte
	isCall    bool   // whose result has a name, so that its strings are not labels: sky = array("I", [...])
	isGetter  bool   // it starts as C#'s { get; }, which lies between a name and its value
	outerName []byte // for a list that has no name of its own
}

// scopes follows the tokens outside lists, to find what each list is called.
type scopes struct {
	scope
	outer    []scope
	previous token
	isRust   bool
}

const (
	maxDepth = 256 // past it, the outer scopes are forgotten
	maxName  = 256
)

var (
	sizedType = regexp.MustCompile(`\A(?i:(?:big)?u?int|[ui]|char)(8|16|32|64)(?:_t|Array)?\z`)
	charTypes = strings.Fields("char char8_t char16_t char32_t uint8_t std") // std::string, for one

	// After these keywords comes a type or a value.
	beforeValues = strings.Fields("new return class struct namespace package import using await yield")
	keywords     = strings.Fields(`alignas _Alignas __attribute__ __declspec auto Byte const constexpr default else
		extern final int Integer let long mut noexcept private protected pub public readonly sbyte short signed
		static uint ulong unsigned ushort var`)
)

// currentName is that of a list that starts here.
func (s *scopes) currentName() []byte {
	if s.certainty == unnamed {
		return s.outerName
	}
	return s.name
}

// begin notes the token that comes next. In languages without semicolons, a new line starts a statement.
func (s *scopes) begin(t *token) {
	switch {
	case !t.startsLine || t.kind != word || s.certainty < keyed || s.previous.is("=") || s.previous.is("=>"):
	case s.previous.is(":"):
		s.certainty = declared // Python's block, or the value of a key
	default:
		s.declaration = declaration{}
	}
}

func (s *scopes) add(t *token) {
	switch {
	case t.kind == word:
		s.addWord(t)
	case t.kind == quoted && s.certainty < settled && !s.isCall && isLabel(t.body):
		s.name, s.mention, s.certainty = t.body, nil, label
	case t.is(";") && s.opening != '[': // Rust has one in [u32; 5]
		s.isGetter = s.isGetter || s.previous.is("get")
		s.declaration = declaration{}
	case t.isOneOf("([{"):
		s.open(t)
	case t.isOneOf(")]}"):
		s.close(t)
	case t.is("<"):
		s.angles++
	case t.is(">"):
		s.angles = max(0, s.angles-1)
	case t.is(",") && s.angles == 0 && s.certainty != label:
		s.declaration = declaration{}
	case t.is("->") && t.spaced:
		s.fix(settled)
	case t.is(":"):
		s.fix(keyed)
	case t.is("="), t.is("=>"):
		s.fix(assigned)
	}
	s.previous = *t
}

func isLabel(text []byte) bool {
	return len(text) > 0 && len(text) <= maxName && !bytes.ContainsAny(text, "\\\n")
}

func (s *scopes) addWord(t *token) {
	before := &s.previous
	s.isChar = s.isChar || slices.Contains(charTypes, string(t.text))
	s.isRust = s.isRust || t.is("let") || before.is("[") && (t.is("u8") || t.is("u32"))
	switch m := sizedType.FindSubmatch(t.text); {
	case before.kind == definition:
		s.declaration = declaration{name: t.text, certainty: assigned, isChar: true}
	case m != nil:
		bits, _ := strconv.Atoi(string(m[1]))
		s.width = bits / 8
	case t.is("char"), t.is("byte"):
		s.width = 1
	case s.certainty >= settled, len(t.text) > maxName:
	case slices.Contains(keywords, string(t.text)), slices.Contains(beforeValues, string(t.text)):
	case before.is("::") && s.certainty == declared && s.mention == nil:
		s.name = t.text // const uint32_t Shaders::sky[]
	case before.kind == word && (!t.startsLine || s.mention == nil) && !slices.Contains(beforeValues, string(before.text)),
		before.is("*"), before.isOneOf(">&])") && t.spaced:
		s.name, s.mention, s.certainty = t.text, nil, declared
	default:
		s.mention = t.text
	}
}

// fix settles the name, on a sign that shows the last word to have been one.
func (s *scopes) fix(c certainty) {
	if s.mention != nil {
		s.name, s.mention = s.mention, nil
	}
	if s.name != nil {
		s.certainty = max(s.certainty, c)
	}
}

func (s *scopes) open(t *token) {
	if t.is("[") && s.certainty == declared && bytes.Equal(s.previous.text, s.name) {
		s.fix(settled)
	}
	inner := scope{opening: t.text[0], outerName: s.currentName()}
	inner.isCall = t.is("(") && s.previous.kind == word && (s.certainty >= keyed || s.isCall)
	if !s.previous.is(")") { // or else the type is that of a function's result
		inner.width, inner.isChar, inner.hasRows = s.width, s.isChar, s.hasRows
	}
	if len(s.outer) == maxDepth {
		s.outer = s.outer[:0]
	}
	s.outer = append(s.outer, s.scope)
	s.scope = inner
}

func (s *scopes) close(t *token) {
	inner := s.scope
	if n := len(s.outer); n > 0 {
		s.scope, s.outer = s.outer[n-1], s.outer[:n-1]
	}
	switch {
	case inner.isGetter:
	case t.is("}"):
		s.declaration = declaration{}
	case inner.certainty == label && t.is("]") && s.certainty < keyed:
		s.mention = inner.name // shaders["sky"] =
	case t.is(")") && s.mention != nil && inner.mention != nil:
		s.mention = inner.mention // SHADER(sky) =
	case t.is("]"):
		s.width = inner.width
		s.dimensions++
		s.hasRows = inner.hasRows || s.dimensions+inner.dimensions > 1 && s.previous.kind == number && s.certainty < assigned
	}
}
