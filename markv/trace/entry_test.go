package trace_test

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/stacks"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	_ "github.com/markv/markv/markv/pack/zstd"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
)

func TestEveryFrozenEntryIsTraced(t *testing.T) {
	t.Parallel()
	tracer := trace.New(nil)
	methods := map[pack.Method]bool{}
	for _, shelf := range testkit.Shelves {
		thaw := testkit.NewThaw(t, shelf)
		m := assert.Must(model.Load(thaw.Model()))
		for _, file := range thaw.Files() {
			if file.Stack == nil {
				continue
			}
			r := assert.Must(stacks.Open(file.Stack, pack.WithModel(m)))
			for e, err := range r.Entries() {
				assert.NoError(t, err)
				methods[e.Method] = true
				traced := assert.Must(tracer.Entry(r, e.Name))
				checkSum(t, file.Name+"/"+e.Name, traced)
				if int64(len(traced.Stream)) != e.PackedSize || !bytes.Equal(traced.Module, assert.Must(e.Append(nil))) {
					t.Errorf("%s/%s: the trace is of other bytes", file.Name, e.Name)
				}
			}
			if _, err := tracer.Entry(r, "no such name"); !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("got %v, want fs.ErrNotExist", err)
			}
		}
	}
	assert.Equal(t, len(methods), int(pack.MethodZstd)+1)
}

func TestAsBaseOf(t *testing.T) {
	t.Parallel()
	variants := testkit.Modules(t, filepath.Join(testkit.Root(), "testdata", "shaders", "variants"))
	for _, m := range []*model.Model{model.Builtin(), model.BuiltinQuick()} {
		tracer := trace.New(m)
		base := assert.Must(tracer.Module(variants[0].Data, markv.LevelDefault))
		alone := assert.Must(tracer.Module(variants[1].Data, markv.LevelDefault))
		against := assert.Must(base.AsBaseOf(variants[1].Data, markv.LevelDefault))
		checkSum(t, "a variant", against)
		if len(against.Stream) > len(alone.Stream)*3/4 {
			t.Errorf("%d bytes with a base, and %d alone", len(against.Stream), len(alone.Stream))
		}
		checkSum(t, "the next of a chain", assert.Must(against.AsBaseOf(variants[2].Data, markv.LevelFast)))

		if _, err := base.AsBaseOf([]byte("text"), markv.LevelDefault); !errors.Is(err, markv.ErrNotSPIRV) {
			t.Errorf("got %v, want ErrNotSPIRV", err)
		}
		stored := assert.Must(tracer.Module(variants[0].Data[:8], markv.LevelDefault))
		if _, err := stored.AsBaseOf(variants[1].Data, markv.LevelDefault); err == nil {
			t.Error("a stored module is taken as a base")
		}
	}
}
