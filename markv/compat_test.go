package markv_test

import (
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/stacks"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	_ "github.com/markv/markv/markv/pack/zstd"
	"github.com/markv/markv/model"
)

func TestFrozenFiles(t *testing.T) {
	t.Parallel()
	for _, shelf := range testkit.Shelves {
		t.Run(shelf.Folder, func(t *testing.T) {
			thaw := testkit.NewThaw(t, shelf)
			// A nil model offers none: later releases must still find a built-in one by its id.
			var m *model.Model
			if !shelf.Builtin {
				m = assert.Must(model.Load(thaw.Model()))
			}
			for _, file := range thaw.Files() {
				if err := thawFile(thaw, file, m); err != nil {
					t.Errorf("%s: %v", file.Name, err)
				}
			}
			thaw.Check()
		})
	}
}

func thawFile(thaw *testkit.Thaw, file testkit.Frozen, m *model.Model) error {
	if file.Stream != nil {
		module, err := markv.NewDecoder(markv.WithModel(m)).Decode(nil, file.Stream)
		thaw.Decoded(file.Name, module)
		return err
	}
	r, err := stacks.Open(file.Stack, pack.WithModel(m))
	if err != nil {
		return err
	}
	for entry, err := range r.Entries() {
		if err != nil {
			return err
		}
		name := file.Name + "/" + entry.Name
		data, err := entry.Append(nil)
		if err != nil {
			return err
		}
		thaw.Decoded(name, data)
		attributes, err := entry.Attributes()
		if err != nil {
			return err
		}
		for i, attribute := range attributes {
			thaw.Attribute(name, i, attribute.Key, attribute.Value)
		}
	}
	return nil
}
