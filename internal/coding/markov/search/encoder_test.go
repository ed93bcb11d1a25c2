package search_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/markov/search"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/model"
)

func builtin() *markov.Model { return (*coding.Handle)(model.Builtin()).Model().Markov }

func TestAMistakeIsReportedAndThenForgotten(t *testing.T) {
	t.Parallel()
	tables := search.NewTables(builtin())
	module := testkit.Samples(t)[0].Data
	var e search.Encoder
	e.Observe = func(markov.Event) { e.EndMain() } // a body ends its main part only once
	_, err := e.Encode(tables, module, nil, program.Default)
	if err == nil || errors.Is(err, search.ErrUncodable) {
		t.Errorf("got %v, want a fault of the encoder's own", err)
	}
	e.Observe = nil
	if _, err := e.Encode(tables, module, nil, program.Default); err != nil {
		t.Errorf("the next module: %v", err)
	}
}

func TestAModelThatLacksASymbolCannotCode(t *testing.T) {
	t.Parallel()
	source := *builtin().Model
	source.Tables = slices.Clone(source.Tables)
	for i := range source.Tables {
		if source.Root(uint16(i)) == modelfile.ShapeRoot {
			source.Tables[i].Code = nil
		}
	}
	source.Tables[modelfile.ShapeRoot].Code = []huffman.Entry{
		{Symbol: modelfile.LooseWord, Length: 1},
		{Symbol: modelfile.Break, Length: 1},
	}
	pruned, err := markov.Compile(&source)
	if err != nil {
		t.Fatal(err)
	}
	_, err = new(search.Encoder).Encode(search.NewTables(pruned), testkit.Samples(t)[0].Data, nil, program.Default)
	if !errors.Is(err, search.ErrUncodable) {
		t.Errorf("got %v, want ErrUncodable", err)
	}
}
