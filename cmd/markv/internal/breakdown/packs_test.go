package breakdown

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"testing"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/stacks"
	"github.com/markv/markv/markv/pack"
	_ "github.com/markv/markv/markv/pack/zstd"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
)

// packOf describes the top of a stack.
func packOf(name string, stack [][]byte, m *model.Model) Pack {
	top := len(stack) - 1
	return Pack{
		Name:   name,
		Header: assert.Must(packfile.ParseHeader(stack[top])),
		Reader: assert.Must(stacks.Open(stack, pack.WithModel(m))),
		Layer:  top,
		Wrap:   func(err error) error { return err },
	}
}

func TestEveryFrozenPackAddsUp(t *testing.T) {
	t.Parallel()
	seen := map[trace.Kind]int64{}
	for _, shelf := range testkit.Shelves {
		thaw := testkit.NewThaw(t, shelf)
		m := assert.Must(model.Load(thaw.Model()))
		for _, file := range thaw.Files() {
			if file.Stack == nil {
				continue
			}
			p := packOf(file.Name, file.Stack, m)
			s := assert.Must(CollectStats(corpus.Runner{Workers: 2}, m, nil, p))
			size := int64(len(file.Stack[p.Layer]))
			if s.TotalBits != 8*size || s.Total.CodedBytes != size || s.Sets[0].TotalBits != 8*size {
				t.Errorf("%s has %d bytes, counted as %d and as %d bits", file.Name, size, s.Total.CodedBytes, s.TotalBits)
			}
			assert.NoError(t, s.Page().WriteHTML(io.Discard))
			addCounts(seen, s.Kinds)
			checkEntries(t, p)
		}
	}
	// Whatever was miscounted would end up as unused.
	for _, kind := range kinds {
		if _, has := seen[kind]; has == (kind == unusedKind) {
			t.Errorf("the packs have %d bits of kind %s", seen[kind], kind)
		}
	}
}

// checkEntries lists the first entry of each method.
func checkEntries(t *testing.T, p Pack) {
	tracer := trace.New(nil)
	listed := map[pack.Method]bool{}
	for _, entry := range assert.Must(p.entries()) {
		if listed[entry.Method] {
			continue
		}
		listed[entry.Method] = true
		var text bytes.Buffer
		assert.NoError(t, Explain(p.Name, assert.Must(tracer.Entry(p.Reader, entry.Name))).WriteJSON(&text))
		var listing struct{ Instructions, Other []struct{ Bits int64 } }
		assert.NoError(t, json.Unmarshal(text.Bytes(), &listing))
		var bits int64
		for _, entity := range slices.Concat(listing.Instructions, listing.Other) {
			bits += entity.Bits
		}
		if bits != 8*entry.PackedSize {
			t.Errorf("%s: %s has %d bytes, and is listed with %d bits", p.Name, entry.Name, entry.PackedSize, bits)
		}
	}
}
