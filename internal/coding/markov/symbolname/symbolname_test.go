package symbolname_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov/symbolname"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv"
)

func TestEverySymbolHasAName(t *testing.T) {
	c := (*coding.Handle)(model.Builtin()).Model().Markov
	for root, size := range c.AlphabetSizes(c.Alphabets) {
		for index := range uint16(size) {
			name := symbolname.Symbol(c, uint16(root), index)
			if name == "" || !unicode.IsLetter(rune(name[0])) || strings.ContainsFunc(name, unicode.IsControl) {
				t.Errorf("symbol %d of root %d is named %q", index, root, name)
			}
		}
	}
}

func TestTablesAreNamedByTheirUse(t *testing.T) {
	c := (*coding.Handle)(model.Builtin()).Model().Markov
	names, fixed := symbolname.Tables(c), map[string]bool{}
	for table, name := range names[:modelfile.FixedTables] {
		if fixed[name] {
			t.Errorf("fixed table %d repeats the name %q", table, name)
		}
		fixed[name] = true
	}
	for _, shape := range c.Shapes {
		if want := "shape after " + spirv.Op(shape.Opcode).String(); shape.Next >= modelfile.FixedTables && !strings.HasPrefix(names[shape.Next], want) {
			t.Errorf("table %d is named %q, want %q", shape.Next, names[shape.Next], want)
		}
	}
}
