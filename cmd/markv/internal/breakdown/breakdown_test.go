package breakdown

import (
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
)

// setOf returns the modules whose names start with prefix.
func setOf(modules []testkit.Module, prefix string) corpus.Set {
	set := corpus.Set{Name: prefix}
	for _, m := range modules {
		if path, ok := strings.CutPrefix(m.Name, prefix); ok {
			set.Modules = append(set.Modules, corpus.Module{Path: path, Data: m.Data, Hash: corpus.Hash(m.Data)})
		}
	}
	return set
}

func TestExplanationAddsUp(t *testing.T) {
	t.Parallel()
	checkExplanations(t, trace.New(nil))
	checkExplanations(t, trace.New(model.BuiltinQuick()))
}

func checkExplanations(t *testing.T, tracer *trace.Tracer) {
	for _, m := range slices.Concat(awkward.Modules(), testkit.Samples(t)[:8]) {
		traced, err := tracer.Module(m.Data, markv.LevelDefault)
		if err != nil {
			t.Fatal(err)
		}
		e := Explain(m.Name, traced)
		if len(e.passes) > 3 {
			t.Errorf("%s takes %d passes", m.Name, len(e.passes))
		}
		var parts, entities, symbols int64
		for _, bits := range e.Parts {
			parts += bits
		}
		for entity := range e.entities {
			entities += entity.Bits
			count := 0
			for s := range entity.symbols {
				symbols += s.Bits
				count++
			}
			if count == 0 && e.Parts[trace.Stored] == 0 || symbols != entities {
				t.Fatalf("%s: word %d has %d symbols, which do not make up its %d bits", m.Name, entity.Offset, count, entity.Bits)
			}
		}
		if want := 8 * int64(len(traced.Stream)); e.TotalBits != want || parts != want || entities != want || symbols != want {
			t.Errorf("%s: total %d, parts %d, entities %d, symbols %d; want %d", m.Name, e.TotalBits, parts, entities, symbols, want)
		}
	}
}

func TestStats(t *testing.T) {
	t.Parallel()
	sets := []corpus.Set{setOf(testkit.Samples(t), "glsl/"), setOf(awkward.Modules(), "")}
	s, err := CollectStats(corpus.Runner{Workers: 3}, model.Builtin(), sets)
	if err != nil {
		t.Fatal(err)
	}
	var coded int64
	for _, m := range corpus.MembersOf(sets) {
		stream, _ := markv.Encode(nil, m.Data)
		coded += int64(len(stream))
	}
	if s.Total.CodedBytes != coded || s.TotalBits != 8*coded {
		t.Errorf("%d bytes and %d bits; the encoder writes %d bytes", s.Total.CodedBytes, s.TotalBits, coded)
	}
	for _, fit := range s.Tables {
		if fit.Excess < -1e-6 {
			t.Errorf("table %d beats the entropy: %+v", fit.Table, fit)
		}
	}
	if alone, _ := CollectStats(corpus.Runner{Workers: 1}, model.Builtin(), sets); !cmp.Equal(s, alone) {
		t.Error("the figures depend on the workers")
	}
	if err := s.Page().WriteHTML(io.Discard); err != nil {
		t.Error(err)
	}
}

func TestFitIsInBits(t *testing.T) {
	t.Parallel()
	c, table := newCensus(), &trace.Table{Index: 7}
	c.codeWords[codeWord{table, trace.IDs, 1, 2, false, 1}] = 2
	c.codeWords[codeWord{table, trace.IDs, 2, 2, false, 1}] = 1
	c.codeWords[codeWord{table, trace.IDs, 3, 9, true, 1}] = 1
	want := []Fit{{Model: "00000001", Table: 7, Symbols: 4, Escaped: 1, Bits: 15, Entropy: 1.5, Excess: 9}}
	if diff := cmp.Diff(want, c.fits(), cmp.Comparer(func(a, b float64) bool { return math.Abs(a-b) < 1e-9 })); diff != "" {
		t.Error(diff)
	}
}
