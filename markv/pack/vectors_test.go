package pack_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/vectors"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model"
)

// firstRefusal reads all of a pack.
func firstRefusal(file []byte, options ...pack.Option) error {
	r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)), options...)
	if err != nil {
		return err
	}
	for entry, err := range r.Entries() {
		if err != nil {
			return err
		}
		if _, err := entry.Attributes(); err != nil {
			return err
		}
		if _, err := entry.Append(nil); err != nil {
			return err
		}
	}
	return nil
}

func TestVectors(t *testing.T) {
	t.Parallel()
	withModel := pack.WithModel(assert.Must(model.Load(vectors.Model())))
	for _, v := range slices.Concat(vectors.Packs(), vectors.PacksWithModels(), vectors.PacksToVerify()) {
		v.Check(t, firstRefusal(v.File, withModel))
		v.Check(t, firstRefusal(v.File, withModel, pack.WithCacheSize(0)))
	}
}

func TestARowThatIsTooNewLosesOnlyItsEntry(t *testing.T) {
	t.Parallel()
	for _, v := range vectors.PacksWithLaterRows() {
		var read []string
		for entry, err := range open(t, v.File).Entries() {
			assert.NoError(t, err)
			data, err := entry.Append(nil)
			if len(read) == 1 {
				v.Check(t, err)
			}
			read = append(read, string(data))
		}
		assert.Equal(t, read, []string{"hi", "", "hi"})
	}
}

func TestExamplePackOfTheFormat(t *testing.T) {
	t.Parallel()
	example := vectors.ReadExample(t, "../../docs/format.md", vectors.PackExample)
	r := open(t, example.File)
	assert.Equal(t, r.Len(), 2)
	for name, attributes := range map[string][]pack.Attribute{"a.txt": nil, "b.txt": {{Key: "k", Value: []byte("v")}}} {
		entry, err := r.Find(name)
		assert.NoError(t, err)
		assert.Equal(t, string(assert.Must(entry.Append(nil))), "hi")
		assert.Equal(t, assert.Must(entry.Attributes()), attributes)
	}

	const namesAt, rowsEnd = 57, 70
	var fields []string
	for _, row := range example.Rows {
		fields = append(fields, vectors.Fields(row[1])...)
	}
	assert.Equal(t, vectors.Pack(fields), example.File[namesAt:rowsEnd])
}
