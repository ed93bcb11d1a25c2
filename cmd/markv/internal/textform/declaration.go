package textform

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
