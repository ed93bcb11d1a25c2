package markv_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	_ "github.com/markv/markv/markv/pack/zstd"
	"github.com/markv/markv/model"
)

func TestFrozenVersion1(t *testing.T) {
	t.Parallel()
	thaw := testkit.NewThaw(t, "v1")
	trained, err := model.Load(thaw.Read("trained.mvm"))
	if err != nil {
		t.Fatal(err)
	}
	// A nil model offers none: later releases must still find the first built-in one by its id.
	for folder, m := range map[string]*model.Model{"builtin": nil, "trained": trained} {
		for _, file := range thaw.Files(folder) {
			if err := thawFile(thaw, file, m); err != nil {
				t.Errorf("%s: %v", file.Name, err)
			}
		}
	}
	thaw.Check()
}

func thawFile(thaw *testkit.Thaw, file testkit.Module, m *model.Model) error {
	if strings.HasSuffix(file.Name, ".markv") {
		module, err := markv.NewDecoder(markv.WithModel(m)).Decode(nil, file.Data)
		thaw.Decoded(file.Name, module)
		return err
	}
	r, err := pack.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)), pack.WithModel(m))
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
