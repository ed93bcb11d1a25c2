package train_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// dataUnder returns the modules whose names start with prefix.
func dataUnder(modules []testkit.Module, prefix string) (data [][]byte) {
	for _, m := range modules {
		if strings.HasPrefix(m.Name, prefix) {
			data = append(data, m.Data)
		}
	}
	return data
}

func trainOn(t testing.TB, modules [][]byte, options train.Options) *model.Model {
	t.Helper()
	m, err := train.Train([]train.Set{{Modules: modules}}, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// exactSize returns the bytes of the modules' streams, each of which must decode to its module.
func exactSize(t testing.TB, m *model.Model, modules [][]byte) (total int) {
	t.Helper()
	encoder, decoder := markv.NewEncoder(markv.WithModel(m)), markv.NewDecoder(markv.WithModel(m))
	for i, module := range modules {
		stream, err := encoder.Encode([]byte("kept"), module)
		if err != nil {
			t.Fatal(err)
		}
		stream = bytes.TrimPrefix(stream, []byte("kept"))
		if decoded, err := decoder.Decode(nil, stream); err != nil || !bytes.Equal(decoded, module) {
			t.Fatalf("module %d does not come back: %v", i, err)
		}
		total += len(stream)
	}
	return total
}

// methodsUsed counts the symbols of the modules' streams by their method.
func methodsUsed(t *testing.T, m *model.Model, modules [][]byte) map[string]int {
	t.Helper()
	tracer, counts := trace.New(m), map[string]int{}
	for _, module := range modules {
		traced, err := tracer.Module(module, markv.LevelDefault)
		if err != nil {
			t.Fatal(err)
		}
		for symbol := range traced.Symbols() {
			counts[symbol.Method]++
		}
	}
	return counts
}

const storedMethod = "stored module"

// priors returns the models to start from, for a test that trains many times: none, and in the slow tests also
// the built-in one, which takes several times as long.
func priors() []*model.Model {
	if testkit.SlowWanted() {
		return []*model.Model{nil, model.Builtin()}
	}
	return []*model.Model{nil}
}
